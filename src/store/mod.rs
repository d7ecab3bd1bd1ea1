//! Saved games, records and settings. The only module that writes files.

mod backlog;
mod choices;
mod files;
mod folder;
mod game_file;
mod library;
mod records;
mod saved_game;
mod saved_setup;
mod saver;
mod settings;
#[cfg(test)]
mod tests;
mod trouble;
mod version_1;
#[cfg(test)]
mod version_2_tests;

pub use choices::{Choices, ThemeName};
pub use library::Store;
pub use records::Records;
pub use settings::{Settings, SettingsError};
pub use trouble::{Trouble, Unsaved};
