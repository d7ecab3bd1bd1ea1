use hanoi::puzzle::{Disk, Peg};

use super::*;

#[test]
fn slow_is_one_move_a_second_and_fast_is_ten() {
    Player::classic(8)
        .types("s")
        .waits(4500)
        .sees("Moves 5 ")
        .types("f")
        .waits(1000)
        .sees("Moves 15 ");
}

#[test]
fn a_change_of_speed_hurries_the_disk_that_is_in_flight() {
    let mut player = Player::classic(4);
    assert!(player.types("s").waits(400).app.play.view.animation.is_aloft(Disk::plain(1)));
    assert!(!player.types("f").waits(60).app.play.view.animation.is_aloft(Disk::plain(1)));
}

#[test]
fn the_explanation_is_of_the_disk_in_flight_and_then_of_the_next() {
    Player::classic(3)
        .types("eees")
        .waits(1400)
        .sees("disk 2 moves")
        .types("a")
        .waits(600)
        .sees("disk 1 moves");
}

#[test]
fn the_solver_finishes_a_mess_by_a_shortest_way_and_the_win_says_so() {
    let mut player = Player::classic(3);
    player.types("1213f").waits(2000).sees("Solved with the solver's help").sees("Moves 9");
    assert!(player.app.engine().records().is_empty());
}

#[test]
fn space_pauses_until_the_player_takes_over() {
    let mut player = Player::classic(4);
    player
        .types("a")
        .waits(1500)
        .types(" ")
        .waits(3000)
        .sees("Moves 2 ")
        .sees("Paused")
        .types(" ")
        .waits(10)
        .sees("Moves 3 ");
    player.types("13").waits(3000).does_not_see("to go").types(" ").sees("is in hand");
}

#[test]
fn a_run_and_a_restart_each_undo_as_one_step() {
    Player::classic(4)
        .types("zf")
        .waits(500)
        .types("n")
        .sees("Moves 0")
        .types("u")
        .sees("Moves 7")
        .types("u")
        .sees("Moves 1 ");
}

#[test]
fn the_timeline_reaches_into_the_solution_only_once_the_solver_has_started() {
    let mut player = Player::classic(4);
    player
        .types("zx")
        .key(KeyCode::Home)
        .key(KeyCode::End)
        .sees("Moves 2")
        .types(".")
        .sees("The timeline ends at move 2");
    player
        .types("aa")
        .drags(&[(78, 22)])
        .sees("Solved")
        .drags(&[(78, 22), (42, 3)])
        .sees("Moves 8")
        .types(",,.")
        .sees("Moves 7");
}

#[test]
fn the_jump_to_the_middle_of_64_disks_shows_the_largest_just_arrived() {
    let mut player = Player::classic(64);
    player
        .types("s")
        .sees("about 585 billion years")
        .types("g9,223,372,036,854,775,808\n")
        .sees("Moves 9,223,372,036,854,775,808");
    assert_eq!(player.game().position().stack(Peg::THIRD), [Disk::plain(64)]);
    player.sees("   64");
}

#[test]
fn the_top_speed_finishes_64_disks_and_is_dropped_with_the_puzzle() {
    let mut player = Player::classic(64);
    player
        .types("s")
        .types(&">".repeat(40))
        .waits(1000)
        .sees("Moves 18,446,744,073,709,551,615")
        .sees("Solved");
    assert_eq!(player.game().attempt().history.segments().count(), 1);
    player.types("-a").sees("at 1 move a second");
}

#[test]
fn reduced_motion_neither_glides_nor_celebrates() {
    let appearance = Appearance::new(
        BuiltInTheme::Default.theme(),
        ColourDepth::Full,
        Charset::Unicode,
        Motion::Reduced,
    );
    let mut player = Player::with(Game::new(standard("classic", 1)), appearance);
    let at_once = player.types("13").screen();
    assert_eq!(player.waits(700).screen(), at_once);
}

#[test]
fn a_solution_that_was_watched_has_a_short_and_quiet_ending() {
    let flecks = |player: &Player| player.screen().matches(['★', '•', '◆', '*']).count();
    let options = || WatchOptions { speed: "fast".parse().ok(), ..WatchOptions::default() };
    let mut watcher = Player::watching(standard("classic", 3), options());
    let quiet = flecks(watcher.waits(2400).sees("Solved"));
    let mut winner = Player::classic(3);
    assert!(0 < quiet && quiet < flecks(winner.types("xzcxzcx").waits(1100)), "{quiet}");
    assert_eq!((flecks(watcher.waits(1100)), watcher.app.next_change()), (0, None));

    let mut stepper = Player::in_lesson(3);
    assert!(flecks(stepper.steps("ooo").waits(600)) > 0);

    let mut calm = Player::watching(standard("classic", 3), options());
    calm.app.cx.appearance.motion = Motion::Reduced;
    assert_eq!(calm.waits(1600).sees("Solved").app.next_change(), None);
}
