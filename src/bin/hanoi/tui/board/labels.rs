//! The text around the pegs: their names and heights, the routes and the pointers. Every
//! renderer shares it.

use hanoi::puzzle::{Peg, Routes, Setup};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::arrow::{self, ArrowKind};
use super::{Board, Geometry, routes};
use crate::keys::Action;
use crate::text::{counted, numbered_peg, peg_name, short_peg_name};
use crate::tui::appearance::Appearance;
use crate::tui::render::{ButtonsAndImages, put};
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
    let name_of = [peg_name, short_peg_name]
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

/// Draws what stands just above the pegs: the arrow of a move or else the cursor, and refusals.
pub fn draw_pointers(buffer: &mut Buffer, state: &mut ButtonsAndImages, whole: Board) {
    let Board { geometry: board, scene, appearance: Appearance { palette, .. } } = whole;
    // The pointers keep above the stacks and the words on short pegs, if there is a row for them.
    let tops = board.pegs().map(|peg| board.top_row(scene.position, peg));
    let heights = board.pegs().filter_map(|peg| height_row(board, scene.setup, peg));
    let y = (tops.chain(heights).fold(board.peg_top, u16::min).max(board.area.y + 1)) - 1;
    match (scene.arrow, scene.mistake) {
        (Some(better), Some(played)) => {
            // Without a second row above the pegs, one arrow takes the place of their tips.
            let played_y = if y > board.area.y { y - 1 } else { y + 1 };
            if played_y > y && board.is_in_pixels() {
                state.clear(Rect { y: played_y, height: 1, ..board.area }, buffer);
            }
            arrow::draw_with_word(
                buffer,
                board,
                played,
                played_y,
                Span::styled(" played ", palette.bad),
            );
            arrow::draw_with_word(buffer, board, better, y, Span::styled(" better ", palette.key));
        }
        (Some(route), None) => arrow::draw(buffer, state, whole, route, y, ArrowKind::Next),
        (None, Some(route)) => arrow::draw(buffer, state, whole, route, y, ArrowKind::Refused),
        (None, None) => {
            if let Some(peg) = scene.cursor.filter(|_| scene.ghosts.is_empty()) {
                put(buffer, board.peg_x(peg), y, '▼', palette.key);
            }
        }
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
    Some(match board.column(peg).width {
        11.. => format!("max {}", counted(holds.into(), "disk")),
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
