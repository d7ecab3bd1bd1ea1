//! What is written around the pegs: their names, the routes, the goal and the word of a win.

use ratatui::layout::Rect;

use super::regions::GoalPlace;
use super::text::{Align, Line, Piece, Sheet, joined, width};
use super::{Board, Picture, Regions, Slab};
use crate::puzzle::{Peg, Route, Routes, Setup};
use crate::tui::app::App;
use crate::tui::palette::Role;
use crate::words::peg_name;

pub fn lay_out<'a>(sheet: &mut Sheet, app: &'a App, regions: &Regions) -> Option<Picture<'a>> {
    let (board, setup) = (&regions.board, app.game.setup());
    if setup.rules().routes != Routes::Free {
        routes(sheet, board, setup);
    }
    for peg in board.pegs() {
        let (name, number) = (peg_name(setup, peg), peg.number().to_string());
        let [text, key] =
            if app.cursor == Some(peg) { [Role::Chosen; 2] } else { [Role::Text, Role::Key] };
        let line = match name.strip_suffix(&number) {
            Some(word) => vec![Piece::new(text, word), Piece::new(key, number)],
            None => vec![Piece::new(key, number + " "), Piece::new(text, name)],
        };
        // It is the name that is centred, with the key hanging to its left.
        let right = board.peg_x(peg) + (name.len() as u16).div_ceil(2);
        sheet.line(Rect::new(0, board.names_row(), right, 1), line, Align::Right);
    }
    if let Some(win) =
        app.win.as_ref().filter(|_| !setup.goal.disks().any(|(disk, _)| app.is_aloft(disk)))
    {
        let word =
            if win.score.perfect { "★  Solved perfectly  ★" } else { "★  Solved  ★" };
        let above_pegs = board.area.y.midpoint(board.peg_top);
        sheet.line(row(board.area, above_pegs), vec![Piece::new(Role::Good, word)], Align::Centre);
    }
    match regions.goal.as_ref()? {
        GoalPlace::Inset(inset) => {
            let caption =
                Rect { x: inset.area.x - 5, width: 4, ..row(inset.area, inset.base_row - 1) };
            sheet.line(caption, vec![Piece::new(Role::Muted, "Goal")], Align::Left);
            Some(Picture { board: inset.clone(), setup, position: &setup.goal })
        }
        GoalPlace::Strip(strip) => {
            for peg in board.pegs() {
                sheet.line(
                    row(board.column(peg), strip.y),
                    goal_of(board, setup, peg),
                    Align::Centre,
                );
            }
            None
        }
    }
}

fn row(area: Rect, y: u16) -> Rect {
    Rect { y, height: 1, ..area }
}

/// An arrow between each two pegs, and at the ends for a route that wraps round.
fn routes(sheet: &mut Sheet, board: &Board, setup: &Setup) {
    let rules = setup.rules();
    // Beside the names where there is room, and otherwise cut into the base.
    let (y, shaft) = if board.column(Peg::FIRST).width >= 23 {
        (board.names_row(), "──")
    } else {
        (board.base_row, "")
    };
    let mut arrow = |area: Rect, text: String, align| {
        sheet.line(row(area, y), vec![Piece::new(Role::Key, text)], align)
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
fn goal_of(board: &Board, setup: &Setup, peg: Peg) -> Line {
    let caption = |text| vec![Piece::new(Role::Muted, text)];
    let room = board.column(peg).width - 1;
    let chip =
        |&disk| vec![Piece::new(Role::Chip(board.hue(setup, Slab::Disk(disk))), format!("{disk}"))];
    let mut parts: Vec<Line> = setup.goal.stack(peg).iter().map(chip).collect();
    if parts.is_empty() {
        return caption("goal: empty");
    }
    if room >= 18 {
        parts.insert(0, caption("goal"));
    }
    let line = |parts: &[Line]| joined(parts.iter().cloned(), &Piece::gap(1));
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
