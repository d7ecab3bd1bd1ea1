//! Plays a list's moves, and decides whether a fault is the list's own or may be the reading's.

use std::ops::ControlFlow;

use hanoi::puzzle::{MoveCount, Refusal};

use super::diagnosis::Diagnosis;
use super::numbering::Numbering;
use super::reading::{Entry, ListedMove, Part, Reading, Remark, has_move, is_crash_report};
use super::referee::Referee;
use super::unreadable::{Cause, Quote};
use super::wordings::Assumptions;
use super::{Bug, IllegalMove, Judgement, MoveSink, Notation, Pattern, TowerPeg, Unreadable};
use crate::text::grouped;

/// A title that is taken for a move, or a first move for a title, leads to a fault within this
/// many moves: the two smallest disks have changed pegs by then.
const OPENING_MOVES: MoveCount = 3;

pub struct Reader<'a, S> {
    reading: &'a Reading<'a>,
    notation: &'a Notation,
    numbering: Numbering,
    assumptions: Assumptions,
    referee: Referee<S>,
    /// Why the list is unreadable, if it turns out not to be solved.
    doubt: Option<Unreadable>,
    /// The same for a line at the top, which the opening moves clear.
    opening_doubt: Option<Unreadable>,
    /// Whether a title has given the number of disks.
    has_size: bool,
    passed_over: PassedOver,
}

/// The lines that hold no move.
#[derive(Default)]
struct PassedOver {
    first: Option<Quote>,
    lines: u64,
    /// How many of them are titles above the first move, which go without saying.
    titles: u64,
}

impl<'a, S: MoveSink> Reader<'a, S> {
    pub fn new(
        reading: &'a Reading<'a>,
        notation: &'a Notation,
        numbering: Numbering,
        sink: S,
    ) -> Self {
        let Reading { setup, wordings, naming, .. } = reading;
        Self {
            reading,
            notation,
            numbering,
            assumptions: wordings.own.as_ref().map(|own| own.assumptions()).unwrap_or_default(),
            referee: Referee::new(naming.applied_to(setup), sink),
            doubt: None,
            opening_doubt: None,
            has_size: false,
            passed_over: PassedOver::default(),
        }
    }

    pub fn made(&self) -> MoveCount {
        self.referee.judgement.made
    }

