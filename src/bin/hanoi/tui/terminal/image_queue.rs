//! Paints and compresses images on threads of their own.

use std::cmp::Reverse;
use std::num::NonZero;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::time::Instant;
use std::{iter, thread};

use super::kitty::Encoded;
use crate::tui::render::{Bitmap, Image, ImageKey};

/// The most threads that one frame's new images get.
const MOST_THREADS: usize = 4;

/// Dropping the queue ends its threads, as each finishes the image that it has begun.
pub struct ImageQueue {
    sender: Sender<(ImageKey, Encoded)>,
    painted: Receiver<(ImageKey, Encoded)>,
    /// How many images have been asked for, and not yet taken.
    pending: usize,
}

impl Default for ImageQueue {
    fn default() -> Self {
        let (sender, painted) = mpsc::channel();
        Self { sender, painted, pending: 0 }
    }
}

impl ImageQueue {
    pub fn paint(&mut self, mut images: Vec<(ImageKey, Arc<dyn Image>)>) {
        self.pending += images.len();
        // The threads end together if the largest go first.
        images.sort_by_key(|(_, image)| Reverse(image.bounds().area()));
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        let threads = cores.min(MOST_THREADS).min(images.len());
        let waiting = Arc::new(Mutex::new(images.into_iter()));
        for _ in 0..threads {
            let (waiting, sender) = (Arc::clone(&waiting), self.sender.clone());
            let next = move || waiting.lock().ok()?.next();
            thread::spawn(move || {
                let mut images = iter::from_fn(next);
                images.try_for_each(|(key, image)| {
                    sender.send((key, Encoded::of(&Bitmap::of(&*image))))
                })
            });
        }
    }

    /// The next image that is ready. None if all have been taken, or none is ready by the deadline.
    pub fn take(&mut self, deadline: Instant) -> Option<(ImageKey, Encoded)> {
        let left = self.pending.checked_sub(1)?;
        let image =
            self.painted.recv_timeout(deadline.saturating_duration_since(Instant::now())).ok()?;
        self.pending = left;
        Some(image)
    }

    pub fn is_empty(&self) -> bool {
        self.pending == 0
    }
}
