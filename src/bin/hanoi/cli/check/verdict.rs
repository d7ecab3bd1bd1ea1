//! What a list of moves comes to, in words.

use std::cell::OnceCell;

use hanoi::puzzle::{GamePosition, MoveCount, Peg, Route, Routes, Setup};
use hanoi::solver::Solver;
use serde::Serialize;

use crate::cli::{Failure, Status};
use crate::movelist::{Bug, IllegalMove, Judgement, TowerPeg, WasteFinder, Wasted};
use crate::text::{self, counted, disk_count, grouped, peg_name};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(into = "&str")]
pub enum VerdictKind {
    Shortest,
    Solved,
    Unfinished,
    Illegal,
    Unreadable,
}

pub struct Verdict {
    pub kind: VerdictKind,
    /// How many legal moves the list makes.
    pub moves: Option<MoveCount>,
    pub shortest: MoveCount,
    /// The one that is illegal or unreadable, or else that led into a dead end.
    pub line: Option<u64>,
    pub sentences: Vec<String>,
    pub bug: Option<Bug>,
}

pub struct Judge<'a> {
    setup: &'a Setup,
    tower_peg: TowerPeg,
    /// The solver for the goal, and then those for the other towers that `--any-peg` accepts.
    solvers: Vec<(GamePosition, Solver)>,
    /// The shortest length to a tower that is not accepted, kept since it may take a search.
    shortest_to: [OnceCell<MoveCount>; 4],
}

impl VerdictKind {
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

impl From<VerdictKind> for &str {
    fn from(kind: VerdictKind) -> Self {
        ["shortest", "solved", "unfinished", "illegal", "unreadable"][kind as usize]
    }
}

impl<'a> Judge<'a> {
    pub fn new(setup: &'a Setup, tower_peg: TowerPeg) -> Self {
        let tower_on = |peg| {
            let (mut tower, home) = (setup.goal.clone(), setup.goal.tower()?);
            tower.carry(tower.stack(home).len(), Route::new(home, peg));
            setup
                .misplaced_tower(&tower)
                .filter(|_| setup.rules().overfull_peg(&tower).is_none())?;
            Some(tower)
        };
        let others = setup
            .goal
            .pegs()
            .filter(|&peg| tower_peg == TowerPeg::Any && Some(peg) != setup.goal.tower());
        let goals = [setup.goal.clone()].into_iter().chain(others.filter_map(tower_on));
        let solvers =
            goals.map(|goal| (goal.clone(), Solver::new(&Setup { goal, ..setup.clone() })));
        let solvers = solvers.filter(|(_, solver)| !solver.is_dead_end(&setup.start)).collect();
        Self { setup, tower_peg, solvers, shortest_to: Default::default() }
    }

    pub fn waste_finders(&self) -> Vec<WasteFinder<'_>> {
        self.solvers.iter().map(|(_, solver)| WasteFinder::new(solver, self.setup)).collect()
    }

    pub fn unreadable(&self, failure: &Failure) -> Verdict {
        let (line, bug, cause) = match failure {
            Failure::Unreadable(list) => (list.line(), list.bug(), list.to_string()),
            other => (None, None, other.to_string()),
        };
        Verdict {
            kind: VerdictKind::Unreadable,
            moves: None,
            shortest: self.solver().shortest(),
            line,
            sentences: vec![cause],
            bug,
        }
    }

