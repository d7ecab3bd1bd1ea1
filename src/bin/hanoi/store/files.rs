//! Reading, replacing and locking single files, whatever may stand in their place.

use std::fs::{self, DirBuilder, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};
use std::{process, thread};

use crate::text::printable;

/// The most symbolic links in a row that are followed, as on Linux.
const MOST_LINKS: usize = 40;

const RETRIES: u32 = 20;
const BEFORE_RETRY: Duration = Duration::from_millis(10);

/// The right to write, until it is dropped.
pub enum Lock {
    Held(File),
    /// The file system has no locks.
    Unavailable,
}

/// Where a name leads, even if nothing is there yet.
pub fn behind_links(file: &Path) -> PathBuf {
    let mut path = file.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { break };
        path.pop();
        path.push(target);
    }
    path
}

/// All of the new text or none of it, with the old file's permissions.
pub fn replace(file: &Path, text: &str, dated: Option<SystemTime>, lock: &Lock) -> io::Result<()> {
    let file = behind_links(file);
    file.parent().map_or(Ok(()), create_folder)?;
    // Under the lock one name will do, so that kills leave at most one such file.
    let mark = if let Lock::Held(_) = lock { 0 } else { process::id() };
    let temporary = file.with_file_name(format!(".{}.{mark}.tmp", name_of(&file)));
    let _ = fs::remove_file(&temporary);
    let write = || {
        let mut out = File::create_new(&temporary)?;
        out.write_all(text.as_bytes())?;
        // Some file systems keep neither, and the text matters more.
        let _ = fs::metadata(&file).and_then(|old| out.set_permissions(old.permissions()));
        let _ = dated.map(|time| out.set_modified(time));
        unless_unsupported(out.sync_all())?;
        rename(&temporary, &file)
    };
    write().inspect_err(|_| drop(fs::remove_file(&temporary)))
}

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    retrying(|| fs::rename(from, to))
}

pub fn remove(file: &Path) -> io::Result<()> {
    retrying(|| fs::remove_file(behind_links(file)))
}

/// The errors with which Windows refuses to move or remove a file while another program has it open, as
/// a virus scanner may: ERROR_ACCESS_DENIED, ERROR_SHARING_VIOLATION and ERROR_LOCK_VIOLATION.
const IN_USE: &[i32] = if cfg!(windows) { &[5, 32, 33] } else { &[] };

fn retrying(mut change: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    for _ in 0..RETRIES {
        match change() {
            Err(error) if error.raw_os_error().is_some_and(|code| IN_USE.contains(&code)) => {
                thread::sleep(BEFORE_RETRY)
            }
            result => return result,
        }
    }
    change()
}

/// The errors of a file system that can't sync, as network shares under macOS can't.
#[cfg(unix)]
const CANNOT_SYNC: [i32; 5] =
    [libc::EINVAL, libc::ENOSYS, libc::ENOTSUP, libc::ENOTTY, libc::EOPNOTSUPP];

/// ERROR_INVALID_FUNCTION and ERROR_NOT_SUPPORTED.
#[cfg(windows)]
const CANNOT_SYNC: [i32; 2] = [1, 50];

/// Any other failure to sync may mean that the text was not written, so the old file must stay.
fn unless_unsupported(synced: io::Result<()>) -> io::Result<()> {
    match synced {
        Err(error) if error.raw_os_error().is_some_and(|code| CANNOT_SYNC.contains(&code)) => {
            Ok(())
        }
        synced => synced,
    }
}

/// None while another process has the lock.
pub fn try_lock(folder: &Path) -> io::Result<Option<Lock>> {
    create_folder(folder)?;
    let file = File::options().create(true).append(true).read(true).open(folder.join("lock"))?;
    Ok(Lock::after(file.try_lock(), file))
}

impl Lock {
    fn after(tried: Result<(), TryLockError>, file: File) -> Option<Self> {
        match tried {
            Ok(()) => Some(Self::Held(file)),
            Err(TryLockError::WouldBlock) => None,
            Err(TryLockError::Error(_)) => Some(Self::Unavailable),
        }
    }
}

impl Drop for Lock {
    /// Closing the file would not do, if a child process has just inherited it.
    fn drop(&mut self) {
        if let Self::Held(file) = self {
            let _ = file.unlock();
        }
    }
}

pub fn modified(file: &Path) -> Option<SystemTime> {
    fs::metadata(file).and_then(|metadata| metadata.modified()).ok()
}

pub fn name_of(path: &Path) -> String {
    printable(&path.file_name().unwrap_or_default().to_string_lossy())
}

fn create_folder(folder: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_cannot_be_synced_counts_as_written_but_one_on_a_full_disk_does_not() {
        #[cfg(unix)]
        const NOT_SUPPORTED: i32 = libc::ENOTSUP;
        #[cfg(windows)]
        const NOT_SUPPORTED: i32 = 50;

        assert!(unless_unsupported(Err(io::Error::from_raw_os_error(NOT_SUPPORTED))).is_ok());
        assert!(unless_unsupported(Err(io::ErrorKind::StorageFull.into())).is_err());
    }

    #[test]
    #[cfg(windows)]
    fn a_file_that_a_virus_scanner_has_open_is_renamed_once_that_lets_go() {
        use std::os::windows::fs::OpenOptionsExt;

        let folder = tempfile::TempDir::new().unwrap();
        let [from, to] = ["new", "old"].map(|name| folder.path().join(name));
        let mut scanner =
            File::options().write(true).create_new(true).share_mode(0).open(&from).ok();
        let mut errors = Vec::new();
        let renamed = retrying(|| {
            let result = fs::rename(&from, &to);
            errors.extend(result.as_ref().err().and_then(io::Error::raw_os_error));
            drop(scanner.take());
            result
        });
        assert!(renamed.is_ok() && to.exists(), "{renamed:?}");
        assert_eq!(errors, [32]);
    }

    #[test]
    fn a_file_system_without_locks_is_still_written_to() {
        let folder = tempfile::TempDir::new().unwrap();
        let file = folder.path().join("records.json");
        const ENOLCK: i32 = 37;
        for error in [io::ErrorKind::Unsupported.into(), io::Error::from_raw_os_error(ENOLCK)] {
            let text = error.to_string();
            let lock = Lock::after(Err(TryLockError::Error(error)), tempfile::tempfile().unwrap());
            replace(&file, &text, None, &lock.unwrap()).unwrap();
            assert_eq!(fs::read_to_string(&file).unwrap(), text);
        }
    }
}
