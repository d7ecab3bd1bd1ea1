use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use clap::Args;
use hanoi::puzzle::Setup;

use super::{Failure, tell};
use crate::movelist::{self, Judgement, MoveSink, Naming, Notation, Pattern, TowerPeg};
use crate::text::printable;

/// Where a list of moves comes from, for `check` and `watch`.
#[derive(Args)]
pub struct MovesArgs {
    /// A list of moves; - is standard input
    #[arg(long, value_name = "FILE")]
    pub moves: Option<PathBuf>,
    /// The list's own names for the pegs, from left to right, such as S,A,D
    #[arg(long, value_name = "A,B,C")]
    pub pegs: Option<String>,
    /// How a move is written, such as 'Move disk {disk} from {from} to {to}'; {*} is
    /// anything. Give one for each wording
    #[arg(long = "pattern", value_name = "TEXT", allow_hyphen_values = true)]
    pub patterns: Vec<Pattern>,
}

const STANDARD_INPUT: &str = "-";

impl MovesArgs {
    pub fn path(&self) -> &Path {
        self.moves.as_deref().unwrap_or(Path::new(STANDARD_INPUT))
    }

    pub fn notation(&self, setup: &Setup, tower_peg: TowerPeg) -> Result<Notation, Failure> {
        let given = self.pegs.as_deref().map(|names| Naming::given(names, setup.rules().pegs));
        Ok(Notation { naming: given.transpose()?, patterns: self.patterns.clone(), tower_peg })
    }
}

pub fn read_list<S: MoveSink>(
    path: &Path,
    setup: &Setup,
    notation: &Notation,
    sink: S,
) -> Result<(Judgement, S), Failure> {
    if path == Path::new(STANDARD_INPUT) {
        if io::stdin().is_terminal() {
            let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
            tell(format_args!("Type the moves, one a line, as in 1 3. End with {end}."));
        }
        return Ok(movelist::read(io::stdin(), setup, notation, sink)?);
    }
    let cannot_open = |error| {
        Failure::Usage(format!("can't open {}: {error}", printable(&path.to_string_lossy())))
    };
    Ok(movelist::read(File::open(path).map_err(cannot_open)?, setup, notation, sink)?)
}
