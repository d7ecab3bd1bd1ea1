//! A puzzle's sizes or the riddles' difficulties, under the picture of the one that is chosen.

use hanoi::game::Stars;
use hanoi::puzzle::Setup;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Span;
use ratatui::widgets::{StatefulWidget, Widget};

use super::parts::{SMALL_TILE, Selection, TILE, Tile, figures};
use crate::tui::context::AppContext;
use crate::tui::render::{ButtonsAndImages, Click};
use crate::tui::widgets::{ArrowButton, Scroll, stars};

/// The columns of a tile's frame, and of a space on either side of its label.
const AROUND_LABEL: u16 = 4;

pub struct Choice {
    /// What its tile says: `4`.
    pub label: String,
    /// What it is called when it is chosen: `4 disks`.
    pub name: String,
    pub won: Stars,
    pub click: Click,
}

/// A line about the chosen one. Under it are the tiles, if the area has the rows for them.
pub struct Choices<'a> {
    pub choices: &'a [Choice],
    pub chosen: usize,
    pub setup: &'a Setup,
    pub scroll: &'a Scroll,
    pub cx: &'a AppContext,
}

impl StatefulWidget for Choices<'_> {
    type State = ButtonsAndImages;

    fn render(self, area: Rect, buffer: &mut Buffer, state: &mut ButtonsAndImages) {
        let [line, tiles] = Layout::vertical([Length(1), Fill(1)]).areas(area);
        if tiles.is_empty() {
            return self.render_between_arrows(line, buffer, state);
        }
        let name = &self.choices[self.chosen].name;
        let [_, left, right] =
            Layout::horizontal([Length(2), Length(name.len() as u16 + 2), Fill(1)]).areas(line);
        Span::styled(name, self.cx.palette().strong).render(left, buffer);
        figures(self.cx, self.setup, right.width).render(right, buffer);
        self.render_tiles(tiles, buffer, state);
    }
}

impl Choices<'_> {
    /// Renders as many tiles as there is room for, between arrows to the others.
    fn render_tiles(&self, area: Rect, buffer: &mut Buffer, state: &mut ButtonsAndImages) {
        let palette = self.cx.palette();
        let longest = self.choices.iter().map(|choice| choice.label.len()).max().unwrap_or(0);
        let pitch = TILE.width.max(longest as u16 + AROUND_LABEL);
        let room = ((area.width - 4) / pitch).min(self.choices.len() as u16);
        let shown = self.scroll.shown(self.chosen, self.choices.len(), room.into());
        for (place, index) in (0..).zip(shown.clone()) {
            let Choice { ref label, won, click, .. } = self.choices[index];
            let selection = Selection::of(index, self.chosen);
            let width = if label.len() == 1 { SMALL_TILE.width } else { pitch };
            Tile { label: label.clone(), won, selection, click, palette }.render(
                Rect { x: area.x + 2 + place * pitch, width, ..area },
                buffer,
                state,
            );
        }
        if shown.len() < self.choices.len() {
            let ends =
                [(0, '◀', shown.start.checked_sub(1)), (3 + room * pitch, '▶', Some(shown.end))];
            for (x, symbol, beyond) in ends {
                self.arrow(symbol, beyond).render(
                    Rect::new(area.x + x, area.y + 1, 1, 1),
                    buffer,
                    state,
                );
            }
        }
    }

    /// Renders the chosen one between arrows to the next, and then its stars and its figures.
    fn render_between_arrows(&self, row: Rect, buffer: &mut Buffer, state: &mut ButtonsAndImages) {
        let (choice, palette) = (&self.choices[self.chosen], self.cx.palette());
        let [before, name, after, won, rest] =
            Layout::horizontal([Length(2), Length(9), Length(3), Length(4), Fill(1)]).areas(row);
        self.arrow('◀', self.chosen.checked_sub(1)).render(before, buffer, state);
        Span::styled(&choice.name, palette.key).render(name, buffer);
        self.arrow('▶', Some(self.chosen + 1)).render(after, buffer, state);
        stars(choice.won, palette).render(won, buffer);
        figures(self.cx, self.setup, rest.width).render(rest, buffer);
    }

    fn arrow(&self, symbol: char, to: Option<usize>) -> ArrowButton<'_> {
        let click = to.and_then(|index| self.choices.get(index)).map(|choice| choice.click);
        ArrowButton { symbol, click, palette: self.cx.palette() }
    }
}
