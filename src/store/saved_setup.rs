//! A set-up as it is written, and the name of its game's file.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::puzzle::{Position, Puzzle, Seed, Setup, Size};

pub const GAMES: &str = "games";

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct SavedSetup {
    puzzle: String,
    start: String,
    goal: String,
    seed: Option<u64>,
}

impl SavedSetup {
    pub fn of(setup: &Setup) -> Self {
        Self {
            puzzle: setup.puzzle.name.into(),
            start: setup.start.to_string(),
            goal: setup.goal.to_string(),
            seed: setup.seed.map(|Seed(seed)| seed),
        }
    }

    /// None if it does not hold together.
    pub fn setup(&self) -> Option<Setup> {
        let (start, goal): (Position, Position) =
            (self.start.parse().ok()?, self.goal.parse().ok()?);
        let (puzzle, seed) = (Puzzle::named(&self.puzzle)?, Seed(self.seed.unwrap_or(0)));
        let given_start = self.seed.is_none().then(|| start.clone());
        let setup = Setup::custom(puzzle, goal.size(), given_start, Some(goal), seed).ok()?;
        (setup.start == start).then_some(setup)
    }
}

/// Each set-up has a file of its own, so that no game displaces another.
pub fn game_path(setup: &Setup) -> PathBuf {
    let sized = format!("{}-{}", setup.puzzle.name, setup.size());
    let stem = match (setup.is_standard(), setup.seed) {
        (true, None) => sized,
        (true, Some(Seed(seed))) => format!("{sized}-seed-{seed}"),
        (false, _) => {
            // FNV-1a, because the standard hasher may change between releases.
            let ends = format!("{} {}", setup.start, setup.goal);
            let hash = ends.bytes().fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
                (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
            });
            format!("{sized}-custom-{hash:016x}")
        }
    };
    Path::new(GAMES).join(stem + ".json")
}

/// The seed, if this is the name of a scramble of that size.
pub fn seed_in(name: &str, puzzle: &Puzzle, size: Size) -> Option<Seed> {
    let seed = name.strip_prefix(&format!("{}-{size}-seed-", puzzle.name))?;
    as_we_write(seed.strip_suffix(".json")?).map(Seed)
}

/// Whether `game_path` could have given this name. Any other file is somebody else's.
pub fn is_game_name(name: &str) -> bool {
    let is_of = |puzzle: &Puzzle| {
        let rest = name.strip_suffix(".json")?.strip_prefix(puzzle.name)?.strip_prefix('-')?;
        let (size, kind) = match rest.split('-').collect::<Vec<_>>()[..] {
            [size] => (size, true),
            [size, "seed", seed] => {
                (size, puzzle.is_seeded() && as_we_write::<u64>(seed).is_some())
            }
            [size, "custom", hash] => {
                (size, hash.len() == 16 && u64::from_str_radix(hash, 16).is_ok())
            }
            _ => return None,
        };
        Some(kind && puzzle.sizes.contains(&as_we_write(size)?))
    };
    Puzzle::all().iter().any(|puzzle| is_of(puzzle) == Some(true))
}

/// Reads only the one spelling that writing gives back.
fn as_we_write<T: std::str::FromStr + ToString>(text: &str) -> Option<T> {
    text.parse().ok().filter(|value: &T| value.to_string() == text)
}
