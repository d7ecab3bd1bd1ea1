//! `watch --moves`.

use hanoi::puzzle::MoveLog;

use super::*;
use crate::movelist::{Notation, read};
use crate::text::Lesson;

pub fn replaying(list: &str, start: Start) -> Player {
    let setup = standard("classic", 3);
    let (replay, moves) =
        read(list.as_bytes(), &setup, &Notation::default(), MoveLog::new(&setup.start)).unwrap();
    let mut player = Player::with(
        Game::replaying(replay.setup.clone(), moves),
        Player::classic(1).app.cx.appearance,
    );
    player.app.watch(WatchOptions { list: Some(replay), start, ..WatchOptions::default() });
    player
}

/// The columns at which the arrow begins and ends.
fn arrow(player: &Player) -> (u16, u16) {
    let screen = player.screen();
    let row: Vec<char> = screen.lines().find(|row| row.contains('▼')).unwrap().chars().collect();
    let column = |ends: &[char]| row.iter().position(|own| ends.contains(own)).unwrap() as u16;
    (column(&['┍', '┑']), column(&['▼']))
}

#[test]
fn a_replay_stops_at_its_illegal_move_and_the_solver_can_finish() {
    let mut player = replaying("1 3\n1 2\n1 2\n", Start::Delayed);
    player.waits(6000).is_at("3/2/1").sees("Move 3, on line 3, is illegal: \"1 2\"");
    player.sees("Disk 3 can't go on disk 2: it is larger.");
    player.types(",").does_not_see("illegal");
    player.types(".f").waits(1000).sees("Solved with the solver's help").sees("Moves 7");
}

#[test]
fn the_disk_tries_the_illegal_move_and_goes_back() {
    let mut player = replaying("1 3\n1 2\n1 2\n", Start::Paused);
    let disk_3 = |player: &mut Player| {
        let screen = player.screen();
        let rows = screen.lines().zip(0..).skip(1);
        rows.filter_map(|(row, y)| Some((row.chars().position(|own| own == '3')?, y)))
            .next()
            .unwrap()
    };
    let home = disk_3(player.types(".").waits(1000));
    let tried = disk_3(player.types(".").waits(1900));
    assert!(tried.0 > home.0 && tried.1 < home.1, "{}", player.screen());
    assert_eq!(disk_3(player.waits(3000).sees("✕")), home);
}

#[test]
fn a_long_line_is_cut_short_and_the_reason_is_not() {
    let list = format!("Move disk 2 from A to C {}\n", "and then the top ".repeat(9));
    let mut player = replaying(&list, Start::Delayed);
    player.waits(3000).sees("\"Move disk 2 from A to C and").sees("…\"");
    player.sees("Disk 2 is not on top of Peg A: disk 1 is.");
}

#[test]
fn the_arrow_shows_the_lists_next_move_and_not_the_solvers() {
    for lesson in [None, Some(Lesson::Rule), Some(Lesson::Recursion)] {
        let mut player = replaying("1 2\n2 3\n3 1\n", Start::Paused);
        lesson.into_iter().for_each(|lesson| player.app.explain(lesson));
        let (source, auxiliary) = arrow(&player);
        let (from, destination) = arrow(player.types(".").waits(1000));
        assert!(source < auxiliary && from == auxiliary && auxiliary < destination);
        assert_eq!(arrow(player.types(".").waits(1000)), (destination, source));
    }
}

#[test]
fn a_replay_outlasts_a_lifted_disk_and_ends_with_a_move() {
    let list = "1 3\n1 2\n1 2\n";
    let mut player = replaying(list, Start::Paused);
    player.types("1").sees("in hand").types("1a").waits(6000).sees("Move 3, on line 3, is illegal");
    let mut player = replaying(list, Start::Paused);
    player.types("1213").sees("Moves 2").waits(1000).does_not_see("illegal");
}

#[test]
fn a_replay_has_the_lists_own_names_for_the_pegs_until_another_puzzle_opens() {
    let mut player = replaying("links -> rechts\nmitte -> links\n", Start::Delayed);
    player.waits(4000).sees("1 links").sees("2 mitte").sees("3 rechts");
    player.sees("The mitte peg is empty").does_not_see("Source");
    player.types("12h").sees("1 links").does_not_see("Destination");
    player.types("+").sees("1 Source");
}

#[test]
fn the_recursion_view_has_the_lists_bare_names() {
    for (list, call) in
        [("A C", "move(3, A, C, B)"), ("start end\nstart via", "move(3, start, end, via)")]
    {
        let mut player = replaying(list, Start::Paused);
        player.app.explain(Lesson::Recursion);
        player.sees(call);
    }
}

#[test]
fn the_bug_is_named_at_the_fault_in_any_window() {
    let change = "second recursive call passes the spare and the goal the wrong way round.";
    let mut player = replaying("A C\nA B\nB C\nA C\nC A\nC B\nB A\n", Start::Delayed);
    player.does_not_see("recursive").waits(9000);
    for (width, height) in [(40, 12), (50, 14), (80, 24), (160, 45)] {
        let words = player.resize(width, height).words();
        assert!(words.contains(change), "{}", player.screen());
        assert_eq!(words.contains("can't go on"), width > 40);
        assert_eq!(words.contains("That call should carry"), width == 160);
    }
    player.app.explain(Lesson::Rule);
    player.resize(80, 24).sees("so the move is").sees("Likely bug");
}

#[test]
fn a_list_that_only_ends_too_soon_is_told_its_bug_too() {
    let mut player = replaying("left middle\nleft right\nmiddle right\n", Start::Delayed);
    player.waits(9000).sees("The list ends here").sees("base case prints nothing");
}
