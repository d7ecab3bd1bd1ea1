//! The game in progress, with its clock, its saving and its wins. A front end changes a game only
//! by [`Engine::apply`] and [`Engine::advance`].

mod autosave;
mod command;
mod days;
mod other_games;
mod penalties;
mod progress;
mod saving;
#[cfg(test)]
mod tests;

use std::time::Duration;
use std::{mem, thread};

use hanoi::game::{FirstTry, FirstWin, Game, Help, Penalty, Stepped, Try};
use hanoi::puzzle::{Difficulty, DiskSize, GameId, Method, Puzzle, Route, Setup};
use hanoi::solver::Idea;
use jiff::civil::Date;

use self::autosave::Autosave;
pub use self::command::{Applied, Changed, Command, Outcome};
use self::days::Days;
pub use self::days::day_try_of;
pub use self::other_games::OpenRequest;
use self::other_games::OtherGames;
pub use self::progress::Win;
use crate::store::{Records, Store};
use crate::system::Calendar;
use crate::text::{Times, share_line};

/// What the program was started for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Playing,
    /// The moves come from a pipe or a file, so they set no times.
    Scripted,
    /// Saved games are neither read nor written, and a day's puzzle is [`Try::Watched`].
    Watching,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClockState {
    /// The player can see the game or move its disks.
    Running,
    Stopped,
}

pub struct Engine {
    game: Game,
    mode: Mode,
    /// The last win of this attempt. It outlasts an undo, so that a redo shows the same result.
    win: Option<Win>,
    /// Whether a review or a riddle's tip has shown how to better this attempt's win.
    was_reviewed: bool,
    /// The penalty that the player has last said yes to, in this attempt.
    agreed: Option<Penalty>,
    store: Store,
    other_games: OtherGames,
    days: Days,
    unwon_today: Vec<GameId>,
    autosave: Autosave,
    /// The set-up that this window last named for `hanoi` to open next, and on which day.
    left_off: Option<(Setup, Date)>,
}

impl Engine {
    pub fn open(mut store: Store, request: OpenRequest, mode: Mode, calendar: Calendar) -> Self {
        let is_named = !matches!(request, OpenRequest::LeftOff | OpenRequest::Latest);
        let game = OtherGames::new(mode).first_game(&mut store, request);
        let mut engine = Self::new(store, game, mode, calendar);
        if !is_named {
            engine.unwon_today = engine.days.unwon_today(&engine.store, engine.game.setup().id);
        }
        engine
    }

