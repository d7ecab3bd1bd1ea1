use super::{Explanation, Sentence, Stress, code_line, line};
use crate::puzzle::{Disk, Position, Setup};
use crate::solver::{Phase, RecursiveCall, Solver, SplitStep, SplitTask};
use crate::text::{counted, disks, peg_name, rounded};

/// Narrower than this, a call is shown with peg numbers and without its step.
const ROOMY: usize = 76;

pub fn lines(
    setup: &Setup,
    outermost: RecursiveCall,
    columns: usize,
    rows: usize,
) -> Vec<Sentence> {
    let calls: Vec<RecursiveCall> = outermost.call_stack().collect();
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
    let largest = outermost.size;
    let total = if columns < ROOMY {
        String::new()
    } else {
        format!(", so T({largest}) = {}", rounded(outermost.length()))
    };
    if lines.len() < rows {
        lines.push(line(Stress::Aside, format!("T(n) = 2T(n−1) + 1 = 2^n − 1{total}")));
    }
    lines
}

fn call_line(setup: &Setup, call: RecursiveCall, indent: &str, columns: usize) -> Sentence {
    let RecursiveCall { size: largest, route, .. } = call;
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

/// Only the innermost call is running. The others wait at one of their two calls.
pub fn code(outermost: RecursiveCall) -> Vec<Sentence> {
    let noted = |mut code: Sentence, note: String| {
        code[0].1 = format!("{:<33}", code[0].1);
        code.push((Stress::Aside, note));
        code
    };
    let waiting = |phase, text| {
        let calls = outermost.call_stack().filter(|call| call.phase() == phase);
        let sizes: Vec<String> = calls.map(|call| call.size.to_string()).collect();
        let note = match sizes.len() {
            0 => String::new(),
            1..=4 => format!("# waiting: n = {}", sizes.join(", ")),
            calls => format!("# waiting: {calls} calls"),
        };
        noted(code_line(false, text), note)
    };
    let largest = outermost.innermost().size;
    vec![
        code_line(false, "move(n, from, to, via):"),
        code_line(false, "    if n = 0: return"),
        waiting(Phase::Clear, "    move(n − 1, from, via, to)"),
        noted(code_line(true, "    carry disk n, from → to"), format!("# n = {largest}")),
        waiting(Phase::Follow, "    move(n − 1, via, to, from)"),
    ]
}

pub fn of_split(setup: &Setup, position: &Position, task: SplitTask) -> Explanation {
    let n = task.size;
    let home = |size| setup.goal.peg_of(Disk::plain(size)).map_or("", |peg| peg_name(setup, peg));
    let clear = |smaller| {
        if smaller == 0 { String::new() } else { format!("clear {}, then ", disks(smaller)) }
    };
    let step = |step, text: String| code_line(step == task.step, text);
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
    Explanation {
        subject: format!("parting {}", disks(n)),
        lines,
        call: RecursiveCall::find(setup, position),
        marked: Some(1..=moving),
        route: Solver::new(setup).solution(position).moves_after(0).next().map(|step| step.route),
        ..Explanation::default()
    }
}
