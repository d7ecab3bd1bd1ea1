use std::io::Write;

use super::{Failure, Status, tell};
use crate::game::Stars;
use crate::puzzle::Contest;
use crate::store::Store;
use crate::words::{clock, grouped};

pub fn run(out: &mut impl Write) -> Result<Status, Failure> {
    let mut store = Store::of_user();
    let all = store.records().clone();
    let records: Vec<_> = Contest::free()
        .filter_map(|(puzzle, size)| {
            let record = all.get(Contest::Free(puzzle, size))?;
            Some((puzzle, size, record.fewest_moves?, record))
        })
        .collect();
    if let Some(trouble) = store.next_trouble() {
        tell(format_args!("{trouble}."));
    }
    if records.is_empty() {
        writeln!(out, "No records yet. Win a puzzle without help to set one.")?;
    } else {
        writeln!(out, "Puzzle     Disks  Fewest moves  Best time")?;
    }
    for (puzzle, size, fewest_moves, record) in records {
        let (moves, time) = (
            grouped(fewest_moves),
            record.fastest.as_ref().map_or("-".into(), |fastest| clock(fastest.time)),
        );
        writeln!(
            out,
            "{:<10} {size:>5}  {moves:>12}  {time:>9}{}",
            puzzle.name,
            if record.stars == Stars::Perfect { "  perfect" } else { "" }
        )?;
    }
    Ok(Status::DONE)
}
