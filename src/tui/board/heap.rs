//! Disks as they are drawn. They are drawn a stack at a time, since thin ones share their cells.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use super::geometry::Tier;
use crate::puzzle::Colour;
use crate::text::Charset;
use crate::tui::draw::{Coverage, FULL, Pill, PillRow, Sprite, Surface, lower_block};
use crate::tui::palette::{Hue, Palette, Tones};

#[derive(Hash)]
pub struct Slab {
    pub pill: Pill,
    pub hue: Hue,
    pub label: String,
    pub finish: Finish,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Finish {
    Plain,
    /// Shaded ends would double the bytes of each frame that it moves in.
    Aloft,
    /// It is in its final place.
    Ticked,
    /// An explanation is about other disks.
    Faded,
}

/// Slabs that lie on each other, bottom to top.
#[derive(Hash)]
pub struct Heap(pub Vec<Slab>);

/// The part of a slab that lies in one row.
struct Slice<'a> {
    slab: &'a Slab,
    tones: Tones,
    row: PillRow,
}

impl Sprite for Heap {
    fn bounds(&self) -> Rect {
        let bounds = self.0.iter().map(|slab| slab.pill.bounds());
        bounds.filter(|bounds| !bounds.is_empty()).reduce(Rect::union).unwrap_or_default()
    }

    fn draw(&self, surface: &mut Surface) {
        let (area, palette) =
            (self.bounds().intersection(surface.area()), &surface.appearance.palette);
        let slabs = self.0.iter().filter(|slab| slab.pill.bounds().intersects(area));
        let slabs: Vec<(&Slab, Tones)> = slabs.map(|slab| (slab, slab.tones(palette))).collect();
        for y in i32::from(area.top())..area.bottom().into() {
            let slices: Vec<Slice> = (slabs.iter())
                .filter(|(slab, _)| slab.pill.rows().contains(&y))
                .map(|&(slab, tones)| Slice { slab, tones, row: slab.pill.row(y) })
                .collect();
            for x in i32::from(area.left())..area.right().into() {
                match &slices[..] {
                    [alone] => alone.draw(surface, x, y),
                    shared => draw_shared(surface, shared, x, y),
                }
            }
        }
        slabs.iter().for_each(|&(slab, tones)| slab.draw_label(surface, tones));
    }
}

/// A cell has two colours, so several slabs are shown as a lower part and an upper.
fn draw_shared(surface: &mut Surface, slices: &[Slice], x: i32, y: i32) {
    let parts = || slices.iter().map(|slice| (slice, slice.row.coverage(x)));
    let all: Coverage = parts().fold(0, |all, (_, coverage)| all | coverage);
    let Some((largest, its_own)) = parts().rev().max_by_key(|(_, coverage)| coverage.count_ones())
    else {
        return;
    };
    let is_thick = largest.slab.pill.height > 8;
    if all.count_zeros() > if is_thick { 16 } else { 8 } {
        return surface.cover(
            x,
            y,
            if is_thick { its_own } else { levelled(all) },
            largest.ink(x, y),
        );
    }
    if !surface.appearance.palette.is_rich()
        && slices.iter().all(|slice| slice.slab.finish == Finish::Faded)
    {
        return surface.put(x, y, '▒', Style::new().fg(largest.ink(x, y)));
    }
    // The boundary between two slabs that is nearest to the middle, in eighths from the bottom.
    let boundaries = slices[..slices.len() - 1].iter().map(|slice| y * 8 + 8 - slice.slab.pill.top);
    let split = boundaries.min_by_key(|height| height.abs_diff(4)).unwrap_or(4);
    let ink_at = |height: i32| {
        let holder = slices.iter().find(|slice| y * 8 + 8 - slice.slab.pill.top > height);
        holder.unwrap_or(largest).ink(x, y)
    };
    match (ink_at((split - 1) / 2), ink_at(split + (8 - split) / 2)) {
        (lower, upper) if lower == upper || upper == Color::Reset => {
            surface.cover(x, y, FULL, lower)
        }
        (lower, upper) => {
            surface.put(x, y, lower_block(split as usize), Style::new().fg(lower).bg(upper))
        }
    }
}

/// At the top of a thin heap, a quarter block would stick up above the eighths beside it.
fn levelled(coverage: Coverage) -> Coverage {
    let eighths = (coverage.count_ones() + 4) / 8;
    let (top, bottom) = (coverage & 0xff, coverage >> 56);
    if top == 0 && bottom.count_ones() > 5 {
        FULL.unbounded_shl(8 * (8 - eighths))
    } else {
        coverage
    }
}

