//! Where a player goes after a win.

use crate::game::Stars;
use crate::puzzle::{Contest, Level, Origin, Puzzle, Seed, Setup};
use crate::store::Records;

/// The next level, the next size, or a new scramble.
pub fn after(won: &Setup, records: &Records) -> Setup {
    let (puzzle, size) = (won.puzzle, won.size());
    let unfinished = || {
        let below =
            |stars| Level::all().find(|level| records.stars(Contest::of_level(level)) < stars);
        let scramble = Puzzle::all().iter().find(|puzzle| puzzle.is_seeded()).unwrap_or(puzzle);
        let fresh = || Setup::standard(scramble, scramble.default_size, Seed::random());
        below(Stars::Solved).or_else(|| below(Stars::Perfect)).map_or_else(fresh, Setup::of_level)
    };
    match won.origin {
        Origin::Level(level) => {
            Level::numbered(level.number + 1).map_or_else(unfinished, Setup::of_level)
        }
        Origin::Daily(_) => unfinished(),
        Origin::Free if won.is_standard() && puzzle.sizes.contains(&(size + 1)) => {
            Setup::standard(puzzle, size + 1, Seed::random())
        }
        Origin::Free | Origin::Scramble(_) => Setup::standard(puzzle, size, Seed::random()),
    }
}
