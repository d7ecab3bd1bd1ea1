use super::Unreadable;
use crate::puzzle::{Disk, Move, MoveCount, MoveLog, Position, Refusal, Route, Setup};
use crate::text::{grouped, refusal};

/// Beyond this a replay would take too much memory.
const LONGEST_REPLAY: usize = 10_000_000;

/// Whatever wants to know of each legal move in a list.
pub trait MoveSink {
    /// The position and the count in `replay` include the move.
    fn accept(&mut self, step: Move, line: u64, replay: &Replay) -> Result<(), Unreadable>;
}

/// Keeps the moves, for a replay.
impl MoveSink for MoveLog {
    fn accept(&mut self, step: Move, _: u64, _: &Replay) -> Result<(), Unreadable> {
        if self.len() == LONGEST_REPLAY {
            return Err(Unreadable::TooMany(LONGEST_REPLAY));
        }
        self.push(step);
        Ok(())
    }
}

/// The first illegal move of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct IllegalMove {
    pub line: u64,
    pub number: MoveCount,
    pub refusal: Refusal,
}

impl IllegalMove {
    pub fn sentence(self, setup: &Setup) -> String {
        format!(
            "Move {}, on line {}, is illegal. {}",
            grouped(self.number),
            self.line,
            refusal(setup, self.refusal)
        )
    }
}

/// Where the legal moves of a list lead.
#[derive(Clone, Debug)]
pub struct Replay {
    pub position: Position,
    pub made: MoveCount,
    pub illegal_move: Option<IllegalMove>,
    /// How it was read, where the writer may have meant otherwise.
    pub notes: Vec<String>,
}

/// Plays a list, up to its first illegal move.
pub struct Referee<F> {
    pub replay: Replay,
    pub sink: F,
}

impl<F: MoveSink> Referee<F> {
    pub fn new(setup: &Setup, sink: F) -> Self {
        Self {
            replay: Replay {
                position: setup.start.clone(),
                made: 0,
                illegal_move: None,
                notes: Vec::new(),
            },
            sink,
        }
    }

    pub fn play(
        &mut self,
        setup: &Setup,
        route: Route,
        disk: Result<Option<Disk>, Refusal>,
        line: u64,
    ) -> Result<(), Unreadable> {
        let replay = &mut self.replay;
        match disk.and_then(|disk| setup.rules().check_named(&replay.position, route, disk)) {
            Ok(step) => {
                replay.position.apply(step);
                replay.made += 1;
                self.sink.accept(step, line, replay)?;
            }
            Err(refusal) => {
                replay.illegal_move = Some(IllegalMove { line, number: replay.made + 1, refusal })
            }
        }
        Ok(())
    }
}
