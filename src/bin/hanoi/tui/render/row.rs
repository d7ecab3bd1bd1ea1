use std::iter;

use ratatui::buffer::Cell;

/// A row of the window. Equal neighbours are stored once, since most of a large window is blank.
#[derive(Clone)]
pub struct Row(Vec<Run>);

/// Equal cells, from the end of the run before up to the column `end`.
#[derive(Clone)]
struct Run {
    cell: Cell,
    end: usize,
}

impl Row {
    pub fn blank(width: usize) -> Self {
        Self(vec![Run { cell: Cell::EMPTY, end: width }])
    }

    /// The cells from a column to the end of the row.
    pub fn cells_from(&self, mut x: usize) -> impl Iterator<Item = &Cell> {
        self.0[self.run_at(x)..].iter().flat_map(move |run| {
            let length = run.end - x;
            x = run.end;
            iter::repeat_n(&run.cell, length)
        })
    }

    /// Overwrites the cells from a column on.
    pub fn write(&mut self, x: usize, cells: &[Cell]) {
        let left = x.checked_sub(1).map(|before| self.run_at(before));
        let kept = left.map(|index| Run { cell: self.0[index].cell.clone(), end: x });
        let covered = left.unwrap_or(0)..self.run_at(x + cells.len());
        let written = cells.chunk_by(Cell::eq).scan(x, |end, equal| {
            *end += equal.len();
            Some(Run { cell: equal[0].clone(), end: *end })
        });
        self.0.splice(covered, kept.into_iter().chain(written));
        self.0.dedup_by(|next, run| {
            let is_equal = next.cell == run.cell;
            if is_equal {
                run.end = next.end;
            }
            is_equal
        });
    }

    fn run_at(&self, x: usize) -> usize {
        self.0.partition_point(|run| run.end <= x)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_row_reads_as_it_was_written_and_stores_equal_neighbours_once() {
        const WIDTH: usize = 12;
        let mut random = fastrand::Rng::with_seed(1883);
        let (mut row, mut expected) = (Row::blank(WIDTH), vec![Cell::EMPTY; WIDTH]);
        for _ in 0..2000 {
            let x = random.usize(..WIDTH);
            let cells: Vec<Cell> = (0..random.usize(1..=WIDTH - x))
                .map(|_| Cell::new([" ", "a", "b"][random.usize(..3)]))
                .collect();
            row.write(x, &cells);
            expected[x..][..cells.len()].clone_from_slice(&cells);
            let from = random.usize(..WIDTH);
            assert!(row.cells_from(from).eq(&expected[from..]));
            assert_eq!(row.0.len(), expected.chunk_by(Cell::eq).count());
        }
    }
}
