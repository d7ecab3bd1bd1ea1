//! What a key or a click means on the board as it stands. Nothing is changed here.

use crossterm::event::{KeyCode, KeyEvent};
use hanoi::game::{Game, Penalty};
use hanoi::puzzle::{MoveCount, Peg, Route, Setup};
use ratatui::layout::Position;

use super::{Overlay, Play};
use crate::engine::Win;
use crate::keys::{Action, AppAction, Place};
use crate::text::Lesson;
use crate::tui::context::{AppContext, Input};
use crate::tui::game_view::Start;
use crate::tui::render::Click;
use crate::tui::result::ResultCard;

/// No move's number has more digits than this.
const MOST_DIGITS: usize = 32;

/// Something that is to happen on this screen.
#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    /// Changes nothing, though the layout still follows the window.
    Nothing,
    /// An action that no overlay has given another meaning.
    Act(Action),
    /// Another screen opens. The prompt, the question, the status and a drag end.
    Dismiss,
    /// Only closes the prompt and the question, and drops the status.
    Cancel,

    Press(Position, Peg),
    Drag(Position, Option<Peg>),
    Release(Option<Peg>),
    PutBack,
    /// The move that a drop or a key has come to.
    Move(Route),

    /// Replaces the digits in the prompt.
    Type(String),
    /// Goes to the position after that many moves.
    Seek(MoveCount),
    /// Seeks, as part of a drag along the timeline.
    Scrub(MoveCount),

    /// Chooses a bar of the result's graph.
    ChooseBar(usize),
    CloseResult,
    /// A key that the result does not take, since it may have been held down from before.
    IgnoreRepeat,
    /// Goes back to just before this move.
    Retry(MoveCount),
    Open(Setup),
    /// Puts the line to share on the clipboard.
    Copy(String),

    /// Opens the review at the wasted move of this number, or else at its first page.
    Review(Option<MoveCount>),
    ShowResult,

    ShowLesson(Lesson),
    Say(String),

    /// Hands a fresh board to the solver, as `watch` does by itself.
    Watch(Start),
    /// Plays this many of the moves that lie ahead.
    PlayOn(MoveCount),
    /// The solver or the list has made its last move.
    EndOfRun,
    /// Goes on to the playlist's next puzzle.
    Replace(Setup),
}

impl Intent {
    /// Whether the player has done something new, which clears the status, and closes the prompt
    /// and the question.
    pub(super) fn clears_status(&self) -> bool {
        use Intent::*;
        match self {
            Act(_) | Dismiss | Cancel | Press(..) | Seek(_) | Scrub(_) | ChooseBar(_)
            | CloseResult | Retry(_) | Open(_) | Review(_) | ShowResult => true,
            Nothing | Drag(..) | Release(_) | PutBack | Type(_) | ShowLesson(_) | Say(_) => false,
            Move(_) | IgnoreRepeat | Copy(_) | Watch(_) | PlayOn(_) | EndOfRun | Replace(_) => {
                false
            }
        }
    }
}

impl Play {
    /// `click` is the action of the key, or the button that was pressed.
    pub(super) fn intent(&self, cx: &AppContext, input: Input, click: Option<Click>) -> Intent {
        let peg_at = |at| self.view.layout.as_ref()?.board.peg_at(at);
        match (input, &self.overlay) {
            _ if !self.driver.shows_controls() => Intent::Nothing,
            (Input::Key(key), _) => match click {
                Some(Click::Action(action)) => self.action_intent(cx, action),
                _ => self.typed(key).map_or(Intent::Nothing, Intent::Type),
            },
            (Input::Press(at), _) => self.press_intent(cx, at, click),
            (Input::Drag(at), Overlay::Scrubbing) => self.scrub_intent(cx, at),
            (Input::Drag(at), _) => Intent::Drag(at, peg_at(at)),
            (Input::Release(at), _) => Intent::Release(peg_at(at)),
            (Input::WheelUp | Input::WheelDown | Input::Other, _) => Intent::Nothing,
        }
    }

