//! Whatever the player does, in whatever window, the puzzle stays whole.

use std::collections::HashSet;
use std::num::NonZero;

use hanoi::dealer::{graded_riddle, riddle};
use hanoi::puzzle::{Difficulty, GamePosition, Puzzle, Seed};
use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::testing::{limited, seeded};
use crate::tui::render::{Bitmap, CellSize};
use crate::tui::terminal::Frames;

#[derive(Clone, Copy, Debug)]
enum Event {
    Input(Input),
    Resize(Size),
    Tick(u64),
}

fn event() -> impl Strategy<Value = Event> {
    let keys =
        [Keymap::default().all_keys(), vec![KeyCode::Backspace.into(), KeyCode::Char('9').into()]]
            .concat();
    let cell = || {
        prop_oneof![9 => (0..82_u16, 0..25_u16), 1 => any::<(u16, u16)>()]
            .prop_map(layout::Position::from)
    };
    let size = prop_oneof![(0..60_u16, 0..20_u16), (40..170_u16, 12..50_u16), Just((80, 24))];
    let input = prop_oneof![
        10 => select(keys).prop_map(Input::Key),
        1 => Just(Input::Key(KeyCode::Char('m').into())),
        5 => select(vec!['1', '2', '3', 'z', 'x', 'c']).prop_map(|symbol| Input::Key(KeyCode::Char(symbol).into())),
        3 => cell().prop_map(Input::Press),
        3 => cell().prop_map(Input::Drag),
        2 => cell().prop_map(Input::Release),
        1 => select(vec![Input::WheelUp, Input::WheelDown]),
    ];
    prop_oneof![
        24 => input.prop_map(Event::Input),
        1 => size.prop_map(|size| Event::Resize(size.into())),
        6 => (0..1000_u64).prop_map(Event::Tick),
    ]
}

fn setup() -> impl Strategy<Value = Setup> {
    let (puzzles, sizes) =
        (Puzzle::all().iter().collect::<Vec<_>>(), prop_oneof![1..5_u8, 1..=64_u8]);
    let free_play = (select(puzzles), sizes).prop_map(|(puzzle, size)| {
        standard(puzzle.name, size.clamp(*puzzle.sizes.start(), *puzzle.sizes.end()))
    });
    let with_limits = vec![
        limited("- 12,13,23", "2,1/-/-", "-/-/2,1"),
        limited("1,1,1 -", "1/-/-", "-/-/1"),
        limited("2,1,2,1 12,13,14,24,31,43", "2,1/-/-/-", "-/-/2,1/-"),
        limited("8,7,3,8 12,13,14,24,31,43", "8,7,6,5,4,3,2,1/-/-/-", "8,7,6,5,4/3,2,1/-/-"),
        riddle(christmas().date()),
        graded_riddle(Difficulty::Expert, Seed(1)),
    ];
    prop_oneof![2 => free_play, 1 => select(with_limits)]
}

fn blank_terminal(window: Size) -> (Frames, vt100::Parser) {
    let mut frames = Frames::default();
    frames.reset(window);
    let [rows, columns] = [window.height, window.width]
        .map(|cells| NonZero::new(cells).unwrap_or(NonZero::<u16>::MIN));
    (frames, vt100::Parser::new(rows, columns, 0))
}

/// Painting every image of a long game would make the test slow.
const MOST_PAINTED: usize = 40;

proptest! {
    #![proptest_config(seeded(220))]

    #[test]
    fn no_input_panics_loses_a_disk_or_stacks_one_illegally(
        setup in setup(),
        charset in select(vec![Charset::Unicode, Charset::Ascii]),
        cell in prop::option::weighted(0.4, (3..14_u16, 6..30_u16)),
        events in prop::collection::vec(event(), 0..150),
    ) {
        let mut player = Player::in_charset(setup, charset);
        let cell = cell.map(|(width, height)| CellSize { width, height });
        player.draws_with(cell.map_or(Renderer::Cells, Renderer::Pixels));
        let mut painted = HashSet::new();
        let (mut frames, mut terminal) = blank_terminal(player.app.cx.window);
        for event in events {
            match event {
                Event::Input(input) => drop(player.app.handle(input)),
                Event::Tick(milliseconds) => drop(player.app.advance(Duration::from_millis(milliseconds))),
                Event::Resize(window) => {
                    player.app.resize(window);
                    (frames, terminal) = blank_terminal(window);
                }
            }
            // The changes that a terminal is sent must add up to the whole frame.
            if cell.is_none() && player.app.cx.fits() {
                terminal.process(&frames.draw(&player.app));
                let rows = terminal.screen().rows(0, u16::MAX).map(|row| row.trim_end().to_owned());
                let whole = player.screen().replace('█', " ").replace('▀', "▄");
                prop_assert_eq!(rows.collect::<Vec<_>>(), whole.split('\n').map(str::trim_end).collect::<Vec<_>>());
            }
            let state = player.buttons_and_images();
            for (placed, _) in cell.iter().flat_map(|&cell| state.visible_images(player.app.cx.area(), cell)) {
                if painted.len() < MOST_PAINTED && painted.insert(placed.key) {
                    let bitmap = Bitmap::of(&*placed.image);
                    prop_assert!(bitmap.bytes().chunks(4).any(|pixel| pixel[3] > 0), "a clear image at {:?}", placed.bounds);
                }
            }
            let (setup, position) = (player.game().setup(), player.game().position());
            // Reading it back checks the stacking, and admitting it counts the disks.
            prop_assert_eq!(&position.to_string().parse::<GamePosition>().unwrap(), position);
            prop_assert_eq!(setup.puzzle.check_position(position, setup.size()), Ok(()));
            prop_assert_eq!(setup.rules().overfull_peg(position), None);
            prop_assert!(player.app.play.driver.hand().held().is_none_or(|hand| position.top(hand.home) == Some(hand.disk)));
        }
    }
}
