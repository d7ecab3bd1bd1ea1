use std::fs;
use std::path::Path;
use std::time::{Duration, SystemTime};

use tempfile::TempDir;

use super::*;
use crate::game::{Help, Stepped};
use crate::testing::{custom, played, puzzle, route, standard};

/// Files as version 1 wrote them. They are never to be edited: every release must open them.
const VERSION_1: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/version-1");

fn store_in(home: &TempDir) -> Store {
    Store::new(Some(home.path().into()), Some(home.path().join("settings.toml")))
}

fn with_samples() -> TempDir {
    let home = TempDir::new().unwrap();
    for folder in ["", GAMES] {
        fs::create_dir_all(home.path().join(folder)).unwrap();
        for entry in fs::read_dir(Path::new(VERSION_1).join(folder))
            .unwrap()
            .flatten()
            .filter(|entry| entry.path().is_file())
        {
            fs::copy(entry.path(), home.path().join(folder).join(entry.file_name())).unwrap();
        }
    }
    home
}

fn open(store: &Store, name: &str, size: Size) -> Game {
    store.open(Wish::Standard(puzzle(name), size))
}

fn keep(store: &mut Store, game: &Game) {
    store.keep(game);
    store.flush();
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
    let home = with_samples();
    let mut store = store_in(&home);

    let mut game = open(&store, "classic", 4);
    assert_eq!(
        (game.moves(), game.length(), game.position().to_string()),
        (5, 16, "4/3/2,1".into())
    );
    assert_eq!(
        (game.attempt().help, game.attempt().clock),
        (Some(Help::Solver), Duration::from_millis(4200))
    );
    let undone: Vec<Stepped> = std::iter::from_fn(|| game.undo()).collect();
    assert!(matches!(
        undone[..],
        [Stepped::Run, Stepped::Move(_), Stepped::Restart, Stepped::Move(_), Stepped::Move(_)]
    ));

    assert_eq!(open(&store, "classic", 64).moves(), 1 << 63);
    assert_eq!(open(&store, "bicolor", 5).moves(), 100);
    assert_eq!(open(&store, "scramble", 5).setup().seed, Some(Seed(42)));
    assert_eq!(store.open(Wish::Exactly(custom("classic", "3/-/2,1", "2,1/-/3"))).moves(), 1);
    let record = Record { fewest_moves: 7, best_time: Duration::from_millis(9500), perfect: true };
    assert_eq!(store.records().get(puzzle("classic"), 3), Some(record));
    assert_eq!(
        store.settings().unwrap().choices,
        Choices { theme: Some(ThemeName::Wood), speed: Some(Pace::Fast) }
    );
    assert_eq!(store.next_trouble(), None);
}

#[test]
fn the_solver_runs_of_version_1_pass_through_the_released_positions() {
    let home = with_samples();
    let store = store_in(&home);
    let rows: Vec<Vec<&str>> = include_str!("../../tests/data/released-runs.tsv")
        .lines()
        .map(|row| row.split('\t').collect())
        .collect();
    for (name, size) in [("classic", 4), ("bicolor", 5), ("classic", 64)] {
        let mut game = open(&store, name, size);
        game.set_solver(crate::solver::Solver::new(game.setup()));
        for row in rows.iter().filter(|row| row[0] == format!("{name}-{size}")) {
            game.seek(row[1].parse().unwrap()).unwrap();
            assert_eq!(game.position().to_string(), row[2], "{row:?}");
        }
        assert!(game.is_solved());
    }
}

#[test]
fn every_truncation_is_set_aside_whole() {
    for path in ["games/classic-4.json", RECORDS, CHOICES] {
        let sample = fs::read(Path::new(VERSION_1).join(path)).unwrap();
        let home = TempDir::new().unwrap();
        fs::create_dir(home.path().join(GAMES)).unwrap();
        let file = home.path().join(path);
        for length in 0..sample.trim_ascii_end().len() {
            fs::write(&file, &sample[..length]).unwrap();
            let mut store = store_in(&home);
            assert!(store.open(Wish::Latest).is_blank());
            assert_eq!(
                (store.records().iter().count(), store.settings().unwrap()),
                (0, Settings::default())
            );
            assert!(
                matches!(store.next_trouble(), Some(Trouble::Damaged { .. })),
                "{path} cut to {length}"
            );
            assert_eq!(fs::read(file.with_extension("damaged")).unwrap(), sample[..length]);
            fs::remove_file(file.with_extension("damaged")).unwrap();
        }
    }
}

