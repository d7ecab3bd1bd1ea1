//! What a player may take for granted in a riddle. A disk's *home* is its peg in the goal.

use serde::Deserialize;

use super::{Disk, DiskSize, Setup};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Assumption {
    /// The large disk makes its last move before the small one does.
    Before { large: DiskSize, small: DiskSize },
    /// The disk makes no [detour](super::Rules::is_detour).
    Direct(DiskSize),
    /// The disk never leaves home.
    Stays(DiskSize),
    /// No other disk moves while this one is between its start and its home.
    NoWait(DiskSize),
    /// The small disk is not put on the large one, while that is away from home.
    NotOn { large: DiskSize, small: DiskSize },
}

impl Assumption {
    /// All that make sense for a start and a goal. A disk that starts at home can't be sent there,
    /// and one that starts on another can't be kept off it.
    pub fn all(setup: &Setup) -> Vec<Self> {
        let Setup { start, goal, .. } = setup;
        let steps_home = |size: DiskSize| {
            let [from, home] = [start, goal].map(|end| end.peg_of(Disk::plain(size)));
            from.zip(home).map_or(0, |(from, home)| setup.rules().steps(from, home))
        };
        let mut all = Vec::new();
        for large in 1..=setup.size() {
            let (disk, steps) = (Disk::plain(large), steps_home(large));
            all.push(Self::Stays(large));
            all.extend((steps > 0).then_some(Self::Direct(large)));
            all.extend((steps > 1).then_some(Self::NoWait(large)));
            let has_to_move = steps > 0 || start.under(disk) != goal.under(disk);
            for small in 1..large {
                if has_to_move && steps_home(small) > 0 {
                    all.push(Self::Before { large, small });
                }
                if steps > 0 && start.under(Disk::plain(small)).last() != Some(&disk) {
                    all.push(Self::NotOn { large, small });
                }
            }
        }
        all
    }

    /// The disk that it is about, or the larger of the two.
    pub fn disk(self) -> DiskSize {
        match self {
            Self::Before { large, .. } | Self::NotOn { large, .. } => large,
            Self::Direct(disk) | Self::Stays(disk) | Self::NoWait(disk) => disk,
        }
    }

    pub fn disks(self) -> Vec<DiskSize> {
        match self {
            Self::Before { large, small } | Self::NotOn { large, small } => vec![small, large],
            Self::Direct(disk) | Self::Stays(disk) | Self::NoWait(disk) => vec![disk],
        }
    }
}
