use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::TempDir;

use crate::commands::shell;
use crate::home;
use crate::support::{Frame, Game, announce, median_and_worst, percentile, report};

const USUAL: (u16, u16) = (80, 24);
const LARGE: (u16, u16) = (240, 67);

const SECOND: Duration = Duration::from_secs(1);

type Open = fn(&Path, &str, (u16, u16)) -> (TempDir, Game);

/// The game after its first frame. The folder is dropped after it.
fn open(hanoi: &Path, args: &str, window: (u16, u16)) -> (TempDir, Game) {
    let home = home::with_a_year(hanoi);
    let game = Game::open(hanoi, home.path(), args, window);
    game.next_frame();
    (home, game)
}

/// The game in pixels, once the pty has said that it shows images.
fn open_in_pixels(hanoi: &Path, args: &str, window: (u16, u16)) -> (TempDir, Game) {
    let home = home::with_a_year(hanoi);
    let mut game = Game::open(hanoi, home.path(), &format!("{args} --graphics pixels"), window);
    game.types("\x1b_Gi=31;OK\x1b\\\x1b[?62;c");
    game.next_frame();
    (home, game)
}

pub fn start(builds: &[PathBuf]) {
    let with_saved_game = |hanoi: &PathBuf| {
        let (home, mut game) = open(hanoi, "8", USUAL);
        game.types(&"zxc".repeat(60));
        home
    };
    let homes: Vec<TempDir> = builds.iter().map(with_saved_game).collect();
    for (measure, args) in [
        ("a saved game of 180 moves", ""),
        ("a daily puzzle", "--daily=2027-01-25"),
        ("a riddle of the day", "--riddle=2027-01-25"),
    ] {
        // The builds take turns, so that a change in the machine's load falls on all alike.
        let mut times = vec![Vec::new(); builds.len()];
        for _ in 0..101 {
            for ((hanoi, home), times) in builds.iter().zip(&homes).zip(&mut times) {
                let game = Game::open(hanoi, home.path(), args, USUAL);
                times.push(game.frame_with("Moves").last_byte - game.started);
            }
        }
        for (hanoi, times) in builds.iter().zip(times) {
            announce(hanoi);
            report(measure, format!("median {:.1?}", percentile(&times, 0.5)), "16 ms");
        }
    }
}

fn spread(times: &[Duration]) -> String {
    format!("median {:.2?}, 99% {:.1?}", percentile(times, 0.5), percentile(times, 0.99))
}

/// The time from sending keys, after a pause, to the next frame.
fn measure(game: &mut Game, pause: Duration, keys: &str) -> Duration {
    game.frames_during(pause);
    let sent = game.types(keys);
    game.next_frame().first_byte.saturating_duration_since(sent)
}

pub fn keys(hanoi: &Path) {
    // On this day `z` moves a disk between the first two pegs, there and back.
    for (name, args) in [("8 disks", "8"), ("a first try", "--daily=2026-12-26")] {
        let (_home, mut game) = open(hanoi, args, USUAL);
        let times: Vec<_> = (0..100).map(|_| measure(&mut game, SECOND / 3, "z")).collect();
        report(&format!("a move in {name}"), spread(&times), "16 ms");
    }

    let (_home, mut game) = open(hanoi, "8", USUAL);
    game.types("\x1b[<0;14;12M\x1b[<32;40;5M");
    game.frames_during(SECOND / 2);
    let drags = ["\x1b[<32;44;6M", "\x1b[<32;40;5M"].into_iter().cycle().take(200);
    let times: Vec<_> = drags.map(|drag| measure(&mut game, SECOND / 30, drag)).collect();
    report("a drag", spread(&times), "16 ms");
}

/// The last move of a riddle works out its idea, and deals a next riddle with another kind of idea.
pub fn winning(hanoi: &Path) {
    for difficulty in ["easy", "expert"] {
        let (mut wins, mut reviews) = (Vec::new(), Vec::new());
        for seed in 0..100 {
            let args = format!("--difficulty {difficulty} --seed {seed}");
            let (_, pairs) = shell(hanoi, &format!(r#""$0" solve {args} --format pairs"#));
            let keys: String = pairs.split_whitespace().collect();
            let (all_but_last, last) = keys.split_at(keys.len() - 1);
            let (_home, mut game) = open(hanoi, &format!("{args} --reduced-motion"), USUAL);
            game.types(all_but_last);
            wins.push(measure(&mut game, SECOND / 10, last));
            reviews.push(measure(&mut game, SECOND / 10, "v"));
        }
        report(
            &format!("the last move of 100 {difficulty} riddles"),
            median_and_worst(&wins),
            "100 ms",
        );
        report("the review after it", median_and_worst(&reviews), "100 ms");
    }
}

/// The frames of a span of time, and the share of a core that they took.
fn observe(game: &Game, time: Duration) -> (Vec<Frame>, String) {
    game.frames_during(SECOND / 2);
    let before = game.processor_time();
    let frames = game.frames_during(time);
    (frames, format!("{:.2}%", 100.0 * (game.processor_time() - before).div_duration_f64(time)))
}

pub fn rest(hanoi: &Path) {
    for (name, open) in [("cells", open as Open), ("pixels", open_in_pixels)] {
        let (_home, game) = open(hanoi, "8", USUAL);
        let (frames, core) = observe(&game, 10 * SECOND);
        report(
            &format!("10 s in {name}"),
            format!("{} writes, {core} of a core", frames.len()),
            "no output",
        );
    }
}

pub fn frames(hanoi: &Path) {
    for (name, open) in [("cells", open as Open), ("pixels", open_in_pixels)] {
        for (args, window, share) in [
            ("watch 8", USUAL, "5%"),
            ("watch 5 --explain map", USUAL, "5%"),
            ("watch 8", LARGE, "10%"),
        ] {
            let (_home, game) = open(hanoi, args, window);
            let (frames, core) = observe(&game, 16 * SECOND);
            // The gaps of 100 ms and more are the rests between moves.
            let gaps = frames.windows(2).map(|pair| pair[1].first_byte - pair[0].first_byte);
            let in_flight: Vec<Duration> = gaps.filter(|&gap| gap < SECOND / 10).collect();
            let rate = in_flight.len() as f64 / in_flight.iter().sum::<Duration>().as_secs_f64();
            let measure = format!("{args} in {name}, {}x{}", window.0, window.1);
            report(&measure, format!("{rate:.1} frames a second"), "55");
            report("share of a core", core, share);
        }
    }
}

pub fn memory(hanoi: &Path) {
    for (measure, args) in
        [("64 disks", "watch 64 --speed 1e16"), ("the loop", "watch --loop --speed 1e20")]
    {
        let (_home, game) = open(hanoi, args, LARGE);
        let peaks = [25, 25].map(|seconds| {
            game.frames_during(seconds * SECOND);
            game.peak_memory()
        });
        report(&format!("{measure}, after 25 and 50 s"), peaks.join(", "), "16 MiB, and flat");
    }
}
