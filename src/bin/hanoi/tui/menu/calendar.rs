//! A month, with a star on each day that has a puzzle won.

use hanoi::puzzle::days_of_month;
use jiff::civil::Date;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::parts::draw_arrow;
use crate::keys::Action;
use crate::store::Records;
use crate::tui::palette::ThemePalette;
use crate::tui::render::{Click, Page};
use crate::tui::widgets::take_top;

const MOST_WEEKS: u16 = 6;

/// The month's name and the days of the week.
const HEADING_ROWS: u16 = 2;

/// With a row for each week, a day's star takes the place of its number.
pub const SMALL: Size = Size::new(7 * 3, HEADING_ROWS + MOST_WEEKS);
pub const LARGE: Size = Size::new(7 * 4, HEADING_ROWS + 2 * MOST_WEEKS);

pub struct MonthCalendar<'a> {
    pub chosen: Date,
    pub today: Date,
    pub records: &'a Records,
}

impl MonthCalendar<'_> {
    /// The area has the size [`SMALL`] or [`LARGE`].
    pub fn draw(&self, page: &mut Page, mut area: Rect, palette: &ThemePalette) {
        let cell = Size::new(area.width / 7, (area.height - HEADING_ROWS) / MOST_WEEKS);
        let title = take_top(&mut area, 1);
        page.line(
            title,
            Line::styled(self.chosen.strftime("%B %Y").to_string(), palette.strong).centered(),
        );
        let later = (self.chosen.last_of_month() < self.today).then_some(Action::Forward.into());
        draw_arrow(
            page,
            Rect::new(title.x + 1, title.y, 1, 1),
            '◀',
            Some(Action::Back.into()),
            palette,
        );
        draw_arrow(
            page,
            Rect::new(title.x + 6 * cell.width + 2, title.y, 1, 1),
            '▶',
            later,
            palette,
        );

        let width = usize::from(cell.width);
        let weekdays = ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"]
            .map(|name| format!("{:width$}", format!(" {name}")));
        page.line(take_top(&mut area, 1), Span::styled(weekdays.concat(), palette.muted));
        let first = self.chosen.first_of_month();
        for (place, day) in
            (first.weekday().to_monday_zero_offset() as u16..).zip(days_of_month(first))
        {
            let (x, y) = (area.x + place % 7 * cell.width, area.y + place / 7 * cell.height);
            self.draw_day(page, Rect::new(x, y, cell.width, cell.height), day, palette);
        }
    }

    fn draw_day(&self, page: &mut Page, cell: Rect, day: Date, palette: &ThemePalette) {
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
        page.line(cell, spans);
        if day <= self.today {
            page.button(cell, Click::Day(day));
        }
    }
}
