//! Choosing in a list that scrolls.

use std::cell::Cell;
use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::widgets::{Scrollbar, ScrollbarOrientation, ScrollbarState, StatefulWidget};

use crate::keys::Action;
use crate::tui::palette::ThemePalette;
use crate::tui::render::{ButtonsAndImages, Click, put};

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
    type State = ButtonsAndImages;

    fn render(self, area: Rect, buffer: &mut Buffer, state: &mut ButtonsAndImages) {
        let Self { shown, count, click, palette } = self;
        if shown.len() == count {
            return;
        }
        // The thumb takes every row of the track in which a shown item has a part.
        let track = area.inner(Margin::new(0, 1));
        let rows = usize::from(track.height);
        let thumb = shown.start * rows / count..(shown.end * rows).div_ceil(count);
        let mut place = ScrollbarState::new(rows - thumb.len() + 1)
            .position(thumb.start)
            .viewport_content_length(thumb.len());
        Scrollbar::new(ScrollbarOrientation::VerticalRight)
            .begin_symbol(None)
            .end_symbol(None)
            .track_symbol(Some("│"))
            .track_style(palette.frame)
            .thumb_symbol("┃")
            .thumb_style(palette.accent)
            .render(track, buffer, &mut place);

        let x = area.right() - 1;
        let up_x = if area.height == 1 { x - 2 } else { x };
        let up =
            ArrowButton { symbol: '▲', click: shown.start.checked_sub(1).map(click), palette };
        let down = ArrowButton {
            symbol: '▼',
            click: (shown.end < count).then(|| click(shown.end)),
            palette,
        };
        up.render(Rect::new(up_x, area.y, 1, 1), buffer, state);
        down.render(Rect::new(x, area.bottom() - 1, 1, 1), buffer, state);
    }
}

/// An arrow in the first cell of its area. It is muted if it leads nowhere.
pub struct ArrowButton<'a> {
    pub symbol: char,
    pub click: Option<Click>,
    pub palette: &'a ThemePalette,
}

impl StatefulWidget for ArrowButton<'_> {
    type State = ButtonsAndImages;

    fn render(self, area: Rect, buffer: &mut Buffer, state: &mut ButtonsAndImages) {
        let style = if self.click.is_some() { self.palette.key } else { self.palette.muted };
        put(buffer, area.x, area.y, self.symbol, style);
        if let Some(click) = self.click {
            state.button(Rect { x: area.x.saturating_sub(1), width: 3, ..area }, click);
        }
    }
}
