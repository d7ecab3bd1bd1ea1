use hanoi::puzzle::{Disk, DiskSize, Route};

/// A move as a list gives it, whether or not it is legal.
pub struct WrittenMove {
    pub route: Route,
    pub disk: Option<Disk>,
    pub line: u64,
}

impl WrittenMove {
    /// Whether it moves this disk along this route. A move that names no disk may be that of any.
    pub fn is(&self, disk: DiskSize, route: Route) -> bool {
        self.route == route && self.disk.is_none_or(|named| named == Disk::plain(disk))
    }
}
