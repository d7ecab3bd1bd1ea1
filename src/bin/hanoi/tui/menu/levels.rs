//! The page of the levels: chapters of tiles, and the chosen level's start and goal.

use hanoi::game::Stars;
use hanoi::puzzle::{Chapter, GameId, Level, Setup};
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::Span;
use ratatui::widgets::{StatefulWidget, Widget};

use super::MenuPage;
use super::parts::{LARGE_TILE, SMALL_TILE, Selection, TILE, Tile, figures, stars_of};
use super::picture::StartAndGoal;
use crate::keys::Action;
use crate::store::Records;
use crate::tui::context::AppContext;
use crate::tui::palette::ThemePalette;
use crate::tui::render::{ButtonsAndImages, Click};
use crate::tui::widgets::{Buttons, ListScrollbar, OpaqueLine, Scroll, stepped, wrapped};

/// The levels in the longest chapter.
const MOST_TILES: u16 = 7;

/// The least that the chosen level needs beside the chapters, and beside two columns of them.
const LEVEL_WIDTH: u16 = 30;
const ROOMY_LEVEL_WIDTH: u16 = 46;

pub struct LevelsPage {
    chapter: usize,
    /// The tile in the chapter. It may lie beyond a short one, so that the arrows keep their column.
    column: usize,
    scroll: Scroll,
}

impl LevelsPage {
    /// Chooses the game if it is a level, and otherwise the first level that is not won.
    pub fn new(game: GameId, records: &Records) -> Self {
        let level = match game {
            GameId::Level(level) => Some(level),
            _ => Level::all().find(|level| records.stars(level.record_key()) == Stars::None),
        };
        let mut page = Self { chapter: 0, column: 0, scroll: Scroll::default() };
        page.go_to(level.map_or(1, |level| level.number));
        page
    }

    fn go_to(&mut self, number: usize) {
        let firsts = Chapter::all().iter().map(|chapter| chapter.levels[0].number);
        let (chapter, first) =
            firsts.enumerate().rfind(|&(_, first)| first <= number).unwrap_or_default();
        (self.chapter, self.column) = (chapter, number - first);
    }

    fn level(&self) -> &'static Level {
        let levels = &Chapter::all()[self.chapter].levels;
        &levels[self.column.min(levels.len() - 1)]
    }

    fn render_chapters(
        &self,
        area: Rect,
        tile: Size,
        buffer: &mut Buffer,
        state: &mut ButtonsAndImages,
        cx: &AppContext,
    ) {
        let Size { width, height } = chapter_size(tile);
        let (chapters, columns) = (Chapter::all(), (area.width / width).max(1));
        let each_column = (area.height / height).min((chapters.len() as u16).div_ceil(columns));
        let pitch = (area.height / each_column).min(height + height / 2);
        let shown = self.scroll.shown(self.chapter, chapters.len(), (each_column * columns).into());
        for (place, chapter) in (0..).zip(&chapters[shown.clone()]) {
            let (x, y) =
                (area.x + place / each_column * width, area.y + place % each_column * pitch);
            let widget = ChapterWidget {
                chapter,
                chosen: self.level(),
                records: cx.records(),
                palette: cx.palette(),
            };
            widget.render(Rect::new(x, y, width - 3, height), buffer, state);
        }
        let click = |chapter: usize| Click::MenuItem(Chapter::all()[chapter].levels[0].number);
        let list = Rect { width: columns * width - 1, ..area };
        ListScrollbar { shown, count: chapters.len(), click, palette: cx.palette() }
            .render(list, buffer, state);
    }

    fn render_level(
        &self,
        area: Rect,
        buffer: &mut Buffer,
        state: &mut ButtonsAndImages,
        cx: &AppContext,
    ) {
        let (level, setup) = (self.level(), Setup::of_level(self.level()));
        let title = Span::styled(format!("Level {}", level.number), cx.palette().key)
            + Span::styled(format!(" · {}", level.title), cx.palette().strong);
        let [first_row, mut picture] = Layout::vertical([Length(1), Fill(1)]).areas(area);
        let [name, beside] =
            Layout::horizontal([Length(title.width() as u16 + 1), Fill(1)]).areas(first_row);
        title.render(name, buffer);
        if picture.height >= 12 {
            // The rule always gets its rows, so that the picture stays put from level to level.
            let [row, rule, rest] =
                Layout::vertical([Length(1), Length(3), Max(area.width * 3 / 5 + 4)])
                    .areas(picture);
            figures(cx, &setup, row.width).render(row, buffer);
            wrapped(setup.puzzle.rule.unwrap_or_default()).render(rule, buffer);
            picture = rest;
        } else {
            OpaqueLine::new(figures(cx, &setup, beside.width).right_aligned())
                .render(beside, buffer);
        }
        StartAndGoal { setup: &setup, appearance: &cx.appearance }.render(picture, buffer, state);
    }
}

