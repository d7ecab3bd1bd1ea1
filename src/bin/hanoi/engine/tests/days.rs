//! The first try at a day's puzzle, and the streak.

use hanoi::dealer::riddle;
use hanoi::game::Attempt;
use hanoi::puzzle::GameId;

use super::*;
use crate::testing::{calendar, set_calendar};

fn both_puzzles() -> [Setup; 2] {
    [daily(christmas().date()), riddle(christmas().date())]
}

fn opened(home: &TempDir, request: OpenRequest, mode: Mode) -> Engine {
    Engine::open(Store::new(Some(home.path().into())), request, mode, calendar)
}

fn at(home: &TempDir, setup: &Setup) -> Engine {
    opened(home, OpenRequest::Exactly(setup.clone()), Mode::Playing)
}

#[test]
fn a_restart_before_the_first_win_counts_as_undo_and_keeps_the_clock_and_the_hint() {
    // A riddle has no clock.
    for (setup, seconds) in both_puzzles().into_iter().zip([5, 0]) {
        let home = TempDir::new().unwrap();
        let mut engine = at(&home, &setup);
        engine.plays_best(2).waits(5).does(Command::Restart);
        let score = engine.wins().score;
        assert_eq!((score.stars, score.time.as_secs()), (Stars::Shortest, seconds));

        // Even a hint before any move, in a window that is then closed.
        let home = TempDir::new().unwrap();
        let mut engine = at(&home, &setup);
        engine.does(Command::Hint);
        engine.saves().does(Command::Restart);
        assert_eq!(engine.game().attempt().marks.help, Some(Help::Hint));
        assert_eq!(at(&home, &setup).wins().score.stars, Stars::Solved);

        let home = TempDir::new().unwrap();
        let mut engine = at(&home, &setup);
        engine.does(Command::Restart);
        assert_eq!(engine.wins().score.stars, Stars::Perfect);
    }
}

#[test]
fn once_the_solver_has_been_shown_no_window_gets_a_star() {
    for setup in both_puzzles() {
        let home = TempDir::new().unwrap();
        let mut other = at(&home, &setup);
        let mut engine = at(&home, &setup);
        for command in [Command::Solve, Command::Seek(99), Command::Restart] {
            engine.does(command);
        }
        engine.saves();
        for engine in [&mut engine, &mut other, &mut at(&home, &setup)] {
            let Win { score, day_try, streak, .. } = engine.wins();
            assert_eq!((score.stars, day_try, streak), (Stars::None, Some(Try::AfterSolver), None));
            assert!(engine.shared().is_empty() && engine.records().get(setup.id).is_none());
        }
    }
}

#[test]
fn a_win_learns_of_another_windows_help_and_undos_but_keeps_its_own_clock() {
    let [setup, _] = both_puzzles();
    for (command, stars) in [
        (Command::Redo, Stars::Perfect),
        (Command::Undo, Stars::Shortest),
        (Command::Hint, Stars::Solved),
    ] {
        let home = TempDir::new().unwrap();
        let (mut first, mut second) = (at(&home, &setup), at(&home, &setup));
        first.plays_best(2).does(command);
        first.waits(30).saves();
        let score = second.plays_best(1).waits(10).wins().score;
        assert_eq!((score.stars, score.time), (stars, 10 * SECOND));
    }
}

#[test]
fn a_window_that_opens_later_goes_on_with_the_first_try_and_no_mark_is_lost() {
    let (home, [setup, _]) = (TempDir::new().unwrap(), both_puzzles());
    let (mut first, mut second) = (at(&home, &setup), at(&home, &setup));
    first.plays_best(2).waits(30).does(Command::Undo);
    second.does(Command::Hint);
    first.saves();
    second.saves();
    let later = at(&home, &setup);
    let Attempt { moves, marks, clock, .. } = *later.game().attempt();
    assert_eq!((moves, marks.undone, marks.help, clock), (1, true, Some(Help::Hint), 30 * SECOND));
}

#[test]
fn choosing_the_puzzle_that_is_on_the_board_learns_of_another_windows_win() {
    let (home, [setup, _]) = (TempDir::new().unwrap(), both_puzzles());
    let (mut first, mut second) = (at(&home, &setup), at(&home, &setup));
    first.wins();
    first.saves();
    assert_eq!(second.day_try(), Some(Try::First));
    second.does(Command::Open(setup));
    assert_eq!(second.day_try(), Some(Try::Practice(Stars::Perfect)));
}

#[test]
fn undoing_a_restart_takes_back_neither_the_time_nor_the_help_since() {
    let (home, [setup, _]) = (TempDir::new().unwrap(), both_puzzles());
    let mut engine = at(&home, &setup);
    engine.plays_best(2).waits(5).does(Command::Restart);
    engine.plays_best(1).waits(7);
    for command in [Command::Hint, Command::Undo, Command::Undo] {
        engine.does(command);
    }
    assert_eq!(engine.game().moves(), 2);
    let score = engine.wins().score;
    assert_eq!((score.stars, score.time), (Stars::Solved, 12 * SECOND));
}

