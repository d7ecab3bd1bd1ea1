//! Helpers that drive an engine as a player would.

mod days;
mod penalties;
mod playing;
mod riddles;
mod saving;

use std::fs::{self, File};
use std::time::Duration;

use hanoi::dealer::daily;
use hanoi::game::{Help, Record, Stars};
use hanoi::puzzle::{Level, MoveCount, Setup};
use hanoi::solver::Solver;
use jiff::civil::date;
use tempfile::TempDir;

use super::*;
use crate::store::{Store, StoreWarning};
use crate::system::Calendar;
use crate::testing::{christmas, route, routes, standard};
use crate::text::{Times, record_news};

const SECOND: Duration = Duration::from_secs(1);

fn window(home: &TempDir, setup: Setup) -> Engine {
    Engine::open(
        Store::new(Some(home.path().into())),
        OpenRequest::Exactly(setup),
        Mode::Playing,
        christmas,
    )
}

fn classic(home: &TempDir, size: u8) -> Engine {
    window(home, standard("classic", size))
}

impl Engine {
    /// Says yes to any question.
    fn does(&mut self, command: Command) -> Applied {
        match self.apply(command.clone()) {
            Err(penalty) => {
                self.agree(penalty);
                self.apply(command).unwrap()
            }
            Ok(applied) => applied,
        }
    }

    fn plays(&mut self, moves: &str) -> &mut Self {
        for route in routes(moves) {
            assert!(matches!(self.does(Command::Move(route)).outcome, Outcome::Moved(_)));
        }
        self
    }

    /// Plays this many of the best moves, as the player's own.
    fn plays_best(&mut self, count: usize) -> &mut Self {
        let solution = Solver::new(self.game().setup()).solution(self.game().position());
        for step in solution.moves_after(0).take(count) {
            self.does(Command::Move(step.route));
        }
        self
    }

    fn waits(&mut self, seconds: u32) -> &mut Self {
        (0..seconds).for_each(|_| self.advance(SECOND, ClockState::Running));
        self
    }

    fn saves(&mut self) -> &mut Self {
        assert_eq!(self.flush(), Ok(()));
        self
    }

    fn lengths(&self) -> Vec<MoveCount> {
        self.game().attempts().0.iter().map(|attempt| attempt.history.length()).collect()
    }

    fn record(&self) -> Record {
        let key = self.game().setup().record_key().unwrap();
        self.records().get(key).cloned().unwrap_or_default()
    }

    fn news(&self) -> String {
        let win = self.win().unwrap();
        record_news(&win.score, win.record_change.as_ref().unwrap(), Times::Shown).unwrap()
    }

    fn wins(&mut self) -> Win {
        self.plays_best(usize::MAX).saves().win().unwrap().clone()
    }

    fn shared(&self) -> Vec<String> {
        self.to_share().iter().filter_map(|(id, win)| share_line(*id, win, Times::Shown)).collect()
    }

    /// The penalty that a command is asked about. A command that is not asked about is carried out.
    fn asks(&mut self, command: Command) -> Option<Penalty> {
        self.apply(command).err()
    }

    fn opens_and_wins(&mut self, setup: Setup) -> &mut Self {
        self.does(Command::Open(setup));
        self.plays_best(usize::MAX).saves()
    }

    fn easy_solved(&self) -> u64 {
        self.records().riddle_record(Difficulty::Easy).unwrap().tally.solved()
    }
}
