//! What the command line says of a list. The rest is learnt from the list itself.

use super::naming::{Naming, TowerPeg};
use super::pattern::Pattern;

#[derive(Default)]
pub struct Notation {
    pub naming: Option<Naming>,
    /// One for each wording of a move.
    pub patterns: Vec<Pattern>,
    pub tower_peg: TowerPeg,
}

impl Notation {
    /// The moves of a line that matches a pattern, in plain English, so that they are cut
    /// into tokens as any others are. A move that lacks a field is kept, to be refused.
    pub(super) fn matched(&self, line: &str) -> Option<String> {
        let whole = self.patterns_for(line).find_map(|pattern| pattern.moves_in(line));
        whole.or_else(|| self.patterns_for(line).find_map(|pattern| pattern.broken_move_in(line)))
    }

    /// The same for a line that begins with a prompt, which is kept.
    pub(super) fn matched_after_prompt(&self, line: &str) -> Option<String> {
        self.patterns_for(line).find_map(|pattern| pattern.moves_after_prompt(line))
    }

    fn patterns_for(&self, line: &str) -> impl Iterator<Item = &Pattern> {
        self.patterns.iter().filter(move |pattern| pattern.may_match(line))
    }
}
