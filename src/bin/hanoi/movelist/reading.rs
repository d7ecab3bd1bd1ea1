//! One way to read a list, and what each phrase is when it is read in that way.

use hanoi::puzzle::{Disk, MAX_SIZE, MoveCount, Peg, Refusal, Route, Setup};

use super::phrase::{Phrase, Summary, Term, Value};
use super::phrases::Quoted;
use super::shape::{Flaw, LineShape};
use super::splitter::Origin;
use super::unreadable::{Cause, Unreadable};
use super::{Naming, Pattern, Quote};
use crate::text::PegNames;

#[derive(Clone, Copy)]
pub struct Reading<'a> {
    pub setup: &'a Setup,
    pub naming: &'a Naming,
    /// None if the first phrases have no move among them.
    pub shape: Option<&'a LineShape>,
    /// The shape's fields for from and to, and for the disk.
    pub pegs: [usize; 2],
    pub disk: Option<usize>,
    /// The number of the disk at which the counting begins, and whether that is the largest.
    pub first_disk: MoveCount,
    pub from_largest: bool,
    /// How many phrases at the top are a header, whatever they look like.
    pub header: usize,
    pub mixing: Mixing,
}

/// Which plain moves of other shapes count as moves.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mixing {
    /// All but bare numbers that keep coming, which may be pictures of the board.
    Usual,
    All,
    None,
}

/// A move as it is written. Its disk may be one that no puzzle has.
pub type Written = (Route, Result<Option<Disk>, Refusal>);

/// What a phrase is to the list.
pub enum Role {
    Comment,
    /// A move of the list's shape.
    Move(Result<Written, Cause>),
    /// A move of another shape, which may yet be a header or a summary.
    OtherMove(Result<Written, Cause>),
    /// The list's shape, with a peg missing or broken.
    Broken,
    /// The list's shape, with its disk or its counter missing or broken.
    Incomplete,
    /// The list's shape, with one word missing or another.
    Mistyped,
    Crash,
    Remark,
}

impl<'a> Reading<'a> {
    pub fn usual(setup: &'a Setup, naming: &'a Naming) -> Self {
        let (shape, disk, mixing) = (None, None, Mixing::Usual);
        Self {
            setup,
            naming,
            shape,
            pegs: [0, 1],
            disk,
            first_disk: 1,
            from_largest: false,
            header: 0,
            mixing,
        }
    }

    /// `made` moves come before the phrase.
    pub fn role(&self, phrase: &Phrase, made: MoveCount) -> Role {
        let plain =
            || phrase.plain_move(made + 1).map(|(pegs, disk)| self.written(phrase, pegs, disk));
        let by_shape = |skipped: usize| {
            let own = |field: usize| field + skipped;
            self.written(phrase, self.pegs.map(own), self.disk.map(own))
        };
        let shape = match self.shape {
            Some(shape) if shape.fits(phrase) => return Role::Move(by_shape(0)),
            _ if phrase.origin == Origin::Crash => return Role::Crash,
            Some(shape) if !phrase.is_hashed() || shape.example.phrase.is_hashed() => shape,
            _ if phrase.is_hashed() => return Role::Comment,
            _ => return plain().map_or(Role::Remark, Role::OtherMove),
        };
        let (recurs, pegs) = (shape.recurs(phrase), self.pegs_named(phrase));
        let flaw = shape.flaw(phrase).filter(|_| !recurs && (pegs > 0 || phrase.terms.len() > 3));
        let other_move = match (flaw, self.mixing) {
            (Some(Flaw::Field(term)), _) => {
                let is_peg =
                    self.pegs.map(|field| shape.example.phrase.fields[field].term).contains(&term);
                return if is_peg || pegs < 2 { Role::Broken } else { Role::Incomplete };
            }
            (_, Mixing::None) => return Role::Remark,
            (_, Mixing::Usual) if recurs && !phrase.shows_pegs() => None,
            _ if shape.is_reworded(phrase) => Some(by_shape(0)),
            // A prompt has no line break after it, so the first move follows on its line.
            _ => {
                plain().or_else(|| shape.prompt_fields(phrase).filter(|_| made == 0).map(by_shape))
            }
        };
        let is_mistyped = flaw.is_some() && phrase.summary <= shape.example.phrase.summary;
        other_move.map_or(if is_mistyped { Role::Mistyped } else { Role::Remark }, Role::OtherMove)
    }

    /// Whether a phrase that was passed over may have been a move all the same.
    pub fn may_be_move(&self, phrase: &Phrase, made: MoveCount) -> bool {
        // A trace that has come and gone with no harm done is no move, unless it is much like one.
        let is_trace = |shape: &LineShape| {
            made > 0
                && shape.recurs(phrase)
                && !phrase.shows_pegs()
                && !shape.has_same_fields(phrase)
                && !shape.ends_alike(phrase, self.pegs[0].min(self.pegs[1]))
        };
        let has_no_words = phrase.terms.iter().all(|&term| term.is_field() || term == Term::Junk);
        !self.shape.is_some_and(is_trace)
            && match phrase.summary {
                Summary::None => {
                    self.pegs_named(phrase) > 0 || has_no_words && phrase.terms.len() > 1
                }
                Summary::Total => self.pegs_named(phrase) == 2,
                Summary::Disks => false,
            }
    }

