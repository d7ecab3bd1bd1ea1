use jiff::civil::Date;
use ratatui::layout::Rect;

use super::detail;
use super::list::{self, List};
use super::row::{Kind, Row, cell_of_size, size_of};
use crate::game::Stars;
use crate::keys::Action;
use crate::puzzle::{Chapter, Puzzle, Seed, Setup};
use crate::solver::daily;
use crate::store::Records;
use crate::tui::draw::{Align, Click, Page, Piece, button, cut_bottom, cut_top};
use crate::tui::input::Input;
use crate::tui::palette::Role;
use crate::tui::screens::{Context, Next, footer};

const LARGEST: (u16, u16) = (132, 40);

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
    pub fn new(context: &mut Context) -> Self {
        let (records, today) = (context.engine.records().clone(), context.engine.today());
        let setup = context.engine.win().map_or(context.game().setup(), |win| &win.next).clone();
        let kinds = ([Kind::Continue(setup.clone()), Kind::Today(daily(today))].into_iter())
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

    pub fn handle(&mut self, context: &Context, input: Input) -> Next {
        let (row, cell, rows) = (self.selected, self.rows[self.selected].chosen, self.rows.len());
        let action = match context.click(input, || self.page(context)) {
            Some(Click::Action(action)) => action,
            Some(Click::Item(item)) if list::place_of(item) == (row, cell) => Action::Enter,
            Some(Click::Item(item)) => {
                let (row, cell) = list::place_of(item);
                return self.select(context, row, cell);
            }
            None => return Next::Stay,
        };
        let mut to_row = |row: usize| self.select(context, row, self.rows[row].chosen);
        match action {
            Action::Up => to_row((row + rows - 1) % rows),
            Action::Down => to_row((row + 1) % rows),
            Action::First => to_row(0),
            Action::Last => to_row(rows - 1),
            Action::Left | Action::FewerDisks => self.select(context, row, cell.saturating_sub(1)),
            Action::Right | Action::MoreDisks => self.select(context, row, cell + 1),
            Action::Restart if self.offers_scramble() => {
                self.setup = Setup::standard(self.setup.puzzle, self.setup.size(), Seed::random());
                Next::Stay
            }
            Action::Enter | Action::Space => Next::Open(self.setup.clone()),
            Action::Escape | Action::Menu => Next::Board,
            Action::Help => Next::Help,
            _ => Next::anywhere(action).unwrap_or(Next::Stay),
        }
    }

    pub fn page(&self, context: &Context) -> Page {
        let ((body, last_row), keymap) = (context.body_and_footer(), &context.keymap);
        let (width, height) = (body.width.min(LARGEST.0), body.height.min(LARGEST.1));
        let mut rest =
            Rect::new(body.x + (body.width - width) / 2, (body.height - height) / 3, width, height);
        let mut page = Page::default();

        let (title, (won, all)) =
            (cut_top(&mut rest, 1 + u16::from(height >= 20)), self.records.level_stars());
        page.line(title, vec![Piece::new(Role::Strong, "Tower of Hanoi")], Align::Left);
        page.line(
            title,
            vec![Piece::new(Role::Text, format!("{won} of {all} ")), Piece::new(Role::Star, "★")],
            Align::Right,
        );
        let shown = if width >= SIDE_BY_SIDE {
            let list_width = (width * 3 / 5 + 1).min(68);
            let beside = Rect { x: rest.x + list_width + 2, width: width - list_width - 2, ..rest };
            rest.width = list_width;
            beside
        } else {
            cut_bottom(&mut rest, if height >= 20 { (height / 2).min(14) } else { 3 })
        };
        let list = List {
            rows: &self.rows,
            selected: self.selected,
            records: &self.records,
            today: self.today,
        };
        list.draw(&mut page, rest);
        detail::draw(&mut page, shown, &self.setup, &self.records, &context.appearance);

        let across = match self.rows[self.selected].kind {
            Kind::Chapter(_) => Some("Level"),
            Kind::Free(_) => Some("Size"),
            Kind::Continue(_) | Kind::Today(_) => None,
        };
        let buttons = [
            Some((2, footer::pair(keymap, Action::Up, Action::Down, "Choose"))),
            Some((0, button(keymap, Action::Enter, "Play"))),
            Some((1, button(keymap, Action::Escape, "Back"))),
            across.map(|caption| (5, footer::pair(keymap, Action::Left, Action::Right, caption))),
            self.offers_scramble().then(|| (4, button(keymap, Action::Restart, "New scramble"))),
        ];
        footer::draw(&mut page, last_row, buttons.into_iter().flatten().collect());
        page
    }

    fn select(&mut self, context: &Context, index: usize, cell: usize) -> Next {
        let row = &mut self.rows[index];
        (self.selected, row.chosen) = (index, cell.min(row.cells() - 1));
        self.setup = match &row.kind {
            Kind::Continue(setup) | Kind::Today(setup) => setup.clone(),
            Kind::Chapter(chapter) => Setup::of_level(&chapter.levels[row.chosen]),
            &Kind::Free(puzzle) => {
                context.engine.standard_setup(puzzle, size_of(puzzle, row.chosen))
            }
        };
        Next::Stay
    }

    fn offers_scramble(&self) -> bool {
        matches!(self.rows[self.selected].kind, Kind::Free(puzzle) if puzzle.is_seeded())
    }
}
