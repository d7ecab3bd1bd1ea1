//! `hanoi check`.

mod report;
mod verdict;

use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use clap::Args;

use self::report::{ReportFormat, ReportRow};
use self::verdict::Judge;
use crate::cli::moves_args::{MovesArgs, read_list};
use crate::cli::puzzle_args::PuzzleArgs;
use crate::cli::{Failure, Status};
use crate::movelist::TowerPeg;

#[derive(Args)]
pub struct CheckArgs {
    #[command(flatten)]
    puzzle: PuzzleArgs,
    /// Lists of moves, to be given a row each
    #[arg(value_name = "FILE", conflicts_with = "moves")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    list: MovesArgs,
    /// How to write the verdicts
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: ReportFormat,
    /// Accept the tower on any peg but the one that it started on
    #[arg(long)]
    any_peg: bool,
}

pub fn run(mut args: CheckArgs, out: &mut impl Write) -> Result<Status, Failure> {
    if args.list.moves.is_none() {
        args.files.splice(..0, args.puzzle.take_file_in_place_of_disks());
    }
    let no_size = || {
        Failure::Usage(
            "say how many disks the list is for, as in `hanoi check 5`, or give --start".into(),
        )
    };
    let setup = args.puzzle.known_setup(args.puzzle.size()?.ok_or_else(no_size)?)?;
    if args.any_peg && setup.goal.tower().is_none() {
        return Err(Failure::Usage(format!(
            "--any-peg needs a goal that is one tower, and this one is {}",
            setup.goal
        )));
    }
    let tower_peg = if args.any_peg { TowerPeg::Any } else { TowerPeg::Goal };
    let notation = args.list.notation(&setup, tower_peg)?;
    let judge = Judge::new(&setup, tower_peg);
    let verdict = |path: &Path| {
        read_list(path, &setup, &notation, judge.waste_finders())
            .map(|(judgement, finders)| judge.verdict(&judgement, &finders))
    };
    let (status, written) = if args.files.is_empty() && args.format == ReportFormat::Text {
        let verdict = verdict(args.list.path())?;
        (
            verdict.kind.status(),
            verdict.sentences.iter().try_for_each(|sentence| writeln!(out, "{sentence}.")),
        )
    } else {
        let paths = args
            .files
            .iter()
            .map(PathBuf::as_path)
            .chain(args.files.is_empty().then(|| args.list.path()));
        let rows: Vec<ReportRow> = paths
            .map(|path| {
                ReportRow::new(
                    path,
                    verdict(path).unwrap_or_else(|failure| judge.unreadable(&failure)),
                )
            })
            .collect();
        (
            rows.iter().map(ReportRow::status).max().unwrap_or(Status::DONE),
            report::write(&rows, args.format, out),
        )
    };
    // A closed pipe must not turn a bad verdict into success.
    written.or_else(
        |error: io::Error| if error.kind() == ErrorKind::BrokenPipe { Ok(()) } else { Err(error) },
    )?;
    Ok(status)
}
