use rustix::process::Signal;

use crate::home::{Home, refusal};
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
fn without_a_terminal_it_points_to_solve() {
    assert!(
        refusal("", "").contains("hanoi solve")
            && refusal("watch", "").contains("needs a terminal")
    );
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
