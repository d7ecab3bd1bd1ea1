use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::TempDir;

use crate::commands::knows;
use crate::home;
use crate::support::{Frame, Game, announce, percentile, report};

pub const USUAL: (u16, u16) = (80, 24);
pub const SECOND: Duration = Duration::from_secs(1);

/// The game after its first frame. The folder is dropped after it.
pub fn open(hanoi: &Path, args: &str, window: (u16, u16)) -> (TempDir, Game) {
    let home = home::with_a_year(hanoi);
    let game = Game::open(hanoi, home.path(), args, window);
    game.next_frame();
    (home, game)
}

/// The builds take turns, so that a change in the machine's load falls on all alike.
fn in_turns<T>(
    builds: &mut [T],
    rounds: usize,
    mut measure: impl FnMut(&mut T) -> Duration,
) -> Vec<Vec<Duration>> {
    let mut times = vec![Vec::new(); builds.len()];
    for _ in 0..rounds {
        for (build, times) in builds.iter_mut().zip(&mut times) {
            times.push(measure(build));
        }
    }
    times
}

pub fn start(builds: &[PathBuf]) {
    let with_saved_game = |hanoi| {
        let (home, mut game) = open(hanoi, "8", USUAL);
        game.types(&"zxc".repeat(60));
        (hanoi, home)
    };
    let homes: Vec<_> = builds.iter().map(PathBuf::as_path).map(with_saved_game).collect();
    for (measure, args, needed) in [
        ("first frame, resuming 180 moves", "", None),
        ("first frame, asking for pixels", "--graphics pixels", Some("--graphics")),
        ("first frame of a daily puzzle", "--daily=2027-01-25", Some("--daily")),
        ("first frame of a riddle", "--riddle=2027-01-25", Some("--riddle")),
    ] {
        let mut homes: Vec<_> = homes
            .iter()
            .filter(|(hanoi, _)| needed.is_none_or(|flag| knows(hanoi, flag)))
            .collect();
        let times = in_turns(&mut homes, 201, |(hanoi, home)| {
            let game = Game::open(hanoi, home.path(), args, USUAL);
            game.frame_with("Moves").last_byte - game.started
        });
        for ((hanoi, _), times) in homes.iter().zip(times) {
            announce(hanoi);
            report(measure, format!("median {:.2?}", percentile(&times, 0.5)), "8 ms");
        }
    }
}

fn spread(times: &[Duration]) -> String {
    format!("median {:.2?}, 99% {:.1?}", percentile(times, 0.5), percentile(times, 0.99))
}

/// The time from sending keys, after a pause, to the frame that holds the answer.
fn measure(game: &mut Game, pause: Duration, (keys, answer): (&str, &str)) -> Duration {
    game.frames_during(pause);
    let sent = game.types(keys);
    game.frame_with(answer).first_byte.saturating_duration_since(sent)
}

pub fn idle_key(builds: &[PathBuf]) {
    let mut games: Vec<_> = builds.iter().map(|hanoi| open(hanoi, "8", USUAL)).collect();
    let times = in_turns(&mut games, 100, |(_, game)| measure(game, SECOND / 5, ("1", "")));
    for (hanoi, times) in builds.iter().zip(times) {
        announce(hanoi);
        report("key, idle", spread(&times), "median 2 ms, 99% 20 ms");
    }
}

pub fn latency(hanoi: &Path) {
    let (_home, mut game) = open(hanoi, "8", USUAL);
    game.types("\x1b[<0;14;12M\x1b[<32;40;5M");
    game.frames_during(SECOND / 2);
    let drags = ["\x1b[<32;44;6M", "\x1b[<32;40;5M"].into_iter().cycle().take(200);
    let times: Vec<_> = drags.map(|drag| measure(&mut game, SECOND / 30, (drag, ""))).collect();
    report("drag, idle", spread(&times), "median 2 ms, 99% 20 ms");

    // Every frame changes anyway, so this waits for the one that holds the key's own effect.
    let (_home, mut game) = open(hanoi, "watch 64 --speed 1e20", USUAL);
    let times: Vec<_> = (0..200)
        .map(|round| {
            game.types("\x1b[Ha");
            measure(&mut game, Duration::from_millis(40 + round % 17), ("a", "Paused"))
        })
        .collect();
    report("key, solving 64 disks at top speed", spread(&times), "99% 20 ms");
}

/// The frames of a span of time, and the share of a core that they took.
pub fn observe(game: &Game, time: Duration) -> (Vec<Frame>, String) {
    game.frames_during(SECOND / 2);
    let before = game.processor_time();
    let frames = game.frames_during(time);
    (frames, format!("{:.2}%", 100.0 * (game.processor_time() - before).div_duration_f64(time)))
}

