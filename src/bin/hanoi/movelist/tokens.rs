//! The one tokenizer behind every notation. Punctuation only separates; words carry the meaning.

use std::ops::Range;

use hanoi::puzzle::{Colour, Disk, MoveCount};

use super::Naming;

#[derive(Clone)]
pub struct Token {
    pub span: Range<usize>,
    pub kind: TokenKind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TokenKind {
    Number(MoveCount),
    /// A number after a minus sign, or after a dash as in `1 -3`.
    Negative(MoveCount),
    /// Any other word that starts with a digit: `0.25`, `007`, `3rd`.
    Figure,
    Twin(Disk),
    Colour(Colour),
    /// What may be the name of a peg.
    Name,
    Keyword(Keyword),
    /// A word that a move in plain English may have, or do without.
    Filler,
    /// "Disks" or `n =`, which one move never speaks of.
    Disks,
    /// Another word of titles and totals, such as "moves".
    Total,
    Word,
    /// What stands where a value is lacking: `?`, an empty cell, a control character.
    Junk,
}

/// What an English word or an arrow says of the field after it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Keyword {
    From,
    To,
    Arrow,
    BackArrow,
    Disk,
    Step,
}

/// `names` are the list's names for the pegs, besides the usual ones.
pub fn tokenize(text: &str, names: &[String]) -> Vec<Token> {
    let (mut tokens, mut at) = (Vec::<Token>::with_capacity(16), 0);
    while let Some(first) = text[at..].chars().next() {
        let (before, mut end) = (&text[..at], at + first.len_utf8());
        let is_apart = !before.ends_with(char::is_alphanumeric);
        let kind = match first {
            '>' | '→' | '⇒' | '⟶' | '➔' | '➜' | '➡' | '⇨' | '»' => {
                Some(TokenKind::Keyword(Keyword::Arrow))
            }
            '<' | '←' | '⇐' | '⟵' => Some(TokenKind::Keyword(Keyword::BackArrow)),
            '↔' => Some(TokenKind::Junk),
            '?' if is_apart => Some(TokenKind::Junk),
            ',' | ';' if before.trim_end().ends_with(first) => Some(TokenKind::Junk),
            _ if first.is_control() && !first.is_whitespace() => Some(TokenKind::Junk),
            _ if first.is_alphanumeric() => {
                end = at + first_part(&text[at..], names);
                Some(word_kind(before, &text[at..end], &text[end..], names))
            }
            _ => None,
        };
        tokens.extend(kind.map(|kind| Token { span: at..end, kind }));
        at = end;
    }
    // A spreadsheet pads its rows with empty cells.
    let is_cell = |token: &Token| matches!(&text[token.span.clone()], "," | ";");
    tokens.truncate(tokens.iter().rposition(|token| !is_cell(token)).map_or(0, |last| last + 1));
    tokens.drain(..tokens.iter().take_while(|token| is_cell(token)).count());
    tokens
}

/// The length of a word, or of its first half if it is two in one: `AC`, `peg1`, `CMove`.
fn first_part(text: &str, names: &[String]) -> usize {
    let word = &text[..word_length(text)];
    match word.as_bytes() {
        _ if names.iter().any(|name| name.eq_ignore_ascii_case(word)) => word.len(),
        [b'A'..=b'D', b'A'..=b'D'] => 1,
        [b'A'..=b'Z' | b'0'..=b'9', b'A'..=b'Z', b'a'..=b'z', ..] => 1,
        [b'0'..=b'9', ..] => word.len(),
        _ => word.find(|symbol: char| symbol.is_ascii_digit()).unwrap_or(word.len()),
    }
}

