//! A bar chart whose bars may also hang below its line, which ratatui's can't.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::Line;

use crate::tui::appearance::Appearance;
use crate::tui::render::{CellPart, ClippedBuffer, Page, Sprite};

const WIDEST_BAR: u16 = 5;

/// The columns of a usual label, with its gap.
const BESIDE_BARS: u16 = 10;

pub struct BarChart {
    /// Each bar's value and style. Those that don't fit in the width are left out.
    pub bars: Vec<(f64, Style)>,
    /// What stands left of the top row and the bottom row, if the bars leave room.
    pub labels: [String; 2],
}

impl BarChart {
    /// How many bars a width holds beside the labels.
    pub fn most_bars(width: u16) -> usize {
        width.saturating_sub(BESIDE_BARS).into()
    }

    /// Draws the chart in the middle of an area, and returns the column of each bar.
    pub fn draw(self, page: &mut Page, area: Rect, appearance: &Appearance) -> Vec<Rect> {
        let label_width = self.labels.iter().map(|label| label.chars().count()).max().unwrap_or(0);
        let count = self.bars.len() as u16;
        let has_labels = label_width as u16 + 1 + count <= area.width;
        let beside = if has_labels { label_width as u16 + 1 } else { 1 };
        let each = ((area.width - beside) / count.max(1)).clamp(1, WIDEST_BAR);
        let left = area.x + (area.width - beside).saturating_sub(each * count) / 2;
        for (label, y) in self.labels.into_iter().zip([area.y, area.bottom() - 1]) {
            let label = Line::styled(label, appearance.palette.muted).right_aligned();
            page.line(Rect::new(left, y, beside - 1, 1), label);
        }

        let values = || self.bars.iter().map(|&(value, _)| value);
        let (above, below) = (values().fold(0.0, f64::max), -values().fold(0.0, f64::min));
        let share_above = (f64::from(area.height) * above / (above + below)).round() as u16;
        let rows_above =
            share_above.max((above > 0.0).into()).min(area.height - u16::from(below > 0.0));
        let rows_below = area.height - rows_above;
        // Both sides have one scale: that of the side which is shorter of rows.
        let each_row = (above / f64::from(rows_above)).max(below / f64::from(rows_below));
        let step = appearance.resolution().eighths();
        let lefts = (left + beside..=area.right() - each).step_by(each.into());
        let draw_bar = |(x, &(value, style)): (u16, &(f64, Style))| {
            let column = Rect { x, width: each - u16::from(each > 1), ..area };
            let eighths =
                ((8.0 * value.abs() / each_row).round() as u16).max(1).next_multiple_of(step);
            let (area, direction) = if value < 0.0 || rows_above == 0 {
                (Rect { y: area.y + rows_above, height: rows_below, ..column }, Direction::Down)
            } else {
                (Rect { height: rows_above, ..column }, Direction::Up)
            };
            page.add(Bar { area, direction, eighths, ink: style.fg.unwrap_or_default() });
            column
        };
        lefts.zip(&self.bars).map(draw_bar).collect()
    }
}

#[derive(Hash)]
struct Bar {
    area: Rect,
    direction: Direction,
    eighths: u16,
    ink: Color,
}

#[derive(Hash)]
enum Direction {
    Up,
    Down,
}

impl Sprite for Bar {
    fn bounds(&self) -> Rect {
        self.area
    }

    fn draw(&self, buffer: &mut ClippedBuffer) {
        for at in self.area.intersection(buffer.area()).positions() {
            let beyond = |rows: u16| self.eighths.saturating_sub(8 * rows);
            let part = match self.direction {
                Direction::Up => CellPart::Lower(beyond(self.area.bottom() - 1 - at.y)),
                Direction::Down => CellPart::Upper(beyond(at.y - self.area.y)),
            };
            buffer.cover(at.x.into(), at.y.into(), part, self.ink);
        }
    }
}
