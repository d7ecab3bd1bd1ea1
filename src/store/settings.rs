//! The settings file, which people write and the game only reads.

use std::path::Path;

use clap::ValueEnum;
use toml::Spanned;
use toml::de::{DeString, DeTable, DeValue};

use super::{Preferences, ThemeName, files};
use crate::keys::{Action, Key, Keymap, Pace, Rebinding};
use crate::text::{Times, printable};

const LARGEST_MIB: u64 = 1;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    pub preferences: Preferences,
    pub ascii: Option<bool>,
    pub reduced_motion: Option<bool>,
    pub times: Times,
    pub keymap: Keymap,
}

#[derive(Debug, thiserror::Error)]
#[error("{file}: {fault}")]
pub struct SettingsError {
    file: String,
    fault: String,
}

/// Where in the text something is wrong, and what to say of that line.
struct Fault {
    offset: usize,
    what: String,
}

type Entry<'a> = (&'a Spanned<DeString<'a>>, &'a Spanned<DeValue<'a>>);

impl Settings {
    pub(super) fn read(file: &Path) -> Result<Self, SettingsError> {
        let parsed = match files::read_text(file, LARGEST_MIB) {
            Ok(text) => Self::parse(&text.unwrap_or_default()),
            Err(error) => Err(format!("can't read the settings: {error}")),
        };
        parsed.map_err(|fault| SettingsError { file: printable(&file.to_string_lossy()), fault })
    }

    fn parse(text: &str) -> Result<Self, String> {
        // Nothing in the file depends on case, and this lets `True` through as well as `"Wood"`.
        let lower = text.to_ascii_lowercase();
        let line_at = |offset: usize| {
            let index = lower.bytes().take(offset).filter(|&byte| byte == b'\n').count();
            (index + 1, text.lines().nth(index).unwrap_or_default().trim())
        };
        let table = DeTable::parse(&lower).map_err(|error| {
            let offset = error.span().map_or(0, |span| span.start);
            let name = line_at(offset).1.split(['=', ':', ' ']).next().unwrap_or_default();
            Fault {
                offset,
                what: format!("is not TOML ({}). {}", printable(error.message()), advice(name)),
            }
        });
        table.and_then(|table| Self::of(table.get_ref())).map_err(|Fault { offset, what }| {
            let (number, line) = line_at(offset);
            format!("line {number}, `{}`, {what}", printable(line))
        })
    }

    fn of(table: &DeTable) -> Result<Self, Fault> {
        let mut settings = Self::default();
        for (name, value) in in_order(table) {
            match (plain(name.get_ref()).as_str(), value.get_ref()) {
                ("keys", DeValue::Table(keys)) => settings.keymap = keymap(keys)?,
                (known, value) => settings.set(known, value).ok_or_else(|| Fault {
                    offset: name.span().start,
                    what: format!("is not understood. {}", advice(known)),
                })?,
            }
        }
        Ok(settings)
    }

    fn set(&mut self, name: &str, value: &DeValue) -> Option<()> {
        let word = || value.as_str().map(plain);
        let switch = || value.as_bool().or_else(|| word()?.parse().ok());
        match name {
            "theme" => self.preferences.theme = Some(ThemeName::from_str(&word()?, true).ok()?),
            "speed" => self.preferences.speed = Some(Pace::from_str(&word()?, true).ok()?),
            "ascii" => self.ascii = Some(switch()?),
            "reduced-motion" => self.reduced_motion = Some(switch()?),
            "clock" => self.times = if switch()? { Times::Shown } else { Times::Hidden },
            _ => return None,
        }
        Some(())
    }
}

fn keymap(table: &DeTable) -> Result<Keymap, Fault> {
    let mut rebinding = Rebinding::default();
    for (name, value) in in_order(table) {
        let fault = |what: String| Fault { offset: name.span().start, what };
        let listed =
            value.get_ref().as_array().map_or(std::slice::from_ref(value), |array| &array[..]);
        let key = |item: &Spanned<DeValue>| {
            let digit = || item.get_ref().as_integer().map(|number| number.as_str());
            let text = item
                .get_ref()
                .as_str()
                .or_else(digit)
                .ok_or_else(|| fault(format!("is not understood. {KEY_ADVICE}")))?;
            text.parse::<Key>()
                .map_err(|error| fault(format!("has no key \"{}\". {error}", printable(text))))
        };
        let action =
            Action::named(&plain(name.get_ref())).map_err(|error| fault(error.to_string()))?;
        let keys = listed.iter().map(key).collect::<Result<Vec<Key>, Fault>>()?;
        rebinding.bind(action, &keys).map_err(|error| fault(error.to_string()))?;
    }
    Ok(rebinding.finish())
}

