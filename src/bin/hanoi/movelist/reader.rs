//! Plays the phrases that are moves, passes over the others, and says whether that can be trusted.

use std::ops::ControlFlow;

use hanoi::puzzle::{MoveCount, Peg};

use super::phrase::{Summary, Term};
use super::phrases::Quoted;
use super::reading::{Reading, Role};
use super::referee::Referee;
use super::splitter::Origin;
use super::unreadable::{Cause, Quote};
use super::{Judgement, MoveSink, Pattern, Unreadable};
use crate::text::grouped;

pub struct Reader<'a, S> {
    reading: &'a Reading<'a>,
    pub referee: Referee<'a, S>,
    /// How many phrases have been read.
    count: usize,
    passed_over: PassedOver,
    /// A line since the last move that may have been a move too.
    suspect: Option<Quote>,
    /// Where the last move ended.
    last_peg: Option<Peg>,
    /// A line anywhere that is the likelier fault, if the list comes to nothing.
    doubt: Option<Unreadable>,
    /// The count of the moves below them, which was half a move if more follow.
    total: Option<Quote>,
    /// Whether a crash report has ended the list.
    has_crashed: bool,
}

/// The lines that hold no move.
#[derive(Default)]
struct PassedOver {
    first: Option<Quote>,
    lines: u64,
    /// How many of them are titles above the first move, such as `hanoi solve` prints.
    titles: u64,
    /// The last line that was counted, and the last that held a move.
    last: u64,
    last_move: u64,
}

impl<'a, S: MoveSink> Reader<'a, S> {
    pub fn new(reading: &'a Reading<'a>, sink: S) -> Self {
        Self {
            reading,
            referee: Referee::new(reading.setup, sink),
            count: 0,
            passed_over: PassedOver::default(),
            suspect: None,
            last_peg: None,
            doubt: None,
            total: None,
            has_crashed: false,
        }
    }

    /// Breaks once nothing that follows can change the verdict.
    pub fn read(&mut self, quoted: &Quoted) -> Result<ControlFlow<()>, Unreadable> {
        let (quote, made) = (&quoted.quote, self.referee.judgement.made);
        self.count += 1;
        match self.reading.role(&quoted.phrase, made) {
            // A report that comes before every move has only overtaken them: errors are not buffered.
            Role::Crash => {
                self.referee.judgement.crash.take_if(|first| first.text.starts_with("Traceback"));
                self.referee.judgement.crash.get_or_insert(quote.clone());
                (self.has_crashed, self.suspect) = (made > 0, None);
            }
            _ if self.has_crashed => return Ok(ControlFlow::Break(())),
            Role::Comment => _ = self.passed_over.first.get_or_insert(quote.clone()),
            Role::Broken if self.is_count(quoted) => {
                self.total = (made > 0).then(|| quote.clone());
                self.pass_over(quoted);
            }
            Role::Incomplete if self.is_complete() => self.pass_over(quoted),
            Role::Incomplete if made > 0 => return Err(self.reading.refusal(quote)),
            Role::Broken => return Err(self.reading.refusal(quote)),
            Role::OtherMove(_) if self.count <= self.reading.header || self.is_complete() => {
                self.pass_over(quoted)
            }
            Role::Move(written) | Role::OtherMove(written) => {
                if let Some(total) = &self.total {
                    return Err(self.reading.refusal(total));
                }
                let (route, disk) = written.map_err(|cause| quote.refused(cause))?;
                self.passed_over.note_move(quote.line);
                if self.referee.play(route, disk, quote)?.is_break() {
                    return Ok(ControlFlow::Break(()));
                }
                // One disk that moves twice in a row suggests that a move between is missing.
                if let Some(suspect) = self.suspect.take()
                    && self.last_peg == Some(route.from)
                {
                    self.doubt.get_or_insert_with(|| self.reading.refusal(&suspect));
                }
                self.last_peg = Some(route.to);
            }
            // The fault that comes of a missing move may come long after it.
            Role::Incomplete | Role::Mistyped => {
                self.doubt.get_or_insert_with(|| self.reading.refusal(quote));
                self.pass_over(quoted);
            }
            Role::Remark => self.pass_over(quoted),
        }
        Ok(ControlFlow::Continue(()))
    }

