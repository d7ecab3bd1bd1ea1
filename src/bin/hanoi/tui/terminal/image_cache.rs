//! Which images the terminal has and where it shows them, and how to get from there to a new frame.

use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use foldhash::HashMap;
use ratatui::layout::Rect;

use super::image_queue::ImageQueue;
use super::kitty::{self, ImageId, ImagePlacement, PlacementId};
use crate::tui::render::{ButtonsAndImages, CellSize, ImageKey, PlacedImage};

/// A frame waits this long for its new images. Those that are not ready follow in later frames, so
/// that keys answer meanwhile.
const WAIT_FOR_IMAGES: Duration = Duration::from_millis(20);

/// Images that the frame does not show are kept, until they would fill the window this many times,
/// or there are this many of them.
const SPARE_WINDOWS: usize = 3;
const SPARE_IMAGES: usize = 256;

#[derive(Default)]
pub struct ImageCache {
    images: HashMap<ImageKey, CachedImage>,
    queue: ImageQueue,
    last_placement: PlacementId,
}

struct CachedImage {
    id: ImageId,
    pixels: usize,
    is_sent: bool,
    /// Where the terminal shows it.
    shown: Vec<(PlacementId, ImagePlacement)>,
    /// Where the frame shows it. Empty between frames.
    wanted: Vec<ImagePlacement>,
}

impl ImageCache {
    /// Whether there are images that are still being painted.
    pub fn is_behind(&self) -> bool {
        !self.queue.is_empty()
    }

    /// Writes what makes the terminal show a frame's images, and no others.
    pub fn update(
        &mut self,
        state: &ButtonsAndImages,
        window: Rect,
        cell: CellSize,
        out: &mut Vec<u8>,
    ) {
        let mut new = Vec::new();
        for (placed, shown) in state.visible_images(window, cell) {
            let placement = ImagePlacement { bounds: placed.bounds, shown, layer: placed.layer };
            match self.images.get_mut(&placed.key) {
                Some(image) => image.wanted.push(placement),
                None => new.push((placed, placement)),
            }
        }
        if !new.is_empty() {
            self.remove_spare(SPARE_WINDOWS * cell.pixels_of(window).area(), out);
            self.add(new);
        }
        let deadline = Instant::now() + WAIT_FOR_IMAGES;
        while let Some((key, painted)) = self.queue.take(deadline) {
            if let Some(image) = self.images.get_mut(&key) {
                kitty::send(out, image.id, &painted);
                image.is_sent = true;
            }
        }
        for image in self.images.values_mut() {
            image.show(cell, &mut self.last_placement, out);
        }
    }

    fn remove_spare(&mut self, most_pixels: usize, out: &mut Vec<u8>) {
        let is_spare = |image: &CachedImage| image.is_sent && image.wanted.is_empty();
        let spare = self.images.values().filter(|image| is_spare(image));
        let pixels: usize = spare.clone().map(|image| image.pixels).sum();
        if pixels > most_pixels || spare.count() > SPARE_IMAGES {
            for (_, image) in self.images.extract_if(|_, image| is_spare(image)) {
                kitty::remove(out, image.id);
            }
        }
    }

    fn add(&mut self, new: Vec<(&PlacedImage, ImagePlacement)>) {
        // The lowest ids are used again, so that a terminal which frees nothing holds no more.
        let taken: BTreeSet<ImageId> = self.images.values().map(|image| image.id).collect();
        let (mut id, mut to_paint) = (ImageId(0), Vec::new());
        for (placed, placement) in new {
            let image = self.images.entry(placed.key).or_insert_with(|| {
                id.0 += 1;
                while taken.contains(&id) {
                    id.0 += 1;
                }
                to_paint.push((placed.key, placed.image.clone()));
                let (shown, wanted) = (Vec::new(), Vec::new());
                CachedImage { id, pixels: placed.bounds.area(), is_sent: false, shown, wanted }
            });
            image.wanted.push(placement);
        }
        self.queue.paint(to_paint);
    }
}

impl CachedImage {
    /// Leaves alone the placements that are still wanted, and moves, ends or adds the others.
    fn show(&mut self, cell: CellSize, last_id: &mut PlacementId, out: &mut Vec<u8>) {
        if !self.is_sent {
            return self.wanted.clear();
        }
        let mut outdated = Vec::new();
        self.shown.retain(|&(id, shown)| {
            let found = self.wanted.iter().position(|&wanted| wanted == shown);
            match found {
                Some(index) => drop(self.wanted.swap_remove(index)),
                None => outdated.push(id),
            }
            found.is_some()
        });
        for placement in self.wanted.drain(..) {
            // Moving a placement costs less than ending it and adding another.
            let id = outdated.pop().unwrap_or_else(|| {
                last_id.0 = last_id.0 % u32::MAX + 1;
                *last_id
            });
            kitty::place(out, self.id, id, placement, cell);
            self.shown.push((id, placement));
        }
        for id in outdated {
            kitty::hide(out, self.id, id);
        }
    }
}
