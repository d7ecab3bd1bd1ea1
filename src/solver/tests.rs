use std::collections::{HashMap, VecDeque};

use fastrand::Rng;

use super::iterative::Iterative;
use super::*;
use crate::puzzle::{
    Disk, DiskSize, GamePosition, Move, MoveCount, Peg, Puzzle, Route, Rules, Setup,
};
use crate::testing::{position, puzzle, random_position, route, standard};

fn recursive(size: DiskSize, Route { from, to }: Route, moves: &mut Vec<Move>) {
    if size > 0 {
        let spare = Peg::spare(from, to);
        recursive(size - 1, Route::new(from, spare), moves);
        moves.push(Move { disk: Disk::plain(size), route: Route::new(from, to) });
        recursive(size - 1, Route::new(spare, to), moves);
    }
}

/// Every position with its distance to the goal, by a search that shares nothing with the solvers.
pub fn breadth_first(setup: &Setup) -> Vec<(GamePosition, MoveCount)> {
    let (rules, goal) = (setup.rules(), &setup.goal);
    let mut found = HashMap::from([(goal.clone(), 0)]);
    let mut queue = VecDeque::from([(goal.clone(), 0)]);
    while let Some((here, distance)) = queue.pop_front() {
        for route in rules.allowed_routes().map(Route::reversed) {
            let fits = |disk: &Disk| here.top(route.to).is_none_or(|under| disk.fits_on(under));
            let Some(disk) = here.top(route.from).filter(fits) else { continue };
            let mut before = here.clone();
            before.apply(Move { disk, route });
            if rules.overfull_peg(&before).is_some() {
                continue;
            }
            found.entry(before.clone()).or_insert_with(|| {
                queue.push_back((before, distance + 1));
                distance + 1
            });
        }
    }
    let mut found: Vec<_> = found.into_iter().collect();
    found.sort_by_cached_key(|(position, _)| position.to_string());
    found
}

/// Replays a solution under the rules, and returns its length.
fn replayed(solution: &Plan, setup: &Setup, start: &GamePosition) -> MoveCount {
    let mut here = start.clone();
    let mut length = 0;
    for step in solution.moves_after(0) {
        assert_eq!(setup.rules().check(&here, step.route), Ok(step));
        here.apply(step);
        length += 1;
    }
    assert_eq!((&here, solution.length()), (&setup.goal, length));
    length
}

pub fn replayed_length(solver: &Solver, setup: &Setup, start: &GamePosition) -> MoveCount {
    let length = replayed(&solver.solution(start), setup, start);
    assert_eq!(solver.to_go(start, 0).enough(), Some(length));
    length
}

fn every_position(name: &str, size: DiskSize) -> Vec<GamePosition> {
    breadth_first(&standard(name, size)).into_iter().map(|(position, _)| position).collect()
}

/// A set-up of any size, whatever the catalogue allows.
fn between(name: &str, start: GamePosition, goal: GamePosition) -> Setup {
    Setup::free_play(puzzle(name), start, goal, None)
}

fn toward(name: &str, goal: &GamePosition) -> Setup {
    between(name, goal.clone(), goal.clone())
}

fn custom(name: &str, start: &str, goal: &str) -> Setup {
    between(name, position(start), position(goal))
}

/// The plan that twins get above the sizes at which they are stepped.
fn planned_twins(start: &GamePosition, goal: &GamePosition) -> Plan {
    Plan::new(start, twins::by_towers(start, goal))
}

#[test]
fn the_iterative_rule_makes_the_moves_of_the_recursive_definition() {
    for size in 1..=12 {
        for route in Rules::CLASSIC.allowed_routes() {
            let mut expected = Vec::new();
            recursive(size, route, &mut expected);
            let moves: Vec<Move> = Iterative::new(1, size, route, route.spare()).collect();
            assert_eq!(moves, expected);
            assert_eq!(moves.len(), (1 << size) - 1);
        }
    }
}

