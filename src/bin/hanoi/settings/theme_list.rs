//! Which themes there are: those in `assets/themes`, and the player's own beside the settings.

use std::path::{Path, PathBuf};
use std::{fmt, fs};

use serde::{Deserialize, Serialize};

use super::toml_file::{self, SettingsError, normalised};
use super::{Theme, theme, user_file};
use crate::text::printable;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum BuiltInTheme {
    Default,
    HighContrast,
    ColourBlind,
    Wood,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum ThemeName {
    BuiltIn(BuiltInTheme),
    /// The name of a file in the folder of themes, in the form in which the settings are read.
    Own(String),
}

/// The folder of the player's own themes, if there is a place for one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Themes(Option<PathBuf>);

impl BuiltInTheme {
    pub const ALL: [Self; 4] = [Self::Default, Self::HighContrast, Self::ColourBlind, Self::Wood];

    pub fn name(self) -> &'static str {
        match self {
            Self::Default => "default",
            Self::HighContrast => "high-contrast",
            Self::ColourBlind => "colour-blind",
            Self::Wood => "wood",
        }
    }

    fn named(name: &str) -> Option<Self> {
        match name {
            "contrast" => Some(Self::HighContrast),
            "colourblind" | "colorblind" | "color-blind" => Some(Self::ColourBlind),
            _ => Self::ALL.into_iter().find(|theme| theme.name() == name),
        }
    }

    pub fn theme(self) -> Theme {
        let text = match self {
            Self::Default => theme::DEFAULT,
            Self::HighContrast => include_str!("../../../../assets/themes/high-contrast.toml"),
            Self::ColourBlind => include_str!("../../../../assets/themes/colour-blind.toml"),
            Self::Wood => include_str!("../../../../assets/themes/wood.toml"),
        };
        Theme::parse(text).expect("the tests load every theme")
    }
}

impl Default for ThemeName {
    fn default() -> Self {
        Self::BuiltIn(BuiltInTheme::Default)
    }
}

impl fmt::Display for ThemeName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BuiltIn(theme) => f.write_str(theme.name()),
            Self::Own(name) => f.write_str(&printable(name)),
        }
    }
}

impl Themes {
    pub fn of_user() -> Self {
        user_file().map_or(Self::default(), |file| Self::beside(&file))
    }

    pub(super) fn beside(settings_file: &Path) -> Self {
        Self(Some(settings_file.with_file_name("themes")))
    }

    /// The built-in themes, and then the player's own.
    pub fn names(&self) -> Vec<ThemeName> {
        let built_in = BuiltInTheme::ALL.into_iter().map(ThemeName::BuiltIn);
        built_in.chain(self.files().into_iter().map(|(name, _)| ThemeName::Own(name))).collect()
    }

    /// The theme that a player means by a word, if there is one.
    pub fn named(&self, word: &str) -> Option<ThemeName> {
        let word = normalised(word);
        let own = || self.file_of(&word).map(|_| ThemeName::Own(word.clone()));
        BuiltInTheme::named(&word).map(ThemeName::BuiltIn).or_else(own)
    }

    pub fn has(&self, name: &ThemeName) -> bool {
        match name {
            ThemeName::BuiltIn(_) => true,
            ThemeName::Own(name) => self.file_of(name).is_some(),
        }
    }

    /// The names of all the themes, and where to put another, for the error about an unknown one.
    pub fn choices(&self) -> String {
        let names: Vec<String> = self.names().iter().map(|name| format!("\"{name}\"")).collect();
        let own = self.0.as_ref().map(|folder| {
            format!(
                ". A theme of your own is a file such as {}",
                printable(&folder.join("mine.toml").to_string_lossy())
            )
        });
        format!("The choices for theme are {}{}", names.join(", "), own.unwrap_or_default())
    }

    pub fn load(&self, name: &ThemeName) -> Result<Theme, SettingsError> {
        match name {
            ThemeName::BuiltIn(built_in) => Ok(built_in.theme()),
            ThemeName::Own(name) => {
                let file =
                    self.file_of(name).unwrap_or_else(|| format!("themes/{name}.toml").into());
                let parse = |text: Option<&str>| Theme::parse(text.ok_or("there is no such file")?);
                toml_file::read(&file, "the theme", parse)
            }
        }
    }

    fn file_of(&self, name: &str) -> Option<PathBuf> {
        self.files().into_iter().find(|(own, _)| own == name).map(|(_, file)| file)
    }

    /// Each file with its theme's name, in order. A file that has a built-in theme's name is left out.
    fn files(&self) -> Vec<(String, PathBuf)> {
        let entries = self.0.iter().flat_map(fs::read_dir).flatten().flatten();
        let named = |file: PathBuf| {
            let name = normalised(file.file_name()?.to_str()?).strip_suffix(".toml")?.to_owned();
            let is_free = !name.starts_with('.') && BuiltInTheme::named(&name).is_none();
            is_free.then_some((name, file))
        };
        let mut files: Vec<_> = entries.filter_map(|entry| named(entry.path())).collect();
        files.sort();
        files.dedup_by(|later, first| later.0 == first.0);
        files
    }
}
