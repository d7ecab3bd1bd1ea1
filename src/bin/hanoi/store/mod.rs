//! Saved games, records, and the choices made in the game. The only module that writes files.

mod files;
mod folder;
mod game_file;
mod own_moves;
mod pending;
mod preferences;
mod records;
mod saved_game;
mod saved_setup;
#[cfg(test)]
mod tests;
mod version_1;
#[cfg(test)]
mod version_2_tests;
#[cfg(test)]
mod version_3_tests;
#[cfg(test)]
mod version_4_tests;
mod writer;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use etcetera::BaseStrategy;
use hanoi::game::{Game, RiddleNews, Stars};
use hanoi::puzzle::{DiskSize, GameId, Puzzle, Seed, Setup};
use jiff::civil::Date;
pub use records::Records;

use self::folder::Folder;
use self::game_file::{GAMES, GameFile, WINS, game_in, game_path};
use self::pending::Change;
use self::preferences::{FromSettings, PREFERENCES, SavedPreferences};
use self::records::RECORDS;
use self::saved_setup::{LEFT_OFF, LeftOff};
use self::writer::Writer;
use crate::settings::{Preferences, Settings};

/// The least time between the dates of two files.
const BETWEEN_DATES: Duration = Duration::from_millis(10);

/// The store never fails and never waits for a write: whatever goes wrong becomes a [`StoreWarning`].
pub struct Store {
    folder: Folder,
    writer: Writer,
    from_settings: FromSettings,
    /// The files that games were opened from, as they were then.
    opened: BTreeMap<PathBuf, GameFile>,
    /// The records, with the wins that have not been written yet.
    records: Records,
    records_dated: Option<SystemTime>,
    /// The date of the game or the win that this window saved last.
    last_date: Option<SystemTime>,
    warnings: Receiver<StoreWarning>,
    told: Vec<StoreWarning>,
}

impl Store {
    /// A store in the platform's usual folders.
    pub fn of_user() -> Self {
        let base = etcetera::choose_base_strategy().ok();
        Self::new(base.map(|base| base.data_dir().join("hanoi")))
    }

    pub fn new(data: Option<PathBuf>) -> Self {
        let (sender, warnings) = mpsc::channel();
        let folder = Folder::new(data, sender);
        Self {
            writer: Writer::new(folder.clone()),
            folder,
            from_settings: FromSettings::default(),
            opened: BTreeMap::new(),
            records: Records::default(),
            records_dated: None,
            last_date: None,
            warnings,
            told: Vec::new(),
        }
    }

    /// The unfinished game of this set-up, or else a new one. Open each game only once.
    pub fn open(&mut self, setup: Setup) -> Game {
        self.unfinished(&game_path(setup.id)).unwrap_or_else(|| Game::new(setup))
    }

    /// The unfinished game that was played last.
    pub fn open_latest(&mut self) -> Option<Game> {
        let paths = self.folder.newest_first(GAMES, |path| game_in(path).is_some());
        paths.iter().find_map(|path| self.unfinished(path))
    }

    pub fn left_off(&self) -> Option<Setup> {
        self.folder.load(LEFT_OFF.as_ref(), LeftOff::parse_setup)
    }

    pub fn left_off_day(&self) -> Option<Date> {
        self.folder.load(LEFT_OFF.as_ref(), LeftOff::parse)?.1
    }

    pub fn leave_off_at(&mut self, setup: &Setup, day: Date) {
        self.writer.queue(Change::LeftOff(LeftOff::new(setup, day)));
    }

    /// The seed of the unfinished scramble of this size that was played last.
    pub fn latest_seed(&self, puzzle: &Puzzle, size: DiskSize) -> Option<Seed> {
        let seed_in = |path: &Path| match game_in(path)? {
            GameId::Scramble(its_puzzle, its_size, seed) => {
                (its_puzzle == puzzle && its_size == size).then_some(seed)
            }
            _ => None,
        };
        seed_in(self.folder.newest_first(GAMES, |path| seed_in(path).is_some()).first()?)
    }

    /// Saves an unfinished game, and removes the file of one that is won.
    pub fn save(&mut self, game: &Game) {
        if !game.is_blank() {
            let opened = self.opened.get(&game_path(game.setup().id)).cloned().unwrap_or_default();
            let date = self.next_date();
            self.writer.queue(Change::Game(game.clone(), opened, date));
        }
    }

    /// The records as they were last read, with what this window has added.
    pub fn records(&self) -> &Records {
        &self.records
    }

    /// Takes in what the file holds, which another window may have added to.
    pub fn read_records(&mut self) -> &Records {
        let dated = self.folder.modified(RECORDS.as_ref());
        if std::mem::replace(&mut self.records_dated, dated) != dated {
            let saved = self.folder.load(RECORDS.as_ref(), Records::parse);
            self.records.merge(saved.unwrap_or_default());
        }
        &self.records
    }

    /// The records on disk. Those that can't be read do not pass for no records.
    pub fn saved_records(&self) -> Result<Records, StoreWarning> {
        Ok(self.folder.read(RECORDS.as_ref(), Records::parse)?.unwrap_or_default())
    }

