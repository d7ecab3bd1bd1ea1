use std::fs::{self, File};
use std::time::Duration;

use jiff::civil::date;
use tempfile::TempDir;

use super::*;
use crate::game::{Help, Record, Stars};
use crate::puzzle::{Level, MoveCount, Setup};
use crate::solver::{Solver, daily};
use crate::store::{Store, StoreWarning};
use crate::system::Calendar;
use crate::testing::{christmas, route, routes, standard};
use crate::text::{Times, record_news};

const SECOND: Duration = Duration::from_secs(1);

fn window(home: &TempDir, setup: Setup) -> Engine {
    Engine::open(
        Store::new(Some(home.path().into()), None),
        OpenRequest::Exactly(setup),
        Mode::Playing,
        christmas,
    )
}

fn classic(home: &TempDir, size: u8) -> Engine {
    window(home, standard("classic", size))
}

impl Engine {
    fn does(&mut self, command: Command) -> Applied {
        self.apply(command).unwrap()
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

    fn record(&mut self) -> Record {
        let key = self.game().setup().record_key().unwrap();
        self.records().get(key).cloned().unwrap_or_default()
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
        reopened.does(Command::Undo);
    }
    assert_eq!(reopened.game().position(), other.game().position());
    assert_eq!(one.next_warning(), Some(StoreWarning::Shared));

    other.plays_best(255).saves();
    assert_eq!(classic(&home, 8).lengths(), [11]);
}

#[test]
fn the_clock_of_a_window_that_only_looks_does_not_count_as_a_move() {
    let home = TempDir::new().unwrap();
    classic(&home, 3).plays("13 12").saves();
    let (mut looking, mut playing) = (classic(&home, 3), classic(&home, 3));
    looking.waits(5).saves();
    assert_eq!(classic(&home, 3).game().attempt().clock, 5 * SECOND);
    playing.does(Command::Undo);
    playing.plays("32").saves();
    assert_eq!((classic(&home, 3).lengths(), playing.next_warning()), (vec![2], None));
}

#[test]
fn with_the_lock_held_it_says_what_is_unsaved_and_saves_it_later() {
    let home = TempDir::new().unwrap();
    let lock = File::create(home.path().join("lock")).unwrap();
    lock.lock().unwrap();
    let mut engine = classic(&home, 1);
    engine.plays("13").does(Command::Open(standard("classic", 5)));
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
        engine.does(Command::Open(standard("classic", size)));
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
    Engine::open(store, OpenRequest::Exactly(standard("classic", 2)), Mode::Scripted, christmas)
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
    engine.does(Command::Restart);
    assert_eq!(engine.plays("12").waits(1).plays("13 21 13").news(), "New record time: 0:01.00");
    engine.does(Command::Restart);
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
        engine.does(command);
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
    let mut engine = classic(&home, 2);
    for _ in 0..60 {
        engine.plays("12").waits(1).plays("13 23").does(Command::Restart);
    }
    assert_eq!((engine.lengths(), engine.record().recent.len()), (vec![3, 0], 50));
}

#[test]
fn it_opens_where_the_player_left_off_or_at_what_comes_after_a_win() {
    let home = TempDir::new().unwrap();
    let reopened = || {
        let store = Store::new(Some(home.path().into()), None);
        Engine::open(store, OpenRequest::LeftOff, Mode::Playing, christmas).game().setup().clone()
    };
    assert_eq!(reopened(), standard("classic", 4));
    let mut engine = classic(&home, 5);
    engine.plays("13").does(Command::Open(standard("classic", 8)));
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
            OpenRequest::Exactly(daily(date(2026, 12, day))),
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

#[test]
fn every_command_says_what_it_changed() {
    let home = TempDir::new().unwrap();
    let mut engine = classic(&home, 3);
    for (command, changed) in [
        (Command::Undo, Changed::Nothing),
        (Command::Move(route(2, 3)), Changed::Nothing),
        (Command::Move(route(1, 3)), Changed::Position),
        (Command::Hint, Changed::Nothing),
        (Command::Solve, Changed::Nothing),
        (Command::Seek(4), Changed::Position),
        (Command::Seek(4), Changed::Nothing),
        (Command::Restart, Changed::Attempt),
        (Command::Undo, Changed::Attempt),
        (Command::Open(standard("classic", 3)), Changed::Nothing),
        (Command::Open(standard("classic", 4)), Changed::Game),
    ] {
        assert_eq!(engine.does(command.clone()).changed, changed, "{command:?}");
    }
}

#[test]
fn a_won_games_file_goes_only_once_its_record_is_in() {
    let home = TempDir::new().unwrap();
    let (records, game) =
        (home.path().join("records.json"), home.path().join("games/classic-2.json"));
    fs::write(&records, r#"{"version": 99}"#).unwrap();
    let mut engine = classic(&home, 2);
    let unsaved = engine.plays("12 13").saves().plays("23").flush().unwrap_err();
    assert_eq!(unsaved.what, ["your new stars and records"]);
    assert_eq!(classic(&home, 2).game().moves(), 2);
    fs::remove_file(&records).unwrap();
    engine.saves();
    assert_eq!((game.exists(), classic(&home, 2).record().stars), (false, Stars::Perfect));
}

#[test]
fn help_in_another_window_marks_the_attempt_however_either_goes_on() {
    for (theirs, ours) in [("", "12"), ("12 32", "12"), ("32", "12 32 13")] {
        let home = TempDir::new().unwrap();
        let mut first = classic(&home, 3);
        first.plays("13").saves();
        let mut second = classic(&home, 3);
        second.does(Command::Hint);
        second.plays(theirs).saves();
        for step in ours.split(' ') {
            first.plays(step).saves();
        }
        assert_eq!(classic(&home, 3).game().attempt().marks.help, Some(Help::Hint), "{theirs}");
        assert_eq!(first.plays_best(7).win().unwrap().score.stars, Stars::Solved, "{theirs}");
    }
}

#[test]
fn an_undo_in_another_window_counts_too_but_no_mark_crosses_a_restart() {
    let home = TempDir::new().unwrap();
    let mut first = classic(&home, 2);
    first.plays("12").saves();
    let mut second = classic(&home, 2);
    second.does(Command::Undo);
    second.saves();
    assert_eq!(first.plays("13 23").win().unwrap().score.stars, Stars::Shortest);

    let mut first = classic(&home, 3);
    first.plays("13").saves();
    let mut second = classic(&home, 3);
    second.does(Command::Hint);
    second.saves();
    first.does(Command::Restart);
    first.plays("13").saves();
    assert_eq!(first.plays_best(6).win().unwrap().score.stars, Stars::Perfect);
}

#[test]
fn a_win_of_more_than_fifty_moves_a_second_sets_no_time() {
    let won_in = |milliseconds| {
        let home = TempDir::new().unwrap();
        let mut engine = classic(&home, 2);
        engine.plays("12").advance(Duration::from_millis(milliseconds), ClockState::Running);
        let Record { stars, fewest_moves, fastest, recent } = engine.plays("13 23").record();
        assert_eq!((stars, fewest_moves), (Stars::Perfect, Some(3)));
        (fastest.map(|run| run.time.as_millis()), recent.len())
    };
    assert_eq!([0, 59, 60].map(won_in), [(None, 0), (None, 0), (Some(60), 1)]);
}

#[test]
fn such_a_time_that_is_stored_yields_to_the_next_true_one() {
    let run = r#""time_ms": 1, "moves": 3"#;
    let version_2 = format!(
        r#"{{"version": 2, "days": [], "records": {{"classic-2": {{"stars": 3, "fewest_moves": 3,
        "fastest": {{{run}, "splits": {{"stride": 1, "ms": "0 0 1"}}}}, "recent": [{{"number": 1, {run}}}]}}}}}}"#
    );
    let version_1 = r#"{"version": 1, "records": {"classic": {"2":
        {"fewest_moves": 3, "best_time_ms": 1, "perfect": true}}}}"#;
    for text in [&version_2, version_1] {
        let home = TempDir::new().unwrap();
        fs::write(home.path().join("records.json"), text).unwrap();
        let mut engine = classic(&home, 2);
        assert_eq!((engine.record().stars, engine.record().best_time()), (Stars::Perfect, None));
        engine.plays("12").waits(9).plays("13 23").saves();
        let record = classic(&home, 2).record();
        assert_eq!(record.recent_times().collect::<Vec<_>>(), [9 * SECOND]);
        assert_eq!(record.fastest.unwrap().time, 9 * SECOND);
    }
}

