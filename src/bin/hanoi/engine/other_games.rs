//! The games that are not on the board: those that were put aside, and those that are saved.

use hanoi::dealer::{graded_riddle, random_riddle};
use hanoi::game::Game;
use hanoi::puzzle::{Difficulty, DiskSize, GameId, Puzzle, Seed, Setup};

use super::Mode;
use crate::store::Store;

/// Which game to start with. An unfinished game is resumed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OpenRequest {
    /// The game that was on the board last time, or after a win the next.
    LeftOff,
    /// The unfinished game that was played last.
    Latest,
    /// The puzzle's own start and goal. For a scramble, any seed will do.
    Standard(&'static Puzzle, DiskSize),
    /// A riddle of this difficulty, with any seed.
    Riddle(Difficulty),
    Exactly(Setup),
}

pub struct OtherGames {
    mode: Mode,
    /// The games that have been on the board, oldest first. They are kept even where nothing can
    /// be saved.
    put_aside: Vec<Game>,
}

impl OtherGames {
    pub fn new(mode: Mode) -> Self {
        Self { mode, put_aside: Vec::new() }
    }

    /// The game to start with. If the request finds none, that is the latest unfinished game, or
    /// else a new classic one.
    pub fn first_game(&mut self, store: &mut Store, request: OpenRequest) -> Game {
        let setup = match request {
            OpenRequest::LeftOff => store.left_off(),
            OpenRequest::Latest => None,
            OpenRequest::Standard(puzzle, size) => Some(self.standard_setup(store, puzzle, size)),
            OpenRequest::Riddle(difficulty) => {
                // A riddle that was won is not resumed, and only the records know that.
                store.read_records();
                Some(self.riddle_setup(store, difficulty, None))
            }
            OpenRequest::Exactly(setup) => Some(setup),
        };
        let game = setup.map(|setup| self.take(store, setup)).or_else(|| store.open_latest());
        game.unwrap_or_else(|| {
            let classic = Puzzle::classic();
            Game::new(Setup::standard(classic, classic.default_size, Seed(0)))
        })
    }

    /// The unfinished game of a set-up, or else a new one.
    pub fn take(&mut self, store: &mut Store, setup: Setup) -> Game {
        match self.put_aside.iter().position(|game| *game.setup() == setup) {
            Some(index) => {
                let mut game = self.put_aside.remove(index);
                if game.is_solved() {
                    game.play_again();
                }
                game
            }
            None if self.mode == Mode::Watching => Game::new(setup),
            None => store.open(setup),
        }
    }

    pub fn put_aside(&mut self, game: Game) {
        self.put_aside.push(game);
    }

    /// The set-ups of free play at this size that were put aside, newest first.
    pub fn free_play(&self, puzzle: &Puzzle, size: DiskSize) -> impl Iterator<Item = &Setup> {
        self.put_aside
            .iter()
            .rev()
            .map(Game::setup)
            .filter(move |setup| setup.is_free_play_at(puzzle, size))
    }

    /// The riddle of this difficulty that was left unfinished last, or else a new one. That differs
    /// in its idea from a riddle on the board, or else from the last that was won.
    pub fn riddle_setup(
        &self,
        store: &Store,
        difficulty: Difficulty,
        on_board: Option<&Setup>,
    ) -> Setup {
        let is_open =
            |id: GameId| id.difficulty() == Some(difficulty) && !store.records().has_counted(id);
        let put_aside =
            self.put_aside.iter().rfind(|game| is_open(game.setup().id) && !game.is_solved());
        let saved = || {
            let game = (self.mode != Mode::Watching).then(|| store.own_moves_in(is_open))??;
            (!game.is_solved()).then(|| game.setup().clone())
        };
        let unfinished = put_aside.map(|game| game.setup().clone()).or_else(saved);
        let last_won = || {
            let seed = store.records().riddle_record(difficulty)?.latest_seed()?;
            Some(graded_riddle(difficulty, seed))
        };
        unfinished.unwrap_or_else(|| {
            let last = on_board.filter(|setup| setup.is_riddle()).cloned().or_else(last_won);
            random_riddle(difficulty, last.as_ref())
        })
    }

    /// The puzzle's own start and goal. A scramble gets the seed that was played last, if any.
    pub fn standard_setup(&self, store: &Store, puzzle: &'static Puzzle, size: DiskSize) -> Setup {
        self.free_play(puzzle, size).find(|setup| setup.is_standard()).cloned().unwrap_or_else(
            || {
                let resumes = puzzle.is_seeded() && self.mode != Mode::Watching;
                let saved = resumes.then(|| store.latest_seed(puzzle, size)).flatten();
                Setup::standard(puzzle, size, saved.unwrap_or_else(Seed::random))
            },
        )
    }
}