    /// Breaks at an illegal move.
    pub fn read(&mut self, line: &Quote, parts: &[Part]) -> Result<ControlFlow<()>, Unreadable> {
        if is_crash_report(line, parts) {
            // Python names the error on the last line of its report.
            let crash = &mut self.referee.judgement.crash;
            if crash.as_ref().is_none_or(|first| first.text.contains("Traceback")) {
                *crash = Some(line.clone());
            }
            return Ok(ControlFlow::Continue(()));
        }
        if !has_move(parts) {
            let is_title =
                parts.iter().any(|part| matches!(part.entry, Entry::Remark(Remark::Title(_))));
            self.passed_over.count(line, is_title && self.made() == 0);
        }
        for Part { span, entry } in parts {
            let quote = line.part(span.clone());
            match entry {
                Entry::Move(listed) => {
                    if self.play(*listed, &quote)?.is_break() {
                        return Ok(ControlFlow::Break(()));
                    }
                }
                Entry::Remark(remark) => self.pass_over(*remark, &quote)?,
                Entry::Doubtful(cause) => return Err(quote.refused(cause.clone())),
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    fn play(&mut self, listed: ListedMove, quote: &Quote) -> Result<ControlFlow<()>, Unreadable> {
        if self.assumptions.pegs {
            self.doubt.get_or_insert_with(|| quote.refused(Cause::UnsurePegs));
        }
        if !listed.is_sure {
            self.suspect(quote);
        }
        let disk = listed.disk.map(|disk| self.numbering.disk(disk, self.reading.setup.size()));
        self.referee.play(listed.route, disk.transpose(), quote)
    }

    fn pass_over(&mut self, remark: Remark, quote: &Quote) -> Result<(), Unreadable> {
        let (setup, has_begun) = (self.reading.setup, self.made() > 0);
        match remark {
            _ if has_begun && self.is_complete() => {
                self.doubt.get_or_insert_with(|| quote.refused(Cause::NextRun));
            }
            Remark::NamesPeg if has_begun => return Err(quote.refused(self.may_be_move())),
            Remark::NamesPeg | Remark::Trace => self.suspect(quote),
            Remark::Title(Some(count)) if !has_begun && !self.has_size => {
                self.has_size = true;
                if count != setup.size().into() && count != setup.start.disks().count() as MoveCount
                {
                    self.doubt.get_or_insert(quote.refused(Cause::OtherSize(setup.size())));
                }
            }
            Remark::Title(_) | Remark::Other => {}
        }
        Ok(())
    }

    fn suspect(&mut self, quote: &Quote) {
        let cause = self.may_be_move();
        let doubt = if self.made() == 0 { &mut self.opening_doubt } else { &mut self.doubt };
        doubt.get_or_insert_with(|| quote.refused(cause));
    }

    /// What to say of a line that was not read as a move, but may be one.
    fn may_be_move(&self) -> Cause {
        if self.notation.patterns.is_empty() { Cause::MayBeMove } else { Cause::MayBeUnmatchedMove }
    }

    /// What to say if every line was passed over.
    fn no_moves(&self) -> Cause {
        let flags: Vec<String> = self.notation.patterns.iter().map(Pattern::to_string).collect();
        if self.reading.has_pictures {
            Cause::OnlyPictures
        } else if flags.is_empty() {
            Cause::NoMoves
        } else {
            Cause::NoLineMatches(flags.join(" "))
        }
    }

    pub fn is_solved(&self) -> bool {
        self.has_reached(self.notation.tower_peg)
    }

    /// Whether the disks stand at the goal, or as the goal's tower on another peg.
    fn is_complete(&self) -> bool {
        self.has_reached(TowerPeg::Any)
    }

    fn has_reached(&self, tower_peg: TowerPeg) -> bool {
        let Judgement { position, illegal_move, .. } = &self.referee.judgement;
        illegal_move.is_none() && tower_peg.accepts(self.reading.setup, position)
    }

    /// Why an illegal move among the opening ones may have been misread, though it surely is a move.
    fn doubt_about_fields(&self, bug: Option<Bug>) -> Option<Unreadable> {
        let IllegalMove { quote, route, refusal } = self.referee.judgement.illegal_move.as_ref()?;
        let (naming, assumptions) = (&self.reading.naming, self.assumptions);
        let is_first = self.made() == 0;
        let leaves_empty_peg = is_first && self.reading.setup.start.top(route.from).is_none();
        let stays = is_first && route.from == route.to;
        let is_other_disk = matches!(refusal, Refusal::NotOnTop { .. } | Refusal::NoSuchDisk(_));
        let cause = if leaves_empty_peg && !naming.is_certain {
            Cause::UnsureOrder { names: naming.names(), flag: naming.as_flag() }
        } else if assumptions.direction && (leaves_empty_peg || stays) {
            Cause::UnsurePegs
        } else if assumptions.disk && is_other_disk && self.made() < 2 {
            // A number that fitted the first two moves is surely the disk.
            Cause::UnsureNumber
        } else {
            return None;
        };
        // A right list that is read backwards would seem to print the wrong pegs.
        let may_be_misread = assumptions.direction && matches!(bug, Some(Bug::PrintedPegs(..)));
        Some(match bug.filter(|_| leaves_empty_peg && !may_be_misread) {
            Some(bug) => Unreadable::WithBug(quote.refused(cause).into(), bug),
            None => quote.refused(cause),
        })
    }

    /// Why a list in which no move was read gets no verdict. One that is empty gets one, and so
    /// does a crash with only titles.
    fn doubt_without_moves(&mut self) -> Option<Unreadable> {
        let PassedOver { first, lines, titles } = &self.passed_over;
        if let Some(crash) = &self.referee.judgement.crash {
            return (lines > titles).then(|| crash.refused(Cause::Crash));
        }
        let no_moves = first.as_ref().map(|first| first.refused(self.no_moves()));
        self.doubt.take().or(no_moves)
    }

    /// Why the fault of a list may come from its reading.
    fn doubt_about_fault(&mut self, diagnosis: &Diagnosis) -> Option<Unreadable> {
        if let Some(doubt) = self.doubt.take() {
            return Some(doubt);
        }
        if let Some(illegal) = &self.referee.judgement.illegal_move
            && let Some(cause) = &diagnosis.several_runs
        {
            return Some(illegal.quote.refused(cause.clone()));
        }
        if self.made() >= OPENING_MOVES {
            return None;
        }
        self.opening_doubt.take().or_else(|| self.doubt_about_fields(diagnosis.bug))
    }

    pub fn finish(mut self, diagnosis: Diagnosis) -> Result<(Judgement, S), Unreadable> {
        let doubt = if self.is_complete() {
            None
        } else if self.made() == 0 && self.referee.judgement.illegal_move.is_none() {
            self.doubt_without_moves()
        } else {
            self.doubt_about_fault(&diagnosis)
        };
        if let Some(doubt) = doubt {
            return Err(doubt);
        }
        let Referee { mut judgement, sink, .. } = self.referee;
        (judgement.bug, judgement.other_size) = (diagnosis.bug, diagnosis.other_size);
        judgement.notes.extend(self.numbering.note());
        judgement.notes.extend(self.passed_over.sentence());
        Ok((judgement, sink))
    }
}

impl PassedOver {
    fn count(&mut self, line: &Quote, is_title: bool) {
        self.first.get_or_insert_with(|| line.clone());
        if !line.text.trim_start().starts_with('#') && line.text.contains(char::is_alphanumeric) {
            self.lines += 1;
            self.titles += u64::from(is_title);
        }
    }

    fn sentence(&self) -> Option<String> {
        (self.lines > self.titles).then(|| match self.lines {
            1 => "1 line that is not a move was passed over".into(),
            lines => format!("{} lines that are not moves were passed over", grouped(lines.into())),
        })
    }
}
