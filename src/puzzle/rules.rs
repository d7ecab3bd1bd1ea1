use super::{Disk, Move, Peg, Position, Route};

/// Which pegs a disk may move between.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Routes {
    Free,
    /// One peg to the right, and from the last round to the first.
    Cyclic,
    Adjacent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub pegs: u8,
    pub routes: Routes,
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
    pub const CLASSIC: Self = Self { pegs: 3, routes: Routes::Free };

    pub fn last_peg(self) -> Peg {
        Peg::ALL[usize::from(self.pegs) - 1]
    }

    pub fn allow(self, Route { from, to }: Route) -> bool {
        match self.routes {
            Routes::Free => from != to,
            Routes::Cyclic => (from.index() + 1) % usize::from(self.pegs) == to.index(),
            Routes::Adjacent => from.index().abs_diff(to.index()) == 1,
        }
    }

    pub fn allowed_routes(self) -> impl Iterator<Item = Route> {
        Peg::row(self.pegs)
            .flat_map(move |from| Peg::row(self.pegs).map(move |to| Route::new(from, to)))
            .filter(move |&route| self.allow(route))
    }

    /// The disk that can be lifted from a peg.
    pub fn lift(self, position: &Position, peg: Peg) -> Result<Disk, Refusal> {
        self.has(peg)?;
        position.top(peg).ok_or(Refusal::EmptyPeg(peg))
    }

    /// The move along a route, if it is legal.
    pub fn check(self, position: &Position, route: Route) -> Result<Move, Refusal> {
        self.has(route.to)?;
        let disk = self.lift(position, route.from)?;
        match position.top(route.to) {
            _ if route.from == route.to => Err(Refusal::SamePeg(route.to)),
            _ if !self.allow(route) => Err(Refusal::NoRoute(route)),
            Some(under) if !disk.fits_on(under) => Err(Refusal::Larger { disk, under }),
            _ => Ok(Move { disk, route }),
        }
    }

    /// Like [`Self::check`], for a move that also says which disk it takes.
    /// A twin may be named by its size alone.
    pub fn check_named(
        self,
        position: &Position,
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
    pub fn forced_route(position: &Position, a: Peg, b: Peg) -> Result<Route, Refusal> {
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
        let allowed = |routes| Rules { pegs: 3, routes }.allowed_routes().collect::<Vec<_>>();
        assert_eq!(allowed(Routes::Cyclic), [route(1, 2), route(2, 3), route(3, 1)]);
        assert_eq!(allowed(Routes::Adjacent), [route(1, 2), route(2, 1), route(2, 3), route(3, 2)]);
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
