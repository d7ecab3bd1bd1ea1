//! A game as it is written: its set-up and its attempts. Loading replays the moves.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::folder::Versioned;
use crate::game::{Attempt, Game, Help, Marks, Run, Segment, Splits, Timing, milliseconds};
use crate::puzzle::{
    GameId, Level, MoveCount, Peg, Position, Puzzle, Route, Seed, Setup, parse_day,
};
use crate::solver::{Solver, daily};

/// Holds the set-up that `hanoi` opens next.
pub const LEFT_OFF: &str = "left-off.json";

#[derive(Serialize, Deserialize)]
pub struct SavedGame {
    pub setup: SavedSetup,
    /// The current attempt, counted from 0.
    pub attempt: usize,
    pub attempts: Vec<SavedAttempt>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct SavedAttempt {
    /// Missing from the files of earlier releases, where loading fills in the index.
    pub id: Option<u32>,
    /// None stands for the attempt's end.
    pub place: Option<Place>,
    #[serde(rename = "clock_ms", with = "milliseconds")]
    pub clock: Duration,
    /// None if the attempt's time does not count.
    pub splits: Option<Splits>,
    pub help: Option<Help>,
    pub undone: bool,
    pub entries: Vec<SavedEntry>,
}

#[derive(Clone, Hash, Serialize, Deserialize)]
pub struct Place {
    pub moves: MoveCount,
    /// Lets a game that was left inside a solver run open without a search.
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

    /// An attempt in which two windows went different ways is in the file twice.
    pub fn marks_of(&self, id: Option<u32>) -> Marks {
        let copies = self.attempts.iter().filter(|attempt| attempt.id == id);
        copies.map(SavedAttempt::marks).fold(Marks::default(), Marks::merged)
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
            id: Some(attempt.id),
            place: Some(Place { moves: attempt.moves, position: attempt.position.to_string() }),
            clock: attempt.clock,
            splits: (timing == Timing::Counts).then(|| attempt.splits.clone()),
            help,
            undone,
            entries,
        }
    }

    fn marks(&self) -> Marks {
        let timing = if self.splits.is_some() { Timing::Counts } else { Timing::Void };
        Marks { help: self.help, undone: self.undone, timing }
    }

    /// Takes on the marks that the same attempt has in another window's file.
    pub fn add_marks_from(&mut self, theirs: &SavedGame) {
        let Marks { help, undone, timing } = self.marks().merged(theirs.marks_of(self.id));
        (self.help, self.undone) = (help, undone);
        self.splits.take_if(|_| timing == Timing::Void);
    }

    fn replay(&self, game: &Game) -> Option<Attempt> {
        let setup = game.setup();
        let mut attempt = Attempt {
            id: self.id?,
            clock: self.clock,
            splits: self.splits.clone().unwrap_or_default(),
            marks: self.marks(),
            ..Attempt::new(&setup.start)
        };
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
        Attempt { history, position, marks, .. }: &mut Attempt,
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
                    Ok(solver) => solver.is_valid_run(&first, &last, length),
                    Err(_) => (1..=Solver::longest_searched(setup)).contains(&length),
                };
                (first == *position && first != last && has_its_length()).then_some(())?;
                *position = last.clone();
                history.push_run(Run::between(first, last, length));
                marks.help = Some(Help::Solver);
            }
        }
        Some(())
    }
}

fn position_in(setup: &Setup, text: &str) -> Option<Position> {
    text.parse().ok().filter(|position| setup.puzzle.check_position(position, setup.size()).is_ok())
}

fn parse_route(text: &str) -> Option<Route> {
    let &[from, b'-', to] = text.as_bytes() else { return None };
    let peg = |digit: u8| Peg::numbered(digit.checked_sub(b'0')?.into());
    Some(Route::new(peg(from)?, peg(to)?))
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct SavedSetup {
    puzzle: String,
    start: String,
    goal: String,
    seed: Option<u64>,
    level: Option<usize>,
    daily: Option<String>,
}

impl SavedSetup {
    pub fn of(setup: &Setup) -> Self {
        Self {
            puzzle: setup.puzzle.name.into(),
            start: setup.start.to_string(),
            goal: setup.goal.to_string(),
            seed: setup.seed.map(|Seed(seed)| seed),
            level: if let GameId::Level(level) = setup.id { Some(level.number) } else { None },
            daily: if let GameId::Daily(day) = setup.id { Some(day.to_string()) } else { None },
        }
    }

    /// Reads a file that holds nothing but a set-up.
    pub fn parse(text: Versioned) -> Option<Setup> {
        let Versioned::Current(text) = text else { return None };
        serde_json::from_str::<Self>(text).ok()?.setup()
    }

    /// None if the fields contradict each other.
    pub fn setup(&self) -> Option<Setup> {
        let named = match (self.level, &self.daily) {
            (Some(number), _) => Setup::of_level(Level::numbered(number)?),
            (None, Some(day)) => daily(parse_day(day).ok()?),
            (None, None) => return self.free_play(),
        };
        (Self::of(&named) == *self).then_some(named)
    }

    fn free_play(&self) -> Option<Setup> {
        let (start, goal): (Position, Position) =
            (self.start.parse().ok()?, self.goal.parse().ok()?);
        let (puzzle, seed) = (Puzzle::named(&self.puzzle)?, Seed(self.seed.unwrap_or(0)));
        let given_start = self.seed.is_none().then(|| start.clone());
        let setup = Setup::custom(puzzle, goal.size(), given_start, Some(goal), seed).ok()?;
        (setup.start == start).then_some(setup)
    }
}
