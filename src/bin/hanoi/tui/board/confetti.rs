use std::time::Duration;

use ratatui::layout::Rect;

use super::{CELEBRATION, Geometry, Scene};
use crate::tui::palette::Hue;
use crate::tui::render::{ClippedBuffer, Sprite};

const SYMBOLS: [char; 4] = ['★', '•', '◆', '*'];
const HUES: u8 = 7;

/// A fountain behind the disks. Each fleck's place is a function of the time alone.
#[derive(Hash)]
pub struct Confetti {
    area: Rect,
    /// The column that the fountain rises from.
    source: u16,
    so_far: Duration,
}

impl Confetti {
    /// None unless the scene is one of celebration.
    pub fn of(board: &Geometry, scene: &Scene) -> Option<Self> {
        let middle = board.area.x + board.area.width / 2;
        Some(Self {
            so_far: scene.celebration?,
            area: Rect { height: board.base_row - board.area.y, ..board.area },
            source: scene.position.tower().map_or(middle, |peg| board.peg_x(peg)),
        })
    }
}

impl Sprite for Confetti {
    fn bounds(&self) -> Rect {
        self.area
    }

    fn draw(&self, buffer: &mut ClippedBuffer) {
        let mut random = fastrand::Rng::with_seed(1883);
        let (width, height) = (f32::from(self.area.width), f32::from(self.area.height));
        for _ in 0..(self.area.area() / 24).min(400) {
            let (delay, spread, rise) =
                (0.3 * random.f32(), random.f32() - 0.5, 0.45 + 0.55 * random.f32());
            let (symbol, index) = (SYMBOLS[random.usize(..SYMBOLS.len())], random.u8(..HUES));
            let age = (self.so_far.div_duration_f32(CELEBRATION) - delay) / 0.7;
            let x = f32::from(self.source) + width * spread * age.sqrt();
            let y = f32::from(self.area.bottom()) - height * rise * 4.0 * age * (1.0 - age);
            if age > 0.0 && self.area.contains((x as u16, y as u16).into()) {
                let style = buffer.appearance.palette.ink(Hue::Ramp { index, count: HUES });
                buffer.put_if_blank(x as i32, y as i32, symbol, style);
            }
        }
    }
}
