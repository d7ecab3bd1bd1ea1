//! What has yet to be written: only the newest state of each file.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::folder::Locked;
use super::game_file::GameFile;
use super::preferences::{PREFERENCES, SavedPreferences, Typed};
use super::records::RECORDS;
use super::saved_setup::{LEFT_OFF, SavedSetup, game_path, parse_left_off};
use super::{Records, StoreWarning};
use crate::game::Game;
use crate::text::{grouped, setup_name};

#[derive(Clone)]
pub enum Change {
    /// With the file as it was when the game was opened.
    Game(Game, GameFile),
    Records(Records),
    Preferences(SavedPreferences, Typed),
    LeftOff(SavedSetup),
}

/// Each change has a serial number, which tells whether it was replaced while being written.
#[derive(Clone, Default)]
pub struct Backlog {
    changes: BTreeMap<PathBuf, (u64, Change)>,
    serial: u64,
}

/// What this window has learnt of each game's file by writing it.
pub type GameFiles = BTreeMap<PathBuf, GameFile>;

impl Backlog {
    pub fn add(&mut self, mut change: Change) {
        let path = change.path();
        match (&mut change, self.changes.remove(&path)) {
            (Change::Records(newer), Some((_, Change::Records(older)))) => newer.merge(older),
            (Change::Preferences(newer, _), Some((_, Change::Preferences(older, _)))) => {
                *newer = newer.or(older)
            }
            _ => {}
        }
        self.serial += 1;
        self.changes.insert(path, (self.serial, change));
    }

    pub fn is_empty(&self) -> bool {
        self.changes.is_empty()
    }

    /// Keeps those that were written, and says what stopped the last that was not.
    pub fn write(&mut self, folder: &Locked, games: &mut GameFiles) -> Option<StoreWarning> {
        let mut failure = None;
        // Backwards, records come before games: a won game's file goes only after its record is in.
        for (path, (_, change)) in self.changes.clone().iter().rev() {
            if let Err(warning) = change.write(folder, path, games) {
                self.changes.remove(path);
                folder.report(warning.clone());
                failure = Some(warning);
            }
        }
        failure
    }

    pub fn strike_off(&mut self, written: &Self) {
        let serial_of = |path| written.changes.get(path).map(|&(serial, _)| serial);
        let done: Vec<PathBuf> = (self.changes.iter())
            .filter(|&(path, &(serial, _))| serial_of(path) == Some(serial))
            .map(|(path, _)| path.clone())
            .collect();
        done.iter().for_each(|path| drop(self.changes.remove(path)));
    }

    /// What the player would miss.
    pub fn described(&self) -> Vec<String> {
        self.changes.values().filter_map(|(_, change)| change.described()).collect()
    }
}

impl Change {
    fn path(&self) -> PathBuf {
        match self {
            Self::Game(game, _) => game_path(game.setup()),
            Self::Records(_) => RECORDS.into(),
            Self::Preferences(..) => PREFERENCES.into(),
            Self::LeftOff(_) => LEFT_OFF.into(),
        }
    }

    fn write(
        &self,
        folder: &Locked,
        path: &Path,
        games: &mut GameFiles,
    ) -> Result<(), StoreWarning> {
        match self {
            Self::Game(game, opened) => {
                games.entry(path.into()).or_insert_with(|| opened.clone()).save(folder, path, game)
            }
            Self::Records(won) => {
                let mut records = folder.load(path, Records::parse)?.unwrap_or_default();
                records.merge(won.clone());
                folder.write(path, &records.saved())
            }
            Self::LeftOff(setup) => {
                folder.load(path, parse_left_off).and_then(|_| folder.write(path, setup))
            }
            &Self::Preferences(chosen, typed) => {
                let older = folder.load(path, |text| SavedPreferences::parse(text, typed))?;
                folder.write(path, &chosen.or(older.unwrap_or_default()))
            }
        }
    }

    fn described(&self) -> Option<String> {
        match self {
            Self::Game(game, _) if game.is_solved() => None,
            Self::Game(game, _) => {
                Some(format!("{}, at move {}", setup_name(game.setup()), grouped(game.moves())))
            }
            Self::LeftOff(_) => None,
            Self::Records(_) => Some("your new stars and records".into()),
            Self::Preferences(..) => Some("your choice of theme or speed".into()),
        }
    }
}
