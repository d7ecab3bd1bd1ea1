//! Fits a board to character cells. A disk is whole rows thick, or else a half, a quarter or an
//! eighth of one. Stacks are folded only where even that is too much.

use hanoi::puzzle::{DiskSize, GamePosition, Setup};
use ratatui::layout::Rect;

use super::{
    FOLDED_ROWS, Geometry, ROWS_BESIDE_DISKS, disks_per_size, levels_below_lane, tallest_stack,
};
use crate::tui::appearance::Resolution;

/// A row, in the eighths that thicknesses are counted in.
pub const ROW: u16 = 8;

/// The width of the smallest disk: enough for a label between two ends.
const NARROWEST: u16 = 3;

impl Geometry {
    /// The fewest rows in which the puzzle can be played at all.
    pub fn fewest_rows(setup: &Setup, resolution: Resolution) -> u16 {
        let thinnest = (tallest_stack(setup) * resolution.eighths()).div_ceil(ROW).max(2);
        thinnest.min(disks_per_size(setup) + FOLDED_ROWS) + ROWS_BESIDE_DISKS
    }

    pub(super) fn in_cells(area: Rect, setup: &Setup, resolution: Resolution) -> Self {
        let (rows, disks) = (area.height - ROWS_BESIDE_DISKS, tallest_stack(setup));
        // A thick disk needs as much room again above the pegs.
        let roomy = rows * ROW / (levels_below_lane(setup).max(3) + 1);
        // Two rows look so much better than one that for them any tower may reach into the lane.
        let roomy = if rows >= 2 * disks { roomy.max(2 * ROW) } else { roomy };
        // Rather than be folded, the very tallest stack may reach into the lane.
        let thin = (rows * ROW / disks).clamp((disks <= (rows + 1) * ROW).into(), ROW);
        let room = if rows >= levels_below_lane(setup) { roomy.max(ROW) } else { thin };
        let (board, levels) = Self::fitted(area, setup, resolution, room, rows);
        let lane = board.lane();
        let free = area.height - 2 - lane;
        let peg_height = ((levels.unwrap_or(levels_below_lane(setup)).max(3) * board.eighths())
            .div_ceil(ROW)
            + lane.max(2))
        .min(free);
        let base_row = area.bottom() - 2 - (free - peg_height) * 2 / 5;
        Self { peg_top: base_row - peg_height, base_row, floor: base_row.into(), ..board }
    }

    /// A board with room for stacks of this height only.
    pub fn picture_in_cells(
        area: Rect,
        setup: &Setup,
        height: usize,
        resolution: Resolution,
    ) -> Self {
        let rows = area.height - 1;
        let room = rows * ROW / (height as u16).max(1);
        let (board, _) = Self::fitted(area, setup, resolution, room, rows);
        board.redrawn(area, board.eighths())
    }

    /// This board's pegs and widths, for a drawing of other rows with disks of another thickness.
    pub fn redrawn(&self, area: Rect, eighths: u16) -> Self {
        let (thickness, peg_top, base_row) = (in_rows(eighths), area.y, area.bottom() - 1);
        Self { area, thickness, peg_top, base_row, floor: base_row.into(), arc_rows: 0, ..*self }
    }

