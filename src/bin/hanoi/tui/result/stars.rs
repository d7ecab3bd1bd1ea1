//! The three stars of a win, drawn large.

use std::f32::consts::PI;

use hanoi::game::Stars;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::StatefulWidget;

use crate::settings::Theme;
use crate::text::Charset;
use crate::tui::appearance::{Appearance, Renderer};
use crate::tui::render::{CellSize, Extras, Pixel, put};
use crate::tui::widgets::StarImage;

/// A star of fewer rows has no shape.
pub const FEWEST_ROWS: u16 = 4;

/// How steeply a point narrows. A regular five-pointed star has 3.08, which is too thin for cells.
const SHARPNESS: f32 = 2.45;

const MOST_ROWS: u16 = 6;

/// The quarters of a cell, by the sum of 1 and 2 for the upper two and 4 and 8 for the lower.
const QUARTERS: [char; 16] =
    [' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛', '▗', '▚', '▐', '▜', '▄', '▙', '▟', '█'];

/// Every other braille dot: its bit, and its place across and down the cell.
const DOTS: [(u32, f32, f32); 4] =
    [(0x01, 0.25, 0.125), (0x10, 0.75, 0.375), (0x04, 0.25, 0.625), (0x80, 0.75, 0.875)];

/// The most rows that three stars can have side by side in a width.
pub fn rows_within(width: u16) -> u16 {
    ((width / 3).saturating_sub(4) / 2).min(MOST_ROWS)
}

/// Three stars side by side, as tall as their area.
pub struct LargeStars<'a> {
    pub won: Stars,
    pub appearance: &'a Appearance,
}

impl StatefulWidget for LargeStars<'_> {
    type State = Extras;

    fn render(self, area: Rect, buffer: &mut Buffer, extras: &mut Extras) {
        let each = 2 * area.height + 4;
        let left = area.x + (area.width - 3 * each).div_ceil(2);
        for index in 0..3 {
            let area = Rect { x: left + index * each, width: each - 1, ..area };
            let star = Star { area, is_won: usize::from(index) < self.won.count() };
            match self.appearance.renderer {
                Renderer::Pixels(cell) => {
                    star.draw_in_pixels(extras, cell, &self.appearance.palette.theme)
                }
                Renderer::Cells | Renderer::Undecided => {
                    star.draw_in_cells(buffer, self.appearance)
                }
            }
        }
    }
}

/// A star that is not won is only dotted, which is faint on any background.
struct Star {
    area: Rect,
    is_won: bool,
}

impl Star {
    fn draw_in_pixels(&self, extras: &mut Extras, cell: CellSize, theme: &Theme) {
        let (room, is_won) = (cell.pixels_of(self.area), self.is_won);
        let radius = (room.height() * 48 / 100).min(room.width() / 2);
        let colour = if is_won { theme.star } else { theme.muted };
        let middle = Pixel {
            x: room.left.midpoint(room.right),
            y: room.top.midpoint(room.bottom) + radius / 8,
        };
        extras.image(StarImage { radius: radius as u16, colour, is_won }, middle, 1);
    }

    /// Whether a point, in cells from the window's corner, lies inside the five points.
    fn contains(&self, x: f32, y: f32) -> bool {
        // The star is a little taller than its rows, so that its finest tips are cut off.
        let radius = 0.66 * f32::from(self.area.height);
        // The straight top of the arms lies just under the edge of a half row, or it would be lost.
        let to_arms = (1.0 - (2.0 * PI / 5.0).cos()) * radius;
        let cut_off = to_arms - (2.0 * to_arms - 0.6).floor() / 2.0 - 0.08;
        let across = (x - f32::from(self.area.x) - f32::from(self.area.width) / 2.0) / 2.0 / radius;
        let up = 1.0 - (y + cut_off - f32::from(self.area.y)) / radius;
        let from_tip = ((across.atan2(up).abs() + PI / 5.0) % (2.0 * PI / 5.0) - PI / 5.0).abs();
        let (side, along) = from_tip.sin_cos();
        across.hypot(up) * (along + SHARPNESS * side) <= 1.0
    }

    fn draw_in_cells(&self, buffer: &mut Buffer, appearance: &Appearance) {
        let (palette, charset) = (&appearance.palette, appearance.charset);
        let (columns, rows) = match charset {
            Charset::Unicode => ([0.25, 0.75], [0.25, 0.75]),
            Charset::Console => ([0.5; 2], [0.25, 0.75]),
            Charset::Ascii => ([0.5; 2], [0.5; 2]),
        };
        for at in self.area.positions() {
            let has =
                |across, down| self.contains(f32::from(at.x) + across, f32::from(at.y) + down);
            let symbol = if self.is_won {
                let covered = (0..4).filter(|quarter| has(columns[quarter % 2], rows[quarter / 2]));
                Some(QUARTERS[covered.map(|quarter| 1 << quarter).sum::<usize>()])
            } else if charset == Charset::Unicode {
                let dots: u32 = DOTS.iter().filter(|dot| has(dot.1, dot.2)).map(|dot| dot.0).sum();
                char::from_u32(0x2800 + dots).filter(|_| dots > 0)
            } else {
                has(0.5, 0.5).then_some('.')
            };
            if let Some(symbol) = symbol.filter(|&symbol| symbol != ' ') {
                put(
                    buffer,
                    at.x,
                    at.y,
                    symbol,
                    if self.is_won { palette.star } else { palette.muted },
                );
            }
        }
    }
}
