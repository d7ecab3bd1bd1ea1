//! `hanoi solve`.

use std::fs::File;
use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::time::{Duration, Instant};

use clap::Args;
use hanoi::puzzle::{DiskSize, GameId, MoveCount, Seed, Setup};
use hanoi::solver::{Plan, Solver};

use super::puzzle_args::{PuzzleArgs, setup_flags};
use super::{Failure, Status, tell};
use crate::movelist::{MoveFormat, MoveWriter};
use crate::text::{byte_size, counted, grouped, time_span};

/// More than this would fill most disks, so it has to be asked for.
const MOST_TO_A_FILE: MoveCount = 1 << 32;

#[derive(Args)]
pub struct SolveArgs {
    #[command(flatten)]
    puzzle: PuzzleArgs,
    /// How to write the moves
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: MoveFormat,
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
    /// Print only the flags that set up this puzzle, to pass it on
    #[arg(long, conflicts_with_all = ["count", "at", "skip", "take", "format"])]
    setup: bool,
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
    if args.setup {
        writeln!(io::stdout(), "{}", setup_flags(&setup))?;
        return Ok(Status::DONE);
    }
    if let GameId::GradedRiddle(difficulty, Seed(seed)) = setup.id {
        let Setup { start, goal, .. } = &setup;
        tell(format_args!(
            "Riddle with --difficulty {difficulty} --seed {seed}, from {start} to {goal}"
        ));
    } else if let Some(Seed(seed)) = setup.seed {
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
        None => write_moves(args, &setup, &solution, &unbuffered_stdout()?)?,
    }
    Ok(Status::DONE)
}

fn ask_size(args: &PuzzleArgs) -> Result<DiskSize, Failure> {
    let (puzzle, default) = (args.puzzle(), args.named_default());
    let offer = default.map(|size| format!(", or Enter for {size}")).unwrap_or_default();
    let (fewest, most) = args.limits().sizes(puzzle).into_inner();
    let _ = write!(io::stderr(), "Number of disks ({fewest} to {most}{offer}): ");
    let mut line = Vec::new();
    let read = io::stdin().lock().take(80).read_until(b'\n', &mut line);
    read.map_err(|error| Failure::Usage(format!("can't read the number of disks: {error}")))?;
    match (encoding_rs::UTF_8.decode_with_bom_removal(&line).0.trim(), default) {
        ("", Some(size)) => Ok(size),
        (answer, _) => Ok(puzzle.parse_size(answer)?),
    }
}

fn write_moves(
    args: &SolveArgs,
    setup: &Setup,
    solution: &Plan,
    file: &File,
) -> Result<(), Failure> {
    let skipped = args.skip.unwrap_or(0);
    let count = (solution.length() - skipped).min(args.take.unwrap_or(MoveCount::MAX));
    let (part, writer) = (skipped..skipped + count, MoveWriter::new(setup, args.format));
    let to_file = is_on_disk(file);
    let bytes = writer.estimate(solution, part.clone())?;
    if to_file && count > MOST_TO_A_FILE && args.take.is_none() {
        let (moves, size) = (counted(count, "move"), byte_size(bytes));
        return Err(Failure::Usage(format!(
            "{moves} would make a file of about {size}. Ask for them with --take, or use --count or --at"
        )));
    }
    if file.is_terminal() {
        // Only the standard library's handle turns UTF-8 into what a Windows console shows.
        writer.write(solution, part, io::stdout())?;
    } else if to_file && io::stderr().is_terminal() {
        writer.write(solution, part, Progress::new(file, bytes))?;
    } else {
        writer.write(solution, part, file)?;
    }
    Ok(())
}

#[cfg(unix)]
fn is_on_disk(file: &File) -> bool {
    file.metadata().is_ok_and(|metadata| metadata.is_file())
}

/// `Metadata::is_file` is true of a pipe here.
#[cfg(windows)]
fn is_on_disk(file: &File) -> bool {
    winapi_util::file::typ(file).is_ok_and(|kind| kind.is_disk())
}

/// The standard library's own would split each block at its last line break.
fn unbuffered_stdout() -> io::Result<File> {
    #[cfg(unix)]
    let handle = std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned();
    #[cfg(windows)]
    let handle = std::os::windows::io::AsHandle::as_handle(&io::stdout()).try_clone_to_owned();
    handle.map(File::from)
}

/// The time between two reports. Quicker work shows none.
const INTERVAL: Duration = Duration::from_secs(1);

/// Writes to a file, and tells how far it has got in a line on standard error, which is wiped at the end.
struct Progress<'a> {
    file: &'a File,
    started: Instant,
    reports: u32,
    written: u128,
    expected: u128,
}

impl<'a> Progress<'a> {
    fn new(file: &'a File, expected: u128) -> Self {
        Self { file, started: Instant::now(), reports: 0, written: 0, expected }
    }

    fn add(&mut self, bytes: usize) {
        self.written += bytes as u128;
        let time = self.started.elapsed();
        if time > INTERVAL * (self.reports + 1) {
            self.reports += 1;
            let share = (self.written as f64 / self.expected as f64).min(1.0);
            let left = time_span((time.as_secs_f64() * (1.0 / share - 1.0)).ceil() as u128);
            let _ = write!(
                io::stderr(),
                "\r{:<60}",
                format!("{:.0}% of about {}, {left} left", 100.0 * share, byte_size(self.expected))
            );
        }
    }
}

impl Write for Progress<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let written = self.file.write(bytes)?;
        self.add(written);
        Ok(written)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

impl Drop for Progress<'_> {
    fn drop(&mut self) {
        if self.reports > 0 {
            let _ = write!(io::stderr(), "\r{:60}\r", "");
        }
    }
}
