//! Carries out each intent. It leaves the player's moves to `hand_controls.rs`, the solver to
//! `solver_controls.rs`, and a restart or a change of game to `start_over.rs`.

use hanoi::game::{Penalty, Stepped};
use hanoi::puzzle::{MoveCount, Rules};

use super::stepper::{StepKind, Stepper};
use super::{Intent, Overlay, Play, Question, timeline};
use crate::engine::{Applied, Changed, Command, Mode, Outcome};
use crate::keys::Action;
use crate::text::{self, Lesson, grouped};
use crate::tui::appearance::Motion;
use crate::tui::board::Occasion;
use crate::tui::context::AppContext;
use crate::tui::lesson::Panel;
use crate::tui::review::{Pages, Review};

/// What the engine changed, or else the penalty that the player has to be asked about.
pub(super) type Performed = Result<Changed, Penalty>;

impl Play {
    pub(super) fn perform(&mut self, cx: &mut AppContext, intent: Intent) -> Changed {
        if intent.clears_status() {
            self.question = None;
            self.view.status.clear();
            if matches!(self.overlay, Overlay::GoTo(_) | Overlay::Scrubbing) {
                self.overlay = self.result_if_won(cx);
            }
        }
        let changed = self.perform_or_wait(cx, intent);
        self.count_lesson_as_help(cx, changed);
        changed
    }

    /// An intent that needs the player's yes is kept, and is performed again then.
    pub(super) fn perform_or_wait(&mut self, cx: &mut AppContext, intent: Intent) -> Changed {
        match self.perform_intent(cx, intent.clone()) {
            Ok(changed) => return changed,
            Err(penalty) => {
                self.driver.interrupt();
                self.question = Some(Question { intent, penalty });
                // The review has no place for a question.
                if self.is_under_review() {
                    self.overlay = self.result_if_won(cx);
                }
            }
        }
        Changed::Nothing
    }

    fn perform_intent(&mut self, cx: &mut AppContext, intent: Intent) -> Performed {
        match (intent, &mut self.driver, &mut self.overlay) {
            (Intent::Act(action), ..) => return self.perform_action(cx, action),

            (Intent::Press(at, peg), ..) => {
                self.cursor = None;
                return self.move_by_hand(cx, |hand, game| hand.press(game, at, peg));
            }
            (Intent::Drag(at, over), driver, _) => {
                if let Some(hand) = driver.hand_mut() {
                    hand.drag(at, over);
                }
            }
            (Intent::Release(_), _, Overlay::Scrubbing) => self.overlay = self.result_if_won(cx),
            (Intent::Release(over), driver, _) if driver.playback().is_none() => {
                return self.move_by_hand(cx, |hand, game| hand.release(game, over));
            }
            (Intent::PutBack, driver, _) => driver.put_back(),
            (Intent::Move(route), ..) => return self.make_move(cx, route),

            (Intent::Type(digits), _, overlay) => *overlay = Overlay::GoTo(digits),
            (Intent::Seek(move_index), ..) => return self.seek(cx, move_index),
            (Intent::Scrub(move_index), _, overlay) => {
                *overlay = Overlay::Scrubbing;
                // Only the seek may wait, since the drag is over by the time of the yes.
                return Ok(self.perform_or_wait(cx, Intent::Seek(move_index)));
            }

            (Intent::ChooseBar(bar), _, Overlay::Result(card)) => card.choose(bar),
            (Intent::IgnoreRepeat, _, Overlay::Result(card)) => card.wait_for_next_repeat(),
            (Intent::CloseResult, _, overlay) => *overlay = Overlay::None,
            (Intent::Retry(wasted), ..) => return self.retry(cx, wasted),
            (Intent::Open(setup), ..) => return self.start_over(cx, Command::Open(setup)),
            (Intent::Copy(_), ..) => self.view.status.say(text::COPIED),

            (Intent::Review(wasted), ..) => self.open_review(cx, wasted)?,
            (Intent::ShowResult, ..) => self.overlay = self.result_if_won(cx),

            (Intent::ShowLesson(lesson), ..) => self.open_lesson(cx, lesson)?,
            (Intent::Dismiss, driver, _) => {
                driver.show_controls();
                // The screen that opens would take the release of the mouse button.
                if driver.hand().is_dragging() {
                    driver.put_back();
                }
            }
            (Intent::Say(text), driver, _) => {
                driver.show_controls();
                self.view.status.say(text);
            }

            (Intent::Watch(start), ..) => self.start_solver(cx, start)?,
            (Intent::PlayOn(moves), ..) => {
                let seek = Command::Seek(cx.game().moves().saturating_add(moves));
                return Ok(cx.engine.apply(seek)?.changed);
            }
            (Intent::EndOfRun, driver, _) => {
                driver.interrupt();
                self.view.status.clear();
                self.driver.try_illegal_move();
                self.celebrate_if_won(cx);
            }
            (Intent::Replace(setup), ..) => {
                let changed = self.start_over(cx, Command::Replace(setup))?;
                self.follow_tour(cx);
                return Ok(changed);
            }

            (Intent::Nothing | Intent::Cancel | Intent::IgnoreRepeat, ..) => {}
            (Intent::Release(_) | Intent::ChooseBar(_), ..) => {}
        }
        Ok(Changed::Nothing)
    }

