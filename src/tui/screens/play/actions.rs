//! What each action does on the board.

use super::hand::Tried;
use super::playback::{Solving, Start};
use super::remarks::Remark;
use super::speed::Speed;
use super::state::{Ask, Entry, Play};
use crate::engine::{Command, Mode, Outcome};
use crate::game::{SearchPending, Stepped};
use crate::keys::{Action, Pace};
use crate::puzzle::{GameId, Level, MoveCount, Peg, Rules, Setup};
use crate::store::Preferences;
use crate::text::{self, Lesson, grouped};
use crate::tui::draw::Click;
use crate::tui::screens::lesson::Panel;
use crate::tui::screens::result::Reply;
use crate::tui::screens::{Context, Next};

impl Play {
    pub fn act(&mut self, context: &mut Context, action: Action) -> Next {
        if let Some(next) = Next::anywhere(action) {
            return next;
        }
        self.remarks.clear();
        match (self.entry.take(), action) {
            (Some(Entry::Typing(_)), Action::Escape) => {}
            (Some(Entry::Typing(digits)), Action::Enter) => {
                digits.parse().into_iter().for_each(|place| self.ask(context, Ask::Seek(place)));
            }
            _ if self.offer_to_card(context, Click::Action(action)) => {}
            _ => self.ask(context, Ask::Action(action)),
        }
        self.settle(context);
        match action {
            Action::Menu => Next::Menu,
            Action::Help => Next::Help,
            _ => Next::Stay,
        }
    }

    pub fn open(&mut self, context: &mut Context, setup: Setup) {
        self.switch(context, setup);
        self.settle(context);
    }

    pub fn search_finished(&mut self, context: &mut Context) {
        if let Some(ask) = self.waiting.take() {
            self.ask(context, ask);
        }
        if self.card.is_some() {
            self.refit(context);
        }
        self.settle(context);
    }

    /// Returns whether the card took it.
    pub(super) fn offer_to_card(&mut self, context: &mut Context, click: Click) -> bool {
        let (Some(card), Some(win)) = (&mut self.card, context.engine.win()) else { return false };
        match card.handle(context.game(), win, click) {
            Reply::Pass => return false,
            Reply::Stay => {}
            Reply::Close => self.card = None,
            Reply::GoOn => self.switch(context, win.next.clone()),
            Reply::Retry(wasted) => drop(self.retry(context, wasted)),
        }
        true
    }

    /// What needs the search is kept until that has finished.
    pub(super) fn ask(&mut self, context: &mut Context, ask: Ask) {
        use Action::{Explain, Faster, Help, Slower, Solve, ToggleSolver};
        let waited_for = self.waiting.take();
        let done = match ask {
            Ask::Action(action) => self.carry_out(context, action),
            Ask::Seek(place) => self.seek(context, place),
            Ask::Present(start) => self.run_solver(context).map(|()| self.playback.begin(start)),
        };
        let asked_meanwhile = self.waiting;
        self.waiting = match (done, waited_for, ask) {
            // Asking for the solver again calls it off.
            (
                Err(SearchPending),
                Some(Ask::Action(ToggleSolver | Solve(_)) | Ask::Present(_)),
                Ask::Action(ToggleSolver),
            ) => None,
            (Err(SearchPending), ..) => Some(ask),
            (Ok(()), _, Ask::Action(Slower | Faster | Explain | Help)) => waited_for,
            (Ok(()), ..) => asked_meanwhile,
        };
    }

    /// The player takes the board, and perhaps moves.
    pub(super) fn play(&mut self, context: &mut Context, tried: Tried) {
        self.playback.stop();
        self.playlist = None;
        let outcome = match tried {
            Ok(None) => return,
            Ok(Some(route)) => self.command(context, Command::Move(route)),
            Err(refusal) => Ok(Outcome::Refused(refusal)),
        };
        if let Ok(Outcome::Refused(refusal)) = outcome {
            self.remarks.answer =
                Some(Remark::Refused(text::refusal(context.game().setup(), refusal)));
        } else {
            self.remarks.list_end = None;
            self.celebrate_if_solved(context);
        }
    }

