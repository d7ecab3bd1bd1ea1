//! Disks that are thinner than a row. They share their cells, so they are drawn a stack at a time.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::widgets::Widget;

use super::outline::{Outline, ROW};
use crate::tui::board::scene::Look;
use crate::tui::palette::{Hue, ThemePalette};
use crate::tui::render::{CellPart, cover};

pub struct ThinDisk {
    pub outline: Outline,
    pub hue: Hue,
    pub look: Look,
}

/// Thin disks that lie on each other, bottom to top. The lowest stands on the edge of a row.
pub struct ThinStack<'a> {
    pub disks: Vec<ThinDisk>,
    pub palette: &'a ThemePalette,
}

impl ThinStack<'_> {
    pub fn bounds(&self) -> Rect {
        let bounds = self.disks.iter().map(|disk| disk.outline.bounds());
        bounds.filter(|bounds| !bounds.is_empty()).reduce(Rect::union).unwrap_or_default()
    }
}

impl Widget for ThinStack<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let palette = self.palette;
        let ink = |disk: &ThinDisk| match disk.look {
            Look::Faded => palette.faded(disk.hue).body,
            _ => palette.tones(disk.hue).body,
        };
        for y in i32::from(area.top())..area.bottom().into() {
            let in_row = self.disks.iter().filter(|disk| disk.outline.rows().contains(&y));
            let disks: Vec<(Outline, Color)> =
                in_row.map(|disk| (disk.outline, ink(disk))).collect();
            for x in i32::from(area.left())..area.right().into() {
                let count = disks.partition_point(|(outline, _)| outline.columns().contains(&x));
                let [(_, lowest), ..] = disks[..count] else { continue };
                let (top, highest) = disks[count - 1];
                let height = (y + 1) * ROW - top.top;
                // A cell has two colours: those of two disks if it is full, and else one and the ground.
                if height == ROW && highest != lowest {
                    cover(buffer, x, y, CellPart::Lower(ROW as u16), highest);
                    cover(buffer, x, y, CellPart::Lower(ROW as u16 / 2), lowest);
                } else {
                    cover(buffer, x, y, CellPart::Lower(height as u16), lowest);
                }
            }
        }
    }
}
