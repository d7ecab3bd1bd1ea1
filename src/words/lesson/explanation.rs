use std::ops::RangeInclusive;

use crate::puzzle::{Route, Size};
use crate::solver::UnderWay;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stress {
    Normal,
    Aside,
    /// What happens next.
    Due,
}

pub type Sentence = Vec<(Stress, String)>;

#[derive(Debug, Default)]
pub struct Explanation {
    /// Which disks it is about.
    pub subject: String,
    pub lines: Vec<Sentence>,
    /// The procedure, with the current line stressed.
    pub code: Vec<Sentence>,
    /// The outermost call.
    pub call: Option<UnderWay>,
    /// The sizes to mark on the board.
    pub marked: Option<RangeInclusive<Size>>,
    /// Of the move that is explained.
    pub route: Option<Route>,
}

pub fn line(stress: Stress, text: impl Into<String>) -> Sentence {
    vec![(stress, text.into())]
}

/// A line of a procedure, pointed at if it is the current one.
pub fn code_line(is_current: bool, text: impl AsRef<str>) -> Sentence {
    let (stress, mark) = if is_current { (Stress::Due, '▸') } else { (Stress::Normal, ' ') };
    line(stress, format!("{mark} {}", text.as_ref()))
}
