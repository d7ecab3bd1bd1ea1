use std::process::{Command, Stdio};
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

fn medians<const N: usize>(scripts: [&str; N]) -> [Duration; N] {
    medians_by(|script| shell(script).0, scripts)
}

/// The scripts take turns, so that a change in the machine's load falls on all alike.
fn medians_by<const N: usize>(time: fn(&str) -> Duration, scripts: [&str; N]) -> [Duration; N] {
    let rounds: Vec<[Duration; N]> = (0..9).map(|_| scripts.map(time)).collect();
    std::array::from_fn(|index| {
        percentile(&rounds.iter().map(|round| round[index]).collect::<Vec<_>>(), 0.5)
    })
}

/// Through a pipe of the size that `solve` asks for, into `cat`.
fn piped(script: &str) -> Duration {
    let (reader, writer) = std::io::pipe().unwrap();
    rustix::pipe::fcntl_setpipe_size(&writer, 1 << 20).unwrap();
    let started = Instant::now();
    let mut source = Command::new("sh").args(["-c", script, HANOI]).stdout(writer).spawn().unwrap();
    Command::new("cat").stdin(reader).stdout(Stdio::null()).status().unwrap();
    assert!(source.wait().unwrap().success());
    started.elapsed()
}

pub fn printing() {
    let (_, bytes) = shell(r#""$0" solve 25 | wc -c"#);
    let dd = format!("dd if=/dev/zero bs=128k count={bytes} iflag=count_bytes status=none");
    let [ours, dd] = medians_by(piped, [r#""$0" solve 25"#, &dd]);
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
        report(&format!("1,048,575 moves of {size} disks, {format}"), format!("{time:.2?}"), "1 s");
    }
}
