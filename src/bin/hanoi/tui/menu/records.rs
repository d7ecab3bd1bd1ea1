//! The page of records: the totals, the riddles, each puzzle's bests, and a plot for the chosen row.

use std::cmp::Reverse;
use std::ops::Range;

use hanoi::dealer::riddle;
use hanoi::game::{Record, Riddles, Tally};
use hanoi::puzzle::{GameId, Setup};
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Row, StatefulWidget, Table, Widget};

use super::MenuPage;
use super::parts::Selection;
use super::plots::{ExtraMoves, RecentTimes};
use crate::keys::Action;
use crate::store::Records;
use crate::text::{self, NO_RECORDS, Times, rounded, time_taken};
use crate::tui::context::AppContext;
use crate::tui::palette::ThemePalette;
use crate::tui::render::{ButtonsAndImages, Click};
use crate::tui::widgets::{
    Buttons, ListScrollbar, OpaqueLine, Scroll, fitting, joined, stars, stepped, wrapped,
};

/// From this width the plot is beside the table, and not under it.
const ROOM_FOR_PLOT: u16 = 110;

/// The table's width beside the plot.
const TABLE_WIDTH: u16 = 68;

/// From this width the table has a column for the moves, and the totals are cards.
const WIDE: u16 = 60;

const CARD_ROWS: u16 = 3;

/// The longest name in full, with its pointer and a gap.
const NAME_WIDTH: u16 = 29;

const SOLVED_WIDTH: u16 = 7;

/// The rows are counted through both tables, the riddles' first.
pub struct RecordsPage {
    tallies: Vec<(Riddles, Tally)>,
    /// Free play and the levels. The days have the calendar.
    bests: Vec<(GameId, Record)>,
    chosen: usize,
    scroll: Scroll,
}

impl RecordsPage {
    pub fn new(game: &Setup, records: &Records) -> Self {
        let tallies = records.tallies();
        let bests: Vec<_> = records.bests().map(|(id, record)| (id, record.clone())).collect();
        let own_tally =
            tallies.iter().position(|&(riddles, _)| Riddles::of(game.id) == Some(riddles));
        // The game's own record comes first, and then the one with the most times to plot.
        let appeal = |&(index, (id, record)): &(usize, &(GameId, Record))| {
            (Some(*id) == game.record_key(), record.recent.len(), Reverse(index))
        };
        let best =
            bests.iter().enumerate().max_by_key(appeal).map(|(index, _)| tallies.len() + index);
        let chosen = own_tally.or(best).unwrap_or(0);
        Self { tallies, bests, chosen, scroll: Scroll::default() }
    }

    fn count(&self) -> usize {
        self.tallies.len() + self.bests.len()
    }

    fn chosen_best(&self) -> Option<&(GameId, Record)> {
        self.bests.get(self.chosen.checked_sub(self.tallies.len())?)
    }

    fn render_tables(
        &self,
        area: Rect,
        buffer: &mut Buffer,
        state: &mut ButtonsAndImages,
        cx: &AppContext,
    ) {
        let (count, first_best) = (self.count(), self.tallies.len());
        let headings = usize::from(first_best > 0) + usize::from(first_best < count);
        let shown = self.scroll.shown(
            self.chosen,
            count,
            usize::from(area.height).saturating_sub(headings),
        );
        let [_, below_heading] = Layout::vertical([Length(1), Fill(1)]).areas(area);
        ListScrollbar {
            shown: shown.clone(),
            count,
            click: Click::MenuItem,
            palette: cx.palette(),
        }
        .render(below_heading, buffer, state);
        let scrollbar_width = if shown.len() < count { 2 } else { 0 };
        let [area, _] = Layout::horizontal([Fill(1), Length(scrollbar_width)]).areas(area);

        let gap = u16::from(usize::from(area.height) > count + headings);
        let tallies = shown.start..shown.end.min(first_best);
        let bests = shown.start.max(first_best)..shown.end;
        let tables = [
            (self.tally_table(tallies.clone(), area.width, cx), tallies),
            (self.best_table(bests.clone(), area.width, cx), bests),
        ];
        let mut top = area.y;
        for (table, indexes) in tables.into_iter().filter(|(_, indexes)| !indexes.is_empty()) {
            let own = Rect { y: top, height: indexes.len() as u16 + 1, ..area }.intersection(area);
            for (index, cells) in indexes.zip(own.rows().skip(1)) {
                state.button(cells, Click::MenuItem(index));
            }
            Widget::render(table.column_spacing(0), own, buffer);
            top = own.bottom() + gap;
        }
    }

