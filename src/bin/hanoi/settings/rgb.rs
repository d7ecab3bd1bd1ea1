//! A colour, which a theme writes as `"#rrggbb"`.

use std::fmt;

use serde::de::{Error, Unexpected, Visitor};
use serde::{Deserialize, Deserializer};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rgb(pub [u8; 3]);

/// A channel's light is about this power of its value.
const GAMMA: f32 = 2.2;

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
        let [red, green, blue] = self.0.map(|channel| (f32::from(channel) / 255.0).powf(GAMMA));
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }

    /// The same hue, darkened as far as it takes.
    pub fn no_lighter_than(self, luminance: f32) -> Self {
        let kept = (luminance / self.luminance()).min(1.0).powf(GAMMA.recip());
        Self::BLACK.mixed(self, kept)
    }
}

impl<'de> Deserialize<'de> for Rgb {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_str(RgbVisitor)
    }
}

/// With a visitor, a mistake in a list of colours gets its own line, and not the list's first.
struct RgbVisitor;

impl Visitor<'_> for RgbVisitor {
    type Value = Rgb;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("# and six hex digits")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Rgb, E> {
        let is_hex = |digits: &&str| {
            digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit())
        };
        let digits = text.trim().strip_prefix('#').filter(is_hex);
        let number = digits.and_then(|digits| u32::from_str_radix(digits, 16).ok());
        let number = number.ok_or_else(|| E::invalid_value(Unexpected::Str(text), &self))?;
        let [_, channels @ ..] = number.to_be_bytes();
        Ok(Rgb(channels))
    }
}
