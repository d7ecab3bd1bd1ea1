//! Whatever is in the game's folders, nothing is lost and nothing hangs.

use std::fs::{self, File};
use std::path::Path;
use std::time::{Duration, SystemTime};

use crate::home::{Home, output};

/// Makes a saved game and then the settings, and asserts that each is refused for its size.
pub fn assert_too_large(make: fn(&Path)) {
    let home = Home::new();
    fs::create_dir_all(home.file("games")).unwrap();
    make(&home.file("games/classic-4.json"));
    let outcome = home.run("--plain", "1 3\n");
    assert!(outcome.status == 1 && outcome.out.contains("at most 64 MiB"), "{outcome:?}");
    assert!(outcome.err.starts_with("Not saved: Tower of Hanoi, 4 disks, at move 1"));
    make(&home.file("settings.toml"));
    let outcome = home.run("--plain", "");
    assert!(outcome.status == 2 && outcome.err.contains("at most 1 MiB"), "{outcome:?}");
}

#[test]
fn a_huge_file_is_refused_at_once() {
    assert_too_large(|file| File::create(file).unwrap().set_len(65 << 20).unwrap());
}

#[test]
fn files_that_are_not_ours_are_left_alone() {
    let home = Home::new();
    home.plays("5 --plain", "1 3\n");
    let saved = fs::read_to_string(home.file("games/classic-5.json")).unwrap();
    let names = ["classic-5 (copy).json", "classic-05.json", "notes.json", "classic-5-seed-1.json"];
    let files = names.map(|name| home.write(&format!("games/{name}"), &saved));
    let outcome = home.run("--plain", "");
    assert!(outcome.out.contains("at move 1") && !outcome.out.contains("damaged"), "{outcome:?}");
    assert!(files.iter().all(|file| fs::read_to_string(file).unwrap() == saved));
}

#[test]
fn a_held_lock_is_named_and_does_not_hold_up_leaving() {
    let home = Home::new();
    let lock = File::open(home.write("lock", "")).unwrap();
    lock.lock().unwrap();
    let outcome = home.run("--plain", "1 2\n");
    assert!(outcome.err.starts_with("Not saved") && outcome.err.contains("holds the lock"));
}

#[test]
fn the_game_that_was_played_last_is_the_latest_after_the_clock_is_set_back() {
    let home = Home::new();
    home.plays("5 --plain", "1 3\n");
    let earlier = File::options().write(true).open(home.file("games/classic-5.json")).unwrap();
    earlier.set_modified(SystemTime::now() + Duration::from_secs(24 * 60 * 60)).unwrap();
    home.plays("2 --plain", "1 2\n");
    assert!(home.run("export", "").err.contains("Your unfinished game: Tower of Hanoi, 2 disks"));
    assert!(home.run("--plain", "1 3\n2 3\n").out.contains("Solved"));
    assert!(home.run("export", "").err.contains("Your last win: Tower of Hanoi, 2 disks"));
}

#[test]
fn a_won_day_is_not_found_half_played_if_a_kill_left_its_file() {
    let (home, day) = (Home::new(), "--daily=2026-12-25");
    let solution = output(&format!("solve {day} --format pairs"));
    let (first, rest) = solution.split_once('\n').unwrap();
    home.plays(&format!("--plain {day}"), first);
    let (file, kept) = (home.file("games/daily-2026-12-25.json"), home.file("kept"));
    fs::hard_link(&file, &kept).unwrap();
    home.plays(&format!("--plain {day}"), rest);
    fs::rename(kept, file).unwrap();
    assert_eq!(home.run(&format!("export {day} --format pairs"), "").out, solution);
    assert!(home.run(&format!("--plain {day}"), "").out.contains("Moves 0,"));
}
