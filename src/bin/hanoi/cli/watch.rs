use std::time::Duration;

use clap::Args;
use hanoi::game::Game;
use hanoi::puzzle::MoveLog;

use super::appearance_args::AppearanceArgs;
use super::moves_args::{MovesArgs, read_list};
use super::puzzle_args::PuzzleArgs;
use super::{Failure, Status, play};
use crate::engine::{Engine, Mode};
use crate::movelist::TowerPeg;
use crate::settings::Settings;
use crate::store::Store;
use crate::system::now;
use crate::tui::{self, Ending, Playlist, Speed, Start, WatchOptions};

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
    /// Leave after this many seconds
    #[arg(long = "for", value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    time: Option<Duration>,
    /// Leave on any key or click
    #[arg(long)]
    any_key: bool,
    #[command(flatten)]
    list: MovesArgs,
    #[command(flatten)]
    appearance: AppearanceArgs,
}

pub fn run(args: &WatchArgs) -> Result<Status, Failure> {
    let size = args.puzzle.size_or_default()?;
    let setup = match &args.list {
        MovesArgs { moves: Some(_), .. } => args.puzzle.known_setup(size)?,
        MovesArgs { pegs: Some(_), .. } => {
            return Err(Failure::Usage("--pegs names the pegs of a list. Add --moves FILE".into()));
        }
        MovesArgs { patterns, .. } if !patterns.is_empty() => {
            return Err(Failure::Usage("--pattern describes a list. Add --moves FILE".into()));
        }
        _ => args.puzzle.setup(size)?,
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
    let settings = Settings::of_user()?;
    let mut store = Store::of_user();
    let preferences = store.preferences(&settings);
    let (game, list) = if args.list.moves.is_some() {
        let (judgement, moves) = read_list(
            args.list.path(),
            &setup,
            &args.list.notation(&setup, TowerPeg::Goal)?,
            MoveLog::new(&setup.start),
        )?;
        (Game::replaying(judgement.setup.clone(), moves), Some(judgement))
    } else {
        (Game::new(setup), None)
    };
    let start = if args.paused { Start::Paused } else { Start::Delayed };
    let mut app = play::app(
        Engine::new(store, game, Mode::Watching, now),
        &args.appearance,
        &settings,
        &preferences,
        start,
    )?;
    app.watch(WatchOptions { speed: args.speed, start, playlist, list });
    app.set_ending(Ending { after: args.time, on_any_key: args.any_key });
    play::show(app)
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time =
        text.trim().parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("give a number of seconds above 0, such as 600")
}
