//! How many moves that look wrong a puzzle needs. Riddles are dealt by these counts, so they must
//! never change.

use super::costs::CostTable;
use super::packed::{PackedRules, pack};
use crate::puzzle::{Disk, DiskSize, GamePosition, MoveCount, Route, Rules};

/// The fewest detours in any shortest way to one goal, from every position.
pub struct Detours {
    fewest: CostTable,
}

impl Detours {
    /// Counts only the detours of the disks from `smallest` up.
    pub fn new(rules: Rules, goal: &GamePosition, smallest: DiskSize) -> Self {
        let of_disk = |size: DiskSize| -> Vec<Route> {
            let home = goal.peg_of(Disk::plain(size)).filter(|_| size >= smallest);
            let is_detour = |&route: &Route| home.is_some_and(|home| rules.is_detour(route, home));
            rules.allowed_routes().filter(is_detour).collect()
        };
        let detours: Vec<Vec<Route>> = (1..=goal.size()).map(of_disk).collect();
        let cost = |size: DiskSize, route| detours[usize::from(size) - 1].contains(&route).into();
        let mut fewest = CostTable::new(goal);
        fewest.add_ways_to(vec![pack(goal)], PackedRules::backwards(rules, goal.size()), cost);
        Self { fewest }
    }

    /// None at a dead end.
    pub fn fewest(&self, start: &GamePosition) -> Option<MoveCount> {
        self.fewest.cost(start)
    }
}
