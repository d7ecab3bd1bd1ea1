//! Boards with short pegs or only some routes, as the riddles have.

use hanoi::dealer::riddle;
use hanoi::puzzle::{Level, Peg};

use super::*;
use crate::testing::limited;
use crate::text;

#[test]
fn a_ring_with_short_pegs() {
    insta::assert_snapshot!(Player::at_level(58).screen());
}

#[test]
fn an_arc_has_no_head_under_a_peg_that_it_passes() {
    for arc in ["13", "31", "24", "42", "14", "41"] {
        let routes = format!("- 12,21,23,32,34,43,{arc}");
        let player = Player::at(limited(&routes, "2,1/-/-/-", "-/-/-/2,1"));
        let screen = player.screen();
        let board = &player.app.play.view.layout.as_ref().unwrap().board;
        let row = screen.lines().nth(usize::from(board.names_row()) + 1).unwrap();
        let heads = (0..).zip(row.chars()).filter(|(_, symbol)| "◀▶".contains(*symbol));
        let far_from_pegs =
            heads.filter(|&(x, _)| board.pegs().all(|peg| board.peg_x(peg).abs_diff(x) > 5));
        assert_eq!(far_from_pegs.count(), 1, "{screen}");
    }
}

#[test]
fn a_short_peg_is_as_tall_as_its_disks_and_says_that_it_is_full_before_the_drop() {
    let mut player = Player::at_level(48);
    let (setup, play) = (player.game().setup(), &player.app.play);
    let board = &play.view.layout.as_ref().unwrap().board;
    let rows = Peg::ALL.map(|peg| board.floor - board.tip(setup, peg));
    assert_eq!((board.thickness, rows[1], rows[2]), (2.0, 4.5, 2.5));
    assert!(rows[0] >= 10.0 && rows[0] == rows[3]);
    player.sees("max 2 disks").sees("max 1 disk").does_not_see("5✓");
    player.input(Input::Press((70, 14).into())).input(Input::Drag((50, 9).into()));
    player.sees("Peg 3 is full: it holds only 1 disk");
    player.input(Input::Release((50, 9).into())).sees("Moves 0");
    Player::at_level(54)
        .types("3")
        .key(KeyCode::Right)
        .key(KeyCode::Right)
        .sees("only to or from peg 2");
}

#[test]
fn every_riddle_shows_all_its_numbers_and_routes_in_the_smallest_window() {
    let days = christmas().date().series(jiff::Span::new().days(1)).take(84).map(riddle);
    for setup in days.chain(Level::all().skip(42).map(Setup::of_level)) {
        for charset in [Charset::Unicode, Charset::Ascii] {
            let mut player = Player::in_charset(setup.clone(), charset);
            let screen = player.resize(40, 12).screen();
            let board = &player.app.play.view.layout.as_ref().unwrap().board;
            let rows: Vec<&str> = screen.lines().collect();
            for (disk, peg) in setup.start.disks() {
                let y = board.resting(peg, setup.start.stack(peg), disk).y as usize - 1;
                let symbol = rows[y].chars().nth(board.peg_x(peg).into());
                assert_eq!(symbol.map(String::from), Some(disk.to_string()), "{screen}");
            }
            let arrows = screen.matches(['▶', '◀', '→', '<', '>']).count();
            assert!(setup.limits.routes.is_none() || arrows >= 4, "{screen}");
            assert_eq!(screen.matches('?').count(), 1, "{screen}");
        }
    }
}

#[test]
fn every_riddle_opens_with_its_rule_and_keeps_its_shortest_length() {
    let days = christmas().date().series(jiff::Span::new().days(1)).take(14).map(riddle);
    for setup in days.chain(Level::all().skip(42).map(Setup::of_level)) {
        let rules =
            [text::own_rule(&setup).unwrap(), text::limits_in_brief(&setup).unwrap().into()];
        let mut player = Player::at(setup);
        let shortest = format!("shortest {}", player.game().shortest());
        for (width, height) in WINDOWS {
            let words = player.resize(width, height).sees(&shortest).words();
            assert!(rules.iter().any(|rule| words.contains(rule)), "{}", player.screen());
        }
        player.types("hy").resize(40, 12).sees(&shortest);
    }
}

#[test]
fn a_dead_end_is_told_at_once_and_the_hint_says_how_far_back_to_go() {
    let mut player = Player::at(limited("- 12,13,23", "2,1/-/-", "-/-/2,1"));
    player.types("13").sees("Dead end").sees("Press u to undo").types("12").sees("Dead end");
    for key in ["h", "s"] {
        player.types(key).waits(2000).sees("Go back 2 moves: move 1 led").is_at("-/2/1");
    }
    Player::resuming(player.game().clone()).sees("Dead end");
    player.does_not_see("helped").clicks("Undo").clicks("Undo").does_not_see("Dead end");
    player.types("f").waits(2000).sees("Solved");
}

#[test]
fn a_board_of_ones_own_keeps_its_limits_at_another_size() {
    let mut player = Player::at(limited("4,2,4 -", "2,1/-/-", "-/-/2,1"));
    player
        .types("+")
        .sees("3 disks")
        .sees("max 2 disks")
        .types("+")
        .sees("can't carry a tower of 4");
    player.types("---").sees("from 1 to 8 disks");
}
