//! Games, disks and tasks in words.

use hanoi::game::{Game, Stepped};
use hanoi::puzzle::{Colouring, Disk, DiskSize, GameId, Puzzle, Setup};

use super::{counted, grouped, listed, moved, own_rule};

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
pub fn disks(largest: DiskSize) -> String {
    if largest == 1 { "disk 1".into() } else { format!("disks 1–{largest}") }
}

/// `disk 2`, or `disks 1, 2 and 4`
pub fn listed_disks(disks: impl Iterator<Item = Disk>) -> String {
    let mut disks: Vec<Disk> = disks.collect();
    disks.sort();
    let word = if disks.len() == 1 { "disk" } else { "disks" };
    format!("{word} {}", listed(disks.iter().map(Disk::to_string)))
}

/// `4 disks`, or `3 pairs` of twins.
pub fn disk_count(puzzle: &Puzzle, size: DiskSize) -> String {
    counted(size.into(), if puzzle.colouring == Colouring::Twins { "pair" } else { "disk" })
}

/// `Tower of Hanoi, 4 disks` or `Level 5, Too early`
pub fn setup_name(setup: &Setup) -> String {
    match setup.id {
        GameId::Daily(day) => format!("Daily {day}, {}", setup.puzzle.title),
        id => record_name(id),
    }
}

/// A game's name, as far as it is known without dealing the game.
pub fn record_name(id: GameId) -> String {
    match id {
        GameId::Level(level) => format!("Level {}, {}", level.number, level.title),
        GameId::Daily(day) => format!("Daily {day}"),
        GameId::Riddle(day) => format!("Riddle {day}"),
        GameId::GradedRiddle(difficulty, _) => format!("Riddle, {difficulty}"),
        GameId::Standard(puzzle, size)
        | GameId::Scramble(puzzle, size, _)
        | GameId::Custom(puzzle, size, _) => {
            format!("{}, {}", puzzle.title, disk_count(puzzle, size))
        }
    }
}

/// The task, followed by the board's own rule if it has one.
pub fn task_and_rule(setup: &Setup) -> String {
    own_rule(setup).map_or(task(setup).into(), |rule| format!("{} {rule}", task(setup)))
}

/// The tip of a level that is no riddle.
pub fn free_tip(setup: &Setup) -> Option<&'static str> {
    if let GameId::Level(level) = setup.id { level.tip.as_deref() } else { None }
}

/// The first levels teach that a tip is free, so those that are riddles have to say that it is not.
pub const TIP_IN_RIDDLE: &str = "In a riddle, a tip counts as a hint.";

/// The tip of one of the first steps, which teach, and so speak first.
pub fn unasked_tip(setup: &Setup) -> Option<&'static str> {
    free_tip(setup).filter(|_| matches!(setup.id, GameId::Level(level) if level.teaches()))
}

/// What the player has to do.
pub fn task(setup: &Setup) -> &'static str {
    match (setup.is_standard(), setup.ends_in_plain_tower()) {
        (true, _) => setup.puzzle.task,
        (false, true) => "Gather all the disks on the last peg.",
        (false, false) => "Arrange the disks as in the goal.",
    }
}
