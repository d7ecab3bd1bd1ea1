//! What there is to see on a board, in terms that any renderer can paint.

use hanoi::puzzle::{Disk, DiskSize, GamePosition, Move, Peg, Route, Setup};
use ratatui::layout::Rect;

use super::{Celebration, Geometry, GoalPlace, Point};
use crate::keys::Keymap;
use crate::tui::palette::Hue;

/// A board at one moment.
pub struct Scene<'a> {
    pub setup: &'a Setup,
    pub position: &'a GamePosition,
    /// The disks that are not at rest on their pegs, and where they are instead.
    pub aloft: Vec<(Disk, Point)>,
    /// Whether the solver is running, so that a disk at rest is about to be in the air again.
    pub is_gliding: bool,
    /// Whether the player holds a disk with the mouse, and so can take it anywhere.
    pub is_dragging: bool,
    /// Moves whose landing place is shown.
    pub ghosts: Vec<Move>,
    pub arrow: Option<Route>,
    /// The move that was played in place of the arrow's, or with no arrow one that was refused.
    pub mistake: Option<Route>,
    /// The peg that the arrow keys have chosen.
    pub cursor: Option<Peg>,
    /// The sizes that an explanation or an idea is about. If there are any, the others are faded.
    pub marked: Vec<DiskSize>,
    /// The pegs that the disk in hand can't go on.
    pub refusing: Vec<Peg>,
    /// The disks that are ticked as being in their final place.
    pub settled: Vec<Disk>,
    /// Where the goal is shown, if it is.
    pub goal: Option<&'a GoalPlace>,
    /// False while the result card covers the pegs.
    pub shows_pegs: bool,
    /// False in the loop, which is only to be looked at.
    pub shows_numbers: bool,
    /// The keys to name beside the pegs. None leaves out all the labels.
    pub keymap: Option<&'a Keymap>,
    pub celebration: Option<Celebration>,
}

/// A disk with its place, its measures and its look.
pub struct DiskShape {
    pub disk: Disk,
    pub at: Point,
    /// The width in cells.
    pub width: f32,
    pub hue: Hue,
    pub look: Look,
    pub is_numbered: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Look {
    Plain,
    Aloft,
    /// The disk is in its final place.
    Ticked,
    /// An explanation is about other disks.
    Faded,
}

impl<'a> Scene<'a> {
    /// A scene of nothing but disks on their pegs.
    pub fn still(setup: &'a Setup, position: &'a GamePosition) -> Self {
        Self {
            setup,
            position,
            aloft: Vec::new(),
            is_gliding: false,
            is_dragging: false,
            ghosts: Vec::new(),
            arrow: None,
            mistake: None,
            cursor: None,
            marked: Vec::new(),
            refusing: Vec::new(),
            settled: Vec::new(),
            goal: None,
            shows_pegs: true,
            shows_numbers: true,
            keymap: None,
            celebration: None,
        }
    }

    /// What rests on a peg, bottom to top.
    pub fn resting_shapes(&self, board: &Geometry, peg: Peg) -> impl Iterator<Item = DiskShape> {
        (self.position.stack(peg).iter().enumerate())
            .filter(|&(_, &disk)| !self.is_aloft(disk))
            .map(move |(level, &disk)| self.shape(board, disk, board.at_level(peg, level)))
    }

    /// The disks in the air, back to front.
    pub fn aloft_shapes(&self, board: &Geometry) -> impl Iterator<Item = DiskShape> {
        self.aloft.iter().map(|&(disk, at)| self.shape(board, disk, at))
    }

    /// The disks in the air, with those that lie on each other together, bottom to top.
    pub fn aloft_stacks(&self, board: &Geometry) -> impl Iterator<Item = Vec<DiskShape>> {
        let lies_on = |(_, under): &(Disk, Point), (_, above): &(Disk, Point)| {
            under.x == above.x && ((under.y - above.y) / board.thickness - 1.0).abs() < 0.01
        };
        let shape = |&(disk, at): &(Disk, Point)| self.shape(board, disk, at);
        self.aloft.chunk_by(lies_on).map(move |stack| stack.iter().map(shape).collect())
    }

    pub fn ghost_shapes(&self, board: &Geometry) -> impl Iterator<Item = DiskShape> {
        self.ghosts.iter().map(|&Move { disk, route }| {
            let landing = board.resting(route.to, self.position.stack(route.to), disk);
            self.shape(board, disk, landing)
        })
    }

    /// Whether a disk or a ghost touches any of these cells.
    pub fn covers(&self, board: &Geometry, cells: Rect) -> bool {
        let resting = board.pegs().flat_map(|peg| self.resting_shapes(board, peg));
        let mut shapes = resting.chain(self.ghost_shapes(board)).chain(self.aloft_shapes(board));
        shapes.any(|shape| board.cells_under(&shape).intersects(cells))
    }

    pub fn is_marked(&self, disk: Disk) -> bool {
        self.marked.contains(&disk.size)
    }

    fn is_aloft(&self, disk: Disk) -> bool {
        self.aloft.iter().any(|&(other, _)| other == disk)
    }

    fn shape(&self, board: &Geometry, disk: Disk, at: Point) -> DiskShape {
        let look = if self.is_aloft(disk) {
            Look::Aloft
        } else if !self.marked.is_empty() && !self.is_marked(disk) {
            Look::Faded
        } else if self.settled.contains(&disk) {
            Look::Ticked
        } else {
            Look::Plain
        };
        let (width, hue) = (board.width(disk.size), Hue::of(self.setup, disk));
        DiskShape { disk, at, width, hue, look, is_numbered: self.shows_numbers }
    }
}

impl DiskShape {
    /// The disk's number. Empty in a scene without numbers.
    pub fn label(&self) -> String {
        if self.is_numbered { self.disk.to_string() } else { String::new() }
    }
}
