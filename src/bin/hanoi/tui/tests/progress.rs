//! Levels, stars and the clock.

use hanoi::game::Stars;
use hanoi::puzzle::{Level, Peg};

use super::*;
use crate::keys::{Action, Rebinding};
use crate::text::Times;

#[test]
fn level_1_says_how_to_move_and_leads_only_to_level_2() {
    for (width, height) in WINDOWS {
        let mut player = Player::at_level(1);
        player.resize(width, height).sees("Drag a disk, or pick pegs with 1, 2, 3");
        player.wins(1000).sees("Next: level 2").does_not_see("riddle").does_not_see("not kept");
    }
}

#[test]
fn a_first_win_in_a_longer_level_suggests_the_riddle_and_not_the_levels() {
    Player::at_level(3).wins(1000).sees("Try today's riddle too").does_not_see("68 levels");
}

#[test]
fn enter_leads_through_every_level_in_every_window() {
    for (width, height) in [(40, 12), (80, 24), (160, 45)] {
        let mut player = Player::at_level(1);
        player.resize(width, height);
        for level in Level::all() {
            player.sees(&format!("Level {}", level.number)).does_not_see("Solved");
            if let Some(tip) = level.tip.as_deref().filter(|_| width >= 80 && level.number > 1) {
                if level.number > 4 {
                    player.does_not_see(tip).clicks("Tip");
                }
                player.sees(tip);
            }
            let idea = level.idea.iter().flat_map(|idea| idea.words.split([' ', ',', '.']));
            let idea: Vec<&str> = idea.filter(|word| !word.is_empty()).collect();
            player.does_not_see(&idea.get(..4).map_or("Solved".into(), |words| words.join(" ")));
            player.wins(0).sees("Solved").sees("the shortest");
            idea.iter().for_each(|word| _ = player.sees(word));
            player.types("\n");
        }
        player.sees("Riddle").sees("easy").types("m4").sees("204 of 204");
    }
}

#[test]
fn stars_go_by_help_length_and_undo() {
    let stars = |keys| Player::classic(2).types(keys).waits(900).stars();
    assert_eq!(
        ["f", "hzxc", "13321323", "zuzxc", "zxc"].map(stars),
        [Stars::None, Stars::Solved, Stars::Solved, Stars::Shortest, Stars::Perfect]
    );
}

#[test]
fn keys_typed_ahead_neither_skip_the_result_nor_wipe_it() {
    let mut player = Player::classic(2);
    player
        .types("zxc\n 31z\n")
        .waits(400)
        .sees("Solved")
        .sees("Moves 3")
        .drags(&[(66, 15), (14, 15)]);
    player.sees("Solved").waits(300).types("\n").sees("3 disks").sees("Moves 0");
}

#[test]
fn enter_after_a_scramble_deals_another() {
    let mut player = Player::at(standard("scramble", 6));
    let first = player.game().setup().clone();
    player.wins(0).types("\n").sees("6 disks").sees("Moves 0");
    assert_ne!(player.game().setup().seed, first.seed);
}

#[test]
fn a_wasted_move_is_gone_back_to_by_its_bar_or_by_keys() {
    let sloppy = "1332132113";
    let mut player = Player::classic(2);
    player.types(sloppy).waits(700).sees("Retry move 1").key(KeyCode::Right).sees("Retry move 4");
    player.types("b").sees("Moves 3").sees("Move 4 was wasted");
    Player::classic(2).types(sloppy).waits(700).clicks("↑").sees("Moves 0").does_not_see("Solved");
}

#[test]
fn the_best_time_stands_in_the_header_until_help_is_had() {
    Player::classic(2).wins(2340).types("n").sees("best 4.68 s").types("h").does_not_see("best");
}

#[test]
fn without_the_clock_no_time_is_shown() {
    let mut player = Player::classic(2);
    player.app.cx.appearance.times = Times::Hidden;
    player.wins(1000).types("n").wins(900).types("nz");
    for keys in ["", "xc", "m", "4"] {
        player
            .types(keys)
            .waits(700)
            .does_not_see("0:")
            .does_not_see("1.80")
            .does_not_see("0.70")
            .does_not_see("time");
    }
}

#[test]
fn a_disk_in_its_final_place_is_ticked() {
    Player::at_level(6).sees("4✓").does_not_see("2✓");
}

#[test]
fn the_pegs_that_would_refuse_say_so_before_the_drop() {
    let mut player = Player::classic(3);
    player
        .types("13")
        .input(Input::Press(layout::Position::new(14, 9)))
        .input(Input::Drag(layout::Position::new(40, 9)));
    assert_eq!(player.does_not_see("can't").find("✕").map(|at| at.x), Some(66));
    player
        .input(Input::Drag(layout::Position::new(66, 9)))
        .sees("Disk 2 can't go on disk 1")
        .does_not_see("Let go");
}

#[test]
fn the_first_screen_has_the_task_and_the_rule_even_in_the_smallest_window() {
    Player::classic(4)
        .resize(40, 12)
        .sees("Carry the tower")
        .sees("No larger on a smaller")
        .sees("goal");
}

#[test]
fn the_real_keys_are_shown_and_azerty_plays() {
    Player::classic(3).types("&\"&é").is_at("3/2/1");
    let mut keys = Rebinding::default();
    keys.bind(Action::Peg(Peg::FIRST), &[KeyCode::Char('a').into()]).unwrap();
    keys.bind(Action::Left, &[KeyCode::Char('h').into()]).unwrap();
    keys.bind(Action::Undo, &[KeyCode::Backspace.into()]).unwrap();
    let mut player = Player::classic(3);
    player.app.cx.keymap = keys.finish();
    player.sees("a Source").sees("with a, 2, 3").sees("Backspace Undo").does_not_see("h Hint");
    player.types("ah\n").is_at("3,2/-/1").does_not_see("helped").clicks("Hint").sees("helped");
}
