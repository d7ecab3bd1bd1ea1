//! Chooses how a list is read, by playing its first moves under each reading.
//!
//! The usual reading stands unless another alone fits, and over more moves than one mistake could
//! account for. Where no reading makes sense, the list is refused rather than condemned.

use std::cmp::Reverse;
use std::ops::ControlFlow;

use super::Naming;
use super::phrase::{Field, Phrase, Summary, Term, Value};
use super::phrases::Quoted;
use super::reader::Reader;
use super::reading::{Mixing, Reading, Role};
use super::shape::{ColumnKind, Shape};
use super::splitter::Origin;
use super::tokens::Keyword;
use super::unreadable::{Cause, Unreadable};
use crate::puzzle::{Disk, Move, Position, Route, Setup};
use crate::solver::Solver;

/// It takes this many legal moves to show that a guess is more than luck.
const EVIDENCE: usize = 3;

/// A header has at most this many lines that look like moves.
const MOST_IN_HEADER: usize = 4;

/// The first phrases of a list.
#[derive(Clone, Copy)]
pub struct Sample<'a> {
    pub setup: &'a Setup,
    pub phrases: &'a [Quoted],
    pub is_whole: bool,
    /// What the pegs may be called.
    pub namings: &'a [Naming],
}

/// A reading, and how far it gets.
struct Trial<'a> {
    reading: Reading<'a>,
    /// How many legal moves come first.
    reach: usize,
    /// Those of them that have the shape, each with the disk that moved.
    rows: Vec<(&'a Phrase, Disk)>,
    position: Position,
    is_legal: bool,
    /// Whether it solves the puzzle, or is well on its way where the sample ends.
    is_right: bool,
}

impl<'a> Sample<'a> {
    /// The reading, with a note for each thing that is not read as usual.
    pub fn infer(self, shapes: &'a [Shape]) -> Result<(Reading<'a>, Vec<String>), Unreadable> {
        let rated = shapes.iter().filter_map(|shape| {
            let trials: Vec<Trial> = peg_fields(shape)
                .into_iter()
                .filter_map(|pegs| self.best_trial(shape, pegs))
                .collect();
            Some((worth(shape, &trials)?, shape, trials))
        });
        let Some((_, shape, trials)) = first_max(rated, |(worth, ..)| *worth) else {
            return Ok((Reading::usual(self.setup, &self.namings[0]), Vec::new()));
        };
        let mut notes = Vec::new();
        let reading = self.choose_pegs(shape, &trials, &mut notes).and_then(|trial| {
            notes.extend(self.naming_note(shape, trial)?);
            choose_disk(shape, trial, &mut notes)
        });
        // A broken move puts the later ones out of step, so it is the cause to name.
        let usual = trials[0].reading;
        let broken = || {
            self.phrases.iter().find(|row| {
                row.phrase.terms.len() > 1
                    && matches!(
                        usual.role(&row.phrase, 1),
                        Role::Broken | Role::Incomplete | Role::Mistyped
                    )
            })
        };
        Ok((reading.map_err(|open| broken().map_or(open, |row| usual.refusal(&row.quote)))?, notes))
    }

