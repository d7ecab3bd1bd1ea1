//! The menu's four pages.

use hanoi::dealer::{daily, riddle};
use hanoi::puzzle::{GameId, Level, Puzzle, Seed};
use insta::assert_snapshot;
use jiff::civil::date;

use super::*;
use crate::testing::{custom, set_calendar};

#[test]
fn the_four_pages() {
    let mut player = Player::classic(3);
    for each_move in [900, 700, 400, 600] {
        player.types("n").wins(each_move);
    }
    player.types("m1\n").wins(1000).types("m");
    for page in ["today", "levels", "free_play", "records"] {
        assert_snapshot!(page, player.screen());
        player.key(KeyCode::Tab);
    }
}

#[test]
fn it_opens_on_the_game_and_both_esc_and_enter_go_back_to_it() {
    let setups = [
        Setup::of_level(Level::numbered(47).unwrap()),
        riddle(date(2025, 3, 1)),
        daily(date(2031, 1, 1)),
        Setup::standard(Puzzle::named("scramble").unwrap(), 9, Seed(42)),
        custom("classic", "3/-/2,1", "2,1/-/3"),
    ];
    for (setup, key) in
        setups.iter().flat_map(|setup| [(setup, KeyCode::Esc), (setup, KeyCode::Enter)])
    {
        let mut player = Player::at(setup.clone());
        player
            .types("mmm")
            .key(KeyCode::Tab)
            .key(KeyCode::BackTab)
            .sees("Free play")
            .key(key)
            .sees("Moves 0");
        assert_eq!(player.game().setup(), setup);
    }
    Player::at_level(4).wins(0).types("\n").wins(0).types("m").sees("Level 6 · Part of the base");
}

#[test]
fn it_opens_on_what_the_first_result_has_offered() {
    for mut player in [Player::classic(3), Player::at_level(3)] {
        player.wins(0).sees("today's riddle").types("m\n").sees("Riddle 2026-12-25");
    }
    Player::at(daily(christmas().date())).wins(0).sees("68 levels").types("m\n").sees("Level 1");
}

#[test]
fn a_picture_has_its_boards_routes_and_heights() {
    let mut player = Player::at_level(58);
    player.types("m").sees("3 high").sees("1 high").sees("1 ────▶ 2 ────▶ 3 ────▶ 4").sees("╰◀");
    player.resize(160, 45).sees("max 3 disks").sees("max 1 disk");
    let mut player = Player::at(riddle(date(2026, 12, 30)));
    player.types("m").sees("▶ 2").resize(80, 20).sees("1→2").sees("2→3").sees("3→4").sees("4→1");
}

#[test]
fn a_large_window_is_filled_and_every_number_is_in_the_middle_of_its_tile() {
    let mut player = Player::classic(3);
    player.types("m2").sees("│ 09 ││ 10 │").types("3").sees("│ 4 │");
    let screen = player.resize(200, 55).types("2").sees("│  09  ││  10  │").screen();
    let last_row = screen.lines().enumerate().filter(|(_, row)| row.contains('╯')).last();
    assert!(last_row.unwrap().0 > 45 && player.find("First steps").unwrap().x == 1, "{screen}");
}

#[test]
fn any_earlier_day_opens_from_the_calendar_and_no_later_one() {
    for (width, height) in WINDOWS {
        let mut player = Player::classic(3);
        player
            .resize(width, height)
            .types("m")
            .clicks("Today")
            .clicks("31")
            .clicks("Riddle")
            .clicks("Riddle");
        assert_eq!(player.game().setup().id, GameId::Riddle(christmas().date()));
        player.types("m").clicks("◀").sees("November 2026").clicks("30").clicks("Play");
        assert_eq!(player.game().setup().id, GameId::Riddle(date(2026, 11, 30)));
        player.types("m").key(KeyCode::Left).key(KeyCode::Up).types(",\n");
        assert_eq!(player.game().setup().id, GameId::Daily(date(2026, 10, 29)));
        player.types("m...").key(KeyCode::Right).types("\n");
        assert_eq!(player.game().setup().id, GameId::Daily(christmas().date()));
    }
}

