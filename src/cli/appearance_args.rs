use clap::Args;

use crate::store::{Settings, ThemeName};
use crate::text::{Charset, Lesson};
use crate::tui::{Appearance, ColourDepth, Motion};

#[derive(Args)]
pub struct AppearanceArgs {
    /// The colours
    #[arg(long, value_name = "NAME", ignore_case = true)]
    theme: Option<ThemeName>,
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
    pub fn appearance(&self, settings: &Settings) -> Appearance {
        let theme = self.theme.or(settings.preferences.theme).unwrap_or_default();
        let motion = if self.reduced_motion || settings.reduced_motion == Some(true) {
            Motion::Reduced
        } else {
            Motion::Full
        };
        let appearance =
            Appearance::new(theme, ColourDepth::detect(variable), self.charset(settings), motion);
        Appearance { times: settings.times, ..appearance }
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
        let is_console = charset == Charset::Unicode
            && variable("TERM").split(['-', '.']).any(|part| part == "linux");
        if is_console { Charset::Console } else { charset }
    }
}

fn variable(name: &str) -> String {
    std::env::var_os(name).unwrap_or_default().to_string_lossy().into_owned()
}
