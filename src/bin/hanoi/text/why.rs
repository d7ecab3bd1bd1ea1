//! What a move makes possible, for a riddle's idea and for the better move in a review.

use hanoi::game::{Game, Mistake};
use hanoi::puzzle::{Disk, GameId, Move, Route, Setup};
use hanoi::solver::{Idea, Obstacle, Reason};

use super::{listed, moved, peg_name};

/// The idea that was written for a level, or else that of the shortest solution which was played.
pub fn idea(game: &Game) -> Option<String> {
    match game.setup().id {
        GameId::Level(level) => level.idea.clone(),
        _ => Some(worked_out(game.setup(), &game.idea()?)),
    }
}

/// `Disk 5 leaves its own peg at move 2, so that disks 2 and 3 can use it.` The sentence names its
/// move, since the same disks may meet quite differently at another.
fn worked_out(setup: &Setup, idea: &Idea) -> String {
    let Move { disk, route: Route { from, to } } = idea.step;
    let (name, leaves_home) = (|peg| peg_name(setup, peg), setup.goal.peg_of(disk) == Some(from));
    let action = match idea.reason {
        Reason::Avoids(peg, _) if peg != from => format!("goes to {}", name(to)),
        _ if leaves_home => "leaves its own peg".into(),
        _ if idea.is_detour => format!("steps aside to {}", name(to)),
        _ => format!("goes to {}", name(to)),
    };
    let purpose = match &idea.reason {
        Reason::Avoids(peg, Obstacle::Blocks(others)) if *peg == from && leaves_home => {
            format!("so that {} can use it", disk_list(others))
        }
        Reason::Avoids(peg, Obstacle::Blocks(others)) if *peg != from => {
            format!("so that {} is left to {}", name(*peg), disk_list(others))
        }
        reason => purpose(setup, idea.step, reason),
    };
    format!("Disk {disk} {action} at move {}, {purpose}.", idea.index + 1)
}

/// `Better: disk 1 from Source to Auxiliary, so that disk 2 can go to Destination`
pub fn better_move(setup: &Setup, mistake: &Mistake) -> String {
    let why = purpose(setup, mistake.better, &mistake.reason);
    format!("Better: {}, {why}", moved(setup, mistake.better))
}

/// The words that follow a move, in which its disk is "it".
fn purpose(setup: &Setup, Move { disk, route }: Move, reason: &Reason) -> String {
    let (name, home) = (|peg| peg_name(setup, peg), setup.goal.peg_of(disk).unwrap_or(route.to));
    match *reason {
        Reason::Avoids(peg, Obstacle::Blocks(ref others)) => {
            format!("so that {} can use {}", disk_list(others), name(peg))
        }
        Reason::Avoids(peg, Obstacle::Covers(under)) if peg == route.from => {
            format!("so that disk {under} can get out")
        }
        Reason::Avoids(peg, Obstacle::Covers(under)) => {
            format!("so as not to bury disk {under} on {}", name(peg))
        }
        Reason::Avoids(peg, Obstacle::BuriedBy(over)) => {
            format!("so that disk {over} can't bury it on {}", name(peg))
        }
        Reason::MakesWay { frees, .. } => {
            format!("so that disk {} can go to {}", frees.disk, name(frees.route.to))
        }
        Reason::StaysThere => "where it can stay".into(),
        Reason::PassesOn(peg) => format!("on its way to {}", name(peg)),
        Reason::IsLargest if home == route.from => "to make room for now".into(),
        Reason::IsLargest if home == route.to => "now that the way is clear".into(),
        Reason::IsLargest => format!("on its way to {}", name(home)),
    }
}

/// `disk 2`, or `disks 1, 2 and 4`
fn disk_list(disks: &[Disk]) -> String {
    let mut disks = disks.to_vec();
    disks.sort();
    let word = if disks.len() == 1 { "disk" } else { "disks" };
    format!("{word} {}", listed(disks.iter().map(Disk::to_string)))
}

#[cfg(test)]
mod tests {
    use hanoi::dealer::graded_riddle;
    use hanoi::puzzle::{Difficulty, Seed};
    use hanoi::solver::Solver;

    use super::*;

    #[test]
    fn ideas_are_told_in_one_short_sentence() {
        let told = |(seed, difficulty)| {
            let setup = graded_riddle(difficulty, Seed(seed));
            let moves: Vec<Move> =
                Solver::new(&setup).solution(&setup.start).moves_after(0).collect();
            let written =
                moves.iter().map(|step| format!("{}→{}", step.disk, step.route.to.number()));
            let idea = worked_out(&setup, &Idea::of(&setup, &moves).unwrap());
            format!(
                "{} to {}: {}\n{idea}\n",
                setup.start,
                setup.goal,
                written.collect::<Vec<_>>().join(" ")
            )
        };
        let riddles = (1..=16).zip(Difficulty::ALL.into_iter().cycle());
        insta::assert_snapshot!(riddles.map(told).collect::<String>());
    }
}
