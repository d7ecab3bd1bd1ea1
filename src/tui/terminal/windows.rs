//! Windows has no job control, and in raw mode Ctrl-C arrives as a key.

use std::io::{self, Write};
use std::sync::mpsc::Sender;

use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use crossterm::execute;

use super::LoopEvent;

pub enum StopTarget {
    ThisProcess,
    WholeJob,
}

/// crossterm reads the keys from the console, whatever standard input is.
pub fn has_keyboard() -> bool {
    true
}

pub struct TerminalSignals;

impl TerminalSignals {
    pub fn catch() -> io::Result<Self> {
        Ok(Self)
    }

    pub fn forward(self, _: Sender<LoopEvent>) {}
}

pub fn stop(_: StopTarget) -> io::Result<()> {
    Ok(())
}

pub fn is_in_background() -> bool {
    false
}

pub fn report_mouse(out: &mut impl Write) -> io::Result<()> {
    execute!(out, EnableMouseCapture)
}

pub fn stop_reporting_mouse(out: &mut impl Write) -> io::Result<()> {
    execute!(out, DisableMouseCapture)
}
