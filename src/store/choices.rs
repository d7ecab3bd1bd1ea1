use clap::ValueEnum;
use serde::{Deserialize, Serialize};

use super::folder::Document;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ThemeName {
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

/// The solver's two everyday speeds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Pace {
    #[default]
    Slow,
    Fast,
}

/// What can be chosen in the game, and is remembered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choices {
    pub theme: Option<ThemeName>,
    pub speed: Option<Pace>,
}

impl Choices {
    pub fn or(self, fallback: Self) -> Self {
        Self { theme: self.theme.or(fallback.theme), speed: self.speed.or(fallback.speed) }
    }
}

impl Document for Choices {
    type Checked = Self;

    fn check(self, _: &str) -> Option<Self> {
        Some(self)
    }
}
