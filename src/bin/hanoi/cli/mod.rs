//! The command line: the commands, and what to say of wrong arguments.

mod appearance_args;
mod check;
mod export;
mod failure;
mod listing;
mod manual;
mod moves_args;
mod play;
mod puzzle_args;
mod solve;
mod values;
mod watch;

use std::ffi::OsString;
use std::io;

use clap::error::{ContextKind, ContextValue};
use clap::{CommandFactory, Parser, Subcommand};
use clap_complete::Shell;
pub use failure::{Failure, Status, tell};

use self::listing::ListingArgs;
use crate::text::printable;

const EXAMPLES: &str = include_str!("../../../../assets/help/examples.txt");

/// The Tower of Hanoi: play it, watch it solve itself, and see why the solution works
#[derive(Parser)]
#[command(name = "hanoi", version, args_conflicts_with_subcommands = true, after_help = EXAMPLES)]
struct Cli {
    #[command(flatten)]
    play: play::PlayArgs,
    #[command(subcommand)]
    command: Option<CliCommand>,
}

#[derive(Subcommand)]
enum CliCommand {
    /// Watch the solver, or replay a list of moves
    ///
    /// Watching costs nothing. A day's puzzle that you name here is practice.
    Watch(watch::WatchArgs),
    /// Print a shortest solution, its length, or a part of it
    Solve(solve::SolveArgs),
    /// Judge a list of moves
    Check(check::CheckArgs),
    /// Print your own moves: the unfinished game, or else the last win
    Export(export::ExportArgs),
    /// List the levels, with your stars
    Levels(ListingArgs),
    /// Print your best results
    Records(ListingArgs),
    /// Print a completion script for a shell
    Completions { shell: Shell },
    /// Print the manual page
    Man,
}

pub fn run() -> Result<Status, Failure> {
    let cli = parse()?;
    let out = &mut io::stdout();
    match cli.command {
        None => play::run(&cli.play),
        Some(CliCommand::Watch(args)) => watch::run(&args),
        Some(CliCommand::Solve(args)) => solve::run(&args),
        Some(CliCommand::Check(args)) => check::run(args, out),
        Some(CliCommand::Export(args)) => export::run(&args, out),
        Some(CliCommand::Levels(args)) => listing::levels(&args, out),
        Some(CliCommand::Records(args)) => listing::records(&args, out),
        Some(CliCommand::Completions { shell }) => {
            Ok(manual::completions(shell, out).map(|()| Status::DONE)?)
        }
        Some(CliCommand::Man) => Ok(manual::page(out).map(|()| Status::DONE)?),
    }
}

fn parse() -> Result<Cli, Failure> {
    let arguments = arguments();
    let parsed = Cli::try_parse_from(&arguments);
    let is_misread = match &parsed {
        Ok(cli) => cli.play.disks().is_some_and(is_command),
        Err(error) => {
            error.get(ContextKind::InvalidSubcommand).is_some()
                || error.kind() == clap::error::ErrorKind::UnknownArgument
        }
    };
    // After an option of play, a command is taken for DISKS.
    let words = || arguments.iter().skip(1).filter_map(|word| word.to_str());
    match words().position(is_command) {
        Some(place @ 1..) if is_misread => {
            let command = words().nth(place).unwrap_or_default();
            Err(Failure::Usage(format!(
                "the command comes first, and then its own options: see `hanoi {command} --help`"
            )))
        }
        _ => Ok(parsed.unwrap_or_else(|error| harmless(error).exit())),
    }
}

#[cfg(unix)]
fn arguments() -> Vec<OsString> {
    std::env::args_os().collect()
}

/// cmd and PowerShell leave wildcards, as in `work/*.txt`, for the program to expand.
#[cfg(windows)]
fn arguments() -> Vec<OsString> {
    wild::args_os().collect()
}

fn is_command(word: &str) -> bool {
    Cli::command().find_subcommand(word).is_some()
}

/// clap repeats a wrong argument as it is, and a terminal would obey its escape codes.
fn harmless(mut error: clap::Error) -> clap::Error {
    let texts: Vec<(ContextKind, String)> = (error.context())
        .filter_map(|(kind, value)| {
            if let ContextValue::String(text) = value { Some((kind, text.clone())) } else { None }
        })
        .collect();
    for (kind, text) in texts.into_iter().filter(|(_, text)| printable(text) != *text) {
        error.insert(kind, ContextValue::String(printable(&text)));
        // clap's tips hold the argument too, among colour codes that can't be told from the user's.
        error.remove(ContextKind::Suggested);
    }
    error
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    #[test]
    fn the_arguments_are_consistent() {
        super::Cli::command().debug_assert();
    }
}
