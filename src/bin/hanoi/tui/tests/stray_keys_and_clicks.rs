//! No stray key, held key or double click costs the player anything for good.

use hanoi::dealer::daily;
use hanoi::game::Try;
use jiff::civil::date;

use super::*;
use crate::keys::{Action, Rebinding, parse_key};
use crate::text::Lesson;

/// This day deals the classic puzzle, which has the explanations.
fn explained_daily() -> Setup {
    daily(date(2026, 12, 26))
}

#[test]
fn no_key_that_is_held_in_a_first_try_costs_a_star() {
    for key in Keymap::default().all_keys() {
        let mut player = Player::at(explained_daily());
        player.plays_best_move().holds(key, 500).has_whole_first_try();
    }
}

#[test]
fn no_double_click_in_the_help_costs_a_star_wherever_the_answer_comes_to_lie() {
    for height in 12..=24 {
        let mut player = Player::at(explained_daily());
        let answer = player.resize(80, height).types("h").find("Go ahead").unwrap().into();
        player.key(KeyCode::Esc).types("?").key(KeyCode::Tab).drags(&[answer]).drags(&[answer]);
        player.has_whole_first_try();
    }
}

#[test]
fn the_question_names_the_penalty_and_its_answers_in_every_window() {
    for (width, height) in WINDOWS {
        for (key, word) in [("h", "hint"), ("e", "explanation"), ("s", "solver"), ("u", "undo")] {
            let mut player = Player::at(explained_daily());
            player.resize(width, height).plays_best_move().types(key).sees(word);
            player.sees(if key == "u" { "stars." } else { "star." });
            player.sees("y Go ahead").clicks("Cancel").does_not_see("Go ahead").sees("Moves 1");
        }
    }
}

#[test]
fn yes_does_what_was_asked_and_any_other_key_does_its_own_work() {
    let mut player = Player::at(explained_daily());
    player.types("h").sees("never give more than one star").plays_best_move().sees("Moves 1");
    player.types("y").types("hn").sees("Moves 1").does_not_see("Go ahead").has_whole_first_try();
    player.types("u").sees("never give three stars").clicks("Go ahead").sees("Moves 0");
    player.types("hyy").sees("to go").sees("helped").types("e").does_not_see("Go ahead");
    player.types("f").sees("ends your first try").types("y").waits(9000).sees("Solved");
    assert_eq!(player.reopened().day_try(), Some(Try::AfterSolver));
}

#[test]
fn the_solver_says_that_it_drops_undone_moves() {
    let mut player = Player::classic(6);
    player.types(&"zxc".repeat(7)).types("s").does_not_see("undone");
    player.key(KeyCode::Home).types("s").sees("ends this attempt").sees("drops the undone moves");
}

#[test]
fn yes_still_has_a_key_where_the_settings_give_y_to_something_else() {
    let mut keys = Rebinding::default();
    keys.bind(Action::Hint, &[KeyCode::Char('y').into()]).unwrap();
    let mut player = Player::at(explained_daily());
    player.app.cx.keymap = keys.finish();
    player.types("yy").sees("Ctrl-Y Go ahead").key(parse_key("ctrl-y").unwrap()).sees("helped");
}

#[test]
fn an_explanation_on_the_command_line_is_asked_about_too() {
    let mut player = Player::at(explained_daily());
    player.app.explain(Lesson::Map);
    player.sees("After an explanation").has_whole_first_try().types("y").sees("The map");
}

#[test]
fn the_result_outlasts_the_key_that_won_however_long_it_is_held() {
    for key in [KeyCode::Enter, KeyCode::Char(' ')] {
        for delay in [250, 660, 1000] {
            let mut player = Player::classic(2);
            player.types("zx2").key(KeyCode::Right).holds(key, delay).sees("Solved");
            player.waits(300).key(key).sees("3 disks");
        }
    }
}

#[test]
fn a_move_after_a_stray_home_does_not_drop_a_long_game() {
    let mut player = Player::classic(7);
    player.types(&"xzc".repeat(20)).key(KeyCode::Home).types("zz").sees("drops the 60 moves");
    assert_eq!(player.key(KeyCode::End).game().moves(), 60);
    assert_eq!(player.key(KeyCode::Home).types("zy").game().length(), 1);
}
