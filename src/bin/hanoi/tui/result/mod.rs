//! The card that a win is shown on, in the room that the disks have left free.

mod facts;
mod graph;
mod pace;
mod stars;
mod view;

use std::time::Duration;

use hanoi::game::Game;
use hanoi::puzzle::{GamePosition, MoveCount, Peg};
use ratatui::layout::{Rect, Size};

use self::graph::Graph;
pub use self::view::CardWidget;
use super::board::Geometry;
use crate::engine::Win;

/// A key within this time was typed before the card could be seen.
const GUARD: Duration = Duration::from_millis(600);

/// A terminal reports no release, so a key is taken to be held for as long as it may yet repeat.
/// Keyboards wait up to a second for the first repeat, and much less for the others.
const FIRST_REPEAT: Duration = Duration::from_millis(1100);
const NEXT_REPEAT: Duration = Duration::from_millis(200);

/// With less room than this, the card takes the place of the board.
const SMALLEST_ROOM: Size = Size::new(25, 6);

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

            self.graph =
                (!game.is_shortest_win()).then(|| Graph::of(game, self.graph_width())).flatten();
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

    pub fn area(&self) -> Rect {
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
