use clap::ValueEnum;

use super::palette::{ColourDepth, Palette};
use super::theme::Theme;
use crate::store::ThemeName;
use crate::text::{Charset, Times};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Full,
    /// No gliding and no celebration.
    Reduced,
}

/// The thinnest slice of a row that can be drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resolution {
    Eighths,
    Halves,
    /// Across a row too, nothing is finer than a cell.
    WholeCells,
}

impl Resolution {
    pub fn eighths(self) -> u16 {
        match self {
            Self::Eighths => 1,
            Self::Halves => 4,
            Self::WholeCells => 8,
        }
    }
}

/// How the game is shown on this terminal, for this player.
pub struct Appearance {
    pub theme: ThemeName,
    pub palette: Palette,
    pub charset: Charset,
    pub motion: Motion,
    pub times: Times,
}

impl Appearance {
    pub fn new(theme: ThemeName, depth: ColourDepth, charset: Charset, motion: Motion) -> Self {
        Self {
            theme,
            palette: Palette::new(Theme::named(theme), depth),
            charset,
            motion,
            times: Times::Shown,
        }
    }

    pub fn resolution(&self) -> Resolution {
        match self.charset {
            Charset::Unicode => Resolution::Eighths,
            Charset::Console => Resolution::Halves,
            Charset::Ascii => Resolution::WholeCells,
        }
    }

    pub fn next_theme(&mut self) {
        let themes = ThemeName::value_variants();
        let theme = themes[(self.theme as usize + 1) % themes.len()];
        (self.theme, self.palette) = (theme, Palette::new(Theme::named(theme), self.palette.depth));
    }
}
