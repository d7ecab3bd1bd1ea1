//! A theme's colours as this terminal can show them, named by their use.

use hanoi::puzzle::{Colour, Disk, DiskSize, Setup};
use ratatui::buffer::Buffer;
use ratatui::style::{Color, Style};

use crate::settings::{Rgb, Theme};

/// How many colours the terminal has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColourDepth {
    None,
    Sixteen,
    Indexed,
    Full,
}

impl ColourDepth {
    /// Reads the depth from environment variables. One that is not set is given as empty.
    pub fn detect(variable: impl Fn(&str) -> String) -> Self {
        let term = variable("TERM");
        let named = |names: &[&str]| names.iter().any(|name| term.contains(name));
        if term.starts_with("vt") && !named(&["vte"]) {
            Self::None
        } else if matches!(variable("COLORTERM").as_str(), "truecolor" | "24bit")
            || named(&["direct", "kitty", "alacritty", "ghostty", "wezterm", "foot", "mlterm"])
            || term.starts_with("xterm") && !variable("XTERM_VERSION").is_empty()
            || !variable("WT_SESSION").is_empty()
            || variable("TERM_PROGRAM") == "mintty"
            || variable("TERMINAL_EMULATOR") == "JetBrains-JediTerm"
            || cfg!(windows) && term.is_empty()
        {
            // GNU screen passes COLORTERM on, but garbles such colours.
            if variable("STY").is_empty() { Self::Full } else { Self::Indexed }
        } else if named(&["256"]) {
            Self::Indexed
        } else {
            Self::Sixteen
        }
    }

    /// `basic` stands in where there are only sixteen colours.
    fn colour(self, Rgb([red, green, blue]): Rgb, basic: Color) -> Color {
        match self {
            Self::None => Color::Reset,
            Self::Sixteen => basic,
            Self::Indexed => {
                Color::Indexed(anstyle_lossy::rgb_to_xterm((red, green, blue).into()).0)
            }
            Self::Full => Color::Rgb(red, green, blue),
        }
    }
}

/// What decides the colour of a disk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hue {
    /// A place on the theme's ramp, counted from 0 for the smallest disk.
    Ramp {
        index: u8,
        count: u8,
    },
    Fixed(Colour, DiskSize),
}

impl Hue {
    pub fn of(setup: &Setup, disk: Disk) -> Self {
        let by_size = Self::Ramp { index: disk.size - 1, count: setup.size() };
        setup.colour_of(disk).map_or(by_size, |colour| Self::Fixed(colour, disk.size))
    }
}

/// The colours of a disk, a peg, the base or a star.
#[derive(Clone, Copy, Debug)]
pub struct Tones {
    rgb: Rgb,
    basic: Color,
    depth: ColourDepth,
    pub stud: Color,
    pub label: Color,
}

impl Tones {
    pub fn body(self) -> Color {
        self.lit(0.0)
    }

    /// The colour in more light or less, from −1 for black to 1 for white.
    pub fn lit(self, light: f32) -> Color {
        let toward = if light > 0.0 { Rgb::WHITE } else { Rgb::BLACK };
        self.depth.colour(self.rgb.mixed(toward, light.abs()), self.basic)
    }
}

pub struct ThemePalette {
    pub theme: Theme,
    pub depth: ColourDepth,
    /// Which part of the ramp the disks take their colours from. Only the loop sets it, and counts
    /// it up with each puzzle.
    pub variation: Option<u16>,
    pub strong: Style,
    pub muted: Style,
    pub key: Style,
    /// The colour of keys, but not bold.
    pub accent: Style,
    pub star: Style,
    pub good: Style,
    pub bad: Style,
    /// The peg, puzzle or pace that is picked.
    pub chosen: Style,
    /// The pegs and the base.
    pub frame: Style,
}

/// Those of the sixteen colours that differ on any background, each with a label that reads on it.
/// None is a bright one, since the Linux console has no bright backgrounds.
const BASIC_RAMP: [(Color, Color); 6] = [
    (Color::Red, Color::White),
    (Color::Yellow, Color::Black),
    (Color::Green, Color::Black),
    (Color::Cyan, Color::Black),
    (Color::Blue, Color::White),
    (Color::Magenta, Color::White),
];

