//! A phrase is the part of a line that holds at most one move. It is usually the whole line.

use std::ops::Range;

use hanoi::puzzle::{Colour, MoveCount};

use super::tokens::{Term, Token};
use super::words::TokenKind;

/// No move has more tokens than this.
pub const LONGEST_MOVE: usize = 32;

#[derive(Clone, Copy)]
pub struct Phrase<'a> {
    pub tokens: &'a [Token<'a>],
}

impl<'a> Phrase<'a> {
    /// The tokens up to the last field. What follows them is a remark on the move.
    pub fn head(self) -> &'a [Token<'a>] {
        // One name alone, such as "first", is only a word.
        let has_names =
            || self.tokens.iter().filter(|token| token.kind == TokenKind::Name).count() > 1;
        let last = self
            .tokens
            .iter()
            .rposition(|token| token.is_field() && (token.kind != TokenKind::Name || has_names()));
        &self.tokens[..last.map_or(0, |last| last + 1)]
    }

    /// What it has in common with the other lines from the same `print`.
    pub fn wording(self) -> Vec<Term<'a>> {
        self.head().iter().map(Token::term).collect()
    }

    /// Its terms without the numbers, so that a peg's picture has the same however many disks it shows.
    pub fn words(self) -> Vec<Term<'a>> {
        let words = self.tokens.iter().filter(|token| token.kind != TokenKind::Number);
        let words: Vec<Term> = words.map(Token::term).collect();
        if words.is_empty() { self.wording() } else { words }
    }

    pub fn has(self, kind: TokenKind) -> bool {
        self.tokens.iter().any(|token| token.kind == kind)
    }

    /// The kind of the next token after this column that is not a filler.
    pub fn kind_after(self, column: usize) -> Option<TokenKind> {
        let mut kinds = self.tokens[column + 1..].iter().map(|token| token.kind);
        kinds.find(|&kind| kind != TokenKind::Filler)
    }

    pub fn has_direction(self) -> bool {
        use TokenKind::{Arrow, BackArrow, From, To};
        [From, To, Arrow, BackArrow].into_iter().any(|kind| self.has(kind))
    }

    pub fn has_words(self) -> bool {
        self.tokens.iter().any(Token::is_word)
    }

    /// Whether it has no word but those of a plain move.
    pub fn is_english(self) -> bool {
        use TokenKind::{Disks, Fraction, Prompt, Summary, Tower, Word};
        ![Disks, Fraction, Prompt, Summary, Tower, Word].into_iter().any(|kind| self.has(kind))
    }

    pub fn names_a_disk(self) -> bool {
        self.tokens.iter().any(|token| token.label == Some(TokenKind::Disk))
    }

    pub fn colour(self) -> Option<Colour> {
        let word = self.tokens.iter().find(|token| token.kind == TokenKind::Colour)?;
        Some(if word.text.eq_ignore_ascii_case("red") { Colour::Red } else { Colour::Green })
    }

    pub fn is_about_several_disks(self) -> bool {
        (self.has(TokenKind::Disks) || self.has(TokenKind::Tower)) && !self.names_a_disk()
    }

    /// Whether it speaks of the whole list, as a title or a total does.
    pub fn is_title(self) -> bool {
        self.is_about_several_disks() || self.has(TokenKind::Summary)
    }

    /// Whether it asks for the number of disks.
    pub fn asks(self) -> bool {
        self.has(TokenKind::Prompt) || self.has(TokenKind::Disks) && self.disk_count().is_none()
    }

    /// The 3 of `3 disks` or `n = 3`.
    pub fn disk_count(self) -> Option<MoveCount> {
        self.tokens.windows(2).find_map(|pair| match [pair[0].kind, pair[1].kind] {
            [TokenKind::Number, TokenKind::Disks] => pair[0].text.parse().ok(),
            [TokenKind::Disks, TokenKind::Number] => pair[1].text.parse().ok(),
            _ => None,
        })
    }

    /// Whether it is three numbers in brackets, as `hanoi solve --format json` writes a move.
    pub fn is_triple(self) -> bool {
        let is_number = |token: &Token| token.kind == TokenKind::Number;
        matches!(self.tokens, [first, second, _] if first.gap.contains(['[', '(']) && second.gap.contains(','))
            && self.tokens.iter().all(is_number)
    }

    /// The number of the first peg, where the list's numbers leave that open.
    pub fn first_peg_number(self) -> u8 {
        if self.is_triple() { 0 } else { 1 }
    }

    /// Whether it has the words of `example`, with something else or nothing in place of a field,
    /// or with its end cut off.
    pub fn has_words_of(self, example: Phrase) -> bool {
        let (wanted, mut rest) = (example.head(), self.tokens);
        for (index, token) in wanted.iter().enumerate() {
            let Some((found, after)) = rest.split_first() else {
                return wanted[..index].iter().any(Token::is_field);
            };
            let is_next_word = wanted
                .get(index + 1)
                .is_some_and(|next| next.is_word() && next.term() == found.term());
            match (token.is_field(), found.kind) {
                (false, _) if token.term() != found.term() => return false,
                (true, _) if is_next_word => {}
                (true, TokenKind::Disks | TokenKind::Tower) => return false,
                _ => rest = after,
            }
        }
        !rest.iter().any(Token::is_field)
    }

    /// Where it is in `line`, with its own brackets and quotation marks.
    pub fn span(self, line: &str) -> Range<usize> {
        let [first, .., last] = self.tokens else { return 0..line.len() };
        let opening = first.gap.rsplit([',', ';']).next().unwrap_or_default();
        let after = line[last.end()..].trim_start_matches(['"', '\'', ' ', ']', ')', '}']);
        first.start - opening.len()..line.len() - after.len()
    }
}
