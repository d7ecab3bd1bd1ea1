//! The same game in lines of text that are only ever appended: for screen readers, dumb
//! terminals and pipes. This file has the loop, which reads lines and lets time pass.

mod answers;
mod lessons;
mod menu;
mod reports;
mod review;

use std::io::{self, BufRead, BufReader, Read, Write};
use std::sync::mpsc::{self, SyncSender};
use std::time::Duration;
use std::{iter, thread};

pub use self::answers::Answers;
use self::answers::Reply;
use crate::engine::{ClockState, Engine};
use crate::system::{ExitReason, ExitSignals, Stopwatch};
use crate::text::{Charset, Times};

/// How often the clock is read and a save considered, while the player thinks.
const POLL_INTERVAL: Duration = Duration::from_millis(100);

#[derive(Debug, thiserror::Error)]
pub enum PlainError {
    #[error("can't read the input: {0}")]
    Input(io::Error),
    #[error(transparent)]
    Output(#[from] io::Error),
}

enum PlainEvent {
    Lines(io::Result<Vec<String>>),
    End(ExitReason),
}

/// Plays until `quit`, the end of the input or a signal.
pub fn run(engine: &mut Engine, charset: Charset, times: Times) -> Result<ExitReason, PlainError> {
    // No room, so that a long script is not read faster than it is played.
    let (sender, events) = mpsc::sync_channel(0);
    forward_input(sender.clone());
    ExitSignals::catch()?.forward(move |exit| drop(sender.send(PlainEvent::End(exit))));
    let mut stopwatch = Stopwatch::start();
    let mut answers = Answers::new(engine, times);
    let mut said = answers.greeting();
    let mut exit = None;
    loop {
        let engine = &mut *answers.engine;
        said.extend(iter::from_fn(|| engine.next_warning()).map(|warning| format!("{warning}.")));
        say(said.drain(..), charset)?;
        if let Some(exit) = exit {
            return Ok(exit);
        }
        let event = events
            .recv_timeout(engine.due_in().map_or(POLL_INTERVAL, |wait| wait.min(POLL_INTERVAL)));
        engine.advance(stopwatch.lap(POLL_INTERVAL), ClockState::Running);
        exit = match event {
            Ok(PlainEvent::Lines(lines)) => {
                answer(&mut answers, &lines.map_err(PlainError::Input)?, &mut said)
            }
            Ok(PlainEvent::End(exit)) => Some(exit),
            Err(_) => None,
        };
    }
}

fn answer(answers: &mut Answers, lines: &[String], said: &mut Vec<String>) -> Option<ExitReason> {
    for line in lines {
        match answers.reply(line) {
            Reply::Lines(lines) => said.extend(lines),
            Reply::Quit => return Some(ExitReason::Quit),
        }
    }
    lines.is_empty().then_some(ExitReason::Quit)
}

fn forward_input(events: SyncSender<PlainEvent>) {
    thread::spawn(move || {
        let mut input = BufReader::new(io::stdin());
        loop {
            let batch = read_batch(&mut input);
            let goes_on = batch.as_ref().is_ok_and(|lines| !lines.is_empty());
            if events.send(PlainEvent::Lines(batch)).is_err() || !goes_on {
                break;
            }
        }
    });
}

fn say(lines: impl Iterator<Item = String>, charset: Charset) -> io::Result<()> {
    let text: String = lines.map(|line| line + "\n").collect();
    let mut out = io::stdout().lock();
    out.write_all(charset.fit_text(&text).as_bytes())?;
    out.flush()
}

/// No command is nearly this long, and input without line breaks must not fill the memory.
const LONGEST_LINE: usize = 256;

/// The next line, and any more that have come with it. Empty at the end of the input.
fn read_batch(input: &mut BufReader<impl Read>) -> io::Result<Vec<String>> {
    let mut batch = Vec::new();
    while let Some(line) = read_line(input)? {
        batch.push(line);
        if !input.buffer().contains(&b'\n') {
            break;
        }
    }
    Ok(batch)
}

fn read_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut line = Vec::new();
    match input.take(LONGEST_LINE as u64).read_until(b'\n', &mut line)? {
        0 => return Ok(None),
        LONGEST_LINE if !line.ends_with(b"\n") => {
            input.skip_until(b'\n')?;
            line.extend(b" (and more)");
        }
        _ => {}
    }
    Ok(Some(encoding_rs::UTF_8.decode_with_bom_removal(&line).0.trim().to_owned()))
}
