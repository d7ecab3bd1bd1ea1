//! The same game in lines of text that are only ever appended: for screen readers, dumb
//! terminals and pipes.

mod answers;

use std::io::{self, BufRead, BufReader, Read, Write};
use std::iter;
use std::time::Instant;

use crate::game::Game;
use crate::store::Store;
use crate::words::{Charset, ascii_for};
use answers::Reply;

/// No command is nearly this long, and input without line breaks must not fill the memory.
const LONGEST_LINE: usize = 256;

pub struct Dialogue<W> {
    game: Game,
    store: Store,
    charset: Charset,
    out: W,
    saved_revision: u64,
    /// The moment up to which the game has been told of time. None before the first move.
    timed: Option<Instant>,
}

impl<W: Write> Dialogue<W> {
    pub fn new(game: Game, store: Store, charset: Charset, out: W) -> Self {
        Self { saved_revision: game.revision(), game, store, charset, out, timed: None }
    }

    /// Plays until `quit` or the end of the input. However it ends, the game is saved.
    pub fn run(mut self, input: impl Read) -> io::Result<()> {
        let talked = self.talk(BufReader::new(input));
        talked.and(self.save())
    }

    fn talk(&mut self, mut input: BufReader<impl Read>) -> io::Result<()> {
        self.say(&answers::greeting(&self.game))?;
        loop {
            // Only before waiting for the player, so that a piped game is not written at each move.
            if input.buffer().is_empty() {
                self.save()?;
            }
            match read_line(&mut input)?.map(|line| self.answer(&line)) {
                Some(Reply::Lines(lines)) => self.say(&lines)?,
                Some(Reply::Quit) | None => return Ok(()),
            }
        }
    }

    fn answer(&mut self, line: &str) -> Reply {
        if let Some(timed) = self.timed.filter(|_| !self.game.is_solved()) {
            self.game.pass_time(timed.elapsed());
        }
        let before = self.game.position().clone();
        let reply = answers::reply(&mut self.game, &mut self.store, line);
        let has_moved = self.timed.is_some() || *self.game.position() != before;
        self.timed = (has_moved && self.game.length() > 0).then(Instant::now);
        reply
    }

    fn save(&mut self) -> io::Result<()> {
        if self.saved_revision != self.game.revision() || self.timed.is_some() {
            self.store.keep(&self.game);
            self.saved_revision = self.game.revision();
        }
        self.store.flush();
        let troubles: Vec<String> = iter::from_fn(|| self.store.next_trouble())
            .map(|trouble| format!("{trouble}."))
            .collect();
        self.say(&troubles)
    }

    fn say(&mut self, lines: &[String]) -> io::Result<()> {
        let text = lines.iter().flat_map(|line| line.chars().chain(['\n']));
        let text: String = match self.charset {
            Charset::Unicode => text.collect(),
            Charset::Ascii => text.map(ascii_for).collect(),
        };
        self.out.write_all(text.as_bytes())?;
        self.out.flush()
    }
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
    Ok(Some(String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').trim().to_owned()))
}
