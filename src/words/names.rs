use super::{counted, grouped};
use crate::game::{Game, Stepped};
use crate::puzzle::{Colouring, Move, Origin, Peg, Puzzle, Route, Setup, Size};

pub fn peg_name(setup: &Setup, peg: Peg) -> &'static str {
    if setup.rules().pegs == 3 && setup.goal.tower() == Some(Peg::THIRD) {
        ["Source", "Auxiliary", "Destination"][peg.index()]
    } else {
        ["Peg 1", "Peg 2", "Peg 3", "Peg 4"][peg.index()]
    }
}

/// `Source → Destination`
pub fn route_name(setup: &Setup, route: Route) -> String {
    format!("{} → {}", peg_name(setup, route.from), peg_name(setup, route.to))
}

/// `disk 1 from Source to Destination`
pub fn moved(setup: &Setup, Move { disk, route }: Move) -> String {
    format!("disk {disk} from {} to {}", peg_name(setup, route.from), peg_name(setup, route.to))
}

/// What an undo or a redo stepped over.
pub fn stepped(setup: &Setup, stepped: Stepped) -> String {
    match stepped {
        Stepped::Move(step) => format!("the move of {}", moved(setup, step)),
        Stepped::Run => "the run of moves".into(),
        Stepped::Restart => "the restart".into(),
    }
}

pub fn resumed(game: &Game) -> String {
    format!("Resumed your game at move {}", grouped(game.moves()))
}

/// The smallest disks: `disk 1`, `disks 1–3`.
pub fn disks(largest: Size) -> String {
    if largest == 1 { "disk 1".into() } else { format!("disks 1–{largest}") }
}

/// `4 disks`, or `3 pairs` of twins.
pub fn disk_count(puzzle: &Puzzle, size: Size) -> String {
    counted(size.into(), if puzzle.colouring == Colouring::Twins { "pair" } else { "disk" })
}

/// `Tower of Hanoi, 4 disks` or `Level 5, Too early`
pub fn setup_name(setup: &Setup) -> String {
    match setup.origin {
        Origin::Level(level) => format!("Level {}, {}", level.number, level.title),
        Origin::Daily(day) => format!("Daily {day}, {}", setup.puzzle.title),
        Origin::Free | Origin::Scramble(_) => {
            format!("{}, {}", setup.puzzle.title, disk_count(setup.puzzle, setup.size()))
        }
    }
}

/// With the puzzle's own rule, if it has one.
pub fn task_and_rule(setup: &Setup) -> String {
    [task(setup)].into_iter().chain(setup.puzzle.rule).collect::<Vec<_>>().join(" ")
}

/// What the player has to do.
pub fn task(setup: &Setup) -> &'static str {
    match (setup.is_standard(), setup.ends_in_plain_tower()) {
        (true, _) => setup.puzzle.task,
        (false, true) => "Gather all the disks on the last peg.",
        (false, false) => "Arrange the disks as in the goal.",
    }
}
