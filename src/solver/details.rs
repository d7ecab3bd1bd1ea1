//! What all the shortest solutions of a riddle have in common, where they break an assumption.

use std::collections::BTreeMap;

use super::Plan;
use super::riddle_search::{RiddleSearch, Stop};
use crate::puzzle::{Assumption, Disk, DiskSize, Move, MoveCount, Peg, Setup};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Details {
    pub assumption: Assumption,
    pub common: Common,
    /// How many moves of one shortest solution come before the move that shows this.
    pub index: MoveCount,
}

/// What can be said of the assumption's disk, whichever shortest solution is played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Common {
    /// It starts at home, and these disks use that peg while it is away.
    LendsTo(Vec<DiskSize>),
    StopsOnAll(Vec<Stop>),
    StopsOnEither([Stop; 2]),
    Nothing,
}

impl Details {
    /// `way` is any shortest solution of the riddle. None if that keeps the assumption.
    pub fn of(assumption: Assumption, setup: &Setup, way: &Plan) -> Option<Self> {
        let search = RiddleSearch::new(setup)?;
        let solution: Vec<Move> = way.moves_after(0).collect();
        let broken_at = search.broken_at(assumption, &solution)?;
        let found = match assumption {
            Assumption::Before { .. } | Assumption::NotOn { .. } => None,
            Assumption::Stays(disk) if setup.starts_at_home(Disk::plain(disk)) => {
                let lends =
                    borrowers(disk, setup, &search).map(|it| (Common::LendsTo(it), broken_at));
                lends.or_else(|| stops(assumption, setup, &search, &solution))
            }
            Assumption::Direct(_) | Assumption::Stays(_) | Assumption::NoWait(_) => {
                stops(assumption, setup, &search, &solution)
            }
        };
        let (common, index) = found.unwrap_or((Common::Nothing, broken_at));
        Some(Self { assumption, common, index: index as MoveCount })
    }

    /// All the disks that play a part.
    pub fn disks(&self) -> Vec<DiskSize> {
        let under = |stop: &Stop| if let Stop::OnDisk(disk) = *stop { Some(disk) } else { None };
        let others = match &self.common {
            Common::LendsTo(borrowers) => borrowers.clone(),
            Common::StopsOnAll(stops) => stops.iter().filter_map(under).collect(),
            Common::StopsOnEither(stops) => stops.iter().filter_map(under).collect(),
            Common::Nothing => Vec::new(),
        };
        [self.assumption.disks(), others].concat()
    }
}

/// The disks that have to use this disk's home, though it is not theirs. None if there are none.
fn borrowers(disk: DiskSize, setup: &Setup, search: &RiddleSearch) -> Option<Vec<DiskSize>> {
    let home = |size| setup.goal.peg_of(Disk::plain(size));
    let others = (1..=setup.size()).filter(|&other| home(other) != home(disk));
    let borrowers: Vec<DiskSize> = others.filter(|&other| search.borrows(other, disk)).collect();
    (!borrowers.is_empty()).then_some(borrowers)
}

/// The stops that are each needed, in their order, or else two of which one is. They come with the
/// index of the solution's first move to any of them.
fn stops(
    assumption: Assumption,
    setup: &Setup,
    search: &RiddleSearch,
    solution: &[Move],
) -> Option<(Common, usize)> {
    let larger = (assumption.disk() + 1..=setup.size()).map(Stop::OnDisk);
    let all: Vec<Stop> = larger.chain(Peg::row(setup.rules().pegs).map(Stop::OnPeg)).collect();
    let index = |stops: &[Stop]| search.needed_stop(assumption, stops, solution);

    let needed: BTreeMap<usize, Stop> =
        all.iter().filter_map(|&stop| Some((index(&[stop])?, stop))).collect();
    if let Some(&first) = needed.keys().next() {
        return Some((Common::StopsOnAll(needed.into_values().collect()), first));
    }
    let mut pairs = (0..all.len()).flat_map(|second| (0..second).map(move |first| [first, second]));
    pairs.find_map(|pair| {
        let pair = pair.map(|place| all[place]);
        Some((Common::StopsOnEither(pair), index(&pair)?))
    })
}
