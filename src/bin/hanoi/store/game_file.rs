//! Saving a game to a file that another window may be using too.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use hanoi::game::Game;
use hanoi::puzzle::GameId;

use super::folder::{Locked, Versioned};
use super::saved_game::{Fingerprint, SavedAttempt, SavedGame};
use super::{StoreWarning, version_1};

pub const GAMES: &str = "games";
pub const WINS: &str = "wins";

pub fn win_path(id: GameId) -> PathBuf {
    Path::new(WINS).join(format!("{id}.json"))
}

/// Each game has a file of its own, so that no game displaces another.
pub fn game_path(id: GameId) -> PathBuf {
    Path::new(GAMES).join(format!("{id}.json"))
}

/// None for a file that is somebody else's.
pub fn game_in(path: &Path) -> Option<GameId> {
    path.file_name()?.to_str()?.strip_suffix(".json")?.parse().ok()
}

/// What this window last knew of a game's file.
#[derive(Clone, Default)]
pub struct GameFile {
    contents: Option<Fingerprint>,
    /// The revision of this window's game when the file was read or written.
    revision: u64,
    /// Attempts from other windows, which go before this one's own.
    others: Vec<SavedAttempt>,
}

impl GameFile {
    pub fn read(text: Versioned, path: &Path) -> Option<(Game, Self)> {
        let saved = parse_game(text)?;
        let game = replay(&saved, path)?;
        let (contents, revision) = (Some(saved.fingerprint()), game.revision());
        Some((game, Self { contents, revision, others: Vec::new() }))
    }

    /// Whether the game has changed since, in anything but its clock.
    pub fn is_behind(&self, game: &Game) -> bool {
        game.revision() != self.revision
    }

    /// Saves a game as it is to open next time. Where another window has gone a different way, its
    /// attempts are kept too.
    pub fn save(
        &mut self,
        folder: &Locked,
        path: &Path,
        game: &Game,
        time: SystemTime,
    ) -> Result<(), StoreWarning> {
        let found = folder.load(path, |text| {
            let saved = parse_game(text)?;
            let is_known = Some(saved.fingerprint()) == self.contents;
            (is_known || replay(&saved, path).is_some()).then_some((saved, is_known))
        })?;
        if !self.is_behind(game) {
            let Some((saved, true)) = found else { return Ok(()) };
            return save_clock(folder, path, saved, game);
        }
        let (mut ours, exists) = (SavedGame::of(game), found.is_some());
        if let Some((theirs, false)) = found {
            self.others = theirs.attempts;
        }
        self.others.retain(|other| !ours.attempts.iter().any(|attempt| attempt.starts_with(other)));
        if game.is_solved() {
            ours = saved_after_goal(game);
        }
        ours.attempts.splice(..0, self.others.iter().cloned());
        ours.attempt =
            (ours.attempt + self.others.len()).min(ours.attempts.len().saturating_sub(1));
        if !ours.attempts.is_empty() {
            folder.write_dated(path, &ours, Some(time))?;
        } else if exists {
            folder.remove(path)?;
        }
        if !self.others.is_empty() {
            folder.report(StoreWarning::Shared);
        }
        self.contents = (!ours.attempts.is_empty()).then(|| ours.fingerprint());
        self.revision = game.revision();
        Ok(())
    }
}

/// What is left to save of a game that is at its goal. After a win, that is no attempt at all.
fn saved_after_goal(game: &Game) -> SavedGame {
    let mut next = game.clone();
    next.play_again();
    let mut saved = SavedGame::of(&next);
    if next.is_blank() {
        saved.attempts.clear();
    }
    saved
}

/// A window that has made no move may change only the clock, and only forwards.
fn save_clock(
    folder: &Locked,
    path: &Path,
    mut saved: SavedGame,
    game: &Game,
) -> Result<(), StoreWarning> {
    let clock = game.attempt().clock;
    match saved.attempts.get_mut(saved.attempt) {
        Some(attempt) if attempt.clock < clock && !game.is_solved() => attempt.clock = clock,
        _ => return Ok(()),
    }
    folder.amend(path, &saved)
}

pub fn parse_game(text: Versioned) -> Option<SavedGame> {
    match text {
        Versioned::Version1(text) => version_1::game(text),
        Versioned::Current(text) => serde_json::from_str(text).ok(),
    }
}

fn replay(saved: &SavedGame, path: &Path) -> Option<Game> {
    saved.replay().filter(|game| game_path(game.setup().id) == path)
}
