use std::collections::{HashMap, VecDeque};

use super::iterative::Iterative;
use super::*;
use crate::puzzle::{Disk, Move, Peg, Route, Seed, Size};
use crate::testing::{custom, position, puzzle, route, standard};

fn recursive(size: Size, Route { from, to }: Route, moves: &mut Vec<Move>) {
    if size > 0 {
        let spare = Peg::spare(from, to);
        recursive(size - 1, Route::new(from, spare), moves);
        moves.push(Move { disk: Disk::plain(size), route: Route::new(from, to) });
        recursive(size - 1, Route::new(spare, to), moves);
    }
}

/// Every position with its distance, by a search that shares nothing with the solvers.
fn breadth_first(origin: &Position) -> Vec<(Position, MoveCount)> {
    let mut found = HashMap::from([(origin.to_string(), (origin.clone(), 0))]);
    let mut queue = VecDeque::from([(origin.clone(), 0)]);
    while let Some((here, distance)) = queue.pop_front() {
        for step in Rules::CLASSIC
            .allowed_routes()
            .filter_map(|route| Rules::CLASSIC.check(&here, route).ok())
        {
            let mut next = here.clone();
            next.apply(step);
            found.entry(next.to_string()).or_insert_with(|| {
                queue.push_back((next.clone(), distance + 1));
                (next, distance + 1)
            });
        }
    }
    found.into_values().collect()
}

/// Replays the solution under the rules, and returns its length.
fn replayed_length(solver: &Solver, setup: &Setup, start: &Position) -> MoveCount {
    let solution = solver.solution(start);
    let mut here = start.clone();
    let mut length = 0;
    for step in solution.moves_after(0) {
        assert_eq!(setup.rules().check(&here, step.route), Ok(step));
        here.apply(step);
        length += 1;
    }
    assert_eq!(here, setup.goal);
    assert_eq!((solution.length(), solver.distance(start)), (length, length));
    length
}

fn every_position(size: Size) -> Vec<Position> {
    breadth_first(&standard("classic", size).goal)
        .into_iter()
        .map(|(position, _)| position)
        .collect()
}

fn toward(goal: &Position) -> Setup {
    Setup::custom(puzzle("classic"), goal.size(), None, Some(goal.clone()), Seed(0)).unwrap()
}

#[test]
fn the_iterative_rule_makes_the_moves_of_the_recursive_definition() {
    for size in 1..=12 {
        for route in Rules::CLASSIC.allowed_routes() {
            let mut expected = Vec::new();
            recursive(size, route, &mut expected);
            let moves: Vec<Move> = Iterative::after(Transfer::tower(size, route), 0).collect();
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
        for (start, distance) in breadth_first(&setup.goal) {
            assert_eq!(replayed_length(&solver, &setup, &start), distance, "from {start}");
        }
    }
}

#[test]
fn every_pair_of_positions_is_joined_by_a_shortest_way() {
    for (size, expected_sum) in [(2, 144), (3, 2_838), (4, 53_160), (5, 975_678)] {
        let mut sum = 0;
        for goal in every_position(size) {
            let setup = toward(&goal);
            let solver = Solver::new(&setup);
            for (start, distance) in breadth_first(&goal) {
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
        standard("adjacent", 8),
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
        assert_eq!(Solver::new(&setup).distance(&setup.start), 3 * (1 << size) / 7);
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
fn a_cancelled_search_gives_up() {
    assert!(Solver::unless_cancelled(&standard("bicolor", 7), &AtomicBool::new(true)).is_none());
}

#[test]
fn on_the_shortest_path_the_whole_tower_is_under_way() {
    let setup = standard("classic", 5);
    let solution = Solver::new(&setup).solution(&setup.start);
    for made in 0..31 {
        let expected = UnderWay { transfer: Transfer::tower(5, route(1, 3)), made };
        assert_eq!(UnderWay::find(&setup, &solution.position_after(made)), Some(expected));
    }
    assert_eq!(UnderWay::find(&setup, &setup.goal), None);
}

#[test]
fn the_transfer_under_way_always_leads_to_the_solvers_next_moves() {
    for goal in every_position(4) {
        let setup = toward(&goal);
        let solver = Solver::new(&setup);
        for here in every_position(4) {
            let Some(under_way) = UnderWay::find(&setup, &here) else {
                assert!(
                    solver.hint(&setup, &here).is_none_or(|hint| hint.reason == Reason::WayIsClear)
                );
                continue;
            };
            let rest: Vec<Move> = Iterative::after(under_way.transfer, under_way.made).collect();
            assert!(
                solver.solution(&here).moves_after(0).take(rest.len()).eq(rest.clone()),
                "{here} to {goal}"
            );
            let innermost = under_way.call_stack().last().unwrap().transfer;
            assert_eq!(
                Move { disk: Disk::plain(innermost.largest), route: innermost.route },
                rest[0]
            );
        }
    }
}

#[test]
fn a_hint_names_the_largest_disk_still_to_move() {
    let setup = standard("classic", 4);
    let hint = Solver::new(&setup).hint(&setup, &position("3/2,1/4")).unwrap();
    assert_eq!((hint.reason, hint.key.disk.size, hint.to_go), (Reason::WayIsClear, 3, 4));
}
