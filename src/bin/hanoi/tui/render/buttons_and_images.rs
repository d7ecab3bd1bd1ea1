//! What a frame holds beside its cells.

use std::any::TypeId;
use std::hash::{BuildHasher, Hash};
use std::sync::Arc;

use foldhash::quality::FixedState;
use hanoi::puzzle::{Difficulty, DiskSize};
use jiff::civil::Date;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::widgets::{Clear, Widget};

use super::{CellSize, Image, ImageKey, Pixel, PixelRect, PlacedImage};
use crate::keys::Action;

/// What a button or a key asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Click {
    Action(Action),
    /// A line of the help, which performs its action even if that key would scroll the help.
    HelpLine(Action),
    /// One of the menu's tabs, counted from the left.
    Tab(usize),
    /// A card, a puzzle or a record by its index on the menu's page, or a level by its number.
    MenuItem(usize),
    Size(DiskSize),
    Difficulty(Difficulty),
    Day(Date),
    /// A bar of the result's graph, counted from the left.
    GraphBar(usize),
}

impl From<Action> for Click {
    fn from(action: Action) -> Self {
        Self::Action(action)
    }
}

/// A ratatui buffer has no place for these. A widget that has any is a `StatefulWidget` with this
/// for its state, so that what is drawn and what is clicked can't disagree.
#[derive(Default)]
pub struct ButtonsAndImages {
    buttons: Vec<(Rect, Click)>,
    images: Vec<PlacedImage>,
    /// The areas that were cleared, each with the number of images that had been placed by then.
    cleared: Vec<(Rect, usize)>,
}

impl ButtonsAndImages {
    /// Where buttons overlap, the one that was added last is clicked.
    pub fn button(&mut self, area: Rect, click: Click) {
        self.buttons.push((area, click));
    }

    pub fn click_at(&self, at: Position) -> Option<Click> {
        self.buttons.iter().rfind(|(area, _)| area.contains(at)).map(|&(_, click)| click)
    }

    /// Places an image with its anchor at a pixel of the window. Images lie above all text.
    pub fn image<I: Image + Hash + 'static>(
        &mut self,
        image: I,
        at: Pixel,
        layer: u16,
    ) -> &mut PlacedImage {
        let key = ImageKey(FixedState::default().hash_one((TypeId::of::<I>(), &image)));
        let (bounds, index) = (image.bounds().moved(at), self.images.len());
        self.images.push(PlacedImage { key, image: Arc::new(image), bounds, shown: bounds, layer });
        &mut self.images[index]
    }

    /// Clears an area of its text, and of the images that have been placed so far.
    pub fn clear(&mut self, area: Rect, buffer: &mut Buffer) {
        Clear.render(area, buffer);
        self.cleared.push((area, self.images.len()));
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
}
