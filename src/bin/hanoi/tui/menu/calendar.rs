//! A month, with a star on each day that has a puzzle won.

use hanoi::puzzle::days_of_month;
use jiff::civil::Date;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};

use crate::keys::Action;
use crate::store::Records;
use crate::tui::palette::ThemePalette;
use crate::tui::render::{ButtonsAndImages, Click};
use crate::tui::widgets::{ArrowButton, OpaqueLine};

const MOST_WEEKS: u16 = 6;

/// The month's name and the days of the week.
const HEADING_ROWS: u16 = 2;

/// With a row for each week, a day's star takes the place of its number.
pub const SMALL: Size = Size::new(7 * 3, HEADING_ROWS + MOST_WEEKS);
pub const MEDIUM: Size = Size::new(7 * 4, HEADING_ROWS + 2 * MOST_WEEKS);
pub const LARGE: Size = Size::new(7 * 6, HEADING_ROWS + 3 * MOST_WEEKS);

/// Its area has the size [`SMALL`], [`MEDIUM`] or [`LARGE`].
pub struct MonthCalendar<'a> {
    pub chosen: Date,
    pub today: Date,
    pub records: &'a Records,
    pub palette: &'a ThemePalette,
}

impl StatefulWidget for MonthCalendar<'_> {
    type State = ButtonsAndImages;

    fn render(self, area: Rect, buffer: &mut Buffer, state: &mut ButtonsAndImages) {
        let palette = self.palette;
        let [title, names, weeks] = Layout::vertical([Length(1), Length(1), Fill(1)]).areas(area);
        let cell = Size::new(weeks.width / 7, weeks.height / MOST_WEEKS);
        let month = self.chosen.strftime("%B %Y").to_string();
        OpaqueLine::new(Line::styled(month, palette.strong).centered()).render(title, buffer);
        let later = (self.chosen.last_of_month() < self.today).then_some(Action::Forward.into());
        for (symbol, x, click) in
            [('◀', 1, Some(Action::Back.into())), ('▶', 6 * cell.width + 2, later)]
        {
            ArrowButton { symbol, click, palette }.render(
                Rect::new(title.x + x, title.y, 1, 1),
                buffer,
                state,
            );
        }

        let width = usize::from(cell.width);
        let weekdays = ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"]
            .map(|name| format!("{:width$}", format!(" {name}")));
        Span::styled(weekdays.concat(), palette.muted).render(names, buffer);
        let first = self.chosen.first_of_month();
        for (place, day) in
            (first.weekday().to_monday_zero_offset() as u16..).zip(days_of_month(first))
        {
            let (x, y) = (weeks.x + place % 7 * cell.width, weeks.y + place / 7 * cell.height);
            self.render_day(day, Rect::new(x, y, cell.width, cell.height), buffer, state);
        }
    }
}

impl MonthCalendar<'_> {
    fn render_day(&self, day: Date, cell: Rect, buffer: &mut Buffer, state: &mut ButtonsAndImages) {
        let palette = self.palette;
        let (has_star, is_small) = (self.records.has_star_on(day), cell.height == 1);
        let style = match day {
            _ if day == self.chosen => palette.chosen,
            _ if day == self.today => palette.key,
            _ if day > self.today => palette.muted,
            _ => Style::new(),
        };
        let (number, star) =
            (Span::styled(format!("{:>2}", day.day()), style), Span::styled("★", palette.star));
        let gap = Span::raw(" ");
        let spans = match (has_star, is_small) {
            (false, _) => vec![gap, number],
            (true, false) => vec![gap, number, star],
            (true, true) if day == self.chosen => vec![star, number],
            (true, true) => vec![gap.clone(), gap, star],
        };
        Line::from(spans).render(cell, buffer);
        if day <= self.today {
            state.button(cell, Click::Day(day));
        }
    }
}
