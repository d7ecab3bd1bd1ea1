//! The `[keys]` of the settings.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::IgnoredAny;
use toml::Spanned;

use super::toml_file::{self, normalised};
use crate::keys::{Action, AppAction, Keymap, Rebinding, parse_key};
use crate::text::printable;

pub const KEY_ADVICE: &str = r#"Under [keys], give each action once, as in undo = ["u", "ctrl-u"]"#;

/// The name of each action, with its keys.
pub type KeysTable = BTreeMap<Spanned<String>, WrittenKeys>;

#[derive(Deserialize)]
#[serde(untagged)]
pub enum WrittenKeys {
    List(Vec<WrittenKey>),
    One(WrittenKey),
}

#[derive(Deserialize)]
#[serde(untagged)]
pub enum WrittenKey {
    Name(String),
    /// A digit needs no quotes.
    Number(i64),
    /// This is refused only once its name is known to be an action's, and not a misplaced setting's.
    Other(IgnoredAny),
}

/// `text` is that of the whole file, from which a mistake is quoted.
pub fn keymap(table: KeysTable, text: &str) -> Result<Keymap, String> {
    // Of two lines that give one key, the later is the mistake.
    let mut lines: Vec<_> = table.into_iter().collect();
    lines.sort_by_key(|(name, _)| name.span().start);
    let mut rebinding = Rebinding::default();
    for (name, keys) in lines {
        bind(&mut rebinding, name.get_ref(), keys)
            .map_err(|what| toml_file::fault(text, name.span().start, &what))?;
    }
    Ok(rebinding.finish())
}

fn bind(rebinding: &mut Rebinding, name: &str, written: WrittenKeys) -> Result<(), String> {
    let action = Action::named(&normalised(name)).map_err(|error| error.to_string())?;
    let written = match written {
        WrittenKeys::One(key) => vec![key],
        WrittenKeys::List(keys) => keys,
    };
    let mut keys = Vec::new();
    for key in written {
        let name = match key {
            WrittenKey::Name(name) => name,
            WrittenKey::Number(number) => number.to_string(),
            WrittenKey::Other(_) => return Err(format!("is not understood. {KEY_ADVICE}")),
        };
        // `theme = "wood"` under [keys] is the setting in the wrong place, not a key for the action.
        let is_theme = action == Action::App(AppAction::Theme);
        let setting = if is_theme { "To choose a theme, put this line above [keys]. " } else { "" };
        let unknown = |error| format!("has no key \"{}\". {setting}{error}", printable(&name));
        keys.push(parse_key(&name).map_err(unknown)?);
    }
    rebinding.bind(action, &keys).map_err(|error| error.to_string())
}
