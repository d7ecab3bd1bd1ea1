/// One of at most four pegs, counted from 0 on the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Peg(u8);

impl Peg {
    pub const FIRST: Self = Self(0);
    pub const SECOND: Self = Self(1);
    pub const THIRD: Self = Self(2);
    pub const FOURTH: Self = Self(3);
    pub const ALL: [Self; 4] = [Self::FIRST, Self::SECOND, Self::THIRD, Self::FOURTH];

    /// The first `count` pegs, from the left.
    pub fn row(count: u8) -> impl Iterator<Item = Self> + Clone {
        Self::ALL.into_iter().take(count.into())
    }

    /// The peg that people call by this number.
    pub fn numbered(number: usize) -> Option<Self> {
        Self::ALL.get(number.checked_sub(1)?).copied()
    }

    /// The one of three pegs that is neither of two different ones.
    pub fn spare(a: Self, b: Self) -> Self {
        Self(3 - a.0 - b.0)
    }

    /// The leftmost of four pegs that is not among three or fewer.
    pub fn first_other(taken: &[Self]) -> Self {
        Self::row(3).find(|peg| !taken.contains(peg)).unwrap_or(Self::FOURTH)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    /// What people call it, counting from 1.
    pub fn number(self) -> u8 {
        self.0 + 1
    }

    pub fn digit(self) -> char {
        char::from(b'0' + self.number())
    }
}

/// A way from one peg to another, whichever disk takes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Route {
    pub from: Peg,
    pub to: Peg,
}

impl Route {
    pub fn new(from: Peg, to: Peg) -> Self {
        Self { from, to }
    }

    /// Every route among the first `pegs` pegs, in order of the peg that it leaves.
    pub fn all(pegs: u8) -> impl Iterator<Item = Self> {
        let pairs = move |from| Peg::row(pegs).map(move |to| Self::new(from, to));
        Peg::row(pegs).flat_map(pairs).filter(|route| route.from != route.to)
    }

    pub fn reversed(self) -> Self {
        Self::new(self.to, self.from)
    }

    /// The peg of three that this route does not touch.
    pub fn spare(self) -> Peg {
        Peg::spare(self.from, self.to)
    }
}
