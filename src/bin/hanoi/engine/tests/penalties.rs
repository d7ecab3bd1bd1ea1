//! What is asked about first, and what is not.

use hanoi::dealer::riddle;
use hanoi::puzzle::Peg;

use super::*;

fn todays_riddle() -> Setup {
    riddle(christmas().date())
}

#[test]
fn whatever_costs_a_first_try_a_star_is_asked_and_changes_nothing() {
    let home = TempDir::new().unwrap();
    let mut engine = window(&home, todays_riddle());
    engine.plays_best(2);
    for (command, penalty) in [
        (Command::Undo, Penalty::Undo),
        (Command::Seek(0), Penalty::Undo),
        (Command::Restart, Penalty::Undo),
        (Command::Tip, Penalty::Tip),
        (Command::Hint, Penalty::Hint),
        (Command::Explain, Penalty::Explanation),
        (Command::Solve, Penalty::Solver),
    ] {
        assert_eq!([engine.asks(command.clone()), engine.asks(command)], [Some(penalty); 2]);
    }
    assert_eq!(engine.plays_best(99).win().unwrap().score.stars, Stars::Perfect);
    assert_eq!([Command::Undo, Command::Hint, Command::Solve].map(|it| engine.asks(it)), [None; 3]);
}

#[test]
fn a_yes_covers_no_higher_penalty_and_a_star_that_is_gone_is_not_asked_about_again() {
    let home = TempDir::new().unwrap();
    let mut engine = window(&home, todays_riddle());
    engine.plays_best(2).agree(Penalty::Hint);
    assert_eq!(
        [engine.asks(Command::Hint), engine.asks(Command::Solve)],
        [None, Some(Penalty::Solver)]
    );
    engine.saves();
    let mut engine = window(&home, todays_riddle());
    let commands = [Command::Hint, Command::Undo, Command::Restart, Command::Solve];
    assert_eq!(commands.map(|it| engine.asks(it)), [None, None, None, Some(Penalty::Solver)]);
}

#[test]
fn solver_moves_that_lie_ahead_unmade_are_asked_about_after_reopening() {
    let home = TempDir::new().unwrap();
    let mut engine = window(&home, todays_riddle());
    engine.does(Command::Solve);
    engine.saves();
    let mut engine = window(&home, todays_riddle());
    assert_eq!(
        [Command::Redo, Command::Seek(1)].map(|it| engine.asks(it)),
        [Some(Penalty::Solver); 2]
    );
    assert_eq!(engine.plays_best(99).win().unwrap().score.stars, Stars::Perfect);
}

#[test]
fn elsewhere_only_help_in_a_long_attempt_is_asked_about() {
    let asked = |moves, command| {
        let home = TempDir::new().unwrap();
        classic(&home, 6).plays_best(moves).asks(command)
    };
    assert_eq!([asked(19, Command::Hint), asked(19, Command::Solve)], [None; 2]);
    assert_eq!([asked(20, Command::Undo), asked(20, Command::Restart)], [None; 2]);
    assert_eq!(asked(20, Command::Hint), Some(Penalty::Hint));
    assert_eq!(asked(20, Command::Solve), Some(Penalty::Solver));
}

#[test]
fn dropping_many_undone_moves_is_asked_about_each_time() {
    let first_move = Command::Move(Route { from: Peg::ALL[0], to: Peg::ALL[2] });
    for command in [first_move, Command::Solve] {
        let home = TempDir::new().unwrap();
        let mut engine = classic(&home, 6);
        engine.does(Command::Solve);
        engine.does(Command::Seek(1));
        engine.does(Command::Seek(0));
        for _ in 0..2 {
            engine.plays_best(20).does(Command::Seek(0));
            assert_eq!(engine.asks(command.clone()), Some(Penalty::UndoneMoves));
            assert_eq!(engine.game().undone_moves(), 20);
            engine.does(command.clone());
            engine.does(Command::Seek(0));
        }
        engine.plays_best(19).does(Command::Seek(0));
        assert_eq!(engine.asks(command), None);
    }
}

#[test]
fn the_moves_of_a_later_attempt_count_as_undone_but_those_of_a_win_do_not() {
    let home = TempDir::new().unwrap();
    let mut engine = classic(&home, 6);
    engine.plays_best(1).does(Command::Restart);
    engine.plays_best(20).does(Command::Seek(0));
    engine.does(Command::Undo);
    let second_move = Command::Move(Route { from: Peg::ALL[0], to: Peg::ALL[2] });
    assert_eq!(engine.asks(second_move.clone()), Some(Penalty::UndoneMoves));
    engine.does(Command::Redo);
    engine.plays_best(99).does(Command::Seek(1));
    assert_eq!(engine.asks(second_move), None);
}

#[test]
fn a_yes_ends_with_its_attempt() {
    let home = TempDir::new().unwrap();
    let mut engine = classic(&home, 6);
    engine.plays_best(20).does(Command::Solve);
    engine.does(Command::Restart);
    assert_eq!(engine.plays_best(20).asks(Command::Solve), Some(Penalty::Solver));
}

#[test]
fn a_script_is_never_asked() {
    let home = TempDir::new().unwrap();
    let store = Store::new(Some(home.path().into()));
    let request = OpenRequest::Exactly(todays_riddle());
    let mut engine = Engine::open(store, request, Mode::Scripted, christmas);
    engine.plays_best(2);
    assert_eq!([Command::Undo, Command::Hint, Command::Solve].map(|it| engine.asks(it)), [None; 3]);
}
