//! The page of free play: the puzzles, and the chosen one's rule, picture and sizes.

use hanoi::game::Stars;
use hanoi::puzzle::{DiskSize, GameId, Puzzle, Seed, Setup};
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Row, StatefulWidget, Table, Widget};

use super::parts::{SMALL_TILE, Selection, TILE, Tile, figures};
use super::picture::StartAndGoal;
use super::{MenuPage, SIDE_BY_SIDE};
use crate::keys::Action;
use crate::text;
use crate::tui::context::AppContext;
use crate::tui::render::{Click, Extras};
use crate::tui::widgets::{
    ArrowButton, Buttons, ListScrollbar, Scroll, stars, stepped, wrapped, wrapped_height,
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
    pub fn new(cx: &AppContext, game: &Setup) -> Self {
        let size_of = |puzzle: &'static Puzzle| {
            let is_open = |&size: &DiskSize| {
                cx.records().stars(GameId::Standard(puzzle, size)) == Stars::None
            };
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

    fn render_list(&self, area: Rect, buffer: &mut Buffer, extras: &mut Extras, cx: &AppContext) {
        let (puzzles, palette) = (Puzzle::all(), cx.palette());
        let (list, count) = (Rect { width: LIST_WIDTH, ..area }, puzzles.len());
        let pitch = (area.height / count as u16).clamp(1, 2);
        let shown = self.list.shown(self.chosen, count, area.height.into());
        let (mut rows, mut stars_width) = (Vec::new(), 0);
        for (index, cells) in shown.clone().zip(list.rows().step_by(pitch.into())) {
            let puzzle = &puzzles[index];
            let name = Selection::of(index, self.chosen).name(puzzle.title, palette);
            let stars = |size| cx.records().stars(GameId::Standard(puzzle, size)).count();
            let won = match puzzle.sizes.clone().map(stars).sum::<usize>() {
                0 => Line::default(),
                won => {
                    Span::styled(format!("{won} "), palette.muted) + Span::styled("★", palette.star)
                }
            };
            stars_width = stars_width.max(won.width() as u16);
            rows.push(Row::new([name.into(), won.right_aligned()]).height(pitch));
            extras.button(cells, Click::MenuItem(index));
        }
        let table = Table::new(rows, [Fill(1), Length(stars_width)]).column_spacing(0);
        Widget::render(table, list, buffer);
        ListScrollbar { shown, count, click: Click::MenuItem, palette }
            .render(area, buffer, extras);
    }

    /// Renders a tile for each size that there is room for, between arrows to the others.
    fn render_tiles(&self, area: Rect, buffer: &mut Buffer, extras: &mut Extras, cx: &AppContext) {
        let (puzzle, palette) = (self.setup.puzzle, cx.palette());
        let sizes: Vec<DiskSize> = puzzle.sizes.clone().collect();
        let room = (area.width - 4) / TILE.width;
        let shown =
            self.tiles.shown((self.setup.size() - sizes[0]).into(), sizes.len(), room.into());
        for (place, &size) in (0..).zip(&sizes[shown.clone()]) {
            let tile = Tile {
                number: size.into(),
                won: cx.records().stars(GameId::Standard(puzzle, size)),
                selection: Selection::of(size, self.setup.size()),
                click: Click::Size(size),
                palette,
            };
            let width = if size < 10 { SMALL_TILE.width } else { TILE.width };
            tile.render(Rect { x: area.x + 2 + place * TILE.width, width, ..area }, buffer, extras);
        }
        let ends = [(0, '◀', shown.start.wrapping_sub(1)), (3 + room * TILE.width, '▶', shown.end)];
        for (x, symbol, beyond) in ends {
            let click = sizes.get(beyond).copied().map(Click::Size);
            ArrowButton { symbol, click, palette }.render(
                Rect::new(area.x + x, area.y + 1, 1, 1),
                buffer,
                extras,
            );
        }
    }

    /// Renders the chosen size between arrows to the next, and then its stars and its figures.
    fn render_size(&self, row: Rect, buffer: &mut Buffer, extras: &mut Extras, cx: &AppContext) {
        let (puzzle, size, palette) = (self.setup.puzzle, self.setup.size(), cx.palette());
        let [fewer, count, more, won, rest] =
            Layout::horizontal([Length(2), Length(9), Length(3), Length(4), Fill(1)]).areas(row);
        let click = |size| puzzle.sizes.contains(&size).then_some(Click::Size(size));
        ArrowButton { symbol: '◀', click: click(size - 1), palette }.render(fewer, buffer, extras);
        Span::styled(text::disk_count(puzzle, size), palette.key).render(count, buffer);
        ArrowButton { symbol: '▶', click: click(size + 1), palette }.render(more, buffer, extras);
        stars(cx.records().stars(GameId::Standard(puzzle, size)), palette).render(won, buffer);
        figures(cx, &self.setup, rest.width).render(rest, buffer);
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

    fn render(&self, area: Rect, buffer: &mut Buffer, extras: &mut Extras, cx: &AppContext) {
        let [list, details] = if area.width >= SIDE_BY_SIDE {
            Layout::horizontal([Length(LIST_WIDTH + 2), Fill(1)]).spacing(1).areas(area)
        } else {
            let all = Puzzle::all().len() as u16 + 1;
            let rows = if area.height >= all + 12 { all } else { 1 };
            Layout::vertical([Length(rows), Fill(1)]).areas(area)
        };
        self.render_list(list, buffer, extras, cx);

        let tile_rows = if details.height >= ROWS_FOR_TILES { TILE.height } else { 0 };
        let task = Line::from(text::task_and_rule(&self.setup));
        let task_rows = wrapped_height([&task], details.width);
        let [words, picture, size, tiles] =
            Layout::vertical([Max(task_rows), Fill(1), Length(1), Length(tile_rows)])
                .areas(details);
        wrapped(task).render(words, buffer);
        StartAndGoal { setup: &self.setup, appearance: &cx.appearance }
            .render(picture, buffer, extras);
        if tiles.is_empty() {
            self.render_size(size, buffer, extras, cx);
        } else {
            let count = text::disk_count(self.setup.puzzle, self.setup.size());
            let [_, name, rest] =
                Layout::horizontal([Length(2), Length(count.len() as u16 + 2), Fill(1)])
                    .areas(size);
            Span::styled(count, cx.palette().strong).render(name, buffer);
            figures(cx, &self.setup, rest.width).render(rest, buffer);
            self.render_tiles(tiles, buffer, extras, cx);
        }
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
