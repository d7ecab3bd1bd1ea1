//! Where the pegs and the disks are, counted in cells. [`cells`] and [`pixels`] each fit a board to
//! an area. The pegs' columns, and so all that is clicked, are the same in both.

mod cells;
mod pixels;
mod widths;

use std::ops::Range;

use hanoi::puzzle::{Disk, DiskSize, GamePosition, Peg, Setup};
use ratatui::layout::{self, Rect};

pub use self::cells::Flat;
pub use self::pixels::Perspective;
use super::scene::DiskShape;
use super::{Path, Point, routes};
use crate::tui::appearance::{Appearance, Renderer};

/// Under the base's row are the names of the pegs, and above the pegs is the lane: the rows
/// in which disks fly.
const ROWS_BESIDE_DISKS: u16 = 3;

/// Arcs for the routes are left out, rather than leave the disks fewer rows than this.
const FEWEST_ROWS_ABOVE_ARCS: u16 = 3;

#[derive(Clone, Debug)]
pub struct Geometry {
    pub area: Rect,
    pegs: u8,
    /// The width of the smallest disk, in cells.
    narrowest: f32,
    width_step: f32,
    /// The thickness of a disk, in rows.
    pub thickness: f32,
    /// The height at which the lowest disks rest, in rows from the top of the window.
    pub floor: f32,
    pub peg_top: u16,
    pub base_row: u16,
    /// The rows under the names for the routes between pegs that are not neighbours.
    pub arc_rows: u16,
    /// The rows above the pegs that a disk in the air needs.
    pub lane: u16,
    /// Whether this is a still drawing, with no lane and no names.
    pub is_picture: bool,
    pub measures: Measures,
}

/// What only one of the two renderers has.
#[derive(Clone, Copy, Debug)]
pub enum Measures {
    Cells(Flat),
    Pixels(Perspective),
}

impl Geometry {
    /// The fewest rows that show every disk's number and all the routes. None for a plain
    /// tower in free play, which can be solved without them.
    pub fn rows_for_numbers(setup: &Setup) -> Option<u16> {
        let rows = levels_below_lane(setup).max(FEWEST_ROWS_ABOVE_ARCS);
        let is_plain = setup.is_free_tower() && !setup.has_limits();
        (!is_plain).then(|| rows + ROWS_BESIDE_DISKS + arc_count(setup))
    }

    pub fn playable(area: Rect, setup: &Setup, appearance: &Appearance) -> Self {
        let arcs = arc_count(setup);
        let fewest = ROWS_BESIDE_DISKS + FEWEST_ROWS_ABOVE_ARCS + arcs;
        let needed = Self::rows_for_numbers(setup).filter(|_| setup.has_limits());
        let has_room = area.height >= needed.unwrap_or(fewest);
        let arc_rows = match appearance.renderer {
            _ if has_room => arcs,
            // In cells the routes can be listed in the base, but text would cut a hole in an image.
            Renderer::Pixels(_) => arcs.min(1),
            Renderer::Cells => 0,
        };
        let above_arcs = Rect { height: area.height - arc_rows, ..area };
        let board = match appearance.renderer {
            Renderer::Pixels(cell) => Self::in_pixels(above_arcs, setup, cell),
            Renderer::Cells => Self::in_cells(above_arcs, setup, appearance),
        };
        Self { area, arc_rows, ..board }
    }

    /// A board that has its columns, and no other measure yet.
    fn unmeasured(area: Rect, setup: &Setup) -> Self {
        Self {
            area,
            pegs: setup.rules().pegs,
            narrowest: 0.0,
            width_step: 0.0,
            thickness: 0.0,
            floor: 0.0,
            peg_top: 0,
            base_row: 0,
            arc_rows: 0,
            lane: 0,
            is_picture: false,
            measures: Measures::Cells(Flat::default()),
        }
    }

    /// The same board, further down by some rows.
    pub fn lowered(&self, rows: f32) -> Self {
        let rows = if self.is_in_pixels() { rows } else { rows.round() };
        let [peg_top, base_row] = [self.peg_top, self.base_row].map(|row| row + rows as u16);
        Self { floor: self.floor + rows, peg_top, base_row, ..*self }
    }

    /// The same board in the same place, but with more room around it.
    pub fn with_area(self, area: Rect) -> Self {
        Self { area, ..self }
    }

    pub fn is_in_pixels(&self) -> bool {
        matches!(self.measures, Measures::Pixels(_))
    }

    pub fn pegs(&self) -> impl Iterator<Item = Peg> + use<> {
        Peg::row(self.pegs)
    }

    /// Whether the disks are thick enough to hold their numbers.
    pub fn shows_every_number(&self) -> bool {
        match self.measures {
            Measures::Cells(_) => self.thickness >= 1.0,
            Measures::Pixels(perspective) => self.thickness >= perspective.thickness_for_numbers(),
        }
    }

