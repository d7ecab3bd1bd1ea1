//! The day's two puzzles, on the board and in the menu.

use hanoi::dealer::{daily, riddle};

use super::*;
use crate::engine::OpenRequest;
use crate::testing::set_calendar;

#[test]
fn the_riddle_has_no_clock_and_says_what_the_try_counts_as() {
    let mut player = Player::at(riddle(christmas().date()));
    player.sees("Riddle 2026-12-25").sees("Your first try counts").does_not_see("0:00");
    player.resize(40, 12).sees("Riddle").sees("First try").sees("shortest 16").resize(80, 24);
    player.wins(300).sees("1 day in a row").sees("First try").does_not_see("0.00 s");
    player.types("n").sees("practice").wins(0).sees("first try keeps 3 stars");
}

#[test]
fn a_win_that_misses_the_streak_says_so_in_every_window() {
    for (width, height) in [(40, 12), (50, 14), (80, 24)] {
        let mut player = Player::at(riddle(christmas().date().yesterday().unwrap()));
        player.resize(width, height).wins(0).sees("Solved").sees("its day").sees("streak");
    }
}

#[test]
fn a_menu_left_open_overnight_offers_the_new_day() {
    let mut player = Player::classic(3);
    player.types("m").types("1").key(KeyCode::Down);
    set_calendar("2026-12-26 00:00");
    assert!(player.app.advance(Duration::from_millis(500)));
    player.does_not_see("Dec ").types("\n").sees("Riddle 2026-12-26").sees("first try");
}

#[test]
fn on_a_new_day_the_board_says_that_todays_puzzles_are_waiting() {
    let mut player = Player::at(riddle(christmas().date()));
    assert_eq!(player.types("uhy").app.engine().flush(), Ok(()));
    set_calendar("2026-12-26 09:00");
    let store = Store::new(Some(player.home.path().into()));
    let engine = Engine::open(store, OpenRequest::LeftOff, Mode::Playing, calendar);
    player.app =
        App::new(AppContext::new(engine, usual_appearance(), Keymap::default()), Pace::Slow);
    player.resize(80, 24).sees("Riddle 2026-12-25").sees("Today's puzzles are waiting: press m");
    player.types("m").sees("Daily").does_not_see("25 Dec").types("mu").does_not_see("waiting");
}

#[test]
fn a_days_card_opens_for_play_from_watch() {
    for start in [Start::Delayed, Start::Paused] {
        let mut player = Player::watching_from(standard("classic", 3), start);
        player
            .waits(2000)
            .types("m1\n")
            .waits(5000)
            .sees("Daily")
            .sees("Moves 0")
            .sees("first try");
        assert_eq!(player.plays_best_move().reopened().game().moves(), 1);
        player.wins(100).sees("First try").sees("1 day in a row");
        assert!(!player.home.path().join("games/classic-3.json").exists());
    }
}

#[test]
fn a_days_card_ends_the_loop() {
    let endless = WatchOptions { playlist: Some(Playlist::repeating()), ..WatchOptions::default() };
    let mut player = Player::watching(standard("classic", 3), endless);
    player.types("mm1\n").waits(20_000).sees("Daily").sees("Moves 0").has_whole_first_try();
}

#[test]
fn a_days_puzzle_in_watch_is_practice_and_nothing_in_it_is_asked_about() {
    let mut player = Player::watching_from(daily(christmas().date()), Start::Delayed);
    player.types("f").waits(9000).sees("Solved").has_whole_first_try();
    let mut player = Player::watching_from(riddle(christmas().date()), Start::Paused);
    player.types("h").sees("to go").plays_best_move().sees("Moves 1").sees("practice");
    player.wins(0).sees("no star while you watch").does_not_see("Copy").has_whole_first_try();
}
