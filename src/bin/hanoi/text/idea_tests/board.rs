//! A search of a riddle that shares only the rules with the game's own.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet, VecDeque};

use hanoi::game::Game;
use hanoi::puzzle::{Assumption, Disk, GamePosition, Move, Peg, Setup};

/// A move, and the position that it is made from.
pub type Step<'a> = (&'a GamePosition, Move);

/// Every position that can be reached, numbered from the start, and the moves from each.
pub struct Board<'a> {
    pub setup: &'a Setup,
    positions: Vec<GamePosition>,
    moves: Vec<Vec<(Move, usize)>>,
    pub shortest: usize,
}

impl<'a> Board<'a> {
    pub fn new(setup: &'a Setup) -> Self {
        let (mut positions, mut moves) = (vec![setup.start.clone()], Vec::new());
        let mut numbers = HashMap::from([(setup.start.clone(), 0)]);
        while let Some(before) = positions.get(moves.len()).cloned() {
            let with_number = |step: Move| {
                let mut after = before.clone();
                after.apply(step);
                let number = *numbers.entry(after).or_insert_with_key(|after| {
                    positions.push(after.clone());
                    positions.len() - 1
                });
                (step, number)
            };
            moves.push(setup.rules().legal_moves(&before).map(with_number).collect());
        }
        let board = Self { setup, positions, moves, shortest: 0 };
        Self { shortest: board.fewest_without(|_| false).unwrap(), ..board }
    }

    /// The fewest moves of a solution that goes from stage 0 to stage `last`, where `stages` gives
    /// those that may follow a move.
    fn fewest(&self, last: u8, stages: impl Fn(u8, Step) -> Vec<u8>) -> Option<usize> {
        let (mut seen, mut queue) = (HashSet::new(), VecDeque::from([(0, 0, 0)]));
        while let Some((here, stage, moves)) = queue.pop_front() {
            let is_won = self.positions[here] == self.setup.goal;
            if is_won && stage == last {
                return Some(moves);
            }
            for &(step, next) in self.moves[here].iter().filter(|_| !is_won) {
                let stages = stages(stage, (&self.positions[here], step)).into_iter();
                let unseen = stages.filter(|&stage| seen.insert((next, stage)));
                queue.extend(unseen.map(|stage| (next, stage, moves + 1)));
            }
        }
        None
    }

    fn fewest_without(&self, is_forbidden: impl Fn(Step) -> bool) -> Option<usize> {
        self.fewest(0, |_, step| if is_forbidden(step) { vec![] } else { vec![0] })
    }

    pub fn always_has(&self, is_such: impl Fn(Step) -> bool) -> bool {
        self.fewest_without(is_such) != Some(self.shortest)
    }

    pub fn fewest_keeping(&self, assumption: Assumption) -> Option<usize> {
        let Assumption::Before { large, small } = assumption else {
            return self.fewest_without(|step| self.breaks(assumption, step));
        };
        // In stage 1 the large disk has made its last move, and in stage 2 the small one has moved since.
        self.fewest(2, |stage, (_, step)| match (stage, step.disk.size) {
            (0, size) if size == large => vec![0, 1],
            (_, size) if size == large => vec![],
            (1, size) if size == small => vec![2],
            _ => vec![stage],
        })
    }

    pub fn breaks(&self, assumption: Assumption, (before, step): Step) -> bool {
        let (disk, is_moving) = (assumption.disk(), step.disk.size == assumption.disk());
        let [start, here, home] =
            [&self.setup.start, before, &self.setup.goal].map(|at| peg(at, disk));
        match assumption {
            Assumption::Direct(_) => is_moving && self.setup.rules().is_detour(step.route, home),
            Assumption::Stays(_) => is_moving && here == home,
            Assumption::NoWait(_) => !is_moving && here != start && here != home,
            Assumption::NotOn { small, .. } => {
                let lands_on_it = before.top(step.route.to) == Some(Disk::plain(disk));
                step.disk.size == small && lands_on_it && here != home
            }
            Assumption::Before { .. } => unreachable!("no single move breaks an order"),
        }
    }

    pub fn was_kept(&self, assumption: Assumption, game: &Game) -> bool {
        let moves: Vec<Move> = game.own_moves().collect();
        let last = |size| moves.iter().rposition(|step| step.disk.size == size).unwrap();
        match assumption {
            Assumption::Before { large, small } => last(large) < last(small),
            _ => (0..).zip(&moves).all(|(index, &step)| {
                !self.breaks(assumption, (&game.position_after(index), step))
            }),
        }
    }

    /// The game that brings each disk home as soon as can be, at its luckiest. None if that gets stuck.
    pub fn rushed(&self) -> Option<Game> {
        let mut ends = BTreeMap::from([(0, Vec::new())]);
        for size in (1..=self.setup.size()).rev() {
            let is_home = |here: usize| {
                let is_home =
                    |disk| peg(&self.positions[here], disk) == peg(&self.setup.goal, disk);
                (size..=self.setup.size()).all(is_home)
            };
            let mut ways = Vec::new();
            for (from, so_far) in ends {
                let (mut ring, mut seen) = (vec![(from, so_far)], HashSet::from([from]));
                while !ring.is_empty() && !ring.iter().any(|&(here, _)| is_home(here)) {
                    let mut next_ring = Vec::new();
                    for (here, way) in ring {
                        let unseen =
                            self.moves[here].iter().filter(|&&(_, next)| seen.insert(next));
                        next_ring.extend(
                            unseen.map(|&(step, next)| (next, [&way[..], &[step]].concat())),
                        );
                    }
                    ring = next_ring;
                }
                ways.extend(ring.into_iter().filter(|&(here, _)| is_home(here)));
            }
            // Of the ways to one position, the map keeps the last.
            ways.sort_by_key(|(_, way)| Reverse(way.len()));
            ends = BTreeMap::from_iter(ways);
        }
        let mut game = Game::new(self.setup.clone());
        ends.pop_first()?.1.iter().for_each(|step| _ = game.play(step.route).unwrap());
        Some(game)
    }
}

pub fn peg(position: &GamePosition, disk: u8) -> Peg {
    position.peg_of(Disk::plain(disk)).unwrap()
}
