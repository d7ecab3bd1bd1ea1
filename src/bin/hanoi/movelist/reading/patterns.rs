//! Says what a phrase is where `--pattern` has told the moves from the other lines.

use hanoi::puzzle::MoveCount;

use super::{Entry, Reading, Remark};
use crate::movelist::columns::Columns;
use crate::movelist::phrase::Phrase;
use crate::movelist::unreadable::Cause;
use crate::movelist::words::TokenKind::Summary;

impl Reading<'_> {
    /// The phrase is the English for a match, and so a move unless its pegs are not the list's.
    pub fn matched_entry(&self, phrase: Phrase, made: MoveCount) -> Entry {
        let columns = Columns::of(&[phrase], self.setup.size());
        match columns.and_then(|it| Some((it, self.naming.route(it.pegs(phrase))?))) {
            Some((columns, route)) => self.listed(Some(route), phrase, columns, true),
            None => self.entry(phrase, made),
        }
    }

    /// A line that matches no pattern is never played. It casts doubt if it could be a move, which
    /// a call such as `solve(2, A, B, C)` could not.
    pub fn unmatched_entry(&self, phrase: Phrase, made: MoveCount) -> Entry {
        if self.is_comment(phrase) {
            return Entry::Remark(Remark::Other);
        }
        let has_route = |columns: &Columns| {
            self.naming.route(columns.pegs(phrase)).is_some()
                || columns.is_plain && self.any_route(phrase, *columns).is_some()
        };
        match Columns::of(&[phrase], self.setup.size()).filter(has_route) {
            Some(columns) => self.unmatched_with_route(phrase, columns),
            None if self.is_broken(phrase, made) => Entry::Doubtful(Cause::Broken),
            None => Entry::Remark(self.unmatched_without_route(phrase)),
        }
    }

    fn unmatched_with_route(&self, phrase: Phrase, columns: Columns) -> Entry {
        let recurs = self.wordings.recurs(phrase);
        let may_be_picture = !columns.shows_pegs && phrase.tokens.len() > 2;
        if recurs && (may_be_picture || phrase.has(Summary)) {
            Entry::Remark(Remark::Trace)
        } else if recurs || columns.is_plain || phrase.names_a_disk() {
            Entry::Doubtful(Cause::MayBeUnmatchedMove)
        } else {
            Entry::Remark(Remark::NamesPeg)
        }
    }

    fn unmatched_without_route(&self, phrase: Phrase) -> Remark {
        if phrase.is_title() {
            Remark::Title(phrase.disk_count())
        } else if !phrase.has_direction() || self.pegs_in(phrase.tokens) == 0 {
            Remark::Other
        } else if self.wordings.recurs(phrase) {
            Remark::Trace
        } else {
            Remark::NamesPeg
        }
    }
}
