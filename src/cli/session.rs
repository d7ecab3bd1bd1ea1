//! What playing and watching have in common, at their start and their end.

use super::appearance_args::AppearanceArgs;
use super::{Failure, Status, tell};
use crate::engine::Engine;
use crate::keys::Keymap;
use crate::store::Settings;
use crate::tui::{self, App, Context};

pub fn app(engine: Engine, args: &AppearanceArgs, settings: &Settings) -> App {
    let context = Context::new(engine, args.appearance(settings), Keymap::default());
    App::new(context, settings.choices.speed.unwrap_or_default())
}

pub fn show(mut app: App) -> Result<Status, Failure> {
    let ending = tui::run(&mut app);
    leave(app.engine());
    Ok(ending?.into())
}

/// Saves, and says what there was no time to show or no way to save.
pub fn leave(engine: &mut Engine) {
    let unsaved = engine.flush().err();
    while let Some(trouble) = engine.next_trouble() {
        if unsaved.as_ref().is_none_or(|unsaved| unsaved.cause != trouble) {
            tell(format_args!("{trouble}."));
        }
    }
    if let Some(unsaved) = unsaved {
        tell(format_args!("{unsaved}."));
    }
}
