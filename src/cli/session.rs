//! What playing and watching have in common, at their start and their end.

use std::io::{self, Write};

use super::appearance_args::AppearanceArgs;
use super::{Failure, Status, tell};
use crate::engine::Engine;
use crate::store::Settings;
use crate::tui::{self, App, Context};
use crate::words::{Charset, Times, boast};

pub fn app(engine: Engine, args: &AppearanceArgs, settings: &Settings) -> Result<App, Failure> {
    let setup = engine.game().setup();
    if let Some(lesson) = args.explain.filter(|lesson| !lesson.applies_to(setup)) {
        let (view, puzzle) = (lesson.title().to_lowercase(), setup.puzzle.name);
        return Err(Failure::Usage(format!(
            "{view} needs {}, so it does not apply to {puzzle}",
            lesson.needs()
        )));
    }
    let context = Context::new(engine, args.appearance(settings), settings.keymap.clone());
    let mut app = App::new(context, settings.choices.speed.unwrap_or_default());
    args.explain.into_iter().for_each(|lesson| app.explain(lesson));
    Ok(app)
}

pub fn show(mut app: App) -> Result<Status, Failure> {
    let ending = tui::run(&mut app);
    let (charset, times) = (app.appearance().charset, app.appearance().times);
    leave(app.engine(), charset, times);
    Ok(ending?.into())
}

/// Saves, and says what there was no time to show or no way to save.
/// A daily puzzle leaves its result behind.
pub fn leave(engine: &mut Engine, charset: Charset, times: Times) {
    let unsaved = engine.flush().err();
    while let Some(trouble) = engine.next_trouble() {
        if unsaved.as_ref().is_none_or(|unsaved| unsaved.cause != trouble) {
            tell(format_args!("{trouble}."));
        }
    }
    if let Some(unsaved) = unsaved {
        tell(format_args!("{unsaved}."));
    }
    if let Some(line) = engine.daily_win().and_then(|(setup, score)| boast(setup, score, times)) {
        // The terminal may be gone.
        let _ = writeln!(io::stdout(), "{}", charset.fit_text(&line));
    }
}
