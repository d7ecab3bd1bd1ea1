use std::collections::{BTreeMap, BTreeSet};
use std::iter;
use std::time::Duration;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::folder::Text;
use super::saved_game::{SavedSplits, milliseconds};
use super::version_1;
use crate::game::{Fastest, Record, Stars, TimedWin};
use crate::puzzle::{Contest, Level, MoveCount, parse_day};

pub const RECORDS: &str = "records.json";

/// By the name of the contest. A name that this release does not know is kept, not shown.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records {
    records: BTreeMap<String, Record>,
    /// Those whose puzzle was won on the day itself.
    days: BTreeSet<Date>,
}

#[derive(Serialize, Deserialize)]
pub struct SavedRecords {
    records: BTreeMap<String, SavedRecord>,
    days: Vec<String>,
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

    pub fn stars(&self, contest: Contest) -> Stars {
        self.get(contest).map_or(Stars::None, |record| record.stars)
    }

    /// Free play, then the levels, then the days.
    pub fn iter(&self) -> impl Iterator<Item = (Contest, &Record)> {
        let days =
            self.records.keys().filter_map(|name| parse_day(name.strip_prefix("daily-")?).ok());
        (Contest::free().map(|(puzzle, size)| Contest::Free(puzzle, size)))
            .chain(Level::all().map(Contest::Level))
            .chain(days.map(Contest::Daily))
            .filter_map(|contest| Some((contest, self.get(contest)?)))
    }

    /// How many have been won, and how many there are.
    pub fn level_stars(&self) -> (usize, usize) {
        let won = Level::all().map(|level| self.stars(Contest::of_level(level)).count()).sum();
        (won, Level::all().count() * Stars::Perfect.count())
    }

    /// The days in a row up to today, or up to yesterday while today can still be won.
    pub fn streak(&self, today: Date) -> usize {
        let backwards = iter::successors(Some(today), |day| day.yesterday().ok());
        backwards
            .skip(usize::from(!self.days.contains(&today)))
            .take_while(|day| self.days.contains(day))
            .count()
    }

    pub fn of_one(contest: Contest, record: Record) -> Self {
        Self { records: [(contest.to_string(), record)].into(), days: BTreeSet::new() }
    }

    pub fn of_day(day: Date) -> Self {
        Self { records: BTreeMap::new(), days: [day].into() }
    }

    pub(super) fn merge(&mut self, other: Self) {
        self.days.extend(other.days);
        for (name, theirs) in other.records {
            let ours = self.records.remove(&name).unwrap_or_default();
            self.records.insert(name, ours.merged(theirs));
        }
    }

    pub(super) fn parse(text: Text) -> Option<Self> {
        let saved: SavedRecords = match text {
            Text::Version1(text) => {
                return Some(Self { records: version_1::records(text)?, ..Self::default() });
            }
            Text::Current(text) => serde_json::from_str(text).ok()?,
        };
        let records = saved.records.into_iter().map(|(name, saved)| Some((name, saved.record()?)));
        let days = saved.days.iter().map(|day| parse_day(day).ok());
        Some(Self { records: records.collect::<Option<_>>()?, days: days.collect::<Option<_>>()? })
    }

    pub(super) fn saved(&self) -> SavedRecords {
        let records =
            self.records.iter().map(|(name, record)| (name.clone(), SavedRecord::of(record)));
        SavedRecords {
            records: records.collect(),
            days: self.days.iter().map(Date::to_string).collect(),
        }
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