    pub fn verdict(&self, judgement: &Judgement, finders: &[WasteFinder]) -> Verdict {
        let Judgement { setup, position, made, illegal_move, other_size, bug, notes, .. } =
            judgement;
        let reached = self.solvers.iter().position(|(goal, _)| goal == position);
        let reached = reached.filter(|_| illegal_move.is_none());
        let shortest = self.solvers[reached.unwrap_or(0)].1.shortest();
        let (moves, elsewhere) = (counted(*made, "move"), setup.misplaced_tower(position));
        let located = |Wasted { number, quote, step }: Wasted| {
            let (number, moved) = (grouped(number), text::moved(setup, step));
            format!("move {number}, on line {}: {moved}. {}", quote.line, quote.sentence())
        };
        // While the peg is open, a move is wasted only if it is so for every tower.
        let wasted = |finders: &[WasteFinder]| {
            let each: Option<Vec<Wasted>> = finders.iter().map(WasteFinder::first_wasted).collect();
            let last = each?.into_iter().max_by_key(|wasted| wasted.number)?;
            Some(format!("The first wasted move is {}", located(last)))
        };
        let lost = finders[0].move_into_dead_end().filter(|_| self.tower_peg == TowerPeg::Goal);
        let (kind, first, more) = if let Some(IllegalMove { quote, refusal, .. }) = illegal_move {
            let (number, why) = (grouped(made + 1), text::refusal(setup, *refusal));
            let first = format!("Move {number}, on line {}, is illegal. {why}", quote.line);
            let before = format!("Before it, {}", text::position_in_words(setup, position));
            (VerdictKind::Illegal, first, [Some(before), Some(quote.sentence())])
        } else if let Some(goal) = reached {
            let kind = if *made == shortest { VerdictKind::Shortest } else { VerdictKind::Solved };
            let ends = elsewhere.map(|peg| format!("The tower ends on {}", peg_name(setup, peg)));
            let first = format!("Solved in {moves}, {}", text::against(*made, shortest));
            (kind, first, [ends, wasted(&finders[goal..=goal])])
        } else {
            let to_go =
                text::to_go(self.solver().to_go(position, *made), |moves| counted(moves, "move"));
            let more = match elsewhere {
                Some(peg) => self.other_peg(peg, judgement).map(Some),
                // The solution of another puzzle did not go wrong by one wasted move, nor did a lost game.
                None if other_size.is_some() => [None, None],
                None => [
                    (*made > 0).then(|| {
                        format!("At the end, {}", text::position_in_words(setup, position))
                    }),
                    wasted(finders).filter(|_| lost.is_none()),
                ],
            };
            (VerdictKind::Unfinished, format!("Unfinished after {moves}: {to_go}"), more)
        };
        let lost_line = lost.as_ref().map(|wasted| wasted.quote.line);
        let sentences =
            [Some(first), lost.map(|step| format!("The game was lost by {}", located(step)))]
                .into_iter()
                .chain(more)
                .chain(causes(judgement));
        Verdict {
            kind,
            moves: Some(*made),
            shortest,
            line: illegal_move.as_ref().map(|illegal| illegal.quote.line).or(lost_line),
            sentences: sentences.flatten().chain(notes.iter().cloned()).collect(),
            bug: *bug,
        }
    }

    fn solver(&self) -> &Solver {
        &self.solvers[0].1
    }

    fn other_peg(
        &self,
        peg: Peg,
        Judgement { setup, position, made, .. }: &Judgement,
    ) -> [String; 2] {
        let (name, shortest) = (peg_name(setup, peg), self.shortest_to(peg, position));
        let way = if *made == shortest {
            format!("a legal and shortest way to {name}")
        } else {
            format!("a legal way to {name}, where the best takes {}", counted(shortest, "move"))
        };
        let misplaced = match [&self.setup.start, &self.setup.goal].map(GamePosition::tower) {
            [Some(start), Some(goal)] if start != peg => {
                let goal = peg_name(setup, goal);
                format!("The tower was built on the spare peg, {name}, but it belongs on {goal}")
            }
            _ => text::misplaced_tower(setup, position).unwrap_or_default(),
        };
        [misplaced, format!("The list is {way}")]
    }

    fn shortest_to(&self, peg: Peg, tower: &GamePosition) -> MoveCount {
        let setup = self.setup;
        *self.shortest_to[peg.index()].get_or_init(|| {
            // From a tower, with every route open, the other pegs are all alike.
            if !setup.has_limits()
                && setup.rules().routes == Routes::FREE
                && setup.start.tower().is_some_and(|start| Some(start) != setup.goal.tower())
            {
                return self.solver().shortest();
            }
            Solver::new(&Setup { goal: tower.clone(), ..setup.clone() }).shortest()
        })
    }
}

/// The sentences that say why a list came out as it did: another number of disks, a bug, or a crash.
fn causes(Judgement { setup, other_size, bug, crash, .. }: &Judgement) -> [Option<String>; 4] {
    let solves =
        |size| format!("This solves {}, not {}", disk_count(setup.puzzle, size), setup.size());
    let either = |size| format!("Either the program was run for {size}, or it has a bug");
    [
        other_size.map(solves),
        other_size.filter(|_| bug.is_some()).map(either),
        bug.map(|bug| format!("{}. {}", bug.sentence(), bug.advice())),
        crash.as_ref().map(|quote| format!("The program crashed. {}", quote.sentence())),
    ]
}
