//! Themes of the player's own.

use std::fs;

use crate::home::Home;
use crate::window::Window;

/// How 256 colours give a disk of pure blue.
const BLUE: &str = "5;21m";

fn has_sent(window: &Window, text: &str) -> bool {
    String::from_utf8_lossy(&window.bytes).contains(text)
}

#[test]
fn a_theme_is_found_by_the_flag_and_by_the_setting_in_any_case() {
    let home = Home::new();
    home.write("themes/My Blue.toml", "\u{feff}ramp = ['#0000FF']\r\n");
    assert!(!has_sent(Window::open(&home, "1").sees("Quit"), BLUE));
    assert!(has_sent(Window::open(&home, "1 --theme MY_BLUE").sees("Quit"), BLUE));
    home.write("settings.toml", "theme = 'My Blue'");
    assert!(has_sent(Window::open(&home, "1").sees("Quit"), BLUE));
}

#[test]
fn a_mistake_gives_the_file_the_line_and_the_choices() {
    let home = Home::new();
    home.write("themes/mine.toml", "star = '#ffffff'\nacent = '#ff0000'\n");
    let mut window = Window::shell(&home, r#"read -r _; "$HANOI" --theme mine"#);
    assert_eq!(
        window
            .resize(300, 24)
            .types("\n")
            .sees("mine.toml: line 2")
            .sees("muted, accent")
            .exit_status(),
        2
    );
}

#[test]
fn t_passes_a_broken_theme_and_a_remembered_one_may_be_deleted() {
    let home = Home::new();
    home.write("themes/broken.toml", "ramp = 3");
    let file = home.write("themes/mine.toml", "ramp = ['#0000ff']");
    Window::open(&home, "1").types("tttt").sees("`ramp").types("t").sees("Theme: mine").quits();
    assert!(has_sent(Window::open(&home, "1").sees("Quit"), BLUE));
    fs::remove_file(file).unwrap();
    Window::open(&home, "1").types("t").sees("Theme: high-contrast");
}
