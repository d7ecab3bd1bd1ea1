//! The files in `tests/data/version-4`, as the release that wrote them left them.

use std::path::Path;
use std::time::Duration;

use hanoi::dealer::{daily, graded_riddle, riddle};
use hanoi::game::{FirstOutcome, FirstTry, Help, Riddles, Tally};
use hanoi::puzzle::{Difficulty, GameId, Level, Seed, Setup};
use jiff::civil::{Date, date};
use serde::Serialize;

use super::Preferences;
use super::saved_game::SavedGame;
use super::tests::{assert_written_as, settings_in, store_in, with_samples};
use crate::keys::Pace;
use crate::settings::{BuiltInTheme, ThemeName};
use crate::testing::standard;
use crate::text::{Times, share_line};

const VERSION_4: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/version-4");

const WON_DAY: Date = date(2026, 12, 31);
const DAY_IN_PROGRESS: Date = date(2027, 1, 31);

#[track_caller]
fn assert_same_as_sample(document: &impl Serialize, name: &str) {
    assert_written_as(document, &Path::new(VERSION_4).join(name), &[]);
}

#[test]
fn every_game_opens_whole_and_can_be_finished() {
    let home = with_samples(VERSION_4);
    let mut store = store_in(&home);
    for (setup, moves, help, clock_ms) in [
        (daily(DAY_IN_PROGRESS), 2, Help::Hint, 2965),
        (riddle(date(2027, 2, 1)), 2, Help::Solver, 0),
        (graded_riddle(Difficulty::Medium, Seed(7)), 3, Help::Hint, 0),
        (standard("four-pegs", 9), 8, Help::Solver, 1807),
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
    let home = with_samples(VERSION_4);
    let store = store_in(&home);
    for (setup, moves) in [
        (standard("classic", 3), 7),
        (Setup::of_level(Level::numbered(43).unwrap()), 5),
        (daily(WON_DAY), 20),
        (riddle(WON_DAY), 17),
        (graded_riddle(Difficulty::Easy, Seed(3)), 6),
        (graded_riddle(Difficulty::Hard, Seed(42)), 14),
    ] {
        let game = store.own_moves_in(|id| id == setup.id).unwrap();
        assert_eq!((game.is_solved(), game.own_move_count()), (true, moves));
        assert_same_as_sample(&SavedGame::of(&game), &format!("wins/{}.json", setup.id));
    }
}

#[test]
fn the_won_day_the_first_try_and_the_riddles_open_whole() {
    let home = with_samples(VERSION_4);
    let mut store = store_in(&home);
    let records = store.read_records().clone();
    assert_same_as_sample(&records, "records.json");
    assert_eq!(records.streak(WON_DAY), 1);
    let line = |id| share_line(id, &records.first_try(id).win.unwrap(), Times::Shown).unwrap();
    assert_eq!(
        GameId::of_day(WON_DAY).map(line),
        [
            "hanoi --daily=2026-12-31 | 20/20 moves | 2.87 s | ★★★",
            "hanoi --riddle=2026-12-31 | 17/15 moves | ★☆☆ | ●✕●●●●●●●●●●●●●●●"
        ]
    );
    let FirstTry { help, undone, clock, win, .. } =
        records.first_try(GameId::Daily(DAY_IN_PROGRESS));
    assert_eq!((help, undone, clock.as_millis(), win), (Some(Help::Hint), true, 2965, None));
    let (perfect, extra) =
        (FirstOutcome::Perfect, |extra_moves| FirstOutcome::Solved { extra_moves });
    assert_eq!(
        records.tallies(),
        [
            (Riddles::OfTheDay, Tally::from_iter([extra(2)])),
            (Riddles::Graded(Difficulty::Easy), Tally::from_iter([perfect, extra(0), perfect])),
            (Riddles::Graded(Difficulty::Hard), Tally::from_iter([extra(2)])),
        ]
    );
    assert_eq!(store.next_warning(), None);
}

#[test]
fn the_choices_and_the_place_open_whole() {
    let home = with_samples(VERSION_4);
    let mut store = store_in(&home);
    assert_eq!(
        store.preferences(&settings_in(&home)),
        Preferences {
            theme: Some(ThemeName::BuiltIn(BuiltInTheme::HighContrast)),
            speed: Some(Pace::Slow)
        }
    );
    assert_eq!(store.left_off(), Some(daily(DAY_IN_PROGRESS)));
    assert_eq!((store.left_off_day(), store.next_warning()), (Some(WON_DAY), None));
}
