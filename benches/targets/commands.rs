use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use tempfile::TempDir;

use crate::support::{median_and_worst, peak_memory, percentile, report};

/// Runs a script in which `$0` is the binary, and returns its time and output.
pub fn shell(hanoi: &Path, script: &str) -> (Duration, String) {
    let started = Instant::now();
    let output = Command::new("sh").args(["-c", script]).arg(hanoi).output().unwrap();
    assert!(output.status.code().is_some_and(|status| status <= 1), "{script}: {output:?}");
    (started.elapsed(), String::from_utf8_lossy(&output.stdout).trim().to_owned())
}

/// The scripts take turns, so that a change in the machine's load falls on all alike.
fn medians<const N: usize>(hanoi: &Path, scripts: [&str; N]) -> [Duration; N] {
    let round = |_| scripts.map(|script| shell(hanoi, script).0);
    let rounds: Vec<[Duration; N]> = (0..9).map(round).collect();
    std::array::from_fn(|index| {
        percentile(&rounds.iter().map(|round| round[index]).collect::<Vec<_>>(), 0.5)
    })
}

pub fn printing(hanoi: &Path) {
    let (_, bytes) = shell(hanoi, r#""$0" solve 25 | wc -c"#);
    let dd = format!("dd if=/dev/zero bs=128k count={bytes} iflag=count_bytes status=none");
    let [ours, dd] =
        medians(hanoi, [r#""$0" solve 25 | cat >/dev/null"#, &format!("{dd} | cat >/dev/null")]);
    let figure = format!("{ours:.2?}: {:.2} times dd's {dd:.2?}", ours.div_duration_f64(dd));
    report(&format!("solve 25, {bytes} bytes"), figure, "4 times");
}

pub fn checking(hanoi: &Path) {
    let folder = TempDir::new().unwrap();
    let list = folder.path().join("list").display().to_string();
    for (size, format) in [(20, "words"), (20, "pairs"), (20, "json"), (64, "words")] {
        shell(hanoi, &format!(r#""$0" solve {size} --format {format} --take 1048575 >"{list}""#));
        let [time] = medians(hanoi, [&format!(r#""$0" check {size} --moves "{list}""#)]);
        report(&format!("1,048,575 moves of {size} disks, {format}"), format!("{time:.2?}"), "3 s");
    }

    for (name, template, options) in [
        ("a bare counter", r#"NR, $1, $2"#, ""),
        ("own names", r#""Zug " NR ": " peg[$1] " nach " peg[$2]"#, ""),
        ("--pattern", r#""Zug " NR ": " $1 " nach " $2"#, "--pattern 'Zug {*}: {from} nach {to}'"),
        ("--any-peg", r#"$1, $2"#, "--any-peg"),
    ] {
        let print =
            format!(r#"BEGIN {{ split("links mitte rechts", peg) }} {{ print {template} }}"#);
        shell(hanoi, &format!(r#""$0" solve 20 --format pairs | awk '{print}' >"{list}""#));
        let script = format!(r#""$0" check 20 {options} --moves "{list}""#);
        assert!(shell(hanoi, &script).1.starts_with("Solved"));
        let [time] = medians(hanoi, [&script]);
        report(&format!("1,048,575 moves of 20 disks, {name}"), format!("{time:.2?}"), "3 s");
    }

    let line = r#"{ print "this is line " NR ", which has no move in it" }"#;
    shell(hanoi, &format!(r#"seq 1048575 | awk '{line}' >"{list}""#));
    let check = format!(r#""$0" check 20 --pattern '{{*}} {{from}} => {{to}}' --moves "{list}""#);
    let [time] = medians(hanoi, [&format!("{check} 2>&1 | grep -q 'is not a move'")]);
    report("1,048,575 lines that match no --pattern", format!("{time:.2?}"), "3 s");

    let peaks = [1_000_000, 10_000_000].map(|moves| checking_memory(hanoi, moves));
    report("peak memory after 1 and 10 million moves", peaks.join(", "), "16 MiB, and flat");
}

/// The list's pipe stays open, so that `check` is still there to be measured.
fn checking_memory(hanoi: &Path, moves: u32) -> String {
    let (reader, writer) = std::io::pipe().unwrap();
    let mut check = Command::new(hanoi)
        .args(["check", "64"])
        .stdin(reader)
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    let solve = ["solve", "64", "--take", &moves.to_string()];
    assert!(
        Command::new(hanoi)
            .args(solve)
            .stdout(writer.try_clone().unwrap())
            .status()
            .unwrap()
            .success()
    );
    let peak = peak_memory(check.id());
    drop(writer);
    assert_eq!(check.wait().unwrap().code(), Some(1));
    peak
}

/// Times the whole command, which deals the riddle and prints its flags. With no seed, the game
/// tries some until a riddle has an idea.
pub fn dealing(hanoi: &Path) {
    for difficulty in ["easy", "medium", "hard", "expert"] {
        let deal = |seed: &str| {
            shell(hanoi, &format!(r#""$0" solve --difficulty {difficulty} {seed} --setup"#)).0
        };
        let named: Vec<Duration> = (0..1000).map(|seed| deal(&format!("--seed {seed}"))).collect();
        let chosen: Vec<Duration> = (0..1000).map(|_| deal("")).collect();
        for (seeds, times) in [("named", named), ("chosen", chosen)] {
            let measure = format!("1,000 {difficulty} riddles, seeds {seeds}");
            report(&measure, median_and_worst(&times), "100 ms");
        }
    }
}
