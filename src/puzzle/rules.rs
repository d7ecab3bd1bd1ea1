use super::{Disk, GamePosition, Heights, Limits, Move, Peg, Route, Routes};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub pegs: u8,
    pub routes: Routes,
    /// None where every peg holds any number of disks.
    pub heights: Option<Heights>,
}

/// Why a move can't be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The puzzle has no peg of this number.
    NoSuchPeg(u8),
    NoSuchDisk(u128),
    EmptyPeg(Peg),
    SamePeg(Peg),
    NoRoute(Route),
    Full {
        peg: Peg,
        holds: u8,
    },
    Larger {
        disk: Disk,
        under: Disk,
    },
    NotOnTop {
        named: Disk,
        top: Disk,
        peg: Peg,
    },
    BothEmpty(Peg, Peg),
    EitherWay(Peg, Peg),
}

impl Rules {
    pub const CLASSIC: Self = Self { pegs: 3, routes: Routes::FREE, heights: None };

    pub fn limited(self, Limits { heights, routes }: Limits) -> Self {
        Self { heights: heights.or(self.heights), routes: routes.unwrap_or(self.routes), ..self }
    }

    pub fn last_peg(self) -> Peg {
        Peg::ALL[usize::from(self.pegs) - 1]
    }

    pub fn allow(self, route: Route) -> bool {
        self.routes.contains(route)
    }

    pub fn allowed_routes(self) -> impl Iterator<Item = Route> {
        Route::all(self.pegs).filter(move |&route| self.allow(route))
    }

    pub fn legal_moves(self, position: &GamePosition) -> impl Iterator<Item = Move> {
        self.allowed_routes().filter_map(move |route| self.check(position, route).ok())
    }

    /// Whether a move brings its disk no nearer the peg that is its `home` in the goal.
    pub fn is_detour(self, Route { from, to }: Route, home: Peg) -> bool {
        self.steps(to, home) >= self.steps(from, home)
    }

    /// The fewest routes that lead from one peg to another, or `pegs` if none do.
    pub(super) fn steps(self, from: Peg, to: Peg) -> u8 {
        let mut reached = vec![from];
        for steps in 0..self.pegs {
            if reached.contains(&to) {
                return steps;
            }
            let onward = self.allowed_routes().filter(|route| reached.contains(&route.from));
            reached = onward.map(|route| route.to).collect();
        }
        self.pegs
    }

    /// The leftmost peg that has more disks than it holds, with its height.
    pub fn overfull_peg(self, position: &GamePosition) -> Option<(Peg, u8)> {
        let heights = self.heights?;
        let mut pegs = position.pegs().map(|peg| (peg, heights.of(peg)));
        pegs.find(|&(peg, holds)| position.stack(peg).len() > holds.into())
    }

    /// The disk that can be lifted from a peg.
    pub fn lift(self, position: &GamePosition, peg: Peg) -> Result<Disk, Refusal> {
        self.has(peg)?;
        position.top(peg).ok_or(Refusal::EmptyPeg(peg))
    }

    /// The move along a route, if it is legal.
    pub fn check(self, position: &GamePosition, route: Route) -> Result<Move, Refusal> {
        self.has(route.to)?;
        let disk = self.lift(position, route.from)?;
        let (peg, stack) = (route.to, position.stack(route.to));
        match (stack.last(), self.heights.map(|heights| heights.of(peg))) {
            _ if route.from == peg => Err(Refusal::SamePeg(peg)),
            _ if !self.allow(route) => Err(Refusal::NoRoute(route)),
            (_, Some(holds)) if stack.len() >= holds.into() => Err(Refusal::Full { peg, holds }),
            (Some(&under), _) if !disk.fits_on(under) => Err(Refusal::Larger { disk, under }),
            _ => Ok(Move { disk, route }),
        }
    }

