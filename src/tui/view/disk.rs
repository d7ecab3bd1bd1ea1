//! One disk, anywhere on the screen.

use ratatui::style::{Color, Style};

use super::Canvas;
use super::blocks::{FULL, Pill};
use crate::puzzle::{Colour, Disk, Setup};
use crate::tui::layout::{Board, Slab};
use crate::tui::motion::Point;
use crate::tui::palette::{Hue, Palette, Tones};
use crate::words::Charset;

pub fn draw(canvas: &mut Canvas, board: &Board, setup: &Setup, slab: Slab, at: Point) {
    let hue = board.hue(setup, slab);
    let tones = canvas.look.palette.tones(hue);
    let pill = pill(board, slab, at, canvas.look.charset);
    // Stripes tell green from red where colour can't.
    let striped = matches!(hue, Hue::Fixed(Colour::Green, _));
    let (rows, columns) = (pill.rows(), pill.columns());
    for y in rows.clone() {
        for x in columns.clone() {
            if canvas.look.charset == Charset::Ascii {
                let symbol = ascii_part(&pill, x, y).unwrap_or(if striped { '/' } else { '=' });
                canvas.put(x, y, symbol, Style::new().fg(tones.body).bold());
                continue;
            }
            let (coverage, ink) = (pill.coverage(x, y), tone(&pill, tones, x, y));
            let is_end = x == columns.start || x + 1 == columns.end;
            if striped && coverage == FULL && (!is_end || columns.len() <= 3) {
                canvas.put(x, y, '╱', Palette::label_on(ink, tones.stripe).not_bold());
            } else {
                canvas.cover(x, y, coverage, ink);
            }
        }
    }
    draw_label(canvas, &pill, tones, &label(slab, (pill.width / 8 - 2).max(1) as usize));
}

/// Where a disk would land.
pub fn draw_ghost(canvas: &mut Canvas, board: &Board, setup: &Setup, disk: Disk, at: Point) {
    let slab = Slab::Disk(disk);
    let style = Style::new().fg(canvas.look.palette.tones(board.hue(setup, slab)).body);
    let pill = pill(board, slab, at, Charset::Ascii);
    for y in pill.rows() {
        pill.columns().for_each(|x| canvas.put(x, y, '░', style));
    }
}

fn pill(board: &Board, slab: Slab, at: Point, charset: Charset) -> Pill {
    let (width, height) = (i32::from(board.width(slab)), i32::from(board.thickness));
    let (x, y, width) = match charset {
        Charset::Unicode => (at.x, at.y, width),
        Charset::Ascii => (at.x.floor() + 0.5, at.y.round(), (width - 1) | 1),
    };
    let radius = if height == 1 { 0 } else { (7 * height / 2).min(width) };
    Pill {
        left: (x * 8.0).round() as i32 - width * 4,
        top: (y * 8.0).round() as i32 - height * 8,
        width: width * 8,
        height: height * 8,
        radius,
    }
}

/// The outline of a disk in ASCII. None for the cells between its ends.
fn ascii_part(pill: &Pill, x: i32, y: i32) -> Option<char> {
    let (columns, rows) = (pill.columns(), pill.rows());
    let [left, right] = match (y == rows.start, y + 1 == rows.end) {
        (true, true) => ['(', ')'],
        (true, false) => ['/', '\\'],
        (false, true) => ['\\', '/'],
        (false, false) => ['|', '|'],
    };
    (x == columns.start).then_some(left).or((x + 1 == columns.end).then_some(right))
}

/// A thick disk is lit from above; a thin one darkens at its ends.
fn tone(pill: &Pill, tones: Tones, x: i32, y: i32) -> Color {
    if pill.height == 8 {
        let columns = pill.columns();
        return if x == columns.start || x + 1 == columns.end { tones.shade } else { tones.body };
    }
    let (middle_of_row, rim) = (y * 8 + 4 - pill.top, 8.max(pill.height / 5));
    if middle_of_row >= pill.height - rim {
        tones.shade
    } else if middle_of_row < rim && pill.height > 16 {
        tones.light
    } else {
        tones.body
    }
}

fn label(slab: Slab, room: usize) -> String {
    match slab {
        Slab::Disk(disk) => disk.to_string(),
        Slab::Band(disks) => {
            let [largest, smallest] =
                [disks.first(), disks.last()].map(|disk| disk.map_or(0, |disk| disk.size));
            let unbroken = disks.windows(2).all(|pair| pair[0].size <= pair[1].size + 1);
            let counted = format!("{} of {smallest}–{largest}", disks.len());
            match (unbroken, counted.chars().count() <= room) {
                (true, _) => format!("{smallest}–{largest}"),
                (false, true) => counted,
                (false, false) => format!("{smallest}…{largest}"),
            }
        }
    }
}

/// Only on cells that the disk fills, or the label would stick out of it.
fn draw_label(canvas: &mut Canvas, pill: &Pill, tones: Tones, label: &str) {
    let length = label.chars().count() as i32;
    let (left, y) = (
        (pill.left + pill.width / 2 - length * 4 + 4).div_euclid(8),
        (pill.top + pill.height / 2 - 1).div_euclid(8),
    );
    if (left..left + length).all(|x| pill.coverage(x, y).count_ones() >= FULL.count_ones() * 3 / 4)
    {
        for (x, symbol) in (left..).zip(label.chars()) {
            let style = match canvas.look.charset {
                Charset::Unicode => Palette::label_on(tone(pill, tones, x, y), tones.label),
                Charset::Ascii => Style::new().bold(),
            };
            canvas.put(x, y, symbol, style);
        }
    }
}
