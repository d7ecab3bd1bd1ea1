use clap::{Args, Parser, Subcommand};
use clap_complete::Shell;

use super::{check, play, solve, watch};
use crate::store::{Settings, ThemeName};
use crate::tui::{Depth, Look, Motion};
use crate::words::Charset;

pub const EXAMPLES: &str = include_str!("../../assets/help/examples.txt");

/// The Tower of Hanoi: play it, watch it solve itself, and see why the solution works
#[derive(Parser)]
#[command(name = "hanoi", version, args_conflicts_with_subcommands = true, after_help = EXAMPLES)]
pub struct Cli {
    #[command(flatten)]
    pub play: play::PlayArgs,
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Watch the solver, or replay a list of moves
    Watch(watch::WatchArgs),
    /// Print a shortest solution, its length, or a part of it
    Solve(solve::SolveArgs),
    /// Judge a list of moves
    Check(check::CheckArgs),
    /// Print your best results
    Records,
    /// Print a completion script for a shell
    Completions { shell: Shell },
    /// Print the manual page
    Man,
}

#[derive(Args)]
pub struct LookArgs {
    /// The colours
    #[arg(long, value_name = "NAME", ignore_case = true)]
    theme: Option<ThemeName>,
    /// Draw with ASCII characters only
    #[arg(long)]
    ascii: bool,
    /// No gliding and no celebration
    #[arg(long)]
    reduced_motion: bool,
}

impl LookArgs {
    pub fn look(&self, settings: &Settings) -> Look {
        let theme = self.theme.or(settings.choices.theme).unwrap_or_default();
        let motion = if self.reduced_motion || settings.reduced_motion == Some(true) {
            Motion::Reduced
        } else {
            Motion::Full
        };
        Look::new(theme, Depth::detect(variable), self.charset(settings), motion)
    }

    pub fn charset(&self, settings: &Settings) -> Charset {
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"]
            .map(variable)
            .into_iter()
            .find(|locale| !locale.is_empty());
        match self.ascii.then_some(true).or(settings.ascii) {
            Some(true) => Charset::Ascii,
            Some(false) => Charset::Unicode,
            None => Charset::of_locale(&locale.unwrap_or_default()),
        }
    }
}

fn variable(name: &str) -> String {
    std::env::var_os(name).unwrap_or_default().to_string_lossy().into_owned()
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    #[test]
    fn the_arguments_are_consistent() {
        super::Cli::command().debug_assert();
    }
}
