//! The help's two pages.

use insta::assert_snapshot;

use super::*;

#[test]
fn few_keys() {
    assert_snapshot!(Player::classic(4).types("?").screen());
}

#[test]
fn all_keys() {
    assert_snapshot!(Player::classic(4).types("?").key(KeyCode::Tab).screen());
}

#[test]
fn it_opens_on_the_keys_of_the_screen_that_it_was_called_from_and_goes_back_there() {
    for (keys, line) in [
        ("", "Lift or drop"),
        ("aa", "Play or pause"),
        ("ee", "Step into its call"),
        ("1332132113", "Review your wasted moves"),
        ("1332132113v", "Watch the way from here"),
        ("m2", "Play what is chosen"),
    ] {
        let mut player = Player::classic(2);
        let before = player.types(keys).waits(3000).screen();
        player.types("?").sees(line).does_not_see("Repaint").key(KeyCode::Tab).sees("Repaint");
        assert_eq!(player.key(KeyCode::Tab).sees(line).key(KeyCode::Esc).screen(), before);
    }
}

#[test]
fn over_the_menu_its_lines_work_the_menu() {
    Player::classic(2).types("m2?").clicks("Play what is chosen").sees("Level 1").sees("Moves 0");
    Player::classic(2).types("m2?m").sees("Moves 0");
}

#[test]
fn every_page_has_an_ascii_form_and_can_be_read_to_its_end_in_the_smallest_window() {
    let mut player = Player::in_charset(standard("split", 3), Charset::Ascii);
    player.resize(40, 12).types("?");
    for last_line in ["Other puzzles", "q Ctrl-C"] {
        for _ in 0..50 {
            assert!(player.key(KeyCode::Down).sees("More").sees("Tab").screen().is_ascii());
        }
        player.sees(last_line).key(KeyCode::Tab);
    }
}

#[test]
fn suspend_is_listed_only_where_it_works() {
    for can_suspend in [true, false] {
        let mut player = Player::classic(4);
        player.app.cx.can_suspend = can_suspend;
        assert_eq!(player.types("?").key(KeyCode::Tab).screen().contains("Suspend"), can_suspend);
    }
}
