use std::mem;
use std::time::Duration;

use jiff::civil::Date;

use super::autosave::Autosave;
use super::parked::Parked;
use super::{Command, Outcome, Wanted, Win, onward};
use crate::game::{Game, Help, RecordChange, Score, SearchPending, Stars};
use crate::puzzle::{Contest, Origin, Puzzle, Route, Seed, Setup, Size};
use crate::solver::Solver;
use crate::store::{Preferences, Records, Store, StoreWarning, Unsaved};
use crate::system::Calendar;

/// What the game was started for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Playing,
    /// The moves come from a pipe or a file, so they set no times.
    Scripted,
    /// Saved games are neither read nor written.
    Watching,
}

/// Where the player is, while time passes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClockState {
    /// The game can be seen or moved.
    Running,
    Stopped,
}

pub struct Engine {
    game: Game,
    mode: Mode,
    /// The last win of this attempt. It outlasts an undo, so that a redo does not enter it again.
    win: Option<Win>,
    parked: Parked,
    autosave: Autosave,
    store: Store,
    calendar: Calendar,
    /// What this window last said that `hanoi` is to open.
    left_off: Option<Setup>,
    /// The best win of the daily puzzle that was won last.
    daily_win: Option<(Setup, Score)>,
}

impl Engine {
    pub fn open(store: Store, wanted: Wanted, mode: Mode, calendar: Calendar) -> Self {
        let usual = Setup::standard(Puzzle::classic(), Puzzle::classic().default_size, Seed(0));
        let mut engine = Self::with(store, Game::new(usual), mode, calendar);
        let game = match engine.setup_for(wanted) {
            Some(setup) => Some(engine.fetch(setup)),
            None => engine.store.open_latest(),
        };
        if let Some(game) = game {
            engine.autosave = Autosave::new(&game);
            engine.game = game;
            engine.notice_win();
        }
        engine
    }

