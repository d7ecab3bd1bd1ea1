use std::sync::Arc;

use super::{
    Colour, Colouring, Disk, DiskSize, GameId, GamePosition, Heights, Limits, MAX_LIMITED_SIZE,
    MAX_SEARCHED_SIZE, Method, Peg, Puzzle, Route, Routes, Rules, Seed,
};

/// A puzzle with its start and its goal: everything that a game is about.
#[derive(Clone, Debug, Eq)]
pub struct Setup {
    pub puzzle: &'static Puzzle,
    pub limits: Limits,
    pub start: GamePosition,
    pub goal: GamePosition,
    pub id: GameId,
    /// The seed that dealt a scramble or a riddle by difficulty.
    pub seed: Option<Seed>,
    /// What somebody's list of moves calls each peg, in place of the usual names.
    pub peg_names: Option<Arc<[String]>>,
}

/// Under other names for the pegs it is still the same game.
impl PartialEq for Setup {
    fn eq(&self, other: &Self) -> bool {
        let Self { puzzle, limits, start, goal, id, seed, peg_names: _ } = self;
        (puzzle, limits, id, seed) == (&other.puzzle, &other.limits, &other.id, &other.seed)
            && (start, goal) == (&other.start, &other.goal)
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    #[error("the number of disks must be from {} to {} for the {} puzzle, not {given:?}", puzzle.sizes.start(), puzzle.sizes.end(), puzzle.name)]
    Size { puzzle: &'static Puzzle, given: String },
    #[error("the {} puzzle has {} pegs, but {position} has {}", puzzle.name, puzzle.rules.pegs, position.peg_count())]
    Pegs { puzzle: &'static Puzzle, position: GamePosition },
    #[error("disk {disk} on peg {} does not belong to the {} puzzle: only bicolor has disks marked r and g, and it has no others", peg.number(), puzzle.name)]
    ForeignDisk { puzzle: &'static Puzzle, disk: Disk, peg: Peg },
    #[error("disk {disk} is missing from {position}: it is on no peg")]
    Missing { disk: Disk, position: GamePosition },
    #[error(
        "on four pegs, --start and --goal take at most {MAX_SEARCHED_SIZE} disks, not {0}: only a search finds the shortest way between two positions, and each disk makes it four times as large"
    )]
    TooLargeToSearch(DiskSize),
    #[error("the disk counts disagree: {position} has {}, not {size}", position.size())]
    Disagree { position: GamePosition, size: DiskSize },
    #[error("--heights and --routes go with the classic and four-pegs puzzles, not with {}", .0.name)]
    TakesNoLimits(&'static Puzzle),
    #[error("--heights and --routes take at most {MAX_LIMITED_SIZE} disks, not {0}")]
    TooLargeForLimits(DiskSize),
    #[error("the {} puzzle has {} pegs, but --heights {heights} is for {}; --puzzle chooses classic or four-pegs", puzzle.name, puzzle.rules.pegs, heights.pegs())]
    HeightCount { puzzle: &'static Puzzle, heights: Heights },
    #[error("route {}{} names peg 4, but the {} puzzle has 3 pegs; --puzzle four-pegs has a fourth", route.from.number(), route.to.number(), puzzle.name)]
    RouteToNoPeg { puzzle: &'static Puzzle, route: Route },
    #[error("the {end} {position} does not fit: peg {} holds {holds}, but has {} disks on it", peg.number(), position.stack(*peg).len())]
    Overfull { end: &'static str, position: GamePosition, peg: Peg, holds: u8 },
    #[error("the goal {goal} can't be reached from {start} on this board")]
    Unreachable { start: GamePosition, goal: GamePosition },
}

impl Puzzle {
    /// Reads a number of disks that this puzzle can be played with.
    pub fn parse_size(&'static self, text: &str) -> Result<DiskSize, SetupError> {
        let size = text.trim().parse().ok().filter(|size| self.sizes.contains(size));
        size.ok_or_else(|| SetupError::Size { puzzle: self, given: text.trim().into() })
    }

    /// Checks that a position holds exactly the disks of this puzzle at this size.
    pub fn check_position(
        &'static self,
        position: &GamePosition,
        size: DiskSize,
    ) -> Result<(), SetupError> {
        if !self.sizes.contains(&size) {
            return Err(SetupError::Size { puzzle: self, given: size.to_string() });
        }
        if position.peg_count() != self.rules.pegs {
            return Err(SetupError::Pegs { puzzle: self, position: position.clone() });
        }
        if let Some((disk, peg)) =
            position.disks().find(|(disk, _)| !self.disks_of(disk.size).contains(disk))
        {
            return Err(SetupError::ForeignDisk { puzzle: self, disk, peg });
        }
        if position.size() != size {
            return Err(SetupError::Disagree { position: position.clone(), size });
        }
        match (1..=size)
            .flat_map(|size| self.disks_of(size))
            .find(|&disk| position.peg_of(disk).is_none())
        {
            Some(disk) => Err(SetupError::Missing { disk, position: position.clone() }),
            None => Ok(()),
        }
    }

    fn is_standard(&self, start: &GamePosition, goal: &GamePosition, seed: Option<Seed>) -> bool {
        seed.is_some() == self.is_seeded()
            && *goal == self.goal(goal.size())
            && *start == self.start(goal, seed.unwrap_or(Seed(0)))
    }
}

impl Setup {
    /// The puzzle's own start and goal, at one of its sizes. Only a scramble uses the seed.
    pub fn standard(puzzle: &'static Puzzle, size: DiskSize, seed: Seed) -> Self {
        Self::toward(puzzle, puzzle.goal(size), seed)
    }

    /// A set-up in which an end that is left out is the puzzle's own.
    pub fn custom(
        puzzle: &'static Puzzle,
        size: DiskSize,
        start: Option<GamePosition>,
        goal: Option<GamePosition>,
        seed: Seed,
    ) -> Result<Self, SetupError> {
        for end in start.iter().chain(&goal) {
            puzzle.check_position(end, size)?;
        }
        let goal = goal.unwrap_or_else(|| puzzle.goal(size));
        let setup = match start {
            Some(start) => Self::free_play(puzzle, start, goal, None),
            None => Self::toward(puzzle, goal, seed),
        };
        if puzzle.method == Method::FourPegs && size > MAX_SEARCHED_SIZE && !setup.is_standard() {
            return Err(SetupError::TooLargeToSearch(size));
        }
        Ok(setup)
    }

    /// The two positions are not checked against the puzzle.
    pub fn free_play(
        puzzle: &'static Puzzle,
        start: GamePosition,
        goal: GamePosition,
        seed: Option<Seed>,
    ) -> Self {
        let id = match seed {
            _ if !puzzle.is_standard(&start, &goal, seed) => {
                GameId::custom(puzzle, Limits::NONE, &start, &goal)
            }
            Some(seed) => GameId::Scramble(puzzle, goal.size(), seed),
            None => GameId::Standard(puzzle, goal.size()),
        };
        Self { puzzle, limits: Limits::NONE, start, goal, id, seed, peg_names: None }
    }

    /// The set-up from the puzzle's own start to this goal.
    fn toward(puzzle: &'static Puzzle, goal: GamePosition, seed: Seed) -> Self {
        Self::free_play(puzzle, puzzle.start(&goal, seed), goal, puzzle.is_seeded().then_some(seed))
    }

    /// The same start and goal on a board with these limits. `solver::with_limits` also makes
    /// sure that the goal can still be reached.
    pub fn limited(self, mut limits: Limits) -> Result<Self, SetupError> {
        let (puzzle, pegs) = (self.puzzle, self.puzzle.rules.pegs);
        if limits != Limits::NONE && !puzzle.takes_limits() {
            return Err(SetupError::TakesNoLimits(puzzle));
        }
        if limits != Limits::NONE && self.size() > MAX_LIMITED_SIZE {
            return Err(SetupError::TooLargeForLimits(self.size()));
        }
        if let Some(heights) = limits.heights.filter(|heights| heights.pegs() != pegs) {
            return Err(SetupError::HeightCount { puzzle, heights });
        }
        let mut routes = limits.routes.into_iter().flat_map(Routes::iter);
        if let Some(route) = routes.find(|route| route.from.max(route.to).number() > pegs) {
            return Err(SetupError::RouteToNoPeg { puzzle, route });
        }
        limits.routes.take_if(|routes| Route::all(pegs).all(|route| routes.contains(route)));
        if limits == Limits::NONE {
            return Ok(self);
        }
        let id = GameId::custom(puzzle, limits, &self.start, &self.goal);
        let setup = Self { limits, id, ..self };
        for (end, position) in [("start", &setup.start), ("goal", &setup.goal)] {
            if let Some((peg, holds)) = setup.rules().overfull_peg(position) {
                return Err(SetupError::Overfull { end, position: position.clone(), peg, holds });
            }
        }
        Ok(setup)
    }

    /// The name under which wins are recorded. A level with the puzzle's own start and goal shares
    /// the record of free play, and a custom game has none. Riddles by difficulty are only counted.
    pub fn record_key(&self) -> Option<GameId> {
        match self.id {
            GameId::Custom(..) | GameId::GradedRiddle(..) => None,
            GameId::Daily(_) | GameId::Riddle(_) => Some(self.id),
            GameId::Level(_) if !self.is_standard() => Some(self.id),
            _ => Some(GameId::Standard(self.puzzle, self.size())),
        }
    }

    /// Whether it is a puzzle of the catalogue, at a size that the player chose. The riddles by
    /// difficulty are not, though they stand on the same page of the menu.
    pub fn is_free_play(&self) -> bool {
        matches!(self.id, GameId::Standard(..) | GameId::Scramble(..) | GameId::Custom(..))
    }

    pub fn is_free_play_at(&self, puzzle: &Puzzle, size: DiskSize) -> bool {
        self.is_free_play() && self.puzzle == puzzle && self.size() == size
    }

    pub fn rules(&self) -> Rules {
        self.puzzle.rules.limited(self.limits)
    }

    pub fn has_limits(&self) -> bool {
        self.limits != Limits::NONE
    }

    pub fn method(&self) -> Method {
        if self.has_limits() { Method::Search } else { self.puzzle.method }
    }

    /// How many disks a peg holds, if that is fewer than there are.
    pub fn short_peg_height(&self, peg: Peg) -> Option<u8> {
        self.rules().heights.map(|heights| heights.of(peg)).filter(|&holds| holds < self.size())
    }

    pub fn has_short_peg(&self) -> bool {
        self.goal.pegs().any(|peg| self.short_peg_height(peg).is_some())
    }

    /// Whether it is free play, with nothing to reach but one tower on the last peg.
    pub fn is_free_tower(&self) -> bool {
        self.is_free_play() && self.ends_in_plain_tower()
    }

    /// Whether it is a riddle that was dealt, or a level with an idea to find.
    pub fn is_riddle(&self) -> bool {
        let is_dealt = matches!(self.id, GameId::Riddle(_) | GameId::GradedRiddle(..));
        is_dealt || self.written_idea().is_some()
    }

    /// A riddle that was dealt is for thinking, so it has no clock.
    pub fn is_timed(&self) -> bool {
        !matches!(self.id, GameId::Riddle(_) | GameId::GradedRiddle(..))
    }

    pub fn size(&self) -> DiskSize {
        self.goal.size()
    }

    /// Whether the classic recursion holds: three free pegs, and one disk of each size.
    pub fn is_classic(&self) -> bool {
        self.rules() == Rules::CLASSIC && self.puzzle.colouring != Colouring::Twins
    }

    /// Whether the board, the start and the goal are all the puzzle's own.
    pub fn is_standard(&self) -> bool {
        !self.has_limits() && self.puzzle.is_standard(&self.start, &self.goal, self.seed)
    }

    /// Whether the goal needs no drawing: one tower of plain disks on the last peg.
    pub fn ends_in_plain_tower(&self) -> bool {
        self.puzzle.colouring != Colouring::Twins
            && self.goal.tower() == Some(self.rules().last_peg())
    }

    /// The peg on which the tower stands complete, if that is not the goal's peg.
    pub fn misplaced_tower(&self, position: &GamePosition) -> Option<Peg> {
        let (wanted, built) = (self.goal.tower()?, position.tower()?);
        let is_whole = position.stack(built) == self.goal.stack(wanted);
        (is_whole && built != wanted && self.start.tower() != Some(built)).then_some(built)
    }

    /// The disks that stand as in the goal and need never move again, since all larger ones do too.
    /// With short pegs there are none, since any disk may have to give up its place.
    pub fn settled(&self, position: &GamePosition) -> Vec<Disk> {
        if self.has_short_peg() {
            return Vec::new();
        }
        let in_place = |peg| {
            let pairs = position.stack(peg).iter().zip(self.goal.stack(peg));
            pairs.take_while(|(disk, wanted)| disk == wanted).map(|(&disk, _)| disk)
        };
        let mut settled: Vec<Disk> = position.pegs().flat_map(in_place).collect();
        let astray = position.disks().map(|(disk, _)| disk).filter(|disk| !settled.contains(disk));
        let largest_astray = astray.map(|disk| disk.size).max().unwrap_or(0);
        settled.retain(|disk| disk.size >= largest_astray);
        settled
    }

    /// Whether a disk starts on the peg that it has in the goal.
    pub fn starts_at_home(&self, disk: Disk) -> bool {
        self.start.peg_of(disk) == self.goal.peg_of(disk)
    }

    /// Red or green, where the puzzle is about colours.
    pub fn colour_of(&self, disk: Disk) -> Option<Colour> {
        match self.puzzle.colouring {
            Colouring::Alternating => Some(Colour::Red.alternated(self.size() - disk.size)),
            Colouring::BySize | Colouring::Twins => disk.twin,
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::{position, puzzle, standard};

    #[test]
    fn the_catalogue_gives_the_documented_ends() {
        let start_and_goal = |name, size| {
            let setup = standard(name, size);
            format!("{} to {}", setup.start, setup.goal)
        };
        assert_eq!(start_and_goal("classic", 2), "2,1/-/- to -/-/2,1");
        assert_eq!(start_and_goal("bicolor", 3), "3r,2g,1r/3g,2r,1g/- to 3g,2g,1g/3r,2r,1r/-");
        assert_eq!(start_and_goal("split", 4), "4,3,2,1/-/- to 4,2/3,1/-");
        assert_eq!(start_and_goal("four-pegs", 2), "2,1/-/-/- to -/-/-/2,1");
    }

    #[test]
    fn a_disk_is_settled_only_if_no_larger_one_must_pass() {
        let setup = crate::testing::custom("classic", "4,3,2,1/-/-", "4,1/3/2");
        let sizes =
            |at| setup.settled(&position(at)).iter().map(|disk| disk.size).collect::<Vec<_>>();
        assert_eq!(
            [sizes("4,3/1/2"), sizes("4/3,1/2"), sizes("1/3/4,2")],
            [vec![4], vec![4, 3, 2], vec![]]
        );
    }

    #[test]
    fn a_position_must_hold_exactly_the_puzzles_disks() {
        let fault = |name, text, size| {
            puzzle(name).check_position(&position(text), size).unwrap_err().to_string()
        };
        assert!(fault("classic", "3,1/-/-", 3).starts_with("disk 2 is missing"));
        assert!(fault("bicolor", "2r,1r/2g/-", 2).starts_with("disk 1g is missing"));
        assert!(fault("classic", "2/1r/-", 2).starts_with("disk 1r on peg 2 does not belong"));
        assert!(fault("four-pegs", "1/-/-", 1).contains("has 4 pegs"));
        assert!(fault("classic", "2,1/-/-", 3).contains("has 2, not 3"));
        assert!(fault("split", "1/-/-", 1).contains("from 2 to 64"));
    }
}
