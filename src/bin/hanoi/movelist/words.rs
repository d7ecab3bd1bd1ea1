//! The kinds of token, and the table of words in `assets/move-words.toml`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use foldhash::HashMap;
use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum TokenKind {
    /// A whole number, or a twin disk such as `2r`.
    Number,
    /// A number that is marked as the move's own: `1.`, `#1`, `Step 1`.
    Counter,
    /// A number with a fraction, such as a time.
    Fraction,
    /// A single letter, which may be a peg.
    Capital,
    SmallLetter,
    /// A word that may be a peg.
    Name,
    /// What stands where a value is lacking: `None`, `-1`, `#REF!` or an empty cell.
    Broken,
    Arrow,
    BackArrow,
    From,
    To,
    /// A peg's name that means "from" in `source: A`.
    FromKey,
    /// A peg's name that means "to" in `target: C`.
    ToKey,
    Step,
    Disk,
    Colour,
    /// A word that a plain move may have, or do without.
    Filler,
    /// "Disks" or `n =`, which one move does not speak of.
    Disks,
    /// "Tower", unless it stands beside a peg and so means "peg".
    Tower,
    /// A word that asks for input.
    Prompt,
    /// A word of titles, traces and totals.
    Summary,
    Word,
}

#[derive(Deserialize)]
struct Table {
    pegs: Vec<[String; 3]>,
    crash: CrashReports,
    words: BTreeMap<TokenKind, String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
struct CrashReports {
    begins: Vec<String>,
    holds: Vec<String>,
    goes_on: Vec<String>,
}

static TABLE: LazyLock<Table> = LazyLock::new(|| {
    toml::from_str(include_str!("../../../../assets/move-words.toml")).expect("the table is valid")
});

/// A word that is also a peg's name, such as "to", has its other meaning.
static KINDS: LazyLock<HashMap<&str, TokenKind>> = LazyLock::new(|| {
    let names = TABLE.pegs.as_flattened().iter().map(|names| (&TokenKind::Name, names));
    names
        .chain(&TABLE.words)
        .flat_map(|(&kind, words)| words.split_whitespace().map(move |word| (word, kind)))
        .collect()
});

pub fn kind_of(word: &str) -> TokenKind {
    KINDS.get(word.to_lowercase().as_str()).copied().unwrap_or(TokenKind::Word)
}

/// The place of each name among three pegs, if the rows that hold them all agree on that.
pub fn places_of(names: &[&str]) -> Option<Vec<usize>> {
    let place_in = |row: &[String; 3], name: &str| {
        let name = name.to_lowercase();
        row.iter().position(|words| words.split_whitespace().any(|word| word == name))
    };
    let mut orders = TABLE.pegs.iter().filter_map(|row| {
        names.iter().map(|name| place_in(row, name)).collect::<Option<Vec<usize>>>()
    });
    let first = orders.next()?;
    orders.all(|other| other == first).then_some(first)
}

pub fn begins_crash_report(line: &str) -> bool {
    let first_word = line.split([' ', ':']).next().unwrap_or_default();
    ["Error", "Exception"].iter().any(|ending| first_word.ends_with(ending))
        || TABLE.crash.begins.iter().any(|beginning| line.starts_with(beginning))
        || TABLE.crash.holds.iter().any(|part| line.contains(part))
}

/// Whether a line that follows a crash report is part of it.
pub fn continues_crash_report(line: &str) -> bool {
    let called = line.split_once('(').map_or("", |(name, _)| name);
    line.starts_with([' ', '\t'])
        || called.contains('.') && called.starts_with(char::is_alphabetic) && !called.contains(' ')
        || TABLE.crash.goes_on.iter().any(|beginning| line.starts_with(beginning))
}
