use std::ops::{Index, IndexMut};

use crate::puzzle::{Disk, DiskSize, GamePosition, MAX_SIZE, Move, MoveCount, Peg, Route};

/// A position of plain disks, indexed by size.
#[derive(Clone, Debug)]
pub struct Placement {
    pegs: [Peg; MAX_SIZE as usize + 1],
    pub size: DiskSize,
}

impl Placement {
    pub fn of(position: &GamePosition) -> Self {
        let mut placement =
            Self { pegs: [Peg::FIRST; MAX_SIZE as usize + 1], size: position.size() };
        position.disks().for_each(|(disk, peg)| placement[disk.size] = peg);
        placement
    }

    /// How many of the smallest disks stand together as one tower.
    pub fn top_tower(&self) -> DiskSize {
        (1..=self.size).take_while(|&size| self[size] == self[1]).count() as DiskSize
    }

    pub fn largest_difference(&self, other: &Self) -> Option<DiskSize> {
        (1..=self.size).rev().find(|&size| self[size] != other[size])
    }

    /// Where each disk must go so that disks 1 to `largest` can gather on `peg`, largest
    /// first. A disk that has to move sends all the smaller ones to its spare peg.
    pub fn targets(&self, largest: DiskSize, peg: Peg) -> impl Iterator<Item = (DiskSize, Peg)> {
        (1..=largest).rev().scan(peg, |target, size| {
            let wanted = *target;
            if self[size] != wanted {
                *target = Peg::spare(self[size], wanted);
            }
            Some((size, wanted))
        })
    }

    /// How many moves it takes to gather disks 1 to `largest` on `peg`: a binary number with
    /// a 1 for each disk that is not on its target.
    pub fn moves_to_gather(&self, largest: DiskSize, peg: Peg) -> MoveCount {
        let bits = self.targets(largest, peg).map(|(size, target)| u64::from(self[size] != target));
        bits.fold(0, |moves, bit| moves << 1 | bit).into()
    }

    /// The first move of each disk that is not on its target, largest first.
    pub fn misplaced(&self, largest: DiskSize, peg: Peg) -> impl Iterator<Item = Move> {
        self.targets(largest, peg).filter(|&(size, target)| self[size] != target).map(
            |(size, target)| Move {
                disk: Disk::plain(size),
                route: Route::new(self[size], target),
            },
        )
    }
}

impl Index<DiskSize> for Placement {
    type Output = Peg;

    fn index(&self, size: DiskSize) -> &Peg {
        &self.pegs[usize::from(size)]
    }
}

impl IndexMut<DiskSize> for Placement {
    fn index_mut(&mut self, size: DiskSize) -> &mut Peg {
        &mut self.pegs[usize::from(size)]
    }
}
