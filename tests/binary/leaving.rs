//! `watch --for` and `watch --any-key`.

use crate::home::Home;
use crate::window::Window;

#[test]
fn it_leaves_when_its_time_is_up_on_any_screen() {
    for (args, keys) in [("--loop", ""), ("3 --paused", "?")] {
        let home = Home::new();
        let mut window = Window::shell(&home, &format!(r#"exec "$HANOI" watch {args} --for 0.3"#));
        assert_eq!(window.types(keys).exit_status(), 0);
        window.assert_as_found();
    }
}

#[test]
fn any_key_or_click_leaves() {
    let (left_click, right_click, ctrl_space) = ("\x1b[<0;5;5M", "\x1b[<2;5;5M", "\0");
    for input in ["1", "\x1b", "\x1b[A", "\x1a", ctrl_space, left_click, right_click] {
        let home = Home::new();
        let mut window = Window::open(&home, "watch 8 --any-key");
        assert_eq!(window.types(input).exit_status(), 0, "{input:?}");
        window.assert_as_found();
    }
}

#[test]
fn the_terminals_answer_is_no_key() {
    let home = Home::new();
    let mut window = Window::open(&home, "watch 8 --any-key --graphics pixels");
    window.types("\x1b_Gi=31;OK\x1b\\").sees("Moves 1").quits();
}
