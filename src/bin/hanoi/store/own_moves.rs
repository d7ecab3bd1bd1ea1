//! The last win of each game, and finding the moves that `hanoi export` prints.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use hanoi::game::Game;
use hanoi::puzzle::GameId;

use super::folder::Locked;
use super::game_file::{GAMES, WINS, game_in, parse_game};
use super::pending::Change;
use super::{Store, StoreWarning};

impl Store {
    /// Keeps the moves of a game that has just been won, if they are all the player's own.
    pub fn keep_win(&mut self, game: &Game) {
        if game.own_move_count() == game.moves() {
            self.writer.queue(Change::Win(game.clone(), SystemTime::now()));
        }
    }

    /// Among the wanted games, the latest that is unfinished, or else the latest win.
    pub fn own_moves_in(&self, is_wanted: impl Fn(GameId) -> bool) -> Option<Game> {
        self.games_then_wins(is_wanted).iter().find_map(|path| self.with_own_moves(path))
    }

    /// The game that was played last, whether it is unfinished or won.
    pub fn latest_own_moves(&self) -> Option<Game> {
        let mut paths = self.games_then_wins(|_| true);
        paths.sort_by_cached_key(|path| Reverse(self.folder.modified(path)));
        paths.iter().find_map(|path| self.with_own_moves(path))
    }

    fn games_then_wins(&self, is_wanted: impl Fn(GameId) -> bool) -> Vec<PathBuf> {
        let is_wanted = |path: &Path| game_in(path).is_some_and(&is_wanted);
        [GAMES, WINS].map(|subfolder| self.folder.newest_first(subfolder, is_wanted)).concat()
    }

    fn with_own_moves(&self, path: &Path) -> Option<Game> {
        let game = self.folder.load(path, |text| parse_game(text)?.replay());
        game.filter(|game| game.own_move_count() > 0)
    }
}

/// Riddles by difficulty never run out, so only the last win of each difficulty is kept.
pub fn remove_other_riddles(folder: &Locked, won: GameId) -> Result<(), StoreWarning> {
    let Some(difficulty) = won.difficulty() else { return Ok(()) };
    let is_other = |path: &Path| {
        game_in(path).is_some_and(|id| id != won && id.difficulty() == Some(difficulty))
    };
    for path in folder.newest_first(WINS, is_other) {
        // A file that this release can't read is not its to remove.
        if let Ok(Some(_)) = folder.load(&path, parse_game) {
            folder.remove(&path)?;
        }
    }
    Ok(())
}
