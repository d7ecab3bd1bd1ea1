//! The kinds of puzzle. They are data, so no drawing or input code asks which puzzle it has.

use std::ops::RangeInclusive;

use super::{Colour, Disk, DiskSize, GamePosition, MAX_SIZE, Peg, Routes, Rules, Seed, SplitMix64};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colouring {
    BySize,
    /// Red and green by turns, the largest disk red.
    Alternating,
    /// A red and a green disk of every size.
    Twins,
}

/// A search holds every position, and on four pegs this many disks have 16.8 million.
pub const MAX_SEARCHED_SIZE: DiskSize = 12;

/// How the solver finds a puzzle's shortest solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// Solves three pegs with free routes and one disk of each size.
    Classic,
    /// Solves three pegs with cyclic or adjacent routes.
    LimitedRoutes,
    /// Solves three pegs with free routes and two disks of each size.
    Twins,
    /// Solves four pegs with free routes: by search up to [`MAX_SEARCHED_SIZE`], then by Frame–Stewart.
    FourPegs,
    /// Solves any pegs, heights and routes, with one disk of each size.
    Search,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// What `--puzzle` and the saved files call it.
    pub name: &'static str,
    pub title: &'static str,
    /// The task in a sentence, for the puzzle's standard start and goal.
    pub task: &'static str,
    /// What holds here that does not in the classic puzzle.
    pub rule: Option<&'static str>,
    pub rules: Rules,
    pub colouring: Colouring,
    pub method: Method,
    pub sizes: RangeInclusive<DiskSize>,
    pub default_size: DiskSize,
    start: StartKind,
    goal: GoalKind,
}

#[derive(Debug, PartialEq, Eq)]
enum StartKind {
    Tower,
    TwoMixedTowers,
    Scrambled,
}

#[derive(Debug, PartialEq, Eq)]
enum GoalKind {
    Tower,
    TwoSortedTowers,
    PartedByColour,
}

const CLASSIC: Puzzle = Puzzle {
    name: "classic",
    title: "Tower of Hanoi",
    task: "Carry the tower from Source to Destination.",
    rule: None,
    rules: Rules::CLASSIC,
    colouring: Colouring::BySize,
    method: Method::Classic,
    sizes: 1..=MAX_SIZE,
    default_size: 4,
    start: StartKind::Tower,
    goal: GoalKind::Tower,
};

static CATALOGUE: &[Puzzle] = &[
    CLASSIC,
    Puzzle {
        name: "bicolor",
        title: "Bicolor Towers",
        task: "Make each tower one colour, with the two largest disks swapped.",
        rule: Some("Equal sizes may rest on each other."),
        colouring: Colouring::Twins,
        method: Method::Twins,
        default_size: 3,
        start: StartKind::TwoMixedTowers,
        goal: GoalKind::TwoSortedTowers,
        ..CLASSIC
    },
    Puzzle {
        name: "split",
        title: "Split Tower",
        task: "Part the tower by colour: red stays on peg 1, and green goes to peg 2.",
        colouring: Colouring::Alternating,
        sizes: 2..=MAX_SIZE,
        default_size: 6,
        goal: GoalKind::PartedByColour,
        ..CLASSIC
    },
    Puzzle {
        name: "scramble",
        title: "Scramble",
        task: "Gather the scattered disks on Destination.",
        sizes: 2..=MAX_SIZE,
        default_size: 5,
        start: StartKind::Scrambled,
        ..CLASSIC
    },
    Puzzle {
        name: "four-pegs",
        title: "Four Pegs",
        task: "Carry the tower to peg 4, over two spare pegs.",
        rules: Rules { pegs: 4, ..Rules::CLASSIC },
        method: Method::FourPegs,
        default_size: 6,
        ..CLASSIC
    },
    Puzzle {
        name: "cyclic",
        title: "Cyclic Tower",
        task: "Carry the tower to Destination.",
        rule: Some("Disks move only 1→2, 2→3 and 3→1."),
        rules: Rules { routes: Routes::CYCLIC, ..Rules::CLASSIC },
        method: Method::LimitedRoutes,
        default_size: 3,
        ..CLASSIC
    },
    Puzzle {
        name: "adjacent",
        title: "Adjacent Pegs",
        task: "Carry the tower to Destination.",
        rule: Some("Disks move only to a neighbouring peg."),
        rules: Rules { routes: Routes::ADJACENT, ..Rules::CLASSIC },
        method: Method::LimitedRoutes,
        default_size: 3,
        ..CLASSIC
    },
];

