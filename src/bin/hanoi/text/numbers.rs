use std::time::Duration;

use hanoi::solver::Distance;

/// `1,048,575`
pub fn grouped(number: u128) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// Exact up to seven digits, then `1.8e19`.
pub fn rounded(number: u128) -> String {
    if number < 10_000_000 { grouped(number) } else { format!("{number:.1e}") }
}

/// `1 move`, `1,023 moves`
pub fn counted(number: u128, noun: &str) -> String {
    format!("{} {noun}{}", grouped(number), if number == 1 { "" } else { "s" })
}

/// `1 move`, `15 moves` or `1.8e19 moves`
pub fn rounded_moves(moves: u128) -> String {
    if moves == 1 { counted(1, "move") } else { format!("{} moves", rounded(moves)) }
}

/// `Moves 1,023`, which is rounded only if it would not fit in the columns.
pub fn moves_made(moves: u128, room: u16) -> String {
    let exact = Some(format!("Moves {}", grouped(moves))).filter(|text| text.len() <= room.into());
    exact.unwrap_or_else(|| format!("Moves {}", rounded(moves)))
}

/// `0:07`, `1:02:03`
pub fn clock(time: Duration) -> String {
    let seconds = time.as_secs();
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// `0:04.68`
pub fn fine_clock(time: Duration) -> String {
    format!("{}.{:02}", clock(time), time.subsec_millis() / 10)
}

/// `4.68 s`, and from a minute on `1:04.68`
pub fn stopwatch(time: Duration) -> String {
    match time.as_secs() {
        seconds @ ..60 => format!("{seconds}.{:02} s", time.subsec_millis() / 10),
        _ => fine_clock(time),
    }
}

/// `4.68 s`, `1 min 4.68 s`. Unlike [`stopwatch`], it has one form for short times and long.
pub fn time_taken(time: Duration) -> String {
    let whole = time.as_secs();
    let seconds = format!("{}.{:02} s", whole % 60, time.subsec_millis() / 10);
    match (whole / 3600, whole / 60 % 60) {
        (0, 0) => seconds,
        (0, minutes) => format!("{minutes} min {seconds}"),
        (hours, minutes) => format!("{hours} h {minutes} min {seconds}"),
    }
}

/// `15 to go`, or `at most 15 to go`, with the number as `told` gives it.
pub fn to_go(distance: Distance, told: impl Fn(u128) -> String) -> String {
    match distance {
        Distance::Exactly(moves) => format!("{} to go", told(moves)),
        Distance::AtMost(moves) => format!("at most {} to go", told(moves)),
        Distance::DeadEnd => "a dead end, from which the goal can't be reached".into(),
    }
}

/// `14 seconds`, `about 585 billion years`
pub fn time_span(seconds: u128) -> String {
    const YEAR: u128 = 31_557_600;
    const SPANS: [(u128, &str); 8] = [
        (YEAR * 1_000_000_000_000, "trillion year"),
        (YEAR * 1_000_000_000, "billion year"),
        (YEAR * 1_000_000, "million year"),
        (YEAR * 1_000, "thousand year"),
        (YEAR, "year"),
        (86_400, "day"),
        (3_600, "hour"),
        (60, "minute"),
    ];
    match in_largest_unit(seconds, &SPANS) {
        Some((1_000_000.., _)) => format!("about {} years", rounded(seconds / YEAR)),
        Some((number, unit)) => format!("about {}", counted(number, unit)),
        None => counted(seconds, "second"),
    }
}

/// `302 GB`
pub fn byte_size(bytes: u128) -> String {
    let units = [(6, "EB"), (5, "PB"), (4, "TB"), (3, "GB"), (2, "MB")]
        .map(|(power, unit)| (1000_u128.pow(power), unit));
    match in_largest_unit(bytes, &units) {
        Some((number, unit)) => format!("{} {unit}", grouped(number)),
        None => counted(bytes, "byte"),
    }
}

/// Rounds to the first unit of which there are at least two.
fn in_largest_unit<'a>(amount: u128, units: &[(u128, &'a str)]) -> Option<(u128, &'a str)> {
    let &(size, unit) = units.iter().find(|&&(size, _)| amount >= 2 * size)?;
    Some(((amount + size / 2) / size, unit))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn large_numbers_are_grouped_or_rounded() {
        assert_eq!(grouped(u64::MAX.into()), "18,446,744,073,709,551,615");
        assert_eq!(rounded(u64::MAX.into()), "1.8e19");
        assert_eq!(rounded(1_000_005), "1,000,005");
    }

    #[test]
    fn times_are_told_in_a_fitting_unit() {
        assert_eq!(time_span(u64::MAX.into()), "about 585 billion years");
        assert_eq!(time_span(255), "about 4 minutes");
        assert_eq!(time_span(1), "1 second");
        assert_eq!(clock(Duration::from_secs(3723)), "1:02:03");
        assert_eq!(
            [4_689, 64_270, 3_601_000].map(Duration::from_millis).map(time_taken),
            ["4.68 s", "1 min 4.27 s", "1 h 0 min 1.00 s"]
        );
        assert_eq!(
            [4_689, 64_270].map(Duration::from_millis).map(stopwatch),
            ["4.68 s", "1:04.27"]
        );
    }
}
