//! What a board may limit: how many disks each peg holds, and which moves exist.

use std::fmt;
use std::num::NonZeroU8;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::{DiskSize, MAX_SIZE, Peg, Puzzle, Route};

/// Only a search solves a board with limits, and up to this many disks nobody waits for it.
pub const MAX_LIMITED_SIZE: DiskSize = 8;

/// What `--heights` and `--routes` add to a puzzle's own rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    pub heights: Option<Heights>,
    pub routes: Option<Routes>,
}

/// How many disks each peg holds. It prints as `5,2,1,5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Heights {
    each: [u8; 4],
    pegs: u8,
}

/// The routes that disks may take, as a bit for each. It prints as `12,23,31`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Routes(u16);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum LimitError {
    #[error("{0:?} is not a height; a peg holds from 1 to 255 disks, as in 5,2,1,5")]
    NotAHeight(String),
    #[error("give a height for each of 3 or 4 pegs, as in 5,2,1,5")]
    HeightCount,
    #[error("{0:?} is not a route; write the peg it leaves and the peg it reaches, as in 12,23,31")]
    NotARoute(String),
    #[error("route {route} names peg {peg}, but the pegs go from 1 to at most 4")]
    NoSuchPeg { route: String, peg: u8 },
    #[error("route {0} leaves and reaches the same peg")]
    SamePeg(String),
}

impl Limits {
    pub const NONE: Self = Self { heights: None, routes: None };

    /// Reads the texts of the two flags.
    pub fn parse(heights: Option<&str>, routes: Option<&str>) -> Result<Self, LimitError> {
        Ok(Self {
            heights: heights.map(str::parse).transpose()?,
            routes: routes.map(str::parse).transpose()?,
        })
    }

    /// The sizes at which a puzzle can be played with these limits.
    pub fn sizes(self, puzzle: &Puzzle) -> RangeInclusive<DiskSize> {
        let most = if self == Self::NONE { MAX_SIZE } else { MAX_LIMITED_SIZE };
        *puzzle.sizes.start()..=most.min(*puzzle.sizes.end())
    }

    /// The texts of `--heights` and `--routes`.
    pub fn texts(self) -> [Option<String>; 2] {
        [self.heights.map(|each| each.to_string()), self.routes.map(|all| all.to_string())]
    }
}

impl Heights {
    pub fn pegs(self) -> u8 {
        self.pegs
    }

    pub fn of(self, peg: Peg) -> u8 {
        self.each[peg.index()]
    }
}

impl FromStr for Heights {
    type Err = LimitError;

    fn from_str(text: &str) -> Result<Self, LimitError> {
        let height = |text: &str| {
            text.parse().map(NonZeroU8::get).map_err(|_| LimitError::NotAHeight(text.into()))
        };
        let given: Vec<u8> =
            text.split(',').map(str::trim).map(height).collect::<Result<_, _>>()?;
        match given[..] {
            [a, b, c] => Ok(Self { each: [a, b, c, 0], pegs: 3 }),
            [a, b, c, d] => Ok(Self { each: [a, b, c, d], pegs: 4 }),
            _ => Err(LimitError::HeightCount),
        }
    }
}

impl fmt::Display for Heights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let each: Vec<String> = Peg::row(self.pegs).map(|peg| self.of(peg).to_string()).collect();
        f.write_str(&each.join(","))
    }
}

impl Routes {
    /// Every route, on any number of pegs.
    pub const FREE: Self = Self::of(&[12, 13, 14, 21, 23, 24, 31, 32, 34, 41, 42, 43]);
    pub const CYCLIC: Self = Self::of(&[12, 23, 31]);
    pub const ADJACENT: Self = Self::of(&[12, 21, 23, 32]);

    /// Each number is a route as `--routes` writes it.
    pub const fn of(numbers: &[u8]) -> Self {
        match numbers {
            [] => Self(0),
            [first, rest @ ..] => {
                Self(1 << (4 * (*first / 10 - 1) + *first % 10 - 1) | Self::of(rest).0)
            }
        }
    }

    pub fn contains(self, Route { from, to }: Route) -> bool {
        self.0 >> (4 * from.index() + to.index()) & 1 == 1
    }

    pub fn iter(self) -> impl Iterator<Item = Route> {
        Route::all(4).filter(move |&route| self.contains(route))
    }
}

impl FromStr for Routes {
    type Err = LimitError;

    fn from_str(text: &str) -> Result<Self, LimitError> {
        let number = |text: &str| {
            let &[from @ b'0'..=b'9', to @ b'0'..=b'9'] = text.as_bytes() else {
                return Err(LimitError::NotARoute(text.into()));
            };
            let (from, to) = (from - b'0', to - b'0');
            match [from, to].into_iter().find(|&peg| Peg::numbered(peg.into()).is_none()) {
                Some(peg) => Err(LimitError::NoSuchPeg { route: text.into(), peg }),
                None if from == to => Err(LimitError::SamePeg(text.into())),
                None => Ok(10 * from + to),
            }
        };
        let mut numbers = text.split(',').map(str::trim).map(number);
        numbers.try_fold(Self(0), |so_far, number| Ok(Self(so_far.0 | Self::of(&[number?]).0)))
    }
}

impl fmt::Display for Routes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = |Route { from, to }| format!("{}{}", from.number(), to.number());
        f.write_str(&self.iter().map(text).collect::<Vec<_>>().join(","))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn limits_print_in_one_form_however_they_were_typed() {
        let limits = Limits::parse(Some("5, 2,1 ,5"), Some("41, 12,23,34,12")).unwrap();
        assert_eq!(limits.texts(), [Some("5,2,1,5".into()), Some("12,23,34,41".into())]);
        assert_eq!("31,23,12".parse(), Ok(Routes::CYCLIC));
    }

    #[test]
    fn a_wrong_limit_is_refused_with_its_cause() {
        let heights = |text: &str| text.parse::<Heights>().unwrap_err();
        for wrong in ["", "0", "256", "-1", "two"] {
            assert_eq!(heights(&format!("3,{wrong},3")), LimitError::NotAHeight(wrong.into()));
        }
        assert_eq!([heights("3,3"), heights("1,2,3,4,5")], [const { LimitError::HeightCount }; 2]);
        let routes = |text: &str| text.parse::<Routes>().unwrap_err();
        for wrong in ["", "1", "123", "1-2", "é"] {
            assert_eq!(routes(&format!("12,{wrong}")), LimitError::NotARoute(wrong.into()));
        }
        assert_eq!(routes("15"), LimitError::NoSuchPeg { route: "15".into(), peg: 5 });
        assert_eq!(routes("01"), LimitError::NoSuchPeg { route: "01".into(), peg: 0 });
        assert_eq!(routes("22"), LimitError::SamePeg("22".into()));
    }
}