    fn carry_out(&mut self, context: &mut Context, action: Action) -> Result<(), SearchPending> {
        let game = context.game();
        let (moves, length, rules) = (game.moves(), game.length(), game.setup().rules());
        let is_holding = self.hand.held().is_some();
        match action {
            Action::ToggleSolver => self.toggle_solver(context)?,
            Action::Space if self.playback.is_on() => self.toggle_solver(context)?,
            Action::Solve(pace) => self.solve_at(context, pace)?,
            Action::Slower => self.set_speed(context, self.playback.speed.slower()),
            Action::Faster => {
                let faster = self.playback.speed.faster(length.max(game.shortest().unwrap_or(0)));
                self.set_speed(context, faster);
            }
            Action::Peg(peg) => self.touch(context, peg),
            Action::Between(a, b) => {
                self.hand.put_back();
                self.play(context, Rules::forced_route(game.position(), a, b).map(Some));
            }
            Action::Left => self.hand.choose_further(rules, rules.pegs - 1),
            Action::Right => self.hand.choose_further(rules, 1),
            Action::Up if is_holding => {}
            Action::Down if !is_holding => drop(self.hand.choose()),
            Action::Up | Action::Down | Action::Enter | Action::Space => {
                let peg = self.hand.choose();
                self.touch(context, peg);
            }
            Action::Escape if is_holding => self.hand.put_back(),
            Action::Escape => {
                self.hint = None;
                self.show_lesson(context, None);
            }
            Action::Undo => self.step(context, Command::Undo)?,
            Action::Redo => self.step(context, Command::Redo)?,
            // A move list is played again, since a restart would leave it behind.
            Action::Restart if self.remarks.list_end.is_some() && self.is_presenting(context) => {
                self.command(context, Command::Seek(0))?;
                self.playback.begin(Start::Held);
            }
            Action::Restart => self.begin_again(context, Command::Restart),
            Action::MoreDisks => self.neighbour(context, 1),
            Action::FewerDisks => self.neighbour(context, -1),
            Action::Back => self.seek(context, moves.saturating_sub(1))?,
            Action::Forward => self.seek(context, moves + 1)?,
            Action::First => self.seek(context, 0)?,
            Action::Last => self.seek(context, length)?,
            Action::AskMoveNumber => {
                self.interrupt();
                self.entry = Some(Entry::Typing(String::new()));
            }
            Action::BackToMistake => self.back_to_mistake(context)?,
            Action::Hint => {
                self.interrupt();
                if let Outcome::Hinted(hint) = self.command(context, Command::Hint)? {
                    self.hint = hint;
                }
            }
            Action::Explain => self.next_lesson(context),
            Action::Menu => self.hand.put_back(),
            Action::Help | Action::Theme | Action::Request(_) => {}
        }
        Ok(())
    }

    fn touch(&mut self, context: &mut Context, peg: Peg) {
        let tried = self.hand.touch(context.game(), peg);
        self.play(context, tried);
    }

    /// Puts the disk back and pauses the solver.
    fn interrupt(&mut self) {
        self.hand.put_back();
        self.playback.pause();
    }

    /// An undo or a redo. A single move speaks for itself.
    fn step(&mut self, context: &mut Context, command: Command) -> Result<(), SearchPending> {
        self.interrupt();
        let (stepped, did, verb) = match self.command(context, command)? {
            Outcome::Undid(stepped) => (stepped, "Undid", "undo"),
            Outcome::Redid(stepped) => (stepped, "Redid", "redo"),
            _ => return Ok(()),
        };
        match stepped {
            None => self.say(format!("There is nothing to {verb}")),
            Some(Stepped::Move(_)) => {}
            Some(_) if context.game().is_solved() => {}
            Some(stepped) => {
                self.say(format!("{did} {}", text::stepped(context.game().setup(), stepped)))
            }
        }
        Ok(())
    }

    fn seek(&mut self, context: &mut Context, place: MoveCount) -> Result<(), SearchPending> {
        self.interrupt();
        let game = context.game();
        if place <= game.length() {
            self.command(context, Command::Seek(place))?;
        } else if place > game.moves() + 1 || !(game.is_solved() || self.remarks.list_end.is_some())
        {
            let key = context.keymap.key(Action::ToggleSolver).filter(|_| !self.playback.is_on());
            let more = key.map(|key| format!(". Start the solver ({key}) to see further"));
            self.say(format!(
                "The timeline ends at move {}{}",
                grouped(game.length()),
                more.unwrap_or_default()
            ));
        }
        Ok(())
    }

    fn back_to_mistake(&mut self, context: &mut Context) -> Result<(), SearchPending> {
        match context.engine.win().map(|win| win.score.first_wasted) {
            Some(Some(wasted)) => self.retry(context, wasted)?,
            Some(None) => {}
            None => self.say("After a win, this goes back to the first wasted move"),
        }
        Ok(())
    }

