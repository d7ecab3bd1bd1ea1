//! The settings file, which people write and the game only reads.

use std::collections::BTreeMap;
use std::path::Path;

use clap::ValueEnum;
use toml::{Spanned, Value};

use super::{Choices, ThemeName, files};
use crate::keys::Pace;
use crate::words::printable;

const LARGEST_MIB: u64 = 1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    pub choices: Choices,
    pub ascii: Option<bool>,
    pub reduced_motion: Option<bool>,
}

#[derive(Debug, thiserror::Error)]
#[error("{file}: {fault}")]
pub struct SettingsError {
    file: String,
    fault: String,
}

impl Settings {
    pub(super) fn read(file: &Path) -> Result<Self, SettingsError> {
        let parsed = match files::read_text(file, LARGEST_MIB) {
            Ok(text) => Self::parse(&text.unwrap_or_default()),
            Err(error) => Err(format!("can't read the settings: {error}")),
        };
        parsed.map_err(|fault| SettingsError { file: printable(&file.to_string_lossy()), fault })
    }

    fn parse(text: &str) -> Result<Self, String> {
        // Nothing in the file depends on case, and this lets `True` through as well as `"Wood"`.
        let lower = text.to_ascii_lowercase();
        let fault = |offset: usize, what: &str| {
            let index = lower.bytes().take(offset).filter(|&byte| byte == b'\n').count();
            let line = text.lines().nth(index).unwrap_or_default().trim();
            format!("line {}, `{}`, {what}. {}", index + 1, printable(line), advice(line))
        };
        let table: BTreeMap<Spanned<String>, Value> =
            toml::from_str(&lower).map_err(|error: toml::de::Error| {
                fault(
                    error.span().map_or(0, |span| span.start),
                    &format!("is not TOML ({})", printable(error.message())),
                )
            })?;
        let mut settings = Self::default();
        for (key, value) in table {
            settings
                .set(key.get_ref(), &value)
                .ok_or_else(|| fault(key.span().start, "is not understood"))?;
        }
        Ok(settings)
    }

    fn set(&mut self, key: &str, value: &Value) -> Option<()> {
        let name = || Some(value.as_str()?.trim().replace([' ', '_'], "-"));
        let switch = || value.as_bool().or_else(|| name()?.parse().ok());
        match key.replace('_', "-").as_str() {
            "theme" => self.choices.theme = Some(ThemeName::from_str(&name()?, true).ok()?),
            "speed" => self.choices.speed = Some(Pace::from_str(&name()?, true).ok()?),
            "ascii" => self.ascii = Some(switch()?),
            "reduced-motion" => self.reduced_motion = Some(switch()?),
            _ => return None,
        }
        Some(())
    }
}

/// What could stand on a line that is wrong.
fn advice(line: &str) -> String {
    let key = line.split(['=', ':', ' ']).next().unwrap_or_default().to_ascii_lowercase();
    match key.replace('_', "-").as_str() {
        "theme" => format!("The choices for theme are {}", quoted_names::<ThemeName>()),
        "speed" => format!("The choices for speed are {}", quoted_names::<Pace>()),
        "ascii" | "reduced-motion" => format!("The choices for {key} are true, false"),
        _ => {
            "The settings are theme, speed, ascii and reduced-motion, as in theme = \"wood\"".into()
        }
    }
}

fn quoted_names<T: ValueEnum>() -> String {
    let names = T::value_variants().iter().filter_map(T::to_possible_value);
    names.map(|value| format!("\"{}\"", value.get_name())).collect::<Vec<_>>().join(", ")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(bytes: &[u8]) -> Result<Settings, String> {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, bytes).unwrap();
        Settings::read(file.path()).map_err(|error| error.fault)
    }

    #[test]
    fn the_file_works_as_people_save_it() {
        let text = "\u{feff}# mine\r\nTheme = \"High Contrast\"\r\nspeed = 'FAST'\r\nascii = True\r\nreduced_motion = \"false\"\r\n";
        let choices = Choices { theme: Some(ThemeName::HighContrast), speed: Some(Pace::Fast) };
        let expected = Ok(Settings { choices, ascii: Some(true), reduced_motion: Some(false) });
        assert_eq!(read(text.as_bytes()), expected);
        let utf_16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(read(&utf_16), expected);
    }

    #[test]
    fn a_mistake_names_its_line_and_the_choices() {
        let themes = r#""default", "high-contrast", "colour-blind", "wood""#;
        for (line, choices) in [
            ("theme = \"oak\"", themes),
            ("theme = wood", themes),
            ("ascii = 1", "true, false"),
            ("them = 1", "theme, speed"),
        ] {
            let fault = Settings::parse(&format!("speed = \"slow\"\n{line}\n")).unwrap_err();
            assert!(
                fault.starts_with(&format!("line 2, `{line}`")) && fault.contains(choices),
                "{fault}"
            );
        }
    }
}
