//! The moves behind the costs, filled in from the largest pair down.

use std::iter;

use super::choices::{Crossing, Subgoal};
use super::costs::{Costs, distance};
use crate::puzzle::{Move, Peg, Position, Route, Rules, Size};
use crate::solver::Listing;
use crate::solver::leg::{Step, TowerMethod};

/// Up to this size, ties are broken as they always have been, since saved runs depend on it.
pub const STEPPED: Size = 7;

#[derive(Clone, Copy)]
enum Part {
    Fixed(Step),
    /// The smaller disks have yet to be got from one tower to another. A peg that is missing
    /// stands for their start or their goal.
    Gap(Option<Peg>, Option<Peg>),
}

pub fn legs(start: &Position, goal: &Position) -> Vec<Step> {
    let costs = Costs::between(start, goal);
    let mut parts = vec![Part::Gap(None, None)];
    for size in (1..=goal.size()).rev() {
        parts = with_pair(&parts, &costs, size);
    }
    let fixed = |part| if let Part::Fixed(leg) = part { Some(leg) } else { None };
    parts.into_iter().filter_map(fixed).collect()
}

/// Always takes the smallest disk, and then the leftmost pegs, that bring the goal nearer.
pub fn step_by_step(start: &Position, goal: &Position) -> Listing {
    let (rules, mut here) = (Rules::CLASSIC, start.clone());
    let moves = (0..distance(start, goal)).rev().map(|nearer| {
        let mut legal: Vec<Move> =
            rules.allowed_routes().filter_map(|route| rules.check(&here, route).ok()).collect();
        legal.sort_by_key(|step| step.disk.size);
        let step = legal.into_iter().find(|&step| {
            here.apply(step);
            let is_nearer = distance(&here, goal) == nearer;
            if !is_nearer {
                here.apply(step.reversed());
            }
            is_nearer
        });
        step.expect("some move leads nearer")
    });
    Listing::new(start, moves.collect())
}

/// Puts the moves of the pair of this size into the gaps, which leaves gaps for the smaller.
fn with_pair(parts: &[Part], costs: &Costs, size: Size) -> Vec<Part> {
    let (subgoal, _) = subgoal_of(parts).reduced();
    let choice = costs.best(size, subgoal);
    let open = if let Subgoal::Gather { transfers, .. } = subgoal { transfers.into() } else { 0 };
    let mut crossings = [choice.crossing, Crossing::TurnedOver].into_iter().take(open);
    let mut filled = Vec::new();
    for &part in parts {
        match part {
            Part::Fixed(_) => filled.push(part),
            Part::Gap(None, to) => fill(&mut filled, None, choice.out, to),
            Part::Gap(from, None) => fill(&mut filled, from, choice.home, None),
            Part::Gap(Some(from), Some(to)) => match crossings.next() {
                Some(crossing) => {
                    fill(&mut filled, Some(from), &crossing.routes(Route::new(from, to)), Some(to));
                }
                None => filled.push(Part::Fixed(TowerMethod::Doubled.tower(size, from, to))),
            },
        }
    }
    filled
}

fn subgoal_of(parts: &[Part]) -> Subgoal {
    let (mut first, mut last, mut transfers) = (None, None, 0);
    for part in parts {
        match *part {
            Part::Fixed(_) => {}
            Part::Gap(None, to) => first = to,
            Part::Gap(from, None) => last = from,
            Part::Gap(..) => transfers += 1,
        }
    }
    first.zip(last).map_or(Subgoal::None, |(first, last)| Subgoal::Gather {
        first,
        last,
        transfers,
    })
}

fn fill(parts: &mut Vec<Part>, mut from: Option<Peg>, path: &[Route], to: Option<Peg>) {
    let stops = path.iter().map(|&route| (Some(route.spare()), Some(route)));
    for (stop, route) in stops.chain(iter::once((to, None))) {
        if stop != from || stop.is_none() {
            parts.push(Part::Gap(from, stop));
        }
        parts.extend(route.map(|route| Part::Fixed(Step::Move(route))));
        from = stop;
    }
}
