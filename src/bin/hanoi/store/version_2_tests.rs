//! The files in `tests/data/version-2`, as the release that wrote them left them.

use std::fs;
use std::path::Path;
use std::time::Duration;

use hanoi::dealer::daily;
use hanoi::game::{Help, Stars};
use hanoi::puzzle::{GameId, Level, Seed, Setup};
use jiff::civil::date;
use serde::Serialize;

use super::Preferences;
use super::saved_game::SavedGame;
use super::tests::{assert_written_as, settings_in, store_in, with_samples};
use crate::keys::Pace;
use crate::settings::{BuiltInTheme, ThemeName};
use crate::testing::{position, puzzle, standard};

const VERSION_2: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/version-2");

/// Writing may add only what version 2 lacked, which is some empty fields.
#[track_caller]
fn assert_same_as_sample(document: &impl Serialize, name: &str) {
    let added =
        [r#""heights": null"#, r#""routes": null"#, r#""riddle": null"#, r#""first_tries": {}"#];
    assert_written_as(document, &Path::new(VERSION_2).join(name), &added);
}

fn level(number: usize) -> Setup {
    Setup::of_level(Level::numbered(number).unwrap())
}

#[test]
fn every_game_opens_whole_and_can_be_finished() {
    let with_goal =
        |name| Setup::custom(puzzle(name), 4, None, Some(position("4,1/3/2")), Seed(9)).unwrap();
    let scramble = Setup::standard(puzzle("scramble"), 5, Seed(42));
    let (explained, solver) = (Some(Help::Explanation), Some(Help::Solver));
    let games = [
        ("level-20", level(20), 2, None),
        ("daily-2027-01-31", daily(date(2027, 1, 31)), 3, None),
        ("scramble-5-seed-42", scramble, 2, explained),
        ("classic-4-custom-bd775d7b81cfc863", with_goal("classic"), 2, None),
        ("scramble-4-custom-36a405a8ec18579c", with_goal("scramble"), 1, None),
        ("classic-4", standard("classic", 4), 1, None),
        ("classic-5", standard("classic", 5), 9, solver),
        ("four-pegs-8", standard("four-pegs", 8), 12, solver),
        ("bicolor-64", standard("bicolor", 64), 1_000_000_000_000, solver),
    ];
    assert_eq!(fs::read_dir(Path::new(VERSION_2).join("games")).unwrap().count(), games.len());
    let home = with_samples(VERSION_2);
    let mut store = store_in(&home);
    for (name, setup, moves, help) in games {
        let mut game = store.open(setup);
        assert_eq!((game.moves(), game.attempt().marks.help), (moves, help), "{name}");
        assert_same_as_sample(&SavedGame::of(&game), &format!("games/{name}.json"));
        assert_eq!(game.position_after(moves), *game.position(), "{name}");
        game.lay_out_solution();
        game.seek(game.length());
        assert!(game.is_solved(), "{name}");
    }
    assert_eq!(store.next_warning(), None);
}

#[test]
fn undo_and_redo_cross_the_saved_restarts() {
    let home = with_samples(VERSION_2);
    let mut game = store_in(&home).open(standard("classic", 4));
    game.redo();
    let mut passed = Vec::new();
    while game.undo().is_some() {
        passed.push((game.moves(), game.attempt().marks.help.is_some()));
    }
    let (own, helped) = (false, true);
    assert_eq!(
        passed,
        [(1, own), (0, own), (1, helped), (0, helped), (2, own), (1, own), (0, own)]
    );
}

#[test]
fn the_records_the_streak_and_the_choices_open_whole() {
    let home = with_samples(VERSION_2);
    let mut store = store_in(&home);
    let records = store.read_records().clone();
    assert_same_as_sample(&records, "records.json");
    assert_eq!((records.iter().count(), records.streak(date(2026, 12, 27))), (9, 2));
    let record = records.get(GameId::Standard(puzzle("classic"), 7)).unwrap();
    assert_eq!(
        (record.stars, record.fewest_moves, record.best_time()),
        (Stars::Perfect, Some(127), Some(Duration::from_millis(6964)))
    );
    let splits = &record.fastest.as_ref().unwrap().splits;
    assert_eq!((splits.stride, splits.times.len()), (2, 63));
    assert_eq!(
        store.preferences(&settings_in(&home)),
        Preferences {
            theme: Some(ThemeName::BuiltIn(BuiltInTheme::Wood)),
            speed: Some(Pace::Fast)
        }
    );
    assert_eq!((store.left_off(), store.next_warning()), (Some(level(20)), None));
    assert_eq!(store.left_off_day(), None);
}
