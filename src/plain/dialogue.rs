//! The loop: lines in, lines out, and the time between them.

use std::io::{self, BufReader, Write};
use std::sync::mpsc::{self, SyncSender};
use std::time::Duration;
use std::{iter, thread};

use super::answers::{Answers, Reply};
use super::lines::read_batch;
use crate::engine::{Attention, Engine};
use crate::system::{Ending, Endings, Stopwatch};
use crate::words::{Charset, Times};

/// How often the clock is read and a save considered, while the player thinks.
const PULSE: Duration = Duration::from_millis(100);

#[derive(Debug, thiserror::Error)]
pub enum PlainError {
    #[error("can't read the input: {0}")]
    Input(io::Error),
    #[error(transparent)]
    Output(#[from] io::Error),
}

enum Wake {
    Lines(io::Result<Vec<String>>),
    End(Ending),
}

/// Plays until `quit`, the end of the input or a signal.
pub fn run(engine: &mut Engine, charset: Charset, times: Times) -> Result<Ending, PlainError> {
    // No room, so that a long script is not read faster than it is played.
    let (sender, wakes) = mpsc::sync_channel(0);
    forward_input(sender.clone());
    Endings::forward(move |ending| drop(sender.send(Wake::End(ending))))?;
    let mut stopwatch = Stopwatch::start();
    let mut answers = Answers { engine, times };
    let mut said = answers.greeting();
    let mut ending = None;
    loop {
        let engine = &mut *answers.engine;
        said.extend(iter::from_fn(|| engine.next_trouble()).map(|trouble| format!("{trouble}.")));
        say(said.drain(..), charset)?;
        if let Some(ending) = ending {
            return Ok(ending);
        }
        let wake = wakes.recv_timeout(engine.due_in().map_or(PULSE, |wait| wait.min(PULSE)));
        engine.advance(stopwatch.lap(PULSE), Attention::OnGame);
        ending = match wake {
            Ok(Wake::Lines(lines)) => {
                answer(&mut answers, &lines.map_err(PlainError::Input)?, &mut said)
            }
            Ok(Wake::End(ending)) => Some(ending),
            Err(_) => None,
        };
    }
}

fn answer(answers: &mut Answers, lines: &[String], said: &mut Vec<String>) -> Option<Ending> {
    for line in lines {
        match answers.reply(line) {
            Reply::Lines(lines) => said.extend(lines),
            Reply::Quit => return Some(Ending::Quit),
        }
    }
    lines.is_empty().then_some(Ending::Quit)
}

fn forward_input(wakes: SyncSender<Wake>) {
    thread::spawn(move || {
        let mut input = BufReader::new(io::stdin());
        loop {
            let batch = read_batch(&mut input);
            let goes_on = batch.as_ref().is_ok_and(|lines| !lines.is_empty());
            if wakes.send(Wake::Lines(batch)).is_err() || !goes_on {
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
