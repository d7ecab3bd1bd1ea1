//! Fits a board to pixels. It is seen from a little above, and its disks may have any measures.

use hanoi::puzzle::{Peg, Setup};
use ratatui::layout::Rect;

use super::{Geometry, Measures, tallest_stack};
use crate::tui::render::CellSize;

/// The thinnest disk on which a number can be read, in pixels.
const THINNEST_NUMBERED: f32 = 10.0;

// A board's proportions, each as a share of the base's radius.
const LARGEST_DISK: f32 = 0.86;
const THICKEST_DISK: f32 = 0.33;
const BASE_THICKNESS: f32 = 0.12;
const PEG_RADIUS: f32 = 0.055;
/// How much higher than a held disk a flying one may go.
const MOST_HEADROOM: f32 = 0.4;

/// Of the height that a board has no use for, this share is left under it.
const SPARE_BELOW: f32 = 0.4;

/// How far from above a board is seen, unless it is too low for that.
const BOARD_TILT: f32 = 0.26;
const PICTURE_TILT: f32 = 0.15;

/// A board with more disks than this on a peg is seen as flat as a picture, to leave them more room.
const TALL_STACK: f32 = 64.0;

/// What a board in pixels has besides its cells. Lengths are in pixels, and methods answer in rows.
#[derive(Clone, Copy, Debug)]
pub struct Perspective {
    pub cell: CellSize,
    /// How tall a level circle looks, as a share of its width.
    pub tilt: f32,
    /// How far the base reaches from each peg.
    pub base_radius: f32,
    pub base_thickness: f32,
    pub peg_radius: f32,
    pub peg_height: f32,
    /// How far a peg stands out of all the disks that it holds.
    pub peg_tip: f32,
    /// How far a disk that crosses from peg to peg may rise above one that is held.
    headroom: f32,
}

impl Geometry {
    pub(super) fn in_pixels(area: Rect, setup: &Setup, cell: CellSize) -> Self {
        let row = f32::from(cell.height);
        // The last row is for the pegs' names.
        let room = f32::from(area.height - 1) * row - 2.0;
        let levels = f32::from(tallest_stack(setup));
        let most_tilt = if levels > TALL_STACK { PICTURE_TILT } else { BOARD_TILT };
        let (board, perspective) =
            Self::unmeasured(area, setup).with_widths(setup, cell, room, most_tilt);
        let flying_depth = LARGEST_DISK * perspective.base_radius * perspective.tilt;
        // Above the stack there is the peg's tip, and then room for a disk in the air, or else for
        // a row of pointers.
        let free = room - perspective.below_floor() - perspective.tip_over(0.0);
        let under_disk = (free - perspective.peg_radius - flying_depth) / (levels + 1.5);
        let thickness = board.thickest(perspective, under_disk.min((free - row) / (levels + 0.3)));
        let above_pegs = (perspective.peg_radius + thickness + flying_depth).max(row);
        let peg_tip = perspective.tip_over(thickness);
        let shortest_peg = (levels.max(3.0) * thickness + peg_tip)
            .min(room - perspective.below_floor() - above_pegs);
        let spare = (room - perspective.below_floor() - shortest_peg - above_pegs).max(0.0);
        let spare_rows =
            ((spare - MOST_HEADROOM * perspective.base_radius) * SPARE_BELOW / row) as u16;
        let base_row = area.bottom() - 2 - spare_rows;
        let floor = (f32::from(base_row + 1) * row - 2.0 - perspective.below_floor()).round();

        // A tip that is near the top of its row is just under the pointers in the row above.
        let longer = (floor - shortest_peg - 0.2 * row).rem_euclid(row).min(spare / 2.0);
        let (peg_height, headroom) =
            (shortest_peg + longer, (spare - longer).min(MOST_HEADROOM * perspective.base_radius));
        let peg_top = (((floor - peg_height) / row) as u16).max(area.y + 1);
        let highest = (floor - peg_height - above_pegs - headroom / 2.0) / row;
        let lane = peg_top - (highest as u16).clamp(area.y, peg_top - 1);
        Self {
            thickness: thickness / row,
            floor: floor / row,
            peg_top,
            base_row,
            lane,
            measures: Measures::Pixels(Perspective {
                peg_height,
                peg_tip,
                headroom,
                ..perspective
            }),
            ..board
        }
    }

    /// A still board with room for stacks of this height only. Its last row is for a name plate.
    pub fn picture_in_pixels(area: Rect, setup: &Setup, height: usize, cell: CellSize) -> Self {
        let room = f32::from(area.height) * f32::from(cell.height);
        let (board, perspective) =
            Self::unmeasured(area, setup).with_widths(setup, cell, 1.5 * room, PICTURE_TILT);
        board.as_picture(perspective, area, height)
    }

