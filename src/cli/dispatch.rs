use std::io;

use super::args::Command;
use super::{Failure, Status, check, levels, manual, play, records, solve, usage, watch};

pub fn run() -> Result<Status, Failure> {
    let cli = usage::parse()?;
    let out = &mut io::stdout();
    match cli.command {
        None => play::run(&cli.play),
        Some(Command::Watch(args)) => watch::run(&args),
        Some(Command::Solve(args)) => solve::run(&args),
        Some(Command::Check(args)) => check::run(args, out),
        Some(Command::Levels(args)) => levels::run(&args, out),
        Some(Command::Records(args)) => records::run(&args, out),
        Some(Command::Completions { shell }) => {
            Ok(manual::completions(shell, out).map(|()| Status::DONE)?)
        }
        Some(Command::Man) => Ok(manual::page(out).map(|()| Status::DONE)?),
    }
}
