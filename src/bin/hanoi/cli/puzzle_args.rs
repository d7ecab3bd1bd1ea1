use std::cell::OnceCell;
use std::path::PathBuf;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use hanoi::dealer::{daily, graded_riddle, random_riddle, riddle};
use hanoi::puzzle::{
    Difficulty, DiskSize, GamePosition, Heights, Level, Limits, Puzzle, Routes, Seed, Setup,
    parse_day,
};
use hanoi::solver::with_limits;
use jiff::civil::Date;

use super::Failure;
use crate::engine::OpenRequest;
use crate::system::now;

/// Which puzzle, for every command that has one.
#[derive(Args)]
pub struct PuzzleArgs {
    /// How many disks (in bicolor, of each colour)
    // Text, because its range depends on the puzzle.
    #[arg(allow_negative_numbers = true)]
    pub disks: Option<String>,
    /// Which puzzle [default: classic]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = puzzle_names())]
    puzzle: Option<&'static Puzzle>,
    /// Start from this position, such as 4,3/2/1
    #[arg(long, value_name = "POSITION", allow_hyphen_values = true)]
    start: Option<GamePosition>,
    /// End at this position, such as -/3,2,1/-
    #[arg(long, value_name = "POSITION", allow_hyphen_values = true)]
    goal: Option<GamePosition>,
    /// How many disks each peg holds, such as 5,2,1,5
    #[arg(long, value_name = "LIST", allow_hyphen_values = true)]
    heights: Option<Heights>,
    /// The only moves allowed, each from one peg to another, such as 12,23,31
    #[arg(long, value_name = "LIST")]
    routes: Option<Routes>,
    /// Which scramble, or which riddle of a difficulty
    #[arg(long, value_name = "N", conflicts_with = "start")]
    seed: Option<u64>,
    /// One of the levels; `hanoi levels` lists them
    #[arg(long, value_name = "N", value_parser = Level::parse, allow_negative_numbers = true, conflicts_with_all = OWN_CHOICE, conflicts_with_all = ["daily", "riddle"])]
    level: Option<&'static Level>,
    /// The puzzle of the day: today, or a date such as --daily=2027-01-31
    #[arg(long, value_name = "DATE", value_parser = parse_day, require_equals = true, conflicts_with_all = OWN_CHOICE)]
    daily: Option<Option<Date>>,
    /// The riddle of the day: today, or a date such as --riddle=2027-01-31
    #[arg(long, value_name = "DATE", value_parser = parse_day, require_equals = true, conflicts_with_all = OWN_CHOICE, conflicts_with = "daily")]
    riddle: Option<Option<Date>>,
    /// A riddle of this difficulty; --seed says which
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = difficulty_names(), conflicts_with_all = ["puzzle", "start", "goal", "heights", "routes", "level", "daily", "riddle"])]
    difficulty: Option<Difficulty>,
    #[arg(skip)]
    ready_made: OnceCell<Option<Setup>>,
}

const OWN_CHOICE: [&str; 6] = ["puzzle", "start", "goal", "heights", "routes", "seed"];

/// The flags that set up the same puzzle, on one line.
pub fn setup_flags(setup: &Setup) -> String {
    let [heights, routes] = setup.limits.texts();
    let flags = [
        ("puzzle", Some(setup.puzzle.name.to_owned())),
        ("start", Some(setup.start.to_string())),
        ("goal", Some(setup.goal.to_string())),
        ("heights", heights),
        ("routes", routes),
    ];
    let flags = flags.into_iter().filter_map(|(name, value)| Some(format!("--{name}={}", value?)));
    flags.collect::<Vec<_>>().join(" ")
}

fn puzzle_names() -> impl TypedValueParser<Value = &'static Puzzle> {
    PossibleValuesParser::new(Puzzle::all().iter().map(|puzzle| puzzle.name))
        .try_map(|name| Puzzle::named(&name).ok_or("no such puzzle"))
}

fn difficulty_names() -> impl TypedValueParser<Value = Difficulty> {
    PossibleValuesParser::new(Difficulty::ALL.map(Difficulty::name))
        .try_map(|name| Difficulty::named(&name.to_lowercase()).ok_or("no such difficulty"))
}

/// The flag that was meant by a word which plain mode takes, such as `riddle` or `hard`.
fn flag_for_word(word: &str) -> Option<String> {
    match word {
        "daily" | "riddle" => Some(format!("--{word}")),
        _ => Difficulty::named(word).map(|difficulty| format!("--difficulty {difficulty}")),
    }
}

