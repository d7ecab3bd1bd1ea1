//! The review among the other screens.

use hanoi::dealer::daily;
use hanoi::puzzle::{Peg, Route};

use super::*;
use crate::text::COPIED;

/// The review of a win with two wasted moves, at the first.
fn reviewing() -> Player {
    let mut player = Player::classic(2);
    player.types("1332132113").waits(3000).types("v").sees("Move 1 cost 1 extra move");
    player
}

#[test]
fn the_help_and_the_menu_close_on_to_the_review() {
    let mut player = reviewing();
    player.types("?").sees("How to review").key(KeyCode::Esc).sees("Move 1 cost");
    player.types("m").sees("Free play").types("m").sees("Move 1 cost");
    // A key that closes the help means what it would have meant without it.
    player.types("?v").sees("Move 4 cost");
}

#[test]
fn the_review_starts_slow_and_offers_its_steps() {
    let mut player = Player::classic(2);
    player.types("fan1332132113").waits(3000).types("v").clicks("Step").sees("Moves 1");
    player.types(",\n").waits(1500).sees("Moves 2").types("f").waits(300).sees("Moves 3");
}

#[test]
fn the_review_stays_through_whatever_leaves_the_game_at_its_goal() {
    let mut player = reviewing();
    player.types("r").sees("nothing to redo").sees("Better way");
    player.types("t").sees("Theme: high-contrast").sees("Better way");
    player.types("e").sees("The iterative rule").sees("Better way").sees("Moves 0");
    player.resize(60, 30).types("f").waits(1000).sees("Moves 3").is_at("-/-/2,1");
}

#[test]
fn the_review_closes_for_whatever_takes_its_place() {
    for (keys, text) in [
        ("u", "Moves 4"),
        ("n", "Moves 0"),
        ("+", "3 disks"),
        ("g", "Go to move"),
        ("m\n", "3 disks"),
    ] {
        reviewing().types(keys).waits(1000).sees(text).does_not_see("Better way");
    }
}

#[test]
fn the_helps_line_for_copying_works_over_the_review_of_a_days_puzzle() {
    let mut player = Player::at(daily(christmas().date()));
    let Route { from, to } =
        player.game().solver().hint(player.game().position(), 0).unwrap().next.route;
    let there_and_back = [from, to, to, from].map(Peg::digit);
    player.types(&String::from_iter(there_and_back)).wins(0).waits(3000).types("v").sees("cost");
    player
        .resize(120, 60)
        .types("?")
        .key(KeyCode::Tab)
        .clicks("copy to share")
        .sees(COPIED)
        .sees("Better way");
}
