//! The geometry of pegs and disks: as large as the room allows, and folded where it runs out.

use ratatui::layout::Rect;

use super::Point;
use crate::puzzle::{Disk, Peg, Position, Setup, Size};
use crate::tui::draw::Pill;
use crate::tui::input::Spot;
use crate::tui::palette::Hue;
use crate::words::Charset;

/// Under the base's row are the names of the pegs, and above the pegs is the lane.
const ROWS_BESIDE_DISKS: u16 = 3;

/// A folded stack shows the topmost of its large disks, and a band for the rest.
const FOLDED_ROWS: u16 = 2;

/// Enough for a label between two ends.
const NARROWEST: u16 = 3;

#[derive(Clone, Debug)]
pub struct Geometry {
    pub area: Rect,
    pub charset: Charset,
    pegs: u8,
    size: Size,
    /// Disks up to this size each have a row and a width of their own.
    unfolded: Size,
    narrowest: u16,
    width_step: u16,
    /// Of a disk, in rows.
    pub thickness: u16,
    pub peg_top: u16,
    pub base_row: u16,
}

/// One level of a stack as it is drawn.
#[derive(Clone, Copy, Debug)]
pub enum Tier<'a> {
    Disk(Disk),
    /// Buried disks, bottom to top.
    Band(&'a [Disk]),
}

impl Geometry {
    pub fn fewest_rows(setup: &Setup) -> u16 {
        let disks = setup.start.disks().count() as u16;
        disks.min(disks_per_size(setup) + FOLDED_ROWS) + ROWS_BESIDE_DISKS
    }

    pub fn playable(area: Rect, setup: &Setup, charset: Charset) -> Self {
        let rows = area.height - ROWS_BESIDE_DISKS;
        let disks = setup.start.disks().count() as u16;
        // Where folding is needed anyway, a row is better spent on the tips of the pegs.
        let room = if disks > rows && rows > 8 { rows - 1 } else { rows };
        let (mut board, levels) = Self::fitted(area, setup, charset, disks, room);

        let by_height = rows / (levels.max(3) + 1);
        let by_width = (board.width_of_rank(board.ranks()) + 5) / 10;
        board.thickness = by_height.min(by_width).min(board.narrowest.div_ceil(3)).max(1);
        let free = area.height - 2 - board.thickness;
        let peg_height = (levels.max(3) * board.thickness + board.thickness.max(2)).min(free);
        board.base_row = area.bottom() - 2 - ((free - peg_height) * 2).div_ceil(5);
        board.peg_top = board.base_row - peg_height;
        board
    }

    /// A board with room for this position only.
    pub fn picture(area: Rect, setup: &Setup, position: &Position, charset: Charset) -> Self {
        let (board, _) =
            Self::fitted(area, setup, charset, position.height() as u16, area.height - 1);
        Self { peg_top: area.y, base_row: area.bottom() - 1, ..board }
    }

    /// The goal in the top right corner of the board's band, if both fit unfolded.
    pub fn inset(band: Rect, setup: &Setup, charset: Charset) -> Option<Self> {
        let (height, disks) = (setup.goal.height() as u16 + 1, setup.start.disks().count() as u16);
        let step = if setup.size() > 4 && charset == Charset::Unicode { 1 } else { 2 };
        let width = (step * u16::from(setup.size()) + 5) * u16::from(setup.rules().pegs);
        let fits =
            height + 1 + disks + 1 + ROWS_BESIDE_DISKS <= band.height && width + 8 <= band.width;
        let area = || Rect { x: band.right() - width - 1, y: band.y + 1, width, height };
        fits.then(|| Self::picture(area(), setup, &setup.goal, charset))
    }

    /// Settles the widths and the folding for a stack of `disks` in `rows`, and says how many
    /// levels that leaves.
    fn fitted(area: Rect, setup: &Setup, charset: Charset, disks: u16, rows: u16) -> (Self, u16) {
        let (pegs, size) = (setup.rules().pegs, setup.size());
        let column = area.width / u16::from(pegs);
        // Odd, to be centred on a peg, and clear of the area's last cell.
        let widest =
            (column - 2 - column / 32 - u16::from(area.width.is_multiple_of(u16::from(pegs)))) | 1;
        // Block characters can end a disk in the middle of a cell; ASCII can't.
        let finest_step = if charset == Charset::Ascii { 2 } else { 1 };
        let most_ranks = (widest - NARROWEST) / finest_step + 1;
        let (unfolded, levels) = if disks <= rows && u16::from(size) <= most_ranks {
            (size, disks)
        } else {
            let by_rows = rows.saturating_sub(FOLDED_ROWS) / disks_per_size(setup);
            // Since some disks are folded anyway, the rest may as well differ by a whole cell.
            let ranks = most_ranks.min((widest / 2).max(6));
            let unfolded = by_rows.min(ranks.saturating_sub(FOLDED_ROWS)).min(u16::from(size) - 1);
            (unfolded as Size, unfolded * disks_per_size(setup) + FOLDED_ROWS)
        };
        let mut board = Self {
            area,
            charset,
            pegs,
            size,
            unfolded,
            narrowest: 0,
            width_step: 0,
            thickness: 1,
            peg_top: 0,
            base_row: 0,
        };
        let steps = u16::from(board.ranks()) - 1;
        // A few disks don't take all the width between them, or the smallest would be a speck.
        let step = ((widest - NARROWEST) / steps.max(1)).min(widest / (steps + 1).max(3));
        board.width_step = (step - step % finest_step).max(finest_step);
        let left_over = widest.saturating_sub(steps * board.width_step).min(widest / 3 + 2);
        board.narrowest = (left_over.max(NARROWEST) - 1) | 1;
        (board, levels)
    }

