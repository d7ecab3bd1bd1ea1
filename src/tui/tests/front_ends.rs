//! The board and plain mode are two views of one game.

use proptest::prelude::*;

use super::*;
use crate::engine::Attention;
use crate::plain::Answers;
use crate::testing::{Deed, deeds, described, seeded, small_setups};
use crate::words::Times;

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_same_commands_give_the_same_game_clock_and_records(setup in small_setups(), deeds in deeds(150)) {
        let (mut player, mut typist) = (Player::at(setup.clone()), Player::at(setup.clone()));
        let typed = typist.app.engine();
        for deed in deeds {
            let line = match deed {
                Deed::Move(route) => {
                    let (from, to) = (route.from.number(), route.to.number());
                    // The card would take the keys.
                    if player.game().is_solved() {
                        continue;
                    }
                    if player.types(&from.to_string()).app.play.hand.held().is_some() {
                        player.types(&to.to_string());
                    }
                    format!("{from} {to}")
                }
                Deed::Undo => { player.types("u"); "undo".into() }
                Deed::Redo => { player.types("r"); "redo".into() }
                Deed::Restart => { player.types("n"); "restart".into() }
                Deed::Hint => { player.types("h"); "hint".into() }
                Deed::Solve => {
                    if !player.game().is_solved() {
                        player.types("a").key(Key::End);
                    }
                    "solve".into()
                }
                Deed::Wait(time) => {
                    player.app.advance(time);
                    typed.advance(time, Attention::OnGame);
                    continue;
                }
                Deed::Seek(_) => continue,
            };
            Answers { engine: typed, times: Times::Shown }.reply(&line);
            prop_assert_eq!(described(player.game()), described(typed.game()));
        }
        prop_assert_eq!(player.app.engine().records(), typed.records());
    }
}
