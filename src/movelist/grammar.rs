//! Decides what a phrase is. A move holds two pegs and no word that might change its sense;
//! anything else that resembles one is doubtful, and is never passed over.

use super::Naming;
use super::tokens::Token;
use crate::puzzle::{Colour, Disk, MoveCount, Size};

#[derive(Debug, PartialEq, Eq)]
pub enum Meaning<'a> {
    Nothing,
    Move(Written<'a>),
    /// A number on its own.
    Count(MoveCount),
    /// `No. of disks: 3`
    DiskCount(MoveCount),
    /// A title or a total.
    Remark,
    Doubtful,
}

/// A move, before its pegs are looked up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Written<'a> {
    pub pegs: Pegs<'a>,
    pub disk: Option<Disk>,
    /// A number before the pegs that does not say whether it counts the move or names the disk.
    pub tag: Option<MoveCount>,
}

/// From, then to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pegs<'a> {
    Numbered([MoveCount; 2]),
    Named([&'a str; 2]),
}

/// A number or a name, with the "from", "to" or arrow that came before it.
#[derive(Clone, Copy)]
struct Atom<'a> {
    token: Token<'a>,
    lead: Option<Token<'a>>,
}

#[derive(Default)]
struct Parts<'a> {
    atoms: Vec<Atom<'a>>,
    disks: Vec<Disk>,
    colour: Option<Colour>,
    /// Words that no move has.
    foreign: usize,
}

pub fn meaning<'a>(tokens: &[Token<'a>]) -> Meaning<'a> {
    let mut telling = tokens.iter().filter(|&&token| token != Token::Filler);
    match (telling.next(), telling.next(), telling.next()) {
        (None, ..) => return Meaning::Nothing,
        (Some(&Token::Number(count)), None, _) => return Meaning::Count(count),
        (Some(Token::Disks), Some(&Token::Number(count)), None) => {
            return Meaning::DiskCount(count);
        }
        _ => {}
    }
    let parts = Parts::of(tokens);
    match parts.written() {
        Some(written) => Meaning::Move(written),
        None if parts.resembles_move(tokens) => Meaning::Doubtful,
        None => Meaning::Remark,
    }
}

