//! The theme and the speed, which can be both chosen in the game and typed in the settings.

use serde::{Deserialize, Serialize};

use super::folder::Versioned;
use crate::keys::Pace;
use crate::settings::{Preferences, ThemeName};

pub const PREFERENCES: &str = "choices.json";

/// What was chosen in the game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedPreferences {
    theme: Option<Chosen<ThemeName>>,
    speed: Option<Chosen<Pace>>,
}

/// A choice stands until that one setting is changed in the settings file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Chosen<T> {
    chosen: T,
    /// What the settings said at the time.
    over: Option<T>,
}

/// The settings file, as far as it bears on the choices.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct FromSettings {
    pub preferences: Preferences,
    /// Whether it is newer than the file of choices. That is all that version 1 had to go by.
    pub is_newer: bool,
}

impl SavedPreferences {
    pub fn new(chosen: Preferences, from_settings: Preferences) -> Self {
        Self {
            theme: chosen.theme.map(|chosen| Chosen { chosen, over: from_settings.theme }),
            speed: chosen.speed.map(|chosen| Chosen { chosen, over: from_settings.speed }),
        }
    }

    pub fn parse(text: Versioned, from_settings: &FromSettings) -> Option<Self> {
        match text {
            Versioned::Current(text) => serde_json::from_str(text).ok(),
            Versioned::Version1(text) => {
                let over = if from_settings.is_newer {
                    Preferences::default()
                } else {
                    from_settings.preferences.clone()
                };
                Some(Self::new(serde_json::from_str(text).ok()?, over))
            }
        }
    }

    pub fn or(self, older: Self) -> Self {
        Self { theme: self.theme.or(older.theme), speed: self.speed.or(older.speed) }
    }

    /// Takes each preference from the game or from the settings, whichever set it later.
    pub fn against(self, from_settings: Preferences) -> Preferences {
        Preferences {
            theme: later(self.theme, from_settings.theme),
            speed: later(self.speed, from_settings.speed),
        }
    }
}

fn later<T: PartialEq>(chosen: Option<Chosen<T>>, from_settings: Option<T>) -> Option<T> {
    let stands = |chosen: &Chosen<T>| from_settings.is_none() || from_settings == chosen.over;
    chosen.filter(stands).map(|chosen| chosen.chosen).or(from_settings)
}
