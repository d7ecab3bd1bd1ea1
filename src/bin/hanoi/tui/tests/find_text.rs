//! Looking for text on a screen, for the tests of the app and those of the binary alike.

/// Where the text stands in a line, as a byte offset. A number must stand whole:
/// `Moves 1` is not in `Moves 15` or `Moves 1,023`, nor `5 disks` in `15 disks`.
pub fn find_whole(line: &str, text: &str) -> Option<usize> {
    line.match_indices(text).map(|(at, _)| at).find(|&at| {
        let cut_before = is_digit(text.chars().next()) && goes_on(line[..at].chars().rev());
        let cut_after = is_digit(text.chars().last()) && goes_on(line[at + text.len()..].chars());
        !cut_before && !cut_after
    })
}

fn goes_on(mut beyond: impl Iterator<Item = char>) -> bool {
    match beyond.next() {
        Some(',' | '.') => is_digit(beyond.next()),
        next => is_digit(next),
    }
}

fn is_digit(symbol: Option<char>) -> bool {
    symbol.is_some_and(|symbol| symbol.is_ascii_digit())
}

#[test]
fn a_number_is_seen_only_whole() {
    for line in ["Moves 15", "Moves 1,023", "Moves 1.8e19"] {
        assert_eq!(find_whole(line, "Moves 1"), None);
    }
    assert_eq!(find_whole("15 disks, 5 disks", "5 disks"), Some(10));
    assert_eq!(find_whole("Moves 1, shortest 3", "Moves 1"), Some(0));
}