    pub(super) fn action_intent(&self, cx: &AppContext, action: Action) -> Intent {
        match (&self.overlay, cx.engine.win(), action) {
            (.., Action::Yes) if !self.is_asking() => Intent::Nothing,
            (.., Action::Yes) => Intent::Act(action),
            (.., Action::Escape) if self.is_asking() => Intent::Cancel,
            // Whoever is offered `y` for yes will try `n` for no.
            (.., Action::Restart)
                if self.question.as_ref().is_some_and(|asked| asked.penalty != Penalty::Undo) =>
            {
                Intent::Cancel
            }
            (Overlay::GoTo(digits), _, Action::Enter) => {
                digits.parse().map_or(Intent::Cancel, Intent::Seek)
            }
            (Overlay::GoTo(_), _, Action::Escape) => Intent::Cancel,
            (Overlay::Result(card), _, Action::Copy) if card.is_guarded() => Intent::IgnoreRepeat,
            (.., Action::Copy) => {
                cx.engine.share_line(cx.appearance.times).map_or(Intent::Act(action), Intent::Copy)
            }
            (Overlay::Result(card), Some(win), _) => {
                on_result(card, cx.game(), win, action).unwrap_or(Intent::Cancel)
            }
            (.., Action::Review) if cx.game().is_solved() => Intent::Review(None),
            _ => Intent::Act(action),
        }
    }

    /// What a key is bound to on the board as it stands. None if the prompt takes the key.
    pub fn action_of(&self, cx: &AppContext, key: KeyEvent) -> Option<Action> {
        let action = match (&self.overlay, self.view.lesson()) {
            _ if self.typed(key).is_some() => None,
            (Overlay::Result(_), _) => cx.keymap.action_in(Place::OffBoard, key),
            (_, Some(Lesson::Recursion)) => cx.keymap.action_in(Place::Recursion, key),
            _ => cx.keymap.action(key),
        }?;
        // `watch --loop` hides the controls. A key then only shows them again, or leaves the game.
        let leaves = matches!(
            action,
            Action::App(AppAction::Quit | AppAction::Suspend | AppAction::Repaint)
        );
        (self.driver.shows_controls() || leaves).then_some(action)
    }

    /// The prompt's digits after a key. None if there is no prompt, or the key is not for it.
    fn typed(&self, key: KeyEvent) -> Option<String> {
        let Overlay::GoTo(digits) = &self.overlay else { return None };
        match key.code {
            KeyCode::Char(digit @ '0'..='9') => {
                Some(digits.chars().chain([digit]).take(MOST_DIGITS).collect())
            }
            KeyCode::Backspace => Some(digits[..digits.len().saturating_sub(1)].into()),
            KeyCode::Char(',' | '.' | '_' | ' ') => Some(digits.into()),
            _ => None,
        }
    }

    fn press_intent(&self, cx: &AppContext, at: Position, click: Option<Click>) -> Intent {
        let Some(layout) = &self.view.layout else { return Intent::Nothing };
        match (click, self.overlay.card()) {
            (Some(Click::Action(action)), _) => self.action_intent(cx, action),
            (Some(Click::GraphBar(bar)), Some(card)) if !card.is_guarded() => {
                card.wasted_move_in(cx.game(), bar).map_or(Intent::Nothing, Intent::Retry)
            }
            _ if self.timeline(cx.game()).is_some_and(|timeline| timeline.bar().contains(at)) => {
                self.scrub_intent(cx, at)
            }
            (_, Some(_)) => Intent::Nothing,
            (_, None) => {
                layout.board.peg_at(at).map_or(Intent::PutBack, |peg| Intent::Press(at, peg))
            }
        }
    }

    fn scrub_intent(&self, cx: &AppContext, at: Position) -> Intent {
        let Some(timeline) = self.timeline(cx.game()) else { return Intent::Nothing };
        Intent::Scrub(timeline.move_at(at.x).min(cx.game().length()))
    }
}

/// What an action means while the result card is showing. None if the card swallows it.
fn on_result(card: &ResultCard, game: &Game, win: &Win, action: Action) -> Option<Intent> {
    match action {
        Action::BackToMistake => card.chosen_move(game, win).map(Intent::Retry),
        Action::Review => Some(Intent::Review(card.chosen_move(game, win))),
        Action::Enter | Action::Space | Action::Escape if card.is_guarded() => {
            Some(Intent::IgnoreRepeat)
        }
        Action::Enter | Action::Space => Some(Intent::Open(win.next.clone())),
        Action::Escape => Some(Intent::CloseResult),
        Action::Left => card.earlier_bar().map(Intent::ChooseBar),
        Action::Right => card.later_bar().map(Intent::ChooseBar),
        // One move too many must not wipe the win away.
        Action::Peg(_) | Action::Between(..) | Action::Up | Action::Down => None,
        _ => Some(Intent::Act(action)),
    }
}
