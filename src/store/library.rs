use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::time::SystemTime;

use etcetera::BaseStrategy;

use super::backlog::Change;
use super::folder::Folder;
use super::game_file::GameFile;
use super::preferences::{PREFERENCES, SavedPreferences, Typed};
use super::records::RECORDS;
use super::saved_setup::{
    GAMES, LEFT_OFF, SavedSetup, game_path, is_game_name, parse_left_off, seed_in,
};
use super::saver::Saver;
use super::{Preferences, Records, Settings, SettingsError, StoreWarning, Unsaved, files};
use crate::game::Game;
use crate::puzzle::{Puzzle, Seed, Setup, Size};

/// Never fails and never waits for a write: whatever goes wrong becomes a [`StoreWarning`] to tell.
pub struct Store {
    folder: Folder,
    saver: Saver,
    settings_file: Option<PathBuf>,
    typed: Typed,
    /// The files that games were opened from, as they were then.
    opened: BTreeMap<PathBuf, GameFile>,
    /// Also holds wins that have not been written yet.
    records: Records,
    records_dated: Option<SystemTime>,
    warnings: Receiver<StoreWarning>,
    told: Vec<StoreWarning>,
}

impl Store {
    /// In the platform's usual folders.
    pub fn of_user() -> Self {
        match etcetera::choose_base_strategy() {
            Ok(base) => Self::new(
                Some(base.data_dir().join("hanoi")),
                Some(base.config_dir().join("hanoi").join("settings.toml")),
            ),
            Err(_) => Self::new(None, None),
        }
    }

    pub fn new(data: Option<PathBuf>, settings_file: Option<PathBuf>) -> Self {
        let (sender, warnings) = mpsc::channel();
        let folder = Folder::new(data, sender);
        Self {
            saver: Saver::new(folder.clone()),
            folder,
            settings_file,
            typed: Typed::default(),
            opened: BTreeMap::new(),
            records: Records::default(),
            records_dated: None,
            warnings,
            told: Vec::new(),
        }
    }

    /// The unfinished game of this set-up, or else a new one. Each is to be opened only once.
    pub fn open(&mut self, setup: Setup) -> Game {
        self.unfinished(&game_path(&setup)).unwrap_or_else(|| Game::new(setup))
    }

    /// The unfinished game that was played last.
    pub fn open_latest(&mut self) -> Option<Game> {
        let paths = self.folder.newest_first(GAMES, is_game_name);
        paths.iter().find_map(|path| self.unfinished(path))
    }

    pub fn left_off(&self) -> Option<Setup> {
        self.folder.load(LEFT_OFF.as_ref(), parse_left_off)
    }

    pub fn leave_off_at(&mut self, setup: &Setup) {
        self.saver.queue(Change::LeftOff(SavedSetup::of(setup)));
    }

    /// That of the unfinished scramble of this size that was played last.
    pub fn latest_seed(&self, puzzle: &Puzzle, size: Size) -> Option<Seed> {
        let paths = self.folder.newest_first(GAMES, |name| seed_in(name, puzzle, size).is_some());
        seed_in(paths.first()?.file_name()?.to_str()?, puzzle, size)
    }

    /// Keeps an unfinished game, and forgets a finished one.
    pub fn keep(&mut self, game: &Game) {
        if !game.is_blank() {
            let opened = self.opened.get(&game_path(game.setup())).cloned().unwrap_or_default();
            self.saver.queue(Change::Game(game.clone(), opened));
        }
    }

    /// With whatever another window has added to them.
    pub fn records(&mut self) -> &Records {
        let dated = self.folder.modified(RECORDS.as_ref());
        if std::mem::replace(&mut self.records_dated, dated) != dated {
            let saved = self.folder.load(RECORDS.as_ref(), Records::parse);
            self.records.merge(saved.unwrap_or_default());
        }
        &self.records
    }

    pub fn enter(&mut self, won: Records) {
        self.records.merge(won.clone());
        self.saver.queue(Change::Records(won));
    }

    /// The settings file, with the choices that were made in the game since.
    pub fn settings(&mut self) -> Result<Settings, SettingsError> {
        let file = self.settings_file.as_deref();
        let typed = file.map(Settings::read).transpose()?.unwrap_or_default();
        let is_newer = file.and_then(files::modified) > self.folder.modified(PREFERENCES.as_ref());
        self.typed = Typed { preferences: typed.preferences, is_newer };
        let chosen = self
            .folder
            .load(PREFERENCES.as_ref(), |text| SavedPreferences::parse(text, self.typed));
        Ok(Settings { preferences: chosen.unwrap_or_default().against(typed.preferences), ..typed })
    }

    /// Remembers the choices that are set, and leaves the others as they are.
    pub fn remember(&mut self, preferences: Preferences) {
        self.saver.queue(Change::Preferences(
            SavedPreferences::new(preferences, self.typed.preferences),
            self.typed,
        ));
    }

    /// The next thing that went wrong and has not been told already.
    pub fn next_warning(&mut self) -> Option<StoreWarning> {
        let is_new = |warning: &StoreWarning| !self.told.iter().any(|told| told.covers(warning));
        let warning = self.warnings.try_iter().find(is_new)?;
        self.told.push(warning.clone());
        Some(warning)
    }

    /// Tries once more to write whatever is queued, and waits a short while for it.
    pub fn flush(&mut self) -> Result<(), Unsaved> {
        self.saver.flush()
    }

    fn unfinished(&mut self, path: &Path) -> Option<Game> {
        let loaded = self.folder.load(path, |text| GameFile::read(text, path));
        let (game, file) = loaded.filter(|(game, _)| !game.is_solved())?;
        self.opened.insert(path.into(), file);
        Some(game)
    }
}
