//! Fits a board to character cells. A disk is whole rows thick, or else half a row. Where even that
//! is too much, neighbours in a stack share their half row.

use std::ops::RangeInclusive;

use hanoi::puzzle::{GamePosition, Peg, Setup};
use ratatui::layout::Rect;

use super::{
    Geometry, Measures, ROWS_BESIDE_DISKS, all_disks, disks_per_size, levels_below_lane,
    tallest_stack,
};
use crate::tui::appearance::{Appearance, Resolution};

/// The least cells across for each row of thickness. A cell is half as wide as it is tall, so the
/// smallest disk is twice as wide as it is thick.
const SMALLEST_WIDTH: u16 = 4;

/// How far a peg stands out of a full tower at the least, in rows.
const TIP: f32 = 0.5;

/// Of the height that a board has no use for, this share is left under it.
const SPARE_BELOW: f32 = 0.4;

/// What a board in cells has of its own. Heights are in rows above the floor.
#[derive(Clone, Copy, Debug, Default)]
pub struct Flat {
    pub resolution: Resolution,
    pub(super) peg_height: f32,
    /// The height at which a disk is held.
    pub(super) hover: f32,
}

/// The width of the smallest disk and the step to the next, in cells.
#[derive(Clone, Copy)]
struct Widths {
    narrowest: f32,
    step: f32,
}

impl Geometry {
    /// The fewest rows in which the puzzle can be played at all.
    pub fn fewest_rows(setup: &Setup, resolution: Resolution) -> u16 {
        let stack = f32::from(tallest_stack(setup)) * resolution.step();
        (stack.ceil() as u16).clamp(2, 3) + ROWS_BESIDE_DISKS
    }

    pub(super) fn in_cells(area: Rect, setup: &Setup, appearance: &Appearance) -> Self {
        let resolution = appearance.resolution();
        // The last two rows are those of the base and of the names.
        let rows = f32::from(area.height - 2);
        let [tallest, below_lane, all] =
            [tallest_stack(setup), levels_below_lane(setup), all_disks(setup)].map(f32::from);
        // A disk needs as much room again above the pegs. But rather than be thinner than two rows, it
        // may cross in front of their tips.
        let fits = |thickness: f32| match thickness {
            ..=2.0 => ((below_lane + 1.0) * thickness).min(all * thickness + 1.0) <= rows,
            _ => (tallest.max(3.0) + 1.0) * thickness + 1.0 <= rows,
        };
        // Disks that must share their rows anyway leave some room above the pegs.
        let is_shared = tallest * resolution.step() > rows;
        let thin = if is_shared { (0.9 * rows - 1.2) / tallest } else { resolution.step() };
        Self::fitted(area, setup, appearance, fits, thin).with_pegs(setup, resolution)
    }

    /// Places the floor, the pegs and the lane of a board whose disks have their measures.
    fn with_pegs(self, setup: &Setup, resolution: Resolution) -> Self {
        let (rows, flat) =
            (f32::from(self.area.height - 2), Flat { resolution, ..Flat::default() });
        let (disk, tallest) = (flat.rounded_up(self.thickness), usize::from(tallest_stack(setup)));
        let (lane, shortest_peg) = (disk.ceil(), self.height_of(tallest) + TIP);
        // Where rows are short, the disks take the upper half of the base's row, if they can.
        let is_tight = shortest_peg + lane + out_of_step(self.thickness) > rows;
        let into_base_row = match is_tight {
            true if disk < 1.0 => 0.5,
            true => out_of_step(self.thickness),
            false => -out_of_step(self.thickness),
        };
        let room = rows + into_base_row;
        let usual_peg = self.height_of(tallest.max(3)) + lane.max(1.5);
        let peg_height = flat.rounded_up(usual_peg.min(room - lane).max(shortest_peg)).min(room);
        // A disk with a number is held whole rows above the floor, where that is in its middle.
        let hover = match self.shows_every_number() {
            true => peg_height.ceil().min((room - disk).floor()),
            false => peg_height.min(room - disk),
        };
        let base_row = self.area.bottom() - 2 - ((room - hover - lane) * SPARE_BELOW) as u16;
        let floor = f32::from(base_row) + into_base_row;
        let (peg_top, lane_top) = ((floor - peg_height) as u16, (floor - hover - lane) as u16);
        Self {
            floor,
            peg_top,
            base_row,
            lane: peg_top.saturating_sub(lane_top.max(self.area.y)),
            measures: Measures::Cells(Flat { resolution, peg_height, hover }),
            ..self
        }
    }

    /// A still board with room for stacks of this height only. Its last row is for a name plate.
    pub fn picture_in_cells(
        area: Rect,
        setup: &Setup,
        height: usize,
        appearance: &Appearance,
    ) -> Self {
        let (rows, disks) = (f32::from(area.height - 1), height as f32);
        let fits = |thickness: f32| disks * thickness + out_of_step(thickness) <= rows;
        let thin = (rows - appearance.resolution().step()) / (disks - 1.0).max(1.0);
        let board = Self::fitted(area, setup, appearance, fits, thin);
        board.redrawn(area, board.thickness)
    }

