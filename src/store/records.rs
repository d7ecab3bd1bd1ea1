use std::collections::BTreeMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::folder::Document;
use crate::game::Record;
use crate::puzzle::{MoveCount, Puzzle, Size};

/// By puzzle name and size. A name that this release does not know is kept, not shown.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Records {
    records: BTreeMap<String, BTreeMap<Size, SavedRecord>>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct SavedRecord {
    fewest_moves: MoveCount,
    best_time_ms: u64,
    perfect: bool,
}

impl Records {
    pub(super) fn of_one(puzzle: &Puzzle, size: Size, record: Record) -> Self {
        Self { records: [(puzzle.name.to_owned(), [(size, record.into())].into())].into() }
    }

    pub fn get(&self, puzzle: &Puzzle, size: Size) -> Option<Record> {
        Some((*self.records.get(puzzle.name)?.get(&size)?).into())
    }

    /// In the order of the catalogue, smallest first.
    pub fn iter(&self) -> impl Iterator<Item = (&'static Puzzle, Size, Record)> {
        Puzzle::all().iter().flat_map(move |puzzle| {
            puzzle
                .sizes
                .clone()
                .filter_map(move |size| Some((puzzle, size, self.get(puzzle, size)?)))
        })
    }

    pub(super) fn merge(&mut self, other: Self) {
        for (puzzle, sizes) in other.records {
            let ours = self.records.entry(puzzle).or_default();
            for (size, theirs) in sizes {
                let best = ours.entry(size).or_insert(theirs);
                *best = Record::from(*best).merged(theirs.into()).into();
            }
        }
    }
}

impl Document for Records {
    type Checked = Self;

    fn check(self, _: &str) -> Option<Self> {
        let possible =
            self.records.values().flat_map(BTreeMap::values).all(|record| record.fewest_moves > 0);
        possible.then_some(self)
    }
}

impl From<Record> for SavedRecord {
    fn from(Record { fewest_moves, best_time, perfect }: Record) -> Self {
        Self {
            fewest_moves,
            best_time_ms: best_time.as_millis().try_into().unwrap_or(u64::MAX),
            perfect,
        }
    }
}

impl From<SavedRecord> for Record {
    fn from(SavedRecord { fewest_moves, best_time_ms, perfect }: SavedRecord) -> Self {
        Self { fewest_moves, best_time: Duration::from_millis(best_time_ms), perfect }
    }
}
