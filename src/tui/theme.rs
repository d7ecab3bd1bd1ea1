//! The themes in `assets/themes`, compiled in.

use serde::Deserialize;

use crate::store::ThemeName;

#[derive(Debug, Deserialize)]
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
    ramp: Vec<Rgb>,
    pub red: Rgb,
    pub green: Rgb,
}

impl Theme {
    pub fn named(name: ThemeName) -> Self {
        let text = match name {
            ThemeName::Default => include_str!("../../assets/themes/default.toml"),
            ThemeName::HighContrast => include_str!("../../assets/themes/high-contrast.toml"),
            ThemeName::ColourBlind => include_str!("../../assets/themes/colour-blind.toml"),
            ThemeName::Wood => include_str!("../../assets/themes/wood.toml"),
        };
        toml::from_str(text).expect("the tests load every theme")
    }

    /// The colour at a point of the ramp, from 0 to 1.
    pub fn ramp(&self, along: f32) -> Rgb {
        let place = along * (self.ramp.len() - 1) as f32;
        self.ramp[place.floor() as usize].mixed(self.ramp[place.ceil() as usize], place.fract())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Rgb(pub [u8; 3]);

impl Rgb {
    pub const BLACK: Self = Self([0; 3]);
    pub const WHITE: Self = Self([255; 3]);

    pub fn mixed(self, other: Self, share: f32) -> Self {
        Self([0, 1, 2].map(|i| {
            (f32::from(self.0[i]) * (1.0 - share) + f32::from(other.0[i]) * share).round() as u8
        }))
    }

    /// Relative luminance, from 0 to 1.
    pub fn luminance(self) -> f32 {
        let [red, green, blue] = self.0.map(|channel| (f32::from(channel) / 255.0).powf(2.2));
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }
}

impl TryFrom<String> for Rgb {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let digits = text.strip_prefix('#').filter(|digits| digits.len() == 6);
        let [_, channels @ ..] = digits
            .and_then(|digits| u32::from_str_radix(digits, 16).ok())
            .ok_or("expected #rrggbb")?
            .to_be_bytes();
        Ok(Self(channels))
    }
}

#[cfg(test)]
mod tests {
    use clap::ValueEnum;

    use super::*;

    #[test]
    fn every_themes_text_stands_out_from_any_background_that_it_may_have() {
        for &name in ThemeName::value_variants() {
            let theme = Theme::named(name);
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
}
