use std::io::{self, IsTerminal};

use clap::Args;

use super::appearance_args::AppearanceArgs;
use super::puzzle_args::PuzzleArgs;
use super::{Failure, Status, session};
use crate::engine::{Engine, Purpose, Wanted};
use crate::store::Store;
use crate::system::today;
use crate::{plain, tui};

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
    let wanted =
        args.puzzle.wanted()?.unwrap_or(if args.plain { Wanted::Latest } else { Wanted::LeftOff });
    if !args.plain {
        tui::require_terminal()?;
    }
    let mut store = Store::of_user();
    let settings = store.settings()?;
    let is_scripted = args.plain && !io::stdin().is_terminal();
    let mut engine = Engine::open(
        store,
        wanted,
        if is_scripted { Purpose::Scripted } else { Purpose::Playing },
        today,
    );
    if !args.plain {
        return session::show(session::app(engine, &args.appearance, &settings)?);
    }
    let charset = args.appearance.charset(&settings);
    let ending = plain::run(&mut engine, charset, settings.times);
    session::leave(&mut engine, charset, settings.times);
    Ok(ending?.into())
}
