//! Saved games, records and settings. The only module that writes files.

mod backlog;
mod files;
mod folder;
mod game_file;
mod library;
mod preferences;
mod records;
mod saved_game;
mod saved_setup;
mod saver;
mod settings;
#[cfg(test)]
mod tests;
mod version_1;
#[cfg(test)]
mod version_2_tests;
mod warning;

pub use library::Store;
pub use preferences::{Preferences, ThemeName};
pub use records::Records;
pub use settings::{Settings, SettingsError};
pub use warning::{StoreWarning, Unsaved};
