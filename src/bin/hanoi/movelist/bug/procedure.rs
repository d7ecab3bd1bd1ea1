//! Runs the usual procedure with a bug, for as long as it prints the moves of a list.

use std::slice;

use hanoi::puzzle::{DiskSize, Peg, Route};

use super::{Bug, Call, Place, RIGHT_PEGS, RIGHT_STEPS, Step, WrongDisk};
use crate::movelist::written_move::WrittenMove;

/// The start, the goal and the spare of a call.
type Pegs = [Peg; 3];

struct Procedure<'a> {
    bug: Bug,
    total: DiskSize,
    /// The moves of the list that have yet to be printed.
    rest: slice::Iter<'a, WrittenMove>,
}

/// Whether the procedure prints all of `moves` and no more, when it should carry a tower along `route`.
pub fn prints(bug: Bug, size: DiskSize, route: Route, moves: &[WrittenMove]) -> bool {
    let mut procedure = Procedure { bug, total: size, rest: moves.iter() };
    let pegs = [route.from, route.to, route.spare()];
    procedure.call(Call::Outermost, size, pegs) && procedure.rest.next().is_none()
}

impl Procedure<'_> {
    /// Returns false at the first move that differs from the list's.
    fn call(&mut self, call: Call, n: DiskSize, callers_pegs: Pegs) -> bool {
        let arguments = match self.bug {
            Bug::Arguments(changed, arguments) if changed == call => arguments,
            _ => call.right_arguments(),
        };
        let pegs = arguments.map(|role| role.among(callers_pegs));
        if n == 1 {
            return self.bug == Bug::SilentBaseCase || self.print(Place::BaseCase, n, pegs);
        }
        let steps = if let Bug::Steps(steps) = self.bug { steps } else { RIGHT_STEPS };
        steps.iter().all(|step| match step {
            Step::FirstCall => self.call(Call::First, n - 1, pegs),
            Step::Print => self.print(Place::BetweenCalls, n, pegs),
            Step::SecondCall => self.call(Call::Second, n - 1, pegs),
        })
    }

    fn print(&mut self, line: Place, n: DiskSize, pegs: Pegs) -> bool {
        let is_here = |place: Place| place == Place::Both || place == line;
        let roles = match self.bug {
            Bug::PrintedPegs(place, roles) if is_here(place) => roles,
            _ => RIGHT_PEGS,
        };
        let disk = match self.bug {
            Bug::PrintedDisk(place, wrong) if is_here(place) => match wrong {
                WrongDisk::AlwaysOne => 1,
                WrongDisk::Total => self.total,
                WrongDisk::OneMore => n + 1,
                WrongDisk::OneLess => n - 1,
            },
            _ => n,
        };
        let [from, to] = roles.map(|role| role.among(pegs));
        self.rest.next().is_some_and(|written| written.is(disk, Route::new(from, to)))
    }
}
