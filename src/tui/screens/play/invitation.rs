//! What is said before the first move: as much of the task, the rules and the controls as fits.

use crate::keys::{Action, Keymap};
use crate::puzzle::{GameId, Peg, Setup};
use crate::text;
use crate::tui::draw::{Piece, Pieces, wrapped};
use crate::tui::palette::Role;

const RULE: &str = "Never put a larger disk on a smaller.";
const SHORT_RULE: &str = "No larger on a smaller.";

const ROWS: usize = 2;

pub fn lines(setup: &Setup, keymap: &Keymap, room: u16) -> Vec<Pieces> {
    let (task, controls) = (text::task(setup), controls(setup, keymap));
    let (rule, short_rule) = setup.puzzle.rule.map_or((RULE, SHORT_RULE), |own| (own, own));
    let (advice, role) = match setup.id {
        GameId::Level(level) => (level.tip.as_str(), Role::Accent),
        _ => (controls.as_str(), Role::Muted),
    };
    let paragraph =
        |sentences: &[&str]| wrapped(vec![Piece::new(Role::Text, sentences.join(" "))], room);
    let advised = |sentences: &[&str]| {
        [paragraph(sentences), wrapped(vec![Piece::new(role, advice)], room)].concat()
    };
    let ruled = vec![Piece::new(Role::Text, format!("{rule} ")), Piece::new(role, advice)];
    let mut forms =
        vec![[paragraph(&[task]), wrapped(ruled, room)].concat(), advised(&[task, rule])];
    if !setup.is_free_play() {
        // The goal is in the picture, so a rule of its own is the better use of the room.
        forms.extend(setup.puzzle.rule.map(|own| advised(&[own])));
        forms.push(advised(&[task]));
    }
    forms.extend([paragraph(&[task, rule]), paragraph(&[task, short_rule])]);
    forms.into_iter().find(|lines| lines.len() <= ROWS).unwrap_or_else(|| paragraph(&[task]))
}

fn controls(setup: &Setup, keymap: &Keymap) -> String {
    let keys =
        Peg::row(setup.rules().pegs).map(|peg| Some(keymap.key(Action::Peg(peg))?.to_string()));
    match keys.collect::<Option<Vec<String>>>() {
        Some(keys) => format!("Drag a disk, or pick pegs with {}.", keys.join(", ")),
        None => "Drag a disk, or click two pegs.".into(),
    }
}
