//! The one template that a program prints every move from, as the first phrases show it.

use std::cmp::Reverse;

use super::Naming;
use super::pattern::{ANYTHING, FIELDS, Pattern};
use super::phrase::{Phrase, Term, Value};
use super::phrases::Quoted;
use super::splitter::Origin;
use super::tokens::{Keyword, is_key};

/// The moves have one of this many commonest shapes.
const MOST_CANDIDATES: usize = 8;

pub struct LineShape {
    pub example: Quoted,
    /// How many of the first phrases have this shape.
    pub rows: usize,
    /// What each field holds.
    pub columns: Vec<ColumnKind>,
    /// Whether remarks may follow the last field.
    has_free_end: bool,
    /// The wordings that keep coming between the moves, as traces and pictures do.
    recurring: Vec<Vec<Term>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ColumnKind {
    Constant,
    Counts,
    Varies,
}

/// The one way in which a phrase falls short of a shape.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flaw {
    /// The field at this place among the terms is missing or broken.
    Field(usize),
    /// One word is missing or another.
    Wording,
}

impl LineShape {
    /// The commonest shapes among the phrases that could be moves.
    pub fn candidates(sample: &[Quoted]) -> Vec<Self> {
        let may_be_move = |row: &&Quoted| row.phrase.peg_pairs().next().is_some();
        let mut groups = grouped(sample.iter().filter(may_be_move), |row| {
            (row.phrase.head(), row.phrase.is_hashed())
        });
        groups.sort_by_key(|rows| Reverse(rows.len()));
        groups.iter().take(MOST_CANDIDATES).map(|rows| Self::of(rows, sample)).collect()
    }

    fn of(rows: &[&Quoted], sample: &[Quoted]) -> Self {
        let figures = |row: &Quoted| {
            row.phrase.fields.iter().filter(|field| field.value == Value::Figure).count()
        };
        let middle_first = rows.iter().cycle().skip(rows.len() / 2).take(rows.len());
        let example = (*middle_first.min_by_key(|row| figures(row)).unwrap_or(&rows[0])).clone();
        let with_end = rows.iter().filter(|row| row.phrase.terms != row.phrase.head()).count();
        let mut shape = Self {
            rows: rows.len(),
            columns: (0..example.phrase.fields.len())
                .map(|field| column_kind(rows, field))
                .collect(),
            has_free_end: with_end > 2 || with_end == rows.len(),
            recurring: Vec::new(),
            example,
        };
        let others = sample.iter().map(|row| &*row.phrase).filter(|phrase| !shape.fits(phrase));
        let recurring = grouped(others, |phrase| wording(phrase))
            .into_iter()
            .filter(|group| group.len() >= 3.max(rows.len() / 4) && !are_headings(group));
        shape.recurring = recurring.map(|group| wording(group[0])).collect();
        shape
    }

    pub fn fits(&self, phrase: &Phrase) -> bool {
        let example = &self.example.phrase;
        phrase.head() == example.head()
            && (self.has_free_end || phrase.terms.len() == phrase.head().len())
            && phrase.is_hashed() == example.is_hashed()
    }

    pub fn recurs(&self, phrase: &Phrase) -> bool {
        !phrase.terms.contains(&Term::Junk) && self.recurring.contains(&wording(phrase))
    }

    /// None unless the phrase is this shape but for one spot, or with its end cut off.
    pub fn flaw(&self, phrase: &Phrase) -> Option<Flaw> {
        let head = self.example.phrase.head();
        let is_same = |(one, other): &(&Term, &Term)| one == other;
        let before = head.iter().zip(&phrase.terms).take_while(is_same).count();
        let end = if self.has_free_end { phrase.head().len().max(before + 1) } else { usize::MAX };
        let (wanted, found) = (&head[before..], &phrase.terms[before..end.min(phrase.terms.len())]);
        let after = wanted.iter().rev().zip(found.iter().rev()).take_while(is_same).count();
        let (wanted, found) = (&wanted[..wanted.len() - after], &found[..found.len() - after]);
        let fields = |terms: &[Term]| terms.iter().filter(|term| term.is_field()).count();
        let Some(field) = wanted.iter().rposition(|term| term.is_field()) else {
            return (wanted.len() == 1 && found.len() <= 1).then_some(Flaw::Wording);
        };
        // A title or a total may have a move's shape but for one word: `Input: 3`, `3 moves`.
        let is_title = || {
            phrase.summary > self.example.phrase.summary
                || found.iter().all(|term| matches!(term, Term::Plain(_)))
                || matches!(found, [Term::Word(_)])
                    && is_key(&phrase.text[phrase.spans[before].end..])
        };
        // A broken field may run into the words beside it, which shows only if enough else is right.
        let is_one_spot = wanted.len() == 1
            || wanted.len() <= 3 && before + after >= 3 && fields(found) < fields(wanted);
        let is_broken = match found {
            [] => wanted.len() == 1 || after == 0,
            _ => is_one_spot && found.len() <= wanted.len() && !is_title(),
        };
        is_broken.then_some(Flaw::Field(before + field))
    }

    /// Whether the phrase has this shape's fields, each after the same keyword.
    pub fn has_same_fields(&self, phrase: &Phrase) -> bool {
        let kinds = |phrase: &Phrase| -> Vec<_> {
            phrase.fields.iter().map(|field| (phrase.terms[field.term], field.keyword)).collect()
        };
        kinds(phrase) == kinds(&self.example.phrase)
    }