/// Letters and digits, with the marks in `0.25` and `12:30`, and the apostrophe of `let's`.
fn word_length(text: &str) -> usize {
    let bytes = text.as_bytes();
    let between = |at: usize, kind: fn(&u8) -> bool| {
        kind(&bytes[at - 1]) && bytes.get(at + 1).is_some_and(kind)
    };
    let ascii = bytes.iter().take_while(|byte| byte.is_ascii_alphanumeric()).count();
    if bytes.get(ascii).is_none_or(|next| matches!(next, b' ' | b',')) {
        return ascii;
    }
    let mut rest = text[ascii..].char_indices().map(|(at, symbol)| (ascii + at, symbol));
    let end = rest.find(|&(at, symbol)| match symbol {
        '.' => !between(at, u8::is_ascii_digit),
        ':' => {
            !between(at, u8::is_ascii_digit) || !bytes.get(at + 2).is_some_and(u8::is_ascii_digit)
        }
        '\'' => !between(at, u8::is_ascii_alphabetic),
        // Scripts without spaces run straight into a number or a peg's letter.
        _ => !symbol.is_alphanumeric() || (symbol >= '\u{2e80}') != (text >= "\u{2e80}"),
    });
    end.map_or(text.len(), |(at, _)| at)
}

fn word_kind(before: &str, word: &str, after: &str, names: &[String]) -> TokenKind {
    let has_minus = before.strip_suffix(['-', '−']).is_some_and(|before| {
        !before.ends_with(|last: char| last.is_ascii_alphanumeric() || "-)]".contains(last))
    });
    match (word.as_bytes(), word.parse()) {
        ([b'0', _, ..], _) if !after.starts_with(['.', ':', ')']) => TokenKind::Figure,
        (_, Ok(number)) if has_minus => TokenKind::Negative(number),
        (_, Ok(number)) => TokenKind::Number(number),
        _ if names.iter().any(|name| name.eq_ignore_ascii_case(word)) => TokenKind::Name,
        ([b'0'..=b'9', ..], _) => Disk::parse(word).map_or(TokenKind::Figure, TokenKind::Twin),
        ([b'n' | b'N'], _) if is_key(after) => TokenKind::Disks,
        ([_], _) if !after.starts_with(|next: char| next.is_ascii_digit()) => TokenKind::Name,
        _ => english_kind(word, is_key(after)),
    }
}

/// Whether the word before this is a key, as in `"source": "A"`, and so not itself a peg.
pub fn is_key(after: &str) -> bool {
    let after = after.trim_start_matches(['"', '\'', ' ']);
    after.starts_with([':', '=']) && !after.trim_start_matches('=').starts_with('>')
}

fn english_kind(word: &str, is_key: bool) -> TokenKind {
    match word.to_ascii_lowercase().as_str() {
        "source" | "src" if is_key => TokenKind::Keyword(Keyword::From),
        "destination" | "dst" | "dest" | "target" if is_key => TokenKind::Keyword(Keyword::To),
        "from" => TokenKind::Keyword(Keyword::From),
        "to" | "onto" | "into" => TokenKind::Keyword(Keyword::To),
        "disk" | "disc" | "ring" => TokenKind::Keyword(Keyword::Disk),
        "step" => TokenKind::Keyword(Keyword::Step),
        "disks" | "discs" | "rings" => TokenKind::Disks,
        "total" | "moves" | "steps" | "count" | "took" | "time" | "hanoi" => TokenKind::Total,
        "red" => TokenKind::Colour(Colour::Red),
        "green" => TokenKind::Colour(Colour::Green),
        "move" | "moved" | "moving" | "take" | "put" | "place" | "shift" | "transfer" | "goes"
        | "peg" | "rod" | "pole" | "post" | "tower" | "stack" | "pile" | "needle" | "pin"
        | "column" | "the" | "top" | "topmost" | "smallest" | "largest" | "of" | "no"
        | "number" | "size" | "then" | "and" | "now" | "next" | "finally" | "it" | "is" | "on" => {
            TokenKind::Filler
        }
        _ if Naming::is_role(word) => TokenKind::Name,
        _ => TokenKind::Word,
    }
}
