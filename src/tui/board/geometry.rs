//! The geometry of pegs and disks. A disk is whole rows thick, or else a half, a quarter or an
//! eighth of one. Stacks are folded only where even that is too much.

use ratatui::layout::{self, Rect};

use super::{Point, routes};
use crate::puzzle::{Disk, Peg, Position, Setup, Size};
use crate::tui::appearance::Resolution;
use crate::tui::palette::Hue;

/// A row, in the eighths that thicknesses are counted in.
pub const ROW: u16 = 8;

/// Under the base's row are the names of the pegs, and above the pegs is the lane: the rows
/// in which disks fly.
const ROWS_BESIDE_DISKS: u16 = 3;

/// A folded stack shows the topmost of its large disks, and a band for the rest.
const FOLDED_ROWS: u16 = 2;

/// Arcs for the routes are left out, rather than leave the disks fewer rows than this.
const FEWEST_ROWS_ABOVE_ARCS: u16 = 3;

/// The width of the smallest disk: enough for a label between two ends.
const NARROWEST: u16 = 3;

#[derive(Clone, Debug)]
pub struct Geometry {
    pub area: Rect,
    pegs: u8,
    size: Size,
    /// Disks up to this size are never folded away.
    unfolded: Size,
    /// How many different widths there are. Only a folded board has fewer than its size.
    ranks: u8,
    /// The width of the smallest disk, in cells.
    narrowest: f32,
    width_step: f32,
    /// The thickness of a disk at rest, in eighths of a row.
    pub thickness: u16,
    pub peg_top: u16,
    pub base_row: u16,
    /// The rows under the names for the routes between pegs that are not neighbours.
    pub arc_rows: u16,
}

/// One level of a stack as it is drawn.
#[derive(Clone, Copy, Debug)]
pub enum Tier<'a> {
    Disk(Disk),
    /// Buried disks, bottom to top.
    Band(&'a [Disk]),
}

impl Geometry {
    /// The fewest rows in which the puzzle can be played at all.
    pub fn fewest_rows(setup: &Setup, resolution: Resolution) -> u16 {
        let thinnest = (tallest_stack(setup) * resolution.eighths()).div_ceil(ROW).max(2);
        thinnest.min(disks_per_size(setup) + FOLDED_ROWS) + ROWS_BESIDE_DISKS
    }

    /// The fewest rows that show every disk's number and all the routes. None for a plain
    /// tower in free play, which can be solved without them.
    pub fn rows_for_numbers(setup: &Setup) -> Option<u16> {
        let rows = levels_below_lane(setup).max(FEWEST_ROWS_ABOVE_ARCS);
        let is_plain = setup.is_free_play() && setup.ends_in_plain_tower() && !setup.has_limits();
        (!is_plain).then(|| rows + ROWS_BESIDE_DISKS + arc_count(setup))
    }

    pub fn playable(area: Rect, setup: &Setup, resolution: Resolution) -> Self {
        let arcs = arc_count(setup);
        let fewest = ROWS_BESIDE_DISKS + FEWEST_ROWS_ABOVE_ARCS + arcs;
        let needed = Self::rows_for_numbers(setup).filter(|_| setup.has_limits());
        let has_room = area.height >= needed.unwrap_or(fewest);
        let arc_rows = if has_room { arcs } else { 0 };
        let above_arcs = Rect { height: area.height - arc_rows, ..area };
        Self { area, arc_rows, ..Self::without_arcs(above_arcs, setup, resolution) }
    }

    fn without_arcs(area: Rect, setup: &Setup, resolution: Resolution) -> Self {
        let (rows, disks) = (area.height - ROWS_BESIDE_DISKS, tallest_stack(setup));
        // A thick disk needs as much room again above the pegs.
        let roomy = rows * ROW / (levels_below_lane(setup).max(3) + 1);
        // Two rows look so much better than one that for them any tower may reach into the lane.
        let roomy = if rows >= 2 * disks { roomy.max(2 * ROW) } else { roomy };
        // Rather than be folded, the very tallest stack may reach into the lane.
        let thin = (rows * ROW / disks).clamp((disks <= (rows + 1) * ROW).into(), ROW);
        let room = if rows >= levels_below_lane(setup) { roomy.max(ROW) } else { thin };
        let (mut board, levels) = Self::fitted(area, setup, resolution, room, rows);
        let lane = board.lane();
        let free = area.height - 2 - lane;
        let peg_height = ((levels.unwrap_or(levels_below_lane(setup)).max(3) * board.thickness)
            .div_ceil(ROW)
            + lane.max(2))
        .min(free);
        board.base_row = area.bottom() - 2 - (free - peg_height) * 2 / 5;
        board.peg_top = board.base_row - peg_height;
        board
    }

