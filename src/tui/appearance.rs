use super::palette::{ColourDepth, Palette};
use crate::store::{Theme, ThemeName};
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
    /// The theme that was asked for last, even if its file had a mistake. `t` goes on from it.
    pub theme: ThemeName,
    pub palette: Palette,
    pub charset: Charset,
    pub motion: Motion,
    pub times: Times,
}

impl Appearance {
    pub fn new(theme: Theme, depth: ColourDepth, charset: Charset, motion: Motion) -> Self {
        let palette = Palette::new(theme, depth);
        Self { theme: ThemeName::default(), palette, charset, motion, times: Times::Shown }
    }

    pub fn resolution(&self) -> Resolution {
        match self.charset {
            Charset::Unicode => Resolution::Eighths,
            Charset::Console => Resolution::Halves,
            Charset::Ascii => Resolution::WholeCells,
        }
    }
}
