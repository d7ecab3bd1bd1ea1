//! The levels against what `assets/levels.toml` and the manual say of them.

use std::collections::HashSet;

use super::Solver;
use crate::dealer::daily;
use crate::puzzle::{Chapter, GamePosition, Level, Move, Puzzle, Seed, Setup, parse_day};

/// The chance of a shortest solution for a player who picks any move but taking back the last.
fn luck(solver: &Solver, setup: &Setup, here: &GamePosition, last: Option<Move>) -> f64 {
    let (rules, to_go) =
        (setup.rules(), |position: &GamePosition| solver.to_go(position, 0).enough());
    let legal = rules.legal_moves(here);
    let moves: Vec<Move> = legal.filter(|step| Some(step.reversed()) != last).collect();
    let chance_after = |&step: &Move| {
        let mut next = here.clone();
        next.apply(step);
        if to_go(&next).is_some_and(|moves| Some(moves) < to_go(here)) {
            luck(solver, setup, &next, Some(step))
        } else {
            0.0
        }
    };
    if *here == setup.goal {
        1.0
    } else {
        moves.iter().map(chance_after).sum::<f64>() / moves.len() as f64
    }
}

#[test]
fn each_chapter_is_ordered_by_how_easy_it_is_to_go_wrong() {
    for chapter in Chapter::all() {
        let of = |setup: Setup| luck(&Solver::new(&setup), &setup, &setup.start, None);
        let chances: Vec<f64> = chapter.levels.iter().map(Setup::of_level).map(of).collect();
        assert!(chances.is_sorted_by(|a, b| a >= b), "{}: {chances:?}", chapter.title);
    }
}

#[test]
fn the_levels_are_short_and_differ_by_more_than_the_names_of_their_pegs() {
    let (mut shapes, mut lengths) = (HashSet::new(), Vec::new());
    for setup in Level::all().map(Setup::of_level) {
        for end in [&setup.start, &setup.goal] {
            assert_eq!(setup.puzzle.check_position(end, setup.size()), Ok(()));
        }
        let ends = |peg| [&setup.start, &setup.goal].map(|end| end.stack(peg).to_vec());
        let mut pegs: Vec<_> = setup.start.pegs().map(ends).collect();
        pegs.sort();
        assert!(shapes.insert(pegs), "{:?}", setup.id);
        lengths.push(Solver::new(&setup).shortest());
    }
    assert!(lengths.len() >= 40 && lengths.iter().all(|length| (1..=40).contains(length)));
    assert_eq!(lengths.iter().filter(|&&length| length >= 25).count(), 1);
}

#[test]
fn on_the_long_way_round_the_largest_disk_must_move_twice() {
    for setup in Chapter::all()[3].levels.iter().map(Setup::of_level) {
        // Between equals the solver takes the straight way.
        let solution = Solver::new(&setup).solution(&setup.start);
        assert_eq!(
            solution.moves_after(0).filter(|step| step.disk.size == setup.size()).count(),
            2
        );
    }
}

#[test]
fn a_number_never_changes_its_meaning() {
    let told = |level: &'static Level| {
        let Setup { puzzle, limits, start, goal, .. } = Setup::of_level(level);
        let limits: String =
            limits.texts().into_iter().flatten().map(|text| format!(" {text}")).collect();
        format!("{} {} {start} {goal}{limits}\n", level.number, puzzle.name)
    };
    insta::assert_snapshot!(Level::all().map(told).collect::<String>());
}

#[test]
fn levels_seeds_and_ten_years_of_days_deal_what_they_were_released_with() {
    let rows: Vec<&str> =
        include_str!("../../tests/data/released-deals.tsv").lines().skip(1).collect();
    assert_eq!(rows.len(), 42 + 48 + 3690);
    for row in rows {
        let name = row.split('\t').next().unwrap();
        let Setup { puzzle, start, goal, .. } = match name.split_once('-').unwrap() {
            ("level", number) => Setup::of_level(Level::parse(number).unwrap()),
            ("daily", day) => daily(parse_day(day).unwrap()),
            (puzzle, rest) => {
                let (size, seed) = rest.split_once("-seed-").unwrap();
                let seed = Seed(seed.parse().unwrap());
                Setup::standard(Puzzle::named(puzzle).unwrap(), size.parse().unwrap(), seed)
            }
        };
        assert_eq!(format!("{name}\t{}\t{start}\t{goal}", puzzle.name), row);
    }
}
