//! The explanations of why the next move is the right one.

mod binary;
mod recursion;
mod rule;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use hanoi::puzzle::{Colouring, DiskSize, GamePosition, Route, Setup};
use hanoi::solver::{RecursiveCall, SplitTask, Stepping};

use crate::text::{disks, route_name};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    /// The iterative rule
    Rule,
    /// The call stack and the call tree
    Recursion,
    /// The binary counter
    Binary,
    /// The map of all positions
    Map,
}

impl Lesson {
    pub const ALL: [Self; 4] = [Self::Rule, Self::Recursion, Self::Binary, Self::Map];

    /// What a player types for the lesson.
    pub fn name(self) -> &'static str {
        match self {
            Self::Rule => "rule",
            Self::Recursion => "recursion",
            Self::Binary => "binary",
            Self::Map => "map",
        }
    }

    /// The lessons that apply to a puzzle, in the order in which they are stepped through.
    pub fn all_for(setup: &Setup) -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(|lesson| lesson.applies_to(setup))
    }

    pub fn applies_to(self, setup: &Setup) -> bool {
        match self {
            _ if setup.has_limits() => false,
            Self::Map => setup.rules().pegs == 3 && setup.puzzle.colouring != Colouring::Twins,
            Self::Rule | Self::Recursion | Self::Binary => setup.is_classic(),
        }
    }

    pub fn needs(self, setup: &Setup) -> &'static str {
        match self {
            _ if setup.has_limits() => "three tall pegs with their usual routes",
            Self::Map => "three pegs and one disk of each size",
            _ => "three pegs, free routes and one disk of each size",
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Rule => "The iterative rule",
            Self::Recursion => "The recursion",
            Self::Binary => "The binary counter",
            Self::Map => "The map",
        }
    }

    /// The map needs no words.
    pub fn explain(
        self,
        setup: &Setup,
        position: &GamePosition,
        stepping: Stepping,
        room: TextRoom,
    ) -> Explanation {
        if let (Self::Recursion, Some(task)) = (self, SplitTask::find(setup, position)) {
            return recursion::of_split(setup, position, task, stepping);
        }
        if let Some(whole) = whole_transfer(setup).filter(|_| *position == setup.goal) {
            return self.at_goal(setup, whole, room);
        }
        let Some(call) = RecursiveCall::find(setup, position) else {
            let why = if *position == setup.goal {
                "The goal is reached, so no move is due. Step back to see one explained."
            } else {
                "No sub-tower is in transit: the next disk moves on its own."
            };
            return Explanation {
                lines: vec![line(Stress::Normal, why)],
                ..Explanation::default()
            };
        };
        let about = Explanation {
            subject: subject(setup, call),
            route: Some(call.innermost().route),
            ..Explanation::default()
        };
        let calls = |stepping| call.open_calls(stepping).collect();
        match self {
            Self::Rule => Explanation { lines: rule::lines(setup, position, call), ..about },
            Self::Recursion => recursion::explain(setup, calls(stepping), stepping, room, about),
            Self::Binary => {
                let lines = binary::lines(call, room.columns);
                Explanation { lines, calls: calls(Stepping::ByMove), ..about }
            }
            Self::Map => about,
        }
    }

    /// The lesson as it stands once the whole transfer has made its last move.
    fn at_goal(self, setup: &Setup, whole: RecursiveCall, room: TextRoom) -> Explanation {
        let about = Explanation {
            subject: subject(setup, whole),
            returned: Some(whole),
            ..Explanation::default()
        };
        match self {
            Self::Rule => Explanation { lines: rule::lines(setup, &setup.goal, whole), ..about },
            Self::Recursion => recursion::returned(whole, room, about),
            Self::Binary => Explanation { lines: binary::last_lines(whole, room.columns), ..about },
            Self::Map => about,
        }
    }
}

/// The call that carries all the disks, at its last move. None unless the puzzle is just that.
fn whole_transfer(setup: &Setup) -> Option<RecursiveCall> {
    let route = Route::new(setup.start.tower()?, setup.goal.tower()?);
    let call = RecursiveCall { size: setup.size(), route, made: 0 };
    (route.from != route.to).then(|| RecursiveCall { made: call.length() - 1, ..call })
}

fn subject(setup: &Setup, call: RecursiveCall) -> String {
    format!("{}, {}", disks(call.size), route_name(setup, call.route))
}

/// The room for a lesson's words. Long call stacks and numbers are abridged to it.
#[derive(Clone, Copy)]
pub struct TextRoom {
    pub columns: usize,
    pub rows: usize,
}

impl TextRoom {
    /// From this width a lesson shows its code, and calls the pegs by name.
    pub const CODE_COLUMNS: usize = 78;

    fn holds_code(self) -> bool {
        self.columns >= Self::CODE_COLUMNS && self.rows >= 5
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stress {
    Normal,
    Aside,
    /// What happens next.
    Due,
    /// The line of code that is next.
    Lit,
}

pub type Sentence = Vec<(Stress, String)>;

#[derive(Debug, Default)]
pub struct Explanation {
    /// Which disks the explanation is about.
    pub subject: String,
    pub lines: Vec<Sentence>,
    /// The recursive procedure, which stands beside the lines.
    pub code: Vec<Sentence>,
    /// What the lit line of the procedure does, which stands below both.
    pub note: Option<Sentence>,
    /// The calls that are open, from the outermost.
    pub calls: Vec<RecursiveCall>,
    /// At the goal, the outermost call.
    pub returned: Option<RecursiveCall>,
    /// The sizes to mark on the board.
    pub marked: Option<RangeInclusive<DiskSize>>,
    /// The route of the move or the call that is explained.
    pub route: Option<Route>,
}

impl Explanation {
    /// The subject, unless it is the puzzle's whole task, which the board shows.
    pub fn partial_subject(&self, setup: &Setup) -> Option<&str> {
        let whole = whole_transfer(setup).map(|whole| subject(setup, whole));
        Some(self.subject.as_str()).filter(|&own| !own.is_empty() && Some(own) != whole.as_deref())
    }
}

fn line(stress: Stress, text: impl Into<String>) -> Sentence {
    vec![(stress, text.into())]
}

/// A line of a procedure, pointed at if it is the current one.
fn code_line(is_current: bool, text: impl AsRef<str>) -> Sentence {
    let (stress, mark) = if is_current { (Stress::Lit, '▸') } else { (Stress::Normal, ' ') };
    line(stress, format!("{mark} {} ", text.as_ref()))
}
