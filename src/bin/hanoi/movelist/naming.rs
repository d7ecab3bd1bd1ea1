//! What a list calls the pegs, and in which order they stand.

use std::cmp::Reverse;

use hanoi::puzzle::{GamePosition, Peg, Route, Routes, Setup};

use super::words;
use crate::text::peg_name;

/// The two pegs of a move, as they are written.
pub type WrittenPegs<'a> = [&'a str; 2];

/// Where a list's tower may end.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum TowerPeg {
    #[default]
    Goal,
    Any,
}

impl TowerPeg {
    /// Whether the position solves the puzzle.
    pub fn accepts(self, setup: &Setup, position: &GamePosition) -> bool {
        *position == setup.goal || self == Self::Any && setup.misplaced_tower(position).is_some()
    }
}

#[derive(Clone, Debug)]
pub struct Naming {
    /// From left to right. A short list may leave a peg without a name.
    names: Vec<Option<String>>,
    /// Whether the writer can have meant no other order.
    pub is_certain: bool,
}

#[derive(Debug, thiserror::Error)]
#[error("--pegs needs {0} different names of one word each, from left to right, as in --pegs {example}", example = if *.0 == 3 { "S,A,D" } else { "S,A,B,D" })]
pub struct NamingError(u8);

impl Naming {
    /// The names of `--pegs`.
    pub fn given(list: &str, pegs: u8) -> Result<Self, NamingError> {
        let names: Vec<&str> = list.split(',').map(str::trim).collect();
        let is_word = |name: &&str| !name.is_empty() && name.chars().all(char::is_alphanumeric);
        let count = usize::from(pegs);
        if names.len() != count
            || !names.iter().all(is_word)
            || commonest(&names, count).len() != count
        {
            return Err(NamingError(pegs));
        }
        Ok(Self::of(names.into_iter().map(String::from), true))
    }

    /// The names that these moves use, or else those names if they have no order. Numbers count from
    /// `first_number`, unless the moves have a peg that rules that out.
    pub(super) fn of_moves(
        moves: &[WrittenPegs],
        setup: &Setup,
        first_number: u8,
        tower_peg: TowerPeg,
    ) -> Result<Self, Vec<String>> {
        let (written, pegs) = (moves.as_flattened(), setup.rules().pegs);
        let mut names = commonest(written, pegs.into());
        if names.first().is_none_or(|name| name.parse::<u64>().is_ok()) {
            return Ok(Self::numbers(written, setup, first_number));
        }
        // With every route open, the only peg that differs is the one that the first move leaves.
        let needs_no_order = tower_peg == TowerPeg::Any
            && setup.rules().routes == Routes::FREE
            && !setup.has_limits();
        let start = setup.start.tower().filter(|_| needs_no_order);
        let known = match Self::letters(&names, pegs) {
            Some(letters) if letters.is_from_a() => Some(letters),
            _ if start.is_some() => Self::from_table(&names, pegs),
            // S, T and U are in a row, but may also stand for source, target and using.
            letters => letters.xor(Self::from_table(&names, pegs)),
        };
        if let Some(naming) = known {
            return Ok(naming);
        }
        names.sort_by_key(|&name| (name != written[0], name));
        let places = start.map(|start| (start.index()..).map(|place| place % usize::from(pegs)));
        let naming = places.and_then(|places| Self::placed(&names, places, pegs));
        naming.ok_or_else(|| names.into_iter().map(String::from).collect())
    }

    pub(super) fn numbers(written: &[&str], setup: &Setup, first_number: u8) -> Self {
        let pegs = setup.rules().pegs;
        let highest = pegs.to_string();
        let mut ends = written.iter().filter(|&&number| number == "0" || number == highest);
        let (first, is_certain) = match ends.next() {
            Some(end) => (u8::from(*end != "0"), ends.all(|other| other == end)),
            // From a tower on the first peg, "2" is an empty peg however the list counts.
            None => (first_number, first_number == 1 && setup.start.tower() == Some(Peg::FIRST)),
        };
        Self::of((first..first + pegs).map(|number| number.to_string()), is_certain)
    }

