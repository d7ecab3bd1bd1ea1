//! The page of records: the totals, each puzzle's bests, and the chosen one's recent times.

use std::cmp::Reverse;
use std::time::Duration;

use hanoi::game::{Record, Stars};
use hanoi::puzzle::{GameId, Setup};
use ratatui::layout::{Constraint, Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Row, Table};

use super::MenuPage;
use super::parts::{Scroll, Selection, draw_scrollbar, stepped};
use crate::keys::Action;
use crate::store::Records;
use crate::text::{self, NO_RECORDS, Times, rounded, time_taken};
use crate::tui::context::AppContext;
use crate::tui::render::{Click, Page};
use crate::tui::widgets::{
    BarChart, Buttons, fitting, joined, stars, take_bottom, take_left, take_right, take_top,
    wrapped,
};

/// From this width the times are plotted beside the table, and not under it.
const ROOM_FOR_PLOT: u16 = 110;

/// The table's width beside the plot.
const TABLE_WIDTH: u16 = 68;

/// From this width the table has a column for the moves, and the totals are cards.
const WIDE: u16 = 60;

/// The longest name in full, with its pointer and a gap.
const NAME_WIDTH: u16 = 29;

pub struct RecordsPage {
    /// Free play and the levels. The days have the calendar.
    rows: Vec<(GameId, Record)>,
    chosen: usize,
    scroll: Scroll,
}

impl RecordsPage {
    pub fn new(game: &Setup, records: &Records) -> Self {
        let rows: Vec<_> = records.bests().map(|(id, record)| (id, record.clone())).collect();
        // The game's own record comes first, and then the one with the most times to plot.
        let appeal = |&(index, (id, record)): &(usize, &(GameId, Record))| {
            (Some(*id) == game.record_key(), record.recent.len(), Reverse(index))
        };
        let chosen = rows.iter().enumerate().max_by_key(appeal).map_or(0, |(index, _)| index);
        Self { rows, chosen, scroll: Scroll::default() }
    }

    fn draw_table(&self, page: &mut Page, mut area: Rect, cx: &AppContext) {
        let (palette, times) = (cx.palette(), cx.appearance.times);
        let shown = self.scroll.shown(self.chosen, self.rows.len(), usize::from(area.height) - 1);
        let below_heading = Rect { y: area.y + 1, height: area.height - 1, ..area };
        draw_scrollbar(page, below_heading, (&shown, self.rows.len()), Click::MenuItem, palette);
        take_right(&mut area, if shown.len() < self.rows.len() { 2 } else { 0 });

        let figure = |text: Option<String>| Line::from(text.unwrap_or("–".into())).right_aligned();
        let best_time = |record: &Record| figure(record.best_time().map(time_taken));
        let widths = self.rows[shown.clone()].iter().map(|(_, record)| best_time(record).width());
        let time_width = widths.max().unwrap_or(0) as u16;
        let (moves, time) = match (area.width >= WIDE, times) {
            (true, Times::Shown) => (14, time_width.max(9) + 2),
            (false, Times::Shown) => (0, time_width.max(4) + 1),
            (_, Times::Hidden) => (13, 0),
        };
        let (mut rows, name_width) = (Vec::new(), area.width.saturating_sub(3 + moves + time));
        for (index, cells) in shown.zip(area.rows().skip(1)) {
            let (id, record) = &self.rows[index];
            let name = Selection::of(index, self.chosen).name(&name(*id, name_width), palette);
            let fewest = figure(record.fewest_moves.map(rounded));
            rows.push(Row::new([
                name.into(),
                stars(record.stars, palette),
                fewest,
                best_time(record),
            ]));
            page.button(cells, Click::MenuItem(index));
        }
        let time_heading = if time > 9 { "Best time" } else { "Best" };
        let heading =
            ["", "", "Fewest moves", time_heading].map(|text| Line::from(text).right_aligned());
        let widths = [Constraint::Fill(1), 3.into(), moves.into(), time.into()];
        let table = Table::new(rows, widths).header(Row::new(heading).style(palette.muted));
        page.widget(area, table.column_spacing(0));
    }
}

impl MenuPage for RecordsPage {
    fn setup(&self, cx: &AppContext) -> Option<Setup> {
        match self.rows.get(self.chosen)?.0 {
            GameId::Level(level) => Some(Setup::of_level(level)),
            GameId::Standard(puzzle, size) => Some(cx.engine.standard_setup(puzzle, size)),
            _ => None,
        }
    }

    fn choose(&mut self, _: &AppContext, click: Click) {
        self.chosen = stepped(self.chosen, self.rows.len().max(1), click);
    }

    fn is_chosen(&self, click: Click) -> bool {
        click == Click::MenuItem(self.chosen)
    }

