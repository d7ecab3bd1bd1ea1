//! The stream of phrases. It cuts up a line that says the same over and over.

use std::collections::VecDeque;
use std::io::Read;
use std::rc::Rc;

use foldhash::HashMap;
use hanoi::puzzle::Setup;

use super::phrase::Phrase;
use super::splitter::{Origin, RawRecord, SAMPLE, SAMPLE_BYTES, Splitter};
use super::unreadable::{Quote, Unreadable};

/// The cache holds this many phrases, of up to this many bytes each.
const MOST_KNOWN: usize = 4096;
const LONGEST_KNOWN: usize = 256;

/// A line of many moves is cut up only if each has at most this many terms.
const LONGEST_MOVE: usize = 16;

#[derive(Clone)]
pub struct Quoted {
    pub quote: Quote,
    pub phrase: Rc<Phrase>,
}

pub struct Phrases<'a, R> {
    splitter: Splitter<'a, R>,
    setup: &'a Setup,
    names: &'a [String],
    ready: VecDeque<Quoted>,
    /// But for its counter, a program prints the same few phrases over and over. None while the
    /// sample is read, since that needs the counters as they are.
    known: Option<HashMap<Vec<u8>, Rc<Phrase>>>,
}

impl<'a, R: Read> Phrases<'a, R> {
    pub fn new(splitter: Splitter<'a, R>, setup: &'a Setup, names: &'a [String]) -> Self {
        Self { splitter, setup, names, ready: VecDeque::new(), known: None }
    }

    /// The first phrases, which [`Self::next`] will give all the same, and whether they are all.
    pub fn look_ahead(&mut self) -> (Vec<Quoted>, bool) {
        let (mut bytes, mut is_whole) = (0, false);
        while self.ready.len() < SAMPLE && bytes < SAMPLE_BYTES && !is_whole {
            let record = self.splitter.next();
            is_whole = record.is_none();
            bytes += record.as_ref().map_or(0, |record| record.text.len());
            record.into_iter().for_each(|record| self.take(record));
        }
        self.known = Some(HashMap::default());
        (self.ready.iter().take(SAMPLE).cloned().collect(), is_whole)
    }

    pub fn next(&mut self) -> Result<Option<Quoted>, Unreadable> {
        while self.ready.is_empty() {
            let Some(record) = self.splitter.next() else {
                return self.splitter.end().map(|()| None);
            };
            self.take(record);
        }
        Ok(self.ready.pop_front())
    }

    fn take(&mut self, RawRecord { line, text, origin }: RawRecord) {
        let key = cache_key(&text, origin, self.names);
        let mut push =
            |text, phrase| self.ready.push_back(Quoted { quote: line.around(text), phrase });
        if let Some(phrase) = self.known.as_ref().and_then(|known| known.get(&key)) {
            return push(&text, Rc::clone(phrase));
        }
        let phrase_of = |text| Rc::new(Phrase::of(text, origin, self.setup.size(), self.names));
        let whole = phrase_of(&text);
        let starts = repeats(&whole);
        for (index, &start) in starts.iter().enumerate() {
            let part = &text[start..starts.get(index + 1).map_or(text.len(), |&end| end)];
            push(part, phrase_of(part));
        }
        if starts.is_empty() {
            push(&text, Rc::clone(&whole));
            if let Some(known) = &mut self.known
                && known.len() < MOST_KNOWN
                && key.len() < LONGEST_KNOWN
            {
                known.insert(key, whole);
            }
        }
    }
}

/// The text with its counters rounded off. A number of three digits is no peg and no disk, unless
/// the pegs' `names` have such numbers, and then nothing is rounded.
fn cache_key(text: &str, origin: Origin, names: &[String]) -> Vec<u8> {
    let has_long_number = |name: &String| name.bytes().filter(u8::is_ascii_digit).count() > 2;
    let is_counter = |digits: &[u8]| digits.len() > 2 && !names.iter().any(has_long_number);
    let mut key = [text.as_bytes(), &[origin as u8]].concat();
    for digits in key.split_mut(|byte| !byte.is_ascii_digit()).filter(|run| is_counter(run)) {
        digits[1..].fill(b'0');
    }
    key
}

/// Where each move begins, in a phrase that says the same over and over: `A->C A->B`, `1 3, 1 2, 3 2`.
/// A title may come first.
fn repeats(Phrase { text, terms, spans, .. }: &Phrase) -> Vec<usize> {
    let gap = |at: usize| {
        Some(&text[spans[at].end..spans.get(at + 1).filter(|_| at + 1 < terms.len())?.start])
    };
    let is_alike = |one: usize, other: usize| {
        terms[one].unmarked() == terms[other].unmarked()
            && gap(other).is_none_or(|other| gap(one) == Some(other))
    };
    let title = terms.iter().take(LONGEST_MOVE).take_while(|term| !term.is_field()).count();
    let mut ways =
        (0..=title).flat_map(|start| (1..=LONGEST_MOVE).map(move |length| (start, length)));
    let found = ways.find(|&(start, length)| {
        let rest = terms.len() - start;
        rest >= 2 * length
            && rest.is_multiple_of(length)
            && (start + length..terms.len()).all(|at| is_alike(at - length, at))
    });
    let Some((start, length)) = found else {
        return Vec::new();
    };
    let fields = terms[start..][..length].iter().filter(|term| term.is_field()).count();
    // Four bare fields in two groups may as well be one move in aligned columns.
    let is_moves = fields >= 2 && (fields < length || terms.len() - start > 2 * length);
    (start..terms.len()).step_by(length).filter(|_| is_moves).map(|at| spans[at].start).collect()
}