    /// Letters from A, or others in a row whose first and last are both there.
    fn letters(names: &[&str], pegs: u8) -> Option<Self> {
        let letter = |name: &&str| name.to_lowercase().parse::<char>().ok();
        let letters: Vec<char> = names.iter().map(letter).collect::<Option<_>>()?;
        let (&lowest, &highest) = (letters.iter().min()?, letters.iter().max()?);
        let row_from = |first: char| (first..).take(pegs.into()).collect::<Vec<char>>();
        let row = Some(row_from('a'))
            .filter(|row| letters.iter().all(|letter| row.contains(letter)))
            .or(Some(row_from(lowest)).filter(|row| row.last() == Some(&highest)))?;
        let in_capitals = names[0].starts_with(char::is_uppercase);
        let name = |letter: char| {
            if in_capitals { letter.to_uppercase().to_string() } else { letter.to_string() }
        };
        Some(Self::of(row.into_iter().map(name), false))
    }

    fn from_table(names: &[&str], pegs: u8) -> Option<Self> {
        Self::placed(names, words::places_of(names).filter(|_| pegs == 3)?, pegs)
    }

    /// None if two names have one place.
    fn placed(names: &[&str], places: impl IntoIterator<Item = usize>, pegs: u8) -> Option<Self> {
        let mut placed = vec![None; pegs.into()];
        for (&name, place) in names.iter().zip(places) {
            if placed[place].replace(name.to_owned()).is_some() {
                return None;
            }
        }
        Some(Self { names: placed, is_certain: false })
    }

    fn of(names: impl Iterator<Item = String>, is_certain: bool) -> Self {
        Self { names: names.map(Some).collect(), is_certain }
    }

    pub(super) fn is_from_a(&self) -> bool {
        self.peg("A") == Some(Peg::FIRST)
    }

    pub(super) fn names(&self) -> Vec<String> {
        self.names.iter().flatten().cloned().collect()
    }

    /// The value of `--pegs` that gives this order.
    pub(super) fn as_flag(&self) -> String {
        as_flag(self.names.iter().map(Option::as_deref))
    }

    /// Whether the word is a peg's name to the letter, as the article in "a disk" is not.
    pub(super) fn has(&self, word: &str) -> bool {
        self.names.iter().flatten().any(|name| name == word)
    }

    pub(super) fn peg(&self, word: &str) -> Option<Peg> {
        let is_word = |name: &Option<String>| {
            name.as_ref().is_some_and(|name| name.eq_ignore_ascii_case(word))
        };
        self.names.iter().position(is_word).map(|index| Peg::ALL[index])
    }

    pub(super) fn route(&self, [from, to]: WrittenPegs) -> Option<Route> {
        Some(Route::new(self.peg(from)?, self.peg(to)?))
    }

    /// The set-up with these names on its pegs. One that the list never names keeps the board's.
    pub(super) fn applied_to(&self, setup: &Setup) -> Setup {
        let name = |(name, peg): (&Option<String>, Peg)| match name {
            Some(word) if word.len() > 2 && word.starts_with(char::is_uppercase) => word.clone(),
            Some(word) if word.chars().count() > 1 && word.chars().all(char::is_lowercase) => {
                format!("the {word} peg")
            }
            Some(word) => format!("Peg {word}"),
            None => peg_name(setup, peg).into(),
        };
        let names = self.names.iter().zip(Peg::ALL).map(name).collect();
        Setup { peg_names: Some(names), ..setup.clone() }
    }
}

/// `oak,other,fir`. The flag needs a name for every peg, even one that the list never uses.
pub fn as_flag<'a>(names: impl Iterator<Item = Option<&'a str>>) -> String {
    let mut stand_ins = ["other", "another", "extra"].into_iter();
    names.filter_map(|name| name.or_else(|| stand_ins.next())).collect::<Vec<_>>().join(",")
}

/// The `count` commonest words. Of two that are as common, the earlier comes first.
pub fn commonest<'a>(words: &[&'a str], count: usize) -> Vec<&'a str> {
    let mut tally: Vec<(&str, usize)> = Vec::new();
    for word in words {
        match tally.iter_mut().find(|(known, _)| known.eq_ignore_ascii_case(word)) {
            Some((_, times)) => *times += 1,
            None => tally.push((word, 1)),
        }
    }
    tally.sort_by_key(|&(_, times)| Reverse(times));
    tally.into_iter().take(count).map(|(word, _)| word).collect()
}