    /// The best way to read these fields as the pegs.
    fn best_trial(self, shape: &'a Shape, pegs: [usize; 2]) -> Option<Trial<'a>> {
        let reading =
            |naming| Reading { shape: Some(shape), pegs, ..Reading::usual(self.setup, naming) };
        let counted: Vec<_> = self
            .namings
            .iter()
            .map(|naming| (naming, self.routes(reading(naming)).flatten().count()))
            .collect();
        let most = counted.iter().map(|&(_, count)| count).max()?;
        let namings: Vec<&Naming> = counted
            .iter()
            .filter(|&&(_, count)| count == most)
            .map(|&(naming, _)| naming)
            .collect();
        // Which number is the first is never settled by the outcome, since both may give one.
        if let Some(usual) = namings.iter().find(|&&naming| *naming == usual_naming(shape)) {
            return self.best_mixing(reading(usual));
        }
        // Where the sample ends before the list does, the right order is nearest to the goal.
        let solver = (namings.len() > 1).then(|| Solver::if_quick(self.setup)).flatten();
        let to_go = |trial: &Trial| solver.as_ref()?.to_go(&trial.position, 0).enough();
        let trials = namings.iter().filter_map(|naming| self.best_mixing(reading(naming)));
        first_max(trials, |trial| (trial.rank(), to_go(trial).map(Reverse)))
    }

    /// Settles which moves of other shapes are a header or traces.
    fn best_mixing(self, reading: Reading<'a>) -> Option<Trial<'a>> {
        let roles = self.phrases.iter().map(|row| reading.role(&row.phrase, 0));
        let above = roles.take_while(|role| !matches!(role, Role::Move(_))).zip(1..);
        let ends = above.filter(|(role, _)| matches!(role, Role::OtherMove(_))).map(|(_, end)| end);
        let headers: Vec<usize> = [0].into_iter().chain(ends.take(MOST_IN_HEADER)).collect();
        // One move does not show that a plain move above it is a header.
        let recurs = reading.shape?.rows > 1;
        let may_skip = |header: usize| {
            recurs || self.phrases[..header].iter().all(|row| row.phrase.plain_move(1).is_none())
        };
        let trials = headers.iter().rev().map(|&header| self.play(Reading { header, ..reading }));
        let usual = first_max(
            trials.filter(|trial| trial.is_right || may_skip(trial.reading.header)),
            Trial::rank,
        )?;
        let (header, mixings) = (usual.reading.header, [Mixing::All, Mixing::None]);
        let mut others = mixings
            .into_iter()
            .filter(|_| !usual.is_right)
            .map(|mixing| self.play(Reading { header, mixing, ..reading }));
        Some(others.find(|trial| trial.is_right).unwrap_or(usual))
    }

    /// The route of each phrase that is written as a move, if its pegs can be read.
    fn routes(self, reading: Reading<'a>) -> impl Iterator<Item = Option<Route>> {
        self.phrases.iter().filter_map(move |row| match reading.role(&row.phrase, 1) {
            Role::Move(written) | Role::OtherMove(written) => {
                Some(written.ok().map(|(route, _)| route))
            }
            _ => None,
        })
    }

    fn play(self, reading: Reading<'a>) -> Trial<'a> {
        let (mut reader, mut rows) = (Reader::new(&reading, Vec::<Move>::new()), Vec::new());
        let mut end = Ok(ControlFlow::Continue(()));
        for row in self.phrases {
            let made = reader.referee.sink.len();
            end = reader.read(row);
            let step = reader
                .referee
                .sink
                .get(made)
                .filter(|_| reading.shape.is_some_and(|shape| shape.fits(&row.phrase)));
            rows.extend(step.map(|step| (&*row.phrase, step.disk)));
            if !matches!(end, Ok(ControlFlow::Continue(()))) {
                break;
            }
        }
        let (replay, moves) = (&reader.referee.replay, &reader.referee.sink);
        let is_legal = end.is_ok() && replay.illegal_move.is_none();
        // The smallest disk alone can go round for ever.
        let is_under_way = !self.is_whole && moves.iter().any(|step| step.disk.size > 2);
        let is_right = is_legal && (replay.position == self.setup.goal || is_under_way);
        Trial {
            reading,
            reach: moves.len(),
            rows,
            position: replay.position.clone(),
            is_legal,
            is_right,
        }
    }

    fn choose_pegs<'t>(
        self,
        shape: &Shape,
        trials: &'t [Trial<'a>],
        notes: &mut Vec<String>,
    ) -> Result<&'t Trial<'a>, Unreadable> {
        let (example, usual) = (&shape.example.phrase, &trials[0]);
        let best = first_max(trials.iter(), |trial| trial.rank()).unwrap_or(usual);
        let is_alone = trials.iter().filter(|trial| trial.rank() == best.rank()).count() == 1;
        let has_rival = best.rank() > usual.rank();
        let is_shown = is_alone
            && best.reach >= EVIDENCE
            && (!example.is_english() || best.is_right || best.is_legal && best.reach >= 7);
        let chosen = if has_rival && is_shown { best } else { usual };
        if has_rival && !is_shown && !example.is_english() || !self.makes_sense(shape, chosen) {
            return Err(shape.example.quote.refused(Cause::OpenPegs(best.reading.pattern())));
        }
        if has_rival && is_shown {
            let [from, to] = best.reading.pegs.map(|index| index + 1);
            notes.push(format!("Of the numbers and names in a move, no. {from} was read as the peg that it leaves and no. {to} as the peg that it reaches"));
        }
        Ok(chosen)
    }

    /// Whether the fields are pegs at all. They may be the state of each disk or each peg, or, as
    /// planners write them, whatever lies under the disk.
    fn makes_sense(self, shape: &Shape, trial: &Trial<'a>) -> bool {
        let example = &shape.example.phrase;
        let has_keyword = |field: &Field| field.keyword.is_some();
        let is_evident = example.names() == 2
            || example.fields.len() == 2
            || has_keyword(&example.fields[trial.reading.pegs[1]]);
        let alike =
            self.phrases.iter().filter(|row| row.phrase.fields.len() == example.fields.len());
        let idle = self
            .routes(trial.reading)
            .filter(|route| route.is_none_or(|route| route.from == route.to));
        let is_marked = example.origin == Origin::Tuple || example.fields.iter().any(has_keyword);
        let enough = match (example.is_english(), is_marked) {
            (true, true) => 0,
            (true, false) => 1,
            (false, _) => EVIDENCE.min(shape.rows),
        };
        is_evident
            || trial.is_right
            || trial.reach >= enough
                && idle.count() <= 1.max(shape.rows / 4)
                && (example.is_english() || 2 * shape.rows > alike.count())
    }

    fn naming_note(self, shape: &Shape, trial: &Trial<'a>) -> Result<Option<String>, Unreadable> {
        let first = match trial.reading.naming {
            Naming::Usual(first) => *first,
            Naming::Given(_) if self.namings.len() <= Naming::USUAL.len() + 1 => return Ok(None),
            Naming::Given(names) => {
                let why = if trial.is_right && self.is_whole {
                    "solves the puzzle"
                } else {
                    "gets furthest"
                };
                return Ok(Some(format!(
                    "The pegs were read as {} from left to right, the order that {why}",
                    names.join(", ")
                )));
            }
        };
        let names = |first: u128| {
            (first..)
                .take(self.setup.rules().pegs.into())
                .map(|number| number.to_string())
                .collect::<Vec<_>>()
                .join(",")
        };
        let other = Reading { naming: &Naming::USUAL[first as usize], ..trial.reading };
        let (rival, read_as) =
            (self.play(other), format!("The pegs were read as counted from {first}"));
        if !rival.is_legal || self.routes(other).eq(self.routes(trial.reading)) {
            Ok((*trial.reading.naming != usual_naming(shape)).then_some(read_as))
        } else if rival.is_right && !trial.is_right {
            Err(Unreadable::TwoReadings(names(0), names(1)))
        } else {
            Ok(Some(format!("{read_as}. If they are not, add --pegs {}", names(1 - first))))
        }
    }
}

impl Trial<'_> {
    fn rank(&self) -> (bool, usize) {
        (self.is_right, self.reach)
    }
}