#[test]
fn the_tower_is_finished_by_a_shortest_way_from_every_position() {
    for size in 1..=6 {
        let setup = standard("classic", size);
        let solver = Solver::new(&setup);
        for (start, distance) in breadth_first(&setup) {
            assert_eq!(replayed_length(&solver, &setup, &start), distance, "from {start}");
        }
    }
}

#[test]
fn every_pair_of_positions_is_joined_by_a_shortest_way() {
    for (size, expected_sum) in [(2, 144), (3, 2_838), (4, 53_160), (5, 975_678)] {
        let mut sum = 0;
        for goal in every_position("classic", size) {
            let setup = toward("classic", &goal);
            let solver = Solver::new(&setup);
            for (start, distance) in breadth_first(&setup) {
                assert_eq!(replayed_length(&solver, &setup, &start), distance, "{start} to {goal}");
                sum += distance;
            }
        }
        assert_eq!(sum, expected_sum);
    }
}

#[test]
fn every_reference_row_is_solved_in_its_length() {
    let rows = include_str!("../../tests/data/reference.tsv").lines().skip(1);
    let mut solvers = HashMap::new();
    for row in rows {
        let [name, start, goal, moves] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("bad row {row}")
        };
        let setup = custom(name, start, goal);
        let solver = solvers.entry((name, goal)).or_insert_with(|| Solver::new(&setup));
        assert_eq!(replayed_length(solver, &setup, &setup.start).to_string(), moves, "{row}");
    }
    assert!(solvers.len() > 100);
}

#[test]
fn a_solution_can_be_entered_at_any_move() {
    let setups = [
        custom("classic", "3/-/2,1", "2,1/-/3"),
        custom("classic", "5,2/4,1/3", "3,1/5/4,2"),
        standard("adjacent", 6),
        standard("cyclic", 6),
        standard("bicolor", 6),
        standard("bicolor", 9),
        standard("four-pegs", 20),
    ];
    for setup in setups {
        let solution = Solver::new(&setup).solution(&setup.start);
        let mut here = setup.start.clone();
        for (made, step) in (0..).zip(solution.moves_after(0)) {
            assert_eq!(solution.position_after(made), here);
            assert_eq!(solution.moves_after(made).next(), Some(step));
            here.apply(step);
        }
        assert_eq!(solution.position_after(MoveCount::MAX), setup.goal);
    }
}

#[test]
fn the_largest_of_64_disks_crosses_half_way() {
    let setup = standard("classic", 64);
    let solution = Solver::new(&setup).solution(&setup.start);
    assert_eq!(solution.length(), u64::MAX.into());
    assert_eq!(
        solution.moves_after((1 << 63) - 1).next(),
        Some(Move { disk: Disk::plain(64), route: route(1, 3) })
    );
    assert_eq!(solution.position_after(1 << 63).stack(Peg::THIRD), [Disk::plain(64)]);
}

#[test]
fn split_takes_three_sevenths_of_two_to_the_n() {
    for size in 2..=64 {
        let setup = standard("split", size);
        assert_eq!(Solver::new(&setup).shortest(), 3 * (1 << size) / 7);
    }
}

#[test]
fn the_split_recursion_accounts_for_every_move_of_the_solution() {
    for size in 2..=10 {
        let setup = standard("split", size);
        let solution = Solver::new(&setup).solution(&setup.start);
        for made in 0..solution.length() {
            let task = SplitTask::find(&setup, &solution.position_after(made)).unwrap();
            let into_task = made + task.length() - solution.length();
            assert_eq!(task.step == SplitStep::Across, into_task < 1 << (task.size - 2));
        }
    }
}

#[test]
fn on_the_shortest_path_the_whole_tower_is_under_way() {
    let setup = standard("classic", 5);
    let solution = Solver::new(&setup).solution(&setup.start);
    for made in 0..31 {
        let expected = RecursiveCall { size: 5, route: route(1, 3), made };
        assert_eq!(RecursiveCall::find(&setup, &solution.position_after(made)), Some(expected));
    }
    assert_eq!(RecursiveCall::find(&setup, &setup.goal), None);
}

