//! Reads the input as lines of a bounded length.

use std::io::{self, BufRead, BufReader, Read};

/// No command is nearly this long, and input without line breaks must not fill the memory.
const LONGEST_LINE: usize = 256;

/// The next line, and any more that have come with it. Empty at the end of the input.
pub fn read_batch(input: &mut BufReader<impl Read>) -> io::Result<Vec<String>> {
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
