//! The levels in `assets/levels.toml`, compiled in.

use std::sync::LazyLock;

use serde::Deserialize;

use super::{Assumption, DiskSize, GameId, Limits, MoveCount, Puzzle, Setup};

#[derive(Debug, Deserialize)]
pub struct Chapter {
    pub title: String,
    pub levels: Vec<Level>,
}

#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Level {
    #[serde(skip)]
    pub number: usize,
    pub title: String,
    /// Advice for a player who asks. A riddle's tip comes from its idea instead.
    pub tip: Option<String>,
    pub idea: Option<LevelIdea>,
    puzzle: String,
    heights: Option<String>,
    routes: Option<String>,
    start: String,
    goal: String,
}

/// What a level that is a riddle shows, to be told once that gives nothing away.
#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LevelIdea {
    pub words: String,
    /// The disks that the words name.
    pub disks: Vec<DiskSize>,
    /// The number of the move that shows the idea, in the solver's solution.
    pub shown_at: MoveCount,
    /// What the player has to give up.
    pub assumption: Assumption,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("the levels go from 1 to {}", Level::all().count())]
pub struct NoSuchLevel;

const TESTED: &str = "the tests play every level";

impl Chapter {
    pub fn all() -> &'static [Self] {
        #[derive(Deserialize)]
        struct Book {
            chapters: Vec<Chapter>,
        }
        static CHAPTERS: LazyLock<Vec<Chapter>> = LazyLock::new(|| {
            let Book { mut chapters } =
                toml::from_str(include_str!("../../assets/levels.toml")).expect(TESTED);
            let levels = chapters.iter_mut().flat_map(|chapter| &mut chapter.levels);
            levels.zip(1..).for_each(|(level, number)| level.number = number);
            chapters
        });
        &CHAPTERS
    }
}

impl Level {
    pub fn all() -> impl Iterator<Item = &'static Self> {
        Chapter::all().iter().flat_map(|chapter| &chapter.levels)
    }

    pub fn numbered(number: usize) -> Option<&'static Self> {
        Self::all().nth(number.checked_sub(1)?)
    }

    pub fn parse(number: &str) -> Result<&'static Self, NoSuchLevel> {
        number.trim().parse().ok().and_then(Self::numbered).ok_or(NoSuchLevel)
    }

    /// Whether it is one of the first steps, whose tips teach and so are given unasked.
    pub fn teaches(&self) -> bool {
        self.number <= Chapter::all()[0].levels.len()
    }

    pub fn record_key(&'static self) -> GameId {
        Setup::of_level(self).record_key().unwrap_or(GameId::Level(self))
    }
}

impl Setup {
    /// None unless it is a level that is a riddle.
    pub fn written_idea(&self) -> Option<&'static LevelIdea> {
        if let GameId::Level(level) = self.id { level.idea.as_ref() } else { None }
    }

    pub fn of_level(level: &'static Level) -> Self {
        let [start, goal] = [&level.start, &level.goal].map(|text| text.parse().expect(TESTED));
        let puzzle = Puzzle::named(&level.puzzle).expect(TESTED);
        let limits = Limits::parse(level.heights.as_deref(), level.routes.as_deref());
        let (limits, id) = (limits.expect(TESTED), GameId::Level(level));
        Self { puzzle, limits, start, goal, id, seed: None, peg_names: None }
    }
}
