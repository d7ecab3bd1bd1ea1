//! Lines of the map, in quarters of a cell where the terminal has those and in whole cells elsewhere.

use std::rc::Rc;

use hanoi::puzzle::DiskSize;
use hanoi::solver::Dot;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Style};
use ratatui::symbols::Marker;
use ratatui::widgets::Widget;
use ratatui::widgets::canvas::{Canvas, Line};

use crate::text::Charset;
use crate::tui::render::put;

/// Where the triangle is, and how finely it is drawn.
#[derive(Clone, Copy, PartialEq)]
pub struct CellChart {
    pub area: Rect,
    pub depth: DiskSize,
    pub has_blocks: bool,
}

/// Cells of one style. A layer is slow to make and quick to clone.
#[derive(Clone, Default)]
pub struct Layer {
    cells: Rc<[(Position, char)]>,
    style: Style,
}

impl Layer {
    pub fn styled(&self, style: Style) -> Self {
        Self { style, ..self.clone() }
    }

    /// The same cells, all with one symbol.
    pub fn made_of(&self, symbol: char) -> Self {
        Self { cells: self.cells.iter().map(|&(at, _)| (at, symbol)).collect(), ..self.clone() }
    }

    /// The same cells, with the symbols that `ground` has there. A cell has only one colour, so a
    /// way that drew its own symbols would cut the lines that branch off it.
    pub fn shaped_like(&self, ground: &Self) -> Self {
        let in_ground = |&(at, own): &(Position, char)| {
            let found = ground.cells.binary_search_by_key(&(at.y, at.x), |(at, _)| (at.y, at.x));
            (at, found.map_or(own, |index| ground.cells[index].1))
        };
        Self { cells: self.cells.iter().map(in_ground).collect(), ..self.clone() }
    }
}

impl CellChart {
    /// The largest triangle in the room, with no more disks than leave its steps apart.
    pub fn within(room: Rect, size: DiskSize, charset: Charset) -> Self {
        let width = room.width.min(room.height * 23 / 10).max(2);
        let height = (width * 10).div_ceil(23).min(room.height).max(1);
        let area = Rect::new(
            room.x + room.width.saturating_sub(width) / 2,
            room.y + room.height.saturating_sub(height) / 2,
            width,
            height,
        );
        let has_blocks = charset == Charset::Unicode;
        let most_steps = if has_blocks { width } else { width / 2 };
        Self {
            area,
            depth: ((most_steps + 1).ilog2() as DiskSize).clamp(1, 7).min(size),
            has_blocks,
        }
    }

    pub fn cell(&self, dot: Dot) -> Position {
        let ([x, y], [across, down]) = (self.point(dot), self.dots_in_a_cell());
        Position::new(self.area.x + x / across, self.area.bottom() - 1 - y / down)
    }

    /// What a way that is made with `symbol` looks like, for a legend.
    pub fn sample(&self, symbol: char) -> char {
        if self.has_blocks { '▄' } else { symbol }
    }

    /// Without block characters, every cell of the lines shows `symbol`.
    pub fn layer(&self, lines: &[(Dot, Dot)], symbol: char) -> Layer {
        let [right, top] = self.last_point().map(f64::from);
        let canvas =
            Canvas::default().marker(if self.has_blocks { Marker::Quadrant } else { Marker::Dot });
        let canvas = canvas.x_bounds([0.0, right]).y_bounds([0.0, top]).paint(|painter| {
            for &(from, to) in lines {
                let [[x1, y1], [x2, y2]] = [from, to].map(|dot| self.point(dot).map(f64::from));
                painter.draw(&Line::new(x1, y1, x2, y2, Color::White));
            }
        });
        let mut buffer = Buffer::empty(self.area);
        canvas.render(self.area, &mut buffer);
        let drawn = |at: Position| {
            let own = buffer[at].symbol().chars().next().filter(|own| *own != ' ')?;
            Some((at, if self.has_blocks { own } else { symbol }))
        };
        let cells = self.area.positions().filter_map(drawn).collect();
        Layer { cells, style: Style::new() }
    }

    /// Where a dot is, from the bottom left corner, in the smallest marks that can be drawn.
    fn point(&self, Dot { along, up }: Dot) -> [u16; 2] {
        let (side, [right, top]) = ((1_u32 << self.depth) - 1, self.last_point().map(u32::from));
        let (along, up) = (u32::from(along), u32::from(up));
        [((2 * along + up) * right + side) / (2 * side), (2 * up * top + side) / (2 * side)]
            .map(|at| at as u16)
    }

    fn last_point(&self) -> [u16; 2] {
        let [across, down] = self.dots_in_a_cell();
        [self.area.width * across - 1, self.area.height * down - 1]
    }

    fn dots_in_a_cell(&self) -> [u16; 2] {
        if self.has_blocks { [2, 2] } else { [1, 1] }
    }
}

/// A layer ignores the area, since its cells have their places in the window already.
impl Widget for Layer {
    fn render(self, _: Rect, buffer: &mut Buffer) {
        for &(Position { x, y }, symbol) in self.cells.iter() {
            put(buffer, x, y, symbol, self.style);
        }
    }
}
