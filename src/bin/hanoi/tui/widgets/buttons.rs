//! Lines with buttons in them, and the choice of which to show where they don't all fit.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};

use super::OpaqueLine;
use crate::tui::render::{ButtonsAndImages, Click};

/// A `Line` in which some columns can be clicked.
#[derive(Clone, Debug, Default)]
pub struct ButtonLine {
    line: Line<'static>,
    width: u16,
    /// Where buttons overlap, the later is clicked.
    buttons: Vec<(Range<u16>, Click)>,
}

impl ButtonLine {
    pub fn join(parts: impl IntoIterator<Item = Self>, separator: &Span<'static>) -> Self {
        parts
            .into_iter()
            .reduce(|line, next| line.then(separator.clone()).then(next))
            .unwrap_or_default()
    }

    pub fn then(mut self, next: impl Into<Self>) -> Self {
        let (offset, Self { line, width, buttons }) = (self.width, next.into());
        let shift = |(columns, click): (Range<u16>, Click)| {
            (columns.start + offset..columns.end + offset, click)
        };
        self.buttons.extend(buttons.into_iter().map(shift));
        self.line.extend(line);
        Self { width: offset.saturating_add(width), ..self }
    }

    /// Makes a button of every part of the line that is not one yet.
    pub fn on(mut self, click: impl Into<Click>) -> Self {
        self.buttons.insert(0, (0..self.width, click.into()));
        self
    }

    pub fn aligned(self, alignment: Alignment) -> Self {
        Self { line: self.line.alignment(alignment), ..self }
    }

    pub fn width(&self) -> u16 {
        self.width
    }

    pub fn line(&self) -> &Line<'static> {
        &self.line
    }

    /// Adds only the buttons, for a line that another widget draws from the left of these cells.
    pub fn add_buttons(&self, cells: Rect, state: &mut ButtonsAndImages) {
        for (columns, click) in &self.buttons {
            let button =
                Rect::new(cells.x + columns.start, cells.y, columns.end - columns.start, 1);
            state.button(button.intersection(cells), *click);
        }
    }
}

impl StatefulWidget for ButtonLine {
    type State = ButtonsAndImages;

    fn render(self, area: Rect, buffer: &mut Buffer, state: &mut ButtonsAndImages) {
        let label = OpaqueLine::new(self.line.clone());
        self.add_buttons(label.cells(area), state);
        label.render(area, buffer);
    }
}

impl From<Line<'static>> for ButtonLine {
    fn from(line: Line<'static>) -> Self {
        Self { width: line.width().try_into().unwrap_or(u16::MAX), line, buttons: Vec::new() }
    }
}

impl From<Span<'static>> for ButtonLine {
    fn from(span: Span<'static>) -> Self {
        Line::from(span).into()
    }
}

/// Where room is short, the item with the highest number is dropped first.
pub type Priority = u8;

/// A footer's buttons, in their order.
pub type Buttons = Vec<(Priority, ButtonLine)>;

const MOST_IN_FOOTER: usize = 7;

/// The items that fit in a width with `gap` between them. At least one is kept.
pub fn fitting<T>(
    mut items: Vec<(Priority, T)>,
    room: u16,
    gap: u16,
    width: impl Fn(&T) -> u16,
) -> Vec<T> {
    while items.len() > 1
        && items.iter().map(|(_, item)| width(item) + gap).sum::<u16>() - gap > room
    {
        drop_least_needed(&mut items);
    }
    items.into_iter().map(|(_, item)| item).collect()
}

fn drop_least_needed<T>(items: &mut Vec<(Priority, T)>) {
    if let Some(index) = (0..items.len()).max_by_key(|&index| items[index].0) {
        items.remove(index);
    }
}

/// A screen's last row, with as many of its buttons as fit.
pub struct Footer(pub Buttons);

impl StatefulWidget for Footer {
    type State = ButtonsAndImages;

    fn render(self, area: Rect, buffer: &mut Buffer, state: &mut ButtonsAndImages) {
        let Self(mut buttons) = self;
        while buttons.len() > MOST_IN_FOOTER {
            drop_least_needed(&mut buttons);
        }
        // The footer runs into the right margin, which in the smallest window is worth a button.
        let area = Rect { width: area.width + 1, ..area };
        let shown = fitting(buttons, area.width, 2, ButtonLine::width);
        let is_roomy = shown.iter().map(|button| button.width + 3).sum::<u16>() <= area.width;
        let gap = Span::raw(if is_roomy { "   " } else { "  " });
        ButtonLine::join(shown, &gap).render(area, buffer, state);
    }
}
