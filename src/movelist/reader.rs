use std::io::Read;

use super::grammar::{Meaning, Pegs, Written, meaning};
use super::phrases::{Phrase, Phrases, Shape};
use super::readings::{Counting, Readings};
use super::tokens::tokenize;
use super::unreadable::{Quote, excerpt};
use super::{Follower, Judged, Naming, Unreadable};
use crate::puzzle::{Disk, MoveCount, Refusal, Route, Setup, Size};

/// After a foul, this many more moves may settle how the pegs are counted. The list may be endless.
const PATIENCE: MoveCount = 10_000;

/// Plays a list up to its end or its first illegal move.
pub fn read<F: Follower>(
    source: impl Read,
    setup: &Setup,
    naming: &Naming,
    follower: F,
) -> Result<(Judged, F), Unreadable> {
    let mut reader = Reader {
        setup,
        naming,
        readings: Readings::new(setup, follower),
        moves: 0,
        tags: Tags::CountMoves,
        remark: None,
        count: None,
    };
    match reader.read_all(Phrases::new(source)) {
        // Whatever comes after an illegal move can't change the verdict.
        Err(unreadable) if !reader.readings.all_fouled() => Err(unreadable),
        _ => reader.readings.choose(),
    }
}

/// A single move as a player types it, with pegs counted from 1.
pub fn read_one(text: &str, setup: &Setup) -> Option<Result<(Route, Option<Disk>), Refusal>> {
    let Meaning::Move(Written { pegs, disk, tag: None }) = meaning(&tokenize(text, &Naming::Usual))
    else {
        return None;
    };
    let route = match pegs {
        Pegs::Numbered([from @ 1..=9, to @ 1..=9]) if from.max(to) > 4 => {
            return Some(Err(Refusal::NoSuchPeg(from.max(to) as u8)));
        }
        Pegs::Numbered(numbers) => Counting::FromOne.route(numbers, 4)?,
        Pegs::Named(names) => named_route(names, &Naming::Usual, setup).ok()?,
    };
    Some(Ok((route, disk)))
}

/// What the bare number before a move's pegs stands for.
#[derive(PartialEq)]
enum Tags {
    /// So far each has been the move's own number.
    CountMoves,
    NameDisks,
}

struct Reader<'a, F> {
    setup: &'a Setup,
    naming: &'a Naming,
    readings: Readings<'a, F>,
    moves: MoveCount,
    tags: Tags,
    /// The first remark since the last move. It may stand above or below the moves, not among them.
    remark: Option<Quote>,
    /// A lone number such as `13`, which is a move unless it proves to be the count of them.
    count: Option<(MoveCount, Quote)>,
}

impl<F: Follower> Reader<'_, F> {
    fn read_all(&mut self, mut phrases: Phrases<impl Read>) -> Result<(), Unreadable> {
        let mut patience = PATIENCE;
        while let Some(phrase) = phrases.next()? {
            self.read_phrase(&phrase)?;
            if self.readings.all_fouled() {
                patience -= 1;
                if self.readings.is_settled() || patience == 0 {
                    return Ok(());
                }
            }
        }
        match (self.count.take(), self.remark.take()) {
            (Some((count, quote)), _) if count != self.moves => Err(Unreadable::NotAMove(quote)),
            (_, Some(quote)) if self.moves == 0 && self.setup.start != self.setup.goal => {
                Err(Unreadable::NotAMove(quote))
            }
            _ => Ok(()),
        }
    }

    fn read_phrase(&mut self, phrase: &Phrase) -> Result<(), Unreadable> {
        let quote = || Quote::new(phrase.line, &phrase.text);
        let size = self.setup.size();
        match meaning(&tokenize(&phrase.text, self.naming)) {
            Meaning::Nothing => {}
            Meaning::Move(written) => match self.remark.take() {
                Some(remark) if self.moves > 0 => return Err(Unreadable::NotAMove(remark)),
                _ => self.play(written, phrase)?,
            },
            Meaning::Doubtful => return Err(Unreadable::NotAMove(quote())),
            Meaning::DiskCount(count)
                if count != size.into()
                    && count != self.setup.start.disks().count() as MoveCount =>
            {
                return Err(Unreadable::OtherSize(quote(), size));
            }
            // A row with an empty cell.
            Meaning::Count(_) if phrase.text.contains([',', ';']) => {
                return Err(Unreadable::NotAMove(quote()));
            }
            // Below the moves, a lone number is their total or half of a move.
            Meaning::Count(count) if self.moves > 0 && count != self.moves => {
                return Err(Unreadable::NotAMove(quote()));
            }
            Meaning::Count(count)
                if self.moves == 0 && count != size.into() && self.could_be_pegs(count) =>
            {
                if let Some((_, earlier)) = self.count.replace((count, quote())) {
                    return Err(Unreadable::NotAMove(earlier));
                }
            }
            Meaning::Count(_) | Meaning::DiskCount(_) | Meaning::Remark => {
                self.remark.get_or_insert_with(quote);
            }
        }
        Ok(())
    }

    fn could_be_pegs(&self, number: MoveCount) -> bool {
        Counting::FromOne.route([number / 10, number % 10], self.setup.rules().pegs).is_some()
    }

    fn play(&mut self, written: Written, phrase: &Phrase) -> Result<(), Unreadable> {
        let quote = || Quote::new(phrase.line, &phrase.text);
        let pegs = self.setup.rules().pegs;
        self.moves += 1;
        let is_triple = phrase.shape == Shape::Tuple && written.tag.is_some();
        if is_triple || written.tag.is_some_and(|tag| tag != self.moves) {
            self.tags = Tags::NameDisks;
        }
        let tagged = written.tag.filter(|_| self.tags == Tags::NameDisks);
        let disk = match (written.disk, tagged) {
            (Some(_), Some(_)) => return Err(Unreadable::NotAMove(quote())),
            (disk, tag) => {
                disk.or(tag.map(|size| Disk::plain(size.try_into().unwrap_or(Size::MAX))))
            }
        };
        let route = match (written.pegs, self.naming) {
            (Pegs::Numbered(numbers), Naming::Usual) => {
                if !self
                    .readings
                    .admit(numbers, if is_triple { Counting::FromZero } else { Counting::FromOne })
                {
                    return Err(Unreadable::PegNumber(quote(), pegs));
                }
                return self.readings.play(
                    |counting| counting.route(numbers, pegs),
                    disk,
                    phrase.line,
                );
            }
            (Pegs::Numbered([from, to]), _) => {
                named_route([&from.to_string(), &to.to_string()], self.naming, self.setup)
            }
            (Pegs::Named(names), _) => named_route(names, self.naming, self.setup),
        };
        let route = route.map_err(|name| Unreadable::UnknownPeg(quote(), name))?;
        self.readings.play(|_| Some(route), disk, phrase.line)
    }
}

/// Fails with the name that is not a peg's.
fn named_route([from, to]: [&str; 2], naming: &Naming, setup: &Setup) -> Result<Route, String> {
    let peg = |name| naming.peg(name, setup.rules().pegs).ok_or_else(|| excerpt(name));
    Ok(Route::new(peg(from)?, peg(to)?))
}
