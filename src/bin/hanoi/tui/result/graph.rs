//! The moves still to go after each move. A wasted move is one that did not lower them.

use std::ops::Range;

use hanoi::game::Game;
use hanoi::puzzle::MoveCount;
use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::text::rounded;
use crate::tui::appearance::Appearance;
use crate::tui::render::{Click, Page};
use crate::tui::widgets::{BarChart, take_bottom};

pub struct Graph {
    /// The first bar is the starting position.
    bars: Vec<GraphBar>,
}

/// One move, or in a long game several.
struct GraphBar {
    moves: Range<MoveCount>,
    to_go: MoveCount,
    is_wasted: bool,
}

impl Graph {
    /// None where the distances are not known.
    pub fn of(game: &Game, width: u16) -> Option<Self> {
        let to_go = |move_index| game.to_go_after(move_index).ok()?.exact();
        let mut bars = vec![GraphBar { moves: 0..0, to_go: to_go(0)?, is_wasted: false }];
        let count =
            game.moves().min(BarChart::most_bars(width).checked_sub(bars.len())? as MoveCount);
        for index in 1..=count {
            let (last, end) = (bars.last()?, game.moves() * index / count);
            let (moves, to_go) = (last.moves.end..end, to_go(end)?);
            let is_wasted = to_go + (moves.end - moves.start) > last.to_go;
            bars.push(GraphBar { moves, to_go, is_wasted });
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
        let captions = ["moves still to go · click a ↑ to retry", "moves still to go"];
        let has_marks = area.height > 3;
        let is_whole = has_marks && captions[0].chars().count() <= area.width.into();
        let caption = Line::styled(captions[usize::from(!is_whole)], palette.muted);
        page.line(take_bottom(&mut area, 1), caption.centered());
        let marks = take_bottom(&mut area, has_marks.into());
        let style = |bar: &GraphBar| match bar {
            GraphBar { is_wasted: true, .. } => palette.bad,
            // The starting position is no move.
            _ if bar.moves.is_empty() => palette.muted,
            _ => palette.accent,
        };
        let highest = self.bars.iter().map(|bar| bar.to_go).max().unwrap_or(0);
        let chart = BarChart {
            bars: self.bars.iter().map(|bar| (bar.to_go as f64, style(bar))).collect(),
            labels: [rounded(highest), "0".into()],
        };
        let columns = chart.draw(page, area, appearance);
        for (index, &column) in self.wasted().filter_map(|index| Some((index, columns.get(index)?)))
        {
            let style = if chosen == Some(index) { palette.chosen } else { palette.bad };
            let mark = Rect { y: marks.y, height: marks.height, ..column };
            page.line(mark, Line::styled("↑", style).centered());
            page.button(column.union(mark), Click::GraphBar(index));
        }
    }
}
