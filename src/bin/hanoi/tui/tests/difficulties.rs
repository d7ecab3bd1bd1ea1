//! The riddles by difficulty, their reasons and their records.

use hanoi::dealer::{graded_riddle, riddle};
use hanoi::puzzle::{Difficulty, Seed};

use super::*;

#[test]
fn enter_deals_another_and_after_three_perfect_wins_a_harder_one() {
    let mut player = Player::at_riddle(Difficulty::Easy, 2);
    player.sees("Riddle · easy").sees("seed 2").does_not_see("0:00");
    player.wins(100).sees("Perfect at the first try").types("\n");
    player.types("h").wins(100).does_not_see("in a row").types("\n");
    for row in ["Perfect at the first try", "2 perfect in a row"] {
        player.wins(100).sees(row).sees("Next: a new easy riddle").types("\n").sees("Moves 0");
    }
    player.wins(100).sees("3 perfect in a row").sees("a medium riddle");
    player.types("\n").sees("Riddle · medium").types("-").sees("Riddle · easy");
    player.wins(100).sees("4 perfect in a row").sees("Next: a new easy riddle");
}

#[test]
fn three_stars_after_a_restart_or_a_win_are_not_a_first_try() {
    let mut player = Player::at_riddle(Difficulty::Easy, 2);
    player.wastes_two_moves().types("n").wins(100).sees("Not at the first try");
    player.types("\n").wins(100).sees("Perfect at the first try");
    player.types("n").wins(100).sees("Not at the first try");
    player.types("m4").sees("2                   50%");
}

#[test]
fn after_a_days_riddle_another_is_one_key_away_in_every_window() {
    for (width, height) in WINDOWS {
        let mut player = Player::at(riddle(christmas().date()));
        player
            .resize(width, height)
            .wins(100)
            .clicks("New riddle")
            .sees("Riddle")
            .sees("easy")
            .sees("Moves 0");
    }
}

#[test]
fn free_play_deals_each_difficulty_and_keeps_an_unfinished_riddle() {
    for (width, height) in WINDOWS {
        let mut player = Player::classic(3);
        player.resize(width, height).types("m3").key(KeyCode::End).sees("Riddles").sees("2 or 3");
        player.key(KeyCode::Right).key(KeyCode::Right).sees("6 or 7").types("\n");
        let (id, keys) = (player.game().setup().id, player.best_move_keys());
        assert_eq!(id.difficulty(), Some(Difficulty::Hard));
        player.types(&keys).types("+").sees("Moves 0").types("m").key(KeyCode::Left).types("\n");
        assert_eq!((player.game().setup().id, player.game().moves()), (id, 1));
        player.types("mn\n").sees("Moves 0");
        assert_ne!(player.game().setup().id, id);
    }
    let mut player = Player::at_riddle(Difficulty::Easy, 2);
    player.types("m").clicks("expert").sees("8 or more").clicks("Play").sees("Riddle · expert");
}

#[test]
fn a_levels_idea_waits_for_a_shortest_win_or_for_the_review() {
    let mut player = Player::at_level(45);
    player.types("4224131231414324121424").waits(700).sees("Solved").does_not_see("short peg");
    player.types("v").sees("Put disk 3 on a short peg first");
    player.types("v").sees("Better: disk 2 from Peg 1 to Peg 3, so that disk 3 can get out.");
    player.key(KeyCode::Esc).sees("Solved").sees("Put disk 3 on a short peg first");
}

#[test]
fn the_review_tells_why_in_every_window_and_the_right_disk_from_the_wrong_peg() {
    for (width, height) in WINDOWS {
        let mut player = Player::classic(3);
        player.resize(width, height).types("12").wins(100).types("v").sees("Move 1 cost");
        let words = player.words();
        assert!(words.contains("to Destination, so that disk 2 can use Auxiliary."), "{words}");
    }
}

#[test]
fn the_records_count_the_riddles_and_plot_their_extra_moves() {
    let mut player = Player::at(riddle(christmas().date()));
    player.wins(100).opens(standard("classic", 2)).wins(1000);
    for (seed, slips) in [(2, 0), (3, 1), (4, 1), (5, 2), (6, 5)] {
        player.opens(graded_riddle(Difficulty::Easy, Seed(seed)));
        (0..slips).for_each(|_| _ = player.wastes_two_moves());
        player.wins(100);
    }
    insta::assert_snapshot!(player.types("m4").screen());
    for (width, height) in WINDOWS {
        player.resize(width, height).sees("Riddles, easy").sees("20%").sees("8+");
    }
    for height in 12..30 {
        let screen = player.resize(80, height).screen();
        assert!(screen.contains("2 disks") != screen.contains('▼'), "{screen}");
    }
    player.key(KeyCode::Up).sees("Each was perfect").types("\n").sees("Riddle 2026-12-25");
}
