//! The page of the levels: chapters of tiles, and the chosen level's start and goal.

use hanoi::game::Stars;
use hanoi::puzzle::{Chapter, GameId, Level, Setup};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::parts::{Scroll, Selection, TILE, Tile, draw_scrollbar, figures, stars_of, stepped};
use super::{MenuPage, SIDE_BY_SIDE, picture};
use crate::keys::Action;
use crate::store::Records;
use crate::text;
use crate::tui::context::AppContext;
use crate::tui::render::{Click, Page};
use crate::tui::widgets::{Buttons, take_left, take_top, wrapped};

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

    fn draw_chapters(&self, page: &mut Page, area: Rect, cx: &AppContext, records: &Records) {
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
            self.draw_chapter(page, Rect::new(x, y, CHAPTER_WIDTH - 3, 1), chapter, cx, records);
        }
        let first_level = |chapter: usize| Click::MenuItem(chapters[chapter].levels[0].number);
        let list = Rect { width: columns * CHAPTER_WIDTH - 1, ..area };
        draw_scrollbar(page, list, (&shown, chapters.len()), first_level, cx.palette());
    }

    fn draw_chapter(
        &self,
        page: &mut Page,
        title: Rect,
        chapter: &'static Chapter,
        cx: &AppContext,
        records: &Records,
    ) {
        let mut all_won = 0;
        for (place, level) in (0..).zip(&chapter.levels) {
            let (number, won) = (level.number, records.stars(level.record_key()));
            let tile = Tile {
                number,
                won,
                choice: Selection::of(level, self.level()),
                click: Click::MenuItem(number),
            };
            tile.draw(page, title.x + place * TILE.width, title.y + 1, cx.palette());
            all_won += won.count();
        }
        page.line(title, Span::styled(chapter.title.as_str(), cx.palette().strong));
        if all_won > 0 {
            let most = chapter.levels.len() * Stars::Perfect.count();
            page.line(title, stars_of(all_won, most, cx.palette()).right_aligned());
        }
    }

    fn draw_level(&self, page: &mut Page, mut area: Rect, cx: &AppContext, records: &Records) {
        let (level, setup) = (self.level(), Setup::of_level(self.level()));
        let title = Span::styled(format!("Level {}", level.number), cx.palette().key)
            + Span::styled(format!(" · {}", level.title), cx.palette().strong);
        let mut row = take_top(&mut area, 1);
        let title_width = page.line(row, title).width;
        if area.height >= 12 {
            page.line(take_top(&mut area, 1), figures(cx, &setup, records, area.width));
            // The rule always gets its rows, so that the picture stays put from level to level.
            let rule = take_top(&mut area, 3);
            area.height = area.height.min(22);
            page.widget(rule, wrapped(Line::from(text::own_rule(&setup).unwrap_or_default())));
        } else {
            take_left(&mut row, title_width + 1);
            page.line(row, figures(cx, &setup, records, row.width).right_aligned());
        }
        picture::draw(page, area, &setup, &cx.appearance);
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

    fn draw(&self, page: &mut Page, mut area: Rect, cx: &AppContext, records: &Records) {
        let chapters = if area.width >= SIDE_BY_SIDE {
            let columns = if area.width >= TWO_COLUMNS { 2 } else { 1 };
            take_left(&mut area, columns * CHAPTER_WIDTH + 1)
        } else {
            let count = (area.height / 2 / CHAPTER_ROWS).max(1);
            take_top(&mut area, count * CHAPTER_ROWS)
        };
        self.draw_chapters(page, chapters, cx, records);
        self.draw_level(page, area, cx, records);
    }

    fn buttons(&self, cx: &AppContext) -> Buttons {
        vec![
            (1, cx.captioned_button(Action::Enter, "Play")),
            (4, cx.button_pair([Action::Left, Action::Right], "Level")),
            (4, cx.button_pair([Action::Up, Action::Down], "Chapter")),
        ]
    }
}
