//! The three stars of a win, drawn large.

use hanoi::game::Stars;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::widgets::StatefulWidget;

use crate::settings::Theme;
use crate::text::Charset;
use crate::tui::appearance::{Appearance, Renderer};
use crate::tui::palette::ThemePalette;
use crate::tui::render::{ButtonsAndImages, CellSize, Pixel, dot, paint};
use crate::tui::widgets::StarImage;

/// Stars in cells, with a letter for each half cell.
#[rustfmt::skip]
const SMALL: [&str; 8] = [
    "....#....",
    "....#....",
    "...###...",
    "#########",
    ".#######.",
    "..#####..",
    ".###.###.",
    ".#.....#.",
];
#[rustfmt::skip]
const LARGE: [&str; 12] = [
    "......#......",
    ".....###.....",
    ".....###.....",
    "....#####....",
    "#############",
    ".###########.",
    "..#########..",
    "...#######...",
    "..#########..",
    "..#########..",
    ".####...####.",
    ".##.......##.",
];

pub const FEWEST_ROWS: u16 = SMALL.len() as u16 / 2;
const MOST_ROWS: u16 = LARGE.len() as u16 / 2;

/// How much lighter the top of a star is than its foot.
const SHINE: f32 = 0.25;

/// The most rows that three stars can have side by side in a width. ASCII has no half cells for them.
pub fn rows_within(width: u16, appearance: &Appearance) -> u16 {
    match appearance.charset {
        Charset::Ascii => 0,
        Charset::Unicode | Charset::Console => ((width / 3).saturating_sub(4) / 2).min(MOST_ROWS),
    }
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

    /// A star that is not won is only dots, as the ghost of a disk is.
    fn draw_in_cells(&self, buffer: &mut Buffer, palette: &ThemePalette) {
        let shape: &[&str] = if self.area.height < MOST_ROWS { &SMALL } else { &LARGE };
        let area = self.area.centered_horizontally(Constraint::Length(shape[0].len() as u16));
        for at in area.positions() {
            let depth = |half_row: i32| usize::from(half_row as u16 - 2 * area.y);
            let contains = |y| shape[depth(y)].as_bytes()[usize::from(at.x - area.x)] == b'#';
            if self.is_won {
                let light = |y| SHINE * (1.0 - depth(y) as f32 / shape.len() as f32);
                let gold = |y| contains(y).then(|| palette.star_tones().lit(light(y)));
                paint(buffer, at.x.into(), at.y.into(), gold);
            } else {
                dot(buffer, at.x.into(), at.y.into(), palette.frame_tones().body(), contains);
            }
        }
    }
}
