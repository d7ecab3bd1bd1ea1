use std::ops::RangeInclusive;

use super::{Explanation, Line, Stress, line};
use crate::puzzle::{Disk, Setup, Size};
use crate::solver::{Phase, SplitStep, SplitTask, Transfer, UnderWay};
use crate::words::{counted, disks, peg_name, rounded};

/// Narrower than this, a call is shown with peg numbers and without its step.
const ROOMY: usize = 76;

pub fn lines(setup: &Setup, under_way: UnderWay, columns: usize, rows: usize) -> Vec<Line> {
    let calls: Vec<UnderWay> = under_way.call_stack().collect();
    let room = rows.saturating_sub(1).max(3);
    // A stack that does not fit keeps its outermost call and its innermost ones.
    let hidden = if calls.len() > room { 1..calls.len() + 2 - room } else { 0..0 };
    let mut lines = Vec::new();
    for (depth, &call) in calls.iter().enumerate() {
        let indent = " ".repeat(lines.len());
        if !hidden.contains(&depth) {
            lines.push(call_line(setup, call, &indent, columns));
        } else if depth == hidden.start {
            lines.push(line(
                Stress::Aside,
                format!("{indent}… {}", counted(hidden.len() as u128, "more call")),
            ));
        }
    }
    let Transfer { largest, .. } = under_way.transfer;
    let total = if columns < ROOMY {
        String::new()
    } else {
        format!(", so T({largest}) = {}", rounded(under_way.transfer.length()))
    };
    lines.push(line(Stress::Aside, format!("T(n) = 2T(n−1) + 1 = 2^n − 1{total}")));
    lines
}

fn call_line(setup: &Setup, call: UnderWay, indent: &str, columns: usize) -> Line {
    let Transfer { largest, route, .. } = call.transfer;
    let stress = if call.phase() == Phase::Cross { Stress::Due } else { Stress::Normal };
    if columns < ROOMY {
        let [from, to, spare] = [route.from, route.to, route.spare()].map(|peg| peg.number());
        return line(stress, format!("{indent}move({largest}, from {from}, to {to}, via {spare})"));
    }
    let [from, to, spare] = [route.from, route.to, route.spare()].map(|peg| peg_name(setup, peg));
    let step = match call.phase() {
        Phase::Clear => format!("first clear {}", disks(largest - 1)),
        Phase::Cross => format!("now move disk {largest}"),
        Phase::Follow => format!("then bring {}", disks(largest - 1)),
    };
    let call = format!("{indent}move({largest}, {from} → {to}, via {spare})");
    vec![
        (stress, format!("{call:<51} ")),
        (if stress == Stress::Due { stress } else { Stress::Aside }, step),
    ]
}

/// What the outermost call is carrying at present.
pub fn in_transit(under_way: UnderWay) -> RangeInclusive<Size> {
    let largest = under_way.transfer.largest;
    if under_way.phase() == Phase::Cross { largest..=largest } else { 1..=largest - 1 }
}

pub fn of_split(setup: &Setup, task: SplitTask) -> Explanation {
    let n = task.size;
    let home = |size| setup.goal.peg_of(Disk::plain(size)).map_or("", |peg| peg_name(setup, peg));
    let clear = |smaller| {
        if smaller == 0 { String::new() } else { format!("clear {}, then ", disks(smaller)) }
    };
    let step = |step, text: String| {
        if step == task.step {
            line(Stress::Due, format!("▸ {text}"))
        } else {
            line(Stress::Normal, format!("  {text}"))
        }
    };
    let mut lines = vec![step(
        SplitStep::Across,
        format!("{}move disk {} across to {}", clear(n - 2), n - 1, home(n - 1)),
    )];
    if n > 2 {
        lines.push(step(
            SplitStep::Back,
            format!("{}bring disk {} back to {}", clear(n - 3), n - 2, home(n - 2)),
        ));
    }
    if n > 4 {
        lines.push(line(
            Stress::Normal,
            format!(
                "  disk {} is then in place: the same task remains for {}",
                n - 3,
                disks(n - 3)
            ),
        ));
    }
    lines.push(line(
        Stress::Aside,
        format!("S(n) = 2^(n−2) + 2^(n−3) + S(n−3), and S({n}) = {}", rounded(task.length())),
    ));
    let moving = if task.step == SplitStep::Across { n - 1 } else { n - 2 };
    Explanation { subject: format!("parting {}", disks(n)), lines, in_transit: Some(1..=moving) }
}
