use crate::game::Game;
use crate::puzzle::Setup;

/// The games that have been on the board and are not now. They are kept even where nothing can
/// be saved.
#[derive(Default)]
pub struct Parked {
    /// The one that was left last comes last.
    games: Vec<Game>,
}

impl Parked {
    /// A game that has been won is begun again when it is next taken.
    pub fn park(&mut self, mut game: Game) {
        game.release_search();
        self.games.push(game);
    }

    pub fn latest(&self, is_wanted: impl Fn(&Setup) -> bool) -> Option<&Setup> {
        self.games.iter().map(Game::setup).rfind(|setup| is_wanted(setup))
    }

    pub fn take(&mut self, setup: &Setup) -> Option<Game> {
        let index = self.games.iter().position(|game| game.setup() == setup)?;
        let mut game = self.games.remove(index);
        if game.is_solved() {
            game.clear();
        }
        Some(game)
    }
}
