use hanoi::puzzle::{Disk, GamePosition, Setup};
use hanoi::solver::{Phase, RecursiveCall, Solver, SplitStep, SplitTask, Stepping};

use super::{Explanation, Sentence, Stress, TextRoom, code_line, line};
use crate::text::{counted, disks, peg_name, rounded, rounded_moves, short_peg_name};

const HEADING: [&str; 2] = ["move(n, from, to, via):", "  if n = 0: return"];
const BODY: [(Phase, &str); 3] = [
    (Phase::Clear, "  move(n−1, from, via, to)"),
    (Phase::Cross, "  carry disk n, from → to "),
    (Phase::Follow, "  move(n−1, via, to, from)"),
];

/// The procedure and the stack of `calls`, of which the last is running.
pub fn explain(
    setup: &Setup,
    calls: Vec<RecursiveCall>,
    stepping: Stepping,
    room: TextRoom,
    about: Explanation,
) -> Explanation {
    let Some(&running) = calls.last() else { return about };
    let (lines, code, note) = if room.holds_code() {
        let stack = stack(&calls, room.rows - 1, |call| with_names(setup, call));
        (
            [vec![stack_heading()], stack].concat(),
            procedure(Some(running.phase())),
            Some(note(setup, running)),
        )
    } else {
        let carry = || format!("carry disk {} to peg {}", running.size, running.route.to.number());
        let next = code_line(true, running.inner().map_or_else(carry, with_numbers));
        let stack =
            stack(&calls, room.rows.saturating_sub(1), |call| format!("  {}", with_numbers(call)));
        ([stack, vec![next]].concat(), Vec::new(), None)
    };
    let (marked, route) = match (running.inner(), stepping) {
        (Some(call), _) => (1..=call.size, call.route),
        (None, Stepping::ByCall { .. }) => (running.size..=running.size, running.route),
        (None, Stepping::ByMove) => (1..=running.size, running.route),
    };
    Explanation { lines, code, note, calls, marked: Some(marked), route: Some(route), ..about }
}

/// The procedure and its empty stack, once the outermost call has returned.
pub fn returned(whole: RecursiveCall, room: TextRoom, about: Explanation) -> Explanation {
    let empty = line(Stress::Normal, "The stack is empty: every call has returned.");
    let count =
        format!("In all, T({0}) = 2^{0} − 1 = {1}.", whole.size, rounded_moves(whole.length()));
    if !room.holds_code() {
        return Explanation { lines: vec![empty, line(Stress::Aside, count)], ..about };
    }
    let note = vec![(Stress::Normal, "Every call has returned. ".into()), (Stress::Aside, count)];
    let lines = vec![stack_heading(), line(Stress::Normal, "empty")];
    Explanation { lines, code: procedure(None), note: Some(note), ..about }
}

fn procedure(lit: Option<Phase>) -> Vec<Sentence> {
    let body = BODY.map(|(phase, text)| code_line(Some(phase) == lit, text));
    HEADING.map(|text| code_line(false, text)).into_iter().chain(body).collect()
}

fn stack_heading() -> Sentence {
    line(Stress::Aside, "the stack")
}

/// A stack that does not fit keeps its outermost call and its innermost ones.
fn stack(
    calls: &[RecursiveCall],
    rows: usize,
    told: impl Fn(RecursiveCall) -> String,
) -> Vec<Sentence> {
    let stress = |depth| if depth + 1 == calls.len() { Stress::Due } else { Stress::Normal };
    let mut lines: Vec<Sentence> =
        calls.iter().enumerate().map(|(depth, &call)| line(stress(depth), told(call))).collect();
    let rows = rows.max(3);
    if lines.len() > rows {
        let hidden = lines.len() + 1 - rows;
        let more = line(Stress::Aside, format!("  … {}", counted(hidden as u128, "more call")));
        lines.splice(1..=hidden, [more]);
    }
    lines
}

fn with_names(setup: &Setup, RecursiveCall { size, route, .. }: RecursiveCall) -> String {
    let [from, to, via] =
        [route.from, route.to, route.spare()].map(|peg| short_peg_name(setup, peg));
    format!("move({size}, {from}, {to}, {via})")
}

fn with_numbers(RecursiveCall { size, route, .. }: RecursiveCall) -> String {
    let [from, to, via] = [route.from, route.to, route.spare()].map(|peg| peg.number());
    format!("move({size}, from {from}, to {to}, via {via})")
}

fn note(setup: &Setup, running: RecursiveCall) -> Sentence {
    let call = running.inner().unwrap_or(running);
    let (n, to, length) = (call.size, peg_name(setup, call.route.to), rounded(call.length()));
    let (what, count) = match running.phase() {
        Phase::Cross if n == 1 => {
            (format!("Disk 1 goes to {to}"), ". In all, T(1) = 1 move.".into())
        }
        Phase::Cross => (
            format!("Disk {n} goes to {to}"),
            format!(". In all, T({n}) = 2T({}) + 1 = {length} moves.", n - 1),
        ),
        _ if n == 1 => (format!("Trust this call: disk 1 reaches {to}"), " in 1 move.".into()),
        _ => (
            format!("Trust this call: {} reach {to}", disks(n)),
            format!(" in 2^{n} − 1 = {length} moves."),
        ),
    };
    vec![(Stress::Normal, what), (Stress::Aside, count)]
}

pub fn of_split(
    setup: &Setup,
    position: &GamePosition,
    task: SplitTask,
    stepping: Stepping,
) -> Explanation {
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
    let next_move = || Some(Solver::new(setup).solution(position).moves_after(0).next()?.route);
    let call = RecursiveCall::lit(setup, position, stepping);
    Explanation {
        subject: format!("parting {}", disks(n)),
        lines,
        marked: Some(1..=call.map_or(moving, |call| call.size)),
        route: call.map(|call| call.route).or_else(next_move),
        ..Explanation::default()
    }
}
