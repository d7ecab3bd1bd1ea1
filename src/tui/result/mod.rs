//! The card that a win is shown on, in the room that the disks have left free.

mod graph;
mod title;

use std::time::Duration;

use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};

use self::graph::Graph;
use self::title::Title;
use super::appearance::Appearance;
use super::board::Geometry;
use super::palette::Palette;
use super::render::Page;
use super::widgets::{joined, take_top};
use crate::engine::Win;
use crate::game::{Game, Help, Score};
use crate::puzzle::{MoveCount, Peg, Position};
use crate::text::{self, AgainstBest, Times, grouped, rounded};

/// A key within this time was typed before the card could be seen.
const GUARD: Duration = Duration::from_millis(600);

/// With less room than this, the card covers the disks instead.
const SMALLEST_ROOM: Size = Size::new(25, 6);

const FEWEST_GRAPH_ROWS: u16 = 3;

#[derive(Default)]
pub struct ResultCard {
    room: Rect,
    /// None where the distances are not known, or not yet.
    graph: Option<Graph>,
    /// The bar of the wasted move to go back to.
    chosen: Option<usize>,
    shown_for: Duration,
}

impl ResultCard {
    /// The graph is worked out again only for another room, or if there was none to be had before.
    pub fn fit(&mut self, game: &Game, room: Rect) {
        if room != self.room || self.graph.is_none() {
            (self.room, self.graph) = (room, Graph::of(game, room.width.saturating_sub(2).min(90)));
            let first = self.wasted_bars().next();
            self.chosen = first;
        }
    }

    pub fn advance(&mut self, time: Duration) {
        self.shown_for = self.shown_for.saturating_add(time);
    }

    pub fn has_just_opened(&self) -> bool {
        self.shown_for < GUARD
    }

    pub fn choose(&mut self, bar: usize) {
        self.chosen = Some(bar);
    }

    /// The nearest bar with a wasted move before the chosen one.
    pub fn earlier_bar(&self) -> Option<usize> {
        self.wasted_bars().rfind(|&bar| Some(bar) < self.chosen)
    }

    pub fn later_bar(&self) -> Option<usize> {
        self.wasted_bars().find(|&bar| Some(bar) > self.chosen)
    }

    /// The number of the first wasted move in a bar.
    pub fn wasted_move_in(&self, game: &Game, bar: usize) -> Option<MoveCount> {
        self.graph.as_ref()?.wasted_move(game, bar)
    }

    /// The number of the move that a retry would go back to.
    pub fn chosen_move(&self, game: &Game, win: &Win) -> Option<MoveCount> {
        match self.chosen {
            Some(bar) if self.earlier_bar().is_some() => self.wasted_move_in(game, bar),
            _ => win.score.first_wasted,
        }
    }

    pub fn draw(&self, page: &mut Page, win: &Win, times: Times, appearance: &Appearance) {
        let Rect { width, height, .. } = self.room;
        let facts = facts(win, times, &appearance.palette, width);
        let has_graph = u16::from(self.graph.is_some());
        let for_title = height.saturating_sub(facts.len() as u16 + FEWEST_GRAPH_ROWS * has_graph);
        let title = Title::within(Size::new(width, for_title), win.score.stars, appearance);
        let below_title = height.saturating_sub(title.size().height);
        let fact_rows = (facts.len() as u16).min(below_title.saturating_sub(has_graph));
        let spare = below_title - fact_rows;
        let graph_rows = has_graph
            * spare.saturating_sub(3).min(height / 4 + 1).max(spare.min(FEWEST_GRAPH_ROWS));
        // What is left goes between the parts first, and then around them.
        let left = spare - graph_rows;
        let gaps = [left.div_ceil(3).min(2), ((left + 1) / 3).min(2)];

        let mut rest = self.room;
        page.clear(rest);
        take_top(&mut rest, (left - gaps[0] - gaps[1]).div_ceil(2));
        title.draw(page, take_top(&mut rest, title.size().height), win.score.stars, appearance);
        take_top(&mut rest, gaps[0]);
        page.lines(take_top(&mut rest, fact_rows), facts.into_iter().map(Line::centered));
        take_top(&mut rest, gaps[1]);
        if let Some(graph) = self.graph.as_ref().filter(|_| graph_rows > 0) {
            graph.draw(page, take_top(&mut rest, graph_rows), self.chosen, appearance);
        }
    }

