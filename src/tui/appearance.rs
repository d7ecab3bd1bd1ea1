use clap::ValueEnum;

use super::palette::{Depth, Palette};
use super::theme::Theme;
use crate::store::ThemeName;
use crate::words::Charset;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Full,
    /// No gliding and no celebration.
    Reduced,
}

/// How the game is shown on this terminal, for this player.
pub struct Appearance {
    pub theme: ThemeName,
    pub palette: Palette,
    pub charset: Charset,
    pub motion: Motion,
}

impl Appearance {
    pub fn new(theme: ThemeName, depth: Depth, charset: Charset, motion: Motion) -> Self {
        Self { theme, palette: Palette::new(Theme::named(theme), depth), charset, motion }
    }

    pub fn next_theme(&mut self) {
        let themes = ThemeName::value_variants();
        let theme = themes[(self.theme as usize + 1) % themes.len()];
        *self = Self::new(theme, self.palette.depth, self.charset, self.motion);
    }
}
