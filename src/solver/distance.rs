use crate::puzzle::MoveCount;

/// The moves that are still needed to reach the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Distance {
    Exactly(MoveCount),
    /// The solver has a way of this length, and there may be a shorter one.
    AtMost(MoveCount),
}

impl Distance {
    pub fn exact(self) -> Option<MoveCount> {
        match self {
            Self::Exactly(moves) => Some(moves),
            Self::AtMost(_) => None,
        }
    }

    /// A number of moves that is sure to be enough.
    pub fn enough(self) -> MoveCount {
        let (Self::Exactly(moves) | Self::AtMost(moves)) = self;
        moves
    }
}
