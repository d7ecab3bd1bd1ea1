//! The moves of a list as they are written, even after an illegal one. They can't change what that
//! move is, but may show why the program made it.

use hanoi::puzzle::{Disk, DiskSize, MoveCount, Route};

use super::numbering::Numbering;
use super::reading::{Entry, ListedMove, Part, Remark};
use super::unreadable::Quote;
use super::words;

/// A transcript ends after this many lines or moves, which is enough for 16 disks.
const LONGEST: u64 = 100_000;

pub struct WrittenMove {
    pub route: Route,
    pub disk: Option<Disk>,
    pub line: u64,
}

impl WrittenMove {
    /// A move that names no disk may be that of any.
    pub fn is(&self, disk: DiskSize, route: Route) -> bool {
        self.route == route && self.disk.is_none_or(|named| named == Disk::plain(disk))
    }
}

pub struct Transcript {
    numbering: Numbering,
    size: DiskSize,
    moves: Vec<WrittenMove>,
    is_whole: bool,
}

impl Transcript {
    pub fn new(numbering: Numbering, size: DiskSize) -> Self {
        Self { numbering, size, moves: Vec::new(), is_whole: true }
    }

    pub fn moves(&self) -> &[WrittenMove] {
        &self.moves
    }

    /// False if moves may be missing, since the list is too long, has a doubtful line, or crashed.
    pub fn is_whole(&self) -> bool {
        self.is_whole
    }

    /// Notes that the rest of the list could not be read.
    pub fn cut_short(&mut self) {
        self.is_whole = false;
    }

    pub fn length(&self) -> MoveCount {
        self.moves.len() as MoveCount
    }

    pub fn add(&mut self, line: &Quote, parts: &[Part]) {
        self.is_whole &= line.line <= LONGEST && self.length() <= LONGEST.into();
        if !self.is_whole {
            return;
        }
        let before = self.moves.len();
        for Part { entry, .. } in parts {
            match entry {
                Entry::Move(ListedMove { route, disk, .. }) => {
                    match disk.map(|disk| self.numbering.disk(disk, self.size)).transpose() {
                        Ok(disk) => {
                            self.moves.push(WrittenMove { route: *route, disk, line: line.line })
                        }
                        Err(_) => self.is_whole = false,
                    }
                }
                Entry::Doubtful(_) => self.is_whole = false,
                Entry::Remark(Remark::NamesPeg) if before > 0 => self.is_whole = false,
                Entry::Remark(_) => {}
            }
        }
        if self.moves.len() == before && words::begins_crash_report(&line.text) {
            self.is_whole = false;
        }
    }
}