    pub fn with(store: Store, game: Game, mode: Mode, calendar: Calendar) -> Self {
        let (autosave, parked) = (Autosave::new(&game), Parked::default());
        let mut engine = Self {
            game,
            mode,
            win: None,
            parked,
            autosave,
            store,
            calendar,
            left_off: None,
            daily_win: None,
        };
        engine.notice_win();
        engine
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// While the goal is reached.
    pub fn win(&self) -> Option<&Win> {
        self.win.as_ref().filter(|_| self.game.is_solved())
    }

    pub fn records(&mut self) -> &Records {
        self.store.records()
    }

    pub fn today(&self) -> Date {
        (self.calendar)()
    }

    pub fn daily_win(&self) -> Option<&(Setup, Score)> {
        self.daily_win.as_ref()
    }

    /// The set-up that choosing this puzzle and size would open.
    pub fn standard_setup(&self, puzzle: &'static Puzzle, size: Size) -> Setup {
        let is_wanted = |setup: &Setup| setup.is_standard_at(puzzle, size);
        let known = Some(self.game.setup()).filter(|setup| is_wanted(setup));
        known.or(self.parked.latest(is_wanted)).cloned().unwrap_or_else(|| {
            let resumes = puzzle.is_seeded() && self.mode != Mode::Watching;
            let saved = resumes.then(|| self.store.latest_seed(puzzle, size)).flatten();
            Setup::standard(puzzle, size, saved.unwrap_or_else(Seed::random))
        })
    }

    pub fn apply(&mut self, command: Command) -> Outcome {
        let outcome = self.carry_out(command).unwrap_or(Outcome::NeedsSearch);
        if outcome.changes_attempt() {
            self.win = None;
        }
        self.notice_win();
        outcome
    }

    pub fn advance(&mut self, time: Duration, clock: ClockState) {
        if clock == ClockState::Running && self.game.is_under_way() {
            self.game.pass_time(time);
        }
        self.autosave.pass_time(time);
        if self.autosave.is_due(&self.game) {
            self.save();
        }
    }

    /// How long until it needs to be told of time.
    pub fn due_in(&self) -> Option<Duration> {
        self.autosave.due_in(&self.game)
    }

    /// The set-up whose search the game is waiting for.
    pub fn wanted_search(&self) -> Option<&Setup> {
        self.game.solver().is_err().then(|| self.game.setup())
    }

    pub fn search_finished(&mut self, setup: &Setup, solver: Solver) {
        if self.wanted_search() != Some(setup) {
            return;
        }
        self.game.set_solver(solver);
        if let Some((win, score)) = self.win.as_mut().zip(self.game.score()) {
            win.score = Score { timing: win.score.timing, ..score };
        }
    }

    pub fn remember(&mut self, preferences: Preferences) {
        self.store.remember(preferences);
    }

    /// The next thing that went wrong with the files and has not been told already.
    pub fn next_warning(&mut self) -> Option<StoreWarning> {
        self.store.next_warning()
    }

    /// Writes whatever is not yet saved, and waits a short while for it.
    pub fn flush(&mut self) -> Result<(), Unsaved> {
        self.save();
        self.store.flush()
    }

    fn carry_out(&mut self, command: Command) -> Result<Outcome, SearchPending> {
        let game = &mut self.game;
        Ok(match command {
            Command::Move(route) => self.play(route),
            Command::Undo => Outcome::Undid(game.undo()?),
            Command::Redo => Outcome::Redid(game.redo()?),
            Command::Restart => {
                game.restart();
                Outcome::Restarted
            }
            Command::Seek(moves) => game.seek(moves).map(|()| Outcome::Done)?,
            Command::Hint => Outcome::Hinted(game.hint()?),
            Command::Solve => {
                game.lay_out_solution()?;
                self.win.take_if(|_| !game.is_solved());
                Outcome::Done
            }
            Command::Explain => {
                if !game.is_solved() {
                    game.mark(Help::Explanation);
                }
                Outcome::Done
            }
            Command::Open(wanted) => self.switch(wanted),
            Command::Replace(setup) => {
                *game = Game::new(setup);
                self.autosave.take_up(game);
                Outcome::Opened
            }
        })
    }

    fn play(&mut self, route: Route) -> Outcome {
        let step = match self.game.play(route) {
            Ok(step) => step,
            Err(refusal) => return Outcome::Refused(refusal),
        };
        if self.mode == Mode::Scripted {
            self.game.void_timing();
        }
        self.win = self.game.score().map(|score| self.enter(score));
        if self.win.is_some() {
            self.game.void_timing();
        }
        Outcome::Moved(step)
    }

    /// Puts a win of the player's in the records.
    fn enter(&mut self, score: Score) -> Win {
        let contest = self.game.setup().contest().filter(|_| score.stars > Stars::None);
        let record_change = contest.map(|contest| {
            let before = self.store.records().get(contest).cloned().unwrap_or_default();
            let after = before.with_win(&self.game, &score);
            if after != before {
                self.store.enter(Records::of_one(contest, after.clone()));
            }
            RecordChange { before, after }
        });
        let streak =
            if let Some(Contest::Daily(day)) = contest { self.enter_day(day, score) } else { None };
        Win {
            score,
            record_change,
            streak,
            next: onward::after(self.game.setup(), self.store.records()),
        }
    }

    /// Returns the days in a row, if this is the day itself.
    fn enter_day(&mut self, day: Date, score: Score) -> Option<usize> {
        let rank = |score: &Score| (std::cmp::Reverse(score.stars), score.moves, score.time);
        let stands = |(setup, best): &(Setup, Score)| {
            setup.origin == Origin::Daily(day) && rank(best) <= rank(&score)
        };
        if !self.daily_win.as_ref().is_some_and(stands) {
            self.daily_win = Some((self.game.setup().clone(), score));
        }
        (self.today() == day).then(|| {
            self.store.enter(Records::of_day(day));
            self.store.records().streak(day)
        })
    }

    /// For a goal that was reached by anything but a move of the player's.
    fn notice_win(&mut self) {
        if self.game.is_solved()
            && self.win.as_ref().is_none_or(|win| win.score.moves != self.game.moves())
        {
            let next = onward::after(self.game.setup(), self.store.records());
            self.win = self.game.score().map(|score| Win {
                score,
                record_change: None,
                streak: None,
                next,
            });
        }
    }

    fn switch(&mut self, wanted: Wanted) -> Outcome {
        let setup = self.setup_for(wanted).unwrap_or_else(|| self.game.setup().clone());
        self.save();
        if setup != *self.game.setup() {
            let game = self.fetch(setup);
            self.autosave.take_up(&game);
            self.parked.park(mem::replace(&mut self.game, game));
        } else if self.game.is_solved() {
            self.game.clear();
        } else {
            return Outcome::Done;
        }
        Outcome::Opened
    }

    /// None where only the files can tell.
    fn setup_for(&self, wanted: Wanted) -> Option<Setup> {
        match wanted {
            Wanted::LeftOff => self.store.left_off(),
            Wanted::Latest => None,
            Wanted::Exactly(setup) => Some(setup),
            Wanted::Standard(puzzle, size) => Some(self.standard_setup(puzzle, size)),
            Wanted::OfSize(puzzle, size) => {
                let parked = self.parked.latest(|setup| {
                    setup.puzzle == puzzle && setup.size() == size && setup.is_free_play()
                });
                Some(parked.cloned().unwrap_or_else(|| self.standard_setup(puzzle, size)))
            }
        }
    }

    fn fetch(&mut self, setup: Setup) -> Game {
        self.parked.take(&setup).unwrap_or_else(|| match self.mode {
            Mode::Watching => Game::new(setup),
            Mode::Playing | Mode::Scripted => self.store.open(setup),
        })
    }

    /// Hands over whatever is not yet saved, without waiting.
    pub fn save(&mut self) {
        if self.mode != Mode::Watching {
            if self.autosave.is_behind(&self.game) {
                self.store.keep(&self.game);
            }
            // Another window may have been played in since, so a move claims it again.
            let next = self.win().map_or(self.game.setup(), |win| &win.next).clone();
            if self.left_off.as_ref() != Some(&next) || self.autosave.has_changed(&self.game) {
                self.store.leave_off_at(&next);
                self.left_off = Some(next);
            }
        }
        self.autosave.note_saved(&self.game);
    }
}
