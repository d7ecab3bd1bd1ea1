//! Reads a file that people may have edited, or replaced by something else.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::Path;

/// None if there is no such file. A pipe or a device is not even opened, since it may never end.
pub fn read(file: &Path, most_mib: u64) -> io::Result<Option<String>> {
    let metadata = match fs::metadata(file) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            return Ok(None);
        }
        metadata => metadata?,
    };
    // A link to this is the usual way to turn a file off.
    let is_null = || fs::canonicalize(file).is_ok_and(|path| path == Path::new("/dev/null"));
    if metadata.len() > most_mib << 20 || !(metadata.is_file() || is_null()) {
        return Err(io::Error::other(format!(
            "it must be an ordinary file of at most {most_mib} MiB"
        )));
    }
    let mut bytes = Vec::new();
    File::open(file)?.take(most_mib << 20).read_to_end(&mut bytes)?;
    Ok(Some(encoding_rs::UTF_8.decode(&bytes).0.into_owned()))
}
