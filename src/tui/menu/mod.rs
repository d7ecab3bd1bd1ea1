//! The menu: all that has been achieved, and what there is to play next.

mod detail;
mod list;

use jiff::civil::Date;
use ratatui::layout::{Rect, Size};
use ratatui::text::Span;

use self::list::{Kind, List, Row, cell_of_size, size_of};
use super::context::{Context, Input, Transition};
use super::render::{Click, Page};
use super::widgets::{draw_footer, take_bottom, take_top};
use crate::game::Stars;
use crate::keys::Action;
use crate::puzzle::{Chapter, Puzzle, Seed, Setup};
use crate::solver::{daily, riddle};
use crate::store::Records;

const LARGEST: Size = Size::new(132, 40);

/// From this width the chosen puzzle is shown beside the list, and not below it.
const SIDE_BY_SIDE: u16 = 76;

pub struct Menu {
    rows: Vec<Row>,
    selected: usize,
    /// What Enter would open.
    setup: Setup,
    records: Records,
    today: Date,
}

impl Menu {
    pub fn new(cx: &mut Context) -> Self {
        let (records, today) = (cx.engine.records().clone(), cx.engine.today());
        let setup = cx.engine.win().map_or(cx.game().setup(), |win| &win.next).clone();
        let kinds = ([Kind::Continue(setup.clone())].into_iter())
            .chain([daily(today), riddle(today)].map(Kind::Today))
            .chain(Chapter::all().iter().map(Kind::Chapter))
            .chain(Puzzle::all().iter().map(Kind::Free));
        // Each row opens where the player is, or else at the first cell that is still to be won.
        let opened = |kind| {
            let first = if let Kind::Free(puzzle) = kind {
                cell_of_size(puzzle, puzzle.default_size)
            } else {
                0
            };
            let row = Row { kind, chosen: first, opened_at: first };
            let is_open = |&cell: &usize| {
                row.record_key(cell).is_none_or(|id| records.stars(id) == Stars::None)
            };
            let chosen = row.cell_of(&setup).or_else(|| (first..row.cells()).find(is_open));
            let chosen = chosen.unwrap_or(first);
            Row { chosen, opened_at: chosen, ..row }
        };
        Self { rows: kinds.map(opened).collect(), selected: 0, setup, records, today }
    }

    /// Offers the new day's puzzles once the date has changed, and returns whether it has.
    pub fn follow_date(&mut self, cx: &mut Context) -> bool {
        let is_new_day = cx.engine.today() != self.today;
        if is_new_day {
            let (row, cell) = (self.selected, self.rows[self.selected].chosen);
            *self = Self::new(cx);
            self.select(cx, row, cell);
        }
        is_new_day
    }

    pub fn handle(&mut self, cx: &Context, input: Input) -> Transition {
        let (row, cell, rows) = (self.selected, self.rows[self.selected].chosen, self.rows.len());
        let action = match cx.click(input, || self.page(cx)) {
            Some(Click::Action(action)) => action,
            Some(click) if click == (Click::MenuCell { row, cell }) => Action::Enter,
            Some(Click::MenuCell { row, cell }) => return self.select(cx, row, cell),
            Some(Click::GraphBar(_)) | None => return Transition::Stay,
        };
        let mut to_row = |row: usize| self.select(cx, row, self.rows[row].chosen);
        match action {
            Action::Up => to_row((row + rows - 1) % rows),
            Action::Down => to_row((row + 1) % rows),
            Action::First => to_row(0),
            Action::Last => to_row(rows - 1),
            Action::Left | Action::FewerDisks => self.select(cx, row, cell.saturating_sub(1)),
            Action::Right | Action::MoreDisks => self.select(cx, row, cell + 1),
            Action::Restart if self.offers_scramble() => {
                self.setup = Setup::standard(self.setup.puzzle, self.setup.size(), Seed::random());
                Transition::Stay
            }
            Action::Enter | Action::Space => Transition::Open(self.setup.clone()),
            Action::Escape | Action::Menu => Transition::Play,
            Action::Help => Transition::Help,
            _ => Transition::global(action).unwrap_or(Transition::Stay),
        }
    }

    pub fn page(&self, cx: &Context) -> Page {
        let ((body, last_row), palette) = (cx.body_and_footer(), cx.palette());
        let (width, height) = (body.width.min(LARGEST.width), body.height.min(LARGEST.height));
        let mut rest =
            Rect::new(body.x + (body.width - width) / 2, (body.height - height) / 3, width, height);
        let mut page = Page::default();

        let (title, (won, all)) =
            (take_top(&mut rest, 1 + u16::from(height >= 20)), self.records.level_stars());
        page.line(title, Span::styled("Tower of Hanoi", palette.strong));
        page.line(
            title,
            (Span::raw(format!("{won} of {all} ")) + Span::styled("★", palette.star))
                .right_aligned(),
        );
        let shown = if width >= SIDE_BY_SIDE {
            let list_width = (width * 3 / 5 + 1).min(68);
            let beside = Rect { x: rest.x + list_width + 2, width: width - list_width - 2, ..rest };
            rest.width = list_width;
            beside
        } else {
            take_bottom(&mut rest, if height >= 20 { (height / 2).min(14) } else { 3 })
        };
        let list = List {
            rows: &self.rows,
            selected: self.selected,
            records: &self.records,
            today: self.today,
            palette,
        };
        list.draw(&mut page, rest);
        detail::draw(&mut page, shown, &self.setup, &self.records, &cx.appearance);

        let across = match self.rows[self.selected].kind {
            Kind::Chapter(_) => Some("Level"),
            Kind::Free(_) => Some("Size"),
            Kind::Continue(_) | Kind::Today(_) => None,
        };
        let buttons = [
            Some((2, cx.button_pair([Action::Up, Action::Down], "Choose"))),
            Some((0, cx.captioned_button(Action::Enter, "Play"))),
            Some((1, cx.button(Action::Escape))),
            across.map(|caption| (5, cx.button_pair([Action::Left, Action::Right], caption))),
            self.offers_scramble()
                .then(|| (4, cx.captioned_button(Action::Restart, "New scramble"))),
        ];
        draw_footer(&mut page, last_row, buttons.into_iter().flatten().collect());
        page
    }

    fn select(&mut self, cx: &Context, index: usize, cell: usize) -> Transition {
        let row = &mut self.rows[index];
        (self.selected, row.chosen) = (index, cell.min(row.cells() - 1));
        self.setup = match &row.kind {
            Kind::Continue(setup) | Kind::Today(setup) => setup.clone(),
            Kind::Chapter(chapter) => Setup::of_level(&chapter.levels[row.chosen]),
            &Kind::Free(puzzle) => cx.engine.standard_setup(puzzle, size_of(puzzle, row.chosen)),
        };
        Transition::Stay
    }

    fn offers_scramble(&self) -> bool {
        matches!(self.rows[self.selected].kind, Kind::Free(puzzle) if puzzle.is_seeded())
    }
}