    /// Whether this board shows all that another does, and its disks are thick enough or nearly as thick.
    pub fn is_as_clear_as(&self, other: &Self) -> bool {
        let ample = if self.is_in_pixels() { 0.8 } else { 2.0 };
        let is_alike = self.thickness >= 0.85 * other.thickness && self.lane >= other.lane.min(2);
        let hides_tip =
            |board: &Self| matches!(board.measures, Measures::Cells(flat) if flat.hides_tip);
        self.arc_rows >= other.arc_rows
            && hides_tip(self) <= hides_tip(other)
            && self.shows_every_number() >= other.shows_every_number()
            && (self.thickness >= ample || is_alike)
    }

    /// How much of the base belongs to each peg, in cells.
    pub fn base_per_peg(&self) -> u16 {
        self.column_width().min(2 * (self.area.right() - self.last_peg_x()) - 1)
    }

    pub fn base(&self) -> Rect {
        let reach = (self.base_per_peg() - 1) / 2;
        let (left, right) = (self.peg_x(Peg::FIRST) - reach, self.last_peg_x() + reach + 1);
        Rect::new(left, self.base_row, right - left, 1)
    }

    pub fn names_row(&self) -> u16 {
        self.base_row + 1
    }

    /// The first row under the names and the routes.
    pub fn bottom(&self) -> u16 {
        self.names_row() + self.arc_rows + 1
    }

    /// The height of a peg's tip. A short peg stands only just out of the disks that it holds.
    pub fn tip(&self, setup: &Setup, peg: Peg) -> f32 {
        let (tallest, beyond_disks) = match self.measures {
            Measures::Cells(flat) => (self.floor - flat.peg_height, flat.short_tip()),
            Measures::Pixels(perspective) => (self.peg_top.into(), perspective.above_full_peg()),
        };
        let Some(holds) = setup.short_peg_height(peg) else { return tallest };
        let tip = (self.at_level(peg, holds.into()).y - beyond_disks).max(tallest);
        // On a board, the row above the peg is kept for the words that say how much it holds.
        if self.is_picture { tip } else { tip.max(f32::from(self.area.y + 1)) }
    }

    /// The columns that a thick peg takes on either side of its own.
    pub fn peg_reach(&self) -> u16 {
        match self.measures {
            Measures::Cells(_) => (self.thickness / 5.0) as u16,
            Measures::Pixels(perspective) => {
                (perspective.peg_radius / f32::from(perspective.cell.width) + 0.7) as u16
            }
        }
    }

    /// The cells that belong to a peg. Its middle cell is the peg's own.
    pub fn column(&self, peg: Peg) -> Rect {
        let width = (self.column_width() - 1) | 1;
        Rect { x: self.peg_x(peg) - width / 2, width, ..self.area }
    }

    pub fn peg_x(&self, peg: Peg) -> u16 {
        self.left() + self.column_width() * peg.index() as u16 + self.column_width() / 2
    }

    pub fn peg_at(&self, pointer: layout::Position) -> Option<Peg> {
        let index = pointer.x.saturating_sub(self.left()) / self.column_width();
        (self.area.top()..self.area.bottom())
            .contains(&pointer.y)
            .then(|| Peg::ALL[usize::from(index.min(u16::from(self.pegs) - 1))])
    }

    pub fn in_one_column(&self, a: Point, b: Point) -> bool {
        (a.x - b.x).abs() * 2.0 <= f32::from(self.column_width())
    }

    /// Where a disk rests on this many others.
    pub fn at_level(&self, peg: Peg, level: usize) -> Point {
        let rise = level as f32 * self.thickness;
        let rise = match self.measures {
            Measures::Cells(flat) => flat.rounded_up(rise),
            Measures::Pixels(_) => rise,
        };
        Point { x: f32::from(self.peg_x(peg)) + 0.5, y: self.floor - rise }
    }

    /// The highest row that a peg's disks reach into, or the base's.
    pub fn top_row(&self, position: &GamePosition, peg: Peg) -> u16 {
        let base = match self.measures {
            Measures::Cells(_) => self.floor,
            Measures::Pixels(perspective) => self.floor - perspective.base_depth(),
        };
        // Seen from above, the far side of a wide disk can be higher than the disks on it.
        let top = |(level, disk): (usize, &Disk)| {
            self.heights(self.at_level(peg, level), self.width(disk.size)).start
        };
        position.stack(peg).iter().enumerate().map(top).fold(base, f32::min) as u16
    }

