//! The searches that tell what an assumption costs in a riddle, and which moves its shortest
//! solutions can't do without.

use std::collections::VecDeque;

use super::packed::{Packed, PackedRules, after_move, moved_disk, pack, peg_of};
use crate::puzzle::{Assumption, DiskSize, Move, MoveCount, Peg, Route, Setup};

/// Searches one riddle, whose few disks make a search take well under a millisecond.
pub(super) struct RiddleSearch {
    rules: PackedRules,
    size: DiskSize,
    start: Packed,
    goal: Packed,
    /// For each home, the routes that are detours.
    detours: [Vec<Route>; 4],
    shortest: MoveCount,
}

/// What a disk lies on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    OnDisk(DiskSize),
    /// There is no disk under it.
    OnPeg(Peg),
}

/// A move, with the positions on each side of it.
#[derive(Clone, Copy)]
struct PackedMove {
    before: Packed,
    after: Packed,
    disk: DiskSize,
    route: Route,
}

impl RiddleSearch {
    /// None unless the set-up is a riddle.
    pub(super) fn new(setup: &Setup) -> Option<Self> {
        if !setup.is_riddle() {
            return None;
        }
        let (rules, size) = (setup.rules(), setup.size());
        let detours_from =
            |home| rules.allowed_routes().filter(|&route| rules.is_detour(route, home)).collect();
        let search = Self {
            rules: PackedRules::forwards(rules, size),
            size,
            start: pack(&setup.start),
            goal: pack(&setup.goal),
            detours: Peg::ALL.map(detours_from),
            shortest: 0,
        };
        Some(Self { shortest: search.fewest_without(|_| false)?, ..search })
    }

    pub(super) fn shortest(&self) -> MoveCount {
        self.shortest
    }

    /// The fewest moves of a solution that keeps the assumption. None if no solution does.
    pub(super) fn fewest_keeping(&self, assumption: Assumption) -> Option<MoveCount> {
        let Assumption::Before { large, small } = assumption else {
            return self.fewest_without(|step| self.breaks(assumption, step));
        };
        // The small disk must move last of the two. So it owes a move whenever the large one has moved.
        self.fewest(|owes, step| Some(step.disk == large || owes && step.disk != small))
    }

    /// An order counts as kept only if the small disk is not home yet when the large one settles. One
    /// that is, and steps out again later, is not the player's assumption.
    pub(super) fn is_kept(&self, assumption: Assumption, solution: &[Move]) -> bool {
        let Assumption::Before { large, small } = assumption else {
            return self.broken_at(assumption, solution).is_none();
        };
        let settles = self.replay(solution).filter(|step| step.disk == large).last();
        settles.is_some_and(|step| peg_of(step.before, small) != peg_of(self.goal, small))
    }

    /// The index of the move at which a solution shows that it breaks the assumption.
    pub(super) fn broken_at(&self, assumption: Assumption, solution: &[Move]) -> Option<usize> {
        let Assumption::Before { large, small } = assumption else {
            return self.replay(solution).position(|step| self.breaks(assumption, step));
        };
        let last_move = |disk| solution.iter().rposition(|step| step.disk.size == disk);
        last_move(small).filter(|&index| Some(index) < last_move(large))
    }

    /// The index of a solution's first move that breaks the assumption with its disk on one of these stops.
    /// None unless every shortest solution has such a move.
    pub(super) fn needed_stop(
        &self,
        assumption: Assumption,
        stops: &[Stop],
        solution: &[Move],
    ) -> Option<usize> {
        let is_stop = |step: PackedMove| {
            let stop = || self.stop_of(step.after, assumption.disk());
            self.breaks(assumption, step) && stops.contains(&stop())
        };
        self.replay(solution).position(is_stop).filter(|_| self.is_needed(is_stop))
    }

    /// Whether every shortest solution puts one disk on the home of another, while that is away.
    pub(super) fn borrows(&self, borrower: DiskSize, lender: DiskSize) -> bool {
        let home = peg_of(self.goal, lender);
        self.is_needed(|step| {
            step.disk == borrower && step.route.to == home && peg_of(step.before, lender) != home
        })
    }

    /// No single move breaks an order, which only the last moves of two disks decide.
    fn breaks(&self, assumption: Assumption, step: PackedMove) -> bool {
        let disk = assumption.disk();
        let [start, peg, home] = [self.start, step.before, self.goal].map(|at| peg_of(at, disk));
        match assumption {
            Assumption::Before { .. } => false,
            Assumption::Direct(_) => {
                step.disk == disk && self.detours[home.index()].contains(&step.route)
            }
            Assumption::Stays(_) => step.disk == disk && peg == home,
            Assumption::NoWait(_) => step.disk != disk && peg != start && peg != home,
            Assumption::NotOn { small, .. } => {
                step.disk == small
                    && peg != home
                    && self.stop_of(step.after, small) == Stop::OnDisk(disk)
            }
        }
    }

    fn stop_of(&self, position: Packed, disk: DiskSize) -> Stop {
        let peg = peg_of(position, disk);
        let under = (disk + 1..=self.size).find(|&other| peg_of(position, other) == peg);
        under.map_or(Stop::OnPeg(peg), Stop::OnDisk)
    }

    /// Whether every shortest solution has such a move.
    fn is_needed(&self, is_such: impl Fn(PackedMove) -> bool) -> bool {
        self.fewest_without(is_such) != Some(self.shortest)
    }

    fn fewest_without(&self, is_forbidden: impl Fn(PackedMove) -> bool) -> Option<MoveCount> {
        self.fewest(|_, step| (!is_forbidden(step)).then_some(false))
    }

    /// A breadth-first search for a solution that owes no move at its end. `owes_after` says
    /// whether one is owed after a move, given whether one was before. Its None forbids the move.
    fn fewest(&self, owes_after: impl Fn(bool, PackedMove) -> Option<bool>) -> Option<MoveCount> {
        let mut seen = vec![[false; 2]; 1 << (2 * self.size)];
        let mut queue = VecDeque::from([(self.start, false, 0_u16)]);
        while let Some((before, owed, moves)) = queue.pop_front() {
            match (before == self.goal, owed) {
                (true, false) => return Some(moves.into()),
                // A game ends at the goal, so it is too late for the move that is owed.
                (true, true) => continue,
                (false, _) => {}
            }
            self.rules.visit_neighbours(before, |route, after| {
                let step = PackedMove { before, after, disk: moved_disk(before, after), route };
                if let Some(owes) = owes_after(owed, step)
                    && !seen[after as usize][usize::from(owes)]
                {
                    seen[after as usize][usize::from(owes)] = true;
                    queue.push_back((after, owes, moves + 1));
                }
            });
        }
        None
    }

    fn replay(&self, moves: &[Move]) -> impl Iterator<Item = PackedMove> {
        moves.iter().scan(self.start, |position, &Move { disk, route }| {
            let before = *position;
            *position = after_move(before, disk.size, route);
            Some(PackedMove { before, after: *position, disk: disk.size, route })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dealer::graded_riddle;
    use crate::puzzle::{Difficulty, Seed};

    #[test]
    fn an_order_is_not_kept_by_playing_on_past_the_goal() {
        let search = RiddleSearch::new(&graded_riddle(Difficulty::Medium, Seed(6101))).unwrap();
        // Stepping out and back after the 13 moves of a shortest solution would make it 15.
        assert_eq!(search.fewest_keeping(Assumption::Before { large: 5, small: 4 }), Some(17));
    }
}
