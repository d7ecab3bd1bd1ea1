//! Disks that are thinner than a row. They share their cells, so they are drawn a stack at a time.

use ratatui::layout::Rect;
use ratatui::style::Color;

use super::outline::{Outline, ROW};
use crate::tui::board::scene::Look;
use crate::tui::palette::Hue;
use crate::tui::render::{CellPart, ClippedBuffer, Sprite};

#[derive(Hash)]
pub struct ThinDisk {
    pub outline: Outline,
    pub hue: Hue,
    pub look: Look,
}

/// Thin disks that lie on each other, bottom to top. The lowest stands on the edge of a row.
#[derive(Hash)]
pub struct ThinStack(pub Vec<ThinDisk>);

impl Sprite for ThinStack {
    fn bounds(&self) -> Rect {
        let bounds = self.0.iter().map(|disk| disk.outline.bounds());
        bounds.filter(|bounds| !bounds.is_empty()).reduce(Rect::union).unwrap_or_default()
    }

    fn draw(&self, buffer: &mut ClippedBuffer) {
        let (area, palette) =
            (self.bounds().intersection(buffer.area()), &buffer.appearance.palette);
        let ink = |disk: &ThinDisk| match disk.look {
            Look::Faded => palette.faded(disk.hue).body,
            _ => palette.tones(disk.hue).body,
        };
        for y in i32::from(area.top())..area.bottom().into() {
            let in_row = self.0.iter().filter(|disk| disk.outline.rows().contains(&y));
            let disks: Vec<(Outline, Color)> =
                in_row.map(|disk| (disk.outline, ink(disk))).collect();
            for x in i32::from(area.left())..area.right().into() {
                let count = disks.partition_point(|(outline, _)| outline.columns().contains(&x));
                let [(_, lowest), ..] = disks[..count] else { continue };
                let (top, highest) = disks[count - 1];
                let height = (y + 1) * ROW - top.top;
                // A cell has two colours: those of two disks if it is full, and else one and the ground.
                if height == ROW && highest != lowest {
                    buffer.cover(x, y, CellPart::Lower(ROW as u16), highest);
                    buffer.cover(x, y, CellPart::Lower(ROW as u16 / 2), lowest);
                } else {
                    buffer.cover(x, y, CellPart::Lower(height as u16), lowest);
                }
            }
        }
    }
}
