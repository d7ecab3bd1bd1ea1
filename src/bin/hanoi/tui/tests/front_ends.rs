//! The board and plain mode are two views of one game.

use proptest::prelude::*;

use super::*;
use crate::engine::ClockState;
use crate::plain::Answers;
use crate::testing::{PlayerAction, actions, described, seeded, small_setups};
use crate::text::Times;

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_same_commands_give_the_same_game_clock_and_records(setup in small_setups(), actions in actions(150)) {
        let (mut player, mut typist) = (Player::at(setup.clone()), Player::at(setup.clone()));
        let typed = typist.app.engine();
        for action in actions {
            let line = match action {
                PlayerAction::Move(route) => {
                    let (from, to) = (route.from.number(), route.to.number());
                    // The card would take the keys.
                    if player.game().is_solved() {
                        continue;
                    }
                    if player.types(&from.to_string()).app.play.driver.hand().held().is_some() {
                        player.types(&to.to_string());
                    }
                    format!("{from} {to}")
                }
                PlayerAction::Undo => { player.types("u"); "undo".into() }
                PlayerAction::Redo => { player.types("r"); "redo".into() }
                PlayerAction::Restart => { player.types("n"); "restart".into() }
                PlayerAction::Hint => { player.types("hy"); "hint".into() }
                PlayerAction::Solve => {
                    if !player.game().is_solved() {
                        player.types("ay").key(KeyCode::End);
                    }
                    "solve".into()
                }
                PlayerAction::Wait(time) => {
                    player.app.advance(time);
                    typed.advance(time, ClockState::Running);
                    continue;
                }
                PlayerAction::Seek(_) => continue,
            };
            let mut answers = Answers::new(typed, Times::Shown);
            answers.reply(&line);
            // Both ask first after a long attempt. A yes does nothing where nothing was asked.
            answers.reply("yes");
            prop_assert_eq!(described(player.game()), described(typed.game()));
        }
        prop_assert_eq!(player.app.engine().records(), typed.records());
    }
}
