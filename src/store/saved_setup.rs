//! A set-up as it is written, and the name of its game's file.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::folder::Text;
use crate::puzzle::{Contest, Level, Origin, Position, Puzzle, Seed, Setup, Size, parse_day};
use crate::solver::daily;

pub const GAMES: &str = "games";

/// Holds the set-up that `hanoi` opens next.
pub const LEFT_OFF: &str = "left-off.json";

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct SavedSetup {
    puzzle: String,
    start: String,
    goal: String,
    seed: Option<u64>,
    level: Option<usize>,
    daily: Option<String>,
}

impl SavedSetup {
    pub fn of(setup: &Setup) -> Self {
        Self {
            puzzle: setup.puzzle.name.into(),
            start: setup.start.to_string(),
            goal: setup.goal.to_string(),
            seed: setup.seed().map(|Seed(seed)| seed),
            level: if let Origin::Level(level) = setup.origin { Some(level.number) } else { None },
            daily: if let Origin::Daily(day) = setup.origin { Some(day.to_string()) } else { None },
        }
    }

    /// None if it does not hold together.
    pub fn setup(&self) -> Option<Setup> {
        let named = match (self.level, &self.daily) {
            (Some(number), _) => Setup::of_level(Level::numbered(number)?),
            (None, Some(day)) => daily(parse_day(day).ok()?),
            (None, None) => return self.free_play(),
        };
        (Self::of(&named) == *self).then_some(named)
    }

    fn free_play(&self) -> Option<Setup> {
        let (start, goal): (Position, Position) =
            (self.start.parse().ok()?, self.goal.parse().ok()?);
        let (puzzle, seed) = (Puzzle::named(&self.puzzle)?, Seed(self.seed.unwrap_or(0)));
        let given_start = self.seed.is_none().then(|| start.clone());
        let setup = Setup::custom(puzzle, goal.size(), given_start, Some(goal), seed).ok()?;
        (setup.start == start).then_some(setup)
    }
}

pub fn parse_left_off(text: Text) -> Option<Setup> {
    let Text::Current(text) = text else { return None };
    serde_json::from_str::<SavedSetup>(text).ok()?.setup()
}

/// Each set-up has a file of its own, so that no game displaces another.
pub fn game_path(setup: &Setup) -> PathBuf {
    let sized = format!("{}-{}", setup.puzzle.name, setup.size());
    let stem = match (setup.origin, setup.is_standard()) {
        (Origin::Level(level), _) => Contest::Level(level).to_string(),
        (Origin::Daily(day), _) => Contest::Daily(day).to_string(),
        (Origin::Free, true) => sized,
        (Origin::Scramble(Seed(seed)), true) => format!("{sized}-seed-{seed}"),
        (_, false) => {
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
    let stem = |kind| name.strip_suffix(".json")?.strip_prefix(kind);
    Puzzle::all().iter().any(|puzzle| is_of(puzzle) == Some(true))
        || stem("level-").and_then(as_we_write).and_then(Level::numbered).is_some()
        || stem("daily-").and_then(as_we_write::<jiff::civil::Date>).is_some()
}

/// Reads only the one spelling that writing gives back.
fn as_we_write<T: std::str::FromStr + ToString>(text: &str) -> Option<T> {
    text.parse().ok().filter(|value: &T| value.to_string() == text)
}
