//! The words that options take, with their lines in the help.

use clap::ValueEnum;
use clap::builder::PossibleValue;

use crate::movelist::MoveFormat;
use crate::settings::Graphics;
use crate::text::Lesson;

impl ValueEnum for Graphics {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Auto, Self::Pixels, Self::Cells]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        let (name, help) = match self {
            Self::Auto => (
                "auto",
                "In pixels, if this looks like a terminal that shows images and it says that it does",
            ),
            Self::Pixels => ("pixels", "In pixels, if the terminal says that it shows images"),
            Self::Cells => ("cells", "In characters"),
        };
        Some(PossibleValue::new(name).help(help))
    }
}

impl ValueEnum for Lesson {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        let help = match self {
            Self::Rule => "The iterative rule",
            Self::Recursion => "The call stack and the call tree",
            Self::Binary => "The binary counter",
            Self::Map => "The map of all positions",
        };
        Some(PossibleValue::new(self.name()).help(help))
    }
}

impl ValueEnum for MoveFormat {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Words, Self::Pairs, Self::Json]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        let (name, help) = match self {
            Self::Words => ("words", "Numbered moves in words, under a header"),
            Self::Pairs => ("pairs", "Two peg numbers a line, counted from 1"),
            Self::Json => {
                ("json", "One array of triples (disk, from, to), with pegs counted from 0")
            }
        };
        Some(PossibleValue::new(name).help(help))
    }
}
