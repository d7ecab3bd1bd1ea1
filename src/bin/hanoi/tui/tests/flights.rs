//! A disk in the air passes through nothing.

use hanoi::dealer::riddle;

use super::*;
use crate::text::Lesson;
use crate::tui::board::Scene;

const SIZES: [(u16, u16); 5] = [(40, 12), (50, 14), (80, 24), (100, 30), (160, 45)];

/// Lets a second pass, and checks each of its frames.
#[track_caller]
fn assert_flies_clear(player: &mut Player) {
    for _ in 0..25 {
        let screen = player.waits(40).screen();
        let (view, setup) = (&player.app.play.view, player.game().setup());
        let board = &view.layout.as_ref().unwrap().board;
        let aloft = view.animation.aloft(board);
        let scene = Scene { aloft, ..Scene::still(setup, player.game().position()) };
        let arrow_row = screen.lines().position(|row| row.contains('▼'));
        for shape in scene.aloft_shapes(board) {
            let is_on_peg = board.pegs().any(|peg| board.at_level(peg, 0).x == shape.at.x);
            let is_above_tips = board.pegs().all(|peg| shape.at.y <= board.tip(setup, peg) + 0.01);
            assert!(is_on_peg || is_above_tips, "disk {} in\n{screen}", shape.disk);
            let top = usize::from(board.cells_under(&shape).top());
            assert!(arrow_row.is_none_or(|row| row < top), "disk {} in\n{screen}", shape.disk);
        }
    }
}

#[test]
fn the_solvers_disks_clear_the_pegs_and_the_arrow() {
    let towers = [3, 4, 5, 7, 8, 12, 20].map(|size| standard("classic", size));
    let others = [standard("bicolor", 3), standard("split", 6), riddle(christmas().date())];
    for setup in towers.into_iter().chain(others) {
        for lesson in [None, Some(Lesson::Rule), Some(Lesson::Recursion)] {
            let mut player = Player::watching_from(setup.clone(), Start::Now);
            if let Some(lesson) = lesson.filter(|lesson| lesson.applies_to(&setup)) {
                player.app.explain(lesson);
            }
            for (width, height) in SIZES {
                assert_flies_clear(player.resize(width, height));
            }
        }
    }
}

#[test]
fn a_block_clears_the_pegs_and_the_arrow() {
    for size in [3, 4, 5, 9, 64] {
        for (width, height) in SIZES {
            let mut player = Player::in_lesson(size);
            player.resize(width, height);
            for _ in 0..3 {
                assert_flies_clear(player.types("o"));
            }
        }
    }
}

#[test]
fn the_block_of_the_manuals_lesson_stays_in_sight() {
    for (width, height) in [(80, 24), (100, 30)] {
        let mut player = Player::in_lesson(4);
        player.resize(width, height).types("o");
        for _ in 0..20 {
            let screen = player.waits(40).screen();
            assert!((1..=3).all(|disk| screen.contains(&format!("█{disk}█"))), "{screen}");
        }
    }
}

#[test]
fn the_rules_arrow_stays_while_the_solver_runs() {
    for (width, height) in [(80, 24), (100, 30)] {
        let mut player = Player::watching_from(standard("classic", 4), Start::Now);
        player.app.explain(Lesson::Rule);
        player.resize(width, height);
        for _ in 0..30 {
            player.waits(100).sees("▼");
        }
    }
}

#[test]
fn a_hints_arrow_gives_way_to_the_disk_in_hand() {
    let mut player = Player::classic(8);
    player.types("h").sees("━▼").types("1").waits(200).does_not_see("━▼");
}
