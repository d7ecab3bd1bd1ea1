//! Entering and leaving the terminal's modes.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{panic, process, thread};

use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::queue;
use crossterm::style::ResetColor;
use crossterm::terminal::{
    self, Clear, ClearType, DisableLineWrap, EnableLineWrap, EnterAlternateScreen,
    LeaveAlternateScreen,
};

use super::{kitty, platform};

/// Mouse reports that were already on their way are read here, and not typed into the shell.
const LATE_REPORTS: Duration = Duration::from_millis(30);

static ENTERED: AtomicBool = AtomicBool::new(false);

/// Returns what is to be sent to the terminal.
pub fn enter() -> io::Result<Vec<u8>> {
    // After a stop from outside the shell has changed the mode, though crossterm believes it raw.
    terminal::disable_raw_mode()?;
    terminal::enable_raw_mode()?;
    let mut out = Vec::new();
    if ENTERED.swap(true, Ordering::SeqCst) {
        // Entering twice would lose the shell's cursor on some terminals.
        queue!(out, LeaveAlternateScreen)?;
    }
    queue!(out, EnterAlternateScreen, Hide, DisableLineWrap)?;
    // Old Windows consoles lack it, and play well enough without.
    let _ = queue!(out, EnableBracketedPaste);
    platform::report_mouse(&mut out)?;
    Ok(out)
}

/// Safe to call twice, and on a terminal that has gone: every error is ignored.
pub fn restore(send: impl FnOnce(Vec<u8>)) {
    if ENTERED.swap(false, Ordering::SeqCst) {
        let mut out = Vec::new();
        kitty::remove_all(&mut out);
        let _ = platform::stop_reporting_mouse(&mut out);
        let _ = queue!(out, DisableBracketedPaste);
        // Where there is no alternate screen, the prompt would return in the middle of the board.
        let _ = queue!(out, ResetColor, Clear(ClearType::All), MoveTo(0, 0));
        let _ = queue!(out, EnableLineWrap, Show, LeaveAlternateScreen);
        send(out);
        thread::sleep(LATE_REPORTS);
        let _ = terminal::disable_raw_mode();
    }
}

/// A panic on any thread ends the program, with its message on a usable terminal.
pub fn restore_on_panic() {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        restore(|bytes| drop(io::stdout().write_all(&bytes).and_then(|()| io::stdout().flush())));
        report(panic);
        process::exit(101);
    }));
}

#[cfg(all(test, unix))]
mod tests {
    use std::env;
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;

    const IN_PTY: &str = "HANOI_TEST_IN_PTY";

    /// No input makes the game panic, so this test runs itself in a pty and panics there.
    #[test]
    fn a_panic_leaves_the_terminal_as_it_was() {
        if env::var_os(IN_PTY).is_some() {
            restore_on_panic();
            io::stdout().write_all(&enter().unwrap()).unwrap();
            panic!("on purpose");
        }
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let found = pty.master.get_termios();
        let mut command = CommandBuilder::new(env::current_exe().unwrap());
        command.args(["a_panic_leaves_the_terminal_as_it_was", "--nocapture"]);
        command.env(IN_PTY, "1");
        command.env("RUST_BACKTRACE", "0");
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);
        let mut output = String::new();
        pty.master.try_clone_reader().unwrap().read_to_string(&mut output).unwrap();

        assert_eq!(child.wait().unwrap().exit_code(), 101);
        assert_eq!(pty.master.get_termios(), found);
        let order = ["\x1b[?1002h", "\x1b[?1002l", "\x1b[?25h", "\x1b[?1049l", "on purpose"]
            .map(|part| output.find(part));
        assert!(order[0].is_some() && order.is_sorted(), "{output:?}");
    }
}
