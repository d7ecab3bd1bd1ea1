//! The goal, the tip, the timeline and the footer.

use hanoi::dealer::{daily, riddle};
use hanoi::puzzle::{Level, Puzzle};

use super::*;
use crate::tui::board::GoalPlace;

#[test]
fn the_goal_stands_over_its_pegs_in_the_boards_own_widths_and_colours() {
    let mut player = Player::at_level(42);
    let (before, board) = (player.buffer(), &player.app.play.view.layout.as_ref().unwrap());
    let (GoalPlace::Picture(shelf), board) = (&board.goal, &board.board) else { panic!() };
    let board = board.clone();
    let (rows, shelf_row, base_row) =
        (board.rows_of(&player.game().setup().goal), shelf.base_row, board.base_row);
    // At the goal the disks cover the pegs, which the picture leaves out, and they have ticks.
    let after = player.wins(0).waits(3000).key(KeyCode::Esc).buffer();
    for (above, x) in (1..=rows).flat_map(|above| (0..80).map(move |x| (above, x))) {
        let (wanted, built) = (&before[(x, shelf_row - above)], &after[(x, base_row - above)]);
        let is_peg = board.pegs().any(|peg| board.peg_x(peg) == x) && wanted.symbol() == " ";
        assert!(wanted == built || is_peg || built.symbol() == "✓", "{wanted:?} {built:?}");
    }
}

#[test]
fn every_goal_is_labelled_and_whole_in_every_window() {
    let days = || christmas().date().series(jiff::Span::new().days(1)).take(35);
    let setups =
        Level::all().map(Setup::of_level).chain(days().map(daily)).chain(days().map(riddle));
    for setup in setups {
        let mut player = Player::at(setup.clone());
        for (width, height) in WINDOWS {
            let screen = player.resize(width, height).screen();
            let layout = player.app.play.view.layout.as_ref().unwrap();
            let above_pegs: String =
                screen.lines().take(layout.board.peg_top.into()).skip(1).collect();
            match layout.goal {
                GoalPlace::Marker => {
                    assert!(setup.ends_in_plain_tower() && screen.contains("goal"))
                }
                _ => assert!(above_pegs.contains("Goal") && !above_pegs.contains('…'), "{screen}"),
            }
        }
    }
}

#[test]
fn a_tip_waits_to_be_asked_for_and_costs_no_star() {
    let mut player = Player::at_level(22);
    player
        .does_not_see("straight across")
        .types("i")
        .sees("straight across")
        .does_not_see("helped");
    player.wins(0).does_not_see("straight across").does_not_see("Next star");
    player.types("\n").sees("Level 23").sees("i Tip");
    Player::classic(3).does_not_see("Tip").types("i").sees("Only the levels and the riddles");
}

#[test]
fn in_hand_play_the_timeline_is_a_history_that_shows_after_a_step_back() {
    let mut player = Player::classic(3);
    player.types("zzzzzz").does_not_see("●").drags(&[(20, 22)]).sees("Moves 6");
    player.clicks("Undo").sees("History, 0 to 6").drags(&[(17, 22)]).sees("Moves 0");
    assert_eq!(player.types("...").find("●").unwrap().x, 48);
    player.drags(&[(48, 22), (79, 22)]).sees("Moves 6").does_not_see("History");
    Player::at_level(2).resize(40, 12).types("12u").sees("History");
    player.clicks("Undo").clicks("Redo").sees("Moves 6");
}

#[test]
fn every_footer_has_at_most_seven_items_and_ends_in_quit() {
    let setups = Puzzle::all().iter().map(|puzzle| standard(puzzle.name, 2));
    for setup in setups.chain([riddle(christmas().date())]) {
        let mut player = Player::at(setup);
        let check = |player: &mut Player, wanted: &str| {
            for (width, height) in WINDOWS {
                let screen = player.resize(width, height).screen();
                let footer = screen.lines().last().unwrap();
                let items = footer.split("  ").filter(|item| !item.trim().is_empty()).count();
                assert!(items <= 7 && footer.ends_with("q Quit"), "{screen}");
                assert!(wanted.split(' ').all(|word| footer.contains(word)), "{screen}");
            }
        };
        for keys in ["", "g", "?", "m1", "2", "3", "4", "m"] {
            check(player.types(keys), "");
        }
        check(player.types("zzz").wins(100), "Next");
        check(player.types("v"), "");
        check(player.types("nhss"), "Pause Slow Fast");
    }
}

#[test]
fn the_maps_legend_is_whole_at_80_by_24() {
    let mut player = Player::classic(4);
    player.types("eeees").waits(2000);
    for word in ["start", "here", "goal", "so far", "ahead", "Each step is one move"] {
        player.sees(word);
    }
}
