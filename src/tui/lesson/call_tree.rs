//! Every call of the recursion as a bar, above the two calls that it makes. Time runs to the right,
//! and the gap between those two is the call's own move.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::puzzle::{Setup, Size};
use crate::solver::{Phase, RecursiveCall};
use crate::tui::palette::{Hue, Palette};
use crate::tui::render::Page;

/// How many levels of calls are drawn: as many as leave the smallest bars a cell and a gap each.
pub fn levels(size: Size, width: u16) -> u16 {
    u16::from(size).min((width / 2).max(1).ilog2() as u16 + 1).min(8)
}

pub fn draw(
    page: &mut Page,
    area: Rect,
    outermost: RecursiveCall,
    setup: &Setup,
    palette: &Palette,
) {
    let levels = levels(outermost.size, area.width).min(area.height.saturating_sub(1));
    let Some(leaves) = levels.checked_sub(1).map(|below| 1 << below) else { return };
    let whole = (area.width + 1) / leaves * leaves;
    let left = area.x + (area.width + 1 - whole) / 2;
    let (mut call, mut current, mut pointer) = (Some(outermost), 0, left);
    for level in 0..levels {
        let (size, each) = (outermost.size - level as Size, whole >> level);
        let hue = Hue::of_size(setup, size);
        for index in 0..1 << level {
            let bar = Rect::new(left + index * each, area.y + level, each - 1, 1);
            match call.filter(|_| index == current) {
                Some(call) => {
                    draw_open(page, bar, call, hue, palette);
                    pointer = bar.x + bar.width / 2;
                }
                None => page.fill(bar, '━', palette.ink(hue)),
            }
        }
        current = 2 * current + u16::from(call.is_some_and(|call| call.phase() == Phase::Follow));
        call = call.and_then(RecursiveCall::inner);
    }
    page.put(pointer, area.y + levels, '▲', palette.key);
}

/// Draws a call that has begun and not returned.
fn draw_open(page: &mut Page, bar: Rect, call: RecursiveCall, hue: Hue, palette: &Palette) {
    let (size, is_current) = (call.size, call.phase() == Phase::Cross);
    page.fill(bar, '█', palette.ink(hue));
    let names = [format!("▸ move({size}) ◂"), format!("move({size})"), size.to_string()];
    let name = names
        .into_iter()
        .skip(usize::from(!is_current))
        .find(|name| name.chars().count() <= bar.width.into());
    page.line(bar, Line::styled(name.unwrap_or_default(), palette.chip(hue)).centered());
}