    /// How many of the fields name a peg. A number names none in a list that has names for them.
    fn pegs_named(&self, phrase: &Phrase) -> usize {
        let has_names = self
            .shape
            .is_some_and(|shape| shape.example.phrase.fields[self.pegs[0]].number().is_none());
        let fields = phrase.fields.iter().filter(|field| !has_names || field.number().is_none());
        fields.filter(|field| self.peg(&field.value).is_ok()).count()
    }

    fn peg(&self, value: &Value) -> Result<Peg, Cause> {
        self.naming.peg(value, self.setup.rules().pegs)
    }

    fn written(
        &self,
        phrase: &Phrase,
        pegs: [usize; 2],
        disk: Option<usize>,
    ) -> Result<Written, Cause> {
        let [from, to] = pegs.map(|field| self.peg(&phrase.fields[field].value));
        let disk =
            disk.map(|field| self.disk_in(phrase, field).ok_or(Cause::UnknownDisk)).transpose()?;
        Ok((Route::new(from?, to?), disk.transpose()))
    }

    /// None if the field holds nothing like a disk.
    pub fn disk_in(&self, phrase: &Phrase, field: usize) -> Option<Result<Disk, Refusal>> {
        let number = match phrase.fields[field].value {
            Value::Twin(disk) => return Some(Ok(disk)),
            Value::Number(number) => number,
            Value::Name(_) | Value::Figure => return None,
        };
        let rank = number.checked_sub(self.first_disk).filter(|&rank| rank < MAX_SIZE.into());
        let size = rank.map(|rank| rank as u8).and_then(|rank| {
            if self.from_largest {
                self.setup.size().checked_sub(rank).filter(|&size| size > 0)
            } else {
                Some(rank + 1)
            }
        });
        Some(size.map(|size| Disk { size, twin: phrase.colour }).ok_or(Refusal::NoSuchDisk(number)))
    }

    /// The refusal of a line that can't be read as a move, and can't be passed over.
    pub fn refusal(&self, quote: &Quote) -> Unreadable {
        let other_shape = |shape: &LineShape| {
            Cause::OtherShape(
                shape.example.quote.clone(),
                self.pattern().widened_for(&quote.text).into(),
            )
        };
        quote.refused(self.shape.map_or(Cause::NotAMove, other_shape))
    }

    pub fn pattern(&self) -> Box<Pattern> {
        let own = self
            .shape
            .and_then(|shape| shape.pattern([self.disk, Some(self.pegs[0]), Some(self.pegs[1])]));
        own.unwrap_or_default().into()
    }

    /// What the list calls each peg. For a peg that it never names, the name is one of the same kind.
    pub fn peg_names(&self, sample: &[Quoted]) -> PegNames {
        let rows =
            sample.iter().filter(|row| self.shape.is_some_and(|shape| shape.fits(&row.phrase)));
        let used: Vec<&Value> =
            rows.flat_map(|row| self.pegs.map(|field| &row.phrase.fields[field].value)).collect();
        PegNames::own(self.setup, |peg| match (self.naming, used.first()?) {
            (Naming::Given(names), _) => names.get(peg.index()).cloned(),
            (Naming::Usual(first), Value::Number(_)) => {
                Some((first + peg.index() as u128).to_string())
            }
            (_, Value::Name(letter)) if letter.len() == 1 => {
                let first = if letter.as_bytes()[0].is_ascii_lowercase() { b'a' } else { b'A' };
                Some(char::from(first + peg.index() as u8).into())
            }
            _ => used.iter().find_map(|value| match value {
                Value::Name(name) if self.peg(value).ok() == Some(peg) => Some(name.to_string()),
                _ => None,
            }),
        })
    }
}

/// A single move as a player types it, with pegs counted from 1. `12` is short for `1 2`.
pub fn read_one(text: &str, setup: &Setup) -> Option<Result<Written, Refusal>> {
    let phrase = match *text.as_bytes() {
        [b'1'..=b'9', b'1'..=b'9'] => &[&text[..1], &text[1..]].join(" "),
        _ => text,
    };
    let phrase = Phrase::of(phrase, Origin::Clause, setup.size(), &[]);
    let (pegs, disk) = phrase.plain_move(0)?;
    match Reading::usual(setup, &Naming::Usual(1)).written(&phrase, pegs, disk) {
        Ok(written) => Some(Ok(written)),
        Err(_) => {
            let mut numbers = pegs.into_iter().filter_map(|field| phrase.fields[field].number());
            let beyond = numbers
                .find(|&number| (setup.rules().pegs.into()..9).contains(&number.wrapping_sub(1)));
            beyond.map(|number| Err(Refusal::NoSuchPeg(number as u8)))
        }
    }
}
