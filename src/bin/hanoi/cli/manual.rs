//! The manual page and the completion scripts.

use std::io::{self, Write};

use clap::CommandFactory;
use clap_complete::Shell;

use super::{Cli, EXAMPLES};

pub fn completions(shell: Shell, out: &mut impl Write) -> io::Result<()> {
    // zsh would take a command for the optional DISKS, which has nothing to complete anyway.
    let whole = Cli::command();
    let options = whole.get_arguments().filter(|arg| !arg.is_positional()).cloned();
    let mut cli = clap::Command::new("hanoi")
        .version(env!("CARGO_PKG_VERSION"))
        .args(options)
        .subcommands(whole.get_subcommands().cloned());
    // The generator panics on a failed write, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut cli, "hanoi", &mut script);
    if shell == Shell::Fish {
        script = with_play_options(&String::from_utf8_lossy(&script), &whole).into();
    }
    out.write_all(&script)
}

/// The generated script offers the options of play only where a command could come next, which is
/// not so after `--puzzle` or `5`. They belong on any line without a command.
fn with_play_options(fish: &str, cli: &clap::Command) -> String {
    let commands: Vec<&str> = cli.get_subcommands().map(clap::Command::get_name).collect();
    let condition = format!("not __fish_hanoi_using_subcommand help {}", commands.join(" "));
    fish.replace("\"__fish_hanoi_needs_command\" -l", &format!("\"{condition}\" -l"))
}

/// One page, with the options of every command, since no other pages are installed.
pub fn page(out: &mut impl Write) -> io::Result<()> {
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
        EXAMPLES.trim_start_matches("Examples:\n").replace('-', "\\-")
    )?;
    page.render_version_section(out)
}
