//! A line of text for a place where something may be drawn already.

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Clear, Widget};

/// Unlike a `Line`, it styles only the cells of its text and keeps nothing of their old style. If
/// it is too long it loses its end, however it is aligned.
pub struct OpaqueLine<'a>(Line<'a>);

impl<'a> OpaqueLine<'a> {
    pub fn new(line: impl Into<Line<'a>>) -> Self {
        Self(line.into())
    }

    /// The cells that the text takes in the first row of an area.
    pub fn cells(&self, area: Rect) -> Rect {
        let width = self.0.width().min(area.width.into()) as u16;
        let indent = match self.0.alignment {
            Some(Alignment::Center) => (area.width - width).div_ceil(2),
            Some(Alignment::Right) => area.width - width,
            Some(Alignment::Left) | None => 0,
        };
        Rect::new(area.x + indent, area.y, width, area.height.min(1))
    }
}

impl Widget for OpaqueLine<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let cells = self.cells(area);
        Clear.render(cells, buffer);
        self.0.left_aligned().render(cells, buffer);
    }
}
