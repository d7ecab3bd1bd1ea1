//! A disk's outline, made only of what cells can draw exactly, so that it is the same everywhere.

use std::ops::{Range, RangeInclusive};

use ratatui::layout::{Margin, Rect};

use crate::tui::appearance::Resolution;
use crate::tui::board::scene::DiskShape;
use crate::tui::board::{Geometry, geometry};

pub const ROW: i32 = geometry::ROW as i32;

/// How far the ends of a disk of one row drop, in eighths.
const SHOULDER: i32 = 2;

/// Columns are counted in cells, and heights in eighths of a row from the top of the window.
#[derive(Clone, Copy)]
pub struct Outline {
    pub middle: i32,
    pub top: i32,
    /// An even width ends in half a cell on either side.
    pub width: i32,
    pub height: i32,
    corners: Corners,
}

#[derive(Clone, Copy)]
enum Corners {
    Square,
    /// Rounded in steps of this many eighths.
    Round(i32),
}

impl Outline {
    /// Disks move across by whole cells. Up and down, only one that is thicker than a row can move
    /// by less, since its number needs a whole cell.
    pub fn of(shape: &DiskShape, board: &Geometry, resolution: Resolution) -> Self {
        let (height, finest) = (i32::from(board.eighths()), i32::from(resolution.eighths()));
        let has_half_cells = height == ROW && finest < ROW && !board.has_whole_cell_widths();
        let nearest = |length: f32, step: i32| (length / step as f32).round() as i32 * step;
        let width = if has_half_cells {
            nearest(shape.width, 1)
        } else {
            nearest(shape.width - 1.0, 2) + 1
        };
        let step = if height > ROW { finest } else { height };
        let is_filled_by_label = height == ROW && width <= shape.label().chars().count() as i32 + 2;
        let is_square = height < ROW || finest == ROW || has_half_cells || is_filled_by_label;
        Self {
            middle: shape.at.x.floor() as i32,
            top: nearest(shape.at.y * ROW as f32, step) - height,
            width,
            height,
            corners: if is_square { Corners::Square } else { Corners::Round(finest) },
        }
    }

    /// The same outline, lifted until it stands on the lower edge of a row.
    pub fn on_whole_row(self) -> Self {
        Self { top: self.top - (self.top + self.height).rem_euclid(ROW), ..self }
    }

    pub fn at_top(self, top: i32) -> Self {
        Self { top, ..self }
    }

    pub fn columns(&self) -> RangeInclusive<i32> {
        self.middle - self.width / 2..=self.middle + self.width / 2
    }

    pub fn rows(&self) -> Range<i32> {
        self.top.div_euclid(ROW)..(self.top + self.height + ROW - 1).div_euclid(ROW)
    }

    /// The row of the number, which the disk covers from top to bottom.
    pub fn label_row(&self) -> i32 {
        (self.top + self.height / 2 - 1).div_euclid(ROW)
    }

    /// How many columns lie between this one and the nearer end.
    pub fn inset(&self, x: i32) -> i32 {
        self.width / 2 - (x - self.middle).abs()
    }

    /// The cells that the disk touches, as far as they lie right of and below the window's corner.
    pub fn bounds(&self) -> Rect {
        let (columns, rows) = (self.columns(), self.rows());
        let [left, right, top, bottom] =
            [*columns.start(), columns.end() + 1, rows.start, rows.end]
                .map(|at| at.clamp(0, u16::MAX.into()) as u16);
        Rect::new(left, top, right - left, bottom - top)
    }

    /// For each row, the cells whose middle the disk covers. A thin disk counts as filling its row.
    pub fn whole_cells(&self) -> impl Iterator<Item = Rect> {
        self.bounds().rows().map(move |row| {
            let middle = i32::from(row.y) * ROW + ROW / 2;
            let is_cut = |&x: &i32| self.height > ROW && !self.span(x).contains(&middle);
            row.inner(Margin::new(self.columns().take_while(is_cut).count() as u16, 0))
        })
    }

    /// The heights that the disk covers in a column.
    pub fn span(&self, x: i32) -> Range<i32> {
        let (top, bottom) = (self.top, self.top + self.height);
        let Corners::Round(step) = self.corners else { return top..bottom };
        if self.height == ROW {
            // A cell can't lose both its top and its bottom, so only the top is rounded.
            return top + if self.inset(x) == 0 { SHOULDER.max(step) } else { 0 }..bottom;
        }
        // A cell is half as wide as it is tall.
        let radius = (7 * self.height / 16).min(self.width + 1) as f32;
        let beyond_centre = (radius - (self.inset(x) * ROW / 2 + 1) as f32).max(0.0);
        let cut = radius - (radius.powi(2) - beyond_centre.powi(2)).sqrt();
        let cut = (cut / step as f32).round() as i32 * step;
        top + cut..bottom - cut
    }
}