impl PuzzleArgs {
    pub fn puzzle(&self) -> &'static Puzzle {
        self.puzzle.unwrap_or(Puzzle::classic())
    }

    /// The size to use when none is given, if a puzzle is named.
    pub fn named_default(&self) -> Option<DiskSize> {
        self.puzzle.map(|puzzle| puzzle.default_size)
    }

    /// A level, a riddle or a daily puzzle, which comes with its own size. It is dealt only once.
    fn ready_made(&self) -> Option<&Setup> {
        let day = |given: Option<Date>| given.unwrap_or_else(|| now().date());
        let deal = || {
            let of_day =
                || self.daily.map(day).map(daily).or_else(|| self.riddle.map(day).map(riddle));
            let graded = || match self.seed {
                Some(seed) => Some(graded_riddle(self.difficulty?, Seed(seed))),
                None => Some(random_riddle(self.difficulty?, None)),
            };
            self.level.map(Setup::of_level).or_else(of_day).or_else(graded)
        };
        self.ready_made.get_or_init(deal).as_ref()
    }

    fn seed_or_random(&self) -> Seed {
        self.seed.map_or_else(Seed::random, Seed)
    }

    pub fn limits(&self) -> Limits {
        Limits { heights: self.heights, routes: self.routes }
    }

    /// Where an option gives the size, the first word may be a file already.
    pub fn take_file_in_place_of_disks(&mut self) -> Option<PathBuf> {
        let has_size = self.start.is_some() || self.goal.is_some() || self.ready_made().is_some();
        self.disks.take_if(|word| has_size && word.parse::<i64>().is_err()).map(PathBuf::from)
    }

    /// The size that DISKS gives, or else that of a position.
    pub fn size(&self) -> Result<Option<DiskSize>, Failure> {
        if let Some(flag) = self.disks.as_deref().and_then(flag_for_word) {
            return Err(Failure::Usage(format!(
                "that is an option, not a number of disks: write {flag}"
            )));
        }
        if let Some(setup) = self.ready_made() {
            let Some(disks) = &self.disks else { return Ok(Some(setup.size())) };
            let advice = match (self.difficulty, self.riddle) {
                (Some(_), _) => "A seed is written as in --seed 42",
                (_, Some(_)) => "A date is written as in --riddle=2027-01-31",
                _ => "A date is written as in --daily=2027-01-31",
            };
            return Err(Failure::Usage(format!(
                "a level, a daily puzzle or a riddle has its own disks, so leave out {disks:?}. {advice}"
            )));
        }
        let given = self.disks.as_deref().map(|text| self.puzzle().parse_size(text)).transpose()?;
        Ok(given.or(self.start.as_ref().or(self.goal.as_ref()).map(GamePosition::size)))
    }

    pub fn setup(&self, size: DiskSize) -> Result<Setup, Failure> {
        if let Some(setup) = self.ready_made() {
            return Ok(setup.clone());
        }
        if self.seed.is_some() && !self.puzzle().is_seeded() {
            return Err(Failure::Usage(
                "only a scramble has a seed, or a riddle by difficulty. Add --puzzle scramble or --difficulty, or leave --seed out".into(),
            ));
        }
        let seed = self.seed_or_random();
        let setup =
            Setup::custom(self.puzzle(), size, self.start.clone(), self.goal.clone(), seed)?;
        Ok(with_limits(setup, self.limits())?)
    }

    /// The set-up for a list of moves, which only makes sense from the start that it was written for.
    pub fn known_setup(&self, size: DiskSize) -> Result<Setup, Failure> {
        let is_dealt =
            self.difficulty.is_some() || self.puzzle().is_seeded() && self.start.is_none();
        if is_dealt && self.seed.is_none() {
            let what = if self.difficulty.is_some() { "riddle" } else { "scramble" };
            return Err(Failure::Usage(format!(
                "a {what} needs the seed that the list was written for. Add --seed N"
            )));
        }
        self.setup(size)
    }

    pub fn size_or_default(&self) -> Result<DiskSize, Failure> {
        Ok(self.size()?.unwrap_or(self.puzzle().default_size))
    }

    pub fn names_a_puzzle(&self) -> bool {
        self.names_a_setup() || self.disks.is_some() || self.puzzle.is_some()
    }

    /// None if nothing is named.
    pub fn request(&self) -> Result<Option<OpenRequest>, Failure> {
        // Asking for the size would deal a riddle, though an unfinished one may be resumed instead.
        if let (Some(difficulty), None, None) = (self.difficulty, self.seed, &self.disks) {
            return Ok(Some(OpenRequest::Riddle(difficulty)));
        }
        let size = self.size_or_default()?;
        Ok(if self.names_a_setup() {
            Some(OpenRequest::Exactly(self.setup(size)?))
        } else {
            self.names_a_puzzle().then(|| OpenRequest::Standard(self.puzzle(), size))
        })
    }

    /// Whether the flags say more than a puzzle and its size.
    fn names_a_setup(&self) -> bool {
        let has_ends = self.start.is_some() || self.goal.is_some() || self.seed.is_some();
        has_ends || self.limits() != Limits::NONE || self.ready_made().is_some()
    }
}
