//! The three stars of a win, drawn large.

use std::f32::consts::PI;

use hanoi::game::Stars;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::StatefulWidget;

use crate::settings::Theme;
use crate::text::Charset;
use crate::tui::appearance::{Appearance, Renderer};
use crate::tui::palette::ThemePalette;
use crate::tui::render::{ButtonsAndImages, CellSize, Pixel, braille, put};
use crate::tui::widgets::StarImage;

/// A star of fewer rows has no shape.
pub const FEWEST_ROWS: u16 = 4;

const MOST_ROWS: u16 = 6;

/// How steeply a point narrows. A regular five-pointed star has 3.08, whose tips fall between the dots.
const SHARPNESS: f32 = 2.6;

/// The most rows that three stars can have side by side in a width. In cells they need dots, and a
/// colour to tell those that are won.
pub fn rows_within(width: u16, appearance: &Appearance) -> u16 {
    let has_dots = appearance.charset == Charset::Unicode && appearance.palette.is_rich();
    let can_draw = has_dots || matches!(appearance.renderer, Renderer::Pixels(_));
    if can_draw { ((width / 3).saturating_sub(4) / 2).min(MOST_ROWS) } else { 0 }
}

/// Three stars side by side, as tall as their area.
pub struct LargeStars<'a> {
    pub won: Stars,
    pub appearance: &'a Appearance,
}

impl StatefulWidget for LargeStars<'_> {
    type State = ButtonsAndImages;

    fn render(self, area: Rect, buffer: &mut Buffer, state: &mut ButtonsAndImages) {
        let each = 2 * area.height + 4;
        let left = area.x + (area.width - 3 * each).div_ceil(2);
        for index in 0..3 {
            let area = Rect { x: left + index * each, width: each - 1, ..area };
            let star = Star { area, is_won: usize::from(index) < self.won.count() };
            match self.appearance.renderer {
                Renderer::Pixels(cell) => {
                    star.draw_in_pixels(state, cell, &self.appearance.palette.theme)
                }
                Renderer::Cells => star.draw_in_cells(buffer, &self.appearance.palette),
            }
        }
    }
}

struct Star {
    area: Rect,
    is_won: bool,
}

impl Star {
    fn draw_in_pixels(&self, state: &mut ButtonsAndImages, cell: CellSize, theme: &Theme) {
        let (room, is_won) = (cell.pixels_of(self.area), self.is_won);
        let radius = (room.height() * 48 / 100).min(room.width() / 2);
        let colour = if is_won { theme.star } else { theme.muted };
        let middle = Pixel {
            x: room.left.midpoint(room.right),
            y: room.top.midpoint(room.bottom) + radius / 8,
        };
        state.image(StarImage { radius: radius as u16, colour, is_won }, middle, 1);
    }

    /// Whether a point lies inside the five points. It is given in rows from the star's upper middle.
    fn contains(&self, x: f32, y: f32) -> bool {
        // The star is a little taller than its rows, so that its finest tips are cut off.
        let radius = 0.586 * f32::from(self.area.height);
        let (across, up) = (x / radius, 0.94 - y / radius);
        let from_tip = ((across.atan2(up).abs() + PI / 5.0) % (2.0 * PI / 5.0) - PI / 5.0).abs();
        let (side, along) = from_tip.sin_cos();
        across.hypot(up) * (along + SHARPNESS * side) <= 1.0
    }

    /// Blocks are too coarse for a star's points, so it is made of braille dots.
    fn draw_in_cells(&self, buffer: &mut Buffer, palette: &ThemePalette) {
        let style = if self.is_won { palette.star.bold() } else { palette.muted };
        for at in self.area.positions() {
            let column = i32::from(at.x) - i32::from(self.area.x + self.area.width / 2);
            let row = i32::from(at.y - self.area.y);
            // Dots are a quarter of a row apart both ways, and one column of them is the star's axis.
            let has_dot = |x, y| {
                self.contains((2 * column + x) as f32 / 4.0, ((4 * row + y) as f32 + 0.5) / 4.0)
            };
            if let Some(dots) = braille(has_dot) {
                put(buffer, at.x, at.y, dots, style);
            }
        }
    }
}
