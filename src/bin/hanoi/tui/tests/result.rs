//! The result card, and what it leads on to.

use hanoi::dealer::{daily, riddle};
use hanoi::puzzle::{Level, Peg, Route};

use super::*;
use crate::testing::custom;
use crate::tui::render::halves_of;

#[test]
fn each_fact_stands_once_in_every_window() {
    for (width, height) in WINDOWS {
        let mut player = Player::classic(4);
        let screen = player.resize(width, height).types("zzz").wins(5000).waits(3000).screen();
        for fact in ["Solved", "Moves", "17", "shortest 15", "1 min 10.00 s", "Next star"] {
            assert_eq!(screen.matches(fact).count(), 1, "{fact} in\n{screen}");
        }
        assert!(!screen.contains("1:10"), "{screen}");
    }
}

#[test]
fn a_shortest_win_is_compared_with_the_best_one_before_it() {
    let mut player = Player::classic(3);
    player.plays("xzcxzcx", &[0, 500, 500, 2000, 500, 500, 500]).sees("4.50 s");
    player.does_not_see("not kept").does_not_see("time").does_not_see("still to go");
    player.types("n").plays("xzcxzcx", &[0, 800, 500, 500, 500, 500, 500]);
    player.sees("3.30 s · a new best by 1.20 s").sees("+0.30 s").sees("−1.50 s");
    player.types("n").plays("xzcxzcx", &[1000; 7]).sees("6.00 s · 2.70 s behind your best");
    player.types("nzzxzcxzcx").waits(900).sees("You keep your 3 stars").does_not_see("Next star");
}

#[test]
fn only_a_race_has_a_graph_of_times_and_no_bar_of_it_is_red() {
    let has_red_bar = |player: &mut Player| {
        let (buffer, red) = (player.buffer(), player.app.cx.palette().bad.fg);
        buffer.content.iter().any(|cell| Some(cell.fg) == red)
    };
    let mut player = Player::at(daily(christmas().date()));
    assert!(!has_red_bar(player.resize(160, 45).wins(500).waits(3000).sees("where the time went")));
    let mut player = Player::classic(3);
    player.wins(500).types("n").wins(900).waits(3000).sees("against your best");
    assert!(!has_red_bar(&mut player));
    let mut player = Player::at_level(45);
    player.resize(160, 45).wins(500).types("n").wins(400).waits(3000).sees("a new best");
    player.does_not_see("time");
}

#[test]
fn a_time_that_is_not_kept_says_so() {
    Player::classic(3).wins(0).sees("0.00 s, not kept");
    Player::classic(3).types("h").wins(1000).sees("6.00 s, not kept");
    Player::at(custom("classic", "2/1/-", "-/-/2,1")).wins(1000).sees("not kept");
    let mut player = Player::classic(3);
    player.wins(1000).does_not_see("not kept").types("u").wins(1000).sees("not kept");
    let mut player = Player::at(daily(christmas().date()));
    player.types("hy").wins(1000).does_not_see("not kept").types("n").wins(1000).sees("not kept");
}

#[test]
fn a_days_puzzle_says_what_costs_the_third_star_before_and_after() {
    for (width, height) in WINDOWS {
        let mut player = Player::at(daily(christmas().date()));
        let Route { from, to } =
            player.game().solver().hint(player.game().position(), 0).unwrap().next.route;
        player
            .resize(width, height)
            .sees("an undo")
            .types(&String::from_iter([from, to].map(Peg::digit)));
        player.types("uy").wins(500).sees("restart cost").sees("star");
    }
}

#[test]
fn a_star_is_solid_once_it_is_won_and_only_dots_before() {
    for charset in [Charset::Unicode, Charset::Console] {
        // The half cells that are painted above the word, in the left half of the window.
        let painted = |keys| {
            let mut player = Player::in_charset(standard("classic", 3), charset);
            let below = player.types(keys).waits(3000).find("Solved").unwrap().y;
            let (buffer, stars) = (player.buffer(), Rect::new(0, 1, 52, below - 1));
            stars.positions().flat_map(|at| halves_of(&buffer[at])).flatten().count()
        };
        Player::classic(3).types("xuxzcxzcx").waits(3000).sees("⣿⣿⣿");
        let [one, two, three] = ["zzxzcxzcx", "xuxzcxzcx", "xzcxzcx"].map(painted);
        assert!(one > 25 && [two, three] == [2 * one, 3 * one], "{one}, {two}, {three}");
    }
    Player::in_charset(standard("classic", 3), Charset::Ascii).types("h").wins(0).sees("*--");
}

#[test]
fn only_the_very_first_win_points_to_the_levels_and_the_riddle() {
    let mut player = Player::classic(3);
    player.wins(0).sees("68 levels and today's riddle").types("\n").wins(0).does_not_see("levels");
}

#[test]
fn a_days_puzzle_leads_to_the_other_then_to_today_and_then_to_a_riddle_or_a_missing_star() {
    let mut player = Player::at(riddle(christmas().date().yesterday().unwrap()));
    for offer in ["the daily puzzle of the same day", "the daily puzzle.", "today's riddle"] {
        player.wins(0).sees(&format!("Next: {offer}")).types("\n");
    }
    player.wins(0).sees("Next: a new easy riddle").does_not_see("New riddle");
    player.opens(daily(christmas().date())).wins(0).sees("still to be won in level 1");
    player.does_not_see("Next: level").types("\n").sees("Level 1");
}

#[test]
fn the_last_level_leads_to_the_nearest_missing_star_or_congratulates() {
    let mut player = Player::at_level(1);
    for level in Level::all() {
        player
            .opens(Setup::of_level(level))
            .types(if [7, 30].contains(&level.number) { "h" } else { "" })
            .wins(0);
    }
    player.sees("still to be won in level 30").types("\n").wins(0);
    player.opens(Setup::of_level(Level::numbered(7).unwrap())).wins(0);
    player.opens(Setup::of_level(Level::all().last().unwrap())).wins(0).sees("Every star");
}

#[test]
fn c_copies_the_line_to_share_once_the_card_can_be_seen() {
    let mut player = Player::at(daily(christmas().date()));
    let copied = |player: &mut Player| player.app.handle(Input::Key(KeyCode::Char('c').into()));
    let moves = player.game().shortest();
    let line = format!("hanoi --daily=2026-12-25 | {moves}/{moves} moves | ★★★");
    assert_eq!(copied(player.wins(0).sees("c Copy")), Some(Request::Copy(line.clone())));
    assert_eq!(
        copied(player.sees("Copied").types("m").key(KeyCode::Up)),
        Some(Request::Copy(line.clone()))
    );
    player.sees(&line);
    for (width, height) in WINDOWS {
        player
            .resize(width, height)
            .sees("hanoi --daily=2026-12-25")
            .sees("★★★")
            .sees("if this terminal");
    }
    assert_eq!(copied(player.types("mnu")), None);
    assert_eq!(copied(Player::classic(2).wins(0).does_not_see("Copy")), None);
}
