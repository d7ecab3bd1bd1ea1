//! The goal, over the pegs that it belongs to, in the clearest form that the rows allow.

use hanoi::puzzle::{Disk, Setup};
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};

use super::labels::draw_if_free;
use super::{Board, Geometry, Measures, Picture, Scene};
use crate::tui::appearance::Appearance;
use crate::tui::palette::{ColourDepth, Hue, ThemePalette};
use crate::tui::render::{ButtonsAndImages, fill};
use crate::tui::widgets::{OpaqueLine, joined};

#[derive(Clone)]
pub enum GoalPlace {
    /// A word beside the peg on which the tower belongs.
    Marker,
    /// A drawing on a shelf, with the widths and colours of the board.
    Picture(Geometry),
    /// One row, which lists over each peg its disks from the bottom up.
    Strip(u16),
}

impl GoalPlace {
    pub fn is_as_clear_as(&self, other: &Self, setup: &Setup) -> bool {
        match (self, other) {
            (Self::Picture(own), Self::Picture(other)) => {
                own.shows_every_number() >= other.shows_every_number()
            }
            (Self::Picture(_), _) => true,
            (Self::Strip(_), _) => !matches!(other, Self::Picture(_)),
            (Self::Marker, _) => setup.ends_in_plain_tower(),
        }
    }
}

/// Shares the stage between the board and its goal.
pub fn board_and_goal(
    stage: Rect,
    setup: &Setup,
    appearance: &Appearance,
) -> (Geometry, GoalPlace) {
    let resolution = appearance.resolution();
    let below = |rows| {
        let [_, rest] = Layout::vertical([Length(rows), Fill(1)]).areas(stage);
        let has_room = rest.height >= Geometry::fewest_rows(setup, resolution);
        has_room.then(|| Geometry::playable(rest, setup, appearance))
    };
    let (alone, is_tower) =
        (Geometry::playable(stage, setup, appearance), setup.ends_in_plain_tower());
    let in_cells = |thickness: f32| {
        let rows = alone.redrawn(stage, thickness).rows_of(&setup.goal) + 1;
        // A tower's marker is clear too, so its picture must not crowd the header or thin the disks.
        let board = below(rows + u16::from(is_tower)).filter(Geometry::shows_every_number)?;
        let is_clear = match thickness {
            // Without numbers, the colours and the widths must tell the disks apart.
            ..1.0 => {
                thickness >= resolution.step()
                    && board.has_whole_cell_widths()
                    && appearance.palette.depth != ColourDepth::None
            }
            1.0 => true,
            _ => board.thickness > thickness && appearance.has_two_colour_cells(),
        };
        let area = Rect { y: row_above(stage, &board, rows), height: rows, ..stage };
        let is_worth_it = !is_tower || board.thickness >= alone.thickness.min(2.0);
        let goal = GoalPlace::Picture(board.redrawn(area, thickness));
        (is_clear && is_worth_it && board.arc_rows == alone.arc_rows).then_some((board, goal))
    };
    let height = setup.goal.height();
    let in_pixels = |rows: u16| {
        let board = below(rows).filter(Geometry::shows_every_number)?;
        let area = Rect { y: row_above(stage, &board, rows), height: rows.max(1), ..stage };
        let shelf = board.shelf(area, height).filter(Geometry::shows_every_number)?;
        let is_worth_it = !is_tower || board.thickness >= alone.thickness.min(1.2);
        (is_worth_it && board.arc_rows == alone.arc_rows)
            .then_some((board, GoalPlace::Picture(shelf)))
    };
    let strip = || {
        let board = below(1).filter(|_| !is_tower)?;
        let row = row_above(stage, &board, 1);
        Some((board, GoalPlace::Strip(row)))
    };
    let pictured = match alone.measures {
        _ if setup.is_free_tower() => None,
        Measures::Pixels(_) => {
            // The picture's disks are thinner than the board's, and it needs no room above them.
            let (share, levels) = (0.62 * (height as f32 + 2.0), f32::from(setup.size()) + 5.0);
            let rows =
                (f32::from(alone.names_row() - stage.y) * share / (share + levels)).round() as u16;
            [rows, rows + 1].into_iter().find_map(in_pixels)
        }
        Measures::Cells(_) => [2.0, 1.0, 0.5].into_iter().find_map(in_cells),
    };
    pictured.or_else(strip).unwrap_or((alone, GoalPlace::Marker))
}