    fn perform_action(&mut self, cx: &mut AppContext, action: Action) -> Performed {
        let game = cx.game();
        let (length, rules) = (game.length(), game.setup().rules());
        let is_holding = self.driver.hand().held().is_some();
        match action {
            Action::ToggleSolver => self.toggle_solver(cx)?,
            Action::Space if self.driver.playback().is_some() => self.toggle_solver(cx)?,
            // With a peg chosen, Enter lifts its disk and so takes over.
            Action::Enter if self.driver.playback().is_some() && self.cursor.is_none() => {
                return self.step_forward(cx, StepKind::OneMove);
            }
            Action::Solve(pace) => self.solve_at(cx, pace)?,
            Action::Finish => self.finish_in_a_minute(cx)?,
            Action::Slower => self.set_speed(cx, self.view.speed.slower()),
            Action::Faster => {
                self.set_speed(cx, self.view.speed.faster(timeline::whole_length(game)))
            }

            Action::Peg(peg) => return self.touch(cx, peg),
            Action::Between(a, b) => {
                self.driver.put_back();
                return self.move_by_hand(cx, |_, game| {
                    Rules::forced_route(game.position(), a, b).map(Some)
                });
            }
            Action::Left => self.move_cursor(rules, rules.pegs - 1),
            Action::Right => self.move_cursor(rules, 1),
            Action::Up if is_holding => {}
            Action::Down if !is_holding => self.move_cursor(rules, 0),
            Action::Up | Action::Down | Action::Enter | Action::Space => {
                let peg = self.show_cursor();
                return self.touch(cx, peg);
            }
            Action::Escape if !is_holding => {
                (self.overlay, self.view.panel) = (Overlay::None, None)
            }
            Action::Escape => self.driver.put_back(),

            Action::Undo => return self.undo_or_redo(cx, Command::Undo),
            Action::Redo => return self.undo_or_redo(cx, Command::Redo),
            // A move list is played again, since a restart would leave it behind.
            Action::Restart if self.driver.replay().is_some() && self.is_presenting(cx) => {
                let changed = self.seek(cx, 0)?;
                self.driver.play(self.start);
                return Ok(changed);
            }
            Action::Restart => return self.start_over(cx, Command::Restart),
            Action::MoreDisks => return self.open_neighbour(cx, 1),
            Action::FewerDisks => return self.open_neighbour(cx, -1),

            Action::Back => return self.step_back(cx),
            Action::Forward => return self.step_forward(cx, StepKind::OneMove),
            Action::StepOver => return self.step_by_call(cx, StepKind::Over),
            Action::StepInto => return self.step_by_call(cx, StepKind::Into),
            Action::First => {
                self.stepper = Stepper::default();
                return self.seek(cx, 0);
            }
            Action::Last => return self.seek(cx, length),
            Action::GoTo => {
                self.driver.interrupt();
                self.overlay = Overlay::GoTo(String::new());
            }
            Action::BackToMistake => match cx.engine.win().map(|win| win.score.first_wasted) {
                Some(Some(wasted)) => return self.retry(cx, wasted),
                Some(None) => {}
                None => {
                    self.view.status.say("After a win, this goes back to the first wasted move")
                }
            },
            Action::Review => {
                self.view.status.say("After a win, this shows the moves that cost something")
            }
            Action::Copy => self
                .view
                .status
                .say("After a day's puzzle gives you a star, this copies a line to share"),
            Action::NextPage | Action::PreviousPage => {
                self.view.status.say("In the menu, this turns the page")
            }

            Action::Tip => {
                if let Outcome::Tipped(assumption) = cx.engine.apply(Command::Tip)?.outcome {
                    match text::tip(cx.game().setup(), assumption) {
                        Ok(tip) => self.view.status.give_tip(tip),
                        Err(reason) => self.view.status.say(reason),
                    }
                }
            }
            Action::Hint => {
                self.driver.interrupt();
                match cx.engine.apply(Command::Hint)?.outcome {
                    Outcome::Hinted(Some(hint)) => self.overlay = Overlay::Hint(hint),
                    Outcome::DeadEnd(dead_end) => self.view.status.say(text::way_back(dead_end)),
                    _ => {}
                }
            }
            Action::Explain => self.next_lesson(cx)?,
            // `update` has put the question's own intent in the place of a yes.
            Action::Yes => {}
            // The app performs these, and does not pass them on.
            Action::App(_) => {}
        }
        Ok(Changed::Nothing)
    }

