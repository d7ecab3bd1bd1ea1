//! Peg numbers may count from 0 or from 1, and a list may not show which until its last line.
//! So both readings are played side by side until one is ruled out.

use super::referee::Referee;
use super::{Follower, Judged, Unreadable};
use crate::puzzle::{Disk, MoveCount, Peg, Route, Setup};

/// The number of the leftmost peg.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counting {
    FromZero = 0,
    FromOne = 1,
}

impl Counting {
    pub fn route(self, numbers: [MoveCount; 2], pegs: u8) -> Option<Route> {
        let peg = |number: MoveCount| {
            let index =
                number.checked_sub(self as MoveCount).filter(|&index| index < pegs.into())?;
            Peg::row(pegs).nth(index as usize)
        };
        Some(Route::new(peg(numbers[0])?, peg(numbers[1])?))
    }

    fn other(self) -> Self {
        match self {
            Self::FromZero => Self::FromOne,
            Self::FromOne => Self::FromZero,
        }
    }

    /// As `--pegs` takes them.
    fn names(self, pegs: u8) -> String {
        (0..pegs).map(|index| (index + self as u8).to_string()).collect::<Vec<_>>().join(",")
    }
}

pub struct Readings<'a, F> {
    setup: &'a Setup,
    /// Never empty, and the usual one first.
    open: Vec<(Counting, Referee<F>)>,
    /// What the list's notation suggests, once it has a peg number.
    usual: Option<Counting>,
}

impl<'a, F: Follower> Readings<'a, F> {
    pub fn new(setup: &'a Setup, follower: F) -> Self {
        Self { setup, open: vec![(Counting::FromOne, Referee::new(setup, follower))], usual: None }
    }

    /// Drops any reading under which these are not pegs. False if that would leave none.
    pub fn admit(&mut self, numbers: [MoveCount; 2], usual: Counting) -> bool {
        if self.usual.is_none() {
            self.usual = Some(usual);
            self.open[0].0 = usual;
            self.open.push((usual.other(), self.open[0].1.clone()));
        }
        let fits = |(counting, _): &(Counting, Referee<F>)| {
            counting.route(numbers, self.setup.rules().pegs).is_some()
        };
        let any_fits = self.open.iter().any(fits);
        if any_fits {
            self.open.retain(fits);
        }
        any_fits
    }

    pub fn play(
        &mut self,
        route: impl Fn(Counting) -> Option<Route>,
        disk: Option<Disk>,
        line: u64,
    ) -> Result<(), Unreadable> {
        for (counting, referee) in &mut self.open {
            if let Some(route) = route(*counting) {
                referee.play(self.setup, route, disk, line)?;
            }
        }
        Ok(())
    }

    pub fn all_fouled(&self) -> bool {
        self.open.iter().all(|(_, referee)| referee.judged.foul.is_some())
    }

    pub fn is_settled(&self) -> bool {
        self.open.len() == 1
    }

    /// The usual reading, unless it was ruled out or only the other one solves the puzzle.
    pub fn choose(mut self) -> Result<(Judged, F), Unreadable> {
        let pegs = self.setup.rules().pegs;
        let (counting, Referee { mut judged, follower }) = self.open.remove(0);
        let rival =
            self.open.pop().map(|(_, referee)| referee.judged).filter(|rival| rival.foul.is_none());
        let solves = |judged: &Judged| judged.foul.is_none() && judged.position == self.setup.goal;
        let read_as = format!("The pegs were read as counted from {}", counting as u8);
        judged.note = match rival {
            Some(rival) if solves(&rival) && !solves(&judged) => {
                return Err(Unreadable::TwoReadings(
                    Counting::FromZero.names(pegs),
                    Counting::FromOne.names(pegs),
                ));
            }
            Some(_) => Some(format!(
                "{read_as}. If they are not, add --pegs {}",
                counting.other().names(pegs)
            )),
            None => (self.usual == Some(counting.other())).then_some(read_as),
        };
        Ok((judged, follower))
    }
}
