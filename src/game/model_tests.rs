//! The game against a reference that simply keeps every position.

use proptest::prelude::*;

use super::{Game, Help};
use crate::puzzle::{GamePosition, MoveCount, Setup};
use crate::solver::Solver;
use crate::testing::{PlayerAction, actions, seeded, small_setups};

#[derive(Clone, Default)]
struct ModelAttempt {
    /// The position after each move, with the number of the run that made it.
    steps: Vec<(GamePosition, Option<usize>)>,
    at: usize,
    has_solver_moved: bool,
    /// A run, and where it was last undone from.
    undone_from: Vec<(usize, usize)>,
}

struct Reference {
    setup: Setup,
    attempts: Vec<ModelAttempt>,
    current: usize,
    runs: usize,
}

impl Reference {
    fn position_in(&self, attempt: &ModelAttempt) -> GamePosition {
        attempt.steps[..attempt.at]
            .last()
            .map_or(&self.setup.start, |(position, _)| position)
            .clone()
    }

    fn branch(&mut self) -> &mut ModelAttempt {
        self.attempts.truncate(self.current + 1);
        let attempt = &mut self.attempts[self.current];
        if let Some(&(_, Some(cut))) = attempt.steps.get(attempt.at) {
            attempt.undone_from.retain(|&(run, _)| run != cut);
        }
        attempt.steps.truncate(attempt.at);
        attempt
    }

    fn does(&mut self, action: PlayerAction) {
        let mut position = self.position_in(&self.attempts[self.current]);
        let (goal, later) = (self.setup.goal.clone(), self.attempts.len() - 1 - self.current);
        let ModelAttempt { steps, at, undone_from, .. } = &mut self.attempts[self.current];
        let places_of =
            |run| (0..steps.len()).filter(|&place| steps[place].1 == Some(run)).collect::<Vec<_>>();
        match action {
            PlayerAction::Move(route) => {
                let Ok(step) = self.setup.rules().check(&position, route) else { return };
                position.apply(step);
                let attempt = self.branch();
                attempt.steps.push((position, None));
                attempt.at += 1;
            }
            PlayerAction::Undo if *at == 0 => self.current = self.current.saturating_sub(1),
            PlayerAction::Undo => match steps[*at - 1].1 {
                None => *at -= 1,
                Some(run) => {
                    undone_from.retain(|&(other, _)| other != run);
                    undone_from.push((run, *at));
                    *at = places_of(run)[0];
                }
            },
            PlayerAction::Redo => match steps.get(*at) {
                None => self.current += later.min(1),
                Some((_, None)) => *at += 1,
                Some(&(_, Some(run))) => {
                    let left =
                        undone_from.iter().find(|&&(other, from)| other == run && from > *at);
                    *at = left.map_or(places_of(run).pop().unwrap() + 1, |&(_, from)| from);
                }
            },
            PlayerAction::Restart if steps.is_empty() => {}
            PlayerAction::Restart => {
                let mut kept = self.attempts[..self.current].to_vec();
                kept.retain(|attempt| {
                    let has_own_move = attempt.steps.iter().any(|(_, run)| run.is_none());
                    self.position_in(attempt) != goal || attempt.has_solver_moved && has_own_move
                });
                kept.extend([self.attempts[self.current].clone(), ModelAttempt::default()]);
                (self.current, self.attempts) = (kept.len() - 1, kept);
            }
            PlayerAction::Solve => {
                let ahead = steps.get(*at).and_then(|&(_, run)| run);
                if position == goal
                    || ahead.is_some_and(|run| steps[places_of(run).pop().unwrap()].0 == goal)
                {
                    return;
                }
                self.runs += 1;
                let (solution, run) = (Solver::new(&self.setup).solution(&position), self.runs);
                let attempt = self.branch();
                for step in solution.moves_after(0) {
                    position.apply(step);
                    attempt.steps.push((position.clone(), Some(run)));
                }
            }
            PlayerAction::Seek(place) => *at = steps.len().min(place.into()),
            PlayerAction::Hint | PlayerAction::Wait(_) => {}
        }
        let ModelAttempt { steps, at, has_solver_moved, .. } = &mut self.attempts[self.current];
        *has_solver_moved |= steps[..*at].iter().any(|(_, run)| run.is_some());
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_game_is_always_where_the_reference_is(setup in small_setups(), actions in actions(120)) {
        let mut game = Game::new(setup.clone());
        let mut reference = Reference { setup, attempts: vec![ModelAttempt::default()], current: 0, runs: 0 };
        for action in actions {
            action.on(&mut game);
            reference.does(action);
            let attempt = &reference.attempts[reference.current];
            prop_assert_eq!(
                (game.position(), game.moves(), game.length()),
                (&reference.position_in(attempt), attempt.at as MoveCount, attempt.steps.len() as MoveCount)
            );
            prop_assert_eq!(game.attempt().marks.help == Some(Help::Solver), attempt.has_solver_moved);
            prop_assert_eq!((game.attempts().0.len(), game.attempts().1), (reference.attempts.len(), reference.current));
        }
    }
}
