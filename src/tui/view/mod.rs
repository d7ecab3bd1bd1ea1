//! Draws what the layout has placed.

mod blocks;
mod board;
mod confetti;
mod disk;
mod timeline;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::Widget;

use super::app::App;
use super::layout::{Label, Layout};
use super::look::Look;
use super::palette::Role;
use crate::words::{Charset, ascii_for};

impl Widget for &App {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        buffer.set_style(area, self.look.palette.ground());
        let layout = Layout::of(self);
        let mut canvas = Canvas { buffer, look: &self.look };
        for picture in &layout.pictures {
            board::draw_picture(&mut canvas, picture);
        }
        if let Some(board) = &layout.board {
            board::draw_at_rest(&mut canvas, self, board);
            if let Some(sizes) = &layout.in_transit {
                board::draw_in_transit(&mut canvas, self, board, sizes);
            }
        }
        if let Some(bar) = layout.timeline {
            timeline::draw(&mut canvas, &self.game, bar);
        }
        layout.labels.iter().for_each(|label| canvas.label(label));
        if let Some(board) = &layout.board {
            board::draw_aloft(&mut canvas, self, board);
            if let Some(so_far) = self.celebration {
                confetti::draw(&mut canvas, board, so_far);
            }
        }
        if self.look.charset == Charset::Ascii {
            for cell in &mut buffer.content {
                cell.set_char(cell.symbol().chars().next().map_or(' ', ascii_for));
            }
        }
    }
}

/// A buffer that ignores whatever falls outside it.
struct Canvas<'a> {
    buffer: &'a mut Buffer,
    look: &'a Look,
}

impl Canvas<'_> {
    fn label(&mut self, Label { area, piece }: &Label) {
        let area = area.intersection(self.buffer.area);
        if !area.is_empty() {
            self.buffer.set_style(area, Style::reset().patch(self.look.palette.ground()));
            self.buffer.set_stringn(
                area.x,
                area.y,
                &piece.text,
                area.width.into(),
                self.style(piece.role),
            );
        }
    }

    fn style(&self, role: Role) -> Style {
        self.look.palette.style(role)
    }

    /// Replaces a cell, whatever its style was.
    fn put(&mut self, x: i32, y: i32, symbol: char, style: Style) {
        let ground = self.look.palette.ground();
        if let Some(cell) = self.cell(x, y) {
            cell.reset();
            cell.set_char(symbol).set_style(ground.patch(style));
        }
    }

    fn put_if_blank(&mut self, x: i32, y: i32, symbol: char, style: Style) {
        if self.cell(x, y).is_some_and(|cell| cell.symbol() == " ") {
            self.put(x, y, symbol, style);
        }
    }

    fn cell(&mut self, x: i32, y: i32) -> Option<&mut ratatui::buffer::Cell> {
        self.buffer.cell_mut((u16::try_from(x).ok()?, u16::try_from(y).ok()?))
    }
}