#[test]
fn a_game_that_does_not_hold_together_is_damaged_and_no_copy_is_overwritten() {
    let home = with_samples();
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
        assert!(open(&store_in(&home), "classic", 4).is_blank(), "{bad}");
    }
    assert!(
        ["damaged", "damaged-2", "damaged-3", "damaged-4"]
            .iter()
            .all(|name| file.with_extension(name).exists())
    );
}

#[test]
fn a_newer_file_is_left_untouched() {
    let home = with_samples();
    let file = home.path().join("games/classic-4.json");
    fs::write(&file, r#"{"version": 2, "shape": "unknown"}"#).unwrap();
    let mut store = store_in(&home);
    assert!(open(&store, "classic", 4).is_blank());
    keep(&mut store, &played(standard("classic", 4), "12"));
    assert_eq!(fs::read_to_string(&file).unwrap(), r#"{"version": 2, "shape": "unknown"}"#);
    assert_eq!(
        [store.next_trouble(), store.next_trouble()],
        [Some(Trouble::Newer("classic-4.json".into())), None]
    );
}

#[test]
fn the_latest_unfinished_game_is_reopened() {
    let home = TempDir::new().unwrap();
    let mut store = store_in(&home);
    keep(&mut store, &played(standard("cyclic", 2), "12"));
    age(&home.path().join("games/cyclic-2.json"));
    let mut small = played(standard("classic", 1), "12");
    keep(&mut store, &small);
    keep(&mut store, &Game::new(standard("classic", 9)));
    assert_eq!(store.open(Wish::Latest).setup(), small.setup());
    assert!(open(&store, "classic", 10).is_blank());
    small.play(route(2, 3)).unwrap();
    keep(&mut store, &small);
    assert_eq!(store.open(Wish::Latest).setup().puzzle.name, "cyclic");
}

#[test]
fn a_folder_that_cannot_be_written_is_mentioned_once() {
    let home = TempDir::new().unwrap();
    fs::write(home.path().join("file"), "").unwrap();
    for root in [None, Some(home.path().join("file/hanoi"))] {
        let mut store = Store::new(root, None);
        store.remember(Choices::default());
        keep(&mut store, &played(standard("classic", 3), "13"));
        assert!(matches!(
            [store.next_trouble(), store.next_trouble()],
            [Some(Trouble::Unsaved(_)), None]
        ));
    }
}

#[test]
fn records_keep_the_best_of_each_part_from_any_window() {
    let home = TempDir::new().unwrap();
    let setup = standard("classic", 3);
    let record = |fewest_moves, seconds, perfect| Record {
        fewest_moves,
        best_time: Duration::from_secs(seconds),
        perfect,
    };
    let (mut one, mut other) = (store_in(&home), store_in(&home));
    one.enter(&setup, record(7, 60, true));
    other.enter(&setup, record(9, 20, false));
    drop((one, other));
    assert_eq!(store_in(&home).records().get(setup.puzzle, 3), Some(record(7, 20, true)));
}

#[test]
fn the_later_of_a_typed_and_a_chosen_theme_wins() {
    for (older, theme) in [("settings.toml", ThemeName::Wood), (CHOICES, ThemeName::HighContrast)] {
        let home = with_samples();
        fs::write(home.path().join("settings.toml"), "theme = \"high-contrast\"").unwrap();
        age(&home.path().join(older));
        assert_eq!(
            store_in(&home).settings().unwrap().choices,
            Choices { theme: Some(theme), speed: Some(Pace::Fast) }
        );
    }
}
