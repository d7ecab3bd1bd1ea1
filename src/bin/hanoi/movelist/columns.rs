//! Which fields of a wording are the pegs and the disk.

use std::cmp::Ordering;

use hanoi::puzzle::DiskSize;

use super::naming::WrittenPegs;
use super::numbering::NamedDisk;
use super::phrase::{LONGEST_MOVE, Phrase};
use super::tokens::Token;
use super::unreadable::Cause;
use super::words::TokenKind::{
    Arrow, BackArrow, Broken, Capital, Counter, Disk, From, Name, Number, SmallLetter, Summary, To,
};

/// Places among a phrase's tokens.
#[derive(Clone, Copy)]
pub struct Columns {
    pub from: usize,
    pub to: usize,
    pub disk: Option<usize>,
    /// Whether names, words or an arrow show which fields are the pegs. Bare numbers don't.
    pub shows_pegs: bool,
    /// Whether it is two pegs with at most a disk, a number and the usual English words.
    pub is_plain: bool,
}

impl Columns {
    /// `rows` are phrases of one wording. None if they are not moves.
    pub fn of(rows: &[Phrase], size: DiskSize) -> Option<Self> {
        let example = *rows.first()?;
        let tokens = example.head();
        let has_broken_disk = |token: &Token| token.kind == Broken && token.label == Some(Disk);
        if tokens.len() > LONGEST_MOVE
            || example.is_about_several_disks()
            || example.tokens.iter().any(has_broken_disk)
        {
            return None;
        }
        let pegs @ [first, second] = peg_columns(rows)?;
        let labels = pegs.map(|column| tokens[column].label);
        let is_backwards = matches!(labels, [_, Some(From | BackArrow)] | [Some(To), None]);
        let (from, to) = if is_backwards { (second, first) } else { (first, second) };

        let mut others = columns_where(tokens, |token| token.is_field() && token.kind != Counter);
        others.retain(|column| !pegs.contains(column));
        let has_other_names = others.iter().any(|&column| tokens[column].kind != Number);
        let named_disk = others.iter().copied().find(|&column| tokens[column].label == Some(Disk));
        others.retain(|&column| tokens[column].kind == Number);
        // A number for each disk, after the pegs, is a picture of the board.
        let after_pegs = others.iter().filter(|&&column| column > second).count();
        let end = if after_pegs >= size.max(2).into() { second } else { tokens.len() };
        others.retain(|&column| column < end);
        others.retain(|&column| !is_counter(rows, column, size));
        let shows_pegs = tokens[from].kind != Number || labels[1].is_some() || named_disk.is_some();
        if others.len() > 1 && !shows_pegs {
            return None;
        }
        let is_plain = example.is_english()
            && !example.has(Broken)
            && !has_other_names
            && (shows_pegs || !example.has_words());
        let disk = named_disk.or(match others[..] {
            [] => constant_disk(rows, pegs, end, size),
            [only] => Some(only),
            _ => None,
        });
        Some(Self { from, to, disk, shows_pegs, is_plain })
    }

    pub fn pegs<'a>(self, phrase: Phrase<'a>) -> WrittenPegs<'a> {
        [self.from, self.to].map(|column| phrase.tokens[column].text)
    }

    /// The disk, with the colour that the phrase gives it.
    pub fn disk(self, phrase: Phrase) -> Result<Option<NamedDisk>, Cause> {
        let Some(column) = self.disk else { return Ok(None) };
        let disk = NamedDisk::parse(phrase.tokens[column].text).ok_or(Cause::Broken)?;
        Ok(Some(NamedDisk { twin: disk.twin.or(phrase.colour()), ..disk }))
    }
}

