//! The moves still to go after each move. A wasted move is one that did not lower them.

use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use crate::game::Game;
use crate::puzzle::MoveCount;
use crate::text::rounded;
use crate::tui::appearance::Appearance;
use crate::tui::render::{Click, Page, lower_block};
use crate::tui::widgets::take_bottom;

const WIDEST_BAR: u16 = 5;

pub struct Graph {
    /// The first bar is the starting position.
    bars: Vec<Bar>,
}

/// One move, or in a long game several.
struct Bar {
    moves: Range<MoveCount>,
    to_go: MoveCount,
    is_wasted: bool,
}

impl Graph {
    /// None where the distances are not known.
    pub fn of(game: &Game, width: u16) -> Option<Self> {
        let to_go = |move_index| game.to_go_after(move_index).ok()?.exact();
        let mut bars = vec![Bar { moves: 0..0, to_go: to_go(0)?, is_wasted: false }];
        let count =
            game.moves().min(width.checked_sub(label(bars[0].to_go).len() as u16 + 4)?.into());
        for index in 1..=count {
            let (last, end) = (bars.last()?, game.moves() * index / count);
            let (moves, to_go) = (last.moves.end..end, to_go(end)?);
            let is_wasted = to_go + (moves.end - moves.start) > last.to_go;
            bars.push(Bar { moves, to_go, is_wasted });
        }
        Some(Self { bars })
    }

    /// The indexes of the bars that hold a wasted move.
    pub fn wasted(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.bars.len()).filter(|&index| self.bars[index].is_wasted)
    }

    /// The number of the first wasted move in a bar.
    pub fn wasted_move(&self, game: &Game, index: usize) -> Option<MoveCount> {
        game.first_wasted(self.bars.get(index)?.moves.clone())
    }

    pub fn draw(
        &self,
        page: &mut Page,
        mut area: Rect,
        chosen: Option<usize>,
        appearance: &Appearance,
    ) {
        let palette = &appearance.palette;
        let has_waste = self.wasted().next().is_some();
        let has_marks = has_waste && area.height >= 2;
        let marks = take_bottom(&mut area, has_marks.into());
        let start = label(self.bars[0].to_go);
        let (count, beside) = (self.bars.len() as u16, start.len() as u16 + 2);
        let each = ((area.width - beside) / count).min(WIDEST_BAR);
        let left = area.x + (area.width - beside - each * count) / 2 + start.len() as u16;
        let highest = self.bars.iter().map(|bar| bar.to_go).max().unwrap_or(0).max(1);
        let eighths = |to_go: MoveCount| {
            (to_go * MoveCount::from(8 * area.height)).div_ceil(highest).max(1) as u16
        };
        // The captions go in the corner that a falling graph leaves free, unless a bar reaches into it.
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
            page.line(Rect { width, ..row }, Line::styled(caption, palette.muted).right_aligned());
        }
        let start_row = area.bottom() - eighths(self.bars[0].to_go).div_ceil(8);
        page.line(
            Rect::new(area.x, start_row, left - area.x, 1),
            Line::styled(start, palette.muted).right_aligned(),
        );
        page.put(left + each * count + 1, area.bottom() - 1, '0', palette.muted);
        for (index, bar) in self.bars.iter().enumerate() {
            let column =
                Rect { x: left + each * index as u16, width: each - u16::from(each > 2), ..area };
            let style = if bar.is_wasted { palette.bad } else { palette.accent };
            let (height, step) = (eighths(bar.to_go), appearance.resolution().eighths());
            draw_bar(page, column, height.div_ceil(step) * step, style);
            if bar.is_wasted {
                let mark = Line::styled(
                    "↑",
                    if chosen == Some(index) { palette.chosen } else { palette.bad },
                );
                page.line(Rect { y: marks.y, height: marks.height, ..column }, mark.centered());
                page.button(
                    Rect { height: area.height + marks.height, ..column },
                    Click::GraphBar(index),
                );
            }
        }
    }
}

fn label(to_go: MoveCount) -> String {
    rounded(to_go) + " "
}

fn draw_bar(page: &mut Page, mut column: Rect, eighths: u16, style: Style) {
    page.fill(take_bottom(&mut column, eighths / 8), '█', style);
    if !eighths.is_multiple_of(8) {
        page.fill(take_bottom(&mut column, 1), lower_block((eighths % 8).into()), style);
    }
}
