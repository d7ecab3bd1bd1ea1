//! Short ways to say things in tests. Pegs are counted from 1 here.

use std::time::Duration;

use hanoi::dealer::{graded_riddle, riddle};
use hanoi::game::Game;
use hanoi::puzzle::{
    Difficulty, DiskSize, GamePosition, Limits, Move, Peg, Puzzle, Route, Seed, Setup, SplitMix64,
};
use jiff::ToSpan;
use jiff::civil::date;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

pub fn puzzle(name: &str) -> &'static Puzzle {
    Puzzle::named(name).unwrap()
}

pub fn position(text: &str) -> GamePosition {
    text.parse().unwrap()
}

pub fn route(from: u8, to: u8) -> Route {
    let [from, to] = [from, to].map(|number| Peg::numbered(number.into()).unwrap());
    Route::new(from, to)
}

pub fn standard(name: &str, size: DiskSize) -> Setup {
    Setup::standard(puzzle(name), size, Seed(7))
}

pub fn custom(name: &str, start: &str, goal: &str) -> Setup {
    let (start, goal) = (position(start), position(goal));
    Setup::custom(puzzle(name), start.size(), Some(start), Some(goal), Seed(0)).unwrap()
}

/// The limits are the heights and the routes, as in `5,2,1,5 -` or `- 12,23,31`.
pub fn limited(limits: &str, start: &str, goal: &str) -> Setup {
    let (heights, routes) = limits.split_once(' ').unwrap();
    let [heights, routes] = [heights, routes].map(|text| (text != "-").then_some(text));
    let name = if position(start).peg_count() == 3 { "classic" } else { "four-pegs" };
    custom(name, start, goal).limited(Limits::parse(heights, routes).unwrap()).unwrap()
}

pub fn random_position(
    puzzle: &Puzzle,
    size: DiskSize,
    random: &mut fastrand::Rng,
) -> GamePosition {
    puzzle.scattered(size, &mut SplitMix64(random.u64(..)))
}

/// Routes written as `13 12`.
pub fn routes(moves: &str) -> impl Iterator<Item = Route> {
    moves.split_whitespace().map(str::as_bytes).map(|pegs| route(pegs[0] - b'0', pegs[1] - b'0'))
}

pub fn played(setup: Setup, moves: &str) -> Game {
    let mut game = Game::new(setup);
    for route in routes(moves) {
        game.play(route).unwrap();
    }
    game
}

/// The riddles of some days in a row, and those of the first seeds of each difficulty.
pub fn riddles(days: usize, seeds: u64) -> impl Iterator<Item = Setup> {
    let graded =
        move |difficulty| (0..seeds).map(move |seed| graded_riddle(difficulty, Seed(seed)));
    let of_days = date(2027, 1, 1).series(1.day()).take(days).map(riddle);
    of_days.chain(Difficulty::ALL.into_iter().flat_map(graded))
}

/// Plays to the goal by any shortest way, but for one random move in `slips`, if that is above 0.
pub fn won_at_random(setup: &Setup, slips: usize, random: &mut fastrand::Rng) -> Game {
    let (mut game, rules) = (Game::new(setup.clone()), setup.rules());
    while !game.is_solved() {
        let (solver, here) = (game.solver(), game.position());
        let is_slip = slips > 0 && random.usize(..slips) == 0;
        let is_wanted = |&step: &Move| {
            let mut next = here.clone();
            next.apply(step);
            let [before, after] = [here, &next].map(|position| solver.to_go(position, 0).exact());
            after.is_some() && (is_slip || after < before)
        };
        let legal = rules.legal_moves(here);
        let step = random.choice(legal.filter(is_wanted).collect::<Vec<_>>()).unwrap();
        game.play(step.route).unwrap();
    }
    game
}

/// Something that a player does.
#[derive(Clone, Copy, Debug)]
pub enum PlayerAction {
    Move(Route),
    Undo,
    Redo,
    Restart,
    Hint,
    Solve,
    Seek(u8),
    Wait(Duration),
}

impl PlayerAction {
    pub fn on(self, game: &mut Game) {
        match self {
            Self::Move(route) => drop(game.play(route)),
            Self::Undo => drop(game.undo()),
            Self::Redo => drop(game.redo()),
            Self::Restart => game.restart(),
            Self::Hint => drop(game.hint()),
            Self::Solve => game.lay_out_solution(),
            Self::Seek(place) => game.seek(place.into()),
            Self::Wait(time) => game.pass_time(time),
        }
    }
}

pub fn actions(most: usize) -> impl Strategy<Value = Vec<PlayerAction>> {
    let action = prop_oneof![
        30 => (1..=3_u8, 1..=3_u8).prop_map(|(from, to)| PlayerAction::Move(route(from, to))),
        6 => Just(PlayerAction::Undo),
        4 => Just(PlayerAction::Redo),
        2 => Just(PlayerAction::Restart),
        1 => Just(PlayerAction::Hint),
        2 => Just(PlayerAction::Solve),
        4 => (0..20_u8).prop_map(PlayerAction::Seek),
        4 => (0..900_u64).prop_map(|ms| PlayerAction::Wait(Duration::from_millis(ms))),
    ];
    prop::collection::vec(action, 0..most)
}

/// Small enough to be won by chance.
pub fn small_setups() -> impl Strategy<Value = Setup> {
    (select(Puzzle::all().iter().collect::<Vec<_>>()), 1..=3_u8)
        .prop_map(|(puzzle, size)| standard(puzzle.name, size.max(*puzzle.sizes.start())))
}

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1883), failure_persistence: None, ..Config::default() }
}
