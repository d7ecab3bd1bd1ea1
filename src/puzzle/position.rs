use std::mem;

use super::{Disk, DiskSize, Peg, Route};

/// A number of moves. A game of 64 disks with one mistake in it overflows `u64`.
pub type MoveCount = u128;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub disk: Disk,
    pub route: Route,
}

impl Move {
    pub fn reversed(self) -> Self {
        Self { route: self.route.reversed(), ..self }
    }
}

/// Where every disk is. No disk ever rests on a smaller one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct GamePosition {
    /// A stack for each peg, bottom to top.
    pub(super) stacks: Vec<Vec<Disk>>,
}

impl GamePosition {
    /// Drops the disks on their pegs in the order given, which must be largest first.
    pub fn stacked(pegs: u8, disks: impl IntoIterator<Item = (Disk, Peg)>) -> Self {
        let mut position = Self { stacks: vec![Vec::new(); pegs.into()] };
        for (disk, peg) in disks {
            position.push(disk, peg);
        }
        position
    }

    /// One disk of each size up to `size`, on the peg that `peg_of` names.
    pub fn of_plain_disks(
        pegs: u8,
        size: DiskSize,
        mut peg_of: impl FnMut(DiskSize) -> Peg,
    ) -> Self {
        Self::stacked(pegs, (1..=size).rev().map(|size| (Disk::plain(size), peg_of(size))))
    }

    pub fn peg_count(&self) -> u8 {
        self.stacks.len() as u8
    }

    pub fn pegs(&self) -> impl Iterator<Item = Peg> + Clone + use<> {
        Peg::row(self.peg_count())
    }

    /// The disks on a peg, bottom to top.
    pub fn stack(&self, peg: Peg) -> &[Disk] {
        self.stacks.get(peg.index()).map_or(&[], Vec::as_slice)
    }

    pub fn top(&self, peg: Peg) -> Option<Disk> {
        self.stack(peg).last().copied()
    }

    /// Every disk with its peg: left to right, then bottom to top.
    pub fn disks(&self) -> impl Iterator<Item = (Disk, Peg)> {
        self.pegs().flat_map(|peg| self.stack(peg).iter().map(move |&disk| (disk, peg)))
    }

    pub fn peg_of(&self, disk: Disk) -> Option<Peg> {
        self.pegs().find(|&peg| self.stack(peg).contains(&disk))
    }

    /// The disks under this one, bottom to top.
    pub fn under(&self, disk: Disk) -> &[Disk] {
        let below = |stack: &Vec<Disk>| stack.iter().position(|&other| other == disk);
        self.stacks.iter().find_map(|stack| Some(&stack[..below(stack)?])).unwrap_or_default()
    }

    /// The size of the largest disk.
    pub fn size(&self) -> DiskSize {
        let bottoms = self.stacks.iter().filter_map(|stack| stack.first());
        bottoms.map(|disk| disk.size).max().unwrap_or(0)
    }

    /// The number of disks in the tallest stack.
    pub fn height(&self) -> usize {
        self.stacks.iter().map(Vec::len).max().unwrap_or(0)
    }

    /// The peg that holds all the disks, if one does.
    pub fn tower(&self) -> Option<Peg> {
        let mut used = self.pegs().filter(|&peg| self.top(peg).is_some());
        used.next().filter(|_| used.next().is_none())
    }

    /// The move that leads to a position which is one move away.
    pub fn move_to(&self, next: &Self) -> Option<Move> {
        let (disk, from) = self.disks().find(|&(disk, peg)| next.peg_of(disk) != Some(peg))?;
        Some(Move { disk, route: Route::new(from, next.peg_of(disk)?) })
    }

    /// Makes a move that the rules or a solver gave for this position.
    pub fn apply(&mut self, step: Move) {
        let lifted = self.stacks[step.route.from.index()].pop();
        debug_assert_eq!(lifted, Some(step.disk));
        self.push(step.disk, step.route.to);
    }

    /// Takes the top disks of one peg to another as they stand, as a series of moves would.
    pub fn carry(&mut self, disks: usize, route: Route) {
        let mut from = mem::take(&mut self.stacks[route.from.index()]);
        for disk in from.drain(from.len() - disks..) {
            self.push(disk, route.to);
        }
        self.stacks[route.from.index()] = from;
    }

    fn push(&mut self, disk: Disk, peg: Peg) {
        debug_assert!(self.top(peg).is_none_or(|under| disk.fits_on(under)));
        self.stacks[peg.index()].push(disk);
    }
}
