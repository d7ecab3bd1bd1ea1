use std::any::TypeId;
use std::hash::{DefaultHasher, Hash, Hasher};

use ratatui::layout::Rect;

use super::Surface;
use super::text::{Click, Pieces, symbol_width, width};
use crate::tui::input::Spot;
use crate::tui::palette::Role;

/// Something to draw. It holds all that decides its looks, so that two which hash alike look alike.
pub trait Sprite {
    /// It draws nothing outside these.
    fn bounds(&self) -> Rect;

    fn draw(&self, surface: &mut Surface);
}

/// Tells a sprite from those that look otherwise.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Mark {
    pub bounds: Rect,
    hash: u64,
}

/// All that a screen shows, from the back to the front, and its buttons. Sprites that overlap
/// must keep their order from one page to the next.
#[derive(Default)]
pub struct Page {
    pub(super) sprites: Vec<(Mark, Box<dyn Sprite>)>,
    buttons: Vec<(Rect, Click)>,
}

#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Centre,
    Right,
}

impl Page {
    pub fn add<S: Sprite + Hash + 'static>(&mut self, sprite: S) {
        let mut hasher = DefaultHasher::new();
        (TypeId::of::<S>(), &sprite).hash(&mut hasher);
        self.sprites
            .push((Mark { bounds: sprite.bounds(), hash: hasher.finish() }, Box::new(sprite)));
    }

    pub fn fill(&mut self, area: Rect, symbol: char, role: Role) {
        self.add(Fill { area, symbol, role });
    }

    pub fn put(&mut self, x: u16, y: u16, symbol: char, role: Role) {
        self.fill(Rect::new(x, y, 1, 1), symbol, role);
    }

    /// Puts a line in the first row of an area. Whatever does not fit is cut off.
    pub fn line(&mut self, area: Rect, line: Pieces, align: Align) {
        let spare = area.width.saturating_sub(width(&line));
        let mut x = match align {
            Align::Left => area.x,
            Align::Centre => area.x + spare.div_ceil(2),
            Align::Right => area.x + spare,
        };
        for piece in line.into_iter().filter(|_| area.height > 0) {
            let place = Rect::new(x, area.y, piece.width().min(area.right() - x), 1);
            x += place.width;
            self.buttons.extend(piece.click.map(|click| (place, click)));
            self.add(Label { area: place, text: piece.text, role: piece.role });
        }
    }

    pub fn lines(&mut self, area: Rect, lines: impl IntoIterator<Item = Pieces>, align: Align) {
        for (row, line) in area.rows().zip(lines) {
            self.line(row, line, align);
        }
    }

    pub fn button(&mut self, area: Rect, click: Click) {
        self.buttons.push((area, click));
    }

    pub fn click_at(&self, spot: Spot) -> Option<Click> {
        self.buttons.iter().rfind(|(area, _)| area.contains(spot)).map(|&(_, click)| click)
    }
}

#[derive(Hash)]
struct Fill {
    area: Rect,
    symbol: char,
    role: Role,
}

impl Sprite for Fill {
    fn bounds(&self) -> Rect {
        self.area
    }

    fn draw(&self, surface: &mut Surface) {
        let style = surface.style(self.role);
        for Spot { x, y } in self.area.intersection(surface.area()).positions() {
            match self.symbol {
                '█' => surface.put_solid(x.into(), y.into(), style),
                symbol => surface.put(x.into(), y.into(), symbol, style),
            }
        }
    }
}

#[derive(Hash)]
struct Label {
    area: Rect,
    text: String,
    role: Role,
}

impl Sprite for Label {
    fn bounds(&self) -> Rect {
        self.area
    }

    fn draw(&self, surface: &mut Surface) {
        let (style, y) = (surface.style(self.role), i32::from(self.area.y));
        let mut x = i32::from(self.area.x);
        for symbol in self.text.chars().map(|symbol| surface.appearance.charset.fit(symbol)) {
            let end = x + i32::from(symbol_width(symbol));
            if end > self.area.right().into() {
                break;
            } else if end > x {
                surface.put(x, y, symbol, style);
                (x + 1..end).for_each(|behind| surface.put_nothing(behind, y));
            }
            x = end;
        }
    }
}
