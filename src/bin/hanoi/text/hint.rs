//! Why a hinted move is the one to make. Every reason ends at that move.

use hanoi::puzzle::{Move, Route, Setup};
use hanoi::solver::{Hint, Obstacle, Reason};

use super::peg_name;

/// The reason for a hint. In a recursive solution it is a chain, from the largest disk that has to
/// move down to this move.
pub fn hint_reason(setup: &Setup, hint: &Hint) -> String {
    match hint.reason {
        Reason::MakesWay { frees, largest } if frees == largest => {
            format!("{}, so {}", aim(setup, frees), goes(setup, hint.next))
        }
        Reason::MakesWay { largest, .. } => {
            format!("{}. {}", aim(setup, largest), short_hint_reason(setup, hint))
        }
        _ => short_hint_reason(setup, hint),
    }
}

/// Only the last link of [`hint_reason`], for a small window.
pub fn short_hint_reason(setup: &Setup, hint: &Hint) -> String {
    let next = hint.next;
    let (name, Route { from, to }) = (|peg| peg_name(setup, peg), next.route);
    let home = setup.goal.peg_of(next.disk).unwrap_or(to);
    let purpose = match hint.reason {
        Reason::IsLargest if home == from => {
            return format!(
                "Disk {} has to make room for now, so it goes to {}",
                next.disk,
                name(to)
            );
        }
        Reason::IsLargest if home != to => format!("On its way to {},", name(home)),
        Reason::IsLargest => "The way is clear, so".into(),
        Reason::MakesWay { frees, .. } => {
            format!("To let disk {} move to {},", frees.disk, name(frees.route.to))
        }
        Reason::StaysThere => {
            return format!("Disk {} is home for good once it goes to {}", next.disk, name(to));
        }
        Reason::Avoids(Obstacle::Covers(under)) => format!("To uncover disk {under},"),
        Reason::Avoids(Obstacle::Blocks(ref others)) if others[0] > next.disk => {
            format!("To clear {} for disk {},", name(from), others[0])
        }
        Reason::Avoids(Obstacle::Blocks(ref others)) => {
            format!("To make room on {} for disk {},", name(from), others[0])
        }
        Reason::Avoids(Obstacle::BuriedBy(over)) => {
            format!("Before disk {over} can bury it on {},", name(from))
        }
        Reason::PassesOn(peg) if peg == home => format!("On its way to {},", name(peg)),
        Reason::PassesOn(peg) => format!("On its way to a stop at {},", name(peg)),
    };
    format!("{purpose} {}", goes(setup, next))
}

/// What the largest disk is after, in words that agree with the goal.
fn aim(setup: &Setup, Move { disk, route }: Move) -> String {
    let name = |peg| peg_name(setup, peg);
    match setup.goal.peg_of(disk).unwrap_or(route.to) {
        home if home == route.to => format!("Disk {disk} must reach {}", name(home)),
        home if home == route.from => format!("Disk {disk} must make room for now"),
        home => format!("Disk {disk} gets to {} by way of {}", name(home), name(route.to)),
    }
}

fn goes(setup: &Setup, step: Move) -> String {
    format!("disk {} goes to {}", step.disk, peg_name(setup, step.route.to))
}

#[cfg(test)]
mod tests {
    use hanoi::puzzle::{Level, Puzzle};
    use hanoi::solver::Solver;

    use super::*;
    use crate::testing::{custom, position, standard};

    fn reason(setup: &Setup, at: &str) -> String {
        hint_reason(setup, &Solver::new(setup).hint(&position(at), 0).unwrap())
    }

    #[test]
    fn a_reason_agrees_with_the_arrow_and_with_the_goal() {
        assert_eq!(
            reason(&standard("classic", 3), "3,2/1/-"),
            "Disk 3 must reach Destination. To let disk 2 move to Auxiliary, disk 1 goes to Destination"
        );
        assert_eq!(
            reason(&standard("bicolor", 2), "2r,1g/2g,1r/-"),
            "Disk 2r gets to Peg 2 by way of Peg 3, so disk 1g goes to Peg 2"
        );
        assert_eq!(
            reason(&custom("classic", "3/-/2,1", "2,1/-/3"), "3/-/2,1"),
            "On its way to Peg 3, disk 3 goes to Peg 2"
        );
    }

    #[test]
    fn every_reason_ends_at_its_move_and_differs_from_the_last() {
        let own = Puzzle::all().iter().map(|puzzle| standard(puzzle.name, 4));
        for setup in own.chain(Level::all().map(Setup::of_level)) {
            let (solver, mut here, mut last) =
                (Solver::new(&setup), setup.start.clone(), String::new());
            while let Some(hint) = solver.hint(&here, 0) {
                let reason = hint_reason(&setup, &hint);
                let ending = format!("goes to {}", peg_name(&setup, hint.next.route.to));
                let names_disk =
                    reason.to_lowercase().contains(&format!("disk {} ", hint.next.disk));
                assert!(reason.ends_with(&ending) && names_disk && reason != last, "{reason}");
                here.apply(hint.next);
                last = reason;
            }
            assert_eq!(here, setup.goal);
        }
    }
}