#[test]
fn the_current_recursive_call_always_leads_to_the_solvers_next_moves() {
    for goal in every_position("classic", 4) {
        let setup = toward("classic", &goal);
        let solver = Solver::new(&setup);
        for here in every_position("classic", 4) {
            let Some(outermost) = RecursiveCall::find(&setup, &here) else {
                assert!(solver.hint(&here, 0).is_none_or(|hint| hint.reason == Reason::IsLargest));
                continue;
            };
            let RecursiveCall { size, route, made } = outermost;
            let rest: Vec<Move> =
                Iterative::new(1, size, route, route.spare()).skip(made as usize).collect();
            assert!(
                solver.solution(&here).moves_after(0).take(rest.len()).eq(rest.clone()),
                "{here} to {goal}"
            );
            let innermost = outermost.innermost();
            assert_eq!(Move { disk: Disk::plain(innermost.size), route: innermost.route }, rest[0]);
        }
    }
}

#[test]
fn a_hint_names_the_moves_that_the_next_one_makes_way_for() {
    let mut random = Rng::with_seed(1883);
    for (name, size) in [("classic", 6), ("cyclic", 5), ("bicolor", 8), ("four-pegs", 14)] {
        let solver = Solver::new(&standard(name, size));
        for _ in 0..50 {
            let here = random_position(puzzle(name), size, &mut random);
            let Some(hint) = solver.hint(&here, 0) else {
                assert_eq!(here, standard(name, size).goal);
                continue;
            };
            let moves: Vec<Move> = solver.solution(&here).moves_after(0).collect();
            let first = |size| moves.iter().copied().find(|step| step.disk.size >= size);
            let largest = moves.iter().map(|step| step.disk.size).max().unwrap();
            let reason = match first(moves[0].disk.size + 1).zip(first(largest)) {
                Some((frees, largest)) => Reason::MakesWay { frees, largest },
                None => Reason::IsLargest,
            };
            assert_eq!((hint.next, hint.reason), (moves[0], reason));
        }
    }
}

#[test]
fn limited_routes_and_twins_agree_with_a_search_on_every_pair_of_positions() {
    for (name, largest) in [("cyclic", 4), ("adjacent", 4), ("bicolor", 2), ("four-pegs", 3)] {
        for goal in (1..=largest).flat_map(|size| every_position(name, size)) {
            let setup = toward(name, &goal);
            let solver = Solver::new(&setup);
            for (start, distance) in breadth_first(&setup) {
                assert_eq!(replayed_length(&solver, &setup, &start), distance, "{start} to {goal}");
                if name == "bicolor" {
                    assert_eq!(replayed(&planned_twins(&start, &goal), &setup, &start), distance);
                }
            }
        }
    }
}

#[test]
fn they_agree_on_every_start_for_sampled_goals_of_larger_sizes() {
    let mut random = Rng::with_seed(1883);
    for (name, size, goals) in
        [("cyclic", 8, 3), ("adjacent", 8, 3), ("bicolor", 3, 40), ("bicolor", 4, 4)]
    {
        for _ in 0..goals {
            let setup = toward(name, &random_position(puzzle(name), size, &mut random));
            let solver = Solver::new(&setup);
            for (start, distance) in breadth_first(&setup) {
                assert_eq!(solver.to_go(&start, 0), Distance::Exactly(distance));
                if name == "bicolor" && random.u8(..20) == 0 {
                    let plan = planned_twins(&start, &setup.goal);
                    assert_eq!(replayed(&plan, &setup, &start), distance);
                }
            }
        }
    }
}

#[test]
fn every_large_reference_row_has_its_length() {
    let rows: Vec<&str> =
        include_str!("../../tests/data/reference-large.tsv").lines().skip(1).collect();
    assert_eq!(rows.len(), 28);
    for row in rows {
        let [name, start, goal, moves] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("bad row {row}")
        };
        let setup = custom(name, start, goal);
        let solver = Solver::new(&setup);
        let solution = solver.solution(&setup.start);
        assert_eq!([solver.shortest(), solution.length()].map(|n| n.to_string()), [moves; 2]);
        assert_eq!(solution.position_after(solution.length()), setup.goal);
    }
}