/// A chapter's title and its tiles, and beside them a gap or the scrollbar.
fn chapter_size(tile: Size) -> Size {
    Size::new(MOST_TILES * tile.width + 3, 1 + tile.height)
}

/// The largest tiles with which all the chapters fit in two columns, or else those for one column.
fn tile_and_columns(area: Rect) -> (Size, u16) {
    let each_column = (Chapter::all().len() as u16).div_ceil(2);
    let fits_twice = |&tile: &Size| {
        let Size { width, height } = chapter_size(tile);
        2 * width + ROOMY_LEVEL_WIDTH <= area.width
            && (tile == TILE || each_column * height <= area.height)
    };
    match [LARGE_TILE, TILE].into_iter().find(fits_twice) {
        Some(tile) => (tile, 2),
        None if chapter_size(TILE).width <= area.width => (TILE, 1),
        None => (SMALL_TILE, 1),
    }
}

/// A chapter's title, with a tile for each of its levels under it.
struct ChapterWidget<'a> {
    chapter: &'static Chapter,
    chosen: &'static Level,
    records: &'a Records,
    palette: &'a ThemePalette,
}

impl StatefulWidget for ChapterWidget<'_> {
    type State = ButtonsAndImages;

    fn render(self, area: Rect, buffer: &mut Buffer, state: &mut ButtonsAndImages) {
        let Self { chapter, chosen, records, palette } = self;
        let [title, row] = Layout::vertical([Length(1), Fill(1)]).areas(area);
        let tiles =
            Layout::horizontal(chapter.levels.iter().map(|_| area.width / MOST_TILES)).split(row);
        let mut all_won = 0;
        for (level, &tile) in chapter.levels.iter().zip(tiles.iter()) {
            let (number, won) = (level.number, records.stars(level.record_key()));
            let selection = Selection::of(level, chosen);
            Tile {
                label: number.to_string(),
                won,
                selection,
                click: Click::MenuItem(number),
                palette,
            }
            .render(tile, buffer, state);
            all_won += won.count();
        }
        Span::styled(chapter.title.as_str(), palette.strong).render(title, buffer);
        if all_won > 0 {
            let most = chapter.levels.len() * Stars::Perfect.count();
            OpaqueLine::new(stars_of(all_won, most, palette).right_aligned()).render(title, buffer);
        }
    }
}

impl MenuPage for LevelsPage {
    fn setup(&self, _: &AppContext) -> Option<Setup> {
        Some(Setup::of_level(self.level()))
    }

    fn choose(&mut self, _: &AppContext, click: Click) {
        let (number, last) = (self.level().number, Level::all().count());
        let number = match click {
            Click::MenuItem(number) => number,
            Click::Action(Action::Left | Action::FewerDisks) => (number - 1).max(1),
            Click::Action(Action::Right | Action::MoreDisks) => (number + 1).min(last),
            Click::Action(Action::First) => 1,
            Click::Action(Action::Last) => last,
            _ => {
                self.chapter = stepped(self.chapter, Chapter::all().len(), click);
                return;
            }
        };
        self.go_to(number);
    }

    fn is_chosen(&self, click: Click) -> bool {
        click == Click::MenuItem(self.level().number)
    }

    fn render(
        &self,
        area: Rect,
        buffer: &mut Buffer,
        state: &mut ButtonsAndImages,
        cx: &AppContext,
    ) {
        let (tile, columns) = tile_and_columns(area);
        let Size { width, height } = chapter_size(tile);
        let [chapters, level] = if area.width >= width + LEVEL_WIDTH {
            Layout::horizontal([Length(columns * width + 1), Fill(1)]).areas(area)
        } else {
            let count = (area.height / 2 / height).max(1);
            Layout::vertical([Length(count * height), Fill(1)]).areas(area)
        };
        self.render_chapters(chapters, tile, buffer, state, cx);
        self.render_level(level, buffer, state, cx);
    }

    fn buttons(&self, cx: &AppContext) -> Buttons {
        vec![
            (1, cx.captioned_button(Action::Enter, "Play")),
            (4, cx.button_pair([Action::Left, Action::Right], "Level")),
            (4, cx.button_pair([Action::Up, Action::Down], "Chapter")),
        ]
    }
}
