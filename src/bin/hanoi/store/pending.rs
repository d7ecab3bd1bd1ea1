//! What has yet to be written: only the newest state of each file.

use std::collections::BTreeMap;
use std::mem;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use hanoi::game::{Game, RiddleNews};
use hanoi::puzzle::{Difficulty, GameId};

use super::folder::{Folder, Locked};
use super::game_file::{GameFile, WINS, game_in, game_path, parse_game, win_path};
use super::preferences::{FromSettings, PREFERENCES, SavedPreferences};
use super::records::RECORDS;
use super::saved_game::SavedGame;
use super::saved_setup::{LEFT_OFF, LeftOff};
use super::{Records, StoreWarning};
use crate::text::{grouped, setup_name};

pub enum Change {
    /// A game, its file as it was when the game was opened, and the time. The file gets that date,
    /// since changes are not written in the order in which they came.
    Game(Game, GameFile, SystemTime),
    /// Records to merge, and news of riddles to add. Merging would lose one of two windows' counts,
    /// so the news is added to the file's own counts while the lock is held.
    Records(Records, Vec<RiddleNews>),
    Preferences(SavedPreferences, FromSettings),
    LeftOff(LeftOff),
    /// A game that is won, and the time.
    Win(Game, SystemTime),
}

pub enum WriteError {
    /// Another process holds the lock.
    Locked,
    Failed(StoreWarning),
}

#[derive(Default)]
pub struct PendingWrites {
    /// Each change with its description, which is kept alive for as long as the change is pending.
    changes: BTreeMap<PathBuf, (Change, Option<Arc<str>>)>,
    /// What this window has learnt of each game's file by writing it.
    game_files: BTreeMap<PathBuf, GameFile>,
}

impl PendingWrites {
    pub fn add(&mut self, change: Change, description: Option<Arc<str>>) {
        let path = change.path();
        // Only the last win of a difficulty is kept, and changes are not written in their order.
        if let Some(difficulty) = change.won_difficulty() {
            self.changes.retain(|_, (other, _)| other.won_difficulty() != Some(difficulty));
        }
        let change = match (change, self.changes.remove(&path)) {
            (Change::Records(newer, later), Some((Change::Records(mut older, earlier), _))) => {
                older.merge(newer);
                Change::Records(older, [earlier, later].concat())
            }
            (Change::Preferences(newer, settings), Some((Change::Preferences(older, _), _))) => {
                Change::Preferences(newer.or(older), settings)
            }
            (change, _) => change,
        };
        self.changes.insert(path, (change, description));
    }

    pub fn holds_progress(&self) -> bool {
        self.changes.values().any(|(change, _)| change.is_progress())
    }

    /// Writes all that it can and keeps the rest. Only a failure to save progress is reported.
    pub fn write(&mut self, folder: &Folder) -> Result<(), WriteError> {
        if self.changes.is_empty() {
            return Ok(());
        }
        let locked = folder.try_lock().map_err(|warning| {
            if self.holds_progress() {
                folder.report(warning.clone());
            }
            WriteError::Failed(warning)
        });
        let locked = locked?.ok_or(WriteError::Locked)?;
        let mut changes = Vec::from_iter(mem::take(&mut self.changes));
        changes.sort_by_key(|(_, (change, _))| change.write_order());
        let mut failure = None;
        for (path, (change, description)) in changes {
            if !self.waits_for_record(&change) {
                let Err(warning) = change.write(&locked, &path, &mut self.game_files) else {
                    continue;
                };
                if change.is_progress() {
                    folder.report(warning.clone());
                    failure = Some(warning);
                } else {
                    failure.get_or_insert(warning);
                }
            }
            self.changes.insert(path, (change, description));
        }
        failure.map_or(Ok(()), |warning| Err(WriteError::Failed(warning)))
    }

