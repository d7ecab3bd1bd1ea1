//! Limited routes as a diagram whose nodes are the pegs' names: arrows between neighbours, and an
//! arc under the names for each pair that is further apart.

use hanoi::puzzle::{Peg, Route, Routes, Rules};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Clear, Widget};

use super::Geometry;
use crate::tui::render::{fill, put};
use crate::tui::widgets::OpaqueLine;

const ARROW_IN_BASE: u16 = 3;

/// The pairs of pegs that need an arc, each from left to right. The shorter arcs come first.
pub fn arcs(rules: Rules) -> impl Iterator<Item = Route> {
    let [a, b, c, d] = Peg::ALL;
    let pairs = [Route::new(a, c), Route::new(b, d), Route::new(a, d)].into_iter();
    let is_joined = move |&pair: &Route| rules.allow(pair) || rules.allow(pair.reversed());
    pairs.filter(move |_| rules.routes != Routes::FREE).filter(is_joined)
}

/// `names` has the cells of each peg's name.
pub fn draw(buffer: &mut Buffer, board: &Geometry, rules: Rules, names: &[Rect], style: Style) {
    if usize::from(board.arc_rows) < arcs(rules).count() {
        list_exits(buffer, board, rules, style);
    } else {
        draw_arrows(buffer, board, rules, names, style);
    }
}

/// Draws in the row of the names, and in one more for each arc.
pub fn draw_arrows(
    buffer: &mut Buffer,
    board: &Geometry,
    rules: Rules,
    names: &[Rect],
    style: Style,
) {
    let names_row = names[0].y;
    let gap = |names: &[Rect]| names[1].left().saturating_sub(names[0].right());
    // Between long names in a narrow window, the arrows cut into the base instead.
    let names_leave_room = names.windows(2).all(|names| gap(names) >= 3);
    for (pegs, names) in Peg::ALL.windows(2).zip(names.windows(2)) {
        let cells = if names_leave_room {
            Rect::new(names[0].right() + 1, names_row, gap(names) - 2, 1)
        } else {
            let middle = board.peg_x(pegs[0]).midpoint(board.peg_x(pegs[1]));
            Clear.render(Rect::new(middle - 2, board.base_row, ARROW_IN_BASE + 2, 1), buffer);
            Rect::new(middle - 1, board.base_row, ARROW_IN_BASE, 1)
        };
        draw_arrow(buffer, cells, rules, Route::new(pegs[0], pegs[1]), style);
    }
    for (pair, y) in arcs(rules).zip(names_row + 1..) {
        // Where two arcs meet a peg, the longer one goes round the outside.
        let (left, right) = (board.peg_x(pair.from), board.peg_x(pair.to));
        let (left, right) = match (arcs(rules).count(), pair.to.index() - pair.from.index()) {
            (1, _) => (left, right),
            (_, 2) => (left + 1, right - 1),
            _ => (left - 1, right + 1),
        };
        draw_arrow(buffer, Rect::new(left + 1, y, right - left - 1, 1), rules, pair, style);
        for (x, corner) in [(left, '╰'), (right, '╯')] {
            fill(buffer, Rect::new(x, names_row + 1, 1, y - names_row - 1), '│', style);
            put(buffer, x, y, corner, style);
        }
    }
}

/// A line with a head at each end that disks may move towards. `pair` goes from left to right.
fn draw_arrow(buffer: &mut Buffer, cells: Rect, rules: Rules, pair: Route, style: Style) {
    let (goes_right, goes_left) = (rules.allow(pair), rules.allow(pair.reversed()));
    if !goes_right && !goes_left {
        return;
    }
    fill(buffer, cells, '─', style);
    if goes_left {
        put(buffer, cells.left(), cells.y, '◀', style);
    }
    if goes_right {
        put(buffer, cells.right() - 1, cells.y, '▶', style);
    }
    if goes_left && goes_right && cells.width == 1 {
        put(buffer, cells.x, cells.y, '↔', style);
    }
    // The end of a long arc is far from where the eye meets it, so the arc gets a second head.
    // That head stands between two pegs: right under one, it would seem to lead there.
    let gaps = u16::from(pair.to.number() - pair.from.number());
    if goes_left != goes_right && gaps > 1 {
        let (gap_width, gaps_to_left) = (cells.width / gaps, if goes_right { gaps - 2 } else { 1 });
        let x = cells.x + gap_width * gaps_to_left + gap_width / 2;
        put(buffer, x, cells.y, if goes_right { '▶' } else { '◀' }, style);
    }
}

/// With too few rows for the arcs, each peg lists where its disks may go: under its name, or else in
/// the base.
fn list_exits(buffer: &mut Buffer, board: &Geometry, rules: Rules, style: Style) {
    let y = if board.arc_rows > 0 { board.names_row() + 1 } else { board.base_row };
    for peg in board.pegs() {
        let row = Rect { y, ..board.column(peg) };
        let label =
            OpaqueLine::new(Line::styled(format!(" {} ", exits(rules, peg)), style).centered());
        label.render(row, buffer);
    }
}

/// Where the disks of a peg may go, as in `→1,3`.
pub fn exits(rules: Rules, peg: Peg) -> String {
    let exits = rules.allowed_routes().filter(|route| route.from == peg);
    let exits: Vec<String> = exits.map(|route| route.to.number().to_string()).collect();
    if exits.is_empty() { "→none".into() } else { format!("→{}", exits.join(",")) }
}
