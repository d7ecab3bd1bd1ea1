use std::ffi::OsStr;
use std::io::{self, IsTerminal};

use clap::builder::{PossibleValue, TypedValueParser};
use clap::{Arg, Args, Command};

use crate::settings::{
    BuiltInTheme, Graphics, Preferences, Settings, SettingsError, ThemeName, Themes,
};
use crate::system::variable;
use crate::text::{Charset, Lesson};
use crate::tui::{Appearance, ColourDepth, Motion, is_old_windows_console};

#[derive(Args)]
pub struct AppearanceArgs {
    /// The colours: one of these, or a theme of your own
    #[arg(long, value_name = "NAME", value_parser = ThemeParser)]
    theme: Option<ThemeName>,
    /// How the board is drawn
    #[arg(long, value_name = "HOW", ignore_case = true)]
    graphics: Option<Graphics>,
    /// Draw with ASCII characters only
    #[arg(long)]
    ascii: bool,
    /// No gliding and no celebration
    #[arg(long)]
    reduced_motion: bool,
    /// Open with this view of why the solution works
    #[arg(long, value_name = "VIEW", ignore_case = true)]
    pub explain: Option<Lesson>,
}

impl AppearanceArgs {
    pub fn appearance(
        &self,
        settings: &Settings,
        preferences: &Preferences,
    ) -> Result<Appearance, SettingsError> {
        let name = self.theme.clone().or(preferences.theme.clone()).unwrap_or_default();
        let motion = if self.reduced_motion || settings.reduced_motion == Some(true) {
            Motion::Reduced
        } else {
            Motion::Full
        };
        let (depth, charset) = (self.depth(settings), self.charset(settings));
        let appearance = Appearance::new(settings.themes.load(&name)?, depth, charset, motion);
        let is_plain = depth == ColourDepth::None || charset == Charset::Ascii;
        let graphics =
            if is_plain { Graphics::Cells } else { self.graphics.unwrap_or(settings.graphics) };
        Ok(Appearance {
            theme: name,
            themes: settings.themes.clone(),
            graphics,
            times: settings.times,
            ..appearance
        })
    }

    /// A theme that is named in a flag or in the settings asks for colours, so it wins over `NO_COLOR`.
    fn depth(&self, settings: &Settings) -> ColourDepth {
        let is_theme_named = self.theme.is_some() || settings.preferences.theme.is_some();
        if !is_theme_named && !variable("NO_COLOR").is_empty() {
            ColourDepth::None
        } else {
            ColourDepth::detect(variable)
        }
    }

    pub fn charset(&self, settings: &Settings) -> Charset {
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"]
            .map(variable)
            .into_iter()
            .find(|locale| !locale.is_empty());
        let charset = match self.ascii.then_some(true).or(settings.ascii) {
            Some(true) => Charset::Ascii,
            Some(false) => Charset::Unicode,
            None => Charset::of_locale(&locale.unwrap_or_default()),
        };
        if charset == Charset::Unicode && is_console() { Charset::Console } else { charset }
    }
}

/// Whether this is the Linux console or the old one of Windows, whose fonts have few symbols.
fn is_console() -> bool {
    variable("TERM").split(['-', '.']).any(|part| part == "linux")
        || io::stdout().is_terminal() && is_old_windows_console()
}

/// Takes the player's own themes too, and lists the built-in ones for the help and for completion.
#[derive(Clone)]
struct ThemeParser;

impl TypedValueParser for ThemeParser {
    type Value = ThemeName;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        value: &OsStr,
    ) -> Result<ThemeName, clap::Error> {
        let named = |word: &str| {
            let themes = Themes::of_user();
            themes.named(word).ok_or_else(|| themes.choices())
        };
        named.parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        let possible_value = |theme: BuiltInTheme| {
            PossibleValue::new(theme.name()).help(match theme {
                BuiltInTheme::Default => "For dark and light backgrounds alike",
                BuiltInTheme::HighContrast => "For a projector",
                BuiltInTheme::ColourBlind => "Safe for the common kinds of colour blindness",
                BuiltInTheme::Wood => "A wooden toy",
            })
        };
        Some(Box::new(BuiltInTheme::ALL.into_iter().map(possible_value)))
    }
}
