//! Reads the arguments, and mends what clap says of wrong ones.

use std::env;

use clap::error::{ContextKind, ContextValue};
use clap::{CommandFactory, Parser};

use super::Failure;
use super::args::Cli;
use crate::words::printable;

pub fn parse() -> Result<Cli, Failure> {
    let parsed = Cli::try_parse();
    let is_misread = match &parsed {
        Ok(cli) => cli.play.disks().is_some_and(is_command),
        Err(error) => {
            error.get(ContextKind::InvalidSubcommand).is_some()
                || error.kind() == clap::error::ErrorKind::UnknownArgument
        }
    };
    // After an option of play, a command is taken for DISKS.
    let words = || env::args_os().skip(1).filter_map(|word| word.into_string().ok());
    match words().position(|word| is_command(&word)) {
        Some(place @ 1..) if is_misread => {
            let command = words().nth(place).unwrap_or_default();
            Err(Failure::Usage(format!(
                "the command comes first, and then its own options: see `hanoi {command} --help`"
            )))
        }
        _ => Ok(parsed.unwrap_or_else(|error| harmless(error).exit())),
    }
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
        // Its tips hold the argument too, among colours of clap's own.
        error.remove(ContextKind::Suggested);
    }
    error
}