#[test]
fn at_64_sizes_each_move_leads_legally_one_nearer() {
    let mut random = Rng::with_seed(1883);
    for name in ["cyclic", "adjacent", "bicolor"] {
        let mut end = || random_position(puzzle(name), 64, &mut random);
        for setup in [standard(name, 64), between(name, end(), end()), between(name, end(), end())]
        {
            let solver = Solver::new(&setup);
            let (solution, length) = (solver.solution(&setup.start), solver.shortest());
            let anywhere: Vec<MoveCount> = (0..40).map(|_| random.u128(..length)).collect();
            for made in (0..20).chain(length - 20..length).chain(anywhere) {
                let mut here = solution.position_after(made);
                let step = solution.moves_after(made).next().unwrap();
                assert_eq!(setup.rules().check(&here, step.route), Ok(step));
                here.apply(step);
                assert_eq!(here, solution.position_after(made + 1));
                assert_eq!(solver.to_go(&here, 0), Distance::Exactly(length - made - 1));
            }
        }
    }
}

#[test]
fn the_standard_set_ups_have_their_known_lengths_at_64() {
    let shortest = |name| Solver::new(&standard(name, 64)).shortest();
    assert_eq!(shortest("cyclic"), 9_281_930_384_193_481_307_156_643_839);
    assert_eq!(shortest("adjacent"), MoveCount::pow(3, 64) - 1);
    assert_eq!(shortest("bicolor"), 95_692_484_882_368_298_813);
    assert_eq!(shortest("four-pegs"), 18_433);
}

#[test]
fn frame_stewart_is_known_to_be_exact_all_along_its_own_way() {
    for size in 1..=9 {
        let setup = standard("four-pegs", size);
        assert_eq!(Solver::shortest_of(&setup), Solver::new(&setup).shortest());
    }
    let setup = standard("four-pegs", 64);
    let solver = Solver::new(&setup);
    assert_eq!(replayed_length(&solver, &setup, &setup.start), 18_433);
    let solution = solver.solution(&setup.start);
    for made in (0..18_433).step_by(37) {
        let here = solution.position_after(made);
        assert_eq!(solver.to_go(&here, made), Distance::Exactly(18_433 - made));
        assert_eq!(solver.to_go(&here, made + 2), Distance::AtMost(18_433 - made));
    }
}

#[test]
fn the_four_peg_bound_always_leads_home_and_never_undercuts_a_search() {
    let setup = standard("four-pegs", 6);
    for (start, distance) in breadth_first(&setup) {
        let way = Plan::new(&start, frame_stewart::steps(&start));
        assert!(replayed(&way, &setup, &start) >= distance);
    }
    let mut random = Rng::with_seed(1883);
    for size in [13, 14, 20, 33, 64] {
        let setup = standard("four-pegs", size);
        let solver = Solver::new(&setup);
        for _ in 0..10 {
            let mut here = random_position(setup.puzzle, size, &mut random);
            let mut bound = replayed_length(&solver, &setup, &here);
            for _ in 0..30 {
                let Some(hint) = solver.hint(&here, 0) else {
                    assert_eq!(here, setup.goal);
                    break;
                };
                here.apply(hint.next);
                let lower = solver.to_go(&here, 0).enough().unwrap();
                assert!(lower < bound, "{here}");
                bound = lower;
            }
        }
    }
}

#[test]
fn every_puzzle_names_a_method_that_suits_its_rules_and_scores_a_win_at_once() {
    for puzzle in Puzzle::all() {
        let setup = standard(puzzle.name, 3);
        let solver = Solver::new(&setup);
        for (start, distance) in breadth_first(&setup) {
            assert_eq!(replayed_length(&solver, &setup, &start), distance, "{}", puzzle.name);
        }
    }
}
