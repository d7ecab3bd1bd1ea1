//! What is saved of the riddles by difficulty.

use std::mem::discriminant;

use hanoi::dealer::graded_riddle;
use hanoi::puzzle::Seed;
use hanoi::solver::Idea;

use super::*;

fn easy(seed: u64) -> Setup {
    graded_riddle(Difficulty::Easy, Seed(seed))
}

fn any_easy(home: &TempDir) -> Engine {
    let store = Store::new(Some(home.path().into()));
    Engine::open(store, OpenRequest::Riddle(Difficulty::Easy), Mode::Playing, christmas)
}

#[test]
fn an_unfinished_riddle_is_resumed_and_one_that_was_won_or_solved_is_not() {
    let home = TempDir::new().unwrap();
    window(&home, easy(1)).plays_best(2).saves();
    let mut engine = any_easy(&home);
    assert_eq!((engine.game().setup(), engine.game().moves()), (&easy(1), 2));
    engine.plays_best(usize::MAX).does(Command::Undo);
    engine.does(Command::Open(easy(2)));
    engine.plays_best(1).does(Command::Solve);
    engine.does(Command::Seek(MoveCount::MAX));
    engine.saves();
    assert!(![easy(1), easy(2)].contains(any_easy(&home).game().setup()));
}

#[test]
fn the_next_riddle_has_another_kind_of_idea_after_a_win_and_in_a_later_window() {
    let kind = |setup: &Setup| discriminant(&Idea::behind(setup).unwrap().assumption);
    let home = TempDir::new().unwrap();
    let mut last = None;
    for _ in 0..12 {
        let mut engine = any_easy(&home);
        let dealt = Some(kind(engine.game().setup()));
        assert_ne!(dealt, last);
        assert_ne!(dealt, Some(kind(&engine.riddle_setup(Difficulty::Hard))));
        assert_ne!(dealt, Some(kind(&engine.plays_best(usize::MAX).win().unwrap().next)));
        engine.saves();
        last = dealt;
    }
}

#[test]
fn what_is_saved_does_not_grow_with_the_riddles_that_are_won() {
    let home = TempDir::new().unwrap();
    let mut engine = window(&home, easy(1));
    let sizes = [100..110, 110..150].map(|seeds| {
        seeds.for_each(|seed| _ = engine.opens_and_wins(easy(seed)));
        let files = |folder| fs::read_dir(home.path().join(folder)).into_iter().flatten().count();
        (
            fs::metadata(home.path().join("records.json")).unwrap().len(),
            files("wins"),
            files("games"),
        )
    });
    assert_eq!(sizes, [(sizes[0].0, 1, 0); 2]);
    assert_eq!(any_easy(&home).easy_solved(), 50);
}

#[test]
fn two_windows_lose_no_win_and_count_none_twice() {
    let home = TempDir::new().unwrap();
    let (mut first, mut second) = (window(&home, easy(1)), window(&home, easy(2)));
    // While the lock is held, neither window can hear of the other's wins.
    let lock = File::create(home.path().join("lock")).unwrap();
    lock.lock().unwrap();
    for engine in [&mut first, &mut second] {
        engine.plays_best(usize::MAX).does(Command::Open(easy(3)));
        engine.plays_best(usize::MAX);
    }
    drop(lock);
    first.saves();
    second.saves().opens_and_wins(easy(1));
    assert_eq!(any_easy(&home).easy_solved(), 3);
}

#[test]
fn help_ends_the_first_try_even_where_the_game_forgets_it() {
    let home = TempDir::new().unwrap();
    let mut engine = window(&home, easy(1));
    for command in [Command::Hint, Command::Restart] {
        engine.does(command);
    }
    engine.opens_and_wins(easy(1));
    for command in [Command::Open(easy(2)), Command::Solve, Command::Seek(MoveCount::MAX)] {
        engine.does(command);
    }
    engine.saves();
    let mut later = window(&home, easy(2));
    later.opens_and_wins(easy(2));
    assert_eq!(
        later.win().map(|win| (win.score.stars, win.perfect_in_a_row)),
        Some((Stars::Perfect, None))
    );
    let tally = &later.records().riddle_record(Difficulty::Easy).unwrap().tally;
    assert_eq!((tally.perfect, tally.extra_moves[0]), (0, 2));
}

#[test]
fn the_last_win_is_kept_whatever_the_dates_and_a_newer_releases_file_stays() {
    let home = TempDir::new().unwrap();
    let win = |seed: u64| home.path().join(format!("wins/riddle-easy-seed-{seed}.json"));
    let mut engine = window(&home, easy(1));
    engine.opens_and_wins(easy(1));
    let later = std::time::SystemTime::now() + 3600 * SECOND;
    File::options().append(true).open(win(1)).unwrap().set_modified(later).unwrap();
    fs::write(win(2), r#"{"version": 99}"#).unwrap();
    engine.opens_and_wins(easy(3));
    assert_eq!([1, 2, 3].map(|seed| win(seed).exists()), [false, true, true]);
}
