use std::fs;

use rustix::process::Signal;

use crate::home::{Home, output};
use crate::waiting::eventually;
use crate::window::Window;

#[test]
fn a_killed_game_resumes_with_its_history() {
    let home = Home::new();
    let mut window = Window::open(&home, "5");
    window.types("131232").sees("Moves 3");
    eventually(|| {
        fs::read_to_string(home.file("games/classic-5.json"))
            .ok()
            .filter(|saved| saved.contains("1-3 1-2 3-2"))
    });
    assert_ne!(window.signal(Signal::KILL).exit_status(), 0);
    Window::open(&home, "")
        .sees("5 disks")
        .sees("Resumed your game at move 3. Press n to restart")
        .types("uu")
        .sees("Moves 1");
}

#[test]
fn watching_or_only_looking_changes_nothing_in_a_saved_game_but_its_clock() {
    let home = Home::new();
    home.plays("3 --plain", "1 2\n");
    let file = home.file("games/classic-3.json");
    let state = || {
        let saved = fs::read_to_string(&file).unwrap();
        let lines = saved.lines().filter(|line| !line.contains("clock_ms"));
        (lines.collect::<String>(), fs::metadata(&file).unwrap().modified().unwrap())
    };
    let before = state();
    Window::open(&home, "watch 3 --speed 100").sees("Solved").types("n13").quits();
    Window::open(&home, "3").types("+-11?mm").quits();
    assert_eq!(state(), before);
    assert_eq!(fs::read_dir(home.file("games")).unwrap().count(), 1);
}

#[test]
fn help_is_remembered_and_sets_no_record() {
    let home = Home::new();
    Window::open(&home, "2").types("12").quits();
    Window::open(&home, "2").types("h").quits();
    Window::open(&home, "2").sees("helped").types("1323").sees("Solved").quits();
    assert!(home.run("records", "").out.starts_with("You have won 1 puzzle with help."));
}

