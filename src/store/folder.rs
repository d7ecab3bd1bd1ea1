//! Versioned JSON files that are replaced whole, under a lock, and never destroyed unread.

use std::cmp::Reverse;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::Sender;
use std::thread;
use std::time::{Duration, Instant, SystemTime};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::words::printable;

const VERSION: u64 = 1;

/// Another window holds the lock for milliseconds, unless it was stopped while writing.
const LOCK_PATIENCE: Duration = Duration::from_secs(3);

/// The contents of a file, as they are written.
pub trait Document: Serialize + DeserializeOwned {
    type Checked;

    /// None if anything in it does not hold together.
    fn check(self, file_name: &str) -> Option<Self::Checked>;
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Trouble {
    #[error("{name} was damaged, and is set aside as {aside}")]
    Damaged { name: String, aside: String },
    #[error("{0} is from a newer hanoi, so it is left as it is and not used")]
    Newer(String),
    #[error("Can't read {name}: {cause}")]
    Unreadable { name: String, cause: String },
    #[error("Can't save games or records: {0}")]
    Unsaved(String),
}

impl Trouble {
    /// Whether someone who has been told this need not be told the other.
    pub(super) fn covers(&self, other: &Self) -> bool {
        self == other || matches!((self, other), (Self::Unsaved(_), Self::Unsaved(_)))
    }
}

#[derive(Serialize)]
struct Versioned<T> {
    version: u64,
    #[serde(flatten)]
    document: T,
}

enum Found<T> {
    Nothing,
    Whole(T),
    Damaged,
    Newer,
}

/// Paths given to it are relative to its root.
#[derive(Clone)]
pub struct Folder {
    root: Option<PathBuf>,
    troubles: Sender<Trouble>,
}

impl Folder {
    pub fn new(root: Option<PathBuf>, troubles: Sender<Trouble>) -> Self {
        Self { root, troubles }
    }

    pub fn load<D: Document>(&self, path: &Path) -> Option<D::Checked> {
        let root = self.root.as_ref()?;
        let file = root.join(path);
        let found = match read::<D>(&file) {
            Ok(Found::Damaged) => lock(root)
                .and_then(|_lock| self.read_and_repair::<D>(&file))
                .map_err(|error| Trouble::Unreadable {
                    name: name_of(path),
                    cause: format!("it is damaged, and can't be set aside ({})", error.kind()),
                }),
            found => found.map_err(|error| Trouble::Unreadable {
                name: name_of(path),
                cause: error.kind().to_string(),
            }),
        };
        match found {
            Ok(Found::Whole(checked)) => return Some(checked),
            Ok(Found::Nothing | Found::Damaged) => {}
            Ok(Found::Newer) => self.report(Trouble::Newer(name_of(path))),
            Err(trouble) => self.report(trouble),
        }
        None
    }

    /// Locks, reads the file again and replaces it with what `change` makes of it. None removes it.
    pub fn update<D: Document>(
        &self,
        path: &Path,
        change: impl FnOnce(Option<D::Checked>) -> Option<D>,
    ) {
        let Some(root) = &self.root else {
            return self.report(Trouble::Unsaved("there is no home folder".into()));
        };
        let file = root.join(path);
        let written = lock(root).and_then(|_lock| {
            let old = match self.read_and_repair::<D>(&file)? {
                Found::Whole(checked) => Some(checked),
                Found::Nothing | Found::Damaged => None,
                Found::Newer => {
                    self.report(Trouble::Newer(name_of(path)));
                    return Ok(());
                }
            };
            let existed = old.is_some();
            match change(old) {
                Some(document) => replace(&file, &Versioned { version: VERSION, document }),
                None if existed => fs::remove_file(&file),
                None => Ok(()),
            }
        });
        if let Err(error) = written {
            self.report(Trouble::Unsaved(format!(
                "{} ({})",
                error.kind(),
                printable(&root.to_string_lossy())
            )));
        }
    }

