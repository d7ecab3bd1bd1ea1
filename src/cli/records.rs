use std::io::Write;

use super::{Failure, Status, tell};
use crate::store::Store;
use crate::words::{clock, grouped};

pub fn run(out: &mut impl Write) -> Result<Status, Failure> {
    let mut store = Store::of_user();
    let records: Vec<_> = store.records().iter().collect();
    if let Some(trouble) = store.next_trouble() {
        tell(format_args!("{trouble}."));
    }
    if records.is_empty() {
        writeln!(out, "No records yet. Win a puzzle without help to set one.")?;
    } else {
        writeln!(out, "Puzzle     Disks  Fewest moves  Best time")?;
    }
    for (puzzle, size, record) in records {
        let (moves, time) = (grouped(record.fewest_moves), clock(record.best_time));
        writeln!(
            out,
            "{:<10} {size:>5}  {moves:>12}  {time:>9}{}",
            puzzle.name,
            if record.perfect { "  perfect" } else { "" }
        )?;
    }
    Ok(Status::DONE)
}
