use super::*;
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
    assert_eq!(game.redo(), Ok(None));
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
    assert_eq!(game.redo(), Ok(Some(Stepped::Restart)));
    assert_eq!(game.moves(), 0);
}

#[test]
fn a_solver_run_is_one_entry_and_redo_returns_to_where_it_was_left() {
    let mut game = played(standard("classic", 64), "13");
    game.lay_out_solution().unwrap();
    game.seek(1 << 40).unwrap();
    let left = at(&game);
    game.lay_out_solution().unwrap();
    assert_eq!(game.attempt().history.entries().count(), 2);
    assert_eq!((game.undo(), game.moves()), (Some(Stepped::Run), 1));
    game.redo().unwrap();
    assert_eq!(at(&game), left);
}

#[test]
fn taking_over_cuts_the_run_and_keeps_its_inside() {
    let mut game = Game::new(standard("classic", 3));
    game.lay_out_solution().unwrap();
    game.seek(3).unwrap();
    game.play(route(2, 1)).unwrap();
    assert_eq!(game.length(), 4);
    game.seek(2).unwrap();
    assert_eq!(at(&game), (2, "3/2/1".into()));
}

#[test]
fn a_large_search_is_not_waited_for() {
    let mut game =
        played(custom("four-pegs", "8,7,6,5,4,3,2,1/-/-/-", "-/8,7,6,5,4,3,2,1/-/-"), "13");
    assert_eq!((game.hint(), game.shortest(), game.attempt().help), (Err(Unready), None, None));
    game.set_solver(Solver::new(game.setup()));
    assert_eq!(game.shortest(), Some(33));
}

#[test]
fn only_a_restart_clears_help() {
    let mut game = played(standard("classic", 1), "12");
    game.hint().unwrap();
    game.undo();
    game.play(route(1, 3)).unwrap();
    assert_eq!(game.record(), None);
    game.restart();
    game.play(route(1, 3)).unwrap();
    assert!(game.record().unwrap().perfect);
}

#[test]
fn help_follows_the_player_back_across_a_restart() {
    let mut game = played(standard("classic", 2), "12");
    game.restart();
    game.hint().unwrap();
    game.undo();
    assert_eq!(game.attempt().help, Some(Help::Hint));
}

#[test]
fn an_undo_spoils_perfection_but_not_the_record() {
    let mut game = played(standard("classic", 1), "12");
    game.undo();
    game.play(route(1, 3)).unwrap();
    let record = game.record().unwrap();
    assert_eq!((record.fewest_moves, record.perfect), (1, false));
}

#[test]
fn other_starts_set_no_record() {
    assert_eq!(played(custom("classic", "-/1/-", "-/-/1"), "23").record(), None);
}

#[test]
fn a_win_finds_the_first_wasted_move() {
    let wasted = |moves| played(standard("classic", 2), moves).score().unwrap().first_wasted;
    assert_eq!(wasted("12 13 23"), None);
    assert_eq!(wasted("13 32 13 23"), Some(1));
    assert_eq!(wasted("12 13 21 13"), Some(3));
}
