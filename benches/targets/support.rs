use std::fmt::Display;
use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};
use std::{fs, mem, thread};

use memchr::memmem;
use portable_pty::{Child, CommandBuilder, PtySize, native_pty_system};

const END_OF_FRAME: &[u8] = b"\x1b[?2026l";

pub fn announce(hanoi: &Path) {
    println!(" {}", hanoi.display());
}

pub fn report(measure: &str, figure: impl Display, target: &str) {
    println!("  {measure:<44} {:<36} target: {target}", figure.to_string());
}

/// The time that this share of the samples is within.
pub fn percentile(samples: &[Duration], share: f64) -> Duration {
    let mut sorted = samples.to_vec();
    sorted.sort();
    sorted[((sorted.len() - 1) as f64 * share).round() as usize]
}

pub fn median_and_worst(times: &[Duration]) -> String {
    format!("median {:.1?}, worst {:.1?}", percentile(times, 0.5), percentile(times, 1.0))
}

pub struct Frame {
    pub first_byte: Instant,
    pub last_byte: Instant,
    bytes: Vec<u8>,
}

impl Frame {
    fn has(&self, text: &str) -> bool {
        memmem::find(&self.bytes, text.as_bytes()).is_some()
    }
}

/// A window of so many columns and rows, whose cells have 10 by 20 pixels.
fn pty_size((cols, rows): (u16, u16)) -> PtySize {
    PtySize { rows, cols, pixel_width: 10 * cols, pixel_height: 20 * rows }
}

/// The game in a true-colour pty.
pub struct Game {
    pub started: Instant,
    child: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    frames: Receiver<Frame>,
}

impl Game {
    pub fn open(hanoi: &Path, home: &Path, args: &str, window: (u16, u16)) -> Self {
        let pty = native_pty_system().openpty(pty_size(window)).unwrap();
        let mut command = CommandBuilder::new(hanoi);
        command.args(args.split_whitespace());
        command.env_clear();
        command.env("HOME", home);
        command.env("TERM", "xterm-256color");
        command.env("COLORTERM", "truecolor");
        let (sender, frames) = mpsc::channel();
        let mut reader = pty.master.try_clone_reader().unwrap();
        thread::spawn(move || {
            let (mut chunk, mut bytes, mut first_byte) = ([0; 65536], Vec::new(), None);
            while let Ok(length @ 1..) = reader.read(&mut chunk) {
                let now = Instant::now();
                let (mut from, mut first) = (bytes.len(), *first_byte.get_or_insert(now));
                bytes.extend(&chunk[..length]);
                from = from.saturating_sub(END_OF_FRAME.len());
                while let Some(at) = memmem::find(&bytes[from..], END_OF_FRAME) {
                    let rest = bytes.split_off(from + at + END_OF_FRAME.len());
                    let bytes = mem::replace(&mut bytes, rest);
                    let _ = sender.send(Frame { first_byte: first, last_byte: now, bytes });
                    (from, first) = (0, now);
                }
                first_byte = (!bytes.is_empty()).then_some(first);
            }
        });
        let started = Instant::now();
        let child = pty.slave.spawn_command(command).unwrap();
        Self { started, child, keyboard: pty.master.take_writer().unwrap(), frames }
    }

    /// Returns when the keys were sent.
    pub fn types(&mut self, keys: &str) -> Instant {
        let sent = Instant::now();
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        sent
    }

    pub fn next_frame(&self) -> Frame {
        self.frames.recv_timeout(Duration::from_secs(30)).expect("no frame came")
    }

    pub fn frame_with(&self, text: &str) -> Frame {
        std::iter::repeat_with(|| self.next_frame()).find(|frame| frame.has(text)).unwrap()
    }

    pub fn frames_during(&self, time: Duration) -> Vec<Frame> {
        thread::sleep(time);
        self.frames.try_iter().collect()
    }

    /// The sum over all the game's threads.
    pub fn processor_time(&self) -> Duration {
        let threads =
            fs::read_dir(format!("/proc/{}/task", self.child.process_id().unwrap())).unwrap();
        let stats = threads
            .filter_map(|thread| fs::read_to_string(thread.ok()?.path().join("schedstat")).ok());
        Duration::from_nanos(
            stats.map(|stat| stat.split(' ').next().unwrap().parse::<u64>().unwrap()).sum(),
        )
    }

    pub fn peak_memory(&self) -> String {
        peak_memory(self.child.process_id().unwrap())
    }
}

impl Drop for Game {
    fn drop(&mut self) {
        self.types("q");
        let _ = self.child.wait();
    }
}

pub fn peak_memory(process: u32) -> String {
    let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap();
    let after_name = status.split("VmHWM:").nth(1).unwrap();
    let kib: f64 = after_name.split_whitespace().next().unwrap().parse().unwrap();
    format!("{:.1} MiB", kib / 1024.0)
}
