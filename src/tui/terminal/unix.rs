use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::Sender;
use std::thread;

use rustix::process::{Signal, getpgrp, kill_current_process_group};
use rustix::termios::tcgetpgrp;
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::iterator::Signals;

use super::{Ending, Wake};

/// With input from a pipe, crossterm reads the keys from the controlling terminal.
pub fn has_keyboard() -> bool {
    io::stdin().is_terminal() || File::open("/dev/tty").is_ok()
}

pub fn forward_signals(wakes: Sender<Wake>) -> io::Result<()> {
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGCONT])?;
    thread::spawn(move || {
        signals.forever().try_for_each(|signal| match signal {
            SIGCONT => wakes.send(Wake::Continued),
            _ => wakes.send(Wake::End(Ending::Signal(signal as u8))),
        })
    });
    Ok(())
}

/// Returns when the job is continued, or at once where no shell could continue it.
pub fn suspend() -> io::Result<()> {
    Ok(kill_current_process_group(Signal::TSTP)?)
}

pub fn is_in_background() -> bool {
    tcgetpgrp(io::stdout()).is_ok_and(|foreground| foreground != getpgrp())
}

/// Presses and drags only. crossterm's own command would report every hover as well.
pub fn report_mouse(out: &mut impl Write) -> io::Result<()> {
    out.write_all(b"\x1b[?1000h\x1b[?1002h\x1b[?1006h")
}

pub fn stop_reporting_mouse(out: &mut impl Write) -> io::Result<()> {
    out.write_all(b"\x1b[?1006l\x1b[?1002l\x1b[?1000l")
}
