//! Commands, the clock, and what a win records.

use super::*;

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
    let store = Store::new(Some(home.path().into()));
    Engine::open(store, OpenRequest::Exactly(standard("classic", 2)), Mode::Scripted, christmas)
        .plays("12 13")
        .waits(1)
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
fn a_perfect_game_on_four_pegs_keeps_its_stars() {
    let home = TempDir::new().unwrap();
    let mut engine = window(&home, standard("four-pegs", 9));
    engine.plays_best(41).saves();
    assert_eq!(window(&home, standard("four-pegs", 9)).record().stars, Stars::Perfect);
}

#[test]
fn only_wins_on_the_day_are_counted_in_a_row_and_a_calendar_set_back_destroys_nothing() {
    let home = TempDir::new().unwrap();
    let win = |day, calendar: Calendar| {
        let (store, wanted) = (
            Store::new(Some(home.path().into())),
            OpenRequest::Exactly(daily(date(2026, 12, day))),
        );
        Engine::open(store, wanted, Mode::Playing, calendar)
            .plays_best(40)
            .saves()
            .win()
            .unwrap()
            .streak
    };
    assert_eq!(win(24, || date(2026, 12, 24).into()), Some(1));
    assert_eq!([win(23, christmas), win(26, christmas), win(25, christmas)], [None, None, Some(2)]);
    assert_eq!(win(1, || date(2026, 12, 1).into()), Some(1));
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
fn a_win_after_taking_over_in_watch_sets_a_record_unless_the_solver_had_a_part() {
    let home = TempDir::new().unwrap();
    let store = Store::new(Some(home.path().into()));
    let mut engine = Engine::open(
        store,
        OpenRequest::Exactly(standard("classic", 2)),
        Mode::Watching,
        christmas,
    );
    engine.does(Command::Solve);
    engine.does(Command::Seek(1));
    assert_eq!(engine.waits(1).plays("13 23").record(), Record::default());
    engine.does(Command::Restart);
    engine.plays("12").waits(1).plays("13 23").saves();
    assert_eq!(classic(&home, 2).record().best_time(), Some(SECOND));
}
