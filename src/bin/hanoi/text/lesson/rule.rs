use hanoi::puzzle::{GamePosition, Rules, Setup};
use hanoi::solver::{Pair, RecursiveCall};

use super::{Sentence, Stress, line};
use crate::text::{opening_peg_name, peg_label, peg_name, route_name};

pub fn lines(setup: &Setup, position: &GamePosition, call: RecursiveCall) -> Vec<Sentence> {
    let (name, label) = (|peg| peg_name(setup, peg), |peg| peg_label(setup, peg));
    let pairs = Pair::in_turn(call.size).map(|pair| pair.pegs(call.route));
    let due = (*position != setup.goal).then(|| pairs[(call.made % 3) as usize]);
    let turns = pairs.map(|pair| {
        let (stress, mark) =
            if Some(pair) == due { (Stress::Lit, '▸') } else { (Stress::Normal, ' ') };
        (stress, format!("{mark} {}–{} ", label(pair.0), label(pair.1)))
    });
    let parity = if call.size.is_multiple_of(2) { "even" } else { "odd" };
    let plain = |text: String| line(Stress::Normal, text);
    let rule =
        format!("With an {parity} count, take these pairs in turn. Each has one legal move.");
    let mut lines = vec![plain(rule), turns.into()];
    let Some(due) = due else {
        lines.push(plain(format!("The tower is on {}, so no move is due.", name(call.route.to))));
        return lines;
    };
    if let Ok(step) = Rules::forced_route(position, due.0, due.1)
        .and_then(|route| setup.rules().check(position, route))
    {
        let why = match position.top(step.route.to) {
            Some(under) => format!("Disk {under} can't go on disk {}", step.disk),
            None => format!("{} is empty", opening_peg_name(setup, step.route.to)),
        };
        let forced = (Stress::Due, route_name(setup, step.route));
        lines.push(vec![(Stress::Normal, format!("{why}, so the move is ")), forced]);
    }
    lines
}
