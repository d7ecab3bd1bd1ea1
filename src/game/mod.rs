//! A game in progress: its attempts, their histories, and the score. No I/O, no clock.

mod attempt;
mod first_try;
mod history;
mod mistake;
#[cfg(test)]
mod model_tests;
mod penalty;
mod record;
mod review;
mod riddle_record;
mod run;
mod score;
mod splits;
#[cfg(test)]
mod tests;

use std::sync::{Arc, OnceLock};
use std::time::Duration;

pub use attempt::{Attempt, Help, Marks, Timing};
pub use first_try::{FirstTry, FirstWin, Try};
pub use history::{History, Segment, Stepped};
pub use mistake::{Mistake, WhyBetter};
pub use penalty::Penalty;
pub use record::{Fastest, Record, RecordChange, milliseconds};
pub use review::DeadEnd;
pub use riddle_record::{FirstOutcome, RiddleNews, RiddleRecord, Riddles, Tally};
pub use run::Run;
pub use score::{Score, Stars};
pub use splits::{Lap, Splits};

use crate::puzzle::{GamePosition, Move, MoveCount, MoveLog, Refusal, Route, Setup};
use crate::solver::{Distance, Hint, Solver, shortest_by_formula};

/// Undo reaches back over this many restarts.
const MOST_EARLIER_ATTEMPTS: usize = 100;

#[derive(Clone, Debug)]
pub struct Game {
    setup: Setup,
    /// There is always an attempt, and a restart lies between each and the next.
    attempts: Vec<Attempt>,
    current: usize,
    /// Made when it is first needed. Clones share it, so another thread can make it ahead of time.
    solver: Arc<OnceLock<Solver>>,
    revision: u64,
}

impl Game {
    pub fn new(setup: Setup) -> Self {
        let attempts = vec![Attempt::new(&setup.start)];
        Self { setup, attempts, current: 0, solver: Arc::default(), revision: 0 }
    }

    /// This game with other attempts, whose moves are legal. None unless each is at the position
    /// that it claims.
    pub fn resumed(self, attempts: Vec<Attempt>, current: usize) -> Option<Self> {
        let is_there = |Attempt { history, moves, position, .. }: &Attempt| {
            *moves <= history.length() && self.position_in(history, *moves) == *position
        };
        let holds = current < attempts.len() && attempts.iter().all(is_there);
        holds.then_some(Self { attempts, current, ..self })
    }

