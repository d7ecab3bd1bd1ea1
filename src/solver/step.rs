//! Parts of a solution whose length and effect are known without making their moves.

use crate::puzzle::{DiskSize, GamePosition, MAX_SIZE, MoveCount, Peg, Route};

const HEIGHTS: usize = MAX_SIZE as usize + 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Move(Route),
    /// The top of a stack goes to another peg. Its height counts sizes, so twins count once.
    Tower {
        height: DiskSize,
        route: Route,
        method: TowerMethod,
    },
}

/// How a tower is carried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TowerMethod {
    /// The classic solution, over this spare peg.
    Classic(Peg),
    /// The classic solution with every move made twice. It turns over the largest pair only.
    Doubled,
    Cyclic,
    Adjacent,
    FrameStewart,
}

/// The moves that carry a tower round a cycle, one peg on and two pegs on.
const CYCLIC: [[MoveCount; 2]; HEIGHTS] = {
    let (mut lengths, mut height) = ([[0; 2]; HEIGHTS], 1);
    while height < HEIGHTS {
        let [near, far] = lengths[height - 1];
        lengths[height] = [2 * far + 1, 2 * far + near + 2];
        height += 1;
    }
    lengths
};

/// For four pegs: the least number of moves, and how many disks are set aside to reach it.
const FRAME_STEWART: [(MoveCount, DiskSize); HEIGHTS] = {
    let (mut best, mut height) = ([(MoveCount::MAX, 0); HEIGHTS], 1);
    best[0] = (0, 0);
    while height < HEIGHTS {
        let mut aside = 0;
        while aside < height {
            let length = 2 * best[aside].0 + (1 << (height - aside)) - 1;
            if length < best[height].0 {
                best[height] = (length, aside as DiskSize);
            }
            aside += 1;
        }
        height += 1;
    }
    best
};

pub fn four_peg_length(height: DiskSize) -> MoveCount {
    FRAME_STEWART[usize::from(height)].0
}

impl TowerMethod {
    pub fn tower(self, height: DiskSize, from: Peg, to: Peg) -> Step {
        Step::Tower { height, route: Route::new(from, to), method: self }
    }

    /// Whether a disk can take this route in one move.
    fn is_direct(self, Route { from, to }: Route) -> bool {
        match self {
            Self::Cyclic => (from.index() + 1) % 3 == to.index(),
            Self::Adjacent => from.index().abs_diff(to.index()) == 1,
            Self::Classic(_) | Self::Doubled | Self::FrameStewart => true,
        }
    }
}

impl Step {
    /// A classic tower on three pegs.
    pub fn classic(height: DiskSize, route: Route) -> Self {
        Self::Tower { height, route, method: TowerMethod::Classic(route.spare()) }
    }

    /// The step that undoes this one, where routes go both ways.
    pub fn reversed(self) -> Self {
        match self {
            Self::Move(route) => Self::Move(route.reversed()),
            Self::Tower { height, route, method } => {
                Self::Tower { height, route: route.reversed(), method }
            }
        }
    }

    pub fn length(self) -> MoveCount {
        let Self::Tower { height, route, method } = self else { return 1 };
        let far = !method.is_direct(route);
        match method {
            TowerMethod::Classic(_) => (1 << height) - 1,
            TowerMethod::Doubled => (2 << height) - 2,
            TowerMethod::Cyclic => CYCLIC[usize::from(height)][usize::from(far)],
            TowerMethod::Adjacent => (MoveCount::pow(3, height.into()) - 1) >> u8::from(!far),
            TowerMethod::FrameStewart => four_peg_length(height),
        }
    }

    /// The size of the largest disk that the step moves from this position, or 0.
    pub fn largest(self, position: &GamePosition) -> DiskSize {
        let stack = position.stack(self.route().from);
        stack.get(stack.len() - self.disks()).map_or(0, |disk| disk.size)
    }

    /// Leaves the position as all the step's moves would.
    pub fn make(self, position: &mut GamePosition) {
        let (route @ Route { from, to }, disks) = (self.route(), self.disks());
        if let Self::Tower { height: 1.., method: TowerMethod::Doubled, .. } = self {
            position.carry(disks - 2, Route::new(from, route.spare()));
            position.carry(1, route);
            position.carry(1, route);
            position.carry(disks - 2, Route::new(route.spare(), to));
        } else {
            position.carry(disks, route);
        }
    }

    /// Pushes the smaller steps that a tower is made of, the first of them last.
    pub fn push_parts(self, stack: &mut Vec<Self>) {
        let Self::Tower { height: height @ 1.., route, method } = self else { return };
        let Route { from, to } = route;
        let rest = |from, to| method.tower(height - 1, from, to);
        let step = |from, to| Self::Move(Route::new(from, to));
        let parts: &[Self] = match method {
            TowerMethod::Classic(spare) => &[
                TowerMethod::Classic(to).tower(height - 1, from, spare),
                step(from, to),
                TowerMethod::Classic(from).tower(height - 1, spare, to),
            ],
            TowerMethod::FrameStewart => {
                let aside = FRAME_STEWART[usize::from(height)].1;
                let shelter = Peg::first_other(&[from, to]);
                let spare = Peg::first_other(&[from, to, shelter]);
                &[
                    method.tower(aside, from, shelter),
                    TowerMethod::Classic(spare).tower(height - aside, from, to),
                    method.tower(aside, shelter, to),
                ]
            }
            TowerMethod::Doubled => &[
                rest(from, route.spare()),
                step(from, to),
                step(from, to),
                rest(route.spare(), to),
            ],
            _ if method.is_direct(route) => {
                &[rest(from, route.spare()), step(from, to), rest(route.spare(), to)]
            }
            _ => &[
                rest(from, to),
                step(from, route.spare()),
                rest(to, from),
                step(route.spare(), to),
                rest(from, to),
            ],
        };
        stack.extend(parts.iter().rev().filter(|part| part.disks() > 0));
    }

    fn route(self) -> Route {
        let (Self::Move(route) | Self::Tower { route, .. }) = self;
        route
    }

    fn disks(self) -> usize {
        match self {
            Self::Move(_) => 1,
            Self::Tower { height, method: TowerMethod::Doubled, .. } => 2 * usize::from(height),
            Self::Tower { height, .. } => height.into(),
        }
    }
}
