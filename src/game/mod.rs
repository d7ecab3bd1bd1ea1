//! A game in progress: its history, the place in it, and the score. No I/O, no clock.

mod attempt;
mod history;
mod score;
#[cfg(test)]
mod tests;

use std::time::Duration;

pub use attempt::{Attempt, Help};
pub use history::{Entry, History, Run};
pub use score::{Record, Score};

use crate::puzzle::{Move, MoveCount, Position, Refusal, Route, Setup};
use crate::solver::{Hint, Listing, Solver};

/// The search behind this game's solver has not finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unready;

/// What an undo or a redo stepped over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stepped {
    Move(Move),
    Run,
    Restart,
}

#[derive(Debug)]
pub struct Game {
    setup: Setup,
    /// Never empty. A restart lies between each attempt and the next.
    attempts: Vec<Attempt>,
    current: usize,
    /// The place in the current attempt's history.
    moves: MoveCount,
    position: Position,
    solver: Option<Solver>,
    revision: u64,
}

impl Game {
    pub fn new(setup: Setup) -> Self {
        Self {
            attempts: vec![Attempt::default()],
            current: 0,
            moves: 0,
            position: setup.start.clone(),
            solver: Solver::at_once(&setup),
            revision: 0,
            setup,
        }
    }

    /// A game at a place in legal attempts. None if there is no such place, or the position is
    /// not the one there. Inside a run that needs a long search, the position is trusted.
    pub fn resumed(
        setup: Setup,
        attempts: Vec<Attempt>,
        current: usize,
        moves: MoveCount,
        position: Position,
    ) -> Option<Self> {
        attempts.get(current).filter(|attempt| moves <= attempt.history.length())?;
        let game = Self { attempts, current, moves, position, ..Self::new(setup) };
        let is_there = match game.position_after(moves) {
            Ok(replayed) => replayed == game.position,
            Err(Unready) => true,
        };
        is_there.then_some(game)
    }

    /// A game at its start, with somebody's legal moves lying ahead.
    pub fn replaying(setup: Setup, moves: Vec<Move>) -> Self {
        let mut game = Self::new(setup);
        if !moves.is_empty() {
            let run = Run::listed(Listing::new(&game.position, moves));
            game.extend(Entry::Run(run.into()));
            game.mark(Help::MoveList);
        }
        game
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// How many moves of this attempt lead to the position.
    pub fn moves(&self) -> MoveCount {
        self.moves
    }

    /// How many moves this attempt holds, counting those that lie ahead.
    pub fn length(&self) -> MoveCount {
        self.attempt().history.length()
    }

    pub fn attempt(&self) -> &Attempt {
        &self.attempts[self.current]
    }

    /// All the attempts, and the index of the current one.
    pub fn attempts(&self) -> (&[Attempt], usize) {
        (&self.attempts, self.current)
    }

    pub fn is_solved(&self) -> bool {
        self.position == self.setup.goal
    }

    /// Whether there is no history to lose.
    pub fn is_blank(&self) -> bool {
        self.attempts.iter().all(|attempt| attempt.history.length() == 0)
    }

    /// Goes up with every change but the clock's.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn solver(&self) -> Result<&Solver, Unready> {
        self.solver.as_ref().ok_or(Unready)
    }

    pub fn set_solver(&mut self, solver: Solver) {
        self.solver = Some(solver);
    }

    /// Gives back the memory of a large search, for a game that is put aside.
    pub fn release_search(&mut self) {
        if !Solver::is_quick(&self.setup) {
            self.solver = None;
        }
    }

    pub fn shortest(&self) -> Option<MoveCount> {
        self.solver().ok().map(Solver::shortest).or_else(|| Solver::shortest_at_once(&self.setup))
    }

    /// Whether the next move ahead is one from a move list.
    pub fn is_in_move_list(&self) -> bool {
        self.attempt().history.run_from(self.moves).is_some_and(Run::is_listed)
    }

    pub fn pass_time(&mut self, time: Duration) {
        let clock = &mut self.attempt_mut().clock;
        *clock = clock.saturating_add(time);
    }

