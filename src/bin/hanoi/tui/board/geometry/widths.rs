//! How wide the disks of a board in cells are.

use std::ops::RangeInclusive;

use hanoi::puzzle::Setup;

use super::disks_per_size;
use crate::tui::appearance::Resolution;

/// The least cells across for each row of thickness. A cell is half as wide as it is tall, so the
/// smallest disk is twice as wide as it is thick.
const SMALLEST: u16 = 4;

/// A number and the two ends of its disk.
const SMALLEST_WITH_NUMBER: u16 = 3;

/// The width of the smallest disk and the step to the next, in cells.
#[derive(Clone, Copy)]
pub struct Widths {
    pub narrowest: f32,
    pub step: f32,
}

impl Widths {
    /// For disks of two rows or more, which have `base` cells for each peg. Their rims end with whole
    /// cells, so each size needs a cell more on either side. None if there are too few for that.
    pub fn of_thick(rows: u16, setup: &Setup, base: u16, resolution: Resolution) -> Option<Self> {
        // The thicker the disks, the flatter they must be, or they would look like drums.
        let least = rows * SMALLEST.max(rows + 1);
        let is_flat = rows <= (usual(base) / 8).min(3 + usual(base) / 40);
        // Whole cells are centred on a peg only if their number is odd.
        let least = least + u16::from(resolution == Resolution::WholeCells);
        Self::stepped(setup, least..=usual(base), 2).filter(|_| is_flat)
    }

    /// For disks of a row or less, which take all of their base before two sizes share a width.
    pub fn of_thin(rows: f32, setup: &Setup, base: u16, resolution: Resolution) -> Self {
        // Twins of the largest size may stand side by side, and must not touch.
        let most = if disks_per_size(setup) > 1 { base - 1 } else { base };
        let (least, most, finest_step) = match resolution {
            Resolution::WholeCells => (SMALLEST + 1, (most - 1) | 1, 2),
            Resolution::Halves | Resolution::Eighths => (SMALLEST, most, 1),
        };
        let is_half_row = rows < 1.0 && resolution != Resolution::WholeCells;
        let very_least = if is_half_row { SMALLEST / 2 } else { SMALLEST_WITH_NUMBER };
        // Where sizes must share their widths anyway, the two largest must not touch either.
        let is_shared = very_least + finest_step * (u16::from(setup.size()) - 1) > most;
        let very_most = if is_shared && most == base { most - finest_step } else { most };
        Self::stepped(setup, least..=usual(base), 2)
            .or_else(|| Self::stepped(setup, least..=most, finest_step))
            .unwrap_or_else(|| Self::squeezed(setup, very_least..=very_most))
    }

    /// Widths that grow by a whole number of cells. None if that would be less than `least_step`.
    fn stepped(setup: &Setup, within: RangeInclusive<u16>, least_step: u16) -> Option<Self> {
        let ((least, most), steps) = (within.into_inner(), u16::from(setup.size()) - 1);
        let room = most.checked_sub(least)?;
        // A few disks don't take all the width between them, or the smallest would be a speck.
        let step = (room / steps.max(1)).min((most / 4).max(2));
        let step = if step > 2 { step - step % 2 } else { step };
        // Two thirds of what is left over widen every disk, by as much on either side.
        let narrowest = least + (room - step * steps) / 3 * 2;
        (step >= least_step).then_some(Self { narrowest: narrowest.into(), step: step.into() })
    }

    /// Widths that are spread over all the room there is, so that neighbours may round to the same.
    fn squeezed(setup: &Setup, within: RangeInclusive<u16>) -> Self {
        let ((least, most), steps) = (within.into_inner(), setup.size() - 1);
        let step = f32::from(most.saturating_sub(least)) / f32::from(steps.max(1));
        Self { narrowest: least.into(), step }
    }
}

/// The widest that a disk is while the base still shows beside it.
fn usual(base: u16) -> u16 {
    base - 1 - base / 24
}
