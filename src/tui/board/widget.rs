//! Puts a scene on a page.

use ratatui::layout::Rect;

use super::confetti::Confetti;
use super::geometry::Tier;
use super::slab::{Heap, Slab};
use super::{Geometry, Scene, legend};
use crate::puzzle::{Move, Position, Route, Setup};
use crate::tui::appearance::Appearance;
use crate::tui::draw::Page;
use crate::tui::palette::Role;
use crate::words::Charset;

/// A small, still drawing of a position.
pub fn draw_picture(page: &mut Page, board: &Geometry, setup: &Setup, position: &Position) {
    draw_frame(page, board, ['▔', '│']);
    draw_heaps(page, board, &Scene::still(setup, position));
}

/// All that text may be put over.
pub fn draw_at_rest(page: &mut Page, board: &Geometry, scene: &Scene, appearance: &Appearance) {
    let frame = match board.thickness {
        // Without colours a solid frame would merge with the disks.
        _ if !appearance.palette.is_rich() || appearance.charset == Charset::Ascii => ['━', '┃'],
        1 => ['▀', '┃'],
        2 => ['▀', '█'],
        _ => ['█', '█'],
    };
    draw_frame(page, board, frame);
    for &Move { disk, route } in &scene.ghosts {
        let landing = board.resting(route.to, scene.position.stack(route.to), disk);
        let (tier, hue) = (Tier::Disk(disk), board.hue(scene.setup, Tier::Disk(disk)));
        page.fill(board.pill(tier, landing, Charset::Ascii).bounds(), '░', Role::Ink(hue));
    }
    draw_heaps(page, board, scene);
    if let Some(route) = scene.arrow {
        draw_arrow(page, board, route);
    } else if let Some(peg) = scene.cursor.filter(|_| scene.ghosts.is_empty()) {
        page.put(board.peg_x(peg), board.peg_top - 1, '▼', Role::Key);
    }
    draw_marks(page, board, scene);
    legend::draw(page, board, scene);
}

/// All that goes over everything else.
pub fn draw_aloft(page: &mut Page, board: &Geometry, scene: &Scene) {
    for &(disk, point) in &scene.aloft {
        page.add(Heap(vec![Slab::new(board, scene.setup, Tier::Disk(disk), point)]));
    }
    if let Some(so_far) = scene.celebration {
        page.add(Confetti {
            area: Rect { height: board.base_row - board.area.y, ..board.area },
            so_far,
        });
    }
}

/// Points from both sides at each marked disk that is at rest.
fn draw_marks(page: &mut Page, board: &Geometry, scene: &Scene) {
    let Some(sizes) = &scene.marked else { return };
    for peg in board.pegs() {
        for (level, tier) in board.tiers(scene.position.stack(peg)).enumerate() {
            if matches!(tier, Tier::Disk(disk) if sizes.contains(&disk.size) && !scene.is_aloft(disk))
            {
                let y = board.at_level(peg, level).y as u16 - board.thickness / 2 - 1;
                let (middle, reach) = (board.peg_x(peg), board.width(tier) / 2 + 1);
                page.put(middle.saturating_sub(reach), y, '▸', Role::Strong);
                page.put(middle + reach, y, '◂', Role::Strong);
            }
        }
    }
}

fn draw_frame(page: &mut Page, board: &Geometry, [base, pole]: [char; 2]) {
    let span = board.pegs().map(|peg| board.column(peg)).reduce(Rect::union).unwrap_or_default();
    let left = span.left().max(board.area.left() + 1);
    let right = span.right().min(board.area.right() - 1);
    page.fill(Rect::new(left, board.base_row, right - left, 1), base, Role::Frame);
    let reach = if pole == '█' { board.thickness / 6 } else { 0 };
    for middle in board.pegs().map(|peg| board.peg_x(peg)) {
        let height = board.base_row - board.peg_top;
        page.fill(
            Rect::new(middle - reach, board.peg_top, 2 * reach + 1, height),
            pole,
            Role::Frame,
        );
    }
}

fn draw_heaps(page: &mut Page, board: &Geometry, scene: &Scene) {
    for peg in board.pegs() {
        let slabs = (board.tiers(scene.position.stack(peg)).enumerate())
            .filter(|&(_, tier)| !matches!(tier, Tier::Disk(disk) if scene.is_aloft(disk)))
            .map(|(level, tier)| Slab::new(board, scene.setup, tier, board.at_level(peg, level)));
        page.add(Heap(slabs.collect()));
    }
}

/// The way of a move, in the lane.
fn draw_arrow(page: &mut Page, board: &Geometry, route: Route) {
    let ([from, to], y) = ([route.from, route.to].map(|peg| board.peg_x(peg)), board.peg_top - 1);
    page.fill(Rect::new(from.min(to), y, from.abs_diff(to), 1), '─', Role::Key);
    page.put(from, y, if from < to { '╭' } else { '╮' }, Role::Key);
    page.put(to, y, '▼', Role::Key);
}
