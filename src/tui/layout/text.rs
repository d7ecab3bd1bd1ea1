//! Styled text, some of it clickable, and the means to fit it into rows.

use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::tui::action::Action;
use crate::tui::bindings::key_for;
use crate::tui::palette::Role;

#[derive(Clone, Debug)]
pub struct Piece {
    pub text: String,
    pub role: Role,
    pub action: Option<Action>,
}

pub type Line = Vec<Piece>;

/// A piece in its place.
pub struct Label {
    pub area: Rect,
    pub piece: Piece,
}

impl Piece {
    pub fn new(role: Role, text: impl Into<String>) -> Self {
        Self { text: text.into(), role, action: None }
    }

    pub fn gap(width: u16) -> Self {
        Self::new(Role::Text, " ".repeat(width.into()))
    }

    pub fn on(self, action: Action) -> Self {
        Self { action: Some(action), ..self }
    }

    fn width(&self) -> u16 {
        Span::raw(&self.text).width().try_into().unwrap_or(u16::MAX)
    }
}

/// An action's key and its caption, as in `u Undo`.
pub fn button(action: Action, caption: &str) -> Line {
    let key = key_for(action).map(|key| Piece::new(Role::Key, format!("{key} ")));
    key.into_iter().chain([Piece::new(Role::Text, caption)]).map(|piece| piece.on(action)).collect()
}

/// The buttons that change the number of disks.
pub fn size_buttons() -> Line {
    vec![
        Piece::new(Role::Key, "[−]").on(Action::FewerDisks),
        Piece::new(Role::Key, "[+]").on(Action::MoreDisks),
    ]
}

pub fn width(line: &[Piece]) -> u16 {
    line.iter().map(Piece::width).fold(0, u16::saturating_add)
}

pub fn joined(parts: impl IntoIterator<Item = Line>, separator: &Piece) -> Line {
    parts.into_iter().collect::<Vec<Line>>().join(separator)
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
pub fn wrapped(line: Line, room: u16) -> Vec<Line> {
    let mut lines = Vec::new();
    let mut current = Line::new();
    for piece in line {
        for word in piece.text.split_inclusive(' ') {
            let visible = Piece::new(piece.role, word.trim_end()).width();
            if visible > 0 && !current.is_empty() && width(&current).saturating_add(visible) > room
            {
                lines.push(std::mem::take(&mut current));
            }
            match current.last_mut() {
                Some(last) if (last.role, last.action) == (piece.role, piece.action) => {
                    last.text.push_str(word)
                }
                _ => current.push(Piece { text: word.into(), ..piece }),
            }
        }
    }
    lines.push(current);
    lines
}

#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// Collects labels. Whatever does not fit its area is cut off.
#[derive(Default)]
pub struct Sheet {
    pub labels: Vec<Label>,
}

impl Sheet {
    /// Puts a line in the first row of an area.
    pub fn line(&mut self, area: Rect, line: Line, align: Align) {
        let spare = area.width.saturating_sub(width(&line));
        let mut x = area.x
            + match align {
                Align::Left => 0,
                Align::Centre => spare.div_ceil(2),
                Align::Right => spare,
            };
        for piece in line {
            let width = piece.width().min(area.right() - x);
            self.labels
                .push(Label { area: Rect { x, width, height: area.height.min(1), ..area }, piece });
            x += width;
        }
    }

    pub fn lines(&mut self, area: Rect, lines: impl IntoIterator<Item = Line>, align: Align) {
        for (row, line) in area.rows().zip(lines) {
            self.line(row, line, align);
        }
    }
}
