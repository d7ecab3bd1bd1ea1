//! What one pair can do to meet what the larger pairs ask of it, and what that asks of the smaller.

use std::sync::OnceLock;

use super::pair::{PairPath, PairState, paths};
use crate::puzzle::{Colour, Peg, Route};

/// The pegs on which the smaller disks must gather in turn, between their start and their goal.
/// Only this much about them bears on the cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subgoal {
    None,
    Gather { first: Peg, last: Peg, transfers: u8 },
}

/// The kinds of subgoal that are costed: none, and those of up to two transfers.
pub const SUBGOALS: usize = 1 + 3 + 2 * 9;

/// How a stacked pair goes with the tower to another peg.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PairCrossing {
    TurnedOver,
    /// Turned over on the spare peg, and back again.
    InFourMoves,
    /// The top disk waits on the spare peg.
    InThreeMoves,
}

#[derive(Clone, Copy, Debug)]
pub struct Choice {
    /// The pair's path to the first gathering, or all the way if there is none.
    pub out: &'static PairPath,
    /// How the pair crosses in the first transfer. A second transfer turns the pair over.
    pub crossing: PairCrossing,
    /// The pair's path from the last gathering to its goal.
    pub home: &'static PairPath,
    pub moves: u8,
    pub smaller: ReducedSubgoal,
}

/// A subgoal as the index of a costed one, and the plain transfers that are left over.
#[derive(Clone, Copy, Debug)]
pub struct ReducedSubgoal {
    pub index: u8,
    pub plain: u8,
}

impl From<Subgoal> for ReducedSubgoal {
    fn from(subgoal: Subgoal) -> Self {
        let (costed, plain) = subgoal.reduced();
        Self { index: costed.index() as u8, plain }
    }
}

impl Choice {
    /// Both choices must ask for the same costed subgoal.
    fn is_as_good_as(&self, rival: &Self) -> bool {
        self.moves <= rival.moves && self.smaller.plain <= rival.smaller.plain
    }
}

impl Subgoal {
    /// The costed subgoal that this one comes to, and the plain transfers that are left over.
    pub fn reduced(self) -> (Self, u8) {
        match self {
            Self::Gather { first, last, transfers: transfers @ 3.. } => {
                let kept = 2 - transfers % 2;
                (Self::Gather { first, last, transfers: kept }, transfers - kept)
            }
            _ => (self, 0),
        }
    }

    /// The index of a costed subgoal in the table of costs.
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

    fn of(path: &PairPath) -> Self {
        path.iter().fold(Self::None, |subgoal, route| subgoal.then(Self::at(route.spare())))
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

impl PairCrossing {
    pub fn routes(self, route: Route) -> PairPath {
        let (aside, on) =
            (Route::new(route.from, route.spare()), Route::new(route.spare(), route.to));
        match self {
            Self::TurnedOver => vec![route, route],
            Self::InFourMoves => vec![aside, aside, on, on],
            Self::InThreeMoves => vec![aside, route, on],
        }
    }

    /// The moves and the transfers of smaller disks that this crossing takes beyond two of each.
    fn extra(self) -> (u8, u8) {
        match self {
            Self::TurnedOver => (0, 0),
            Self::InFourMoves => (2, 1),
            Self::InThreeMoves => (1, 2),
        }
    }
}

/// The choices worth trying for a pair with this start and goal, by the index of the subgoal.
pub fn choices(start: PairState, goal: PairState) -> &'static [Vec<Choice>; SUBGOALS] {
    type Known = OnceLock<Box<[Vec<Choice>; SUBGOALS]>>;
    static KNOWN: [Known; PairState::COUNT * PairState::COUNT] =
        [const { Known::new() }; PairState::COUNT * PairState::COUNT];
    KNOWN[start.index() * PairState::COUNT + goal.index()].get_or_init(|| {
        let mut all: Box<[Vec<Choice>; SUBGOALS]> = Box::default();
        for subgoal in Subgoal::costed() {
            all[subgoal.index()] = useful_choices(start, goal, subgoal);
        }
        all
    })
}

/// The choices that no other beats, in the order in which they are found, which breaks ties.
fn useful_choices(start: PairState, goal: PairState, subgoal: Subgoal) -> Vec<Choice> {
    let mut by_smaller: [Vec<(usize, Choice)>; SUBGOALS] = Default::default();
    let mut found = 0;
    each_choice(start, goal, subgoal, |choice| {
        let rivals = &mut by_smaller[usize::from(choice.smaller.index)];
        if !rivals.iter().any(|(_, rival)| rival.is_as_good_as(&choice)) {
            rivals.retain(|(_, rival)| !choice.is_as_good_as(rival));
            rivals.push((found, choice));
            found += 1;
        }
    });
    let mut useful = by_smaller.concat();
    useful.sort_unstable_by_key(|&(found, _)| found);
    useful.into_iter().map(|(_, choice)| choice).collect()
}

fn each_choice(start: PairState, goal: PairState, subgoal: Subgoal, mut offer: impl FnMut(Choice)) {
    static STAY: PairPath = PairPath::new();
    let Subgoal::Gather { first, last, transfers } = subgoal else {
        for out in paths(start, goal) {
            let (moves, smaller) = (out.len() as u8, Subgoal::of(out).into());
            offer(Choice { out, crossing: PairCrossing::TurnedOver, home: &STAY, moves, smaller });
        }
        return;
    };
    for (before, after) in
        Colour::BOTH.into_iter().flat_map(|top| Colour::BOTH.map(|then| (top, then)))
    {
        let crossings: &[PairCrossing] = match transfers {
            _ if before.alternated(transfers) == after => &[PairCrossing::TurnedOver],
            0 => &[],
            _ => &[PairCrossing::InFourMoves, PairCrossing::InThreeMoves],
        };
        for &crossing in crossings {
            let (more_moves, more_transfers) = crossing.extra();
            let middle = Subgoal::Gather { first, last, transfers: 2 * transfers + more_transfers };
            let homes = paths(PairState::Stacked { peg: last, top: after }, goal).iter();
            let homes: Vec<(&PairPath, Subgoal)> =
                homes.map(|home| (home, Subgoal::of(home))).collect();
            for out in paths(start, PairState::Stacked { peg: first, top: before }) {
                let so_far = Subgoal::of(out).then(middle);
                for &(home, rest) in &homes {
                    let moves = (out.len() + home.len()) as u8 + 2 * transfers + more_moves;
                    offer(Choice { out, crossing, home, moves, smaller: so_far.then(rest).into() });
                }
            }
        }
    }
}
