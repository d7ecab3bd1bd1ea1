//! The panel that `e` opens: explanations in words, the call tree, and the map.

mod call_tree;
mod chart;
mod counter;
mod map;
mod pixel_chart;
mod prose;
mod trail;

use hanoi::game::Game;
use hanoi::puzzle::{GamePosition, Setup};
use hanoi::solver::Stepping;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Borders, StatefulWidget, Widget};

use self::map::MapView;
use self::prose::{Moment, Prose, ProseRows};
use super::appearance::Appearance;
use super::context::AppContext;
use super::render::ButtonsAndImages;
use super::widgets::ButtonLine;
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
    pub area: Rect,
    rows: ProseRows,
}

/// Shares the stage between the board, which keeps at least `board_rows`, and a lesson.
pub fn share_stage(
    stage: Rect,
    lesson: Lesson,
    setup: &Setup,
    board_rows: u16,
) -> (Rect, PanelRoom) {
    if lesson == Lesson::Map {
        // A triangle with equal sides is 2.3 times as many columns wide as rows high.
        let width = (stage.height.saturating_sub(3) * 23 / 10 + 2).min(stage.width * 9 / 20);
        let width = width.min(stage.width - NARROWEST_BOARD);
        let [board, area, _] =
            Layout::horizontal([Fill(1), Length(width - 1), Length(1)]).areas(stage);
        return (board, PanelRoom { area, rows: ProseRows::default() });
    }
    let spare = stage.height.saturating_sub(board_rows);
    let rows = ProseRows::new(lesson, setup, stage, spare.saturating_sub(1));
    let height = (rows.total() + 1).min(spare);
    let gap = u16::from(spare > height);
    let [board, _, area] = Layout::vertical([Fill(1), Length(gap), Length(height)]).areas(stage);
    (board, PanelRoom { area: area.inner(Margin::new(1, 0)), rows })
}

fn heading_and_body(area: Rect) -> [Rect; 2] {
    Layout::vertical([Length(1), Fill(1)]).areas(area)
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
            let [_, body] = heading_and_body(room.area);
            let new = || MapView::new(game.setup(), body, appearance).into();
            self.map.get_or_insert_with(new).follow(game, shows_way_ahead);
        }
    }

    /// The lesson for a position, to be rendered in the panel's room.
    pub fn widget<'a>(
        &'a self,
        cx: &'a AppContext,
        position: &'a GamePosition,
        stepping: Stepping,
    ) -> LessonWidget<'a> {
        let body = match &self.map {
            Some(map) => LessonBody::Map(map, position),
            None => {
                let [_, area] = heading_and_body(self.room.area);
                let moment = Moment { setup: cx.game().setup(), position, stepping };
                LessonBody::Prose(
                    Prose::new(self.lesson, self.room.rows, moment, area, &cx.appearance).into(),
                )
            }
        };
        LessonWidget { panel: self, cx, body }
    }

    /// The map, if that is the lesson.
    pub fn map(&self) -> Option<&MapView> {
        self.map.as_deref()
    }
}

pub struct LessonWidget<'a> {
    panel: &'a Panel,
    cx: &'a AppContext,
    body: LessonBody<'a>,
}

enum LessonBody<'a> {
    Map(&'a MapView, &'a GamePosition),
    Prose(Box<Prose<'a>>),
}

impl StatefulWidget for LessonWidget<'_> {
    type State = ButtonsAndImages;

    fn render(self, area: Rect, buffer: &mut Buffer, state: &mut ButtonsAndImages) {
        let [heading, body] = heading_and_body(area);
        self.render_heading(heading, buffer, state);
        let (setup, appearance) = (self.cx.game().setup(), &self.cx.appearance);
        match self.body {
            LessonBody::Map(map, position) => {
                map.draw(buffer, state, setup, position, appearance);
                map.draw_labels(buffer, setup, appearance);
            }
            LessonBody::Prose(prose) => prose.render(body, buffer),
        }
    }
}

impl LessonWidget<'_> {
    /// What the lesson says, so that the board can mark the disks that it is about. The map says nothing.
    pub fn explanation(&self) -> Option<&Explanation> {
        match &self.body {
            LessonBody::Map(..) => None,
            LessonBody::Prose(prose) => Some(&prose.explanation),
        }
    }

    fn render_heading(&self, area: Rect, buffer: &mut Buffer, state: &mut ButtonsAndImages) {
        let (cx, lesson) = (self.cx, self.panel.lesson);
        let (setup, palette) = (cx.game().setup(), cx.palette());
        let subject = self.explanation().and_then(|explanation| explanation.partial_subject(setup));
        let caption = match self.panel.next_lesson(setup) {
            Some(_) if area.width >= 24 => "Next view",
            Some(_) => "More",
            None => "Close",
        };
        let next =
            ButtonLine::from(Span::raw(" ")).then(cx.captioned_button(Action::Explain, caption));
        let room = area.width.saturating_sub(next.width());
        let name = Line::from(Span::styled(format!("{} ", lesson.title()), palette.strong));
        let with_subject =
            subject.map(|subject| name.clone() + Span::raw(format!("for {subject} ")));
        let title =
            with_subject.into_iter().chain([name]).find(|title| title.width() <= room.into());
        let rule = Block::new()
            .borders(Borders::TOP)
            .border_style(palette.frame)
            .title_style(Style::new().fg(Color::Reset))
            .title(title.unwrap_or_default())
            .title(next.line().clone().right_aligned());
        rule.render(area, buffer);
        next.add_buttons(Rect { x: area.x + room, width: area.width - room, ..area }, state);
    }
}
