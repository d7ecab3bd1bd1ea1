//! Words are whole or absent, whatever passes over them, and they keep clear of each other.

use std::collections::BTreeSet;

use hanoi::dealer::riddle;
use hanoi::puzzle::{Level, Peg};

use super::replaying::replaying;
use super::*;
use crate::tui::board::GoalPlace;
use crate::tui::game_view::{Animation, Start};

fn level(number: usize) -> Setup {
    Setup::of_level(Level::numbered(number).unwrap())
}

/// Each kind of board in each window, in cells and in pixels.
fn players() -> impl Iterator<Item = Player> {
    let towers = [4, 8, 12, 64].map(|size| standard("classic", size));
    let others = [standard("bicolor", 3), level(48), level(58), riddle(christmas().date())];
    let setups = towers.into_iter().chain(others);
    let in_both = |setup: Setup| [Player::at, Player::in_pixels].map(|open| (open, setup.clone()));
    setups.flat_map(in_both).flat_map(|(open, setup)| {
        WINDOWS.into_iter().map(move |(width, height)| {
            let mut player = open(setup.clone());
            player.resize(width, height);
            player
        })
    })
}

/// The words of letters only.
fn words(screen: &str) -> BTreeSet<&str> {
    let all = screen.split(|symbol: char| !symbol.is_alphanumeric());
    all.filter(|word| !word.is_empty() && word.chars().all(char::is_alphabetic)).collect()
}

/// Checks the rows above the base, where every word is one of a few.
#[track_caller]
fn assert_whole_among_pegs(player: &Player) {
    let (screen, layout) = (player.screen(), player.app.play.view.layout.as_ref().unwrap());
    for row in screen.lines().take(layout.board.base_row.into()).skip(1) {
        let known = ["goal", "Goal", "max", "disk", "disks", "height", "high", "played", "better"];
        assert!(words(row).iter().all(|word| known.contains(word)), "{screen}");
        let is_whole =
            |rest: &str| rest.starts_with(' ') && rest[1..].starts_with(char::is_numeric);
        assert!(
            row.split("max").skip(1).chain(row.split("height").skip(1)).all(is_whole),
            "{screen}"
        );
        assert_eq!(row.matches("max").count(), row.matches(" disk").count(), "{screen}");
    }
}

#[test]
fn no_hint_and_no_flight_cuts_a_word() {
    for mut player in players() {
        assert_whole_among_pegs(player.types("hy"));
        player.types("sy>");
        for _ in 0..50 {
            assert_whole_among_pegs(player.waits(40));
        }
    }
}

#[test]
fn no_drag_cuts_a_word_anywhere_in_the_window() {
    for mut player in players().filter(|player| player.app.cx.window.width < 100) {
        let board = player.app.play.view.layout.as_ref().unwrap().board.clone();
        let (home, _) =
            player.game().position().disks().map(|(disk, peg)| (peg, disk)).last().unwrap();
        player.input(Input::Press((board.peg_x(home), board.base_row).into()));
        for at in player.app.cx.area().positions().step_by(23) {
            let covered = player.input(Input::Drag(at)).waits(150).screen();
            // The same moment with the disk where it covers no word: on its own peg.
            player.app.play.view.animation = Animation::at_rest(player.game().position());
            let clear = player.screen() + " goal max disk disks height high";
            assert!(words(&covered).is_subset(&words(&clear)), "{covered}");
        }
    }
}

#[test]
fn no_flying_image_covers_a_letter() {
    for setup in [standard("classic", 3), level(58)] {
        let mut player = Player::in_pixels(setup);
        player.resize(50, 14).types("s>");
        for _ in 0..40 {
            player.waits(50).assert_no_text_is_covered();
        }
    }
}

#[test]
fn every_short_peg_says_what_it_holds_in_every_window() {
    for mut player in players() {
        let setup = player.game().setup().clone();
        let short = setup.goal.pegs().filter_map(|peg| setup.short_peg_height(peg)).count();
        let base_row = player.app.play.view.layout.as_ref().unwrap().board.base_row;
        for keys in
            ["", "hy"].into_iter().take(if player.app.cx.window.height < 24 { 1 } else { 2 })
        {
            let screen = player.types(keys).screen();
            let above_base: String = screen.lines().take(base_row.into()).collect();
            let said = ["max", "height"].map(|word| above_base.matches(word).count());
            assert_eq!(said[0] + said[1], short, "{screen}");
        }
    }
}

#[test]
fn no_refusal_and_no_question_covers_the_names() {
    let has_names = |player: &Player| {
        let screen = player.screen();
        let is_of_names = |row: &str| {
            ["Source", "Peg 1", "Peg links", "1 links"].iter().any(|name| row.contains(name))
                && row.contains("  ")
        };
        assert!(
            screen.lines().any(|row| is_of_names(row.trim())) || screen.contains("▶ Peg 2"),
            "{screen}"
        );
    };
    for mut player in players() {
        let pegs = player.game().setup().rules().pegs;
        for route in hanoi::puzzle::Route::all(pegs) {
            let start = player.game().setup().start.clone();
            if player.game().setup().rules().check(&start, route).is_err() {
                has_names(player.types(&String::from_iter([route.from, route.to].map(Peg::digit))));
                player.key(KeyCode::Esc).waits(300);
            }
        }
        has_names(player.types("h"));
    }
    for (width, height) in WINDOWS {
        let mut player = replaying("links -> rechts\nlinks -> rechts\n", Start::Delayed);
        has_names(player.resize(width, height).waits(6000).sees("is illegal").sees("go on disk 1"));
    }
}

#[test]
fn with_rows_to_spare_the_goal_is_clear_of_the_title_and_the_names_of_the_message() {
    let boards = [standard("classic", 4), standard("classic", 12), level(12), level(58)];
    for (setup, open) in
        boards.iter().flat_map(|setup| [Player::at, Player::in_pixels].map(|open| (setup, open)))
    {
        for (width, height) in [(80, 24), (100, 30), (160, 45)] {
            let mut player = open(setup.clone());
            let screen = player.resize(width, height).screen();
            let layout = player.app.play.view.layout.as_ref().unwrap();
            let last_row = layout.board.names_row() + layout.board.arc_rows;
            assert!(last_row + 1 < layout.message.y, "{screen}");
            if let GoalPlace::Picture(shelf) = &layout.goal {
                assert!(shelf.area.y > layout.header.bottom(), "{screen}");
            }
        }
    }
}