    fn retry(&mut self, context: &mut Context, wasted: MoveCount) -> Result<(), SearchPending> {
        self.seek(context, wasted - 1)?;
        let hint = context.keymap.key(Action::Hint).map(|key| format!(", or {key} for a hint"));
        self.say(format!(
            "Move {} was wasted from here. Try another{}",
            grouped(wasted),
            hint.unwrap_or_default()
        ));
        Ok(())
    }

    fn next_lesson(&mut self, context: &mut Context) {
        let setup = context.game().setup();
        let first = Lesson::all_for(setup).next();
        match (&self.panel, first) {
            (Some(panel), _) => self.show_lesson(context, panel.after(setup)),
            (None, None) => self.say(format!("The explanations need {}", Lesson::Map.needs())),
            (None, first) => self.show_lesson(context, first),
        }
    }

    pub fn show_lesson(&mut self, context: &mut Context, lesson: Option<Lesson>) {
        if self.panel.as_ref().map(Panel::lesson) != lesson {
            self.panel = lesson.map(Panel::new);
            self.refit(context);
            self.settle(context);
        }
    }

    /// The next or the previous level, or else size.
    fn neighbour(&mut self, context: &mut Context, step: i8) {
        let setup = context.game().setup();
        let (puzzle, size) = (setup.puzzle, setup.size().saturating_add_signed(step));
        let wanted = match setup.id {
            GameId::Level(level) => {
                Level::numbered(level.number.saturating_add_signed(step.into()))
                    .map(|level| Setup::of_level(level))
                    .ok_or_else(|| format!("The levels go from 1 to {}", Level::all().count()))
            }
            GameId::Daily(_) => {
                Err("The daily puzzle has one size. The menu has the others".into())
            }
            _ if puzzle.sizes.contains(&size) => Ok(context.engine.setup_left_at(puzzle, size)),
            _ => {
                let largest = text::disk_count(puzzle, *puzzle.sizes.end());
                Err(format!("This puzzle has from {} to {largest}", puzzle.sizes.start()))
            }
        };
        match wanted {
            Ok(wanted) => self.switch(context, wanted),
            Err(limit) => self.say(limit),
        }
    }

    fn switch(&mut self, context: &mut Context, wanted: Setup) {
        self.begin_again(context, Command::Open(wanted));
    }

    /// With a restart or another game. In `watch`, a solver that was on stays on.
    pub(super) fn begin_again(&mut self, context: &mut Context, command: Command) {
        let start = match self.playback.solving() {
            _ if context.engine.mode() != Mode::Watching => None,
            Solving::Off => None,
            Solving::Paused if !context.game().is_solved() => Some(Start::Paused),
            Solving::Paused | Solving::Running => Some(Start::Held),
        };
        if self.command(context, command).is_ok_and(|outcome| outcome != Outcome::Done) {
            self.playback.stop();
            start.into_iter().for_each(|start| self.ask(context, Ask::Present(start)));
        }
    }

    fn toggle_solver(&mut self, context: &mut Context) -> Result<(), SearchPending> {
        if self.playback.is_running() {
            self.playback.pause();
            return Ok(());
        }
        self.run_solver(context)
    }

    fn solve_at(&mut self, context: &mut Context, pace: Pace) -> Result<(), SearchPending> {
        self.playback.pace = pace;
        context.engine.remember(Preferences { theme: None, speed: Some(pace) });
        if !self.playback.is_running() {
            self.run_solver(context)?;
        }
        self.set_speed(context, pace.into());
        Ok(())
    }

    fn run_solver(&mut self, context: &mut Context) -> Result<(), SearchPending> {
        if !context.game().is_in_move_list() {
            if context.game().is_solved() {
                return Ok(());
            }
            self.command(context, Command::Solve)?;
            self.remarks.list_end = None;
        }
        (self.hand, self.hint) = Default::default();
        self.playback.run();
        Ok(())
    }

    fn set_speed(&mut self, context: &Context, speed: Speed) {
        self.playback.speed = speed;
        match speed.glide() {
            _ if !self.playback.is_on() && context.game().is_solved() => {}
            _ if !self.playback.is_on() => self.say(format!("The solver will make {speed}")),
            Some(glide) => self.animation.retime(glide),
            None => self.animation.land(),
        }
    }
}
