//! What would go wrong in a solution, if one disk were on another peg. A search finds the best
//! move but not its reason, and this is how the game works one out.

use crate::puzzle::{Disk, GamePosition, Move, Peg, Setup};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// The disk would lie on this one when it has to move.
    Covers(Disk),
    /// The disk would be too small to bear these when they come, or would leave them no room.
    Blocks(Vec<Disk>),
    /// This disk would lie on it when it has to move itself.
    BuriedBy(Disk),
}

impl Obstacle {
    /// Pretends that the disk of the first move waits on `peg` instead, until it next moves. If
    /// that is its own peg, it waits there until the moves bring it home.
    pub fn at(peg: Peg, setup: &Setup, before: &GamePosition, moves: &[Move]) -> Option<Self> {
        let (&first, later) = moves.split_first()?;
        let (disk, is_home) = (first.disk, setup.goal.peg_of(first.disk) == Some(peg));
        let holds = setup.short_peg_height(peg).map_or(usize::MAX, usize::from);
        let mut position = before.clone();
        position.apply(first);
        let under = position.stack(peg).len();
        let (mut blocked, mut buried_by) = (Vec::new(), None);
        for &step in later {
            let stack = position.stack(peg);
            if step.disk == disk && (!is_home || step.route.to == peg) {
                buried_by = stack.get(under).copied().filter(|_| !is_home);
                break;
            }
            if step.route.from == peg && stack.len() == under && blocked.is_empty() {
                return Some(Self::Covers(step.disk));
            }
            let is_refused = !step.disk.fits_on(disk) || stack.len() + 1 >= holds;
            if step.route.to == peg && is_refused && !blocked.contains(&step.disk) {
                blocked.push(step.disk);
            }
            position.apply(step);
        }
        if blocked.is_empty() { buried_by.map(Self::BuriedBy) } else { Some(Self::Blocks(blocked)) }
    }
}
