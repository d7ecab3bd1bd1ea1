//! What each typed line does, told in words.

use crate::game::{Game, Stepped, Unready};
use crate::movelist::read_one;
use crate::puzzle::{Disk, MoveCount, Peg, Position, Route, Setup};
use crate::solver::Solver;
use crate::store::Store;
use crate::words::{self, counted, grouped};

const HELP: &str = include_str!("../../assets/help/plain.txt");

/// Nobody wants more moves than this read out.
const LONGEST_TOLD: MoveCount = 1023;

pub enum Reply {
    Lines(Vec<String>),
    Quit,
}

pub fn greeting(game: &Game) -> Vec<String> {
    let setup = game.setup();
    let seed = setup.seed.map(|seed| format!(", seed {}", seed.0)).unwrap_or_default();
    let mut lines = vec![format!("{}{seed}. {}", words::size_name(setup), words::task(setup))];
    if !game.is_blank() {
        lines.push(format!(
            "Resumed your game at move {}. Type restart to begin again.",
            grouped(game.moves())
        ));
    }
    lines.extend(board(game));
    lines.push("Type a move such as 1 3, or help.".into());
    lines
}

pub fn reply(game: &mut Game, store: &mut Store, line: &str) -> Reply {
    let before = game.position().clone();
    let mut lines = match line.to_lowercase().as_str() {
        "" => Vec::new(),
        "quit" | "q" | "exit" => return Reply::Quit,
        "help" | "?" => HELP.lines().map(String::from).collect(),
        "board" | "b" => board(game),
        "hint" | "h" => vec![searching(game, hint)],
        "solve" | "s" => searching(game, solve),
        "undo" | "u" => {
            let undone = game.undo();
            vec![stepped(game, undone, "Undid", "undo")]
        }
        "redo" | "r" => {
            let redone = searching(game, Game::redo);
            vec![stepped(game, redone, "Redid", "redo")]
        }
        "restart" | "n" => {
            game.restart();
            [vec!["Restarted.".into()], board(game)].concat()
        }
        _ => vec![match read_one(line, game.setup()) {
            Some((route, disk)) => play(game, route, disk),
            None => format!(
                "\"{}\" is not a move or a command. Type a move such as 1 3, or help.",
                words::printable(line)
            ),
        }],
    };
    if *game.position() != before {
        lines.extend(outcome(game, store));
    }
    Reply::Lines(lines)
}

/// Does something that may need the search, running the search first if it does.
fn searching<T>(game: &mut Game, act: impl Fn(&mut Game) -> Result<T, Unready>) -> T {
    loop {
        match act(game) {
            Ok(result) => return result,
            Err(Unready) => game.set_solver(Solver::new(game.setup())),
        }
    }
}

fn play(game: &mut Game, route: Route, disk: Option<Disk>) -> String {
    match game
        .setup()
        .rules()
        .check_named(game.position(), route, disk)
        .and_then(|_| game.play(route))
    {
        Ok(step) => {
            format!("Move {}: {}.", grouped(game.moves()), words::moved(game.setup(), step))
        }
        Err(refusal) => format!("{}.", words::refusal(game.setup(), refusal)),
    }
}

fn stepped(game: &Game, stepped: Option<Stepped>, did: &str, verb: &str) -> String {
    match stepped {
        Some(stepped) => format!(
            "{did} {}. Moves {}.",
            words::stepped(game.setup(), stepped),
            grouped(game.moves())
        ),
        None => format!("There is nothing to {verb}."),
    }
}

fn hint(game: &mut Game) -> Result<String, Unready> {
    let Some(hint) = game.hint()? else {
        return Ok("The goal is reached: no move is needed.".into());
    };
    let (setup, Route { from, to }) = (game.setup(), hint.next.route);
    let (moved, reason) = (words::moved(setup, hint.next), words::hint_reason(setup, hint));
    Ok(format!(
        "Move {moved} ({} {}). {reason}. {} to go.",
        from.number(),
        to.number(),
        counted(hint.to_go.enough(), "move")
    ))
}

fn solve(game: &mut Game) -> Result<Vec<String>, Unready> {
    let solution = game.solver()?.solution(game.position());
    let (made, length) = (game.moves(), solution.length());
    game.lay_out_solution()?;
    game.seek(made + length)?;
    let told = (made + 1..).zip(solution.moves_after(0));
    Ok(match length {
        0 => vec!["The goal is reached: no move is needed.".into()],
        1..=LONGEST_TOLD => told
            .map(|(number, step)| {
                format!("Move {}: {}.", grouped(number), words::moved(game.setup(), step))
            })
            .collect(),
        _ => vec![format!(
            "The solver made {}, too many to list here. `hanoi solve` prints them.",
            counted(length, "move")
        )],
    })
}

/// A win, or a tower on the wrong peg.
fn outcome(game: &mut Game, store: &mut Store) -> Vec<String> {
    if game.is_solved() {
        searching(game, |game| game.solver().map(|_| ()));
    }
    let Some(score) = game.score() else {
        return words::misplaced_tower(game.setup(), game.position())
            .map(|text| text + ".")
            .into_iter()
            .collect();
    };
    [Some(words::win(&score)), words::slip(&score), store.enter_win(game)]
        .into_iter()
        .flatten()
        .map(|text| text + ".")
        .collect()
}

fn board(game: &Game) -> Vec<String> {
    let setup = game.setup();
    let mut lines = pegs(setup, game.position());
    if !setup.ends_in_plain_tower() {
        lines.push("The goal:".into());
        lines.extend(pegs(setup, &setup.goal));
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
