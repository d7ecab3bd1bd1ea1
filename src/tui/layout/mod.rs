//! Where everything goes: one pure function of the app, used both to draw and to find what
//! the mouse hit.

mod board;
mod explain;
mod footer;
mod header;
mod help;
mod legend;
mod menu;
mod message;
mod regions;
mod text;

use std::ops::RangeInclusive;

use ratatui::layout::{Position as Cell, Rect};

pub use board::{Board, Slab};
pub use help::help_overflow;
pub use regions::Regions;
pub use text::Label;

use super::action::Action;
use super::app::{App, Screen};
use super::palette::Role;
use crate::puzzle::{Position, Setup, Size};
use text::{Align, Piece, Sheet};

#[derive(Default)]
pub struct Layout<'a> {
    pub labels: Vec<Label>,
    /// The board that is played on.
    pub board: Option<Board>,
    /// The sizes of the disks that the explanation marks.
    pub in_transit: Option<RangeInclusive<Size>>,
    pub pictures: Vec<Picture<'a>>,
    pub timeline: Option<Rect>,
    pub footer: Option<Rect>,
}

/// A small, still drawing of a position.
pub struct Picture<'a> {
    pub board: Board,
    pub setup: &'a Setup,
    pub position: &'a Position,
}

impl<'a> Layout<'a> {
    pub fn of(app: &'a App) -> Self {
        let mut layout = Self::default();
        let mut sheet = Sheet::default();
        let Some(regions) = app.regions() else {
            too_small(&mut sheet, Rect::from((Cell::ORIGIN, app.window)));
            return Self { labels: sheet.labels, ..layout };
        };
        match &app.screen {
            Screen::Help { scroll } => help::lay_out(&mut sheet, app, regions.page, *scroll),
            Screen::Menu(menu) => {
                layout.pictures = menu::lay_out(&mut sheet, menu, regions.page, app.look.charset)
            }
            Screen::Board | Screen::MoveNumber(_) => {
                header::lay_out(&mut sheet, app, regions.header);
                layout.pictures.extend(legend::lay_out(&mut sheet, app, &regions));
                layout.in_transit = explain::lay_out(&mut sheet, app, regions.explain);
                layout.timeline =
                    message::lay_out(&mut sheet, app, regions.message, regions.timeline);
                layout.board = Some(regions.board);
            }
        }
        footer::lay_out(&mut sheet, app, regions.footer);
        Self { labels: sheet.labels, footer: Some(regions.footer), ..layout }
    }

    pub fn action_at(&self, cell: Cell) -> Option<Action> {
        self.labels
            .iter()
            .filter(|label| label.area.contains(cell))
            .find_map(|label| label.piece.action)
    }
}

fn too_small(sheet: &mut Sheet, window: Rect) {
    let needed = Regions::SMALLEST;
    let note = format!(
        "The window is too small: it needs {}x{}. Your game is kept.",
        needed.width, needed.height
    );
    let lines = text::wrapped(vec![Piece::new(Role::Text, note)], window.width);
    let top = window.height.saturating_sub(lines.len() as u16) / 2;
    sheet.lines(Rect { y: top, height: window.height - top, ..window }, lines, Align::Centre);
}
