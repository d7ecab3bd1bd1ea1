//! The panel that `e` opens: explanations in words, the call tree, and the map.

mod call_tree;
mod chart;
mod map;
mod pixel_chart;
mod prose;
mod trail;

use hanoi::game::Game;
use hanoi::puzzle::{GamePosition, Setup};
use hanoi::solver::Stepping;
use ratatui::layout::{Margin, Rect};
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Borders};

use self::map::MapView;
use self::prose::{Moment, ProseRows};
use super::appearance::Appearance;
use super::context::AppContext;
use super::render::Page;
use super::widgets::{ButtonLine, take_bottom, take_top};
use crate::keys::Action;
use crate::text::{Explanation, Lesson};

/// Three pegs need this many columns.
const NARROWEST_BOARD: u16 = 24;

pub struct Panel {
    lesson: Lesson,
    room: PanelRoom,
    /// None until the map has been given its room.
    map: Option<Box<MapView>>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct PanelRoom {
    area: Rect,
    rows: ProseRows,
}

/// Takes a lesson's room out of the stage, leaving the board at least `board_rows`.
pub fn take_room(stage: &mut Rect, lesson: Lesson, setup: &Setup, board_rows: u16) -> PanelRoom {
    if lesson == Lesson::Map {
        // A triangle with equal sides is 2.3 times as many columns wide as rows high.
        let width = (stage.height.saturating_sub(3) * 23 / 10 + 2).min(stage.width * 9 / 20);
        let width = width.min(stage.width - NARROWEST_BOARD);
        stage.width -= width;
        let area = Rect { x: stage.right(), width: width - 1, ..*stage };
        return PanelRoom { area, rows: ProseRows::default() };
    }
    let spare = stage.height.saturating_sub(board_rows);
    let rows = ProseRows::new(lesson, setup, *stage, spare.saturating_sub(1));
    let area = take_bottom(stage, (rows.total() + 1).min(spare));
    take_bottom(stage, u16::from(spare > area.height));
    PanelRoom { area: area.inner(Margin::new(1, 0)), rows }
}

impl PanelRoom {
    fn below_heading(mut self) -> Rect {
        take_top(&mut self.area, 1);
        self.area
    }
}

impl Panel {
    pub fn new(lesson: Lesson) -> Self {
        Self { lesson, room: PanelRoom::default(), map: None }
    }

    pub fn lesson(&self) -> Lesson {
        self.lesson
    }

    /// The next lesson that applies to the puzzle.
    pub fn next_lesson(&self, setup: &Setup) -> Option<Lesson> {
        Lesson::all_for(setup).skip_while(|&lesson| lesson != self.lesson).nth(1)
    }

    /// Keeps up with the game and the room.
    pub fn follow(
        &mut self,
        game: &Game,
        room: PanelRoom,
        shows_way_ahead: bool,
        appearance: &Appearance,
    ) {
        self.map.take_if(|map| room != self.room || !map.suits(game.setup()));
        self.room = room;
        if self.lesson == Lesson::Map {
            let new = || MapView::new(game.setup(), room.below_heading(), appearance).into();
            self.map.get_or_insert_with(new).follow(game, shows_way_ahead);
        }
    }

    /// Returns the explanation, so that the board can mark the disks that it is about.
    pub fn draw(
        &self,
        page: &mut Page,
        cx: &AppContext,
        position: &GamePosition,
        stepping: Stepping,
    ) -> Explanation {
        let (setup, appearance) = (cx.game().setup(), &cx.appearance);
        let explanation = if let Some(map) = &self.map {
            map.draw(page, setup, position, appearance);
            map.draw_labels(page, setup, appearance);
            Explanation::default()
        } else {
            let (area, moment) = (self.room.below_heading(), Moment { setup, position, stepping });
            prose::draw(page, area, self.room.rows, self.lesson, moment, appearance)
        };
        self.draw_heading(page, cx, &explanation.subject);
        explanation
    }

    /// Draws the map with no word or number beside it.
    pub fn draw_bare_map(&self, page: &mut Page, cx: &AppContext, position: &GamePosition) {
        if let Some(map) = &self.map {
            map.draw(page, cx.game().setup(), position, &cx.appearance);
        }
    }

    fn draw_heading(&self, page: &mut Page, cx: &AppContext, subject: &str) {
        let (setup, palette) = (cx.game().setup(), cx.palette());
        let area = Rect { height: self.room.area.height.min(1), ..self.room.area };
        let number = Lesson::all_for(setup).take_while(|&lesson| lesson != self.lesson).count() + 1;
        let verb = if self.next_lesson(setup).is_some() { "Next" } else { "Close" };
        let caption = match Lesson::all_for(setup).count() {
            count if count > 1 && area.width >= 24 => format!("{verb} {number}/{count}"),
            _ => verb.into(),
        };
        let next =
            ButtonLine::from(Span::raw(" ")).then(cx.captioned_button(Action::Explain, caption));
        let room = area.width.saturating_sub(next.width());
        let name = Line::from(Span::styled(format!("{} ", self.lesson.title()), palette.strong));
        let with_subject =
            (!subject.is_empty()).then(|| name.clone() + Span::raw(format!("for {subject} ")));
        let title =
            with_subject.into_iter().chain([name]).find(|title| title.width() <= room.into());
        let rule = Block::new()
            .borders(Borders::TOP)
            .border_style(palette.frame)
            .title_style(Style::new().fg(Color::Reset))
            .title(title.unwrap_or_default())
            .title(next.line().clone().right_aligned());
        page.widget(area, rule);
        next.add_buttons(page, Rect { x: area.x + room, width: area.width - room, ..area });
    }
}
