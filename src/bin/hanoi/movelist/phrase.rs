//! A record as its wording and its fields: the numbers and names that may vary from move to move.

use std::ops::Range;

use hanoi::puzzle::{Colour, Disk, DiskSize, MAX_SIZE, MoveCount};

use super::Naming;
use super::splitter::Origin;
use super::tokens::{Keyword, Token, TokenKind, tokenize};

/// A token without its value. Words are known by a hash that ignores case.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Term {
    Number,
    Negative,
    /// A number that is marked as the move's own: `1.`, `#1`, `Step 1`.
    Counter,
    Name,
    /// A name such as Source, which may also head a column of letters.
    Role,
    /// A word or an arrow of a move in plain English.
    Plain(u64),
    Word(u64),
    Junk,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Number(MoveCount),
    Name(Box<str>),
    Twin(Disk),
    /// A number that is neither a peg nor a disk, such as a time.
    Figure,
}

pub struct Field {
    pub value: Value,
    pub keyword: Option<Keyword>,
    /// The field's place among the terms.
    pub term: usize,
}

/// What a phrase says of the whole list, if anything. Each includes those before it.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Summary {
    #[default]
    None,
    Total,
    /// It speaks of disks in the plural, and so is never one move.
    Disks,
}

#[derive(Default)]
pub struct Phrase {
    pub text: Box<str>,
    pub origin: Origin,
    pub terms: Vec<Term>,
    /// Where each term is in the text.
    pub spans: Vec<Range<usize>>,
    pub fields: Vec<Field>,
    pub colour: Option<Colour>,
    pub summary: Summary,
    /// The number of disks, if that is all that the phrase says.
    pub disk_count: Option<MoveCount>,
}

impl Term {
    /// A counter is known as one only at the start of its line.
    pub fn unmarked(self) -> Self {
        if self == Self::Counter { Self::Number } else { self }
    }

    pub fn is_field(self) -> bool {
        matches!(self, Self::Number | Self::Negative | Self::Counter | Self::Name | Self::Role)
    }
}

impl Phrase {
    pub fn of(text: &str, origin: Origin, size: DiskSize, names: &[String]) -> Self {
        let mut phrase = Self { text: text.into(), origin, ..Self::default() };
        let tokens = if origin.may_be_move() { tokenize(text, names) } else { Vec::new() };
        let mut keyword = None;
        for (index, Token { span, kind }) in tokens.iter().enumerate() {
            let word = &text[span.clone()];
            let kind = kind_in_context(text, &tokens, index, keyword).unwrap_or(*kind);
            let hash = word
                .bytes()
                .fold(1, |hash: u64, byte| hash.wrapping_mul(257) ^ u64::from(byte | 32));
            let (term, value) = match kind {
                TokenKind::Number(_) if is_counter(text, &tokens, index, keyword) => {
                    (Term::Counter, None)
                }
                TokenKind::Number(number) => (Term::Number, Some(Value::Number(number))),
                TokenKind::Negative(number) => (Term::Negative, Some(Value::Number(number))),
                TokenKind::Figure => (Term::Number, Some(Value::Figure)),
                TokenKind::Twin(disk) => (Term::Number, Some(Value::Twin(disk))),
                TokenKind::Name => {
                    let is_own =
                        word.len() == 1 || names.iter().any(|name| name.eq_ignore_ascii_case(word));
                    (if is_own { Term::Name } else { Term::Role }, Some(Value::Name(word.into())))
                }
                TokenKind::Colour(colour) => {
                    phrase.colour = Some(colour);
                    continue;
                }
                TokenKind::Keyword(Keyword::Arrow) => (Term::Plain(0), None),
                TokenKind::Keyword(_) | TokenKind::Filler => (Term::Plain(hash), None),
                TokenKind::Disks | TokenKind::Total | TokenKind::Word => (Term::Word(hash), None),
                TokenKind::Junk => (Term::Junk, None),
            };
            if let Some(value) = value {
                let keyword =
                    if let TokenKind::Twin(_) = kind { Some(Keyword::Disk) } else { keyword };
                phrase.fields.push(Field { value, keyword, term: phrase.terms.len() });
            }
            phrase.terms.push(term);
            phrase.spans.push(span.clone());
            phrase.summary = phrase.summary.max(match kind {
                TokenKind::Disks => Summary::Disks,
                TokenKind::Total => Summary::Total,
                _ => Summary::None,
            });
            keyword = match kind {
                TokenKind::Keyword(next) => Some(next),
                TokenKind::Filler => keyword,
                _ => None,
            };
        }
        let mut telling =
            tokens.iter().map(|token| token.kind).filter(|&kind| kind != TokenKind::Filler);
        if let [Some(TokenKind::Disks), Some(TokenKind::Number(count)), None] =
            [(); 3].map(|()| telling.next())
        {
            phrase.disk_count = Some(count);
        }
        phrase.drop_picture(size);
        phrase
    }

