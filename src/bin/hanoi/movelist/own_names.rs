//! Finds names for the pegs that are in no table, such as oak, elm and fir.

use foldhash::HashMap;
use hanoi::puzzle::Peg;

use super::naming::commonest;
use super::phrase::{LONGEST_MOVE, Phrase};
use super::splitter::SplitLine;
use super::tokens::Token;
use super::words::TokenKind;

/// The words that take turns in two places of lines that are otherwise alike. None are needed if
/// they are all letters, or all in the table.
pub fn find(lines: &[SplitLine], pegs: u8) -> Vec<String> {
    let mut alike: HashMap<Vec<bool>, Vec<Phrase>> = HashMap::default();
    for phrase in lines
        .iter()
        .flat_map(SplitLine::phrases)
        .filter(|phrase| phrase.tokens.len() <= LONGEST_MOVE)
    {
        alike.entry(phrase.tokens.iter().map(is_alphabetic).collect()).or_default().push(phrase);
    }
    let found = alike.values().filter_map(|rows| Some((rows.len(), names_in(rows, pegs.into())?)));
    let names = match found.max() {
        Some((_, names)) => names,
        None => after_from_and_to(lines),
    };
    let are_all = |wanted: TokenKind| names.iter().all(|&(kind, _)| kind == wanted);
    if [TokenKind::Capital, TokenKind::SmallLetter, TokenKind::Name].into_iter().any(are_all) {
        return Vec::new();
    }
    names.into_iter().map(|(_, name)| name.to_owned()).collect()
}

fn names_in<'a>(rows: &[Phrase<'a>], pegs: usize) -> Option<Vec<(TokenKind, &'a str)>> {
    let words_in = |column: usize| -> Vec<&str> {
        let words: Vec<&str> = rows.iter().map(|row| row.tokens[column].text).collect();
        commonest(&words, pegs + 1)
    };
    let mut columns = (0..rows[0].tokens.len())
        .filter(|&column| is_alphabetic(&rows[0].tokens[column]))
        .map(|column| (column, words_in(column)))
        .filter(|(_, words)| (2..=pegs).contains(&words.len()));
    let ((first, from), (second, to)) = (columns.next()?, columns.next()?);
    // A peg is both left and reached.
    let is_shared = from.iter().any(|word| to.contains(word));
    let tokens = rows.iter().flat_map(|row| [row.tokens[first], row.tokens[second]]);
    let mut names: Vec<(TokenKind, &str)> = tokens.map(|token| (token.kind, token.text)).collect();
    names.sort_unstable_by_key(|&(_, name)| name);
    names.dedup_by_key(|(_, name)| *name);
    let is_whole = names.iter().all(|&(kind, _)| kind != TokenKind::Broken);
    (is_shared && is_whole && names.len() <= pegs).then_some(names)
}

/// A short list, or a wrong one, may never both leave and reach a peg.
fn after_from_and_to<'a>(lines: &'a [SplitLine]) -> Vec<(TokenKind, &'a str)> {
    use TokenKind::{From, To, Word};
    let runs =
        lines.iter().flat_map(SplitLine::phrases).flat_map(|phrase| phrase.tokens.windows(4));
    let pegs = runs.filter(|run| run.iter().map(|token| token.kind).eq([From, Word, To, Word]));
    let words: Vec<&str> = pegs.flat_map(|run| [run[1].text, run[3].text]).collect();
    commonest(&words, Peg::ALL.len()).into_iter().map(|name| (Word, name)).collect()
}

fn is_alphabetic(token: &Token) -> bool {
    token.text.starts_with(char::is_alphabetic)
}
