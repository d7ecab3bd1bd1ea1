//! Styled text, some of it clickable, and the means to fit it into rows.

use ratatui::text::Span;

use crate::game::Stars;
use crate::keys::{Action, Keymap};
use crate::tui::palette::Role;

/// What a button asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Click {
    Action(Action),
    /// One of the screen's own things, by its index there.
    Item(usize),
}

#[derive(Clone, Debug)]
pub struct Piece {
    pub text: String,
    pub role: Role,
    pub click: Option<Click>,
}

/// A row of text.
pub type Pieces = Vec<Piece>;

impl Piece {
    pub fn new(role: Role, text: impl Into<String>) -> Self {
        Self { text: text.into(), role, click: None }
    }

    pub fn gap(width: u16) -> Self {
        Self::new(Role::Text, " ".repeat(width.into()))
    }

    pub fn on(self, action: Action) -> Self {
        Self { click: Some(Click::Action(action)), ..self }
    }

    pub fn for_item(self, index: usize) -> Self {
        Self { click: Some(Click::Item(index)), ..self }
    }

    pub(super) fn width(&self) -> u16 {
        self.text.chars().map(symbol_width).fold(0, u16::saturating_add)
    }
}

pub(super) fn symbol_width(symbol: char) -> u16 {
    if symbol.is_ascii() { 1 } else { Span::raw(&*symbol.encode_utf8(&mut [0; 4])).width() as u16 }
}

/// An action's key and its caption, as in `u Undo`.
pub fn button(keymap: &Keymap, action: Action, caption: &str) -> Pieces {
    let key = keymap.key(action).map(|key| Piece::new(Role::Key, format!("{key} ")));
    key.into_iter().chain([Piece::new(Role::Text, caption)]).map(|piece| piece.on(action)).collect()
}

/// The buttons that change the number of disks.
pub fn size_buttons() -> Pieces {
    vec![
        Piece::new(Role::Key, "[−]").on(Action::FewerDisks),
        Piece::new(Role::Key, "[+]").on(Action::MoreDisks),
    ]
}

pub fn stars(won: Stars) -> Pieces {
    let missing = Stars::Perfect.count() - won.count();
    vec![
        Piece::new(Role::Star, "★".repeat(won.count())),
        Piece::new(Role::Muted, "·".repeat(missing)),
    ]
}

pub fn width(line: &[Piece]) -> u16 {
    line.iter().map(Piece::width).fold(0, u16::saturating_add)
}

pub fn joined(parts: impl IntoIterator<Item = Pieces>, separator: &Piece) -> Pieces {
    parts.into_iter().collect::<Vec<Pieces>>().join(separator)
}

/// Drops the items with the highest numbers until the rest fit with `gap` between them.
pub fn fitted<T>(
    mut items: Vec<(u8, T)>,
    room: u16,
    gap: u16,
    width: impl Fn(&T) -> u16,
) -> Vec<T> {
    while items.len() > 1
        && items.iter().map(|(_, item)| width(item) + gap).sum::<u16>() - gap > room
    {
        let least_needed = (0..items.len()).max_by_key(|&index| items[index].0).unwrap_or(0);
        items.remove(least_needed);
    }
    items.into_iter().map(|(_, item)| item).collect()
}

/// Breaks a line at spaces.
pub fn wrapped(line: Pieces, room: u16) -> Vec<Pieces> {
    let mut lines = Vec::new();
    let mut current = Pieces::new();
    for piece in line {
        for word in piece.text.split_inclusive(' ') {
            let visible = Piece::new(piece.role, word.trim_end()).width();
            if visible > 0 && !current.is_empty() && width(&current).saturating_add(visible) > room
            {
                lines.push(std::mem::take(&mut current));
            }
            match current.last_mut() {
                Some(last) if (last.role, last.click) == (piece.role, piece.click) => {
                    last.text.push_str(word)
                }
                _ => current.push(Piece { text: word.into(), ..piece }),
            }
        }
    }
    lines.push(current);
    lines
}
