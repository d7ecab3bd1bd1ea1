//! The card that a win is shown on, in the room that the disks have left free.

mod facts;
mod graph;
mod pace;
mod stars;

use std::time::Duration;

use hanoi::game::{Game, Stars};
use hanoi::puzzle::{GamePosition, MoveCount, Peg};
use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};

use self::graph::Graph;
use self::pace::PaceGraph;
use super::board::Geometry;
use super::context::AppContext;
use super::render::Page;
use super::widgets::{self, joined, take_top, wrapped, wrapped_height};
use crate::engine::Win;
use crate::text::{self, Times};

/// A key within this time was typed before the card could be seen.
const GUARD: Duration = Duration::from_millis(600);

/// A terminal reports no release, so a key is taken to be held for as long as it may yet repeat.
/// Keyboards wait up to a second for the first repeat, and much less for the others.
const FIRST_REPEAT: Duration = Duration::from_millis(1100);
const NEXT_REPEAT: Duration = Duration::from_millis(200);

/// With less room than this, the card takes the place of the board.
const SMALLEST_ROOM: Size = Size::new(25, 6);

/// Two rows of bars, and their caption.
const FEWEST_GRAPH_ROWS: u16 = 3;

const WIDEST_GRAPH: u16 = 72;

/// A room of at least this width and at most this height has the graph beside the words.
const WIDE_AND_LOW: Size = Size::new(72, 14);

/// Where the card stands.
#[derive(Clone, Copy, PartialEq)]
pub enum CardRoom {
    BesideDisks(Rect),
    InPlaceOfBoard(Rect),
}

impl Default for CardRoom {
    fn default() -> Self {
        Self::BesideDisks(Rect::ZERO)
    }
}

#[derive(Default)]
pub struct ResultCard {
    room: CardRoom,
    /// The graph of a game with wasted moves. None where the distances are not known, or not yet.
    graph: Option<Graph>,
    /// The bar of the wasted move to go back to.
    chosen: Option<usize>,
    shown_for: Duration,
    /// The time within which a key that is held down would come again.
    until_repeat: Duration,
}

impl ResultCard {
    /// The graph is worked out again only for another room, or if there was none to be had before.
    pub fn fit(&mut self, game: &Game, room: CardRoom) {
        if room != self.room || self.graph.is_none() {
            self.room = room;
            let is_shortest = game.shortest() == Some(game.moves());
            self.graph = (!is_shortest).then(|| Graph::of(game, self.graph_width())).flatten();
            let first = self.wasted_bars().next();
            self.chosen = first;
        }
    }

    pub fn advance(&mut self, time: Duration) {
        self.shown_for = self.shown_for.saturating_add(time);
        self.until_repeat = self.until_repeat.saturating_sub(time);
    }

    pub fn hides_board(&self) -> bool {
        matches!(self.room, CardRoom::InPlaceOfBoard(_))
    }

    /// Whether a key or a click that would close the card may be left over from the game.
    pub fn is_guarded(&self) -> bool {
        self.shown_for < GUARD || !self.until_repeat.is_zero()
    }

    /// The key that made the last move would also close the card.
    pub fn wait_for_first_repeat(&mut self) {
        self.until_repeat = FIRST_REPEAT;
    }

    pub fn wait_for_next_repeat(&mut self) {
        self.until_repeat = self.until_repeat.max(NEXT_REPEAT);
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

    pub fn draw(&self, page: &mut Page, cx: &AppContext, win: &Win) {
        let is_shortest = win.score.shortest == Some(win.score.moves);
        let has_times = cx.times() == Times::Shown && win.score.is_by_hand();
        let pace =
            (is_shortest && has_times).then(|| PaceGraph::of(cx.game(), win, self.graph_width()));
        let pace = pace.flatten();
        page.clear(self.area());
        let (mut words, mut graph) =
            (self.area(), Rect { width: self.graph_width(), ..self.area() });
        if self.graph.is_none() && pace.is_none() {
            draw_words(page, cx, win, words, 0);
            return;
        }
        if self.is_side_by_side() {
            words.width -= graph.width + 2;
            draw_words(page, cx, win, words, 0);
            graph.height = (words.height - 1).min(9);
            (graph.x, graph.y) =
                (words.right() + 2, words.y + (words.height - graph.height).div_ceil(2));
        } else {
            let below =
                draw_words(page, cx, win, words, (words.height / 3).clamp(FEWEST_GRAPH_ROWS, 11));
            graph =
                Rect { x: below.x + (below.width - graph.width) / 2, width: graph.width, ..below };
        }
        match (&self.graph, pace) {
            _ if graph.height < FEWEST_GRAPH_ROWS => {}
            (Some(waste), _) => waste.draw(page, graph, self.chosen, &cx.appearance),
            (None, Some(pace)) => pace.draw(page, graph, &cx.appearance),
            (None, None) => {}
        }
    }

    fn area(&self) -> Rect {
        let (CardRoom::BesideDisks(area) | CardRoom::InPlaceOfBoard(area)) = self.room;
        area
    }

    fn is_side_by_side(&self) -> bool {
        self.area().width >= WIDE_AND_LOW.width && self.area().height <= WIDE_AND_LOW.height
    }

    fn graph_width(&self) -> u16 {
        let width = self.area().width.saturating_sub(2);
        (if self.is_side_by_side() { width / 2 } else { width }).min(WIDEST_GRAPH)
    }

    fn wasted_bars(&self) -> impl DoubleEndedIterator<Item = usize> {
        self.graph.iter().flat_map(Graph::wasted)
    }
}

/// Draws the stars and the facts in the middle of an area, with up to `graph_rows` left free under
/// them, and returns those rows.
fn draw_words(
    page: &mut Page,
    cx: &AppContext,
    win: &Win,
    mut area: Rect,
    graph_rows: u16,
) -> Rect {
    let (won, palette) = (win.score.stars, cx.palette());
    let mut heading = Line::from(Span::styled(text::solved(&win.score), palette.good));
    let facts = facts::lines(cx, win, area.width);
    let text_rows =
        |heading: &Line<'static>| wrapped_height([heading].into_iter().chain(&facts), area.width);
    let mut spare = area.height.saturating_sub(text_rows(&heading));
    let graph_rows = graph_rows.min(spare);
    spare -= graph_rows;
    let star_rows = (spare.saturating_sub(3).max(stars::FEWEST_ROWS).min(spare))
        .min(stars::rows_within(area.width))
        .min(area.height / 6 + 3);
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
    take_top(&mut area, left.div_ceil(2));
    stars::draw(page, take_top(&mut area, star_rows), won, &cx.appearance);
    take_top(&mut area, below_stars);
    page.widget(
        take_top(&mut area, text_rows),
        wrapped([vec![heading], facts].concat()).centered(),
    );
    take_top(&mut area, above_graph);
    take_top(&mut area, graph_rows)
}

/// The largest part of the stage that is above or beside the disks. Pegs may be covered.
/// None if no such part is large enough.
pub fn free_room(stage: Rect, board: &Geometry, position: &GamePosition) -> Option<Rect> {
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
    rooms
        .filter(|room| room.width >= SMALLEST_ROOM.width && room.height >= SMALLEST_ROOM.height)
        .max_by_key(worth)
}
