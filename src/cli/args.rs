use clap::{Parser, Subcommand};
use clap_complete::Shell;

use super::listing::ListingArgs;
use super::{check, play, solve, watch};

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
    /// List the levels, with your stars
    Levels(ListingArgs),
    /// Print your best results
    Records(ListingArgs),
    /// Print a completion script for a shell
    Completions { shell: Shell },
    /// Print the manual page
    Man,
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    #[test]
    fn the_arguments_are_consistent() {
        super::Cli::command().debug_assert();
    }
}
