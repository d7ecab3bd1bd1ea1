//! Where each part of the screen goes.

use hanoi::puzzle::Setup;
use ratatui::layout::{Margin, Rect};

use crate::text::Lesson;
use crate::tui::appearance::{Appearance, Renderer, Resolution};
use crate::tui::board::{Geometry, GoalPlace, board_and_goal};
use crate::tui::lesson::{self, PanelRoom};
use crate::tui::widgets::{take_bottom, take_top};

/// The header, the goal, the message, the timeline and the footer.
const ROWS_AROUND_BOARD: u16 = 5;

/// From this height the stage keeps a row from the header and one from the message.
const ROOMY_STAGE: u16 = 32;

/// What a layout depends on, besides the game. The layout is kept until this changes.
#[derive(Clone, Copy, PartialEq)]
pub struct LayoutKey {
    pub window: Rect,
    pub renderer: Renderer,
    pub lesson: Option<Lesson>,
    /// False leaves only the board and the lesson.
    pub has_controls: bool,
}

/// The parts of the window, from top to bottom. A part that is not showing is empty.
pub struct PlayLayout {
    pub key: LayoutKey,
    pub header: Rect,
    /// The area of the board and its goal.
    pub stage: Rect,
    pub board: Geometry,
    pub goal: GoalPlace,
    pub panel: PanelRoom,
    pub message: Rect,
    pub timeline: Rect,
    pub footer: Rect,
}

impl PlayLayout {
    pub fn new(key: LayoutKey, setup: &Setup, appearance: &Appearance) -> Self {
        let (LayoutKey { window, lesson, has_controls, .. }, resolution) =
            (key, appearance.resolution());
        if !has_controls {
            return Self::board_only(key, setup, appearance);
        }
        let is_below_board = lesson.is_some_and(|lesson| lesson != Lesson::Map);
        let message_rows = match Geometry::rows_for_numbers(setup) {
            // A message then stands on the timeline.
            Some(rows) if window.height + 1 == rows + ROWS_AROUND_BOARD => 0,
            Some(rows) if window.height < rows + ROWS_AROUND_BOARD && setup.has_limits() => 0,
            _ if window.height >= if is_below_board { 32 } else { 16 } => 2,
            _ => 1,
        };
        let mut body = window;
        let header = take_top(&mut body, 1);
        let [footer, timeline, message] =
            [1, 1, message_rows].map(|rows| take_bottom(&mut body, rows));
        let [header, message, timeline, footer] =
            [header, message, timeline, footer].map(|row| row.inner(Margin::new(1, 0)));
        let panel = take_panel(&mut body, setup, lesson, resolution);
        let stage = body.inner(Margin::new(side_margin(body), (body.height >= ROOMY_STAGE).into()));
        let (board, goal) = board_and_goal(stage, setup, appearance);
        Self { key, header, stage, board, goal, panel, message, timeline, footer }
    }

    /// The stage, without what a message of this many rows takes from it.
    pub fn above_message(&self, rows: u16) -> Rect {
        let bottom = self.stage.bottom().min(self.timeline.bottom().saturating_sub(rows));
        Rect { height: bottom.saturating_sub(self.stage.y), ..self.stage }
    }

    fn board_only(key: LayoutKey, setup: &Setup, appearance: &Appearance) -> Self {
        let mut stage =
            key.window.inner(Margin::new(side_margin(key.window), key.window.height / 24));
        let panel = take_panel(&mut stage, setup, key.lesson, appearance.resolution());
        let board = Geometry::playable(stage, setup, appearance);
        let [header, message, timeline, footer] = [Rect::ZERO; 4];
        Self {
            key,
            header,
            stage,
            board,
            goal: GoalPlace::Marker,
            panel,
            message,
            timeline,
            footer,
        }
    }
}

/// There is no margin up to 80 columns, since twelve disks need every one of those.
fn side_margin(area: Rect) -> u16 {
    area.width.saturating_sub(80).div_ceil(40)
}

fn take_panel(
    stage: &mut Rect,
    setup: &Setup,
    lesson: Option<Lesson>,
    resolution: Resolution,
) -> PanelRoom {
    let board_rows =
        Geometry::fewest_rows(setup, resolution) + u16::from(!setup.ends_in_plain_tower());
    lesson.map(|lesson| lesson::take_room(stage, lesson, setup, board_rows)).unwrap_or_default()
}
