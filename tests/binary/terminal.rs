use std::fs;

use rustix::process::{Pid, Signal, kill_process};

use crate::home::Home;
use crate::waiting::eventually;
use crate::window::Window;

#[test]
fn quitting_leaves_the_terminal_as_it_was_found() {
    for keys in ["q", "\x03", "\x1b[<0;14;12M\x1b[<32;30;8Mq\x1b[<32;31;8M"] {
        let home = Home::new();
        let mut window = Window::open(&home, "");
        assert_eq!(window.types(keys).exit_status(), 0);
        window.assert_as_found();
        assert_eq!(window.screen(), "");
    }
}

#[test]
fn a_signal_leaves_the_terminal_as_it_was_found_and_the_game_saved() {
    for (signal, status) in [(Signal::TERM, 143), (Signal::INT, 130), (Signal::HUP, 129)] {
        let home = Home::new();
        let mut window = Window::open(&home, "");
        assert_eq!(window.types("1213").sees("Moves 2").signal(signal).exit_status(), status);
        window.assert_as_found();
        Window::open(&home, "").sees("Moves 2");
    }
}

#[test]
fn ctrl_z_gives_the_terminal_back_until_the_game_is_continued() {
    let home = Home::new();
    let mut window = Window::shell(&home, r#"set -m; "$HANOI"; echo in the shell; read line; fg"#);
    window.sees("Moves 0").types("12\x1a").sees("in the shell").assert_as_found();
    assert_eq!(
        window.types("\n").sees("Moves 1").types("13").sees("Moves 2").types("q").exit_status(),
        0
    );
    window.assert_as_found();
}

#[test]
fn a_suspended_game_can_be_killed() {
    let home = Home::new();
    let script = r#"set -m; "$HANOI"; kill %1; kill -CONT %1; while kill -0 %1; do wait; done 2>/dev/null; echo gone"#;
    Window::shell(&home, script).sees("Moves 0").types("\x1a").sees("gone").assert_as_found();
}

#[test]
fn ctrl_z_without_job_control_does_not_freeze() {
    Window::open(&Home::new(), "").types("\x1a12").sees("Moves 1");
}

#[test]
fn closing_the_window_ends_the_game_and_saves_it() {
    let home = Home::new();
    let mut window = Window::open(&home, "");
    window.types("12").sees("Moves 1");
    assert_eq!(window.close(), 129);
    Window::open(&home, "").sees("Resumed your game at move 1");
}

#[test]
fn a_hang_up_that_sends_it_no_signal_ends_it_too() {
    let home = Home::new();
    // The hang-up goes only to the shell, which ignores it.
    let mut window = Window::shell(&home, r#"trap "" HUP; "$HANOI"; exit $?"#);
    window.sees("Moves").types("12").sees("Moves 1");
    assert_eq!(window.close(), 129);
}

#[test]
fn a_dumb_terminal_is_pointed_to_plain_mode() {
    assert_eq!(
        Window::shell(&Home::new(), r#"TERM=dumb "$HANOI""#).sees("--plain").exit_status(),
        2
    );
}

#[test]
fn only_what_the_terminal_can_show_is_sent() {
    let sent = |environment: &str| {
        let home = Home::new();
        let mut window = Window::shell(&home, &format!(r#"{environment} "$HANOI""#));
        String::from_utf8(window.sees("Quit").bytes.clone()).unwrap()
    };
    let has = |environment, codes: [&str; 3]| codes.map(|code| sent(environment).contains(code));
    let depths = ["38;2;", "38;5;", "[31m"];
    assert_eq!(has("COLORTERM=truecolor", depths), [true, false, false]);
    assert_eq!(has("COLORTERM=1", depths), [false, true, false]);
    assert_eq!(has("TERM=linux", depths), [false, false, true]);
    assert_eq!(has("NO_COLOR=1 COLORTERM=truecolor", depths), [false; 3]);
    assert!(sent("LANG=de_DE.ISO-8859-1").is_ascii() && !sent("LANG=C").is_ascii());
}

#[test]
fn a_theme_in_a_flag_or_the_settings_wins_over_no_color_but_one_chosen_with_a_key_does_not() {
    let home = Home::new();
    Window::open(&home, "").types("t").sees("Theme").quits();
    let is_coloured = |args: &str| {
        let mut window = Window::shell(&home, &format!(r#"NO_COLOR=1 "$HANOI" {args}"#));
        String::from_utf8_lossy(&window.sees("Quit").bytes).contains("38;5;")
    };
    assert!(is_coloured("--theme wood") && !is_coloured(""));
    home.write("settings.toml", "theme = 'wood'");
    assert!(is_coloured(""));
}

#[test]
fn a_full_cell_is_sent_as_a_background_where_there_are_colours_enough() {
    for (environment, has_full_blocks) in
        [("COLORTERM=truecolor", false), ("", false), ("TERM=linux", true)]
    {
        let home = Home::new();
        let mut window = Window::shell(&home, &format!(r#"{environment} "$HANOI""#));
        assert_eq!(window.sees("Quit").screen().contains('█'), has_full_blocks, "{environment}");
    }
}

#[test]
fn the_linux_console_is_sent_only_glyphs_that_its_fonts_have() {
    let home = Home::new();
    let mut window = Window::shell(&home, r#"TERM=linux "$HANOI" --level 3"#);
    window
        .sees("Goal")
        .types("h1")
        .sees("to go")
        .types("1eeee")
        .sees("The map")
        .types("e?")
        .sees("How to play")
        .types("\t")
        .sees("Moving");
    window
        .types("m")
        .sees("Free play")
        .types("mnzzxzcxzcx")
        .sees("moves still to go")
        .types("m1")
        .sees("Riddle")
        .types("2")
        .sees("1 of 204")
        .types("4")
        .sees("level stars")
        .quits();
    let mut large = Window::shell(&home, r#"TERM=linux "$HANOI" 3 --puzzle adjacent"#);
    large.sees("Adjacent").types(&"+".repeat(30)).sees("33 disks").quits();
    let sent = String::from_utf8([window.bytes, large.bytes].concat()).unwrap();
    let strange: String = sent
        .chars()
        .filter(|&symbol| !symbol.is_ascii() && !"█▀▄▌▐░▒─│┌┐└┘·•←→↑↓▲▼".contains(symbol))
        .collect();
    assert_eq!(strange, "");
}

#[test]
fn a_terminal_of_no_size_gets_the_one_in_the_environment_or_80_by_24() {
    for (environment, text) in [("", "q Quit"), ("COLUMNS=30 LINES=20", "too small")] {
        Window::shell(&Home::new(), &format!(r#"stty rows 0 cols 0; {environment} "$HANOI""#))
            .sees(text);
    }
}

#[test]
fn a_resize_is_noticed_after_a_key_that_cannot_be_parsed() {
    Window::open(&Home::new(), "")
        .types("12\x1b[E")
        .sees("Moves 1")
        .resize(30, 9)
        .sees("too small");
}

#[test]
fn no_escape_sequence_is_played_whole_or_split() {
    let home = Home::new();
    let mut window = Window::open(&home, "3");
    window.types("13\x1bf\x1bn\x1b]11;rgb:1212/1313/fafa\x1b\\\x1b12").sees("Moves 2");
    // The Esc shows when it has been read, since it puts the disk back.
    window.types("3").sees("in hand").types("\x1b");
    window.waits_for("an empty hand", |window| !window.screen().contains("in hand"));
    window.types("[A32").sees("Moves 3").quits();
    assert_eq!(home.run("export --format pairs", "").out, "1 3\n1 2\n3 2\n");
    assert!(!Window::open(&home, "3").screen().contains("helped"));
}

#[test]
fn without_an_alternate_screen_the_prompt_returns_to_a_clean_one() {
    let home = Home::new();
    let mut window = Window::open(&home, "");
    window.quits();
    let mut parser = vt100::Parser::default();
    parser.process(
        String::from_utf8(window.bytes)
            .unwrap()
            .replace("\x1b[?1049h", "")
            .replace("\x1b[?1049l", "")
            .as_bytes(),
    );
    assert_eq!(
        (parser.screen().contents().trim(), parser.screen().cursor_position()),
        ("", (0, 0))
    );
}

#[test]
fn a_terminal_that_stops_reading_holds_up_neither_moves_nor_saving_nor_a_signal() {
    let home = Home::new();
    let mut window = Window::open(&home, "8");
    window.stop_output().types(&"zxc".repeat(20));
    eventually(|| {
        fs::read_to_string(home.file("games/classic-8.json"))
            .ok()
            .filter(|saved| saved.contains("\"moves\": 60"))
    });
    assert_eq!(window.signal(Signal::TERM).exit_status(), 143);
}

#[test]
fn a_stop_from_outside_gives_the_terminal_back() {
    let home = Home::new();
    let script =
        r#"set -m; sh -c 'echo $$ >"$HOME/pid"; exec "$HANOI"'; echo in the shell; read line; fg"#;
    let mut window = Window::shell(&home, script);
    window.sees("Moves 0");
    let pid = fs::read_to_string(home.file("").with_file_name("pid")).unwrap();
    kill_process(Pid::from_raw(pid.trim().parse().unwrap()).unwrap(), Signal::TSTP).unwrap();
    window.sees("in the shell").assert_as_found();
    window.types("\n").sees("Moves 0").types("12").sees("Moves 1");
}

#[test]
fn a_game_that_starts_in_the_background_leaves_the_terminal_alone_and_can_be_killed() {
    let home = Home::new();
    let stopped = r#"until jobs >"$HOME/jobs"; read job <"$HOME/jobs"; case $job in *Stopped*) ;; *) false;; esac; do :; done"#;
    let script = format!(
        r#"set -m; "$HANOI" & {stopped}; kill %1; kill -CONT %1; while kill -0 %1; do wait; done 2>/dev/null; echo gone"#
    );
    let mut window = Window::shell(&home, &script);
    window.sees("gone").assert_as_found();
    assert!(!window.bytes.contains(&0x1b));
}

#[cfg(target_os = "linux")]
#[test]
fn timeout_ends_it() {
    Window::shell(&Home::new(), r#"/usr/bin/timeout 0.2 "$HANOI" watch 5; echo status $?"#)
        .sees("status 124");
}

#[test]
fn a_wrong_argument_stays_text() {
    for args in [
        "solve 3 \"$x\"",
        "solve --format \"$x\"",
        "\"--$x\"",
        "--start \"$x\"",
        "check 3 \"--$x\"",
    ] {
        let home = Home::new();
        let mut window =
            Window::shell(&home, &format!(r#"x=$(printf '\033]0;title\007'); "$HANOI" {args}"#));
        assert_eq!(window.sees("\\u{1b}]0;title").exit_status(), 2);
        assert!(!window.bytes.contains(&7), "{args}");
    }
}
