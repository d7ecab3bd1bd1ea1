//! Where every disk is, in words.

use crate::game::Game;
use crate::puzzle::{Disk, Peg, Position, Setup};
use crate::words::{self, grouped};

pub fn board(game: &Game) -> Vec<String> {
    let setup = game.setup();
    let mut lines = pegs(setup, game.position());
    if !setup.ends_in_plain_tower() {
        lines.push("The goal:".into());
        lines.extend(pegs(setup, &setup.goal));
        let settled: Vec<String> =
            setup.settled(game.position()).iter().map(Disk::to_string).collect();
        lines.extend(
            (!settled.is_empty()).then(|| format!("In their final place: {}.", settled.join(", "))),
        );
    }
    let helped = if game.attempt().help.is_some() { ", helped" } else { "" };
    let shortest = game
        .shortest()
        .map(|shortest| format!(", shortest {}", grouped(shortest)))
        .unwrap_or_default();
    lines.push(format!("Moves {}{shortest}{helped}.", grouped(game.moves())));
    lines
}

fn pegs(setup: &Setup, position: &Position) -> Vec<String> {
    let line = |peg: Peg| {
        let (number, name) = (format!("Peg {}", peg.number()), words::peg_name(setup, peg));
        let title = if name == number { number } else { format!("{number}, {name}") };
        match position.stack(peg).iter().map(Disk::to_string).collect::<Vec<_>>() {
            disks if disks.is_empty() => format!("{title}: empty."),
            disks => format!("{title}, from the bottom: {}.", disks.join(", ")),
        }
    };
    position.pegs().map(line).collect()
}
