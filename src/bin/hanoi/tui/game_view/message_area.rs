//! The rows under the board, which show the messages.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{StatefulWidget, Widget};

use crate::tui::render::ButtonsAndImages;
use crate::tui::widgets::{ButtonLine, wrapped, wrapped_height};

/// Each line starts on a new row, and may wrap.
pub struct MessageArea(pub Vec<ButtonLine>);

impl MessageArea {
    pub const MOST_ROWS: u16 = 4;

    /// From this width there is room for advice after a sentence.
    pub const ROOMY: u16 = 70;

    pub fn height(&self, width: u16) -> u16 {
        wrapped_height(self.0.iter().map(ButtonLine::line), width).min(Self::MOST_ROWS)
    }
}

impl StatefulWidget for MessageArea {
    type State = ButtonsAndImages;

    fn render(self, rows: Rect, buffer: &mut Buffer, state: &mut ButtonsAndImages) {
        if !rows.is_empty() {
            state.clear(Rect { x: 0, width: buffer.area.width, ..rows }, buffer);
        }
        let mut y = rows.y;
        for line in self.0 {
            let height = wrapped_height([line.line()], rows.width);
            let own_rows = Rect { y, height, ..rows }.intersection(rows);
            wrapped(line.line().clone()).render(own_rows, buffer);
            line.add_buttons(own_rows, state);
            y = own_rows.bottom();
        }
    }
}
