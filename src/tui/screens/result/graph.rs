//! The moves still to go after each move. A wasted move is one that did not lower them.

use std::ops::Range;

use ratatui::layout::Rect;

use crate::game::Game;
use crate::puzzle::MoveCount;
use crate::text::{Charset, rounded};
use crate::tui::draw::{Align, Click, Page, Piece, cut_bottom, lower_block};
use crate::tui::palette::Role;

const WIDEST_BAR: u16 = 5;

pub struct Graph {
    /// The first is the start.
    bars: Vec<Bar>,
}

/// One move, or in a long game several.
struct Bar {
    places: Range<MoveCount>,
    to_go: MoveCount,
    is_wasted: bool,
}

impl Graph {
    /// None where the distances are not known.
    pub fn of(game: &Game, width: u16) -> Option<Self> {
        let to_go = |place| game.to_go_after(place).ok()?.exact();
        let mut bars = vec![Bar { places: 0..0, to_go: to_go(0)?, is_wasted: false }];
        let count =
            game.moves().min(width.checked_sub(label(bars[0].to_go).len() as u16 + 4)?.into());
        for index in 1..=count {
            let (last, end) = (bars.last()?, game.moves() * index / count);
            let (places, to_go) = (last.places.end..end, to_go(end)?);
            let is_wasted = to_go + (places.end - places.start) > last.to_go;
            bars.push(Bar { places, to_go, is_wasted });
        }
        Some(Self { bars })
    }

    /// The indexes of the bars that hold a wasted move.
    pub fn wasted(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.bars.len()).filter(|&index| self.bars[index].is_wasted)
    }

    /// The number of the first wasted move in a bar.
    pub fn wasted_move(&self, game: &Game, index: usize) -> Option<MoveCount> {
        game.first_wasted(self.bars.get(index)?.places.clone())
    }

    pub fn draw(&self, page: &mut Page, mut area: Rect, chosen: Option<usize>, charset: Charset) {
        let has_waste = self.wasted().next().is_some();
        let has_marks = has_waste && area.height >= 2;
        let marks = cut_bottom(&mut area, has_marks.into());
        let start = label(self.bars[0].to_go);
        let (count, beside) = (self.bars.len() as u16, start.len() as u16 + 2);
        let each = ((area.width - beside) / count).min(WIDEST_BAR);
        let left = area.x + (area.width - beside - each * count) / 2 + start.len() as u16;
        let highest = self.bars.iter().map(|bar| bar.to_go).max().unwrap_or(0).max(1);
        let eighths = |to_go: MoveCount| {
            (to_go * MoveCount::from(8 * area.height)).div_ceil(highest).max(1) as u16
        };
        // In the corner that a falling graph leaves free, unless a bar reaches into it.
        let captions =
            ["moves still to go", "click ↑ to retry"].into_iter().take(1 + usize::from(has_waste));
        for (row, caption) in area.rows().zip(captions) {
            let covered =
                usize::from((caption.len() as u16 - 1).div_ceil(each)).min(self.bars.len());
            let mut under = self.bars[self.bars.len() - covered..].iter();
            if under.any(|bar| eighths(bar.to_go) > 8 * (area.bottom() - row.bottom())) {
                break;
            }
            let width = left + each * count + 2 - area.x;
            page.line(Rect { width, ..row }, vec![Piece::new(Role::Muted, caption)], Align::Right);
        }
        let start_row = area.bottom() - eighths(self.bars[0].to_go).div_ceil(8);
        page.line(
            Rect::new(area.x, start_row, left - area.x, 1),
            vec![Piece::new(Role::Muted, start)],
            Align::Right,
        );
        page.put(left + each * count + 1, area.bottom() - 1, '0', Role::Muted);
        for (index, bar) in self.bars.iter().enumerate() {
            let column =
                Rect { x: left + each * index as u16, width: each - u16::from(each > 2), ..area };
            let role = if bar.is_wasted { Role::Bad } else { Role::Accent };
            let (height, step) = (eighths(bar.to_go), charset.finest_eighths());
            draw_bar(page, column, height.div_ceil(step) * step, role);
            if bar.is_wasted {
                let mark =
                    Piece::new(if chosen == Some(index) { Role::Chosen } else { Role::Bad }, "↑");
                page.line(
                    Rect { y: marks.y, height: marks.height, ..column },
                    vec![mark],
                    Align::Centre,
                );
                page.button(
                    Rect { height: area.height + marks.height, ..column },
                    Click::Item(index),
                );
            }
        }
    }
}

fn label(to_go: MoveCount) -> String {
    rounded(to_go) + " "
}

fn draw_bar(page: &mut Page, mut column: Rect, eighths: u16, role: Role) {
    page.fill(cut_bottom(&mut column, eighths / 8), '█', role);
    if !eighths.is_multiple_of(8) {
        page.fill(cut_bottom(&mut column, 1), lower_block((eighths % 8).into()), role);
    }
}
