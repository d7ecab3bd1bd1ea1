use std::io::{ErrorKind, Write};

use clap::Args;

use super::moves::MovesArgs;
use super::puzzle_args::PuzzleArgs;
use super::{Failure, Status};
use crate::movelist::{Follower, Judged, Unreadable};
use crate::puzzle::{Move, MoveCount, Setup};
use crate::solver::Solver;
use crate::words::{self, counted, grouped};

const LOOK_AHEAD: usize = 1 << 16;

#[derive(Args)]
pub struct CheckArgs {
    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[command(flatten)]
    list: MovesArgs,
}

pub fn run(args: &CheckArgs, out: &mut impl Write) -> Result<Status, Failure> {
    let no_size = || {
        Failure::Usage(
            "say how many disks the list is for, as in `hanoi check 5`, or give --start".into(),
        )
    };
    let setup = args.puzzle.known_setup(args.puzzle.size()?.ok_or_else(no_size)?)?;
    let solver = Solver::new(&setup);
    let auditor = Auditor {
        solver: &solver,
        shortest: solver.shortest(),
        expected: Vec::new(),
        first_wasted: None,
    };
    let (judged, auditor) = args.list.read(&setup, auditor)?;
    let (status, sentences) = verdict(&setup, &judged, &auditor);
    match sentences.iter().chain(&judged.note).try_for_each(|sentence| writeln!(out, "{sentence}."))
    {
        // A closed pipe must not turn a bad verdict into success.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(status),
    }
}

/// Looks out for the first move that leaves a shortest path.
#[derive(Clone)]
struct Auditor<'a> {
    solver: &'a Solver,
    shortest: MoveCount,
    /// The solver's next moves, last first. A move that matches needs no further look.
    expected: Vec<Move>,
    first_wasted: Option<Wasted>,
}

#[derive(Clone, Copy)]
struct Wasted {
    number: MoveCount,
    line: u64,
    step: Move,
}

impl Follower for Auditor<'_> {
    fn follow(&mut self, step: Move, line: u64, judged: &Judged) -> Result<(), Unreadable> {
        if self.first_wasted.is_some() || self.expected.pop() == Some(step) {
            return Ok(());
        }
        let solution = self.solver.solution(&judged.position);
        if judged.made + solution.length() == self.shortest {
            self.expected = solution.moves_after(0).take(LOOK_AHEAD).collect();
            self.expected.reverse();
        } else {
            self.first_wasted = Some(Wasted { number: judged.made, line, step });
        }
        Ok(())
    }
}

fn verdict(setup: &Setup, judged: &Judged, auditor: &Auditor) -> (Status, Vec<String>) {
    let (made, position) = (counted(judged.made, "move"), &judged.position);
    let wasted = auditor.first_wasted.map(|Wasted { number, line, step }| {
        format!(
            "The first wasted move is move {}, on line {line}: {}",
            grouped(number),
            words::moved(setup, step)
        )
    });
    let (status, sentences) = if let Some(foul) = judged.foul {
        (
            Status::FAILED,
            vec![Some(foul.sentence(setup)), Some(format!("The position before it is {position}"))],
        )
    } else if *position == setup.goal {
        (
            Status::DONE,
            vec![
                Some(format!(
                    "Solved in {made}, {}",
                    words::against(judged.made, auditor.shortest)
                )),
                wasted,
            ],
        )
    } else {
        let to_go = counted(auditor.solver.to_go(position, judged.made).enough(), "move");
        let elsewhere = words::misplaced_tower(setup, position)
            .map(|text| text + ". If the list orders its pegs otherwise, say so with --pegs");
        (
            Status::FAILED,
            vec![
                Some(format!("Unfinished after {made}, at {position}: {to_go} to go")),
                elsewhere,
                wasted,
            ],
        )
    };
    (status, sentences.into_iter().flatten().collect())
}