    fn wasted_bars(&self) -> impl DoubleEndedIterator<Item = usize> {
        self.graph.iter().flat_map(Graph::wasted)
    }
}

/// The largest part of the stage that is above or beside the disks. Pegs may be covered.
pub fn free_room(stage: Rect, board: &Geometry, position: &Position) -> Rect {
    let pegs: Vec<Peg> = board.pegs().collect();
    let over = |pegs: &[Peg]| {
        let (first, last) = (board.column(pegs[0]), board.column(pegs[pegs.len() - 1]));
        let bottom = pegs
            .iter()
            .map(|&peg| {
                board.top_row(position, peg).saturating_sub(position.top(peg).is_some().into())
            })
            .min()
            .unwrap_or(stage.y);
        let (left, right) =
            (first.left().max(stage.left() + 1), last.right().min(stage.right() - 1));
        Rect::new(left, stage.y, right - left, bottom.saturating_sub(stage.y))
    };
    let rooms = (1..=pegs.len()).flat_map(|count| pegs.windows(count)).map(over);
    // Beyond a few times its height, width adds nothing.
    let worth = |room: &Rect| u32::from(room.width.min(7 * room.height)) * u32::from(room.height);
    let best = rooms
        .filter(|room| room.width >= SMALLEST_ROOM.width && room.height >= SMALLEST_ROOM.height)
        .max_by_key(worth);
    best.unwrap_or(Rect { height: board.base_row - stage.y, ..stage })
}

/// The card's figures, with the most telling first. Two figures share a line where they fit.
fn facts(win: &Win, times: Times, palette: &Palette, room: u16) -> Vec<Line<'static>> {
    let (score, record) = (&win.score, win.record_change.as_ref());
    let against_best =
        record.and_then(|record| AgainstBest::of(score, record)).map(|best| match best {
            AgainstBest::Beaten { .. } => Span::styled(best.to_string(), palette.good),
            AgainstBest::Missed { .. } => Span::styled(best.to_string(), palette.muted),
        });
    let streak = win.streak.map(|days| Span::styled(text::streak(days), palette.good));
    let mut pairs = vec![[Some(Span::styled(moves(score), palette.strong)), streak]];
    if let Some(time) = times.show(score.time).filter(|_| score.help < Some(Help::MoveList)) {
        let rates =
            [text::move_rate(score), record.and_then(|record| text::recent_mean(&record.after))];
        pairs.push([Some(Span::styled(text::stopwatch(time), palette.strong)), against_best]);
        pairs.push(rates.map(|text| Some(Span::styled(text?, palette.muted))));
    }
    let lines_of = |pair: [Option<Span<'static>>; 2]| {
        let apart: Vec<Line> = pair.into_iter().flatten().map(Line::from).collect();
        let together = joined(apart.clone(), &Span::styled(" · ", palette.muted));
        if apart.len() == 2 && together.width() <= room.into() { vec![together] } else { apart }
    };
    pairs.into_iter().flat_map(lines_of).collect()
}

fn moves(score: &Score) -> String {
    let made =
        if score.moves == 1 { "1 move".into() } else { format!("{} moves", rounded(score.moves)) };
    match score.shortest {
        Some(shortest) if shortest == score.moves => format!("{made}, the shortest"),
        Some(shortest) if rounded(shortest) == rounded(score.moves) => {
            format!("{made}, {} too many", grouped(score.moves - shortest))
        }
        Some(shortest) => format!("{made}, shortest {}", rounded(shortest)),
        None => made,
    }
}
