//! The settings file, which people write and the game only reads.

use std::path::Path;

use clap::ValueEnum;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::toml_file::{self, Fault, SettingsError, in_order, normalised};
use super::{Preferences, Themes};
use crate::keys::{Action, Key, Keymap, Pace, Rebinding};
use crate::text::{Times, printable};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    pub preferences: Preferences,
    /// Whether the file itself has a theme. The one in `preferences` may have been chosen in the game.
    pub names_theme: bool,
    pub graphics: Graphics,
    pub ascii: Option<bool>,
    pub reduced_motion: Option<bool>,
    pub times: Times,
    pub keymap: Keymap,
}

/// How the player wants the board drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum Graphics {
    /// In pixels, if this looks like a terminal that shows images and it says that it does
    #[default]
    Auto,
    /// In pixels, if the terminal says that it shows images
    Pixels,
    /// In characters
    Cells,
}

impl Settings {
    pub(super) fn read(file: &Path, themes: &Themes) -> Result<Self, SettingsError> {
        toml_file::read(file, "the settings", |text| Self::parse(text.unwrap_or_default(), themes))
    }

    fn parse(text: &str, themes: &Themes) -> Result<Self, String> {
        toml_file::parse(text, |name| advice(name, themes), |table| Self::of(table, themes))
    }

    fn of(table: &DeTable, themes: &Themes) -> Result<Self, Fault> {
        let mut settings = Self::default();
        for (name, value) in in_order(table) {
            match (normalised(name.get_ref()).as_str(), value.get_ref()) {
                ("keys", DeValue::Table(keys)) => settings.keymap = keymap(keys)?,
                (known, value) => settings.set(known, value, themes).ok_or_else(|| Fault {
                    offset: name.span().start,
                    what: format!("is not understood. {}", advice(known, themes)),
                })?,
            }
        }
        Ok(settings)
    }

    fn set(&mut self, name: &str, value: &DeValue, themes: &Themes) -> Option<()> {
        let word = || value.as_str().map(normalised);
        let switch = || toml_file::switch(value);
        match name {
            "theme" => {
                self.preferences.theme = Some(themes.named(&word()?)?);
                self.names_theme = true;
            }
            "speed" => self.preferences.speed = Some(Pace::from_str(&word()?, true).ok()?),
            "graphics" => self.graphics = Graphics::from_str(&word()?, true).ok()?,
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
            Action::named(&normalised(name.get_ref())).map_err(|error| fault(error.to_string()))?;
        let keys = listed.iter().map(key).collect::<Result<Vec<Key>, Fault>>()?;
        rebinding.bind(action, &keys).map_err(|error| fault(error.to_string()))?;
    }
    Ok(rebinding.finish())
}

const KEY_ADVICE: &str = r#"Under [keys], give each action once, as in undo = ["u", "ctrl-u"]"#;

/// What could stand on a line that is wrong.
fn advice(name: &str, themes: &Themes) -> String {
    match name {
        "theme" => themes.choices(),
        "speed" => r#"The choices for speed are "slow", "fast""#.into(),
        "graphics" => r#"The choices for graphics are "auto", "pixels", "cells""#.into(),
        name @ ("ascii" | "reduced-motion" | "clock") => format!("The choices for {name} are true, false"),
        name if name == "keys" || Action::named(name).is_ok() => KEY_ADVICE.into(),
        _ => "The settings are theme, speed, graphics, ascii, reduced-motion, clock and [keys], as in theme = \"wood\"".into(),
    }
}

#[cfg(test)]
mod tests {
    use hanoi::puzzle::Peg;

    use super::*;
    use crate::keys::{Place, TerminalAction};
    use crate::store::{BuiltInTheme, ThemeName};

    fn parse(text: &str) -> Result<Settings, String> {
        Settings::parse(text, &Themes::default())
    }

    fn read(bytes: &[u8]) -> Result<Settings, String> {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, bytes).unwrap();
        Settings::read(file.path(), &Themes::default()).map_err(|error| error.fault)
    }

    #[test]
    fn the_file_works_as_people_save_it() {
        let text = "\u{feff}# mine\r\nTheme = \"High Contrast\"\r\nspeed = 'FAST'\r\nascii = True\r\nreduced_motion = \"false\"\r\nclock = false\r\nGraphics = 'Cells'\r\n";
        let expected = Ok(Settings {
            names_theme: true,
            preferences: Preferences {
                theme: Some(ThemeName::BuiltIn(BuiltInTheme::HighContrast)),
                speed: Some(Pace::Fast),
            },
            graphics: Graphics::Cells,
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
            ("speed = 'slow'", "graphics = 'sixel'", r#""auto", "pixels", "cells""#),
            ("speed = 'slow'", "them = 1", "theme, speed"),
            ("speed = 'slow'", "undo = ['z']", "Under [keys]"),
            ("[keys]", "hnit = ['h']", "hint, explain"),
            ("[keys]", "undo = ['alt-u']", "f1 to f12"),
            ("[keys]", "undo = [u]", "Under [keys]"),
            ("[keys]", "undo = ['ctrl-c']", "always quits"),
            ("keys.redo = 'y'", "keys.undo = ['Y']", "which redo has already"),
        ] {
            let fault = parse(&format!("{above}\n{line}\n")).unwrap_err();
            assert!(
                fault.starts_with(&format!("line 2, `{line}`")) && fault.contains(preferences),
                "{fault}"
            );
        }
    }

    #[test]
    fn a_key_that_is_given_is_taken_from_its_default_action() {
        let keymap = parse("[keys]\npeg-1 = ['a', 'É']\nhint = []\nquit = 'F10'").unwrap().keymap;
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
    fn copy_keeps_the_key_that_it_shares_with_a_move() {
        for lines in ["move-2-3 = ['c', 'k']", "copy = 'c'", "copy = 'c'\nmove-2-3 = 'c'"] {
            let (keymap, key) =
                (parse(&format!("[keys]\n{lines}")).unwrap().keymap, Key::Char('c'));
            assert_eq!(
                keymap.action(key),
                Some(Action::Between(Peg::SECOND, Peg::THIRD)),
                "{lines}"
            );
            assert_eq!(keymap.action_in(Place::OffBoard, key), Some(Action::Copy), "{lines}");
        }
    }

    #[test]
    fn the_manuals_examples_are_understood() {
        let blocks = include_str!("../../../../docs/files.md").split("```toml").skip(1);
        let parsed: Vec<_> =
            blocks.map(|block| parse(block.split("```").next().unwrap())).collect();
        assert!(!parsed.is_empty() && parsed.iter().all(Result::is_ok), "{parsed:?}");
    }
}