    /// The JSON files in a subfolder whose names start with `prefix`.
    pub fn newest_first(&self, subfolder: &str, prefix: &str) -> Vec<PathBuf> {
        let entries = self
            .root
            .iter()
            .flat_map(|root| fs::read_dir(root.join(subfolder)))
            .flatten()
            .flatten();
        let names = entries.filter_map(|entry| entry.file_name().into_string().ok());
        let mut paths: Vec<PathBuf> = names
            .filter(|name| name.starts_with(prefix) && name.ends_with(".json"))
            .map(|name| Path::new(subfolder).join(name))
            .collect();
        paths.sort_by_cached_key(|path| Reverse(self.modified(path)));
        paths
    }

    pub fn modified(&self, path: &Path) -> Option<SystemTime> {
        modified(&self.root.as_ref()?.join(path))
    }

    /// Needs the lock, or it might set aside a good file that has just been written.
    fn read_and_repair<D: Document>(&self, file: &Path) -> io::Result<Found<D::Checked>> {
        let found = read::<D>(file)?;
        if matches!(found, Found::Damaged) {
            let mut aside = file.with_extension("damaged");
            for number in 2.. {
                if !aside.try_exists()? {
                    break;
                }
                aside = file.with_extension(format!("damaged-{number}"));
            }
            fs::rename(file, &aside)?;
            self.report(Trouble::Damaged { name: name_of(file), aside: name_of(&aside) });
        }
        Ok(found)
    }

    fn report(&self, trouble: Trouble) {
        // Nobody is listening only when the program is ending.
        let _ = self.troubles.send(trouble);
    }
}

pub fn modified(file: &Path) -> Option<SystemTime> {
    fs::metadata(file).and_then(|metadata| metadata.modified()).ok()
}

fn name_of(path: &Path) -> String {
    printable(&path.file_name().unwrap_or_default().to_string_lossy())
}

fn read<D: Document>(file: &Path) -> io::Result<Found<D::Checked>> {
    #[derive(Deserialize)]
    struct Header {
        version: u64,
    }
    let text = match fs::read(file) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            return Ok(Found::Nothing);
        }
        bytes => super::decode(&bytes?),
    };
    Ok(match serde_json::from_str(&text) {
        Ok(Header { version: VERSION }) => {
            let checked = serde_json::from_str::<D>(&text)
                .ok()
                .and_then(|document| document.check(&name_of(file)));
            checked.map_or(Found::Damaged, Found::Whole)
        }
        Ok(Header { version }) if version > VERSION => Found::Newer,
        _ => Found::Damaged,
    })
}

/// Needs the lock, which lets the temporary file have a fixed name: a kill leaves at most one.
fn replace(file: &Path, contents: &impl Serialize) -> io::Result<()> {
    if let Some(parent) = file.parent() {
        fs::create_dir_all(parent)?;
    }
    let temporary = file.with_extension("tmp");
    let text = serde_json::to_string_pretty(contents)? + "\n";
    let written = File::create(&temporary)
        .and_then(|mut out| out.write_all(text.as_bytes()).and_then(|()| out.sync_all()));
    written.and_then(|()| fs::rename(&temporary, file)).inspect_err(|_| {
        let _ = fs::remove_file(&temporary);
    })
}

/// Held until the file is dropped.
fn lock(root: &Path) -> io::Result<File> {
    fs::create_dir_all(root)?;
    let file = File::options().create(true).append(true).read(true).open(root.join("lock"))?;
    let started = Instant::now();
    loop {
        match file.try_lock() {
            Ok(()) => return Ok(file),
            Err(TryLockError::WouldBlock) if started.elapsed() < LOCK_PATIENCE => {
                thread::sleep(Duration::from_millis(2))
            }
            Err(TryLockError::WouldBlock) => return Err(ErrorKind::ResourceBusy.into()),
            Err(TryLockError::Error(error)) => return Err(error),
        }
    }
}