#[test]
fn the_best_time_is_shown_without_a_key() {
    let home = Home::new();
    let fastest = r#"{"time_ms": 9500, "moves": 7, "splits": {"stride": 1, "ms": "0"}}"#;
    let record =
        format!(r#"{{"stars": 3, "fewest_moves": 7, "fastest": {fastest}, "recent": []}}"#);
    let records = format!(r#"{{"version": 3, "records": {{"classic-3": {record}}}, "days": []}}"#);
    home.write("records.json", &records);
    Window::open(&home, "3").sees("best 9.50 s");
}

#[test]
fn windows_that_finish_at_once_lose_no_record() {
    let home = Home::new();
    let games = [("1", "x"), ("2", "zxc"), ("3", "xzcxzcx"), ("1 --puzzle cyclic", "1223")];
    let mut windows = games.map(|(args, _)| Window::open(&home, args));
    for (window, (_, keys)) in windows.iter_mut().zip(games) {
        window.types(keys).types("q");
    }
    assert!(windows.iter_mut().all(|window| window.exit_status() == 0));
    assert_eq!(home.run("records", "").out.matches("perfect").count(), 4);
    Window::open(&home, "3")
        .types("m4")
        .sees("Tower of Hanoi, 3 disks")
        .sees("Cyclic Tower, 1 disk");
}

#[test]
fn a_damaged_file_is_set_aside_and_the_game_starts() {
    let home = Home::new();
    home.write("games/classic-4.json", "{\"version\": 1, \"puz");
    Window::open(&home, "").sees("classic-4.json was damaged").types("12").sees("Moves 1");
    assert!(home.file("games/classic-4.damaged").exists());
}

#[test]
fn the_game_plays_on_where_it_cannot_save() {
    let home = Home::new();
    let mut window = Window::shell(&home, r#"XDG_DATA_HOME=/dev/null "$HANOI" 2"#);
    window.sees("Moves").types("z").sees("Can't save").types("xc").sees("Solved");
    assert_eq!(window.types("q").exit_status(), 1);
    assert!(window.screen().starts_with("Not saved: your new stars and records; the moves"));
}

#[test]
fn a_limit_on_the_size_of_files_is_a_failed_write_like_any_other() {
    let home = Home::new();
    home.plays("3 --plain", "1 3\n");
    let mut window = Window::shell(&home, r#"ulimit -f 0; exec "$HANOI" 3"#);
    window.sees("Moves 1").types("12").sees("Can't save");
    assert_eq!(window.types("q").exit_status(), 1);
    window.assert_as_found();
    Window::open(&home, "3").sees("Resumed your game at move 1");
}

#[test]
fn the_theme_and_the_pace_are_remembered_and_flags_override_them() {
    let home = Home::new();
    Window::open(&home, "9").types("tf").quits();
    Window::open(&home, "watch 9").sees("10 moves a second").types("t").sees("Theme: colour-blind");
    Window::open(&home, "watch 9 --speed slow --theme WOOD")
        .sees("1 move a second")
        .types("t")
        .sees("Theme: default");
}

#[test]
fn a_lesson_begins_slowly_unless_a_flag_or_the_settings_name_a_speed() {
    let home = Home::new();
    Window::open(&home, "9").types("f").quits();
    Window::open(&home, "watch 9 --paused").sees("1 move a second");
    Window::open(&home, "watch 9 --explain rule").sees("1 move a second");
    Window::open(&home, "watch 9 --paused --speed 4").sees("4 moves a second");
    home.write("settings.toml", "speed = \"fast\"");
    Window::open(&home, "watch 9 --paused").sees("10 moves a second");
}

#[test]
fn leaving_tells_where_a_damaged_file_went_and_what_it_held() {
    let home = Home::new();
    home.write("records.json", "{\"version\": 4, \"rec");
    let mut window = Window::open(&home, "");
    let told = window.sees("Moves").types("m").sees("Free play").quits().screen().replace('\n', "");
    let aside = home.file("records.damaged");
    assert!(told.contains("It held your stars, times and streak"), "{told}");
    assert!(told.contains(aside.to_str().unwrap()) && aside.exists(), "{told}");
}

#[test]
fn leaving_prints_the_line_that_was_copied_in_the_menu() {
    let home = Home::new();
    home.plays("--plain --riddle=2026-12-31", &output("solve --riddle=2026-12-31 --format pairs"));
    let mut window = Window::open(&home, "--riddle=2026-12-31");
    let left = window.sees("Moves").types("mc").sees("Copied").quits().screen();
    assert!(left.starts_with("hanoi --riddle=2026-12-31 | 15/15 moves"), "{left}");
}

#[test]
fn the_settings_file_is_read() {
    let home = Home::new();
    home.write("settings.toml", "\u{feff}ascii = true\r\nspeed = \"Fast\"\r\n");
    assert!(Window::open(&home, "watch 9").sees("10 moves a second").bytes.is_ascii());
}

#[test]
fn a_burst_of_moves_sets_no_time_on_the_board_or_in_plain_mode() {
    let home = Home::new();
    let moves = output("solve 8 --format pairs");
    Window::open(&home, "8")
        .types(&moves.split_whitespace().collect::<String>())
        .sees("Solved")
        .quits();
    let mut plain = Window::shell(&home, r#"exec "$HANOI" 8 --plain"#);
    assert_eq!(plain.sees("Type a move").types(&(moves + "quit\n")).exit_status(), 0);
    assert!(plain.screen().contains("You get 3 stars"), "{}", plain.screen());
    assert!(home.run("records", "").out.ends_with("255          -  perfect\n"));
}

#[test]
fn nothing_is_said_of_saving_until_something_is_played() {
    let home = Home::new();
    let mut window = Window::shell(&home, r#"XDG_DATA_HOME=/dev/null "$HANOI" 2"#);
    assert_eq!(window.sees("Moves").types("+").sees("3 disks").quits().screen(), "");
    assert!(!String::from_utf8_lossy(&window.bytes).contains("Can't"));
}