    /// Saving a won game removes its file, and that must wait until the win is in the records.
    fn waits_for_record(&self, change: &Change) -> bool {
        match (change, self.changes.get(Path::new(RECORDS))) {
            (Change::Game(game, ..), Some((Change::Records(unwritten, riddles), _)))
                if game.is_solved() =>
            {
                let is_this = |news: &RiddleNews| {
                    GameId::GradedRiddle(news.difficulty, news.seed) == game.setup().id
                };
                game.setup().record_key().is_some_and(|key| unwritten.get(key).is_some())
                    || riddles.iter().any(is_this)
            }
            _ => false,
        }
    }
}

impl Change {
    pub fn path(&self) -> PathBuf {
        match self {
            Self::Game(game, ..) => game_path(game.setup().id),
            Self::Records(..) => RECORDS.into(),
            Self::Preferences(..) => PREFERENCES.into(),
            Self::LeftOff(_) => LEFT_OFF.into(),
            Self::Win(game, _) => win_path(game.setup().id),
        }
    }

    /// What the player would miss, if this were never written.
    pub fn description(&self) -> Option<String> {
        match self {
            Self::Game(game, ..) if self.is_progress() && !game.is_solved() => {
                Some(format!("{}, at move {}", setup_name(game.setup()), grouped(game.moves())))
            }
            Self::Game(..) | Self::LeftOff(_) => None,
            Self::Win(game, _) => Some(format!("the moves that won {}", setup_name(game.setup()))),
            Self::Records(..) => Some("your new stars and records".into()),
            Self::Preferences(..) => Some("your choice of theme or speed".into()),
        }
    }

    /// Lower numbers are written first. A game counts as won once the records say so. In case of a
    /// kill, its winning moves are kept before that, and its unfinished file is removed right after.
    fn write_order(&self) -> u8 {
        match self {
            Self::Win(..) => 0,
            Self::Records(..) => 1,
            Self::Game(..) => 2,
            Self::Preferences(..) | Self::LeftOff(_) => 3,
        }
    }

    /// None unless this keeps the win of a riddle by difficulty.
    fn won_difficulty(&self) -> Option<Difficulty> {
        if let Self::Win(game, _) = self { game.setup().id.difficulty() } else { None }
    }

    /// False for what comes of merely looking at a game: its clock, and that it was open.
    fn is_progress(&self) -> bool {
        match self {
            Self::Game(game, opened, _) => opened.is_behind(game),
            Self::Records(..) | Self::Preferences(..) | Self::Win(..) => true,
            Self::LeftOff(_) => false,
        }
    }

    fn write(
        &self,
        folder: &Locked,
        path: &Path,
        game_files: &mut BTreeMap<PathBuf, GameFile>,
    ) -> Result<(), StoreWarning> {
        match self {
            Self::Game(game, opened, time) => game_files
                .entry(path.into())
                .or_insert_with(|| opened.clone())
                .save(folder, path, game, *time),
            Self::Records(won, riddles) => {
                let mut records = folder.load(path, Records::parse)?.unwrap_or_default();
                records.merge(won.clone());
                for &news in riddles {
                    records.add_riddle(news);
                }
                folder.write(path, &records)
            }
            Self::LeftOff(setup) => {
                folder.load(path, LeftOff::parse_setup).and_then(|_| folder.write(path, setup))
            }
            Self::Win(game, time) => {
                folder.load(path, parse_game)?;
                folder.write_dated(path, &SavedGame::of_current_attempt(game), Some(*time))?;
                remove_other_riddles(folder, game.setup().id)
            }
            Self::Preferences(chosen, settings) => {
                let older = folder.load(path, |text| SavedPreferences::parse(text, settings))?;
                folder.write(path, &chosen.clone().or(older.unwrap_or_default()))
            }
        }
    }
}

/// Riddles by difficulty never run out, so only the last win of each difficulty is kept.
fn remove_other_riddles(folder: &Locked, won: GameId) -> Result<(), StoreWarning> {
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
