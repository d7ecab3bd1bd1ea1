use hanoi::puzzle::{MoveCount, Peg};

use super::phrase::Value;
use super::unreadable::Cause;

/// What a list calls the pegs.
#[derive(Clone, Debug, PartialEq)]
pub enum Naming {
    /// Letters from A, the words in [`ROLES`], or numbers that begin with this one.
    Usual(MoveCount),
    /// The pegs have these names and no others, from left to right.
    Given(Vec<String>),
}

/// The usual words for the first, the middle and the last peg.
pub const ROLES: [&[&str]; 3] = [
    &["source", "src", "left", "origin"],
    &[
        "auxiliary",
        "auxilary",
        "auxillary",
        "aux",
        "spare",
        "helper",
        "temp",
        "middle",
        "mid",
        "centre",
        "center",
    ],
    &["destination", "dest", "dst", "target", "right"],
];

#[derive(Debug, thiserror::Error)]
#[error("--pegs needs {0} different names of one word each, from left to right, as in --pegs {example}", example = if *.0 == 3 { "S,A,D" } else { "S,A,B,D" })]
pub struct NamingError(u8);

impl Naming {
    pub(super) const USUAL: [Self; 2] = [Self::Usual(1), Self::Usual(0)];

    pub fn given(list: &str, pegs: u8) -> Result<Self, NamingError> {
        let names: Vec<String> = list.split(',').map(|name| name.trim().to_owned()).collect();
        let is_sound = |(index, name): (usize, &String)| {
            !name.is_empty()
                && name.chars().all(char::is_alphanumeric)
                && find(&names, name) == Some(index)
        };
        let usable = names.len() == usize::from(pegs) && names.iter().enumerate().all(is_sound);
        if usable { Ok(Self::Given(names)) } else { Err(NamingError(pegs)) }
    }

    pub(super) fn names(&self) -> &[String] {
        if let Self::Given(names) = self { names } else { &[] }
    }

    pub(super) fn gives(&self, word: &str) -> bool {
        find(self.names(), word).is_some()
    }

    pub(super) fn is_role(word: &str) -> bool {
        ROLES.iter().any(|words| find(words, word).is_some())
    }

    pub(super) fn peg(&self, value: &Value, pegs: u8) -> Result<Peg, Cause> {
        let peg = |index: usize| Peg::row(pegs).nth(index);
        match (self, value) {
            (Self::Usual(first), Value::Number(number)) => {
                let index = number.checked_sub(*first).and_then(|index| index.try_into().ok());
                return index.and_then(peg).ok_or(Cause::PegNumber(pegs));
            }
            (Self::Usual(_), Value::Name(name)) => usual_index(name, pegs),
            (Self::Given(names), Value::Number(number)) => find(names, &number.to_string()),
            (Self::Given(names), Value::Name(name)) => find(names, name),
            (_, Value::Twin(_) | Value::Figure) => None,
        }
        .and_then(peg)
        .ok_or(Cause::UnknownPeg)
    }
}

fn usual_index(name: &str, pegs: u8) -> Option<usize> {
    if let [letter] = name.as_bytes() {
        return letter.to_ascii_uppercase().checked_sub(b'A').map(usize::from);
    }
    match ROLES.iter().position(|words| find(words, name).is_some())? {
        0 => Some(0),
        1 => (pegs == 3).then_some(1),
        _ => Some(usize::from(pegs) - 1),
    }
}

fn find(names: &[impl AsRef<str>], word: &str) -> Option<usize> {
    names.iter().position(|name| name.as_ref().eq_ignore_ascii_case(word))
}
