//! The menu: a row of tabs, and under it one of four pages.

mod calendar;
mod choices;
mod free_play;
mod levels;
mod parts;
mod picture;
mod plots;
mod records;

mod today;

use hanoi::puzzle::{GameId, Setup};
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::Line;
use ratatui::widgets::{StatefulWidget, Tabs, Widget};

use self::free_play::FreePlayPage;
use self::levels::LevelsPage;
use self::records::RecordsPage;
use self::today::TodayPage;
use super::context::{AppContext, Transition};
use super::render::{ButtonsAndImages, Click};
use super::widgets::{Buttons, Footer, body_and_footer, wrapped, wrapped_height};
use crate::keys::Action;
use crate::text;

const LARGEST: Size = Size::new(220, 60);

/// From this width a page has two parts side by side, and not one above the other.
const SIDE_BY_SIDE: u16 = 72;

/// The rows that a page has in the smallest window.
const FEWEST_PAGE_ROWS: u16 = 10;

/// One of the menu's pages. It keeps what is chosen on it.
trait MenuPage {
    /// What Enter would open.
    fn setup(&self, cx: &AppContext) -> Option<Setup>;

    /// Follows a key or a click, if it means something on this page.
    fn choose(&mut self, cx: &AppContext, click: Click);

    /// Whether a click is on what is chosen already, and so opens it.
    fn is_chosen(&self, click: Click) -> bool;

    fn render(
        &self,
        area: Rect,
        buffer: &mut Buffer,
        state: &mut ButtonsAndImages,
        cx: &AppContext,
    );

    /// The page's own buttons in the footer.
    fn buttons(&self, cx: &AppContext) -> Buttons;
}

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Today,
    Levels,
    FreePlay,
    Records,
}

const TABS: [(Tab, &str); 4] = [
    (Tab::Today, "Today"),
    (Tab::Levels, "Levels"),
    (Tab::FreePlay, "Free play"),
    (Tab::Records, "Records"),
];

pub struct Menu {
    tab: Tab,
    today: TodayPage,
    levels: LevelsPage,
    free_play: FreePlayPage,
    records: RecordsPage,
    /// Whether the last input copied the line to share.
    has_copied: bool,
}

impl Menu {
    /// Opens at the game that the board has offered. Without one it opens on the page of the game, and
    /// chooses that game, or after a win the next.
    pub fn new(cx: &AppContext, offered: Option<GameId>) -> Self {
        let (records, played) = (cx.records(), cx.game().setup());
        let tab = Tab::of(offered.unwrap_or(played.id));
        let next = cx.engine.win().map(|win| &win.next);
        let next = next.filter(|next| Tab::of(next.id) == Tab::of(played.id));
        let setup = next.unwrap_or(played);
        let chosen = |page| offered.filter(|_| page == tab).unwrap_or(setup.id);
        Self {
            tab,
            today: TodayPage::new(cx.engine.today(), chosen(Tab::Today), records),
            levels: LevelsPage::new(chosen(Tab::Levels), records),
            free_play: FreePlayPage::new(cx, setup),
            records: RecordsPage::new(played, records),
            has_copied: false,
        }
    }

    /// Offers the new day's puzzles once the date has changed, and returns whether it has.
    pub fn follow_date(&mut self, cx: &AppContext) -> bool {
        self.today.follow_date(cx.engine.today())
    }

    pub fn handle(&mut self, cx: &AppContext, click: Click) -> Transition {
        let click = if self.shown().is_chosen(click) { Action::Enter.into() } else { click };
        self.has_copied = false;
        let after = |steps: usize| TABS[(self.tab as usize + steps) % TABS.len()].0;
        match click {
            Click::Tab(index) => self.tab = TABS[index].0,
            Click::Action(Action::Peg(peg)) => self.tab = TABS[peg.index()].0,
            Click::Action(Action::NextPage) => self.tab = after(1),
            Click::Action(Action::PreviousPage) => self.tab = after(TABS.len() - 1),
            Click::Action(Action::Enter | Action::Space) => {
                let Some(setup) = self.shown().setup(cx) else { return Transition::Stay };
                return Transition::Open(setup);
            }
            Click::Action(Action::Copy) => {
                let Some(line) = self.share_line(cx) else { return Transition::Stay };
                self.has_copied = true;
                return Transition::Copy(line);
            }
            Click::Action(Action::Escape) => return Transition::Close,
            _ => self.shown_mut().choose(cx, click),
        }
        Transition::Stay
    }

