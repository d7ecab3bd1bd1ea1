//! Saving amid links, pipes, permissions and signals.

use std::fs::{self, File};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::Command;

use rustix::process::Signal;

use crate::files::assert_too_large;
use crate::home::Home;
use crate::waiting::eventually;
use crate::window::Window;

#[test]
fn a_link_is_written_through_even_if_it_leads_nowhere_yet() {
    let home = Home::new();
    let (link, target) =
        (home.file("records.json"), home.write("synced/x", "").with_file_name("r.json"));
    symlink("synced/r.json", &link).unwrap();
    home.plays("1 --plain", "1 3\n");
    home.plays("2 --plain", "1 2\n1 3\n2 3\n");
    let text = fs::read_to_string(target).unwrap();
    assert!(link.is_symlink() && text.contains("classic-1") && text.contains("classic-2"));
}

#[test]
fn a_pipe_or_an_endless_file_is_refused_at_once() {
    assert_too_large(|file| assert!(Command::new("mkfifo").arg(file).status().unwrap().success()));
    assert_too_large(|file| symlink("/dev/zero", file).unwrap());
}

#[test]
fn new_folders_are_private() {
    let home = Home::new();
    home.plays("--plain", "1 3\n");
    for folder in ["", "games"] {
        assert_eq!(fs::metadata(home.file(folder)).unwrap().permissions().mode() & 0o777, 0o700);
    }
}

#[test]
fn a_held_lock_does_not_hold_up_a_signal() {
    let home = Home::new();
    let lock = File::open(home.write("lock", "")).unwrap();
    lock.lock().unwrap();
    let mut window = Window::open(&home, "");
    window.types("1213").sees("holds the lock").signal(Signal::TERM);
    assert_eq!(window.sees("Not saved: Tower of Hanoi, 4 disks, at move 2").exit_status(), 143);
}

#[test]
fn a_record_that_could_not_be_written_is_written_as_soon_as_it_can_be() {
    let home = Home::new();
    fs::create_dir_all(home.file("lock")).unwrap();
    let mut window = Window::open(&home, "1");
    window.types("13").sees("Can't save");
    fs::remove_dir(home.file("lock")).unwrap();
    eventually(|| home.run("records", "").out.contains("perfect").then_some(()));
}

#[test]
fn plain_mode_saves_when_it_is_interrupted_and_does_not_count_suspended_time() {
    let home = Home::new();
    let mut window = Window::shell(&home, r#"exec "$HANOI" 2 --plain"#);
    window.types("1 2\n").sees("Move 1:").signal(Signal::STOP);
    // The time that must not be counted.
    let stopped = std::time::Instant::now();
    std::thread::sleep(std::time::Duration::from_millis(1200));
    window.signal(Signal::CONT).types("1 3\n").sees("Move 2:").signal(Signal::INT);
    assert_eq!(window.exit_status(), 130);
    let saved = fs::read_to_string(home.file("games/classic-2.json")).unwrap();
    let saved: serde_json::Value = serde_json::from_str(&saved).unwrap();
    let clock = u128::from(saved["attempts"][0]["clock_ms"].as_u64().unwrap());
    assert!(clock + 1000 < stopped.elapsed().as_millis(), "{saved}");
    assert_eq!(saved["attempts"][0]["place"]["moves"], 2);
}
