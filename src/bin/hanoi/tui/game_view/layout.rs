//! Where each part of the screen goes.

use hanoi::puzzle::{GamePosition, Setup};
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};

use crate::text::Lesson;
use crate::tui::appearance::{Appearance, Renderer, Resolution};
use crate::tui::board::{Geometry, GoalPlace, Scene, board_and_goal};
use crate::tui::context::AppContext;
use crate::tui::lesson::{self, PanelRoom};

/// The header, the goal, the message, the timeline and the footer.
const ROWS_AROUND_BOARD: u16 = 5;

/// From this height the stage keeps a row from the header, even with no goal to show there.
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
#[derive(Clone)]
pub struct GameLayout {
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

impl GameLayout {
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
            _ if window.height >= if is_below_board { 24 } else { 16 } => 2,
            _ => 1,
        };
        let [header, body, message, timeline, footer] =
            Layout::vertical([Length(1), Fill(1), Length(message_rows), Length(1), Length(1)])
                .areas(window);
        let [header, message, timeline, footer] =
            [header, message, timeline, footer].map(|row| row.inner(Margin::new(1, 0)));
        let (body, panel) = share_with_lesson(body, setup, lesson, resolution);
        let (stage, board, goal) = with_gaps(body, setup, appearance, is_below_board);
        let board = match (lesson, &goal) {
            (Some(lesson), GoalPlace::Marker) if is_below_board => {
                with_headroom(board, lesson, setup, appearance)
            }
            _ => board,
        };
        Self { key, header, stage, board, goal, panel, message, timeline, footer }
    }

    /// A position on its labelled board, with the goal in its place.
    pub fn scene<'a>(&'a self, cx: &'a AppContext, position: &'a GamePosition) -> Scene<'a> {
        let setup = cx.game().setup();
        Scene {
            settled: if has_ticks(setup) { setup.settled(position) } else { Vec::new() },
            goal: Some(&self.goal),
            keymap: Some(&cx.keymap),
            ..Scene::still(setup, position)
        }
    }

    /// The rows in which a message of this height stands. It moves down over the timeline if it is too
    /// long for its own rows, or would otherwise touch the board or the lesson.
    pub fn message_rows(&self, height: u16) -> Rect {
        let is_crowded = self.board.bottom().max(self.panel.area.bottom()) >= self.message.y;
        let gap = if is_crowded { self.gap_above_message() } else { 0 };
        let last = if height + gap > self.message.height { self.timeline } else { self.message };
        Rect { y: last.bottom() - height, height, ..self.message }
    }

    /// The stage, without what a message of this many rows takes from it.
    pub fn above_message(&self, rows: u16) -> Rect {
        let taken = rows + self.gap_above_message();
        let bottom = self.stage.bottom().min(self.timeline.bottom().saturating_sub(taken));
        Rect { height: bottom.saturating_sub(self.stage.y), ..self.stage }
    }

    /// This layout with a board that leaves room for a message of this many rows. None if the board
    /// leaves that already, or can't.
    pub fn making_room(&self, rows: u16, cx: &AppContext) -> Option<Self> {
        let (setup, stage) = (cx.game().setup(), self.above_message(rows));
        let is_covered = self.board.bottom() > stage.bottom();
        let fewest = Geometry::fewest_rows(setup, cx.appearance.resolution());
        (is_covered && stage.height >= fewest).then(|| {
            let (board, goal) = board_and_goal(stage, setup, &cx.appearance);
            Self { stage, board, goal, ..self.clone() }
        })
    }

    /// The lowest windows have no row to spare for a gap.
    fn gap_above_message(&self) -> u16 {
        u16::from(self.message.height > 1)
    }

    fn board_only(key: LayoutKey, setup: &Setup, appearance: &Appearance) -> Self {
        let body = key.window.inner(Margin::new(side_margin(key.window), key.window.height / 24));
        let (stage, panel) = share_with_lesson(body, setup, key.lesson, appearance.resolution());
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

/// Whether disks in their final place get a tick. A plain tower needs none, and on a board with a
/// short peg no place is final.
pub fn has_ticks(setup: &Setup) -> bool {
    !setup.is_free_tower() && !setup.has_short_peg()
}

/// The stage, its board and its goal, with a blank row above and below wherever the board can spare one.
fn with_gaps(
    body: Rect,
    setup: &Setup,
    appearance: &Appearance,
    has_gap_below: bool,
) -> (Rect, Geometry, GoalPlace) {
    let arranged = |[above, below]: [u16; 2]| {
        let rows = Rect { y: body.y + above, height: body.height - above - below, ..body };
        let stage = rows.inner(Margin::new(side_margin(body), 0));
        let (board, goal) = board_and_goal(stage, setup, appearance);
        (stage, board, goal)
    };
    let (stage, board, goal) = arranged([0, 0]);
    let above = u16::from(!matches!(goal, GoalPlace::Marker) || body.height >= ROOMY_STAGE);
    let below = u16::from(!has_gap_below);
    let spare = body.height.saturating_sub(Geometry::fewest_rows(setup, appearance.resolution()));
    [[above, below], [above, 0], [0, below]]
        .into_iter()
        .filter(|[above, below]| (1..=spare).contains(&(above + below)))
        .map(arranged)
        .find(|(_, smaller, its_goal)| {
            smaller.is_as_clear_as(&board) && its_goal.is_as_clear_as(&goal, setup)
        })
        .unwrap_or((stage, board, goal))
}

/// The board of a lesson, with room above its pegs. A sub-tower that crosses as one block may cost the
/// disks some thickness, but a row for the arrow may not.
fn with_headroom(
    board: Geometry,
    lesson: Lesson,
    setup: &Setup,
    appearance: &Appearance,
) -> Geometry {
    let area = board.area;
    let spare = area.height.saturating_sub(Geometry::fewest_rows(setup, appearance.resolution()));
    let lower = (0..=spare).map(|rows| {
        let rest = Rect { y: area.y + rows, height: area.height - rows, ..area };
        Geometry::playable(rest, setup, appearance).with_area(area)
    });
    let suits_block = |lower: &Geometry| {
        // Disks that are too thin to be told apart have nothing more to lose.
        let is_clear = lower.shows_every_number() || board.thickness < 0.5;
        lesson == Lesson::Recursion && lower.has_room_for_block(setup) && is_clear
    };
    let suits_arrow =
        |lower: &Geometry| lower.row_above_flights(setup).is_some() && lower.is_as_clear_as(&board);
    let found = lower.clone().find(suits_block).or_else(|| lower.clone().find(suits_arrow));
    found.unwrap_or(board)
}

/// There is no margin up to 80 columns, since twelve disks need every one of those.
fn side_margin(area: Rect) -> u16 {
    area.width.saturating_sub(80).div_ceil(40)
}

fn share_with_lesson(
    stage: Rect,
    setup: &Setup,
    lesson: Option<Lesson>,
    resolution: Resolution,
) -> (Rect, PanelRoom) {
    let Some(lesson) = lesson else { return (stage, PanelRoom::default()) };
    let board_rows =
        Geometry::fewest_rows(setup, resolution) + u16::from(!setup.ends_in_plain_tower());
    lesson::share_stage(stage, lesson, setup, board_rows)
}
