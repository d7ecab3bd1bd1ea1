//! Writes to the terminal on a thread of its own. A terminal may stop reading, as over a stalled
//! connection, and that must not hold up input, saving or signals.

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::mpsc::{self, Sender};
use std::thread;

use crossterm::queue;
use crossterm::terminal::EndSynchronizedUpdate;

use super::{LoopEvent, kitty};

/// A frame is written in parts of about this many bytes, after any of which it can be broken off.
const PART: usize = 4096;

const ESC: u8 = 0x1b;

pub struct Output {
    queue: Sender<OutputMessage>,
    shared: Arc<Shared>,
}

enum OutputMessage {
    Commands(Vec<u8>),
    Frame(Vec<u8>),
}

#[derive(Default)]
struct Shared {
    /// How many bytes the terminal has yet to take.
    unwritten: AtomicUsize,
    drops_frames: AtomicBool,
}

impl Output {
    pub fn start(events: Sender<LoopEvent>) -> Self {
        let (queue, queued) = mpsc::channel();
        let output = Self { queue, shared: Arc::default() };
        let shared = Arc::clone(&output.shared);
        thread::spawn(move || {
            for message in queued {
                let mut out = io::stdout().lock();
                let written = match message {
                    OutputMessage::Commands(bytes) => shared.write(&bytes, &mut out),
                    OutputMessage::Frame(bytes) => shared.write_frame(&bytes, &mut out),
                };
                if let Err(error) = written {
                    let _ = events.send(LoopEvent::WriteFailed(error));
                }
            }
        });
        output
    }

    pub fn send(&self, commands: Vec<u8>) {
        self.enqueue(commands.len(), OutputMessage::Commands(commands));
    }

    pub fn send_frame(&self, frame: Vec<u8>) {
        self.shared.drops_frames.store(false, Ordering::Release);
        self.enqueue(frame.len(), OutputMessage::Frame(frame));
    }

    /// Gives up the frames that are still unwritten, which on a slow terminal may take many seconds.
    pub fn drop_frames(&self) {
        self.shared.drops_frames.store(true, Ordering::Release);
    }

    pub fn backlog(&self) -> usize {
        self.shared.unwritten.load(Ordering::Acquire)
    }

    pub fn is_idle(&self) -> bool {
        self.backlog() == 0
    }

    fn enqueue(&self, length: usize, message: OutputMessage) {
        if length > 0 {
            self.shared.unwritten.fetch_add(length, Ordering::Release);
            // The thread outlives the sender unless it panics, which ends the program.
            let _ = self.queue.send(message);
        }
    }
}

impl Shared {
    fn write(&self, bytes: &[u8], out: &mut impl Write) -> io::Result<()> {
        let written = out.write_all(bytes).and_then(|()| out.flush());
        self.unwritten.fetch_sub(bytes.len(), Ordering::Release);
        written
    }

    fn write_frame(&self, frame: &[u8], out: &mut impl Write) -> io::Result<()> {
        let (mut rest, mut written) = (frame, Ok(()));
        while !rest.is_empty() && written.is_ok() && !self.drops_frames.load(Ordering::Acquire) {
            let (part, after) = rest.split_at(part_length(rest));
            written = self.write(part, out);
            rest = after;
        }
        let is_broken_off = !rest.is_empty() && rest.len() < frame.len();
        if is_broken_off && written.is_ok() {
            written = end_early(rest, out);
        }
        self.unwritten.fetch_sub(rest.len(), Ordering::Release);
        written
    }
}

/// A part ends just before an escape sequence, so that it cuts neither one of those nor a character.
fn part_length(frame: &[u8]) -> usize {
    // `ESC \` is the end of an image's sequence.
    let opens_sequence = |pair: &[u8]| pair[0] == ESC && pair[1] != b'\\';
    frame.windows(2).skip(PART).position(opens_sequence).map_or(frame.len(), |at| PART + at)
}

/// Ends whatever a frame has begun, in place of the rest of that frame.
fn end_early(rest: &[u8], out: &mut impl Write) -> io::Result<()> {
    if rest.starts_with(kitty::NEXT_CHUNK) {
        out.write_all(kitty::EMPTY_LAST_CHUNK)?;
    }
    queue!(out, EndSynchronizedUpdate)?;
    out.flush()
}
