use super::palette::{ColourDepth, ThemePalette};
use super::render::CellSize;
use crate::settings::{Graphics, Theme, ThemeName, Themes};
use crate::text::{Charset, Times};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Full,
    /// No gliding and no celebration.
    Reduced,
}

/// What draws the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Renderer {
    Cells,
    Pixels(CellSize),
}

/// The thinnest slice of a row that can be drawn. Only bars use less than a half.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Resolution {
    #[default]
    Eighths,
    Halves,
    WholeRows,
}

impl Resolution {
    pub fn eighths(self) -> u16 {
        match self {
            Self::Eighths => 1,
            Self::Halves => 4,
            Self::WholeRows => 8,
        }
    }

    /// The least that a disk can be thick, in rows.
    pub fn step(self) -> f32 {
        if self == Self::WholeRows { 1.0 } else { 0.5 }
    }
}

/// How the game is shown on this terminal, for this player.
pub struct Appearance {
    /// The theme that was asked for last, even if its file had a mistake. `t` goes on from it.
    pub theme: ThemeName,
    /// The themes that `t` goes through.
    pub themes: Themes,
    pub palette: ThemePalette,
    /// What the player asked for, and what the terminal has turned out to allow.
    pub graphics: Graphics,
    pub renderer: Renderer,
    pub charset: Charset,
    pub motion: Motion,
    pub times: Times,
}

/// Tells one set of colours from another. An image that was painted in other colours is out of date.
#[derive(PartialEq)]
pub struct Colours(ThemeName, Option<u16>);

impl Appearance {
    pub fn new(theme: Theme, depth: ColourDepth, charset: Charset, motion: Motion) -> Self {
        let (palette, renderer) = (ThemePalette::new(theme, depth), Renderer::Cells);
        Self {
            theme: ThemeName::default(),
            themes: Themes::default(),
            palette,
            graphics: Graphics::Cells,
            renderer,
            charset,
            motion,
            times: Times::Shown,
        }
    }

    pub fn colours(&self) -> Colours {
        Colours(self.theme.clone(), self.palette.variation)
    }

    /// Whether two things can meet in the middle of a cell, and still be told apart.
    pub fn has_two_colour_cells(&self) -> bool {
        self.charset != Charset::Ascii && self.palette.depth != ColourDepth::None
    }

    pub fn resolution(&self) -> Resolution {
        match self.charset {
            Charset::Unicode => Resolution::Eighths,
            Charset::Console => Resolution::Halves,
            Charset::Ascii => Resolution::WholeRows,
        }
    }
}
