//! A game as it is written: its set-up and its attempts. Loading replays them.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::saved_setup::SavedSetup;
use crate::game::{Attempt, Game, Help, Run, Segment, Splits, Timing};
use crate::puzzle::{MoveCount, Peg, Position, Route, Setup};

/// No search finds a longer distance.
const LONGEST_SEARCHED_RUN: MoveCount = u8::MAX as MoveCount;

#[derive(Serialize, Deserialize)]
pub struct SavedGame {
    pub setup: SavedSetup,
    /// The current one, counted from 0.
    pub attempt: usize,
    pub attempts: Vec<SavedAttempt>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct SavedAttempt {
    /// None is its end.
    pub place: Option<Place>,
    pub clock_ms: u64,
    /// None if its time does not count.
    pub splits: Option<SavedSplits>,
    pub help: Option<SavedHelp>,
    pub undone: bool,
    pub entries: Vec<SavedEntry>,
}

#[derive(Clone, Hash, Serialize, Deserialize)]
pub struct Place {
    pub moves: MoveCount,
    /// Lets a game that was left inside a solver run open without a search.
    pub position: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SavedSplits {
    stride: MoveCount,
    /// With spaces between them, or each would take a line.
    ms: String,
}

#[derive(Clone, Copy, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SavedHelp {
    Explanation,
    Hint,
    Solver,
}

#[derive(Clone, PartialEq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SavedEntry {
    /// The player's moves in a row, as in `1-3 1-2`.
    Moves(String),
    Solver {
        first: String,
        last: String,
        length: MoveCount,
    },
}

/// Tells one state of a game from another, whatever their clocks say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fingerprint(u64);

impl SavedGame {
    pub fn of(game: &Game) -> Self {
        let (attempts, attempt) = game.attempts();
        let attempts = attempts.iter().map(SavedAttempt::of).collect();
        Self { setup: SavedSetup::of(game.setup()), attempt, attempts }
    }

    /// None if anything in it does not hold together.
    pub fn replay(&self) -> Option<Game> {
        let game = Game::new(self.setup.setup()?);
        let attempts =
            self.attempts.iter().map(|saved| saved.replay(&game)).collect::<Option<_>>()?;
        game.resumed(attempts, self.attempt)
    }

    pub fn fingerprint(&self) -> Fingerprint {
        let mut hasher = DefaultHasher::new();
        (&self.setup, self.attempt).hash(&mut hasher);
        for SavedAttempt { place, help, undone, entries, .. } in &self.attempts {
            (place, help, undone, entries).hash(&mut hasher);
        }
        Fingerprint(hasher.finish())
    }
}

impl SavedAttempt {
    /// Whether all the other's moves are the beginning of its own.
    pub fn holds(&self, other: &Self) -> bool {
        let Some((last, before)) = other.entries.split_last() else { return true };
        self.entries.starts_with(before)
            && match (self.entries.get(before.len()), last) {
                (Some(SavedEntry::Moves(ours)), SavedEntry::Moves(theirs)) => {
                    ours.starts_with(theirs)
                }
                (ours, theirs) => ours == Some(theirs),
            }
    }

    fn of(attempt: &Attempt) -> Self {
        let mut entries = Vec::new();
        for (_, segment) in attempt.history.segments() {
            match segment {
                Segment::Run(run) => entries.push(SavedEntry::Solver {
                    first: run.first.to_string(),
                    last: run.last.to_string(),
                    length: run.length,
                }),
                Segment::Played(played) => {
                    let text = played.moves.iter().flat_map(|step| {
                        let [from, to] = [step.route.from, step.route.to].map(Peg::digit);
                        [' ', from, '-', to]
                    });
                    match entries.last_mut() {
                        Some(SavedEntry::Moves(moves)) => moves.extend(text),
                        _ => entries.push(SavedEntry::Moves(text.skip(1).collect())),
                    }
                }
            }
        }
        let help = attempt.help.map(|help| match help {
            Help::Explanation => SavedHelp::Explanation,
            Help::Hint => SavedHelp::Hint,
            Help::Solver | Help::MoveList => SavedHelp::Solver,
        });
        Self {
            place: Some(Place { moves: attempt.moves, position: attempt.position.to_string() }),
            clock_ms: milliseconds(attempt.clock),
            splits: (attempt.timing == Timing::Counts).then(|| SavedSplits::of(&attempt.splits)),
            help,
            undone: attempt.undone,
            entries,
        }
    }

    fn replay(&self, game: &Game) -> Option<Attempt> {
        let setup = game.setup();
        let mut attempt = Attempt {
            clock: Duration::from_millis(self.clock_ms),
            help: self.help.map(|help| match help {
                SavedHelp::Explanation => Help::Explanation,
                SavedHelp::Hint => Help::Hint,
                SavedHelp::Solver => Help::Solver,
            }),
            undone: self.undone,
            ..Attempt::new(&setup.start)
        };
        match &self.splits {
            Some(saved) => attempt.splits = saved.splits()?,
            None => attempt.timing = Timing::Void,
        }
        self.entries.iter().try_for_each(|entry| entry.replay(game, &mut attempt))?;
        attempt.moves = attempt.history.length();
        if let Some(Place { moves, position }) = &self.place {
            (attempt.moves, attempt.position) = (*moves, position_in(setup, position)?);
        }
        Some(attempt)
    }
}

impl SavedEntry {
    fn replay(
        &self,
        game: &Game,
        Attempt { history, position, help, .. }: &mut Attempt,
    ) -> Option<()> {
        let setup = game.setup();
        match self {
            Self::Moves(moves) => {
                for text in moves.split_whitespace() {
                    let step = setup.rules().check(position, parse_route(text)?).ok()?;
                    history.push_move(position, step);
                    position.apply(step);
                }
            }
            &Self::Solver { ref first, ref last, length } => {
                let (first, last) = (first.parse().ok()?, position_in(setup, last)?);
                let has_its_length = || match game.solver() {
                    Ok(solver) => solver.could_run(&first, &last, length),
                    Err(_) => (1..=LONGEST_SEARCHED_RUN).contains(&length),
                };
                (first == *position && first != last && has_its_length()).then_some(())?;
                *position = last.clone();
                history.push_run(Run::between(first, last, length));
                *help = Some(Help::Solver);
            }
        }
        Some(())
    }
}

impl SavedSplits {
    pub fn of(splits: &Splits) -> Self {
        let times: Vec<String> =
            splits.times.iter().map(|&time| milliseconds(time).to_string()).collect();
        Self { stride: splits.stride, ms: times.join(" ") }
    }

    pub fn splits(&self) -> Option<Splits> {
        let times = self.ms.split_whitespace().map(|ms| ms.parse().ok().map(Duration::from_millis));
        let times: Vec<Duration> = times.collect::<Option<_>>()?;
        (self.stride > 0 && times.is_sorted()).then_some(Splits { stride: self.stride, times })
    }
}

pub fn milliseconds(time: Duration) -> u64 {
    time.as_millis().try_into().unwrap_or(u64::MAX)
}

fn position_in(setup: &Setup, text: &str) -> Option<Position> {
    text.parse().ok().filter(|position| setup.puzzle.check_position(position, setup.size()).is_ok())
}

fn parse_route(text: &str) -> Option<Route> {
    let &[from, b'-', to] = text.as_bytes() else { return None };
    let peg = |digit: u8| Peg::numbered(digit.checked_sub(b'0')?.into());
    Some(Route::new(peg(from)?, peg(to)?))
}
