//! A phrase as its wording and its fields: the numbers and names that may vary from move to move.

use super::Naming;
use super::tokens::{Token, tokenize};
use super::unreadable::Quote;
use crate::puzzle::{Colour, Disk, MoveCount, Peg, Setup};

/// In an outline, a name such as Source is told from a letter.
pub const ROLE: Token = Token::Name("role");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    Number(MoveCount),
    /// None if no peg is called so.
    Name(Option<Peg>),
    Twin(Disk),
    /// A number that is neither a peg nor a disk, such as a time.
    Figure,
}

/// What an English word or an arrow before a field says of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keyword {
    From,
    To,
    Arrow,
    BackArrow,
    Disk,
}

#[derive(Clone, Copy, Debug)]
pub struct Field {
    pub value: Value,
    pub keyword: Option<Keyword>,
}

#[derive(Clone, Default)]
pub struct Phrase {
    pub quote: Quote,
    pub fields: Vec<Field>,
    /// The phrase's tokens without their values.
    pub outline: Vec<Token<'static>>,
    /// How many tokens of the outline it takes to reach the last field.
    pub head: usize,
    pub colour: Option<Colour>,
    /// How many of the words are not those of a move in plain English.
    pub foreign: usize,
    /// Whether the phrase speaks of disks or moves in the plural.
    pub sums_up: bool,
    /// The number of disks, if that is all that the phrase says.
    pub disk_count: Option<MoveCount>,
    pub is_tuple: bool,
    /// A phrase that begins with `#` is a comment, unless the list numbers its moves so.
    pub is_hashed: bool,
}

impl Phrase {
    pub fn of(text: &str, setup: &Setup, naming: &Naming) -> Self {
        use Token::{Name, Number, Ordinal};
        let tokens = tokenize(text, naming);
        let is_hashed = text.trim_start().starts_with('#');
        let mut phrase =
            Self { is_hashed, outline: Vec::with_capacity(tokens.len()), ..Self::default() };
        if let [Token::Disks, Number(count)] = tokens[..] {
            phrase.disk_count = Some(count);
        }
        let (mut rest, mut keyword) = (tokens.as_slice(), None);
        while let [token, after @ ..] = rest {
            let is_first = std::mem::replace(&mut rest, after).len() == tokens.len();
            let (value, shown) = match (*token, after) {
                (Ordinal(_), _) if is_first => (None, Token::Step),
                (Number(_), _) if is_first && is_hashed => (None, Token::Step),
                (Token::Step, [Number(_) | Ordinal(_), ..]) | (Token::Move, [Ordinal(_), ..]) => {
                    rest = &after[1..];
                    (None, Token::Step)
                }
                // "3 disks", "7 moves", "1 move"
                (Number(_), [Token::Disks | Token::Total, ..])
                | (
                    Token::Disks,
                    [Number(_)]
                    | [
                        Number(_),
                        Token::Word(_) | Token::From | Token::Move | Token::Total | Name(_),
                        ..,
                    ],
                )
                | (Number(1), [Token::Move]) => {
                    rest = &after[1..];
                    (None, Token::Total)
                }
                // "from source A to destination C"
                (
                    Name(role),
                    [Name(_) | Number(_) | Ordinal(_), Token::To, ..]
                    | [Name(_) | Number(_) | Ordinal(_)],
                ) if keyword.is_some() && Naming::is_role(role) && tokens.contains(&Token::To) => {
                    continue;
                }
                // "a disk", "1 disk from", "A solution"
                (Name("a"), [Token::Disk, ..]) | (Number(1), [Token::Disk, Token::From, ..]) => {
                    continue;
                }
                (
                    Name("a" | "A"),
                    [Token::Word(_), Token::Word(_) | Token::Total | Token::To, ..],
                ) if is_first => continue,
                (Number(number) | Ordinal(number), _) => (Some(Value::Number(number)), Number(0)),
                (Token::Figure, _) => (Some(Value::Figure), Number(0)),
                (Name(name), _) => {
                    let kind =
                        if name.len() > 1 && !naming.is_given(name) { ROLE } else { Name("") };
                    (Some(Value::Name(naming.peg(name, setup.rules().pegs))), kind)
                }
                (Token::Twin(disk), _) => (Some(Value::Twin(disk)), Token::Disk),
                (Token::Colour(colour), _) => {
                    phrase.colour = Some(colour);
                    continue;
                }
                (other, _) => (None, other.without_text()),
            };
            phrase.take(value, shown, &mut keyword, matches!(after, [Number(_) | Ordinal(_), ..]));
        }
        phrase.drop_picture(setup);
        phrase
    }

    fn take(
        &mut self,
        value: Option<Value>,
        shown: Token<'static>,
        keyword: &mut Option<Keyword>,
        number_follows: bool,
    ) {
        self.outline.push(shown);
        if let Some(value) = value {
            let keyword =
                if let Value::Twin(_) = value { Some(Keyword::Disk) } else { keyword.take() };
            self.foreign += usize::from(value == Value::Figure);
            self.fields.push(Field { value, keyword });
            self.head = self.outline.len();
            return;
        }
        self.sums_up |= matches!(shown, Token::Disks | Token::Total);
        *keyword = match shown {
            Token::From => Some(Keyword::From),
            Token::To => Some(Keyword::To),
            Token::Arrow if *keyword != Some(Keyword::BackArrow) => Some(Keyword::Arrow),
            Token::BackArrow => Some(Keyword::BackArrow),
            Token::Disk if number_follows => Some(Keyword::Disk),
            Token::Disk | Token::Move | Token::Step => *keyword,
            _ => {
                self.foreign += 1;
                None
            }
        };
    }

