//! `hanoi export`.

use std::io::Write;

use clap::Args;
use hanoi::puzzle::{GameId, Seed};
use hanoi::solver::Plan;

use super::puzzle_args::{PuzzleArgs, setup_flags};
use super::{Failure, Status, tell};
use crate::engine::OpenRequest;
use crate::movelist::{MoveFormat, MoveWriter};
use crate::store::Store;
use crate::text::{grouped, setup_name};

#[derive(Args)]
pub struct ExportArgs {
    #[command(flatten)]
    puzzle: PuzzleArgs,
    /// How to write the moves
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: MoveFormat,
}

pub fn run(args: &ExportArgs, out: &mut impl Write) -> Result<Status, Failure> {
    let (request, mut store) = (args.puzzle.request()?, Store::of_user());
    let game = match request {
        Some(OpenRequest::Exactly(ref setup)) => store.own_moves_in(|id| id == setup.id),
        Some(OpenRequest::Standard(puzzle, size)) => store.own_moves_in(|id| {
            matches!(id, GameId::Standard(its, disks) | GameId::Scramble(its, disks, _)
                if (its, disks) == (puzzle, size))
        }),
        Some(OpenRequest::Riddle(difficulty)) => {
            store.own_moves_in(|id| id.difficulty() == Some(difficulty))
        }
        _ => store.latest_own_moves(),
    };
    while let Some(warning) = store.next_warning() {
        tell(format_args!("{warning}."));
    }
    if game.is_none()
        && let Some(OpenRequest::Exactly(setup)) = &request
        && setup.id.difficulty().is_some()
    {
        tell(format_args!("Of the riddles of one difficulty, only the last win is kept."));
    }
    let game = game.ok_or(Failure::NothingToExport)?;
    let (setup, moves) = (game.setup(), game.own_move_count());
    // A list says nothing of its puzzle, and `check` has to be told.
    if request.is_none() || setup.seed.is_some() {
        let state = if game.is_solved() { "Your last win" } else { "Your unfinished game" };
        let flags = match setup.id {
            GameId::GradedRiddle(difficulty, Seed(seed)) => {
                format!("--difficulty={difficulty} --seed={seed}")
            }
            _ => setup_flags(setup),
        };
        tell(format_args!("{state}: {} ({flags})", setup_name(setup)));
    }
    if moves < game.moves() {
        tell(format_args!(
            "The list stops at move {}, where the solver took over.",
            grouped(moves)
        ));
    }
    let plan = Plan::of_routes(&setup.start, game.own_moves().map(|step| step.route));
    MoveWriter::new(setup, args.format).write(&plan, 0..moves, out)?;
    Ok(Status::DONE)
}