/// How likely a shape is to be that of the moves, by what counts most. None if it can't be.
fn worth(shape: &Shape, trials: &[Trial]) -> Option<(usize, [bool; 3], usize, bool, usize)> {
    let example = &shape.example.phrase;
    let best = first_max(trials.iter(), |trial| (trial.is_right, trial.rows.len()))?;
    let (is_plain, recurs) = (example.plain_move(0).is_some(), shape.rows > 1);
    let is_shown =
        best.rows.len() >= EVIDENCE || recurs && best.is_right && 2 * best.rows.len() > best.reach;
    let signs = [is_plain && example.shows_pegs(), example.shows_pegs(), is_plain];
    // Foreign wording is wording only if it recurs, or if its one move is the whole solution.
    let is_whole = best.reading.setup.size() == 1
        && best.reach == 1
        && example.summary == Summary::None
        && !example.terms.contains(&Term::Junk);
    let legal_rows = if is_shown { best.rows.len() } else { 0 };
    (recurs || is_plain || is_whole).then_some((
        legal_rows,
        signs.map(|sign| sign && recurs),
        shape.rows,
        is_plain,
        best.reach,
    ))
}

/// The fields that may be from and to, the most usual first. Plain English and bare pairs are
/// never read backwards.
fn peg_fields(shape: &Shape) -> Vec<[usize; 2]> {
    let (example, columns) = (&shape.example.phrase, &shape.columns);
    let plain = example.plain_move(0).map(|(pegs, _)| pegs);
    let has = |pair: [usize; 2], kind| {
        Some(pair) != plain && pair.iter().any(|&field| columns[field] == kind)
    };
    // Four pegs in a line are two moves.
    let names = example
        .fields
        .iter()
        .zip(columns)
        .filter(|&(field, &kind)| {
            kind == ColumnKind::Varies
                && field.number().is_none()
                && !matches!(field.value, Value::Figure | Value::Twin(_))
        })
        .count();
    let may_be = |&pair: &[usize; 2]| {
        !has(pair, ColumnKind::Counts)
            && names <= 2 + usize::from(example.fields[pair[1]].keyword.is_some())
    };
    let mut pairs: Vec<[usize; 2]> = example.peg_pairs().filter(may_be).collect();
    pairs.sort_by_key(|&pair| has(pair, ColumnKind::Constant));
    let is_open = |pair: &&[usize; 2]| {
        !example.is_english() && pair.iter().all(|&field| example.fields[field].keyword.is_none())
    };
    let backwards: Vec<[usize; 2]> =
        pairs.iter().filter(is_open).map(|&[from, to]| [to, from]).collect();
    [pairs, backwards].concat()
}

