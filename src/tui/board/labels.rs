//! The text around the pegs: their names and heights, the routes, the goal and the pointers. Every
//! renderer shares it.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::geometry::Tier;
use super::{Geometry, Scene, routes};
use crate::keys::{Action, Key};
use crate::puzzle::{Disk, Peg, Route, Routes, Setup};
use crate::text::peg_name;
use crate::tui::palette::Palette;
use crate::tui::render::Page;

pub fn draw(page: &mut Page, board: &Geometry, scene: &Scene, palette: &Palette) {
    let Some(keymap) = scene.keymap else { return };
    if let Some(peg) = scene.setup.goal.tower().filter(|_| *scene.position != scene.setup.goal) {
        let left = board.peg_x(peg) + 1 + board.lane() / 6;
        let beside_tip = Rect::new(left, board.peg_top, board.area.right() - left, 1);
        let label = if beside_tip.width >= 6 { "◂ goal" } else { "goal" };
        page.line(beside_tip, Span::styled(label, palette.good));
    }
    draw_heights(page, board, scene, palette);
    let (rules, mut names) = (scene.setup.rules(), Vec::new());
    for peg in board.pegs() {
        let name = match peg_name(scene.setup, peg) {
            _ if board.column(peg).width < 13 && board.pegs().count() == 3 => {
                ["Peg 1", "Peg 2", "Peg 3"][peg.index()]
            }
            name => name,
        };
        let [text, key_style] = if scene.cursor == Some(peg) {
            [palette.chosen; 2]
        } else if scene.refusing.contains(&peg) {
            [palette.muted; 2]
        } else {
            [Style::new(), palette.key]
        };
        let line = match (keymap.key(Action::Peg(peg)), name.strip_suffix(peg.digit())) {
            (Some(Key::Char(key)), Some(word)) if key == peg.digit() => {
                Span::styled(word, text) + Span::styled(key.to_string(), key_style)
            }
            (Some(key), _) => Span::styled(format!("{key} "), key_style) + Span::styled(name, text),
            (None, _) => Span::styled(name, text).into(),
        };
        // The name is what is centred, with the key hanging to its left.
        let right = board.peg_x(peg) + (name.len() as u16).div_ceil(2);
        names.push(page.line(Rect::new(0, board.names_row(), right, 1), line.right_aligned()));
    }
    if rules.routes != Routes::FREE {
        routes::draw(page, board, rules, &names, palette.accent);
    }
}

/// Draws what stands just above the pegs: refusals, and the arrow of a move or else the cursor.
pub fn draw_pointers(page: &mut Page, board: &Geometry, scene: &Scene, palette: &Palette) {
    let y = board.peg_top - 1;
    for &peg in &scene.refusing {
        let above_height = board.tip_row(scene.setup, peg).saturating_sub(2);
        page.put(board.peg_x(peg), y.max(above_height), '✕', palette.bad);
    }
    if let Some(route) = scene.mistake {
        // Without a second row above the pegs, this arrow crosses their tips.
        let y = if y > board.area.y { y - 1 } else { y + 1 };
        draw_move(page, board, route, y, Span::styled(" played ", palette.bad));
    }
    if let Some(route) = scene.arrow {
        let word = if scene.mistake.is_some() { " better " } else { "" };
        draw_move(page, board, route, y, Span::styled(word, palette.key));
    } else if let Some(peg) = scene.cursor.filter(|_| scene.ghosts.is_empty()) {
        page.put(board.peg_x(peg), y, '▼', palette.key);
    }
}

/// Lists under each peg the disks that belong on it.
pub fn draw_goal_strip(
    page: &mut Page,
    board: &Geometry,
    setup: &Setup,
    y: u16,
    palette: &Palette,
) {
    for peg in board.pegs() {
        page.line(Rect { y, ..board.column(peg) }, goal_of(board, setup, peg, palette).centered());
    }
}

/// Says above each short peg how many disks it holds.
fn draw_heights(page: &mut Page, board: &Geometry, scene: &Scene, palette: &Palette) {
    for peg in board.pegs().filter(|_| scene.shows_pegs) {
        let Some(holds) = scene.setup.short_peg_height(peg) else { continue };
        let row = Rect { y: board.tip_row(scene.setup, peg) - 1, ..board.column(peg) };
        page.line(row, Line::styled(format!("holds {holds}"), palette.muted).centered());
    }
}

/// An arrow from above one peg down to another, with a word on its shaft if that fits.
fn draw_move(page: &mut Page, board: &Geometry, route: Route, y: u16, word: Span<'static>) {
    let ([from, to], style) = ([route.from, route.to].map(|peg| board.peg_x(peg)), word.style);
    let shaft = Rect::new(from.min(to) + 1, y, from.abs_diff(to) - 1, 1);
    page.fill(shaft, '─', style);
    page.put(from, y, if from < to { '╭' } else { '╮' }, style);
    page.put(to, y, '▼', style);
    if word.width() <= shaft.width.into() {
        page.line(shaft, word.into_centered_line());
    }
}

/// The disks that belong on a peg, bottom first, leaving out the middle ones if need be.
fn goal_of(board: &Geometry, setup: &Setup, peg: Peg, palette: &Palette) -> Line<'static> {
    let caption = |text| Span::styled(text, palette.muted);
    let chip = |&disk: &Disk| {
        Span::styled(disk.to_string(), palette.chip(board.hue(setup, Tier::Disk(disk))))
    };
    let mut parts: Vec<Span> = setup.goal.stack(peg).iter().map(chip).collect();
    let room = usize::from(board.column(peg).width - 1);
    if parts.is_empty() {
        return caption(if room >= 10 { "goal: empty" } else { "goal: –" }).into();
    }
    if room >= 18 {
        parts.insert(0, caption("goal"));
    }
    let mut has_ellipsis = false;
    while parts.iter().map(|part| part.width() + 1).sum::<usize>() - 1 > room && parts.len() > 3 {
        let next_to_last = parts.len() - 2;
        if has_ellipsis {
            parts.remove(next_to_last - 1);
        } else {
            (parts[next_to_last], has_ellipsis) = (caption("…"), true);
        }
    }
    parts.into_iter().flat_map(|part| [Span::raw(" "), part]).skip(1).collect()
}
