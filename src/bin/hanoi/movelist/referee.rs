use std::ops::ControlFlow;

use hanoi::puzzle::{
    Disk, DiskSize, GamePosition, Move, MoveCount, MoveLog, Refusal, Route, Setup,
};

use super::{Bug, Quote, Unreadable};

/// Beyond this a replay would take too much memory.
const LONGEST_REPLAY: usize = 10_000_000;

/// Whatever wants to know of each legal move in a list.
pub trait MoveSink {
    /// The position and the count in `judgement` include the move.
    fn accept(
        &mut self,
        step: Move,
        quote: &Quote,
        judgement: &Judgement,
    ) -> Result<(), Unreadable>;
}

/// Keeps the moves, for a replay.
impl MoveSink for MoveLog {
    fn accept(&mut self, step: Move, _: &Quote, _: &Judgement) -> Result<(), Unreadable> {
        if self.len() == LONGEST_REPLAY {
            return Err(Unreadable::TooMany(LONGEST_REPLAY));
        }
        self.push(step);
        Ok(())
    }
}

impl MoveSink for Vec<Move> {
    fn accept(&mut self, step: Move, _: &Quote, _: &Judgement) -> Result<(), Unreadable> {
        self.push(step);
        Ok(())
    }
}

/// The first illegal move of a list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct IllegalMove {
    pub quote: Quote,
    pub route: Route,
    pub refusal: Refusal,
}

/// Where the legal moves of a list lead.
#[derive(Clone, Debug)]
pub struct Judgement {
    /// The puzzle, with the list's own names for the pegs.
    pub setup: Setup,
    pub position: GamePosition,
    pub made: MoveCount,
    pub illegal_move: Option<IllegalMove>,
    /// The line of a crash report that says what went wrong.
    pub crash: Option<Quote>,
    /// The number of disks for which a wrong list would be right.
    pub other_size: Option<DiskSize>,
    pub bug: Option<Bug>,
    /// How it was read, where the writer may have meant otherwise.
    pub notes: Vec<String>,
}

/// Plays a list, up to its first illegal move.
pub struct Referee<S> {
    pub judgement: Judgement,
    pub sink: S,
}

impl<S: MoveSink> Referee<S> {
    pub fn new(setup: Setup, sink: S) -> Self {
        let judgement = Judgement {
            position: setup.start.clone(),
            made: 0,
            illegal_move: None,
            crash: None,
            other_size: None,
            bug: None,
            setup,
            notes: Vec::new(),
        };
        Self { judgement, sink }
    }

    /// Breaks if the move is illegal.
    pub fn play(
        &mut self,
        route: Route,
        disk: Result<Option<Disk>, Refusal>,
        quote: &Quote,
    ) -> Result<ControlFlow<()>, Unreadable> {
        let judgement = &mut self.judgement;
        match disk
            .and_then(|disk| judgement.setup.rules().check_named(&judgement.position, route, disk))
        {
            Ok(step) => {
                judgement.position.apply(step);
                judgement.made += 1;
                self.sink.accept(step, quote, judgement).map(ControlFlow::Continue)
            }
            Err(refusal) => {
                judgement.illegal_move = Some(IllegalMove { quote: quote.clone(), route, refusal });
                Ok(ControlFlow::Break(()))
            }
        }
    }
}
