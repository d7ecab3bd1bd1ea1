//! `hanoi`, and the start and the end that it shares with `hanoi watch`.

use std::io::{self, IsTerminal, Write};
use std::iter;

use clap::Args;

use super::appearance_args::AppearanceArgs;
use super::puzzle_args::PuzzleArgs;
use super::{Failure, Status, tell};
use crate::engine::{Engine, Mode, OpenRequest};
use crate::plain;
use crate::settings::{Preferences, Settings};
use crate::store::{Store, StoreWarning};
use crate::system::now;
use crate::text::{Charset, Times, share_line};
use crate::tui::{self, App, AppContext, Start};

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
        return show(app(engine, &args.appearance, &settings, &preferences, Start::Delayed)?);
    }
    let charset = args.appearance.charset(&settings);
    let exit = plain::run(&mut engine, charset, settings.times);
    let saved = save_and_tell(&mut engine, Vec::new());
    print_share_lines(&engine, None, charset, settings.times);
    Ok(saved.max(exit?.into()))
}

pub fn app(
    engine: Engine,
    args: &AppearanceArgs,
    settings: &Settings,
    preferences: &Preferences,
    start: Start,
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
    // A class can't follow the speed that was last chosen for some other game.
    let is_lesson = start == Start::Paused || args.explain.is_some();
    let pace = if is_lesson { settings.preferences.speed } else { preferences.speed };
    let mut app = App::new(cx, pace.unwrap_or_default());
    args.explain.into_iter().for_each(|lesson| app.explain(lesson));
    Ok(app)
}

pub fn show(mut app: App) -> Result<Status, Failure> {
    let exit = tui::run(&mut app);
    let (charset, times) = (app.appearance().charset, app.appearance().times);
    // The warnings about files are told again, since the menu may have hidden them.
    let told = app.engine().lasting_warnings();
    let saved = save_and_tell(app.engine(), told);
    let copied = app.copied().map(String::from);
    print_share_lines(app.engine(), copied, charset, times);
    Ok(saved.max(exit?.into()))
}

/// Saves, and tells these warnings, any new ones, and what there was no way to save.
fn save_and_tell(engine: &mut Engine, warnings: Vec<StoreWarning>) -> Status {
    let unsaved = engine.flush().err();
    for warning in warnings.into_iter().chain(iter::from_fn(|| engine.next_warning())) {
        if unsaved.as_ref().is_none_or(|unsaved| unsaved.cause != warning) {
            tell(format_args!("{warning}."));
        }
    }
    let Some(unsaved) = unsaved else { return Status::DONE };
    tell(format_args!("{unsaved}."));
    Status::FAILED
}

/// Prints the result of a daily puzzle or a riddle that was won, and the line that was last copied,
/// where any terminal lets them be selected.
fn print_share_lines(engine: &Engine, copied: Option<String>, charset: Charset, times: Times) {
    let mut lines: Vec<String> =
        engine.to_share().iter().filter_map(|(id, win)| share_line(*id, win, times)).collect();
    lines.extend(copied.filter(|copied| !lines.contains(copied)));
    for line in lines {
        // The terminal may be gone.
        let _ = writeln!(io::stdout(), "{}", charset.fit_text(&line));
    }
}
