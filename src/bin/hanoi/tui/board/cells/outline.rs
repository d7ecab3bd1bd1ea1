//! A disk's outline on the grid of half cells. Cells can draw it exactly wherever it is.

use std::ops::Range;

use crate::tui::appearance::Resolution;
use crate::tui::board::scene::DiskShape;

/// All is counted in halves of a cell, from the window's top left corner.
#[derive(Clone, Debug)]
pub struct Outline {
    pub across: Range<i32>,
    pub down: Range<i32>,
}

impl Outline {
    pub fn of(shape: &DiskShape, thickness: f32, resolution: Resolution) -> Self {
        let step = resolution.step();
        let halves = |cells: f32| ((cells / step).round() * step * 2.0) as i32;
        // The middle of a disk at rest is that of a cell.
        let (middle, reach) = (halves(shape.at.x - 0.5) + 1, halves((shape.width - 1.0) / 2.0) + 1);
        let bottom = halves(shape.at.y);
        let top = bottom - halves(thickness.max(step));
        Self { across: middle - reach..middle + reach, down: top..bottom }
    }

    /// The same outline, lifted until it stands on the lower edge of a row.
    pub fn on_whole_row(self) -> Self {
        let lift = self.down.end.rem_euclid(2);
        Self { down: self.down.start - lift..self.down.end - lift, ..self }
    }

    /// Whether this half row is the first or the last of a disk that is thicker than a row.
    pub fn is_rim(&self, y: i32) -> bool {
        self.down.len() > 2 && (y == self.down.start || y == self.down.end - 1)
    }

    /// The rims are half a cell shorter at each end, which rounds the corners.
    pub fn contains(&self, x: i32, y: i32) -> bool {
        let inset = i32::from(self.is_rim(y));
        self.down.contains(&y) && (self.across.start + inset..self.across.end - inset).contains(&x)
    }

    /// Whether the disk covers all of a cell.
    pub fn fills(&self, column: i32, row: i32) -> bool {
        self.contains(2 * column, 2 * row) && self.contains(2 * column + 1, 2 * row + 1)
    }

    /// Whether the disk covers all of a cell, and neither of its rims is in it.
    pub fn is_inside_rims(&self, column: i32, row: i32) -> bool {
        self.fills(column, row) && !self.is_rim(2 * row) && !self.is_rim(2 * row + 1)
    }

    /// The columns of cells that the disk touches.
    pub fn columns(&self) -> Range<i32> {
        cells(&self.across)
    }

    pub fn rows(&self) -> Range<i32> {
        cells(&self.down)
    }

    /// The column and the row of the cell that holds the disk's middle.
    pub fn middle(&self) -> (i32, i32) {
        let middle = |halves: &Range<i32>| (halves.start + halves.end).div_euclid(4);
        (middle(&self.across), middle(&self.down))
    }
}

/// The cells that some halves lie in.
pub fn cells(halves: &Range<i32>) -> Range<i32> {
    halves.start.div_euclid(2)..(halves.end + 1).div_euclid(2)
}
