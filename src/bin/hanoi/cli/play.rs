//! `hanoi`, and the start and the end that it shares with `hanoi watch`.

use std::io::{self, IsTerminal, Write};

use clap::Args;

use super::appearance_args::AppearanceArgs;
use super::puzzle_args::PuzzleArgs;
use super::{Failure, Status, tell};
use crate::engine::{Engine, Mode, OpenRequest};
use crate::plain;
use crate::settings::{Preferences, Settings};
use crate::store::Store;
use crate::system::now;
use crate::text::{Charset, Times, share_line};
use crate::tui::{self, App, AppContext};

#[derive(Args)]
pub struct PlayArgs {
    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[command(flatten)]
    appearance: AppearanceArgs,
    /// Play in lines of text, for screen readers, dumb terminals and pipes
    #[arg(long, conflicts_with = "explain")]
    plain: bool,
}

impl PlayArgs {
    pub fn disks(&self) -> Option<&str> {
        self.puzzle.disks.as_deref()
    }
}

pub fn run(args: &PlayArgs) -> Result<Status, Failure> {
    let request = args.puzzle.request()?.unwrap_or(if args.plain {
        OpenRequest::Latest
    } else {
        OpenRequest::LeftOff
    });
    if !args.plain {
        tui::require_terminal()?;
    }
    let settings = Settings::of_user()?;
    let mut store = Store::of_user();
    let preferences = store.preferences(&settings);
    let is_scripted = args.plain && !io::stdin().is_terminal();
    let mut engine =
        Engine::open(store, request, if is_scripted { Mode::Scripted } else { Mode::Playing }, now);
    if !args.plain {
        return show(app(engine, &args.appearance, &settings, &preferences)?);
    }
    let charset = args.appearance.charset(&settings);
    let exit = plain::run(&mut engine, charset, settings.times);
    leave(&mut engine, charset, settings.times);
    Ok(exit?.into())
}

pub fn app(
    engine: Engine,
    args: &AppearanceArgs,
    settings: &Settings,
    preferences: &Preferences,
) -> Result<App, Failure> {
    let setup = engine.game().setup();
    if let Some(lesson) = args.explain.filter(|lesson| !lesson.applies_to(setup)) {
        let view = lesson.title().to_lowercase();
        let puzzle = if setup.has_limits() { "this board" } else { setup.puzzle.name };
        return Err(Failure::Usage(format!(
            "{view} needs {}, so it does not apply to {puzzle}",
            lesson.needs(setup)
        )));
    }
    let appearance = args.appearance(settings, preferences)?;
    let cx = AppContext::new(engine, appearance, settings.keymap.clone());
    let mut app = App::new(cx, preferences.speed.unwrap_or_default());
    args.explain.into_iter().for_each(|lesson| app.explain(lesson));
    Ok(app)
}

pub fn show(mut app: App) -> Result<Status, Failure> {
    let exit = tui::run(&mut app);
    let (charset, times) = (app.appearance().charset, app.appearance().times);
    leave(app.engine(), charset, times);
    Ok(exit?.into())
}

/// Saves, and says what there was no time to show or no way to save.
/// A daily puzzle or a riddle that was won leaves its result behind.
fn leave(engine: &mut Engine, charset: Charset, times: Times) {
    let unsaved = engine.flush().err();
    while let Some(warning) = engine.next_warning() {
        if unsaved.as_ref().is_none_or(|unsaved| unsaved.cause != warning) {
            tell(format_args!("{warning}."));
        }
    }
    if let Some(unsaved) = unsaved {
        tell(format_args!("{unsaved}."));
    }
    for line in engine.to_share().iter().filter_map(|(id, win)| share_line(*id, win, times)) {
        // The terminal may be gone.
        let _ = writeln!(io::stdout(), "{}", charset.fit_text(&line));
    }
}
