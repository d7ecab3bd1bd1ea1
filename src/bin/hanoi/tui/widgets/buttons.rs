//! Lines with buttons in them, and the choice of which to show where they don't all fit.

use std::ops::Range;

use ratatui::layout::{Alignment, Rect};
use ratatui::text::{Line, Span};

use crate::tui::render::{Click, Page};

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

    pub fn draw(self, page: &mut Page, area: Rect) {
        let cells = page.line(area, self.line);
        add_buttons(page, cells, &self.buttons);
    }

    /// Adds only the buttons, for a line that a widget draws from the left of these cells.
    pub fn add_buttons(&self, page: &mut Page, cells: Rect) {
        add_buttons(page, cells, &self.buttons);
    }
}

fn add_buttons(page: &mut Page, cells: Rect, buttons: &[(Range<u16>, Click)]) {
    for (columns, click) in buttons {
        let button = Rect::new(cells.x + columns.start, cells.y, columns.end - columns.start, 1);
        page.button(button.intersection(cells), *click);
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

/// The footer may run into the right margin, which in the smallest window is worth a button.
pub fn draw_footer(page: &mut Page, area: Rect, mut buttons: Buttons) {
    while buttons.len() > MOST_IN_FOOTER {
        drop_least_needed(&mut buttons);
    }
    let area = Rect { width: area.width + 1, ..area };
    let shown = fitting(buttons, area.width, 2, ButtonLine::width);
    let is_roomy = shown.iter().map(|button| button.width + 3).sum::<u16>() <= area.width;
    ButtonLine::join(shown, &Span::raw(if is_roomy { "   " } else { "  " })).draw(page, area);
}
