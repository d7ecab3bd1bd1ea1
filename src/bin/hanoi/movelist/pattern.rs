//! `--pattern`, which says outright how a move is written.

use std::fmt;
use std::str::FromStr;

use crate::text::printable;

/// No peg and no disk has a longer name than this, in bytes.
const LONGEST_FIELD: usize = 32;

/// No prompt has more words than this.
const LONGEST_PROMPT: usize = 32;

const ANYTHING: &str = "{*}";

#[derive(Clone, Debug)]
pub struct Pattern {
    text: String,
    pieces: Vec<Piece>,
}

#[derive(Clone, Debug, PartialEq)]
enum Piece {
    Text(String),
    /// Any number of spaces. They may also stand where the pattern has none.
    Space,
    Field(Field),
    Anything,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Field {
    Disk,
    From,
    To,
}

impl Field {
    const ALL: [Self; 3] = [Self::Disk, Self::From, Self::To];

    fn name(self) -> &'static str {
        match self {
            Self::Disk => "{disk}",
            Self::From => "{from}",
            Self::To => "{to}",
        }
    }
}

/// The text that each [`Field`] matched.
type Fields<'a> = [&'a str; 3];

#[derive(Debug, thiserror::Error)]
#[error(
    "a pattern has {{from}} and {{to}} once each, and may have one {{disk}}, and {{*}} for anything, as in 'Move disk {{disk}} from {{from}} to {{to}}'"
)]
pub struct PatternError;

impl FromStr for Pattern {
    type Err = PatternError;

    fn from_str(text: &str) -> Result<Self, PatternError> {
        let (mut pieces, mut rest) = (Vec::new(), text.trim());
        while let Some(first) = rest.chars().next() {
            let field = Field::ALL.into_iter().find(|field| rest.starts_with(field.name()));
            let name = rest.strip_prefix('{').and_then(|rest| Some(rest.split_once('}')?.0));
            let (piece, length) = match field {
                Some(field) => (Piece::Field(field), field.name().len()),
                None if rest.starts_with(ANYTHING) => (Piece::Anything, ANYTHING.len()),
                // A misspelt field would match nothing.
                None if name.is_some_and(|name| name.chars().all(char::is_alphabetic)) => {
                    return Err(PatternError);
                }
                None if first.is_whitespace() => (Piece::Space, first.len_utf8()),
                None => (Piece::Text(first.into()), first.len_utf8()),
            };
            match (pieces.last_mut(), piece) {
                (Some(Piece::Text(word)), Piece::Text(more)) => word.push_str(&more),
                (_, piece) => pieces.push(piece),
            }
            rest = &rest[length..];
        }
        let is_sound =
            matches!(Field::ALL.map(|field| text.matches(field.name()).count()), [0 | 1, 1, 1]);
        is_sound.then(|| Self { text: text.into(), pieces }).ok_or(PatternError)
    }
}

impl Pattern {
    /// The line's moves in plain English. None unless it has nothing else but punctuation.
    pub(super) fn moves_in(&self, text: &str) -> Option<String> {
        // With only spaces between them, any row of numbers would be moves.
        let may_end =
            |rest: &str| self.has_text() || !rest.trim_start().starts_with(char::is_alphanumeric);
        self.whole(text, None).or_else(|| {
            let (mut moves, mut rest) = (Vec::new(), text);
            while rest.contains(char::is_alphanumeric) {
                let (fields, left) = self.first(rest, None, may_end)?;
                moves.push(format!("({})", self.plain(fields)));
                rest = left;
            }
            Some(moves.join(", ")).filter(|_| !moves.is_empty())
        })
    }

    /// The same for a line that would be one move but for a missing field.
    pub(super) fn broken_move_in(&self, line: &str) -> Option<String> {
        Field::ALL.into_iter().find_map(|field| self.whole(line, Some(field)))
    }

    /// The same for the rest of a line after a prompt, which is kept.
    pub(super) fn moves_after_prompt(&self, line: &str) -> Option<String> {
        let mut ends =
            line.match_indices([' ', ':', '?']).map(|(at, _)| at + 1).take(LONGEST_PROMPT);
        ends.find_map(|end| Some(format!("{}{}", &line[..end], self.moves_in(&line[end..])?)))
    }

