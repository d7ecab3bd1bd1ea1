//! Saved games, records and settings. The only module that writes files.

mod choices;
mod folder;
mod records;
mod saved_game;
mod scribe;
mod settings;
#[cfg(test)]
mod tests;

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver};

use etcetera::BaseStrategy;

pub use choices::{Choices, Pace, ThemeName};
pub use folder::Trouble;
pub use records::Records;
pub use settings::{Settings, SettingsError};

use crate::game::{Game, Record};
use crate::puzzle::{Puzzle, Seed, Setup, Size};
use crate::words::record_news;
use folder::Folder;
use saved_game::SavedGame;
use scribe::Scribe;

const GAMES: &str = "games";
const RECORDS: &str = "records.json";
const CHOICES: &str = "choices.json";

/// Which game to open.
#[derive(Clone, Debug)]
pub enum Wish {
    Latest,
    /// The puzzle's own ends; for a scramble, with any seed.
    Standard(&'static Puzzle, Size),
    Exactly(Setup),
}

impl Wish {
    /// The set-up of a new game.
    pub fn setup(self) -> Setup {
        match self {
            Self::Latest => {
                Self::Standard(Puzzle::classic(), Puzzle::classic().default_size).setup()
            }
            Self::Standard(puzzle, size) => Setup::standard(puzzle, size, Seed::random()),
            Self::Exactly(setup) => setup,
        }
    }
}

/// Never fails and never waits for a write: whatever goes wrong becomes a [`Trouble`] to tell.
pub struct Store {
    folder: Folder,
    scribe: Scribe,
    settings_file: Option<PathBuf>,
    /// Also holds wins that could not be written, or have not been yet.
    records: Records,
    troubles: Receiver<Trouble>,
    told: Vec<Trouble>,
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
        let (sender, troubles) = mpsc::channel();
        let folder = Folder::new(data, sender);
        Self {
            scribe: Scribe::new(folder.clone()),
            folder,
            settings_file,
            records: Records::default(),
            troubles,
            told: Vec::new(),
        }
    }

    /// The unfinished game that fits the wish, or else a new one.
    pub fn open(&self, wish: Wish) -> Game {
        let prefix = match &wish {
            Wish::Latest => String::new(),
            Wish::Standard(puzzle, size) => saved_game::standard_prefix(puzzle, *size),
            Wish::Exactly(setup) => saved_game::file_name(setup),
        };
        let mut saved = self
            .folder
            .newest_first(GAMES, &prefix)
            .into_iter()
            .filter_map(|path| self.folder.load::<SavedGame>(&path));
        saved.find(|game| !game.is_solved()).unwrap_or_else(|| Game::new(wish.setup()))
    }

    /// Keeps an unfinished game, and forgets a finished one.
    pub fn keep(&mut self, game: &Game) {
        if game.is_blank() {
            return;
        }
        let path = PathBuf::from(GAMES).join(saved_game::file_name(game.setup()));
        let saved = (!game.is_solved()).then(|| SavedGame::of(game));
        self.scribe.queue(move |folder| folder.update(&path, |_| saved));
    }

    /// Read afresh, since another window may have added to them.
    pub fn records(&mut self) -> &Records {
        if let Some(saved) = self.folder.load::<Records>(RECORDS.as_ref()) {
            self.records.merge(saved);
        }
        &self.records
    }

    /// Enters the game's record if it sets one, and says how it compares.
    pub fn enter_win(&mut self, game: &Game) -> Option<String> {
        let record = game.record()?;
        Some(record_news(record, self.enter(game.setup(), record)))
    }

    /// Returns the record that stood before.
    fn enter(&mut self, setup: &Setup, record: Record) -> Option<Record> {
        let before = self.records().get(setup.puzzle, setup.size());
        let won = Records::of_one(setup.puzzle, setup.size(), record);
        self.records.merge(won.clone());
        self.scribe.queue(move |folder| {
            folder.update(RECORDS.as_ref(), |saved: Option<Records>| {
                let mut records = saved.unwrap_or_default();
                records.merge(won);
                Some(records)
            });
        });
        before
    }

    /// The settings file, with the choices made in the game. Of the two, the later wins.
    pub fn settings(&self) -> Result<Settings, SettingsError> {
        let chosen = self.folder.load::<Choices>(CHOICES.as_ref()).unwrap_or_default();
        let Some(file) = &self.settings_file else {
            return Ok(Settings { choices: chosen, ..Settings::default() });
        };
        let typed = Settings::read(file)?;
        let typed_later = folder::modified(file) > self.folder.modified(CHOICES.as_ref());
        let choices = if typed_later { typed.choices.or(chosen) } else { chosen.or(typed.choices) };
        Ok(Settings { choices, ..typed })
    }

    /// Remembers the choices that are set, and leaves the others as they are.
    pub fn remember(&mut self, choices: Choices) {
        self.scribe.queue(move |folder| {
            folder.update(CHOICES.as_ref(), |saved: Option<Choices>| {
                Some(choices.or(saved.unwrap_or_default()))
            });
        });
    }

    /// The next thing that went wrong and has not been told already.
    pub fn next_trouble(&mut self) -> Option<Trouble> {
        let trouble = self
            .troubles
            .try_iter()
            .find(|trouble| !self.told.iter().any(|told| told.covers(trouble)))?;
        self.told.push(trouble.clone());
        Some(trouble)
    }

    /// Waits until everything queued is written.
    pub fn flush(&mut self) {
        self.scribe.finish();
    }
}

/// Decodes a text file in any of the ways that editors save one.
fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}
