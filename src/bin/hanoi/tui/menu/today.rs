//! The page of a day: its two puzzles as cards, the calendar and the streak.

use hanoi::dealer::{daily, riddle};
use hanoi::game::{Stars, Try};
use hanoi::puzzle::{GameId, Setup};
use jiff::ToSpan;
use jiff::civil::Date;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};

use super::calendar::{self, MonthCalendar};
use super::parts::{Selection, figures};
use super::picture::StartAndGoal;
use super::{MenuPage, SIDE_BY_SIDE};
use crate::engine::day_try_of;
use crate::keys::Action;
use crate::store::Records;
use crate::text::{self, Times};
use crate::tui::context::AppContext;
use crate::tui::render::{ButtonsAndImages, Click};
use crate::tui::widgets::{Buttons, OpaqueLine, stars, stepped};

/// If the chosen card can't have these rows for its picture, both cards are only a line.
const FEWEST_CARD_ROWS: u16 = 10;

/// With these rows a card has a number on every disk. Where the two cards can't both have them, the one
/// that is not chosen is closed, and is only its frame.
const ROOMY_CARD_ROWS: u16 = 18;
const CLOSED_CARD_ROWS: u16 = 2;

/// The columns for a card's name and for its stars, on either side of its figures.
const NAME_WIDTH: u16 = 10;
const RESULT_WIDTH: u16 = 8;

pub struct TodayPage {
    today: Date,
    day: Date,
    /// The day's daily puzzle and its riddle.
    cards: [Setup; 2],
    chosen: usize,
}

impl TodayPage {
    /// Chooses the game if it is a day's puzzle, and otherwise one of today's that is not won.
    pub fn new(today: Date, game: GameId, records: &Records) -> Self {
        let day = game.day().unwrap_or(today);
        let ids = GameId::of_day(day);
        let open = || ids.iter().position(|&id| records.stars(id) == Stars::None);
        let chosen = ids.iter().position(|&id| id == game).or_else(open).unwrap_or(0);
        Self { today, day, cards: [daily(day), riddle(day)], chosen }
    }

    /// Moves on with the date, and returns whether that has changed.
    pub fn follow_date(&mut self, today: Date) -> bool {
        let before = std::mem::replace(&mut self.today, today);
        if before != today && self.day == before {
            self.turn_to(today);
        }
        before != today
    }

    /// None unless the chosen puzzle is won.
    pub fn share_line(&self, records: &Records, times: Times) -> Option<String> {
        let id = self.cards[self.chosen].id;
        text::share_line(id, &records.first_try(id).win?, times)
    }

    fn turn_to(&mut self, day: Date) {
        // A game's name has no way to write a year before 0.
        if day != self.day && day.year() >= 0 {
            (self.day, self.cards) = (day, [daily(day), riddle(day)]);
        }
    }

    fn render_card(
        &self,
        index: usize,
        area: Rect,
        buffer: &mut Buffer,
        state: &mut ButtonsAndImages,
        cx: &AppContext,
    ) {
        let (setup, palette) = (&self.cards[index], cx.palette());
        let (name, selection) = (["Daily", "Riddle"][index], Selection::of(index, self.chosen));
        let result = match day_try_of(setup.id, cx.records()) {
            Some(Try::Practice(won)) => stars(won, palette),
            Some(Try::AfterSolver) => Line::styled("no star", palette.muted),
            Some(Try::First | Try::Watched) | None => Line::styled("not yet", palette.muted),
        };
        state.button(area, Click::MenuItem(index));
        let [left, middle, right] =
            Layout::horizontal([Length(NAME_WIDTH), Fill(1), Length(RESULT_WIDTH)]).areas(area);
        let figures = figures(cx, setup, middle.width);
        if area.height < CLOSED_CARD_ROWS {
            selection.name(name, palette).render(left, buffer);
            figures.render(middle, buffer);
            result.right_aligned().render(right, buffer);
            return;
        }
        let about = match self.day {
            day if day != self.today => Some(day.strftime("%a %-d %b").to_string()),
            _ => matches!(setup.id, GameId::Daily(_)).then(|| setup.puzzle.title.into()),
        };
        let style = if selection == Selection::Chosen { palette.key } else { palette.strong };
        let mut title = Line::from(Span::styled(name, style));
        title.extend(about.map(|about| Span::raw(format!(" · {about}"))));
        let padded = |mut line: Line<'static>| {
            line.spans.insert(0, Span::raw(" "));
            line + Span::raw(" ")
        };
        let frame =
            (selection.frame(palette).title(padded(title))).title(padded(result).right_aligned());
        if area.height == CLOSED_CARD_ROWS {
            return frame.render(area, buffer);
        }
        frame.title_bottom(padded(figures).right_aligned()).render(area, buffer);
        let inside = area.inner(Margin::new(2, 1));
        StartAndGoal { setup, appearance: &cx.appearance }.render(inside, buffer, state);
    }
}

