use ratatui::layout::{Margin, Rect};

use crate::puzzle::Setup;
use crate::tui::board::Geometry;
use crate::tui::draw::{cut_bottom, cut_top};
use crate::words::{Charset, Lesson};

/// The bands of the window, from top to bottom.
pub struct Regions {
    pub header: Rect,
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
    Strip(Rect),
}

impl Regions {
    pub fn new(window: Rect, setup: &Setup, lesson: Option<Lesson>, charset: Charset) -> Self {
        let mut rest = window;
        let inset = |band: Rect| band.inner(Margin::new(1, 0));
        let footer = inset(cut_bottom(&mut rest, 1));
        let timeline = inset(cut_bottom(&mut rest, 1));
        let roomy = window.height >= if lesson.is_some() { 32 } else { 16 };
        let message = inset(cut_bottom(&mut rest, if roomy { 2 } else { 1 }));
        let header = inset(cut_top(&mut rest, 1));

        let goal_rows = u16::from(!setup.ends_in_plain_tower());
        let explain_rows = match (lesson, window.width, window.height) {
            (None, ..) => 0,
            (_, ..80, ..26) => 7,
            (_, ..80, _) => 9,
            (.., ..32) => 6,
            _ => 10,
        };
        let spare_rows = rest.height.saturating_sub(Geometry::fewest_rows(setup) + goal_rows);
        let explain = inset(cut_bottom(&mut rest, explain_rows.min(spare_rows)));
        cut_bottom(&mut rest, u16::from(lesson.is_some() && spare_rows > explain_rows));
        // At 80 columns, twelve disks need every one of them.
        rest = rest.inner(Margin::new(window.width.saturating_sub(80).div_ceil(40), 0));

        let goal = (goal_rows > 0).then(|| match Geometry::inset(rest, setup, charset) {
            Some(picture) => {
                cut_top(&mut rest, picture.area.height + 1);
                GoalPlace::Inset(picture)
            }
            None => GoalPlace::Strip(cut_bottom(&mut rest, 1)),
        });
        let board = Geometry::playable(rest, setup, charset);
        // The strip stays with the names when the board does not reach the bottom of its band.
        let goal = goal.map(|place| match place {
            GoalPlace::Strip(strip) => GoalPlace::Strip(Rect { y: board.names_row() + 1, ..strip }),
            inset @ GoalPlace::Inset(_) => inset,
        });
        Self { header, board, goal, explain, message, timeline, footer }
    }
}
