//! Boards with short pegs or limited routes, and the riddles on them.

use std::collections::HashSet;

use jiff::ToSpan;
use jiff::civil::{Date, date};

use super::largest_first::LargestFirst;
use super::tests::{breadth_first, replayed_length};
use super::*;
use crate::dealer::{riddle, riddle_puzzle_and_size};
use crate::puzzle::Level;
use crate::testing::{limited, position};

#[test]
fn the_search_and_the_obvious_method_agree_with_the_reference() {
    let rows = include_str!("../../tests/data/reference-boards.tsv").lines().skip(1);
    let checked = rows.map(|row| {
        let [heights, routes, start, goal, shortest, largest_first] =
            row.split('\t').collect::<Vec<_>>()[..]
        else {
            panic!("{row}")
        };
        let setup = limited(&format!("{heights} {routes}"), start, goal);
        let found = (
            Solver::new(&setup).to_go(&setup.start, 0).exact(),
            LargestFirst::new(setup.rules(), &setup.goal).length(&setup.start),
        );
        assert_eq!(found, (shortest.parse().ok(), largest_first.parse().ok()), "{row}");
        assert_eq!(with_limits(setup.clone(), setup.limits).is_ok(), shortest != "none", "{row}");
    });
    assert_eq!(checked.count(), 48);
}

#[test]
fn the_general_search_follows_any_pegs_heights_and_routes() {
    let mut farthest = 0;
    for (limits, goal) in [
        ("- 12,21,23,32", "-/-/6,5,4,3,2,1"),
        ("6,2,6 12,23,31,13", "-/-/6,5,4,3,2,1"),
        ("- 12,23,34,41", "-/-/-/5,4,3,2,1"),
        ("5,2,1,5 -", "4/5,1/2/3"),
        ("3,1,3,1 12,23,34,41", "4,2,1/-/-/3"),
    ] {
        let setup = limited(limits, goal, goal);
        let solver = Solver::new(&setup);
        for (start, distance) in breadth_first(&setup) {
            assert_eq!(replayed_length(&solver, &setup, &start), distance, "{limits} {start}");
            farthest = farthest.max(distance);
        }
    }
    // Beyond what one byte holds.
    assert_eq!(farthest, 728);
}

#[test]
fn a_dead_end_has_no_distance_no_hint_and_no_run() {
    let setup = limited("- 12,13,23", "2,1/-/-", "-/-/2,1");
    let (solver, lost) = (Solver::new(&setup), position("2/-/1"));
    assert_eq!((solver.shortest(), solver.to_go(&lost, 1)), (3, Distance::DeadEnd));
    assert_eq!((solver.hint(&lost, 1), solver.solution(&lost).length()), (None, 0));
    assert!(!solver.is_valid_run(&setup.start, &lost, 1) && !solver.is_valid_run(&lost, &lost, 0));
}

/// The length of a shortest solution, if the obvious method takes at least two moves more.
fn riddle_length(setup: &Setup) -> Option<MoveCount> {
    let shortest = Solver::new(setup).to_go(&setup.start, 0).exact()?;
    let obvious = LargestFirst::new(setup.rules(), &setup.goal).length(&setup.start)?;
    (obvious >= shortest + 2).then_some(shortest)
}

#[test]
fn every_level_from_43_on_is_a_short_riddle_with_an_idea_of_its_own() {
    let (mut ideas, mut lengths) = (HashSet::new(), Vec::new());
    for level in Level::all().skip(42) {
        let setup = Setup::of_level(level);
        assert!(with_limits(setup.clone(), setup.limits).is_ok(), "{}", level.title);
        assert!(
            level.tip.is_none() && ideas.insert(&level.idea.as_ref().unwrap().words),
            "{}",
            level.title
        );
        lengths.push(riddle_length(&setup).expect(&level.title));
    }
    assert!(lengths.len() >= 18 && lengths.iter().all(|&length| length <= 24));
    assert!(lengths.iter().filter(|&&length| length < 16).count() > lengths.len() / 2);
}

#[test]
fn ten_years_of_riddles_are_riddles_grow_through_the_week_rarely_repeat_and_never_change() {
    let pinned = include_str!("../../tests/data/riddles.tsv").lines().skip(1);
    let (mut seen, mut last, mut days) = (HashSet::new(), (0, Limits::NONE), 0);
    for (day, row) in date(2026, 12, 21).series(1.day()).zip(pinned) {
        let setup = riddle(day);
        let [heights, routes] = setup.limits.texts().map(|text| text.unwrap_or("-".into()));
        let dealt = format!("{heights}\t{routes}\t{}\t{}", setup.start, setup.goal);
        assert_eq!(format!("{day}\t{dealt}"), row);
        assert_eq!(riddle_puzzle_and_size(day), (setup.puzzle, setup.size()));
        let length = riddle_length(&setup).expect(row);
        let is_monday = day.weekday().to_monday_zero_offset() == 0;
        assert!(if is_monday { length <= 9 } else { length > last.0 && length <= 24 }, "{row}");
        assert_ne!(setup.limits, last.1, "{row}");
        (last, days) = ((length, setup.limits), days + 1);
        seen.insert(dealt);
    }
    assert!(days >= 3653 && seen.len() * 100 > days * 99, "{} of {days} differ", seen.len());
}

#[test]
fn the_first_and_the_last_day_of_the_calendar_have_riddles() {
    for day in [date(0, 1, 1), Date::MAX] {
        assert!(riddle_length(&riddle(day)).is_some());
    }
}