    /// This board's pegs and widths, in a picture of other rows. None for a board in cells.
    pub fn shelf(&self, area: Rect, height: usize) -> Option<Self> {
        let Measures::Pixels(perspective) = self.measures else { return None };
        let room = f32::from(area.height) * f32::from(perspective.cell.height);
        let tilt = perspective.tilt.min(PICTURE_TILT).min(0.1 * room / perspective.base_radius);
        Some(self.as_picture(Perspective { tilt, ..perspective }, area, height))
    }

    fn as_picture(&self, perspective: Perspective, area: Rect, height: usize) -> Self {
        let (row, base_row) = (f32::from(perspective.cell.height), area.bottom() - 1);
        let perspective = Perspective {
            base_thickness: (perspective.base_thickness / 2.0).max(3.0).round(),
            ..perspective
        };
        let floor = (f32::from(base_row) * row - perspective.below_floor()).floor();
        let room = (floor - f32::from(area.y) * row) * 0.96;
        let levels = height.max(1) as f32;
        let thickness =
            self.thickest(perspective, (room - 2.0 * perspective.peg_radius) / (levels + 0.2));
        let peg_tip = perspective.tip_over(thickness);
        let peg_height = (levels.max(3.0) * thickness + peg_tip).min(room);
        Self {
            area,
            thickness: thickness / row,
            floor: floor / row,
            peg_top: (((floor - peg_height) / row) as u16).clamp(area.y, base_row),
            base_row,
            arc_rows: 0,
            lane: 0,
            is_picture: true,
            measures: Measures::Pixels(Perspective { peg_height, peg_tip, ..perspective }),
            ..*self
        }
    }

    /// Settles all that does not depend on the disks' thickness, for a board `room` pixels tall.
    fn with_widths(
        self,
        setup: &Setup,
        cell: CellSize,
        room: f32,
        most_tilt: f32,
    ) -> (Self, Perspective) {
        let (column, sizes) = (self.column(Peg::FIRST).width, f32::from(setup.size()));
        let base_radius = ((f32::from(column) - 0.6) * f32::from(cell.width) / 2.0).min(0.6 * room);
        let largest = LARGEST_DISK * base_radius;
        // The fewer the sizes, the larger the smallest disk.
        let smallest = largest * (0.11 + 1.25 / (sizes + 0.3)).min(0.6);
        let perspective = Perspective {
            cell,
            tilt: most_tilt.min(0.1 * room / base_radius),
            base_radius,
            base_thickness: (BASE_THICKNESS * base_radius).min(0.05 * room).max(3.0).round(),
            peg_radius: (PEG_RADIUS * base_radius).min(0.28 * smallest).max(1.5),
            peg_height: 0.0,
            peg_tip: 0.0,
            headroom: 0.0,
        };
        let in_cells = |radius: f32| 2.0 * radius / f32::from(cell.width);
        let width_step = in_cells(largest - smallest) / (sizes - 1.0).max(1.0);
        (Self { narrowest: in_cells(smallest), width_step, ..self }, perspective)
    }

    /// The thickest disks in this room that are still disks, and not drums. They are whole pixels
    /// thick, or a tall stack would have stripes.
    fn thickest(&self, perspective: Perspective, room: f32) -> f32 {
        let smallest = self.narrowest * f32::from(perspective.cell.width) / 2.0;
        let thickness = room.min(THICKEST_DISK * perspective.base_radius).min(1.1 * smallest);
        if thickness >= 2.0 { thickness.floor() } else { thickness.max(0.1) }
    }
}

impl Perspective {
    pub(super) fn thickness_for_numbers(self) -> f32 {
        self.in_rows(THINNEST_NUMBERED)
    }

    /// How far the far side of a disk of this many cells is above its middle.
    pub(super) fn half_depth(self, width: f32) -> f32 {
        self.in_rows(width * f32::from(self.cell.width) / 2.0 * self.tilt)
    }

    pub(super) fn base_depth(self) -> f32 {
        self.in_rows(self.base_radius * self.tilt)
    }

    /// How far a full peg, or the far side of its top disk, reaches above that disk's middle.
    pub(super) fn above_full_peg(self) -> f32 {
        self.in_rows(self.peg_tip.max(LARGEST_DISK * self.base_radius * self.tilt))
    }

    /// The height above the floor at which a disk is held.
    pub(super) fn hover(self) -> f32 {
        self.in_rows(self.peg_height + self.peg_radius)
    }

    pub(super) fn arc_rise(self) -> f32 {
        self.in_rows(self.headroom)
    }

    /// The pixels from the middle of the floor down to the base's lower edge.
    fn below_floor(self) -> f32 {
        self.base_radius * self.tilt + self.base_thickness
    }

    fn tip_over(self, thickness: f32) -> f32 {
        (0.3 * thickness + 1.5 * self.peg_radius).round()
    }

    fn in_rows(self, pixels: f32) -> f32 {
        pixels / f32::from(self.cell.height)
    }
}
