//! The short pegs and the routes of a picture, which has no names to show them by.

use hanoi::puzzle::{Peg, Routes, Setup};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::labels::height_words;
use super::{Geometry, routes};
use crate::tui::palette::ThemePalette;
use crate::tui::widgets::OpaqueLine;

/// With fewer rows than this for the pictures and their limits, the routes are listed and not drawn.
const ROWS_FOR_ARROWS: u16 = 14;

/// The rows under a picture: first the pegs' heights, and then the routes.
pub struct PictureLimits<'a> {
    pub board: &'a Geometry,
    pub setup: &'a Setup,
    pub palette: &'a ThemePalette,
}

impl PictureLimits<'_> {
    /// How many rows the limits take, if they share `room` rows with the pictures.
    pub fn rows(setup: &Setup, room: u16) -> u16 {
        let route_rows = match setup.rules().routes {
            Routes::FREE => 0,
            _ if room < ROWS_FOR_ARROWS => 1,
            _ => 1 + routes::arcs(setup.rules()).count() as u16,
        };
        u16::from(setup.has_short_peg()) + route_rows
    }
}

impl Widget for PictureLimits<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { board, setup, palette } = self;
        let mut write = |words: String, style, peg: Peg, y| {
            let label = OpaqueLine::new(Line::styled(words, style).centered());
            let row = Rect { y, height: 1, ..board.column(peg) };
            let cells = label.cells(row);
            label.render(row, buffer);
            cells
        };
        for peg in board.pegs() {
            if let Some(words) = height_words(board, setup, peg) {
                write(words, palette.muted, peg, area.y);
            }
        }
        let (rules, y) = (setup.rules(), area.y + u16::from(setup.has_short_peg()));
        let Some(arc_rows) = area.bottom().checked_sub(y + 1) else { return };
        if usize::from(arc_rows) < routes::arcs(rules).count() {
            for peg in board.pegs() {
                write(
                    format!("{}{}", peg.number(), routes::exits(rules, peg)),
                    palette.accent,
                    peg,
                    y,
                );
            }
        } else {
            let number = |peg: Peg| write(peg.number().to_string(), palette.accent, peg, y);
            let numbers: Vec<Rect> = board.pegs().map(number).collect();
            routes::draw_arrows(buffer, board, rules, &numbers, palette.accent);
        }
    }
}
