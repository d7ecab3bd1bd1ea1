use std::io::Read;

use super::phrase::{Phrase, ROLE, Value};
use super::reading::{Reading, Written};
use super::referee::Referee;
use super::shape::Shape;
use super::splitter::Splitter;
use super::unreadable::{Cause, Quote};
use super::{MoveSink, Naming, Replay, Unreadable};
use crate::puzzle::{MoveCount, Refusal, Setup};

/// The shape is learnt from this many phrases, or from fewer that hold this many fields.
const SAMPLE: usize = 512;
const SAMPLE_TOKENS: usize = 1 << 16;

/// Plays a list up to its end or its first illegal move.
pub fn read<F: MoveSink>(
    source: impl Read,
    setup: &Setup,
    naming: &Naming,
    sink: F,
) -> Result<(Replay, F), Unreadable> {
    let mut phrases = Splitter::new(source, setup, naming);
    let (mut sample, mut tokens, mut next) = (Vec::new(), 0, phrases.next());
    while sample.len() < SAMPLE
        && tokens < SAMPLE_TOKENS
        && let Ok(Some(phrase)) = next
    {
        tokens += phrase.outline.len();
        sample.push(phrase);
        next = phrases.next();
    }
    let (usual, mut notes) = (Reading::usual(setup, naming), Vec::new());
    let shape = learn(usual, &mut sample);
    let reading = usual.settled(shape.as_ref(), &sample, &mut notes).map_err(|unsettled| {
        // A broken move puts the later ones out of step, so it is the cause to name.
        let broken = |shape: &Shape| {
            let phrase = sample
                .iter()
                .find(|phrase| shape.is_near(phrase) && !shape.fits(phrase) && !phrase.sums_up)?;
            Some(phrase.quote.refused(Cause::OtherShape(shape.example.quote.clone())))
        };
        shape.as_ref().and_then(broken).unwrap_or(unsettled)
    })?;
    let mut reader = Reader {
        reading,
        referee: Referee::new(setup, sink),
        first: None,
        remark: None,
        doubt: None,
        count: None,
    };
    let mut sample = sample.into_iter();
    // Whatever comes after an illegal move can't change the verdict.
    while reader.referee.replay.illegal_move.is_none() {
        let mut streamed =
            || std::mem::replace(&mut next, Ok(None)).inspect(|_| next = phrases.next());
        let Some(phrase) = sample.next().map_or_else(&mut streamed, |phrase| Ok(Some(phrase)))?
        else {
            break;
        };
        reader.read(phrase)?;
    }
    reader.finish(notes)
}

/// A single move as a player types it, with pegs counted from 1.
pub fn read_one(text: &str, setup: &Setup) -> Option<Result<Written, Refusal>> {
    let phrase = Phrase::of(text, setup, &Naming::Usual);
    match (Reading::usual(setup, &Naming::Usual).written(&phrase, 0)?, &phrase.fields[..]) {
        (Ok(written), _) => Some(Ok(written)),
        (Err(_), [from, to]) => [from, to].into_iter().find_map(|field| match field.value {
            Value::Number(number @ ..=9) if number > setup.rules().pegs.into() => {
                Some(Err(Refusal::NoSuchPeg(number as u8)))
            }
            _ => None,
        }),
        (Err(_), _) => None,
    }
}

/// The shape that the most legal moves come in. It also mends the line above the first of them,
/// which may be a prompt with a move behind it, or a heading that looks like a move.
fn learn(usual: Reading, sample: &mut [Phrase]) -> Option<Shape> {
    let worth = |shape: &Shape| {
        let (reach, rows) = (
            usual.reach(shape, sample)?,
            sample.iter().filter(|phrase| shape.fits(phrase)).count(),
        );
        // Foreign wording is wording only if it recurs, or if its one move is the whole solution.
        let is_plain = shape.example.plain_move(0).is_some();
        let is_whole = reach == 1 && !shape.example.sums_up && usual.setup.size() == 1;
        let is_directed = shape.example.names() >= 2
            || shape.example.fields.iter().any(|field| field.keyword.is_some());
        (rows > 1 || is_plain || is_whole).then_some((is_directed && rows > 1, reach, rows))
    };
    let rated = Shape::candidates(sample)
        .into_iter()
        .rev()
        .filter_map(|shape| Some((worth(&shape)?, shape)));
    let ((_, reach, _), shape) = rated.max_by_key(|(worth, _)| *worth)?;
    let first = sample.iter().position(|phrase| shape.fits(phrase))?;
    if let Some(above) = sample[..first].iter().rposition(|phrase| !phrase.fields.is_empty()) {
        let is_heading = sample[above].outline == [ROLE; 2];
        let mended =
            shape.after_prompt(&sample[above]).or_else(|| is_heading.then(Phrase::default));
        if let Some(mended) = mended {
            let unmended = std::mem::replace(&mut sample[above], mended);
            if usual.reach(&shape, sample) < Some(reach) {
                sample[above] = unmended;
            }
        }
    }
    Some(shape)
}