/// A table's entries in the order of the file, so that the first mistake is the one that is named.
fn in_order<'a>(table: &'a DeTable<'a>) -> Vec<Entry<'a>> {
    let mut entries: Vec<Entry> = table.iter().collect();
    entries.sort_by_key(|(name, _)| name.span().start);
    entries
}

fn plain(name: &str) -> String {
    name.trim().to_ascii_lowercase().replace([' ', '_'], "-")
}

const KEY_ADVICE: &str = r#"Under [keys], give each action once, as in undo = ["u", "ctrl-u"]"#;

/// What could stand on a line that is wrong.
fn advice(name: &str) -> String {
    match plain(name).as_str() {
        "theme" => format!("The choices for theme are {}", quoted_names::<ThemeName>()),
        "speed" => format!("The choices for speed are {}", quoted_names::<Pace>()),
        name @ ("ascii" | "reduced-motion" | "clock") => format!("The choices for {name} are true, false"),
        name if name == "keys" || Action::named(name).is_ok() => KEY_ADVICE.into(),
        _ => "The settings are theme, speed, ascii, reduced-motion, clock and [keys], as in theme = \"wood\"".into(),
    }
}

fn quoted_names<T: ValueEnum>() -> String {
    let names = T::value_variants().iter().filter_map(T::to_possible_value);
    names.map(|value| format!("\"{}\"", value.get_name())).collect::<Vec<_>>().join(", ")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::keys::TerminalAction;
    use crate::puzzle::Peg;

    fn read(bytes: &[u8]) -> Result<Settings, String> {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, bytes).unwrap();
        Settings::read(file.path()).map_err(|error| error.fault)
    }

    #[test]
    fn the_file_works_as_people_save_it() {
        let text = "\u{feff}# mine\r\nTheme = \"High Contrast\"\r\nspeed = 'FAST'\r\nascii = True\r\nreduced_motion = \"false\"\r\nclock = false\r\n";
        let expected = Ok(Settings {
            preferences: Preferences {
                theme: Some(ThemeName::HighContrast),
                speed: Some(Pace::Fast),
            },
            ascii: Some(true),
            reduced_motion: Some(false),
            times: Times::Hidden,
            keymap: Keymap::default(),
        });
        assert_eq!(read(text.as_bytes()), expected);
        let utf_16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(read(&utf_16), expected);
    }

    #[test]
    fn a_mistake_names_its_line_and_the_choices() {
        let themes = r#""default", "high-contrast", "colour-blind", "wood""#;
        for (above, line, preferences) in [
            ("speed = 'slow'", "theme = \"oak\"", themes),
            ("speed = 'slow'", "theme = wood", themes),
            ("speed = 'slow'", "ascii = 1", "true, false"),
            ("speed = 'slow'", "them = 1", "theme, speed"),
            ("speed = 'slow'", "undo = ['z']", "Under [keys]"),
            ("[keys]", "hnit = ['h']", "hint, explain"),
            ("[keys]", "undo = ['alt-u']", "f1 to f12"),
            ("[keys]", "undo = [u]", "Under [keys]"),
            ("[keys]", "undo = ['ctrl-c']", "always quits"),
            ("keys.redo = 'y'", "keys.undo = ['Y']", "which redo has already"),
        ] {
            let fault = Settings::parse(&format!("{above}\n{line}\n")).unwrap_err();
            assert!(
                fault.starts_with(&format!("line 2, `{line}`")) && fault.contains(preferences),
                "{fault}"
            );
        }
    }

    #[test]
    fn a_key_that_is_given_is_taken_from_its_default_action() {
        let keymap =
            Settings::parse("[keys]\npeg-1 = ['a', 'É']\nhint = []\nquit = 'F10'").unwrap().keymap;
        let quit = Some(Action::Terminal(TerminalAction::Quit));
        assert_eq!(
            [
                Key::Char('A'),
                Key::Char('é'),
                Key::Char('1'),
                Key::Char('h'),
                Key::Function(10),
                Key::Ctrl('C')
            ]
            .map(|key| keymap.action(key)),
            [Some(Action::Peg(Peg::FIRST)), Some(Action::Peg(Peg::FIRST)), None, None, quit, quit]
        );
        assert_eq!(keymap.key(Action::ToggleSolver), None);
    }

    #[test]
    fn the_manuals_examples_are_understood() {
        let blocks = include_str!("../../docs/files.md").split("```toml").skip(1);
        let parsed: Vec<_> =
            blocks.map(|block| Settings::parse(block.split("```").next().unwrap())).collect();
        assert!(!parsed.is_empty() && parsed.iter().all(Result::is_ok), "{parsed:?}");
    }
}
