//! Settles what a shape's fields stand for, by playing the first moves under each reading.
//!
//! The usual reading stands unless another alone fits, and over more moves than one mistake could
//! account for.

use super::Naming;
use super::phrase::{Keyword, Phrase, Value};
use super::shape::{ColumnKind, Shape};
use super::unreadable::{Cause, Unreadable};
use crate::puzzle::{Disk, MAX_SIZE, MoveCount, Peg, Refusal, Route, Setup};

#[derive(Clone, Copy)]
pub struct Reading<'a> {
    pub setup: &'a Setup,
    pub naming: &'a Naming,
    pub shape: Option<&'a Shape>,
    /// The shape's fields for from and to, and for the disk.
    pegs: [usize; 2],
    disk: Option<usize>,
    /// The numbers of the leftmost peg and of the disk at which the counting begins.
    first_peg: MoveCount,
    first_disk: MoveCount,
    from_largest: bool,
}

/// A move as it is written. Its disk may be one that no puzzle has.
pub type Written = (Route, Result<Option<Disk>, Refusal>);

/// How far a reading gets, with the disks left out of account.
#[derive(Default)]
struct Outcome<'a> {
    /// The phrase of each move whose pegs can be read, legal or not.
    phrases: Vec<&'a Phrase>,
    /// The disk of each legal move, up to the first that is not.
    moves: Vec<Disk>,
    is_legal: bool,
    solves: bool,
}

impl<'a> Reading<'a> {
    pub fn usual(setup: &'a Setup, naming: &'a Naming) -> Self {
        Self {
            setup,
            naming,
            shape: None,
            pegs: [0, 1],
            disk: None,
            first_peg: 1,
            first_disk: 1,
            from_largest: false,
        }
    }

    /// None unless the phrase has the list's shape or is a plain move.
    pub fn written(&self, phrase: &Phrase, number: MoveCount) -> Option<Result<Written, Cause>> {
        let (pegs, disk) = match self.shape {
            Some(shape) if shape.fits(phrase) => (self.pegs, self.disk),
            Some(shape) if shape.is_interlude(phrase) => return None,
            _ => phrase.plain_move(number)?,
        };
        let count = self.setup.rules().pegs;
        let [from, to] = pegs.map(|index| match (phrase.fields[index].value, self.naming) {
            (Value::Number(number), Naming::Usual) => {
                let index = number
                    .checked_sub(self.first_peg)
                    .and_then(|index| usize::try_from(index).ok());
                index.and_then(|index| Peg::row(count).nth(index)).ok_or(Cause::PegNumber(count))
            }
            (Value::Number(number), given) => {
                given.peg(&number.to_string(), count).ok_or(Cause::UnknownPeg)
            }
            (Value::Name(Some(peg)), _) => Ok(peg),
            _ => Err(Cause::UnknownPeg),
        });
        Some(from.and_then(|from| {
            Ok((Route::new(from, to?), disk.map(|index| self.disk_in(phrase, index)).transpose()))
        }))
    }

    fn disk_in(&self, phrase: &Phrase, index: usize) -> Result<Disk, Refusal> {
        let number = match phrase.fields[index].value {
            Value::Twin(disk) => return Ok(disk),
            Value::Number(number) => number,
            Value::Name(_) | Value::Figure => 0,
        };
        let rank = number
            .checked_sub(self.first_disk)
            .filter(|&rank| rank < MAX_SIZE.into())
            .map(|rank| rank as u8);
        let size = rank.and_then(|rank| {
            if self.from_largest { self.setup.size().checked_sub(rank) } else { Some(rank + 1) }
        });
        size.map(|size| Disk { size, twin: phrase.colour }).ok_or(Refusal::NoSuchDisk(number))
    }

    /// How many of the phrases are legal moves, under the reading that suits the shape best.
    pub fn reach(self, shape: &'a Shape, sample: &[Phrase]) -> Option<usize> {
        self.peg_readings(shape)
            .into_iter()
            .map(|reading| reading.counted(sample).1.moves.len())
            .max()
    }

