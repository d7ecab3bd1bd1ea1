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
use crate::tui::render::{braille, paint, put};

/// How much lighter the upper rim is than the side, and how much darker the lower.
const UPPER_RIM: f32 = 0.3;
const LOWER_RIM: f32 = -0.26;

/// How far to the left of the player the light stands, in radians.
const LIGHT_ANGLE: f32 = 0.35;

/// A disk in flight has only one shade, on the side away from the light.
const SHADE_IN_FLIGHT: f32 = -0.2;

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
            && self.outline.is_rim(self.outline.down.start)
            && !is_dotted;
        let outline = &self.outline;
        let (mut light, mut colours) = (f32::NAN, [Color::Reset; 3]);
        for column in outline.columns() {
            // Finding the nearest of 256 colours is slow, so neighbours that are alike share theirs.
            if self.light(column) != light {
                light = self.light(column);
                let on_rim = if self.shape.look == Look::Flying { 0.0 } else { light };
                colours = [on_rim + UPPER_RIM, light, on_rim + LOWER_RIM]
                    .map(|light| self.tones.lit(light));
            }
            let [upper_rim, side, lower_rim] = colours;
            let colour = |x, y| match outline.is_rim(y) {
                _ if !outline.contains(x, y) => None,
                true if y == outline.down.start => Some(upper_rim),
                true => Some(lower_rim),
                false => Some(side),
            };
            for row in outline.rows() {
                if has_gap && row == outline.rows().start && outline.fills(column, row) {
                    put(buffer, column, row, '▇', Style::new());
                } else if outline.is_inside_rims(column, row) {
                    put(
                        buffer,
                        column,
                        row,
                        if is_dotted { '▒' } else { '█' },
                        Style::new().fg(side),
                    );
                } else {
                    paint(buffer, column, row, colour);
                }
            }
        }
    }

    /// Draws the number with its tick, and the two studs that tell green from red without colour.
    pub fn draw_label(&self, buffer: &mut Buffer) {
        let (outline, label) = (&self.outline, self.shape.label());
        let (middle, row) = outline.middle();
        let first = middle - label.len() as i32 / 2;
        let after = first + label.len() as i32;
        // A disk of one row has no whole cell while it is between two rows, and half a
        // number at the edge of the window would be another number.
        if !outline.fills(middle, row) || first < 0 || after > buffer.area.right().into() {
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
            |column| outline.fills(column, row) && outline.columns().contains(&(column + 1));
        let to_stud = (outline.across.len() as i32 / 8 + 1).max(2);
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

    /// Draws the outline in dots, behind the peg. Dots need cells of their own, so a ghost that would
    /// share a row with the disk below floats half a row above it.
    pub fn draw_ghost(self, buffer: &mut Buffer) {
        let style = Style::new().fg(self.tones.body());
        if self.appearance.charset == Charset::Ascii {
            return self.draw_in_ascii(buffer, ':', style);
        }
        let outline = self.outline.on_whole_row();
        for (column, row) in outline.columns().flat_map(|x| outline.rows().map(move |y| (x, y))) {
            let dots = braille(|x, y| outline.contains(2 * column + x, 2 * row + y / 2));
            let is_free =
                buffer.cell((column as u16, row as u16)).is_some_and(|cell| cell.symbol() == " ");
            if let Some(dots) = dots.filter(|_| is_free) {
                put(buffer, column, row, dots, style);
            }
        }
    }

    /// How much lighter than its own colour the disk is in a column, as a cylinder would be.
    fn light(&self, column: i32) -> f32 {
        // Of the 256 colours, those that are nearest to these shades have other hues.
        if self.appearance.palette.depth != ColourDepth::Full {
            return 0.0;
        }
        let across = &self.outline.across;
        let from_middle = (4 * column + 2 - across.start - across.end) as f32;
        let facing = (from_middle / (across.len() + 2) as f32).clamp(-1.0, 1.0).asin();
        let excess = (facing + LIGHT_ANGLE).cos() - 0.85;
        let light = if excess > 0.0 { excess } else { 0.42 * excess };
        // Each colour of a moving disk is sent again in every frame.
        match self.shape.look {
            Look::Flying if light < SHADE_IN_FLIGHT / 2.0 => SHADE_IN_FLIGHT,
            Look::Flying => 0.0,
            Look::Plain | Look::InHand | Look::Ticked | Look::Faded => light,
        }
    }

    fn draw_in_ascii(&self, buffer: &mut Buffer, inside: char, style: Style) {
        let (columns, rows) = (self.outline.columns(), self.outline.rows());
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
