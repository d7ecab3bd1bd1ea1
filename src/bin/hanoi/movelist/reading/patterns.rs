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

    /// A line that matches no pattern is never played. It casts doubt only if it has the two pegs
    /// of a move.
    pub fn unmatched_entry(&self, phrase: Phrase) -> Entry {
        if self.is_comment(phrase) {
            return Entry::Remark(Remark::Other);
        }
        let has_route = |columns: &Columns| {
            self.naming.route(columns.pegs(phrase)).is_some()
                || columns.is_plain && self.any_route(phrase, *columns).is_some()
        };
        let Some(columns) = Columns::of(&[phrase], self.setup.size()).filter(has_route) else {
            return if self.is_broken(phrase) {
                Entry::Doubtful(Cause::Broken)
            } else if phrase.is_title() {
                Entry::Remark(Remark::Title(phrase.disk_count()))
            } else {
                Entry::Remark(Remark::Other)
            };
        };
        let recurs = self.wordings.recurs(phrase);
        let may_be_picture = !columns.shows_pegs && phrase.tokens.len() > 2;
        if recurs && (may_be_picture || phrase.has(Summary)) {
            Entry::Remark(Remark::Trace)
        } else if recurs || columns.is_plain || phrase.names_a_disk() {
            Entry::Doubtful(Cause::NotMatched)
        } else {
            Entry::Remark(Remark::NamesPeg)
        }
    }
}
