use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use clap::Args;

use super::{Failure, tell};
use crate::movelist::{self, Follower, Judged, Naming};
use crate::puzzle::Setup;
use crate::words::printable;

/// Where a list of moves comes from, for `check` and `watch`.
#[derive(Args)]
pub struct MovesArgs {
    /// A list of moves; - is standard input
    #[arg(long, value_name = "FILE")]
    pub moves: Option<PathBuf>,
    /// The list's own names for the pegs, from left to right, such as S,A,D
    #[arg(long, value_name = "A,B,C")]
    pub pegs: Option<String>,
}

impl MovesArgs {
    pub fn read<F: Follower>(&self, setup: &Setup, follower: F) -> Result<(Judged, F), Failure> {
        let naming = self
            .pegs
            .as_deref()
            .map(|names| Naming::given(names, setup.rules().pegs))
            .transpose()?
            .unwrap_or_default();
        let Some(path) = self.moves.as_deref().filter(|&path| path != Path::new("-")) else {
            if io::stdin().is_terminal() {
                tell("Type the moves, one a line, as in 1 3. End with Ctrl-D.");
            }
            return Ok(movelist::read(io::stdin(), setup, &naming, follower)?);
        };
        let cannot_open = |error| {
            Failure::Usage(format!("can't open {}: {error}", printable(&path.to_string_lossy())))
        };
        Ok(movelist::read(File::open(path).map_err(cannot_open)?, setup, &naming, follower)?)
    }
}
