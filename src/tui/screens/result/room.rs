use ratatui::layout::Rect;

use crate::puzzle::{Peg, Position};
use crate::tui::board::Geometry;

/// With less than this, the card covers the disks instead.
const LEAST: (u16, u16) = (25, 6);

/// The largest part of a band that is above or beside the disks. Pegs may be covered.
pub fn free_room(band: Rect, board: &Geometry, position: &Position) -> Rect {
    let pegs: Vec<Peg> = board.pegs().collect();
    let over = |pegs: &[Peg]| {
        let (first, last) = (board.column(pegs[0]), board.column(pegs[pegs.len() - 1]));
        let bottom = pegs
            .iter()
            .map(|&peg| {
                board.top_row(position, peg).saturating_sub(position.top(peg).is_some().into())
            })
            .min()
            .unwrap_or(band.y);
        let (left, right) = (first.left().max(band.left() + 1), last.right().min(band.right() - 1));
        Rect::new(left, band.y, right - left, bottom.saturating_sub(band.y))
    };
    let rooms = (1..=pegs.len()).flat_map(|count| pegs.windows(count)).map(over);
    // Beyond a few times its height, width adds nothing.
    let worth = |room: &Rect| u32::from(room.width.min(7 * room.height)) * u32::from(room.height);
    let best =
        rooms.filter(|room| room.width >= LEAST.0 && room.height >= LEAST.1).max_by_key(worth);
    best.unwrap_or(Rect { height: board.base_row - band.y, ..band })
}
