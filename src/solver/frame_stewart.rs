//! Four pegs without a search: a way from any position to a tower on the last peg.
//!
//! Some of the smallest disks gather on one peg, the rest gather at the goal over the other
//! three, and the smallest follow. From a tower that is the shortest way (Bousch, 2014). From
//! elsewhere it is only the best of its kind.

use super::placement::Placement;
use super::step::{Step, TowerMethod, four_peg_length};
use crate::puzzle::{DiskSize, GamePosition, MoveCount, Peg, Route};

/// The best way to gather the disks up to some size on some peg.
#[derive(Clone, Copy, Default)]
struct Gathering {
    length: MoveCount,
    /// How many disks wait, and where. None if the largest is in place.
    aside: Option<(DiskSize, Peg)>,
}

pub fn steps(position: &GamePosition) -> Vec<Step> {
    let placement = Placement::of(position);
    let mut best = vec![[Gathering::default(); 4]];
    for size in 1..=placement.size {
        best.push(Peg::ALL.map(|peg| gathering(&placement, &best, size, peg)));
    }
    let mut backwards = Vec::new();
    let (mut size, mut peg) = (placement.size, Peg::FOURTH);
    while size > 0 {
        let Some((aside, shelter)) = best[usize::from(size)][peg.index()].aside else {
            size -= 1;
            continue;
        };
        backwards.push(TowerMethod::FrameStewart.tower(aside, shelter, peg));
        for (disk, target) in targets(&placement, size, peg, shelter).take((size - aside).into()) {
            let from = placement[disk];
            if from != target {
                let spare = Peg::first_other(&[from, target, shelter]);
                backwards.push(TowerMethod::Classic(from).tower(disk - 1 - aside, spare, target));
                backwards.push(Step::Move(Route::new(from, target)));
            }
        }
        (size, peg) = (aside, shelter);
    }
    backwards.reverse();
    backwards
}

fn gathering(
    placement: &Placement,
    best: &[[Gathering; 4]],
    size: DiskSize,
    peg: Peg,
) -> Gathering {
    let smaller = |size: DiskSize, peg: Peg| best[usize::from(size)][peg.index()].length;
    if placement[size] == peg {
        return Gathering { length: smaller(size - 1, peg), aside: None };
    }
    let ways = Peg::row(4).filter(|&shelter| shelter != peg).flat_map(|shelter| {
        targets(placement, size, peg, shelter).scan(0, move |over_three, (disk, target)| {
            *over_three = *over_three << 1 | MoveCount::from(placement[disk] != target);
            let aside = disk - 1;
            let length = smaller(aside, shelter) + *over_three + four_peg_length(aside);
            Some(Gathering { length, aside: Some((aside, shelter)) })
        })
    });
    ways.min_by_key(|way| way.length).expect("the largest disk leaves two pegs free")
}

/// Where each disk from `size` down must go for all to gather on `peg` without using
/// `shelter`. It ends at the first disk that is on the shelter.
fn targets(
    placement: &Placement,
    size: DiskSize,
    peg: Peg,
    shelter: Peg,
) -> impl Iterator<Item = (DiskSize, Peg)> {
    let clear = (1..=size).rev().take_while(move |&disk| placement[disk] != shelter);
    clear.scan(peg, move |target, disk| {
        let wanted = *target;
        if placement[disk] != wanted {
            *target = Peg::first_other(&[placement[disk], wanted, shelter]);
        }
        Some((disk, wanted))
    })
}
