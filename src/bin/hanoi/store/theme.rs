//! A theme's colours, and the format in which they are written.

use toml::de::{DeTable, DeValue};

use super::toml_file::{self, Fault, in_order, normalised};

#[derive(Clone, Debug, PartialEq, Eq)]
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
    ramp: Vec<Rgb>,
    pub red: Rgb,
    pub green: Rgb,
    /// Whether a board in pixels has the grain of wood.
    pub grain: bool,
}

const COLOURS: [&str; 10] =
    ["text", "background", "muted", "accent", "star", "good", "bad", "frame", "red", "green"];

impl Theme {
    /// All black, for a file that sets every colour to start from.
    pub(super) fn blank() -> Self {
        let [muted, accent, star, good, bad, frame, red, green] = [Rgb::BLACK; 8];
        let (text, background, ramp) = (None, None, vec![Rgb::BLACK]);
        Self {
            text,
            background,
            muted,
            accent,
            star,
            good,
            bad,
            frame,
            ramp,
            red,
            green,
            grain: false,
        }
    }

    /// This theme, with whatever a file's text sets.
    pub(super) fn with(self, text: &str) -> Result<Self, String> {
        toml_file::parse(text, advice, |table| self.with_table(table))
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

    fn with_table(mut self, table: &DeTable) -> Result<Self, Fault> {
        for (name, value) in in_order(table) {
            let name = normalised(name.get_ref());
            let set = match (name.as_str(), value.get_ref()) {
                ("ramp", DeValue::Array(items)) if !items.is_empty() => {
                    let colours =
                        items.iter().map(|item| Rgb::of(item.get_ref()).ok_or(item.span()));
                    colours.collect::<Result<_, _>>().map(|ramp| self.ramp = ramp)
                }
                ("grain", switch) => {
                    toml_file::switch(switch).map(|grain| self.grain = grain).ok_or(value.span())
                }
                (name, colour) => {
                    Rgb::of(colour).and_then(|rgb| self.set(name, rgb)).ok_or(value.span())
                }
            };
            set.map_err(|span| Fault {
                offset: span.start,
                what: format!("is not understood. {}", advice(&name)),
            })?;
        }
        Ok(self)
    }

    fn set(&mut self, name: &str, colour: Rgb) -> Option<()> {
        match name {
            "text" => self.text = Some(colour),
            "background" => self.background = Some(colour),
            "muted" => self.muted = colour,
            "accent" => self.accent = colour,
            "star" => self.star = colour,
            "good" => self.good = colour,
            "bad" => self.bad = colour,
            "frame" => self.frame = colour,
            "red" => self.red = colour,
            "green" => self.green = colour,
            _ => return None,
        }
        Some(())
    }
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rgb(pub [u8; 3]);

impl Rgb {
    pub const BLACK: Self = Self([0; 3]);
    pub const WHITE: Self = Self([255; 3]);

    pub fn mixed(self, other: Self, share: f32) -> Self {
        Self([0, 1, 2].map(|i| {
            (f32::from(self.0[i]) * (1.0 - share) + f32::from(other.0[i]) * share + 0.5) as u8
        }))
    }

    /// Relative luminance, from 0 to 1.
    pub fn luminance(self) -> f32 {
        let [red, green, blue] = self.0.map(|channel| (f32::from(channel) / 255.0).powf(2.2));
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }

    /// Reads `"#rrggbb"`.
    fn of(value: &DeValue) -> Option<Self> {
        let is_hex = |digits: &&str| {
            digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit())
        };
        let digits = value.as_str()?.trim().strip_prefix('#').filter(is_hex)?;
        let [_, channels @ ..] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
        Some(Self(channels))
    }
}

#[cfg(test)]
mod tests {
    use clap::ValueEnum;

    use super::*;
    use crate::store::BuiltInTheme;

    #[test]
    fn every_themes_text_stands_out_from_any_background_that_it_may_have() {
        for &name in BuiltInTheme::value_variants() {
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
        let own = default.clone().with("Accent = '#FF0080'\r\nramp = ['#000010']").unwrap();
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
            let fault = Theme::blank().with(&format!("{above}\n{line}\n")).unwrap_err();
            assert!(
                fault.starts_with(&format!("line 2, `{line}`")) && fault.contains(choices),
                "{fault}"
            );
        }
    }
}