fn mean_bytes(frames: &[Frame]) -> usize {
    frames.iter().map(|frame| frame.bytes.len()).sum::<usize>() / frames.len().max(1)
}

pub fn rest(hanoi: &Path) {
    let (_home, mut game) = open(hanoi, "8", USUAL);
    let (frames, core) = observe(&game, 10 * SECOND);
    report("10 s at rest", format!("{} writes, {core} of a core", frames.len()), "no output");
    game.types("z");
    let (frames, core) = observe(&game, 10 * SECOND);
    let figure = format!("{} writes of {} B, {core} of a core", frames.len(), mean_bytes(&frames));
    report("10 s with the clock running", figure, "one small write a second");
}

pub fn frames(hanoi: &Path) {
    let cases = [
        ("8", USUAL, ["55", "400", "3%"]),
        ("8 --explain map", USUAL, ["55", "none", "5%"]),
        ("64 --explain map --speed 1e17", USUAL, ["55", "none", "none"]),
        ("8", (160, 45), ["none"; 3]),
        ("8", (500, 150), ["none", "none", "4 times the first"]),
    ];
    for (args, window, targets) in cases {
        let (_home, game) = open(hanoi, &format!("watch {args}"), window);
        report_frames(&game, &format!("watch {args}, {}x{}", window.0, window.1), targets);
    }
}

/// The targets are those of the rate, the bytes and the processor.
pub fn report_frames(game: &Game, measure: &str, targets: [&str; 3]) {
    let (frames, core) = observe(game, 16 * SECOND);
    // The gaps of 100 ms and more are the rests between moves.
    let gaps = frames.windows(2).map(|pair| pair[1].first_byte - pair[0].first_byte);
    let in_flight: Vec<Duration> = gaps.filter(|&gap| gap < SECOND / 10).collect();
    let rate = in_flight.len() as f64 / in_flight.iter().sum::<Duration>().as_secs_f64();
    let largest = frames.iter().map(|frame| frame.bytes.len()).max().unwrap_or(0);
    report(measure, format!("{rate:.1} a second in flight"), targets[0]);
    report("bytes a frame", format!("mean {}, largest {largest}", mean_bytes(&frames)), targets[1]);
    report("processor", format!("{core} of a core"), targets[2]);
}

pub fn memory(hanoi: &Path) {
    for window in [USUAL, (160, 45), (500, 150)] {
        let (_home, mut game) = open(hanoi, "64", window);
        game.types(&format!("s{}", ">".repeat(21)));
        game.frames_during(5 * SECOND);
        report(
            &format!("64 disks, 10^16 moves a second, {}x{}", window.0, window.1),
            game.peak_memory(),
            "8 MiB",
        );
    }
    for (puzzle, target) in [
        ("64 --puzzle bicolor", "8 MiB"),
        ("64 --puzzle adjacent", "8 MiB"),
        ("12 --puzzle four-pegs", "150 MiB"),
    ] {
        let home = home::with_a_year(hanoi);
        let game = Game::open(hanoi, home.path(), &format!("watch {puzzle}"), USUAL);
        let ready = game.frame_with("Pause").first_byte;
        game.frames_during(2 * SECOND);
        report(
            puzzle,
            format!("{}, ready after {:.1?}", game.peak_memory(), ready - game.started),
            target,
        );
    }
    let (_home, game) = open(hanoi, "watch --loop --speed 1e20", USUAL);
    let peaks = [25, 25].map(|seconds| {
        game.frames_during(seconds * SECOND);
        game.peak_memory()
    });
    report("the loop, at top speed, after 25 and 50 s", peaks.join(", "), "flat");
}

/// Times hints and seeks in the game, for each puzzle at 64 sizes.
pub fn answers(hanoi: &Path) {
    for puzzle in ["cyclic", "adjacent", "bicolor", "four-pegs"] {
        let (_home, mut game) =
            open(hanoi, &format!("64 --puzzle {puzzle} --reduced-motion"), USUAL);
        let mut answer = |keys: &str| {
            game.frames_during(SECOND / 10);
            let sent = game.types(keys);
            game.next_frame().first_byte.saturating_duration_since(sent)
        };
        answer("aa");
        let seek = |column| format!("\x1b[<0;{column};23M\x1b[<0;{column};23m");
        let rounds: Vec<[Duration; 2]> =
            (3..78).step_by(3).map(|column| [answer(&seek(column)), answer("h")]).collect();
        let [seek, hint] =
            [0, 1].map(|kind| rounds.iter().map(|round| round[kind]).max().unwrap_or_default());
        report(
            &format!("{puzzle}: worst seek and hint"),
            format!("{seek:.1?}, {hint:.1?}"),
            "10 ms",
        );
    }
}
