//! What one pair can do to meet what the larger pairs ask of it, and what that asks of the smaller.

use std::sync::OnceLock;

use super::walks::{Lie, Walk, walks};
use crate::puzzle::{Colour, Peg, Route};

/// The pegs on which the smaller disks must gather in turn, between their start and their goal.
/// Only this much about them bears on the cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Errand {
    None,
    Gather { first: Peg, last: Peg, transfers: u8 },
}

/// The kinds of errand that are costed: none, and those of up to two transfers.
pub const ERRANDS: usize = 1 + 3 + 2 * 9;

/// How a stacked pair goes with the tower to another peg.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Crossing {
    TurnedOver,
    /// Turned over on the spare peg, and back again.
    InFourMoves,
    /// The top disk waits on the spare peg.
    InThreeMoves,
}

#[derive(Clone, Copy, Debug)]
pub struct Choice {
    /// To the first gathering, or all the way if there is none.
    pub out: &'static Walk,
    /// Of the first transfer. A second one turns the pair over.
    pub crossing: Crossing,
    /// From the last gathering.
    pub home: &'static Walk,
    pub moves: u8,
    pub smaller: Errand,
}

impl Errand {
    /// The costed errand that this one comes to, and the plain transfers that are left over.
    pub fn reduced(self) -> (Self, u8) {
        match self {
            Self::Gather { first, last, transfers: transfers @ 3.. } => {
                let kept = 2 - transfers % 2;
                (Self::Gather { first, last, transfers: kept }, transfers - kept)
            }
            _ => (self, 0),
        }
    }

    /// Of a costed errand.
    pub fn index(self) -> usize {
        match self {
            Self::None => 0,
            Self::Gather { first, transfers: 0, .. } => 1 + first.index(),
            Self::Gather { first, last, transfers } => {
                4 + 9 * usize::from(transfers - 1) + 3 * first.index() + last.index()
            }
        }
    }

    fn costed() -> impl Iterator<Item = Self> {
        let between = |first| {
            Peg::row(3).flat_map(move |last| {
                [1, 2].map(|transfers| Self::Gather { first, last, transfers })
            })
        };
        [Self::None]
            .into_iter()
            .chain(Peg::row(3).map(Self::at))
            .chain(Peg::row(3).flat_map(between))
    }

    fn at(peg: Peg) -> Self {
        Self::Gather { first: peg, last: peg, transfers: 0 }
    }

    fn of(walk: &Walk) -> Self {
        walk.iter().fold(Self::None, |errand, route| errand.then(Self::at(route.spare())))
    }

    fn then(self, next: Self) -> Self {
        match (self, next) {
            (Self::None, only) | (only, Self::None) => only,
            (
                Self::Gather { first, last: end, transfers },
                Self::Gather { first: start, last, transfers: more },
            ) => Self::Gather { first, last, transfers: transfers + u8::from(end != start) + more },
        }
    }
}

impl Crossing {
    pub fn routes(self, route: Route) -> Walk {
        let (aside, on) =
            (Route::new(route.from, route.spare()), Route::new(route.spare(), route.to));
        match self {
            Self::TurnedOver => vec![route, route],
            Self::InFourMoves => vec![aside, aside, on, on],
            Self::InThreeMoves => vec![aside, route, on],
        }
    }

    /// Its moves, and its transfers of the smaller disks, beyond the two of each that turn it over.
    fn extra(self) -> (u8, u8) {
        match self {
            Self::TurnedOver => (0, 0),
            Self::InFourMoves => (2, 1),
            Self::InThreeMoves => (1, 2),
        }
    }
}

/// For a pair with this start and goal: the choices worth trying, by the index of the errand.
pub fn choices(start: Lie, goal: Lie) -> &'static [Vec<Choice>; ERRANDS] {
    type Known = OnceLock<Box<[Vec<Choice>; ERRANDS]>>;
    static KNOWN: [Known; Lie::COUNT * Lie::COUNT] =
        [const { Known::new() }; Lie::COUNT * Lie::COUNT];
    KNOWN[start.index() * Lie::COUNT + goal.index()].get_or_init(|| {
        let mut all: Box<[Vec<Choice>; ERRANDS]> = Box::default();
        for errand in Errand::costed() {
            each_choice(start, goal, errand, |choice| {
                keep_if_useful(&mut all[errand.index()], choice)
            });
        }
        all
    })
}

fn each_choice(start: Lie, goal: Lie, errand: Errand, mut offer: impl FnMut(Choice)) {
    static STAY: Walk = Walk::new();
    let Errand::Gather { first, last, transfers } = errand else {
        for out in walks(start, goal) {
            let (moves, smaller) = (out.len() as u8, Errand::of(out));
            offer(Choice { out, crossing: Crossing::TurnedOver, home: &STAY, moves, smaller });
        }
        return;
    };
    for (before, after) in
        Colour::BOTH.into_iter().flat_map(|top| Colour::BOTH.map(|then| (top, then)))
    {
        let crossings: &[Crossing] = match transfers {
            _ if before.alternated(transfers) == after => &[Crossing::TurnedOver],
            0 => &[],
            _ => &[Crossing::InFourMoves, Crossing::InThreeMoves],
        };
        for &crossing in crossings {
            let (more_moves, more_transfers) = crossing.extra();
            let middle = Errand::Gather { first, last, transfers: 2 * transfers + more_transfers };
            let homes = walks(Lie::Stacked { peg: last, top: after }, goal).iter();
            let homes: Vec<(&Walk, Errand)> = homes.map(|home| (home, Errand::of(home))).collect();
            for out in walks(start, Lie::Stacked { peg: first, top: before }) {
                let so_far = Errand::of(out).then(middle);
                for &(home, rest) in &homes {
                    let moves = (out.len() + home.len()) as u8 + 2 * transfers + more_moves;
                    offer(Choice { out, crossing, home, moves, smaller: so_far.then(rest) });
                }
            }
        }
    }
}

fn keep_if_useful(kept: &mut Vec<Choice>, choice: Choice) {
    let is_as_good = |one: &Choice, other: &Choice| {
        one.moves <= other.moves && {
            let ((errand, plain), (others, more)) =
                (one.smaller.reduced(), other.smaller.reduced());
            plain <= more && errand == others
        }
    };
    if !kept.iter().any(|known| is_as_good(known, &choice)) {
        kept.retain(|known| !is_as_good(&choice, known));
        kept.push(choice);
    }
}