/// The luminance that stands out from black as much as from white.
const MID_TONE: f32 = 0.18;

/// The highest luminance at which dots still show on white.
const PALEST_GHOST: f32 = 0.24;

/// After this many puzzles the loop's colours have come back to where they began.
pub const VARIATIONS: u16 = 100;

/// The share of the way round the ramp that one puzzle of the loop takes, and how much further on
/// the next one begins.
const VARIATION_SPAN: f32 = 0.5;
const VARIATION_STEP: f32 = 11.0 / VARIATIONS as f32;

impl ThemePalette {
    pub fn new(theme: Theme, depth: ColourDepth) -> Self {
        let text = |rgb, basic| Style::new().fg(depth.colour(rgb, basic));
        let accent = text(theme.accent, Color::LightBlue);
        Self {
            strong: Style::new().bold(),
            muted: text(theme.muted, Color::Reset),
            key: accent.bold(),
            accent,
            star: text(theme.star, Color::Yellow),
            good: text(theme.good, Color::Green).bold(),
            bad: text(theme.bad, Color::Red).bold(),
            chosen: accent.bold().reversed(),
            frame: text(theme.frame, Color::Reset),
            theme,
            depth,
            variation: None,
        }
    }

    /// Whether there are colours enough for a theme.
    pub fn is_rich(&self) -> bool {
        matches!(self.depth, ColourDepth::Indexed | ColourDepth::Full)
    }

    /// Gives the theme's text and background to every cell that has no colour of its own.
    pub fn fill_in(&self, buffer: &mut Buffer) {
        let own =
            |rgb: Option<Rgb>| rgb.map_or(Color::Reset, |rgb| self.depth.colour(rgb, Color::Reset));
        let (text, background) = (own(self.theme.text), own(self.theme.background));
        if (text, background) == (Color::Reset, Color::Reset) {
            return;
        }
        for cell in &mut buffer.content {
            if cell.fg == Color::Reset {
                cell.fg = text;
            }
            if cell.bg == Color::Reset {
                cell.bg = background;
            }
        }
    }

    /// Text in a disk's colour.
    pub fn ink(&self, hue: Hue) -> Style {
        Style::new().fg(self.tones(hue).body())
    }

    /// Text on a patch of a disk's colour.
    pub fn chip(&self, hue: Hue) -> Style {
        let tones = self.tones(hue);
        Self::label_on(tones.body(), tones.label)
    }

    pub fn label_on(paper: Color, ink: Color) -> Style {
        match (paper, ink) {
            (Color::Reset, _) => Style::new().fg(paper).bg(paper).reversed().bold(),
            // Many terminals show bold black as grey.
            (_, Color::Black) => Style::new().fg(ink).bg(paper),
            _ => Style::new().fg(ink).bg(paper).bold(),
        }
    }

    pub fn tones(&self, hue: Hue) -> Tones {
        self.tones_of(hue, self.rgb(hue))
    }

    pub fn faded(&self, hue: Hue) -> Tones {
        self.tones_of(hue, faded(self.rgb(hue)))
    }

    /// The colour of a ghost's dots, which are too fine to show in a pale colour on a light background.
    pub fn ghost(&self, hue: Hue) -> Color {
        let own = self.rgb(hue);
        let is_on_dark = self.theme.background.is_some_and(|rgb| rgb.luminance() < MID_TONE);
        self.tones_of(hue, if is_on_dark { own } else { own.no_lighter_than(PALEST_GHOST) }).body()
    }

    /// The tones of the pegs and the base.
    pub fn frame_tones(&self) -> Tones {
        let (rgb, plain) = (self.theme.frame, Color::Reset);
        Tones { rgb, basic: plain, depth: self.depth, stud: plain, label: plain }
    }

    pub fn star_tones(&self) -> Tones {
        Tones { rgb: self.theme.star, basic: Color::Yellow, ..self.frame_tones() }
    }

