//! What the files that people write have in common: any letter case, and mistakes named by their line.

use std::path::Path;

use toml::Spanned;
use toml::de::{DeString, DeTable, DeValue};

use super::files;
use crate::text::printable;

const LARGEST_MIB: u64 = 1;

/// A mistake in the settings, or in a theme that they or a flag name.
#[derive(Debug, thiserror::Error)]
#[error("{file}: {fault}")]
pub struct SettingsError {
    file: String,
    pub(super) fault: String,
}

/// Where in the text something is wrong, and what to say of that line.
pub struct Fault {
    pub offset: usize,
    pub what: String,
}

type Entry<'a> = (&'a Spanned<DeString<'a>>, &'a Spanned<DeValue<'a>>);

/// Reads a file, which an error calls `what`. One that is not there is parsed as None.
pub fn read<T>(
    file: &Path,
    what: &str,
    parse: impl FnOnce(Option<&str>) -> Result<T, String>,
) -> Result<T, SettingsError> {
    let parsed = match files::read_text(file, LARGEST_MIB) {
        Ok(text) => parse(text.as_deref()),
        Err(error) => Err(format!("can't read {what}: {error}")),
    };
    parsed.map_err(|fault| SettingsError { file: printable(&file.to_string_lossy()), fault })
}

/// `advice` says what could stand on a line that begins with a name, and `of` reads the table.
pub fn parse<T>(
    text: &str,
    advice: impl Fn(&str) -> String,
    of: impl FnOnce(&DeTable) -> Result<T, Fault>,
) -> Result<T, String> {
    // Nothing in these files depends on case, and this lets `True` through as well as `"Wood"`.
    let lower = text.to_ascii_lowercase();
    let line_at = |offset: usize| {
        let index = lower.bytes().take(offset).filter(|&byte| byte == b'\n').count();
        (index + 1, text.lines().nth(index).unwrap_or_default().trim())
    };
    let table = DeTable::parse(&lower).map_err(|error| {
        let offset = error.span().map_or(0, |span| span.start);
        let name = normalised(line_at(offset).1.split(['=', ':', ' ']).next().unwrap_or_default());
        Fault {
            offset,
            what: format!("is not TOML ({}). {}", printable(error.message()), advice(&name)),
        }
    });
    table.and_then(|table| of(table.get_ref())).map_err(|Fault { offset, what }| {
        let (number, line) = line_at(offset);
        format!("line {number}, `{}`, {what}", printable(line))
    })
}

/// A table's entries in the order of the file, so that the first mistake is the one that is named.
pub fn in_order<'a>(table: &'a DeTable<'a>) -> Vec<Entry<'a>> {
    let mut entries: Vec<Entry> = table.iter().collect();
    entries.sort_by_key(|(name, _)| name.span().start);
    entries
}

/// A name without the differences of case and separators.
pub fn normalised(name: &str) -> String {
    name.trim().to_ascii_lowercase().replace([' ', '_'], "-")
}

/// Reads true or false, in quotes or not.
pub fn switch(value: &DeValue) -> Option<bool> {
    value.as_bool().or_else(|| normalised(value.as_str()?).parse().ok())
}
