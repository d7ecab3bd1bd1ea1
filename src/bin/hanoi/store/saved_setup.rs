//! A set-up as it is written, in a saved game and as the place where the player left off.

use hanoi::dealer::{daily, graded_riddle, riddle};
use hanoi::puzzle::{Difficulty, GameId, GamePosition, Level, Limits, Puzzle, Seed, Setup};
use hanoi::solver::with_limits;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::folder::Versioned;

pub const LEFT_OFF: &str = "left-off.json";

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct SavedSetup {
    puzzle: String,
    heights: Option<String>,
    routes: Option<String>,
    start: String,
    goal: String,
    seed: Option<u64>,
    level: Option<usize>,
    daily: Option<Date>,
    riddle: Option<Date>,
    #[serde(skip_serializing_if = "Option::is_none")]
    difficulty: Option<Difficulty>,
}

/// The set-up that `hanoi` opens next.
#[derive(Serialize, Deserialize)]
pub struct LeftOff {
    #[serde(flatten)]
    setup: SavedSetup,
    /// The day on which the player left off. Format version 2 did not keep it.
    day: Option<Date>,
}

impl SavedSetup {
    pub fn of(setup: &Setup) -> Self {
        let [heights, routes] = setup.limits.texts();
        Self {
            puzzle: setup.puzzle.name.into(),
            heights,
            routes,
            start: setup.start.to_string(),
            goal: setup.goal.to_string(),
            seed: setup.seed.map(|Seed(seed)| seed),
            level: if let GameId::Level(level) = setup.id { Some(level.number) } else { None },
            daily: if let GameId::Daily(day) = setup.id { Some(day) } else { None },
            riddle: if let GameId::Riddle(day) = setup.id { Some(day) } else { None },
            difficulty: setup.id.difficulty(),
        }
    }

    /// None if the fields contradict each other.
    pub fn setup(&self) -> Option<Setup> {
        let named = match *self {
            Self { level: Some(number), .. } => Setup::of_level(Level::numbered(number)?),
            Self { daily: Some(day), .. } => daily(day),
            Self { riddle: Some(day), .. } => riddle(day),
            Self { difficulty: Some(difficulty), .. } => {
                graded_riddle(difficulty, Seed(self.seed?))
            }
            _ => return self.free_play(),
        };
        (Self::of(&named) == *self).then_some(named)
    }

    fn free_play(&self) -> Option<Setup> {
        let (start, goal): (GamePosition, GamePosition) =
            (self.start.parse().ok()?, self.goal.parse().ok()?);
        let (puzzle, seed) = (Puzzle::named(&self.puzzle)?, Seed(self.seed.unwrap_or(0)));
        let limits = Limits::parse(self.heights.as_deref(), self.routes.as_deref()).ok()?;
        let given_start = self.seed.is_none().then(|| start.clone());
        let setup = Setup::custom(puzzle, goal.size(), given_start, Some(goal), seed).ok()?;
        with_limits(setup, limits).ok().filter(|setup| setup.start == start)
    }
}

impl LeftOff {
    pub fn new(setup: &Setup, day: Date) -> Self {
        Self { setup: SavedSetup::of(setup), day: Some(day) }
    }

    pub fn parse_setup(text: Versioned) -> Option<Setup> {
        Self::parse(text)?.0.setup()
    }

    /// The set-up is left as it is written, since checking it may take a search.
    pub fn parse(text: Versioned) -> Option<(SavedSetup, Option<Date>)> {
        let Versioned::Current(text) = text else { return None };
        let Self { setup, day } = serde_json::from_str(text).ok()?;
        Some((setup, day))
    }
}
