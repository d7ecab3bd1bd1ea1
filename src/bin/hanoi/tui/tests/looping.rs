//! `watch --loop`, left on.

use std::collections::HashSet;

use super::*;
use crate::tui::palette::Hue;

fn looping(setup: Setup, playlist: Playlist) -> Player {
    Player::watching(setup, WatchOptions { playlist: Some(playlist), ..WatchOptions::default() })
}

#[test]
fn the_loop_carries_the_tower_on_with_only_the_board_showing() {
    let mut player = looping(standard("classic", 1), Playlist::repeating());
    player
        .does_not_see("Moves")
        .waits(2000)
        .is_at("-/-/1")
        .does_not_see("Solved")
        .waits(6000)
        .is_at("-/1/-");
    player.types("1").sees("Moves").does_not_see("in hand").waits(11_000).does_not_see("Moves");
    assert_eq!(
        player.types("ma").app.handle(Input::Key(KeyCode::Char('q').into())),
        Some(Request::Quit)
    );
}

#[test]
fn the_loop_goes_on_in_every_puzzle() {
    for (name, size) in [
        ("bicolor", 1),
        ("split", 2),
        ("scramble", 2),
        ("cyclic", 1),
        ("adjacent", 1),
        ("four-pegs", 13),
    ] {
        let show = WatchOptions {
            speed: "1000".parse().ok(),
            playlist: Some(Playlist::repeating()),
            ..WatchOptions::default()
        };
        let mut player = Player::watching(standard(name, size), show);
        let mut was_solved = true;
        let mut begins = |_: &u32| {
            std::mem::replace(&mut was_solved, player.waits(100).game().is_solved()) && !was_solved
        };
        assert_eq!((0..200).filter(&mut begins).count(), 4, "{name}");
    }
}

#[test]
fn the_tour_has_riddles_tall_towers_and_maps_in_changing_colours_and_no_numbers() {
    fastrand::seed(1883);
    let (playlist, first) = Playlist::touring(None);
    let mut player = looping(first, playlist);
    let (mut riddles, mut tall_towers, mut maps, mut colours) = (0, 0, 0, Vec::new());
    for _ in 0..15 {
        let (shown, screen) = (player.game().setup().clone(), player.waits(5000).screen());
        assert!(!screen.contains(|symbol: char| symbol.is_alphanumeric()), "{screen}");
        riddles += u8::from(shown.has_limits());
        tall_towers += u8::from(shown.size() == 64);
        maps += u8::from(screen.contains('★'));
        colours.push(player.app.cx.palette().rgb(Hue::Ramp { index: 0, count: 2 }));
        let seconds = (5..200).find(|_| *player.waits(1000).game().setup() != shown);
        assert!(
            seconds.is_some_and(|seconds| (10..=55).contains(&seconds)),
            "{seconds:?}: {shown:?}"
        );
    }
    assert_eq!((riddles, tall_towers, maps), (3, 2, 3));
    assert_eq!(colours.iter().collect::<HashSet<_>>().len(), colours.len());
}

#[test]
fn the_colours_are_the_themes_own_again_once_the_viewer_takes_over() {
    let mut player = looping(standard("classic", 3), Playlist::repeating());
    assert!(player.types(" ").app.cx.palette().variation.is_some());
    assert_eq!(player.types("1").app.cx.palette().variation, None);
}

#[test]
fn the_board_sinks_away_and_the_next_fills_disk_by_disk() {
    let mut player = looping(standard("classic", 2), Playlist::repeating());
    let filled = |player: &Player| player.screen().matches('█').count();
    while !player.game().is_solved() {
        player.waits(10);
    }
    let whole = filled(player.waits(2000));
    assert!(filled(player.waits(900)) < whole);
    assert_eq!(player.waits(100).screen().trim(), "");
    let pegs_alone = filled(player.waits(660));
    let with_one_disk = filled(player.waits(700));
    assert!(pegs_alone < with_one_disk && with_one_disk < whole);
    assert_eq!((filled(player.waits(900)), player.game().moves()), (whole, 0));
}

#[test]
fn with_reduced_motion_one_puzzle_follows_another_at_once() {
    let mut player = Player::watching(standard("classic", 1), WatchOptions::default());
    player.app.cx.appearance.motion = Motion::Reduced;
    player
        .app
        .watch(WatchOptions { playlist: Some(Playlist::repeating()), ..WatchOptions::default() });
    let pictures: HashSet<String> = (0..1000).map(|_| player.waits(10).screen()).collect();
    assert_eq!(pictures.len(), 3);
}

#[test]
fn the_time_that_is_given_runs_on_every_screen() {
    for (keys, text) in [("", "Moves"), ("?", "How to play"), ("m", "Free play")] {
        let mut player = Player::classic(3);
        player
            .app
            .set_ending(Ending { after: Some(Duration::from_millis(300)), on_any_key: false });
        assert!(!player.types(keys).sees(text).waits(290).app.is_over());
        assert!(player.waits(10).app.is_over());
    }
}