    /// Like [`Self::check`], for a move that also says which disk it takes.
    /// A twin may be named by its size alone.
    pub fn check_named(
        self,
        position: &GamePosition,
        route: Route,
        named: Option<Disk>,
    ) -> Result<Move, Refusal> {
        let top = self.lift(position, route.from)?;
        match named {
            Some(named) if named != top && named != Disk::plain(top.size) => {
                Err(Refusal::NotOnTop { named, top, peg: route.from })
            }
            _ => self.check(position, route),
        }
    }

    /// The only way that a disk could go between two pegs: the smaller top disk moves.
    pub fn forced_route(position: &GamePosition, a: Peg, b: Peg) -> Result<Route, Refusal> {
        match (position.top(a), position.top(b)) {
            (None, None) => Err(Refusal::BothEmpty(a, b)),
            (Some(x), Some(y)) if x.size == y.size => Err(Refusal::EitherWay(a, b)),
            (Some(x), under) if under.is_none_or(|y| x.fits_on(y)) => Ok(Route::new(a, b)),
            _ => Ok(Route::new(b, a)),
        }
    }

    fn has(self, peg: Peg) -> Result<(), Refusal> {
        if peg <= self.last_peg() { Ok(()) } else { Err(Refusal::NoSuchPeg(peg.number())) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{position, route};

    #[test]
    fn a_larger_disk_is_refused_and_an_equal_one_is_not() {
        let plain = Rules::CLASSIC.check(&position("3/2/1"), route(1, 3));
        assert_eq!(plain, Err(Refusal::Larger { disk: Disk::plain(3), under: Disk::plain(1) }));
        assert!(Rules::CLASSIC.check(&position("1r/1g/-"), route(1, 2)).is_ok());
    }

    #[test]
    fn routes_limit_where_a_disk_goes() {
        let allowed =
            |routes| Rules { routes, ..Rules::CLASSIC }.allowed_routes().collect::<Vec<_>>();
        assert_eq!(allowed(Routes::CYCLIC), [route(1, 2), route(2, 3), route(3, 1)]);
        assert_eq!(allowed(Routes::ADJACENT), [route(1, 2), route(2, 1), route(2, 3), route(3, 2)]);
    }

    #[test]
    fn a_detour_is_counted_in_steps_along_the_routes() {
        let detours = |routes| {
            let rules = Rules { routes, ..Rules::CLASSIC };
            let all = rules.allowed_routes();
            all.filter(|&route| rules.is_detour(route, Peg::THIRD)).collect::<Vec<_>>()
        };
        assert_eq!(detours(Routes::FREE), [route(1, 2), route(2, 1), route(3, 1), route(3, 2)]);
        assert_eq!(detours(Routes::ADJACENT), [route(2, 1), route(3, 2)]);
        assert_eq!(detours(Routes::CYCLIC), [route(3, 1)]);
    }

    #[test]
    fn a_full_peg_takes_no_disk_however_small() {
        let rules = Rules { heights: "3,1,3".parse().ok(), ..Rules::CLASSIC };
        let full = Refusal::Full { peg: Peg::SECOND, holds: 1 };
        assert_eq!(rules.check(&position("3,1/2/-"), route(1, 2)), Err(full));
        assert!(rules.check(&position("3,1/-/2"), route(1, 2)).is_ok());
    }

    #[test]
    fn the_smaller_top_disk_decides_the_direction() {
        let (a, b) = (Peg::FIRST, Peg::SECOND);
        let forced = |text| Rules::forced_route(&position(text), a, b);
        assert_eq!(forced("1/2/-"), Ok(route(1, 2)));
        assert_eq!(forced("2/1/-"), Ok(route(2, 1)));
        assert_eq!(forced("-/2/1"), Ok(route(2, 1)));
        assert_eq!(forced("-/-/1"), Err(Refusal::BothEmpty(a, b)));
        assert_eq!(forced("1r/1g/-"), Err(Refusal::EitherWay(a, b)));
    }
}
