use hanoi::puzzle::Puzzle;

use super::*;

#[test]
fn digits_arrows_and_one_key_moves_all_play() {
    Player::classic(3)
        .types("13")
        .is_at("3,2/-/1")
        .types("z")
        .is_at("3/2/1")
        .types("c")
        .is_at("3/2,1/-");
    let mut player = Player::classic(3);
    player.key(KeyCode::Up).key(KeyCode::Left).key(KeyCode::Down).is_at("3,2/-/1");
    player.key(KeyCode::Right).types(" ").key(KeyCode::Right).types("\n").is_at("3/2/1");
}

#[test]
fn the_same_peg_or_esc_puts_the_disk_back() {
    Player::classic(3)
        .types("1")
        .sees("Disk 1 is in hand")
        .types("1")
        .does_not_see("in hand")
        .sees("Moves 0");
    Player::classic(3)
        .types("1")
        .key(KeyCode::Esc)
        .types("3")
        .sees("Destination is empty")
        .sees("Moves 0");
}

#[test]
fn an_illegal_move_says_why_and_counts_for_nothing() {
    let refusal = "Disk 2 can't go on disk 1: it is larger";
    Player::classic(3).types("1313").sees(refusal).sees("Moves 1").is_at("3,2/-/1");
    Player::classic(3).types("13").drags(&[(14, 5), (66, 5)]).sees(refusal).does_not_see("in hand");
    Player::at(standard("bicolor", 1)).types("z").sees("no direction is forced");
}

#[test]
fn a_drag_drops_on_the_column_under_it_or_goes_home() {
    Player::classic(3).drags(&[(2, 3), (30, 9), (54, 9)]).is_at("3,2/-/1");
    Player::classic(3).drags(&[(14, 9), (66, 23)]).is_at("3,2,1/-/-").does_not_see("in hand");
    Player::classic(3)
        .drags(&[(14, 9), (40, 9), (14, 9)])
        .is_at("3,2,1/-/-")
        .does_not_see("in hand");
}

#[test]
fn a_click_leaves_the_disk_in_hand_even_if_it_jitters() {
    let mut player = Player::classic(3);
    player
        .drags(&[(14, 9), (16, 10)])
        .sees("Disk 1 is in hand")
        .drags(&[(40, 9), (41, 9)])
        .is_at("3,2/1/-");
    player.does_not_see("in hand").drags(&[(14, 9)]).drags(&[(14, 9)]).does_not_see("in hand");
}

#[test]
fn the_footer_the_header_and_the_help_are_buttons() {
    let mut player = Player::classic(3);
    player
        .types("13")
        .clicks("Undo")
        .sees("Moves 0")
        .clicks("Help")
        .clicks("All keys")
        .clicks("Redo")
        .sees("Moves 1");
    player.clicks("[+]").sees("4 disks").clicks("[−]").is_at("3,2/-/1");
    player.clicks("Help").clicks("All keys").clicks("Lift, drop").sees("Disk 2 is in hand");
}

#[test]
fn a_tower_on_the_middle_peg_is_told_where_it_belongs() {
    Player::classic(2)
        .types("131232")
        .sees("The tower is on Auxiliary, but it belongs on Destination")
        .does_not_see("Solved");
}

#[test]
fn the_clock_runs_from_the_first_move_but_not_in_the_help_or_the_menu() {
    let mut player = Player::classic(3);
    player.waits(3000).sees("0:00").types("x").waits(2000).sees("0:02");
    player.types("?").waits(3000).types("m").waits(3000).types("m").sees("0:02");
}

#[test]
fn nothing_is_due_at_rest() {
    let mut player = Player::classic(3);
    assert_eq!(player.waits(16).app.next_change(), None);
    assert_eq!(player.types("x").waits(2400).app.next_change(), Some(Duration::from_millis(600)));
    assert_eq!(player.types("zcxzcx").waits(3000).app.next_change(), None);
}

#[test]
fn an_imperfect_win_offers_the_way_back_and_the_next_size() {
    let mut player = Player::classic(2);
    player
        .types("12132113")
        .waits(700)
        .sees("Moves 4 · shortest 3")
        .sees("Next star: shortest way");
    player.clicks("Retry move 3").is_at("-/1/2").does_not_see("Solved");
    player.types("23").waits(700).sees("your fewest yet").sees("Next star: without undo");
    player.clicks("Next: 3 disks").is_at("3,2,1/-/-");
}

#[test]
fn the_moves_to_go_are_shown_only_with_a_hint() {
    let mut player = Player::classic(4);
    player
        .does_not_see("to go")
        .types("h")
        .sees("15 to go")
        .sees("━▼")
        .sees("helped")
        .types("z")
        .does_not_see("to go");
}

#[test]
fn a_window_that_is_too_small_keeps_the_game() {
    Player::classic(4).types("12").resize(30, 8).sees("too small").resize(80, 24).sees("Moves 1");
}

#[test]
fn the_menu_opens_a_puzzle_at_a_size_and_loses_no_game() {
    let mut player = Player::classic(4);
    player
        .resize(80, 30)
        .types("12m3")
        .clicks("Cyclic Tower")
        .sees("1→2")
        .key(KeyCode::Right)
        .clicks("Play")
        .sees("shortest 59");
    player.types("m").key(KeyCode::End).key(KeyCode::Down).types("\n").is_at("4,3,2/1/-");
    player.types("m").key(KeyCode::End).key(KeyCode::Up).types("\n");
    assert_eq!(Some(player.game().setup().puzzle), Puzzle::all().last());
}

#[test]
fn the_menu_deals_a_new_scramble() {
    let mut player = Player::at(standard("scramble", 20));
    let first = player.game().position().clone();
    player.types("m3\n").is_at(&first.to_string()).types("m").clicks("New scramble").types("\n");
    assert_eq!(player.game().setup().size(), 20);
    assert_ne!(*player.game().position(), first);
}

#[test]
fn a_hint_that_is_asked_for_early_waits_for_the_search() {
    Player::at(standard("four-pegs", 10)).types("h").sees("49 to go").types("13").sees("Moves 1");
}

#[test]
fn the_explain_panel_steps_through_its_views_and_spares_games_that_are_passed_by() {
    let mut player = Player::classic(3);
    player
        .types("x+e")
        .sees("The iterative rule")
        .types("e")
        .sees("The recursion")
        .types("e")
        .sees("The binary counter");
    player
        .types("e")
        .sees("The map")
        .types("e")
        .does_not_see("The map")
        .sees("helped")
        .types("e-")
        .does_not_see("helped");
}

#[test]
fn the_clock_is_not_stopped_by_passing_through_another_size_or_by_a_small_window() {
    let mut player = Player::classic(3);
    player.types("x+-").waits(2000).sees("0:02");
    player.resize(20, 5).waits(2000).types("z").resize(80, 24).sees("0:04").sees("Moves 2");
}

#[test]
fn only_help_that_was_given_for_an_attempt_marks_it() {
    Player::at(standard("bicolor", 2)).types("e").does_not_see("helped");
    let mut player = Player::classic(3);
    player.types("e++").key(KeyCode::Esc).types("-").sees("4 disks").does_not_see("helped");
    player.types("-").sees("helped").types("en").does_not_see("helped");
}

#[test]
fn the_help_ends_a_drag_and_leaves_a_disk_that_a_key_has_lifted() {
    let mut player = Player::classic(3);
    player.input(Input::Press((14, 15).into())).input(Input::Drag((20, 5).into())).sees("Let go");
    player.types("?").input(Input::Release((20, 5).into())).types("?").does_not_see("in hand");
    player.types("1??").sees("in hand");
}
