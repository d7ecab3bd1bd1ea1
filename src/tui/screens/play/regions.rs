use ratatui::layout::{Margin, Rect};

use crate::puzzle::Setup;
use crate::text::{Charset, Lesson};
use crate::tui::board::Geometry;
use crate::tui::draw::{cut_bottom, cut_top};
use crate::tui::screens::lesson::cut_room;

/// The bands of the window, from top to bottom.
pub struct Regions {
    pub header: Rect,
    /// The board and its goal.
    pub stage: Rect,
    pub board: Geometry,
    pub goal: Option<GoalPlace>,
    /// Empty while the panel is closed.
    pub explain: Rect,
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

impl Regions {
    pub fn new(window: Rect, setup: &Setup, lesson: Option<Lesson>, charset: Charset) -> Self {
        let mut rest = window;
        let inset = |band: Rect| band.inner(Margin::new(1, 0));
        let footer = inset(cut_bottom(&mut rest, 1));
        let timeline = inset(cut_bottom(&mut rest, 1));
        let roomy = window.height
            >= if lesson.is_some_and(|lesson| lesson != Lesson::Map) { 32 } else { 16 };
        let message = inset(cut_bottom(&mut rest, if roomy { 2 } else { 1 }));
        let header = inset(cut_top(&mut rest, 1));

        let explain = lesson_room(&mut rest, setup, lesson, charset);
        // At 80 columns, twelve disks need every one of them.
        let stage = rest.inner(Margin::new(rest.width.saturating_sub(80).div_ceil(40), 0));
        let (board, goal) = board_and_goal(stage, setup, charset);
        Self { header, stage, board, goal, explain, message, timeline, footer }
    }

    /// Only the board, with the lesson if one is open.
    pub fn bare(window: Rect, setup: &Setup, lesson: Option<Lesson>, charset: Charset) -> Self {
        let mut stage = window
            .inner(Margin::new(window.width.saturating_sub(80).div_ceil(40), window.height / 24));
        let (explain, nowhere) = (lesson_room(&mut stage, setup, lesson, charset), Rect::ZERO);
        let board = Geometry::playable(stage, setup, charset);
        Self {
            header: nowhere,
            stage,
            board,
            goal: None,
            explain,
            message: nowhere,
            timeline: nowhere,
            footer: nowhere,
        }
    }
}

fn lesson_room(stage: &mut Rect, setup: &Setup, lesson: Option<Lesson>, charset: Charset) -> Rect {
    let board_rows =
        Geometry::fewest_rows(setup, charset) + u16::from(!setup.ends_in_plain_tower());
    lesson.map_or(Rect::ZERO, |lesson| cut_room(stage, lesson, setup, board_rows))
}

fn board_and_goal(
    mut stage: Rect,
    setup: &Setup,
    charset: Charset,
) -> (Geometry, Option<GoalPlace>) {
    let is_plain = setup.ends_in_plain_tower();
    let inset = if is_plain && setup.is_free_play() { None } else { inset(stage, setup, charset) };
    let taken = inset.as_ref().map_or(0, |inset| inset.base_row + 1 - stage.y);
    cut_top(&mut stage, taken);
    let has_strip = inset.is_none() && !is_plain;
    cut_bottom(&mut stage, has_strip.into());
    let board = Geometry::playable(stage, setup, charset);
    let strip = has_strip.then(|| GoalPlace::Strip(board.names_row() + 1));
    (board, inset.map(GoalPlace::Inset).or(strip))
}

/// The goal in the top right corner, if the board keeps a row for each of its disks.
fn inset(stage: Rect, setup: &Setup, charset: Charset) -> Option<Geometry> {
    let (disks, size) = (setup.goal.height() as u16, u16::from(setup.size()));
    let step =
        if size > 4 && charset != Charset::Ascii { 1 } else { 2 } + u16::from(stage.width >= 120);
    let is_large = stage.width >= 120 && stage.height >= 36 && size <= 6 && disks <= 4;
    let width = (step * size + if is_large { 9 } else { 5 }) * u16::from(setup.rules().pegs);
    let spare = stage.height.saturating_sub(Geometry::ample_rows(setup) + 1);
    // A whole tower needs no numbers, and the rows are better spent on the board.
    let halves = (charset != Charset::Ascii).then_some(disks.div_ceil(2));
    let wholes = (!setup.ends_in_plain_tower() || halves.is_none() || stage.height >= 30)
        .then_some(if is_large { 2 * disks } else { disks });
    let rows = wholes.into_iter().chain(halves).find(|&rows| rows <= spare)?;
    // A row apart from the header, unless the board's disks would be the thinner for it.
    let thickness = |taken| {
        Geometry::playable(Rect { height: stage.height - taken, ..stage }, setup, charset).thickness
    };
    let gap = u16::from(rows < spare && thickness(rows + 2) == thickness(rows + 1));
    let area = Rect::new(stage.right().checked_sub(width + 1)?, stage.y + gap, width, rows + 1);
    (width + 8 <= stage.width).then(|| Geometry::picture(area, setup, disks.into(), charset))
}
