//! A game as it is written: its set-up and its attempts. Loading replays the moves.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::Duration;

use hanoi::game::{Attempt, Game, Help, Marks, Run, Segment, Splits, Timing, milliseconds};
use hanoi::puzzle::{GamePosition, MoveCount, Peg, Route, Setup};
use serde::{Deserialize, Serialize};

use super::saved_setup::SavedSetup;

#[derive(Serialize, Deserialize)]
pub struct SavedGame {
    pub setup: SavedSetup,
    /// The current attempt, counted from 0.
    pub attempt: usize,
    pub attempts: Vec<SavedAttempt>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct SavedAttempt {
    /// None stands for the attempt's end.
    pub place: Option<SavedPlace>,
    #[serde(rename = "clock_ms", with = "milliseconds")]
    pub clock: Duration,
    /// None if the attempt's time does not count.
    pub splits: Option<Splits>,
    pub help: Option<Help>,
    pub undone: bool,
    pub entries: Vec<SavedEntry>,
}

#[derive(Clone, Hash, Serialize, Deserialize)]
pub struct SavedPlace {
    pub moves: MoveCount,
    pub position: String,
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

    pub fn of_current_attempt(game: &Game) -> Self {
        let attempts = vec![SavedAttempt::of(game.attempt())];
        Self { setup: SavedSetup::of(game.setup()), attempt: 0, attempts }
    }

    /// None if any part of the game contradicts the rest.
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
    /// Whether this attempt begins with all the other's moves.
    pub fn starts_with(&self, other: &Self) -> bool {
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
                Segment::PlayerMoves(log) => {
                    let text = log.moves_after(0).flat_map(|step| {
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
        let Marks { help, undone, timing } = attempt.marks;
        Self {
            place: Some(SavedPlace {
                moves: attempt.moves,
                position: attempt.position.to_string(),
            }),
            clock: attempt.clock,
            splits: (timing == Timing::Counts).then(|| attempt.splits.clone()),
            help,
            undone,
            entries,
        }
    }

    fn replay(&self, game: &Game) -> Option<Attempt> {
        let setup = game.setup();
        let timing = if self.splits.is_some() { Timing::Counts } else { Timing::Void };
        let mut attempt = Attempt {
            clock: self.clock,
            splits: self.splits.clone().unwrap_or_default(),
            marks: Marks { help: self.help, undone: self.undone, timing },
            ..Attempt::new(&setup.start)
        };
        self.entries.iter().try_for_each(|entry| entry.replay(game, &mut attempt))?;
        attempt.moves = attempt.history.length();
        if let Some(SavedPlace { moves, position }) = &self.place {
            (attempt.moves, attempt.position) = (*moves, position_in(setup, position)?);
        }
        Some(attempt)
    }
}

impl SavedEntry {
    fn replay(&self, game: &Game, Attempt { history, position, .. }: &mut Attempt) -> Option<()> {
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
                (first == *position
                    && first != last
                    && game.solver().is_valid_run(&first, &last, length))
                .then_some(())?;
                *position = last.clone();
                history.push_run(Run::between(first, last, length));
            }
        }
        Some(())
    }
}

fn position_in(setup: &Setup, text: &str) -> Option<GamePosition> {
    let position = text.parse().ok()?;
    setup.puzzle.check_position(&position, setup.size()).ok()?;
    setup.rules().overfull_peg(&position).is_none().then_some(position)
}

fn parse_route(text: &str) -> Option<Route> {
    let &[from, b'-', to] = text.as_bytes() else { return None };
    let peg = |digit: u8| Peg::numbered(digit.checked_sub(b'0')?.into());
    Some(Route::new(peg(from)?, peg(to)?))
}
