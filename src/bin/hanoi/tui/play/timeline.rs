//! The bar along which the player can seek. It shows only while there is somewhere to seek to.

use hanoi::game::Game;
use hanoi::puzzle::MoveCount;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::{Overlay, Play};
use crate::text::rounded;
use crate::tui::palette::ThemePalette;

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
        let row = self.view.layout.as_ref()?.timeline;
        let is_seeking = matches!(self.overlay, Overlay::GoTo(_) | Overlay::Scrubbing);
        match self.driver.playback() {
            None if is_seeking || game.moves() < game.length() => {
                let label = format!("History, 0 to {} ", rounded(game.length()));
                Some(Timeline { row, label, length: game.length() })
            }
            None => None,
            Some(_) => Some(Timeline { row, label: String::new(), length: whole_length(game) }),
        }
    }
}

/// The moves of the game, or of a shortest solution if the game ends sooner.
pub fn whole_length(game: &Game) -> MoveCount {
    game.length().max(game.shortest())
}

impl Timeline {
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

pub struct TimelineWidget<'a> {
    pub timeline: Timeline,
    pub moves: MoveCount,
    pub palette: &'a ThemePalette,
}

impl Widget for TimelineWidget<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { timeline, moves, palette } = self;
        let (span, length) = (usize::from(timeline.bar().width - 1), timeline.length);
        let done =
            (moves * span as MoveCount + length / 2).checked_div(length).unwrap_or(0) as usize;
        Line::from(vec![
            Span::styled(timeline.label, palette.muted),
            Span::styled("━".repeat(done) + "●", palette.key),
            Span::styled("─".repeat(span - done), palette.muted),
        ])
        .render(area, buffer);
    }
}
