//! The puzzles that `watch --loop` goes through when none is named.

use hanoi::dealer::riddle;
use hanoi::puzzle::{DiskSize, Puzzle, Seed, Setup};
use jiff::ToSpan;
use jiff::civil::{Date, date};

/// The riddles are those of ten years long past, so that the loop gives none of today's away.
const FIRST_RIDDLE: Date = date(2000, 1, 1);
const RIDDLE_DAYS: i32 = 3650;

#[derive(Clone, Copy)]
pub enum Stop {
    Puzzle(&'static str, DiskSize),
    WithMap(&'static str, DiskSize),
    Riddle,
}

/// Tall towers at high speed are spread out among puzzles whose every move can be followed.
pub const TOUR: [Stop; 15] = [
    Stop::Puzzle("classic", 6),
    Stop::Puzzle("four-pegs", 64),
    Stop::Riddle,
    Stop::WithMap("adjacent", 5),
    Stop::Puzzle("bicolor", 4),
    Stop::Puzzle("four-pegs", 20),
    Stop::Riddle,
    Stop::Puzzle("scramble", 8),
    Stop::Puzzle("classic", 64),
    Stop::WithMap("adjacent", 4),
    Stop::Puzzle("split", 7),
    Stop::Riddle,
    Stop::Puzzle("four-pegs", 36),
    Stop::WithMap("cyclic", 5),
    Stop::Puzzle("bicolor", 6),
];

impl Stop {
    pub fn setup(self) -> Setup {
        let (Self::Puzzle(name, size) | Self::WithMap(name, size)) = self else {
            return past_riddle();
        };
        let puzzle = Puzzle::named(name).expect("the tour names only puzzles of the catalogue");
        Setup::standard(puzzle, size, Seed::random())
    }
}

/// A riddle whose only limits are short pegs. Routes are shown in text, which the loop leaves out.
fn past_riddle() -> Setup {
    loop {
        let Setup { puzzle, limits, start, goal, .. } =
            riddle(FIRST_RIDDLE + fastrand::i32(0..RIDDLE_DAYS).days());
        // As a custom game it is shown without its date.
        if let (None, Ok(setup)) =
            (limits.routes, Setup::free_play(puzzle, start, goal, None).limited(limits))
        {
            return setup;
        }
    }
}
