//! The board in pixels, seen as a terminal would put its images together.

use std::collections::{HashMap, HashSet};

use hanoi::puzzle::{Level, Peg, Puzzle};

use super::player::pixels;
use super::*;
use crate::testing::limited;
use crate::text::Lesson;
use crate::tui::render::{PixelRect, PlacedImage};

#[test]
fn no_image_covers_text_on_the_board_in_the_menu_or_on_the_result() {
    let towers = Puzzle::all().iter().map(|puzzle| standard(puzzle.name, puzzle.default_size));
    let levels = Level::all().step_by(6).map(Setup::of_level);
    for setup in towers.chain(levels).chain([standard("classic", 64), standard("bicolor", 64)]) {
        for (width, height) in [(40, 12), (50, 14), (80, 24)] {
            let mut player = Player::in_pixels(setup.clone());
            assert!(!player.resize(width, height).picture().is_empty());
            player.assert_no_text_is_covered();
            player.types("h").assert_no_text_is_covered();
            player.types("m").assert_no_text_is_covered();
        }
    }
    for (width, height) in WINDOWS {
        let mut player = Player::in_pixels(standard("classic", 7));
        player.app.explain(Lesson::Map);
        player.resize(width, height).types("f").waits(2000).assert_no_text_is_covered();

        let mut player = Player::in_pixels(standard("classic", 2));
        player
            .resize(width, height)
            .types("1332132113")
            .waits(3000)
            .sees("Solved")
            .assert_no_text_is_covered();
        player.types("v").waits(500).sees("cost").assert_no_text_is_covered();
        player.types("?").sees("How to review").assert_no_text_is_covered();

        let mut player = Player::in_pixels(standard("classic", 3));
        player
            .resize(width, height)
            .types("xzcxzcx")
            .waits(3000)
            .sees("Solved")
            .assert_no_text_is_covered();
    }
}

#[test]
fn the_base_is_wider_than_the_largest_disk_and_no_text_cuts_into_it() {
    let ring = limited("- 12,13,14,24,31,43", "2,1/-/-/-", "-/-/2,1/-");
    for setup in [Setup::of_level(Level::numbered(58).unwrap()), standard("bicolor", 3), ring] {
        for (width, height) in WINDOWS {
            let mut player = Player::in_pixels(setup.clone());
            for keys in ["", "m"] {
                let state = player.resize(width, height).types(keys).buttons_and_images();
                let images = state.visible_images(player.app.cx.area(), CELL);
                let (base, rest): (Vec<_>, Vec<_>) =
                    images.iter().partition(|(placed, _)| placed.layer == 1);
                assert!(
                    base.iter().all(|(placed, shown)| *shown == placed.bounds),
                    "{}",
                    player.screen()
                );
                let left = |images: &[(&PlacedImage, PixelRect)]| {
                    images.iter().map(|(_, shown)| shown.left).min()
                };
                assert!(left(&base) < left(&rest) || images.is_empty(), "{}", player.screen());
            }
        }
    }
}

#[test]
fn a_block_crosses_below_the_header() {
    for size in [4, 64] {
        let mut player = Player::in_lesson(size);
        player.draws_with(Renderer::Pixels(CELL));
        player.assert_no_text_is_covered();
        let mut last = player.types("o").picture();
        for _ in 0..4 {
            let picture = player.waits(200).picture();
            assert!(picture != last && picture.keys().all(|&(_, y)| y >= 16), "{size} disks");
            last = picture;
        }
    }
}

#[test]
fn every_disk_is_an_image_of_its_own_that_can_be_seen() {
    for (name, disks) in [("classic", 64), ("bicolor", 128)] {
        let player = Player::in_pixels(standard(name, 64));
        let (state, picture) = (player.buttons_and_images(), player.picture());
        let images = state.visible_images(player.app.cx.area(), CELL);
        let is_seen = |&&(placed, shown): &&(&PlacedImage, PixelRect)| {
            let is_disk = (15..250).contains(&shown.width()) && shown.width() > 2 * shown.height();
            is_disk && pixels(placed, shown).iter().any(|(at, pixel)| picture[at] == *pixel)
        };
        let seen: HashSet<_> =
            images.iter().filter(is_seen).map(|(placed, _)| placed.key).collect();
        assert_eq!(seen.len(), disks, "{name}");
    }
}

