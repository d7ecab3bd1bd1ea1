//! The board in pixels, in a pty that says yes to the question about images.

use std::path::Path;
use std::time::Duration;

use tempfile::TempDir;

use crate::commands::knows;
use crate::screen::{self, SECOND, USUAL, observe, report_frames};
use crate::support::{Frame, Game, percentile, report};

/// 3840 by 2160 pixels.
const HUGE: (u16, u16) = (384, 108);

/// The game, once the question has been answered.
fn open(hanoi: &Path, args: &str, window: (u16, u16)) -> (TempDir, Game) {
    let (home, mut game) = screen::open(hanoi, &format!("{args} --graphics pixels"), window);
    game.types("\x1b_Gi=31;OK\x1b\\");
    (home, game)
}

fn last_with_image(frames: &[Frame]) -> &Frame {
    frames.iter().rfind(|frame| frame.has("a=t")).expect("no image came")
}

pub fn usual(hanoi: &Path) {
    if !knows(hanoi, "--graphics") {
        return;
    }
    for (theme, target) in [("default", "100 ms, 300 kB"), ("wood", "none")] {
        let (_home, game) = open(hanoi, &format!("8 --theme {theme}"), USUAL);
        let frames = game.frames_during(SECOND);
        let bytes: usize = frames.iter().map(|frame| frame.bytes.len()).sum();
        let time = last_with_image(&frames).last_byte - game.started;
        report(&format!("to begin, {theme}"), format!("{time:.1?}, {} kB", bytes / 1000), target);
    }
    let (_home, game) = screen::open(hanoi, "8 --graphics pixels", USUAL);
    let time = game.frame_with("Auxiliary").last_byte - game.started;
    report("to the cells, with no answer", format!("{time:.1?}"), "100 ms");

    let (_home, game) = open(hanoi, "8", USUAL);
    let (frames, core) = observe(&game, 5 * SECOND);
    report("5 s at rest", format!("{} writes, {core} of a core", frames.len()), "no output");
    report_frames(&open(hanoi, "watch 8", USUAL).1, "watch 8", ["55", "200", "as in cells"]);
    report_frames(&screen::open(hanoi, "watch 8", USUAL).1, "the same in cells", ["none"; 3]);
    let (_home, game) = open(hanoi, "watch 8 --explain map", USUAL);
    report_frames(&game, "watch 8 with the map", ["55", "none", "none"]);
    let (_home, game) = open(hanoi, "watch 64 --speed 1e17", USUAL);
    report_frames(&game, "watch 64 --speed 1e17", ["60", "none", "none"]);
}

pub fn huge(hanoi: &Path) {
    if !knows(hanoi, "--graphics") {
        return;
    }
    for (args, target) in [("8", "150 ms"), ("8 --theme wood", "none"), ("64", "none")] {
        let (_home, mut game) = open(hanoi, args, HUGE);
        let (mut painted, mut answered) = (Vec::new(), Vec::new());
        for round in 1..=10 {
            game.frames_during(SECOND);
            let changed = game.resize((HUGE.0 - round % 2 * 3, HUGE.1));
            let mut frames = game.frames_during(Duration::from_millis(20));
            let sent = game.types("u");
            frames.extend(game.frames_during(SECOND));
            painted.push(last_with_image(&frames).last_byte - changed);
            answered
                .push(frames.iter().find(|frame| frame.has("nothing")).unwrap().first_byte - sent);
            // Esc clears the message for the next round.
            game.types("\x1b");
        }
        let [painted, answered] = [painted, answered].map(|times| {
            format!("median {:.0?}, worst {:.0?}", percentile(&times, 0.5), percentile(&times, 1.0))
        });
        report(&format!("{args}: a change of size"), painted, target);
        report("a key meanwhile", answered, "none");
        report("memory", game.peak_memory(), "64 MiB");
    }
    let (_home, game) = open(hanoi, "watch 64 --speed 1e17", HUGE);
    game.frames_during(SECOND);
    report_frames(&game, "watch 64 --speed 1e17", ["60", "none", "none"]);
}
