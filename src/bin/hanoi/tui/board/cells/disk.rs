//! A disk of a row or more: rounded, lit from above, and numbered.

use hanoi::puzzle::Colour;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::widgets::Widget;

use super::outline::{Outline, ROW};
use crate::text::Charset;
use crate::tui::appearance::Appearance;
use crate::tui::board::scene::Look;
use crate::tui::palette::{Hue, ThemePalette, Tones};
use crate::tui::render::{CellPart, cover, put};

pub struct ThickDisk<'a> {
    pub outline: Outline,
    pub hue: Hue,
    pub label: String,
    pub look: Look,
    pub appearance: &'a Appearance,
}

impl Widget for ThickDisk<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let appearance = self.appearance;
        let (palette, is_faded) = (&appearance.palette, self.look == Look::Faded);
        let tones = if is_faded { palette.faded(self.hue) } else { palette.tones(self.hue) };
        // Dots tell a faded disk from the others, where colour can't.
        let is_dotted = is_faded && !palette.is_rich();
        // A disk of one row has no row to spare for its light, only an eighth.
        let has_rim = self.outline.height == ROW
            && appearance.charset == Charset::Unicode
            && palette.is_rich();
        for x in i32::from(area.left())..area.right().into() {
            let span = self.outline.span(x);
            for y in i32::from(area.top())..area.bottom().into() {
                let [top, bottom] = [span.start, span.end].map(|at| (at - y * ROW).clamp(0, ROW));
                let (ink, covered) = (self.ink(tones, y), (bottom - top) as u16);
                if appearance.charset == Charset::Ascii {
                    let symbol = self.ascii_end(x, y).unwrap_or(if is_dotted { '.' } else { '=' });
                    put(buffer, x, y, symbol, Style::new().fg(tones.body).bold());
                } else if self.outline.width % 2 == 0 && self.outline.inset(x) == 0 {
                    let is_left = x < self.outline.middle;
                    cover(
                        buffer,
                        x,
                        y,
                        if is_left { CellPart::RightHalf } else { CellPart::LeftHalf },
                        ink,
                    );
                } else if top > 0 {
                    cover(buffer, x, y, CellPart::Lower(covered), ink);
                } else if is_dotted && bottom == ROW {
                    put(buffer, x, y, '▒', Style::new().fg(ink));
                } else if has_rim {
                    cover(buffer, x, y, CellPart::Lower(covered), tones.rim);
                    cover(buffer, x, y, CellPart::Lower(covered - 1), ink);
                } else {
                    cover(buffer, x, y, CellPart::Upper(covered), ink);
                }
            }
        }
        self.draw_label(buffer, tones);
    }
}

impl ThickDisk<'_> {
    /// A whole row has one tone, so that a disk in flight changes few cells.
    fn ink(&self, tones: Tones, y: i32) -> Color {
        let Outline { top, height, .. } = self.outline;
        let (middle_of_row, edge) = (y * ROW + ROW / 2 - top, ROW.max(height / 5));
        if height > ROW && middle_of_row >= height - edge {
            tones.shade
        } else if height > 2 * ROW && middle_of_row < edge {
            tones.light
        } else {
            tones.body
        }
    }

    /// Draws the number with its tick, and the two studs that tell green from red without colour.
    fn draw_label(&self, buffer: &mut Buffer, tones: Tones) {
        let (outline, length) = (&self.outline, self.label.chars().count() as i32);
        let (left, y) = (outline.middle - length / 2, outline.label_row());
        let style = |ink| match self.appearance.charset {
            Charset::Ascii => Style::new().bold(),
            _ => ThemePalette::label_on(self.ink(tones, y), ink),
        };
        let (label_style, stud_style) = (style(tones.label), style(tones.stud).not_bold());
        let reach = (outline.width / 4 + 1).max(2);
        if matches!(self.hue, Hue::Fixed(Colour::Green, _)) && reach < outline.width / 2 {
            for x in [outline.middle - reach, outline.middle + reach] {
                put(buffer, x, y, '•', stud_style);
            }
        }
        let tick = (self.look == Look::Ticked && outline.inset(left + length) > 0).then_some('✓');
        for (x, symbol) in (left..).zip(self.label.chars().chain(tick)) {
            if outline.columns().contains(&x) {
                put(buffer, x, y, symbol, label_style);
            }
        }
    }

    /// The outline in ASCII. None for the cells between the two ends.
    fn ascii_end(&self, x: i32, y: i32) -> Option<char> {
        let rows = self.outline.rows();
        let [left, right] = match (y == rows.start, y + 1 == rows.end) {
            (true, true) => ['(', ')'],
            (true, false) => ['/', '\\'],
            (false, true) => ['\\', '/'],
            (false, false) => ['|', '|'],
        };
        (self.outline.inset(x) == 0).then_some(if x < self.outline.middle { left } else { right })
    }
}
