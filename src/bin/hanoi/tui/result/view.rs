//! Lays out the result card: its stars, its words and its graph.

use hanoi::game::Stars;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};

use super::graph::GraphWidget;
use super::pace::PaceGraph;
use super::stars::{self, LargeStars};
use super::{ResultCard, facts};
use crate::engine::Win;
use crate::text::{self, Times};
use crate::tui::context::AppContext;
use crate::tui::render::ButtonsAndImages;
use crate::tui::widgets::{self, joined, wrapped, wrapped_height};

/// Two rows of bars, and their caption.
const FEWEST_GRAPH_ROWS: u16 = 3;

pub struct CardWidget<'a> {
    pub card: &'a ResultCard,
    pub win: &'a Win,
    pub cx: &'a AppContext,
}

impl StatefulWidget for CardWidget<'_> {
    type State = ButtonsAndImages;

    fn render(self, area: Rect, buffer: &mut Buffer, state: &mut ButtonsAndImages) {
        let Self { card, win, cx } = self;
        let (appearance, graph_width) = (&cx.appearance, card.graph_width());

        let has_times = cx.times() == Times::Shown && win.score.is_by_hand();
        let pace = (win.score.is_shortest() && has_times)
            .then(|| PaceGraph::of(cx.game(), win, graph_width, appearance))
            .flatten();
        state.clear(area, buffer);
        let graph_area = if card.graph.is_none() && pace.is_none() {
            self.render_words(area, 0, buffer, state)
        } else if card.is_side_by_side() {
            let [words, beside] =
                Layout::horizontal([Fill(1), Length(graph_width)]).spacing(2).areas(area);
            self.render_words(words, 0, buffer, state);
            beside.centered_vertically(Length((area.height - 1).min(9)))
        } else {
            let graph_rows = (area.height / 3).clamp(FEWEST_GRAPH_ROWS, 11);
            let below = self.render_words(area, graph_rows, buffer, state);
            Rect { x: below.x + (below.width - graph_width) / 2, width: graph_width, ..below }
        };
        match &card.graph {
            _ if graph_area.height < FEWEST_GRAPH_ROWS => {}
            Some(graph) => GraphWidget { graph, chosen: card.chosen, appearance }
                .render(graph_area, buffer, state),
            None => pace.render(graph_area, buffer),
        }
    }
}

impl CardWidget<'_> {
    /// Renders the stars and the facts in the middle of an area, with up to `graph_rows` left free under
    /// them, and returns those rows.
    fn render_words(
        &self,
        area: Rect,
        graph_rows: u16,
        buffer: &mut Buffer,
        state: &mut ButtonsAndImages,
    ) -> Rect {
        let Self { win, cx, .. } = *self;
        let (won, palette) = (win.score.stars, cx.palette());
        let mut heading = Line::from(Span::styled(text::solved(&win.score), palette.good));
        let facts = facts::lines(cx, win, area.width);
        let text_rows = |heading: &Line<'static>| {
            wrapped_height([heading].into_iter().chain(&facts), area.width)
        };
        let mut spare = area.height.saturating_sub(text_rows(&heading));
        let graph_rows = graph_rows.min(spare);
        spare -= graph_rows;
        let star_rows = (spare.saturating_sub(3).max(stars::FEWEST_ROWS).min(spare))
            .min(stars::rows_within(area.width, &cx.appearance))
            .min(area.height / 6 + 3);
        // In cells there are stars of four rows and of six.
        let star_rows = star_rows - star_rows % 2;
        let star_rows =
            if won > Stars::None && star_rows >= stars::FEWEST_ROWS { star_rows } else { 0 };
        if won > Stars::None && star_rows == 0 {
            heading = joined([heading, widgets::stars(won, palette)], &Span::raw(" "));
        }
        let text_rows = text_rows(&heading);
        // What is left goes between the parts first, and then around them.
        let mut left = area.height.saturating_sub(star_rows + text_rows + graph_rows);
        let [above_graph, below_stars] = [graph_rows, star_rows].map(|part| {
            let gap = u16::from(part > 0 && left > 0);
            left -= gap;
            gap
        });

        let [_, stars, _, text, _, graph] = Layout::vertical([
            Length(left.div_ceil(2)),
            Length(star_rows),
            Length(below_stars),
            Length(text_rows),
            Length(above_graph),
            Max(graph_rows),
        ])
        .areas(area);
        LargeStars { won, appearance: &cx.appearance }.render(stars, buffer, state);
        wrapped([vec![heading], facts].concat()).centered().render(text, buffer);
        graph
    }
}
