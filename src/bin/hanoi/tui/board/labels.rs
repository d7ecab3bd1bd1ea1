//! The text around the pegs: their names and heights, the routes and the pointers. Every
//! renderer shares it.

use hanoi::puzzle::{Peg, Routes, Setup};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::{Board, Geometry, routes};
use crate::keys::Action;
use crate::text::{counted, numbered_peg, peg_label, short_peg_name};
use crate::tui::appearance::Appearance;
use crate::tui::render::put;
use crate::tui::widgets::OpaqueLine;

/// Draws the pegs' names, and the routes between them.
pub fn draw_names(buffer: &mut Buffer, board: Board) {
    let Board { geometry: board, scene, appearance: Appearance { palette, .. } } = board;
    let Some(keymap) = scene.keymap else { return };
    let (rules, mut names) = (scene.setup.rules(), Vec::new());
    // Between long names the routes' arrows would have to cut holes in a base of pixels.
    let needs_gaps = board.is_in_pixels() && rules.routes != Routes::FREE;
    let margin = if needs_gaps { 6 } else { 2 };
    let fits = |name: &str, peg| Span::raw(name).width() + margin <= board.column(peg).width.into();
    let name_of = [peg_label, short_peg_name]
        .into_iter()
        .find(|name_of| board.pegs().all(|peg| fits(name_of(scene.setup, peg), peg)));
    for peg in board.pegs() {
        let name = name_of.map_or(numbered_peg(peg), |name_of| name_of(scene.setup, peg));
        let [text, key_style] = if scene.cursor == Some(peg) {
            [palette.chosen; 2]
        } else if scene.refusing.contains(&peg) {
            [palette.muted; 2]
        } else {
            [Style::new(), palette.key]
        };
        let line = match (keymap.key_name(Action::Peg(peg)), name.strip_suffix(peg.digit())) {
            (Some(key), Some(word)) if key.chars().eq([peg.digit()]) => {
                Span::styled(word, text) + Span::styled(key, key_style)
            }
            (Some(key), _) => Span::styled(format!("{key} "), key_style) + Span::styled(name, text),
            (None, _) => Span::styled(name, text).into(),
        };
        // The name is what is centred, with the key hanging to its left.
        let right = board.peg_x(peg) + (Span::raw(name).width() as u16).div_ceil(2);
        let (label, row) =
            (OpaqueLine::new(line.right_aligned()), Rect::new(0, board.names_row(), right, 1));
        names.push(label.cells(row));
        label.render(row, buffer);
    }
    if rules.routes != Routes::FREE {
        routes::draw(buffer, board, rules, &names, palette.accent);
    }
}

/// The row just above the pegs. It is above the stacks and the words on short pegs too, if it can be.
pub fn pointer_row(Board { geometry: board, scene, .. }: Board) -> u16 {
    let tops = board.pegs().map(|peg| board.top_row(scene.position, peg));
    let heights = board.pegs().filter_map(|peg| height_row(board, scene.setup, peg));
    tops.chain(heights).fold(board.peg_top, u16::min).max(board.area.y + 1) - 1
}

/// Draws the cursor, and a cross above each peg that refuses a disk.
pub fn draw_pointers(buffer: &mut Buffer, whole: Board) {
    let Board { geometry: board, scene, appearance: Appearance { palette, .. } } = whole;
    let y = pointer_row(whole);
    let has_other_pointer = scene.arrow.or(scene.mistake).is_some() || !scene.ghosts.is_empty();
    if let Some(peg) = scene.cursor.filter(|_| !has_other_pointer) {
        put(buffer, board.peg_x(peg), y, '▼', palette.key);
    }
    for &peg in &scene.refusing {
        let above_height = height_row(board, scene.setup, peg).map_or(y, |row| row - 1);
        put(buffer, board.peg_x(peg), y.max(above_height), '✕', palette.bad);
    }
}

/// Says above each short peg how many disks it holds.
pub fn draw_heights(buffer: &mut Buffer, whole: Board) {
    let Board { geometry: board, scene, appearance } = whole;
    for peg in board.pegs().filter(|_| scene.shows_pegs && scene.keymap.is_some()) {
        let (Some(y), Some(words)) =
            (height_row(board, scene.setup, peg), height_words(board, scene.setup, peg))
        else {
            continue;
        };
        let line = Line::styled(words, appearance.palette.muted).centered();
        draw_if_free(buffer, whole, line, Rect { y, ..board.column(peg) });
    }
}

/// None unless the peg is a short one. A bare number would be taken for that of a disk.
pub fn height_words(board: &Geometry, setup: &Setup, peg: Peg) -> Option<String> {
    let holds = setup.short_peg_height(peg)?;
    // The words are narrower than their column, so that they don't run into those of the next peg.
    Some(match board.column(peg).width {
        13.. => format!("max {}", counted(holds.into(), "disk")),
        9.. => format!("height {holds}"),
        _ => format!("{holds} high"),
    })
}

/// Draws some words among the pegs, unless a disk or an arrow would hide any of them.
pub fn draw_if_free(buffer: &mut Buffer, board: Board, words: Line, area: Rect) {
    let label = OpaqueLine::new(words);
    let cells = label.cells(area);
    let is_blank = |at| buffer.cell(at).is_some_and(|cell| cell.symbol() == " ");
    if cells.positions().all(is_blank) && !board.scene.covers(board.geometry, cells) {
        label.render(area, buffer);
    }
}

/// The row of the words above a short peg. None for a tall one.
fn height_row(board: &Geometry, setup: &Setup, peg: Peg) -> Option<u16> {
    setup.short_peg_height(peg)?;
    Some(board.tip(setup, peg) as u16 - 1)
}
