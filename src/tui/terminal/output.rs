//! Writes to the terminal on a thread of its own. A terminal may stop reading, as over a stalled
//! connection, and that must not hold up input, saving or signals.

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Sender};
use std::thread;

use super::LoopEvent;

pub struct Output {
    queue: Sender<Vec<u8>>,
    /// How many bytes the terminal has yet to take.
    unwritten: Arc<AtomicUsize>,
}

impl Output {
    pub fn start(events: Sender<LoopEvent>) -> Self {
        let (queue, queued) = mpsc::channel::<Vec<u8>>();
        let output = Self { queue, unwritten: Arc::default() };
        let unwritten = Arc::clone(&output.unwritten);
        thread::spawn(move || {
            for bytes in queued {
                let mut out = io::stdout().lock();
                if let Err(error) = out.write_all(&bytes).and_then(|()| out.flush()) {
                    let _ = events.send(LoopEvent::WriteFailed(error));
                }
                unwritten.fetch_sub(bytes.len(), Ordering::Release);
            }
        });
        output
    }

    pub fn send(&self, bytes: Vec<u8>) {
        if !bytes.is_empty() {
            self.unwritten.fetch_add(bytes.len(), Ordering::Release);
            // The thread outlives the sender unless it panics, which ends the program.
            let _ = self.queue.send(bytes);
        }
    }

    pub fn backlog(&self) -> usize {
        self.unwritten.load(Ordering::Acquire)
    }

    pub fn is_idle(&self) -> bool {
        self.backlog() == 0
    }
}
