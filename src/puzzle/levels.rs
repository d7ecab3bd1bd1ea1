//! The levels in `assets/levels.toml`, compiled in.

use std::sync::LazyLock;

use serde::Deserialize;

use super::{GameId, Position, Puzzle, Setup};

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
    pub tip: String,
    puzzle: String,
    start: String,
    goal: String,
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

    pub fn record_key(&'static self) -> GameId {
        Setup::of_level(self).record_key().unwrap_or(GameId::Level(self))
    }

    pub(super) fn start_and_goal(&self) -> (&'static Puzzle, Position, Position) {
        let [start, goal] = [&self.start, &self.goal].map(|text| text.parse().expect(TESTED));
        (Puzzle::named(&self.puzzle).expect(TESTED), start, goal)
    }
}
