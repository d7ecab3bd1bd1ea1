//! What the menu's pages have in common: frames, tiles, lists that scroll, and a puzzle's figures.

use std::cell::Cell;
use std::ops::Range;

use hanoi::game::Stars;
use hanoi::puzzle::Setup;
use hanoi::solver::Solver;
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::{
    Block, BorderType, Scrollbar, ScrollbarOrientation, ScrollbarState, StatefulWidget, Widget,
};

use crate::keys::Action;
use crate::text::{counted, rounded, time_taken};
use crate::tui::context::AppContext;
use crate::tui::palette::ThemePalette;
use crate::tui::render::{Click, Extras, put};
use crate::tui::widgets::{OpaqueLine, fitting, joined, stars};

pub const TILE: Size = Size::new(5, 3);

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

/// A level or a size: its number in a frame, with its stars in the lower edge.
pub struct Tile<'a> {
    pub number: usize,
    pub won: Stars,
    pub selection: Selection,
    pub click: Click,
    pub palette: &'a ThemePalette,
}

impl StatefulWidget for Tile<'_> {
    type State = Extras;

    fn render(self, area: Rect, buffer: &mut Buffer, extras: &mut Extras) {
        let mut frame = self.selection.frame(self.palette);
        if self.won > Stars::None {
            frame = frame.title_bottom(stars(self.won, self.palette));
        }
        let inside = frame.inner(area);
        frame.render(area, buffer);
        let style =
            if self.selection == Selection::Chosen { self.palette.key } else { Style::new() };
        OpaqueLine::new(Line::styled(self.number.to_string(), style).centered())
            .render(inside, buffer);
        extras.button(area, self.click);
    }
}

/// The index that an arrow, Home or End leads to in a list, round from its end to its start.
pub fn stepped(index: usize, count: usize, click: Click) -> usize {
    match click {
        Click::MenuItem(index) => index,
        Click::Action(Action::Up) => (index + count - 1) % count,
        Click::Action(Action::Down) => (index + 1) % count,
        Click::Action(Action::First) => 0,
        Click::Action(Action::Last) => count - 1,
        _ => index,
    }
}

/// The first item that a list shows. Only drawing knows how many fit, so it is drawing that scrolls.
#[derive(Default)]
pub struct Scroll(Cell<usize>);

impl Scroll {
    /// The items to show. They stay while the chosen one is among them, so that it stays under the
    /// pointer for the click that opens it, and otherwise change by a screenful.
    pub fn shown(&self, chosen: usize, count: usize, room: usize) -> Range<usize> {
        let room = room.max(1).min(count);
        let first = match self.0.get() {
            first if chosen < first => (chosen + 1).saturating_sub(room),
            first if chosen >= first + room => chosen,
            first => first,
        };
        self.0.set(first.min(count - room));
        self.0.get()..self.0.get() + room
    }
}

/// Shows in the last column of its area how far a list is scrolled, between buttons for the items
/// just outside it. A list that is shown whole has none.
pub struct ListScrollbar<'a> {
    pub shown: Range<usize>,
    pub count: usize,
    /// The click that chooses an item.
    pub click: fn(usize) -> Click,
    pub palette: &'a ThemePalette,
}

impl StatefulWidget for ListScrollbar<'_> {
    type State = Extras;

    fn render(self, area: Rect, buffer: &mut Buffer, extras: &mut Extras) {
        let Self { shown, count, click, palette } = self;
        if shown.len() == count {
            return;
        }
        // The thumb takes every row of the track in which a shown item has a part.
        let track = area.inner(Margin::new(0, 1));
        let rows = usize::from(track.height);
        let thumb = shown.start * rows / count..(shown.end * rows).div_ceil(count);
        let mut state = ScrollbarState::new(rows - thumb.len() + 1)
            .position(thumb.start)
            .viewport_content_length(thumb.len());
        Scrollbar::new(ScrollbarOrientation::VerticalRight)
            .begin_symbol(None)
            .end_symbol(None)
            .track_symbol(Some("│"))
            .track_style(palette.frame)
            .thumb_symbol("┃")
            .thumb_style(palette.accent)
            .render(track, buffer, &mut state);

        let x = area.right() - 1;
        let up_x = if area.height == 1 { x - 2 } else { x };
        let up =
            ArrowButton { symbol: '▲', click: shown.start.checked_sub(1).map(click), palette };
        let down = ArrowButton {
            symbol: '▼',
            click: (shown.end < count).then(|| click(shown.end)),
            palette,
        };
        up.render(Rect::new(up_x, area.y, 1, 1), buffer, extras);
        down.render(Rect::new(x, area.bottom() - 1, 1, 1), buffer, extras);
    }
}

/// An arrow in the first cell of its area. It is muted if it leads nowhere.
pub struct ArrowButton<'a> {
    pub symbol: char,
    pub click: Option<Click>,
    pub palette: &'a ThemePalette,
}

impl StatefulWidget for ArrowButton<'_> {
    type State = Extras;

    fn render(self, area: Rect, buffer: &mut Buffer, extras: &mut Extras) {
        let style = if self.click.is_some() { self.palette.key } else { self.palette.muted };
        put(buffer, area.x, area.y, self.symbol, style);
        if let Some(click) = self.click {
            extras.button(Rect { x: area.x.saturating_sub(1), width: 3, ..area }, click);
        }
    }
}

/// `12 of 21 ★`
pub fn stars_of(won: usize, all: usize, palette: &ThemePalette) -> Line<'static> {
    Span::styled(format!("{won} of {all} "), palette.muted) + Span::styled("★", palette.star)
}

/// `15 moves · best 9.31 s`, or as much of that as there is room for.
pub fn figures(cx: &AppContext, setup: &Setup, room: u16) -> Line<'static> {
    let (shortest, record) = (
        Solver::shortest_if_quick(setup),
        setup.record_key().and_then(|key| cx.records().get(key)),
    );
    let fewest =
        record.and_then(|record| record.fewest_moves).filter(|&moves| Some(moves) != shortest);
    let time =
        cx.appearance.times.in_game(setup).show(record.and_then(|record| record.best_time()));
    let moves =
        |moves| if moves == 1 { counted(1, "move") } else { format!("{} moves", rounded(moves)) };
    // A day's puzzle has only the time of its first try.
    let best = if setup.id.day().is_some() { "" } else { "best " };
    let figures = [
        shortest.map(|shortest| (0, moves(shortest))),
        fewest.map(|fewest| (2, format!("yours {}", rounded(fewest)))),
        time.flatten().map(|time| (1, format!("{best}{}", time_taken(time)))),
        setup.seed.map(|seed| (3, format!("seed {}", seed.0))),
    ];
    let shown = fitting(figures.into_iter().flatten().collect(), room, 3, |text| text.len() as u16);
    joined(shown.into_iter().map(Line::from), &Span::raw(" · ")).style(cx.palette().muted)
}
