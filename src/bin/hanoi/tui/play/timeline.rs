//! The bar along which the player can seek. It shows only while there is somewhere to seek to.

use hanoi::game::Game;
use hanoi::puzzle::MoveCount;
use ratatui::layout::Rect;
use ratatui::text::Span;

use super::{Driver, Overlay, Play};
use crate::text::rounded;
use crate::tui::palette::ThemePalette;
use crate::tui::render::Page;

pub struct Timeline {
    row: Rect,
    /// What stands before the bar.
    label: String,
    /// The moves that the whole bar stands for.
    length: MoveCount,
}

impl Play {
    /// The solver's bar is its progress. The player's is a history, and shows after a step back.
    pub(super) fn timeline(&self, game: &Game) -> Option<Timeline> {
        let row = self.layout.as_ref()?.timeline;
        let is_seeking = matches!(self.overlay, Overlay::GoTo(_) | Overlay::Scrubbing);
        match self.driver {
            _ if self.overlay.review().is_some() => None,
            Driver::Player(_) if is_seeking || game.moves() < game.length() => {
                let label = format!("History, 0 to {} ", rounded(game.length()));
                Some(Timeline { row, label, length: game.length() })
            }
            Driver::Player(_) => None,
            Driver::Solver(_) | Driver::Loop(..) => {
                Some(Timeline { row, label: String::new(), length: whole_length(game) })
            }
        }
    }
}

/// The moves of the game, or of a shortest solution if the game ends sooner.
pub fn whole_length(game: &Game) -> MoveCount {
    game.length().max(game.shortest().unwrap_or(0))
}

impl Timeline {
    pub fn draw(self, page: &mut Page, moves: MoveCount, palette: &ThemePalette) {
        let (bar, length) = (self.bar(), self.length);
        let knob = (moves * MoveCount::from(bar.width - 1) + length / 2).checked_div(length);
        let knob = knob.unwrap_or(0) as u16;
        page.line(self.row, Span::styled(self.label, palette.muted));
        page.fill(Rect { width: knob, ..bar }, '━', palette.key);
        page.fill(Rect { x: bar.x + knob, width: bar.width - knob, ..bar }, '─', palette.muted);
        page.put(bar.x + knob, bar.y, '●', palette.key);
    }

    pub fn bar(&self) -> Rect {
        let indent = self.label.len() as u16;
        Rect { x: self.row.x + indent, width: self.row.width - indent, ..self.row }
    }

    /// The number of the move that a column of the window stands for.
    pub fn move_at(&self, x: u16) -> MoveCount {
        let (bar, span) = (self.bar(), MoveCount::from(self.bar().width - 1));
        let column = MoveCount::from(x.saturating_sub(bar.x)).min(span);
        (column * self.length + span / 2) / span
    }
}
