//! The home of someone who has played every day for a year.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use jiff::ToSpan;
use jiff::civil::date;
use tempfile::TempDir;

use crate::commands::shell;

const RECORDS: &str = ".local/share/hanoi/records.json";

/// A new home whose records hold both puzzles of each day of 2025.
pub fn with_a_year(hanoi: &Path) -> TempDir {
    static PLAYED: Mutex<BTreeMap<PathBuf, Vec<u8>>> = Mutex::new(BTreeMap::new());

    let home = TempDir::new().unwrap();
    let file = home.path().join(RECORDS);
    fs::create_dir_all(file.parent().unwrap()).unwrap();
    let mut played = PLAYED.lock().unwrap();
    fs::write(file, played.entry(hanoi.into()).or_insert_with(|| play_a_year(hanoi))).unwrap();
    home
}

/// Each build writes its own records, since an older one can't read a newer one's.
fn play_a_year(hanoi: &Path) -> Vec<u8> {
    let home = TempDir::new().unwrap();
    let variables = format!(r#"HOME="{}" XDG_DATA_HOME="#, home.path().display());
    for flag in ["--daily", "--riddle"] {
        for day in date(2025, 1, 1).series(1.day()).take(365) {
            let solve = format!(r#""$0" solve {flag}={day} --format pairs"#);
            shell(hanoi, &format!(r#"{solve} | {variables} "$0" --plain {flag}={day}"#));
        }
    }
    fs::read(home.path().join(RECORDS)).unwrap()
}
