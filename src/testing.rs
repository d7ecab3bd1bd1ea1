//! Short ways to say things in tests. Pegs are counted from 1 here.

use proptest::test_runner::{Config, RngSeed};

use crate::game::Game;
use crate::puzzle::{Peg, Position, Puzzle, Route, Seed, Setup, Size};

pub fn puzzle(name: &str) -> &'static Puzzle {
    Puzzle::named(name).unwrap()
}

pub fn position(text: &str) -> Position {
    text.parse().unwrap()
}

pub fn route(from: u8, to: u8) -> Route {
    Route::new(Peg(from - 1), Peg(to - 1))
}

pub fn standard(name: &str, size: Size) -> Setup {
    Setup::standard(puzzle(name), size, Seed(7))
}

pub fn custom(name: &str, start: &str, goal: &str) -> Setup {
    let (start, goal) = (position(start), position(goal));
    Setup::custom(puzzle(name), start.size(), Some(start), Some(goal), Seed(0)).unwrap()
}

pub fn random_position(puzzle: &Puzzle, size: Size, random: &mut fastrand::Rng) -> Position {
    let pegs = puzzle.rules.pegs;
    let disks = (1..=size).rev().flat_map(|size| {
        let mut disks = puzzle.disks_of(size);
        random.shuffle(&mut disks);
        disks
            .into_iter()
            .map(|disk| (disk, Peg::ALL[random.usize(..usize::from(pegs))]))
            .collect::<Vec<_>>()
    });
    Position::stacked(pegs, disks)
}

/// A game after moves written as `13 12`.
pub fn played(setup: Setup, moves: &str) -> Game {
    let mut game = Game::new(setup);
    for pegs in moves.split_whitespace().map(str::as_bytes) {
        game.play(route(pegs[0] - b'0', pegs[1] - b'0')).unwrap();
    }
    game
}

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1883), failure_persistence: None, ..Config::default() }
}
