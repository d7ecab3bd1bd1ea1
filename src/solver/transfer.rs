use crate::puzzle::{Move, MoveCount, Peg, Route, Size};

/// The carrying of a sub-tower from one of three pegs to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Transfer {
    pub smallest: Size,
    pub largest: Size,
    pub route: Route,
}

impl Transfer {
    /// Disks 1 to `largest`: no disks at all, if that is 0.
    pub fn tower(largest: Size, route: Route) -> Self {
        Self { smallest: 1, largest, route }
    }

    /// A move, as the transfer of a tower of one.
    pub fn single(step: Move) -> Self {
        Self { smallest: step.disk.size, largest: step.disk.size, route: step.route }
    }

    pub fn reversed(self) -> Self {
        Self { route: self.route.reversed(), ..self }
    }

    pub fn height(self) -> Size {
        self.largest + 1 - self.smallest
    }

    pub fn length(self) -> MoveCount {
        (1 << self.height()) - 1
    }

    /// Where each disk is after `made` moves, largest first. Each bit of `made`, from the
    /// highest, says whether its disk has crossed, and so which way the rest are going.
    pub fn pegs_after(self, made: MoveCount) -> impl Iterator<Item = (Size, Peg)> {
        (self.smallest..=self.largest).rev().scan(self.route, move |route, size| {
            let Route { from, to } = *route;
            let crossed = made >> (size - self.smallest) & 1 == 1;
            *route = if crossed {
                Route::new(route.spare(), to)
            } else {
                Route::new(from, route.spare())
            };
            Some((size, if crossed { to } else { from }))
        })
    }
}
