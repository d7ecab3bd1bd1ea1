//! Disks as they are drawn, anywhere on the screen.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use super::geometry::Tier;
use super::{Geometry, Point};
use crate::puzzle::{Colour, Setup};
use crate::tui::draw::{FULL, Pill, Sprite, Surface};
use crate::tui::palette::{Hue, Palette, Tones};
use crate::words::Charset;

#[derive(Hash)]
pub struct Slab {
    pill: Pill,
    hue: Hue,
    label: String,
}

/// Slabs that lie on each other, bottom to top.
#[derive(Hash)]
pub struct Heap(pub Vec<Slab>);

impl Slab {
    pub fn new(board: &Geometry, setup: &Setup, tier: Tier, at: Point) -> Self {
        let pill = board.pill(tier, at, board.charset);
        Self {
            pill,
            hue: board.hue(setup, tier),
            label: label(tier, (pill.width / 8 - 2).max(1) as usize),
        }
    }
}

impl Sprite for Heap {
    fn bounds(&self) -> Rect {
        self.0.iter().map(|slab| slab.pill.bounds()).reduce(Rect::union).unwrap_or_default()
    }

    fn draw(&self, surface: &mut Surface) {
        self.0.iter().for_each(|slab| draw(surface, slab));
    }
}

fn draw(surface: &mut Surface, &Slab { pill, hue, ref label }: &Slab) {
    let tones = surface.appearance.palette.tones(hue);
    // Stripes tell green from red where colour can't.
    let striped = matches!(hue, Hue::Fixed(Colour::Green, _));
    let (rows, columns) = (pill.rows(), pill.columns());
    for y in surface.rows(rows.clone()) {
        for x in surface.columns(columns.clone()) {
            if surface.appearance.charset == Charset::Ascii {
                let symbol = ascii_part(&pill, x, y).unwrap_or(if striped { '/' } else { '=' });
                surface.put(x, y, symbol, Style::new().fg(tones.body).bold());
                continue;
            }
            let (coverage, ink) = (pill.coverage(x, y), tone(&pill, tones, x, y));
            let is_end = x == columns.start || x + 1 == columns.end;
            if striped && coverage == FULL && (!is_end || columns.len() <= 3) {
                surface.put(x, y, '╱', Palette::label_on(ink, tones.stripe).not_bold());
            } else {
                surface.cover(x, y, coverage, ink);
            }
        }
    }
    draw_label(surface, &pill, tones, label);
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

fn label(tier: Tier, room: usize) -> String {
    match tier {
        Tier::Disk(disk) => disk.to_string(),
        Tier::Band(disks) => {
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
fn draw_label(surface: &mut Surface, pill: &Pill, tones: Tones, label: &str) {
    let length = label.chars().count() as i32;
    let (left, y) = (
        (pill.left + pill.width / 2 - length * 4 + 4).div_euclid(8),
        (pill.top + pill.height / 2 - 1).div_euclid(8),
    );
    if (left..left + length).all(|x| pill.coverage(x, y).count_ones() >= FULL.count_ones() * 3 / 4)
    {
        for (x, symbol) in (left..).zip(label.chars()) {
            let style = match surface.appearance.charset {
                Charset::Unicode => Palette::label_on(tone(pill, tones, x, y), tones.label),
                Charset::Ascii => Style::new().bold(),
            };
            surface.put(x, y, symbol, style);
        }
    }
}
