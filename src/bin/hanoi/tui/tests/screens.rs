use hanoi::puzzle::{GamePosition, Peg, Puzzle};
use insta::{assert_debug_snapshot, assert_snapshot};
use ratatui::style::Color;

use super::*;
use crate::tui::play::Intent;

#[test]
fn at_rest() {
    assert_snapshot!(Player::classic(4).screen());
}

#[test]
fn mid_drag() {
    let mut player = Player::classic(4);
    player
        .input(Input::Press(layout::Position::new(14, 9)))
        .input(Input::Drag(layout::Position::new(58, 6)))
        .waits(100);
    assert_snapshot!(player.screen());
}

#[test]
fn mid_flight_with_the_recursion() {
    assert_snapshot!(Player::classic(8).types("ees").waits(3400).screen());
}

#[test]
fn solved() {
    assert_snapshot!(Player::classic(3).types("xzcxzcx").waits(3000).screen());
}

#[test]
fn twins_with_their_goal_and_a_hint() {
    assert_snapshot!(Player::at(standard("bicolor", 3)).types("h").screen());
}

#[test]
fn sixty_four_disks() {
    assert_snapshot!(Player::classic(64).types("sg1000000\n").screen());
}

#[test]
fn the_smallest_window_with_its_colours() {
    assert_debug_snapshot!(Player::classic(5).resize(40, 12).types("1313").waits(500).buffer());
}

#[test]
fn ascii_without_colour() {
    let appearance = Appearance::new(
        BuiltInTheme::Wood.theme(),
        ColourDepth::None,
        Charset::Ascii,
        Motion::Full,
    );
    let player = Player::with(Game::new(standard("cyclic", 5)), appearance);
    assert!(
        player
            .buffer()
            .content
            .iter()
            .all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset))
    );
    assert_snapshot!(player.screen());
}

#[test]
fn twelve_disks_have_their_numbers_at_80_by_24_and_five_at_40_by_12() {
    for (size, width, height) in [(12, 80, 24), (5, 40, 12), (64, 500, 150)] {
        let screen = Player::classic(size).resize(width, height).screen();
        let screen = &screen[screen.find('\n').unwrap()..screen.find("Source").unwrap()];
        assert!(
            (1..=size).all(|disk| find_text::find_whole(screen, &disk.to_string()).is_some()),
            "{screen}"
        );
    }
}

#[test]
fn every_screen_of_every_puzzle_has_an_ascii_form() {
    for puzzle in Puzzle::all() {
        let appearance = Appearance::new(
            BuiltInTheme::Default.theme(),
            ColourDepth::Sixteen,
            Charset::Ascii,
            Motion::Full,
        );
        let mut player = Player::with(Game::new(standard(puzzle.name, 3)), appearance);
        for keys in
            ["", "1", "3", "h", "e", "e", "e", "m", "1", "2", "4", "?", "m", "m", "f", "", "", ""]
        {
            let screen = player
                .types(keys)
                .waits(900)
                .screen()
                .replace("? Help", "")
                .replace("?           Open", "");
            assert!(screen.is_ascii() && !screen.contains('?'), "{screen}");
        }
    }
}

#[test]
fn spare_height_goes_to_the_disks() {
    for setup in [standard("classic", 8), standard("split", 6), standard("bicolor", 3)] {
        let App { play, .. } = &Player::at(setup).app;
        assert!(play.view.layout.as_ref().unwrap().board.thickness >= 2.0);
    }
}

#[test]
fn two_sizes_differ_even_beside_a_lesson_in_the_smallest_window() {
    let mut player = Player::classic(4);
    let App { play, .. } = &player.resize(40, 12).types("1213hee").sees("move(").app;
    let board = &play.view.layout.as_ref().unwrap().board;
    assert!(
        [1, 2, 3, 4].map(|size| board.width(size)).is_sorted_by(|a, b| a + 1.0 <= *b),
        "{board:?}"
    );
}

#[test]
fn the_result_has_its_whole_room_however_it_comes_back() {
    let above_base = |keys| {
        let screen =
            Player::classic(3).types("xzcxzcx").waits(3000).types(keys).waits(3000).screen();
        screen[..screen.rfind("Source").unwrap()].to_owned()
    };
    assert!(above_base("nu").contains("Moves 7 · the shortest"), "{}", above_base("nu"));
    for keys in ["neu", "neeeeu", "nhu", "nug\n", "nuur"] {
        assert_eq!(above_base(keys), above_base("nu"), "{keys}");
    }
}

#[test]
fn wide_characters_in_a_message_wrap_at_every_width() {
    let mut player = Player::classic(3);
    for path in ["塔e\u{301}".repeat(20), "塔".repeat(41), "塔 a 家家 ".repeat(8)] {
        let warning = format!("Can't save /家/{path} x 終: denied");
        player.app.play.update(&mut player.app.cx, Intent::Say(warning));
        for width in 40..90 {
            player.resize(width, 24).sees("Can't save").sees("denied");
        }
    }
}

#[test]
fn a_theme_with_a_background_colours_every_cell_of_every_screen() {
    let appearance = Appearance::new(
        BuiltInTheme::Wood.theme(),
        ColourDepth::Full,
        Charset::Unicode,
        Motion::Full,
    );
    let mut player = Player::with(Game::new(standard("classic", 2)), appearance);
    for keys in ["", "1332132113", "v", "e", "m", "?"] {
        let buffer = player.types(keys).waits(1000).buffer();
        assert!(
            buffer.content.iter().all(|cell| cell.fg != Color::Reset && cell.bg != Color::Reset),
            "{keys}"
        );
    }
}

#[test]
fn every_puzzle_fits_its_stage_at_every_size_of_window() {
    for puzzle in Puzzle::all() {
        for size in [*puzzle.sizes.start(), puzzle.default_size, *puzzle.sizes.end()] {
            let mut player = Player::at(standard(puzzle.name, size));
            for (width, height) in (40..200)
                .step_by(13)
                .flat_map(|width| (12..60).step_by(5).map(move |height| (width, height)))
            {
                for _view in 0..5 {
                    let play = &player.resize(width, height).types("e").app.play;
                    let board = &play.view.layout.as_ref().unwrap().board;
                    let tower = GamePosition::stacked(
                        3,
                        (1..=size)
                            .rev()
                            .flat_map(|size| puzzle.disks_of(size))
                            .map(|disk| (disk, Peg::FIRST)),
                    );
                    let highest = board.resting(
                        Peg::FIRST,
                        tower.stack(Peg::FIRST),
                        tower.top(Peg::FIRST).unwrap(),
                    );
                    for at in [highest, board.above(Peg::FIRST)] {
                        assert!(at.y - board.thickness >= board.area.y.into(), "{board:?}");
                    }
                    assert!(
                        board.peg_top >= board.area.y + board.lane
                            && board.names_row() < board.area.bottom(),
                        "{board:?}"
                    );
                    assert!(board.width(size) <= board.base_per_peg().into(), "{board:?}");
                }
            }
        }
    }
}
