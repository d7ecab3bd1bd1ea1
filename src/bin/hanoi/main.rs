//! The Tower of Hanoi in a terminal. `docs/code.md` has a map of these modules.

mod cli;
mod engine;
mod keys;
mod movelist;
mod plain;
mod settings;
mod store;
mod system;
#[cfg(test)]
mod testing;
mod text;
mod text_file;
mod tui;

use std::process::ExitCode;

use cli::Status;

fn main() -> ExitCode {
    #[cfg(unix)]
    system::survive_file_size_limit();
    let Status(status) = cli::run().unwrap_or_else(|failure| {
        if failure.status() != Status::DONE {
            cli::tell(format_args!("hanoi: {failure}."));
        }
        failure.status()
    });
    status.into()
}
