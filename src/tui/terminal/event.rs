use std::io;

use crate::puzzle::Setup;
use crate::solver::Solver;
use crate::system::ExitReason;
use crate::tui::input::Input;

/// Everything that wakes the loop comes down one channel.
pub enum LoopEvent {
    Input(Input),
    Resized,
    Searched(Box<(Setup, Solver)>),
    /// Asked from outside to stop for now.
    #[cfg(unix)]
    Stopped,
    #[cfg(unix)]
    Continued,
    WriteFailed(io::Error),
    End(ExitReason),
}
