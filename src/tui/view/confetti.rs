use std::time::Duration;

use ratatui::style::Style;

use super::Canvas;
use crate::tui::app::CELEBRATION;
use crate::tui::layout::Board;
use crate::tui::palette::Hue;

const SYMBOLS: [char; 4] = ['★', '•', '◆', '*'];
const HUES: u8 = 7;

/// A fountain behind the disks. Each fleck's place is a function of the time alone.
pub fn draw(canvas: &mut Canvas, board: &Board, so_far: Duration) {
    let mut random = fastrand::Rng::with_seed(1883);
    let (width, height) = (f32::from(board.area.width), f32::from(board.base_row - board.area.y));
    for _ in 0..(board.area.area() / 24).min(400) {
        let (delay, spread, rise) =
            (0.3 * random.f32(), random.f32() - 0.5, 0.45 + 0.55 * random.f32());
        let (symbol, index) = (SYMBOLS[random.usize(..SYMBOLS.len())], random.u8(..HUES));
        let age = (so_far.div_duration_f32(CELEBRATION) - delay) / 0.7;
        if age > 0.0 && age < 1.0 {
            let x = f32::from(board.area.x) + width * (0.5 + spread * age.sqrt());
            let y = f32::from(board.base_row) - height * rise * 4.0 * age * (1.0 - age);
            let colour = canvas.look.palette.tones(Hue::Ramp { index, count: HUES }).body;
            canvas.put_if_blank(x as i32, y as i32, symbol, Style::new().fg(colour));
        }
    }
}