#[test]
fn whatever_the_cells_tell_apart_the_pixels_do_too() {
    let steps = ["", "h", "1", "3", "1", "2", "ee"];
    let mut player = Player::in_pixels(standard("classic", 3));
    let pictures = steps.map(|keys| player.types(keys).waits(500).picture());
    for (index, picture) in pictures.iter().enumerate() {
        assert!(!pictures[..index].contains(picture), "step {index}");
    }
}

#[test]
fn a_move_changes_one_small_image_of_the_maps_way_behind_and_one_of_its_way_ahead() {
    let mut player = Player::in_pixels(standard("adjacent", 4));
    player.app.explain(Lesson::Map);
    let images = |player: &mut Player| -> HashMap<_, _> {
        let state = player.waits(1000).buttons_and_images();
        let visible = state.visible_images(player.app.cx.area(), CELL);
        visible.into_iter().map(|(placed, shown)| (placed.key, shown.area())).collect()
    };
    let before = images(player.types("aag40\n"));
    assert!(!player.screen().contains(|symbol| ('⠁'..='⣿').contains(&symbol)));
    let mut new = images(player.types("."));
    new.retain(|key, _| !before.contains_key(key));
    assert!(new.len() == 2 && new.values().all(|&pixels| pixels < 10_000), "{:?}", new.values());
}

#[test]
fn beside_the_map_the_goal_is_a_whole_word_and_the_routes_keep_off_the_base() {
    let mut player = Player::in_pixels(standard("adjacent", 3));
    player.app.explain(Lesson::Map);
    for width in 40..=120 {
        let screen = player.resize(width, 24).sees("goal").screen();
        let names = screen.lines().find(|row| row.contains("Source") || row.contains("Peg 1"));
        assert!(names.is_some_and(|row| row.contains(['◀', '↔'])), "{screen}");
    }
    player.resize(40, 12).sees("goal");
}

#[test]
fn a_peg_that_refuses_is_red() {
    let mut player = Player::in_pixels(standard("classic", 3));
    let is_red = |player: &Player, x| matches!(player.picture()[&(x, 220)], [red, green, ..] if red / 2 > green);
    player.types("131").waits(500);
    assert_eq!([405, 665].map(|x| is_red(&player, x)), [false, true]);
}

#[test]
fn a_disk_goes_round_its_peg_and_never_through_it() {
    let mut player = Player::in_pixels(standard("classic", 3));
    player.types("x");
    let board = player.app.play.view.layout.as_ref().unwrap().board.clone();
    let clear = board.above(Peg::FIRST);
    let mut points = Vec::new();
    while let [(_, at)] = player.app.play.view.animation.aloft(&board)[..] {
        assert!(at.x == clear.x || at.x == 66.5 || at.y <= clear.y, "{at:?}");
        points.push(at);
        player.waits(10);
    }
    assert!(points.iter().any(|at| at.y < clear.y - 0.5), "no arc in {points:?}");
    assert!(
        points.windows(2).any(|pair| pair[0].x == 66.5 && pair[1].y < pair[0].y),
        "it did not settle"
    );
}

#[test]
fn disks_that_fall_together_cast_one_shadow() {
    let playlist = Some(Playlist::repeating());
    let options = WatchOptions { speed: "1e6".parse().ok(), playlist, ..WatchOptions::default() };
    let mut player = Player::watching(standard("classic", 12), options);
    player.draws_with(Renderer::Pixels(CELL));
    let most_in_one_place = |_| {
        let state = player.waits(100).buttons_and_images();
        let mut shadows: HashMap<_, u8> = HashMap::new();
        for (placed, shown) in state.visible_images(player.app.cx.area(), CELL) {
            let is_shadow = || pixels(placed, shown).iter().all(|(_, pixel)| pixel[..3] == [0; 3]);
            if shown == placed.bounds && shown.width() > 40 && is_shadow() {
                let middle = (shown.left + shown.right, shown.top + shown.bottom);
                *shadows.entry(middle).or_default() += 1;
            }
        }
        shadows.into_values().max()
    };
    assert_eq!((0..55).map(most_in_one_place).max(), Some(Some(1)));
}

#[test]
fn with_reduced_motion_a_disk_is_in_its_place_at_once() {
    let mut player = Player::in_pixels(standard("classic", 3));
    player.app.cx.appearance.motion = Motion::Reduced;
    assert!(player.types("x").picture() == player.waits(1000).picture());
}
