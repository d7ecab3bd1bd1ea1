//! Settles which fields of a move are the pegs, and what the pegs are called.

use super::trial::Trial;
use super::{EVIDENCE, Sample, first_max};
use crate::movelist::Naming;
use crate::movelist::naming::ROLES;
use crate::movelist::phrase::{Field, Phrase, Value};
use crate::movelist::reading::Reading;
use crate::movelist::shape::{ColumnKind, LineShape};
use crate::movelist::splitter::Origin;
use crate::movelist::unreadable::{Cause, Unreadable};

/// Plain English is read in an unusual way only if it solves the puzzle, or this many moves are legal.
const EVIDENCE_AGAINST_ENGLISH: usize = 7;

impl<'a> Sample<'a> {
    /// The fields that may be from and to, the most usual first. Plain English and bare pairs are
    /// read backwards only under a heading that says so.
    pub(super) fn peg_fields(self, shape: &LineShape) -> Vec<[usize; 2]> {
        let example = &shape.example.phrase;
        let mut pairs = pairs_in_written_order(shape);
        let is_bare =
            |pair: &[usize; 2]| pair.iter().all(|&at| example.fields[at].keyword.is_none());
        for pair in pairs.iter_mut().filter(|pair| is_bare(pair)) {
            if self.is_headed_to_from(shape, *pair) {
                pair.reverse();
            }
        }
        let open = pairs.iter().filter(|pair| !example.is_english() && is_bare(pair));
        let backwards: Vec<[usize; 2]> = open.map(|&[from, to]| [to, from]).collect();
        [pairs, backwards].concat()
    }

    /// Whether a line above the moves heads these two columns as `to,from` does.
    fn is_headed_to_from(self, shape: &LineShape, pair: [usize; 2]) -> bool {
        let example = &shape.example.phrase;
        let says = |heading: &Phrase, field: usize, word: &str, synonyms: &[&str]| {
            let own = &heading.text[heading.spans[example.fields[field].term].clone()];
            synonyms.iter().chain([&word]).any(|word| word.eq_ignore_ascii_case(own))
        };
        let above = self.phrases.iter().map(|row| &*row.phrase).take_while(|row| !shape.fits(row));
        above.filter(|heading| heading.terms.len() == example.terms.len()).any(|heading| {
            says(heading, pair[0], "to", ROLES[2]) && says(heading, pair[1], "from", ROLES[0])
        })
    }

    /// The first trial is the usual one. It stands unless the sample shows another to be right.
    pub(super) fn choose_pegs<'t>(
        self,
        shape: &LineShape,
        trials: &'t [Trial<'a>],
        notes: &mut Vec<String>,
    ) -> Result<&'t Trial<'a>, Unreadable> {
        let (example, usual) = (&shape.example.phrase, &trials[0]);
        let best = first_max(trials.iter(), |trial| trial.rank()).unwrap_or(usual);
        let is_alone = trials.iter().filter(|trial| trial.rank() == best.rank()).count() == 1;
        let has_rival = best.rank() > usual.rank();
        let is_shown = is_alone
            && best.reach >= EVIDENCE
            && (!example.is_english()
                || best.is_right
                || best.is_legal && best.reach >= EVIDENCE_AGAINST_ENGLISH);
        let chosen = if has_rival && is_shown { best } else { usual };
        if has_rival && !is_shown && !example.is_english() || !self.makes_sense(shape, chosen) {
            return Err(shape.example.quote.refused(Cause::OpenPegs(best.reading.pattern())));
        }
        if has_rival && is_shown {
            notes.push(format!("The moves were read as with {}", best.reading.pattern()));
        }
        Ok(chosen)
    }

    /// Whether the fields are pegs at all. They may be the state of each disk or each peg, or, as
    /// planners write them, whatever lies under the disk.
    fn makes_sense(self, shape: &LineShape, trial: &Trial<'a>) -> bool {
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

    /// What to say of the pegs' names or numbers, if they may be read in another way.
    pub(super) fn naming_note(
        self,
        shape: &LineShape,
        trial: &Trial<'a>,
    ) -> Result<Option<String>, Unreadable> {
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
            Ok((*trial.reading.naming != shape.usual_naming()).then_some(read_as))
        } else if rival.is_right && !trial.is_right {
            Err(Unreadable::TwoReadings(names(0), names(1)))
        } else {
            Ok(Some(format!("{read_as}. If they are not, add --pegs {}", names(1 - first))))
        }
    }
}

/// The pairs of fields that may be the pegs. A column that never changes is the least likely.
fn pairs_in_written_order(shape: &LineShape) -> Vec<[usize; 2]> {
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
    pairs
}