    /// Settles the thickness, at most `room`, and the widths. If the stacks have to be folded into
    /// `rows`, it also says how many levels that leaves.
    fn fitted(
        area: Rect,
        setup: &Setup,
        resolution: Resolution,
        room: u16,
        rows: u16,
    ) -> (Self, Option<u16>) {
        let (pegs, size) = (setup.rules().pegs, setup.size());
        let column = area.width / u16::from(pegs);
        // Odd, to be centred on a peg, and clear of the area's last cell.
        let widest =
            (column - 2 - column / 32 - u16::from(area.width.is_multiple_of(pegs.into()))) | 1;
        let thickness = thickest(room.min(((widest + 5) * ROW / 10).max(ROW)), resolution);
        // Block characters can end a disk in the middle of a cell; ASCII can't.
        let finest_step = if resolution == Resolution::WholeCells { 2 } else { 1 };
        let most_ranks = widest.saturating_sub(NARROWEST) / finest_step + 1;
        let (mut unfolded, mut ranks) = (size, size);
        if thickness.is_none() {
            let by_rows =
                rows.saturating_sub(FOLDED_ROWS + u16::from(rows > 8)) / disks_per_size(setup);
            unfolded = by_rows.min(u16::from(size) - 1) as DiskSize;
            if u16::from(size) > most_ranks {
                // Since some disks are folded anyway, the rest may as well differ by a whole cell.
                unfolded =
                    unfolded
                        .min(most_ranks.min((widest / 2).max(6)).saturating_sub(FOLDED_ROWS)
                            as DiskSize);
                ranks = size.min(unfolded + FOLDED_ROWS as u8);
            }
        }
        let levels =
            thickness.is_none().then(|| u16::from(unfolded) * disks_per_size(setup) + FOLDED_ROWS);
        let thickness = thickness.unwrap_or(ROW);
        let (narrowest, width_step) = taper(widest, ranks.into(), thickness);
        // Round corners need whole cells, and the smallest disk must not become a ball.
        let most_rows =
            if width_step < 2.0 { 1 } else { narrowest.div_ceil(3).min(narrowest / 5 + 2) };
        let (thickness, narrowest) = (in_rows(thickness.min(most_rows * ROW)), narrowest.into());
        let board = Self::unmeasured(area, setup);
        (Self { unfolded, ranks, narrowest, width_step, thickness, ..board }, levels)
    }

    /// The thickness of a disk, in eighths of a row.
    pub fn eighths(&self) -> u16 {
        (self.thickness * f32::from(ROW)) as u16
    }

    /// The rows that a position's tallest stack reaches into.
    pub fn rows_of(&self, position: &GamePosition) -> u16 {
        let levels = self.pegs().map(|peg| self.tiers(position.stack(peg)).count());
        (levels.max().unwrap_or(0) as u16 * self.eighths()).div_ceil(ROW)
    }

    /// Whether each size is wider than the last by whole cells on either side.
    pub fn has_whole_cell_widths(&self) -> bool {
        self.width_step >= 2.0
    }
}

fn in_rows(eighths: u16) -> f32 {
    f32::from(eighths) / f32::from(ROW)
}

/// Whole rows put every number at the same height, and a row's parts never cross its edge.
fn thickest(room: u16, resolution: Resolution) -> Option<u16> {
    let thickness = if room >= ROW { room - room % ROW } else { 1 << room.checked_ilog2()? };
    (thickness >= resolution.eighths()).then_some(thickness)
}

/// The width of the smallest disk, and the step from each to the next.
fn taper(widest: u16, ranks: u16, thickness: u16) -> (u16, f32) {
    let steps = (ranks - 1).max(1);
    // A thick disk that was no wider than its label would be a pillar.
    let least = if thickness > ROW && widest >= 5 + steps * 2 { 5 } else { NARROWEST };
    // A few disks don't take all the width between them, or the smallest would be a speck.
    let step = (widest.saturating_sub(least) / steps).min((widest / ranks.max(3)).max(2));
    let step = match step {
        2.. => step - step % 2,
        1 if thickness >= ROW => 1,
        _ => {
            // A thin disk holds no number, so a few more sizes can differ if the smallest is a cell.
            let narrowest = if thickness < ROW && 2 * ranks <= widest + 7 { 1 } else { NARROWEST };
            return (narrowest, f32::from(widest.saturating_sub(narrowest)) / f32::from(steps));
        }
    };
    let left_over = widest.saturating_sub((ranks - 1) * step).min(widest / 3 + 2);
    ((left_over.max(NARROWEST) - 1) | 1, step.into())
}
