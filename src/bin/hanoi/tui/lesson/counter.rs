//! The lowest bits of a move's number, large, with the moving disk's bit in its colour.

use hanoi::puzzle::{Disk, Setup};
use hanoi::solver::RecursiveCall;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use crate::tui::appearance::Appearance;
use crate::tui::palette::Hue;
use crate::tui::widgets::{LargeDigit, OpaqueLine, Scale};

pub struct BinaryCounter<'a> {
    pub call: RecursiveCall,
    pub setup: &'a Setup,
    pub appearance: &'a Appearance,
}

impl Widget for BinaryCounter<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { call, setup, appearance } = self;
        let fits = |scale: &Scale| scale.digit().height < area.height;
        let holds_all = |scale: &Scale| scale.digit().width * u16::from(call.size) <= area.width;
        let scales: Vec<Scale> = Scale::all(appearance.charset).filter(fits).collect();
        let Some(&scale) = scales.iter().find(|scale| holds_all(scale)).or(scales.last()) else {
            return;
        };
        let (number, letter) = (call.made + 1, scale.digit());
        let shown = call.size.min((area.width / letter.width) as u8);
        let palette = &appearance.palette;
        for (column, size) in (0..).zip((1..=shown).rev()) {
            let is_moving = number.trailing_zeros() + 1 == u32::from(size);
            let (ink, caption_style) = if is_moving {
                (palette.tones(Hue::of(setup, Disk::plain(size))).body(), palette.key)
            } else {
                (palette.frame_tones().body(), palette.muted)
            };
            let corner = Position::new(area.x + column * letter.width, area.y);
            let is_one = number >> (size - 1) & 1 == 1;
            LargeDigit { is_one, scale, ink }.render(Rect::from((corner, letter)), buffer);
            let below = Rect::new(corner.x, area.y + letter.height, letter.width - 1, 1);
            OpaqueLine::new(Line::styled(format!("disk {size}"), caption_style).centered())
                .render(below, buffer);
        }
    }
}
