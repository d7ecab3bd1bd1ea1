//! The moves of a list as they are written, even after an illegal one. They can't change what that
//! move is, but may show why the program made it.

use hanoi::puzzle::{DiskSize, MoveCount};

use super::numbering::Numbering;
use super::reading::{Entry, ListedMove, Part, Remark, is_crash_report};
use super::unreadable::Quote;
use super::written_move::WrittenMove;

/// A transcript ends after this many lines or moves, which is enough for 16 disks.
const LONGEST: u64 = 100_000;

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

    /// False if moves may be missing, since the list is too long, has a doubtful line, names a
    /// disk that no puzzle has, or crashed.
    pub fn is_whole(&self) -> bool {
        self.is_whole
    }

    /// Notes that moves may be missing from here on.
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
        let has_begun = !self.moves.is_empty();
        for Part { entry, .. } in parts {
            match entry {
                Entry::Move(listed) => self.push(*listed, line.line),
                Entry::Doubtful(_) => self.cut_short(),
                Entry::Remark(Remark::NamesPeg) if has_begun => self.cut_short(),
                Entry::Remark(_) => {}
            }
        }
        if is_crash_report(line, parts) {
            self.cut_short();
        }
    }

    fn push(&mut self, ListedMove { route, disk, .. }: ListedMove, line: u64) {
        match disk.map(|disk| self.numbering.disk(disk, self.size)).transpose() {
            Ok(disk) => self.moves.push(WrittenMove { route, disk, line }),
            Err(_) => self.cut_short(),
        }
    }
}
