//! The page of free play: the puzzles, and the chosen one's rule, picture and sizes.

use hanoi::game::Stars;
use hanoi::puzzle::{DiskSize, GameId, Puzzle, Seed, Setup};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::parts::{Scroll, Selection, TILE, Tile, draw_arrow, draw_scrollbar, figures, stepped};
use super::{MenuPage, SIDE_BY_SIDE, picture};
use crate::keys::Action;
use crate::store::Records;
use crate::text;
use crate::tui::context::AppContext;
use crate::tui::render::{Click, Page};
use crate::tui::widgets::{
    Buttons, draw_wrapped, stars, take_bottom, take_left, take_right, take_top,
};

const LIST_WIDTH: u16 = 22;

/// With fewer rows than this, the sizes are a line and not tiles.
const ROWS_FOR_TILES: u16 = 16;

pub struct FreePlayPage {
    chosen: usize,
    /// The size that is chosen for each puzzle.
    sizes: Vec<DiskSize>,
    /// At first this is the game on the board, which may have its own start and goal.
    setup: Setup,
    list: Scroll,
    tiles: Scroll,
}

impl FreePlayPage {
    /// Chooses the game if it is one of free play. The other puzzles get a size that is not won.
    pub fn new(cx: &AppContext, game: &Setup, records: &Records) -> Self {
        let size_of = |puzzle: &'static Puzzle| {
            let is_open =
                |&size: &DiskSize| records.stars(GameId::Standard(puzzle, size)) == Stars::None;
            let open = || (puzzle.default_size..=*puzzle.sizes.end()).find(is_open);
            let played = (game.is_free_play() && game.puzzle == puzzle).then(|| game.size());
            played.or_else(open).unwrap_or(puzzle.default_size)
        };
        let sizes: Vec<DiskSize> = Puzzle::all().iter().map(size_of).collect();
        let (chosen, setup) = match Puzzle::all().iter().position(|puzzle| puzzle == game.puzzle) {
            Some(chosen) if game.is_free_play() => (chosen, game.clone()),
            _ => (0, cx.engine.standard_setup(Puzzle::classic(), sizes[0])),
        };
        Self { chosen, sizes, setup, list: Scroll::default(), tiles: Scroll::default() }
    }

    fn draw_list(&self, page: &mut Page, area: Rect, cx: &AppContext, records: &Records) {
        let (puzzles, palette) = (Puzzle::all(), cx.palette());
        let pitch = (area.height / puzzles.len() as u16).clamp(1, 2);
        let shown = self.list.shown(self.chosen, puzzles.len(), area.height.into());
        for (index, y) in shown.clone().zip((area.y..).step_by(pitch.into())) {
            let (puzzle, row) = (&puzzles[index], Rect { y, height: 1, width: LIST_WIDTH, ..area });
            page.line(row, Selection::of(index, self.chosen).name(puzzle.title, palette));
            let stars = |size| records.stars(GameId::Standard(puzzle, size)).count();
            if let won @ 1.. = puzzle.sizes.clone().map(stars).sum::<usize>() {
                let won = Span::styled(format!("{won} "), palette.muted)
                    + Span::styled("★", palette.star);
                page.line(row, won.right_aligned());
            }
            page.button(row, Click::MenuItem(index));
        }
        draw_scrollbar(page, area, (&shown, puzzles.len()), Click::MenuItem, palette);
    }

    /// Draws a tile for each size that there is room for, between arrows to the others.
    fn draw_tiles(&self, page: &mut Page, area: Rect, cx: &AppContext, records: &Records) {
        let (puzzle, palette) = (self.setup.puzzle, cx.palette());
        let sizes: Vec<DiskSize> = puzzle.sizes.clone().collect();
        let room = (area.width - 4) / TILE.width;
        let shown =
            self.tiles.shown((self.setup.size() - sizes[0]).into(), sizes.len(), room.into());
        for (place, &size) in (0..).zip(&sizes[shown.clone()]) {
            let (won, choice) = (
                records.stars(GameId::Standard(puzzle, size)),
                Selection::of(size, self.setup.size()),
            );
            let tile = Tile { number: size.into(), won, choice, click: Click::Size(size) };
            tile.draw(page, area.x + 2 + place * TILE.width, area.y, palette);
        }
        let ends = [(0, '◀', shown.start.wrapping_sub(1)), (3 + room * TILE.width, '▶', shown.end)];
        for (x, arrow, beyond) in ends {
            let click = sizes.get(beyond).copied().map(Click::Size);
            draw_arrow(page, Rect::new(area.x + x, area.y + 1, 1, 1), arrow, click, palette);
        }
    }

    /// Draws the chosen size between arrows to the next, in the first cells of a row.
    fn draw_size(&self, page: &mut Page, row: &mut Rect, cx: &AppContext, records: &Records) {
        let (puzzle, size, palette) = (self.setup.puzzle, self.setup.size(), cx.palette());
        let click = |size| puzzle.sizes.contains(&size).then_some(Click::Size(size));
        draw_arrow(page, take_left(row, 2), '◀', click(size - 1), palette);
        page.line(take_left(row, 9), Span::styled(text::disk_count(puzzle, size), palette.key));
        draw_arrow(page, take_left(row, 3), '▶', click(size + 1), palette);
        page.line(take_left(row, 4), stars(records.stars(GameId::Standard(puzzle, size)), palette));
    }
}

