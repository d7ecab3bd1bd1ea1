//! What there is to see on a board, in terms that any renderer can paint.

use std::ops::RangeInclusive;
use std::time::Duration;

use hanoi::puzzle::{Disk, DiskSize, GamePosition, Move, Peg, Route, Setup};

use super::geometry::Tier;
use super::{Geometry, GoalPlace, Point};
use crate::keys::Keymap;
use crate::tui::palette::Hue;

/// How long the confetti of a win lasts.
pub const CELEBRATION: Duration = Duration::from_millis(1800);

/// A board at one moment.
pub struct Scene<'a> {
    pub setup: &'a Setup,
    pub position: &'a GamePosition,
    /// The disks that are not at rest on their pegs, and where they are instead.
    pub aloft: Vec<(Disk, Point)>,
    /// Moves whose landing place is shown.
    pub ghosts: Vec<Move>,
    pub arrow: Option<Route>,
    /// The move that was played in place of the arrow's, or with no arrow one that was refused.
    pub mistake: Option<Route>,
    /// The peg that the arrow keys have chosen.
    pub cursor: Option<Peg>,
    /// The sizes that an explanation is about.
    pub marked: Option<RangeInclusive<DiskSize>>,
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
    /// The time since the celebration began.
    pub celebration: Option<Duration>,
}

/// A disk, or a band of buried disks, with its place, its measures and its look.
pub struct DiskShape<'a> {
    pub tier: Tier<'a>,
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
    /// The disk is in hand or in flight, and so in front of all else.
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
            ghosts: Vec::new(),
            arrow: None,
            mistake: None,
            cursor: None,
            marked: None,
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
    pub fn resting_shapes(
        &self,
        board: &Geometry,
        peg: Peg,
    ) -> impl Iterator<Item = DiskShape<'a>> {
        (board.tiers(self.position.stack(peg)).enumerate())
            .filter(|&(_, tier)| match tier {
                Tier::Disk(disk) => !self.is_aloft(disk),
                Tier::Band(disks) => !disks.iter().all(|&disk| self.is_aloft(disk)),
            })
            .map(move |(level, tier)| self.shape(board, tier, board.at_level(peg, level)))
    }

    /// The disks in the air, back to front.
    pub fn aloft_shapes(&self, board: &Geometry) -> impl Iterator<Item = DiskShape<'a>> {
        self.aloft.iter().map(|&(disk, at)| self.shape(board, Tier::Disk(disk), at))
    }

    /// The disks in the air, with those that lie on each other together, bottom to top.
    pub fn aloft_stacks(&self, board: &Geometry) -> impl Iterator<Item = Vec<DiskShape<'a>>> {
        let lies_on = |(_, under): &(Disk, Point), (_, above): &(Disk, Point)| {
            under.x == above.x && ((under.y - above.y) / board.thickness - 1.0).abs() < 0.01
        };
        let shape = |&(disk, at): &(Disk, Point)| self.shape(board, Tier::Disk(disk), at);
        self.aloft.chunk_by(lies_on).map(move |stack| stack.iter().map(shape).collect())
    }

    pub fn ghost_shapes(&self, board: &Geometry) -> impl Iterator<Item = DiskShape<'a>> {
        self.ghosts.iter().map(|&Move { disk, route }| {
            let landing = board.resting(route.to, self.position.stack(route.to), disk);
            self.shape(board, Tier::Disk(disk), landing)
        })
    }

    pub fn is_marked(&self, tier: Tier) -> bool {
        matches!((tier, &self.marked), (Tier::Disk(disk), Some(sizes)) if sizes.contains(&disk.size))
    }

    fn is_aloft(&self, disk: Disk) -> bool {
        self.aloft.iter().any(|&(other, _)| other == disk)
    }

    fn shape(&self, board: &Geometry, tier: Tier<'a>, at: Point) -> DiskShape<'a> {
        let look = match tier {
            Tier::Disk(disk) if self.is_aloft(disk) => Look::Aloft,
            Tier::Disk(_) if self.marked.is_some() && !self.is_marked(tier) => Look::Faded,
            Tier::Disk(disk) if self.settled.contains(&disk) => Look::Ticked,
            Tier::Disk(_) | Tier::Band(_) => Look::Plain,
        };
        let (width, hue) = (board.width(tier), board.hue(self.setup, tier));
        DiskShape { tier, at, width, hue, look, is_numbered: self.shows_numbers }
    }
}

impl DiskShape<'_> {
    /// The disk's number, or the sizes in a band. Empty in a scene without numbers.
    pub fn label(&self) -> String {
        match self.tier {
            _ if !self.is_numbered => String::new(),
            Tier::Disk(disk) => disk.to_string(),
            Tier::Band(disks) => {
                let [largest, smallest] =
                    [disks.first(), disks.last()].map(|disk| disk.map_or(0, |disk| disk.size));
                let is_unbroken = disks.windows(2).all(|pair| pair[0].size <= pair[1].size + 1);
                let counted = format!("{} of {smallest}–{largest}", disks.len());
                match (is_unbroken, counted.chars().count() + 2 <= self.width as usize) {
                    (true, _) => format!("{smallest}–{largest}"),
                    (false, true) => counted,
                    (false, false) => format!("{smallest}…{largest}"),
                }
            }
        }
    }
}
