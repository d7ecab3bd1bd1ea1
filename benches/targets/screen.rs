use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::TempDir;

use crate::home;
use crate::support::{Frame, Game, announce, percentile, report};

pub const USUAL: (u16, u16) = (80, 24);
const LARGE: (u16, u16) = (240, 67);

/// 3840 by 2160 pixels.
const HUGE: (u16, u16) = (384, 108);

pub const SECOND: Duration = Duration::from_secs(1);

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
    let (home, mut game) = open(hanoi, &format!("{args} --graphics pixels"), window);
    game.types("\x1b_Gi=31;OK\x1b\\");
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
        ("bicolor at 64 sizes", "64 --puzzle bicolor"),
        ("a daily puzzle", "--daily=2027-01-25"),
        ("a riddle of the day", "--riddle=2027-01-25"),
        ("8 disks with one-way routes", "8 --puzzle four-pegs --routes 12,23,34,41"),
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

/// The time from sending keys, after a pause, to the frame that holds the answer.
fn measure(game: &mut Game, pause: Duration, (keys, answer): (&str, &str)) -> Duration {
    game.frames_during(pause);
    let sent = game.types(keys);
    game.frame_with(answer).first_byte.saturating_duration_since(sent)
}

pub fn keys(hanoi: &Path) {
    let (_home, mut game) = open(hanoi, "8", USUAL);
    let times: Vec<_> = (0..100).map(|_| measure(&mut game, SECOND / 5, ("1", ""))).collect();
    report("a key", spread(&times), "16 ms");

    game.types("\x1b[<0;14;12M\x1b[<32;40;5M");
    game.frames_during(SECOND / 2);
    let drags = ["\x1b[<32;44;6M", "\x1b[<32;40;5M"].into_iter().cycle().take(200);
    let times: Vec<_> = drags.map(|drag| measure(&mut game, SECOND / 30, (drag, ""))).collect();
    report("a drag", spread(&times), "16 ms");

    // Every frame changes anyway, so this waits for the one that holds the key's own effect.
    let (_home, mut game) = open(hanoi, "watch 64 --speed 1e20", USUAL);
    let times: Vec<_> = (0..200)
        .map(|round| {
            game.types("\x1b[Ha");
            measure(&mut game, Duration::from_millis(40 + round % 17), ("a", "Paused"))
        })
        .collect();
    report("a key, with 64 disks at top speed", spread(&times), "16 ms");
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
    for (name, open, most_bytes) in
        [("cells", open as Open, "400"), ("pixels", open_in_pixels, "200")]
    {
        for (args, window, share) in [
            ("watch 8", USUAL, "3%"),
            ("watch 5 --explain map", USUAL, "3%"),
            ("watch 8", LARGE, "5%"),
        ] {
            let (_home, game) = open(hanoi, args, window);
            let (frames, core) = observe(&game, 16 * SECOND);
            // The gaps of 100 ms and more are the rests between moves.
            let gaps = frames.windows(2).map(|pair| pair[1].first_byte - pair[0].first_byte);
            let in_flight: Vec<Duration> = gaps.filter(|&gap| gap < SECOND / 10).collect();
            let rate = in_flight.len() as f64 / in_flight.iter().sum::<Duration>().as_secs_f64();
            let bytes: usize = frames.iter().map(|frame| frame.bytes.len()).sum();
            let measure = format!("{args} in {name}, {}x{}", window.0, window.1);
            report(&measure, format!("{rate:.1} frames a second"), "55");
            report("bytes a frame", bytes / frames.len(), most_bytes);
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
        report(&format!("{measure}, after 25 and 50 s"), peaks.join(", "), "12 MiB, and flat");
    }
}

pub fn resize(hanoi: &Path) {
    let (_home, game) = open_in_pixels(hanoi, "8", HUGE);
    game.frames_during(SECOND);
    let to_last_image = |round: u16| {
        let changed = game.resize((HUGE.0 - round % 2 * 3, HUGE.1));
        let frames = game.frames_during(SECOND);
        frames.iter().rfind(|frame| frame.has("a=t")).expect("no image came").last_byte - changed
    };
    let times: Vec<Duration> = (1..=10).map(to_last_image).collect();
    let figure =
        format!("median {:.0?}, worst {:.0?}", percentile(&times, 0.5), percentile(&times, 1.0));
    report("a change of size, to the last image", figure, "150 ms");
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
            "16 ms",
        );
    }
}
