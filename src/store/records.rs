use std::collections::BTreeMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::folder::Text;
use super::saved_game::{SavedSplits, milliseconds};
use super::version_1;
use crate::game::{Fastest, Record, Stars, TimedWin};
use crate::puzzle::{Contest, MoveCount};

pub const RECORDS: &str = "records.json";

/// By the name of the contest. A name that this release does not know is kept, not shown.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records {
    records: BTreeMap<String, Record>,
}

#[derive(Serialize, Deserialize)]
pub struct SavedRecords {
    records: BTreeMap<String, SavedRecord>,
}

#[derive(Serialize, Deserialize)]
struct SavedRecord {
    stars: usize,
    fewest_moves: Option<MoveCount>,
    fastest: Option<SavedFastest>,
    recent: Vec<SavedWin>,
}

#[derive(Serialize, Deserialize)]
struct SavedFastest {
    time_ms: u64,
    moves: Option<MoveCount>,
    splits: SavedSplits,
}

#[derive(Serialize, Deserialize)]
struct SavedWin {
    number: u64,
    time_ms: u64,
    moves: MoveCount,
}

impl Records {
    pub fn get(&self, contest: Contest) -> Option<&Record> {
        self.records.get(&contest.to_string())
    }

    pub(super) fn of_one(contest: Contest, record: Record) -> Self {
        Self { records: [(contest.to_string(), record)].into() }
    }

    pub(super) fn merge(&mut self, other: Self) {
        for (name, theirs) in other.records {
            let ours = self.records.remove(&name).unwrap_or_default();
            self.records.insert(name, ours.merged(theirs));
        }
    }

    pub(super) fn parse(text: Text) -> Option<Self> {
        let saved: SavedRecords = match text {
            Text::Version1(text) => return Some(Self { records: version_1::records(text)? }),
            Text::Current(text) => serde_json::from_str(text).ok()?,
        };
        let records = saved.records.into_iter().map(|(name, saved)| Some((name, saved.record()?)));
        Some(Self { records: records.collect::<Option<_>>()? })
    }

    pub(super) fn saved(&self) -> SavedRecords {
        let records =
            self.records.iter().map(|(name, record)| (name.clone(), SavedRecord::of(record)));
        SavedRecords { records: records.collect() }
    }
}

impl SavedRecord {
    fn of(record: &Record) -> Self {
        let fastest = |Fastest { time, moves, splits }: &Fastest| SavedFastest {
            time_ms: milliseconds(*time),
            moves: *moves,
            splits: SavedSplits::of(splits),
        };
        let win = |&TimedWin { number, time, moves }| SavedWin {
            number,
            time_ms: milliseconds(time),
            moves,
        };
        Self {
            stars: record.stars.count(),
            fewest_moves: record.fewest_moves,
            fastest: record.fastest.as_ref().map(fastest),
            recent: record.recent.iter().map(win).collect(),
        }
    }

    fn record(self) -> Option<Record> {
        let fastest = match self.fastest {
            Some(SavedFastest { time_ms, moves, splits }) => Some(Fastest {
                time: Duration::from_millis(time_ms),
                moves,
                splits: splits.splits()?,
            }),
            None => None,
        };
        let win = |SavedWin { number, time_ms, moves }| TimedWin {
            number,
            time: Duration::from_millis(time_ms),
            moves,
        };
        let (stars, fewest_moves) = (*Stars::ALL.get(self.stars)?, self.fewest_moves);
        let recent = self.recent.into_iter().map(win).collect();
        (fewest_moves != Some(0)).then_some(Record { stars, fewest_moves, fastest, recent })
    }
}
