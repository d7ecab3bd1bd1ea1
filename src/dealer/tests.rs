//! The riddles by difficulty and the last chapter, against a search that shares only the rules.

use std::collections::{HashMap, HashSet};
use std::mem::discriminant;

use super::{graded_riddle, random_riddle};
use crate::puzzle::{Chapter, Difficulty, Disk, GamePosition, Move, Peg, Seed, Setup};
use crate::solver::Idea;

/// What is counted of the shortest ways to a position: the fewest of each, and how many there are.
#[derive(Clone, Copy, Debug, Default)]
struct Ways {
    moves: u32,
    detours: u32,
    large_detours: u32,
    count: u64,
}

fn steps(setup: &Setup, from: Peg, to: Peg, most: u32) -> u32 {
    let onward = setup.rules().allowed_routes().filter(|route| route.from == from && most > 0);
    let longer = onward.map(|route| 1 + steps(setup, route.to, to, most - 1));
    if from == to { 0 } else { longer.min().unwrap_or(99) }
}

/// Searches forwards, one move at a time, to the nearest positions that are wanted.
fn nearest(
    setup: &Setup,
    from: &GamePosition,
    is_wanted: impl Fn(&GamePosition) -> bool,
) -> HashMap<GamePosition, Ways> {
    let rules = setup.rules();
    let far = Peg::ALL.map(|from| Peg::ALL.map(|to| steps(setup, from, to, 3)));
    let mut seen = HashSet::from([from.clone()]);
    let mut ring = HashMap::from([(from.clone(), Ways { count: 1, ..Ways::default() })]);
    while !ring.is_empty() && !ring.keys().any(&is_wanted) {
        let mut next: HashMap<GamePosition, Ways> = HashMap::new();
        for (position, ways) in &ring {
            for step @ Move { disk, route } in rules.legal_moves(position) {
                let mut after = position.clone();
                after.apply(step);
                if seen.contains(&after) {
                    continue;
                }
                let home = setup.goal.peg_of(disk).unwrap().index();
                let is_detour = far[route.to.index()][home] >= far[route.from.index()][home];
                let detours = ways.detours + u32::from(is_detour);
                let large_detours = ways.large_detours + u32::from(is_detour && disk.size > 2);
                let known = next.entry(after).or_insert(Ways {
                    moves: ways.moves + 1,
                    detours,
                    large_detours,
                    count: 0,
                });
                known.detours = known.detours.min(detours);
                known.large_detours = known.large_detours.min(large_detours);
                known.count += ways.count;
            }
        }
        seen.extend(next.keys().cloned());
        ring = next;
    }
    ring.retain(|position, _| is_wanted(position));
    ring
}

fn shortest_ways(setup: &Setup) -> Ways {
    nearest(setup, &setup.start, |position| *position == setup.goal)[&setup.goal]
}

/// The moves of the obvious method, at its luckiest.
fn largest_first(setup: &Setup) -> u32 {
    let mut ends = HashMap::from([(setup.start.clone(), 0)]);
    for size in (1..=setup.size()).rev() {
        let is_home = |position: &GamePosition| {
            (size..=setup.size())
                .map(Disk::plain)
                .all(|disk| position.peg_of(disk) == setup.goal.peg_of(disk))
        };
        let mut next: HashMap<GamePosition, u32> = HashMap::new();
        for (from, so_far) in ends {
            for (end, ways) in nearest(setup, &from, is_home) {
                let known = next.entry(end).or_insert(u32::MAX);
                *known = (*known).min(so_far + ways.moves);
            }
        }
        ends = next;
    }
    ends[&setup.goal]
}

#[test]
fn each_difficulty_is_what_the_manual_says() {
    let definitions = [(2..=3, 9), (4..=5, 13), (6..=7, 17), (8..=20, 20)];
    for (difficulty, (detours, most_moves)) in Difficulty::ALL.into_iter().zip(definitions) {
        for seed in (0..30).chain([u64::MAX]) {
            let setup = graded_riddle(difficulty, Seed(seed));
            let (ways, id) = (shortest_ways(&setup), setup.id);
            assert!(detours.contains(&ways.detours) && ways.large_detours > 0, "{id}: {ways:?}");
            assert!(ways.moves <= most_moves && 4 * ways.detours >= ways.moves, "{id}: {ways:?}");
            assert!(largest_first(&setup) >= ways.moves + 2, "{id}");
        }
    }
}

#[test]
fn the_first_thousand_seeds_vary_rarely_repeat_and_never_change() {
    let mut pinned = include_str!("../../tests/data/graded-riddles.tsv").lines().skip(1);
    for difficulty in Difficulty::ALL {
        let (mut riddles, mut boards) = (HashSet::new(), HashMap::new());
        for seed in 0..=1000 {
            let setup = graded_riddle(difficulty, Seed(seed));
            let [heights, routes] = setup.limits.texts().map(|text| text.unwrap_or("-".into()));
            let dealt = format!("{heights}\t{routes}\t{}\t{}", setup.start, setup.goal);
            if seed % 10 == 0 {
                assert_eq!(Some(format!("{difficulty}\t{seed}\t{dealt}").as_str()), pinned.next());
            }
            riddles.insert(dealt);
            *boards.entry((heights, routes)).or_insert(0) += 1;
        }
        assert!(riddles.len() > 992, "{difficulty}: {} differ", riddles.len());
        assert!(boards.len() > 12 && boards.values().all(|&count| count < 200), "{boards:?}");
    }
    assert_eq!(pinned.next(), None);
}

#[test]
fn a_riddle_that_the_game_chooses_has_a_costly_idea_of_a_new_kind_and_is_that_of_its_seed() {
    fastrand::seed(44);
    for difficulty in Difficulty::ALL {
        let (mut last, mut kinds) = (None, Vec::new());
        for _ in 0..25 {
            let setup = random_riddle(difficulty, last.as_ref());
            assert_eq!(setup, graded_riddle(difficulty, setup.seed.unwrap()));
            let Idea { assumption, fewest, shortest } = Idea::behind(&setup).unwrap();
            assert!(fewest.is_none_or(|fewest| fewest >= shortest + 3), "{}", setup.id);
            assert_ne!(kinds.last(), Some(&discriminant(&assumption)), "{}", setup.id);
            kinds.push(discriminant(&assumption));
            last = Some(setup);
        }
        assert!(HashSet::<_>::from_iter(kinds).len() >= 3, "{difficulty}");
    }
}

#[test]
fn the_finale_is_dense_in_detours_and_each_level_has_one_solution() {
    let finale = Chapter::all().iter().find(|chapter| chapter.levels[0].number == 62).unwrap();
    assert_eq!(finale.levels.len(), 7);
    for setup in finale.levels.iter().map(Setup::of_level) {
        let ways = shortest_ways(&setup);
        assert!(ways.moves <= 16 && ways.count == 1, "{}: {ways:?}", setup.id);
        assert!(ways.detours >= 5 && 5 * ways.detours >= 2 * ways.moves, "{}: {ways:?}", setup.id);
    }
}