impl<'a> Parts<'a> {
    fn of(tokens: &[Token<'a>]) -> Self {
        use Token::{Number, Ordinal};
        let mut parts = Self::default();
        let mut lead = None;
        let mut rest = match tokens {
            [Ordinal(_), rest @ ..] => rest,
            _ => tokens,
        };
        while let [token, after @ ..] = rest {
            rest = match (*token, after) {
                (Token::Step, [Number(_) | Ordinal(_), after @ ..])
                | (Token::Move, [Ordinal(_), after @ ..]) => after,
                (Token::Disk, [Number(size) | Ordinal(size), after @ ..]) => {
                    parts.disks.push(Disk::plain(Size::try_from(*size).unwrap_or(Size::MAX)));
                    after
                }
                // "3 disks", "7 moves"
                (Number(_), [Token::Disks | Token::Total, ..])
                | (Token::Disks, [Number(_), ..]) => {
                    parts.foreign += 1;
                    &after[1..]
                }
                (Number(1), [Token::Move]) => {
                    parts.foreign += 1;
                    &[]
                }
                // "from source A to destination C"
                (
                    Token::Name(role),
                    [Token::Name(_) | Number(_) | Ordinal(_), Token::To, ..]
                    | [Token::Name(_) | Number(_) | Ordinal(_)],
                ) if lead.is_some() && Naming::is_role(role) && tokens.contains(&Token::To) => {
                    after
                }
                // "a disk", "1 disk from", "A solution"
                (Token::Name("a"), [Token::Disk, ..])
                | (Number(1), [Token::Disk, Token::From, ..]) => after,
                (
                    Token::Name("a" | "A"),
                    [Token::Other, Token::Other | Token::Filler | Token::To, ..],
                ) if lead.is_none() => after,
                _ => {
                    parts.take(*token, &mut lead);
                    after
                }
            };
        }
        parts
    }

    fn take(&mut self, token: Token<'a>, lead: &mut Option<Token<'a>>) {
        match token {
            Token::Number(number) | Token::Ordinal(number) => {
                self.atoms.push(Atom { token: Token::Number(number), lead: lead.take() })
            }
            Token::Name(_) => self.atoms.push(Atom { token, lead: lead.take() }),
            Token::Arrow if *lead == Some(Token::BackArrow) => self.foreign += 1,
            Token::From | Token::To | Token::Arrow | Token::BackArrow => *lead = Some(token),
            Token::Twin(disk) => self.disks.push(disk),
            Token::Colour(colour) => self.colour = Some(colour),
            Token::Disk | Token::Move | Token::Step | Token::Filler => {}
            Token::Disks | Token::Total | Token::Figure | Token::Other => {
                self.foreign += 1;
                *lead = None;
            }
        }
    }

    fn written(&self) -> Option<Written<'a>> {
        let [before @ .., first, second] = self.atoms.as_slice() else { return None };
        let number = |atom: &Atom| match atom {
            Atom { token: Token::Number(number), lead: None } => Some(*number),
            _ => None,
        };
        let (tag, disk) = match (before, self.disks.as_slice()) {
            _ if self.foreign > 0 => return None,
            ([], []) => (None, None),
            ([tag], []) => (Some(number(tag)?), None),
            ([], [disk]) => (None, Some(*disk)),
            ([ordinal], [disk]) => (None, Some(number(ordinal).and(Some(*disk))?)),
            // Columns for the move's number, the disk and the pegs.
            ([ordinal, size], []) => {
                (Some(number(ordinal)?), Some(Disk::plain(number(size)?.try_into().ok()?)))
            }
            _ => return None,
        };
        let (from, to) = match (first.lead, second.lead) {
            (None | Some(Token::To), Some(Token::From)) | (None, Some(Token::BackArrow)) => {
                (second, first)
            }
            (None | Some(Token::From), None)
            | (None | Some(Token::From | Token::Arrow), Some(Token::To | Token::Arrow)) => {
                (first, second)
            }
            _ => return None,
        };
        // In "Move 1 to C" the number is a disk, not a peg.
        let pegs = match (from.token, to.token) {
            (Token::Number(from), Token::Number(to)) => Pegs::Numbered([from, to]),
            (Token::Name(from), Token::Name(to)) => Pegs::Named([from, to]),
            _ => return None,
        };
        Some(Written {
            pegs,
            tag,
            disk: disk.map(|disk| Disk { twin: disk.twin.or(self.colour), ..disk }),
        })
    }

    /// Whether skipping the phrase might lose a move, perhaps one that is mistyped.
    fn resembles_move(&self, tokens: &[Token]) -> bool {
        let has = |token| tokens.contains(&token);
        let names = self.atoms.iter().filter(|atom| matches!(atom.token, Token::Name(_))).count();
        let small_numbers =
            self.atoms.iter().filter(|atom| matches!(atom.token, Token::Number(0..=4))).count();
        let directed = self.atoms.iter().any(|atom| atom.lead.is_some());
        let points =
            tokens.windows(3).any(|three| matches!(three[1], Token::Arrow | Token::BackArrow))
                || (has(Token::From) && has(Token::To) && self.foreign > 0);
        let numbered = matches!(
            tokens,
            [Token::Ordinal(_), ..]
                | [Token::Step | Token::Move, Token::Number(_) | Token::Ordinal(_), ..]
        );
        if !self.disks.is_empty() || directed || names > 1 || matches!(tokens, [_, Token::To, _]) {
            return true;
        }
        // Columns headed "to, from" would all be read backwards.
        if tokens.windows(2).any(|two| two == [Token::To, Token::From]) {
            return true;
        }
        let only_figures = has(Token::Figure) && !has(Token::Other);
        // "Moves: 1 3" is no total.
        let bare_pair = self.atoms.len() == 2
            && tokens.windows(2).any(|two| {
                matches!(two, [Token::Number(0..=4), Token::Number(0..=4) | Token::Ordinal(0..=4)])
            });
        let sums_up = (has(Token::Total) || has(Token::Disks)) && !bare_pair;
        let pegs = names + small_numbers;
        !sums_up
            && (points || numbered || only_figures || pegs > 1 || (pegs == 1 && self.foreign <= 1))
    }
}
