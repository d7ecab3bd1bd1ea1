//! Fits a board to character cells. A disk is whole rows thick, or else half a row. Where even that
//! is too much, neighbours in a stack share their half row.

use hanoi::puzzle::{GamePosition, Peg, Setup};
use ratatui::layout::Rect;

use super::widths::Widths;
use super::{Geometry, Measures, ROWS_BESIDE_DISKS, all_disks, levels_below_lane, tallest_stack};
use crate::tui::appearance::{Appearance, Resolution};

/// The most rows of a disk, however large the window.
const THICKEST: u16 = 8;

/// Only a disk of a whole row has a number, so one that has none counts as less, even in ASCII.
const THIN_IN_ASCII: f32 = 0.9;

/// How far a peg stands out of a full tower at the least, in rows.
const TIP: f32 = 0.5;

/// Of the height that a board has no use for, this share is left under it.
const SPARE_BELOW: f32 = 0.4;

/// What a board in cells has of its own. Heights are in rows above the floor.
#[derive(Clone, Copy, Debug, Default)]
pub struct Flat {
    resolution: Resolution,
    pub(super) peg_height: f32,
    /// The height at which a disk is held.
    pub(super) hover: f32,
    /// Whether a full tower reaches as high as its peg.
    pub(super) hides_tip: bool,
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
        // A thick disk needs a whole lane above the pegs, and a row for their tips and the base. One of
        // two rows or less need only clear the other disks, since a full tower may hide its peg's tip.
        let fits = |thickness: f32| match thickness {
            ..=2.0 => ((below_lane + 1.0) * thickness).min(all * thickness + 1.0) <= rows,
            _ => (tallest.max(3.0) + 1.0) * thickness + 1.0 <= rows,
        };
        // Disks that must share their rows anyway leave a tenth of the height, and a little over a row,
        // for the tips and for a disk in the air.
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
        let is_tight = shortest_peg.ceil() + lane + out_of_step(self.thickness) > rows;
        let into_base_row = if !is_tight {
            -out_of_step(self.thickness)
        } else if disk < 1.0 {
            0.5
        } else {
            out_of_step(self.thickness)
        };
        let room = rows + into_base_row;
        let usual_hover = self.height_of(tallest.max(3)) + lane.max(2.0);
        let highest = flat.rounded_up(usual_hover).min(room - disk);
        // A disk with a number is held whole rows above the floor, to keep the number in its middle.
        let hover = if self.shows_every_number() { highest.floor() } else { highest };
        // The pegs end below a disk that crosses, with a gap if they can spare one.
        let peg_height = flat.rounded_up((hover - TIP).max(shortest_peg)).min(hover);
        let hides_tip = peg_height < shortest_peg;
        let base_row = self.area.bottom() - 2 - ((room - hover - lane) * SPARE_BELOW) as u16;
        let floor = f32::from(base_row) + into_base_row;
        let (peg_top, lane_top) = ((floor - peg_height) as u16, (floor - hover - lane) as u16);
        Self {
            floor,
            peg_top,
            base_row,
            lane: peg_top.saturating_sub(lane_top.max(self.area.y)),
            measures: Measures::Cells(Flat { resolution, peg_height, hover, hides_tip }),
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
        Self {
            area,
            thickness,
            floor,
            peg_top: area.y,
            base_row,
            arc_rows: 0,
            lane: 0,
            is_picture: true,
            measures,
            ..*self
        }
    }

    /// The rows that a picture of a position needs above its last.
    pub fn rows_of(&self, position: &GamePosition) -> u16 {
        (self.height_of(position.height()) + out_of_step(self.thickness)).ceil() as u16
    }

    /// Whether each size is wider than the last by whole cells on either side.
    pub fn has_whole_cell_widths(&self) -> bool {
        self.width_step >= 2.0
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
        let base = board.base_per_peg();
        let thick = |rows: u16| {
            let has_middle_row = rows % 2 == 1 || appearance.has_two_colour_cells();
            let widths = Widths::of_thick(rows, setup, base)?;
            (has_middle_row && fits(rows.into())).then_some((f32::from(rows), widths))
        };
        let (thickness, widths) = (2..=THICKEST).rev().find_map(thick).unwrap_or_else(|| {
            let thickness =
                if fits(1.0) { 1.0 } else { thin.min(resolution.step()).min(THIN_IN_ASCII) };
            (thickness, Widths::of_thin(setup, base))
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
        if self.resolution == Resolution::WholeRows { 0.0 } else { TIP }
    }
}

/// Disks of an even number of rows stand half a row out of step with the text, so that each has a
/// whole row in its middle for its number.
fn out_of_step(thickness: f32) -> f32 {
    if thickness % 2.0 == 0.0 { 0.5 } else { 0.0 }
}
