//! Says what a phrase is to its list: a move, a remark, or doubtful. Only the text decides.

mod patterns;

use std::ops::Range;

use hanoi::puzzle::{MoveCount, Route, Setup};

use super::columns::Columns;
use super::labels::label;
use super::naming::{Naming, TowerPeg};
use super::numbering::NamedDisk;
use super::phrase::{LONGEST_MOVE, Phrase};
use super::tokens::Token;
use super::unreadable::{Cause, Quote};
use super::wordings::Wordings;
use super::words;
use super::words::TokenKind::{
    Broken, Counter, Disk, Disks, Filler, From, Name, Number, To, Tower,
};

/// The marks that show a missing peg, as in `C ?`, or the separator that remains, as in `,2`.
const IN_PLACE_OF_PEG: [char; 6] = ['?', '*', '_', ',', ';', '-'];

/// One phrase of a line, as it was read.
pub struct Part {
    /// Where it is in the line. None if a pattern has put the line into English.
    pub span: Option<Range<usize>>,
    pub entry: Entry,
}

pub fn has_move(parts: &[Part]) -> bool {
    parts.iter().any(|part| matches!(part.entry, Entry::Move(_)))
}

/// Whether a line with these parts reports a crash. A move may follow a prompt such as `Error:`.
pub fn is_crash_report(line: &Quote, parts: &[Part]) -> bool {
    !has_move(parts) && words::begins_crash_report(&line.text)
}

pub enum Entry {
    Move(ListedMove),
    Remark(Remark),
    /// It makes the list unreadable.
    Doubtful(Cause),
}

#[derive(Clone, Copy)]
pub struct ListedMove {
    pub route: Route,
    pub disk: Option<NamedDisk>,
    /// False if it may be a title, a trace or a picture, and so be the cause of a fault.
    pub is_sure: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Remark {
    /// It is about the whole list, and may give the number of disks.
    Title(Option<MoveCount>),
    /// It may be a move that was not read.
    NamesPeg,
    /// It names pegs, but keeps coming between the moves.
    Trace,
    Other,
}

/// What a list's first lines have shown of how it is written.
pub struct Reading<'a> {
    pub setup: &'a Setup,
    pub wordings: Wordings<'a>,
    pub naming: Naming,
    /// Whether a line that might have been a move was taken for a picture of a peg.
    pub has_pictures: bool,
}

