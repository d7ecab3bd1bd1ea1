//! Which images the terminal has and where it shows them, and how to get from there to a new page.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::num::NonZero;
use std::sync::Mutex;
use std::thread;
use std::time::{Duration, Instant};

use ratatui::layout::Rect;

use super::kitty::{self, ImageId, Placement};
use crate::tui::render::{Canvas, CellSize, ImageKey, Page, PlacedImage};

/// A frame begins no more images after this long, so that keys answer while a huge window is painted.
const PAINTING_TIME: Duration = Duration::from_millis(25);

const MOST_THREADS: usize = 4;

/// Images that no page shows any more are kept, until they would fill the window this many times.
const SPARE_WINDOWS: usize = 3;

#[derive(Default)]
pub struct ImageCache {
    sent: HashMap<ImageKey, SentImage>,
    /// Whether the last page has images that there was no time to paint.
    is_behind: bool,
}

struct SentImage {
    id: ImageId,
    pixels: usize,
    /// The image's showings. The first has the number 1.
    placements: Vec<Option<Placement>>,
}

impl ImageCache {
    pub fn is_behind(&self) -> bool {
        self.is_behind
    }

    /// Writes what makes the terminal show a page's images, and no others.
    pub fn update(&mut self, page: &Page, window: Rect, cell: CellSize, out: &mut Vec<u8>) {
        let visible = page.visible_images(window, cell);
        let mut wanted: HashMap<ImageKey, Vec<Placement>> = HashMap::new();
        let mut missing = Vec::new();
        for &(placed, shown) in &visible {
            let placements = wanted.entry(placed.key).or_default();
            if placements.is_empty() && !self.sent.contains_key(&placed.key) {
                missing.push(placed);
            }
            placements.push(Placement { bounds: placed.bounds, shown, layer: placed.layer });
        }
        if !missing.is_empty() {
            let most_spare = SPARE_WINDOWS * cell.pixels_of(window).area();
            self.remove_spare(&wanted.keys().copied().collect(), most_spare, out);
        }
        self.is_behind = self.send(&missing, out) < missing.len();
        for (key, image) in &mut self.sent {
            image.show(wanted.remove(key).unwrap_or_default(), cell, out);
        }
    }

    fn remove_spare(&mut self, wanted: &HashSet<ImageKey>, most_pixels: usize, out: &mut Vec<u8>) {
        let is_spare = |key: &ImageKey| !wanted.contains(key);
        let spare =
            self.sent.iter().filter(|(key, _)| is_spare(key)).map(|(_, image)| image.pixels);
        if spare.sum::<usize>() > most_pixels {
            for (_, image) in self.sent.extract_if(|key, _| is_spare(key)) {
                kitty::remove(out, image.id);
            }
        }
    }

    /// Paints and sends as many of the images as there is time for, and returns how many that is.
    fn send(&mut self, images: &[&PlacedImage], out: &mut Vec<u8>) -> usize {
        if images.is_empty() {
            return 0;
        }
        // The lowest ids are used again, since Konsole frees an image only when another takes its id.
        let taken: BTreeSet<ImageId> = self.sent.values().map(|image| image.id).collect();
        let free_ids = (1..).map(ImageId).filter(|id| !taken.contains(id));
        let (waiting, done) = (Mutex::new(images.iter().zip(free_ids)), Mutex::new(Vec::new()));
        let deadline = Instant::now() + PAINTING_TIME;
        let paint = || {
            while let Some((placed, id)) =
                waiting.lock().ok().and_then(|mut waiting| waiting.next())
            {
                let bytes = kitty::send(id, &Canvas::of(&*placed.image));
                let _ = done.lock().map(|mut done| done.push((placed, id, bytes)));
                if Instant::now() >= deadline {
                    break;
                }
            }
        };
        let threads = thread::available_parallelism().map_or(1, NonZero::get);
        thread::scope(|scope| {
            for _ in 1..threads.min(MOST_THREADS).min(images.len()) {
                scope.spawn(paint);
            }
            paint();
        });
        let done = done.into_inner().unwrap_or_default();
        for (placed, id, bytes) in &done {
            out.extend(bytes);
            let image = SentImage { id: *id, pixels: placed.bounds.area(), placements: Vec::new() };
            self.sent.insert(placed.key, image);
        }
        done.len()
    }
}

impl SentImage {
    /// Leaves alone the showings that are still wanted, and moves, ends or adds the others.
    fn show(&mut self, mut wanted: Vec<Placement>, cell: CellSize, out: &mut Vec<u8>) {
        let mut outdated = Vec::new();
        for (index, placement) in self.placements.iter().enumerate() {
            match wanted.iter().position(|wanted| Some(wanted) == placement.as_ref()) {
                Some(found) => drop(wanted.swap_remove(found)),
                None => outdated.push(index),
            }
        }
        // Moving a showing costs less than ending it and adding another.
        outdated.sort_by_key(|&index| self.placements[index].is_none());
        let count = self.placements.len();
        outdated.extend(count..count + wanted.len().saturating_sub(outdated.len()));
        for index in outdated {
            self.placements.resize(self.placements.len().max(index + 1), None);
            let new = wanted.pop();
            match (std::mem::replace(&mut self.placements[index], new), new) {
                (_, Some(placement)) => kitty::place(out, self.id, index + 1, placement, cell),
                (Some(_), None) => kitty::hide(out, self.id, index + 1),
                (None, None) => {}
            }
        }
    }
}
