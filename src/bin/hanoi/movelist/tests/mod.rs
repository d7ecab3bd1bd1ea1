mod beginners;
mod bugs;
mod false_marks;
mod patterns;
mod plain;
mod students;
mod wordings;

use hanoi::puzzle::{Move, Peg, Route};
use hanoi::solver::Solver;

use super::*;
use crate::testing::standard;

fn judge(bytes: impl AsRef<[u8]>, setup: &Setup) -> Result<(Judgement, Vec<Move>), Unreadable> {
    read(bytes.as_ref(), setup, &Notation::default(), Vec::<Move>::new())
}

fn verdict(text: &str, setup: &Setup) -> String {
    verdict_in(&Notation::default(), text, setup)
}

fn verdict_in(notation: &Notation, text: &str, setup: &Setup) -> String {
    match read(text.as_bytes(), setup, notation, Vec::<Move>::new()).map(|(judgement, _)| judgement)
    {
        Ok(Judgement { illegal_move: Some(_), made, .. }) => format!("illegal at {}", made + 1),
        Ok(judgement) if judgement.position == setup.goal => {
            format!("solved in {}", judgement.made)
        }
        Ok(judgement) => format!("unfinished at {}", judgement.made),
        Err(_) => "unreadable".into(),
    }
}

/// `{n}` counts the moves, `{d}` is the disk, and `{f}` and `{t}` are the pegs as letters, or as
/// numbers in `{F}` and `{T}`. `{z}` counts the disks from 0 and `{l}` from the largest.
fn printed(template: &str, setup: &Setup, moves: &[Move]) -> String {
    let mut position = setup.start.clone();
    let line = |(index, step): (usize, &Move)| {
        if setup.rules().check(&position, step.route) == Ok(*step) {
            position.apply(*step);
        }
        let (size, Route { from, to }) = (step.disk.size, step.route);
        let letter = |peg: Peg| char::from(b'A' + peg.index() as u8).to_string();
        let stack = |peg: Peg| {
            position.stack(peg).iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
        };
        let fields = [
            ("{n}", (index + 1).to_string()),
            ("{d}", size.to_string()),
            ("{z}", (size - 1).to_string()),
            ("{l}", (setup.size() + 1 - size).to_string()),
            ("{f}", letter(from)),
            ("{t}", letter(to)),
            ("{F}", from.number().to_string()),
            ("{T}", to.number().to_string()),
            ("{A}", stack(Peg::FIRST)),
            ("{B}", stack(Peg::SECOND)),
            ("{C}", stack(Peg::THIRD)),
            ("{r}", ["fine", "the largest is free", "half way"][index % 3].into()),
        ];
        fields.iter().fold(template.to_owned(), |line, (name, value)| line.replace(name, value))
            + "\n"
    };
    moves.iter().enumerate().map(line).collect()
}

fn solution(setup: &Setup) -> Vec<Move> {
    Solver::new(setup).solution(&setup.start).moves_after(0).collect()
}