    fn tally_table(&self, shown: Range<usize>, room: u16, cx: &AppContext) -> Table<'static> {
        let row = |index: usize| {
            let (riddles, tally) = &self.tallies[index];
            let name =
                Selection::of(index, self.chosen).name(&text::riddles_name(*riddles), cx.palette());
            let [solved, perfect] =
                [rounded(tally.solved().into()), text::perfect_share(tally)].map(Some).map(figure);
            Row::new([name.into(), solved, perfect])
        };
        let perfect = if room >= WIDE { "Perfect at first try" } else { "Perfect" };
        let widths = [Fill(1), Length(SOLVED_WIDTH), Length(perfect.len() as u16 + 2)];
        Table::new(shown.map(row), widths).header(heading(["", "Solved", perfect], cx))
    }

    fn best_table(&self, shown: Range<usize>, room: u16, cx: &AppContext) -> Table<'static> {
        let bests = shown.map(|index| (index, &self.bests[index - self.tallies.len()]));
        let best_time = |record: &Record| figure(record.best_time().map(time_taken));
        let widths = bests.clone().map(|(_, (_, record))| best_time(record).width());
        let time_width = widths.max().unwrap_or(0) as u16;
        let (moves, time) = match (room >= WIDE, cx.appearance.times) {
            (true, Times::Shown) => (14, time_width.max(9) + 2),
            (false, Times::Shown) => (0, time_width.max(4) + 1),
            (_, Times::Hidden) => (13, 0),
        };
        let name_width = room.saturating_sub(3 + moves + time);
        let row = |(index, (id, record)): (usize, &(GameId, Record))| {
            let name = Selection::of(index, self.chosen).name(&name(*id, name_width), cx.palette());
            let fewest = figure(record.fewest_moves.map(rounded));
            Row::new([name.into(), stars(record.stars, cx.palette()), fewest, best_time(record)])
        };
        let time_heading = if time > 9 { "Best time" } else { "Best" };
        Table::new(bests.map(row), [Fill(1), Length(3), Length(moves), Length(time)])
            .header(heading(["", "", "Fewest moves", time_heading], cx))
    }
}

fn figure(text: Option<String>) -> Line<'static> {
    Line::from(text.unwrap_or("–".into())).right_aligned()
}

fn heading<const N: usize>(titles: [&'static str; N], cx: &AppContext) -> Row<'static> {
    Row::new(titles.map(|title| Line::from(title).right_aligned())).style(cx.palette().muted)
}

impl MenuPage for RecordsPage {
    fn setup(&self, cx: &AppContext) -> Option<Setup> {
        match self.tallies.get(self.chosen) {
            Some((Riddles::OfTheDay, _)) => return Some(riddle(cx.engine.today())),
            Some(&(Riddles::Graded(difficulty), _)) => {
                return Some(cx.engine.riddle_setup(difficulty));
            }
            None => {}
        }
        match self.chosen_best()?.0 {
            GameId::Level(level) => Some(Setup::of_level(level)),
            GameId::Standard(puzzle, size) => Some(cx.engine.standard_setup(puzzle, size)),
            _ => None,
        }
    }

    fn choose(&mut self, _: &AppContext, click: Click) {
        self.chosen = stepped(self.chosen, self.count().max(1), click);
    }

    fn is_chosen(&self, click: Click) -> bool {
        click == Click::MenuItem(self.chosen)
    }

    fn render(
        &self,
        area: Rect,
        buffer: &mut Buffer,
        state: &mut ButtonsAndImages,
        cx: &AppContext,
    ) {
        let records = cx.records();
        let totals = (!records.is_empty()).then_some(Totals { records, palette: cx.palette() });
        let totals_rows = match totals {
            None => 0,
            Some(_) if area.height >= 18 && area.width >= WIDE => CARD_ROWS + 1,
            Some(_) => 1,
        };
        let [top, area] = Layout::vertical([Length(totals_rows), Fill(1)]).areas(area);
        totals.render(top, buffer);
        if self.count() == 0 {
            let note = vec![
                Line::styled("No bests yet", cx.palette().strong),
                "".into(),
                NO_RECORDS.into(),
            ];
            let margin =
                Margin::new(area.width.saturating_sub(48) / 2, area.height.saturating_sub(5) / 3);
            return wrapped(note).centered().render(area.inner(margin), buffer);
        }
        let appearance = &cx.appearance;
        if appearance.times == Times::Hidden && self.tallies.is_empty() {
            return self.render_tables(area, buffer, state, cx);
        }
        let [table, plot] = if area.width >= ROOM_FOR_PLOT {
            let [table, side] = Layout::horizontal([Length(TABLE_WIDTH), Fill(1)]).areas(area);
            [table, Rect { height: side.height.min(14), ..side }.inner(Margin::new(2, 1))]
        } else {
            let rows = (area.height * 2 / 5).clamp(4, 12);
            let gap = u16::from(area.height > rows + 6);
            Layout::vertical([Fill(1), Length(rows)]).spacing(gap).areas(area)
        };
        self.render_tables(table, buffer, state, cx);
        if let Some((_, tally)) = self.tallies.get(self.chosen) {
            ExtraMoves { tally, appearance }.render(plot, buffer);
        } else if let Some((_, record)) = appearance.times.show(self.chosen_best()).flatten() {
            RecentTimes { record, appearance }.render(plot, buffer);
        }
    }

    fn buttons(&self, cx: &AppContext) -> Buttons {
        let buttons = [
            (1, cx.captioned_button(Action::Enter, "Play")),
            (4, cx.button_pair([Action::Up, Action::Down], "Puzzle")),
        ];
        if self.count() == 0 { Vec::new() } else { buttons.into() }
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
        let won = records.won();
        let puzzles_won = if won == 1 { "puzzle won" } else { "puzzles won" };
        let totals = [
            (won.to_string(), if has_cards { puzzles_won } else { "won" }),
            (format!("{stars} of {all}"), "level stars"),
            (records.perfect().to_string(), "perfect"),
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
