//! Presses, drags and releases. Each returns the action that it amounts to, if it is one.

use ratatui::layout::{Position as Cell, Rect};

use super::{App, Grip, Screen};
use crate::puzzle::MoveCount;
use crate::tui::action::Action;
use crate::tui::layout::Layout;

/// What the button that is down is doing.
#[derive(Clone, Copy)]
pub enum Gesture {
    /// It has not left the column, so it may yet prove to be a click.
    Pressing {
        at: Cell,
        click: Click,
    },
    Dragging,
    Scrubbing(Rect),
}

#[derive(Clone, Copy)]
pub enum Click {
    Lifts,
    PutsBack,
}

impl App {
    pub(super) fn press(&mut self, cell: Cell) -> Option<Action> {
        self.gesture = None;
        let layout = Layout::of(self);
        if let Some(action) = layout.action_at(cell) {
            if let Screen::Help { .. } = self.screen
                && layout.footer.is_some_and(|footer| !footer.contains(cell))
                && !matches!(action, Action::Help)
            {
                // A line of the help acts on the board, even one for the keys that scroll the help.
                self.screen = Screen::Board;
            }
            return Some(action);
        }
        if let Some(bar) = layout.timeline.filter(|bar| bar.contains(cell)) {
            self.gesture = Some(Gesture::Scrubbing(bar));
            return Some(self.scrub(bar, cell));
        }
        let Some(peg) = layout.board?.peg_at(cell) else {
            self.hand = None;
            return None;
        };
        self.clear_messages();
        (self.screen, self.cursor, self.waiting) = (Screen::Board, None, None);
        let click = if self.hand.is_some_and(|hand| hand.home == peg) {
            Click::PutsBack
        } else {
            self.touch(peg);
            Click::Lifts
        };
        self.gesture = self.hand.map(|_| Gesture::Pressing { at: cell, click });
        None
    }

    pub(super) fn drag(&mut self, cell: Cell) -> Option<Action> {
        let gesture = self.gesture.filter(|_| self.shows_board())?;
        if let Gesture::Scrubbing(bar) = gesture {
            return Some(self.scrub(bar, cell));
        }
        let over = self.regions()?.board.peg_at(cell);
        let hand = self.hand.as_mut()?;
        if over != Some(hand.home) {
            self.gesture = Some(Gesture::Dragging);
        }
        let jitters = matches!(self.gesture, Some(Gesture::Pressing { at, .. }) if at.x.abs_diff(cell.x) <= 1 && at.y == cell.y);
        if !jitters || matches!(hand.grip, Grip::Pointer(_)) {
            hand.grip = Grip::Pointer(cell);
        }
        None
    }

    pub(super) fn release(&mut self, cell: Cell) -> Option<Action> {
        let gesture = self.gesture.take()?;
        let over = self
            .regions()
            .filter(|_| self.shows_board())
            .and_then(|regions| regions.board.peg_at(cell));
        let hand = self.hand.as_mut()?;
        match (gesture, over) {
            (Gesture::Scrubbing(_), _) => {}
            (Gesture::Pressing { click: Click::Lifts, .. }, Some(peg)) if peg == hand.home => {
                hand.grip = Grip::Above(peg)
            }
            (_, Some(peg)) => self.touch(peg),
            (_, None) => self.hand = None,
        }
        None
    }

    fn scrub(&self, bar: Rect, cell: Cell) -> Action {
        let span = MoveCount::from(bar.width - 1);
        let along = MoveCount::from(cell.x.saturating_sub(bar.x)).min(span);
        Action::Seek((along * self.game.length() + span / 2) / span)
    }
}