/// Pegs count from 1, and in bracketed triples from 0, unless their numbers rule that out.
fn usual_naming(shape: &Shape) -> Naming {
    let example = &shape.example.phrase;
    let unnamed = example.fields.iter().filter(|field| field.keyword != Some(Keyword::Disk));
    Naming::Usual((example.origin != Origin::Tuple || unnamed.count() < 3).into())
}

/// Settles which field is the disk, if any is, and how the disks are numbered.
fn choose_disk<'a>(
    shape: &Shape,
    Trial { reading, rows, is_right, .. }: &Trial<'a>,
    notes: &mut Vec<String>,
) -> Result<Reading<'a>, Unreadable> {
    let (example, kinds) = (&shape.example.phrase, &shape.columns);
    let is_named = |&field: &usize| example.fields[field].keyword == Some(Keyword::Disk);
    let may_be_disk = |&field: &usize| match (example.fields[field].number(), kinds[field]) {
        _ if reading.pegs.contains(&field) => false,
        (Some(number), ColumnKind::Constant) => {
            number == 1 || example.is_english() && (number > 0 || shape.rows > 1)
        }
        (number, kind) => number.is_some() && kind == ColumnKind::Varies,
    };
    let fields = (0..kinds.len()).rev();
    let mut fields: Vec<usize> =
        fields.filter(|field| is_named(field) || may_be_disk(field)).collect();
    if fields.iter().any(is_named) {
        fields.retain(is_named);
    }
    let Some(&usual) = fields.first() else { return Ok(*reading) };
    let wrong = |reading: &Reading| {
        let named = |phrase| Some(reading.disk_in(phrase, reading.disk?)?.ok()?.size);
        rows.iter().filter(|(phrase, moved)| named(phrase) != Some(moved.size)).count()
    };
    let numberings = [(1, false), (0, false), (1, true), (0, true)]
        .into_iter()
        .take(if rows.len() >= EVIDENCE || *is_right { 4 } else { 2 });
    let readings = numberings.flat_map(|(first_disk, from_largest)| {
        fields.iter().map(move |&field| Reading {
            disk: Some(field),
            first_disk,
            from_largest,
            ..*reading
        })
    });
    let best = readings.min_by_key(wrong).unwrap_or(*reading);
    let is_constant = best.disk.is_some_and(|field| kinds[field] == ColumnKind::Constant);
    if wrong(&best) == 0 || wrong(&best) * 4 <= rows.len() + 1 && !is_constant {
        let end = if best.from_largest { ", at the largest" } else { "" };
        let is_unusual = best.first_disk == 0 || best.from_largest;
        notes.extend(
            is_unusual
                .then(|| format!("The disks were read as counted from {}{end}", best.first_disk)),
        );
        Ok(best)
    } else if is_named(&usual) || example.is_english() && !(is_constant && rows.len() > 2) {
        Ok(Reading { disk: Some(usual), ..*reading })
    } else {
        Err(shape.example.quote.refused(Cause::OpenNumber(reading.pattern())))
    }
}

/// The first of the items with the highest key. `max_by_key` would give the last.
fn first_max<T, K: Ord>(items: impl Iterator<Item = T>, key: impl Fn(&T) -> K) -> Option<T> {
    items.min_by_key(|item| Reverse(key(item)))
}
