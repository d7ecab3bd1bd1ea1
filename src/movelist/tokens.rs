//! The one tokenizer behind every notation. Punctuation only separates; words carry the meaning.

use super::naming::{Naming, lowercase};
use crate::puzzle::{Colour, Disk, MoveCount};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    Number(MoveCount),
    /// A number with the mark of a list after it: `1.`, `1:`, `1)`.
    Ordinal(MoveCount),
    /// Any other word that starts with a digit: `0.25`, `007`, `3rd`.
    Figure,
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
    /// A word of titles and totals, such as "total" or "moves".
    Total,
    /// Any other, by a hash that ignores case. Those that a plain move may hold are left out.
    Word(u64),
}

impl Token<'_> {
    pub fn without_text(self) -> Token<'static> {
        match self {
            Self::Word(hash) => Token::Word(hash),
            keyword => {
                KEYWORDS.into_iter().find(|known| *known == keyword).unwrap_or(Token::Word(0))
            }
        }
    }
}

const KEYWORDS: [Token; 9] = {
    use Token::{Arrow, BackArrow, Disk, Disks, From, Move, Step, To, Total};
    [From, To, Arrow, BackArrow, Disk, Disks, Move, Step, Total]
};

pub fn tokenize<'a>(mut rest: &'a str, naming: &Naming) -> Vec<Token<'a>> {
    let mut tokens = Vec::with_capacity(16);
    let mut spaced = true;
    while let Some(first) = rest.chars().next() {
        let mut length = first.len_utf8();
        match first {
            ' ' => {}
            '>' | '→' | '⇒' | '⟶' | '➔' | '➜' | '➡' | '⇨' | '»' => {
                tokens.push(Token::Arrow)
            }
            '<' | '←' | '⇐' | '⟵' => tokens.push(Token::BackArrow),
            '-' | '−'
                if spaced
                    && rest[length..].starts_with(|next: char| next.is_ascii_digit())
                    && tokens.len() != 1 =>
            {
                tokens.push(Token::Word(0));
            }
            _ if first.is_alphanumeric() => {
                length = word_length(rest);
                push_word(&mut tokens, &rest[..length], &rest[length..], naming);
            }
            _ if first == '↔' || (first.is_control() && !first.is_whitespace()) => {
                tokens.push(Token::Word(0))
            }
            _ => {}
        }
        spaced = first.is_whitespace() || matches!(first, ',' | '[' | '(');
        rest = &rest[length..];
    }
    tokens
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

fn push_word<'a>(tokens: &mut Vec<Token<'a>>, word: &'a str, after: &str, naming: &Naming) {
    let number =
        word.starts_with(|first: char| first.is_ascii_digit()).then(|| word.parse().ok()).flatten();
    let token = match (word.as_bytes(), number) {
        ([b'0', _, ..], _) if !after.starts_with(['.', ':', ')']) => Token::Figure,
        (_, Some(number)) if after.starts_with(['.', ':', ')', ']']) => Token::Ordinal(number),
        (_, Some(number)) => Token::Number(number),
        _ if naming.is_given(word) => Token::Name(word),
        // `AC`
        ([b'A'..=b'D', b'A'..=b'D'], _) => {
            tokens.push(Token::Name(&word[..1]));
            Token::Name(&word[1..])
        }
        ([b'0'..=b'9', ..], _) => Disk::parse(word).map_or(Token::Figure, Token::Twin),
        // `n = 3`
        ([b'n' | b'N'], _) if is_key(after) => Token::Disks,
        ([_], _) => Token::Name(word),
        _ => match word.bytes().position(|byte| byte.is_ascii_digit()) {
            // `peg1`, `disk2`
            Some(digits) => {
                tokens.extend(keyword(&word[..digits], ""));
                word[digits..].parse().map_or(Token::Word(0), Token::Number)
            }
            None => return tokens.extend(keyword(word, after)),
        },
    };
    tokens.push(token);
}

/// Whether the word before this is a key, as in `"source": "A"`, and so not itself a peg.
fn is_key(after: &str) -> bool {
    let after = after.trim_start_matches(['"', '\'', ' ']);
    after.starts_with([':', '=']) && !after.trim_start_matches('=').starts_with('>')
}

fn keyword<'a>(word: &'a str, after: &str) -> Option<Token<'a>> {
    Some(match lowercase(word, &mut [0; 16]) {
        b"source" | b"src" if is_key(after) => Token::From,
        b"destination" | b"dst" | b"dest" | b"target" if is_key(after) => Token::To,
        b"from" => Token::From,
        b"to" | b"onto" | b"into" => Token::To,
        b"disk" | b"disc" | b"ring" => Token::Disk,
        b"disks" | b"discs" | b"rings" => Token::Disks,
        b"move" | b"moved" | b"moving" => Token::Move,
        b"step" => Token::Step,
        b"total" | b"moves" | b"steps" | b"count" | b"took" | b"time" | b"hanoi" => Token::Total,
        b"red" => Token::Colour(Colour::Red),
        b"green" => Token::Colour(Colour::Green),
        b"peg" | b"rod" | b"pole" | b"post" | b"tower" | b"stack" | b"pile" | b"needle"
        | b"pin" | b"column" => return None,
        b"the" | b"top" | b"topmost" | b"smallest" | b"largest" | b"of" | b"no" | b"number"
        | b"size" | b"then" | b"and" | b"now" | b"next" => return None,
        b"finally" | b"take" | b"put" | b"place" | b"shift" | b"transfer" | b"it" | b"is"
        | b"on" | b"goes" => return None,
        _ if Naming::is_role(word) => Token::Name(word),
        _ => Token::Word(
            word.bytes().fold(1, |hash: u64, byte| hash.wrapping_mul(257) ^ u64::from(byte | 32)),
        ),
    })
}
