//! The page of the levels: chapters of tiles, and the chosen level's start and goal.

use hanoi::game::Stars;
use hanoi::puzzle::{Chapter, GameId, Level, Setup};
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Span;
use ratatui::widgets::{StatefulWidget, Widget};

use super::parts::{Selection, TILE, Tile, figures, stars_of};
use super::picture::StartAndGoal;
use super::{MenuPage, SIDE_BY_SIDE};
use crate::keys::Action;
use crate::store::Records;
use crate::text;
use crate::tui::context::AppContext;
use crate::tui::palette::ThemePalette;
use crate::tui::render::{Click, Extras};
use crate::tui::widgets::{Buttons, ListScrollbar, OpaqueLine, Scroll, stepped, wrapped};

/// A chapter's title and its tiles.
const CHAPTER_ROWS: u16 = 1 + TILE.height;

/// The longest chapter, and a gap or the scrollbar.
const CHAPTER_WIDTH: u16 = 7 * TILE.width + 3;

/// From this width the chapters stand in two columns.
const TWO_COLUMNS: u16 = 124;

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
        buffer: &mut Buffer,
        extras: &mut Extras,
        cx: &AppContext,
    ) {
        let (chapters, columns) = (Chapter::all(), (area.width / CHAPTER_WIDTH).max(1));
        let each_column =
            (area.height / CHAPTER_ROWS).min((chapters.len() as u16).div_ceil(columns));
        let pitch = (area.height / each_column).min(CHAPTER_ROWS + 1);
        let shown = self.scroll.shown(self.chapter, chapters.len(), (each_column * columns).into());
        for (place, chapter) in (0..).zip(&chapters[shown.clone()]) {
            let (x, y) = (
                area.x + place / each_column * CHAPTER_WIDTH,
                area.y + place % each_column * pitch,
            );
            let widget = ChapterWidget {
                chapter,
                chosen: self.level(),
                records: cx.records(),
                palette: cx.palette(),
            };
            widget.render(Rect::new(x, y, CHAPTER_WIDTH - 3, CHAPTER_ROWS), buffer, extras);
        }
        let click = |chapter: usize| Click::MenuItem(Chapter::all()[chapter].levels[0].number);
        let list = Rect { width: columns * CHAPTER_WIDTH - 1, ..area };
        ListScrollbar { shown, count: chapters.len(), click, palette: cx.palette() }
            .render(list, buffer, extras);
    }

    fn render_level(&self, area: Rect, buffer: &mut Buffer, extras: &mut Extras, cx: &AppContext) {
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
                Layout::vertical([Length(1), Length(3), Max(22)]).areas(picture);
            figures(cx, &setup, row.width).render(row, buffer);
            wrapped(text::own_rule(&setup).unwrap_or_default()).render(rule, buffer);
            picture = rest;
        } else {
            OpaqueLine::new(figures(cx, &setup, beside.width).right_aligned())
                .render(beside, buffer);
        }
        StartAndGoal { setup: &setup, appearance: &cx.appearance }.render(picture, buffer, extras);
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
    type State = Extras;

    fn render(self, area: Rect, buffer: &mut Buffer, extras: &mut Extras) {
        let Self { chapter, chosen, records, palette } = self;
        let [title, row] = Layout::vertical([Length(1), Fill(1)]).areas(area);
        let tiles = Layout::horizontal(chapter.levels.iter().map(|_| TILE.width)).split(row);
        let mut all_won = 0;
        for (level, &tile) in chapter.levels.iter().zip(tiles.iter()) {
            let (number, won) = (level.number, records.stars(level.record_key()));
            let selection = Selection::of(level, chosen);
            Tile { number, won, selection, click: Click::MenuItem(number), palette }
                .render(tile, buffer, extras);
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

    fn render(&self, area: Rect, buffer: &mut Buffer, extras: &mut Extras, cx: &AppContext) {
        let [chapters, level] = if area.width >= SIDE_BY_SIDE {
            let columns = if area.width >= TWO_COLUMNS { 2 } else { 1 };
            Layout::horizontal([Length(columns * CHAPTER_WIDTH + 1), Fill(1)]).areas(area)
        } else {
            let count = (area.height / 2 / CHAPTER_ROWS).max(1);
            Layout::vertical([Length(count * CHAPTER_ROWS), Fill(1)]).areas(area)
        };
        self.render_chapters(chapters, buffer, extras, cx);
        self.render_level(level, buffer, extras, cx);
    }

    fn buttons(&self, cx: &AppContext) -> Buttons {
        vec![
            (1, cx.captioned_button(Action::Enter, "Play")),
            (4, cx.button_pair([Action::Left, Action::Right], "Level")),
            (4, cx.button_pair([Action::Up, Action::Down], "Chapter")),
        ]
    }
}
