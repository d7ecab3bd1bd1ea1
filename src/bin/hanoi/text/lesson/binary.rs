use hanoi::solver::RecursiveCall;

use super::{Sentence, Stress, line};
use crate::text::grouped;

pub fn lines(call: RecursiveCall, columns: usize) -> Vec<Sentence> {
    let number = call.made + 1;
    let disk = number.trailing_zeros() as usize + 1;
    let bits = usize::from(call.size);
    let bit = |place: usize| number >> (place - 1) & 1;
    let mut lines =
        vec![line(Stress::Normal, format!("Move {} of the transfer, in binary:", grouped(number)))];
    if 4 + 3 * bits <= columns {
        lines.push(row("bit ", bits, disk, |place| format!("{:>3}", bit(place))));
        lines.push(row("disk", bits, disk, |place| format!("{place:>3}")));
    } else {
        let shown = bits.min(columns.saturating_sub(1));
        lines.push(row(if shown < bits { "…" } else { " " }, shown, disk, |place| {
            bit(place).to_string()
        }));
        lines.push(row(" ", shown, disk, |place| if place == disk { "▲" } else { " " }.into()));
    }
    let why = format!("The lowest 1 is bit {disk} from the right, so ");
    lines.push(vec![(Stress::Normal, why), (Stress::Due, format!("disk {disk} moves"))]);
    lines
}

/// The counter after the last move of a call.
pub fn last_lines(call: RecursiveCall, columns: usize) -> Vec<Sentence> {
    let mut lines = lines(call, columns);
    lines.pop();
    lines.push(line(Stress::Normal, "Every bit is 1, so that was the last move."));
    lines
}

/// A cell for each bit, highest first, with that of the moving disk stressed.
fn row(heading: &str, bits: usize, disk: usize, cell: impl Fn(usize) -> String) -> Sentence {
    let cells = (1..=bits)
        .rev()
        .map(|place| (if place == disk { Stress::Due } else { Stress::Normal }, cell(place)));
    [(Stress::Aside, heading.to_owned())].into_iter().chain(cells).collect()
}
