//! A puzzle's start and goal with its limits, as large as an area allows.

use hanoi::puzzle::{Peg, Setup};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{StatefulWidget, Widget};

use crate::text::{self, Charset};
use crate::tui::appearance::{Appearance, Renderer};
use crate::tui::board::{Board, Geometry, Picture, PictureLimits, Scene, goal_label};
use crate::tui::palette::ColourDepth;
use crate::tui::render::{ButtonsAndImages, CellSize};
use crate::tui::widgets::{wrapped, wrapped_height};

/// A narrower column has no room for a disk.
const NARROWEST_COLUMN: u16 = 6;

/// The rows of a base and of a tower whose disks are too many to be drawn one by one.
const FEWEST_SHARED_ROWS: u16 = 3;

/// The two positions are drawn where there is room, and otherwise written.
pub struct StartAndGoal<'a> {
    pub setup: &'a Setup,
    pub appearance: &'a Appearance,
}

impl StatefulWidget for StartAndGoal<'_> {
    type State = ButtonsAndImages;

    fn render(self, area: Rect, buffer: &mut Buffer, state: &mut ButtonsAndImages) {
        let Self { setup, appearance } = self;
        let palette = &appearance.palette;
        let labels = [Span::styled(" Start ", palette.frame.reversed()), goal_label(palette)];
        let ends = labels.into_iter().zip([&setup.start, &setup.goal]);
        let (whole, limit_rows) = (area, PictureLimits::rows(setup, area.height));
        let area = Rect { height: whole.height.saturating_sub(limit_rows), ..whole };
        let boards = match appearance.renderer {
            Renderer::Pixels(cell) => in_pixels(area, setup, cell),
            Renderer::Cells => {
                [side_by_side(area, setup, appearance), stacked(area, setup, appearance)]
                    .into_iter()
                    .flatten()
                    .max_by(|[a, _], [b, _]| a.thickness.min(1.0).total_cmp(&b.thickness.min(1.0)))
            }
        };
        let Some(boards) = boards else {
            let lines = ends.map(|(label, position)| label + Span::raw(format!(" {position}")));
            let limits = text::own_rule(setup).filter(|_| setup.has_limits());
            let all = Text::from_iter(lines.clone().chain(limits.map(Line::from)));
            let is_whole = wrapped_height(&all.lines, whole.width) <= whole.height;
            return wrapped(if is_whole { all } else { lines.collect() }).render(whole, buffer);
        };
        for ((name, position), geometry) in ends.zip(&boards) {
            let board = Board { geometry, scene: &Scene::still(setup, position), appearance };
            Picture { board, name }.render(geometry.area, buffer, state);
        }
        let [start, goal] = &boards;
        let lowest = if goal.area.y > start.area.y { goal } else { start };
        let below = Rect { y: lowest.area.bottom(), height: limit_rows, ..lowest.area };
        PictureLimits { board: lowest, setup, palette }.render(below, buffer);
    }
}

/// The two side by side, or the start above the goal, whichever makes the larger disks.
fn in_pixels(area: Rect, setup: &Setup, cell: CellSize) -> Option<[Geometry; 2]> {
    let tallest = setup.start.height().max(setup.goal.height());
    let pair = |size: Size, across: u16, down: u16| {
        let is_roomy =
            size.width >= NARROWEST_COLUMN * u16::from(setup.rules().pegs) && size.height >= 2;
        let board = |area| Geometry::picture_in_pixels(area, setup, tallest, cell);
        let largest = is_roomy.then(|| board(Rect::from((area.as_position(), size))))?;
        // The rows that the pegs don't reach go above and below the pair.
        let height = size.height - (largest.peg_top - area.y);
        let (gap, first) = (u16::from(height < size.height), Rect { height, ..largest.area });
        let y = area.y + (area.height - height - down * (height + gap)) / 2;
        let second = Rect { x: area.x + across, y: y + down * (height + gap), ..first };
        Some([Rect { y, ..first }, second].map(board))
    };
    let half_width = (area.width / 2).saturating_sub(1);
    let layouts = [
        pair(Size::new(half_width, area.height), area.width - half_width, 0),
        pair(Size::new(area.width, area.height / 2), 0, 1),
    ];
    let disk_area = |board: &Geometry| board.thickness * board.width(1);
    layouts.into_iter().flatten().max_by(|[a, _], [b, _]| disk_area(a).total_cmp(&disk_area(b)))
}

/// The start above the goal.
fn stacked(area: Rect, setup: &Setup, appearance: &Appearance) -> Option<[Geometry; 2]> {
    boards(area, setup, appearance).find_map(|board| {
        let [start, goal] = [&setup.start, &setup.goal].map(|ends| board.rows_of(ends) + 1);
        // Thick disks are only worth having if their pegs show above them.
        let tips = u16::from(board.thickness > 1.0);
        let spare = area.height.checked_sub(start + goal + 2 * tips)? + 2 * tips;
        let whole = start.max(goal) + 1;
        let [start, goal] = match area.height.checked_sub(2 * whole) {
            Some(_) => [whole; 2],
            // The start's name hangs over the first peg, and must not seem to name the goal's tower.
            None if setup.goal.stack(Peg::FIRST).len() == setup.goal.height() => {
                [start + spare / 2, goal + spare.div_ceil(2)]
            }
            None => [start + spare.div_ceil(2), goal + spare / 2],
        };
        let gap = (area.height - start - goal).min(1);
        let y = area.y + (area.height - start - goal - gap) / 2;
        let places = [(y, start), (y + start + gap, goal)];
        Some(places.map(|(y, height)| board.redrawn(Rect { y, height, ..area }, board.thickness)))
    })
}

/// None unless half the width tells all the sizes apart, or nothing but numbers could.
fn side_by_side(area: Rect, setup: &Setup, appearance: &Appearance) -> Option<[Geometry; 2]> {
    let half = Rect { width: (area.width / 2).saturating_sub(1), ..area };
    let needs_numbers =
        appearance.palette.depth == ColourDepth::None || appearance.charset == Charset::Ascii;
    let is_clear = |board: &Geometry| {
        board.has_whole_cell_widths() || needs_numbers && board.shows_every_number()
    };
    let board = boards(half, setup, appearance).next().filter(is_clear)?;
    let height = (board.rows_of(&setup.start).max(board.rows_of(&setup.goal)) + 2).min(area.height);
    let y = area.y + (area.height - height) / 2;
    Some(
        [area.x, area.right() - half.width]
            .map(|x| board.redrawn(Rect { x, y, height, ..half }, board.thickness)),
    )
}

/// The boards that hold one of the two positions in an area, from the thickest disks down.
fn boards(area: Rect, setup: &Setup, appearance: &Appearance) -> impl Iterator<Item = Geometry> {
    let tallest = setup.start.height().max(setup.goal.height());
    let is_wide_enough = area.width >= NARROWEST_COLUMN * u16::from(setup.rules().pegs);
    let most_rows = if is_wide_enough { area.height.min(3 * tallest as u16 + 1) } else { 0 };
    (2..=most_rows)
        .rev()
        .map(move |height| {
            Geometry::picture_in_cells(Rect { height, ..area }, setup, tallest, appearance)
        })
        .filter(move |board| {
            let step = appearance.resolution().step();
            board.thickness >= step / 2.0
                || setup.is_free_play() && board.area.height >= FEWEST_SHARED_ROWS
        })
}