/// The pegs are two fields of a kind. "A" and "C" are the only capitals in `de A a C`, and the only
/// letters that vary in `de a a c`.
fn peg_columns(rows: &[Phrase]) -> Option<[usize; 2]> {
    let tokens = rows[0].head();
    let varies = |&column: &usize| !is_constant(rows, column);
    let mut pairs: Vec<[usize; 2]> = Vec::new();
    for kind in [Capital, SmallLetter, Name] {
        let mut columns = columns_where(tokens, |token| token.kind == kind);
        if columns.len() > 2 && !rows[0].has(Summary) {
            columns.retain(varies);
        }
        match columns[..] {
            [first, second] => pairs.push([first, second]),
            // A call with three pegs is no move, whatever numbers it has.
            [_, _, _, ..] if pairs.is_empty() => return None,
            _ => {}
        }
    }
    pairs.extend(numbered_pegs(tokens));
    let may_be_constant = rows.len() == 1 || rows[0].is_english();
    let varying = pairs.iter().find(|pair| pair.iter().any(varies));
    varying.or(pairs.first().filter(|_| may_be_constant)).copied()
}

/// The numbers that words or an arrow point to, or else the last two.
fn numbered_pegs(tokens: &[Token]) -> Option<[usize; 2]> {
    let numbers = columns_where(tokens, |token| token.kind == Number && token.label != Some(Disk));
    let mut neighbours = numbers.windows(2).map(|pair| [pair[0], pair[1]]);
    let is_pointed_to = |pair: &[usize; 2]| {
        matches!(
            pair.map(|column| tokens[column].label),
            [_, Some(To | Arrow | BackArrow)] | [Some(To), Some(From)]
        )
    };
    match neighbours.clone().filter(is_pointed_to).collect::<Vec<_>>()[..] {
        [] => neighbours.next_back(),
        [only] => Some(only),
        _ => None,
    }
}

/// A number that is the same in every move may be a disk that is printed wrongly. The 1 of `1 disk`,
/// the 15 of `2 of 15` and the numbers of a date are not. The move ends at the column `end`.
fn constant_disk(rows: &[Phrase], pegs: [usize; 2], end: usize, size: DiskSize) -> Option<usize> {
    let tokens = &rows[0].tokens[..end];
    let mut numbers = columns_where(tokens, |token| matches!(token.kind, Number | Counter));
    numbers.retain(|column| !pegs.contains(column));
    let is_only_number = numbers.len() == 1;
    numbers.retain(|&column| rows.len() > 1 && is_constant(rows, column));
    let [column] = numbers[..] else { return None };
    let number = NamedDisk::parse(tokens[column].text)?.number;
    let is_count = number == 1 && rows[0].kind_after(column) == Some(Disk);
    let may_be_disk = number <= size || is_only_number && column < pegs[0];
    (may_be_disk && !is_count).then_some(column)
}

pub fn is_constant(rows: &[Phrase], column: usize) -> bool {
    rows.iter().all(|row| row.tokens[column].text == rows[0].tokens[column].text)
}

/// Whether a number only rises, only falls or stays as it is. In a right list, the disks' numbers go
/// up and down within any five moves.
fn is_counter(rows: &[Phrase], column: usize, size: DiskSize) -> bool {
    let numbers: Vec<u64> =
        rows.iter().take(5).filter_map(|row| row.tokens[column].text.parse().ok()).collect();
    let is_always = |order: Ordering| numbers.windows(2).all(|pair| pair[0].cmp(&pair[1]) == order);
    match numbers[..] {
        // A triple begins with its disk, unless that number rises beyond the disks.
        _ if rows[0].is_triple() && (rows.len() <= size.into() || !is_always(Ordering::Less)) => {
            false
        }
        [only] => only <= 1,
        [first, second] => first <= second,
        [first, second, third] => u128::from(first) + u128::from(third) == 2 * u128::from(second),
        _ => [Ordering::Less, Ordering::Equal, Ordering::Greater].into_iter().any(is_always),
    }
}

fn columns_where(tokens: &[Token], is_meant: impl Fn(&Token) -> bool) -> Vec<usize> {
    (0..tokens.len()).filter(|&column| is_meant(&tokens[column])).collect()
}
