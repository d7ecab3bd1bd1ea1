use super::Unreadable;
use crate::puzzle::{Disk, Move, MoveCount, Position, Refusal, Route, Setup};
use crate::words::{grouped, refusal};

/// Beyond this a replay would take too much memory.
const LONGEST_REPLAY: usize = 10_000_000;

/// Whatever wants to know of each legal move in a list.
pub trait Follower {
    /// The position and the count in `judged` include the move.
    fn follow(&mut self, step: Move, line: u64, judged: &Judged) -> Result<(), Unreadable>;
}

/// Keeps the moves, for a replay.
impl Follower for Vec<Move> {
    fn follow(&mut self, step: Move, _: u64, _: &Judged) -> Result<(), Unreadable> {
        if self.len() == LONGEST_REPLAY {
            return Err(Unreadable::TooMany(LONGEST_REPLAY));
        }
        self.push(step);
        Ok(())
    }
}

/// The first illegal move of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Foul {
    pub line: u64,
    pub number: MoveCount,
    pub refusal: Refusal,
}

impl Foul {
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
pub struct Judged {
    pub position: Position,
    pub made: MoveCount,
    pub foul: Option<Foul>,
    /// How it was read, where the writer may have meant otherwise.
    pub notes: Vec<String>,
}

/// Plays a list, up to its first foul.
pub struct Referee<F> {
    pub judged: Judged,
    pub follower: F,
}

impl<F: Follower> Referee<F> {
    pub fn new(setup: &Setup, follower: F) -> Self {
        Self {
            judged: Judged {
                position: setup.start.clone(),
                made: 0,
                foul: None,
                notes: Vec::new(),
            },
            follower,
        }
    }

    pub fn play(
        &mut self,
        setup: &Setup,
        route: Route,
        disk: Result<Option<Disk>, Refusal>,
        line: u64,
    ) -> Result<(), Unreadable> {
        let judged = &mut self.judged;
        match disk.and_then(|disk| setup.rules().check_named(&judged.position, route, disk)) {
            Ok(step) => {
                judged.position.apply(step);
                judged.made += 1;
                self.follower.follow(step, line, judged)?;
            }
            Err(refusal) => judged.foul = Some(Foul { line, number: judged.made + 1, refusal }),
        }
        Ok(())
    }
}
