//! A disk looks like a disk on every board, and has one outline wherever it is.

use std::collections::BTreeSet;

use hanoi::puzzle::{Disk, GamePosition, Move, Peg, Route, Setup};
use ratatui::buffer::Buffer;

use super::*;
use crate::settings::BuiltInTheme;
use crate::testing::standard;
use crate::text::Charset;
use crate::tui::appearance::Motion;
use crate::tui::board::{Point, Scene};
use crate::tui::palette::ColourDepth;
use crate::tui::render::halves_of;

/// Places in the window, counted in columns and half rows.
type Halves = BTreeSet<(i32, i32)>;

struct Case {
    setup: Setup,
    board: Geometry,
    appearance: Appearance,
}

/// Boards of every thickness, in the areas that windows of 40×12 to 240×67 leave them.
fn cases(charset: Charset) -> Vec<Case> {
    let towers = [1, 2, 4, 5, 7, 8, 12, 20, 64].map(|size| ("classic", size));
    let mut cases = Vec::new();
    for (name, size) in towers.into_iter().chain([("bicolor", 3), ("four-pegs", 7)]) {
        for (width, height) in [(40, 8), (50, 10), (80, 19), (156, 38), (232, 60)] {
            let theme = BuiltInTheme::Default.theme();
            let appearance = Appearance::new(theme, ColourDepth::Full, charset, Motion::Full);
            let setup = standard(name, size);
            let board = Geometry::playable(Rect::new(0, 0, width, height), &setup, &appearance);
            cases.push(Case { setup, board, appearance });
        }
    }
    cases
}

impl Case {
    fn disks(&self) -> impl Iterator<Item = Disk> {
        let sizes = (1..=self.setup.size()).step_by(1 + usize::from(self.setup.size()) / 13);
        sizes.flat_map(|size| self.setup.puzzle.disks_of(size))
    }

    fn position(&self, disks: &[Disk]) -> GamePosition {
        let on_second = disks.iter().map(|&disk| (disk, Peg::SECOND));
        GamePosition::stacked(self.setup.rules().pegs, on_second)
    }

    /// The disks and the ghosts of a scene, without the frame or any mark.
    fn drawn(&self, scene: &Scene) -> Buffer {
        let Self { board, appearance, .. } = self;
        let mut buffer = Buffer::empty(board.area);
        draw_resting(&mut buffer, Board { geometry: board, scene, appearance });
        for shape in scene.aloft_shapes(board) {
            draw_disk(&mut buffer, board, &shape, appearance);
        }
        for ghost in scene.ghost_shapes(board) {
            CellDisk::new(&ghost, board, appearance).draw_ghost(&mut buffer);
        }
        buffer
    }

    /// What one disk covers, at rest or at a point.
    fn alone(&self, disk: Disk, at: Option<Point>) -> Halves {
        let (position, aloft) = (self.position(&[disk]), Vec::from_iter(at.map(|at| (disk, at))));
        covered(&self.drawn(&Scene { aloft, ..Scene::still(&self.setup, &position) }))
    }
}

/// The halves in which a terminal would show a block, a dot or a coloured background.
fn covered(buffer: &Buffer) -> Halves {
    let mut halves = Halves::new();
    for at in buffer.area.positions() {
        let symbol = buffer[at].symbol().chars().next().unwrap();
        let dots = if ('⠁'..='⣿').contains(&symbol) { symbol as u32 } else { 0 };
        for (half, (colour, dot)) in (0..).zip(halves_of(&buffer[at]).into_iter().zip([1, 4])) {
            if colour.is_some() || dots & dot > 0 {
                halves.insert((at.x.into(), 2 * i32::from(at.y) + half));
            }
        }
    }
    halves
}

/// The upper left and the lower right corner of what is covered.
fn corners(halves: &Halves) -> [(i32, i32); 2] {
    let rows = || halves.iter().map(|&(_, y)| y);
    [
        (halves.first().unwrap().0, rows().min().unwrap()),
        (halves.last().unwrap().0, rows().max().unwrap()),
    ]
}

fn outline(halves: &Halves) -> Halves {
    let [(left, top), _] = corners(halves);
    halves.iter().map(|&(x, y)| (x - left, y - top)).collect()
}

#[test]
fn the_boards_have_every_thickness() {
    let halves = |case: &Case| (2.0 * case.board.thickness) as u8;
    let thicknesses: BTreeSet<u8> = cases(Charset::Unicode).iter().map(halves).collect();
    assert_eq!(Vec::from_iter(thicknesses), [0, 1, 2, 4, 6, 8]);
}

#[test]
fn a_disk_is_wider_than_it_is_thick_and_alike_on_all_sides() {
    for case in cases(Charset::Unicode) {
        for disk in case.disks() {
            let outline = outline(&case.alone(disk, None));
            let [_, (right, bottom)] = corners(&outline);
            // Half a cell is about square.
            assert!(2 * (right + 1) >= 3 * (bottom + 1), "disk {disk} on {:?}", case.board);
            let is_mirrored = |&(x, y): &(i32, i32)| {
                outline.contains(&(right - x, y)) && outline.contains(&(x, bottom - y))
            };
            assert!(outline.iter().all(is_mirrored), "disk {disk} on {:?}", case.board);
        }
    }
}