    /// After the peg that a move goes to, a number for every disk can only be the board.
    fn drop_picture(&mut self, size: DiskSize) {
        let last = self.fields.iter().rposition(|field| field.keyword.is_some());
        let Some(last) = last.filter(|&last| last > 0) else { return };
        let numbers = self.fields[last + 1..].iter().filter(|field| field.number().is_some());
        if numbers.count() >= usize::from(size.max(2)) {
            self.fields.truncate(last + 1);
            self.terms.truncate(self.fields[last].term + 1);
        }
    }

    /// The terms up to the last field. What follows them may be a remark.
    pub fn head(&self) -> &[Term] {
        &self.terms[..self.fields.last().map_or(0, |field| field.term + 1)]
    }

    /// Whether it begins with `#`, which makes it a comment unless the list numbers its moves so.
    pub fn is_hashed(&self) -> bool {
        self.text.trim_start().starts_with('#')
    }

    /// Whether all its words and numbers are those of a move in plain English.
    pub fn is_english(&self) -> bool {
        let is_foreign = |term: &Term| matches!(term, Term::Word(_) | Term::Junk);
        !self.terms.iter().any(is_foreign)
            && (!self.terms.contains(&Term::Negative)
                || self.terms == [Term::Number, Term::Negative])
            && self.fields.iter().all(|field| field.value != Value::Figure)
    }

    pub fn names(&self) -> usize {
        self.fields.iter().filter(|field| matches!(field.value, Value::Name(_))).count()
    }

    /// Whether two names or a keyword show which fields are the pegs. Bare numbers don't.
    pub fn shows_pegs(&self) -> bool {
        let points = |field: &Field| field.keyword.is_some_and(|keyword| keyword != Keyword::Disk);
        self.names() == 2 || self.names() == 0 && self.fields.iter().any(points)
    }

    /// The pairs of fields that may be the pegs, as from and to. The most usual comes first.
    pub fn peg_pairs(&self) -> impl Iterator<Item = [usize; 2]> {
        use Keyword::{Arrow, BackArrow, From, To};
        let count = if self.fields.len() <= MOST_FIELDS { self.fields.len() } else { 0 };
        let pairs =
            (0..count).rev().flat_map(|second| (0..second).rev().map(move |first| [first, second]));
        pairs.filter_map(move |pair @ [first, second]| {
            let is_alike = matches!(
                pair.map(|index| &self.fields[index].value),
                [Value::Number(_), Value::Number(_)] | [Value::Name(_), Value::Name(_)]
            );
            let keyword = |index: usize| self.fields[index].keyword;
            let mut others = (0..count).filter(|index| !pair.contains(index)).filter_map(keyword);
            (is_alike && others.all(|keyword| keyword == Keyword::Disk)).then_some(())?;
            match pair.map(keyword) {
                [None | Some(To), Some(From)] | [None, Some(BackArrow)] => Some([second, first]),
                [None | Some(From), None] | [None | Some(From | Arrow), Some(To | Arrow)] => {
                    Some(pair)
                }
                _ => None,
            }
        })
    }

