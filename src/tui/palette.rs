//! A theme's colours as this terminal can show them, named by role.

use ratatui::style::{Color, Style};

use super::theme::{Rgb, Theme};
use crate::puzzle::{Colour, Disk, Setup, Size};

/// How many colours the terminal has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColourDepth {
    None,
    Sixteen,
    Indexed,
    Full,
}

impl ColourDepth {
    /// From environment variables, given as empty when they are not set.
    pub fn detect(variable: impl Fn(&str) -> String) -> Self {
        let term = variable("TERM");
        let named = |names: &[&str]| names.iter().any(|name| term.contains(name));
        if !variable("NO_COLOR").is_empty() || term.starts_with("vt") && !named(&["vte"]) {
            Self::None
        } else if matches!(variable("COLORTERM").as_str(), "truecolor" | "24bit")
            || named(&["direct", "kitty", "alacritty", "ghostty", "wezterm", "foot"])
            || term.starts_with("xterm") && !variable("XTERM_VERSION").is_empty()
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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    Text,
    Strong,
    Muted,
    Key,
    /// The colour of keys, but not bold.
    Accent,
    Star,
    /// Where the game has been, on the map.
    Trail,
    Good,
    Bad,
    /// The peg, puzzle or pace that is picked.
    Chosen,
    Frame,
    /// In a disk's colour.
    Ink(Hue),
    /// The same, for a disk's number.
    Number(Hue),
    /// Text on a patch of a disk's colour.
    Chip(Hue),
}

/// What decides the colour of a disk.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Hue {
    /// Counted from 0, smallest first.
    Ramp {
        index: u8,
        count: u8,
    },
    Fixed(Colour, Size),
    Frame,
}

impl Hue {
    /// That of a plain disk on a board that shows them all.
    pub fn of_size(setup: &Setup, size: Size) -> Self {
        let by_size = Self::Ramp { index: size - 1, count: setup.size() };
        setup.colour_of(Disk::plain(size)).map_or(by_size, |colour| Self::Fixed(colour, size))
    }
}

/// The colours of one disk.
#[derive(Clone, Copy, Debug)]
pub struct Tones {
    pub light: Color,
    pub body: Color,
    pub shade: Color,
    pub stripe: Color,
    pub label: Color,
}

pub struct Palette {
    theme: Theme,
    pub depth: ColourDepth,
}

/// Of sixteen colours these are told apart on any background. Each has a label that reads on it.
const BASIC_RAMP: [(Color, Color); 6] = [
    (Color::Red, Color::White),
    (Color::Yellow, Color::Black),
    (Color::Green, Color::Black),
    (Color::Cyan, Color::Black),
    (Color::LightBlue, Color::White),
    (Color::Magenta, Color::White),
];

impl Palette {
    pub fn new(theme: Theme, depth: ColourDepth) -> Self {
        Self { theme, depth }
    }

    /// Whether there are colours enough for a theme.
    pub fn is_rich(&self) -> bool {
        matches!(self.depth, ColourDepth::Indexed | ColourDepth::Full)
    }

    /// Under everything else.
    pub fn ground(&self) -> Style {
        let own = |rgb: Option<Rgb>| rgb.map_or(Color::Reset, |rgb| self.colour(rgb, Color::Reset));
        Style::new().fg(own(self.theme.text)).bg(own(self.theme.background))
    }

    pub fn style(&self, role: Role) -> Style {
        let inked = |rgb, basic| Style::new().fg(self.colour(rgb, basic));
        match role {
            Role::Text => Style::new(),
            Role::Strong => Style::new().bold(),
            Role::Muted => inked(self.theme.muted, Color::Reset),
            Role::Key => inked(self.theme.accent, Color::LightBlue).bold(),
            Role::Accent => self.style(Role::Key).not_bold(),
            Role::Star => inked(self.theme.star, Color::Yellow),
            Role::Trail => self.style(Role::Star).bold(),
            Role::Number(hue) => self.style(Role::Ink(hue)).bold(),
            Role::Good => inked(self.theme.good, Color::Green).bold(),
            Role::Bad => inked(self.theme.bad, Color::Red).bold(),
            Role::Chosen => self.style(Role::Key).reversed(),
            Role::Frame => self.style(Role::Ink(Hue::Frame)),
            Role::Ink(hue) => Style::new().fg(self.tones(hue).body),
            Role::Chip(hue) => {
                let tones = self.tones(hue);
                Self::label_on(tones.body, tones.label)
            }
        }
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
        self.tones_toward_grey(hue, 0.0)
    }

