//! The files in `tests/data/version-3`, as the release that wrote them left them.

use std::path::Path;
use std::time::Duration;

use hanoi::dealer::{daily, riddle};
use hanoi::game::{FirstOutcome, Help, Riddles, Stars, Tally};
use hanoi::puzzle::{GameId, Setup};
use jiff::civil::date;
use serde::Serialize;

use super::Preferences;
use super::saved_game::SavedGame;
use super::tests::{assert_written_as, settings_in, store_in, with_samples};
use crate::keys::Pace;
use crate::settings::{BuiltInTheme, ThemeName};
use crate::testing::{limited, standard};
use crate::text::{Times, share_line};

const VERSION_3: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/version-3");

/// Writing may add only the clock of a first try and the time of its win.
#[track_caller]
fn assert_same_as_sample(document: &impl Serialize, name: &str) {
    let added: &[&str] =
        if name == "records.json" { &[r#""clock_ms": 0"#, r#""won_at": null"#] } else { &[] };
    assert_written_as(document, &Path::new(VERSION_3).join(name), added);
}

fn own_board() -> Setup {
    limited("4,2,1,4 12,21,23,32,34,43,14", "4,3,2,1/-/-/-", "-/-/-/4,3,2,1")
}

#[test]
fn every_game_opens_whole_and_can_be_finished() {
    let home = with_samples(VERSION_3);
    let mut store = store_in(&home);
    for (setup, moves, help, clock_ms) in [
        (daily(date(2027, 1, 31)), 3, Help::Hint, 3156),
        (daily(date(2027, 2, 1)), 3, Help::Solver, 2453),
        (own_board(), 7, Help::Solver, 1555),
    ] {
        let name = format!("games/{}.json", setup.id);
        let mut game = store.open(setup);
        assert_eq!(
            (game.moves(), game.attempt().marks.help, game.attempt().clock),
            (moves, Some(help), Duration::from_millis(clock_ms))
        );
        assert_same_as_sample(&SavedGame::of(&game), &name);
        game.lay_out_solution();
        game.seek(game.length());
        assert!(game.is_solved(), "{name}");
    }
    assert_eq!(store.next_warning(), None);
}

#[test]
fn every_last_win_opens_whole() {
    let (home, day) = (with_samples(VERSION_3), date(2026, 12, 29));
    let store = store_in(&home);
    for (setup, moves) in [(standard("classic", 3), 9), (daily(day), 14), (riddle(day), 13)] {
        let game = store.own_moves_in(|id| id == setup.id).unwrap();
        assert_eq!((game.is_solved(), game.own_move_count()), (true, moves));
        assert_same_as_sample(&SavedGame::of(&game), &format!("wins/{}.json", setup.id));
    }
}

#[test]
fn the_records_the_first_tries_and_the_choices_open_whole() {
    let (home, day) = (with_samples(VERSION_3), date(2026, 12, 29));
    let mut store = store_in(&home);
    let records = store.read_records().clone();
    assert_same_as_sample(&records, "records.json");
    assert_eq!((records.stars(GameId::Daily(day)), records.streak(day)), (Stars::Perfect, 1));
    let line = |id| share_line(id, &records.first_try(id).win.unwrap(), Times::Shown).unwrap();
    assert_eq!(
        GameId::of_day(day).map(line),
        [
            "hanoi --daily=2026-12-29 | 14/14 moves | 1.30 s | ★★★",
            "hanoi --riddle=2026-12-29 | 13/11 moves | ★☆☆ | ●✕●●●●●●●●●●●"
        ]
    );
    let tally = Tally::from_iter([FirstOutcome::Solved { extra_moves: 2 }]);
    assert_eq!(records.tallies(), [(Riddles::OfTheDay, tally)]);
    let hinted = records.first_try(GameId::Daily(date(2027, 1, 31)));
    assert_eq!((hinted.help, hinted.undone, hinted.win), (Some(Help::Hint), true, None));
    assert_eq!(records.first_try(GameId::Daily(date(2027, 2, 1))).help, Some(Help::Solver));
    assert_eq!(
        store.preferences(&settings_in(&home)),
        Preferences {
            theme: Some(ThemeName::BuiltIn(BuiltInTheme::Wood)),
            speed: Some(Pace::Fast)
        }
    );
    assert_eq!((store.left_off(), store.left_off_day()), (Some(own_board()), Some(day)));
    assert_eq!(store.next_warning(), None);
}