    fn draw(&self, page: &mut Page, mut area: Rect, cx: &AppContext, records: &Records) {
        if !records.is_empty() {
            draw_totals(page, &mut area, cx, records);
        }
        let Some((_, record)) = self.rows.get(self.chosen) else {
            let note = vec![
                Line::styled("No bests yet", cx.palette().strong),
                "".into(),
                NO_RECORDS.into(),
            ];
            let margin =
                Margin::new(area.width.saturating_sub(48) / 2, area.height.saturating_sub(5) / 3);
            return page.widget(area.inner(margin), wrapped(note).centered());
        };
        if cx.appearance.times == Times::Shown {
            let plot = if area.width >= ROOM_FOR_PLOT {
                let width = area.width - TABLE_WIDTH;
                let side = take_right(&mut area, width);
                Rect { height: side.height.min(14), ..side }.inner(Margin::new(2, 1))
            } else {
                let rows = (area.height * 2 / 5).clamp(4, 12);
                let plot = take_bottom(&mut area, rows);
                let gap = u16::from(area.height > 6);
                take_bottom(&mut area, gap);
                plot
            };
            draw_times(page, plot, record, cx);
        }
        self.draw_table(page, area, cx);
    }

    fn buttons(&self, cx: &AppContext) -> Buttons {
        let buttons = [
            (1, cx.captioned_button(Action::Enter, "Play")),
            (4, cx.button_pair([Action::Up, Action::Down], "Puzzle")),
        ];
        if self.rows.is_empty() { Vec::new() } else { buttons.into() }
    }
}

/// Where room is short, a name keeps its number and loses its words.
fn name(id: GameId, room: u16) -> String {
    match id {
        GameId::Level(level) if room < NAME_WIDTH => format!("Level {}", level.number),
        GameId::Standard(puzzle, size) if room < NAME_WIDTH => format!("{} {size}", puzzle.name),
        _ => text::record_name(id),
    }
}

/// Takes the totals off the top of an area: cards where there is room, and otherwise a line.
fn draw_totals(page: &mut Page, area: &mut Rect, cx: &AppContext, records: &Records) {
    let (palette, (stars, all)) = (cx.palette(), records.level_stars());
    let has_cards = area.height >= 18 && area.width >= WIDE;
    let totals = [
        (
            records.count_with(Stars::Solved).to_string(),
            if has_cards { "puzzles won" } else { "won" },
        ),
        (format!("{stars} of {all}"), "level stars"),
        (records.count_with(Stars::Perfect).to_string(), "perfect"),
        (records.best_streak().to_string(), "best streak"),
    ];
    if !has_cards {
        let line = |(figure, words)| {
            (0, Span::styled(figure, palette.strong) + Span::raw(format!(" {words}")))
        };
        let shown = fitting(totals.map(line).into(), area.width, 3, |line| line.width() as u16);
        page.line(take_top(area, 1), joined(shown, &Span::styled(" · ", palette.muted)));
        return;
    }
    let mut row = take_top(area, 3);
    let width = row.width / totals.len() as u16;
    for (figure, words) in totals {
        let card = take_left(&mut row, width);
        page.widget(
            card,
            Selection::Other
                .frame(palette)
                .title_bottom(Line::from(format!(" {words} ")).centered()),
        );
        page.line(
            card.inner(Margin::new(1, 1)),
            Line::styled(figure, palette.star.bold()).centered(),
        );
    }
    take_top(area, 1);
}

/// Plots the latest times, oldest first, with the best in gold.
fn draw_times(page: &mut Page, mut area: Rect, record: &Record, cx: &AppContext) {
    let palette = cx.palette();
    let mut times: Vec<Duration> =
        record.recent_times().take(BarChart::most_bars(area.width)).collect();
    times.reverse();
    let Some(&slowest) = times.iter().max().filter(|_| times.len() > 1) else {
        let note = Line::styled("Two wins without help start a plot.", palette.muted);
        page.line(area.inner(Margin::new(0, (area.height - 1) / 2)), note.centered());
        return;
    };
    let sum = times.iter().fold(Duration::ZERO, |sum, &time| sum.saturating_add(time));
    let caption =
        format!("last {} wins · mean {}", times.len(), time_taken(sum / times.len() as u32));
    page.line(take_bottom(&mut area, 1), Line::styled(caption, palette.muted).centered());
    let style = |time| if Some(time) == record.best_time() { palette.star } else { palette.accent };
    let bars = times.iter().map(|&time| (time.as_secs_f64(), style(time))).collect();
    BarChart { bars, labels: [time_taken(slowest), String::new()] }.draw(
        page,
        area,
        &cx.appearance,
    );
}
