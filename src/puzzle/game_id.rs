//! Which game: the name under which a game is saved and its record is kept.

use std::str::FromStr;
use std::{fmt, iter};

use jiff::civil::Date;

use super::{Difficulty, DiskSize, GamePosition, Level, Limits, Puzzle, Seed};

/// Prints as the name that the files use, and parses from that spelling only.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameId {
    /// `classic-4`: the puzzle's own start and goal. `scramble-5` names a record only, which all
    /// scrambles of that size share.
    Standard(&'static Puzzle, DiskSize),
    /// `scramble-5-seed-42`
    Scramble(&'static Puzzle, DiskSize, Seed),
    /// `classic-3-custom-0c78b9702c4c789f`: the player's own start, goal or limits, by their hash.
    Custom(&'static Puzzle, DiskSize, u64),
    /// `level-12`
    Level(&'static Level),
    /// `daily-2027-01-31`
    Daily(Date),
    /// `riddle-2027-01-31`: the riddle of a day. A level that is a riddle is a `Level`.
    Riddle(Date),
    /// `riddle-hard-seed-42`
    GradedRiddle(Difficulty, Seed),
}

#[derive(Debug, PartialEq, Eq)]
pub struct UnknownGame;

impl GameId {
    /// The date, for the two puzzles of a day.
    pub fn day(self) -> Option<Date> {
        if let Self::Daily(day) | Self::Riddle(day) = self { Some(day) } else { None }
    }

    /// The difficulty, for a riddle that was dealt by it.
    pub fn difficulty(self) -> Option<Difficulty> {
        if let Self::GradedRiddle(difficulty, _) = self { Some(difficulty) } else { None }
    }

    pub fn of_day(day: Date) -> [Self; 2] {
        [Self::Daily(day), Self::Riddle(day)]
    }

    pub(super) fn custom(
        puzzle: &'static Puzzle,
        limits: Limits,
        start: &GamePosition,
        goal: &GamePosition,
    ) -> Self {
        let parts = [start.to_string(), goal.to_string()].into_iter();
        let text = parts.chain(limits.texts().into_iter().flatten()).collect::<Vec<_>>().join(" ");
        // FNV-1a, because the standard hasher may change between releases.
        let hash = text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
        });
        Self::Custom(puzzle, goal.size(), hash)
    }

    fn parse_any_spelling(name: &str) -> Option<Self> {
        if let Some(number) = name.strip_prefix("level-") {
            return Level::parse(number).ok().map(Self::Level);
        }
        if let Some(day) = name.strip_prefix("daily-") {
            return day.parse().ok().map(Self::Daily);
        }
        if let Some(which) = name.strip_prefix("riddle-") {
            let Some((difficulty, seed)) = which.split_once("-seed-") else {
                return which.parse().ok().map(Self::Riddle);
            };
            return Some(Self::GradedRiddle(
                Difficulty::named(difficulty)?,
                Seed(seed.parse().ok()?),
            ));
        }
        Puzzle::all().iter().find_map(|puzzle| {
            let rest = name.strip_prefix(puzzle.name)?.strip_prefix('-')?;
            let parts: Vec<&str> = rest.split('-').collect();
            let size = puzzle.parse_size(parts[0]).ok()?;
            match parts[1..] {
                [] => Some(Self::Standard(puzzle, size)),
                ["seed", seed] if puzzle.is_seeded() => {
                    Some(Self::Scramble(puzzle, size, Seed(seed.parse().ok()?)))
                }
                ["custom", hash] => {
                    Some(Self::Custom(puzzle, size, u64::from_str_radix(hash, 16).ok()?))
                }
                _ => None,
            }
        })
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Standard(puzzle, size) => write!(f, "{}-{size}", puzzle.name),
            Self::Scramble(puzzle, size, Seed(seed)) => {
                write!(f, "{}-{size}-seed-{seed}", puzzle.name)
            }
            Self::Custom(puzzle, size, hash) => {
                write!(f, "{}-{size}-custom-{hash:016x}", puzzle.name)
            }
            Self::Level(level) => write!(f, "level-{}", level.number),
            Self::Daily(day) => write!(f, "daily-{day}"),
            Self::Riddle(day) => write!(f, "riddle-{day}"),
            Self::GradedRiddle(difficulty, Seed(seed)) => {
                write!(f, "riddle-{difficulty}-seed-{seed}")
            }
        }
    }
}

impl FromStr for GameId {
    type Err = UnknownGame;

    fn from_str(name: &str) -> Result<Self, UnknownGame> {
        Self::parse_any_spelling(name).filter(|id| id.to_string() == name).ok_or(UnknownGame)
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum DayError {
    #[error("write the date as year-month-day, as in 2027-01-31")]
    Form,
    #[error("there is no such day in the calendar")]
    Missing,
}

/// Reads `2027-01-31` and no other form, since `01/02/2027` has two meanings.
pub fn parse_day(text: &str) -> Result<Date, DayError> {
    let [year, month, day] = text.trim().split('-').collect::<Vec<_>>()[..] else {
        return Err(DayError::Form);
    };
    match (year.len(), year.parse(), month.parse(), day.parse()) {
        (4, Ok(year), Ok(month), Ok(day)) => {
            Date::new(year, month, day).map_err(|_| DayError::Missing)
        }
        _ => Err(DayError::Form),
    }
}

/// All the days of the month that a day lies in.
pub fn days_of_month(day: Date) -> impl Iterator<Item = Date> {
    let days = iter::successors(Some(day.first_of_month()), |day| day.tomorrow().ok());
    days.take(day.days_in_month() as usize)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_parses_only_as_it_is_printed() {
        for name in [
            "four-pegs-64",
            "scramble-5-seed-42",
            "classic-3-custom-0c78b9702c4c789f",
            "level-12",
            "daily-2027-01-31",
            "riddle-2027-01-31",
            "riddle-hard-seed-42",
        ] {
            assert_eq!(name.parse::<GameId>().map(|id| id.to_string()).as_deref(), Ok(name));
        }
        for name in [
            "classic-05",
            "classic-65",
            "classic-5-seed-1",
            "classic-5 (copy)",
            "classic-3-custom-0c78",
            "level-0",
            "daily-2027-1-31",
            "riddle-hard",
            "riddle-tricky-seed-42",
        ] {
            assert_eq!(name.parse::<GameId>(), Err(UnknownGame), "{name}");
        }
    }
}
