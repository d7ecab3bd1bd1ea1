//! Versioned JSON files that are replaced whole, under a lock, and never destroyed unread.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::sync::mpsc::Sender;
use std::time::SystemTime;
use std::{fs, io};

use serde::{Deserialize, Serialize};

use super::files::{self, Lock, name_of};
use super::{StoreWarning, contents_of};
use crate::text::printable;
use crate::text_file;

const VERSION: u64 = 4;

/// Room for 16 million moves made one by one.
const LARGEST_MIB: u64 = 64;

/// The text of a file in a format version that this release knows.
#[derive(Clone, Copy)]
pub enum Versioned<'a> {
    Version1(&'a str),
    /// Version 2, 3 or 4. Each only adds fields, which may be left out.
    Current(&'a str),
}

enum Found<T> {
    Nothing,
    Whole(T),
    Damaged,
}

/// Paths given to it are relative to its root. A `parse` gives None for a damaged file.
#[derive(Clone)]
pub struct Folder {
    root: Option<PathBuf>,
    warnings: Sender<StoreWarning>,
}

/// The folder while this process may write to it.
pub struct Locked<'a> {
    folder: &'a Folder,
    root: &'a Path,
    lock: Lock,
}

impl Folder {
    pub fn new(root: Option<PathBuf>, warnings: Sender<StoreWarning>) -> Self {
        Self { root, warnings }
    }

    /// Reads a file without waiting for the lock. Whatever goes wrong becomes a warning.
    pub fn load<T>(&self, path: &Path, parse: impl Fn(Versioned) -> Option<T>) -> Option<T> {
        let loaded = read(&self.root.as_ref()?.join(path), &parse).and_then(|found| match found {
            Found::Nothing => Ok(None),
            Found::Whole(contents) => Ok(Some(contents)),
            Found::Damaged => match self.try_lock() {
                Ok(Some(locked)) => locked.load(path, parse),
                _ => Err(unreadable(path, "it is damaged, and can't be set aside")),
            },
        });
        loaded.map_err(|warning| self.report(warning)).ok()?
    }

    /// Reads a file for a command that changes nothing, so a damaged file stays where it is.
    pub fn read<T>(
        &self,
        path: &Path,
        parse: impl Fn(Versioned) -> Option<T>,
    ) -> Result<Option<T>, StoreWarning> {
        let Some(root) = &self.root else { return Ok(None) };
        match read(&root.join(path), parse)? {
            Found::Nothing => Ok(None),
            Found::Whole(contents) => Ok(Some(contents)),
            Found::Damaged => {
                let folder = printable(&root.to_string_lossy());
                Err(unreadable(path, format!("it is damaged. It is in {folder}")))
            }
        }
    }

    /// None while another process is writing.
    pub fn try_lock(&self) -> Result<Option<Locked<'_>>, StoreWarning> {
        let no_home = || StoreWarning::Unwritable("there is no home folder".into());
        let root = self.root.as_ref().ok_or_else(no_home)?;
        let lock = files::try_lock(root).map_err(|error| self.unwritable(error))?;
        Ok(lock.map(|lock| Locked { folder: self, root, lock }))
    }

    /// The files of a subfolder whose names are wanted.
    pub fn newest_first(&self, subfolder: &str, is_wanted: impl Fn(&Path) -> bool) -> Vec<PathBuf> {
        let listing = self.root.iter().flat_map(|root| fs::read_dir(root.join(subfolder)));
        let names =
            listing.flatten().filter_map(|entry| entry.ok()?.file_name().into_string().ok());
        let mut paths: Vec<PathBuf> = names
            .map(|name| Path::new(subfolder).join(name))
            .filter(|path| is_wanted(path))
            .collect();
        paths.sort_by_cached_key(|path| Reverse(self.modified(path)));
        paths
    }

    pub fn modified(&self, path: &Path) -> Option<SystemTime> {
        files::modified(&self.root.as_ref()?.join(path))
    }

    pub fn report(&self, warning: StoreWarning) {
        // Nobody is listening only when the program is ending.
        let _ = self.warnings.send(warning);
    }

    pub fn unwritable(&self, cause: impl std::fmt::Display) -> StoreWarning {
        let root = self.root.as_deref().unwrap_or(Path::new("")).to_string_lossy();
        StoreWarning::Unwritable(format!("{cause}, in {}", printable(&root)))
    }
}