    /// A board with room for stacks of this height only.
    pub fn picture(area: Rect, setup: &Setup, height: usize, resolution: Resolution) -> Self {
        let rows = area.height - 1;
        let room = rows * ROW / (height as u16).max(1);
        let (board, _) = Self::fitted(area, setup, resolution, room, rows);
        Self { peg_top: area.y, base_row: area.bottom() - 1, ..board }
    }

    /// This board's pegs and widths, for a drawing of other rows with disks of another thickness.
    pub fn redrawn(&self, area: Rect, thickness: u16) -> Self {
        Self { area, thickness, peg_top: area.y, base_row: area.bottom() - 1, arc_rows: 0, ..*self }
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
            unfolded = by_rows.min(u16::from(size) - 1) as Size;
            if u16::from(size) > most_ranks {
                // Since some disks are folded anyway, the rest may as well differ by a whole cell.
                unfolded = unfolded
                    .min(most_ranks.min((widest / 2).max(6)).saturating_sub(FOLDED_ROWS) as Size);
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
        let thickness = thickness.min(most_rows * ROW);
        let (narrowest, peg_top, base_row) = (narrowest.into(), 0, 0);
        (
            Self {
                area,
                pegs,
                size,
                unfolded,
                ranks,
                narrowest,
                width_step,
                thickness,
                peg_top,
                base_row,
                arc_rows: 0,
            },
            levels,
        )
    }

    pub fn pegs(&self) -> impl Iterator<Item = Peg> + use<> {
        Peg::row(self.pegs)
    }

    /// Whether every disk has a row or more to itself.
    pub fn shows_every_number(&self) -> bool {
        self.thickness >= ROW && !self.is_folded()
    }

    pub fn is_folded(&self) -> bool {
        self.unfolded < self.size
    }

    /// The rows that a position's tallest stack reaches into.
    pub fn rows_of(&self, position: &Position) -> u16 {
        let levels = self.pegs().map(|peg| self.tiers(position.stack(peg)).count());
        (levels.max().unwrap_or(0) as u16 * self.thickness).div_ceil(ROW)
    }

    /// Whether each size is wider than the last by whole cells on either side.
    pub fn has_whole_cell_widths(&self) -> bool {
        self.width_step >= 2.0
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

    /// The row of a peg's tip. A short peg is just as tall as the disks that it holds.
    pub fn tip_row(&self, setup: &Setup, peg: Peg) -> u16 {
        let rows = |holds: u8| (u16::from(holds) * self.thickness).div_ceil(ROW);
        let tip =
            setup.short_peg_height(peg).map(|holds| self.base_row.saturating_sub(rows(holds)));
        tip.map_or(self.peg_top, |tip| tip.max(self.peg_top))
    }

    /// The rows that a disk in the air needs.
    pub fn lane(&self) -> u16 {
        self.thickness.div_ceil(ROW)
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
        let rise = level as f32 * f32::from(self.thickness) / f32::from(ROW);
        Point { x: f32::from(self.peg_x(peg)) + 0.5, y: f32::from(self.base_row) - rise }
    }

    /// The highest row that a peg's disks reach into, or the base's.
    pub fn top_row(&self, position: &Position, peg: Peg) -> u16 {
        self.at_level(peg, self.tiers(position.stack(peg)).count()).y as u16
    }

    /// Where a disk of the stack rests, or where one that is not in it would land.
    pub fn resting(&self, peg: Peg, stack: &[Disk], disk: Disk) -> Point {
        let index = stack.iter().position(|&other| other == disk).unwrap_or(stack.len());
        self.at_level(peg, index.saturating_sub(self.buried(stack).saturating_sub(1)))
    }

    /// The point in the lane that is just clear of a peg.
    pub fn above(&self, peg: Peg) -> Point {
        Point { y: self.peg_top.into(), ..self.at_level(peg, 0) }
    }

    pub fn under_pointer(&self, pointer: layout::Position) -> Point {
        Point {
            x: f32::from(pointer.x) + 0.5,
            y: f32::from(pointer.y) + f32::from(self.lane() / 2 + 1),
        }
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