    pub fn new(store: Store, game: Game, mode: Mode, calendar: Calendar) -> Self {
        let mut engine = Self {
            autosave: Autosave::new(&game),
            game,
            mode,
            win: None,
            was_reviewed: false,
            agreed: None,
            store,
            other_games: OtherGames::new(mode),
            days: Days::new(calendar),
            unwon_today: Vec::new(),
            left_off: None,
        };
        engine.prepare_game();
        engine.save_marks();
        engine.notice_win();
        engine
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// None unless the disks stand at the goal.
    pub fn win(&self) -> Option<&Win> {
        self.win.as_ref().filter(|_| self.game.is_solved())
    }

    /// The idea of a riddle that is won. It would give the next star away, so it waits for a
    /// shortest win, or for a review.
    pub fn idea(&self) -> Option<&str> {
        let win = self.win()?;
        win.idea.as_deref().filter(|_| win.score.is_shortest() || self.was_reviewed)
    }

    /// The records are read when a puzzle opens and when it is won. Between those, a window does not
    /// hear of the others.
    pub fn records(&self) -> &Records {
        self.store.records()
    }

    pub fn today(&self) -> Date {
        self.days.today()
    }

    /// What this game counts as. None unless it is one of a day's puzzles.
    pub fn day_try(&self) -> Option<Try> {
        self.win().map_or_else(|| self.counts_as(), |win| win.day_try)
    }

    /// The first wins of the daily puzzle and the riddle that this window won last.
    pub fn to_share(&self) -> &[(GameId, FirstWin)] {
        self.days.to_share()
    }

    /// The line to share for this game, if it is a day's puzzle that this window has won.
    pub fn share_line(&self, times: Times) -> Option<String> {
        let (id, win) = self.to_share().iter().find(|(id, _)| *id == self.game.setup().id)?;
        share_line(*id, win, times)
    }

    /// Today's puzzles to tell the player of at the start. There are none if a game was named.
    pub fn unwon_today(&self) -> &[GameId] {
        &self.unwon_today
    }

    /// The set-up that choosing this puzzle and size opens.
    pub fn standard_setup(&self, puzzle: &'static Puzzle, size: DiskSize) -> Setup {
        match self.game.setup() {
            setup if setup.is_free_play_at(puzzle, size) && setup.is_standard() => setup.clone(),
            _ => self.other_games.standard_setup(&self.store, puzzle, size),
        }
    }

    /// The riddle that choosing this difficulty opens.
    pub fn riddle_setup(&self, difficulty: Difficulty) -> Setup {
        match self.game.setup() {
            setup if setup.id.difficulty() == Some(difficulty) && !self.game.is_solved() => {
                setup.clone()
            }
            setup => self.other_games.riddle_setup(&self.store, difficulty, Some(setup)),
        }
    }

    /// The set-up that was left at this size, even a custom one, or else the standard one.
    pub fn setup_left_at(&self, puzzle: &'static Puzzle, size: DiskSize) -> Setup {
        let left = self.other_games.free_play(puzzle, size).next().cloned();
        left.unwrap_or_else(|| self.standard_setup(puzzle, size))
    }

    /// Fails with a penalty that the player has to be asked about. Nothing has changed then, and the
    /// command can be given again after [`Self::agree`].
    pub fn apply(&mut self, command: Command) -> Result<Applied, Penalty> {
        if let Command::Hint | Command::Solve = command
            && let Some(dead_end) = self.game.dead_end()
        {
            return Ok(Applied { outcome: Outcome::DeadEnd(dead_end), changed: Changed::Nothing });
        }
        let penalty = self.penalty_of(&command);
        penalty.map_or(Ok(()), |penalty| self.check_penalty(penalty))?;
        let first_try = self.is_first_try().then(|| FirstTry::of(self.game.attempt()));
        let (moves, game) = (self.game.moves(), &mut self.game);
        let outcome = match command {
            Command::Move(route) => self.play(route),
            Command::Undo => Outcome::Undid(game.undo()),
            Command::Redo => Outcome::Redid(game.redo()),
            Command::Restart => {
                game.restart();
                if penalty == Some(Penalty::Undo) {
                    game.mark_undone();
                }
                Outcome::Restarted
            }
            Command::Seek(move_index) => {
                game.seek(move_index);
                Outcome::Done
            }
            Command::Tip => {
                let idea = Idea::behind(game.setup());
                if idea.is_some() && game.is_solved() {
                    self.was_reviewed |= !game.is_shortest_win();
                } else if idea.is_some() {
                    game.mark(Help::Hint);
                }
                Outcome::Tipped(idea.map(|idea| idea.assumption))
            }
            Command::Hint => Outcome::Hinted(game.hint()),
            Command::Solve => {
                game.lay_out_solution();
                self.win.take_if(|_| !game.is_solved());
                Outcome::Done
            }
            Command::Explain => {
                if !game.is_solved() {
                    game.mark(Help::Explanation);
                }
                Outcome::Done
            }
            Command::NoteReview => {
                self.was_reviewed |= game.first_wasted(0..moves).is_some();
                Outcome::Done
            }
            Command::Open(setup) => self.switch_to(setup),
            Command::Replace(setup) => {
                *game = Game::new(setup);
                self.autosave.switch_to(game);
                Outcome::Opened
            }
        };
        let changed = match outcome {
            Outcome::Opened => Changed::Game,
            Outcome::Restarted
            | Outcome::Undid(Some(Stepped::Restart))
            | Outcome::Redid(Some(Stepped::Restart)) => Changed::Attempt,
            _ if self.game.moves() != moves => Changed::Position,
            _ => Changed::Nothing,
        };
        match (changed, first_try) {
            (Changed::Game, _) => self.prepare_game(),
            // Until a day's puzzle is won, its attempts are all one try.
            (Changed::Attempt, Some(first_try)) => self.game.continue_first_try(&first_try),
            _ => {}
        }
        self.agreed.take_if(|agreed| *agreed == Penalty::UndoneMoves);
        if changed >= Changed::Attempt {
            (self.win, self.was_reviewed, self.agreed) = (None, false, None);
        }
        if self.was_reviewed && !self.game.is_solved() {
            self.game.mark(Help::Hint);
        }
        self.save_marks();
        self.notice_win();
        Ok(Applied { outcome, changed })
    }

    /// Lets time pass, and saves the game if that is due.
    pub fn advance(&mut self, time: Duration, clock: ClockState) {
        if clock == ClockState::Running && self.game.is_under_way() {
            self.game.pass_time(time);
        }
        self.autosave.pass_time(time);
        if self.autosave.is_due(&self.game) {
            self.save();
        }
    }

    /// What the next win of this game would count as. None unless it is one of a day's puzzles.
    fn counts_as(&self) -> Option<Try> {
        let day_try = day_try_of(self.game.setup().id, self.records())?;
        Some(if self.mode == Mode::Watching { Try::Watched } else { day_try })
    }

    fn is_first_try(&self) -> bool {
        self.counts_as() == Some(Try::First)
    }

    /// Readies a game that has just come on the board.
    fn prepare_game(&mut self) {
        if self.game.setup().method() == Method::FourPegs {
            // This search is long enough to notice, so it begins before a hint or a win needs it.
            let game = self.game.clone();
            thread::spawn(move || _ = game.solver());
        }
        self.resume_first_try();
    }

    /// Reads the records, and gives the game the clock and the marks of its first try, if it is in one.
    fn resume_first_try(&mut self) {
        if let Some(saved) = self.read_first_try() {
            self.game.continue_first_try(&saved);
        }
    }

    /// Reads the records, and returns what they have of this game's first try, unless that is over.
    fn read_first_try(&mut self) -> Option<FirstTry> {
        self.store.read_records();
        self.is_first_try().then(|| self.records().first_try(self.game.setup().id))
    }

    fn play(&mut self, route: Route) -> Outcome {
        let step = match self.game.play(route) {
            Ok(step) => step,
            Err(refusal) => return Outcome::Refused(refusal),
        };
        if self.mode == Mode::Scripted {
            self.game.void_timing();
        }
        if self.game.is_solved() {
            // Another window's help and undos count, but each window has its own clock.
            if let Some(saved) = self.read_first_try() {
                self.game.continue_first_try(&FirstTry { clock: Duration::ZERO, ..saved });
            }
            if self.mode != Mode::Watching {
                self.store.keep_win(&self.game);
            }
        }
        let (score, day_try) = (self.game.score(), self.counts_as());
        self.win = score.map(|score| {
            Win::recorded(&self.game, score, day_try, &mut self.store, &mut self.days)
        });
        if self.win.is_some() {
            self.game.void_timing();
            // The records have the win already, and the game's file must not be found half played.
            self.save();
        }
        Outcome::Moved(step)
    }

    /// Notices a goal that was reached by anything but a move of the player's.
    fn notice_win(&mut self) {
        if self.win.as_ref().is_none_or(|win| win.score.moves != self.game.moves())
            && let Some(score) = self.game.score()
        {
            self.win = Some(Win::unrecorded(
                &self.game,
                score,
                self.counts_as(),
                self.records(),
                &self.days,
            ));
        }
    }

    fn switch_to(&mut self, setup: Setup) -> Outcome {
        self.save();
        if self.mode == Mode::Watching && setup.id.day().is_some() {
            // The games that were watched are dropped, or they would be saved as the player's.
            (self.mode, self.other_games) = (Mode::Playing, OtherGames::new(Mode::Playing));
            self.game = self.other_games.take(&mut self.store, setup);
            self.autosave.switch_to(&self.game);
        } else if setup != *self.game.setup() {
            let game = self.other_games.take(&mut self.store, setup);
            self.autosave.switch_to(&game);
            self.other_games.put_aside(mem::replace(&mut self.game, game));
        } else if self.game.is_solved() {
            self.game.play_again();
        } else {
            // The game stays on the board, but another window may have won it or had help in it.
            self.resume_first_try();
            return Outcome::Done;
        }
        Outcome::Opened
    }
}
