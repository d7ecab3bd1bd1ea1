use std::time::Duration;

use ratatui::layout::{Rect, Size};

use super::facts;
use super::graph::Graph;
use super::title::Title;
use crate::engine::Win;
use crate::game::Game;
use crate::keys::Action;
use crate::puzzle::MoveCount;
use crate::tui::appearance::Appearance;
use crate::tui::draw::{Align, Click, Page, cut_top};
use crate::tui::palette::Role;

/// A key within this time was typed before the card could be seen.
const GUARD: Duration = Duration::from_millis(600);

const LEAST_GRAPH: u16 = 3;

pub struct Card {
    room: Rect,
    graph: Option<Graph>,
    /// The bar of the wasted move to go back to.
    chosen: Option<usize>,
    shown: Duration,
}

pub enum Reply {
    /// The card has no use for it.
    Pass,
    Stay,
    Close,
    GoOn,
    /// From just before this move.
    Retry(MoveCount),
}

impl Card {
    pub fn new(game: &Game, room: Rect) -> Self {
        let mut card = Self { room, graph: None, chosen: None, shown: Duration::ZERO };
        card.fit(game, room);
        card
    }

    pub fn fit(&mut self, game: &Game, room: Rect) {
        (self.room, self.graph) = (room, Graph::of(game, room.width.saturating_sub(2).min(90)));
        self.chosen = self.graph.as_ref().and_then(|graph| graph.wasted().next());
    }

    pub fn advance(&mut self, time: Duration) {
        self.shown = self.shown.saturating_add(time);
    }

    /// The number of the move that a retry would go back to.
    pub fn chosen_move(&self, game: &Game, win: &Win) -> Option<MoveCount> {
        match (&self.graph, self.chosen) {
            (Some(graph), Some(bar)) if graph.wasted().next() != Some(bar) => {
                graph.wasted_move(game, bar)
            }
            _ => win.score.first_wasted,
        }
    }

    pub fn handle(&mut self, game: &Game, win: &Win, click: Click) -> Reply {
        let wasted = || self.graph.iter().flat_map(Graph::wasted);
        let retry = |number: Option<MoveCount>| number.map_or(Reply::Stay, Reply::Retry);
        let action = match click {
            Click::Item(bar) => {
                return retry(self.graph.as_ref().and_then(|graph| graph.wasted_move(game, bar)));
            }
            Click::Action(action) => action,
        };
        match action {
            Action::BackToMistake => return retry(self.chosen_move(game, win)),
            Action::Enter | Action::Space | Action::Escape if self.shown < GUARD => {}
            Action::Enter | Action::Space => return Reply::GoOn,
            Action::Escape => return Reply::Close,
            Action::Left => {
                self.chosen = wasted().rfind(|&bar| Some(bar) < self.chosen).or(self.chosen)
            }
            Action::Right => {
                self.chosen = wasted().find(|&bar| Some(bar) > self.chosen).or(self.chosen)
            }
            // One move too many must not wipe the win away.
            Action::Peg(_) | Action::Between(..) | Action::Up | Action::Down => {}
            _ => return Reply::Pass,
        }
        Reply::Stay
    }

    pub fn draw(&self, page: &mut Page, win: &Win, appearance: &Appearance) {
        let Rect { width, height, .. } = self.room;
        let facts = facts::lines(win, appearance.times, width);
        let has_graph = u16::from(self.graph.is_some());
        let for_title = height.saturating_sub(facts.len() as u16 + LEAST_GRAPH * has_graph);
        let title = Title::within(Size::new(width, for_title), win.score.stars, appearance);
        let below_title = height.saturating_sub(title.size().height);
        let fact_rows = (facts.len() as u16).min(below_title.saturating_sub(has_graph));
        let spare = below_title - fact_rows;
        let graph_rows =
            has_graph * spare.saturating_sub(3).min(height / 4 + 1).max(spare.min(LEAST_GRAPH));
        // What is left goes between the parts first, and then around them.
        let left = spare - graph_rows;
        let gaps = [left.div_ceil(3).min(2), ((left + 1) / 3).min(2)];

        let mut rest = self.room;
        page.fill(rest, ' ', Role::Text);
        cut_top(&mut rest, (left - gaps[0] - gaps[1]).div_ceil(2));
        title.draw(page, cut_top(&mut rest, title.size().height), win.score.stars, appearance);
        cut_top(&mut rest, gaps[0]);
        page.lines(cut_top(&mut rest, fact_rows), facts, Align::Centre);
        cut_top(&mut rest, gaps[1]);
        if let Some(graph) = self.graph.as_ref().filter(|_| graph_rows > 0) {
            graph.draw(page, cut_top(&mut rest, graph_rows), self.chosen, appearance.charset);
        }
    }
}
