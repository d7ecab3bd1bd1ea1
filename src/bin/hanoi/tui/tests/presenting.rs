//! `watch` in front of a class.

use hanoi::game::Help;

use super::*;
use crate::text::Lesson;

#[test]
fn the_starting_tower_is_held_and_the_end_is_a_plain_fact() {
    let mut player = Player::watching(standard("classic", 2), WatchOptions::default());
    player
        .waits(700)
        .sees("Moves 0")
        .does_not_see("helped")
        .does_not_see("0:00")
        .waits(200)
        .sees("Moves 1");
    player.waits(4000).sees("Solved in 3 moves, the shortest possible.").does_not_see("solver's");
    player.types(",,13").sees("helped").sees("0:02");
}

#[test]
fn paused_it_waits_for_a_clicker() {
    let mut player = Player::watching(
        standard("classic", 3),
        WatchOptions { start: Start::Paused, ..WatchOptions::default() },
    );
    player
        .waits(5000)
        .sees("Moves 0")
        .key(KeyCode::PageDown)
        .key(KeyCode::PageDown)
        .key(KeyCode::PageUp)
        .sees("Moves 1");
    player.types("+").waits(5000).sees("4 disks").sees("Paused").sees("Moves 0");
}

#[test]
fn restarting_and_resizing_keep_watching() {
    let mut player = Player::watching(standard("classic", 1), WatchOptions::default());
    for key in ["n", "+", "-"] {
        player
            .waits(5000)
            .types(key)
            .sees("Moves 0")
            .waits(1000)
            .sees("Moves 1")
            .does_not_see("helped");
    }
}

#[test]
fn the_board_marks_the_disks_of_the_highlighted_call_and_its_move() {
    let mut player = Player::watching(
        standard("classic", 5),
        WatchOptions { start: Start::Paused, ..WatchOptions::default() },
    );
    player.types("eeg11\n").waits(500).sees("Disk 3 goes to Auxiliary").sees("▼━");
    assert_eq!(player.screen().matches('▶').count(), 1);
    player.key(KeyCode::Home).waits(1000);
    assert_eq!(player.screen().matches('▶').count(), 4);
    player.types("iiii").sees("move(5,").sees("move(3,").sees("move(1,").does_not_see("more call");
}

#[test]
fn a_large_window_has_the_procedure_and_the_call_tree() {
    let mut player = Player::watching(
        standard("classic", 5),
        WatchOptions { start: Start::Paused, ..WatchOptions::default() },
    );
    player
        .resize(160, 45)
        .types("eg11\n")
        .waits(500)
        .sees("▸ Auxiliary–Destination")
        .does_not_see("move(");
    insta::assert_snapshot!(player.types("e").screen());
}

#[test]
fn the_map_shows_a_mistake_as_a_detour() {
    let mut player = Player::classic(3);
    insta::assert_snapshot!(player.types("eeee1213213212").waits(500).screen());
}

#[test]
fn e_skips_the_views_that_do_not_apply() {
    Player::at(standard("cyclic", 3)).types("e").sees("The map").types("e").does_not_see("The map");
    Player::at(standard("four-pegs", 3)).types("e").sees("three pegs").does_not_see("helped");
    let mut player = Player::watching(standard("adjacent", 64), WatchOptions::default());
    player.app.explain(Lesson::Map);
    player.sees("Steps of the 5 largest disks");
}

#[test]
fn thirty_one_digits_fit_the_prompt_the_header_and_the_top_speed() {
    let mut player = Player::at(standard("adjacent", 64));
    let last = "3,433,683,820,292,512,484,657,849,089,280";
    player
        .types("s")
        .sees("3.4e30 to go · about 1.1e23 years")
        .types(&format!("g{last}\n"))
        .sees(&format!("Moves {last}"));
    player.key(KeyCode::Home).drags(&[(40, 22)]).resize(40, 12).sees("Moves 1.7e30");
    player.types("a").types(&">".repeat(50)).waits(1000).sees("Solved");
}

#[test]
fn beyond_twelve_disks_on_four_pegs_a_bound_is_called_one() {
    let mut player = Player::at(standard("four-pegs", 13));
    player
        .types("h")
        .sees("97 to go")
        .does_not_see("at most")
        .types("1221h")
        .sees("at most 97 to go");
    player
        .types("f")
        .sees("at most")
        .waits(11_000)
        .sees("Solved")
        .sees("shortest 97")
        .does_not_see("Retry");
}

#[test]
fn one_key_finishes_any_solution_in_a_minute_and_is_offered_for_a_long_wait() {
    for (name, size) in [("classic", 12), ("classic", 64), ("adjacent", 64), ("bicolor", 64)] {
        let mut player = Player::watching(standard(name, size), WatchOptions::default());
        player.waits(1000).clicks("Finish in a minute").does_not_see("Finish").waits(55_000);
        player.does_not_see("Solved").waits(6000).sees("Solved");
        assert_eq!(player.screen().contains("Larger"), size < 64);
    }
    Player::watching(standard("classic", 11), WatchOptions::default()).does_not_see("Finish");
    Player::watching(standard("classic", 64), WatchOptions::default())
        .resize(40, 12)
        .sees("o In a minute");
}

#[test]
fn finishing_starts_the_solver_and_never_slows_it() {
    Player::classic(20).types("o").waits(61_000).sees("Solved");
    Player::classic(5).types("fo").sees("10 moves a second");
    let in_time = Player::classic(3).types("s<<").screen();
    assert_eq!(Player::classic(3).types("s<<o").screen(), in_time);
}

#[test]
fn at_the_goal_each_lesson_shows_how_it_ended() {
    for (lesson, words) in [
        (Lesson::Recursion, ["move(n, from, to, via):", "Every call has returned"]),
        (Lesson::Rule, ["take these pairs in turn", "The tower is on Destination"]),
        (Lesson::Binary, ["bit   1  1  1", "Every bit is 1"]),
    ] {
        let mut player = Player::watching(standard("classic", 3), WatchOptions::default());
        player.app.explain(lesson);
        player.waits(9000).sees("Moves 7").sees(words[0]).sees(words[1]);
    }
}

#[test]
fn without_colour_the_maps_two_ways_differ() {
    let theme = BuiltInTheme::Default.theme();
    let appearance = Appearance::new(theme, ColourDepth::None, Charset::Unicode, Motion::Full);
    let mut player = Player::with(Game::new(standard("classic", 4)), appearance);
    player.types("eeeesg7\n").sees("▄ so far").sees("+ ahead").sees("▄▄▄▄").sees("++++");
}

#[test]
fn a_pupil_who_makes_every_move_has_had_no_help_and_is_timed_from_the_first() {
    let mut player = Player::watching_from(standard("classic", 3), Start::Paused);
    player.waits(9000).wins(1000).sees("Solved").does_not_see("help").sees("6.00 s");
    let mut player = Player::watching_from(standard("classic", 3), Start::Paused);
    player.types("\n,").wins(1000).sees("Solved with the solver's help");
    assert_eq!(player.game().attempt().marks.help, Some(Help::Solver));
}
