//! Chooses how a list is read, by playing its first moves under each reading.
//!
//! The usual reading stands unless another alone fits, and over more moves than one mistake could
//! account for. Where no reading makes sense, the list is refused rather than condemned.

mod disk;
mod pegs;
mod trial;

use std::cmp::Reverse;

use hanoi::puzzle::Setup;

use self::disk::choose_disk;
use self::trial::Trial;
use super::Naming;
use super::phrase::{Summary, Term};
use super::phrases::Quoted;
use super::reading::{Reading, Role};
use super::shape::LineShape;
use super::unreadable::Unreadable;

/// It takes this many legal moves to show that a guess is more than luck.
const EVIDENCE: usize = 3;

/// The first phrases of a list.
#[derive(Clone, Copy)]
pub struct Sample<'a> {
    pub setup: &'a Setup,
    pub phrases: &'a [Quoted],
    pub is_whole: bool,
    /// What the pegs may be called.
    pub namings: &'a [Naming],
}

/// How likely a shape is to be that of the moves. An earlier field outweighs all later ones.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Likelihood {
    /// How many of its lines are legal moves, or 0 if so few may be luck.
    legal_rows: usize,
    /// Whether it recurs with names or keywords that show the pegs.
    recurs_with_pegs: bool,
    recurs_in_english: bool,
    rows: usize,
    is_plain: bool,
    reach: usize,
}

impl<'a> Sample<'a> {
    /// The reading, with a note for each thing that is not read as usual.
    pub fn infer(self, shapes: &'a [LineShape]) -> Result<(Reading<'a>, Vec<String>), Unreadable> {
        let rated = shapes.iter().filter_map(|shape| {
            let trials: Vec<Trial> = self
                .peg_fields(shape)
                .into_iter()
                .filter_map(|pegs| self.best_trial(shape, pegs))
                .collect();
            Some((Likelihood::of(shape, &trials)?, shape, trials))
        });
        let Some((_, shape, trials)) = first_max(rated, |&(likelihood, ..)| likelihood) else {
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
}

impl Likelihood {
    /// None if the moves can't have this shape.
    fn of(shape: &LineShape, trials: &[Trial]) -> Option<Self> {
        let example = &shape.example.phrase;
        let best = first_max(trials.iter(), |trial| (trial.is_right, trial.rows.len()))?;
        let (is_plain, recurs) = (example.plain_move(0).is_some(), shape.rows > 1);
        let is_shown = best.rows.len() >= EVIDENCE
            || recurs && best.is_right && 2 * best.rows.len() > best.reach;
        // Foreign wording is wording only if it recurs, or if its one move is the whole solution.
        let is_whole = best.reading.setup.size() == 1
            && best.reach == 1
            && example.summary == Summary::None
            && !example.terms.contains(&Term::Junk);

        (recurs || is_plain || is_whole).then_some(Self {
            legal_rows: if is_shown { best.rows.len() } else { 0 },
            recurs_with_pegs: recurs && example.shows_pegs(),
            recurs_in_english: recurs && is_plain,
            rows: shape.rows,
            is_plain,
            reach: best.reach,
        })
    }
}

/// The first of the items with the highest key. `max_by_key` would give the last.
fn first_max<T, K: Ord>(items: impl Iterator<Item = T>, key: impl Fn(&T) -> K) -> Option<T> {
    items.min_by_key(|item| Reverse(key(item)))
}