    /// After the peg that a move goes to, a number for every disk can only be the board.
    fn drop_picture(&mut self, setup: &Setup) {
        let Some(last) = self.fields.iter().rposition(|field| field.keyword.is_some()) else {
            return;
        };
        let beyond =
            self.fields[last + 1..].iter().filter(|field| matches!(field.value, Value::Number(_)));
        if last > 0 && beyond.count() >= usize::from(setup.size().max(2)) {
            let is_field =
                |&at: &usize| matches!(self.outline[at], Token::Number(_) | Token::Name(_));
            self.head = (0..self.head)
                .rev()
                .filter(is_field)
                .nth(self.fields.len() - last - 1)
                .map_or(0, |at| at + 1);
            self.outline.truncate(self.head);
            self.fields.truncate(last + 1);
        }
    }

    /// The pairs of fields that may be the pegs, as from and to. The most usual comes first.
    pub fn peg_pairs(&self) -> impl Iterator<Item = [usize; 2]> {
        let keyword = |index: usize| self.fields[index].keyword;
        let pairs = (0..self.fields.len())
            .rev()
            .flat_map(|second| (0..second).rev().map(move |first| [first, second]));
        pairs.filter_map(move |[first, second]| {
            let is_alike = matches!(
                [first, second].map(|index| self.fields[index].value),
                [Value::Number(_), Value::Number(_)] | [Value::Name(_), Value::Name(_)]
            );
            let mut others =
                (0..self.fields.len()).filter(|index| ![first, second].contains(index));
            (is_alike
                && others
                    .all(|index| keyword(index).is_none_or(|keyword| keyword == Keyword::Disk)))
            .then_some(())?;
            match (keyword(first), keyword(second)) {
                (None | Some(Keyword::To), Some(Keyword::From))
                | (None, Some(Keyword::BackArrow)) => Some([second, first]),
                (None | Some(Keyword::From), None)
                | (
                    None | Some(Keyword::From | Keyword::Arrow),
                    Some(Keyword::To | Keyword::Arrow),
                ) => Some([first, second]),
                _ => None,
            }
        })
    }

    /// The pegs and the disk of a move that needs no list to explain it. One bare number before
    /// the pegs is the move's own number if it can be, and otherwise the disk.
    pub fn plain_move(&self, number: MoveCount) -> Option<([usize; 2], Option<usize>)> {
        let pegs = self.peg_pairs().next().filter(|_| self.foreign == 0 && !self.is_hashed)?;
        let others = (0..self.fields.len()).filter(|index| !pegs.contains(index));
        let (named, bare): (Vec<usize>, Vec<usize>) =
            others.partition(|&index| self.fields[index].keyword.is_some());
        let value = |index: usize| self.fields[index].value;
        bare.iter()
            .all(|&index| index < pegs[0] && matches!(value(index), Value::Number(_)))
            .then_some(())?;
        match (&named[..], &bare[..]) {
            ([], []) => Some((pegs, None)),
            ([], &[only]) if value(only) == Value::Number(number) && !self.is_tuple => {
                Some((pegs, None))
            }
            (&[disk], [] | [_]) | ([], &[disk] | &[_, disk]) => Some((pegs, Some(disk))),
            _ => None,
        }
    }

    pub fn words(&self) -> impl Iterator<Item = &Token<'static>> {
        self.outline.iter().filter(|token| matches!(token, Token::Word(_)))
    }

    pub fn names(&self) -> usize {
        self.fields.iter().filter(|field| matches!(field.value, Value::Name(_))).count()
    }

    /// Whether it may be a move that is mistyped, going by itself alone.
    pub fn resembles_move(&self) -> bool {
        let has = |part: &[Token]| self.outline.windows(part.len()).any(|window| window == part);
        let small =
            self.fields.iter().filter(|field| matches!(field.value, Value::Number(0..=4))).count();
        let (pegs, is_wordy) = (self.names() + small, self.words().next().is_some());
        let points = self.outline.len() > 2 && self.outline[1..].contains(&Token::Arrow)
            || has(&[Token::From]) && has(&[Token::To]) && self.foreign > 0;
        let only_figures =
            !is_wordy && self.fields.iter().any(|field| field.value == Value::Figure);
        let is_numbered = self.outline.first() == Some(&Token::Step)
            && self.outline.get(1).is_none_or(|next| *next != Token::Disk)
            && !has(&[Token::From, Token::To]);
        self.fields.iter().any(|field| field.keyword.is_some())
            || self.names() > 1
            || matches!(self.outline[..], [first, Token::To, _] if first != Token::From)
            // Columns headed "to, from" would all be read backwards.
            || has(&[Token::To, Token::From])
            || small == 2 && self.fields.len() == 2 && has(&[Token::Number(0), Token::Number(0)])
            || !self.sums_up && (points && !has(&[Token::From, Token::To]) || is_numbered || only_figures || pegs > 1 || pegs == 1 && self.foreign <= 1)
    }
}
