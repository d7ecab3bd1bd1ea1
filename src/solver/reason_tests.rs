//! Whatever a hint, an idea or a review claims of some moves is true of them.

use std::collections::HashSet;
use std::mem::discriminant;

use jiff::ToSpan;
use jiff::civil::date;

use super::tests::breadth_first;
use super::*;
use crate::dealer::{graded_riddle, riddle};
use crate::game::Game;
use crate::puzzle::{Difficulty, Disk, Peg, Puzzle, Refusal, Seed};
use crate::testing::{limited, standard};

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

/// Checks the reason for the first of the moves against the rules.
fn is_true(reason: &Reason, setup: &Setup, before: &GamePosition, moves: &[Move]) -> bool {
    let (disk, later) = (moves[0].disk, &moves[1..]);
    let again = later.iter().position(|step| step.disk == disk);
    let positions = moves.iter().scan(before.clone(), |position, &step| {
        position.apply(step);
        Some(position.clone())
    });
    let played: Vec<(GamePosition, Move)> = positions.zip(later.iter().copied()).collect();
    match *reason {
        Reason::StaysThere => again.is_none() && setup.goal.peg_of(disk) == Some(moves[0].route.to),
        Reason::PassesOn(peg) => again.is_some_and(|index| later[index].route.to == peg),
        Reason::MakesWay { frees, .. } => later.contains(&frees) && frees.disk.size > disk.size,
        Reason::IsLargest => later.iter().all(|step| step.disk.size <= disk.size),
        Reason::Avoids(peg, ref obstacle) => {
            // The disk is away from the peg for all of these moves.
            let away =
                played.iter().take_while(|(_, step)| step.disk != disk || step.route.to != peg);
            let is_held_up = |other: Disk, is_meant: fn(Move) -> Peg| {
                away.clone().any(|(at, step)| {
                    (step.disk, is_meant(*step)) == (other, peg)
                        && refusal_with(disk, peg, setup, at, *step).is_some()
                })
            };
            match *obstacle {
                Obstacle::Covers(under) => {
                    before.stack(peg).contains(&under) && is_held_up(under, |step| step.route.from)
                }
                Obstacle::Blocks(ref others) => {
                    !others.is_empty()
                        && others.iter().all(|&other| is_held_up(other, |step| step.route.to))
                }
                Obstacle::BuriedBy(over) => again.is_some_and(|index| {
                    let lands = |step: &Move| (step.disk, step.route.to) == (over, peg);
                    over.fits_on(disk)
                        && later[..index].iter().any(lands)
                        && played[index].0.peg_of(over) == Some(peg)
                }),
            }
        }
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
            if let Reason::Avoids(_, obstacle) = reason {
                obstacles.insert(discriminant(&obstacle));
            }
        }
    }
    assert_eq!(obstacles.len(), 3);
}

/// Plays to the goal by any shortest way, but for one random move in `slips`, if that is above 0.
fn won_at_random(setup: &Setup, slips: usize, random: &mut fastrand::Rng) -> Game {
    let (mut game, rules) = (Game::new(setup.clone()), setup.rules());
    while !game.is_solved() {
        let (solver, here) = (game.solver(), game.position());
        let is_slip = slips > 0 && random.usize(..slips) == 0;
        let is_wanted = |&step: &Move| {
            let mut next = here.clone();
            next.apply(step);
            let [before, after] = [here, &next].map(|position| solver.to_go(position, 0).exact());
            after.is_some() && (is_slip || after < before)
        };
        let legal = rules.legal_moves(here);
        let step = random.choice(legal.filter(is_wanted).collect::<Vec<_>>()).unwrap();
        game.play(step.route).unwrap();
    }
    game
}

fn riddles(days: usize, seeds: u64) -> impl Iterator<Item = Setup> {
    let graded =
        move |difficulty| (0..seeds).map(move |seed| graded_riddle(difficulty, Seed(seed)));
    let of_days = date(2027, 1, 1).series(1.day()).take(days).map(riddle);
    of_days.chain(Difficulty::ALL.into_iter().flat_map(graded))
}

#[test]
fn the_idea_of_3000_riddles_is_true_of_whichever_shortest_solution_was_played() {
    let (mut random, mut with_obstacle) = (fastrand::Rng::with_seed(35), 0);
    for setup in riddles(1000, 500) {
        let game = won_at_random(&setup, 0, &mut random);
        let (idea, moves) = (game.idea().unwrap(), game.own_moves().collect::<Vec<_>>());
        let before = game.position_after(idea.index as MoveCount);
        let is_detour = |step: &Move| {
            setup.rules().is_detour(step.route, setup.goal.peg_of(step.disk).unwrap())
        };
        assert_eq!(idea.step, moves[idea.index], "{}", setup.id);
        assert_eq!(
            [idea.is_detour, moves.iter().any(is_detour)],
            [is_detour(&idea.step); 2],
            "{}",
            setup.id
        );
        assert!(
            is_true(&idea.reason, &setup, &before, &moves[idea.index..]),
            "{}: {idea:?}",
            setup.id
        );
        with_obstacle += usize::from(matches!(idea.reason, Reason::Avoids(..)));
    }
    assert!(with_obstacle > 2970, "{with_obstacle}");
}

#[test]
fn the_reason_for_every_better_move_is_true_of_the_better_way() {
    let (mut random, mut checked) = (fastrand::Rng::with_seed(35), 0);
    let towers = Puzzle::all().iter().cycle().take(140).map(|puzzle| standard(puzzle.name, 3));
    for setup in riddles(400, 100).chain(towers) {
        let game = won_at_random(&setup, 4, &mut random);
        for mistake in game.wasted_moves().map(|number| game.mistake(number).unwrap()) {
            let moves: Vec<Move> = mistake.better_way.moves_after(0).collect();
            assert!(
                is_true(&mistake.reason, &setup, &mistake.before, &moves),
                "{}: {mistake:?}",
                setup.id
            );
            checked += 1;
        }
    }
    assert!(checked > 2000, "{checked}");
}
