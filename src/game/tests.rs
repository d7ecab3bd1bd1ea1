use std::time::Duration;

use super::*;
use crate::puzzle::MoveCount;
use crate::testing::{custom, played, route, standard};

fn at(game: &Game) -> (MoveCount, String) {
    (game.moves(), game.position().to_string())
}

#[test]
fn an_illegal_move_counts_for_nothing() {
    let mut game = played(standard("classic", 3), "13");
    assert!(game.play(route(1, 3)).is_err());
    assert_eq!(at(&game), (1, "3,2/-/1".into()));
}

#[test]
fn undo_lowers_the_count_and_a_new_move_drops_the_future() {
    let mut game = played(standard("classic", 3), "13 12");
    game.undo();
    assert_eq!((at(&game), game.length()), ((1, "3,2/-/1".into()), 2));
    game.play(route(3, 2)).unwrap();
    assert_eq!(game.redo(), None);
    assert_eq!(at(&game), (2, "3,2/1/-".into()));
}

#[test]
fn undo_goes_against_one_way_routes() {
    let mut game = played(standard("cyclic", 2), "12");
    game.undo();
    assert_eq!(at(&game), (0, "2,1/-/-".into()));
}

#[test]
fn a_restart_undoes_and_redoes_as_one_step() {
    let mut game = played(standard("classic", 3), "13 12");
    game.pass_time(Duration::from_secs(9));
    game.restart();
    game.restart();
    assert_eq!((at(&game), game.attempt().clock), ((0, "3,2,1/-/-".into()), Duration::ZERO));
    assert_eq!(game.undo(), Some(Stepped::Restart));
    assert_eq!((at(&game), game.attempt().clock), ((2, "3/2/1".into()), Duration::from_secs(9)));
    assert_eq!(game.redo(), Some(Stepped::Restart));
    assert_eq!(game.moves(), 0);
}

#[test]
fn a_solver_run_is_one_entry_and_redo_returns_to_where_it_was_left() {
    let mut game = played(standard("classic", 64), "13");
    game.lay_out_solution();
    game.seek(1 << 40);
    let left = at(&game);
    game.lay_out_solution();
    assert_eq!(game.attempt().history.segments().count(), 2);
    assert_eq!((game.undo(), game.moves()), (Some(Stepped::Run), 1));
    game.redo();
    assert_eq!(at(&game), left);
}

#[test]
fn taking_over_cuts_the_run_and_keeps_its_inside() {
    let mut game = Game::new(standard("classic", 3));
    game.lay_out_solution();
    game.seek(3);
    game.play(route(2, 1)).unwrap();
    assert_eq!(game.length(), 4);
    game.seek(2);
    assert_eq!(at(&game), (2, "3/2/1".into()));
}

#[test]
fn a_hint_and_the_length_of_a_large_search_come_with_the_first_call() {
    let mut game =
        played(custom("four-pegs", "8,7,6,5,4,3,2,1/-/-/-", "-/8,7,6,5,4,3,2,1/-/-"), "13");
    assert_eq!(game.hint().unwrap().to_go, Distance::Exactly(32));
    assert_eq!(game.shortest(), 33);
}

#[test]
fn only_a_restart_clears_help() {
    let mut game = played(standard("classic", 1), "12");
    game.hint();
    game.undo();
    game.play(route(1, 3)).unwrap();
    assert_eq!(game.score().unwrap().stars, Stars::Solved);
    game.restart();
    game.play(route(1, 3)).unwrap();
    assert_eq!(game.score().unwrap().stars, Stars::Perfect);
}

#[test]
fn help_belongs_to_the_attempt_that_had_it() {
    let mut game = played(standard("classic", 2), "12");
    game.restart();
    game.hint();
    game.undo();
    assert_eq!((game.attempt().marks.help, game.attempt().marks.undone), (None, false));
    game.redo();
    assert_eq!(game.attempt().marks.help, Some(Help::Hint));
}

#[test]
fn undoing_a_restart_returns_to_the_place_and_to_what_lay_ahead() {
    for place in [0, 2] {
        let mut game = Game::new(standard("classic", 3));
        game.lay_out_solution();
        game.seek(place);
        let before = (at(&game), game.length());
        game.restart();
        game.undo();
        assert_eq!((at(&game), game.length()), before);
    }
}

#[test]
fn a_long_history_can_be_entered_and_cut_anywhere() {
    let mut game = Game::new(standard("classic", 12));
    let solution = game.solver().solution(game.position());
    for step in solution.moves_after(0) {
        game.play(step.route).unwrap();
    }
    for place in [4094, 3072, 2049, 1024, 1023, 0] {
        game.seek(place);
        game.play(solution.moves_after(place).next().unwrap().route).unwrap();
        assert_eq!(
            (game.length(), game.position()),
            (place + 1, &solution.position_after(place + 1))
        );
    }
    assert!(game.attempt().splits.times.len() < 64);
}

#[test]
fn an_undo_spoils_perfection_but_not_the_record() {
    let mut game = played(standard("classic", 1), "12");
    game.undo();
    game.play(route(1, 3)).unwrap();
    let record = Record::default().with_win(&game, &game.score().unwrap());
    assert_eq!((record.fewest_moves, record.stars), (Some(1), Stars::Shortest));
}

#[test]
fn other_starts_set_no_record() {
    assert_eq!(custom("classic", "-/1/-", "-/-/1").record_key(), None);
}

#[test]
fn a_win_finds_the_first_wasted_move() {
    let wasted = |moves| played(standard("classic", 2), moves).score().unwrap().first_wasted;
    assert_eq!(wasted("12 13 23"), None);
    assert_eq!(wasted("13 32 13 23"), Some(1));
    assert_eq!(wasted("12 13 21 13"), Some(3));
}
