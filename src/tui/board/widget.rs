//! Puts a scene on a page.

use ratatui::layout::Rect;

use super::confetti::Confetti;
use super::geometry::{ROW, Tier};
use super::heap::{Finish, Heap, Slab, label};
use super::{Geometry, Point, Scene, legend};
use crate::puzzle::{Move, Peg, Position, Route, Setup};
use crate::text::Charset;
use crate::tui::appearance::Appearance;
use crate::tui::draw::{Align, Page, Piece, row};
use crate::tui::palette::Role;

/// A small, still drawing of a position.
pub fn draw_picture(page: &mut Page, board: &Geometry, setup: &Setup, position: &Position) {
    let scene = Scene::still(setup, position);
    draw_frame(page, board, &scene, ['▔', '│']);
    draw_heaps(page, board, &scene);
}

/// All that text may be put over.
pub fn draw_at_rest(page: &mut Page, board: &Geometry, scene: &Scene, appearance: &Appearance) {
    let frame = match board.thickness {
        // Without colours a solid frame would merge with the disks.
        _ if !appearance.palette.is_rich() || appearance.charset == Charset::Ascii => ['━', '┃'],
        ..ROW => ['▀', '│'],
        ROW => ['▀', '┃'],
        9..=16 => ['▀', '█'],
        _ => ['█', '█'],
    };
    draw_frame(page, board, scene, frame);
    if let Some(keys) = &scene.keys {
        legend::draw(page, board, scene, keys);
    }
    for &Move { disk, route } in &scene.ghosts {
        let (tier, landing) =
            (Tier::Disk(disk), board.resting(route.to, scene.position.stack(route.to), disk));
        let pill = board.pill(
            tier,
            Point { y: landing.y.floor(), ..landing },
            board.thickness,
            Charset::Ascii,
        );
        page.fill(pill.bounds(), '░', Role::Ink(board.hue(scene.setup, tier)));
    }
    draw_heaps(page, board, scene);
    for &peg in &scene.refusing {
        page.put(board.peg_x(peg), board.peg_top - 1, '✕', Role::Bad);
    }
    if let Some(route) = scene.arrow {
        draw_arrow(page, board, route);
    } else if let Some(peg) = scene.cursor.filter(|_| scene.ghosts.is_empty()) {
        page.put(board.peg_x(peg), board.peg_top - 1, '▼', Role::Key);
    }
    for peg in board.pegs() {
        if board.thickness < ROW {
            number_top_disk(page, board, scene, peg);
        } else {
            draw_marks(page, board, scene, peg);
        }
    }
}

/// A disk in the air is never too thin for its number.
pub fn draw_aloft(page: &mut Page, board: &Geometry, scene: &Scene) {
    for &(disk, point) in &scene.aloft {
        page.add(Heap(vec![slab(board, scene, Tier::Disk(disk), point, board.thickness.max(ROW))]));
    }
    if let Some(so_far) = scene.celebration {
        let spring = scene
            .position
            .tower()
            .map_or(board.area.x + board.area.width / 2, |peg| board.peg_x(peg));
        page.add(Confetti {
            area: Rect { height: board.base_row - board.area.y, ..board.area },
            spring,
            so_far,
        });
    }
}

fn slab(board: &Geometry, scene: &Scene, tier: Tier, at: Point, thickness: u16) -> Slab {
    let pill = board.pill(tier, at, thickness, board.charset);
    let finish = match tier {
        Tier::Disk(disk) if scene.marked.is_some() && !scene.is_marked(disk) => Finish::Faded,
        Tier::Disk(disk) if scene.is_aloft(disk) => Finish::Aloft,
        Tier::Disk(disk) if scene.settled.contains(&disk) => Finish::Ticked,
        Tier::Disk(_) | Tier::Band(_) => Finish::Plain,
    };
    Slab { pill, hue: board.hue(scene.setup, tier), label: label(tier, &pill), finish }
}

/// The disks and bands at rest on a peg, bottom to top.
fn at_rest<'a>(
    board: &'a Geometry,
    scene: &'a Scene,
    peg: Peg,
) -> impl Iterator<Item = (Tier<'a>, Point)> {
    (board.tiers(scene.position.stack(peg)).enumerate())
        .filter(|&(_, tier)| !matches!(tier, Tier::Disk(disk) if scene.is_aloft(disk)))
        .map(move |(level, tier)| (tier, board.at_level(peg, level)))
}

fn draw_heaps(page: &mut Page, board: &Geometry, scene: &Scene) {
    for peg in board.pegs() {
        let slabs = at_rest(board, scene, peg)
            .map(|(tier, at)| slab(board, scene, tier, at, board.thickness));
        page.add(Heap(slabs.collect()));
    }
}

/// On the peg just above it, since the disk itself is too thin.
fn number_top_disk(page: &mut Page, board: &Geometry, scene: &Scene, peg: Peg) {
    let Some((tier @ Tier::Disk(disk), at)) = at_rest(board, scene, peg).last() else { return };
    let top = board.pill(tier, at, board.thickness, board.charset).bounds().y;
    let number = Piece::new(Role::Number(board.hue(scene.setup, tier)), disk.to_string());
    page.line(row(board.column(peg), top.saturating_sub(1)), vec![number], Align::Centre);
}

/// Points from both sides at each marked disk.
fn draw_marks(page: &mut Page, board: &Geometry, scene: &Scene, peg: Peg) {
    let is_marked = |tier: &Tier| matches!(*tier, Tier::Disk(disk) if scene.is_marked(disk));
    for (tier, at) in at_rest(board, scene, peg).filter(|(tier, _)| is_marked(tier)) {
        let pill = board.pill(tier, at, board.thickness, board.charset);
        let (bounds, y) = (pill.bounds(), ((pill.top + pill.height / 2 - 1) / 8) as u16);
        page.put(bounds.x.saturating_sub(1), y, '▶', Role::Strong);
        page.put(bounds.right(), y, '◀', Role::Strong);
    }
}

fn draw_frame(page: &mut Page, board: &Geometry, scene: &Scene, [base, pole]: [char; 2]) {
    let span = board.pegs().map(|peg| board.column(peg)).reduce(Rect::union).unwrap_or_default();
    let left = span.left().max(board.area.left() + 1);
    let right = span.right().min(board.area.right() - 1);
    page.fill(Rect::new(left, board.base_row, right - left, 1), base, Role::Frame);
    let reach = if pole == '█' { board.lane() / 6 } else { 0 };
    for peg in board.pegs().filter(|_| scene.has_pegs) {
        let area = Rect::new(
            board.peg_x(peg) - reach,
            board.peg_top,
            2 * reach + 1,
            board.base_row - board.peg_top,
        );
        if scene.refusing.contains(&peg) {
            page.fill(area, if pole == '█' { '▒' } else { '┊' }, Role::Bad);
        } else {
            page.fill(area, pole, Role::Frame);
        }
    }
}

/// The way of a move, in the lane.
fn draw_arrow(page: &mut Page, board: &Geometry, route: Route) {
    let ([from, to], y) = ([route.from, route.to].map(|peg| board.peg_x(peg)), board.peg_top - 1);
    page.fill(Rect::new(from.min(to), y, from.abs_diff(to), 1), '─', Role::Key);
    page.put(from, y, if from < to { '╭' } else { '╮' }, Role::Key);
    page.put(to, y, '▼', Role::Key);
}
