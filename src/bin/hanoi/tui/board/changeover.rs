//! How one puzzle of the loop gives way to the next. The solved board sinks out of the window, an
//! empty one rises, and the new disks fall on to its pegs.

use hanoi::puzzle::{Disk, GamePosition, Peg};
use ratatui::layout::Rect;

use super::flight::eased;
use super::{Geometry, Point};

/// The share of an arrival in which the board rises.
const RISING: f32 = 0.3;

/// The share of an arrival that each disk takes to fall.
const FALLING: f32 = 0.22;

/// Each variant holds how far it has got, from 0 to 1.
#[derive(Clone, Copy)]
pub enum Changeover {
    Leaving(f32),
    Arriving(f32),
}

/// What is to be drawn in place of the board at rest.
pub struct ChangeoverScene {
    pub board: Geometry,
    /// The disks that have come into the window.
    pub position: GamePosition,
    pub aloft: Vec<(Disk, Point)>,
}

impl Changeover {
    pub fn moment(
        self,
        board: &Geometry,
        position: &GamePosition,
        window: Rect,
    ) -> ChangeoverScene {
        let out_of_sight = f32::from(window.bottom() + board.lane - board.peg_top);
        let done = match self {
            Self::Leaving(done) => {
                let board = board.lowered(out_of_sight * done * done);
                return ChangeoverScene { board, position: position.clone(), aloft: Vec::new() };
            }
            Self::Arriving(done) => done,
        };
        let board = board.lowered(out_of_sight * (1.0 - eased((done / RISING).min(1.0))));
        // The sort is stable, so twins keep their order.
        let mut disks: Vec<(Disk, Peg)> = position.disks().collect();
        disks.sort_by_key(|(disk, _)| std::cmp::Reverse(disk.size));
        let between_disks = (1.0 - RISING - FALLING) / (disks.len().max(2) - 1) as f32;
        let (mut come, mut aloft) = (Vec::new(), Vec::new());
        for (index, (disk, peg)) in disks.into_iter().enumerate() {
            let fallen = (done - RISING - between_disks * index as f32) / FALLING;
            if fallen > 0.0 {
                come.push((disk, peg));
            }
            if 0.0 < fallen && fallen < 1.0 {
                let end = board.resting(peg, position.stack(peg), disk);
                // All fall as far, so that none overtakes another.
                let height = f32::from(window.height) * (1.0 - fallen * (0.5 + 0.5 * fallen));
                aloft.push((disk, Point { y: end.y - height, ..end }));
            }
        }
        ChangeoverScene {
            board,
            position: GamePosition::stacked(position.peg_count(), come),
            aloft,
        }
    }
}
