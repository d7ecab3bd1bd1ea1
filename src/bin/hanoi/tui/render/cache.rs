use foldhash::HashSet;
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Color;

use super::page::SpriteKey;
use super::row::Row;
use super::{ClippedBuffer, Page};
use crate::tui::appearance::{Appearance, Colours};

/// Cells are drawn in strips of about this many, so that no buffer is as large as the window.
const STRIP_CELLS: u16 = 320;

/// A sprite is drawn anew for each strip that it crosses, so strips must not be too thin.
const FEWEST_STRIP_ROWS: u16 = 4;

/// What the terminal shows, and the sprites that it was drawn from.
pub struct ScreenCache {
    window: Rect,
    rows: Vec<Row>,
    keys: HashSet<SpriteKey>,
    colours: Option<Colours>,
    scratch: Buffer,
}

impl ScreenCache {
    /// The cache for a terminal that has just been cleared.
    pub fn blank(window: Size) -> Self {
        Self {
            window: Rect::from((Position::ORIGIN, window)),
            rows: vec![Row::blank(window.width.into()); window.height.into()],
            keys: HashSet::default(),
            colours: None,
            scratch: Buffer::default(),
        }
    }

    #[cfg(test)]
    pub fn cells(&self) -> Buffer {
        let content = self.rows.iter().flat_map(|row| row.cells_from(0)).cloned().collect();
        Buffer { area: self.window, content }
    }

    /// Draws what differs from the last page, and passes on each cell that must be sent.
    pub fn update(
        &mut self,
        page: &Page,
        appearance: &Appearance,
        mut send: impl FnMut(Position, &Cell),
    ) {
        let keys: HashSet<SpriteKey> = page.sprites.iter().map(|&(key, _)| key).collect();
        let damage = if self.colours.replace(appearance.colours()) == self.colours {
            merged(keys.symmetric_difference(&self.keys).map(|key| widened(key.bounds)))
        } else {
            vec![self.window]
        };
        self.keys = keys;
        let window = self.window;
        for area in damage.into_iter().map(|area| area.intersection(window)).flat_map(strips) {
            self.scratch.resize(area);
            let mut buffer = ClippedBuffer::new(&mut self.scratch, appearance);
            let touched = page.sprites.iter().filter(|(key, _)| key.bounds.intersects(area));
            touched.for_each(|(_, sprite)| sprite.draw(&mut buffer));
            area.rows().for_each(|row| self.take_row(row, &mut send));
        }
    }

    fn take_row(&mut self, area: Rect, send: &mut impl FnMut(Position, &Cell)) {
        let (x, width) = (usize::from(area.x), usize::from(area.width));
        let row = &mut self.rows[usize::from(area.y)];
        let new = &self.scratch.content[self.scratch.index_of(area.x, area.y)..][..width];
        let old: Vec<&Cell> = row.cells_from(x).take(width).collect();
        // In some fonts a block spills a pixel into the cell beside it, which would leave a trail.
        let block_goes =
            |at: usize| old.get(at).is_some_and(|&cell| is_block(cell) && *cell != new[at]);
        for (at, position) in area.positions().enumerate() {
            let has_spill = || {
                new[at].symbol() == " " && (block_goes(at.wrapping_sub(1)) || block_goes(at + 1))
            };
            if new[at] != *old[at] || has_spill() {
                send(position, as_background(&new[at]).as_ref().unwrap_or(&new[at]));
            }
        }
        row.write(x, new);
    }
}

/// A full block as a blank on its colour, since some terminals leave seams between block glyphs.
/// Of the sixteen basic colours, not all can be a background everywhere.
fn as_background(cell: &Cell) -> Option<Cell> {
    let is_solid = cell.symbol() == "█" && matches!(cell.fg, Color::Rgb(..) | Color::Indexed(_));
    is_solid.then(|| {
        let mut blank = Cell::EMPTY;
        blank.bg = cell.fg;
        blank
    })
}

/// Whether a cell is sent as a block glyph.
fn is_block(cell: &Cell) -> bool {
    cell.symbol().starts_with(|symbol| ('▀'..='▟').contains(&symbol))
        && as_background(cell).is_none()
}

fn widened(area: Rect) -> Rect {
    let x = area.x.saturating_sub(1);
    Rect { x, width: area.right().saturating_add(1) - x, ..area }
}

/// Areas that cover the same cells or more, and don't overlap, from the top down.
fn merged(areas: impl Iterator<Item = Rect>) -> Vec<Rect> {
    let mut apart: Vec<Rect> = Vec::new();
    for mut area in areas.filter(|area| !area.is_empty()) {
        while let Some(index) = apart.iter().position(|other| other.intersects(area)) {
            area = area.union(apart.swap_remove(index));
        }
        apart.push(area);
    }
    apart.sort_by_key(|area| (area.y, area.x));
    apart
}

fn strips(area: Rect) -> impl Iterator<Item = Rect> {
    let rows = (STRIP_CELLS / area.width.max(1)).max(FEWEST_STRIP_ROWS);
    let tops = (area.top()..area.bottom()).step_by(rows.into()).filter(move |_| area.width > 0);
    tops.map(move |y| Rect { y, height: rows.min(area.bottom() - y), ..area })
}
