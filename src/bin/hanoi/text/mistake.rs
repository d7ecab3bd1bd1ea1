//! A mistake in a review: what it cost, and why another move is better.

use hanoi::game::{Mistake, WhyBetter};
use hanoi::puzzle::{Move, Setup};
use hanoi::solver::{Obstacle, Reason};

use super::{counted, grouped, listed_disks, moved, peg_name};

/// `Move 2 cost 1 extra move`, or `Moves 3 and 4 cost 4 extra moves`
pub fn mistake_cost(mistake: &Mistake) -> String {
    let (first, last) = (grouped(mistake.number), grouped(mistake.last));
    let moves = match mistake.last - mistake.number {
        0 => format!("Move {first}"),
        1 => format!("Moves {first} and {last}"),
        _ => format!("Moves {first} to {last}"),
    };
    format!("{moves} cost {}", counted(mistake.cost, "extra move"))
}

/// `You played disk 1 from Source to Destination`
pub fn played_move(setup: &Setup, mistake: &Mistake) -> String {
    let verb = if mistake.last == mistake.number { "played" } else { "began with" };
    format!("You {verb} {}", moved(setup, mistake.played))
}

/// `Better: disk 1 from Source to Auxiliary, so that disk 2 can go to Destination`
pub fn better_move(setup: &Setup, mistake: &Mistake) -> String {
    let Mistake { played, better, .. } = *mistake;
    let peg = peg_name(setup, played.route.to);
    let why = match &mistake.why {
        WhyBetter::TakesBack(number) => format!("which takes back move {}", grouped(*number)),
        WhyBetter::Purpose(reason) => purpose(setup, better, reason),
        WhyBetter::PlayedInto(obstacle) if played.disk == better.disk => avoided(obstacle, peg),
        WhyBetter::PlayedInto(Obstacle::Blocks(others)) => {
            format!("since your move keeps {} off {peg}", listed_disks(others.iter().copied()))
        }
        WhyBetter::PlayedInto(Obstacle::Covers(under)) => {
            format!("since your move buries disk {under}")
        }
        WhyBetter::PlayedInto(Obstacle::BuriedBy(over)) => {
            format!("since your move lets disk {over} bury disk {}", played.disk)
        }
    };
    format!("Better: {}, {why}", moved(setup, better))
}

/// The words that follow a move, in which its disk is "it".
fn purpose(setup: &Setup, Move { disk, route }: Move, reason: &Reason) -> String {
    let (name, home) = (|peg| peg_name(setup, peg), setup.goal.peg_of(disk).unwrap_or(route.to));
    match *reason {
        Reason::Avoids(Obstacle::Covers(under)) => format!("so that disk {under} can get out"),
        Reason::Avoids(ref obstacle) => avoided(obstacle, name(route.from)),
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

/// Why a disk is better off anywhere but on this peg.
fn avoided(obstacle: &Obstacle, peg: &str) -> String {
    match obstacle {
        Obstacle::Blocks(others) => {
            format!("so that {} can use {peg}", listed_disks(others.iter().copied()))
        }
        Obstacle::Covers(under) => format!("so as not to bury disk {under} on {peg}"),
        Obstacle::BuriedBy(over) => format!("so that disk {over} can't bury it on {peg}"),
    }
}

#[cfg(test)]
mod tests {
    use hanoi::dealer::graded_riddle;
    use hanoi::puzzle::{Difficulty, Seed};

    use super::*;
    use crate::testing::{played, standard};

    fn told(setup: Setup, moves: &str) -> Vec<String> {
        let game = played(setup, moves);
        let told =
            |it: Mistake| format!("{}. {}", mistake_cost(&it), better_move(game.setup(), &it));
        game.mistakes().map(told).collect()
    }

    #[test]
    fn a_reason_names_no_peg_that_both_moves_free() {
        assert_eq!(
            told(graded_riddle(Difficulty::Expert, Seed(26)), "34"),
            ["Move 1 cost 2 extra moves. Better: disk 1 from Peg 3 to Peg 2, on its way to Peg 1"]
        );
    }

    #[test]
    fn a_move_that_is_missed_three_times_is_told_once() {
        let told = told(graded_riddle(Difficulty::Easy, Seed(1)), "21 24 12 24 21 42 21");
        assert!(told.len() == 1 && told[0].starts_with("Moves 1 to 7 cost 6 extra"), "{told:?}");
    }

    #[test]
    fn a_mistake_that_is_made_again_and_again_is_told_once_for_each_hundred() {
        let told = told(standard("classic", 3), &"13 31 ".repeat(150));
        let costs: Vec<&str> = told.iter().filter_map(|told| told.split('.').next()).collect();
        assert_eq!(
            costs,
            ["Moves 2 to 200 cost 200 extra moves", "Moves 202 to 300 cost 100 extra moves"]
        );
    }
}
