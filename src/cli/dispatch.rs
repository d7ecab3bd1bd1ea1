use std::io::{self, Write};

use clap::{CommandFactory, Parser};

use super::args::{self, Cli, Command};
use super::{Failure, Status, check, levels, play, records, solve, watch};

pub fn run() -> Result<Status, Failure> {
    let cli = Cli::parse();
    let out = &mut io::stdout();
    match cli.command {
        None => play::run(&cli.play),
        Some(Command::Watch(args)) => watch::run(&args),
        Some(Command::Solve(args)) => solve::run(&args),
        Some(Command::Check(args)) => check::run(&args, out),
        Some(Command::Levels(args)) => levels::run(&args, out),
        Some(Command::Records(args)) => records::run(&args, out),
        Some(Command::Completions { shell }) => {
            // The generator panics on a failed write, so it writes to memory.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "hanoi", &mut script);
            Ok(out.write_all(&script).map(|()| Status::DONE)?)
        }
        Some(Command::Man) => Ok(manual(out).map(|()| Status::DONE)?),
    }
}

/// One page, with the options of every command, since no other pages are installed.
fn manual(out: &mut impl Write) -> io::Result<()> {
    let mut cli = Cli::command().disable_help_subcommand(true);
    cli.build();
    let page = clap_mangen::Man::new(cli.clone());
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_options_section(out)?;
    for command in cli.get_subcommands() {
        let mut options = Vec::new();
        clap_mangen::Man::new(command.clone()).render_options_section(&mut options)?;
        let heading = format!(
            ".SH \"HANOI {}\"\n{}",
            command.get_name().to_uppercase(),
            command.get_about().unwrap_or_default()
        );
        out.write_all(
            String::from_utf8_lossy(&options).replace(".SH OPTIONS", &heading).as_bytes(),
        )?;
    }
    writeln!(
        out,
        ".SH EXAMPLES\n.nf\n{}.fi",
        args::EXAMPLES.trim_start_matches("Examples:\n").replace('-', "\\-")
    )?;
    page.render_version_section(out)
}