    pub fn add_records(&mut self, won: Records) {
        self.records.merge(won.clone());
        self.writer.queue(Change::Records(won, Vec::new()));
    }

    /// Returns whether it was news to the records.
    pub fn add_riddle(&mut self, news: RiddleNews) -> bool {
        let is_new = self.records.add_riddle(news);
        if is_new {
            self.writer.queue(Change::Records(Records::default(), vec![news]));
        }
        is_new
    }

    /// Each preference as the settings have it, unless it was chosen in the game since.
    pub fn preferences(&mut self, settings: &Settings) -> Preferences {
        let is_newer = settings.modified > self.folder.modified(PREFERENCES.as_ref());
        self.from_settings = FromSettings { preferences: settings.preferences.clone(), is_newer };
        let chosen = self
            .folder
            .load(PREFERENCES.as_ref(), |text| SavedPreferences::parse(text, &self.from_settings));
        let Preferences { theme, speed } =
            chosen.unwrap_or_default().against(settings.preferences.clone());
        // The file of a theme that was chosen in the game may have gone since.
        let theme = theme.filter(|name| settings.themes.has(name));
        Preferences { theme: theme.or(settings.preferences.theme.clone()), speed }
    }

    /// Remembers the choices that are set, and leaves the others as they are.
    pub fn remember(&mut self, preferences: Preferences) {
        self.writer.queue(Change::Preferences(
            SavedPreferences::new(preferences, self.from_settings.preferences.clone()),
            self.from_settings.clone(),
        ));
    }

    /// The next thing that went wrong and has not been told already.
    pub fn next_warning(&mut self) -> Option<StoreWarning> {
        let is_new = |warning: &StoreWarning| !self.told.iter().any(|told| told.covers(warning));
        let warning = self.warnings.try_iter().find(is_new)?;
        self.told.push(warning.clone());
        Some(warning)
    }

    /// The warnings that have been told, and still hold. A write that failed may have succeeded since.
    pub fn lasting_warnings(&self) -> Vec<StoreWarning> {
        let lasts = |warning: &&StoreWarning| !matches!(warning, StoreWarning::Unwritable(_));
        self.told.iter().filter(lasts).cloned().collect()
    }

    /// Tries once more to write whatever is queued, and waits a short while for it.
    pub fn flush(&mut self) -> Result<(), Unsaved> {
        self.writer.flush()
    }

    /// The date for the file of a game or a win. The dates tell which was played last, so each is later
    /// than all before it, even if the clock has been set back.
    fn next_date(&mut self) -> SystemTime {
        let newest_in = |subfolder| {
            let paths = self.folder.newest_first(subfolder, |path| game_in(path).is_some());
            self.folder.modified(paths.first()?)
        };
        let on_disk = || newest_in(GAMES).max(newest_in(WINS));
        let after_last =
            self.last_date.or_else(on_disk).and_then(|last| last.checked_add(BETWEEN_DATES));
        *self.last_date.insert(SystemTime::now().max(after_last.unwrap_or(UNIX_EPOCH)))
    }

    fn unfinished(&mut self, path: &Path) -> Option<Game> {
        let loaded = self.folder.load(path, |text| GameFile::read(text, path));
        let (mut game, file) = loaded.filter(|(game, _)| !game.is_solved())?;
        let id = game.setup().id;
        if self.is_older_than_its_win(path) && self.read_records().stars(id) > Stars::None {
            // The file is not removed, since copying the folder can change the dates too. After a
            // restart, an undo still leads to its moves.
            game.restart();
        }
        self.opened.insert(path.into(), file);
        Some(game)
    }
}

/// What a file holds, in the player's words.
fn contents_of(path: &Path) -> &'static str {
    match path.iter().next().and_then(|first| first.to_str()) {
        Some(RECORDS) => "your stars, times and streak",
        Some(PREFERENCES) => "your choice of theme and speed",
        Some(LEFT_OFF) => "which puzzle to open next",
        Some(WINS) => "the moves of a win",
        _ => "an unfinished game",
    }
}

/// Something that went wrong with the files. The game plays on.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoreWarning {
    #[error("{name} was damaged. It held {held}, and is set aside as {aside}")]
    Damaged { name: String, held: &'static str, aside: String },
    #[error("{0} is from a newer hanoi, so it is left as it is and not used")]
    Newer(String),
    #[error("Can't read {name}: {cause}")]
    Unreadable { name: String, cause: String },
    #[error("Can't save games or records: {0}")]
    Unwritable(String),
    #[error("Another window played this game too. Its moves are saved as an earlier attempt")]
    Shared,
}

impl StoreWarning {
    /// Whether someone who has been told this need not be told the other.
    fn covers(&self, other: &Self) -> bool {
        self == other || matches!((self, other), (Self::Unwritable(_), Self::Unwritable(_)))
    }
}

/// What was still not written when the game had to stop waiting.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("Not saved: {}. {cause}", what.join("; "))]
pub struct Unsaved {
    pub what: Vec<String>,
    pub cause: StoreWarning,
}
