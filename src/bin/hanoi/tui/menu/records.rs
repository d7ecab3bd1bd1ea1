//! The page of records: the totals, each puzzle's bests, and the chosen one's recent times.

use std::cmp::Reverse;
use std::time::Duration;

use hanoi::game::{Record, Stars};
use hanoi::puzzle::{GameId, Setup};
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Row, StatefulWidget, Table, Widget};

use super::MenuPage;
use super::parts::Selection;
use crate::keys::Action;
use crate::store::Records;
use crate::text::{self, NO_RECORDS, Times, rounded, time_taken};
use crate::tui::appearance::Appearance;
use crate::tui::context::AppContext;
use crate::tui::palette::ThemePalette;
use crate::tui::render::{Click, Extras};
use crate::tui::widgets::{
    Bars, Buttons, ListScrollbar, OpaqueLine, Scroll, fitting, joined, stars, stepped, wrapped,
};

/// From this width the times are plotted beside the table, and not under it.
const ROOM_FOR_PLOT: u16 = 110;

/// The table's width beside the plot.
const TABLE_WIDTH: u16 = 68;

/// From this width the table has a column for the moves, and the totals are cards.
const WIDE: u16 = 60;

const CARD_ROWS: u16 = 3;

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

    fn render_table(&self, area: Rect, buffer: &mut Buffer, extras: &mut Extras, cx: &AppContext) {
        let (palette, times) = (cx.palette(), cx.appearance.times);
        let shown = self.scroll.shown(self.chosen, self.rows.len(), usize::from(area.height) - 1);
        let count = self.rows.len();
        let [_, below_heading] = Layout::vertical([Length(1), Fill(1)]).areas(area);
        ListScrollbar { shown: shown.clone(), count, click: Click::MenuItem, palette }.render(
            below_heading,
            buffer,
            extras,
        );
        let scrollbar_width = if shown.len() < count { 2 } else { 0 };
        let [area, _] = Layout::horizontal([Fill(1), Length(scrollbar_width)]).areas(area);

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
            extras.button(cells, Click::MenuItem(index));
        }
        let time_heading = if time > 9 { "Best time" } else { "Best" };
        let heading =
            ["", "", "Fewest moves", time_heading].map(|text| Line::from(text).right_aligned());
        let widths = [Fill(1), Length(3), Length(moves), Length(time)];
        let table = Table::new(rows, widths).header(Row::new(heading).style(palette.muted));
        Widget::render(table.column_spacing(0), area, buffer);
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

    fn render(&self, area: Rect, buffer: &mut Buffer, extras: &mut Extras, cx: &AppContext) {
        let records = cx.records();
        let totals = (!records.is_empty()).then_some(Totals { records, palette: cx.palette() });
        let totals_rows = match totals {
            None => 0,
            Some(_) if area.height >= 18 && area.width >= WIDE => CARD_ROWS + 1,
            Some(_) => 1,
        };
        let [top, area] = Layout::vertical([Length(totals_rows), Fill(1)]).areas(area);
        totals.render(top, buffer);
        let Some((_, record)) = self.rows.get(self.chosen) else {
            let note = vec![
                Line::styled("No bests yet", cx.palette().strong),
                "".into(),
                NO_RECORDS.into(),
            ];
            let margin =
                Margin::new(area.width.saturating_sub(48) / 2, area.height.saturating_sub(5) / 3);
            return wrapped(note).centered().render(area.inner(margin), buffer);
        };
        if cx.appearance.times == Times::Hidden {
            return self.render_table(area, buffer, extras, cx);
        }
        let [table, plot] = if area.width >= ROOM_FOR_PLOT {
            let [table, side] = Layout::horizontal([Length(TABLE_WIDTH), Fill(1)]).areas(area);
            [table, Rect { height: side.height.min(14), ..side }.inner(Margin::new(2, 1))]
        } else {
            let rows = (area.height * 2 / 5).clamp(4, 12);
            let gap = u16::from(area.height > rows + 6);
            Layout::vertical([Fill(1), Length(rows)]).spacing(gap).areas(area)
        };
        self.render_table(table, buffer, extras, cx);
        RecentTimes { record, appearance: &cx.appearance }.render(plot, buffer);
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

/// The totals, as cards if their area has the rows for those, and otherwise as a line.
struct Totals<'a> {
    records: &'a Records,
    palette: &'a ThemePalette,
}

impl Widget for Totals<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { records, palette } = self;
        let (stars, all) = records.level_stars();
        let has_cards = area.height >= CARD_ROWS;
        let won = records.count_with(Stars::Solved);
        let puzzles_won = if won == 1 { "puzzle won" } else { "puzzles won" };
        let totals = [
            (won.to_string(), if has_cards { puzzles_won } else { "won" }),
            (format!("{stars} of {all}"), "level stars"),
            (records.count_with(Stars::Perfect).to_string(), "perfect"),
            (records.best_streak().to_string(), "best streak"),
        ];
        if !has_cards {
            let line = |(figure, words)| {
                (0, Span::styled(figure, palette.strong) + Span::raw(format!(" {words}")))
            };
            let shown = fitting(totals.map(line).into(), area.width, 3, |line| line.width() as u16);
            return joined(shown, &Span::styled(" · ", palette.muted)).render(area, buffer);
        }
        let width = area.width / totals.len() as u16;
        let cards: [Rect; 4] =
            Layout::horizontal([width; 4]).areas(Rect { height: CARD_ROWS, ..area });
        for ((figure, words), card) in totals.into_iter().zip(cards) {
            let frame = Selection::Other
                .frame(palette)
                .title_bottom(Line::from(format!(" {words} ")).centered());
            OpaqueLine::new(Line::styled(figure, palette.star.bold()).centered())
                .render(frame.inner(card), buffer);
            frame.render(card, buffer);
        }
    }
}

/// A plot of a record's latest times, oldest first, with the best in gold.
struct RecentTimes<'a> {
    record: &'a Record,
    appearance: &'a Appearance,
}

impl Widget for RecentTimes<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { record, appearance } = self;
        let palette = &appearance.palette;
        let mut times: Vec<Duration> =
            record.recent_times().take(Bars::most_bars(area.width)).collect();
        times.reverse();
        let Some(&slowest) = times.iter().max().filter(|_| times.len() > 1) else {
            let note = Line::styled("Two wins without help start a plot.", palette.muted);
            let middle = area.inner(Margin::new(0, (area.height - 1) / 2));
            return OpaqueLine::new(note.centered()).render(middle, buffer);
        };
        let sum = times.iter().fold(Duration::ZERO, |sum, &time| sum.saturating_add(time));
        let caption =
            format!("last {} wins · mean {}", times.len(), time_taken(sum / times.len() as u32));
        let [plot, last_row] = Layout::vertical([Fill(1), Length(1)]).areas(area);
        OpaqueLine::new(Line::styled(caption, palette.muted).centered()).render(last_row, buffer);
        let style =
            |time| if Some(time) == record.best_time() { palette.star } else { palette.accent };
        let bars = times.iter().map(|&time| (time.as_secs_f64(), style(time))).collect();
        Bars { bars, labels: [time_taken(slowest), String::new()], appearance }
            .render(plot, buffer);
    }
}