#[test]
fn moves_and_time_leave_the_records_alone_and_a_kill_costs_no_more_than_a_second() {
    let (home, [setup, _]) = (TempDir::new().unwrap(), both_puzzles());
    let mut engine = at(&home, &setup);
    engine.plays_best(1).does(Command::Restart);
    engine.saves();
    let records = || fs::read_to_string(home.path().join("records.json")).unwrap();
    let before = records();
    engine.plays_best(3).waits(5).plays_best(3).waits(90);
    // A kill leaves only what the store has been handed already.
    engine.store.flush().unwrap();
    assert_eq!(records(), before);
    assert_eq!(at(&home, &setup).game().attempt().clock, 95 * SECOND);
    engine.saves();
    assert!(records().contains(r#""clock_ms": 95000"#));
}

#[test]
fn of_two_first_wins_the_earlier_stands_with_its_record_whichever_is_written_first() {
    let setup = riddle(date(2026, 12, 28));
    for ways in [["13 31", "13 31 13 31"], ["13 31 13 31", "13 31"], ["13 31", ""]] {
        for order in [[0, 1], [1, 0]] {
            let home = TempDir::new().unwrap();
            let mut windows = [at(&home, &setup), at(&home, &setup)];
            let won = [(0, "2026-12-28 10:00"), (1, "2026-12-28 10:01")].map(|(index, time)| {
                set_calendar(time);
                // A home of its own keeps each win from hearing of the other.
                let elsewhere = TempDir::new().unwrap();
                let mut engine = at(&elsewhere, &setup);
                engine.plays(ways[index]).wins();
                (engine.records().clone(), engine.record())
            });
            for index in order {
                windows[index].store.add_records(won[index].0.clone());
                windows[index].saves();
            }
            for engine in windows.iter_mut().chain([&mut at(&home, &setup)]) {
                engine.store.read_records();
                assert_eq!(engine.records().first_try(setup.id), won[0].0.first_try(setup.id));
                assert_eq!(engine.record(), won[0].1);
            }
        }
    }
}

#[test]
fn both_windows_leave_the_earlier_line_when_neither_could_write_in_time() {
    let (home, setup) = (TempDir::new().unwrap(), riddle(date(2026, 12, 28)));
    let lock = File::create(home.path().join("lock")).unwrap();
    lock.lock().unwrap();
    let (mut first, mut second) = (at(&home, &setup), at(&home, &setup));
    first.plays("13 31").plays_best(99);
    set_calendar("2026-12-25 12:01");
    second.plays_best(99);
    drop(lock);
    let line = first.saves().shared();
    assert!(line[0].contains("11/9 moves"));
    assert_eq!(second.saves().shared(), line);
}

#[test]
fn a_days_win_its_record_and_its_streak_are_never_on_the_disk_apart() {
    let [setup, _] = both_puzzles();
    for _ in 0..10 {
        let home = TempDir::new().unwrap();
        let mut engine = at(&home, &setup);
        let length = engine.game().shortest() as usize;
        engine.plays_best(length - 1).saves();
        engine.plays_best(1);
        // The first write that shows anything of the win has to show all of it.
        let on_disk = || Store::new(Some(home.path().into())).read_records().clone();
        let has_win = |records: &Records| records.first_try(setup.id).win.is_some();
        let early = std::iter::repeat_with(on_disk).take(2000).find(has_win);
        engine.saves();
        let records = early.unwrap_or_else(on_disk);
        assert!(records.get(setup.id).unwrap().fewest_moves.is_some());
        assert_eq!(records.streak(christmas().date()), 1);
    }
}

#[test]
fn a_first_win_whose_record_an_earlier_release_never_wrote_gets_its_stars() {
    let [setup, _] = both_puzzles();
    let later_win =
        r#""daily-2026-12-25": {"stars": 1, "fewest_moves": 29, "fastest": null, "recent": []}"#;
    for record in ["", later_win] {
        let home = TempDir::new().unwrap();
        let text = format!(
            r#"{{"version": 3, "days": [], "records": {{{record}}}, "first_tries": {{"daily-2026-12-25": {{
            "help": null, "undone": false, "begun_on_its_day": true,
            "win": {{"stars": 3, "moves": 27, "shortest": 27, "time_ms": 9000, "wasted": []}}}}}}}}"#
        );
        fs::write(home.path().join("records.json"), text).unwrap();
        assert_eq!(at(&home, &setup).day_try(), Some(Try::Practice(Stars::Perfect)));
    }
}

