//! A game as it is written: its set-up and its entries. Loading replays them.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::folder::Document;
use crate::game::{Attempt, Entry, Game, Help, History, Run};
use crate::puzzle::{MoveCount, Peg, Position, Puzzle, Route, Seed, Setup, Size};
use crate::solver::Solver;

/// No table holds a longer distance.
const LONGEST_SEARCHED_RUN: MoveCount = u32::MAX as MoveCount;

#[derive(Serialize, Deserialize)]
pub struct SavedGame {
    puzzle: String,
    start: String,
    goal: String,
    seed: Option<u64>,
    /// The current one, counted from 0.
    attempt: usize,
    moves: MoveCount,
    /// Lets a game that was left inside a solver run open without a search.
    position: String,
    attempts: Vec<SavedAttempt>,
}

#[derive(Serialize, Deserialize)]
struct SavedAttempt {
    clock_ms: u64,
    help: Option<SavedHelp>,
    undone: bool,
    entries: Vec<SavedEntry>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum SavedHelp {
    Explanation,
    Hint,
    Solver,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum SavedEntry {
    /// The player's moves in a row, as in `1-3 1-2`.
    Moves(String),
    Solver {
        first: String,
        last: String,
        length: MoveCount,
    },
}

/// How the file names of a puzzle's own set-ups at one size begin.
pub fn standard_prefix(puzzle: &Puzzle, size: Size) -> String {
    format!("{}-{size}{}", puzzle.name, if puzzle.is_seeded() { "-seed-" } else { ".json" })
}

/// Each set-up has a file of its own, so that no game displaces another.
pub fn file_name(setup: &Setup) -> String {
    let prefix = standard_prefix(setup.puzzle, setup.size());
    match (setup.is_standard(), setup.seed) {
        (true, None) => prefix,
        (true, Some(Seed(seed))) => format!("{prefix}{seed}.json"),
        (false, _) => {
            // FNV-1a, because the standard hasher may change between releases.
            let ends = format!("{} {}", setup.start, setup.goal);
            let hash = ends.bytes().fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
                (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
            });
            format!("{}-{}-custom-{hash:016x}.json", setup.puzzle.name, setup.size())
        }
    }
}

impl SavedGame {
    pub fn of(game: &Game) -> Self {
        let (setup, (attempts, attempt)) = (game.setup(), game.attempts());
        Self {
            puzzle: setup.puzzle.name.into(),
            start: setup.start.to_string(),
            goal: setup.goal.to_string(),
            seed: setup.seed.map(|Seed(seed)| seed),
            attempt,
            moves: game.moves(),
            position: game.position().to_string(),
            attempts: attempts.iter().map(SavedAttempt::of).collect(),
        }
    }

    fn setup(&self) -> Option<Setup> {
        let (start, goal): (Position, Position) =
            (self.start.parse().ok()?, self.goal.parse().ok()?);
        let given_start = self.seed.is_none().then(|| start.clone());
        let setup = Setup::custom(
            Puzzle::named(&self.puzzle)?,
            goal.size(),
            given_start,
            Some(goal),
            Seed(self.seed.unwrap_or(0)),
        )
        .ok()?;
        (setup.start == start).then_some(setup)
    }
}

impl Document for SavedGame {
    type Checked = Game;

    fn check(self, name: &str) -> Option<Game> {
        let setup = self.setup().filter(|setup| file_name(setup) == name)?;
        let attempts: Vec<Attempt> =
            self.attempts.iter().map(|saved| saved.replay(&setup)).collect::<Option<_>>()?;
        let position = position_in(&setup, &self.position)?;
        Game::resumed(setup, attempts, self.attempt, self.moves, position)
    }
}

impl SavedAttempt {
    fn of(attempt: &Attempt) -> Self {
        let mut entries = Vec::new();
        for entry in attempt.history.entries() {
            match (entry, entries.last_mut()) {
                (Entry::Move(step), Some(SavedEntry::Moves(moves))) => {
                    moves.extend([" ", &route_text(step.route)])
                }
                (Entry::Move(step), _) => entries.push(SavedEntry::Moves(route_text(step.route))),
                (Entry::Run(run), _) => {
                    entries.push(SavedEntry::Solver {
                        first: run.first.to_string(),
                        last: run.last.to_string(),
                        length: run.length,
                    });
                }
            }
        }
        let help = attempt.help.map(|help| match help {
            Help::Explanation => SavedHelp::Explanation,
            Help::Hint => SavedHelp::Hint,
            Help::Solver | Help::MoveList => SavedHelp::Solver,
        });
        Self {
            clock_ms: attempt.clock.as_millis().try_into().unwrap_or(u64::MAX),
            help,
            undone: attempt.undone,
            entries,
        }
    }

    fn replay(&self, setup: &Setup) -> Option<Attempt> {
        let mut help = self.help.map(|help| match help {
            SavedHelp::Explanation => Help::Explanation,
            SavedHelp::Hint => Help::Hint,
            SavedHelp::Solver => Help::Solver,
        });
        let (mut history, mut position) = (History::default(), setup.start.clone());
        for entry in &self.entries {
            match entry {
                SavedEntry::Moves(moves) => {
                    for text in moves.split_whitespace() {
                        let step = setup.rules().check(&position, parse_route(text)?).ok()?;
                        position.apply(step);
                        history.push(Entry::Move(step));
                    }
                }
                SavedEntry::Solver { first, last, length } => {
                    let run = Run::between(
                        position_in(setup, first)?,
                        position_in(setup, last)?,
                        *length,
                    );
                    if run.first != position || !is_plausible(setup, &run) {
                        return None;
                    }
                    position = run.last.clone();
                    history.push(Entry::Run(run.into()));
                    help = Some(Help::Solver);
                }
            }
        }
        Some(Attempt {
            history,
            clock: Duration::from_millis(self.clock_ms),
            help,
            undone: self.undone,
        })
    }
}

/// Judges a run by its two ends, without a search.
fn is_plausible(setup: &Setup, run: &Run) -> bool {
    let has_its_length = match Solver::at_once(setup) {
        Some(solver) => solver.could_run(&run.first, &run.last, run.length),
        None => (1..=LONGEST_SEARCHED_RUN).contains(&run.length),
    };
    run.first != run.last && has_its_length
}

fn position_in(setup: &Setup, text: &str) -> Option<Position> {
    text.parse().ok().filter(|position| setup.puzzle.admit(position, setup.size()).is_ok())
}

fn route_text(route: Route) -> String {
    format!("{}-{}", route.from.number(), route.to.number())
}

fn parse_route(text: &str) -> Option<Route> {
    match *text.as_bytes() {
        [from @ b'1'..=b'4', b'-', to @ b'1'..=b'4'] => {
            Some(Route::new(Peg(from - b'1'), Peg(to - b'1')))
        }
        _ => None,
    }
}