    /// The cells in which a disk would cover some of a letter.
    pub fn cells_under(&self, &DiskShape { at, width, .. }: &DiskShape) -> Rect {
        // A letter leaves the top and the bottom of its cell free.
        const MARGIN: f32 = 0.2;
        let heights = self.heights(at, width);
        let [left, top] = [at.x - width / 2.0, heights.start + MARGIN].map(|edge| edge as u16);
        let [right, bottom] =
            [at.x + width / 2.0, heights.end - MARGIN].map(|edge| edge.ceil() as u16);
        Rect::new(left, top, right - left, bottom.saturating_sub(top))
    }

    /// Where a disk of the stack rests, or where one that is not in it would land.
    pub fn resting(&self, peg: Peg, stack: &[Disk], disk: Disk) -> Point {
        self.at_level(peg, stack.iter().position(|&other| other == disk).unwrap_or(stack.len()))
    }

    /// Where a disk is held above a peg.
    pub fn above(&self, peg: Peg) -> Point {
        let height = match self.measures {
            Measures::Cells(flat) => flat.hover,
            Measures::Pixels(perspective) => perspective.hover(),
        };
        Point { y: self.floor - height, ..self.at_level(peg, 0) }
    }

    /// The way from one peg to another for a disk that crosses at this height.
    pub fn path_over(&self, y: f32) -> Path {
        match self.measures {
            Measures::Cells(_) => Path::Over(y),
            Measures::Pixels(perspective) => Path::Arc { y, rise: perspective.arc_rise() },
        }
    }

    /// The row above all that a single disk reaches as it crosses. None if the board ends below that.
    pub fn row_above_flights(&self, setup: &Setup) -> Option<u16> {
        let top = self.heights(self.highest_point(), self.width(setup.size())).start;
        (top as u16).checked_sub(1).filter(|&row| row >= self.area.y)
    }

    /// Whether all the disks but the largest can cross as one block, and stay within the board.
    pub fn has_room_for_block(&self, setup: &Setup) -> bool {
        let top = self.heights(self.highest_point(), self.narrowest).start;
        top - f32::from(setup.size().saturating_sub(2)) * self.thickness >= self.area.y.into()
    }

    /// How many rows a disk that has landed hops up again. Cells are too coarse to show it.
    pub fn hop(&self) -> f32 {
        if self.is_in_pixels() { 0.1 * self.thickness } else { 0.0 }
    }

    /// Where a disk is if the pointer holds it by its middle.
    pub fn under_pointer(&self, pointer: layout::Position) -> Point {
        let below = (1.0 + self.thickness) / 2.0;
        Point { x: f32::from(pointer.x) + 0.5, y: f32::from(pointer.y) + below }
    }

    /// The width of a disk, in cells.
    pub fn width(&self, size: DiskSize) -> f32 {
        self.narrowest + f32::from(size - 1) * self.width_step
    }

    /// From the highest point of a disk of this width to its lowest.
    fn heights(&self, at: Point, width: f32) -> Range<f32> {
        match self.measures {
            Measures::Cells(flat) => at.y - flat.rounded_up(self.thickness)..at.y,
            Measures::Pixels(perspective) => {
                let depth = perspective.half_depth(width);
                at.y - self.thickness - depth..at.y + depth
            }
        }
    }

    /// How high a disk gets on its way from one peg to another.
    fn highest_point(&self) -> Point {
        let held = self.above(Peg::FIRST);
        match self.measures {
            Measures::Cells(_) => held,
            Measures::Pixels(perspective) => Point { y: held.y - perspective.arc_rise(), ..held },
        }
    }

    fn last_peg_x(&self) -> u16 {
        self.peg_x(Peg::ALL[usize::from(self.pegs) - 1])
    }

    fn column_width(&self) -> u16 {
        self.area.width / u16::from(self.pegs)
    }

    fn left(&self) -> u16 {
        self.area.x + self.area.width % u16::from(self.pegs) / 2
    }
}

/// The most disks that can stand on one peg.
fn tallest_stack(setup: &Setup) -> u16 {
    let sizes = setup.goal.pegs().map(|peg| setup.short_peg_height(peg).unwrap_or(setup.size()));
    sizes.max().map_or(0, u16::from) * disks_per_size(setup)
}

/// A stack of all the disks may reach into the lane, since the only disk that can then be in hand
/// is its own. Where such a stack is the start or the goal, it does so only on a board with limits.
fn levels_below_lane(setup: &Setup) -> u16 {
    let is_tower_due = [&setup.start, &setup.goal].iter().any(|ends| ends.tower().is_some());
    tallest_stack(setup).min(all_disks(setup) - u16::from(setup.has_limits() || !is_tower_due))
}

fn arc_count(setup: &Setup) -> u16 {
    routes::arcs(setup.rules()).count() as u16
}

fn all_disks(setup: &Setup) -> u16 {
    u16::from(setup.size()) * disks_per_size(setup)
}

fn disks_per_size(setup: &Setup) -> u16 {
    setup.puzzle.disks_of(1).len() as u16
}