#[test]
fn the_calendar_has_a_star_for_each_day_won_and_the_best_streak_outlasts_a_gap() {
    let mut player = Player::classic(3);
    for day in [1, 2, 3, 5] {
        set_calendar(&format!("2027-02-0{day} 12:00"));
        player.app.play.update(&mut player.app.cx, play::Intent::Open(daily(date(2027, 2, day))));
        player.wins(0);
    }
    player.types("m").sees("1★  2★  3★  4   5★").sees("1 day in a row").sees("best streak 3");
}

#[test]
fn every_level_opens_by_mouse_alone_in_every_window() {
    for (width, height) in WINDOWS {
        let mut player = Player::classic(3);
        player.resize(width, height).clicks("Menu").clicks("Levels");
        for level in Level::all() {
            let tile = |player: &Player| {
                let number = level.number;
                [format!("│{number:>3}│"), format!("│ {number} │"), format!("│ {number:02} │")]
                    .iter()
                    .find_map(|tile| player.find(tile))
            };
            let title = format!("Level {} · {}", level.number, level.title);
            if player.find(&title).is_none() {
                let at = tile(&player).or(player.find("▼")).unwrap();
                player.drags(&[at.into()]);
            }
            player.sees(&title).sees("Start").sees("Goal");
        }
        player.clicks(if width < 47 { " 68┃" } else { " 68 ┃" }).sees("Level 68").sees("Moves 0");
    }
}

#[test]
fn every_puzzle_has_its_rule_a_picture_and_sizes_by_mouse_alone_in_every_window() {
    for (width, height) in WINDOWS {
        let mut player = Player::classic(3);
        player.resize(width, height).clicks("Menu").clicks("Free play");
        for puzzle in Puzzle::all() {
            if player.find(&format!("▸ {}", puzzle.title)).is_none() {
                player.clicks(if player.find(puzzle.title).is_some() {
                    puzzle.title
                } else {
                    "▼"
                });
            }
            let words = puzzle.task.split([' ', ',', '.', ':']).filter(|word| !word.is_empty());
            words.for_each(|word| _ = player.sees(word));
            player.sees("Start").sees("Goal").does_not_see("/-");
        }
        player.clicks(if height < 24 { "▶  ☆" } else { "│ 4 │" }).clicks("Play").sees("4 disks");
    }
}

#[test]
fn the_records_say_how_to_fill_them_and_then_open_the_chosen_puzzle() {
    for (width, height) in WINDOWS {
        let mut player = Player::classic(2);
        player.resize(width, height).types("m4").sees("Win a level").types("\nm");
        player.wins(1000).types("n").wins(2000).types("\n").wins(100).types("m4").sees("won");
        player
            .key(KeyCode::Up)
            .sees("2.00 s")
            .sees("last 2 wins · mean 3.00 s")
            .clicks("Play")
            .sees("2 disks");
    }
}

#[test]
fn every_page_is_drawn_whatever_is_chosen_at_every_size_of_window() {
    for charset in [Charset::Unicode, Charset::Ascii] {
        let mut player = Player::in_charset(standard("classic", 2), charset);
        player.wins(100).types("n").wins(200).types("m");
        let mut random = fastrand::Rng::with_seed(1883);
        for _ in 0..1500 {
            let keys = [
                KeyCode::Tab,
                KeyCode::Down,
                KeyCode::Right,
                KeyCode::Right,
                KeyCode::Left,
                KeyCode::PageUp,
            ];
            let player = player.key(random.choice(keys).unwrap());
            let screen = player.resize(random.u16(40..140), random.u16(12..42)).screen();
            assert!(screen.ends_with("q Quit"), "{screen}");
        }
    }
}

#[test]
fn a_player_with_no_star_finds_the_levels_first() {
    let mut player = Player::classic(4);
    player.types("12m").sees("Level 1 · One disk").types("mm").sees("Cyclic Tower");
    Player::classic(3).wins(0).types("\nm").sees("Cyclic Tower");
    Player::classic(1).wins(0).does_not_see("riddle").types("m").sees("Level 1 · One disk");
}