/// The first of some rows that end just above the lane, and above the two rows of an arrow.
fn row_above(stage: Rect, board: &Geometry, rows: u16) -> u16 {
    board
        .peg_top
        .saturating_sub(board.lane.max(2))
        .max(board.area.y)
        .saturating_sub(rows)
        .max(stage.y)
}

/// A name plate, which can hang from the base of a picture without cutting it.
pub fn goal_label(palette: &ThemePalette) -> Span<'static> {
    Span::styled(" Goal ", palette.good.reversed())
}

/// Draws the word beside the goal's peg, until the tower is there.
pub fn draw_marker(buffer: &mut Buffer, whole: Board) {
    let Board { geometry: board, scene, appearance } = whole;
    let is_due =
        matches!(scene.goal, Some(GoalPlace::Marker)) && *scene.position != scene.setup.goal;
    let Some(peg) = scene.setup.goal.tower().filter(|_| is_due) else { return };
    let (x, reach) = (board.peg_x(peg), board.peg_reach());
    let (left, word) = match board.area.right() - (x + reach + 1) {
        6.. => (x + reach + 1, "◂ goal"),
        4.. => (x + reach + 1, "goal"),
        _ => (x - reach - 4, "goal"),
    };
    let area = Rect::new(left, board.peg_top, 6, 1);
    draw_if_free(buffer, whole, Line::styled(word, appearance.palette.good), area);
}

/// Draws the picture or the strip.
pub fn draw_above(buffer: &mut Buffer, state: &mut ButtonsAndImages, board: Board) {
    let Board { geometry: board, scene, appearance } = board;
    let (setup, palette) = (scene.setup, &appearance.palette);
    match scene.goal {
        Some(GoalPlace::Picture(shelf)) => {
            let goal = Scene { shows_pegs: false, ..Scene::still(setup, &setup.goal) };
            let board = Board { geometry: shelf, scene: &goal, appearance };
            Picture { board, name: goal_label(palette) }.render(shelf.area, buffer, state);
        }
        Some(&GoalPlace::Strip(y)) => draw_strip(buffer, board, setup, y, palette),
        Some(GoalPlace::Marker) | None => {}
    }
}

/// What stands on either side of a disk's number in the strip, and between two disks.
type ChipSpacing = (&'static str, &'static str);

fn draw_strip(
    buffer: &mut Buffer,
    board: &Geometry,
    setup: &Setup,
    y: u16,
    palette: &ThemePalette,
) {
    let row = Rect::new(0, y, board.base().right(), 1);
    fill(buffer, row, '·', palette.muted);
    let label = OpaqueLine::new(Span { content: "Goal".into(), ..goal_label(palette) });
    let first = label.cells(row).right() + 1;
    label.render(row, buffer);
    let room = |peg| board.column(peg).intersection(Rect { x: first, ..board.area });
    let chips = |disks: &[Disk], (padding, gap): ChipSpacing| {
        let chip = |&disk: &Disk| {
            let style = palette.chip(Hue::of(setup, disk));
            Span::styled(format!("{padding}{disk}{padding}"), style).into()
        };
        joined(disks.iter().map(chip), &Span::raw(gap))
    };
    let fits = |line: &Line, peg| line.width() <= room(peg).width.into();
    // Numbers may touch only where each is one digit.
    let tightest = ("", if setup.size() < 10 { "" } else { " " });
    let suits_all = |&spacing: &ChipSpacing| {
        board.pegs().all(|peg| fits(&chips(setup.goal.stack(peg), spacing), peg))
    };
    let spacing = [(" ", " "), ("", " ")].into_iter().find(suits_all).unwrap_or(tightest);
    for peg in board.pegs() {
        let stack = setup.goal.stack(peg);
        // If need be, the disks in the middle are left out.
        let shortened = (1..stack.len()).rev().map(|kept| {
            let ends =
                [&stack[..kept], &stack[stack.len() - 1..]].map(|disks| chips(disks, spacing));
            joined(ends, &Span::styled("…", palette.muted))
        });
        let mut forms = [chips(stack, spacing)].into_iter().chain(shortened);
        let line = forms.find(|line| fits(line, peg)).unwrap_or_else(|| "…".into());
        let x = board.peg_x(peg).saturating_sub(line.width() as u16 / 2).max(room(peg).x);
        OpaqueLine::new(line).render(Rect { x, ..row }, buffer);
    }
}
