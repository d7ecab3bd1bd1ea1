use clap::Args;

use super::appearance_args::AppearanceArgs;
use super::moves_args::{MovesArgs, read_list};
use super::puzzle_args::PuzzleArgs;
use super::{Failure, Status, play};
use crate::engine::{Engine, Mode};
use crate::game::Game;
use crate::puzzle::MoveLog;
use crate::store::Store;
use crate::system::now;
use crate::tui::{self, Playlist, Speed, Start, WatchOptions};

#[derive(Args)]
pub struct WatchArgs {
    #[command(flatten)]
    puzzle: PuzzleArgs,
    /// slow, fast, or a number of moves a second
    #[arg(long, value_name = "SPEED", allow_negative_numbers = true)]
    speed: Option<Speed>,
    /// Wait for a key before the first move
    #[arg(long)]
    paused: bool,
    /// Go on for ever, with only the board showing
    #[arg(long = "loop", conflicts_with_all = ["moves", "paused"])]
    endless: bool,
    #[command(flatten)]
    list: MovesArgs,
    #[command(flatten)]
    appearance: AppearanceArgs,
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
    // The tour has puzzles that a view does not apply to.
    let is_named = args.puzzle.names_a_puzzle() || args.appearance.explain.is_some();
    let (playlist, setup) = match args.endless {
        true if is_named => (Some(Playlist::repeating()), setup),
        true => {
            let (playlist, first) = Playlist::touring(args.speed);
            (Some(playlist), first)
        }
        false => (None, setup),
    };
    tui::require_terminal()?;
    let mut store = Store::of_user();
    let settings = store.settings()?;
    let (game, list) = if args.list.moves.is_some() {
        let (replay, moves) = read_list(
            args.list.path(),
            &setup,
            &args.list.naming(&setup)?,
            MoveLog::new(&setup.start),
        )?;
        (Game::replaying(setup, moves), Some(replay))
    } else {
        (Game::new(setup), None)
    };
    let mut app =
        play::app(Engine::new(store, game, Mode::Watching, now), &args.appearance, &settings)?;
    let start = if args.paused { Start::Paused } else { Start::Delayed };
    app.watch(WatchOptions { speed: args.speed, start, playlist, list });
    play::show(app)
}