    /// The pegs and the disk of a move that needs no list to explain it. One bare number before
    /// the pegs is the move's own number if it can be, and otherwise the disk.
    pub fn plain_move(&self, number: MoveCount) -> Option<([usize; 2], Option<usize>)> {
        (self.is_english() && !self.is_hashed()).then_some(())?;
        let pegs = self.peg_pairs().next()?;
        let others = (0..self.fields.len()).filter(|index| !pegs.contains(index));
        let (named, bare): (Vec<usize>, Vec<usize>) =
            others.partition(|&index| self.fields[index].keyword.is_some());
        let before_pegs = |&index: &usize| self.fields[index].number().filter(|_| index < pegs[0]);
        let numbers: Vec<MoveCount> = bare.iter().map(before_pegs).collect::<Option<_>>()?;
        let counts =
            |only| self.origin != Origin::Tuple && (only == number || only > MAX_SIZE.into());
        match (&named[..], &bare[..]) {
            ([], []) => Some((pegs, None)),
            ([], [_]) if counts(numbers[0]) => Some((pegs, None)),
            (&[disk], [] | [_]) | ([], &[disk] | &[_, disk]) => Some((pegs, Some(disk))),
            _ => None,
        }
    }
}

/// A phrase with more fields than this is no move.
const MOST_FIELDS: usize = 16;

impl Field {
    pub fn number(&self) -> Option<MoveCount> {
        if let Value::Number(number) = self.value { Some(number) } else { None }
    }
}

/// What a token is, where its neighbours make it something else than it is alone.
fn kind_in_context(
    text: &str,
    tokens: &[Token],
    index: usize,
    keyword: Option<Keyword>,
) -> Option<TokenKind> {
    use Keyword::{Disk, From, Step, To};
    let mut following = tokens[index + 1..]
        .iter()
        .take(6)
        .map(|token| token.kind)
        .filter(|&kind| kind != TokenKind::Filler);
    let (word, next) = (&text[tokens[index].span.clone()], [following.next(), following.next()]);
    match (tokens[index].kind, next) {
        (TokenKind::Keyword(Disk | Step), [next, _])
            if !matches!(
                next,
                Some(TokenKind::Number(_) | TokenKind::Negative(_) | TokenKind::Figure)
            ) =>
        {
            Some(TokenKind::Filler)
        }
        (TokenKind::Keyword(Keyword::Arrow), _) if keyword == Some(Keyword::BackArrow) => {
            Some(TokenKind::Junk)
        }
        // "a disk", "1 disk from"
        (TokenKind::Name, [Some(TokenKind::Keyword(Disk)), _])
            if word == "a" && keyword.is_none() =>
        {
            Some(TokenKind::Filler)
        }
        (
            TokenKind::Number(1),
            [Some(TokenKind::Keyword(Disk)), Some(TokenKind::Keyword(From))],
        ) if keyword.is_none() => Some(TokenKind::Filler),
        // "from source A to destination C"
        (
            TokenKind::Name,
            [Some(TokenKind::Name | TokenKind::Number(_)), Some(TokenKind::Keyword(To)) | None],
        ) if Naming::is_role(word)
            && keyword.is_some_and(|keyword| keyword == To || next[1].is_some()) =>
        {
            Some(TokenKind::Filler)
        }
        _ => None,
    }
}

fn is_counter(text: &str, tokens: &[Token], index: usize, keyword: Option<Keyword>) -> bool {
    let (before, after) = (&text[..tokens[index].span.start], &text[tokens[index].span.end..]);
    let has_mark = after.starts_with(['.', ':', ')', ']']);
    match index.checked_sub(1).map(|last| text[tokens[last].span.clone()].to_ascii_lowercase()) {
        None => has_mark && tokens.len() > 1 || before.trim_start().starts_with('#'),
        Some(last) => {
            keyword == Some(Keyword::Step) || has_mark && last.starts_with("mov") && last != "moves"
        }
    }
}
