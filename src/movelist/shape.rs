//! The one template that a program prints every move from, as the first phrases show it.

use super::phrase::{Phrase, Value};
use super::tokens::Token;

pub struct Shape {
    pub example: Phrase,
    /// Whether remarks may follow the last field.
    has_free_end: bool,
    /// Whether something else is printed between one move and the next, such as the board.
    has_interludes: bool,
    /// What each field holds.
    pub columns: Vec<ColumnKind>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ColumnKind {
    Constant,
    Counts,
    Varies,
}

impl Shape {
    /// The few commonest shapes among the phrases that could be moves.
    pub fn candidates(sample: &[Phrase]) -> Vec<Self> {
        let head = |place: usize| &sample[place].outline[..sample[place].head];
        let mut groups: Vec<Vec<usize>> = Vec::new();
        let may_be_move = |&place: &usize| {
            sample[place].fields.len() <= 16 && sample[place].peg_pairs().next().is_some()
        };
        for place in (0..sample.len()).filter(may_be_move) {
            match groups.iter_mut().find(|group| head(group[0]) == head(place)) {
                Some(group) => group.push(place),
                None => groups.push(vec![place]),
            }
        }
        groups.sort_by_key(|group| std::cmp::Reverse(group.len()));
        groups.iter().take(6).map(|group| Self::of(sample, group)).collect()
    }

    fn of(sample: &[Phrase], places: &[usize]) -> Self {
        let rows: Vec<&Phrase> = places.iter().map(|&place| &sample[place]).collect();
        let column_kind = |column: usize| {
            let value = |row: &&Phrase| row.fields[column].value;
            let gaps = rows.len() as u128 - 1;
            // A line may be missing, or there twice.
            let spans = |first: u128, last| {
                gaps >= 3 && first.max(last) > 3 && first.abs_diff(last).abs_diff(gaps) <= gaps / 5
            };
            match (value(&rows[0]), value(&rows[rows.len() - 1])) {
                (Value::Number(first), Value::Number(last)) if spans(first, last) => {
                    ColumnKind::Counts
                }
                (first, _) if rows.iter().map(value).all(|other| other == first) => {
                    ColumnKind::Constant
                }
                _ => ColumnKind::Varies,
            }
        };
        let is_other =
            |phrase: &Phrase| !phrase.outline.is_empty() && phrase.plain_move(0).is_none();
        let filled = places
            .windows(2)
            .filter(|pair| sample[pair[0] + 1..pair[1]].iter().any(is_other))
            .count();
        let with_end = rows.iter().filter(|row| row.outline.len() > row.head).count();
        Self {
            example: rows[rows.len() / 2].clone(),
            has_free_end: with_end > 2 || with_end == rows.len(),
            has_interludes: filled >= 2 && filled * 2 >= rows.len(),
            columns: (0..rows[0].fields.len()).map(column_kind).collect(),
        }
    }

    pub fn fits(&self, phrase: &Phrase) -> bool {
        phrase.outline[..phrase.head] == *self.head()
            && (self.has_free_end || phrase.outline.len() == phrase.head)
            && phrase.is_hashed == self.example.is_hashed
            && phrase.fields.len() == self.columns.len()
    }

    /// The move at the end of a phrase that begins with something else, such as a prompt.
    pub fn after_prompt(&self, phrase: &Phrase) -> Option<Phrase> {
        let skipped = phrase.head.checked_sub(self.head().len()).filter(|&skipped| skipped > 0)?;
        let fields =
            phrase.fields.get(phrase.fields.len().checked_sub(self.columns.len())?..)?.to_vec();
        let rest = Phrase {
            fields,
            outline: phrase.outline[skipped..].to_vec(),
            head: phrase.head - skipped,
            ..phrase.clone()
        };
        self.fits(&rest).then_some(rest)
    }

    /// Whether a phrase of another shape has so much of the wording that it may be a broken move.
    pub fn is_near(&self, phrase: &Phrase) -> bool {
        let shared = self.example.words().filter(|&word| phrase.outline.contains(word)).count();
        shared > 0 && shared * 2 >= self.example.words().count()
    }

    /// Whether it is what is printed between the moves, and can't be one of them.
    pub fn is_interlude(&self, phrase: &Phrase) -> bool {
        let is_bare = |phrase: &Phrase| phrase.outline.len() == phrase.fields.len();
        let has_pegs = if self.example.names() >= 2 {
            phrase.names() == 2
        } else {
            is_bare(&self.example) && is_bare(phrase)
        };
        self.has_interludes
            && !has_pegs
            && !self.is_near(phrase)
            && phrase.fields.iter().all(|field| field.keyword.is_none())
    }

    fn head(&self) -> &[Token<'static>] {
        &self.example.outline[..self.example.head]
    }
}