    /// A game at its start, with somebody's legal moves lying ahead.
    pub fn replaying(setup: Setup, moves: MoveLog) -> Self {
        let mut game = Self::new(setup);
        if !moves.is_empty() {
            let run = Run::of_move_list(moves);
            game.branch().history.push_run(run);
            game.mark(Help::MoveList);
        }
        game
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn position(&self) -> &GamePosition {
        &self.attempt().position
    }

    /// How many moves of this attempt lead to the position.
    pub fn moves(&self) -> MoveCount {
        self.attempt().moves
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
        *self.position() == self.setup.goal
    }

    /// Whether there is no history to lose.
    pub fn is_blank(&self) -> bool {
        self.attempts.iter().all(|attempt| attempt.history.length() == 0)
    }

    /// Whether this attempt has begun and not ended. Moves that only lie ahead have not begun it.
    pub fn is_under_way(&self) -> bool {
        let has_moved = self.moves() > 0 || self.attempt().marks.undone;
        self.length() > 0 && has_moved && !self.is_solved()
    }

    /// Goes up with every change but the clock's.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// The first call waits for the search, which on four pegs may take a second.
    pub fn solver(&self) -> &Solver {
        self.solver.get_or_init(|| Solver::new(&self.setup))
    }

    pub fn shortest(&self) -> MoveCount {
        shortest_by_formula(&self.setup).unwrap_or_else(|| self.solver().shortest())
    }

    pub fn position_after(&self, moves: MoveCount) -> GamePosition {
        self.position_in(&self.attempt().history, moves)
    }

    /// The distance to the goal after that many moves of this attempt.
    pub fn to_go_after(&self, moves: MoveCount) -> Distance {
        self.solver().to_go(&self.position_after(moves), moves)
    }

    /// Whether the next move ahead is one from a move list.
    pub fn is_in_move_list(&self) -> bool {
        self.run_ahead().is_some_and(Run::is_move_list)
    }

    /// What is left of the run that lies ahead.
    pub fn run_moves_ahead(&self) -> impl Iterator<Item = Move> {
        let ahead = self.attempt().history.run_from(self.moves());
        ahead.into_iter().flat_map(|(run, made)| run.moves_after(made, self.solver()))
    }

    /// The player's moves from the start up to the position, or up to the first run.
    pub fn own_moves(&self) -> impl Iterator<Item = Move> {
        let moves = self.opening_moves().into_iter().flat_map(|log| log.moves_after(0));
        moves.take(self.own_move_count() as usize)
    }

    pub fn own_move_count(&self) -> MoveCount {
        self.moves().min(self.own_length())
    }

    /// How many moves the player made before the first run, counting those that lie ahead.
    pub fn own_length(&self) -> MoveCount {
        self.opening_moves().map_or(0, |log| log.len() as MoveCount)
    }

    /// How many of the player's moves redo would bring back. A new move drops them all.
    pub fn undone_moves(&self) -> MoveCount {
        let later = &self.attempts[self.current + 1..];
        let in_later: MoveCount = later.iter().map(|it| it.history.player_moves_after(0)).sum();
        self.attempt().history.player_moves_after(self.moves()) + in_later
    }

    pub fn pass_time(&mut self, time: Duration) {
        if !self.setup.is_timed() {
            return;
        }
        let clock = &mut self.attempt_mut().clock;
        *clock = clock.saturating_add(time);
    }

    pub fn play(&mut self, route: Route) -> Result<Move, Refusal> {
        let step = self.setup.rules().check(self.position(), route)?;
        let attempt = self.branch();
        attempt.history.push_move(&attempt.position, step);
        attempt.position.apply(step);
        attempt.moves += 1;
        attempt.splits.note(attempt.moves, attempt.clock);
        Ok(step)
    }

    /// The best next move, which marks the attempt as helped. None at the goal or a dead end.
    pub fn hint(&mut self) -> Option<Hint> {
        let hint = self.solver().hint(self.position(), self.moves());
        if hint.is_some() {
            self.mark(Help::Hint);
        }
        hint
    }

    /// Makes the moves ahead the solver's way to the goal, unless they are that already, or there
    /// is none. They count as help only once one of them is made.
    pub fn lay_out_solution(&mut self) {
        let solver = self.solver();
        let is_laid_out = |run: &Run| !run.is_move_list() && run.last == self.setup.goal;
        let has_way = !self.is_solved() && !solver.is_dead_end(self.position());
        if has_way && !self.run_ahead().is_some_and(is_laid_out) {
            let run = Run::of_plan(solver.solution(self.position()));
            self.branch().history.push_run(run);
        }
    }

    pub fn mark(&mut self, help: Help) {
        if self.attempt().marks.help < Some(help) {
            self.attempt_mut().marks.help = Some(help);
            self.revision += 1;
        }
    }

    pub fn mark_undone(&mut self) {
        self.attempt_mut().marks.undone = true;
    }

    /// Gives this attempt the help and the undos of a first try, and its clock if that is later.
    pub fn continue_first_try(&mut self, first_try: &FirstTry) {
        let attempt = self.attempt_mut();
        attempt.marks.help = attempt.marks.help.max(first_try.help);
        attempt.marks.undone |= first_try.undone;
        attempt.clock = attempt.clock.max(first_try.clock);
    }

    pub fn void_timing(&mut self) {
        self.attempt_mut().marks.timing = Timing::Void;
    }

    /// Goes to the position after that many moves, or to the end.
    pub fn seek(&mut self, moves: MoveCount) {
        let (from, to) = (self.moves(), moves.min(self.length()));
        let single = self.attempt().history.player_move_from(from.min(to));
        match single.filter(|_| from.abs_diff(to) == 1) {
            _ if from == to => return,
            Some(step) if from < to => self.attempt_mut().position.apply(step),
            Some(step) => self.attempt_mut().position.apply(step.reversed()),
            None => self.attempt_mut().position = self.position_after(to),
        }
        let attempt = self.attempt_mut();
        attempt.moves = to;
        attempt.marks.undone |= to < from;
        if attempt.history.has_solver_move(to) {
            attempt.marks.help = Some(Help::Solver);
        }
        self.revision += 1;
    }

    pub fn undo(&mut self) -> Option<Stepped> {
        let moves = self.moves();
        let within = self.attempt_mut().history.undo_from(moves);
        self.step(within, self.current.checked_sub(1))
    }

    pub fn redo(&mut self) -> Option<Stepped> {
        let within = self.attempt().history.redo_from(self.moves());
        self.step(within, Some(self.current + 1).filter(|&next| next < self.attempts.len()))
    }

    /// Begins a new attempt. The old one stays behind it just as it is, for undo.
    pub fn restart(&mut self) {
        if self.length() == 0 {
            *self.attempt_mut() = Attempt::new(&self.setup.start);
            self.revision += 1;
            return;
        }
        self.attempts.truncate(self.current + 1);
        let left = self.attempts.pop();
        self.attempts.retain(|attempt| attempt.is_worth_keeping(&self.setup.goal));
        self.attempts.extend(left);
        self.begin_attempt();
    }

    /// Readies a game that is at its goal for the next time. A win forgets every attempt. The
    /// solver's finish is like a restart, after which undo still reaches what the player did.
    pub fn play_again(&mut self) {
        if self.attempt().marks.help == Some(Help::Solver) {
            self.attempts.retain(|attempt| attempt.is_worth_keeping(&self.setup.goal));
        } else {
            self.attempts.clear();
        }
        self.begin_attempt();
    }

    fn begin_attempt(&mut self) {
        self.attempts.drain(..self.attempts.len().saturating_sub(MOST_EARLIER_ATTEMPTS));
        self.current = self.attempts.len();
        self.attempts.push(Attempt::new(&self.setup.start));
        self.revision += 1;
    }

    /// Goes to a move within this attempt, or else across a restart to another attempt.
    fn step(
        &mut self,
        within: Option<(MoveCount, Stepped)>,
        across: Option<usize>,
    ) -> Option<Stepped> {
        if let Some((move_index, stepped)) = within {
            self.seek(move_index);
            return Some(stepped);
        }
        self.current = across?;
        self.revision += 1;
        Some(Stepped::Restart)
    }

    /// The current attempt, with all that lay ahead dropped to make room for other moves.
    fn branch(&mut self) -> &mut Attempt {
        self.revision += 1;
        self.attempts.truncate(self.current + 1);
        let attempt = self.attempt_mut();
        attempt.history.cut(attempt.moves, &attempt.position);
        attempt
    }

    fn position_in(&self, history: &History, moves: MoveCount) -> GamePosition {
        match history.segment_up_to(moves) {
            None => self.setup.start.clone(),
            Some((Segment::PlayerMoves(log), made)) => log.position_after(made as usize),
            Some((Segment::Run(run), made)) => run.position_after(made, self.solver()),
        }
    }

    fn opening_moves(&self) -> Option<&MoveLog> {
        match self.attempt().history.segments().next()? {
            (_, Segment::PlayerMoves(log)) => Some(log),
            (_, Segment::Run(_)) => None,
        }
    }

    fn run_ahead(&self) -> Option<&Run> {
        Some(self.attempt().history.run_from(self.moves())?.0)
    }

    fn attempt_mut(&mut self) -> &mut Attempt {
        &mut self.attempts[self.current]
    }
}