impl Slice<'_> {
    fn draw(&self, surface: &mut Surface, x: i32, y: i32) {
        let (Slab { pill, hue, finish, .. }, coverage) = (self.slab, self.row.coverage(x));
        if coverage == 0 {
            return;
        }
        let (ink, columns) = (self.ink(x, y), pill.columns());
        let is_end = x == columns.start || x + 1 == columns.end;
        // Stripes tell green from red, and dots a faded disk from the others, where colour can't.
        let is_striped = matches!(hue, Hue::Fixed(Colour::Green, _));
        let is_dotted = *finish == Finish::Faded && !surface.appearance.palette.is_rich();
        if surface.appearance.charset == Charset::Ascii {
            let inside = if is_dotted {
                '.'
            } else if is_striped {
                '/'
            } else {
                '='
            };
            let symbol = ascii_end(pill, x, y).unwrap_or(inside);
            surface.put(x, y, symbol, Style::new().fg(self.tones.body).bold());
        } else if coverage == FULL && is_dotted {
            surface.put(x, y, '▒', Style::new().fg(ink));
        } else if coverage == FULL && is_striped && (!is_end || columns.len() <= 3) {
            surface.put(x, y, '╱', Palette::label_on(ink, self.tones.stripe).not_bold());
        } else {
            surface.cover(x, y, if pill.height < 8 { levelled(coverage) } else { coverage }, ink);
        }
    }

    fn ink(&self, x: i32, y: i32) -> Color {
        self.slab.ink(self.tones, x, y)
    }
}

impl Slab {
    fn tones(&self, palette: &Palette) -> Tones {
        if self.finish == Finish::Faded { palette.faded(self.hue) } else { palette.tones(self.hue) }
    }

    /// A thick disk is lit from above, and one of about a row darkens at its ends.
    fn ink(&self, tones: Tones, x: i32, y: i32) -> Color {
        let (pill, columns) = (&self.pill, self.pill.columns());
        let (middle_of_row, rim) = (y * 8 + 4 - pill.top, 8.max(pill.height / 5));
        let is_end = x == columns.start || x + 1 == columns.end;
        match pill.height {
            8..=15 if is_end && self.finish != Finish::Aloft => tones.shade,
            ..=15 => tones.body,
            _ if middle_of_row >= pill.height - rim => tones.shade,
            17.. if middle_of_row < rim => tones.light,
            _ => tones.body,
        }
    }

    /// In a row that the disk covers at least half of.
    fn draw_label(&self, surface: &mut Surface, tones: Tones) {
        let (pill, length) = (&self.pill, self.label.chars().count() as i32);
        let left = (pill.left + pill.width / 2 - length * 4 + 4).div_euclid(8);
        let middle = (pill.top + pill.height / 2 - 1).div_euclid(8);
        let fills = |y, x| pill.row(y).coverage(x).count_ones() >= FULL.count_ones() * 3 / 4;
        let y = [middle, middle + 1].into_iter().find(|&y| fills(y, left)).unwrap_or(middle);
        let tick = (self.finish == Finish::Ticked && fills(y, left + length)).then_some('✓');
        for (x, symbol) in (left..).zip(self.label.chars().chain(tick)).filter(|_| length > 0) {
            let style = match surface.appearance.charset {
                Charset::Ascii => Style::new().bold(),
                _ => Palette::label_on(self.ink(tones, x, y), tones.label),
            };
            if pill.columns().contains(&x) {
                surface.put(x, y, symbol, style);
            }
        }
    }
}

/// The outline of a disk in ASCII. None for the cells between its ends.
fn ascii_end(pill: &Pill, x: i32, y: i32) -> Option<char> {
    let (columns, rows) = (pill.columns(), pill.rows());
    let [left, right] = match (y == rows.start, y + 1 == rows.end) {
        (true, true) => ['(', ')'],
        (true, false) => ['/', '\\'],
        (false, true) => ['\\', '/'],
        (false, false) => ['|', '|'],
    };
    (x == columns.start).then_some(left).or((x + 1 == columns.end).then_some(right))
}

/// Empty for a slab that is too thin to hold one.
pub fn label(tier: Tier, pill: &Pill) -> String {
    match tier {
        _ if pill.height < 8 => String::new(),
        Tier::Disk(disk) => disk.to_string(),
        Tier::Band(disks) => {
            let [largest, smallest] =
                [disks.first(), disks.last()].map(|disk| disk.map_or(0, |disk| disk.size));
            let unbroken = disks.windows(2).all(|pair| pair[0].size <= pair[1].size + 1);
            let counted = format!("{} of {smallest}–{largest}", disks.len());
            match (unbroken, counted.chars().count() as i32 <= pill.width / 8 - 2) {
                (true, _) => format!("{smallest}–{largest}"),
                (false, true) => counted,
                (false, false) => format!("{smallest}…{largest}"),
            }
        }
    }
}
