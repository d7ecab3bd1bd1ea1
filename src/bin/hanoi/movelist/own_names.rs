//! Finds a list's own names for the pegs: as many words as there are pegs, which take turns in two
//! places of the lines.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::naming::{Naming, ROLES};
use super::phrase::Value;
use super::splitter::RawRecord;
use super::tokens::tokenize;

/// A move has no more tokens than this.
const LONGEST_MOVE: usize = 24;

/// What programs print for an argument that was left out.
const NO_VALUE: [&str; 5] = ["undefined", "None", "null", "nil", "NaN"];

/// The orders in which the list's own names may stand. There is only one if the alphabet or their
/// meaning settles it, and none if the list has the usual names.
pub fn orders<'a>(records: impl Iterator<Item = &'a RawRecord>, pegs: u8) -> Vec<Naming> {
    // The words at each two places, in the lines of each length.
    let mut places = BTreeMap::<[usize; 3], Vec<[&str; 2]>>::new();
    for RawRecord { text, .. } in records.filter(|record| record.origin.may_be_move()) {
        let tokens = tokenize(text, &[]);
        let words = tokens.iter().take(LONGEST_MOVE).map(|token| {
            // The letters of `d1` are no word.
            let digit = text[token.span.end..].starts_with(|next: char| next.is_ascii_digit());
            &text[token.span.start..token.span.end + usize::from(digit)]
        });
        let words: Vec<_> =
            words.enumerate().filter(|(_, word)| word.chars().all(char::is_alphabetic)).collect();
        for (index, &(first, one)) in words.iter().enumerate() {
            for &(second, other) in &words[index + 1..] {
                places.entry([tokens.len(), first, second]).or_default().push([one, other]);
            }
        }
    }
    let found = places.values().filter_map(|rows| orders_in(rows, pegs));
    found.max_by_key(|(moves, _)| *moves).map(|(_, orders)| orders).unwrap_or_default()
}

/// If these pairs of words can be moves: how many of them are, and the names' possible orders.
fn orders_in(rows: &[[&str; 2]], pegs: u8) -> Option<(usize, Vec<Naming>)> {
    let (mut words, pairs) = (tally(rows.as_flattened()), tally(rows));
    // Two words that only ever come together are wording, as in a trace.
    for (pair, count) in pairs {
        if pair.iter().all(|word| words.get(word) == Some(&count)) {
            pair.iter().for_each(|word| _ = words.remove(word));
        }
    }
    let mut counts: Vec<(&str, usize)> = words.into_iter().collect();
    counts.sort_by_key(|&(_, count)| Reverse(count));
    let commonest = counts.get(..pegs.into())?;
    let mut names: Vec<&str> = commonest.iter().map(|&(name, _)| name).collect();
    names.sort_unstable();
    let moves: Vec<_> =
        rows.iter().filter(|row| row.iter().all(|word| names.contains(word))).collect();
    let is_usual = |name: &&str| Naming::Usual(1).peg(&Value::Name((*name).into()), pegs).is_ok();
    let mut orders = if names.iter().all(is_usual)
        || names.iter().any(|name| NO_VALUE.contains(name))
    {
        Vec::new()
    } else if is_alphabetic_run(&names) {
        vec![names]
    } else {
        let mut orders = permutations(&names);
        let clearest = orders.iter().filter_map(|order| meaning(order)).max();
        // A word that stands once, or that no disk both reaches and leaves, may be anything.
        let is_passed = |name: &&str| (0..2).all(|at| moves.iter().any(|row| row[at] == *name));
        let recur = commonest.iter().all(|&(_, count)| count > 1) && names.iter().any(is_passed);
        orders.retain(|order| meaning(order) == clearest);
        (clearest.is_some() || recur).then_some(orders)?
    };
    let namings = orders.drain(..).filter_map(|order| Naming::given(&order.join(","), pegs).ok());
    Some((moves.len(), namings.collect()))
}

fn tally<T: Copy + Ord>(items: &[T]) -> BTreeMap<T, usize> {
    let mut counts = BTreeMap::new();
    items.iter().for_each(|&item| *counts.entry(item).or_default() += 1);
    counts
}

/// `X, Y, Z`, or `pegA, pegB, pegC`.
fn is_alphabetic_run(names: &[&str]) -> bool {
    names.windows(2).all(|pair| match [pair[0], pair[1]].map(|name| name.as_bytes().split_last()) {
        [Some((last, stem)), Some((next, other))] => stem == other && last + 1 == *next,
        _ => false,
    })
}

/// None unless the two ends are named for what they are, if only by initials as in `S, A, D`.
/// Then it says whether the second peg is too.
fn meaning(order: &[&str]) -> Option<bool> {
    let means = |name: &str, role: usize, more: &[&str]| {
        // Related languages share these words' first letters: `origen`, `destino`.
        let stem: String = name.to_lowercase().chars().take(4).collect();
        ROLES[role].iter().chain(more).any(|word| word.starts_with(&stem))
    };
    let ends = means(order[0], 0, &["start"]) && means(order[order.len() - 1], 2, &["end", "goal"]);
    ends.then(|| means(order[1], 1, &["via"]))
}

fn permutations<'a>(names: &[&'a str]) -> Vec<Vec<&'a str>> {
    names.iter().fold(vec![Vec::new()], |orders, name| {
        let with_name = |order: &Vec<&'a str>, at| [&order[..at], &[name], &order[at..]].concat();
        let each = |order| (0..=Vec::len(order)).rev().map(move |at| with_name(order, at));
        orders.iter().flat_map(each).collect()
    })
}
