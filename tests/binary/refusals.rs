//! Wrong usage gets status 2, and a message that says what to do.

use crate::home::{Home, refusal};

#[test]
fn without_a_terminal_it_points_to_solve() {
    assert!(refusal("", "").contains("hanoi solve"));
    assert!(refusal("watch", "").contains("needs a terminal"));
}

#[test]
fn a_command_behind_an_option_is_told_to_come_first() {
    for args in ["--ascii solve 3", "--ascii records", "--puzzle cyclic solve --count"] {
        assert!(refusal(args, "").contains("the command comes first"), "{args}");
    }
}

#[test]
fn a_time_that_is_none_is_refused() {
    for time in ["0", "-1", "soon", "nan", "1e99"] {
        assert!(refusal(&format!("watch --for {time}"), "").contains("seconds above 0"), "{time}");
    }
}

#[test]
fn a_wrong_name_gets_the_choices() {
    assert!(refusal("--graphics sixel", "").contains("auto, pixels, cells"));
    let home = Home::new();
    home.write("themes/mine.toml", "star = '#ffffff'");
    for name in ["yours", "../settings"] {
        let outcome = home.run(&format!("--plain --theme {name}"), "");
        assert!(outcome.status == 2 && outcome.err.contains(r#""wood", "mine""#), "{outcome:?}");
    }
}

#[test]
fn a_mistake_in_the_settings_gets_its_line_and_the_choices() {
    let home = Home::new();
    home.write("settings.toml", "\nspeed = 'warp'\n");
    let outcome = home.run("--plain", "");
    assert_eq!(outcome.status, 2);
    assert!(outcome.err.contains("line 2") && outcome.err.contains(r#""slow", "fast""#));
}