    /// This board's pegs and widths, in a picture of other rows with disks of another thickness.
    pub fn redrawn(&self, area: Rect, thickness: f32) -> Self {
        let base_row = area.bottom() - 1;
        let floor = f32::from(base_row) - out_of_step(thickness);
        let mut measures = self.measures;
        if let Measures::Cells(flat) = &mut measures {
            flat.peg_height = floor - f32::from(area.y);
        }
        let (peg_top, arc_rows, lane) = (area.y, 0, 0);
        Self { area, thickness, floor, peg_top, base_row, arc_rows, lane, measures, ..*self }
    }

    /// The rows that a picture of a position needs above its last.
    pub fn rows_of(&self, position: &GamePosition) -> u16 {
        (self.height_of(position.height()) + out_of_step(self.thickness)).ceil() as u16
    }

    /// Whether each size is wider than the last by whole cells on either side.
    pub fn has_whole_cell_widths(&self) -> bool {
        self.width_step >= 2.0
    }

    /// How much of the base belongs to each peg, in cells.
    pub fn base_per_peg(&self) -> u16 {
        let last_peg = self.peg_x(Peg::ALL[usize::from(self.pegs) - 1]);
        self.column_width().min(2 * (self.area.right() - last_peg) - 1)
    }

    /// The board with the thickest disks that `fits` has the height for and the columns the width.
    /// If not even one row fits, they get at most `thin` each.
    fn fitted(
        area: Rect,
        setup: &Setup,
        appearance: &Appearance,
        fits: impl Fn(f32) -> bool,
        thin: f32,
    ) -> Self {
        let resolution = appearance.resolution();
        let measures = Measures::Cells(Flat { resolution, ..Flat::default() });
        let board = Self { measures, ..Self::unmeasured(area, setup) };
        let (sizes, base) = (u16::from(setup.size()), board.base_per_peg());
        // Whole cells are centred on a peg only if their number is odd.
        let whole_cells = u16::from(resolution == Resolution::WholeCells);
        let usual = base - 1 - base / 24;
        // The wider the disks, the flatter they must be, or they would look like drums.
        let thickest = (usual / 8).min(2 + usual / 20);
        let thick = |rows: u16| {
            let is_possible =
                (rows % 2 == 1 || appearance.has_two_colour_cells()) && fits(rows.into());
            let widths = Widths::even(sizes, rows * SMALLEST_WIDTH + whole_cells..=usual, 2)?;
            is_possible.then_some((f32::from(rows), widths))
        };
        let (thickness, widths) = (2..=thickest).rev().find_map(thick).unwrap_or_else(|| {
            let (thickness, least, very_least) = match resolution {
                Resolution::WholeCells if fits(1.0) => (1.0, 5, 3),
                Resolution::WholeCells => (thin.min(0.9), 3, 3),
                _ if fits(1.0) => (1.0, SMALLEST_WIDTH, 3),
                _ => (thin.min(0.5), SMALLEST_WIDTH, 2),
            };
            // The largest disks may touch the ends of the base, but twins must not touch each other.
            let most = base + 1 - disks_per_size(setup);
            let most = most - (most + 1) % 2 * whole_cells;
            let widths = Widths::even(sizes, least..=usual, 2)
                .or_else(|| Widths::even(sizes, least..=most, 1 + whole_cells))
                .unwrap_or(Widths::squeezed(sizes, very_least..=most));
            (thickness, widths)
        });
        Self { thickness, narrowest: widths.narrowest, width_step: widths.step, ..board }
    }

    /// The rows from the floor to the top of a stack of this many disks.
    fn height_of(&self, disks: usize) -> f32 {
        let top = self.at_level(Peg::FIRST, disks.saturating_sub(1));
        self.floor - self.heights(top, 0.0).start
    }
}

impl Flat {
    /// The next height at which an edge can be drawn.
    pub(super) fn rounded_up(self, rows: f32) -> f32 {
        // The tolerance is for the rounding of floats.
        (rows / self.resolution.step() - 0.001).ceil() * self.resolution.step()
    }

    /// How far a short peg stands out of the disks that it holds.
    pub(super) fn short_tip(self) -> f32 {
        if self.resolution == Resolution::WholeCells { 0.0 } else { TIP }
    }
}

impl Widths {
    /// Widths that grow by one whole step. None if that would be less than `least_step`.
    fn even(sizes: u16, within: RangeInclusive<u16>, least_step: u16) -> Option<Self> {
        let (least, most) = within.into_inner();
        let room = most.checked_sub(least)?;
        // A few disks don't take all the width between them, or the smallest would be a speck.
        let step = (room / (sizes - 1).max(1)).min((most / 4).max(2));
        let step = if step > 2 { step - step % 2 } else { step };
        let spare = room - step * (sizes - 1);
        let narrowest = least + spare / 3 * 2;
        (step >= least_step).then_some(Self { narrowest: narrowest.into(), step: step.into() })
    }

    /// Widths for more sizes than can all differ in the usual way.
    fn squeezed(sizes: u16, within: RangeInclusive<u16>) -> Self {
        let (least, most) = within.into_inner();
        let step = f32::from(most.saturating_sub(least)) / f32::from((sizes - 1).max(1));
        Self { narrowest: least.into(), step }
    }
}

/// Disks of an even number of rows stand half a row out of step with the text, so that each has a
/// whole row in its middle for its number.
fn out_of_step(thickness: f32) -> f32 {
    if thickness % 2.0 == 0.0 { 0.5 } else { 0.0 }
}
