use crate::puzzle::{Chapter, GameId, Puzzle, Setup, Size};

/// A line of the menu. A chapter has a cell for each level, and a puzzle one for each size.
pub struct Row {
    pub kind: Kind,
    pub chosen: usize,
    /// The cell that was chosen at first. Those that lead up to it are shown with it.
    pub opened_at: usize,
}

pub enum Kind {
    Continue(Setup),
    Today(Setup),
    Chapter(&'static Chapter),
    Free(&'static Puzzle),
}

impl Row {
    pub fn cells(&self) -> usize {
        match self.kind {
            Kind::Continue(_) | Kind::Today(_) => 1,
            Kind::Chapter(chapter) => chapter.levels.len(),
            Kind::Free(puzzle) => puzzle.sizes.len(),
        }
    }

    pub fn record_key(&self, cell: usize) -> Option<GameId> {
        match &self.kind {
            Kind::Continue(setup) | Kind::Today(setup) => setup.record_key(),
            Kind::Chapter(chapter) => Some(chapter.levels[cell].record_key()),
            &Kind::Free(puzzle) => Some(GameId::Standard(puzzle, size_of(puzzle, cell))),
        }
    }

    /// The cell of a set-up that belongs to this row.
    pub fn cell_of(&self, setup: &Setup) -> Option<usize> {
        match (&self.kind, setup.id) {
            (Kind::Chapter(chapter), GameId::Level(level)) => {
                chapter.levels.iter().position(|other| other == level)
            }
            (&Kind::Free(puzzle), _) if setup.puzzle == puzzle && setup.is_free_play() => {
                Some(cell_of_size(puzzle, setup.size()))
            }
            _ => None,
        }
    }
}

pub fn size_of(puzzle: &Puzzle, cell: usize) -> Size {
    puzzle.sizes.start() + cell as Size
}

pub fn cell_of_size(puzzle: &Puzzle, size: Size) -> usize {
    (size - puzzle.sizes.start()).into()
}
