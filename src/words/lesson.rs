//! The three explanations of why the next move is the right one.

mod binary;
mod recursion;
mod rule;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use super::{disks, route_name};
use crate::puzzle::{Position, Setup, Size};
use crate::solver::{SplitTask, UnderWay};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    Rule,
    Recursion,
    Binary,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stress {
    Normal,
    Aside,
    /// What happens next.
    Due,
}

pub type Line = Vec<(Stress, String)>;

#[derive(Debug, Default)]
pub struct Explanation {
    /// Which disks it is about.
    pub subject: String,
    pub lines: Vec<Line>,
    /// The sizes to mark on the board.
    pub in_transit: Option<RangeInclusive<Size>>,
}

impl Lesson {
    pub const ALL: [Self; 3] = [Self::Rule, Self::Recursion, Self::Binary];

    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Rule => "The iterative rule",
            Self::Recursion => "The recursion",
            Self::Binary => "The binary counter",
        }
    }

    /// Long call stacks and numbers are abridged to the given columns and rows.
    pub fn explain(
        self,
        setup: &Setup,
        position: &Position,
        columns: usize,
        rows: usize,
    ) -> Explanation {
        if let (Self::Recursion, Some(task)) = (self, SplitTask::find(setup, position)) {
            return recursion::of_split(setup, task);
        }
        let Some(under_way) = UnderWay::find(setup, position) else {
            return Explanation {
                lines: vec![line(Stress::Normal, why_not(setup, position))],
                ..Explanation::default()
            };
        };
        let subject = format!(
            "{}, {}",
            disks(under_way.transfer.largest),
            route_name(setup, under_way.transfer.route)
        );
        let (lines, in_transit) = match self {
            Self::Rule => (rule::lines(setup, position, under_way), None),
            Self::Recursion => (
                recursion::lines(setup, under_way, columns, rows),
                Some(recursion::in_transit(under_way)),
            ),
            Self::Binary => (binary::lines(under_way, columns), None),
        };
        Explanation { subject, lines, in_transit }
    }
}

fn why_not(setup: &Setup, position: &Position) -> &'static str {
    if *position == setup.goal {
        "The goal is reached, so no move is due. Step back to see one explained."
    } else if setup.is_classic() {
        "This does not apply to the next move: no sub-tower is in transit, and one disk moves on its own."
    } else {
        "This does not apply here: it needs three pegs, free routes and one disk of each size. \
         This puzzle's shortest way is found by searching all its positions."
    }
}

fn line(stress: Stress, text: impl Into<String>) -> Line {
    vec![(stress, text.into())]
}
