//! What is written around the pegs: their names, the routes and the goal.

use ratatui::layout::Rect;

use super::geometry::Tier;
use super::{Geometry, Scene};
use crate::keys::Key;
use crate::puzzle::{Peg, Route, Routes, Setup};
use crate::text::peg_name;
use crate::tui::draw::{Align, Page, Piece, Pieces, joined, row, width};
use crate::tui::palette::Role;

pub fn draw(page: &mut Page, board: &Geometry, scene: &Scene, keys: &[Option<Key>; 4]) {
    if let Some(peg) = scene.setup.goal.tower().filter(|_| *scene.position != scene.setup.goal) {
        let left = board.peg_x(peg) + 1 + board.lane() / 6;
        let beside_tip = Rect::new(left, board.peg_top, board.area.right() - left, 1);
        page.line(
            beside_tip,
            vec![Piece::new(Role::Good, if beside_tip.width >= 6 { "◂ goal" } else { "goal" })],
            Align::Left,
        );
    }
    if scene.setup.rules().routes != Routes::Free {
        routes(page, board, scene.setup);
    }
    for peg in board.pegs() {
        let name = match peg_name(scene.setup, peg) {
            _ if board.column(peg).width < 13 && board.pegs().count() == 3 => {
                ["Peg 1", "Peg 2", "Peg 3"][peg.index()]
            }
            name => name,
        };
        let [text, key_role] = if scene.cursor == Some(peg) {
            [Role::Chosen; 2]
        } else if scene.refusing.contains(&peg) {
            [Role::Muted; 2]
        } else {
            [Role::Text, Role::Key]
        };
        let line = match (keys[peg.index()], name.strip_suffix(peg.digit())) {
            (Some(Key::Char(key)), Some(word)) if key == peg.digit() => {
                vec![Piece::new(text, word), Piece::new(key_role, key)]
            }
            (Some(key), _) => vec![Piece::new(key_role, format!("{key} ")), Piece::new(text, name)],
            (None, _) => vec![Piece::new(text, name)],
        };
        // It is the name that is centred, with the key hanging to its left.
        let right = board.peg_x(peg) + (name.len() as u16).div_ceil(2);
        page.line(Rect::new(0, board.names_row(), right, 1), line, Align::Right);
    }
}

/// Lists under each peg the disks that belong on it.
pub fn draw_goal_strip(page: &mut Page, board: &Geometry, setup: &Setup, y: u16) {
    for peg in board.pegs() {
        page.line(row(board.column(peg), y), goal_of(board, setup, peg), Align::Centre);
    }
}

/// An arrow between each two pegs, and at the ends for a route that wraps round.
fn routes(page: &mut Page, board: &Geometry, setup: &Setup) {
    let rules = setup.rules();
    // Beside the names where there is room, and otherwise cut into the base.
    let (y, shaft) = if board.column(Peg::FIRST).width >= 23 {
        (board.names_row(), "──")
    } else {
        (board.base_row, "")
    };
    let mut arrow = |area: Rect, text: String, align| {
        page.line(row(area, y), vec![Piece::new(Role::Key, text)], align)
    };
    for (left, right) in board.pegs().zip(board.pegs().skip(1)) {
        let tail = if rules.allow(Route::new(right, left)) { "←" } else { "" };
        let between = Rect {
            x: board.peg_x(left),
            width: board.peg_x(right) - board.peg_x(left) - 2,
            ..board.area
        };
        arrow(between, format!(" {tail}{shaft}→ "), Align::Centre);
    }
    let last = rules.last_peg();
    if rules.allow(Route::new(last, Peg::FIRST)) {
        arrow(board.column(Peg::FIRST), format!("{} → ", last.number()), Align::Left);
        arrow(board.column(last), " → 1".into(), Align::Right);
    }
}

/// The disks that belong on a peg, bottom first, leaving out the middle ones if need be.
fn goal_of(board: &Geometry, setup: &Setup, peg: Peg) -> Pieces {
    let caption = |text| vec![Piece::new(Role::Muted, text)];
    let room = board.column(peg).width - 1;
    let chip =
        |&disk| vec![Piece::new(Role::Chip(board.hue(setup, Tier::Disk(disk))), format!("{disk}"))];
    let mut parts: Vec<Pieces> = setup.goal.stack(peg).iter().map(chip).collect();
    if parts.is_empty() {
        return caption("goal: empty");
    }
    if room >= 18 {
        parts.insert(0, caption("goal"));
    }
    let line = |parts: &[Pieces]| joined(parts.iter().cloned(), &Piece::gap(1));
    let mut has_ellipsis = false;
    while width(&line(&parts)) > room && parts.len() > 3 {
        let next_to_last = parts.len() - 2;
        if has_ellipsis {
            parts.remove(next_to_last - 1);
        } else {
            (parts[next_to_last], has_ellipsis) = (caption("…"), true);
        }
    }
    line(&parts)
}