    /// False for a comment, and for a line that lacks some of the pattern's text, which is quick to see.
    pub(super) fn may_match(&self, line: &str) -> bool {
        let comment = line.trim_start().strip_prefix('#').filter(|_| !self.text.starts_with('#'));
        let is_comment =
            comment.is_some_and(|text| !text.starts_with(|first: char| first.is_ascii_digit()));
        let lacks = |piece: &Piece| matches!(piece, Piece::Text(text) if !line.contains(text));
        !is_comment && !self.pieces.iter().any(lacks)
    }

    /// The one move that the text holds, but for a field that is `missing`.
    fn whole(&self, text: &str, missing: Option<Field>) -> Option<String> {
        let after = text.len() - text.trim_end_matches(|last: char| !last.is_alphanumeric()).len();
        Some(self.plain(self.first(text, missing, |rest| rest.len() <= after)?.0))
    }

    fn plain(&self, [disk, from, to]: Fields) -> String {
        let has_disk = self.pieces.contains(&Piece::Field(Field::Disk));
        let disk = if has_disk { ["disk ", disk, " "] } else { [""; 3] };
        // Any two words match a pattern without text, so those must not pass for a broken move.
        let pegs = if self.has_text() { ["from ", from, " to ", to] } else { ["", from, " ", to] };
        [&disk[..], &pegs].concat().concat()
    }

    /// The move that `text` begins with after any punctuation, and what is left. Only the last
    /// `{*}` so far is ever lengthened, which is enough and takes no more than one pass.
    fn first<'a>(
        &self,
        text: &'a str,
        missing: Option<Field>,
        may_end: impl Fn(&str) -> bool,
    ) -> Option<(Fields<'a>, &'a str)> {
        let (mut fields, mut index, mut rest) = ([""; 3], 0, text.trim_start());
        let mut retry = (index, rest);
        loop {
            let length = match self.pieces.get(index) {
                None if may_end(rest) => return Some((fields, rest)),
                None => None,
                Some(Piece::Text(text)) => rest.starts_with(text).then_some(text.len()),
                Some(Piece::Space) => Some(0),
                Some(&Piece::Field(field)) if Some(field) == missing => Some(0),
                Some(&Piece::Field(field)) => field_length(rest, self.pieces.get(index + 1))
                    .inspect(|&length| fields[field as usize] = &rest[..length]),
                Some(Piece::Anything) => {
                    retry = (index + 1, rest);
                    Some(0)
                }
            };
            if let Some(length) = length {
                (index, rest) = (index + 1, rest[length..].trim_start());
                continue;
            }
            let next =
                retry.1.chars().next().filter(|next| retry.0 > 0 || !next.is_alphanumeric())?;
            // A number or an English word is skipped whole, so that `disk 12` never gives disk 2.
            let word = retry.1.bytes().take_while(u8::is_ascii_alphanumeric).count();
            retry.1 = retry.1[word.max(next.len_utf8())..].trim_start();
            (index, rest) = retry;
        }
    }

    fn has_text(&self) -> bool {
        self.pieces.iter().any(|piece| matches!(piece, Piece::Text(_)))
    }
}

/// A field is one word, which may be a broken one such as `?` or `-1`.
fn field_length(text: &str, next: Option<&Piece>) -> Option<usize> {
    let ends = |&(at, symbol): &(usize, char)| match next {
        _ if at > LONGEST_FIELD || !symbol.is_alphanumeric() && !"-?.".contains(symbol) => true,
        Some(Piece::Text(next)) => at > 0 && text[at..].starts_with(next),
        Some(Piece::Field(_)) => at > 0,
        _ => false,
    };
    Some(text.char_indices().find(ends).map_or(text.len(), |(at, _)| at)).filter(|&end| end > 0)
}

/// The pattern as a shell takes it.
impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "--pattern '{}'", printable(&self.text).replace('\'', r"'\''"))
    }
}
