//! The rules of the Tower of Hanoi: the puzzles, their solvers, and the history of a game.
//!
//! This library serves the `hanoi` program in the same package. It promises nothing to any other
//! user, and may change in any release. It has no terminal, files, clock or threads.
//!
//! Here three disks are set up, an illegal move is refused, and the iterative solver finishes:
//!
//! ```
//! use hanoi::game::Game;
//! use hanoi::puzzle::{Peg, Puzzle, Refusal, Route, Seed, Setup};
//! use hanoi::solver::Solver;
//!
//! let setup = Setup::standard(Puzzle::classic(), 3, Seed(0));
//! let solver = Solver::new(&setup);
//! let mut game = Game::new(setup);
//! assert_eq!(game.position().to_string(), "3,2,1/-/-");
//!
//! // Disk 1 may go to the third peg, but disk 2 can't follow it there.
//! let across = Route::new(Peg::FIRST, Peg::THIRD);
//! assert!(game.play(across).is_ok());
//! assert!(matches!(game.play(across), Err(Refusal::Larger { .. })));
//!
//! // The solver goes on from any position, and makes each move only when it is asked for.
//! let solution = solver.solution(game.position());
//! for step in solution.moves_after(0) {
//!     game.play(step.route)?;
//! }
//! assert!(game.is_solved());
//! assert_eq!(game.position().to_string(), "-/-/3,2,1");
//! assert_eq!(game.moves(), 7);
//! # Ok::<(), Refusal>(())
//! ```
//!
//! [`puzzle`] has the disks, the pegs and the rules. [`solver`] finds shortest solutions, with
//! which the [`dealer`] chooses riddles and each day's puzzles, and by which a [`game`] is scored.

pub mod dealer;
pub mod game;
pub mod puzzle;
pub mod solver;
#[cfg(test)]
mod testing;

// The program's tests share `testing.rs`, and know the library by this name.
#[cfg(test)]
extern crate self as hanoi;
