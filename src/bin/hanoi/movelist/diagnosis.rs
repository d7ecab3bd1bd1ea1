//! What a list that does not solve the puzzle shows when it is taken as a whole.

use hanoi::puzzle::{DiskSize, MoveCount, Setup};

use super::bug::Bug;
use super::naming::TowerPeg;
use super::runs::Runs;
use super::transcript::Transcript;
use super::unreadable::Cause;

#[derive(Default)]
pub struct Diagnosis {
    pub bug: Option<Bug>,
    /// The number of disks for which the list would be right.
    pub other_size: Option<DiskSize>,
    /// Why its illegal move may be no fault.
    pub several_runs: Option<Cause>,
}

impl Diagnosis {
    /// The first `made` moves are legal.
    pub fn of(
        transcript: &Transcript,
        made: MoveCount,
        setup: &Setup,
        tower_peg: TowerPeg,
    ) -> Self {
        let runs = Runs::of(transcript.moves(), setup, tower_peg);
        let several_runs = runs.doubt(made);
        if !transcript.is_whole() {
            return Self { several_runs, ..Self::default() };
        }
        let bug = Bug::of(transcript.moves(), setup, tower_peg);
        Self { bug, other_size: runs.other_size(), several_runs }
    }
}
