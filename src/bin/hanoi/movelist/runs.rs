//! Finds the whole solutions that a wrong list begins with. It may be right for another number of
//! disks, or hold one run of its program after another.

use hanoi::puzzle::{DiskSize, MoveCount, Seed, Setup};

use super::naming::TowerPeg;
use super::unreadable::Cause;
use super::written_move::WrittenMove;

/// Moves that carry a whole tower of this many disks, or otherwise solve the puzzle.
struct Run<'a> {
    size: DiskSize,
    moves: &'a [WrittenMove],
    /// False if its tower is on a peg that is not accepted, or it names a wrong disk.
    is_right: bool,
}

pub struct Runs<'a> {
    runs: Vec<Run<'a>>,
    /// The moves after the last run.
    rest: &'a [WrittenMove],
    /// The number of disks that the list is checked for.
    size: DiskSize,
}

impl<'a> Runs<'a> {
    pub fn of(moves: &'a [WrittenMove], setup: &Setup, tower_peg: TowerPeg) -> Self {
        let puzzle = setup.puzzle;
        // A small tower's solution may be the beginning of a larger one's, so the largest comes first.
        let setups: Vec<Setup> = if setup.is_standard() && !puzzle.is_seeded() {
            puzzle.sizes.clone().rev().map(|size| Setup::standard(puzzle, size, Seed(0))).collect()
        } else {
            vec![setup.clone()]
        };
        let (mut runs, mut rest) = (Vec::new(), moves);
        while let Some(run) = setups.iter().find_map(|setup| Run::first(rest, setup, tower_peg)) {
            rest = &rest[run.moves.len()..];
            runs.push(run);
        }
        Self { runs, rest, size: setup.size() }
    }

    /// The number of disks for which the moves are one solution, if it is not the right number.
    pub fn other_size(&self) -> Option<DiskSize> {
        let [Run { size, is_right: true, .. }] = self.runs[..] else { return None };
        // One move begins the solution of every other size too.
        let is_telling = size > 1 || self.size == 2;
        (self.rest.is_empty() && size != self.size && is_telling).then_some(size)
    }

    /// Why a list with an illegal move can't be judged: that move may be legal in its own run, and one
    /// of several runs is for the right number of disks. `made` moves come before it.
    pub fn doubt(&self, made: MoveCount) -> Option<Cause> {
        let in_runs: usize = self.runs.iter().map(|run| run.moves.len()).sum();
        let of_size = self.runs.iter().filter(|run| run.size == self.size);
        let wanted = of_size.min_by_key(|run| (!run.is_right, run.first_line()))?;
        let are_several = self.runs.windows(2).any(|pair| pair[0].is_surely_followed_by(&pair[1]));
        (are_several && made < in_runs as MoveCount).then(|| Cause::SeveralRuns {
            first_line: wanted.first_line(),
            last_line: wanted.last_line(),
        })
    }
}

impl<'a> Run<'a> {
    fn first(moves: &'a [WrittenMove], setup: &Setup, tower_peg: TowerPeg) -> Option<Self> {
        let mut position = setup.start.clone();
        // A wrong disk does not end the run: it may be a counter that starts again with each.
        let mut has_right_disks = true;
        for (index, written) in moves.iter().enumerate() {
            let step = setup.rules().check(&position, written.route).ok()?;
            has_right_disks &= written.disk.is_none_or(|disk| disk.size == step.disk.size);
            position.apply(step);
            if TowerPeg::Any.accepts(setup, &position) {
                let is_right = has_right_disks && tower_peg.accepts(setup, &position);
                return Some(Self { size: setup.size(), moves: &moves[..=index], is_right });
            }
        }
        None
    }

    /// A run for one disk may as well be one move too many, unless the run for two follows it,
    /// or a line sets it apart.
    fn is_surely_followed_by(&self, next: &Self) -> bool {
        self.size.min(next.size) > 1
            || next.size == self.size + 1
            || next.first_line() > self.last_line() + 1
    }

    fn first_line(&self) -> u64 {
        self.moves[0].line
    }

    fn last_line(&self) -> u64 {
        self.moves[self.moves.len() - 1].line
    }
}
