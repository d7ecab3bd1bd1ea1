//! A disk has one outline wherever it is, and drawing it changes no other disk.

use std::collections::BTreeSet;

use hanoi::puzzle::{self, Disk, Peg, Setup};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Position;
use ratatui::style::{Color, Modifier};

use super::*;
use crate::settings::BuiltInTheme;
use crate::testing::standard;
use crate::tui::appearance::Motion;
use crate::tui::board::Point;
use crate::tui::palette::ColourDepth;

/// Half cells across and eighths of a row down.
type Dots = BTreeSet<(i32, i32)>;

/// A board for each thickness and each way of stepping the widths.
fn boards() -> Vec<(Setup, Geometry, Appearance)> {
    let mut boards = Vec::new();
    for charset in [Charset::Unicode, Charset::Console, Charset::Ascii] {
        for (name, size) in [
            ("classic", 4),
            ("classic", 7),
            ("classic", 12),
            ("classic", 64),
            ("bicolor", 3),
            ("four-pegs", 7),
        ] {
            for (width, height) in [(40, 8), (50, 10), (80, 19), (160, 40)] {
                let theme = BuiltInTheme::Default.theme();
                let appearance = Appearance::new(theme, ColourDepth::Full, charset, Motion::Full);
                let (setup, area) = (standard(name, size), Rect::new(0, 0, width, height));
                boards.push((
                    setup.clone(),
                    Geometry::playable(area, &setup, &appearance),
                    appearance,
                ));
            }
        }
    }
    let thicknesses: BTreeSet<u16> = boards.iter().map(|(_, board, _)| board.eighths()).collect();
    assert!(
        [1, 2, 4, 8, 16, 24, 32].iter().all(|eighths| thicknesses.contains(eighths)),
        "{thicknesses:?}"
    );
    boards
}

fn drawn(board: &Geometry, scene: &Scene, appearance: &Appearance) -> Buffer {
    let mut buffer = Buffer::empty(board.area);
    draw_resting(&mut buffer, board, scene, appearance);
    draw_aloft(&mut buffer, board, scene, appearance);
    buffer
}

/// Whether a terminal would show anything but its own background at a dot of a cell.
fn is_covered(cell: &Cell, half: i32, eighth: i32, charset: Charset) -> bool {
    let symbol = cell.symbol().chars().next().unwrap();
    let is_ink = match symbol {
        '▁'..='█' => 8 - eighth <= symbol as i32 - '▀' as i32,
        '▀' => eighth < 4,
        '▌' => half == 0,
        '▐' => half == 1,
        _ => charset == Charset::Ascii && symbol != ' ',
    };
    is_ink != cell.modifier.contains(Modifier::REVERSED) || cell.bg != Color::Reset
}

/// What is covered, measured from its own top left corner.
fn outline_in(buffer: &Buffer, charset: Charset) -> Dots {
    let cells = buffer.area.positions().filter(|&at| buffer[at] != Cell::EMPTY);
    let dots = |at: Position| {
        let covered = (0..16).filter(move |dot| is_covered(&buffer[at], dot % 2, dot / 2, charset));
        covered.map(move |dot| (2 * i32::from(at.x) + dot % 2, 8 * i32::from(at.y) + dot / 2))
    };
    let dots: Dots = cells.flat_map(dots).collect();
    let (left, top) = (dots.first().unwrap().0, dots.iter().map(|dot| dot.1).min().unwrap());
    dots.into_iter().map(|(x, y)| (x - left, y - top)).collect()
}

#[test]
fn a_disk_has_one_outline_at_rest_and_all_along_its_flight() {
    for (setup, board, appearance) in boards() {
        let sizes = (1..=setup.size()).step_by(1 + usize::from(setup.size()) / 13);
        for disk in sizes.flat_map(|size| setup.puzzle.disks_of(size)) {
            let alone = puzzle::GamePosition::stacked(setup.rules().pegs, [(disk, Peg::SECOND)]);
            let outline = |aloft: Vec<(Disk, Point)>| {
                let scene = Scene { aloft, ..Scene::still(&setup, &alone) };
                outline_in(&drawn(&board, &scene, &appearance), appearance.charset)
            };
            let (at_rest, home) = (outline(Vec::new()), board.at_level(Peg::SECOND, 0));
            assert_eq!(at_rest.iter().map(|dot| dot.1 + 1).max(), Some(board.eighths().into()));
            for step in (0..11_u8).map(f32::from) {
                let at = Point { x: home.x + 0.3 * step, y: home.y - 0.13 * step };
                assert_eq!(
                    outline(vec![(disk, at)]),
                    at_rest,
                    "disk {disk} at {at:?} on {board:?}"
                );
            }
        }
    }
}

#[test]
fn no_disk_has_horns_or_a_lopsided_end() {
    for (setup, board, appearance) in boards() {
        let tower = puzzle::GamePosition::stacked(
            setup.rules().pegs,
            setup.start.stack(Peg::FIRST).iter().map(|&disk| (disk, Peg::SECOND)),
        );
        let dots = outline_in(
            &drawn(&board, &Scene::still(&setup, &tower), &appearance),
            appearance.charset,
        );
        let right = dots.last().unwrap().0;
        assert!(dots.iter().all(|&(x, y)| dots.contains(&(right - x, y))), "{board:?}");
        // Whatever is covered has only more of the tower between it and the peg.
        let inward = |&(x, y): &(i32, i32)| 2 * x >= right || dots.contains(&(x + 1, y));
        assert!(dots.iter().all(inward), "{board:?}");
    }
}

#[test]
fn a_rising_disk_changes_no_cell_of_the_disks_below() {
    for (setup, board, appearance) in boards() {
        let stack = setup.start.stack(Peg::FIRST);
        let (&top, below) = stack.split_last().unwrap();
        let rest = puzzle::GamePosition::stacked(
            setup.rules().pegs,
            below.iter().map(|&disk| (disk, Peg::FIRST)),
        );
        let without = drawn(&board, &Scene::still(&setup, &rest), &appearance);
        let home = board.resting(Peg::FIRST, stack, top);
        for rise in (0..20_u8).map(|step| 0.11 * f32::from(step)) {
            let aloft = vec![(top, Point { y: home.y - rise, ..home })];
            let with =
                drawn(&board, &Scene { aloft, ..Scene::still(&setup, &setup.start) }, &appearance);
            let mut taken = without.area.positions().filter(|&at| without[at] != Cell::EMPTY);
            assert!(taken.all(|at| with[at] == without[at]), "risen by {rise} on {board:?}");
        }
    }
}

#[test]
fn every_number_stands_at_the_same_height_in_its_disk() {
    let mut boards = boards();
    boards.retain(|(_, board, _)| board.shows_every_number());
    assert!(!boards.is_empty());
    for (setup, board, appearance) in boards {
        let buffer = drawn(&board, &Scene::still(&setup, &setup.start), &appearance);
        let is_number = |&y: &u16| {
            buffer[(board.peg_x(Peg::FIRST), y)].symbol().starts_with(char::is_alphanumeric)
        };
        let rows: Vec<u16> = (0..board.base_row).filter(is_number).collect();
        assert_eq!(rows.len(), setup.start.stack(Peg::FIRST).len());
        assert!(rows.windows(2).all(|pair| pair[1] - pair[0] == board.lane()), "{rows:?}");
    }
}
