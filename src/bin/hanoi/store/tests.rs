use std::fs;
use std::path::Path;
use std::time::{Duration, SystemTime};

use hanoi::game::{Fastest, Game, Help, Record, Splits, Stars, Stepped};
use hanoi::puzzle::{DiskSize, GameId, Seed, Setup};
use proptest::prelude::*;
use serde::Serialize;
use tempfile::TempDir;

use super::game_file::GAMES;
use super::preferences::PREFERENCES;
use super::records::RECORDS;
use super::saved_game::SavedGame;
use super::*;
use crate::keys::Pace;
use crate::settings::{BuiltInTheme, ThemeName};
use crate::testing::{
    actions, custom, described, played, puzzle, route, seeded, small_setups, standard,
};

/// Files as version 1 wrote them. They are never to be edited: every release must open them.
const VERSION_1: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/version-1");

pub fn store_in(home: &TempDir) -> Store {
    Store::new(Some(home.path().into()))
}

pub fn settings_in(home: &TempDir) -> Settings {
    Settings::read(&home.path().join("settings.toml")).unwrap()
}

pub fn with_samples(samples: &str) -> TempDir {
    let home = TempDir::new().unwrap();
    for folder in ["", GAMES, "wins"] {
        fs::create_dir_all(home.path().join(folder)).unwrap();
        let Ok(entries) = fs::read_dir(Path::new(samples).join(folder)) else { continue };
        for entry in entries.flatten().filter(|entry| entry.path().is_file()) {
            fs::copy(entry.path(), home.path().join(folder).join(entry.file_name())).unwrap();
        }
    }
    home
}

