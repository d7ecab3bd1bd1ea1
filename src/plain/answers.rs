//! What each typed line asks of the engine, and its outcome in words.

use super::board::board;
use crate::engine::{Command, Engine, Outcome};
use crate::game::{Game, Stepped};
use crate::movelist::read_one;
use crate::puzzle::{Move, MoveCount, Route, Setup};
use crate::solver::{Hint, Solver};
use crate::words::{self, counted, grouped};

const HELP: &str = include_str!("../../assets/help/plain.txt");

const NO_MOVE_NEEDED: &str = "The goal is reached: no move is needed.";

/// Nobody wants more moves than this read out.
const LONGEST_TOLD: MoveCount = 1023;

pub enum Reply {
    Lines(Vec<String>),
    Quit,
}

pub fn greeting(engine: &Engine) -> Vec<String> {
    let (game, setup) = (engine.game(), engine.game().setup());
    let seed = setup.seed.map(|seed| format!(", seed {}", seed.0)).unwrap_or_default();
    let mut lines = vec![format!("{}{seed}. {}", words::size_name(setup), words::task(setup))];
    if game.is_under_way() {
        lines.push(format!("{}. Type restart to begin again.", words::resumed(game)));
    }
    lines.extend(board(game));
    lines.push("Type a move such as 1 3, or help.".into());
    lines
}

pub fn reply(engine: &mut Engine, line: &str) -> Reply {
    Reply::Lines(match line.to_lowercase().as_str() {
        "" => Vec::new(),
        "quit" | "q" | "exit" => return Reply::Quit,
        "help" | "?" => HELP.lines().map(String::from).collect(),
        "board" | "b" => board(engine.game()),
        "hint" | "h" => told(engine, &Command::Hint),
        "solve" | "s" => solve(engine),
        "undo" | "u" => told(engine, &Command::Undo),
        "redo" | "r" => told(engine, &Command::Redo),
        "restart" | "n" => told(engine, &Command::Restart),
        _ => typed_move(engine, line),
    })
}

fn typed_move(engine: &mut Engine, line: &str) -> Vec<String> {
    let (setup, position) = (engine.game().setup(), engine.game().position());
    let Some(read) = read_one(line, setup) else {
        let line = words::printable(line);
        return vec![format!(
            "\"{line}\" is not a move or a command. Type a move such as 1 3, or help."
        )];
    };
    match read.and_then(|(route, disk)| setup.rules().check_named(position, route, disk)) {
        Ok(step) => told(engine, &Command::Move(step.route)),
        Err(refusal) => vec![format!("{}.", words::refusal(setup, refusal))],
    }
}

/// Nothing else is going on, so a search is simply waited for.
fn apply(engine: &mut Engine, command: &Command) -> Outcome {
    loop {
        match engine.apply(command.clone()) {
            Outcome::NeedsSearch => search(engine),
            outcome => return outcome,
        }
    }
}

fn search(engine: &mut Engine) {
    if let Some(setup) = engine.wanted_search().cloned() {
        engine.search_finished(&setup, Solver::new(&setup));
    }
}

fn told(engine: &mut Engine, command: &Command) -> Vec<String> {
    let outcome = apply(engine, command);
    let (game, setup) = (engine.game(), engine.game().setup());
    let line = match outcome {
        Outcome::Moved(step) => numbered(setup, game.moves(), step),
        Outcome::Undid(Some(stepped)) => step_told(game, "Undid", stepped),
        Outcome::Redid(Some(stepped)) => step_told(game, "Redid", stepped),
        Outcome::Undid(None) => return vec!["There is nothing to undo.".into()],
        Outcome::Redid(None) => return vec!["There is nothing to redo.".into()],
        Outcome::Refused(refusal) => return vec![format!("{}.", words::refusal(setup, refusal))],
        Outcome::Hinted(Some(hint)) => return vec![hint_told(setup, hint)],
        Outcome::Hinted(None) => return vec![NO_MOVE_NEEDED.into()],
        Outcome::Restarted => return [vec!["Restarted.".into()], board(game)].concat(),
        Outcome::Opened => return greeting(engine),
        Outcome::Done | Outcome::NeedsSearch => return Vec::new(),
    };
    [line].into_iter().chain(arrival(engine)).collect()
}

fn numbered(setup: &Setup, number: MoveCount, step: Move) -> String {
    format!("Move {}: {}.", grouped(number), words::moved(setup, step))
}

fn step_told(game: &Game, did: &str, stepped: Stepped) -> String {
    format!("{did} {}. Moves {}.", words::stepped(game.setup(), stepped), grouped(game.moves()))
}

fn hint_told(setup: &Setup, hint: Hint) -> String {
    let Route { from, to } = hint.next.route;
    let (moved, reason) = (words::moved(setup, hint.next), words::hint_reason(setup, hint));
    let to_go = counted(hint.to_go.enough(), "move");
    format!("Move {moved} ({} {}). {reason}. {to_go} to go.", from.number(), to.number())
}

fn solve(engine: &mut Engine) -> Vec<String> {
    if engine.game().is_solved() {
        return vec![NO_MOVE_NEEDED.into()];
    }
    apply(engine, &Command::Solve);
    let game = engine.game();
    let (made, length) = (game.moves(), game.length() - game.moves());
    let mut lines = if length <= LONGEST_TOLD {
        let moves = (made + 1..).zip(game.run_moves_ahead());
        moves.map(|(number, step)| numbered(game.setup(), number, step)).collect()
    } else {
        let made = counted(length, "move");
        vec![format!("The solver made {made}, too many to list here. `hanoi solve` prints them.")]
    };
    apply(engine, &Command::Seek(MoveCount::MAX));
    lines.extend(arrival(engine));
    lines
}

/// A win, or a tower on the wrong peg.
fn arrival(engine: &mut Engine) -> Vec<String> {
    if engine.win().is_some() {
        search(engine);
    }
    let game = engine.game();
    let sentences = match engine.win() {
        None => vec![words::misplaced_tower(game.setup(), game.position())],
        Some(win) => {
            let news =
                win.standing.as_ref().and_then(|standing| words::record_news(&win.score, standing));
            vec![Some(words::win(&win.score)), words::slip(&win.score), news]
        }
    };
    sentences.into_iter().flatten().map(|text| text + ".").collect()
}
