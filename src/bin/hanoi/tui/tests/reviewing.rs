//! The review of a win's wasted moves.

use hanoi::dealer::daily;
use hanoi::puzzle::{Peg, Puzzle, Route};
use hanoi::solver::Solver;

use super::*;
use crate::testing::played;
use crate::text::COPIED;

fn with_game(game: Game) -> Player {
    let mut player = Player::at(game.setup().clone());
    for step in game.own_moves() {
        player.types(&format!("{}{}", step.route.from.number(), step.route.to.number()));
    }
    player.waits(3000);
    player
}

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

#[test]
fn the_review_goes_to_each_mistake_plays_the_better_way_and_leaves_the_win() {
    let mut player = with_game(played(standard("classic", 2), "13 32 13 21 13"));
    player.clicks("Review").sees("Move 1 cost 1 extra move").sees("Moves 0").does_not_see("Solved");
    player.sees("You played disk 1 from Source to Destination");
    player
        .sees("Better: disk 1 from Source to Auxiliary")
        .waits(400)
        .sees("played ━")
        .sees("better ━");
    player.types("v").sees("Move 4 cost 1 extra move").clicks("Earlier").sees("Move 1 cost");
    player.clicks("Better way").waits(1500).sees("Moves 2").waits(3000).sees("Moves 3");
    player.sees("ends at move 3, and yours at 5").types(",").sees("Moves 2");
    player.types("13").is_at("-/-/2,1").types("vv").waits(700).sees("Solved").sees("Moves 5");
    assert_eq!(player.game().attempt().marks.help, None);
    player
        .types("vvb")
        .is_at("-/1/2")
        .sees("helped ·")
        .types("23")
        .waits(700)
        .sees("Solved with a hint's help")
        .sees("Moves 4");
}

#[test]
fn the_review_serves_every_puzzle_in_the_smallest_window() {
    for puzzle in Puzzle::all() {
        let mut game = Game::new(standard(puzzle.name, 3));
        let solver = Solver::new(game.setup());
        let mut random = fastrand::Rng::with_seed(1883);
        while game.wasted_moves().next().is_none() {
            let _ = game
                .play(random.choice(puzzle.rules.allowed_routes().collect::<Vec<_>>()).unwrap());
        }
        let first = game.wasted_moves().next().unwrap();
        let rest: Vec<_> = solver.solution(game.position()).moves_after(0).collect();
        rest.into_iter().for_each(|step| _ = game.play(step.route).unwrap());
        let mut player = with_game(game);
        player.resize(40, 12).clicks("Review").sees(&format!("Move {first} cost"));
        player.waits(400).sees("better");
        player.clicks("Retry").sees(&format!("Moves {}", first - 1));
    }
    Player::classic(2).wins(0).types("v").sees("nothing to review");
}