#[test]
fn a_disk_in_the_air_has_the_cells_that_it_has_at_rest() {
    for case in [Charset::Unicode, Charset::Console].into_iter().flat_map(cases) {
        let home = case.board.at_level(Peg::SECOND, 0);
        for disk in case.disks() {
            let position = case.position(&[disk]);
            let cells = |aloft| {
                let buffer = case.drawn(&Scene { aloft, ..Scene::still(&case.setup, &position) });
                Vec::from_iter(buffer.content.into_iter().filter(|cell| cell.symbol() != " "))
            };
            // Only a disk without a number stops between two rows.
            let up =
                if case.board.shows_every_number() { [0.4, 0.6, 1.5] } else { [0.1, 1.0, 2.1] };
            for (right, up) in [0.4, 0.6, 1.5].into_iter().zip(up) {
                let at = Point { x: home.x + right, y: home.y - up };
                assert_eq!(cells(vec![(disk, at)]), cells(Vec::new()), "{:?}", case.board);
            }
        }
    }
}

#[test]
fn the_console_has_every_block_of_a_disk() {
    for case in cases(Charset::Console) {
        let buffer = case.drawn(&Scene::still(&case.setup, &case.setup.start));
        for cell in &buffer.content {
            assert_eq!(Charset::Console.fit_text(cell.symbol()), cell.symbol().replace('✓', "+"));
        }
    }
}

#[test]
fn a_ghost_has_the_outline_of_its_disk() {
    for case in cases(Charset::Unicode) {
        let empty = case.position(&[]);
        for disk in case.disks() {
            let ghosts = vec![Move { disk, route: Route::new(Peg::FIRST, Peg::SECOND) }];
            let ghost =
                covered(&case.drawn(&Scene { ghosts, ..Scene::still(&case.setup, &empty) }));
            assert_eq!(outline(&ghost), outline(&case.alone(disk, None)), "{:?}", case.board);
        }
    }
}

#[test]
fn a_tower_covers_just_what_its_disks_do() {
    for case in cases(Charset::Unicode) {
        let stack = case.setup.start.stack(Peg::FIRST);
        let tower = covered(&case.drawn(&Scene::still(&case.setup, &case.position(stack))));
        let each = stack.iter().enumerate().flat_map(|(level, &disk)| {
            case.alone(disk, Some(case.board.at_level(Peg::SECOND, level)))
        });
        assert_eq!(tower, each.collect(), "{:?}", case.board);
    }
}

#[test]
fn two_sizes_share_a_width_only_where_the_columns_run_out() {
    for charset in [Charset::Unicode, Charset::Ascii] {
        for Case { setup, board, appearance } in cases(charset) {
            let scene = Scene::still(&setup, &setup.start);
            let width = |shape| {
                let outline = CellDisk::new(&shape, &board, &appearance).outline;
                outline.columns.len() + usize::from(outline.has_half_ends)
            };
            let widths: BTreeSet<usize> =
                scene.resting_shapes(&board, Peg::FIRST).map(width).collect();
            let step = if charset == Charset::Unicode && board.thickness == 1.0 { 1 } else { 2 };
            let possible = (board.base_per_peg() - 3) / step + 1;
            let sizes = u16::from(setup.size());
            // With more sizes than that, the widest is left out to keep the stacks apart.
            let fewest = if sizes <= possible { sizes } else { possible - 1 };
            assert!(widths.len() >= fewest.into(), "{board:?}");
        }
    }
}

#[test]
fn every_number_stands_in_the_middle_of_its_disk() {
    for case in [Charset::Unicode, Charset::Console, Charset::Ascii].into_iter().flat_map(cases) {
        let Case { setup, board, .. } = &case;
        let (stack, held) = (setup.start.stack(Peg::FIRST), board.above(Peg::SECOND));
        let aloft = vec![(stack[stack.len() - 1], held)];
        let buffer = case.drawn(&Scene { aloft, ..Scene::still(setup, &setup.start) });
        let resting = (0..stack.len() - 1).map(|level| board.at_level(Peg::FIRST, level));
        for at in resting.chain([held]).filter(|_| board.shows_every_number()) {
            let middle = at.y - board.thickness / 2.0;
            let symbol = buffer[(at.x as u16, middle as u16)].symbol();
            assert!(
                middle.fract() == 0.5 && symbol.starts_with(char::is_alphanumeric),
                "{board:?}"
            );
        }
    }
}

#[test]
fn a_full_tower_shows_the_tip_of_its_peg() {
    for case in cases(Charset::Unicode) {
        let Case { setup, board, appearance } = &case;
        let sizes = (1..=setup.size()).rev();
        let tower =
            case.position(&Vec::from_iter(sizes.flat_map(|size| setup.puzzle.disks_of(size))));
        let scene = Scene::still(setup, &tower);
        let mut buffer = Buffer::empty(board.area);
        draw_still(&mut buffer, Board { geometry: board, scene: &scene, appearance });
        let [(_, top), _] = corners(&covered(&case.drawn(&scene)));
        let above = (board.peg_x(Peg::SECOND).into(), top - 1);
        // Where the tower nearly fills the board, the room for a disk to cross comes first.
        let has_room = top as f32 / 2.0 - board.thickness > f32::from(board.area.y);
        assert!(covered(&buffer).contains(&above) || !has_room, "{board:?}");
    }
}
