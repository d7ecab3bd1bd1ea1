//! Cuts a line into words, numbers and arrows. Other punctuation only stands between them.

use hanoi::puzzle::Disk;

use super::words::{self, TokenKind};

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: TokenKind,
    pub text: &'a str,
    /// The spaces and punctuation before it.
    pub gap: &'a str,
    /// Where it begins in its line.
    pub start: usize,
    /// For a field, the word or arrow that says what it is.
    pub label: Option<TokenKind>,
}

/// What stays the same in a token from one move to the next.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Term<'a> {
    Word(&'a str),
    Any(TokenKind),
}

impl<'a> Token<'a> {
    /// Whether it may be a peg, a disk or the move's number.
    pub fn is_field(&self) -> bool {
        use TokenKind::{Capital, Counter, Name, Number, SmallLetter};
        matches!(self.kind, Number | Counter | Capital | SmallLetter | Name)
    }

    pub fn is_word(&self) -> bool {
        !self.is_field() && !matches!(self.kind, TokenKind::Broken | TokenKind::Fraction)
    }

    pub fn term(&self) -> Term<'a> {
        if self.is_word() && self.kind != TokenKind::Colour {
            Term::Word(self.text)
        } else {
            Term::Any(self.kind)
        }
    }

    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }
}

/// `names` are the list's own names for the pegs. A comment is left out.
pub fn tokenize<'a>(line: &'a str, names: &[String]) -> Vec<Token<'a>> {
    let mut tokens: Vec<Token> = Vec::with_capacity(12);
    let (mut gap_start, mut start) = (0, 0);
    while let Some(first) = line[start..].chars().next() {
        let (gap, rest) = (&line[gap_start..start], &line[start..]);
        let (kind, length) = match first {
            '0'..='9' => number(line, start, names),
            _ if rest.starts_with("NaN") => (TokenKind::Broken, "NaN".len()),
            _ if first.is_alphabetic() => word(rest, names),
            '>' | '→' | '⇒' | '⟶' | '➔' | '➜' | '➡' | '⇨' | '»' | '►' | '▶' => {
                (TokenKind::Arrow, first.len_utf8())
            }
            '<' | '←' | '⇐' | '⟵' => (TokenKind::BackArrow, first.len_utf8()),
            '#' if is_spreadsheet_error(rest) => {
                let is_part = |byte: &u8| byte.is_ascii_uppercase() || b"#/".contains(byte);
                (TokenKind::Broken, rest.bytes().take_while(is_part).count())
            }
            '#' if !is_number_sign(tokens.last(), rest) => break,
            _ if first == '↔' || first.is_control() && !first.is_whitespace() => {
                (TokenKind::Broken, first.len_utf8())
            }
            _ => {
                start += first.len_utf8();
                continue;
            }
        };
        if !tokens.is_empty() && gap.len() > 1 && has_empty_cell(gap) {
            tokens.push(Token { kind: TokenKind::Broken, text: "", gap: "", start, label: None });
        }
        tokens.push(Token { kind, text: &rest[..length], gap, start, label: None });
        start += length;
        gap_start = start;
    }
    tokens
}

/// The kind and the length of the number at `start`.
fn number(line: &str, start: usize, names: &[String]) -> (TokenKind, usize) {
    let (before, rest) = line.split_at(start);
    let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let length = digits(rest);
    let with_letters = rest.bytes().take_while(u8::is_ascii_alphanumeric).count();
    // A dash after a value or another dash only joins, as in `1-3`.
    let is_negative = before.strip_suffix(['-', '−']).is_some_and(|before| {
        !before.ends_with(|last: char| last.is_ascii_alphanumeric() || "-)]".contains(last))
    });
    match rest[length..].strip_prefix('.').map(digits) {
        Some(decimals @ 1..) => (TokenKind::Fraction, length + 1 + decimals),
        _ if is_negative => (TokenKind::Broken, length),
        _ if with_letters == length => (TokenKind::Number, length),
        _ if is_among(names, &rest[..with_letters]) => (TokenKind::Name, with_letters),
        _ if Disk::parse(&rest[..with_letters]).is_some() => (TokenKind::Number, with_letters),
        _ => (TokenKind::Number, length),
    }
}

/// The kind and the length of the word that `text` begins with.
fn word(text: &str, names: &[String]) -> (TokenKind, usize) {
    if !names.is_empty() {
        let whole = text.split(|next: char| !next.is_alphanumeric()).next().unwrap_or_default();
        if is_among(names, whole) {
            return (TokenKind::Name, whole.len());
        }
    }
    let (word, after) = text.split_at(word_length(text));
    let mut letters = word.chars();
    let kind = match (letters.next(), letters.next()) {
        _ if is_among(names, word) => TokenKind::Name,
        (Some('n' | 'N'), None) if after.trim_start_matches([' ', '"']).starts_with(['=', ':']) => {
            TokenKind::Disks
        }
        (Some(letter), None) if letter.is_uppercase() => TokenKind::Capital,
        (Some('a'..='z'), None) => TokenKind::SmallLetter,
        _ => words::kind_of(word),
    };
    (kind, word.len())
}

/// Programs forget spaces, so `AC`, `pegA`, `CMove` and `从A` are two words each.
fn word_length(text: &str) -> usize {
    if let [b'A'..=b'D', b'A'..=b'D', after @ ..] = text.as_bytes()
        && !after.first().is_some_and(u8::is_ascii_alphabetic)
    {
        return 1;
    }

    let has_no_spaces = |letter: char| letter >= '\u{2e80}';
    let ends = text.chars().zip(text.char_indices().skip(1)).find(|&(last, (at, next))| {
        let is_capitalised = || text[at + next.len_utf8()..].starts_with(char::is_lowercase);
        !next.is_alphabetic()
            || has_no_spaces(last) != has_no_spaces(next)
            || next.is_uppercase() && (last.is_lowercase() || is_capitalised())
    });
    ends.map_or(text.len(), |(_, (at, _))| at)
}

fn is_among(names: &[String], word: &str) -> bool {
    names.iter().any(|name| name.eq_ignore_ascii_case(word))
}

/// `#REF!`, `#NAME?` or `#N/A`, in any language.
fn is_spreadsheet_error(text: &str) -> bool {
    let after = text[1..].trim_start_matches(char::is_uppercase);
    after.len() < text.len() - 1 && after.starts_with(['!', '?', '/'])
}

/// Whether the `#` that `text` begins with belongs to `#1` or `disk # 1`, and begins no comment.
fn is_number_sign(last: Option<&Token>, text: &str) -> bool {
    let number = match last {
        None => &text[1..],
        Some(last) if last.is_field() => "",
        Some(_) => text[1..].trim_start(),
    };
    number.starts_with(|next: char| next.is_ascii_digit())
}

fn has_empty_cell(gap: &str) -> bool {
    gap.bytes().filter(|byte| b",;".contains(byte)).count() > 1 && !gap.contains(['[', '(', '|'])
}
