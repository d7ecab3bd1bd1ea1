//! Every record, every first try, the counts of riddles, and the days that count towards a streak.

use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet};
use std::iter;

use hanoi::game::{FirstTry, Record, RiddleNews, RiddleRecord, Riddles, Stars, Tally};
use hanoi::puzzle::{Difficulty, GameId, Level, Puzzle};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::folder::Versioned;
use super::version_1;

pub const RECORDS: &str = "records.json";

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Records {
    /// The records, by the name of the game. A name that this release does not know is kept, but not shown.
    records: BTreeMap<String, Record>,
    /// The days on which the daily puzzle or the riddle was won in time.
    days: BTreeSet<Date>,
    /// The first tries at daily puzzles and riddles, by the name of the game.
    #[serde(default)]
    first_tries: BTreeMap<String, FirstTry>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    riddles: BTreeMap<Difficulty, RiddleRecord>,
}

impl Records {
    pub fn get(&self, key: GameId) -> Option<&Record> {
        self.records.get(&key.to_string())
    }

    pub fn stars(&self, key: GameId) -> Stars {
        self.get(key).map_or(Stars::None, |record| record.stars)
    }

    pub fn first_try(&self, key: GameId) -> FirstTry {
        self.first_tries.get(&key.to_string()).cloned().unwrap_or_default()
    }