struct Reader<'a, F> {
    reading: Reading<'a>,
    referee: Referee<F>,
    /// The first line that is not blank.
    first: Option<Quote>,
    /// The first remark since the last move.
    remark: Option<Quote>,
    /// A line that was passed over on trust. It is the likelier fault, if the list comes to nothing.
    doubt: Option<Quote>,
    /// A lone number such as `13`, which is a move unless it proves to be the count of them.
    count: Option<(MoveCount, Quote)>,
}

impl<F: MoveSink> Reader<'_, F> {
    fn read(&mut self, phrase: Phrase) -> Result<(), Unreadable> {
        let (made, quote) = (self.referee.replay.made, &phrase.quote);
        if self.first.is_none() && !quote.text.trim_matches(['[', ']', ' ', '\t']).is_empty() {
            self.first = Some(quote.clone());
        }
        let Some(written) = self.reading.written(&phrase, made + 1) else {
            return self.pass_over(phrase);
        };
        if let Some(remark) = self.remark.take().filter(|_| made > 0) {
            self.doubt.get_or_insert(remark);
        }
        let (route, disk) = written.map_err(|cause| quote.refused(cause))?;
        self.referee.play(self.reading.setup, route, disk, quote.line)
    }

    fn pass_over(&mut self, phrase: Phrase) -> Result<(), Unreadable> {
        let (Reading { setup, shape, .. }, made) = (self.reading, self.referee.replay.made);
        let is_size = |count| {
            count == MoveCount::from(setup.size())
                || count == setup.start.disks().count() as MoveCount
        };
        let is_near = shape.is_some_and(|shape| shape.is_near(&phrase));
        let is_sentence =
            is_near || phrase.foreign >= 2 || phrase.sums_up && phrase.outline.len() > 4;
        let lone =
            phrase.fields.first().filter(|_| phrase.outline.len() == 1).map(|field| field.value);
        match lone {
            _ if phrase.disk_count.is_some_and(|count| !is_size(count)) => {
                return Err(phrase.quote.refused(Cause::OtherSize(setup.size())));
            }
            _ if phrase.outline.is_empty()
                || phrase.is_hashed && !shape.is_some_and(|shape| shape.example.is_hashed) =>
            {
                return Ok(());
            }
            _ if shape.is_some_and(|shape| shape.is_interlude(&phrase)) => return Ok(()),
            // A row with an empty cell, or below the moves half of one.
            Some(Value::Number(count))
                if phrase.quote.text.contains([',', ';']) || made > 0 && count != made =>
            {
                return Err(self.refused(&phrase.quote));
            }
            Some(Value::Number(count @ 11..=44))
                if made == 0 && !is_size(count) && (1..=4).contains(&(count % 10)) =>
            {
                self.count.get_or_insert((count, phrase.quote.clone()));
            }
            Some(Value::Number(_)) => {}
            _ if !phrase.resembles_move() && (!is_near || phrase.sums_up) => {}
            _ if made == 0 && is_sentence && !is_near && (phrase.sums_up || phrase.names() > 2) => {
            }
            _ if is_sentence
                && (made == 0 || !is_near && (phrase.sums_up || self.is_complete())) =>
            {
                self.doubt.get_or_insert(phrase.quote.clone());
            }
            _ => return Err(self.refused(&phrase.quote)),
        }
        self.remark.get_or_insert(phrase.quote);
        Ok(())
    }

    fn is_complete(&self) -> bool {
        let (Replay { position, illegal_move, .. }, setup) =
            (&self.referee.replay, self.reading.setup);
        illegal_move.is_none()
            && (*position == setup.goal || setup.misplaced_tower(position).is_some())
    }

    fn refused(&self, quote: &Quote) -> Unreadable {
        quote.refused(
            self.reading
                .shape
                .map_or(Cause::NotAMove, |shape| Cause::OtherShape(shape.example.quote.clone())),
        )
    }

    fn finish(mut self, notes: Vec<String>) -> Result<(Replay, F), Unreadable> {
        let Replay { made, illegal_move, .. } = self.referee.replay;
        let miscounted = self
            .count
            .take()
            .filter(|&(count, _)| count != made && illegal_move.is_none())
            .map(|(_, quote)| quote);
        let doubted = self.doubt.take().filter(|_| !self.is_complete());
        match (miscounted.or(doubted), self.remark.take().or(self.first.take())) {
            (Some(quote), _) => Err(self.refused(&quote)),
            (_, Some(quote)) if made == 0 && illegal_move.is_none() && !self.is_complete() => {
                Err(quote.refused(Cause::NoMoves))
            }
            _ => Ok((Replay { notes, ..self.referee.replay }, self.referee.sink)),
        }
    }
}
