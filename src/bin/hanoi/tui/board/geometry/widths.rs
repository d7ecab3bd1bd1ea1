//! How wide the disks of a board in cells are. A disk has its peg's column in the middle, so its
//! width is odd, and the next size is a column wider on either side if there is room for that.

use std::ops::RangeInclusive;

use hanoi::puzzle::Setup;

use super::disks_per_size;

/// The least cells across for each row of thickness. A cell is half as wide as it is tall, so the
/// smallest disk is about twice as wide as it is thick.
const SMALLEST: u16 = 4;

/// A number and the two ends of its disk.
const SMALLEST_WITH_NUMBER: u16 = 3;

/// With its corners cut off, a narrower disk looks like a cross.
const SMALLEST_WITH_RIMS: u16 = 9;

const LEAST_STEP: u16 = 2;

/// The width of the smallest disk and the step to the next, in cells.
#[derive(Clone, Copy)]
pub struct Widths {
    pub narrowest: f32,
    pub step: f32,
}

impl Widths {
    /// For disks of two rows or more, which have `base` cells for each peg. None if those are too few.
    pub fn of_thick(rows: u16, setup: &Setup, base: u16) -> Option<Self> {
        // The thicker the disks, the flatter they must be, or they would look like drums.
        let least = (rows * SMALLEST.max(rows + 1) - 1).max(SMALLEST_WITH_RIMS);
        let is_flat = rows <= (usual(base) / 8).min(3 + usual(base) / 40);
        Self::stepped(setup, least..=usual(base)).filter(|_| is_flat)
    }

    /// For disks of a row or less, which take all of their base before two sizes share a width.
    pub fn of_thin(setup: &Setup, base: u16) -> Self {
        // Twins of the largest size may stand side by side, and must not touch.
        let most = odd_within(if disks_per_size(setup) > 1 { base - 1 } else { base });
        // Where sizes must share their widths anyway, the two largest must not touch either.
        let is_shared = SMALLEST_WITH_NUMBER + LEAST_STEP * (u16::from(setup.size()) - 1) > most;
        let most = if is_shared { odd_within(base - 1) } else { most };
        Self::stepped(setup, SMALLEST + 1..=usual(base))
            .or_else(|| Self::stepped(setup, SMALLEST_WITH_NUMBER..=most))
            .unwrap_or_else(|| Self::squeezed(setup, SMALLEST_WITH_NUMBER..=most))
    }

    /// Widths that grow by the same step from each size to the next. None if there is no room for that.
    fn stepped(setup: &Setup, within: RangeInclusive<u16>) -> Option<Self> {
        let ((least, most), steps) = (within.into_inner(), u16::from(setup.size()) - 1);
        let room = most.checked_sub(least)?;
        // A few disks don't take all the width between them, or the smallest would be a speck.
        let step = (room / steps.max(1)).min((most / 4).max(LEAST_STEP));
        let step = step - step % 2;
        // Two thirds of what is left over widen every disk, by as much on either side.
        let narrowest = least + (room - step * steps) / 3 * 2;
        (step >= LEAST_STEP).then_some(Self { narrowest: narrowest.into(), step: step.into() })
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

/// The width itself if it is odd, or else one less.
fn odd_within(width: u16) -> u16 {
    (width - 1) | 1
}
