use std::io::{self, Write};

use hanoi::puzzle::SetupError;

use crate::movelist::{NamingError, Unreadable};
use crate::plain::PlainError;
use crate::settings::SettingsError;
use crate::store::StoreWarning;
use crate::system::ExitReason;
use crate::tui::TerminalError;

/// An exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Status(pub u8);

impl Status {
    pub const DONE: Self = Self(0);
    /// A list that is illegal or unfinished, nothing to export, or a failed write.
    pub const FAILED: Self = Self(1);
    /// Wrong usage or unreadable input.
    pub const MISUSED: Self = Self(2);
}

impl From<ExitReason> for Status {
    fn from(exit: ExitReason) -> Self {
        match exit {
            ExitReason::Quit => Self::DONE,
            ExitReason::Signal(number) => Self(128 + number),
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("{0}")]
    Usage(String),
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error(transparent)]
    Settings(#[from] SettingsError),
    #[error(transparent)]
    Saved(#[from] StoreWarning),
    #[error(transparent)]
    Naming(#[from] NamingError),
    #[error("unreadable: {0}")]
    Unreadable(#[from] Unreadable),
    #[error(transparent)]
    Terminal(#[from] TerminalError),
    #[error("there is nothing to export: no unfinished game and no win has moves of your own")]
    NothingToExport,
    #[error("can't write the output: {0}")]
    Write(#[from] io::Error),
}

impl From<PlainError> for Failure {
    fn from(error: PlainError) -> Self {
        match error {
            PlainError::Input(_) => Self::Usage(error.to_string()),
            PlainError::Output(error) => Self::Write(error),
        }
    }
}

impl Failure {
    pub fn status(&self) -> Status {
        match self {
            // The reader has had all that it wants.
            Self::Write(error) if error.kind() == io::ErrorKind::BrokenPipe => Status::DONE,
            Self::NothingToExport | Self::Write(_) | Self::Terminal(TerminalError::Failed(_)) => {
                Status::FAILED
            }
            _ => Status::MISUSED,
        }
    }
}

/// Says something on standard error. If that fails there is nowhere left to complain.
pub fn tell(sentence: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "{sentence}");
}
