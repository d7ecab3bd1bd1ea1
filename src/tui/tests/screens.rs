use insta::{assert_debug_snapshot, assert_snapshot};
use ratatui::style::Color;

use super::*;
use crate::puzzle::Puzzle;

#[test]
fn at_rest() {
    assert_snapshot!(Player::classic(4).screen());
}

#[test]
fn mid_drag() {
    let mut player = Player::classic(4);
    player.input(Input::Press(Spot::new(14, 9))).input(Input::Drag(Spot::new(58, 6))).waits(100);
    assert_snapshot!(player.screen());
}

#[test]
fn mid_flight_with_the_recursion() {
    assert_snapshot!(Player::classic(8).types("ees").waits(3400).screen());
}

#[test]
fn solved() {
    assert_snapshot!(Player::classic(3).types("xzcxzcx").waits(3000).screen());
}

#[test]
fn help() {
    assert_snapshot!(Player::classic(4).types("?").screen());
}

#[test]
fn menu() {
    assert_snapshot!(Player::at(standard("split", 6)).types("m").screen());
}

#[test]
fn twins_with_their_goal_and_a_hint() {
    assert_snapshot!(Player::at(standard("bicolor", 3)).types("h").screen());
}

#[test]
fn sixty_four_disks() {
    assert_snapshot!(Player::classic(64).types("sg1000000\n").screen());
}

#[test]
fn the_smallest_window_with_its_colours() {
    assert_debug_snapshot!(Player::classic(5).resize(40, 12).types("1313").waits(500).buffer());
}

#[test]
fn ascii_without_colour() {
    let appearance = Appearance::new(ThemeName::Wood, Depth::None, Charset::Ascii, Motion::Full);
    let player = Player::with(Game::new(standard("cyclic", 5)), appearance);
    assert!(
        player
            .buffer()
            .content
            .iter()
            .all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset))
    );
    assert_snapshot!(player.screen());
}

#[test]
fn twelve_disks_fit_unfolded_at_80_by_24_and_five_at_40_by_12() {
    for (size, width, height) in [(12, 80, 24), (5, 40, 12), (64, 500, 150)] {
        let screen = Player::classic(size).resize(width, height).screen();
        assert!((1..=size).all(|disk| screen.contains(&format!("█{disk}█"))), "{screen}");
    }
}

#[test]
fn every_screen_of_every_puzzle_has_an_ascii_form() {
    for puzzle in Puzzle::all() {
        let appearance =
            Appearance::new(ThemeName::Default, Depth::Sixteen, Charset::Ascii, Motion::Full);
        let mut player = Player::with(Game::new(standard(puzzle.name, 3)), appearance);
        for keys in ["", "1", "3", "h", "e", "e", "e", "m", "?", "f", "", "", ""] {
            let screen = player
                .types(keys)
                .waits(900)
                .screen()
                .replace("? Help", "")
                .replace("?           Open", "");
            assert!(screen.is_ascii() && !screen.contains('?'), "{screen}");
        }
    }
}
