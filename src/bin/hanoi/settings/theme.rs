//! A theme's colours, and the format in which they are written.

use serde::de::Error;
use serde::{Deserialize, Deserializer};

use super::{Rgb, toml_file};

pub(super) const DEFAULT: &str = include_str!("../../../../assets/themes/default.toml");

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Theme {
    pub text: Option<Rgb>,
    pub background: Option<Rgb>,
    pub muted: Rgb,
    pub accent: Rgb,
    pub star: Rgb,
    pub good: Rgb,
    pub bad: Rgb,
    /// The pegs and the base.
    pub frame: Rgb,
    #[serde(deserialize_with = "not_empty")]
    ramp: Vec<Rgb>,
    pub red: Rgb,
    pub green: Rgb,
    /// Whether a board in pixels has the grain of wood.
    #[serde(default, deserialize_with = "toml_file::switch")]
    pub grain: bool,
}

const COLOURS: [&str; 10] =
    ["text", "background", "muted", "accent", "star", "good", "bad", "frame", "red", "green"];

impl Theme {
    /// A theme takes from the default whatever it leaves out.
    pub(super) fn parse(text: &str) -> Result<Self, String> {
        toml_file::parse(text, DEFAULT, advice)
    }

    /// The colour at a point of the ramp, from 0 to 1.
    pub fn ramp(&self, along: f32) -> Rgb {
        let place = along * (self.ramp.len() - 1) as f32;
        self.ramp[place.floor() as usize].mixed(self.ramp[place.ceil() as usize], place.fract())
    }

    /// The colour after this many times round a ring, on which the ramp's end leads back to its start.
    pub fn round_ramp(&self, turns: f32) -> Rgb {
        let place = turns * self.ramp.len() as f32;
        let colour = |index: f32| self.ramp[index as usize % self.ramp.len()];
        colour(place).mixed(colour(place + 1.0), place.fract())
    }
}

fn not_empty<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Rgb>, D::Error> {
    let colours = Vec::deserialize(from)?;
    if colours.is_empty() { Err(Error::custom("no colours")) } else { Ok(colours) }
}

/// What could stand on a line that is wrong.
fn advice(name: &str) -> String {
    match name {
        "ramp" => r##"The ramp is a list of colours, from the smallest disk to the largest, as in ramp = ["#f0524f", "#9466e8"]"##.into(),
        "grain" => "The choices for grain are true, false".into(),
        _ if COLOURS.contains(&name) => {
            format!(r##"A colour is # and six hex digits, in quotes, as in {name} = "#3b8eea""##)
        }
        _ => format!(r##"A theme has {}, ramp and grain, as in accent = "#3b8eea""##, COLOURS.join(", ")),
    }
}

#[cfg(test)]
mod tests {

    use super::*;
    use crate::settings::BuiltInTheme;

    #[test]
    fn every_themes_text_stands_out_from_any_background_that_it_may_have() {
        for name in BuiltInTheme::ALL {
            let theme = name.theme();
            let backgrounds =
                theme.background.map_or(vec![Rgb([24; 3]), Rgb([250; 3])], |own| vec![own]);
            for background in backgrounds {
                for text in [theme.muted, theme.accent, theme.good, theme.bad] {
                    let ratio = (text.luminance() + 0.05) / (background.luminance() + 0.05);
                    assert!(
                        ratio.max(ratio.recip()) >= 3.0,
                        "{name:?}: {text:?} on {background:?}"
                    );
                }
            }
        }
    }

    #[test]
    fn what_a_file_leaves_out_is_kept() {
        let default = BuiltInTheme::Default.theme();
        let own = Theme::parse("Accent = '#FF0080'\r\nramp = ['#000010']").unwrap();
        assert_eq!(
            own,
            Theme { accent: Rgb([255, 0, 128]), ramp: vec![Rgb([0, 0, 16])], ..default }
        );
        assert_eq!([own.ramp(0.0), own.ramp(1.0)], [Rgb([0, 0, 16]); 2]);
    }

    #[test]
    fn a_mistake_names_its_line_and_the_choices() {
        for (above, line, choices) in [
            ("star = '#000000'", "acent = '#ff0000'", "muted, accent, star"),
            ("star = '#000000'", "accent = 'red'", "six hex digits"),
            ("star = '#000000'", "accent = '#+f0000'", "six hex digits"),
            ("star = '#000000'", "accent = #ff0000", "in quotes"),
            ("star = '#000000'", "ramp = []", "list of colours"),
            ("star = '#000000'", "[colours]", "A theme has"),
            ("ramp = ['#000000',", "'#00ff0']", "list of colours"),
        ] {
            let fault = Theme::parse(&format!("{above}\n{line}\n")).unwrap_err();
            assert!(
                fault.starts_with(&format!("line 2, `{line}`")) && fault.contains(choices),
                "{fault}"
            );
        }
    }
}
