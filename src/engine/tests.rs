use std::fs::{self, File};
use std::time::Duration;

use jiff::civil::date;
use tempfile::TempDir;

use super::*;
use crate::game::{Record, Stars};
use crate::puzzle::{Level, MoveCount, Setup};
use crate::solver::{Solver, daily};
use crate::store::{Store, StoreWarning};
use crate::system::Calendar;
use crate::testing::{christmas, routes, standard};
use crate::text::{Times, record_news};

const SECOND: Duration = Duration::from_secs(1);

fn window(home: &TempDir, setup: Setup) -> Engine {
    Engine::open(
        Store::new(Some(home.path().into()), None),
        Wanted::Exactly(setup),
        Mode::Playing,
        christmas,
    )
}

fn classic(home: &TempDir, size: u8) -> Engine {
    window(home, standard("classic", size))
}

impl Engine {
    fn plays(&mut self, moves: &str) -> &mut Self {
        for route in routes(moves) {
            assert!(matches!(self.apply(Command::Move(route)), Outcome::Moved(_)));
        }
        self
    }

    /// By the player's own hand.
    fn plays_best(&mut self, count: usize) -> &mut Self {
        let solution = Solver::new(self.game().setup()).solution(self.game().position());
        for step in solution.moves_after(0).take(count) {
            self.apply(Command::Move(step.route));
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

    fn record(&mut self) -> Record {
        let contest = self.game().setup().contest().unwrap();
        self.records().get(contest).cloned().unwrap_or_default()
    }

    fn news(&self) -> String {
        let win = self.win().unwrap();
        record_news(&win.score, win.record_change.as_ref().unwrap(), Times::Shown).unwrap()
    }
}

#[test]
fn an_idle_window_overwrites_no_progress_and_revives_no_won_game() {
    let home = TempDir::new().unwrap();
    let mut idle = classic(&home, 8);
    idle.plays_best(1).saves();
    classic(&home, 8).plays_best(199).saves();
    idle.waits(70).saves();
    assert_eq!(classic(&home, 8).lengths(), [200]);
    classic(&home, 8).plays_best(55).saves();
    idle.waits(70).saves();
    assert!(classic(&home, 8).game().is_blank());
    assert_eq!(idle.next_warning(), None);
}

#[test]
fn two_windows_that_both_move_keep_both_histories_once() {
    let home = TempDir::new().unwrap();
    let (mut one, mut other) = (classic(&home, 8), classic(&home, 8));
    one.plays("13").saves();
    for _ in 0..5 {
        other.plays_best(2).saves();
        one.plays("32 23").saves();
    }
    let mut reopened = classic(&home, 8);
    assert_eq!((reopened.lengths(), reopened.game().moves()), (vec![10, 11], 11));
    for _ in 0..12 {
        reopened.apply(Command::Undo);
    }
    assert_eq!(reopened.game().position(), other.game().position());
    assert_eq!(one.next_warning(), Some(StoreWarning::Shared));

    other.plays_best(255).saves();
    assert_eq!(classic(&home, 8).lengths(), [11]);
}

#[test]
fn the_clock_of_a_window_that_only_looks_is_no_rival() {
    let home = TempDir::new().unwrap();
    classic(&home, 3).plays("13 12").saves();
    let (mut looking, mut playing) = (classic(&home, 3), classic(&home, 3));
    looking.waits(5).saves();
    assert_eq!(classic(&home, 3).game().attempt().clock, 5 * SECOND);
    playing.apply(Command::Undo);
    playing.plays("32").saves();
    assert_eq!((classic(&home, 3).lengths(), playing.next_warning()), (vec![2], None));
}

#[test]
fn with_the_lock_held_it_says_what_is_unsaved_and_saves_it_later() {
    let home = TempDir::new().unwrap();
    let lock = File::create(home.path().join("lock")).unwrap();
    lock.lock().unwrap();
    let mut engine = classic(&home, 1);
    engine.plays("13").apply(Command::Open(Wanted::Exactly(standard("classic", 5))));
    let unsaved = engine.plays_best(9).waits(8).flush().unwrap_err();
    assert_eq!(unsaved.what, ["Tower of Hanoi, 5 disks, at move 9", "your new stars and records"]);
    assert!(unsaved.cause.to_string().contains("holds the lock"));
    drop(lock);
    engine.saves();
    assert_eq!(classic(&home, 5).game().moves(), 9);
    assert_eq!(classic(&home, 1).record().stars, Stars::Perfect);
}

#[test]
fn a_failed_write_is_tried_again() {
    let home = TempDir::new().unwrap();
    fs::create_dir(home.path().join("lock")).unwrap();
    let mut engine = classic(&home, 1);
    let system = File::create(home.path().join("lock")).unwrap_err().to_string();
    assert!(engine.plays("13").flush().unwrap_err().to_string().contains(&system));
    fs::remove_dir(home.path().join("lock")).unwrap();
    engine.saves();
    assert_eq!(classic(&home, 1).record().fewest_moves, Some(1));
}

#[test]
fn the_clock_runs_from_the_first_move_whenever_the_game_is_there() {
    let home = TempDir::new().unwrap();
    let mut engine = classic(&home, 2);
    engine.waits(9).plays("12").waits(2).advance(9 * SECOND, ClockState::Stopped);
    for size in [3, 2] {
        engine.apply(Command::Open(Wanted::Exactly(standard("classic", size))));
    }
    engine.waits(1).saves();
    assert_eq!(
        classic(&home, 2).waits(1).plays("13 23").waits(9).record().best_time(),
        Some(4 * SECOND)
    );
}

#[test]
fn scripted_moves_set_no_time_even_if_the_game_is_finished_by_hand() {
    let home = TempDir::new().unwrap();
    let store = Store::new(Some(home.path().into()), None);
    Engine::open(store, Wanted::Exactly(standard("classic", 2)), Mode::Scripted, christmas)
        .plays("12 13")
        .saves();
    let record = classic(&home, 2).plays("23").record();
    assert_eq!((record.fewest_moves, record.best_time(), record.recent), (Some(3), None, vec![]));
}

#[test]
fn the_news_describes_only_the_game_that_was_played() {
    let home = TempDir::new().unwrap();
    let mut engine = classic(&home, 2);
    assert_eq!(
        engine.plays("12").waits(9).plays("13 23").news(),
        "First record: 3 moves, 0:09.00, perfect ★"
    );
    engine.apply(Command::Restart);
    assert_eq!(engine.plays("12").waits(1).plays("13 21 13").news(), "New record time: 0:01.00");
    engine.apply(Command::Restart);
    assert_eq!(
        engine.plays("12").waits(5).plays("13 23").news(),
        "Records: fewest moves 3, best time 1.00 s"
    );
}

#[test]
fn a_win_is_timed_once_however_often_it_is_returned_to() {
    let home = TempDir::new().unwrap();
    let mut engine = classic(&home, 2);
    engine.plays("12").waits(3).plays("13 21 13");
    for command in [Command::Undo, Command::Redo, Command::Restart, Command::Undo, Command::Seek(2)]
    {
        engine.apply(command);
    }
    let record = engine.plays("23").record();
    assert_eq!(
        (record.recent.len(), record.fewest_moves, record.stars),
        (1, Some(3), Stars::Shortest)
    );
}

#[test]
fn a_perfect_game_keeps_its_stars_without_waiting_for_the_search() {
    let home = TempDir::new().unwrap();
    let mut engine = window(&home, standard("four-pegs", 9));
    engine.plays_best(41).saves();
    assert!(engine.wanted_search().is_some());
    assert_eq!(window(&home, standard("four-pegs", 9)).record().stars, Stars::Perfect);
}

#[test]
fn won_attempts_do_not_pile_up() {
    let home = TempDir::new().unwrap();
    let mut engine = classic(&home, 1);
    for _ in 0..60 {
        engine.plays("13").apply(Command::Restart);
    }
    assert_eq!((engine.lengths(), engine.record().recent.len()), (vec![1, 0], 50));
}

#[test]
fn it_opens_where_the_player_left_off_or_at_what_comes_after_a_win() {
    let home = TempDir::new().unwrap();
    let reopened = || {
        let store = Store::new(Some(home.path().into()), None);
        Engine::open(store, Wanted::LeftOff, Mode::Playing, christmas).game().setup().clone()
    };
    assert_eq!(reopened(), standard("classic", 4));
    let mut engine = classic(&home, 5);
    engine.plays("13").apply(Command::Open(Wanted::Exactly(standard("classic", 8))));
    engine.saves();
    assert_eq!(reopened(), standard("classic", 8));
    engine.plays_best(255).saves();
    assert_eq!(reopened(), standard("classic", 9));
    let level = |number| Setup::of_level(Level::numbered(number).unwrap());
    window(&home, level(4)).plays_best(15).saves();
    assert_eq!(reopened(), level(5));
}

#[test]
fn only_wins_on_the_day_are_counted_in_a_row_and_a_calendar_set_back_destroys_nothing() {
    let home = TempDir::new().unwrap();
    let win = |day, calendar: Calendar| {
        let (store, wanted) = (
            Store::new(Some(home.path().into()), None),
            Wanted::Exactly(daily(date(2026, 12, day))),
        );
        Engine::open(store, wanted, Mode::Playing, calendar)
            .plays_best(40)
            .saves()
            .win()
            .unwrap()
            .streak
    };
    assert_eq!(win(24, || date(2026, 12, 24)), Some(1));
    assert_eq!([win(23, christmas), win(26, christmas), win(25, christmas)], [None, None, Some(2)]);
    assert_eq!(win(1, || date(2026, 12, 1)), Some(1));
    let records = classic(&home, 1).records().clone();
    assert_eq!([25, 26, 27].map(|day| records.streak(date(2026, 12, day))), [2, 2, 0]);
}
