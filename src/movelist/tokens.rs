//! The one tokenizer behind every notation. Punctuation only separates; words carry the meaning.

use super::Naming;
use crate::puzzle::{Colour, Disk, MoveCount};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    Number(MoveCount),
    /// A number with the mark of a list after it: `1.`, `1:`, `1)`.
    Ordinal(MoveCount),
    Twin(Disk),
    Colour(Colour),
    /// What may be the name of a peg.
    Name(&'a str),
    From,
    To,
    Arrow,
    BackArrow,
    Disk,
    Disks,
    Move,
    Step,
    /// A word that sums up, such as "total" or "moves".
    Total,
    /// A word that a move may hold without changing its sense.
    Filler,
    Other,
}

pub fn tokenize<'a>(mut rest: &'a str, naming: &Naming) -> Vec<Token<'a>> {
    let mut tokens = Vec::with_capacity(12);
    let mut spaced = true;
    while let Some(first) = rest.chars().next() {
        let mut length = first.len_utf8();
        match first {
            // An arrow as Windows PowerShell mangles it.
            'Γ' if rest.starts_with("ΓåÆ") => {
                length = "ΓåÆ".len();
                tokens.push(Token::Arrow);
            }
            '>' | '→' | '⇒' | '⟶' | '➔' | '➜' | '➡' | '⇨' | '»' => {
                tokens.push(Token::Arrow)
            }
            '<' | '←' | '⇐' | '⟵' => tokens.push(Token::BackArrow),
            '-' | '−'
                if spaced
                    && rest[length..].starts_with(|next: char| next.is_ascii_digit())
                    && tokens.len() != 1 =>
            {
                tokens.push(Token::Other);
            }
            _ if first.is_alphanumeric() => {
                length = word_length(rest);
                push_word(&mut tokens, &rest[..length], &rest[length..], naming);
            }
            _ if first == '↔' || (first.is_control() && !first.is_whitespace()) => {
                tokens.push(Token::Other)
            }
            _ => {}
        }
        spaced = first.is_whitespace() || matches!(first, ',' | '[' | '(');
        rest = &rest[length..];
    }
    tokens
}

/// Letters and digits, with the point of `0.25` and the apostrophe of `let's`.
fn word_length(text: &str) -> usize {
    let bytes = text.as_bytes();
    let between = |at: usize, kind: fn(&u8) -> bool| {
        kind(&bytes[at - 1]) && bytes.get(at + 1).is_some_and(kind)
    };
    let end = text.char_indices().find(|&(at, symbol)| match symbol {
        '.' => !between(at, u8::is_ascii_digit),
        '\'' => !between(at, u8::is_ascii_alphabetic),
        _ => !symbol.is_alphanumeric(),
    });
    end.map_or(text.len(), |(at, _)| at)
}

fn push_word<'a>(tokens: &mut Vec<Token<'a>>, word: &'a str, after: &str, naming: &Naming) {
    let is_key = after.trim_start_matches(['"', '\'']).starts_with(':')
        || after.trim_start().starts_with('=') && !after.contains('>');
    let token = match (word.as_bytes(), word.parse()) {
        ([b'0', _, ..], _) if !after.starts_with(['.', ':', ')']) => Token::Other,
        (_, Ok(number)) if after.starts_with(['.', ':', ')', ']']) => Token::Ordinal(number),
        (_, Ok(number)) => Token::Number(number),
        _ if naming.is_given(word) => Token::Name(word),
        // `AC`
        ([b'A'..=b'D', b'A'..=b'D'], _) => {
            tokens.push(Token::Name(&word[..1]));
            Token::Name(&word[1..])
        }
        ([b'0'..=b'9', ..], _) => Disk::parse(word).map_or(Token::Other, Token::Twin),
        // `n = 3`
        ([b'n' | b'N'], _) if is_key => Token::Disks,
        ([_], _) => Token::Name(word),
        _ => match word.find(|symbol: char| symbol.is_ascii_digit()) {
            // `peg1`, `disk2`
            Some(digits) => {
                tokens.push(keyword(&word[..digits], false));
                word[digits..].parse().map_or(Token::Other, Token::Number)
            }
            None => keyword(word, is_key),
        },
    };
    tokens.push(token);
}

/// `is_key` is for `"source": "A"`, where the word is not itself a peg.
fn keyword(word: &str, is_key: bool) -> Token<'_> {
    match lowercase(word, &mut [0; 16]) {
        b"source" | b"src" if is_key => Token::From,
        b"destination" | b"dst" | b"dest" | b"target" if is_key => Token::To,
        b"from" => Token::From,
        b"to" | b"onto" | b"into" => Token::To,
        b"disk" | b"disc" | b"ring" => Token::Disk,
        b"disks" | b"discs" | b"rings" => Token::Disks,
        b"move" | b"moved" | b"moving" => Token::Move,
        b"step" => Token::Step,
        b"total" | b"moves" | b"steps" | b"count" | b"took" | b"time" => Token::Total,
        b"red" => Token::Colour(Colour::Red),
        b"green" => Token::Colour(Colour::Green),
        b"peg" | b"rod" | b"pole" | b"post" | b"tower" | b"stack" | b"pile" | b"needle"
        | b"pin" | b"column" => Token::Filler,
        b"the" | b"top" | b"topmost" | b"of" | b"no" | b"number" | b"size" | b"then" | b"and"
        | b"now" | b"next" => Token::Filler,
        b"finally" | b"take" | b"put" | b"place" | b"shift" | b"transfer" | b"it" | b"is"
        | b"on" | b"goes" => Token::Filler,
        _ if Naming::is_role(word) => Token::Name(word),
        _ => Token::Other,
    }
}

/// Empty for a word that is longer than any keyword.
pub fn lowercase<'a>(word: &str, buffer: &'a mut [u8; 16]) -> &'a [u8] {
    let Some(lower) = buffer.get_mut(..word.len()) else { return &[] };
    lower.copy_from_slice(word.as_bytes());
    lower.make_ascii_lowercase();
    lower
}
