//! The idea of a riddle: of all the assumptions that no shortest solution keeps, the one to tell.

use super::Solver;
use super::riddle_search::RiddleSearch;
use crate::puzzle::{Assumption, Disk, DiskSize, Move, MoveCount, Setup};

/// Disks smaller than this step aside in every puzzle, so it is no news when they do. The dealer has
/// a constant of its own for this, since that one must never change.
const LARGE_DISK: DiskSize = 3;

/// A player who loses fewer moves than this has slipped, and not missed an idea.
const HIGH_COST: MoveCount = 3;

/// An assumption that no shortest solution keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Idea {
    pub assumption: Assumption,
    /// The fewest moves of a solution that keeps it. None if no solution does.
    pub fewest: Option<MoveCount>,
    pub shortest: MoveCount,
}

impl Idea {
    /// The idea of a riddle. A level names its own. Any other is about the largest disk that does
    /// something surprising, or else about the largest whose order is costly. None if there is neither.
    pub fn behind(setup: &Setup) -> Option<Self> {
        let search = RiddleSearch::new(setup)?;
        if let Some(written) = setup.written_idea() {
            return Self::from_assumption(written.assumption, &search);
        }
        // What one shortest solution keeps costs nothing, and needs no search.
        let solution: Vec<Move> =
            Solver::new(setup).solution(&setup.start).moves_after(0).collect();
        let mut broken = Assumption::all(setup);
        broken.retain(|&assumption| !search.is_kept(assumption, &solution));

        let idea = |&assumption: &Assumption| Self::from_assumption(assumption, &search);
        let surprises = broken.iter().filter(|&&it| is_surprise(it, setup)).filter_map(idea);
        let orders = broken.iter().filter(|it| matches!(it, Assumption::Before { .. }));
        let costly_orders = orders.filter_map(idea).filter(|idea| idea.is_costly());
        surprises.max_by_key(Self::rank).or_else(|| costly_orders.max_by_key(Self::rank))
    }

    /// The costliest assumption that a solution kept. Between equals it is the riddle's own idea,
    /// or else that of the largest disk. None if it kept only what a shortest solution can keep.
    pub fn missed_by(setup: &Setup, solution: impl Iterator<Item = Move>) -> Option<Self> {
        let (search, own) = (RiddleSearch::new(setup)?, Self::behind(setup));
        let solution: Vec<Move> = solution.collect();
        Assumption::all(setup)
            .into_iter()
            .filter(|&assumption| search.is_kept(assumption, &solution))
            .filter_map(|assumption| Self::from_assumption(assumption, &search))
            .max_by_key(|&idea| (idea.fewest, Some(idea) == own, idea.assumption.disk()))
    }

    /// Whether a player who misses the idea loses many moves, or can't win at all.
    pub fn is_costly(self) -> bool {
        self.fewest.is_none_or(|fewest| fewest >= self.shortest + HIGH_COST)
    }

    /// Of one disk's ideas the costliest comes first. But a disk that gets home and leaves again
    /// would seem to have gone straight home, so its leaving is told rather than its detour.
    fn rank(&self) -> (DiskSize, bool, MoveCount) {
        let leaves_home = matches!(self.assumption, Assumption::Stays(_));
        (self.assumption.disk(), leaves_home, self.fewest.unwrap_or(MoveCount::MAX))
    }

    /// None if a shortest solution keeps the assumption.
    fn from_assumption(assumption: Assumption, search: &RiddleSearch) -> Option<Self> {
        let (fewest, shortest) = (search.fewest_keeping(assumption), search.shortest());
        (fewest != Some(shortest)).then_some(Self { assumption, fewest, shortest })
    }
}

/// Whether a disk that breaks the assumption does so for no reason that the start and the goal show
/// at a glance.
fn is_surprise(assumption: Assumption, setup: &Setup) -> bool {
    let disk = Disk::plain(assumption.disk());
    let [under_at_start, under_at_goal] = [&setup.start, &setup.goal].map(|end| end.under(disk));
    let is_large = disk.size >= LARGE_DISK;
    match assumption {
        // The disk looks finished, since it lies on the disks that it belongs on.
        Assumption::Stays(_) if setup.starts_at_home(disk) => under_at_start == under_at_goal,
        // A disk has to step aside for one that it lies on, if that belongs under it again.
        Assumption::Direct(_) | Assumption::Stays(_) => {
            is_large && !under_at_start.iter().any(|under| under_at_goal.contains(under))
        }
        Assumption::NoWait(_) => is_large,
        Assumption::Before { .. } | Assumption::NotOn { .. } => false,
    }
}
