//! Saving a game to a file that another window may be using too.

use std::path::Path;

use super::folder::{Locked, Text};
use super::saved_game::{Fingerprint, SavedAttempt, SavedGame};
use super::saved_setup::game_path;
use super::{StoreWarning, version_1};
use crate::game::Game;

/// What this window last knew of a game's file.
#[derive(Clone, Default)]
pub struct GameFile {
    contents: Option<Fingerprint>,
    /// Of this window's game, when it was read or written.
    revision: u64,
    /// Attempts from other windows, which go before this one's own.
    others: Vec<SavedAttempt>,
}

impl GameFile {
    pub fn read(text: Text, path: &Path) -> Option<(Game, Self)> {
        let saved = parse(text)?;
        let game = replay(&saved, path)?;
        let (contents, revision) = (Some(saved.fingerprint()), game.revision());
        Some((game, Self { contents, revision, others: Vec::new() }))
    }

    /// Keeps an unfinished game and forgets a finished one, but loses no other window's moves.
    pub fn save(&mut self, folder: &Locked, path: &Path, game: &Game) -> Result<(), StoreWarning> {
        let found = folder.load(path, |text| {
            let saved = parse(text)?;
            let is_known = Some(saved.fingerprint()) == self.contents;
            (is_known || replay(&saved, path).is_some()).then_some((saved, is_known))
        })?;
        if game.revision() == self.revision {
            let Some((saved, true)) = found else { return Ok(()) };
            return save_clock(folder, path, saved, game);
        }
        let (mut ours, exists) = (SavedGame::of(game), found.is_some());
        if let Some((theirs, false)) = found {
            self.others = theirs.attempts;
        }
        self.others.retain(|other| !ours.attempts.iter().any(|attempt| attempt.holds(other)));
        if game.is_solved() {
            ours.attempts.clone_from(&self.others);
            ours.attempt = self.others.len().saturating_sub(1);
        } else {
            ours.attempts.splice(..0, self.others.iter().cloned());
            ours.attempt += self.others.len();
        }
        if !ours.attempts.is_empty() {
            folder.write(path, &ours)?;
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

/// All that a window may change when it has made no move, and only forwards.
fn save_clock(
    folder: &Locked,
    path: &Path,
    mut saved: SavedGame,
    game: &Game,
) -> Result<(), StoreWarning> {
    let clock_ms = super::saved_game::milliseconds(game.attempt().clock);
    match saved.attempts.get_mut(saved.attempt) {
        Some(attempt) if attempt.clock_ms < clock_ms && !game.is_solved() => {
            attempt.clock_ms = clock_ms
        }
        _ => return Ok(()),
    }
    folder.amend(path, &saved)
}

fn parse(text: Text) -> Option<SavedGame> {
    match text {
        Text::Version1(text) => version_1::game(text),
        Text::Current(text) => serde_json::from_str(text).ok(),
    }
}

fn replay(saved: &SavedGame, path: &Path) -> Option<Game> {
    saved.replay().filter(|game| game_path(game.setup()) == path)
}