impl MenuPage for FreePlayPage {
    fn setup(&self, _: &AppContext) -> Option<Setup> {
        Some(self.setup.clone())
    }

    fn choose(&mut self, cx: &AppContext, click: Click) {
        let (puzzle, size) = (self.setup.puzzle, self.setup.size());
        let mut resize = |size: DiskSize| {
            self.sizes[self.chosen] = size.clamp(*puzzle.sizes.start(), *puzzle.sizes.end());
        };
        match click {
            Click::Size(size) => resize(size),
            Click::Action(Action::Left | Action::FewerDisks) => resize(size - 1),
            Click::Action(Action::Right | Action::MoreDisks) => resize(size + 1),
            Click::Action(Action::Restart) if puzzle.is_seeded() => {
                self.setup = Setup::standard(puzzle, size, Seed::random());
            }
            _ => self.chosen = stepped(self.chosen, self.sizes.len(), click),
        }
        let chosen = (&Puzzle::all()[self.chosen], self.sizes[self.chosen]);
        if chosen != (puzzle, size) {
            self.setup = cx.engine.standard_setup(chosen.0, chosen.1);
        }
    }

    fn is_chosen(&self, click: Click) -> bool {
        click == Click::MenuItem(self.chosen) || click == Click::Size(self.setup.size())
    }

    fn draw(&self, page: &mut Page, mut area: Rect, cx: &AppContext, records: &Records) {
        let list = if area.width >= SIDE_BY_SIDE {
            let mut list = take_left(&mut area, LIST_WIDTH + 3);
            take_right(&mut list, 1);
            list
        } else {
            let all = Puzzle::all().len() as u16 + 1;
            let rows = if area.height >= all + 12 { all } else { 1 };
            take_top(&mut area, rows)
        };
        self.draw_list(page, list, cx, records);

        let has_tiles = area.height >= ROWS_FOR_TILES;
        if has_tiles {
            self.draw_tiles(page, take_bottom(&mut area, TILE.height), cx, records);
        }
        let mut row = take_bottom(&mut area, 1);
        if has_tiles {
            let count = text::disk_count(self.setup.puzzle, self.setup.size());
            take_left(&mut row, 2);
            page.line(
                take_left(&mut row, count.len() as u16 + 2),
                Span::styled(count, cx.palette().strong),
            );
        } else {
            self.draw_size(page, &mut row, cx, records);
        }
        page.line(row, figures(cx, &self.setup, records, row.width));
        draw_wrapped(page, &mut area, Line::from(text::task_and_rule(&self.setup)));
        picture::draw(page, area, &self.setup, &cx.appearance);
    }

    fn buttons(&self, cx: &AppContext) -> Buttons {
        let mut buttons = vec![
            (1, cx.captioned_button(Action::Enter, "Play")),
            (4, cx.button_pair([Action::Up, Action::Down], "Puzzle")),
            (4, cx.button_pair([Action::Left, Action::Right], "Size")),
        ];
        let is_seeded = self.setup.puzzle.is_seeded();
        let caption = if cx.window.width >= SIDE_BY_SIDE { "New scramble" } else { "New" };
        buttons.extend(is_seeded.then(|| (1, cx.captioned_button(Action::Restart, caption))));
        buttons
    }
}