    pub fn render(
        &self,
        area: Rect,
        buffer: &mut Buffer,
        state: &mut ButtonsAndImages,
        cx: &AppContext,
    ) {
        let [body, footer] = body_and_footer(area);
        let (width, height) = (body.width.min(LARGEST.width), body.height.min(LARGEST.height));
        let menu =
            Rect::new(body.x + (body.width - width) / 2, (body.height - height) / 3, width, height);
        let [above, below] = [height > 12, height > 20].map(u16::from);
        let [tabs, _, area, _] =
            Layout::vertical([Length(1), Length(above), Fill(1), Length(below)]).areas(menu);
        self.render_tabs(tabs, buffer, state, cx);
        let share_line = self.share_line(cx);
        let copied = share_line.clone().filter(|_| self.has_copied);
        let copied = copied.map_or_else(Vec::new, |line| copied_lines(line, cx));
        let copied_rows = wrapped_height(&copied, area.width);
        if copied.is_empty() || area.height >= FEWEST_PAGE_ROWS + copied_rows {
            let [page, note] = Layout::vertical([Fill(1), Length(copied_rows)]).areas(area);
            self.shown().render(page, buffer, state, cx);
            wrapped(copied).render(note, buffer);
        } else {
            wrapped(copied).render(area, buffer);
        }

        let mut buttons = self.shown().buttons(cx);
        buttons.extend(share_line.map(|_| (3, cx.button(Action::Copy))));
        let usual = [(2, Action::NextPage), (1, Action::Escape), (0, Action::QUIT)];
        buttons.extend(usual.map(|(priority, action)| (priority, cx.button(action))));
        Footer(buttons).render(footer, buffer, state);
    }

    fn render_tabs(
        &self,
        row: Rect,
        buffer: &mut Buffer,
        state: &mut ButtonsAndImages,
        cx: &AppContext,
    ) {
        let titles = TABS.map(|(_, title)| format!(" {title} "));
        let widths = titles.iter().map(|title| title.len() as u16);
        let tabs: [Rect; TABS.len()] = Layout::horizontal(widths).spacing(1).areas(row);
        for (index, tab) in tabs.into_iter().enumerate() {
            state.button(tab, Click::Tab(index));
        }
        Tabs::new(titles)
            .select(self.tab as usize)
            .highlight_style(cx.palette().chosen)
            .padding("", "")
            .divider(" ")
            .render(row, buffer);
        if self.tab == Tab::Levels {
            let (won, all) = cx.records().level_stars();
            let stars = parts::stars_of(won, all, cx.palette());
            if tabs[TABS.len() - 1].right() + 2 + stars.width() as u16 <= row.right() {
                stars.right_aligned().render(row, buffer);
            }
        }
    }

    fn share_line(&self, cx: &AppContext) -> Option<String> {
        match self.tab {
            Tab::Today => self.today.share_line(cx.records(), cx.appearance.times),
            Tab::Levels | Tab::FreePlay | Tab::Records => None,
        }
    }

    fn shown(&self) -> &dyn MenuPage {
        match self.tab {
            Tab::Today => &self.today,
            Tab::Levels => &self.levels,
            Tab::FreePlay => &self.free_play,
            Tab::Records => &self.records,
        }
    }

    fn shown_mut(&mut self) -> &mut dyn MenuPage {
        match self.tab {
            Tab::Today => &mut self.today,
            Tab::Levels => &mut self.levels,
            Tab::FreePlay => &mut self.free_play,
            Tab::Records => &mut self.records,
        }
    }
}

/// No terminal says whether it has set the clipboard, so the line is shown too.
fn copied_lines(line: String, cx: &AppContext) -> Vec<Line<'static>> {
    vec![Line::styled(line, cx.palette().strong), Line::styled(text::COPIED, cx.palette().muted)]
}

impl Tab {
    fn of(game: GameId) -> Self {
        match game {
            GameId::Daily(_) | GameId::Riddle(_) => Self::Today,
            GameId::Level(_) => Self::Levels,
            GameId::Standard(..)
            | GameId::Scramble(..)
            | GameId::Custom(..)
            | GameId::GradedRiddle(..) => Self::FreePlay,
        }
    }
}