    /// A disk's own colour, however few colours the terminal's text has.
    pub fn rgb(&self, hue: Hue) -> Rgb {
        match hue {
            Hue::Ramp { index, count } => {
                let along = f32::from(index) / f32::from(count.max(2) - 1);
                // Where neighbours are close in hue, every other one is darker. Very many would shimmer.
                let darkening =
                    if (9..=32).contains(&count) && index % 2 == 1 { 0.16 } else { 0.0 };
                self.ramp(along.min(1.0)).mixed(Rgb::BLACK, darkening)
            }
            Hue::Fixed(colour, size) => {
                let rgb = if colour == Colour::Red { self.theme.red } else { self.theme.green };
                let rgb = self.variation.map_or(rgb, |_| rgb.mixed(self.ramp(0.5), 0.12));
                // Three shades keep a tower of one colour from reading as one lump.
                // The 256 colours are too far apart for that.
                let step = if self.depth == ColourDepth::Full { 0.11 } else { 0.0 };
                rgb.mixed(Rgb::WHITE, step * f32::from(size % 3))
            }
        }
    }

    fn ramp(&self, along: f32) -> Rgb {
        match self.variation {
            None => self.theme.ramp(along),
            Some(turn) => {
                self.theme.round_ramp(f32::from(turn) * VARIATION_STEP + along * VARIATION_SPAN)
            }
        }
    }

    fn tones_of(&self, hue: Hue, rgb: Rgb) -> Tones {
        let (basic, basic_label) = match hue {
            Hue::Ramp { index, .. } => {
                let turn = usize::from(self.variation.unwrap_or(0));
                BASIC_RAMP[(usize::from(index) + turn) % BASIC_RAMP.len()]
            }
            Hue::Fixed(Colour::Red, _) => BASIC_RAMP[0],
            Hue::Fixed(Colour::Green, _) => BASIC_RAMP[2],
        };
        Tones {
            rgb,
            basic,
            depth: self.depth,
            stud: self.depth.colour(rgb.mixed(Rgb::WHITE, 0.75), basic_label),
            label: self.depth.colour(label_colour(rgb), basic_label),
        }
    }
}

/// Grey reads as faint on any background.
pub fn faded(colour: Rgb) -> Rgb {
    colour.mixed(Rgb([120, 122, 132]), 0.8)
}

/// The colour of a number on a disk of this colour.
pub fn label_colour(disk: Rgb) -> Rgb {
    if disk.luminance() > MID_TONE { disk.mixed(Rgb::BLACK, 0.85) } else { Rgb::WHITE }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::settings::BuiltInTheme;
    use crate::testing::environment;

    #[test]
    fn every_ghost_stands_out_from_white_and_from_black() {
        let palette = ThemePalette::new(BuiltInTheme::Default.theme(), ColourDepth::Full);
        for index in 0..7 {
            let Color::Rgb(red, green, blue) = palette.ghost(Hue::Ramp { index, count: 7 }) else {
                panic!("a true colour is due");
            };
            // The contrast ratio of WCAG.
            let light = Rgb([red, green, blue]).luminance() + 0.05;
            assert!(1.05 / light > 3.5 && light / 0.05 > 4.0, "hue {index}");
        }
    }

    #[test]
    fn the_depth_follows_the_environment() {
        for (set, depth) in [
            ("TERM=xterm COLORTERM=truecolor", ColourDepth::Full),
            ("TERM=xterm TERM_PROGRAM=mintty", ColourDepth::Full),
            ("TERM=xterm-256color TERMINAL_EMULATOR=JetBrains-JediTerm", ColourDepth::Full),
            ("TERM=mlterm", ColourDepth::Full),
            ("TERM=xterm-256color COLORTERM=1", ColourDepth::Indexed),
            ("COLORTERM=truecolor STY=7.pts-0", ColourDepth::Indexed),
            ("TERM=linux", ColourDepth::Sixteen),
            ("TERM=vt100", ColourDepth::None),
        ] {
            assert_eq!(ColourDepth::detect(environment(set)), depth, "{set}");
        }
    }
}
