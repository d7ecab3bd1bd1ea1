//! The confetti over a finished tower.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::widgets::Widget;

use super::{Geometry, Scene};
use crate::tui::palette::{Hue, ThemePalette};
use crate::tui::render::put;

const SYMBOLS: [char; 4] = ['★', '•', '◆', '*'];
const HUES: u8 = 7;

/// How long the confetti lasts.
const CELEBRATION: Duration = Duration::from_millis(1800);

#[derive(Clone, Copy, PartialEq)]
pub enum Occasion {
    Win,
    /// A solution that was only watched gets a few flecks, which stay near the tower.
    SolutionShown,
}

#[derive(Clone, Copy)]
pub struct Celebration {
    occasion: Occasion,
    so_far: Duration,
}

impl Celebration {
    pub fn new(occasion: Occasion) -> Self {
        Self { occasion, so_far: Duration::ZERO }
    }

    /// None once it is over.
    pub fn after(self, time: Duration) -> Option<Self> {
        let so_far = self.so_far + time;
        (so_far < CELEBRATION).then_some(Self { so_far, ..self })
    }
}

/// A fountain behind the disks. Each fleck's place is a function of the time alone.
pub struct Confetti<'a> {
    /// The column that the fountain rises from.
    source: u16,
    celebration: Celebration,
    palette: &'a ThemePalette,
}

impl<'a> Confetti<'a> {
    /// None unless the scene is one of celebration.
    pub fn of(board: &Geometry, scene: &Scene, palette: &'a ThemePalette) -> Option<Self> {
        let middle = board.area.x + board.area.width / 2;
        Some(Self {
            celebration: scene.celebration?,
            source: scene.position.tower().map_or(middle, |peg| board.peg_x(peg)),
            palette,
        })
    }
}

impl Widget for Confetti<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Celebration { occasion, so_far } = self.celebration;
        let share = if occasion == Occasion::Win { 1.0 } else { 0.4 };
        let mut random = fastrand::Rng::with_seed(1883);
        let (width, height) = (share * f32::from(area.width), f32::from(area.height));
        for _ in 0..((width * height / 24.0) as u16).min(400) {
            let (delay, spread, rise) =
                (0.3 * random.f32(), random.f32() - 0.5, 0.45 + 0.55 * random.f32());
            let (symbol, index) = (SYMBOLS[random.usize(..SYMBOLS.len())], random.u8(..HUES));
            let age = (so_far.div_duration_f32(CELEBRATION) - delay) / 0.7;
            let x = f32::from(self.source) + width * spread * age.sqrt();
            let y = f32::from(area.bottom()) - height * rise * 4.0 * age * (1.0 - age);
            let at = Position::new(x as u16, y as u16);
            let is_blank = buffer.cell(at).is_some_and(|cell| cell.symbol() == " ");
            if age > 0.0 && area.contains(at) && is_blank {
                let style = self.palette.ink(Hue::Ramp { index, count: HUES });
                put(buffer, at.x, at.y, symbol, style);
            }
        }
    }
}