    /// Whether the phrase ends as this shape does, from the word before a field on.
    pub fn ends_alike(&self, phrase: &Phrase, field: usize) -> bool {
        let example = &self.example.phrase;
        let word = example.fields[field].term.checked_sub(1);
        word.is_some_and(|word| phrase.head().ends_with(&example.head()[word..]))
    }

    /// Whether the phrase differs from this shape only in such words as "the" and "peg".
    pub fn is_reworded(&self, phrase: &Phrase) -> bool {
        let telling = |phrase: &Phrase| -> Vec<Term> {
            phrase.head().iter().copied().filter(|term| !matches!(term, Term::Plain(_))).collect()
        };
        self.has_same_fields(phrase)
            && telling(phrase) == telling(&self.example.phrase)
            && (self.has_free_end || phrase.terms == phrase.head())
    }

    /// How many fields come before a move of this shape, in a phrase that ends with one.
    pub fn prompt_fields(&self, phrase: &Phrase) -> Option<usize> {
        let (head, own) = (self.example.phrase.head(), phrase.head());
        let end = own.get(own.len().checked_sub(head.len())?..)?;
        let ends_so = end.iter().zip(head).all(|(one, other)| one.unmarked() == other.unmarked());
        ends_so.then(|| phrase.fields.len().checked_sub(self.columns.len())).flatten()
    }

    /// Pegs count from 1, and in bracketed triples from 0, unless their numbers rule that out.
    pub fn usual_naming(&self) -> Naming {
        let example = &self.example.phrase;
        let unnamed = example.fields.iter().filter(|field| field.keyword != Some(Keyword::Disk));
        Naming::Usual((example.origin != Origin::Tuple || unnamed.count() < 3).into())
    }

    /// The pattern for this shape, given its fields for the disk, from and to.
    pub fn pattern(&self, fields: [Option<usize>; 3]) -> Option<Pattern> {
        let example = &self.example.phrase;
        let (head, mut text) = (example.head(), example.text.to_string());
        let end = example.spans[head.len() - 1].end;
        let has_end = text[end..].contains(char::is_alphanumeric);
        text.replace_range(end.., if has_end { ANYTHING } else { "" });
        for at in (0..head.len()).rev().filter(|&at| head[at].is_field()) {
            let field = example.fields.iter().position(|field| field.term == at);
            let name = match fields.iter().position(|&wanted| field.is_some() && wanted == field) {
                Some(role) => FIELDS[role],
                None if field.is_some_and(|field| self.columns[field] == ColumnKind::Constant) => {
                    continue;
                }
                None => ANYTHING,
            };
            text.replace_range(example.spans[at].clone(), name);
        }
        text[example.spans[0].start..].split_whitespace().collect::<Vec<_>>().join(" ").parse().ok()
    }
}

/// A phrase's terms without its numbers, so that a peg's picture has one wording however many disks it shows.
fn wording(phrase: &Phrase) -> Vec<Term> {
    phrase
        .terms
        .iter()
        .copied()
        .filter(|term| !matches!(term, Term::Number | Term::Negative))
        .collect()
}

/// `n = 1`, `n = 2` and `n = 3` head the runs for those sizes. A trace's count would fall too.
fn are_headings(phrases: &[&Phrase]) -> bool {
    phrases
        .windows(2)
        .all(|pair| pair[0].disk_count.is_some() && pair[0].disk_count < pair[1].disk_count)
}

fn column_kind(rows: &[&Quoted], field: usize) -> ColumnKind {
    let numbers: Vec<u128> =
        rows.iter().filter_map(|row| row.phrase.fields[field].number()).collect();
    let steps = |is_so: fn(&[u128]) -> bool| numbers.windows(2).filter(|pair| is_so(pair)).count();
    let (gaps, one_way) =
        (rows.len() - 1, steps(|pair| pair[0] < pair[1]).max(steps(|pair| pair[0] > pair[1])));
    // In a long list a line may be missing, or there twice. In a short tuple, 1, 2, 3 are disks.
    let counts = gaps >= 3 && one_way >= gaps - gaps / 5
        || numbers.first().is_some_and(|&first| {
            first <= 1 && (first..).take(rows.len()).eq(numbers.iter().copied())
        }) && rows[0].phrase.origin != Origin::Tuple;
    match rows
        .iter()
        .all(|row| row.phrase.fields[field].value == rows[0].phrase.fields[field].value)
    {
        true => ColumnKind::Constant,
        false if counts => ColumnKind::Counts,
        false => ColumnKind::Varies,
    }
}

/// The items with equal keys together, in the order in which they first came.
fn grouped<T, K: PartialEq>(items: impl Iterator<Item = T>, key: impl Fn(&T) -> K) -> Vec<Vec<T>> {
    let mut groups: Vec<(K, Vec<T>)> = Vec::new();
    for item in items {
        let own = key(&item);
        match groups.iter_mut().find(|(other, _)| *other == own) {
            Some((_, group)) => group.push(item),
            None => groups.push((own, vec![item])),
        }
    }
    groups.into_iter().map(|(_, group)| group).collect()
}