    pub(super) fn celebrate_if_won(&mut self, cx: &AppContext) {
        if self.has_won(cx) && cx.appearance.motion == Motion::Full {
            self.view.animation.celebrate(Occasion::Win);
        }
    }

    fn undo_or_redo(&mut self, cx: &mut AppContext, command: Command) -> Performed {
        self.driver.interrupt();
        let Applied { outcome, changed } = cx.engine.apply(command)?;
        let (stepped, did, verb) = match outcome {
            Outcome::Undid(stepped) => (stepped, "Undid", "undo"),
            Outcome::Redid(stepped) => (stepped, "Redid", "redo"),
            _ => return Ok(changed),
        };
        match stepped {
            None => self.view.status.say(format!("There is nothing to {verb}")),
            // A single move can be seen on the board, and a win has its own words.
            Some(Stepped::Move(_)) => {}
            Some(_) if cx.game().is_solved() => {}
            Some(stepped) => {
                self.view.status.say(format!("{did} {}", text::stepped(cx.game().setup(), stepped)))
            }
        }
        Ok(changed)
    }

    pub(super) fn seek(&mut self, cx: &mut AppContext, move_index: MoveCount) -> Performed {
        self.driver.interrupt();
        let game = cx.game();
        if move_index <= game.length() {
            return Ok(cx.engine.apply(Command::Seek(move_index))?.changed);
        }
        let end_is_told = game.is_solved() || self.driver.replay().is_some();
        if move_index > game.moves() + 1 || !end_is_told {
            let key = cx
                .keymap
                .key_name(Action::ToggleSolver)
                .filter(|_| self.driver.playback().is_none());
            let offer = key.map(|key| format!(". Start the solver ({key}) to see further"));
            let end = grouped(game.length());
            self.view
                .status
                .say(format!("The timeline ends at move {end}{}", offer.unwrap_or_default()));
        }
        Ok(Changed::Nothing)
    }

    fn retry(&mut self, cx: &mut AppContext, wasted: MoveCount) -> Performed {
        let changed = self.seek(cx, wasted - 1)?;
        let offer = cx.keymap.key_name(Action::Hint).map(|key| format!(", or {key} for a hint"));
        let (number, offer) = (grouped(wasted), offer.unwrap_or_default());
        self.view.status.say(format!("Move {number} was wasted. Try another from here{offer}"));
        Ok(changed)
    }

    /// Opens the review at a wasted move, or else at its first page.
    fn open_review(
        &mut self,
        cx: &mut AppContext,
        wasted: Option<MoveCount>,
    ) -> Result<(), Penalty> {
        self.driver.interrupt();
        cx.engine.apply(Command::NoteReview)?;
        let game = cx.game();
        let Some(pages) = Pages::new(game, wasted) else {
            self.view.status.say(text::nothing_to_review(game));
            return Ok(());
        };
        self.view.animation.end_celebration();
        let figures = self.figures(cx);
        self.overlay = Overlay::Review(Review::new(cx, &mut self.view, pages, figures).into());
        Ok(())
    }

    fn next_lesson(&mut self, cx: &mut AppContext) -> Result<(), Penalty> {
        let setup = cx.game().setup();
        let first = Lesson::all_for(setup).next();
        match (&self.view.panel, first) {
            (Some(panel), _) => self.view.panel = panel.next_lesson(setup).map(Panel::new),
            (None, Some(first)) => self.open_lesson(cx, first)?,
            (None, None) => {
                self.view.status.say(format!("The explanations need {}", Lesson::Map.needs(setup)))
            }
        }
        Ok(())
    }

    fn open_lesson(&mut self, cx: &mut AppContext, lesson: Lesson) -> Result<(), Penalty> {
        cx.engine.apply(Command::Explain)?;
        self.view.panel = Some(Panel::new(lesson));
        Ok(())
    }

    /// An open lesson marks the attempt as helped. It closes instead where that would spoil a fresh
    /// attempt, or where the player would have to be asked.
    fn count_lesson_as_help(&mut self, cx: &mut AppContext, changed: Changed) {
        let game = cx.game();
        if changed >= Changed::Attempt {
            let would_spoil =
                game.attempt().marks.help.is_none() && cx.engine.mode() != Mode::Watching;
            self.view
                .panel
                .take_if(|panel| would_spoil || !panel.lesson().applies_to(game.setup()));
        }
        if self.view.panel.is_some() && cx.engine.apply(Command::Explain).is_err() {
            self.view.panel = None;
        }
    }
}
