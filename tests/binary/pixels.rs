//! The board in pixels, in a pty that answers as kitty does.

use std::time::Duration;

use rustix::process::Signal;

use crate::home::Home;
use crate::images::Images;
use crate::window::{Window, drag};

/// The answers to the three questions: about images, the size of a cell, and the device.
const YES: &str = "\x1b_Gi=31;OK\x1b\\\x1b[6;20;10t\x1b[?62;c";

const KITTY: &str = "TERM=xterm-kitty";

/// The pixel columns of the three pegs.
const PEGS: [usize; 3] = [145, 405, 665];

/// A board in cells has block glyphs at the ends of its disks.
fn has_blocks(screen: &str) -> bool {
    screen.contains(|symbol| ('▀'..='▟').contains(&symbol))
}

impl Window {
    fn asking(home: &Home, script: &str) -> Self {
        let mut window = Self::shell(home, &format!("export {KITTY}; {script}"));
        window.shows("the question", |images| images.questions == 1);
        window
    }

    fn in_pixels(home: &Home, args: &str) -> Self {
        let mut window = Self::asking(home, &format!(r#"exec "$HANOI" {args}"#));
        window.types(YES).shows_red_disk_on(0);
        window
    }

    #[track_caller]
    fn sees_disks(&mut self) -> &mut Self {
        self.waits_for("disks in cells", |window| has_blocks(&window.screen()))
    }

    fn images(&self) -> Images {
        Images::after(&self.bytes)
    }

    #[track_caller]
    fn shows(&mut self, what: &str, has_come: impl Fn(&Images) -> bool) -> &mut Self {
        self.waits_for(what, |window| has_come(&window.images()))
    }

    /// Disk 1 is the red one.
    #[track_caller]
    fn shows_red_disk_on(&mut self, peg: usize) -> &mut Self {
        self.shows("red disk", |images| {
            let is_red = |[red, green, blue]: [u8; 3]| red > 180 && green < 100 && blue < 100;
            let has_red =
                |x: usize| (140..400).filter_map(|y| images.colour_at(x - 20, y)).any(is_red);
            PEGS.map(has_red) == [0, 1, 2].map(|other| other == peg)
        })
    }

    #[track_caller]
    fn assert_no_images(&self) {
        let images = self.images();
        assert!(images.sent > 0 && images.stored.is_empty() && images.placed.is_empty());
    }
}

#[test]
fn a_terminal_that_answers_gets_images_and_no_disks_in_cells() {
    let home = Home::new();
    let mut window = Window::in_pixels(&home, "3");
    window.sees("Moves 0").sees("Auxiliary");
    assert!(!has_blocks(&window.screen()), "{}", window.screen());
    window.types(&drag(15, 67)).sees("Moves 1").shows_red_disk_on(2);
    window.types("32").sees("Moves 2").shows_red_disk_on(1);
}

#[test]
fn a_move_only_places_images_that_the_terminal_has() {
    let home = Home::new();
    let mut window = Window::in_pixels(&home, "3");
    window.types("z").shows_red_disk_on(1).types("c").shows_red_disk_on(2);
    let sent = window.images().sent;
    window.types("x").shows_red_disk_on(0).types("z").shows_red_disk_on(1);
    assert_eq!(window.images().sent, sent);
}

#[test]
fn a_refusal_or_silence_about_images_gives_cells() {
    for answers in ["\x1b_Gi=31;EINVAL:no 123 q\x1b\\\x1b[?62;c", "\x1b[?62;c", ""] {
        let home = Home::new();
        let mut window = Window::asking(&home, r#"exec "$HANOI" 3"#);
        window.types(answers).sees_disks().sees("Moves 0");
        assert_eq!(window.types("13").sees("Moves 1").quits().images().sent, 0);
    }
}

#[test]
fn keys_that_are_typed_among_the_answers_are_played() {
    let home = Home::new();
    let mut window = Window::asking(&home, r#"exec "$HANOI" 3"#);
    window.types("cx\x1b_Gi=31;OK\x1b\\1\x1b[6;20;10té\x1b[?62;c32").sees("Moves 3");
    window.shows_red_disk_on(1);
}

#[test]
fn a_late_answer_is_not_played_and_changes_nothing() {
    let home = Home::new();
    let mut window = Window::asking(&home, r#"exec "$HANOI" 3"#);
    window.sees_disks().types("12").sees("Moves 1").types(YES).types("13").sees("Moves 2");
    window.types("?").sees("How to play").types("?").sees_disks().sees("3 disks");
    assert_eq!(window.images().sent, 0);
}

#[test]
fn an_answer_that_comes_after_quitting_does_not_reach_the_shell() {
    let home = Home::new();
    let mut window = Window::asking(&home, r#""$HANOI"; echo left; read line; echo "got <$line>""#);
    window.types("q").types(YES).sees("left").types("ls\n").sees("got <ls>");
}

#[test]
fn an_answer_that_comes_after_suspending_does_not_reach_the_shell() {
    let home = Home::new();
    let script = r#"set -m; "$HANOI" 3; echo left; read line; echo "got <$line>"; read line; fg"#;
    let mut window = Window::asking(&home, script);
    window.types("\x1a").types(YES).sees("left").types("ls\n").sees("got <ls>");
    window.types("\n").shows_red_disk_on(0).quits();
}

#[test]
fn a_second_answer_changes_nothing() {
    let home = Home::new();
    let mut window = Window::in_pixels(&home, "3");
    window.types("\x1b_Gi=31;EINVAL\x1b\\13").sees("Moves 1").shows_red_disk_on(2);
    assert!(!has_blocks(&window.screen()));
}

#[test]
fn a_terminal_that_gives_no_size_in_pixels_is_not_asked() {
    let home = Home::new();
    let mut window = Window::shell(&home, r#"read line; exec "$HANOI" 3 --graphics pixels"#);
    window.resize_with_font(80, 24, (0, 0)).types("\n").sees("no usable size in pixels");
    assert_eq!(window.sees_disks().images().questions, 0);
}

#[test]
fn only_a_likely_terminal_is_asked_unless_pixels_are_demanded() {
    let home = Home::new();
    let questions =
        |command: &str| Window::shell(&home, command).sees("Auxiliary").images().questions;
    for unasked in [
        r#""$HANOI""#,
        r#"TERM=xterm-kitty TMUX=/tmp/tmux "$HANOI""#,
        r#"TERM=xterm-kitty TERM_PROGRAM=WezTerm WEZTERM_PANE=0 "$HANOI""#,
        r#"TERM=xterm-kitty "$HANOI" --graphics cells"#,
        r#"TERM=xterm-kitty "$HANOI" --graphics pixels --ascii"#,
        r#"TERM=xterm-kitty NO_COLOR=1 "$HANOI" --graphics pixels"#,
    ] {
        assert_eq!(questions(unasked), 0, "{unasked}");
    }
    assert_eq!(questions(r#""$HANOI" --graphics pixels"#), 1);
    home.write("settings.toml", "graphics = 'cells'");
    assert_eq!(questions(r#"TERM=xterm-kitty "$HANOI""#), 0);
    assert_eq!(questions(r#"TERM=xterm-kitty "$HANOI" --graphics auto"#), 1);
}

#[test]
fn pixels_without_an_answer_plays_on_in_cells_and_says_so_once() {
    let home = Home::new();
    let mut window = Window::open(&home, "3 --graphics pixels");
    window.sees("drawn in cells").types("12").sees("Moves 1").resize(90, 30);
    let has_new_footer =
        |window: &Window| window.screen().lines().nth(29).is_some_and(|row| row.contains("Quit"));
    window.waits_for("the new size", has_new_footer);
    assert!(!window.screen().contains("drawn in cells"));
    window.types("13").sees("Moves 2").sees_disks();
}

#[test]
fn the_help_and_the_menu_are_under_no_image_of_the_board() {
    let home = Home::new();
    let mut window = Window::in_pixels(&home, "3");
    let board = window.images().placed;
    window.types("?").sees("How to play").shows("a clear help", |images| images.placed.is_empty());
    window.types("m").sees("Free play").shows("a picture", |images| !images.placed.is_empty());
    assert!(window.images().placed.keys().all(|key| !board.contains_key(key)));
    window.types("m").shows("the board again", |images| images.placed.len() == board.len());
}

#[test]
fn a_change_of_size_font_or_theme_leaves_no_image_from_before() {
    let home = Home::new();
    let mut window = Window::in_pixels(&home, "3");
    let changes: [fn(&mut Window) -> &mut Window; 4] = [
        |window| window.resize(100, 30),
        |window| window.resize_with_font(100, 30, (8, 16)),
        |window| window.types("t"),
        |window| window.types("\x0c"),
    ];
    for change in changes {
        let before = window.images().sent;
        change(&mut window).shows("only new images", |images| {
            !images.placed.is_empty() && images.stored.values().all(|image| image.serial >= before)
        });
    }
    // A terminal that no longer tells the size of its cells keeps its pixels.
    window.resize(80, 24).shows_red_disk_on(0).resize_with_font(80, 24, (0, 0));
    window.types("13").shows_red_disk_on(2);
    assert_eq!(window.images().questions, 1);
}

#[test]
fn every_way_out_removes_every_image() {
    let ways: [fn(&mut Window) -> &mut Window; 4] = [
        |window| window.types("q"),
        |window| window.types("?").sees("How to play").types("\x03"),
        |window| window.signal(Signal::TERM),
        |window| window.signal(Signal::HUP),
    ];
    for (way, status) in ways.into_iter().zip([0, 0, 143, 129]) {
        let home = Home::new();
        let mut window = Window::in_pixels(&home, "3");
        assert_eq!(way(&mut window).exit_status(), status);
        window.assert_no_images();
        window.assert_as_found();
    }
}

#[test]
fn a_slow_terminal_is_restored_after_a_signal_in_the_middle_of_an_image() {
    for (signal, status) in [(Signal::TERM, 143), (Signal::HUP, 129)] {
        let home = Home::new();
        let script = format!(r#"read line; {KITTY} exec "$HANOI" 8 --theme wood"#);
        let mut window = Window::slow_shell(&home, &script, Duration::from_micros(20));
        window.resize(160, 45).types("\n").shows("the question", |images| images.questions == 1);
        window.types(YES).waits_for("some images", |window| window.bytes.len() > 30_000);
        assert_eq!(window.signal(signal).exit_status(), status);
        window.assert_as_found();
        let (images, output) = (window.images(), String::from_utf8_lossy(&window.bytes));
        assert!(!images.is_receiving() && images.stored.is_empty());
        assert_eq!(output.matches("\x1b_G").count(), output.matches("\x1b\\").count());
        assert!(output.rfind("\x1b[?2026h") < output.rfind("\x1b[?2026l"));
    }
}

#[test]
fn leftover_pixels_do_not_make_the_cells_taller() {
    let home = Home::new();
    let mut window = Window::shell(&home, &format!(r#"read line; {KITTY} exec "$HANOI" 3"#));
    // 16 rows of 20 pixels and 18 more could as well be 16 rows of 21.
    window.resize(80, 16).add_leftover_pixels(18).types("\n");
    window.shows("the question", |images| images.questions == 1).types(YES);
    window.types("13").sees("Moves 1");

    let other_home = Home::new();
    let mut exact = Window::shell(&other_home, &format!(r#"read line; {KITTY} exec "$HANOI" 3"#));
    exact.resize(80, 16).types("\n").shows("the question", |images| images.questions == 1);
    exact.types(YES).shows("the board", |images| !images.placed.is_empty());
    let wanted = exact.images().placed;
    window.types("u").shows("the board as it is without leftover pixels", |images| {
        wanted.values().all(|place| images.placed.values().any(|placed| placed == place))
    });
}

#[test]
fn the_shell_has_no_image_while_the_game_is_suspended() {
    let home = Home::new();
    let mut window =
        Window::asking(&home, r#"set -m; "$HANOI" 3; echo in the shell; read line; fg"#);
    window.types(YES).shows_red_disk_on(0).types("\x1a").sees("in the shell").assert_no_images();
    window.types("\n").shows_red_disk_on(0).quits().assert_no_images();
}

#[test]
fn images_that_are_no_longer_shown_do_not_pile_up() {
    let home = Home::new();
    let mut window = Window::in_pixels(&home, "3");
    for size in 4..=24 {
        window.types("+").sees(&format!("{size} disks"));
    }
    window.shows("some removed", |images| images.stored.len() < images.sent / 2);
}
