//! The goal, over the pegs that it belongs to, in the clearest form that the rows allow.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::geometry::{ROW, Tier};
use super::{Geometry, Scene, draw_picture};
use crate::puzzle::{Disk, Peg, Setup};
use crate::tui::appearance::Appearance;
use crate::tui::palette::{ColourDepth, Palette};
use crate::tui::render::Page;
use crate::tui::widgets::{joined, take_top};

pub enum GoalPlace {
    /// A word beside the peg on which the tower belongs.
    Marker,
    /// A drawing on a shelf, with the widths and colours of the board.
    Picture(Geometry),
    /// One row, which lists over each peg its disks from the bottom up.
    Strip(u16),
}

/// Shares the stage between the board and its goal.
pub fn board_and_goal(
    stage: Rect,
    setup: &Setup,
    appearance: &Appearance,
) -> (Geometry, GoalPlace) {
    let resolution = appearance.resolution();
    let below = |rows| {
        let mut rest = stage;
        take_top(&mut rest, rows);
        let has_room = rest.height >= Geometry::fewest_rows(setup, resolution);
        has_room.then(|| Geometry::playable(rest, setup, resolution))
    };
    let (alone, is_tower) =
        (Geometry::playable(stage, setup, resolution), setup.ends_in_plain_tower());
    let picture = |thickness: u16| {
        let rows = (setup.goal.height() as u16 * thickness).div_ceil(ROW) + 1;
        let board = below(rows).filter(Geometry::shows_every_number)?;
        let is_clear = match thickness {
            // Without numbers, the colours and the widths must tell the disks apart.
            ..ROW => {
                thickness >= resolution.eighths()
                    && board.has_whole_cell_widths()
                    && appearance.palette.depth != ColourDepth::None
            }
            ROW => true,
            _ => board.thickness > thickness,
        };
        // A tower's marker is clear too, so its picture must not cost the disks their body.
        let is_worth_it = !is_tower || board.thickness >= alone.thickness.min(2 * ROW);
        let area = Rect { y: row_above(stage, &board, rows), height: rows, ..stage };
        let goal = GoalPlace::Picture(board.redrawn(area, thickness));
        (is_clear && is_worth_it && board.arc_rows == alone.arc_rows).then_some((board, goal))
    };
    let strip = || {
        let board = below(1).filter(|_| !is_tower)?;
        let row = row_above(stage, &board, 1);
        Some((board, GoalPlace::Strip(row)))
    };
    let needs_picture = !(is_tower && setup.is_free_play());
    let pictured = [2 * ROW, ROW, ROW / 2].into_iter().filter(|_| needs_picture).find_map(picture);
    pictured.or_else(strip).unwrap_or((alone, GoalPlace::Marker))
}

/// The first of some rows that end just above the lane.
fn row_above(stage: Rect, board: &Geometry, rows: u16) -> u16 {
    (board.peg_top - board.lane()).saturating_sub(rows).max(stage.y)
}

/// A name plate, which can hang from the base of a picture without cutting it.
pub fn goal_label(palette: &Palette) -> Span<'static> {
    Span::styled(" Goal ", palette.good.reversed())
}

pub fn draw(page: &mut Page, board: &Geometry, scene: &Scene, appearance: &Appearance) {
    let (setup, palette) = (scene.setup, &appearance.palette);
    let label = goal_label(palette);
    match scene.goal {
        Some(GoalPlace::Marker) if *scene.position != setup.goal => {
            let Some(peg) = setup.goal.tower() else { return };
            let left = board.peg_x(peg) + 1 + board.lane() / 6;
            let beside_tip = Rect::new(left, board.peg_top, board.area.right() - left, 1);
            let word = if beside_tip.width >= 6 { "◂ goal" } else { "goal" };
            page.line(beside_tip, Span::styled(word, palette.good));
        }
        Some(GoalPlace::Picture(shelf)) => {
            let goal = Scene { shows_pegs: false, ..Scene::still(setup, &setup.goal) };
            draw_picture(page, shelf, &goal, appearance);
            page.line(shelf.base(), label);
        }
        Some(&GoalPlace::Strip(y)) => {
            let row = Rect { y, x: 0, width: board.base().right(), height: 1 };
            page.fill(row, '·', palette.muted);
            let mut taken = page.line(row, label).right() + 1;
            for peg in board.pegs() {
                let column = board.column(peg);
                let room = column.right().saturating_sub(column.x.max(taken));
                let disks = disks_of(board, setup, peg, room, palette);
                let x = board.peg_x(peg).saturating_sub(disks.width() as u16 / 2).max(taken);
                taken = page.line(Rect { x, width: room, ..row }, disks).right() + 1;
            }
        }
        Some(GoalPlace::Marker) | None => {}
    }
}

/// The disks that belong on a peg, bottom first, as wide as they can be in the room. If need be,
/// those in the middle are left out.
fn disks_of(
    board: &Geometry,
    setup: &Setup,
    peg: Peg,
    room: u16,
    palette: &Palette,
) -> Line<'static> {
    let stack = setup.goal.stack(peg);
    let chips = |disks: &[Disk], padding: &str, gap: &'static str| {
        let chip = |&disk: &Disk| {
            let style = palette.chip(board.hue(setup, Tier::Disk(disk)));
            Span::styled(format!("{padding}{disk}{padding}"), style).into()
        };
        joined(disks.iter().map(chip), &Span::raw(gap))
    };
    let shortened = (1..stack.len()).rev().map(|kept| {
        let ends = [&stack[..kept], &stack[stack.len() - 1..]].map(|disks| chips(disks, "", " "));
        joined(ends, &Span::styled("…", palette.muted))
    });
    // Numbers may touch only where each is one digit.
    let may_touch = setup.size() < 10;
    let whole = [(" ", " "), ("", " ")].into_iter().chain(may_touch.then_some(("", "")));
    let mut forms = whole.map(|(padding, gap)| chips(stack, padding, gap)).chain(shortened);
    forms.find(|form| form.width() <= room.into()).unwrap_or_else(|| chips(stack, "", " "))
}
