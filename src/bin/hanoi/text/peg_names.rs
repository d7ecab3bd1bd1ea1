//! The sentences that name pegs, by the board's names or by those of somebody's list.

use hanoi::puzzle::{Disk, GamePosition, Move, Peg, Refusal, Route, Setup};

use super::board::{listed, routes};
use super::counted;

/// The name in a sentence: `Source`, `Peg A` or `the left peg`.
pub fn peg_name(setup: &Setup, peg: Peg) -> &str {
    if let Some(names) = &setup.peg_names {
        &names[peg.index()]
    } else if setup.rules().pegs == 3 && setup.goal.tower() == Some(Peg::THIRD) {
        ["Source", "Auxiliary", "Destination"][peg.index()]
    } else {
        numbered_peg(peg)
    }
}

/// The name where it stands alone: `Source`, `Peg A` or `left`.
pub fn peg_label(setup: &Setup, peg: Peg) -> &str {
    let name = peg_name(setup, peg);
    name.strip_prefix("the ").and_then(|rest| rest.strip_suffix(" peg")).unwrap_or(name)
}

/// The name at the beginning of a sentence.
pub fn opening_peg_name(setup: &Setup, peg: Peg) -> String {
    let name = peg_name(setup, peg);
    name.strip_prefix("the ").map_or(name.into(), |rest| format!("The {rest}"))
}

/// A list's own word without "Peg", where room is short. The board's names stay whole.
pub fn short_peg_name(setup: &Setup, peg: Peg) -> &str {
    let name = peg_label(setup, peg);
    name.strip_prefix("Peg ").filter(|_| setup.peg_names.is_some()).unwrap_or(name)
}

pub fn numbered_peg(peg: Peg) -> &'static str {
    ["Peg 1", "Peg 2", "Peg 3", "Peg 4"][peg.index()]
}

/// `Source → Destination`
pub fn route_name(setup: &Setup, route: Route) -> String {
    format!("{} → {}", peg_label(setup, route.from), peg_label(setup, route.to))
}

/// `disk 1 from Source to Destination`
pub fn moved(setup: &Setup, Move { disk, route }: Move) -> String {
    format!("disk {disk} from {} to {}", peg_name(setup, route.from), peg_name(setup, route.to))
}

/// `Source has disks 2–6, and Destination has disk 1`, with each peg's disks from the top.
pub fn position_in_words(setup: &Setup, position: &GamePosition) -> String {
    let run = |disks: &[Disk]| match disks {
        [largest, _, _, .., smallest] => vec![format!("{smallest}–{largest}")],
        _ => disks.iter().rev().map(Disk::to_string).collect(),
    };
    let has = |peg: Peg| {
        let stack = position.stack(peg);
        let runs = stack.chunk_by(|under, &disk| *under == Disk::plain(disk.size + 1));
        let noun = if stack.len() == 1 { "disk" } else { "disks" };
        format!("{} has {noun} {}", peg_name(setup, peg), listed(runs.rev().flat_map(run)))
    };
    let pegs: Vec<String> =
        position.pegs().filter(|&peg| position.top(peg).is_some()).map(has).collect();
    match &pegs[..] {
        [others @ .., last] if !others.is_empty() => {
            format!("{}, and {last}", others.join(", "))
        }
        one => one.concat(),
    }
}

pub fn refusal(setup: &Setup, refusal: Refusal) -> String {
    let (name, opening) = (|peg| peg_name(setup, peg), |peg| opening_peg_name(setup, peg));
    match refusal {
        Refusal::NoSuchPeg(number) => format!("There is no peg {number} in this puzzle"),
        Refusal::NoSuchDisk(number) => format!("There is no disk {number} in this puzzle"),
        Refusal::EmptyPeg(peg) => format!("{} is empty: there is no disk to move", opening(peg)),
        Refusal::SamePeg(peg) => format!("The disk is on {} already", name(peg)),
        Refusal::Larger { disk, under } => {
            format!("Disk {disk} can't go on disk {under}: it is larger")
        }
        Refusal::NotOnTop { named, top, peg } => {
            format!("Disk {named} is not on top of {}: disk {top} is", name(peg))
        }
        Refusal::BothEmpty(a, b) => format!("{} and {} are both empty", opening(a), name(b)),
        Refusal::EitherWay(a, b) => {
            format!(
                "The top disks of {} and {} are equal: no direction is forced",
                name(a),
                name(b)
            )
        }
        Refusal::NoRoute(Route { from, to }) => {
            format!(
                "A disk can't go from {} to {}: {}",
                name(from),
                name(to),
                routes(setup.rules())
            )
        }
        Refusal::Full { peg, holds } => {
            format!("{} is full: it holds only {}", opening(peg), counted(holds.into(), "disk"))
        }
    }
}

/// What to say of a tower that is complete, but on the wrong peg.
pub fn misplaced_tower(setup: &Setup, position: &GamePosition) -> Option<String> {
    let (built, wanted) = (setup.misplaced_tower(position)?, setup.goal.tower()?);
    Some(format!(
        "The tower is on {}, but it belongs on {}",
        peg_name(setup, built),
        peg_name(setup, wanted)
    ))
}
