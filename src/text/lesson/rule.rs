use super::{Sentence, Stress, code_line, line};
use crate::puzzle::{Position, Rules, Setup};
use crate::solver::{Pair, RecursiveCall};
use crate::text::{peg_name, route_name};

pub fn lines(setup: &Setup, position: &Position, call: RecursiveCall) -> Vec<Sentence> {
    let name = |peg| peg_name(setup, peg);
    let pairs = Pair::in_turn(call.size).map(|pair| pair.pegs(call.route));
    let due = pairs[(call.made % 3) as usize];
    let turns = pairs.map(|pair| {
        let (stress, mark) = if pair == due { (Stress::Due, '▸') } else { (Stress::Aside, ' ') };
        let gap = if pair == pairs[0] { "" } else { "   " };
        (stress, format!("{gap}{mark}{}–{}", name(pair.0), name(pair.1)))
    });
    let parity = if call.size.is_multiple_of(2) { "An even" } else { "An odd" };
    let mut lines = vec![
        line(Stress::Normal, format!("{parity} count takes these pairs in turn:")),
        turns.into(),
    ];
    if let Ok(step) = Rules::forced_route(position, due.0, due.1)
        .and_then(|route| setup.rules().check(position, route))
    {
        let why = match position.top(step.route.to) {
            Some(under) => format!("Disk {under} can't go on disk {}", step.disk),
            None => format!("{} is empty", name(step.route.to)),
        };
        let forced = (Stress::Due, route_name(setup, step.route));
        lines.push(vec![(Stress::Normal, format!("{why}, so the direction is forced: ")), forced]);
    }
    lines
}

pub fn code(setup: &Setup, call: RecursiveCall) -> Vec<Sentence> {
    let name = |peg| peg_name(setup, peg);
    let turns = (0..).zip(Pair::in_turn(call.size)).map(|(turn, pair)| {
        let (one, other) = pair.pegs(call.route);
        code_line(
            call.made % 3 == turn,
            format!("    move between {} and {}", name(one), name(other)),
        )
    });
    let heading = code_line(false, format!("until the tower is on {}:", name(call.route.to)));
    let note = line(Stress::Aside, "  # between two pegs, only one move is ever legal");
    [heading].into_iter().chain(turns).chain([note]).collect()
}
