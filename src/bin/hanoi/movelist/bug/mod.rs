//! Names the bug in a program for the classic puzzle. Most wrong programs are this procedure with
//! one change, so each changed procedure is run, and its moves are compared with the whole list.
//!
//! ```text
//! carry(n, start, goal, spare):
//!     if n = 1: print(n, start, goal)             the base case
//!     else: carry(n - 1, start, spare, goal)      the first recursive call
//!           print(n, start, goal)
//!           carry(n - 1, spare, goal, start)      the second recursive call
//! ```

mod procedure;
mod sentences;

use hanoi::puzzle::{Peg, Route, Setup};

use self::Role::{Goal, Spare, Start};
use self::Step::{FirstCall, Print, SecondCall};
use super::naming::TowerPeg;
use super::written_move::WrittenMove;

/// One change to the usual procedure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Bug {
    /// The call is given these pegs as its start, its goal and its spare.
    Arguments(Call, [Role; 3]),
    /// A move is printed as going from the first of these to the second.
    PrintedPegs(Place, [Role; 2]),
    /// These are the steps for more than one disk.
    Steps(&'static [Step]),
    SilentBaseCase,
    PrintedDisk(Place, WrongDisk),
}

/// What a peg is to the call that is running.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Start,
    Goal,
    Spare,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Call {
    First,
    Second,
    Outermost,
}

/// Which of the two lines that print a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Place {
    Both,
    BaseCase,
    BetweenCalls,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Step {
    FirstCall,
    Print,
    SecondCall,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum WrongDisk {
    AlwaysOne,
    Total,
    OneMore,
    OneLess,
}

const ORDERS: [[Role; 3]; 6] = [
    [Start, Goal, Spare],
    [Start, Spare, Goal],
    [Goal, Start, Spare],
    [Goal, Spare, Start],
    [Spare, Start, Goal],
    [Spare, Goal, Start],
];

const RIGHT_PEGS: [Role; 2] = [Start, Goal];
const RIGHT_STEPS: &[Step] = &[FirstCall, Print, SecondCall];

const OTHER_BUGS: [Bug; 15] = [
    Bug::Steps(&[Print, FirstCall, SecondCall]),
    Bug::Steps(&[FirstCall, SecondCall, Print]),
    Bug::Steps(&[SecondCall, Print, FirstCall]),
    Bug::Steps(&[Print, SecondCall, FirstCall]),
    Bug::Steps(&[SecondCall, FirstCall, Print]),
    Bug::Steps(&[Print, SecondCall]),
    Bug::Steps(&[FirstCall, Print]),
    Bug::Steps(&[FirstCall, SecondCall]),
    Bug::SilentBaseCase,
    Bug::PrintedDisk(Place::Both, WrongDisk::AlwaysOne),
    Bug::PrintedDisk(Place::Both, WrongDisk::Total),
    Bug::PrintedDisk(Place::Both, WrongDisk::OneMore),
    // `OneLess` in both lines is no bug, since that list merely counts its disks from 0.
    // These three are for a base case that has "disk 1" in its text.
    Bug::PrintedDisk(Place::BetweenCalls, WrongDisk::Total),
    Bug::PrintedDisk(Place::BetweenCalls, WrongDisk::OneMore),
    Bug::PrintedDisk(Place::BetweenCalls, WrongDisk::OneLess),
];

impl Role {
    fn among(self, [start, goal, spare]: [Peg; 3]) -> Peg {
        match self {
            Start => start,
            Goal => goal,
            Spare => spare,
        }
    }
}

impl Call {
    fn right_arguments(self) -> [Role; 3] {
        match self {
            Self::First => [Start, Spare, Goal],
            Self::Second => [Spare, Goal, Start],
            Self::Outermost => [Start, Goal, Spare],
        }
    }
}

impl Bug {
    /// From three disks up, no two of them print the same list. With two disks, `OneLess` prints
    /// 1 for every disk, and is named so.
    pub(super) fn all() -> Vec<Self> {
        let mut bugs = Vec::new();
        for call in [Call::First, Call::Second, Call::Outermost] {
            let wrong = ORDERS.into_iter().filter(|&order| order != call.right_arguments());
            bugs.extend(wrong.map(|order| Self::Arguments(call, order)));
        }
        for place in [Place::Both, Place::BaseCase, Place::BetweenCalls] {
            let pairs = ORDERS.into_iter().map(|[from, to, _]| [from, to]);
            let wrong = pairs.filter(|&pair| pair != RIGHT_PEGS);
            bugs.extend(wrong.map(|pair| Self::PrintedPegs(place, pair)));
        }
        bugs.extend(OTHER_BUGS);
        bugs
    }

    /// The change that prints exactly these moves, which are a whole list that is not right.
    pub(super) fn of(moves: &[WrittenMove], setup: &Setup, tower_peg: TowerPeg) -> Option<Self> {
        let is_textbook_task =
            setup.is_classic() && setup.start.tower() == Some(Peg::FIRST) && setup.size() > 1;
        let goal = setup.goal.tower().filter(|&goal| is_textbook_task && goal != Peg::FIRST)?;
        let for_route = |route: Route| {
            Self::all().into_iter().find(|&bug| procedure::prints(bug, setup.size(), route, moves))
        };
        let route = Route::new(Peg::FIRST, goal);
        match tower_peg {
            TowerPeg::Goal => for_route(route),
            // A list that fits a bug for each goal does not show which its program has.
            TowerPeg::Any => for_route(route).xor(for_route(Route::new(route.from, route.spare()))),
        }
    }
}