impl Puzzle {
    pub fn all() -> &'static [Self] {
        CATALOGUE
    }

    pub fn classic() -> &'static Self {
        &CATALOGUE[0]
    }

    /// The puzzle of all riddles.
    pub fn four_pegs() -> &'static Self {
        Self::named("four-pegs").expect("the catalogue has it")
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        CATALOGUE.iter().find(|puzzle| puzzle.name.eq_ignore_ascii_case(name))
    }

    /// Whether `--heights` and `--routes` apply: it carries one tower over free routes.
    pub fn takes_limits(&self) -> bool {
        let is_tower = self.start == StartKind::Tower && self.goal == GoalKind::Tower;
        is_tower && self.rules.routes == Routes::FREE
    }

    /// Whether its start comes from a seed.
    pub fn is_seeded(&self) -> bool {
        self.start == StartKind::Scrambled
    }

    /// The disks that it has of one size.
    pub fn disks_of(&self, size: DiskSize) -> Vec<Disk> {
        match self.colouring {
            Colouring::Twins => Colour::BOTH.map(|colour| Disk::twin(size, colour)).into(),
            Colouring::BySize | Colouring::Alternating => vec![Disk::plain(size)],
        }
    }

    /// Puts each disk on a random peg. The daily puzzles are dealt by this, so it must never change.
    pub fn scattered(&self, size: DiskSize, random: &mut SplitMix64) -> GamePosition {
        let mut disks = Vec::new();
        for mut twins in (1..=size).rev().map(|size| self.disks_of(size)) {
            let first = random.below(twins.len());
            twins.rotate_left(first);
            disks.extend(
                twins
                    .into_iter()
                    .map(|disk| (disk, Peg::ALL[random.below(self.rules.pegs.into())])),
            );
        }
        GamePosition::stacked(self.rules.pegs, disks)
    }

    pub(super) fn start(&self, goal: &GamePosition, seed: Seed) -> GamePosition {
        let size = goal.size();
        match self.start {
            StartKind::Tower => GamePosition::of_plain_disks(self.rules.pegs, size, |_| Peg::FIRST),
            StartKind::TwoMixedTowers => {
                two_towers(size, |disk| Colour::Red.alternated(size - disk))
            }
            StartKind::Scrambled => seed.scramble(goal),
        }
    }

    pub(super) fn goal(&self, size: DiskSize) -> GamePosition {
        match self.goal {
            GoalKind::Tower => {
                GamePosition::of_plain_disks(self.rules.pegs, size, |_| self.rules.last_peg())
            }
            GoalKind::TwoSortedTowers => two_towers(size, |_| Colour::Green),
            GoalKind::PartedByColour => {
                GamePosition::of_plain_disks(3, size, |disk| Peg::ALL[usize::from(size - disk) % 2])
            }
        }
    }
}

/// Twin towers on the first two pegs, given the colours of the left one.
fn two_towers(size: DiskSize, left: impl Fn(DiskSize) -> Colour) -> GamePosition {
    let pair = |size| {
        [
            (Disk::twin(size, left(size)), Peg::FIRST),
            (Disk::twin(size, left(size).other()), Peg::SECOND),
        ]
    };
    GamePosition::stacked(3, (1..=size).rev().flat_map(pair))
}
