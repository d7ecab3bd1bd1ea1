//! Whatever a hint or a review claims of some moves is true of them.

use std::collections::HashSet;
use std::mem::discriminant;

use super::tests::breadth_first;
use super::*;
use crate::game::{Game, Mistake, WhyBetter};
use crate::puzzle::{Disk, Peg, Puzzle, Refusal, Route};
use crate::testing::{limited, riddles, standard, won_at_random};

/// What the rules say of a move if `disk` stood on `peg`, whatever lies there.
fn refusal_with(
    disk: Disk,
    peg: Peg,
    setup: &Setup,
    at: &GamePosition,
    step: Move,
) -> Option<Refusal> {
    let mut disks: Vec<(Disk, Peg)> = at.disks().filter(|&(other, _)| other != disk).collect();
    disks.push((disk, peg));
    disks.sort_by_key(|&(disk, _)| std::cmp::Reverse(disk.size));
    let pretended = GamePosition::stacked(at.peg_count(), disks);
    setup.rules().check_named(&pretended, step.route, Some(step.disk)).err()
}

/// Checks what a disk would meet if it waited on a peg, while these moves are played from a position.
fn is_met(
    obstacle: &Obstacle,
    disk: Disk,
    peg: Peg,
    setup: &Setup,
    from: &GamePosition,
    moves: &[Move],
) -> bool {
    let positions = moves.iter().scan(from.clone(), |position, &step| {
        let before = position.clone();
        position.apply(step);
        Some(before)
    });
    let played: Vec<(GamePosition, Move)> = positions.zip(moves.iter().copied()).collect();
    // The disk is away from the peg for all of these moves.
    let away = played.iter().take_while(|(_, step)| step.disk != disk || step.route.to != peg);
    let is_held_up = |other: Disk, is_meant: fn(Move) -> Peg| {
        away.clone().any(|(at, step)| {
            (step.disk, is_meant(*step)) == (other, peg)
                && refusal_with(disk, peg, setup, at, *step).is_some()
        })
    };
    match *obstacle {
        Obstacle::Covers(under) => {
            from.stack(peg).contains(&under) && is_held_up(under, |step| step.route.from)
        }
        Obstacle::Blocks(ref others) => {
            !others.is_empty()
                && others.iter().all(|&other| is_held_up(other, |step| step.route.to))
        }
        Obstacle::BuriedBy(over) => {
            moves.iter().position(|step| step.disk == disk).is_some_and(|again| {
                let lands = |step: &Move| (step.disk, step.route.to) == (over, peg);
                over.fits_on(disk)
                    && moves[..again].iter().any(lands)
                    && played[again].0.peg_of(over) == Some(peg)
            })
        }
    }
}

/// Checks the reason for the first of the moves against the rules.
fn is_true(reason: &Reason, setup: &Setup, before: &GamePosition, moves: &[Move]) -> bool {
    let (Move { disk, route }, later) = (moves[0], &moves[1..]);
    let again = later.iter().find(|step| step.disk == disk);
    let mut after = before.clone();
    after.apply(moves[0]);
    match *reason {
        Reason::StaysThere => again.is_none() && setup.goal.peg_of(disk) == Some(route.to),
        Reason::PassesOn(peg) => again.is_some_and(|step| step.route.to == peg),
        Reason::MakesWay { frees, .. } => later.contains(&frees) && frees.disk.size > disk.size,
        Reason::IsLargest => later.iter().all(|step| step.disk.size <= disk.size),
        Reason::Avoids(ref obstacle) => is_met(obstacle, disk, route.from, setup, &after, later),
    }
}

#[test]
fn every_reason_on_a_searched_board_is_true() {
    let mut obstacles = HashSet::new();
    for limits in ["5,2,1,5 -", "- 12,21,23,32,34,43", "5,2,5,2 12,23,34,41,13", "- -"] {
        let setup = limited(limits, "4/5,1/2/3", "4/5,1/2/3");
        let solver = Solver::new(&setup);
        for (here, _) in breadth_first(&setup) {
            let Some(Hint { reason, .. }) = solver.hint(&here, 0) else { continue };
            let moves: Vec<Move> = solver.solution(&here).moves_after(0).collect();
            assert!(is_true(&reason, &setup, &here, &moves), "{limits} {here}: {reason:?}");
            if let Reason::Avoids(obstacle) = reason {
                obstacles.insert(discriminant(&obstacle));
            }
        }
    }
    assert_eq!(obstacles.len(), 3);
}

/// Games with slips, in riddles and in small towers.
fn wasteful_games() -> impl Iterator<Item = Game> {
    let mut random = fastrand::Rng::with_seed(35);
    let towers = Puzzle::all().iter().cycle().take(140).map(|puzzle| standard(puzzle.name, 3));
    riddles(400, 100).chain(towers).map(move |setup| won_at_random(&setup, 4, &mut random))
}

#[test]
fn the_reason_for_every_better_move_is_true_and_tells_it_from_the_played_move() {
    let mut checked = 0;
    for game in wasteful_games() {
        let setup = game.setup();
        for mistake in game.wasted_moves().map(|number| game.mistake(number).unwrap()) {
            let Mistake { number, ref before, played, better, ref better_way, .. } = mistake;
            let moves: Vec<Move> = better_way.moves_after(0).collect();
            let is_same_disk = played.disk == better.disk;
            let is_good = match &mistake.why {
                &WhyBetter::TakesBack(earlier) => {
                    let since =
                        game.own_moves().take(number as usize - 1).skip(earlier as usize - 1);
                    since.filter(|step| step.disk == better.disk).eq([better.reversed()])
                }
                WhyBetter::PlayedInto(obstacle) => {
                    let from = better_way.position_after(is_same_disk.into());
                    let later = &moves[usize::from(is_same_disk)..];
                    is_met(obstacle, played.disk, played.route.to, setup, &from, later)
                }
                // Wherever the disk goes, it frees the peg that it leaves.
                WhyBetter::Purpose(Reason::Avoids(_) | Reason::MakesWay { .. }) if is_same_disk => {
                    false
                }
                &WhyBetter::Purpose(Reason::PassesOn(peg))
                    if is_same_disk && setup.has_limits() =>
                {
                    !setup.rules().allow(Route::new(played.route.to, peg))
                }
                WhyBetter::Purpose(reason) => is_true(reason, setup, before, &moves),
            };
            assert!(is_good, "{}: {mistake:?}", setup.id);
            checked += 1;
        }
    }
    assert!(checked > 2000, "{checked}");
}

#[test]
fn the_mistakes_of_a_game_repeat_none_and_add_up_to_its_waste() {
    for game in wasteful_games() {
        let (mistakes, id) = (game.mistakes().collect::<Vec<Mistake>>(), game.setup().id);
        let cost: MoveCount = mistakes.iter().map(|mistake| mistake.cost).sum();
        assert_eq!(game.shortest() + cost, game.moves(), "{id}");
        for (earlier, later) in mistakes.iter().zip(mistakes.iter().skip(1)) {
            assert!(later.before != earlier.before, "{id}");
            assert!(!matches!(later.why, WhyBetter::TakesBack(_)), "{id}");
        }
    }
}
