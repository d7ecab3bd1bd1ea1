//! The rules of a board in words: its short pegs, its routes, and its dead ends.

use hanoi::game::DeadEnd;
use hanoi::puzzle::{Peg, Route, Rules, Setup};

use super::{counted, grouped};

pub const DEAD_END: &str = "Dead end: the goal can't be reached from here";

/// What holds on this board that does not in the classic puzzle, as whole sentences.
pub fn own_rule(setup: &Setup) -> Option<String> {
    let routes = setup.limits.routes.map(|_| format!("Disks move {}.", routes(setup.rules())));
    let sentences = [setup.puzzle.rule.map(String::from), heights(setup), routes];
    sentences.into_iter().flatten().reduce(|so_far, next| format!("{so_far} {next}"))
}

/// The short pegs and the routes in one line of the smallest window. None for a board without them.
pub fn limits_in_brief(setup: &Setup) -> Option<&'static str> {
    match (setup.has_short_peg(), setup.limits.routes) {
        (true, Some(_)) => Some("Mind the arrows and the pegs' heights."),
        (true, None) => Some("A full peg takes no more disks."),
        (false, Some(_)) => Some("Disks move only along the arrows."),
        (false, None) => None,
    }
}

/// `Peg 2 holds only 2 disks and peg 3 only 1.` Pegs of one height are named together.
fn heights(setup: &Setup) -> Option<String> {
    let mut groups: Vec<(u8, Vec<String>)> = Vec::new();
    for peg in setup.goal.pegs() {
        let Some(holds) = setup.short_peg_height(peg) else { continue };
        match groups.iter_mut().find(|(height, _)| *height == holds) {
            Some((_, pegs)) => pegs.push(peg.number().to_string()),
            None => groups.push((holds, vec![peg.number().to_string()])),
        }
    }
    let ((holds, pegs), others) = groups.split_first()?;
    let (disks, numbers) = (counted((*holds).into(), "disk"), listed(pegs.iter().cloned()));
    let first = match pegs.len() {
        1 => format!("Peg {numbers} holds only {disks}"),
        all if all == usize::from(setup.rules().pegs) => format!("Every peg holds only {disks}"),
        _ => format!("Pegs {numbers} hold only {disks} each"),
    };
    let others = others.iter().map(|(holds, pegs)| {
        let word = if pegs.len() == 1 { "peg" } else { "pegs" };
        format!("{word} {} only {holds}", listed(pegs.iter().cloned()))
    });
    Some(listed([first].into_iter().chain(others)) + ".")
}

/// `only to a neighbouring peg`, `only to or from peg 2`, or `only 1→2, 2→3 and 3→1`
pub(super) fn routes(rules: Rules) -> String {
    let are_just = |is_meant: &dyn Fn(Route) -> bool| {
        Route::all(rules.pegs).all(|route| rules.allow(route) == is_meant(route))
    };
    let is_hub = |&hub: &Peg| are_just(&|route| route.from == hub || route.to == hub);
    if are_just(&|route| route.from.index().abs_diff(route.to.index()) == 1) {
        "only to a neighbouring peg".into()
    } else if rules.pegs == 4
        && are_just(&|route| route.from.index().abs_diff(route.to.index()) != 2)
    {
        "only to a neighbour, or between pegs 1 and 4".into()
    } else if let Some(hub) = Peg::row(rules.pegs).find(is_hub) {
        format!("only to or from peg {}", hub.number())
    } else {
        format!("only {}", listed(rules.allowed_routes().map(short_route)))
    }
}

/// `1→3`
fn short_route(Route { from, to }: Route) -> String {
    format!("{}→{}", from.number(), to.number())
}

/// The hint at a dead end.
pub fn way_back(DeadEnd { lost_by, back }: DeadEnd) -> String {
    format!("Go back {}: move {} led into this dead end", counted(back, "move"), grouped(lost_by))
}

/// `a, b and c`
pub fn listed(items: impl Iterator<Item = String>) -> String {
    match &items.collect::<Vec<_>>()[..] {
        [others @ .., last] if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        one => one.concat(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::limited;

    #[test]
    fn a_board_is_told_by_its_shape_where_it_has_one() {
        let told = |limits| own_rule(&limited(limits, "2,1/3/-/-", "2/3/1/-")).unwrap();
        assert_eq!(told("3,2,1,3 -"), "Peg 2 holds only 2 disks and peg 3 only 1.");
        assert_eq!(told("9,1,1,9 -"), "Pegs 2 and 3 hold only 1 disk each.");
        assert_eq!(told("2,1,2,2 -"), "Pegs 1, 3 and 4 hold only 2 disks each and peg 2 only 1.");
        assert_eq!(told("2,2,2,2 -"), "Every peg holds only 2 disks.");
        assert_eq!(told("- 12,21,23,32,34,43"), "Disks move only to a neighbouring peg.");
        assert_eq!(
            told("- 12,14,21,23,32,34,41,43"),
            "Disks move only to a neighbour, or between pegs 1 and 4."
        );
        assert_eq!(told("- 13,31,23,32,34,43"), "Disks move only to or from peg 3.");
        assert_eq!(told("2,3,3,3 13"), "Peg 1 holds only 2 disks. Disks move only 1→3.");
        assert_eq!(told("- 12,23,34,41"), "Disks move only 1→2, 2→3, 3→4 and 4→1.");
    }
}
