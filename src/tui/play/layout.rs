//! Where each part of the screen goes.

use ratatui::layout::{Margin, Rect};

use crate::puzzle::Setup;
use crate::text::Lesson;
use crate::tui::appearance::Resolution;
use crate::tui::board::Geometry;
use crate::tui::lesson;
use crate::tui::widgets::{take_bottom, take_top};

/// The header, the goal, the message, the timeline and the footer.
const ROWS_AROUND_BOARD: u16 = 5;

/// What a layout depends on, besides the game. The layout is kept until this changes.
#[derive(Clone, Copy, PartialEq)]
pub struct LayoutKey {
    pub window: Rect,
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
    pub goal: Option<GoalPlace>,
    pub panel: Rect,
    pub message: Rect,
    pub timeline: Rect,
    pub footer: Rect,
}

pub enum GoalPlace {
    /// A picture above the board.
    Inset(Geometry),
    /// A row under the names of the pegs.
    Strip(u16),
}

impl PlayLayout {
    pub fn new(key: LayoutKey, setup: &Setup, resolution: Resolution) -> Self {
        let LayoutKey { window, lesson, has_controls } = key;
        if !has_controls {
            return Self::board_only(key, setup, resolution);
        }
        let is_below_board = lesson.is_some_and(|lesson| lesson != Lesson::Map);
        let message_rows = match Geometry::rows_for_numbers(setup) {
            // A message then stands on the timeline.
            Some(rows) if window.height < rows + ROWS_AROUND_BOARD => 0,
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
        let stage = body.inner(Margin::new(side_margin(body), 0));
        let (board, goal) = board_and_goal(stage, setup, resolution);
        Self { key, header, stage, board, goal, panel, message, timeline, footer }
    }

    fn board_only(key: LayoutKey, setup: &Setup, resolution: Resolution) -> Self {
        let mut stage =
            key.window.inner(Margin::new(side_margin(key.window), key.window.height / 24));
        let panel = take_panel(&mut stage, setup, key.lesson, resolution);
        let board = Geometry::playable(stage, setup, resolution);
        let [header, message, timeline, footer] = [Rect::ZERO; 4];
        Self { key, header, stage, board, goal: None, panel, message, timeline, footer }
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
) -> Rect {
    let board_rows =
        Geometry::fewest_rows(setup, resolution) + u16::from(!setup.ends_in_plain_tower());
    lesson.map_or(Rect::ZERO, |lesson| lesson::take_room(stage, lesson, setup, board_rows))
}

fn board_and_goal(
    mut stage: Rect,
    setup: &Setup,
    resolution: Resolution,
) -> (Geometry, Option<GoalPlace>) {
    let is_plain = setup.ends_in_plain_tower();
    let inset =
        if is_plain && setup.is_free_play() { None } else { inset(stage, setup, resolution) };
    let inset_rows = inset.as_ref().map_or(0, |inset| inset.base_row + 1 - stage.y);
    take_top(&mut stage, inset_rows);
    let has_strip = inset.is_none() && !is_plain;
    take_bottom(&mut stage, has_strip.into());
    let board = Geometry::playable(stage, setup, resolution);
    let strip = has_strip.then(|| GoalPlace::Strip(board.names_row() + board.arc_rows + 1));
    (board, inset.map(GoalPlace::Inset).or(strip))
}

/// The goal in the top right corner. None unless the board keeps a row for each of its disks.
fn inset(stage: Rect, setup: &Setup, resolution: Resolution) -> Option<Geometry> {
    let (disks, size) = (setup.goal.height() as u16, u16::from(setup.size()));
    let has_halves = resolution != Resolution::WholeCells;
    let step = if size > 4 && has_halves { 1 } else { 2 } + u16::from(stage.width >= 120);
    let is_large = stage.width >= 120 && stage.height >= 36 && size <= 6 && disks <= 4;
    let width = (step * size + if is_large { 9 } else { 5 }) * u16::from(setup.rules().pegs);
    let spare = stage.height.saturating_sub(Geometry::ample_rows(setup) + 1);
    // A whole tower needs no numbers, and the rows are better spent on the board.
    let halves = has_halves.then_some(disks.div_ceil(2));
    let wholes = (!setup.ends_in_plain_tower() || !has_halves || stage.height >= 30)
        .then_some(if is_large { 2 * disks } else { disks });
    let rows = wholes.into_iter().chain(halves).find(|&rows| rows <= spare)?;
    // The inset keeps a row from the header, unless the board's disks would be the thinner for it.
    let thickness = |taken| {
        Geometry::playable(Rect { height: stage.height - taken, ..stage }, setup, resolution)
            .thickness
    };
    let gap = u16::from(rows < spare && thickness(rows + 2) == thickness(rows + 1));
    let area = Rect::new(stage.right().checked_sub(width + 1)?, stage.y + gap, width, rows + 1);
    (width + 8 <= stage.width).then(|| Geometry::picture(area, setup, disks.into(), resolution))
}
