//! The moves still to go after each move. A wasted move is one that did not lower them.

use std::ops::Range;

use hanoi::game::Game;
use hanoi::puzzle::MoveCount;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::{StatefulWidget, Widget};

use crate::text::rounded;
use crate::tui::appearance::Appearance;
use crate::tui::render::{ButtonsAndImages, Click};
use crate::tui::widgets::{Bars, OpaqueLine};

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
        let to_go = |move_index| game.to_go_after(move_index).exact();
        let mut bars = vec![GraphBar { moves: 0..0, to_go: to_go(0)?, is_wasted: false }];
        let count = game.moves().min(Bars::most_bars(width).checked_sub(bars.len())? as MoveCount);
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
}

pub struct GraphWidget<'a> {
    pub graph: &'a Graph,
    /// The bar of the wasted move to go back to.
    pub chosen: Option<usize>,
    pub appearance: &'a Appearance,
}

impl StatefulWidget for GraphWidget<'_> {
    type State = ButtonsAndImages;

    fn render(self, area: Rect, buffer: &mut Buffer, state: &mut ButtonsAndImages) {
        let Self { graph, chosen, appearance } = self;
        let palette = &appearance.palette;
        let captions = ["moves still to go · click a ↑ to retry", "moves still to go"];
        let has_marks = area.height > 3;
        let is_whole = has_marks && captions[0].chars().count() <= area.width.into();
        let caption = Line::styled(captions[usize::from(!is_whole)], palette.muted);
        let [bars, marks, last_row] =
            Layout::vertical([Fill(1), Length(has_marks.into()), Length(1)]).areas(area);
        OpaqueLine::new(caption.centered()).render(last_row, buffer);
        let style = |bar: &GraphBar| match bar {
            GraphBar { is_wasted: true, .. } => palette.bad,
            // The starting position is no move.
            _ if bar.moves.is_empty() => palette.muted,
            _ => palette.accent,
        };
        let highest = graph.bars.iter().map(|bar| bar.to_go).max().unwrap_or(0);
        let chart = Bars {
            bars: graph.bars.iter().map(|bar| (bar.to_go as f64, style(bar))).collect(),
            labels: [rounded(highest), "0".into()],
            appearance,
        };
        let columns = chart.columns(bars);
        chart.render(bars, buffer);
        for (index, &column) in
            graph.wasted().filter_map(|index| Some((index, columns.get(index)?)))
        {
            let style = if chosen == Some(index) { palette.chosen } else { palette.bad };
            let mark = Rect { y: marks.y, height: marks.height, ..column };
            OpaqueLine::new(Line::styled("↑", style).centered()).render(mark, buffer);
            state.button(column.union(mark), Click::GraphBar(index));
        }
    }
}
