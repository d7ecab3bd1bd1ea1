//! Every call of the recursion as a bar, above the two calls that it makes. Time runs to the right,
//! and the gap between those two is the call's own move.

use std::cmp::Ordering;

use hanoi::puzzle::{Disk, DiskSize, Setup};
use hanoi::solver::{Phase, RecursiveCall};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use crate::tui::palette::{Hue, ThemePalette};
use crate::tui::render::fill;
use crate::tui::widgets::OpaqueLine;

/// How many levels of calls are drawn: as many as leave the smallest bars a cell and a gap each.
pub fn levels(size: DiskSize, width: u16) -> u16 {
    u16::from(size).min((width / 2).max(1).ilog2() as u16 + 1).min(8)
}

/// The open calls are solid, the call that is next is hatched, and the calls that have returned are grey.
pub struct CallTree<'a> {
    /// The disks of the call at the root.
    pub size: DiskSize,
    /// The open calls from the root down, which are none once that has returned.
    pub open: &'a [RecursiveCall],
    pub setup: &'a Setup,
    pub palette: &'a ThemePalette,
}

impl Widget for CallTree<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { size: root_size, open, setup, palette } = self;
        let levels = levels(root_size, area.width).min(area.height);
        let Some(leaves) = levels.checked_sub(1).map(|below| 1 << below) else { return };
        let whole = (area.width + 1) / leaves * leaves;
        // The first call of the level that has not returned.
        let mut current = u16::from(open.is_empty());
        for level in 0..levels {
            let (size, each) = (root_size - level as DiskSize, whole >> level);
            let (hue, call) = (Hue::of(setup, Disk::plain(size)), open.get(usize::from(level)));
            let is_next = usize::from(level) == open.len()
                && open.last().is_some_and(|call| call.inner().is_some());
            for index in 0..1 << level {
                let bar = Rect::new(area.x + index * each, area.y + level, each - 1, 1);
                match index.cmp(&current) {
                    Ordering::Less => fill(buffer, bar, '─', palette.muted),
                    Ordering::Equal if call.is_some() => {
                        draw_named(buffer, bar, '█', size, hue, palette)
                    }
                    Ordering::Equal if is_next => draw_named(buffer, bar, '▒', size, hue, palette),
                    _ => fill(buffer, bar, '━', palette.ink(hue)),
                }
            }
            current =
                2 * current + u16::from(call.is_some_and(|call| call.phase() != Phase::Clear));
        }
    }
}

fn draw_named(
    buffer: &mut Buffer,
    bar: Rect,
    symbol: char,
    size: DiskSize,
    hue: Hue,
    palette: &ThemePalette,
) {
    fill(buffer, bar, symbol, palette.ink(hue));
    let names = [format!(" move({size}) "), size.to_string()];
    // The name must leave enough of its bar to be seen.
    let name = names.into_iter().find(|name| 2 * name.len() <= bar.width.into());
    let style = if symbol == '█' { palette.chip(hue) } else { palette.strong };
    OpaqueLine::new(Line::styled(name.unwrap_or_default(), style).centered()).render(bar, buffer);
}