    /// Settles on a reading, with a note for each thing that is not read as usual.
    pub fn settled(
        self,
        shape: Option<&'a Shape>,
        sample: &[Phrase],
        notes: &mut Vec<String>,
    ) -> Result<Self, Unreadable> {
        let readings = shape.map_or(vec![self], |shape| self.peg_readings(shape));
        let tried: Vec<(Self, Outcome)> =
            readings.into_iter().map(|reading| reading.counted(sample)).collect();
        let most = tried.iter().map(|(_, outcome)| outcome.moves.len()).max().unwrap_or(0);
        let leaders: Vec<_> =
            tried.iter().filter(|(_, outcome)| outcome.moves.len() == most).collect();
        let mut chosen = &tried[0];
        if let Some(shape) = shape {
            let (is_plain, (_, best)) = (shape.example.foreign == 0, leaders[0]);
            let is_sure = leaders.len() == 1
                && most >= 3
                && (!is_plain || best.solves || best.is_legal && most >= 7);
            let is_guess = tried.len() > 2 && most < 3 && !chosen.1.is_legal;
            let is_open = is_guess
                || chosen.1.moves.len() < most
                || !chosen.1.solves && leaders.iter().any(|(_, rival)| rival.solves);
            if is_open && is_sure {
                chosen = leaders[0];
                let [from, to] = chosen.0.pegs.map(|index| index + 1);
                notes.push(format!("Of the numbers and names in a move, no. {from} was read as the peg that it leaves and no. {to} as the peg that it reaches"));
            } else if is_open && !is_plain {
                return Err(shape.example.quote.refused(Cause::OpenPegs));
            }
        }
        chosen.0.note_counting(&chosen.1, sample, notes)?;
        shape.map_or(Ok(chosen.0), |shape| chosen.0.with_disk(shape, &chosen.1, notes))
    }

    /// The most usual first. Plain English and bare pairs are never read backwards.
    fn peg_readings(self, shape: &'a Shape) -> Vec<Self> {
        let (example, columns) = (&shape.example, &shape.columns);
        let plain = example.plain_move(0).map(|(pegs, _)| pegs);
        let mut pairs: Vec<[usize; 2]> = example.peg_pairs().collect();
        pairs.retain(|&pair| {
            Some(pair) == plain || pair.iter().all(|&index| columns[index] != ColumnKind::Counts)
        });
        pairs.sort_by_key(|&pair| {
            Some(pair) != plain && pair.iter().any(|&index| columns[index] == ColumnKind::Constant)
        });
        // Four pegs in a line are two moves.
        let varying = |index: &usize| {
            columns[*index] == ColumnKind::Varies
                && matches!(example.fields[*index].value, Value::Name(_))
        };
        pairs.retain(|pair| {
            (0..columns.len()).filter(varying).count()
                <= 2 + usize::from(example.fields[pair[1]].keyword.is_some())
        });
        let is_open = |pair: &&[usize; 2]| {
            example.foreign > 0 && pair.iter().all(|&index| example.fields[index].keyword.is_none())
        };
        let backwards: Vec<[usize; 2]> =
            pairs.iter().filter(is_open).map(|&[from, to]| [to, from]).collect();
        pairs
            .into_iter()
            .chain(backwards)
            .map(|pegs| Self { shape: Some(shape), pegs, ..self })
            .collect()
    }

    /// Pegs count from 1, and in bracketed triples from 0, unless their numbers rule that out.
    fn usual_first_peg(&self) -> MoveCount {
        let is_triple = |phrase: &Phrase| {
            phrase.is_tuple
                && phrase.fields.iter().filter(|field| field.keyword != Some(Keyword::Disk)).count()
                    > 2
        };
        (!self.shape.is_some_and(|shape| is_triple(&shape.example))).into()
    }

    fn counted(self, sample: &[Phrase]) -> (Self, Outcome<'_>) {
        let usual = self.usual_first_peg();
        let [usual, other] = [usual, 1 - usual]
            .map(|first_peg| Self { first_peg, ..self })
            .map(|reading| (reading, reading.play(sample)));
        if other.1.phrases.len() > usual.1.phrases.len() { other } else { usual }
    }

    fn note_counting(
        &self,
        outcome: &Outcome,
        sample: &[Phrase],
        notes: &mut Vec<String>,
    ) -> Result<(), Unreadable> {
        let names = |first: MoveCount| {
            (first..)
                .take(self.setup.rules().pegs.into())
                .map(|number| number.to_string())
                .collect::<Vec<_>>()
                .join(",")
        };
        let other = Self { first_peg: 1 - self.first_peg, ..*self };
        let (rival, read_as) =
            (other.play(sample), format!("The pegs were read as counted from {}", self.first_peg));
        let route = |reading: &Self, phrase| Some(reading.written(phrase, 0)?.ok()?.0);
        if rival.is_legal
            && sample.iter().any(|phrase| route(self, phrase) != route(&other, phrase))
        {
            if rival.solves && !outcome.solves {
                return Err(Unreadable::TwoReadings(names(0), names(1)));
            }
            notes
                .push(format!("{read_as}. If they are not, add --pegs {}", names(other.first_peg)));
        } else if self.first_peg != self.usual_first_peg() {
            notes.push(read_as);
        }
        Ok(())
    }

