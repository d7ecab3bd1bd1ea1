use clap::Args;

use super::args::LookArgs;
use super::moves::MovesArgs;
use super::puzzle_args::PuzzleArgs;
use super::{Failure, Status, play};
use crate::game::Game;
use crate::store::Store;
use crate::tui::{self, App, Shelf, Speed};

#[derive(Args)]
pub struct WatchArgs {
    #[command(flatten)]
    puzzle: PuzzleArgs,
    /// slow, fast, or a number of moves a second
    #[arg(long, value_name = "SPEED", allow_negative_numbers = true)]
    speed: Option<Speed>,
    #[command(flatten)]
    list: MovesArgs,
    #[command(flatten)]
    look: LookArgs,
}

pub fn run(args: &WatchArgs) -> Result<Status, Failure> {
    let size = args.puzzle.size_or_default()?;
    let setup = match (&args.list.moves, &args.list.pegs) {
        (Some(_), _) => args.puzzle.known_setup(size)?,
        (None, None) => args.puzzle.setup(size)?,
        (None, Some(_)) => {
            return Err(Failure::Usage("--pegs names the pegs of a list. Add --moves FILE".into()));
        }
    };
    tui::require_terminal()?;
    let store = Store::of_user();
    let settings = store.settings()?;
    let app = |game| {
        App::new(
            game,
            Shelf::for_watching(store),
            args.look.look(&settings),
            settings.choices.speed.unwrap_or_default(),
        )
    };
    play::show(if args.list.moves.is_some() {
        let (judged, moves) = args.list.read(&setup, Vec::new())?;
        app(Game::replaying(setup, moves)).replaying(args.speed, judged.foul, judged.note)
    } else {
        app(Game::new(setup)).watching(args.speed)
    })
}