    /// Whether it is a lone number above the moves, or the count of them below.
    fn is_count(&self, Quoted { phrase, .. }: &Quoted) -> bool {
        let made = self.referee.judgement.made;
        phrase.terms == [Term::Number]
            && !phrase.text.contains([',', ';', '?'])
            && (made == 0 || phrase.fields[0].number() == Some(made))
    }

    fn pass_over(&mut self, quoted @ Quoted { quote, phrase, .. }: &Quoted) {
        let made = self.referee.judgement.made;
        if made == 0 && self.doubt.is_none() {
            self.doubt = self.doubt_about_title(quoted);
        }
        if self.suspect.is_none()
            && !self.is_count(quoted)
            && self.reading.may_be_move(phrase, made)
        {
            self.suspect = Some(quote.clone());
        }
        if !phrase.terms.is_empty() || phrase.origin == Origin::NoMove {
            self.passed_over.note(quote, made == 0 && phrase.summary > Summary::None);
        }
    }

    /// A line above the moves may give another number of disks, or be a move such as `13`.
    fn doubt_about_title(
        &self,
        quoted @ Quoted { quote, phrase, .. }: &Quoted,
    ) -> Option<Unreadable> {
        let Reading { setup, shape, .. } = self.reading;
        let is_size = |number: MoveCount| {
            number == setup.size().into() || number == setup.start.disks().count() as MoveCount
        };
        if shape.is_some_and(|shape| shape.recurs(phrase)) {
            return None;
        }
        if !self.is_count(quoted) {
            let other_size = phrase.disk_count.filter(|&count| !is_size(count));
            return other_size.map(|_| quote.refused(Cause::OtherSize(setup.size())));
        }
        let number = phrase.fields[0].number()?;
        let may_be_pegs = number < 50 && (1..=4).contains(&(number % 10));
        let counts_moves =
            number == (1 << setup.size()) - 1 || number == (*shape)?.rows as MoveCount;
        (may_be_pegs && !is_size(number) && !counts_moves).then(|| self.reading.refusal(quote))
    }

    /// Whether the disks stand at the goal, or as the goal's tower on another peg.
    fn is_complete(&self) -> bool {
        let (Judgement { position, made, illegal_move, .. }, setup) =
            (&self.referee.judgement, self.reading.setup);
        illegal_move.is_none()
            && (*position == setup.goal || *made > 0 && setup.misplaced_tower(position).is_some())
    }

    pub fn finish(self, pattern: Option<&Pattern>) -> Result<(Judgement, S), Unreadable> {
        let (judgement, reading) = (&self.referee.judgement, self.reading);
        let is_legal = judgement.illegal_move.is_none();
        let is_empty = is_legal && judgement.made == 0 && judgement.crash.is_none();
        let first = self.passed_over.first.as_ref().filter(|_| is_empty);
        let refusal = match pattern {
            _ if self.is_complete() => None,
            Some(pattern) => {
                first.map(|first| first.refused(Cause::NoMatch(pattern.clone().into())))
            }
            None => (self.doubt)
                .or_else(|| self.suspect.map(|quote| reading.refusal(&quote)))
                .or_else(|| first.map(|first| first.refused(Cause::NoMoves))),
        };
        let Referee { mut judgement, sink, .. } = self.referee;
        judgement.notes.extend(self.passed_over.sentence());
        refusal.map_or(Ok((judgement, sink)), Err)
    }
}

impl PassedOver {
    fn note(&mut self, quote: &Quote, is_title: bool) {
        self.first.get_or_insert(quote.clone());
        if quote.line > self.last.max(self.last_move) {
            self.lines += 1;
            self.titles += u64::from(is_title);
            self.last = quote.line;
        }
    }

    fn note_move(&mut self, line: u64) {
        self.lines -= u64::from(line == self.last && line != self.last_move);
        self.last_move = line;
    }

    fn sentence(&self) -> Option<String> {
        (self.lines > self.titles).then(|| match self.lines {
            1 => "1 line that is not a move was passed over".into(),
            lines => format!("{} lines that are not moves were passed over", grouped(lines.into())),
        })
    }
}