    fn with_disk(
        self,
        shape: &Shape,
        outcome: &Outcome,
        notes: &mut Vec<String>,
    ) -> Result<Self, Unreadable> {
        let Shape { example, columns: kinds, .. } = shape;
        let rows: Vec<_> = outcome
            .phrases
            .iter()
            .zip(&outcome.moves)
            .filter(|(phrase, _)| shape.fits(phrase))
            .collect();
        let is_named = |index: &usize| example.fields[*index].keyword == Some(Keyword::Disk);
        let may_be_disk = |&index: &usize| match (example.fields[index].value, kinds[index]) {
            _ if self.pegs.contains(&index) => false,
            (Value::Number(number), ColumnKind::Constant) => number == 1 || example.foreign == 0,
            (Value::Number(_), ColumnKind::Varies) => true,
            _ => false,
        };
        let mut columns: Vec<usize> = (0..kinds.len()).rev().filter(is_named).collect();
        if columns.is_empty() {
            // Among moves of other shapes, or in very few lines, a counter does not show as one.
            let counts = |index: usize| {
                let mut numbered =
                    (1..).zip(&outcome.phrases).filter(|(_, phrase)| shape.fits(phrase));
                !example.is_tuple
                    && numbered
                        .all(|(number, phrase)| phrase.fields[index].value == Value::Number(number))
            };
            columns = (0..kinds.len())
                .rev()
                .filter(|index| may_be_disk(index) && !counts(*index))
                .collect();
        }
        let Some(&usual) = columns.first() else { return Ok(self) };
        let agreed = |reading: &Self| {
            let named = |phrase| reading.disk_in(phrase, reading.disk?).ok();
            rows.iter()
                .filter(|(phrase, moved)| named(phrase).is_some_and(|disk| disk.size == moved.size))
                .count()
        };
        let numberings = [(1, false), (0, false), (1, true), (0, true)]
            .into_iter()
            .take(if rows.len() >= 3 || outcome.solves { 4 } else { 1 });
        let readings = numberings.flat_map(|(first_disk, from_largest)| {
            columns.iter().map(move |&column| Self {
                disk: Some(column),
                first_disk,
                from_largest,
                ..self
            })
        });
        let best = readings.min_by_key(|reading| rows.len() - agreed(reading)).unwrap_or(self);
        let (wrong, is_constant) = (
            rows.len() - agreed(&best),
            best.disk.is_some_and(|column| kinds[column] == ColumnKind::Constant),
        );
        if wrong == 0 || wrong * 4 <= rows.len() + 1 && !is_constant {
            let end = if best.from_largest { ", at the largest" } else { "" };
            notes.extend(
                (best.first_disk == 0 || best.from_largest).then(|| {
                    format!("The disks were read as counted from {}{end}", best.first_disk)
                }),
            );
            Ok(best)
        } else if is_named(&usual) || example.foreign == 0 && !(is_constant && rows.len() > 2) {
            Ok(Self { disk: Some(usual), ..self })
        } else {
            Err(example.quote.refused(Cause::OpenNumber))
        }
    }

    fn play<'s>(&self, sample: &'s [Phrase]) -> Outcome<'s> {
        let (mut position, mut outcome) =
            (self.setup.start.clone(), Outcome { is_legal: true, ..Outcome::default() });
        for phrase in sample {
            let Some(written) = self.written(phrase, 0) else { continue };
            let Ok((route, _)) = written else { return Outcome { is_legal: false, ..outcome } };
            outcome.phrases.push(phrase);
            match self.setup.rules().check(&position, route) {
                Ok(step) if outcome.is_legal => {
                    position.apply(step);
                    outcome.moves.push(step.disk);
                }
                _ => outcome.is_legal = false,
            }
        }
        Outcome { solves: outcome.is_legal && position == self.setup.goal, ..outcome }
    }
}
