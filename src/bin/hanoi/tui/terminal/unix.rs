use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};
use std::{mem, ptr, thread};

use crossterm::event::{self, Event};
use libc::{SIG_DFL, SIG_IGN, SIGCONT, SIGTSTP, SIGTTIN, SIGTTOU, SIGWINCH, c_int};
use rustix::io::ioctl_fionread;
use rustix::process::{Signal, getpgrp, getpid, kill_current_process_group, kill_process};
use rustix::termios::tcgetpgrp;
use signal_hook::iterator::Signals;

use super::{LoopEvent, TerminalError};

#[derive(Clone, Copy)]
pub enum StopTarget {
    ThisProcess,
    /// The game and whatever started it, as the terminal would stop them on Ctrl-Z.
    WholeJob,
}

/// With input from a pipe, crossterm reads the keys from the controlling terminal.
pub fn require_keyboard() -> Result<(), TerminalError> {
    let has_keyboard = io::stdin().is_terminal() || File::open("/dev/tty").is_ok();
    has_keyboard.then_some(()).ok_or(TerminalError::Absent)
}

/// The terminal marks a paste itself, so crossterm's events need no more work.
pub struct EventReader;

impl EventReader {
    pub fn new() -> Self {
        Self
    }

    pub fn read(&mut self) -> io::Result<Vec<Event>> {
        Ok(vec![event::read()?])
    }
}

/// Reads past crossterm. None once the deadline has passed.
pub fn read_byte(deadline: Instant) -> io::Result<Option<u8>> {
    let (mut terminal, mut byte) = (File::open("/dev/tty")?, [0]);
    while Instant::now() < deadline {
        // macOS can't `poll` this device.
        if ioctl_fionread(&terminal)? > 0 {
            terminal.read_exact(&mut byte)?;
            return Ok(Some(byte[0]));
        }
        thread::sleep(Duration::from_millis(1));
    }
    Ok(None)
}

/// The signals of job control, and that of a resize, which crossterm misses while it waits for the
/// rest of a key that it can't parse.
pub struct TerminalSignals(Signals);

impl TerminalSignals {
    /// From now on a signal waits for [`Self::forward`].
    pub fn catch() -> io::Result<Self> {
        // The loop looks for itself whether it is in the background. These would stop it unawares.
        for signal in [SIGTTIN, SIGTTOU] {
            swap_action(signal, &plain_action(SIG_IGN));
        }
        Signals::new([SIGTSTP, SIGCONT, SIGWINCH]).map(Self)
    }

    pub fn forward(mut self, events: Sender<LoopEvent>) {
        thread::spawn(move || {
            self.0.forever().try_for_each(|signal| match signal {
                SIGTSTP => events.send(LoopEvent::Stopped),
                SIGCONT => events.send(LoopEvent::Continued),
                _ => events.send(LoopEvent::Resized),
            })
        });
    }
}

/// Returns when the job is continued, or at once where no shell could continue it. Only the
/// system's own action for SIGTSTP knows which; SIGSTOP would freeze there.
pub fn stop(target: StopTarget) -> io::Result<()> {
    let ours = swap_action(SIGTSTP, &plain_action(SIG_DFL));
    let sent = match target {
        StopTarget::ThisProcess => kill_process(getpid(), Signal::TSTP),
        StopTarget::WholeJob => kill_current_process_group(Signal::TSTP),
    };
    swap_action(SIGTSTP, &ours);
    Ok(sent?)
}

fn plain_action(handler: libc::sighandler_t) -> libc::sigaction {
    // SAFETY: all zeros is a valid `sigaction`, with no flags and an empty mask.
    libc::sigaction { sa_sigaction: handler, ..unsafe { mem::zeroed() } }
}

/// signal-hook can't hand a signal back to the system, nor have it ignored.
fn swap_action(signal: c_int, action: &libc::sigaction) -> libc::sigaction {
    let mut old = plain_action(SIG_DFL);
    // SAFETY: both pointers are valid, and the action is a plain one or one that came from here.
    unsafe { libc::sigaction(signal, ptr::from_ref(action), &raw mut old) };
    old
}

/// Only Windows has a console that `TERM` does not name.
pub fn is_old_windows_console() -> bool {
    false
}

pub fn is_in_background() -> bool {
    tcgetpgrp(io::stdout()).is_ok_and(|foreground| foreground != getpgrp())
}

/// Presses and drags only. crossterm's own command would report every hover as well.
///
/// The pointer is reported by the cell, even on a board in pixels. Whether a terminal can report
/// pixels can only be asked with a sequence whose answer crossterm can't parse.
pub fn report_mouse(out: &mut impl Write) -> io::Result<()> {
    out.write_all(b"\x1b[?1000h\x1b[?1002h\x1b[?1006h")
}

pub fn stop_reporting_mouse(out: &mut impl Write) -> io::Result<()> {
    out.write_all(b"\x1b[?1006l\x1b[?1002l\x1b[?1000l")
}
