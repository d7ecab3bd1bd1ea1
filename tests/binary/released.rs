//! What the released binary printed, which scripts and saved solver runs depend on.

use crate::home::output;

/// 64-bit FNV-1a.
fn digest(text: &str) -> String {
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:016x}", text.bytes().fold(0xcbf2_9ce4_8422_2325, step))
}

#[test]
fn solve_prints_what_it_was_released_with() {
    let rows: Vec<&str> = include_str!("../data/released-solutions.tsv").lines().skip(1).collect();
    assert_eq!(rows.len(), 125);
    for row in rows {
        let args = row.split('\t').next().unwrap();
        let [words, pairs, json] = ["words", "pairs", "json"]
            .map(|format| output(&format!("solve {args} --format {format}")));
        let moves = pairs.lines().count();
        let [words, pairs, json] = [words, pairs, json].map(|text| digest(&text));
        assert_eq!(format!("{args}\t{moves}\t{words}\t{pairs}\t{json}"), row);
    }
}
