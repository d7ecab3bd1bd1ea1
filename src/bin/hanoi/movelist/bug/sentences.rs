//! A bug in words. They speak of the pegs' roles, since a list shows neither the names that its
//! program has for them nor the order of its parameters.

use super::Role::{Goal, Spare, Start};
use super::Step::{FirstCall, Print, SecondCall};
use super::{Bug, Call, Place, Role, WrongDisk};

impl Bug {
    /// `This is what the usual procedure prints if its base case prints nothing`
    pub fn sentence(self) -> String {
        format!("This is {}", self.as_output())
    }

    /// The same, for a list in which the order of the pegs is in doubt.
    pub(in crate::movelist) fn sentence_if_on_first_peg(self) -> String {
        format!("If the tower starts on the first peg, this is {}", self.as_output())
    }

    /// `the base case prints nothing`
    pub fn in_brief(self) -> String {
        format!("the {}", self.change())
    }

    /// What the changed line should do.
    pub fn advice(self) -> String {
        let of_call = |call: Call| {
            let [from, to, _] = call.right_arguments();
            format!("That call should carry {} {}", tower(call), way([from, to]))
        };
        match self {
            Self::Arguments(call, _) => of_call(call),
            Self::Steps([Print, SecondCall]) => of_call(Call::First),
            Self::Steps([FirstCall, Print]) => of_call(Call::Second),
            Self::Steps(_) => {
                "The smaller tower should go to the spare peg, then the largest disk \
                to the goal, and then the smaller tower onto it"
                    .into()
            }
            Self::PrintedPegs(Place::Both, _) => {
                "Each call should print a move from its start peg to its goal".into()
            }
            Self::PrintedPegs(..) => format!("That move should go {}", way([Start, Goal])),
            Self::SilentBaseCase => "A call for one disk should print that disk's move".into(),
            Self::PrintedDisk(..) => "A call for n disks should print the move of disk n".into(),
        }
    }

    fn as_output(self) -> String {
        format!("what the usual procedure prints if its {}", self.change())
    }

    /// The words after "its" or "the".
    fn change(self) -> String {
        match self {
            Self::Arguments(call, arguments) => {
                format!("{} {}", name(call), with_arguments(call, arguments))
            }
            Self::PrintedPegs(place, [Goal, Start]) => {
                format!("{} the two pegs the wrong way round", printer(place))
            }
            Self::PrintedPegs(place, pegs) => format!("{} a move {}", printer(place), way(pegs)),
            Self::Steps(steps) => match steps {
                [Print, FirstCall, SecondCall] => "move comes before both recursive calls",
                [FirstCall, SecondCall, Print] => "move comes after both recursive calls",
                [SecondCall, Print, FirstCall] => "two recursive calls are in the wrong order",
                [Print, SecondCall] => "first recursive call is left out",
                [FirstCall, Print] => "second recursive call is left out",
                [FirstCall, SecondCall] => "move between the recursive calls is left out",
                [Print, SecondCall, FirstCall] => "move comes first, and the two calls are swapped",
                [SecondCall, FirstCall, Print] => "move comes last, and the two calls are swapped",
                _ => "lines are in the wrong order",
            }
            .into(),
            Self::SilentBaseCase => "base case prints nothing".into(),
            Self::PrintedDisk(place, wrong) => {
                let number = match wrong {
                    WrongDisk::AlwaysOne => "1",
                    WrongDisk::Total => "the total number of disks",
                    WrongDisk::OneMore => "n + 1",
                    WrongDisk::OneLess => "n - 1",
                };
                format!("{} {number} for the disk", printer(place))
            }
        }
    }
}

/// Arguments in the wrong order have either two pegs swapped, or all three out of place.
fn with_arguments(call: Call, arguments: [Role; 3]) -> String {
    let place_in = |order: [Role; 3], role: Role| order.iter().position(|&other| other == role);
    let misplaced: Vec<Role> = [Start, Spare, Goal]
        .into_iter()
        .filter(|&role| place_in(arguments, role) != place_in(call.right_arguments(), role))
        .collect();
    match misplaced[..] {
        [one, other] => {
            format!("passes the {} and the {} the wrong way round", word(one), word(other))
        }
        _ => format!("carries {} {}", tower(call), way([arguments[0], arguments[1]])),
    }
}

fn name(call: Call) -> &'static str {
    match call {
        Call::First => "first recursive call",
        Call::Second => "second recursive call",
        Call::Outermost => "outermost call",
    }
}

fn tower(call: Call) -> &'static str {
    if call == Call::Outermost { "the whole tower" } else { "the smaller tower" }
}

fn printer(place: Place) -> &'static str {
    match place {
        Place::Both => "calls all print",
        Place::BaseCase => "base case prints",
        Place::BetweenCalls => "line between the recursive calls prints",
    }
}

fn way([from, to]: [Role; 2]) -> String {
    format!("from the {} peg to the {}", word(from), word(to))
}

fn word(role: Role) -> &'static str {
    match role {
        Start => "start",
        Goal => "goal",
        Spare => "spare",
    }
}
