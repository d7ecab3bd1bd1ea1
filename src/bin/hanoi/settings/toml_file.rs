//! What the files that people write have in common: any letter case, and mistakes named by their line.

use std::mem;
use std::path::Path;

use serde::de::{DeserializeOwned, Error, IntoDeserializer};
use serde::{Deserialize, Deserializer};
use toml::de::DeTable;

use crate::text::printable;
use crate::text_file;

const LARGEST_MIB: u64 = 1;

/// A mistake in the settings, or in a theme that they or a flag name.
#[derive(Debug, thiserror::Error)]
#[error("{file}: {fault}")]
pub struct SettingsError {
    file: String,
    pub(super) fault: String,
}

/// Reads a file, which an error calls `what`. One that is not there is parsed as None.
pub fn read<T>(
    file: &Path,
    what: &str,
    parse: impl FnOnce(Option<&str>) -> Result<T, String>,
) -> Result<T, SettingsError> {
    let parsed = match text_file::read(file, LARGEST_MIB) {
        Ok(text) => parse(text.as_deref()),
        Err(error) => Err(format!("can't read {what}: {error}")),
    };
    parsed.map_err(|fault| SettingsError { file: printable(&file.to_string_lossy()), fault })
}

/// Takes from `defaults` whatever the text leaves out. For a mistake, `advice` says what could
/// stand on a line that begins with a name.
pub fn parse<T: DeserializeOwned>(
    text: &str,
    defaults: &str,
    advice: impl Fn(&str) -> String,
) -> Result<T, String> {
    // Nothing in these files depends on case, and this lets `True` through as well as `"Wood"`.
    let lower = text.to_ascii_lowercase();
    let offset = |error: &toml::de::Error| error.span().map_or(0, |span| span.start);
    let mut table = DeTable::parse(&lower).map_err(|error| {
        let line = text.lines().nth(line_index(text, offset(&error))).unwrap_or_default();
        let what =
            format!("is not TOML ({}). {}", printable(error.message()), advice(&name_in(line)));
        fault(text, offset(&error), &what)
    })?;
    let defaults = DeTable::parse(defaults).expect("the tests load the defaults");
    let mut lines: Vec<_> =
        mem::replace(table.get_mut(), defaults.into_inner()).into_iter().collect();
    // Of two spellings of one name, the later line stands.
    lines.sort_by_key(|(name, _)| name.span().start);
    for (mut name, value) in lines {
        *name.get_mut() = normalised(name.get_ref()).into();
        table.get_mut().insert(name, value);
    }
    T::deserialize(table.into_deserializer()).map_err(|error| {
        // A list may go on over several lines, of which only the first has the name.
        let lines = text.lines().take(line_index(text, offset(&error)) + 1);
        let named = lines.filter(|line| line.contains(['=', '['])).last().unwrap_or_default();
        fault(text, offset(&error), &format!("is not understood. {}", advice(&name_in(named))))
    })
}

/// Quotes the line that holds a byte of the text, and says what is wrong with it.
pub fn fault(text: &str, offset: usize, what: &str) -> String {
    let index = line_index(text, offset);
    let line = text.lines().nth(index).unwrap_or_default().trim();
    format!("line {}, `{}`, {what}", index + 1, printable(line))
}

fn line_index(text: &str, offset: usize) -> usize {
    text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

fn name_in(line: &str) -> String {
    let line = line.trim().trim_start_matches('[');
    normalised(line.split(['=', ':', ' ', '.', ']']).next().unwrap_or_default())
}

/// A name without the differences of case and separators.
pub fn normalised(name: &str) -> String {
    name.trim().to_ascii_lowercase().replace([' ', '_'], "-")
}

/// Reads one of an enum's words, however it is spaced.
pub fn word<'de, D: Deserializer<'de>, T: DeserializeOwned>(
    from: D,
) -> Result<Option<T>, D::Error> {
    let word = normalised(&String::deserialize(from)?);
    T::deserialize(word.into_deserializer()).map(Some)
}

/// Reads true or false, in quotes or not.
pub fn switch<'de, D: Deserializer<'de>, T: From<bool>>(from: D) -> Result<T, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged)]
    enum Switch {
        Bare(bool),
        Quoted(String),
    }
    match Switch::deserialize(from)? {
        Switch::Bare(is_on) => Ok(is_on.into()),
        Switch::Quoted(word) => word.trim().parse::<bool>().map(T::from).map_err(Error::custom),
    }
}
