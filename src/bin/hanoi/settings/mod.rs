//! The settings and the themes, which people write and the game only reads.

mod bindings;
mod rgb;
mod theme;
mod theme_list;
mod toml_file;

use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use etcetera::BaseStrategy;
use serde::Deserialize;
use toml::Spanned;

use self::bindings::{KEY_ADVICE, KeysTable};
pub use self::rgb::Rgb;
pub use self::theme::Theme;
pub use self::theme_list::{BuiltInTheme, ThemeName, Themes};
pub use self::toml_file::SettingsError;
use self::toml_file::{switch, word};
use crate::keys::{Action, Keymap, Pace};
use crate::text::Times;

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Settings {
    pub preferences: Preferences,
    pub graphics: Graphics,
    pub ascii: Option<bool>,
    pub reduced_motion: Option<bool>,
    pub times: Times,
    pub keymap: Keymap,
    pub themes: Themes,
    /// When the file was last changed.
    pub modified: Option<SystemTime>,
}

/// The settings that can also be chosen in the game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
pub struct Preferences {
    pub theme: Option<ThemeName>,
    pub speed: Option<Pace>,
}

/// How the player wants the board drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Graphics {
    #[default]
    Auto,
    Pixels,
    Cells,
}

/// The settings as they are written.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
struct SettingsFile {
    theme: Option<Spanned<String>>,
    #[serde(deserialize_with = "word")]
    speed: Option<Pace>,
    #[serde(deserialize_with = "word")]
    graphics: Option<Graphics>,
    #[serde(deserialize_with = "switch")]
    ascii: Option<bool>,
    #[serde(deserialize_with = "switch")]
    reduced_motion: Option<bool>,
    #[serde(deserialize_with = "switch")]
    clock: Option<bool>,
    keys: KeysTable,
}

/// The settings file, in the platform's folder for settings. None if there is no home folder.
fn user_file() -> Option<PathBuf> {
    let base = etcetera::choose_base_strategy().ok()?;
    Some(base.config_dir().join("hanoi").join("settings.toml"))
}

impl Settings {
    pub fn of_user() -> Result<Self, SettingsError> {
        user_file().map_or(Ok(Self::default()), |file| Self::read(&file))
    }

    pub fn read(file: &Path) -> Result<Self, SettingsError> {
        let parse =
            |text: Option<&str>| Self::parse(text.unwrap_or_default(), Themes::beside(file));
        let settings = toml_file::read(file, "the settings", parse)?;
        let modified = fs::metadata(file).and_then(|metadata| metadata.modified()).ok();
        Ok(Self { modified, ..settings })
    }

    fn parse(text: &str, themes: Themes) -> Result<Self, String> {
        let file: SettingsFile = toml_file::parse(text, "", |name| advice(name, &themes))?;
        let known_theme = |name: Spanned<String>| {
            themes.named(name.get_ref()).ok_or_else(|| {
                let what = format!("is not understood. {}", themes.choices());
                toml_file::fault(text, name.span().start, &what)
            })
        };
        Ok(Self {
            preferences: Preferences {
                theme: file.theme.map(known_theme).transpose()?,
                speed: file.speed,
            },
            graphics: file.graphics.unwrap_or_default(),
            ascii: file.ascii,
            reduced_motion: file.reduced_motion,
            times: if file.clock == Some(false) { Times::Hidden } else { Times::Shown },
            keymap: bindings::keymap(file.keys, text)?,
            themes,
            modified: None,
        })
    }
}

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
    use crate::keys::{Place, parse_key};

    fn parse(text: &str) -> Result<Settings, String> {
        Settings::parse(text, Themes::default())
    }

    fn read(bytes: &[u8]) -> Result<Settings, String> {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, bytes).unwrap();
        let settings = Settings::read(file.path()).map_err(|error| error.fault)?;
        Ok(Settings { themes: Themes::default(), modified: None, ..settings })
    }

    #[test]
    fn the_file_works_as_people_save_it() {
        let text = "\u{feff}# mine\r\nTheme = \"High Contrast\"\r\nspeed = 'FAST'\r\nascii = True\r\nreduced_motion = \"false\"\r\nclock = false\r\nGraphics = 'Cells'\r\n";
        let expected = Ok(Settings {
            preferences: Preferences {
                theme: Some(ThemeName::BuiltIn(BuiltInTheme::HighContrast)),
                speed: Some(Pace::Fast),
            },
            graphics: Graphics::Cells,
            ascii: Some(true),
            reduced_motion: Some(false),
            times: Times::Hidden,
            ..Settings::default()
        });
        assert_eq!(read(text.as_bytes()), expected);
        let utf_16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(read(&utf_16), expected);
    }

    #[test]
    fn of_two_spellings_of_a_setting_the_later_stands() {
        for (first, second) in
            [("reduced-motion", "reduced_motion"), ("reduced_motion", "reduced-motion")]
        {
            let settings = parse(&format!("{first} = true\n{second} = false")).unwrap();
            assert_eq!(settings.reduced_motion, Some(false));
        }
    }

    #[test]
    fn a_mistake_names_its_line_and_the_choices() {
        let themes = r#""default", "high-contrast", "colour-blind", "wood""#;
        for (above, line, choices) in [
            ("speed = 'slow'", "theme = \"oak\"", themes),
            ("speed = 'slow'", "theme = wood", themes),
            ("speed = 'slow'", "ascii = 1", "true, false"),
            ("speed = 'slow'", "graphics = 'sixel'", r#""auto", "pixels", "cells""#),
            ("speed = 'slow'", "them = 1", "theme, speed"),
            ("ascii = true", "Speed = 'quick'", r#""slow", "fast""#),
            ("[keys]", "undo = true", "Under [keys]"),
            ("[keys]", "clock = false", "above [keys]"),
            ("[keys]", "theme = 'wood'", "above [keys]"),
            ("ascii = true", "[keys.undo]", "Under [keys]"),
            ("speed = 'slow'", "undo = ['z']", "Under [keys]"),
            ("[keys]", "hnit = ['h']", "hint, explain"),
            ("[keys]", "undo = ['alt-u']", "f1 to f12"),
            ("[keys]", "undo = [u]", "Under [keys]"),
            ("[keys]", "undo = ['ctrl-c']", "always quits"),
            ("keys.redo = 'y'", "keys.undo = ['Y']", "which redo has already"),
        ] {
            let fault = parse(&format!("{above}\n{line}\n")).unwrap_err();
            assert!(
                fault.starts_with(&format!("line 2, `{line}`")) && fault.contains(choices),
                "{fault}"
            );
        }
    }

    #[test]
    fn a_key_that_is_given_is_taken_from_its_default_action() {
        let keymap = parse("[keys]\npeg-1 = ['a', 'É']\nhint = []\nquit = 'F10'").unwrap().keymap;
        let quit = Some(Action::QUIT);
        assert_eq!(
            ["A", "é", "1", "h", "f10", "ctrl-c"]
                .map(|name| keymap.action(parse_key(name).unwrap())),
            [Some(Action::Peg(Peg::FIRST)), Some(Action::Peg(Peg::FIRST)), None, None, quit, quit]
        );
        assert_eq!(keymap.key_name(Action::ToggleSolver), None);
    }

    #[test]
    fn copy_keeps_the_key_that_it_shares_with_a_move() {
        for lines in ["move-2-3 = ['c', 'k']", "copy = 'c'", "copy = 'c'\nmove-2-3 = 'c'"] {
            let (keymap, key) =
                (parse(&format!("[keys]\n{lines}")).unwrap().keymap, parse_key("c").unwrap());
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
