//! Every call of the recursion as a bar, above the two calls that it makes. Time runs to the right,
//! and the gap between those two is the call's own move.

use std::cmp::Ordering;

use hanoi::puzzle::{DiskSize, Setup};
use hanoi::solver::{Phase, RecursiveCall};
use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::tui::palette::{Hue, ThemePalette};
use crate::tui::render::Page;

/// How many levels of calls are drawn: as many as leave the smallest bars a cell and a gap each.
pub fn levels(size: DiskSize, width: u16) -> u16 {
    u16::from(size).min((width / 2).max(1).ilog2() as u16 + 1).min(8)
}

/// Draws the tree of the first of the `open` calls. Those are solid, the call that is next is
/// hatched, and the calls that have returned are grey.
pub fn draw(
    page: &mut Page,
    area: Rect,
    open: &[RecursiveCall],
    setup: &Setup,
    palette: &ThemePalette,
) {
    let Some(root) = open.first() else { return };
    let levels = levels(root.size, area.width).min(area.height);
    let Some(leaves) = levels.checked_sub(1).map(|below| 1 << below) else { return };
    let whole = (area.width + 1) / leaves * leaves;
    let left = area.x + (area.width + 1 - whole) / 2;
    // The first call of the level that has not returned.
    let mut current = 0;
    for level in 0..levels {
        let (size, each) = (root.size - level as DiskSize, whole >> level);
        let (hue, call) = (Hue::of_size(setup, size), open.get(usize::from(level)));
        let is_next = usize::from(level) == open.len()
            && open.last().is_some_and(|call| call.inner().is_some());
        for index in 0..1 << level {
            let bar = Rect::new(left + index * each, area.y + level, each - 1, 1);
            match index.cmp(&current) {
                Ordering::Less => page.fill(bar, '─', palette.muted),
                Ordering::Equal if call.is_some() => draw_named(page, bar, '█', size, hue, palette),
                Ordering::Equal if is_next => draw_named(page, bar, '▒', size, hue, palette),
                _ => page.fill(bar, '━', palette.ink(hue)),
            }
        }
        current = 2 * current + u16::from(call.is_some_and(|call| call.phase() != Phase::Clear));
    }
}

fn draw_named(
    page: &mut Page,
    bar: Rect,
    symbol: char,
    size: DiskSize,
    hue: Hue,
    palette: &ThemePalette,
) {
    page.fill(bar, symbol, palette.ink(hue));
    let names = [format!(" move({size}) "), size.to_string()];
    let name = names.into_iter().find(|name| name.len() <= bar.width.into());
    let style = if symbol == '█' { palette.chip(hue) } else { palette.strong };
    page.line(bar, Line::styled(name.unwrap_or_default(), style).centered());
}
