use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use hanoi::puzzle::MoveCount;

use crate::keys::Pace;
use crate::text::rounded;

/// Thousandths of a move a second: an integer, so that no move is lost at 10^30 a second.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Speed(u128);

/// Moves that have fallen due, in the unit of a speed times a nanosecond.
#[derive(Clone, Copy, Debug, Default)]
pub struct Due(u128);

const ONE: u128 = 1000;
const WHOLE_MOVE: u128 = ONE * 1_000_000_000;

impl Speed {
    const SLOWEST_STEP: Self = Self(ONE / 4);
    /// Speeds double up to here, and then go by tens.
    const LAST_DOUBLING: Self = Self(128 * ONE);
    /// Beyond this a move would last less than two frames.
    const FASTEST_GLIDE: Self = Self(32 * ONE);

    /// The speed that makes these moves in this time, or Slow if that is faster.
    pub fn to_make(moves: MoveCount, time: Duration) -> Self {
        Self((moves * ONE / u128::from(time.as_secs())).max(ONE))
    }

    pub fn slower(self) -> Self {
        if self.0 > 1000 * ONE {
            Self(10_u128.pow((self.0 - 1).ilog10()))
        } else if self > Self::LAST_DOUBLING {
            Self::LAST_DOUBLING
        } else {
            Self(self.0 / 2).max(Self::SLOWEST_STEP.min(self))
        }
    }

    /// Stops at the first speed that makes `length` moves within a second.
    pub fn faster(self, length: MoveCount) -> Self {
        if self.0 >= length.max(8) * ONE {
            self
        } else if self.0 < 100 * ONE {
            Self(self.0 * 2)
        } else {
            Self(10_u128.pow(self.0.ilog10() + 1))
        }
    }

    /// How long a disk takes to get to its peg, leaving a beat before the next move.
    pub fn glide(self) -> Option<Duration> {
        let glide = Duration::from_secs_f64(0.88 * ONE as f64 / self.0 as f64);
        (self <= Self::FASTEST_GLIDE).then_some(glide.min(Duration::from_secs(2)))
    }

    /// Whether marks and arrows would change with every frame at this speed, and so only flicker.
    pub fn is_too_fast_to_follow(self) -> bool {
        self > Pace::Fast.into()
    }

    pub fn seconds_for(self, moves: MoveCount) -> u128 {
        (moves * ONE).div_ceil(self.0)
    }
}

impl Due {
    pub const ONE_MOVE: Self = Self(WHOLE_MOVE);

    /// Lets time pass, and takes out the whole moves.
    pub fn take(&mut self, speed: Speed, time: Duration) -> MoveCount {
        // The speed is split in two, since the highest times a frame's nanoseconds would overflow.
        let (wholes, rest) = (speed.0 / WHOLE_MOVE, speed.0 % WHOLE_MOVE);
        let due = self.0 + rest * time.as_nanos();
        self.0 = due % WHOLE_MOVE;
        wholes.saturating_mul(time.as_nanos()).saturating_add(due / WHOLE_MOVE)
    }

    pub fn until_next(self, speed: Speed) -> Duration {
        Duration::from_nanos(WHOLE_MOVE.saturating_sub(self.0).div_ceil(speed.0) as u64)
    }
}

impl From<Pace> for Speed {
    fn from(pace: Pace) -> Self {
        match pace {
            Pace::Slow => Self(ONE),
            Pace::Fast => Self(10 * ONE),
        }
    }
}

impl FromStr for Speed {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let number = || text.parse::<f64>().ok().filter(|moves| (0.001..=1e31).contains(moves));
        match text.to_ascii_lowercase().as_str() {
            "slow" => Ok(Pace::Slow.into()),
            "fast" => Ok(Pace::Fast.into()),
            _ => number()
                .map(|moves| Self((moves * ONE as f64).round() as u128))
                .ok_or("give slow, fast, or a number of moves a second from 0.001 to 1e31"),
        }
    }
}

impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tenths = |number: f64| (number * 10.0).round() / 10.0;
        let moves = self.0 as f64 / ONE as f64;
        match self.0 {
            _ if tenths(moves) == 1.0 => f.write_str("1 move a second"),
            ..ONE => write!(f, "a move every {} seconds", tenths(moves.recip())),
            _ if moves < 100.0 => write!(f, "{} moves a second", tenths(moves)),
            _ => write!(f, "{} moves a second", rounded(self.0 / ONE)),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::iter::successors;

    use super::*;

    fn ladder(length: MoveCount) -> Vec<Speed> {
        successors(Some(Speed::SLOWEST_STEP), |speed| {
            Some(speed.faster(length)).filter(|faster| faster != speed)
        })
        .collect()
    }

    #[test]
    fn speeds_double_and_then_go_by_tens() {
        let moves: Vec<u128> = ladder(4095).iter().map(|speed| speed.0 / ONE).collect();
        assert_eq!(moves, [0, 0, 1, 2, 4, 8, 16, 32, 64, 128, 1000, 10_000]);
    }

    #[test]
    fn the_top_speed_finishes_64_disks_in_a_second_and_the_way_down_is_the_same() {
        let ladder = ladder(u64::MAX.into());
        assert_eq!(ladder.last().unwrap().seconds_for(u64::MAX.into()), 1);
        assert!(ladder.windows(2).all(|pair| pair[1].slower() == pair[0]));
        assert_eq!(ladder[0].slower().to_string(), "a move every 4 seconds");
    }

    #[test]
    fn a_speed_that_rounds_to_one_is_singular() {
        let told = ["1.04", "0.97", "0.9"].map(|speed| speed.parse::<Speed>().unwrap().to_string());
        assert_eq!(told, ["1 move a second", "1 move a second", "a move every 1.1 seconds"]);
    }

    #[test]
    fn fractions_of_a_move_add_up() {
        let mut due = Due::default();
        let made: MoveCount =
            (0..1000).map(|_| due.take(Pace::Fast.into(), Duration::from_millis(16))).sum();
        assert_eq!(made, 160);
    }
}
