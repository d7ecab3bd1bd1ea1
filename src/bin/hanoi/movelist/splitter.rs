//! Cuts a line into phrases, and leaves out a picture of the board.

use std::ops::Range;

use hanoi::puzzle::{DiskSize, MAX_SIZE, Setup};

use super::labels::label;
use super::phrase::{LONGEST_MOVE, Phrase};
use super::tokens::{Token, tokenize};
use super::words::TokenKind;

pub struct SplitLine<'a> {
    tokens: Vec<Token<'a>>,
    phrases: Vec<Range<usize>>,
}

impl<'a> SplitLine<'a> {
    /// `names` are the list's own names for the pegs.
    pub fn new(line: &'a str, setup: &Setup, names: &[String]) -> Self {
        let mut tokens = tokenize(line, names);
        drop_board(line, &mut tokens, setup);
        let mut phrases = Vec::new();
        let mut start = 0;
        while start < tokens.len() {
            let end = start + clause_length(&tokens[start..]);
            match repetition(&tokens[start..end]) {
                Some(Repetition { title, length }) => {
                    phrases.extend((title > 0).then_some(start..start + title));
                    phrases.extend((start + title..end).step_by(length).map(|at| at..at + length));
                }
                None => phrases.push(start..end),
            }
            start = end;
        }
        for range in &phrases {
            label(&mut tokens[range.clone()]);
        }
        Self { tokens, phrases }
    }

    pub fn phrases(&self) -> impl Iterator<Item = Phrase<'_>> {
        self.phrases.iter().map(|range| Phrase { tokens: &self.tokens[range.clone()] })
    }
}

/// A board is a list in brackets for each peg, which between them hold every disk once.
fn drop_board(line: &str, tokens: &mut Vec<Token>, setup: &Setup) {
    let pegs = usize::from(setup.rules().pegs);
    let lists = line.bytes().filter(|byte| b"[(".contains(byte)).count();
    if lists < pegs || tokens.len() > pegs * usize::from(MAX_SIZE) {
        return;
    }
    let is_listed = |token: &Token| {
        let before = line[..token.start].trim_end_matches(|last| "0123456789, ".contains(last));
        token.kind == TokenKind::Number && before.ends_with(['[', '('])
    };
    let listed = tokens.iter().filter(|token| is_listed(token) && token.text != "0");
    let mut sizes: Vec<Option<DiskSize>> = listed.map(|token| token.text.parse().ok()).collect();
    sizes.sort_unstable();
    if !sizes.into_iter().eq((1..=setup.size()).map(Some)) {
        return;
    }
    tokens.retain(|token| !is_listed(token));
    let heads_a_list = |token: &Token| {
        line[token.end()..].trim_start_matches([' ', ':', '=', '"', '\'']).starts_with(['[', '('])
    };
    if tokens.iter().filter(|token| heads_a_list(token)).count() == pegs {
        tokens.retain(|token| !heads_a_list(token));
    }
}

/// A clause ends with an item of a list in brackets, and at a comma after `A -> C` or `A to C`.
fn clause_length(tokens: &[Token]) -> usize {
    let mut has_direction = false;
    for (index, token) in tokens.iter().enumerate().skip(1) {
        has_direction &= !token.gap.contains(':');
        let follows_move = has_direction && token.gap.contains([',', ';']) && token.gap != ",";
        if follows_move || token.gap.len() > 1 && is_between_items(token.gap) {
            return index;
        }
        has_direction |=
            token.kind == TokenKind::Arrow || token.kind == TokenKind::To && token.gap == " ";
    }
    tokens.len()
}

/// `], [` stands between two items, `= [[` before the first, and `]]` after the last.
fn is_between_items(gap: &str) -> bool {
    let marks: Vec<u8> = gap.bytes().filter(|mark| !b" \"'".contains(mark)).collect();
    matches!(
        marks[..],
        [b']' | b')' | b'}', b',', b'[' | b'(' | b'{']
            | [.., b'[' | b'(' | b'{', b'[' | b'(' | b'{']
            | [b']' | b')' | b'}', b']' | b')' | b'}', ..]
    )
}

/// After `title` tokens, every `length` tokens are a move.
struct Repetition {
    title: usize,
    length: usize,
}

/// Finds the moves in a clause that says the same over and over: `A->C A->B`, `1 3, 1 2, 3 2`.
fn repetition(tokens: &[Token]) -> Option<Repetition> {
    let repeats = |&Repetition { title, length }: &Repetition| {
        let moves = &tokens[title..];
        let is_alike = |(index, (one, other)): (usize, (&Token, &Token))| {
            one.term() == other.term() && (index == 0 || one.gap == other.gap)
        };
        moves.len().is_multiple_of(length)
            && moves.iter().zip(&moves[length..]).enumerate().all(is_alike)
    };
    let titles = 0..tokens.len().saturating_sub(3).min(LONGEST_MOVE);
    let mut ways = titles.flat_map(|title| {
        let longest = ((tokens.len() - title) / 2).min(LONGEST_MOVE);
        (1..=longest).map(move |length| Repetition { title, length })
    });
    let found = ways.find(repeats)?;
    let moves = &tokens[found.title..];
    let fields = moves[..found.length].iter().filter(|token| token.is_field()).count();
    // Bare fields may as well be one move in two columns, or a picture of the board after one.
    let are_bare_moves =
        moves.len() > 2 * found.length && !tokens[..found.title].iter().any(Token::is_field);
    (fields >= 2 && (fields < found.length || are_bare_moves)).then_some(found)
}
