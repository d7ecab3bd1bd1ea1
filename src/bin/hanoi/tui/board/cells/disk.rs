//! One disk: its body, shaded so that it looks round, its number, and its ghost.

use hanoi::puzzle::Colour;
use ratatui::buffer::Buffer;
use ratatui::style::{Color, Style};

use super::outline::Outline;
use crate::text::Charset;
use crate::tui::appearance::Appearance;
use crate::tui::board::Geometry;
use crate::tui::board::scene::{DiskShape, Look};
use crate::tui::palette::{ColourDepth, Hue, ThemePalette, Tones};
use crate::tui::render::{dot, paint, put};

/// How much lighter the upper rim is than the side, and how much darker the lower.
const UPPER_RIM: f32 = 0.3;
const LOWER_RIM: f32 = -0.26;

/// How far to the left of the player the light stands, in radians.
const LIGHT_ANGLE: f32 = 0.35;

/// The share of the full light in which a disk has its own colour, and how fast it darkens in less.
const PLAIN_LIGHT: f32 = 0.85;
const DEPTH_OF_SHADE: f32 = 0.42;

/// The colours of one column of a disk.
#[derive(Clone, Copy)]
struct Shades {
    upper_rim: Color,
    side: Color,
    lower_rim: Color,
}

pub struct CellDisk<'a> {
    pub outline: Outline,
    shape: &'a DiskShape,
    tones: Tones,
    appearance: &'a Appearance,
}

impl<'a> CellDisk<'a> {
    pub fn new(shape: &'a DiskShape, board: &Geometry, appearance: &'a Appearance) -> Self {
        let outline = Outline::of(shape, board.thickness, appearance.resolution());
        let tones = match shape.look {
            Look::Faded => appearance.palette.faded(shape.hue),
            _ => appearance.palette.tones(shape.hue),
        };
        Self { outline, shape, tones, appearance }
    }

    pub fn draw_body(&self, buffer: &mut Buffer) {
        // Dots tell a faded disk from the others, where colour can't.
        let is_dotted = self.shape.look == Look::Faded && !self.appearance.palette.is_rich();
        if self.appearance.charset == Charset::Ascii {
            let style = Style::new().fg(self.tones.body()).bold();
            return self.draw_in_ascii(buffer, if is_dotted { '.' } else { '=' }, style);
        }
        // Without colours, only a thin gap parts a thick disk from the one on it.
        let has_gap = self.appearance.palette.depth == ColourDepth::None
            && self.appearance.charset == Charset::Unicode
            && self.outline.is_rim(self.outline.half_rows.start)
            && !is_dotted;
        let (outline, inside) = (&self.outline, if is_dotted { '▒' } else { '█' });
        for column in outline.columns.clone() {
            let Shades { upper_rim, side, lower_rim } = self.shades(column);
            let colour = |y| {
                let rim = if y == outline.half_rows.start { upper_rim } else { lower_rim };
                outline.contains(column, y).then_some(if outline.is_rim(y) { rim } else { side })
            };
            for row in outline.rows() {
                if has_gap && row == outline.rows().start && outline.fills(column, row) {
                    put(buffer, column, row, '▇', Style::new());
                } else if outline.is_inside_rims(column, row) {
                    put(buffer, column, row, inside, Style::new().fg(side));
                } else {
                    paint(buffer, column, row, colour);
                }
            }
        }
        if outline.has_half_ends {
            for (column, end) in [(outline.columns.start - 1, '▐'), (outline.columns.end, '▌')]
            {
                let style = Style::new().fg(self.shades(column).side);
                put(buffer, column, outline.rows().start, end, style);
            }
        }
    }

    /// Draws the number with its tick, and the two studs that tell green from red without colour.
    pub fn draw_label(&self, buffer: &mut Buffer) {
        let (outline, label) = (&self.outline, self.shape.label());
        let (middle, row) = outline.middle();
        let first = middle - label.len() as i32 / 2;
        let after = first + label.len() as i32;
        // Half a number at the edge of the window would be another number.
        if first < 0 || after > buffer.area.right().into() {
            return;
        }
        let mut write = |column: i32, symbol: char, ink: Color| {
            let style = match self.appearance.charset {
                Charset::Ascii => Style::new().bold(),
                _ => ThemePalette::label_on(self.tones.lit(self.light(column)), ink),
            };
            put(buffer, column, row, symbol, style);
        };
        let is_inside =
            |column| outline.fills(column, row) && outline.columns.contains(&(column + 1));
        let to_stud = (outline.columns.len() as i32 / 4 + 1).max(2);
        if matches!(self.shape.hue, Hue::Fixed(Colour::Green, _)) && is_inside(middle + to_stud) {
            write(middle - to_stud, '•', self.tones.stud);
            write(middle + to_stud, '•', self.tones.stud);
        }
        for (column, digit) in (first..).zip(label.chars()) {
            write(column, digit, self.tones.label);
        }
        if self.shape.look == Look::Ticked && is_inside(after) {
            write(after, '✓', self.tones.label);
        }
    }

    /// Draws the outline in dots, behind the peg, or else in ASCII. Dots need cells of their own, so
    /// a ghost that would share a row with the disk below floats half a row above it.
    pub fn draw_ghost(self, buffer: &mut Buffer) {
        let ink = self.appearance.palette.ghost(self.shape.hue);
        if self.appearance.charset == Charset::Ascii {
            return self.draw_in_ascii(buffer, ':', Style::new().fg(ink));
        }
        let outline = self.outline.on_whole_row();
        for row in outline.rows() {
            for column in outline.columns.clone() {
                dot(buffer, column, row, ink, |y| outline.contains(column, y));
            }
        }
    }

    fn shades(&self, column: i32) -> Shades {
        let light = self.light(column);
        Shades {
            upper_rim: self.tones.lit(light + UPPER_RIM),
            side: self.tones.lit(light),
            lower_rim: self.tones.lit(light + LOWER_RIM),
        }
    }

    /// How much lighter than its own colour the disk is in a column, as a cylinder would be.
    fn light(&self, column: i32) -> f32 {
        // Of the 256 colours, those that are nearest to a fine shade have other hues.
        if self.appearance.palette.depth != ColourDepth::Full {
            return 0.0;
        }
        let (middle, _) = self.outline.middle();
        // This goes from nearly −1 at the left end to nearly 1 at the right.
        let offset = 2.0 * (column - middle) as f32 / (self.outline.columns.len() + 1) as f32;
        let excess = (offset.clamp(-1.0, 1.0).asin() + LIGHT_ANGLE).cos() - PLAIN_LIGHT;
        if excess > 0.0 { excess } else { DEPTH_OF_SHADE * excess }
    }

    fn draw_in_ascii(&self, buffer: &mut Buffer, inside: char, style: Style) {
        let (columns, rows) = (self.outline.columns.clone(), self.outline.rows());
        for row in rows.clone() {
            let [left, right] = match (row == rows.start, row + 1 == rows.end) {
                (true, true) => ['(', ')'],
                (true, false) => ['/', '\\'],
                (false, true) => ['\\', '/'],
                (false, false) => ['|', '|'],
            };
            for column in columns.clone() {
                put(buffer, column, row, inside, style);
            }
            put(buffer, columns.start, row, left, style);
            put(buffer, columns.end - 1, row, right, style);
        }
    }
}
