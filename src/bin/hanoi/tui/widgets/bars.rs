//! A bar chart with a scale beside it, whose bars may also hang below its line.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Color, Style};
use ratatui::text::Line;
use ratatui::widgets::{Bar, BarChart, Widget};

use super::OpaqueLine;
use crate::tui::appearance::Appearance;
use crate::tui::render::put;

const LOWER_BLOCKS: [char; 8] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇'];

const WIDEST_BAR: u16 = 5;

/// The columns of a usual label, with its gap.
const BESIDE_BARS: u16 = 10;

pub struct Bars<'a> {
    /// Each bar's value and style. Those that don't fit in the width are left out.
    pub bars: Vec<(f64, Style)>,
    /// What stands left of the top row and the bottom row, if the bars leave room.
    pub labels: [String; 2],
    pub appearance: &'a Appearance,
}

impl Bars<'_> {
    /// How many bars a width holds beside the labels.
    pub fn most_bars(width: u16) -> usize {
        width.saturating_sub(BESIDE_BARS).into()
    }

    /// The column of each bar. The chart stands in the middle of the area.
    pub fn columns(&self, area: Rect) -> Vec<Rect> {
        let (beside, count) = (self.label_width(area) + 1, self.bars.len() as u16);
        let each = ((area.width - beside) / count.max(1)).clamp(1, WIDEST_BAR);
        let first = area.x + beside + (area.width - beside).saturating_sub(each * count) / 2;
        let lefts = (first..=area.right() - each).step_by(each.into()).take(count.into());
        lefts.map(|x| Rect { x, width: each - u16::from(each > 1), ..area }).collect()
    }

    fn label_width(&self, area: Rect) -> u16 {
        let widest = self.labels.iter().map(|label| label.chars().count()).max().unwrap_or(0);
        if widest + 1 + self.bars.len() <= area.width.into() { widest as u16 } else { 0 }
    }

    /// How many of the rows are above the line, and the value that a row stands for.
    fn scale(&self, rows: u16) -> (u16, f64) {
        let values = || self.bars.iter().map(|&(value, _)| value);
        let (above, below) = (values().fold(0.0, f64::max), -values().fold(0.0, f64::min));
        let share_above = (f64::from(rows) * above / (above + below)).round() as u16;
        let rows_above = share_above.max((above > 0.0).into()).min(rows - u16::from(below > 0.0));
        // Both sides have one scale: that of the side which is shorter of rows.
        (rows_above, (above / f64::from(rows_above)).max(below / f64::from(rows - rows_above)))
    }
}

impl Widget for Bars<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let columns = self.columns(area);
        let (Some(&first), Some(&last)) = (columns.first(), columns.last()) else { return };
        let width = self.label_width(area);
        for (label, y) in self.labels.iter().zip([area.y, area.bottom() - 1]) {
            let label = Line::styled(label, self.appearance.palette.muted).right_aligned();
            OpaqueLine::new(label).render(Rect::new(first.x - 1 - width, y, width, 1), buffer);
        }

        let (rows_above, each_row) = self.scale(area.height);
        let [above, below] =
            Layout::vertical([Length(rows_above), Fill(1)]).areas(first.union(last));
        let step = self.appearance.resolution().eighths();
        let mut standing = Vec::new();
        for (&(value, style), &column) in self.bars.iter().zip(&columns) {
            let eighths = ((8.0 * value.abs() / each_row).round() as u16)
                .max((value != 0.0).into())
                .next_multiple_of(step);
            let ink = style.fg.unwrap_or_default();
            if value < 0.0 || rows_above == 0 {
                hang(buffer, column.intersection(below), eighths, ink);
                standing.push(Bar::new(0));
            } else {
                standing.push(Bar::new(eighths.into()).style(ink).text_value(""));
            }
        }
        BarChart::vertical(standing)
            .max(8 * u64::from(rows_above))
            .bar_width(first.width)
            .bar_gap(columns.get(1).map_or(0, |second| second.x - first.right()))
            .render(above, buffer);
    }
}

/// Draws a bar from the top of an area downwards, which a `BarChart` can't.
fn hang(buffer: &mut Buffer, area: Rect, eighths: u16, ink: Color) {
    let style = Style::new().fg(ink);
    for at in area.positions() {
        match eighths.saturating_sub(8 * (at.y - area.y)) {
            0 => {}
            8.. => put(buffer, at.x, at.y, '█', style),
            // No character fills a cell from the top in eighths, but reverse video makes one.
            part => put(buffer, at.x, at.y, LOWER_BLOCKS[usize::from(8 - part)], style.reversed()),
        }
    }
}
