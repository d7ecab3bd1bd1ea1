//! The last win of each game, and finding the moves that `hanoi export` prints.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use hanoi::game::Game;
use hanoi::puzzle::GameId;

use super::Store;
use super::game_file::{GAMES, WINS, game_in, parse_game, win_path};
use super::pending::Change;

impl Store {
    /// Keeps the moves of a game that has just been won, if they are all the player's own.
    pub fn keep_win(&mut self, game: &Game) {
        if game.own_move_count() == game.moves() {
            let date = self.next_date();
            self.writer.queue(Change::Win(game.clone(), date));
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

    /// Whether this is the file of a day's game that a kill left behind, just as the day was won.
    pub(super) fn is_older_than_its_win(&self, path: &Path) -> bool {
        let day = game_in(path).filter(|id| id.day().is_some());
        day.is_some_and(|id| self.folder.modified(path) < self.folder.modified(&win_path(id)))
    }

    fn with_own_moves(&self, path: &Path) -> Option<Game> {
        let game = self.folder.load(path, |text| parse_game(text)?.replay());
        game.filter(|game| game.own_move_count() > 0 && !self.is_older_than_its_win(path))
    }
}
