//! Where the pegs and the disks are, counted in cells. [`cells`] and [`pixels`] each fit a board to
//! an area. The pegs' columns, and so all that is clicked, are the same in both.

mod cells;
mod pixels;

use hanoi::puzzle::{Disk, DiskSize, GamePosition, Peg, Setup};
use ratatui::layout::{self, Rect};

pub use self::cells::ROW;
pub use self::pixels::Perspective;
use super::{Path, Point, routes};
use crate::tui::appearance::{Appearance, Renderer};
use crate::tui::palette::Hue;

/// Under the base's row are the names of the pegs, and above the pegs is the lane: the rows
/// in which disks fly.
const ROWS_BESIDE_DISKS: u16 = 3;

/// A folded stack shows the topmost of its large disks, and a band for the rest.
const FOLDED_ROWS: u16 = 2;

/// Arcs for the routes are left out, rather than leave the disks fewer rows than this.
const FEWEST_ROWS_ABOVE_ARCS: u16 = 3;

#[derive(Clone, Debug)]
pub struct Geometry {
    pub area: Rect,
    pegs: u8,
    size: DiskSize,
    /// Disks up to this size are never folded away.
    unfolded: DiskSize,
    /// How many different widths there are. Only a folded board has fewer than its size.
    ranks: u8,
    /// The width of the smallest disk, in cells.
    narrowest: f32,
    width_step: f32,
    /// The thickness of a disk, in rows.
    pub thickness: f32,
    /// The height at which the lowest disks rest, in rows from the top of the window.
    floor: f32,
    pub peg_top: u16,
    pub base_row: u16,
    /// The rows under the names for the routes between pegs that are not neighbours.
    pub arc_rows: u16,
    /// None on a board in cells, which is flat.
    pub perspective: Option<Perspective>,
}

/// One level of a stack as it is drawn.
#[derive(Clone, Copy, Debug)]
pub enum Tier<'a> {
    Disk(Disk),
    /// Buried disks, bottom to top.
    Band(&'a [Disk]),
}

impl Geometry {
    /// The fewest rows that show every disk's number and all the routes. None for a plain
    /// tower in free play, which can be solved without them.
    pub fn rows_for_numbers(setup: &Setup) -> Option<u16> {
        let rows = levels_below_lane(setup).max(FEWEST_ROWS_ABOVE_ARCS);
        let is_plain = setup.is_free_play() && setup.ends_in_plain_tower() && !setup.has_limits();
        (!is_plain).then(|| rows + ROWS_BESIDE_DISKS + arc_count(setup))
    }

    pub fn playable(area: Rect, setup: &Setup, appearance: &Appearance) -> Self {
        let arcs = arc_count(setup);
        let fewest = ROWS_BESIDE_DISKS + FEWEST_ROWS_ABOVE_ARCS + arcs;
        let needed = Self::rows_for_numbers(setup).filter(|_| setup.has_limits());
        let has_room = area.height >= needed.unwrap_or(fewest);
        let arc_rows = if has_room { arcs } else { 0 };
        let above_arcs = Rect { height: area.height - arc_rows, ..area };
        let board = match appearance.renderer {
            Renderer::Pixels(cell) => Self::in_pixels(above_arcs, setup, cell),
            Renderer::Cells | Renderer::Undecided => {
                Self::in_cells(above_arcs, setup, appearance.resolution())
            }
        };
        Self { area, arc_rows, ..board }
    }

    /// A board that has its columns, and no other measure yet.
    fn unmeasured(area: Rect, setup: &Setup) -> Self {
        Self {
            area,
            pegs: setup.rules().pegs,
            size: setup.size(),
            unfolded: setup.size(),
            ranks: setup.size(),
            narrowest: 0.0,
            width_step: 0.0,
            thickness: 0.0,
            floor: 0.0,
            peg_top: 0,
            base_row: 0,
            arc_rows: 0,
            perspective: None,
        }
    }

    /// The same board, further down by some rows.
    pub fn lowered(&self, rows: f32) -> Self {
        let rows = if self.perspective.is_some() { rows } else { rows.round() };
        let [peg_top, base_row] = [self.peg_top, self.base_row].map(|row| row + rows as u16);
        Self { floor: self.floor + rows, peg_top, base_row, ..*self }
    }

    pub fn pegs(&self) -> impl Iterator<Item = Peg> + use<> {
        Peg::row(self.pegs)
    }

    /// Whether every disk is shown, and is thick enough to hold its number.
    pub fn shows_every_number(&self) -> bool {
        let needed =
            self.perspective.map_or(1.0, |perspective| perspective.thickness_for_numbers());
        self.thickness >= needed && !self.is_folded()
    }

    pub fn is_folded(&self) -> bool {
        self.unfolded < self.size
    }

    /// The cells of the base, which keeps clear of the area's last column.
    pub fn base(&self) -> Rect {
        let left = self.column(Peg::FIRST).left();
        let right = self.pegs().last().map_or(left, |peg| self.column(peg).right());
        Rect::new(left, self.base_row, right.min(self.area.right() - 1) - left, 1)
    }

    pub fn names_row(&self) -> u16 {
        self.base_row + 1
    }

    /// The row of a peg's tip. A short peg is just as tall as the disks that it holds, and
    /// whatever is above this row is clear of them.
    pub fn tip_row(&self, setup: &Setup, peg: Peg) -> u16 {
        let Some(holds) = setup.short_peg_height(peg) else { return self.peg_top };
        let full = self.at_level(peg, holds.into()).y;
        let overhang = self.perspective.map_or(0.0, |perspective| perspective.above_full_peg());
        ((full - overhang) as u16).max(self.peg_top)
    }

