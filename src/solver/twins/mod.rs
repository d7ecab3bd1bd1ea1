//! The shortest way between two positions with twins.
//!
//! The solver looks at one [`pair`] of twins at a time. A pair can stand in 12 ways, and only 696
//! paths between those are of any use. While a pair follows a path, the smaller disks only have to get
//! out of its way, by gathering on certain pegs in turn. That task is a *subgoal*. Its cost depends
//! only on its first peg, its last peg and its number of transfers, and two more transfers always add
//! the same cost. So 22 costs for one size give the costs for the next, and the plan is filled in from
//! the largest pair down.

mod choices;
mod pair;

use std::iter;

use self::choices::{Choice, PairCrossing, ReducedSubgoal, SUBGOALS, Subgoal, choices};
use self::pair::PairState;
use crate::puzzle::{DiskSize, GamePosition, Move, MoveCount, Peg, Route, Rules};
use crate::solver::step::{Step, TowerMethod};

/// What each subgoal costs, worked out from the smallest pair up.
struct Costs {
    /// The start and the goal of each pair, smallest first.
    ends: Vec<(PairState, PairState)>,
    /// The cost of each subgoal for the pairs up to each size, beginning with no pairs.
    by_size: Vec<[MoveCount; SUBGOALS]>,
}

pub fn distance(start: &GamePosition, goal: &GamePosition) -> MoveCount {
    Costs::between(start, goal).of(goal.size(), Subgoal::None.into())
}

impl Costs {
    fn between(start: &GamePosition, goal: &GamePosition) -> Self {
        let ends = PairState::of_pairs(start).into_iter().zip(PairState::of_pairs(goal)).collect();
        let mut costs = Self { ends, by_size: vec![[0; SUBGOALS]] };
        for size in 1..=goal.size() {
            let least = std::array::from_fn(|subgoal| costs.cheapest(size, subgoal).0);
            costs.by_size.push(least);
        }
        costs
    }

    /// What the pair of this size does best on a costed subgoal.
    fn best(&self, size: DiskSize, subgoal: Subgoal) -> &'static Choice {
        self.cheapest(size, subgoal.index()).1
    }

    fn cheapest(&self, size: DiskSize, subgoal: usize) -> (MoveCount, &'static Choice) {
        let (start, goal) = self.ends[usize::from(size) - 1];
        let penaltyd = choices(start, goal)[subgoal].iter().map(|choice| {
            (MoveCount::from(choice.moves) + self.of(size - 1, choice.smaller), choice)
        });
        penaltyd.min_by_key(|&(cost, _)| cost).expect("a pair can get from any state to any other")
    }

    fn of(&self, size: DiskSize, ReducedSubgoal { index, plain }: ReducedSubgoal) -> MoveCount {
        self.by_size[usize::from(size)][usize::from(index)]
            + MoveCount::from(plain) * ((2 << size) - 2)
    }
}

/// Up to this size, ties are broken one move at a time. Saved solver runs depend on that.
const MOVE_BY_MOVE: DiskSize = 7;

#[derive(Clone, Copy)]
enum Part {
    Fixed(Step),
    /// The smaller disks have yet to be got from one tower to another. A peg that is missing
    /// stands for their start or their goal.
    Gap(Option<Peg>, Option<Peg>),
}

pub fn steps(start: &GamePosition, goal: &GamePosition) -> Vec<Step> {
    if goal.size() <= MOVE_BY_MOVE { move_by_move(start, goal) } else { by_towers(start, goal) }
}

/// Fills in the moves behind the costs, from the largest pair down.
pub fn by_towers(start: &GamePosition, goal: &GamePosition) -> Vec<Step> {
    let costs = Costs::between(start, goal);
    let mut parts = vec![Part::Gap(None, None)];
    for size in (1..=goal.size()).rev() {
        parts = with_pair(&parts, &costs, size);
    }
    let fixed = |part| if let Part::Fixed(step) = part { Some(step) } else { None };
    parts.into_iter().filter_map(fixed).collect()
}

/// Always takes the smallest disk, and then the leftmost pegs, that bring the goal nearer.
fn move_by_move(start: &GamePosition, goal: &GamePosition) -> Vec<Step> {
    let (rules, mut here) = (Rules::CLASSIC, start.clone());
    let moves = (0..distance(start, goal)).rev().map(|nearer| {
        let mut legal: Vec<Move> = rules.legal_moves(&here).collect();
        legal.sort_by_key(|step| step.disk.size);
        let step = legal.into_iter().find(|&step| {
            here.apply(step);
            let is_nearer = distance(&here, goal) == nearer;
            if !is_nearer {
                here.apply(step.reversed());
            }
            is_nearer
        });
        Step::Move(step.expect("some move leads nearer").route)
    });
    moves.collect()
}

/// Puts the moves of the pair of this size into the gaps, which leaves gaps for the smaller.
fn with_pair(parts: &[Part], costs: &Costs, size: DiskSize) -> Vec<Part> {
    let (subgoal, _) = subgoal_of(parts).reduced();
    let choice = costs.best(size, subgoal);
    let open = if let Subgoal::Gather { transfers, .. } = subgoal { transfers.into() } else { 0 };
    let mut crossings = [choice.crossing, PairCrossing::TurnedOver].into_iter().take(open);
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
