//! What a list of moves comes to, in words.

use std::cell::OnceCell;

use serde::Serialize;

use crate::cli::{Failure, Status};
use crate::movelist::{Replay, WasteFinder, Wasted};
use crate::puzzle::{MoveCount, Peg, Position, Routes, Setup};
use crate::solver::Solver;
use crate::text::{self, counted, grouped, peg_name};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(into = "&str")]
pub enum Kind {
    Shortest,
    Solved,
    Unfinished,
    Illegal,
    Unreadable,
}

pub struct Verdict {
    pub kind: Kind,
    /// How many legal moves the list makes.
    pub moves: Option<MoveCount>,
    pub shortest: MoveCount,
    /// The one that is illegal or unreadable, or else that led into a dead end.
    pub line: Option<u64>,
    pub sentences: Vec<String>,
}

/// Where a tower may end.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pegs {
    Goal,
    Any,
}

pub struct Judge<'a> {
    setup: &'a Setup,
    solver: Solver,
    pegs: Pegs,
    /// The shortest length to a tower on each peg, kept since it may take a search.
    shortest_to: [OnceCell<MoveCount>; 4],
}

impl Kind {
    pub const ALL: [Self; 5] =
        [Self::Shortest, Self::Solved, Self::Unfinished, Self::Illegal, Self::Unreadable];

    pub fn status(self) -> Status {
        match self {
            Self::Shortest | Self::Solved => Status::DONE,
            Self::Unfinished | Self::Illegal => Status::FAILED,
            Self::Unreadable => Status::MISUSED,
        }
    }
}

impl From<Kind> for &str {
    fn from(kind: Kind) -> Self {
        ["shortest", "solved", "unfinished", "illegal", "unreadable"][kind as usize]
    }
}

impl<'a> Judge<'a> {
    pub fn new(setup: &'a Setup, pegs: Pegs) -> Self {
        Self { setup, solver: Solver::new(setup), pegs, shortest_to: Default::default() }
    }

    pub fn waste_finder(&self) -> WasteFinder<'_> {
        WasteFinder::new(&self.solver, self.setup)
    }

    pub fn unreadable(&self, failure: &Failure) -> Verdict {
        let (line, cause) = match failure {
            Failure::Unreadable(unreadable) => (unreadable.line(), unreadable.to_string()),
            other => (None, other.to_string()),
        };
        Verdict {
            kind: Kind::Unreadable,
            moves: None,
            shortest: self.solver.shortest(),
            line,
            sentences: vec![cause],
        }
    }

    pub fn verdict(&self, replay: &Replay, waste_finder: &WasteFinder) -> Verdict {
        let (setup, Replay { position, made, illegal_move, notes }) = (self.setup, replay);
        let (moves, elsewhere) = (counted(*made, "move"), setup.misplaced_tower(position));
        let accepted = elsewhere.filter(|_| self.pegs == Pegs::Any && illegal_move.is_none());
        let shortest =
            accepted.map_or(self.solver.shortest(), |peg| self.shortest_to(peg, position));
        let solved = if *made == shortest { Kind::Shortest } else { Kind::Solved };
        let located = |Wasted { number, line, step }| {
            format!("move {}, on line {line}: {}", grouped(number), text::moved(setup, step))
        };
        let wasted =
            || Some(format!("The first wasted move is {}", located(waste_finder.first_wasted()?)));
        // With the peg still open, a tower elsewhere may be in reach.
        let lost = waste_finder.move_into_dead_end().filter(|_| self.pegs == Pegs::Goal);
        let unfinished = || {
            let to_go =
                text::to_go(self.solver.to_go(position, *made), |moves| counted(moves, "move"));
            format!("Unfinished after {moves}, at {position}: {to_go}")
        };
        let (kind, first, second) = match (illegal_move, elsewhere) {
            (Some(illegal_move), _) => (
                Kind::Illegal,
                illegal_move.sentence(setup),
                Some(format!("The position before it is {position}")),
            ),
            _ if *position == setup.goal => {
                (solved, format!("Solved in {moves}, {}", text::against(*made, shortest)), wasted())
            }
            (_, Some(peg)) if accepted.is_some() => {
                let note = format!("The tower ends on {}", peg_name(setup, peg));
                (
                    solved,
                    format!("Solved in {moves}, {}", text::against(*made, shortest)),
                    Some(note),
                )
            }
            (_, Some(peg)) => (Kind::Unfinished, unfinished(), Some(self.other_peg(peg, replay))),
            // With the peg still open, no move is known to be wasted. In a lost game it hardly matters.
            _ if self.pegs == Pegs::Any || lost.is_some() => (Kind::Unfinished, unfinished(), None),
            _ => (Kind::Unfinished, unfinished(), wasted()),
        };
        let lost_by = lost.map(|step| format!("The game was lost by {}", located(step)));
        let sentences = [Some(first), lost_by, second].into_iter().flatten();
        let sentences = sentences.chain(notes.iter().cloned()).collect();
        Verdict {
            kind,
            moves: Some(*made),
            shortest,
            line: illegal_move.map(|illegal_move| illegal_move.line).or(lost.map(|step| step.line)),
            sentences,
        }
    }

    fn other_peg(&self, peg: Peg, Replay { position, made, .. }: &Replay) -> String {
        let (name, shortest) = (peg_name(self.setup, peg), self.shortest_to(peg, position));
        let way = if *made == shortest {
            format!("a legal and shortest way to {name}")
        } else {
            format!("a legal way to {name}, where the best takes {}", counted(shortest, "move"))
        };
        let misplaced = text::misplaced_tower(self.setup, position).unwrap_or_default();
        format!("{misplaced}. The list is {way}: add --any-peg to accept that")
    }

    fn shortest_to(&self, peg: Peg, tower: &Position) -> MoveCount {
        let setup = self.setup;
        *self.shortest_to[peg.index()].get_or_init(|| {
            // From a tower, with every route open, the other pegs are all alike.
            if !setup.has_limits()
                && setup.rules().routes == Routes::FREE
                && setup.start.tower().is_some_and(|start| Some(start) != setup.goal.tower())
            {
                return self.solver.shortest();
            }
            Solver::new(&Setup { goal: tower.clone(), ..setup.clone() }).shortest()
        })
    }
}
