//! What would go wrong in a solution, if one disk were on another peg. A search finds the best
//! move but not its reason, and this is how the game works one out.

use crate::puzzle::{Disk, GamePosition, Move, Peg, Setup};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// The disk would lie on this one when it has to move.
    Covers(Disk),
    /// The disk would be too small to bear these, or leave them no room. They come in this order.
    Blocks(Vec<Disk>),
    /// This disk would lie on it when it has to move itself.
    BuriedBy(Disk),
}

impl Obstacle {
    /// Pretends that a disk waits on `peg` while these moves are played, until it has one of its own.
    pub fn at(
        peg: Peg,
        disk: Disk,
        setup: &Setup,
        mut position: GamePosition,
        moves: &[Move],
    ) -> Option<Self> {
        let is_home = setup.goal.peg_of(disk) == Some(peg);
        // A disk that stays on its own peg is spared its whole round trip, and not just one move.
        let ends_wait = |step: &Move| step.disk == disk && (!is_home || step.route.to == peg);
        let wait = moves.iter().position(ends_wait);
        let holds = setup.short_peg_height(peg).map_or(usize::MAX, usize::from);

        let (disks_below, mut blocked) = (position.stack(peg).len(), Vec::new());
        for &step in &moves[..wait.unwrap_or(moves.len())] {
            let disks = position.stack(peg).len();
            if blocked.is_empty() && step.route.from == peg && disks == disks_below {
                return Some(Self::Covers(step.disk));
            }
            let is_refused = !step.disk.fits_on(disk) || disks + 1 >= holds;
            if step.route.to == peg && is_refused && !blocked.contains(&step.disk) {
                blocked.push(step.disk);
            }
            position.apply(step);
        }
        let has_to_leave = wait.is_some() && !is_home;
        match position.stack(peg).get(disks_below).filter(|_| has_to_leave) {
            Some(&over) if !blocked.contains(&over) => Some(Self::BuriedBy(over)),
            _ if blocked.is_empty() => None,
            _ => Some(Self::Blocks(blocked)),
        }
    }
}
