//! Disks are drawn a stack at a time, since thin ones share their cells.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use crate::puzzle::Colour;
use crate::text::Charset;
use crate::tui::board::scene::Look;
use crate::tui::palette::{Hue, Palette, Tones};
use crate::tui::render::{
    ClippedBuffer, Coverage, FULL, RoundedRect, RowSpans, Sprite, lower_block,
};

#[derive(Hash)]
pub struct DiskSprite {
    pub outline: RoundedRect,
    pub hue: Hue,
    pub label: String,
    pub look: Look,
}

/// Disks that lie on each other, bottom to top.
#[derive(Hash)]
pub struct Stack(pub Vec<DiskSprite>);

/// The part of a disk that lies in one row.
struct Slice<'a> {
    disk: &'a DiskSprite,
    tones: Tones,
    row: RowSpans,
}

impl Sprite for Stack {
    fn bounds(&self) -> Rect {
        let bounds = self.0.iter().map(|disk| disk.outline.bounds());
        bounds.filter(|bounds| !bounds.is_empty()).reduce(Rect::union).unwrap_or_default()
    }

    fn draw(&self, buffer: &mut ClippedBuffer) {
        let (area, palette) =
            (self.bounds().intersection(buffer.area()), &buffer.appearance.palette);
        let disks = self.0.iter().filter(|disk| disk.outline.bounds().intersects(area));
        let disks: Vec<(&DiskSprite, Tones)> =
            disks.map(|disk| (disk, disk.tones(palette))).collect();
        for y in i32::from(area.top())..area.bottom().into() {
            let slices: Vec<Slice> = (disks.iter())
                .filter(|(disk, _)| disk.outline.rows().contains(&y))
                .map(|&(disk, tones)| Slice { disk, tones, row: disk.outline.row(y) })
                .collect();
            for x in i32::from(area.left())..area.right().into() {
                match &slices[..] {
                    [alone] => alone.draw(buffer, x, y),
                    shared => draw_shared(buffer, shared, x, y),
                }
            }
        }
        disks.iter().for_each(|&(disk, tones)| disk.draw_label(buffer, tones));
    }
}

/// A cell has two colours, so several disks are shown as a lower part and an upper.
fn draw_shared(buffer: &mut ClippedBuffer, slices: &[Slice], x: i32, y: i32) {
    let parts = || slices.iter().map(|slice| (slice, slice.row.coverage(x)));
    let all: Coverage = parts().fold(0, |all, (_, coverage)| all | coverage);
    let Some((largest, its_own)) = parts().rev().max_by_key(|(_, coverage)| coverage.count_ones())
    else {
        return;
    };
    let is_thick = largest.disk.outline.height > 8;
    if all.count_zeros() > if is_thick { 16 } else { 8 } {
        return buffer.cover(
            x,
            y,
            if is_thick { its_own } else { levelled(all) },
            largest.ink(x, y),
        );
    }
    if !buffer.appearance.palette.is_rich()
        && slices.iter().all(|slice| slice.disk.look == Look::Faded)
    {
        return buffer.put(x, y, '▒', Style::new().fg(largest.ink(x, y)));
    }
    // The boundary between two disks that is nearest to the middle, in eighths from the bottom.
    let boundaries =
        slices[..slices.len() - 1].iter().map(|slice| y * 8 + 8 - slice.disk.outline.top);
    let split = boundaries.min_by_key(|height| height.abs_diff(4)).unwrap_or(4);
    let ink_at = |height: i32| {
        let holder = slices.iter().find(|slice| y * 8 + 8 - slice.disk.outline.top > height);
        holder.unwrap_or(largest).ink(x, y)
    };
    match (ink_at((split - 1) / 2), ink_at(split + (8 - split) / 2)) {
        (lower, upper) if lower == upper || upper == Color::Reset => {
            buffer.cover(x, y, FULL, lower)
        }
        (lower, upper) => {
            buffer.put(x, y, lower_block(split as usize), Style::new().fg(lower).bg(upper))
        }
    }
}