    pub fn play(&mut self, route: Route) -> Result<Move, Refusal> {
        let step = self.setup.rules().check(&self.position, route)?;
        self.extend(Entry::Move(step));
        self.position.apply(step);
        self.moves += 1;
        Ok(step)
    }

    /// None at the goal.
    pub fn hint(&mut self) -> Result<Option<Hint>, Unready> {
        let hint = self.solver()?.hint(&self.position, self.moves);
        if hint.is_some() {
            self.mark(Help::Hint);
        }
        Ok(hint)
    }

    /// Makes the moves ahead a shortest way to the goal, unless they are the solver's already.
    pub fn lay_out_solution(&mut self) -> Result<(), Unready> {
        let solver = self.solver()?;
        let ahead = self.attempt().history.run_from(self.moves);
        if self.is_solved()
            || ahead.is_some_and(|run| !run.is_listed() && run.last == self.setup.goal)
        {
            return Ok(());
        }
        let run = Run::solved(solver.solution(&self.position));
        self.extend(Entry::Run(run.into()));
        self.mark(Help::Solver);
        Ok(())
    }

    pub fn mark(&mut self, help: Help) {
        if self.attempt().help < Some(help) {
            self.attempt_mut().help = Some(help);
            self.revision += 1;
        }
    }

    /// Goes to the position after that many moves, or to the end.
    pub fn seek(&mut self, moves: MoveCount) -> Result<(), Unready> {
        let moves = moves.min(self.length());
        if moves != self.moves {
            self.position = self.position_after(moves)?;
            self.attempt_mut().undone |= moves < self.moves;
            self.moves = moves;
            self.revision += 1;
        }
        Ok(())
    }

    pub fn undo(&mut self) -> Option<Stepped> {
        let moves = self.moves;
        if let Some((before, stepped)) = self.attempt_mut().history.undo_from(moves) {
            self.seek(before).ok()?;
            return Some(stepped);
        }
        self.enter(self.current.checked_sub(1)?);
        self.seek(self.length()).ok()?;
        Some(Stepped::Restart)
    }

    pub fn redo(&mut self) -> Result<Option<Stepped>, Unready> {
        if let Some((after, stepped)) = self.attempt().history.redo_from(self.moves) {
            self.seek(after)?;
            return Ok(Some(stepped));
        }
        let restarted = self.current + 1 < self.attempts.len();
        if restarted {
            self.enter(self.current + 1);
        }
        Ok(restarted.then_some(Stepped::Restart))
    }

    /// Begins a new attempt. The old one stays behind it, for undo.
    pub fn restart(&mut self) {
        if self.length() == 0 {
            *self.attempt_mut() = Attempt::default();
            self.revision += 1;
            return;
        }
        if self.moves > 0 {
            self.drop_future();
        }
        self.attempts.truncate(self.current + 1);
        self.attempts.push(Attempt::default());
        self.begin(self.current + 1);
    }

    /// Crosses a restart by undo or redo. Help and undoing cross with the player, so that
    /// neither can be shed this way.
    fn enter(&mut self, attempt: usize) {
        let help = self.attempt().help;
        self.begin(attempt);
        let entered = self.attempt_mut();
        entered.help = entered.help.max(help);
        entered.undone |= entered.history.length() > 0;
    }

    fn begin(&mut self, attempt: usize) {
        self.current = attempt;
        self.moves = 0;
        self.position = self.setup.start.clone();
        self.revision += 1;
    }

    fn extend(&mut self, entry: Entry) {
        self.drop_future();
        self.attempt_mut().history.push(entry);
        self.revision += 1;
    }

    fn drop_future(&mut self) {
        self.attempts.truncate(self.current + 1);
        self.attempts[self.current].history.cut(self.moves, &self.position);
    }

    fn position_after(&self, moves: MoveCount) -> Result<Position, Unready> {
        self.attempt().history.position_after(moves, &self.setup.start, self.solver())
    }

    fn attempt_mut(&mut self) -> &mut Attempt {
        &mut self.attempts[self.current]
    }
}
