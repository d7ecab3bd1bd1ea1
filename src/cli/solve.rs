use std::fs::File;
use std::io::{self, BufRead, Read, Write};
use std::time::{Duration, Instant};

use clap::Args;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::puzzle_args::PuzzleArgs;
use super::{Failure, Status, tell};
use crate::movelist::{Format, Writer};
use crate::puzzle::{MoveCount, Seed, Setup, Size};
use crate::solver::{Sequence, Solver};
use crate::words::{byte_size, counted, grouped};

/// More than this would fill most disks, so it has to be asked for.
const MOST_TO_A_FILE: MoveCount = 1 << 32;

/// Quicker work shows no progress.
const QUICK: Duration = Duration::from_secs(1);

#[derive(Args)]
pub struct SolveArgs {
    #[command(flatten)]
    puzzle: PuzzleArgs,
    /// How to write the moves
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
    /// Print only the number of moves
    #[arg(long, conflicts_with_all = ["at", "skip", "take"])]
    count: bool,
    /// Print only the position after K moves
    #[arg(long, value_name = "K", value_parser = move_count, allow_negative_numbers = true, conflicts_with_all = ["skip", "take"])]
    at: Option<MoveCount>,
    /// Leave out the first K moves
    #[arg(long, value_name = "K", value_parser = move_count, allow_negative_numbers = true)]
    skip: Option<MoveCount>,
    /// Print at most M moves
    #[arg(long, value_name = "M", value_parser = move_count, allow_negative_numbers = true)]
    take: Option<MoveCount>,
}

/// Takes a number as the game shows it, with commas.
fn move_count(text: &str) -> Result<MoveCount, &'static str> {
    text.replace([',', '_'], "").parse().map_err(|_| "give a whole number of moves, from 0 up")
}

pub fn run(args: &SolveArgs) -> Result<Status, Failure> {
    let size = match args.puzzle.size()? {
        Some(size) => size,
        None => ask_size(&args.puzzle)?,
    };
    let setup = args.puzzle.setup(size)?;
    if let Some(Seed(seed)) = setup.seed() {
        tell(format_args!("Scramble with --seed {seed}, from {}", setup.start));
    }
    let solution = Solver::new(&setup).solution(&setup.start);
    let length = solution.length();
    if let Some(past) = args.at.or(args.skip).filter(|&moves| moves > length) {
        return Err(Failure::Usage(format!(
            "move {} is past the end: the solution has {}",
            grouped(past),
            counted(length, "move")
        )));
    }
    match args.at {
        Some(moves) => writeln!(io::stdout(), "{}", solution.position_after(moves))?,
        None if args.count => writeln!(io::stdout(), "{length}")?,
        None => write_moves(args, &setup, &solution, &mut unbuffered_stdout()?)?,
    }
    Ok(Status::DONE)
}

fn ask_size(args: &PuzzleArgs) -> Result<Size, Failure> {
    let (puzzle, default) = (args.puzzle(), args.named_default());
    let offer = default.map(|size| format!(", or Enter for {size}")).unwrap_or_default();
    let _ = write!(
        io::stderr(),
        "Number of disks ({} to {}{offer}): ",
        puzzle.sizes.start(),
        puzzle.sizes.end()
    );
    let mut line = Vec::new();
    let read = io::stdin().lock().take(80).read_until(b'\n', &mut line);
    read.map_err(|error| Failure::Usage(format!("can't read the number of disks: {error}")))?;
    let answer = String::from_utf8_lossy(&line);
    match (answer.trim_start_matches('\u{feff}').trim(), default) {
        ("", Some(size)) => Ok(size),
        (answer, _) => Ok(puzzle.parse_size(answer)?),
    }
}

fn write_moves(
    args: &SolveArgs,
    setup: &Setup,
    solution: &Sequence,
    out: &mut File,
) -> Result<(), Failure> {
    let skipped = args.skip.unwrap_or(0);
    let count = (solution.length() - skipped).min(args.take.unwrap_or(MoveCount::MAX));
    let (part, writer) = (skipped..skipped + count, Writer::new(setup, args.format));
    let to_file = out.metadata().is_ok_and(|metadata| metadata.is_file());
    let bytes = writer.estimate(solution, part.clone());
    if to_file && count > MOST_TO_A_FILE && args.take.is_none() {
        let (moves, size) = (counted(count, "move"), byte_size(bytes));
        return Err(Failure::Usage(format!(
            "{moves} would make a file of about {size}. Ask for them with --take, or use --count or --at"
        )));
    }
    // A roomier pipe lets the reader work while the next block is made. Anything else refuses.
    #[cfg(target_os = "linux")]
    let _ = rustix::pipe::fcntl_setpipe_size(&*out, 1 << 20);
    let (started, mut written, mut bar) = (Instant::now(), 0, None);
    Ok(writer.write(solution, part, out, |block| {
        written += block as u64;
        if to_file && started.elapsed() > QUICK {
            bar.get_or_insert_with(|| progress_bar(written, bytes)).set_position(written);
        }
    })?)
}

/// indicatif hides it unless standard error is a terminal.
fn progress_bar(written: u64, bytes: u128) -> ProgressBar {
    let style = ProgressStyle::with_template(
        "{wide_bar} {percent}% of about {decimal_total_bytes}, {eta} left",
    );
    let bar = ProgressBar::new(bytes.try_into().unwrap_or(u64::MAX)).with_position(written);
    // What was written before the bar appeared would count as instant.
    bar.reset_eta();
    bar.with_style(style.expect("the template is well formed"))
        .with_finish(ProgressFinish::AndClear)
}

/// The standard library's own would split each block at its last line break.
fn unbuffered_stdout() -> io::Result<File> {
    #[cfg(unix)]
    let handle = std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned();
    #[cfg(windows)]
    let handle = std::os::windows::io::AsHandle::as_handle(&io::stdout()).try_clone_to_owned();
    handle.map(File::from)
}
