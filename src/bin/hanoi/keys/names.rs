//! The names of keys, in the settings and on the screen. A crate for these would add more
//! to the first build than it saves.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::{ctrl, key};

const NAMED: [(&str, KeyCode); 16] = [
    ("left", KeyCode::Left),
    ("right", KeyCode::Right),
    ("up", KeyCode::Up),
    ("down", KeyCode::Down),
    ("home", KeyCode::Home),
    ("end", KeyCode::End),
    ("pageup", KeyCode::PageUp),
    ("pagedown", KeyCode::PageDown),
    ("enter", KeyCode::Enter),
    ("space", KeyCode::Char(' ')),
    ("esc", KeyCode::Esc),
    ("tab", KeyCode::Tab),
    ("backtab", KeyCode::BackTab),
    ("backspace", KeyCode::Backspace),
    ("delete", KeyCode::Delete),
    ("insert", KeyCode::Insert),
];

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("A key is one character, ctrl- and a letter but h, i, j or m, f1 to f12, or one of {}", NAMED.map(|(name, _)| name).join(", "))]
pub struct UnknownKey;

pub fn parse_key(text: &str) -> Result<KeyEvent, UnknownKey> {
    let name = text.to_lowercase();
    let code = match name.chars().collect::<Vec<_>>()[..] {
        [symbol] if !symbol.is_control() => Some(KeyCode::Char(symbol)),
        // A terminal sends these as Backspace, Tab and Enter.
        ['c', 't', 'r', 'l', _, 'h' | 'i' | 'j' | 'm'] => None,
        ['c', 't', 'r', 'l', '-' | '+', letter @ 'a'..='z'] => return Ok(ctrl(letter)),
        ['f', ..] => name[1..].parse().ok().filter(|n| (1..=12).contains(n)).map(KeyCode::F),
        _ => {
            let name = name.replace(['-', '_', ' '], "").replace("escape", "esc");
            NAMED.into_iter().find(|&(known, _)| known == name).map(|(_, code)| code)
        }
    };
    code.map(key).ok_or(UnknownKey)
}

/// crossterm's own names are longer, and differ between platforms.
pub fn key_name(key: KeyEvent) -> String {
    match key.code {
        KeyCode::Char(letter) if key.modifiers.contains(KeyModifiers::CONTROL) => {
            format!("Ctrl-{}", letter.to_ascii_uppercase())
        }
        KeyCode::Char(' ') => "Space".into(),
        KeyCode::Char(symbol) => symbol.into(),
        KeyCode::F(number) => format!("F{number}"),
        KeyCode::Left => "←".into(),
        KeyCode::Right => "→".into(),
        KeyCode::Up => "↑".into(),
        KeyCode::Down => "↓".into(),
        KeyCode::BackTab => "⇧Tab".into(),
        named => format!("{named:?}"),
    }
}