#[test]
fn nothing_in_watch_touches_a_first_try_that_is_one_move_from_its_goal() {
    for setup in both_puzzles() {
        let home = TempDir::new().unwrap();
        let mut playing = at(&home, &setup);
        playing.plays_best(playing.game().shortest() as usize - 1).saves();
        let records = || fs::read_to_string(home.path().join("records.json")).unwrap();
        let before = records();

        let mut watching = opened(&home, OpenRequest::Exactly(setup.clone()), Mode::Watching);
        for command in [Command::Hint, Command::Solve, Command::Seek(99), Command::Restart] {
            assert!(watching.apply(command).is_ok());
        }
        let Win { score, day_try, streak, .. } = watching.wins();
        assert_eq!((score.stars, day_try, streak), (Stars::None, Some(Try::Watched), None));
        assert_eq!((watching.shared(), records()), (vec![], before));

        let Win { score, streak, .. } = playing.wins();
        assert_eq!((score.stars, streak), (Stars::Perfect, Some(1)));
    }
}

#[test]
fn later_wins_change_neither_the_stars_nor_the_line() {
    let (home, setup) = (TempDir::new().unwrap(), riddle(date(2026, 12, 28)));
    let mut engine = at(&home, &setup);
    assert_eq!(engine.plays("13 31").waits(9).wins().day_try, Some(Try::First));
    let (line, record) = (engine.shared(), engine.record());
    assert_eq!(line, ["hanoi --riddle=2026-12-28 | 11/9 moves | ★☆☆ | ●✕●●●●●●●●●"]);
    assert_eq!((record.stars, record.best_time()), (Stars::Solved, None));
    engine.does(Command::Restart);
    for engine in [&mut engine, &mut at(&home, &setup)] {
        let Win { score, day_try, .. } = engine.wins();
        assert_eq!((score.stars, day_try), (Stars::None, Some(Try::Practice(Stars::Solved))));
        assert_eq!((engine.shared(), engine.record()), (line.clone(), record.clone()));
    }
}

#[test]
fn a_daily_record_of_version_2_stands_as_the_first_try() {
    let (home, [setup, _]) = (TempDir::new().unwrap(), both_puzzles());
    let text = r#"{"version": 2, "days": [], "records": {"daily-2026-12-25": {"stars": 1,
        "fewest_moves": 29, "recent": [],
        "fastest": {"time_ms": 41200, "moves": 29, "splits": {"stride": 1, "ms": ""}}}}}"#;
    fs::write(home.path().join("records.json"), text).unwrap();
    let mut engine = at(&home, &setup);
    let before = engine.record();
    engine.wins();
    assert_eq!(engine.shared(), ["hanoi --daily=2026-12-25 | 29/27 moves | 41.20 s | ★☆☆"]);
    assert_eq!(engine.record(), before);
}

#[test]
fn a_puzzle_begun_on_its_day_counts_for_an_hour_after_midnight() {
    for (begun, won, streak) in [
        ("2026-12-25 23:50", "2026-12-26 00:59", Some(1)),
        ("2026-12-25 23:50", "2026-12-26 01:00", None),
        ("2026-12-25 23:50", "2026-12-27 00:10", None),
        ("2026-12-26 00:01", "2026-12-26 00:10", None),
    ] {
        for setup in both_puzzles() {
            let home = TempDir::new().unwrap();
            set_calendar(begun);
            at(&home, &setup).plays_best(1).saves();
            set_calendar(won);
            assert_eq!(at(&home, &setup).wins().streak, streak, "{begun}, {won}");
        }
    }
}

#[test]
fn either_puzzle_keeps_the_streak_and_thinking_counts_as_beginning() {
    let home = TempDir::new().unwrap();
    set_calendar("2026-12-24 10:00");
    at(&home, &daily(date(2026, 12, 24))).wins();
    set_calendar("2026-12-25 23:59");
    let mut engine = at(&home, &riddle(date(2026, 12, 25)));
    set_calendar("2026-12-26 00:20");
    assert_eq!(engine.wins().streak, Some(2));
}

#[test]
fn on_a_new_day_the_puzzles_that_are_not_won_are_news_once() {
    let home = TempDir::new().unwrap();
    let news = || {
        let mut engine = opened(&home, OpenRequest::LeftOff, Mode::Playing);
        engine.saves().unwon_today().to_vec()
    };
    assert_eq!([news(), news()], [[], []]);
    set_calendar("2026-12-26 08:00");
    let day = calendar().date();
    assert_eq!([news(), news()], [vec![GameId::Daily(day), GameId::Riddle(day)], vec![]]);
    at(&home, &daily(day)).wins();
    at(&home, &daily(christmas().date())).plays_best(1).saves();
    assert_eq!(news(), [GameId::Riddle(day)]);
}
