//! The ways in which a lone pair of twins can move.

use std::collections::VecDeque;
use std::sync::LazyLock;

use crate::puzzle::{Colour, GamePosition, Peg, Route, Rules};

/// How a pair lies: six ways apart, and six stacked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PairState {
    Apart { red: Peg, green: Peg },
    Stacked { peg: Peg, top: Colour },
}

pub type PairPath = Vec<Route>;

impl PairState {
    pub const COUNT: usize = 12;

    /// The state of each pair, smallest first.
    pub fn of_pairs(position: &GamePosition) -> Vec<Self> {
        let mut states = vec![None; position.size().into()];
        for (disk, peg) in position.disks() {
            let (state, top) =
                (&mut states[usize::from(disk.size) - 1], disk.twin.unwrap_or(Colour::Red));
            *state = Some(match *state {
                Some(Self::Stacked { peg: other, .. }) if other != peg => {
                    Self::apart(top, peg, other)
                }
                _ => Self::Stacked { peg, top },
            });
        }
        states.into_iter().flatten().collect()
    }

    pub fn index(self) -> usize {
        match self {
            Self::Apart { red, green } => 2 * red.index() + (green.index() + 2 - red.index()) % 3,
            Self::Stacked { peg, top } => 6 + 2 * peg.index() + top as usize,
        }
    }

    fn apart(colour: Colour, peg: Peg, twin: Peg) -> Self {
        match colour {
            Colour::Red => Self::Apart { red: peg, green: twin },
            Colour::Green => Self::Apart { red: twin, green: peg },
        }
    }

    fn all() -> impl Iterator<Item = Self> {
        let apart = Rules::CLASSIC
            .allowed_routes()
            .map(|Route { from, to }| Self::Apart { red: from, green: to });
        apart.chain(Peg::row(3).flat_map(|peg| Colour::BOTH.map(|top| Self::Stacked { peg, top })))
    }

    fn after(self, Route { from, to }: Route) -> Option<Self> {
        let (moved, twin) = match self {
            Self::Stacked { peg, top } if peg == from => (top, peg),
            Self::Apart { red, green } if red == from => (Colour::Red, green),
            Self::Apart { red, green } if green == from => (Colour::Green, red),
            _ => return None,
        };
        Some(if to == twin {
            Self::Stacked { peg: to, top: moved }
        } else {
            Self::apart(moved, to, twin)
        })
    }
}

/// The paths between two states that can be part of a shortest solution, shortest first.
pub fn paths(from: PairState, to: PairState) -> &'static [PairPath] {
    static WALKS: LazyLock<[[Vec<PairPath>; PairState::COUNT]; PairState::COUNT]> =
        LazyLock::new(|| {
            let mut paths: [[Vec<PairPath>; PairState::COUNT]; PairState::COUNT] =
                Default::default();
            PairState::all().for_each(|from| paths[from.index()] = useful_paths(from));
            paths
        });
    &WALKS[from.index()][to.index()]
}

/// A path is of no use beside one that is no longer and asks no more of the smaller disks, and
/// then neither is any path that goes on from it.
fn useful_paths(from: PairState) -> [Vec<PairPath>; PairState::COUNT] {
    let mut kept: [Vec<PairPath>; PairState::COUNT] = Default::default();
    let mut queue = VecDeque::from([(from, PairPath::new())]);
    while let Some((state, path)) = queue.pop_front() {
        if kept[state.index()].iter().any(|other| asks_no_more(other, &path)) {
            continue;
        }
        for route in Rules::CLASSIC.allowed_routes() {
            queue.extend(state.after(route).map(|next| (next, [&path[..], &[route]].concat())));
        }
        kept[state.index()].push(path);
    }
    kept
}

/// Whether the pegs where the smaller disks gather for one path are met, in order, in the other.
fn asks_no_more(path: &PairPath, other: &PairPath) -> bool {
    let mut met = other.iter().map(|route| route.spare());
    path.chunk_by(|a, b| a.spare() == b.spare()).all(|hops| met.any(|peg| peg == hops[0].spare()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn there_are_696_useful_paths_of_up_to_8_moves() {
        let all = || {
            PairState::all().flat_map(|from| PairState::all().flat_map(move |to| paths(from, to)))
        };
        assert_eq!((all().count(), all().map(Vec::len).max()), (696, Some(8)));
    }
}
