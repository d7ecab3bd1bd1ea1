use std::process::Command;
use std::time::{Duration, Instant};

use tempfile::TempDir;

use crate::support::{HANOI, percentile, report};

/// Runs a script in which `$0` is the binary, and returns its time and output.
pub fn shell(script: &str) -> (Duration, String) {
    let started = Instant::now();
    let output = Command::new("sh").args(["-c", script, HANOI]).output().unwrap();
    assert!(output.status.code().is_some_and(|status| status <= 1), "{script}: {output:?}");
    (started.elapsed(), String::from_utf8_lossy(&output.stdout).trim().to_owned())
}

/// The scripts take turns, so that a change in the machine's load falls on all alike.
fn medians<const N: usize>(scripts: [&str; N]) -> [Duration; N] {
    let rounds: Vec<[Duration; N]> =
        (0..9).map(|_| scripts.map(|script| shell(script).0)).collect();
    std::array::from_fn(|index| {
        percentile(&rounds.iter().map(|round| round[index]).collect::<Vec<_>>(), 0.5)
    })
}

pub fn printing() {
    let (_, bytes) = shell(r#""$0" solve 25 | wc -c"#);
    let dd = format!(
        "dd if=/dev/zero bs=64k count={bytes} iflag=count_bytes status=none | cat >/dev/null"
    );
    let [ours, dd] = medians([r#""$0" solve 25 | cat >/dev/null"#, &dd]);
    let figure = format!("{ours:.0?}: {:.2} times dd's {dd:.0?}", ours.div_duration_f64(dd));
    report(&format!("solve 25, {bytes} bytes"), figure, "1.25 times");
}

pub fn counting() {
    for puzzle in ["cyclic", "adjacent", "bicolor", "four-pegs"] {
        let [time] = medians([&format!(r#""$0" solve 64 --puzzle {puzzle} --count"#)]);
        report(&format!("solve 64 --puzzle {puzzle} --count"), format!("{time:.1?}"), "10 ms");
    }
}

pub fn checking() {
    let folder = TempDir::new().unwrap();
    let list = folder.path().join("list").display().to_string();
    for (size, format) in [(20, "words"), (20, "pairs"), (20, "json"), (64, "words")] {
        shell(&format!(r#""$0" solve {size} --format {format} --take 1048575 >"{list}""#));
        let [time] = medians([&format!(r#""$0" check {size} --moves "{list}""#)]);
        report(&format!("1,048,575 moves of {size} disks, {format}"), format!("{time:.0?}"), "1 s");
    }
}
