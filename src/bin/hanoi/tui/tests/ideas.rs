//! A riddle's idea on the board: its tip, and its pages in the review.

use hanoi::dealer::riddle;
use hanoi::game::Stars;
use hanoi::puzzle::{Difficulty, Level};

use super::*;
use crate::testing::riddles;
use crate::text;

const ORDER: &str = "Disk 6 goes home after disk 4. The other order takes 26 moves, not 11.";

fn marks(player: &Player) -> usize {
    player.screen().matches('◀').count()
}

/// Medium 6101, won in 17 moves where 13 are enough.
fn after_longer_win() -> Player {
    let mut player = Player::at_riddle(Difficulty::Medium, 6101);
    player.types("2421422132241224122342231224124221").waits(3000).sees("Solved");
    player
}

#[test]
fn after_a_shortest_win_the_review_marks_the_idea_and_plays_on_from_there() {
    let mut player = Player::at_riddle(Difficulty::Medium, 6404);
    player.wins(0).sees(ORDER).clicks("Show idea").waits(500);
    player.sees(ORDER).sees("Moves 3").does_not_see("Solved").does_not_see("Take over");
    assert_eq!(marks(&player), 2);
    player.types(",").sees("Moves 2").types("b\n").waits(20_000).sees("Moves 11").sees(ORDER);
    assert_eq!(marks(&player), 2);
    player.types("\n").sees("Moves 3").types("v").sees("Solved");
    assert_eq!(player.types("u").game().attempt().marks.help, None);
}

#[test]
fn after_a_longer_win_the_review_begins_with_what_was_kept_and_repeats_no_mistake() {
    let mut player = after_longer_win();
    player.does_not_see("Disk 4").types("v");
    player.sees("You took disk 4 home without a wait. No way that does so is shorter than 17.");
    player.sees("In this shortest way, disk 4 waits on Peg 2 while others move.");
    player.types("v").sees("Moves 3 and 4 cost 4 extra moves").sees("v Done");
    player.clicks("Earlier").sees("You took disk 4").does_not_see("Earlier");
    player.types("b").sees("Move 3 was wasted").sees("helped");
}

#[test]
fn a_wasted_move_that_is_chosen_on_the_graph_says_what_it_should_have_taken_back() {
    let mut player = after_longer_win();
    player.key(KeyCode::Right).types("v").sees("Move 4 cost 2").sees("which takes back move 3");
    player.key(KeyCode::Left).sees("Moves 3 and 4").key(KeyCode::Left).sees("You took disk 4");
}

#[test]
fn a_longer_win_that_kept_no_assumption_hears_the_idea_only_in_the_review() {
    let mut player = Player::at_riddle(Difficulty::Medium, 6404);
    player.wastes_two_moves().wins(0).does_not_see(ORDER).types("v").sees(ORDER);
    player.types("v").sees("Move 2 cost").does_not_see(ORDER).key(KeyCode::Esc).sees(ORDER);
}

#[test]
fn every_idea_is_whole_under_the_result_and_in_the_review_in_every_window() {
    let levels = Level::all().map(Setup::of_level).filter(Setup::is_riddle);
    for setup in riddles(0, 12).chain(levels) {
        let mut player = Player::at(setup);
        let idea = text::idea(player.wins(0).game()).unwrap().words;
        for key in ["", "v"] {
            player.types(key);
            for (width, height) in WINDOWS {
                let words = player.resize(width, height).waits(1000).words();
                assert!(words.contains(&idea), "{}", player.screen());
            }
        }
    }
}

#[test]
fn a_riddles_tip_counts_as_a_hint_and_is_asked_about_as_one() {
    let mut player = Player::at_riddle(Difficulty::Medium, 6404);
    player.clicks("Tip").sees("Disk 6 need not go home before disk 4.").sees("helped");
    assert_eq!(player.wins(0).stars(), Stars::Solved);

    let mut player = Player::at(riddle(christmas().date()));
    player.types("i").sees("After a tip, this puzzle can never").does_not_see("need not");
    player.key(KeyCode::Esc).does_not_see("helped").types("iy").sees("need not").sees("helped");
}

#[test]
fn a_riddle_with_no_idea_has_no_tip_to_pay_for_and_nothing_to_mark() {
    let mut player = Player::at_riddle(Difficulty::Easy, 5404);
    player.types("i").sees("so it has no tip").does_not_see("helped");
    player.wins(0).sees("Rushing each disk home").types("v").sees("Moves 0").sees("Rushing");
    assert_eq!((player.stars(), marks(&player)), (Stars::Perfect, 0));
}

#[test]
fn a_tip_after_a_longer_win_counts_once_the_player_goes_back() {
    let mut player = after_longer_win();
    assert_eq!(player.types("i").sees("need not").game().attempt().marks.help, None);
    player.types("b").sees("helped");
}