impl Reading<'_> {
    /// `made` moves come before the phrase.
    pub fn entry(&self, phrase: Phrase, made: MoveCount) -> Entry {
        self.move_in_known_wording(phrase)
            .or_else(|| self.is_comment(phrase).then_some(Entry::Remark(Remark::Other)))
            .or_else(|| self.is_broken(phrase, made).then_some(Entry::Doubtful(Cause::Broken)))
            .or_else(|| self.plain_move(phrase, made))
            .or_else(|| self.move_after_prompt(phrase, made))
            .unwrap_or_else(|| self.remark(phrase, made))
    }

    /// Whether the `line` of a phrase is one such as `C ?` or `,2`, in a list of bare pairs. The
    /// phrase alone can't tell, since punctuation makes no tokens.
    pub fn is_half_a_pair(&self, phrase: Phrase, line: &str) -> bool {
        let ([peg], Some(own)) = (phrase.tokens, &self.wordings.own) else { return false };
        let is_of_pairs = own.example().tokens.len() == 2 && !own.example().has_words();
        let marks = [&line[..peg.start], &line[peg.end()..]]
            .map(|side| side.trim_matches([' ', '\t', '(', ')', '[', ']', '"', '\'']));
        let is_half = match marks {
            // A number alone may be a count.
            ["", ""] => peg.kind != Number,
            ["", mark] | [mark, ""] => mark.contains(IN_PLACE_OF_PEG),
            [before, after] => before.contains(IN_PLACE_OF_PEG) && after == ",",
        };
        is_of_pairs && is_half && self.naming.has(peg.text) && !self.wordings.recurs(phrase)
    }

    /// A move in the list's own wording, or in another that recurs.
    fn move_in_known_wording(&self, phrase: Phrase) -> Option<Entry> {
        let own = self.wordings.own.as_ref().filter(|_| !phrase.is_about_several_disks())?;
        let Some(rest) = own.rest_of(phrase).filter(|rest| self.pegs_in(rest) == 0) else {
            let columns = *self.wordings.others.get(&phrase.wording())?;
            let is_sure = own.is_sure_beside(phrase, columns);
            return Some(self.listed(self.any_route(phrase, columns), phrase, columns, is_sure));
        };
        let is_sure = self.wordings.is_own_sure && rest.is_empty() != own.has_remarks();
        Some(self.listed(self.naming.route(own.columns.pegs(phrase)), phrase, own.columns, is_sure))
    }

    /// A line such as `#1 3`, unless the list numbers its moves so.
    fn is_comment(&self, phrase: Phrase) -> bool {
        let is_hashed = |phrase: Phrase| phrase.tokens[0].gap.contains('#');
        is_hashed(phrase) && !self.wordings.own.as_ref().is_some_and(|own| is_hashed(own.example()))
    }

    fn is_broken(&self, phrase: Phrase, made: MoveCount) -> bool {
        let Some(own) = &self.wordings.own else { return false };
        let (names_peg, has_gap) = (self.pegs_in(phrase.tokens) > 0, phrase.has(Broken));
        // A number alone may be a count, and any two words would pass for a broken `1 3`.
        let is_comparable = phrase.tokens.len() > 1
            && (own.example().head().iter().any(Token::is_word) || !phrase.has_words());
        let has_own_words = is_comparable && phrase.has_words_of(own.example());
        // At the top, `Move disk n from x to y` may only explain the list.
        let has_placeholders = made > 0 && phrase.has(From) && phrase.has(To);
        has_own_words && (names_peg || has_gap || has_placeholders)
            || names_peg && has_gap && phrase.is_english()
    }

    /// A plain move in a wording of its own.
    fn plain_move(&self, phrase: Phrase, made: MoveCount) -> Option<Entry> {
        let columns = Columns::of(&[phrase], self.setup.size()).filter(|it| it.is_plain)?;
        let route = self.any_route(phrase, columns)?;
        let Wordings { own, is_own_sure, is_uniform, .. } = &self.wordings;
        let is_sentence = !phrase.names_a_disk() && (phrase.has(Filler) || phrase.has(From));
        // `Source,Destination` heads columns of letters or numbers.
        if *is_uniform && made == 0 && phrase.has(Name) && self.pegs_in(phrase.tokens) == 0 {
            return None;
        }
        // `Moving from A to C` may be a title, and must not stand in for a missing move.
        if *is_uniform && is_sentence {
            return Some(Entry::Doubtful(Cause::MayBeMove));
        }
        let is_mixed_by_hand = !is_uniform && !is_sentence && *is_own_sure && self.setup.size() > 1;
        let is_sure = own.as_ref().is_some_and(|own| own.is_sure_beside(phrase, columns));
        Some(self.listed(Some(route), phrase, columns, is_sure || is_mixed_by_hand))
    }

    /// A prompt has no line break after it, so the first move follows on its line.
    fn move_after_prompt(&self, phrase: Phrase, made: MoveCount) -> Option<Entry> {
        let length = if made == 0 { phrase.tokens.len() } else { 0 };
        (length.saturating_sub(LONGEST_MOVE).max(1)..length).find_map(|start| {
            let (prompt, mut end) =
                (Phrase { tokens: &phrase.tokens[..start] }, phrase.tokens[start..].to_vec());
            label(&mut end);
            let rest = Phrase { tokens: &end };
            // A list of one move has no other line to show its wording.
            let is_alone = self.wordings.own.is_none() && prompt.asks();
            let entry = if is_alone {
                self.plain_move(rest, made)
            } else {
                self.move_in_known_wording(rest)
            };
            let Entry::Move(listed) = entry? else {
                return None;
            };
            // A title may end as a move is written: `Goal: A -> C`, or `Carry them from A to C`.
            let is_apart = end[0].gap.contains([':', '：', '?', '？', '=', '.', '!', ')'])
                || end[0].is_word() && end[0].kind != From;
            let is_prompt = prompt.asks() || listed.disk.is_some_and(|disk| disk.number <= 1);
            let is_title = [Disks, Tower, Name].into_iter().any(|kind| prompt.has(kind));
            Some(if is_apart && (is_prompt || !is_title) {
                Entry::Move(ListedMove { is_sure: listed.is_sure && is_prompt, ..listed })
            } else {
                Entry::Remark(Remark::NamesPeg)
            })
        })
    }

    fn remark(&self, phrase: Phrase, made: MoveCount) -> Entry {
        let columns = Columns::of(&[phrase], self.setup.size()).filter(|it| it.shows_pegs);
        let has_route =
            columns.is_some_and(|it| it.is_plain || self.any_route(phrase, it).is_some());
        let has_direction = phrase.has_direction();
        let (pegs, recurs) = (self.pegs_in(phrase.tokens), self.wordings.recurs(phrase));
        // A prompt with a peg on its line may have run into a broken move.
        let is_prompt = phrase.asks()
            || has_direction
                && phrase.has(Disks)
                && phrase.disk_count() != Some(self.setup.size().into());
        let is_title = phrase.is_title() && !(made == 0 && is_prompt && pegs > 0);
        Entry::Remark(match pegs {
            _ if has_route
                && (phrase.names_a_disk() || made > 0 && self.wordings.own.is_none()) =>
            {
                return Entry::Doubtful(Cause::MayBeMove);
            }
            _ if has_route => Remark::NamesPeg,
            _ if is_title => Remark::Title(phrase.disk_count()),
            0 => Remark::Other,
            // The picture of one peg, and a line at the top that introduces all three.
            1 if recurs && !has_direction => Remark::Other,
            3 if made == 0 && !has_direction => Remark::Other,
            _ if recurs => Remark::Trace,
            _ => Remark::NamesPeg,
        })
    }

    fn pegs_in(&self, tokens: &[Token]) -> usize {
        let may_be_peg = |token: &&Token| token.kind != Counter && token.label != Some(Disk);
        tokens.iter().filter(may_be_peg).filter(|token| self.naming.has(token.text)).count()
    }

    /// The route of a move in another wording than the list's, which may have other names too.
    fn any_route(&self, phrase: Phrase, columns: Columns) -> Option<Route> {
        let pegs = columns.pegs(phrase);
        let own_naming =
            || Naming::of_moves(&[pegs], self.setup, phrase.first_peg_number(), TowerPeg::Goal);
        self.naming.route(pegs).or_else(|| own_naming().ok()?.route(pegs))
    }

    fn listed(
        &self,
        route: Option<Route>,
        phrase: Phrase,
        columns: Columns,
        is_sure: bool,
    ) -> Entry {
        match (route, columns.disk(phrase)) {
            (Some(route), Ok(disk)) => Entry::Move(ListedMove { route, disk, is_sure }),
            (None, _) => Entry::Doubtful(Cause::UnknownPeg(self.naming.names())),
            (_, Err(cause)) => Entry::Doubtful(cause),
        }
    }
}
