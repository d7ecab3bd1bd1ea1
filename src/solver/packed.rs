//! Positions as small numbers, and the moves between them, for the searches.

use crate::puzzle::{DiskSize, GamePosition, Heights, Peg, Route, Rules};

/// A position as two bits for each disk's peg, the smallest disk lowest.
pub type Packed = u32;

pub fn pack(position: &GamePosition) -> Packed {
    position.disks().map(|(disk, peg)| (peg.index() as Packed) << (2 * (disk.size - 1))).sum()
}

pub fn peg_of(packed: Packed, disk: DiskSize) -> Peg {
    Peg::ALL[(packed >> (2 * (disk - 1)) & 3) as usize]
}

pub fn after_move(packed: Packed, disk: DiskSize, Route { from, to }: Route) -> Packed {
    packed ^ ((from.index() ^ to.index()) as Packed) << (2 * (disk - 1))
}

/// The size of the disk whose move leads from one position to the other.
pub fn moved_disk(before: Packed, after: Packed) -> DiskSize {
    ((before ^ after).trailing_zeros() / 2 + 1) as DiskSize
}

/// The rules, in the form in which they apply to packed positions of one size.
#[derive(Clone, Copy, Debug)]
pub struct PackedRules {
    size: DiskSize,
    pegs: u8,
    /// For each peg, a bit for each peg that a disk may go to from there.
    exits: [u8; 4],
    heights: Option<Heights>,
}

impl PackedRules {
    pub fn forwards(rules: Rules, size: DiskSize) -> Self {
        Self::along(rules.allowed_routes(), rules, size)
    }

    /// Rules whose moves lead to the positions that can come just before.
    pub fn backwards(rules: Rules, size: DiskSize) -> Self {
        Self::along(rules.allowed_routes().map(Route::reversed), rules, size)
    }

    fn along(routes: impl Iterator<Item = Route>, rules: Rules, size: DiskSize) -> Self {
        let mut exits = [0; 4];
        routes.for_each(|Route { from, to }| exits[from.index()] |= 1 << to.index());
        Self { size, pegs: rules.pegs, exits, heights: rules.heights }
    }

    /// Visits each legal move and the position that it leads to, smallest disk first.
    #[inline]
    pub fn visit_neighbours(self, packed: Packed, mut visit: impl FnMut(Route, Packed)) {
        let has_room = self.pegs_with_room(packed);
        // A bit for each peg that holds no smaller disk.
        let mut free = 0b1111_u8;
        for size in 1..=self.size {
            let shift = 2 * (size - 1);
            let from = (packed >> shift & 3) as usize;
            if free & 1 << from == 0 {
                continue;
            }
            free &= !(1 << from);
            let mut open = free & has_room & self.exits[from];
            while open != 0 {
                let to = open.trailing_zeros() as usize;
                open &= open - 1;
                let route = Route::new(Peg::ALL[from], Peg::ALL[to]);
                visit(route, after_move(packed, size, route));
            }
            if free.count_ones() < 2 {
                break;
            }
        }
    }

    /// Whether every disk is on a peg that exists and can hold it.
    pub fn fits(self, packed: Packed) -> bool {
        let holds = |peg: Peg| match self.heights {
            _ if peg.number() > self.pegs => 0,
            Some(heights) => heights.of(peg),
            None => self.size,
        };
        Peg::row(4).zip(self.disks_on_each_peg(packed)).all(|(peg, disks)| disks <= holds(peg))
    }

    /// A bit for each peg that is not full.
    fn pegs_with_room(self, packed: Packed) -> u8 {
        let Some(heights) = self.heights else { return 0b1111 };
        let counts = self.disks_on_each_peg(packed);
        Peg::row(4).map(|peg| u8::from(counts[peg.index()] < heights.of(peg)) << peg.index()).sum()
    }

    fn disks_on_each_peg(self, packed: Packed) -> [u8; 4] {
        // A byte for each peg, so that the counting stays in one register.
        let one_on_its_peg = |disk: DiskSize| 1_u32 << (8 * (packed >> (2 * disk) & 3));
        (0..self.size).map(one_on_its_peg).sum::<u32>().to_le_bytes()
    }
}