    /// Free play in the order of the catalogue, then the levels, then the days.
    pub fn iter(&self) -> impl Iterator<Item = (GameId, &Record)> {
        let sizes = |puzzle: &'static Puzzle| {
            puzzle.sizes.clone().map(move |size| GameId::Standard(puzzle, size))
        };
        let days = self
            .records
            .keys()
            .filter_map(|name| name.parse().ok())
            .filter(|key: &GameId| key.day().is_some());
        (Puzzle::all().iter().flat_map(sizes))
            .chain(Level::all().map(GameId::Level))
            .chain(days)
            .filter_map(|key| Some((key, self.get(key)?)))
    }

    /// The records of free play and the levels, which can be bettered. A day's first win stands.
    pub fn bests(&self) -> impl Iterator<Item = (GameId, &Record)> {
        self.iter().filter(|(id, _)| id.day().is_none())
    }

    pub fn is_empty(&self) -> bool {
        self.iter().next().is_none() && self.riddles_won() == 0
    }

    pub fn riddle_record(&self, difficulty: Difficulty) -> Option<&RiddleRecord> {
        self.riddles.get(&difficulty)
    }

    /// Whether this is a riddle by difficulty that was won lately.
    pub fn has_counted(&self, id: GameId) -> bool {
        let GameId::GradedRiddle(difficulty, seed) = id else { return false };
        self.riddle_record(difficulty).is_some_and(|record| record.has_counted(seed))
    }

    /// The hardest difficulty with a perfect win, or else the easiest.
    pub fn riddle_difficulty(&self) -> Difficulty {
        let hardest = self.riddles.iter().rfind(|(_, record)| record.tally.perfect > 0);
        hardest.map_or(Difficulty::Easy, |(&difficulty, _)| difficulty)
    }

    /// The tally of the days' riddles, and then that of each difficulty, where any were solved.
    pub fn tallies(&self) -> Vec<(Riddles, Tally)> {
        let days = self.iter().filter(|(id, _)| matches!(id, GameId::Riddle(_)));
        let of_days = days.filter_map(|(id, _)| Some(self.first_try(id).win?.outcome())).collect();
        let graded = self
            .riddles
            .iter()
            .map(|(&difficulty, record)| (Riddles::Graded(difficulty), record.tally.clone()));
        let all = iter::once((Riddles::OfTheDay, of_days)).chain(graded);
        all.filter(|(_, tally)| tally.solved() > 0).collect()
    }

    /// How many stars have been won in the levels, and how many there are.
    pub fn level_stars(&self) -> (usize, usize) {
        let won = Level::all().map(|level| self.stars(level.record_key()).count()).sum();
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

    pub fn has_day(&self, day: Date) -> bool {
        self.days.contains(&day)
    }

    /// The most days in a row that there have ever been.
    pub fn best_streak(&self) -> usize {
        let days: Vec<Date> = self.days.iter().copied().collect();
        let streaks = days.chunk_by(|day, next| day.tomorrow().is_ok_and(|day| day == *next));
        streaks.map(<[Date]>::len).max().unwrap_or(0)
    }

    /// How many puzzles have been won.
    pub fn won(&self) -> u64 {
        self.count_with(Stars::Solved) + self.riddles_won()
    }

    /// How many riddles by difficulty have been won.
    pub fn riddles_won(&self) -> u64 {
        self.riddles.values().map(|record| record.tally.solved()).sum()
    }

    /// How many puzzles have three stars. A riddle by difficulty counts by its first try.
    pub fn perfect(&self) -> u64 {
        let graded: u64 = self.riddles.values().map(|record| u64::from(record.tally.perfect)).sum();
        self.count_with(Stars::Perfect) + graded
    }

    fn count_with(&self, stars: Stars) -> u64 {
        self.iter().filter(|(_, record)| record.stars >= stars).count() as u64
    }

    /// Whether either of a day's puzzles is won, even if that was on a later day.
    pub fn has_star_on(&self, day: Date) -> bool {
        GameId::of_day(day).into_iter().any(|id| self.stars(id) > Stars::None)
    }

    pub fn of_one(key: GameId, record: Record) -> Self {
        Self { records: [(key.to_string(), record)].into(), ..Self::default() }
    }

    pub fn of_day(day: Date) -> Self {
        Self { days: [day].into(), ..Self::default() }
    }

    pub fn of_first_try(key: GameId, first_try: FirstTry) -> Self {
        Self { first_tries: [(key.to_string(), first_try)].into(), ..Self::default() }
    }

    /// Returns whether that changed anything.
    pub fn add_riddle(&mut self, news: RiddleNews) -> bool {
        let record = self.riddles.entry(news.difficulty).or_default();
        let before = record.clone();
        record.add(news);
        *record != before
    }

    pub fn merge(&mut self, mut other: Self) {
        if *self == Self::default() {
            // Merging one by one would delay the start.
            *self = other;
            return;
        }
        self.days.extend(other.days);
        for (difficulty, theirs) in other.riddles {
            // Every window adds each win to the file itself, so the greater count is the later.
            if self
                .riddles
                .get(&difficulty)
                .is_none_or(|ours| ours.tally.solved() < theirs.tally.solved())
            {
                self.riddles.insert(difficulty, theirs);
            }
        }
        for (name, theirs) in other.first_tries {
            let ours = self.first_tries.remove(&name).unwrap_or_default();
            // Of two first wins the earlier stands, and the later takes its record with it.
            if let (Some(our_win), Some(their_win)) = (&ours.win, &theirs.win) {
                match our_win.cmp(their_win) {
                    Ordering::Less => drop(other.records.remove(&name)),
                    Ordering::Greater => drop(self.records.remove(&name)),
                    Ordering::Equal => {}
                }
            }
            self.first_tries.insert(name, ours.merged(theirs));
        }
        for (name, theirs) in other.records {
            let ours = self.records.remove(&name).unwrap_or_default();
            self.records.insert(name, ours.merged(theirs));
        }
    }

    pub(super) fn parse(text: Versioned) -> Option<Self> {
        let mut parsed = match text {
            Versioned::Version1(text) => {
                Self { records: version_1::records(text)?, ..Self::default() }
            }
            Versioned::Current(text) => serde_json::from_str(text).ok()?,
        };
        parsed.take_stars_from_first_wins();
        parsed.records.values().all(|record| record.fewest_moves != Some(0)).then_some(parsed)
    }

    /// A file of an earlier release may hold a first win whose record was never written.
    fn take_stars_from_first_wins(&mut self) {
        for (name, first_try) in &self.first_tries {
            if let Some(win) = &first_try.win {
                self.records.entry(name.clone()).or_default().stars = win.stars;
            }
        }
    }
}