/// At the top of a thin stack, a quarter block would stick up above the eighths beside it.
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
    fn draw(&self, buffer: &mut ClippedBuffer, x: i32, y: i32) {
        let (DiskSprite { outline, hue, look, .. }, coverage) = (self.disk, self.row.coverage(x));
        if coverage == 0 {
            return;
        }
        let (ink, columns) = (self.ink(x, y), outline.columns());
        let is_end = x == columns.start || x + 1 == columns.end;
        // Stripes tell green from red, and dots a faded disk from the others, where colour can't.
        let is_striped = matches!(hue, Hue::Fixed(Colour::Green, _));
        let is_dotted = *look == Look::Faded && !buffer.appearance.palette.is_rich();
        if buffer.appearance.charset == Charset::Ascii {
            let inside = if is_dotted {
                '.'
            } else if is_striped {
                '/'
            } else {
                '='
            };
            let symbol = ascii_end(outline, x, y).unwrap_or(inside);
            buffer.put(x, y, symbol, Style::new().fg(self.tones.body).bold());
        } else if coverage == FULL && is_dotted {
            buffer.put(x, y, '▒', Style::new().fg(ink));
        } else if coverage == FULL && is_striped && (!is_end || columns.len() <= 3) {
            buffer.put(x, y, '╱', Palette::label_on(ink, self.tones.stripe).not_bold());
        } else {
            buffer.cover(x, y, if outline.height < 8 { levelled(coverage) } else { coverage }, ink);
        }
    }

    fn ink(&self, x: i32, y: i32) -> Color {
        self.disk.ink(self.tones, x, y)
    }
}

impl DiskSprite {
    fn tones(&self, palette: &Palette) -> Tones {
        if self.look == Look::Faded { palette.faded(self.hue) } else { palette.tones(self.hue) }
    }

    /// A thick disk is lit from above, and one of about a row darkens at its ends. In the air it
    /// does not, since shaded ends would double the bytes of each frame.
    fn ink(&self, tones: Tones, x: i32, y: i32) -> Color {
        let (outline, columns) = (&self.outline, self.outline.columns());
        let (middle_of_row, rim) = (y * 8 + 4 - outline.top, 8.max(outline.height / 5));
        let is_end = x == columns.start || x + 1 == columns.end;
        match outline.height {
            8..=15 if is_end && self.look != Look::Aloft => tones.shade,
            ..=15 => tones.body,
            _ if middle_of_row >= outline.height - rim => tones.shade,
            17.. if middle_of_row < rim => tones.light,
            _ => tones.body,
        }
    }

    /// The label goes in a row that the disk covers at least half of.
    fn draw_label(&self, buffer: &mut ClippedBuffer, tones: Tones) {
        let (outline, length) = (&self.outline, self.label.chars().count() as i32);
        let left = (outline.left + outline.width / 2 - length * 4 + 4).div_euclid(8);
        let middle = (outline.top + outline.height / 2 - 1).div_euclid(8);
        let fills = |y, x| outline.row(y).coverage(x).count_ones() >= FULL.count_ones() * 3 / 4;
        let y = [middle, middle + 1].into_iter().find(|&y| fills(y, left)).unwrap_or(middle);
        let tick = (self.look == Look::Ticked && fills(y, left + length)).then_some('✓');
        for (x, symbol) in (left..).zip(self.label.chars().chain(tick)).filter(|_| length > 0) {
            let style = match buffer.appearance.charset {
                Charset::Ascii => Style::new().bold(),
                _ => Palette::label_on(self.ink(tones, x, y), tones.label),
            };
            if outline.columns().contains(&x) {
                buffer.put(x, y, symbol, style);
            }
        }
    }
}

/// The outline of a disk in ASCII. None for the cells between its ends.
fn ascii_end(outline: &RoundedRect, x: i32, y: i32) -> Option<char> {
    let (columns, rows) = (outline.columns(), outline.rows());
    let [left, right] = match (y == rows.start, y + 1 == rows.end) {
        (true, true) => ['(', ')'],
        (true, false) => ['/', '\\'],
        (false, true) => ['\\', '/'],
        (false, false) => ['|', '|'],
    };
    (x == columns.start).then_some(left).or((x + 1 == columns.end).then_some(right))
}
