use std::time::Duration;

use tempfile::TempDir;

use crate::support::{Frame, Game, percentile, report};

pub const USUAL: (u16, u16) = (80, 24);
pub const SECOND: Duration = Duration::from_secs(1);

/// The game after its first frame. The folder is dropped after it.
fn open(args: &str, window: (u16, u16)) -> (TempDir, Game) {
    let home = TempDir::new().unwrap();
    let game = Game::open(home.path(), args, window);
    game.next_frame();
    (home, game)
}

pub fn start() {
    let (home, mut game) = open("8", USUAL);
    game.types(&"zxc".repeat(60));
    drop(game);
    let first_frame = |_| {
        let game = Game::open(home.path(), "", USUAL);
        game.frame_with("Resumed").last_byte - game.started
    };
    let times: Vec<Duration> = (0..51).map(first_frame).collect();
    report(
        "first frame, resuming 180 moves",
        format!("median {:.1?}", percentile(&times, 0.5)),
        "8 ms",
    );
}

pub fn latency() {
    let spread = |times: &[Duration]| {
        format!("median {:.2?}, 99% {:.1?}", percentile(times, 0.5), percentile(times, 0.99))
    };
    let measure = |game: &mut Game, settle: Duration, (keys, answer): (&str, &str)| {
        game.frames_during(settle);
        let sent = game.types(keys);
        game.frame_with(answer).first_byte.saturating_duration_since(sent)
    };

    let (_home, mut game) = open("8", USUAL);
    let times: Vec<_> = (0..100).map(|_| measure(&mut game, SECOND / 5, ("1", ""))).collect();
    report("key, idle", spread(&times), "median 2 ms, 99% 20 ms");

    game.types("\x1b[<0;14;12M\x1b[<32;40;5M");
    game.frames_during(SECOND / 2);
    let drags = ["\x1b[<32;44;6M", "\x1b[<32;40;5M"].into_iter().cycle().take(200);
    let times: Vec<_> = drags.map(|drag| measure(&mut game, SECOND / 30, (drag, ""))).collect();
    report("drag, idle", spread(&times), "median 2 ms, 99% 20 ms");

    // Every frame changes anyway, so this waits for the one that holds the key's own effect.
    let (_home, mut game) = open("watch 64 --speed 1e20", USUAL);
    let times: Vec<_> = (0..200)
        .map(|round| {
            game.types("\x1b[Ha");
            measure(&mut game, Duration::from_millis(40 + round % 17), ("a", "Paused"))
        })
        .collect();
    report("key, solving 64 disks at top speed", spread(&times), "99% 20 ms");
}

/// The frames of a stretch of time, and the share of a core that they took.
pub fn observe(game: &Game, time: Duration) -> (Vec<Frame>, String) {
    game.frames_during(SECOND / 2);
    let before = game.processor_time();
    let frames = game.frames_during(time);
    (frames, format!("{:.2}%", 100.0 * (game.processor_time() - before).div_duration_f64(time)))
}

fn mean_bytes(frames: &[Frame]) -> usize {
    frames.iter().map(|frame| frame.bytes.len()).sum::<usize>() / frames.len().max(1)
}

pub fn rest() {
    let (_home, mut game) = open("8", USUAL);
    let (frames, core) = observe(&game, 10 * SECOND);
    report("10 s at rest", format!("{} writes, {core} of a core", frames.len()), "no output");
    game.types("z");
    let (frames, core) = observe(&game, 10 * SECOND);
    let figure = format!("{} writes of {} B, {core} of a core", frames.len(), mean_bytes(&frames));
    report("10 s with the clock running", figure, "one small write a second");
}

pub fn frames() {
    let cases = [
        ("8", USUAL, ["55", "400", "3%"]),
        ("8 --explain map", USUAL, ["55", "none", "5%"]),
        ("64 --explain map --speed 1e17", USUAL, ["55", "none", "none"]),
        ("8", (160, 45), ["none"; 3]),
        ("8", (500, 150), ["none", "none", "4 times the first"]),
    ];
    for (args, window, targets) in cases {
        let (_home, game) = open(&format!("watch {args}"), window);
        let (frames, core) = observe(&game, 16 * SECOND);
        // The gaps of 100 ms and more are the rests between moves.
        let gaps = frames.windows(2).map(|pair| pair[1].first_byte - pair[0].first_byte);
        let in_flight: Vec<Duration> = gaps.filter(|&gap| gap < SECOND / 10).collect();
        let rate = in_flight.len() as f64 / in_flight.iter().sum::<Duration>().as_secs_f64();
        let largest = frames.iter().map(|frame| frame.bytes.len()).max().unwrap_or(0);
        let measure = format!("watch {args}, {}x{}", window.0, window.1);
        report(&measure, format!("{rate:.1} a second in flight"), targets[0]);
        report(
            "bytes a frame",
            format!("mean {}, largest {largest}", mean_bytes(&frames)),
            targets[1],
        );
        report("processor", format!("{core} of a core"), targets[2]);
    }
}

pub fn memory() {
    for window in [USUAL, (160, 45), (500, 150)] {
        let (_home, mut game) = open("64", window);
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
        let home = TempDir::new().unwrap();
        let game = Game::open(home.path(), &format!("watch {puzzle}"), USUAL);
        let ready = game.frame_with("Pause").first_byte;
        game.frames_during(2 * SECOND);
        report(
            puzzle,
            format!("{}, ready after {:.1?}", game.peak_memory(), ready - game.started),
            target,
        );
    }
    let (_home, game) = open("watch --loop --speed 1e20", USUAL);
    let peaks = [25, 25].map(|seconds| {
        game.frames_during(seconds * SECOND);
        game.peak_memory()
    });
    report("the loop, at top speed, after 25 and 50 s", peaks.join(", "), "flat");
}

/// Each at 64 sizes, in the game.
pub fn answers() {
    for puzzle in ["cyclic", "adjacent", "bicolor", "four-pegs"] {
        let (_home, mut game) = open(&format!("64 --puzzle {puzzle} --reduced-motion"), USUAL);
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
