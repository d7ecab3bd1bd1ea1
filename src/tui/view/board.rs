use std::ops::RangeInclusive;

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::blocks::FULL;
use super::{Canvas, disk};
use crate::puzzle::{Disk, Move, Position, Route, Setup, Size};
use crate::tui::app::{App, Grip};
use crate::tui::layout::{Board, Picture, Slab};
use crate::tui::palette::{Hue, Role};
use crate::words::Charset;

pub fn draw_picture(canvas: &mut Canvas, &Picture { ref board, setup, position }: &Picture) {
    draw_frame(canvas, board, ['▔', '│']);
    draw_stacks(canvas, board, setup, position, |_| true);
}

pub fn draw_at_rest(canvas: &mut Canvas, app: &App, board: &Board) {
    let (setup, position) = (app.game.setup(), app.game.position());
    let frame = match board.thickness {
        // Without colours a solid frame would merge with the disks.
        _ if !canvas.look.palette.is_rich() || canvas.look.charset == Charset::Ascii => ['━', '┃'],
        1 => ['▀', '┃'],
        2 => ['▀', '█'],
        _ => ['█', '█'],
    };
    draw_frame(canvas, board, frame);
    for Move { disk, route } in
        [app.hint.map(|hint| hint.next), pending_move(app, board)].into_iter().flatten()
    {
        disk::draw_ghost(
            canvas,
            board,
            setup,
            disk,
            board.resting(route.to, position.stack(route.to), disk),
        );
    }
    draw_stacks(canvas, board, setup, position, |disk| !app.is_aloft(disk));
    if let Some(hint) = app.hint {
        draw_arrow(canvas, board, hint.next.route);
    } else if let Some(peg) = app.cursor.filter(|_| app.hand.is_none()) {
        canvas.put(
            board.peg_x(peg).into(),
            i32::from(board.peg_top) - 1,
            '▼',
            canvas.style(Role::Key),
        );
    }
}

/// Points from both sides at each disk of the sub-tower in transit that is at rest.
pub fn draw_in_transit(
    canvas: &mut Canvas,
    app: &App,
    board: &Board,
    sizes: &RangeInclusive<Size>,
) {
    let style = canvas.style(Role::Strong);
    for peg in board.pegs() {
        for (level, slab) in board.slabs(app.game.position().stack(peg)).enumerate() {
            if matches!(slab, Slab::Disk(disk) if sizes.contains(&disk.size) && !app.is_aloft(disk))
            {
                let y = board.at_level(peg, level).y as i32 - i32::from(board.thickness / 2) - 1;
                let (middle, reach) =
                    (i32::from(board.peg_x(peg)), i32::from(board.width(slab) / 2) + 1);
                canvas.put_if_blank(middle - reach, y, '▸', style);
                canvas.put_if_blank(middle + reach, y, '◂', style);
            }
        }
    }
}

/// Drawn last, over everything else.
pub fn draw_aloft(canvas: &mut Canvas, app: &App, board: &Board) {
    for (disk, peg) in app.game.position().disks().filter(|&(disk, _)| app.is_aloft(disk)) {
        disk::draw(
            canvas,
            board,
            app.game.setup(),
            Slab::Disk(disk),
            app.shown_at(board, disk, peg),
        );
    }
}

/// Where the disk in hand would go if it were let go now: home, unless the move is legal.
fn pending_move(app: &App, board: &Board) -> Option<Move> {
    let hand = app.hand?;
    let over = match hand.grip {
        Grip::Above(peg) => Some(peg),
        Grip::Pointer(cell) => board.peg_at(cell),
    };
    let legal = over.and_then(|peg| {
        app.game.setup().rules().check(app.game.position(), Route::new(hand.home, peg)).ok()
    });
    Some(legal.unwrap_or(Move { disk: hand.disk, route: Route::new(hand.home, hand.home) }))
}

fn draw_frame(canvas: &mut Canvas, board: &Board, [base, pole]: [char; 2]) {
    let colour = canvas.look.palette.tones(Hue::Frame).body;
    let mut put = |x: u16, y: u16, symbol| match symbol {
        '█' => canvas.cover(x.into(), y.into(), FULL, colour),
        _ => canvas.put(x.into(), y.into(), symbol, Style::new().fg(colour)),
    };
    let span = board.pegs().map(|peg| board.column(peg)).reduce(Rect::union).unwrap_or_default();
    (span.left().max(board.area.left() + 1)..span.right().min(board.area.right() - 1))
        .for_each(|x| put(x, board.base_row, base));
    let reach = if pole == '█' { board.thickness / 6 } else { 0 };
    for middle in board.pegs().map(|peg| board.peg_x(peg)) {
        for y in board.peg_top..board.base_row {
            (middle - reach..=middle + reach).for_each(|x| put(x, y, pole));
        }
    }
}

fn draw_stacks(
    canvas: &mut Canvas,
    board: &Board,
    setup: &Setup,
    position: &Position,
    is_there: impl Fn(Disk) -> bool,
) {
    for peg in board.pegs() {
        for (level, slab) in board.slabs(position.stack(peg)).enumerate() {
            if !matches!(slab, Slab::Disk(disk) if !is_there(disk)) {
                disk::draw(canvas, board, setup, slab, board.at_level(peg, level));
            }
        }
    }
}

/// The way of a hinted move, in the lane.
fn draw_arrow(canvas: &mut Canvas, board: &Board, route: Route) {
    let (style, y) = (canvas.style(Role::Key), i32::from(board.peg_top) - 1);
    let [from, to] = [route.from, route.to].map(|peg| i32::from(board.peg_x(peg)));
    (from.min(to)..from.max(to)).for_each(|x| canvas.put(x, y, '─', style));
    canvas.put(from, y, if from < to { '╭' } else { '╮' }, style);
    canvas.put(to, y, '▼', style);
}