/// Asserts that writing the document gives back the lines of a sample, and adds only these. The
/// `id` of an attempt is a random number that tells nothing of the game.
#[track_caller]
pub fn assert_written_as(document: &impl Serialize, sample: &Path, added: &[&str]) {
    let lines = |text: &str, left_out: &[&str]| -> Vec<String> {
        let kept = text.lines().filter(|line| !left_out.iter().any(|part| line.contains(part)));
        kept.map(|line| line.trim_end_matches(',').into()).collect()
    };
    let written = serde_json::to_string_pretty(document).unwrap();
    let sample = fs::read_to_string(sample).unwrap();
    assert_eq!(lines(&written, added), lines(&sample, &[r#""version""#, r#""id""#]));
}

fn open(store: &mut Store, name: &str, size: DiskSize) -> Game {
    store.open(Setup::standard(puzzle(name), size, Seed(42)))
}

fn save(store: &mut Store, game: &Game) -> Result<(), Unsaved> {
    store.save(game);
    store.flush()
}

fn age(file: &Path) {
    fs::File::options()
        .append(true)
        .open(file)
        .unwrap()
        .set_modified(SystemTime::UNIX_EPOCH)
        .unwrap();
}

#[test]
fn version_1_files_open_whole() {
    let home = with_samples(VERSION_1);
    let mut store = store_in(&home);

    let mut game = open(&mut store, "classic", 4);
    assert_eq!(
        (game.moves(), game.length(), game.position().to_string()),
        (5, 16, "4/3/2,1".into())
    );
    assert_eq!(
        (game.attempt().marks.help, game.attempt().clock),
        (Some(Help::Solver), Duration::from_millis(4200))
    );
    let undone: Vec<Stepped> = std::iter::from_fn(|| game.undo()).collect();
    assert!(matches!(
        undone[..],
        [Stepped::Run, Stepped::Move(_), Stepped::Restart, Stepped::Move(_), Stepped::Move(_)]
    ));

    assert_eq!(open(&mut store, "classic", 64).moves(), 1 << 63);
    assert_eq!(open(&mut store, "bicolor", 5).moves(), 100);
    assert_eq!(store.latest_seed(puzzle("scramble"), 5), Some(Seed(42)));
    assert_eq!(open(&mut store, "scramble", 5).moves(), 1);
    assert_eq!(store.open(custom("classic", "3/-/2,1", "2,1/-/3")).moves(), 1);
    let fastest =
        Fastest { time: Duration::from_millis(9500), moves: None, splits: Splits::default() };
    let record = Record {
        stars: Stars::Perfect,
        fewest_moves: Some(7),
        fastest: Some(fastest),
        recent: vec![],
    };
    assert_eq!(store.read_records().get(GameId::Standard(puzzle("classic"), 3)), Some(&record));
    assert_eq!(
        store.preferences(&settings_in(&home)),
        Preferences {
            theme: Some(ThemeName::BuiltIn(BuiltInTheme::Wood)),
            speed: Some(Pace::Fast)
        }
    );
    assert_eq!(store.next_warning(), None);
}

#[test]
fn the_solver_runs_of_version_1_pass_through_the_released_positions() {
    let home = with_samples(VERSION_1);
    let mut store = store_in(&home);
    let rows: Vec<Vec<&str>> = include_str!("../../../../tests/data/released-runs.tsv")
        .lines()
        .map(|row| row.split('\t').collect())
        .collect();
    for (name, size) in [("classic", 4), ("bicolor", 5), ("classic", 64)] {
        let mut game = open(&mut store, name, size);
        for row in rows.iter().filter(|row| row[0] == format!("{name}-{size}")) {
            game.seek(row[1].parse().unwrap());
            assert_eq!(game.position().to_string(), row[2], "{row:?}");
        }
        assert!(game.is_solved());
    }
}

#[test]
fn every_truncation_is_set_aside_whole() {
    for path in ["games/classic-4.json", RECORDS, PREFERENCES] {
        let sample = fs::read(Path::new(VERSION_1).join(path)).unwrap();
        let home = TempDir::new().unwrap();
        fs::create_dir(home.path().join(GAMES)).unwrap();
        let file = home.path().join(path);
        for length in 0..sample.trim_ascii_end().len() {
            fs::write(&file, &sample[..length]).unwrap();
            let mut store = store_in(&home);
            assert!(store.open_latest().is_none());
            assert_eq!(
                (store.read_records().clone(), store.preferences(&settings_in(&home))),
                (Records::default(), Preferences::default())
            );
            assert!(
                matches!(store.next_warning(), Some(StoreWarning::Damaged { .. })),
                "{path} cut to {length}"
            );
            assert_eq!(fs::read(file.with_extension("damaged")).unwrap(), sample[..length]);
            fs::remove_file(file.with_extension("damaged")).unwrap();
        }
    }
}

#[test]
fn a_game_that_does_not_hold_together_is_damaged_and_no_copy_is_overwritten() {
    let home = with_samples(VERSION_1);
    let file = home.path().join("games/classic-4.json");
    let sample = fs::read_to_string(&file).unwrap();
    let edits = [
        ("1-2 1-3", "1-2 1-2"),
        ("\"length\": 15", "\"length\": 14"),
        ("4/3/2,1", "4/3,1/2"),
        ("\"attempt\": 1", "\"attempt\": 2"),
    ];
    for (good, bad) in edits {
        assert!(sample.contains(good));
        fs::write(&file, sample.replace(good, bad)).unwrap();
        assert!(open(&mut store_in(&home), "classic", 4).is_blank(), "{bad}");
    }
    assert!(
        ["damaged", "damaged-2", "damaged-3", "damaged-4"]
            .iter()
            .all(|name| file.with_extension(name).exists())
    );
}

#[test]
fn a_newer_file_is_left_untouched() {
    let home = with_samples(VERSION_1);
    let file = home.path().join("games/classic-4.json");
    fs::write(&file, r#"{"version": 5, "shape": "unknown"}"#).unwrap();
    let mut store = store_in(&home);
    assert!(open(&mut store, "classic", 4).is_blank());
    save(&mut store, &played(standard("classic", 4), "12")).unwrap_err();
    assert_eq!(fs::read_to_string(&file).unwrap(), r#"{"version": 5, "shape": "unknown"}"#);
    assert_eq!(
        [store.next_warning(), store.next_warning()],
        [Some(StoreWarning::Newer("classic-4.json".into())), None]
    );
}

#[test]
fn the_latest_unfinished_game_is_reopened() {
    let home = TempDir::new().unwrap();
    let mut store = store_in(&home);
    save(&mut store, &played(standard("cyclic", 2), "12")).unwrap();
    age(&home.path().join("games/cyclic-2.json"));
    let mut small = played(standard("classic", 1), "12");
    save(&mut store, &small).unwrap();
    save(&mut store, &Game::new(standard("classic", 9))).unwrap();
    assert_eq!(store.open_latest().unwrap().setup(), small.setup());
    assert!(open(&mut store, "classic", 10).is_blank());
    small.play(route(2, 3)).unwrap();
    save(&mut store, &small).unwrap();
    assert_eq!(store.open_latest().unwrap().setup().puzzle.name, "cyclic");
}

#[test]
fn a_folder_that_cannot_be_written_is_mentioned_once() {
    let home = TempDir::new().unwrap();
    fs::write(home.path().join("file"), "").unwrap();
    for root in [None, Some(home.path().join("file/hanoi"))] {
        let mut store = Store::new(root);
        store.remember(Preferences::default());
        save(&mut store, &played(standard("classic", 3), "13")).unwrap_err();
        assert!(matches!(
            [store.next_warning(), store.next_warning()],
            [Some(StoreWarning::Unwritable(_)), None]
        ));
    }
}

#[test]
fn records_keep_the_best_of_each_part_from_any_window() {
    let home = TempDir::new().unwrap();
    let (mut one, mut other) = (store_in(&home), store_in(&home));
    let key = GameId::Standard(puzzle("classic"), 1);
    for (store, moves, seconds) in [(&mut one, "13", 60), (&mut other, "12 23", 20)] {
        let mut game = played(standard("classic", 1), moves);
        game.pass_time(Duration::from_secs(seconds));
        store.add_records(Records::of_one(
            key,
            Record::default().with_win(&game, &game.score().unwrap()),
        ));
    }
    assert_eq!([one.flush(), other.flush()], [Ok(()), Ok(())]);
    let record = store_in(&home).read_records().get(key).unwrap().clone();
    assert_eq!(
        (record.stars, record.fewest_moves, record.best_time(), record.recent.len()),
        (Stars::Perfect, Some(1), Some(Duration::from_secs(20)), 2)
    );
}

#[test]
fn the_later_of_a_typed_and_a_chosen_theme_wins() {
    for (older, theme) in [
        ("settings.toml", ThemeName::BuiltIn(BuiltInTheme::Wood)),
        (PREFERENCES, ThemeName::BuiltIn(BuiltInTheme::HighContrast)),
    ] {
        let home = with_samples(VERSION_1);
        fs::write(home.path().join("settings.toml"), "theme = \"high-contrast\"").unwrap();
        age(&home.path().join(older));
        assert_eq!(
            store_in(&home).preferences(&settings_in(&home)),
            Preferences { theme: Some(theme), speed: Some(Pace::Fast) }
        );
    }
}

#[test]
fn each_setting_is_decided_on_its_own() {
    let home = TempDir::new().unwrap();
    let run = |settings: &str, theme, speed| {
        fs::write(home.path().join("settings.toml"), settings).unwrap();
        let mut store = store_in(&home);
        let opened_with = store.preferences(&settings_in(&home));
        store.remember(Preferences { theme, speed });
        store.flush().unwrap();
        (opened_with.theme, opened_with.speed)
    };
    let [wood, contrast] = [BuiltInTheme::Wood, BuiltInTheme::HighContrast]
        .map(|theme| move || Some(ThemeName::BuiltIn(theme)));
    run("", contrast(), None);
    assert_eq!(run("theme = 'wood'", None, Some(Pace::Fast)), (wood(), None));
    assert_eq!(run("theme = 'wood'", contrast(), None), (wood(), Some(Pace::Fast)));
    assert_eq!(run("theme = 'wood'\nspeed = 'slow'", None, None), (contrast(), Some(Pace::Slow)));
}

#[test]
fn version_1_files_are_the_same_after_they_have_been_rewritten() {
    let home = with_samples(VERSION_1);
    fs::write(home.path().join("settings.toml"), "theme = 'default'").unwrap();
    age(&home.path().join(PREFERENCES));
    let mut store = store_in(&home);
    let (settings, records) =
        (store.preferences(&settings_in(&home)), store.read_records().clone());
    store.remember(Preferences { theme: None, speed: Some(Pace::Fast) });
    store.add_records(Records::of_one(GameId::Standard(puzzle("classic"), 3), Record::default()));
    let mut setups = [("classic", 4), ("classic", 64), ("bicolor", 5), ("scramble", 5)]
        .map(|(name, size)| Setup::standard(puzzle(name), size, Seed(42)))
        .to_vec();
    setups.push(custom("classic", "3/-/2,1", "2,1/-/3"));
    for setup in setups {
        let mut game = store.open(setup.clone());
        game.pass_time(Duration::from_secs(1));
        save(&mut store, &game).unwrap();
        assert_eq!(described(&store_in(&home).open(setup)), described(&game));
    }
    for file in [RECORDS, PREFERENCES, "games/classic-4.json"] {
        assert!(fs::read_to_string(home.path().join(file)).unwrap().contains("\"version\": 4"));
    }
    let mut store = store_in(&home);
    assert_eq!(
        (store.preferences(&settings_in(&home)), store.read_records()),
        (settings, &records)
    );
}

#[test]
fn a_version_1_record_of_the_shortest_length_has_two_stars_and_its_zero_time_can_be_beaten() {
    let home = TempDir::new().unwrap();
    let best =
        |moves| format!(r#"{{"fewest_moves": {moves}, "best_time_ms": 0, "perfect": false}}"#);
    let text = format!(
        r#"{{"version": 1, "records": {{"classic": {{"1": {}, "2": {}}}}}}}"#,
        best(1),
        best(4)
    );
    fs::write(home.path().join(RECORDS), text).unwrap();
    let records = store_in(&home).read_records().clone();
    let [one, two] =
        [1, 2].map(|size| records.get(GameId::Standard(puzzle("classic"), size)).unwrap());
    assert_eq!([one.stars, two.stars], [Stars::Shortest, Stars::Solved]);
    let mut game = played(standard("classic", 2), "12 13 23");
    game.pass_time(Duration::from_secs(2));
    assert_eq!(
        two.with_win(&game, &game.score().unwrap()).best_time(),
        Some(Duration::from_secs(2))
    );
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_game_is_the_same_after_saving_and_loading_at_any_point(setup in small_setups(), actions in actions(60)) {
        let mut game = Game::new(setup);
        for action in actions {
            action.on(&mut game);
            let text = serde_json::to_string(&SavedGame::of(&game)).unwrap();
            let loaded = serde_json::from_str::<SavedGame>(&text).unwrap().replay().unwrap();
            prop_assert_eq!(described(&loaded), described(&game));
        }
    }
}

#[test]
fn runs_of_64_sizes_are_saved_and_checked_by_their_length() {
    for name in ["bicolor", "cyclic", "adjacent", "four-pegs"] {
        let mut game = played(standard(name, 64), "12");
        game.lay_out_solution();
        game.seek(game.length() / 3);
        let text = serde_json::to_string(&SavedGame::of(&game)).unwrap();
        let load = |text: &str| serde_json::from_str::<SavedGame>(text).unwrap().replay();
        assert_eq!(described(&load(&text).unwrap()), described(&game));
        let [right, wrong] = [1, 2].map(|less| format!("\"length\":{}", game.length() - less));
        assert!(load(&text.replace(&right, &wrong)).is_none(), "{name}");
    }
}