    pub fn pegs(&self) -> impl Iterator<Item = Peg> + use<> {
        Peg::row(self.pegs)
    }

    pub fn names_row(&self) -> u16 {
        self.base_row + 1
    }

    /// The cells that belong to a peg. Its middle cell is the peg's own.
    pub fn column(&self, peg: Peg) -> Rect {
        let width = (self.column_width() - 1) | 1;
        Rect { x: self.peg_x(peg) - width / 2, width, ..self.area }
    }

    pub fn peg_x(&self, peg: Peg) -> u16 {
        self.left() + self.column_width() * peg.index() as u16 + self.column_width() / 2
    }

    pub fn peg_at(&self, spot: Spot) -> Option<Peg> {
        let index = spot.x.saturating_sub(self.left()) / self.column_width();
        (self.area.top()..self.area.bottom())
            .contains(&spot.y)
            .then(|| Peg::ALL[usize::from(index.min(u16::from(self.pegs) - 1))])
    }

    pub fn in_one_column(&self, a: Point, b: Point) -> bool {
        (a.x - b.x).abs() * 2.0 <= f32::from(self.column_width())
    }

    /// A stack as it is drawn, bottom to top.
    pub fn tiers<'a>(&self, stack: &'a [Disk]) -> impl Iterator<Item = Tier<'a>> + use<'a> {
        let (buried, shown) = stack.split_at(self.buried(stack));
        (!buried.is_empty())
            .then_some(Tier::Band(buried))
            .into_iter()
            .chain(shown.iter().copied().map(Tier::Disk))
    }

    pub fn at_level(&self, peg: Peg, level: usize) -> Point {
        Point {
            x: f32::from(self.peg_x(peg)) + 0.5,
            y: f32::from(self.base_row) - level as f32 * f32::from(self.thickness),
        }
    }

    /// Where a disk of the stack rests, or where one that is not in it would land.
    pub fn resting(&self, peg: Peg, stack: &[Disk], disk: Disk) -> Point {
        let index = stack.iter().position(|&other| other == disk).unwrap_or(stack.len());
        self.at_level(peg, index.saturating_sub(self.buried(stack).saturating_sub(1)))
    }

    /// In the lane, just clear of a peg.
    pub fn above(&self, peg: Peg) -> Point {
        Point { y: self.peg_top.into(), ..self.at_level(peg, 0) }
    }

    pub fn under_pointer(&self, spot: Spot) -> Point {
        Point {
            x: f32::from(spot.x) + 0.5,
            y: f32::from(spot.y) + f32::from(self.thickness / 2 + 1),
        }
    }

    pub fn pill(&self, tier: Tier, at: Point, charset: Charset) -> Pill {
        let (width, height) = (i32::from(self.width(tier)), i32::from(self.thickness));
        let (x, y, width) = match charset {
            Charset::Unicode => (at.x, at.y, width),
            Charset::Ascii => (at.x.floor() + 0.5, at.y.round(), (width - 1) | 1),
        };
        let radius = if height == 1 { 0 } else { (7 * height / 2).min(width) };
        Pill {
            left: (x * 8.0).round() as i32 - width * 4,
            top: (y * 8.0).round() as i32 - height * 8,
            width: width * 8,
            height: height * 8,
            radius,
        }
    }

    /// In cells.
    pub fn width(&self, tier: Tier) -> u16 {
        self.width_of_rank(self.rank(tier))
    }

    pub fn hue(&self, setup: &Setup, tier: Tier) -> Hue {
        let by_size = Hue::Ramp { index: self.rank(tier) - 1, count: self.ranks() };
        match tier {
            Tier::Disk(disk) => {
                setup.colour_of(disk).map_or(by_size, |colour| Hue::Fixed(colour, disk.size))
            }
            Tier::Band(_) => Hue::Frame,
        }
    }

    fn rank(&self, tier: Tier) -> u8 {
        match tier {
            Tier::Disk(disk) if disk.size < self.size => disk.size.min(self.unfolded + 1),
            Tier::Disk(_) | Tier::Band(_) => self.ranks(),
        }
    }

    /// How many different widths there are.
    fn ranks(&self) -> u8 {
        self.size.min(self.unfolded + FOLDED_ROWS as u8)
    }

    fn width_of_rank(&self, rank: u8) -> u16 {
        self.narrowest + u16::from(rank - 1) * self.width_step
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

fn disks_per_size(setup: &Setup) -> u16 {
    setup.puzzle.disks_of(1).len() as u16
}
