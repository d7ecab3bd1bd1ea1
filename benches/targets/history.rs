//! Whether cost grows with the length of a game.

use std::path::Path;
use std::time::Duration;

use crate::home;
use crate::screen::{SECOND, USUAL};
use crate::support::{Game, report};

pub fn long_games(hanoi: &Path) {
    for (name, args, keys) in [
        ("100,000 moves", "20", "zxc".repeat(33_333) + "z"),
        ("3,000 solver runs of 64 disks", "64", "aa.z".repeat(3_000)),
    ] {
        let home = home::with_a_year(hanoi);
        let mut game = Game::open(hanoi, home.path(), args, USUAL);
        game.next_frame();
        game.types(&keys);
        drop(game);

        let mut game = Game::open(hanoi, home.path(), "", USUAL);
        let opened = game.frame_with("Resumed").last_byte - game.started;
        let keys = ["u", "r", "z", "hy", "\x1b[H", "\x1b[F", ",", "n", "u", "+", "-", "x"];
        let answer = |key| {
            game.frames_during(SECOND / 5);
            let sent = game.types(key);
            game.next_frame().first_byte.saturating_duration_since(sent)
        };
        let worst = keys.into_iter().cycle().take(96).map(answer).max().unwrap_or(Duration::ZERO);
        report(&format!("{name}: first frame"), format!("{opened:.0?}"), "16 ms");
        report(&format!("{name}: worst key"), format!("{worst:.1?}"), "16 ms");
    }
}
