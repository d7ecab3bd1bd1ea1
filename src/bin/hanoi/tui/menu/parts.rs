//! What the menu's pages have in common: frames, tiles and a puzzle's figures.

use hanoi::game::Stars;
use hanoi::puzzle::Setup;
use hanoi::solver::Solver;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect, Size};
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, StatefulWidget, Widget};

use crate::text::{rounded, rounded_moves, time_taken};
use crate::tui::context::AppContext;
use crate::tui::palette::ThemePalette;
use crate::tui::render::{ButtonsAndImages, Click};
use crate::tui::widgets::{OpaqueLine, fitting, joined, stars};

/// The sizes of a tile. One of an even width writes 7 as 07, so that every number is in its middle.
pub const SMALL_TILE: Size = Size::new(5, 3);
pub const TILE: Size = Size::new(6, 3);
pub const LARGE_TILE: Size = Size::new(8, 5);

#[derive(Clone, Copy, PartialEq)]
pub enum Selection {
    Chosen,
    Other,
}

impl Selection {
    pub fn of<T: PartialEq>(item: T, chosen: T) -> Self {
        if item == chosen { Self::Chosen } else { Self::Other }
    }

    /// The frame of a tile or a card.
    pub fn frame(self, palette: &ThemePalette) -> Block<'static> {
        let (lines, style) = match self {
            Self::Chosen => (BorderType::Thick, palette.key),
            Self::Other => (BorderType::Rounded, palette.frame),
        };
        let title = Style::new().fg(Color::Reset).not_bold();
        Block::bordered().border_type(lines).border_style(style).title_style(title)
    }

    /// The name of an item in a list, with a pointer if it is chosen.
    pub fn name(self, name: &str, palette: &ThemePalette) -> Span<'static> {
        match self {
            Self::Chosen => Span::styled(format!("▸ {name}"), palette.key),
            Self::Other => Span::raw(format!("  {name}")),
        }
    }
}

/// A level, a size or a difficulty: its label in a frame, with its stars in the lower edge.
pub struct Tile<'a> {
    pub label: String,
    pub won: Stars,
    pub selection: Selection,
    pub click: Click,
    pub palette: &'a ThemePalette,
}

impl StatefulWidget for Tile<'_> {
    type State = ButtonsAndImages;

    fn render(self, area: Rect, buffer: &mut Buffer, state: &mut ButtonsAndImages) {
        let mut frame = self.selection.frame(self.palette);
        if self.won > Stars::None {
            frame = frame.title_bottom(stars(self.won, self.palette).centered());
        }
        let inside = frame.inner(area).centered_vertically(Constraint::Length(1));
        let digits = if area.width.is_multiple_of(2) { 2 } else { 1 };
        frame.render(area, buffer);
        let style =
            if self.selection == Selection::Chosen { self.palette.key } else { Style::new() };
        OpaqueLine::new(Line::styled(format!("{:0>digits$}", self.label), style).centered())
            .render(inside, buffer);
        state.button(area, self.click);
    }
}

/// `12 of 21 ★`
pub fn stars_of(won: usize, all: usize, palette: &ThemePalette) -> Line<'static> {
    Span::styled(format!("{won} of {all} "), palette.muted) + Span::styled("★", palette.star)
}

/// `15 moves · best 9.31 s`, or as much of that as there is room for.
pub fn figures(cx: &AppContext, setup: &Setup, room: u16) -> Line<'static> {
    let (shortest, record) =
        (Solver::shortest_of(setup), setup.record_key().and_then(|key| cx.records().get(key)));
    let fewest = record.and_then(|record| record.fewest_moves).filter(|&moves| moves != shortest);
    let time =
        cx.appearance.times.in_game(setup).show(record.and_then(|record| record.best_time()));
    // A day's puzzle has only the time of its first try.
    let best = if setup.id.day().is_some() { "" } else { "best " };
    let figures = [
        Some((0, rounded_moves(shortest))),
        fewest.map(|fewest| (2, format!("yours {}", rounded(fewest)))),
        time.flatten().map(|time| (1, format!("{best}{}", time_taken(time)))),
        setup.seed.map(|seed| (3, format!("seed {}", seed.0))),
    ];
    let shown = fitting(figures.into_iter().flatten().collect(), room, 3, |text| text.len() as u16);
    joined(shown.into_iter().map(Line::from), &Span::raw(" · ")).style(cx.palette().muted)
}
