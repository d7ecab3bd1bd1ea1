use std::any::TypeId;
use std::hash::{BuildHasher, Hash};
use std::sync::Arc;

use foldhash::quality::FixedState;
use hanoi::puzzle::DiskSize;
use jiff::civil::Date;
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Alignment, Position, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::{CellSize, ClippedBuffer, Image, ImageKey, Pixel, PixelRect, PlacedImage};
use crate::keys::Action;

/// Something to draw. A sprite holds all that decides its look, so two that hash alike look alike.
pub trait Sprite {
    /// The cells outside which the sprite draws nothing.
    fn bounds(&self) -> Rect;

    fn draw(&self, buffer: &mut ClippedBuffer);
}

/// Tells a sprite from those that look different.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct SpriteKey {
    pub bounds: Rect,
    hash: u64,
}

/// What a button asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Click {
    Action(Action),
    /// One of the menu's tabs, counted from the left.
    Tab(usize),
    /// A card, a puzzle or a record by its index on the menu's page, or a level by its number.
    MenuItem(usize),
    Size(DiskSize),
    Day(Date),
    /// A bar of the result's graph, counted from the left.
    GraphBar(usize),
}

impl From<Action> for Click {
    fn from(action: Action) -> Self {
        Self::Action(action)
    }
}

/// All that a screen shows, from the back to the front, and its buttons. Sprites that overlap
/// must keep their order from one page to the next.
#[derive(Default)]
pub struct Page {
    pub(super) sprites: Vec<(SpriteKey, Box<dyn Sprite>)>,
    images: Vec<PlacedImage>,
    /// The areas that were cleared, each with the number of images that had been placed by then.
    cleared: Vec<(Rect, usize)>,
    buttons: Vec<(Rect, Click)>,
}

impl Page {
    pub fn add<S: Sprite + Hash + 'static>(&mut self, sprite: S) {
        let key = SpriteKey { bounds: sprite.bounds(), hash: hash_of(&sprite) };
        self.sprites.push((key, Box::new(sprite)));
    }

    /// Places an image with its anchor at a pixel of the window.
    pub fn image(
        &mut self,
        image: impl Image + Hash + 'static,
        at: Pixel,
        layer: u16,
    ) -> &mut PlacedImage {
        let (key, bounds) = (ImageKey(hash_of(&image)), image.bounds().moved(at));
        let index = self.images.len();
        self.images.push(PlacedImage { key, image: Arc::new(image), bounds, shown: bounds, layer });
        &mut self.images[index]
    }

    /// Each part of an image that is within the window, and was not cleared afterwards.
    pub fn visible_images(&self, window: Rect, cell: CellSize) -> Vec<(&PlacedImage, PixelRect)> {
        let mut visible = Vec::with_capacity(self.images.len());
        for (index, placed) in self.images.iter().enumerate() {
            let (first, shown) = (visible.len(), placed.shown.intersection(cell.pixels_of(window)));
            visible.extend((shown.area() > 0).then_some((placed, shown)));
            for &(area, _) in self.cleared.iter().filter(|&&(_, images)| index < images) {
                let parts = visible.split_off(first).into_iter();
                let rest = parts.flat_map(|(_, part)| part.without(cell.pixels_of(area)));
                visible.extend(rest.filter(|part| part.area() > 0).map(|part| (placed, part)));
            }
        }
        visible
    }

    /// Adds any ratatui widget that can be hashed. Cells that it leaves alone stay transparent.
    pub fn widget<W: Hash + 'static>(&mut self, area: Rect, widget: W)
    where
        for<'a> &'a W: Widget,
    {
        self.add(WidgetSprite { area, widget });
    }

    /// Puts a line in the first row of an area, and returns the cells that it takes. A line that
    /// is too long loses its end, however it is aligned.
    pub fn line(&mut self, area: Rect, line: impl Into<Line<'static>>) -> Rect {
        let line = line.into();
        let cells = cells_of(&line, area);
        self.widget::<Line>(cells, line.left_aligned());
        cells
    }

    /// Puts a line where there may be an image, which would otherwise cover it.
    pub fn line_on_blank(&mut self, area: Rect, line: impl Into<Line<'static>>) {
        let line = line.into();
        self.clear(cells_of(&line, area));
        self.line(area, line);
    }

    pub fn lines(&mut self, area: Rect, lines: impl IntoIterator<Item = Line<'static>>) {
        for (row, line) in area.rows().zip(lines) {
            self.line(row, line);
        }
    }

    pub fn fill(&mut self, area: Rect, symbol: char, style: Style) {
        self.add(Fill { area, symbol, style });
    }

    /// Hides whatever has been drawn in an area so far.
    pub fn clear(&mut self, area: Rect) {
        self.fill(area, ' ', Style::new());
        self.cleared.push((area, self.images.len()));
    }

    pub fn put(&mut self, x: u16, y: u16, symbol: char, style: Style) {
        self.fill(Rect::new(x, y, 1, 1), symbol, style);
    }

    /// Where buttons overlap, the one that was added last is clicked.
    pub fn button(&mut self, area: Rect, click: Click) {
        self.buttons.push((area, click));
    }

    pub fn click_at(&self, at: Position) -> Option<Click> {
        self.buttons.iter().rfind(|(area, _)| area.contains(at)).map(|&(_, click)| click)
    }
}

fn hash_of<T: Hash + 'static>(thing: &T) -> u64 {
    FixedState::default().hash_one((TypeId::of::<T>(), thing))
}

/// The cells that a line takes in the first row of an area.
fn cells_of(line: &Line, area: Rect) -> Rect {
    let width = line.width().min(area.width.into()) as u16;
    let indent = match line.alignment {
        Some(Alignment::Center) => (area.width - width).div_ceil(2),
        Some(Alignment::Right) => area.width - width,
        Some(Alignment::Left) | None => 0,
    };
    Rect::new(area.x + indent, area.y, width, area.height.min(1))
}

#[derive(Hash)]
struct Fill {
    area: Rect,
    symbol: char,
    style: Style,
}

impl Sprite for Fill {
    fn bounds(&self) -> Rect {
        self.area
    }

    fn draw(&self, buffer: &mut ClippedBuffer) {
        for Position { x, y } in self.area.intersection(buffer.area()).positions() {
            match self.symbol {
                '█' => buffer.put_solid(x.into(), y.into(), self.style),
                symbol => buffer.put(x.into(), y.into(), symbol, self.style),
            }
        }
    }
}

#[derive(Hash)]
struct WidgetSprite<W> {
    area: Rect,
    widget: W,
}

impl<W> Sprite for WidgetSprite<W>
where
    for<'a> &'a W: Widget,
{
    fn bounds(&self) -> Rect {
        self.area
    }

    /// A widget would lay itself out anew in a clipped area, so it gets a whole buffer of its own.
    fn draw(&self, buffer: &mut ClippedBuffer) {
        let mut whole = Buffer::filled(self.area, Cell::new(""));
        (&self.widget).render(self.area, &mut whole);
        buffer.copy_from(&whole);
    }
}