#[test]
fn only_looking_at_games_raises_no_warning_where_nothing_can_be_saved() {
    let home = TempDir::new().unwrap();
    classic(&home, 3).plays("13").saves();
    fs::remove_file(home.path().join("lock")).unwrap();
    fs::create_dir(home.path().join("lock")).unwrap();
    let mut engine = classic(&home, 3);
    engine.waits(5).does(Command::Open(standard("classic", 4)));
    assert_eq!((engine.flush(), engine.next_warning()), (Ok(()), None));
    assert_eq!(
        engine.plays("12").flush().unwrap_err().what,
        ["Tower of Hanoi, 4 disks, at move 1"]
    );
    assert!(matches!(engine.next_warning(), Some(StoreWarning::Unwritable(_))));
}

#[test]
fn a_win_after_taking_over_in_watch_sets_a_record_unless_the_solver_had_a_part() {
    let home = TempDir::new().unwrap();
    let store = Store::new(Some(home.path().into()), None);
    let mut engine = Engine::open(
        store,
        OpenRequest::Exactly(standard("classic", 2)),
        Mode::Watching,
        christmas,
    );
    engine.does(Command::Solve);
    assert_eq!(engine.plays("12").waits(1).plays("13 23").record(), Record::default());
    engine.does(Command::Restart);
    engine.plays("12").waits(1).plays("13 23").saves();
    assert_eq!(classic(&home, 2).record().best_time(), Some(SECOND));
}
