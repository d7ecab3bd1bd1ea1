//! A disk's outline in whole columns and half rows. Cells can draw it exactly wherever it is.

use std::ops::Range;

use crate::tui::appearance::Resolution;
use crate::tui::board::scene::DiskShape;

/// All is counted from the window's top left corner.
#[derive(Clone, Debug)]
pub struct Outline {
    pub columns: Range<i32>,
    pub half_rows: Range<i32>,
    /// Whether half a column is added at each end. That is only where the columns are too few to give
    /// each size its own width, and only for disks of one row, since those have no corners.
    pub has_half_ends: bool,
}

impl Outline {
    pub fn of(shape: &DiskShape, thickness: f32, resolution: Resolution) -> Self {
        let thickness = thickness.max(resolution.step());
        // A disk that can hold a number moves by whole rows, so that the number stays in its middle.
        let bottom = if thickness >= 1.0 {
            (shape.at.y - thickness / 2.0).floor() + (1.0 + thickness) / 2.0
        } else {
            (2.0 * shape.at.y).round() / 2.0
        };
        let [top, bottom] = [bottom - thickness, bottom].map(|rows| (2.0 * rows) as i32);
        let middle = shape.at.x.floor() as i32;
        let has_half_ends = thickness == 1.0
            && resolution != Resolution::WholeRows
            && shape.width.round() % 2.0 == 0.0;
        let reach = (shape.width - 1.0) / 2.0;
        let reach = if has_half_ends { reach.floor() } else { reach.round() } as i32;
        Self { columns: middle - reach..middle + reach + 1, half_rows: top..bottom, has_half_ends }
    }

    /// The same outline, lifted until it stands on the lower edge of a row.
    pub fn on_whole_row(self) -> Self {
        let Range { start, end } = self.half_rows;
        let lift = end.rem_euclid(2);
        Self { half_rows: start - lift..end - lift, ..self }
    }

    /// Whether this half row is the first or the last of a disk that is thicker than a row.
    pub fn is_rim(&self, y: i32) -> bool {
        self.half_rows.len() > 2 && (y == self.half_rows.start || y == self.half_rows.end - 1)
    }

    /// The rims are a column shorter at each end, which rounds the corners.
    pub fn contains(&self, column: i32, y: i32) -> bool {
        let inset = i32::from(self.is_rim(y));
        self.half_rows.contains(&y)
            && (self.columns.start + inset..self.columns.end - inset).contains(&column)
    }

    /// Whether the disk covers all of a cell.
    pub fn fills(&self, column: i32, row: i32) -> bool {
        self.contains(column, 2 * row) && self.contains(column, 2 * row + 1)
    }

    /// Whether the disk covers all of a cell, and neither of its rims is in it.
    pub fn is_inside_rims(&self, column: i32, row: i32) -> bool {
        self.fills(column, row) && !self.is_rim(2 * row) && !self.is_rim(2 * row + 1)
    }

    /// The columns just outside the disk, to its left and its right.
    pub fn beside(&self) -> [i32; 2] {
        let ends = i32::from(self.has_half_ends);
        [self.columns.start - 1 - ends, self.columns.end + ends]
    }

    pub fn rows(&self) -> Range<i32> {
        rows_of(&self.half_rows)
    }

    /// The column and the row of the cell that holds the disk's middle.
    pub fn middle(&self) -> (i32, i32) {
        let column = (self.columns.start + self.columns.end).div_euclid(2);
        (column, (self.half_rows.start + self.half_rows.end).div_euclid(4))
    }
}

/// The rows that some half rows lie in.
pub fn rows_of(half_rows: &Range<i32>) -> Range<i32> {
    half_rows.start.div_euclid(2)..(half_rows.end + 1).div_euclid(2)
}