    /// Grey reads as faint on any background.
    pub fn faded(&self, hue: Hue) -> Tones {
        self.tones_toward_grey(hue, 0.8)
    }

    fn tones_toward_grey(&self, hue: Hue, share: f32) -> Tones {
        // The steps of the 256-colour cube are too coarse for shading.
        let relief = if self.depth == ColourDepth::Full { 1.0 } else { 0.0 };
        let (rgb, (basic, basic_label)) = match hue {
            Hue::Ramp { index, count } => {
                let along = f32::from(index) / f32::from(count.max(2) - 1);
                // Where neighbours are close in hue, every other one is darker. Very many would shimmer.
                let darkening =
                    if (9..=32).contains(&count) && index % 2 == 1 { 0.16 } else { 0.0 };
                let rgb = self.theme.ramp(along.min(1.0)).mixed(Rgb::BLACK, darkening);
                (rgb, BASIC_RAMP[usize::from(index) % BASIC_RAMP.len()])
            }
            Hue::Fixed(colour, size) => {
                let (rgb, basic) = match colour {
                    Colour::Red => (self.theme.red, BASIC_RAMP[0]),
                    Colour::Green => (self.theme.green, BASIC_RAMP[2]),
                };
                // Three shades keep a tower of one colour from reading as one lump.
                (rgb.mixed(Rgb::WHITE, 0.11 * relief * f32::from(size % 3)), basic)
            }
            Hue::Frame => (self.theme.frame, (Color::Reset, Color::Reset)),
        };
        let rgb = rgb.mixed(Rgb([120, 122, 132]), share);
        let label = if rgb.luminance() > 0.18 { rgb.mixed(Rgb::BLACK, 0.85) } else { Rgb::WHITE };
        Tones {
            light: self.colour(rgb.mixed(Rgb::WHITE, 0.16 * relief), basic),
            body: self.colour(rgb, basic),
            shade: self.colour(rgb.mixed(Rgb::BLACK, 0.18 * relief), basic),
            stripe: self.colour(rgb.mixed(Rgb::BLACK, 0.4), basic_label),
            label: self.colour(label, basic_label),
        }
    }

    fn colour(&self, Rgb([red, green, blue]): Rgb, basic: Color) -> Color {
        match self.depth {
            ColourDepth::None => Color::Reset,
            ColourDepth::Sixteen => basic,
            ColourDepth::Indexed => {
                Color::Indexed(anstyle_lossy::rgb_to_xterm((red, green, blue).into()).0)
            }
            ColourDepth::Full => Color::Rgb(red, green, blue),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_depth_follows_the_environment() {
        let depth = |set: &[(&str, &str)]| {
            ColourDepth::detect(|name| {
                set.iter().find(|(key, _)| *key == name).map_or("", |(_, value)| value).into()
            })
        };
        assert_eq!(depth(&[("TERM", "xterm"), ("COLORTERM", "truecolor")]), ColourDepth::Full);
        assert_eq!(depth(&[("TERM", "xterm-256color"), ("COLORTERM", "1")]), ColourDepth::Indexed);
        assert_eq!(depth(&[("COLORTERM", "truecolor"), ("STY", "7.pts-0")]), ColourDepth::Indexed);
        assert_eq!(depth(&[("TERM", "linux"), ("NO_COLOR", "")]), ColourDepth::Sixteen);
        assert_eq!(depth(&[("COLORTERM", "truecolor"), ("NO_COLOR", "1")]), ColourDepth::None);
    }
}