    /// The rows above the pegs that a disk in the air needs.
    pub fn lane(&self) -> u16 {
        self.perspective.map_or(self.thickness.ceil() as u16, |perspective| perspective.lane)
    }

    /// The columns that a thick peg takes on either side of its own.
    pub fn peg_reach(&self) -> u16 {
        let reach = |perspective: Perspective| {
            (perspective.peg_radius / f32::from(perspective.cell.width) + 0.7) as u16
        };
        self.perspective.map_or(self.lane() / 6, reach)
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

    /// A stack as it is drawn, bottom to top.
    pub fn tiers<'a>(&self, stack: &'a [Disk]) -> impl Iterator<Item = Tier<'a>> + use<'a> {
        let (buried, shown) = stack.split_at(self.buried(stack));
        let band = (!buried.is_empty()).then_some(Tier::Band(buried));
        band.into_iter().chain(shown.iter().copied().map(Tier::Disk))
    }

    pub fn at_level(&self, peg: Peg, level: usize) -> Point {
        Point { x: f32::from(self.peg_x(peg)) + 0.5, y: self.floor - level as f32 * self.thickness }
    }

    /// The highest row that a peg's disks reach into, or the base's.
    pub fn top_row(&self, position: &GamePosition, peg: Peg) -> u16 {
        // Seen from above, the far side of a wide disk can be higher than the disks on it.
        let depth =
            |width| self.perspective.map_or(0.0, |perspective| perspective.half_depth(width));
        let tiers = self.tiers(position.stack(peg)).zip(1..);
        let tops = tiers.map(|(tier, level)| self.at_level(peg, level).y - depth(self.width(tier)));
        tops.fold(
            self.floor - self.perspective.map_or(0.0, |perspective| perspective.base_depth()),
            f32::min,
        ) as u16
    }

    /// Where a disk of the stack rests, or where one that is not in it would land.
    pub fn resting(&self, peg: Peg, stack: &[Disk], disk: Disk) -> Point {
        let index = stack.iter().position(|&other| other == disk).unwrap_or(stack.len());
        self.at_level(peg, index.saturating_sub(self.buried(stack).saturating_sub(1)))
    }

    /// The point in the lane that is just clear of a peg.
    pub fn above(&self, peg: Peg) -> Point {
        let y = self
            .perspective
            .map_or(self.peg_top.into(), |perspective| self.floor - perspective.hover());
        Point { y, ..self.at_level(peg, 0) }
    }

    /// The way from one peg to another for a disk that crosses at this height.
    pub fn path_over(&self, y: f32) -> Path {
        self.perspective
            .map_or(Path::Over(y), |perspective| Path::Arc { y, rise: perspective.arc_rise() })
    }

    /// The way across for the lowest disk of a block of this many rows. A block that has no room
    /// above the pegs passes in front of them.
    pub fn path_for_block(&self, rows: f32) -> Path {
        let (highest, clear) = (f32::from(self.area.y) + rows.ceil(), self.above(Peg::FIRST).y);
        match self.perspective {
            Some(perspective) => {
                let y = clear.max(highest + perspective.half_depth(self.narrowest));
                Path::Arc { y, rise: perspective.arc_rise().min(y - highest) }
            }
            None => Path::Over(clear.max(highest)),
        }
    }

    /// How many rows a disk that has landed hops up again. Cells are too coarse to show it.
    pub fn hop(&self) -> f32 {
        if self.perspective.is_some() { 0.1 * self.thickness } else { 0.0 }
    }

    /// Where a disk is if the pointer holds it by its middle.
    pub fn under_pointer(&self, pointer: layout::Position) -> Point {
        let below = match self.perspective {
            Some(_) => (1.0 + self.thickness) / 2.0,
            None => f32::from(self.lane() / 2 + 1),
        };
        Point { x: f32::from(pointer.x) + 0.5, y: f32::from(pointer.y) + below }
    }

    /// The width of a disk or a band, in cells.
    pub fn width(&self, tier: Tier) -> f32 {
        self.narrowest + f32::from(self.rank(tier) - 1) * self.width_step
    }

    pub fn hue(&self, setup: &Setup, tier: Tier) -> Hue {
        let by_size = Hue::Ramp { index: self.rank(tier) - 1, count: self.ranks };
        match tier {
            Tier::Disk(disk) => {
                setup.colour_of(disk).map_or(by_size, |colour| Hue::Fixed(colour, disk.size))
            }
            Tier::Band(_) => Hue::Frame,
        }
    }

    fn rank(&self, tier: Tier) -> u8 {
        match tier {
            Tier::Disk(disk) if disk.size < self.size => disk.size.min(self.ranks - 1).max(1),
            Tier::Disk(_) | Tier::Band(_) => self.ranks,
        }
    }

    /// How many disks at the bottom of a stack are folded into a band.
    fn buried(&self, stack: &[Disk]) -> usize {
        let large = stack.partition_point(|disk| disk.size > self.unfolded);
        if large > usize::from(FOLDED_ROWS) { large - 1 } else { 0 }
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
    let all = u16::from(setup.size()) * disks_per_size(setup);
    let is_tower_due = [&setup.start, &setup.goal].iter().any(|ends| ends.tower().is_some());
    tallest_stack(setup).min(all - u16::from(setup.has_limits() || !is_tower_due))
}

fn arc_count(setup: &Setup) -> u16 {
    routes::arcs(setup.rules()).count() as u16
}

fn disks_per_size(setup: &Setup) -> u16 {
    setup.puzzle.disks_of(1).len() as u16
}
