//! Which themes there are: those in `assets/themes`, and the player's own beside the settings.

use std::path::{Path, PathBuf};
use std::{fmt, fs};

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

use super::Theme;
use super::toml_file::{self, SettingsError, normalised};
use crate::text::printable;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum BuiltInTheme {
    /// For dark and light backgrounds alike
    #[default]
    Default,
    /// For a projector
    #[value(alias = "contrast")]
    HighContrast,
    /// Safe for the common kinds of colour blindness
    #[value(aliases = ["colourblind", "colorblind", "color-blind"])]
    ColourBlind,
    /// A wooden toy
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
#[derive(Clone, Debug, Default)]
pub struct Themes(Option<PathBuf>);

impl BuiltInTheme {
    pub fn theme(self) -> Theme {
        let text = match self {
            Self::Default => include_str!("../../../../assets/themes/default.toml"),
            Self::HighContrast => include_str!("../../../../assets/themes/high-contrast.toml"),
            Self::ColourBlind => include_str!("../../../../assets/themes/colour-blind.toml"),
            Self::Wood => include_str!("../../../../assets/themes/wood.toml"),
        };
        Theme::blank().with(text).expect("the tests load every theme")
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
            Self::BuiltIn(theme) => {
                f.write_str(theme.to_possible_value().unwrap_or_default().get_name())
            }
            Self::Own(name) => f.write_str(&printable(name)),
        }
    }
}

impl Themes {
    pub fn beside(settings_file: Option<&Path>) -> Self {
        Self(settings_file.map(|file| file.with_file_name("themes")))
    }

    /// The built-in themes, and then the player's own.
    pub fn names(&self) -> Vec<ThemeName> {
        let built_in = BuiltInTheme::value_variants().iter().copied().map(ThemeName::BuiltIn);
        built_in.chain(self.files().into_iter().map(|(name, _)| ThemeName::Own(name))).collect()
    }

    /// The theme that a player means by a word, if there is one.
    pub fn named(&self, word: &str) -> Option<ThemeName> {
        let word = normalised(word);
        let own = || self.file_of(&word).map(|_| ThemeName::Own(word.clone()));
        BuiltInTheme::from_str(&word, true).ok().map(ThemeName::BuiltIn).or_else(own)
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

    /// A theme of the player's takes from the default whatever it leaves out.
    pub fn load(&self, name: &ThemeName) -> Result<Theme, SettingsError> {
        match name {
            ThemeName::BuiltIn(built_in) => Ok(built_in.theme()),
            ThemeName::Own(name) => {
                let file =
                    self.file_of(name).unwrap_or_else(|| format!("themes/{name}.toml").into());
                let parse = |text: Option<&str>| {
                    BuiltInTheme::Default.theme().with(text.ok_or("there is no such file")?)
                };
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
            let is_free = !name.starts_with('.') && BuiltInTheme::from_str(&name, true).is_err();
            is_free.then_some((name, file))
        };
        let mut files: Vec<_> = entries.filter_map(|entry| named(entry.path())).collect();
        files.sort();
        files.dedup_by(|later, first| later.0 == first.0);
        files
    }
}