impl Locked<'_> {
    /// Sets a damaged file aside. Without the lock that might hit one that has just been written.
    pub fn load<T>(
        &self,
        path: &Path,
        parse: impl Fn(Versioned) -> Option<T>,
    ) -> Result<Option<T>, StoreWarning> {
        let file = self.root.join(path);
        match read(&file, parse)? {
            Found::Nothing => Ok(None),
            Found::Whole(contents) => Ok(Some(contents)),
            Found::Damaged => {
                let aside = set_aside(&file).map_err(|error| {
                    unreadable(path, format!("it is damaged, and can't be set aside: {error}"))
                })?;
                let (name, aside) = (name_of(path), printable(&aside.to_string_lossy()));
                self.report(StoreWarning::Damaged { name, held: contents_of(path), aside });
                Ok(None)
            }
        }
    }

    pub fn write(&self, path: &Path, document: &impl Serialize) -> Result<(), StoreWarning> {
        self.write_dated(path, document, None)
    }

    /// Writes a change that is not to make the file count as newer.
    pub fn amend(&self, path: &Path, document: &impl Serialize) -> Result<(), StoreWarning> {
        self.write_dated(path, document, self.folder.modified(path))
    }

    pub fn remove(&self, path: &Path) -> Result<(), StoreWarning> {
        files::remove(&self.root.join(path)).map_err(|error| self.folder.unwritable(error))
    }

    pub fn newest_first(&self, subfolder: &str, is_wanted: impl Fn(&Path) -> bool) -> Vec<PathBuf> {
        self.folder.newest_first(subfolder, is_wanted)
    }

    pub fn report(&self, warning: StoreWarning) {
        self.folder.report(warning);
    }

    pub fn write_dated(
        &self,
        path: &Path,
        document: &impl Serialize,
        dated: Option<SystemTime>,
    ) -> Result<(), StoreWarning> {
        #[derive(Serialize)]
        struct WithVersion<T> {
            version: u64,
            #[serde(flatten)]
            document: T,
        }
        let write = || {
            let text =
                serde_json::to_string_pretty(&WithVersion { version: VERSION, document })? + "\n";
            if text.len() as u64 > LARGEST_MIB << 20 {
                return Err(io::Error::other(format!(
                    "{} would be over {LARGEST_MIB} MiB",
                    name_of(path)
                )));
            }
            files::replace(&self.root.join(path), &text, dated, &self.lock)
        };
        write().map_err(|error| self.folder.unwritable(error))
    }
}

fn read<T>(file: &Path, parse: impl Fn(Versioned) -> Option<T>) -> Result<Found<T>, StoreWarning> {
    #[derive(Deserialize)]
    struct VersionField {
        version: u64,
    }
    let Some(text) = text_file::read(file, LARGEST_MIB).map_err(|error| unreadable(file, error))?
    else {
        return Ok(Found::Nothing);
    };
    let parsed = match serde_json::from_str(&text) {
        Ok(VersionField { version: 1 }) => parse(Versioned::Version1(&text)),
        Ok(VersionField { version: 2..=VERSION }) => parse(Versioned::Current(&text)),
        Ok(VersionField { version: 0 }) | Err(_) => None,
        Ok(_) => return Err(StoreWarning::Newer(name_of(file))),
    };
    Ok(parsed.map_or(Found::Damaged, Found::Whole))
}

fn unreadable(path: &Path, cause: impl ToString) -> StoreWarning {
    StoreWarning::Unreadable { name: name_of(path), cause: cause.to_string() }
}

/// A link is moved itself, so that what it leads to stays as it is.
fn set_aside(file: &Path) -> io::Result<PathBuf> {
    let mut aside = file.with_extension("damaged");
    for number in 2.. {
        if aside.symlink_metadata().is_err() {
            break;
        }
        aside = file.with_extension(format!("damaged-{number}"));
    }
    files::rename(file, &aside).map(|()| aside)
}
