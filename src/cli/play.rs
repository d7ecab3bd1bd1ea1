use std::io;

use clap::Args;

use super::args::LookArgs;
use super::puzzle_args::PuzzleArgs;
use super::{Failure, Status, tell};
use crate::plain::Dialogue;
use crate::store::Store;
use crate::tui::{self, App, Shelf};

#[derive(Args)]
pub struct PlayArgs {
    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[command(flatten)]
    look: LookArgs,
    /// Play in lines of text, for screen readers, dumb terminals and pipes
    #[arg(long)]
    plain: bool,
}

pub fn run(args: &PlayArgs) -> Result<Status, Failure> {
    let wish = args.puzzle.wish()?;
    if !args.plain {
        tui::require_terminal()?;
    }
    let store = Store::of_user();
    let settings = store.settings()?;
    let game = store.open(wish);
    if args.plain {
        Dialogue::new(game, store, args.look.charset(&settings), io::stdout()).run(io::stdin())?;
        return Ok(Status::DONE);
    }
    show(App::new(
        game,
        Shelf::for_playing(store),
        args.look.look(&settings),
        settings.choices.speed.unwrap_or_default(),
    ))
}

pub fn show(mut app: App) -> Result<Status, Failure> {
    let ending = tui::run(&mut app);
    while let Some(trouble) = app.untold_trouble() {
        tell(format_args!("{trouble}."));
    }
    Ok(ending?.into())
}
