//! What is saved, with one window or two, and when a write fails.

use super::*;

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
    assert_eq!(
        unsaved.what.join("; "),
        "Tower of Hanoi, 5 disks, at move 9; your new stars and records; \
         the moves that won Tower of Hanoi, 1 disk"
    );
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
        let store = Store::new(Some(home.path().into()));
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
fn windows_that_part_ways_keep_both_histories_and_each_its_own_marks() {
    let home = TempDir::new().unwrap();
    let mut first = classic(&home, 3);
    first.plays("13").saves();
    let mut second = classic(&home, 3);
    second.does(Command::Hint);
    second.does(Command::Undo);
    second.plays("12").saves();
    first.plays("12").saves();
    let reopened = classic(&home, 3);
    let marks: Vec<_> =
        reopened.game().attempts().0.iter().map(|attempt| attempt.marks.most_stars()).collect();
    assert_eq!((reopened.lengths(), marks), (vec![1, 2], vec![Stars::Solved, Stars::Perfect]));
    assert_eq!(first.plays_best(5).win().unwrap().score.stars, Stars::Perfect);
}

/// Undoes until the player's own moves are on the board, and returns how many those are.
fn own_moves_behind(engine: &mut Engine) -> MoveCount {
    assert_eq!((engine.game().length(), engine.game().attempt().marks.help), (0, None));
    while engine.game().moves() == 0 || engine.game().is_solved() {
        assert_ne!(engine.does(Command::Undo).outcome, Outcome::Undid(None));
    }
    engine.game().own_move_count()
}

#[test]
fn after_the_solvers_finish_the_board_is_fresh_and_undo_reaches_the_players_moves() {
    let finish = [Command::Solve, Command::Seek(999)];
    let with_restart = [&[Command::Restart][..], &finish].concat();
    for commands in [&finish[..], &with_restart] {
        let home = TempDir::new().unwrap();
        let mut engine = classic(&home, 7);
        engine.plays_best(100).saves();
        // The second finish is of a board on which the player has done nothing.
        for _ in 0..2 {
            commands.iter().for_each(|command| _ = engine.does(command.clone()));
            engine.saves();
            let store = Store::new(Some(home.path().into()));
            engine = Engine::open(store, OpenRequest::LeftOff, Mode::Playing, christmas);
        }
        assert_eq!(engine.lengths().len(), 2);
        assert_eq!(own_moves_behind(&mut engine), 100);
    }
}

#[test]
fn that_holds_too_for_a_game_that_is_opened_again_or_restarted_in_the_same_window() {
    let [seven, eight] = [7, 8].map(|size| Command::Open(standard("classic", size)));
    let restarted_twice =
        vec![Command::Restart, Command::Move(route(1, 2)), Command::Undo, Command::Restart];
    for commands in [vec![seven.clone()], vec![eight, seven], restarted_twice] {
        let home = TempDir::new().unwrap();
        let mut engine = classic(&home, 7);
        engine.plays_best(100);
        for command in [Command::Solve, Command::Seek(999)].into_iter().chain(commands) {
            engine.does(command);
        }
        assert_eq!(own_moves_behind(&mut engine), 100);
    }
}

#[test]
fn a_game_that_only_the_solver_played_leaves_no_file() {
    let home = TempDir::new().unwrap();
    let mut engine = classic(&home, 3);
    engine.does(Command::Solve);
    engine.does(Command::Seek(3));
    engine.saves().does(Command::Seek(7));
    engine.saves();
    assert!(!home.path().join("games/classic-3.json").exists());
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
fn a_win_leaves_no_half_played_game_for_a_kill_to_find() {
    let home = TempDir::new().unwrap();
    let setup = hanoi::dealer::daily(christmas().date());
    let mut engine = window(&home, setup.clone());
    engine.plays_best(3).saves().plays_best(usize::MAX);
    // No time passes and the engine does not leave, so only what the win itself queued is written.
    assert_eq!(engine.store.flush(), Ok(()));
    assert_eq!(window(&home, setup).game().moves(), 0);
    assert!(engine.store.latest_own_moves().unwrap().is_solved());
}
