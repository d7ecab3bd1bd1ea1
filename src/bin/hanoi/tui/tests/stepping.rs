//! The recursion view, stepped through by call.

use super::*;
use crate::text::Lesson;

#[test]
fn three_steps_over_solve_any_tower() {
    let mut player = Player::in_lesson(4);
    player.sees("o Step over").sees("i Step into");
    player.steps("o").sees("Moves 7").is_at("4/3,2,1/-").sees("▸   carry disk n");
    player.steps("o").sees("Moves 8").sees("▸   move(n−1, via, to, from)");
    player.steps("o").sees("Moves 15").sees("Solved");

    let mut player = Player::in_lesson(64);
    player.types("o").sees("Moves 9,223,372,036,854,775,807");
    player.types("oo").sees("Moves 18,446,744,073,709,551,615");
}

#[test]
fn a_step_into_a_call_moves_nothing_until_the_line_carries_a_disk() {
    let mut player = Player::in_lesson(3);
    player.does_not_see("move(2,").steps("i").sees("move(2,").does_not_see("move(1,");
    player.steps("i").sees("move(1,").sees("▸   carry disk n").sees("Moves 0");
    player.steps("i").sees("Moves 1").does_not_see("move(1,").sees("Disk 2 goes to Auxiliary");
}

#[test]
fn the_split_tower_clears_its_smaller_disks_in_one_step() {
    let paused = WatchOptions { start: Start::Paused, ..WatchOptions::default() };
    let mut player = Player::watching(standard("split", 5), paused);
    player.app.explain(Lesson::Recursion);
    player.sees("▸ clear disks 1–3").steps("o").is_at("5,4/-/3,2,1");
    player.steps("o").sees("▸ clear disks 1–2").steps("io").sees("Moves 9");
}

#[test]
fn a_step_back_undoes_either_step() {
    let mut player = Player::in_lesson(5);
    let screens = "iooioo".chars().map(|key| {
        let before = player.screen();
        player.steps(&key.to_string());
        before
    });
    for before in screens.collect::<Vec<_>>().into_iter().rev() {
        assert_eq!(player.steps(",").screen(), before);
    }
}

#[test]
fn a_sub_tower_crosses_as_one_block_in_under_a_second() {
    let mut player = Player::in_lesson(4);
    let start = player.find("▶").unwrap();
    player.types("o").waits(420);
    let screen = player.screen();
    let board = screen.lines().skip(1).take(10);
    let column_of = |disk| board.clone().find_map(|row| row.chars().position(|own| own == disk));
    let columns = ['1', '2', '3'].map(column_of);
    assert!(columns[0] > column_of('4') && columns == [columns[0]; 3], "{screen}");
    assert!(column_of('4') > Some(start.x.into()));
    assert_eq!(player.waits(570).screen(), player.waits(1000).screen());
}

#[test]
fn a_block_in_flight_leaves_the_header_alone() {
    for size in [4, 9, 20, 64] {
        let mut player = Player::in_lesson(size);
        let header = |player: &mut Player| player.screen().lines().next().map(String::from);
        let before = header(player.types("o"));
        for _ in 0..20 {
            assert_eq!(header(player.waits(50)), before);
        }
    }
}

#[test]
fn a_projector_shows_the_procedure_and_the_stack_and_then_the_tree() {
    let mut player = Player::in_lesson(4);
    insta::assert_snapshot!("lesson_at_80_by_24", player.steps("ooi").screen());
    insta::assert_snapshot!("lesson_at_100_by_30", player.resize(100, 30).screen());
    player.types("eeee").sees("The iterative rule").does_not_see("move(");
}

#[test]
fn a_single_step_takes_the_time_of_the_chosen_speed() {
    let lands_after = |keys| {
        let mut player = Player::in_lesson(3);
        let landed = Player::in_lesson(3).types(keys).types(".").waits(5000).screen();
        player.types(keys).types(".");
        (1..50).find(|_| player.waits(100).screen() == landed).unwrap() * 100
    };
    let (usual, slowest) = (lands_after(""), lands_after("<<"));
    assert!((700..=1000).contains(&usual) && slowest > 2 * usual, "{usual} and {slowest} ms");
}

#[test]
fn a_paused_lesson_stays_paused_and_enter_steps() {
    let mut player = Player::in_lesson(12);
    player.types("a").waits(2000).sees("Moves 3");
    for key in ["n", "-", "+"] {
        player.types(key).waits(3000).sees("Moves 0").sees("Paused");
    }
    player.does_not_see("about").types("\n").waits(3000).sees("Moves 1").does_not_see("helped");
}

#[test]
fn the_keys_keep_their_other_meanings_outside_the_recursion_view() {
    let mut player = Player::in_lesson(12);
    player.types("e").does_not_see("Step over").types("o").waits(61_000).sees("Solved");
}

#[test]
fn a_player_steps_by_call_from_wherever_the_disks_are() {
    Player::classic(4).types("12ee").steps("oo").sees("helped").is_at("4,3/-/2,1");
}