impl MenuPage for TodayPage {
    fn setup(&self, _: &AppContext) -> Option<Setup> {
        Some(self.cards[self.chosen].clone())
    }

    fn choose(&mut self, _: &AppContext, click: Click) {
        let day = match click {
            Click::Day(day) => day,
            Click::Action(Action::Left | Action::FewerDisks) => self.day.saturating_sub(1.day()),
            Click::Action(Action::Right | Action::MoreDisks) => self.day.saturating_add(1.day()),
            Click::Action(Action::Back) => self.day.saturating_sub(1.month()),
            Click::Action(Action::Forward) => self.day.saturating_add(1.month()),
            Click::Action(Action::First) => self.day.first_of_month(),
            Click::Action(Action::Last) => self.today,
            _ => {
                self.chosen = stepped(self.chosen, self.cards.len(), click);
                self.day
            }
        };
        // The command line can open a day that has not come yet, but the calendar can't.
        self.turn_to(day.min(self.today.max(self.day)));
    }

    fn is_chosen(&self, click: Click) -> bool {
        click == Click::MenuItem(self.chosen) || click == Click::Day(self.day)
    }

    fn render(
        &self,
        area: Rect,
        buffer: &mut Buffer,
        state: &mut ButtonsAndImages,
        cx: &AppContext,
    ) {
        let [cards, month, streak] = if area.width >= SIDE_BY_SIDE {
            let size = match (area.width, area.height.saturating_sub(4)) {
                (140.., rows) if rows >= calendar::LARGE.height => calendar::LARGE,
                (_, rows) if rows >= calendar::MEDIUM.height => calendar::MEDIUM,
                _ => calendar::SMALL,
            };
            let [cards, side] =
                Layout::horizontal([Fill(1), Length(size.width)]).spacing(2).areas(area);
            let gap = u16::from(side.height > size.height + 2);
            let [month, streak] =
                Layout::vertical([Length(size.height), Fill(1)]).spacing(gap).areas(side);
            [cards, month, streak]
        } else {
            let [cards, below] =
                Layout::vertical([Fill(1), Length(calendar::SMALL.height)]).areas(area);
            let [month, beside] =
                Layout::horizontal([Length(calendar::SMALL.width), Fill(1)]).areas(below);
            [cards, month, beside.inner(Margin::new(0, 3))]
        };
        let calendar = MonthCalendar {
            chosen: self.day,
            today: self.today,
            records: cx.records(),
            palette: cx.palette(),
        };
        calendar.render(month, buffer, state);
        for (line, row) in streak_lines(cx, self.today).into_iter().zip(streak.rows()) {
            OpaqueLine::new(line.centered()).render(row, buffer);
        }

        let rows = [0, 1].map(|index| match cards.height {
            rows if rows >= 2 * ROOMY_CARD_ROWS => Fill(1),
            rows if rows < FEWEST_CARD_ROWS + CLOSED_CARD_ROWS => Length(1),
            _ if index == self.chosen => Fill(1),
            _ => Length(CLOSED_CARD_ROWS),
        });
        let cards: [Rect; 2] = Layout::vertical(rows).areas(cards);
        for (index, card) in cards.into_iter().enumerate() {
            self.render_card(index, card, buffer, state, cx);
        }
    }

    fn buttons(&self, cx: &AppContext) -> Buttons {
        vec![
            (1, cx.captioned_button(Action::Enter, "Play")),
            (4, cx.button_pair([Action::Up, Action::Down], "Puzzle")),
            (4, cx.button_pair([Action::Left, Action::Right], "Day")),
        ]
    }
}

fn streak_lines(cx: &AppContext, today: Date) -> [Line<'static>; 2] {
    let (palette, records) = (cx.palette(), cx.records());
    let best = records.best_streak();
    let muted = |text: String| Line::styled(text, palette.muted);
    match records.streak(today) {
        0 if best == 0 => ["Win today to", "start a streak"].map(|text| muted(text.into())),
        0 => ["No streak now".into(), format!("best streak {best}")].map(muted),
        days => {
            let best = if days == best {
                "your best streak".into()
            } else {
                format!("best streak {best}")
            };
            [Line::styled(text::streak(days), palette.good), muted(best)]
        }
    }
}
