//! What the menu's pages have in common: frames, tiles, lists that scroll, and a puzzle's figures.

use std::cell::Cell;
use std::ops::Range;

use hanoi::game::Stars;
use hanoi::puzzle::Setup;
use hanoi::solver::Solver;
use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType};

use crate::keys::Action;
use crate::store::Records;
use crate::text::{counted, rounded, time_taken};
use crate::tui::context::AppContext;
use crate::tui::palette::ThemePalette;
use crate::tui::render::{Click, Page};
use crate::tui::widgets::{fitting, joined, stars};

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
pub struct Tile {
    pub number: usize,
    pub won: Stars,
    pub choice: Selection,
    pub click: Click,
}

impl Tile {
    pub fn draw(self, page: &mut Page, x: u16, y: u16, palette: &ThemePalette) {
        let (area, mut frame) =
            (Rect::new(x, y, TILE.width, TILE.height), self.choice.frame(palette));
        if self.won > Stars::None {
            frame = frame.title_bottom(stars(self.won, palette));
        }
        page.widget(area, frame);
        let style = if self.choice == Selection::Chosen { palette.key } else { Style::new() };
        page.line(
            Rect::new(x + 1, y + 1, 3, 1),
            Line::styled(self.number.to_string(), style).centered(),
        );
        page.button(area, self.click);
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

/// Draws in the last columns of an area how far a list is scrolled, with buttons for the items
/// just outside it.
pub fn draw_scrollbar(
    page: &mut Page,
    area: Rect,
    (shown, count): (&Range<usize>, usize),
    click: impl Fn(usize) -> Click,
    palette: &ThemePalette,
) {
    if shown.len() == count {
        return;
    }
    let (x, track) = (area.right() - 1, usize::from(area.height.saturating_sub(2)));
    let thumb = shown.start * track / count..(shown.end * track).div_ceil(count);
    page.fill(Rect::new(x, area.y + 1, 1, track as u16), '│', palette.frame);
    page.fill(
        Rect::new(x, area.y + 1 + thumb.start as u16, 1, thumb.len() as u16),
        '┃',
        palette.accent,
    );
    let up_x = if area.height == 1 { x - 2 } else { x };
    let ends = [
        (Rect::new(up_x, area.y, 1, 1), '▲', shown.start.checked_sub(1)),
        (Rect::new(x, area.bottom() - 1, 1, 1), '▼', Some(shown.end).filter(|&end| end < count)),
    ];
    for (cell, arrow, beyond) in ends {
        draw_arrow(page, cell, arrow, beyond.map(&click), palette);
    }
}

/// An arrow that is a button, or is muted if it leads nowhere.
pub fn draw_arrow(
    page: &mut Page,
    cell: Rect,
    arrow: char,
    click: Option<Click>,
    palette: &ThemePalette,
) {
    page.put(cell.x, cell.y, arrow, if click.is_some() { palette.key } else { palette.muted });
    if let Some(click) = click {
        page.button(Rect { x: cell.x.saturating_sub(1), width: 3, ..cell }, click);
    }
}

/// `12 of 21 ★`
pub fn stars_of(won: usize, all: usize, palette: &ThemePalette) -> Line<'static> {
    Span::styled(format!("{won} of {all} "), palette.muted) + Span::styled("★", palette.star)
}

/// `15 moves · best 9.31 s`, or as much of that as there is room for.
pub fn figures(cx: &AppContext, setup: &Setup, records: &Records, room: u16) -> Line<'static> {
    let (shortest, record) =
        (Solver::shortest_if_quick(setup), setup.record_key().and_then(|key| records.get(key)));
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
