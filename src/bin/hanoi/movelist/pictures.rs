//! Finds the lines that show a peg's disks, such as `[3, 2]`, which may look just like a move.

use foldhash::{HashMap, HashSet};

use super::tokens::{Token, tokenize};
use super::unreadable::Quote;
use super::words::TokenKind::{Counter, From, Number, To};

/// The outlines of the lines that are pictures.
pub struct Pictures(HashSet<String>);

impl Pictures {
    /// A move always has two pegs, but a picture grows from an empty peg to a stack of disks.
    /// `names` are the list's own names for the pegs.
    pub fn of(lines: &[Quote], names: &[String]) -> Self {
        let mut counts: HashMap<String, Vec<usize>> = HashMap::default();
        for line in lines {
            let tokens = tokenize(&line.text, names);
            if !tokens.iter().any(|token| matches!(token.kind, From | To)) {
                let fields = tokens.iter().filter(|token| token.is_field()).count();
                counts.entry(outline(&line.text, &tokens)).or_default().push(fields);
            }
        }
        counts.retain(|_, counts| are_of_pictures(counts));
        Self(counts.into_keys().collect())
    }

    pub fn has(&self, line: &str, names: &[String]) -> bool {
        !self.0.is_empty() && self.0.contains(&outline(line, &tokenize(line, names)))
    }
}

/// What the pictures of all pegs have in common: `Peg A: [3, 2]` and `Peg B: []` give `Peg*:[]`.
fn outline(line: &str, tokens: &[Token]) -> String {
    let is_name = |token: &&Token| token.is_field() && !matches!(token.kind, Number | Counter);
    let mut outline = line.to_owned();
    if let Some(name) = tokens.iter().find(is_name) {
        outline.replace_range(name.start..name.end(), "*");
    }
    outline.retain(|symbol| !symbol.is_ascii_digit() && !symbol.is_whitespace() && symbol != ',');
    outline
}

/// `counts` say how many fields each line of an outline has. An empty peg has its name at most,
/// and a board shows two of them at its start and at its end.
fn are_of_pictures(counts: &[usize]) -> bool {
    let Some(&empty) = counts.iter().min() else { return false };
    let stacks: Vec<usize> = counts.iter().copied().filter(|&count| count > empty).collect();
    // Many lines of one length are moves, whatever title and total stand around them.
    let are_moves = stacks.len() > 2 && stacks.iter().all(|&count| count == stacks[0]);
    let has_tall_stack = stacks.iter().any(|&count| count >= empty + 2);
    empty <= 1 && counts.len() - stacks.len() >= 2 && has_tall_stack && !are_moves
}
