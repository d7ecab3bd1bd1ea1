use super::peg_name;
use crate::puzzle::{Position, Refusal, Routes, Setup};

pub fn refusal(setup: &Setup, refusal: Refusal) -> String {
    let name = |peg| peg_name(setup, peg);
    match refusal {
        Refusal::NoSuchPeg(number) => format!("There is no peg {number} in this puzzle"),
        Refusal::NoSuchDisk(number) => format!("There is no disk {number} in this puzzle"),
        Refusal::EmptyPeg(peg) => format!("{} is empty: there is no disk to move", name(peg)),
        Refusal::SamePeg(peg) => format!("The disk is on {} already", name(peg)),
        Refusal::Larger { disk, under } => {
            format!("Disk {disk} can't go on disk {under}: it is larger")
        }
        Refusal::NotOnTop { named, top, peg } => {
            format!("Disk {named} is not on top of {}: disk {top} is", name(peg))
        }
        Refusal::BothEmpty(a, b) => format!("{} and {} are both empty", name(a), name(b)),
        Refusal::EitherWay(a, b) => {
            format!(
                "The top disks of {} and {} are equal: no direction is forced",
                name(a),
                name(b)
            )
        }
        Refusal::NoRoute(route) => {
            let rule = match setup.rules().routes {
                Routes::Cyclic => "only 1→2, 2→3 and 3→1",
                Routes::Adjacent | Routes::Free => "only to a neighbouring peg",
            };
            format!("A disk can't go from {} to {}: {rule}", name(route.from), name(route.to))
        }
    }
}

/// For a tower that is complete, but on the wrong peg.
pub fn misplaced_tower(setup: &Setup, position: &Position) -> Option<String> {
    let (built, wanted) = (setup.misplaced_tower(position)?, setup.goal.tower()?);
    Some(format!(
        "The tower is on {}, but it belongs on {}",
        peg_name(setup, built),
        peg_name(setup, wanted)
    ))
}
