//! The same game in lines of text that are only ever appended: for screen readers, dumb
//! terminals and pipes.

mod answers;

use std::io::{self, BufRead, BufReader, Read, Write};
use std::time::Instant;

use crate::game::Game;
use crate::store::Store;
use crate::words::{Charset, ascii_for};
use answers::Reply;

/// No command is nearly this long, and input without line breaks must not fill the memory.
const LONGEST_LINE: u64 = 4096;

/// Plays until `quit` or the end of the input.
pub fn run(
    mut game: Game,
    store: &mut Store,
    charset: Charset,
    input: impl Read,
    out: &mut impl Write,
) -> io::Result<()> {
    let mut input = BufReader::new(input);
    let mut say = |lines: Vec<String>| {
        let text = lines.iter().flat_map(|line| line.chars().chain(['\n']));
        let text: String = text
            .map(|symbol| if charset == Charset::Ascii { ascii_for(symbol) } else { symbol })
            .collect();
        out.write_all(text.as_bytes()).and_then(|()| out.flush())
    };
    let (mut saved, mut clock_started) = (game.revision(), None::<Instant>);
    let mut said = say(answers::greeting(&game));
    let mut save = |game: &Game, store: &mut Store| {
        if std::mem::replace(&mut saved, game.revision()) != game.revision() {
            store.keep(game);
        }
        store.flush();
        std::iter::from_fn(|| store.next_trouble()).map(|trouble| format!("{trouble}.")).collect()
    };
    while said.is_ok() {
        // Saving waits until the player is waited for, so a piped game is not written at each move.
        if input.buffer().is_empty() {
            say(save(&game, store))?;
        }
        let mut line = Vec::new();
        if input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)? == 0 {
            break;
        }
        if line.len() as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
        }
        if let Some(started) = clock_started.filter(|_| !game.is_solved()) {
            game.pass_time(started.elapsed());
        }
        let position = game.position().clone();
        let reply = answers::reply(
            &mut game,
            store,
            String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').trim(),
        );
        let clock_runs =
            game.length() > 0 && (clock_started.is_some() || *game.position() != position);
        clock_started = clock_runs.then(Instant::now);
        match reply {
            Reply::Lines(lines) => said = say(lines),
            Reply::Quit => break,
        }
    }
    let troubles = save(&game, store);
    said.and_then(|()| say(troubles))
}
