//! The parts of a screen keep their distance, on every board that the game deals.

use hanoi::dealer::{daily, graded_riddle, riddle};
use hanoi::puzzle::{Difficulty, Level, Puzzle, Seed};
use jiff::ToSpan;

use super::*;
use crate::text::Lesson;

const USUAL_WINDOWS: [(u16, u16); 5] = [(80, 24), (80, 25), (100, 30), (120, 30), (120, 40)];

/// Ten weeks have every kind of daily puzzle twice.
fn days() -> impl Iterator<Item = Setup> {
    christmas().date().series(1.day()).take(70).flat_map(|day| [daily(day), riddle(day)])
}

fn dealt_boards() -> impl Iterator<Item = Setup> {
    let graded = Difficulty::ALL
        .into_iter()
        .flat_map(|difficulty| (0..10).map(move |seed| graded_riddle(difficulty, Seed(seed))));
    let free_play = Puzzle::all().iter().map(|puzzle| standard(puzzle.name, puzzle.default_size));
    Level::all().map(Setup::of_level).chain(days()).chain(graded).chain(free_play)
}

/// A label of a peg that runs into the next one, or is cut short, makes a word that is none of theirs.
#[track_caller]
fn assert_labels_are_apart(screen: &str) {
    let is_height = |word: &&str| ["disks", "disk", "high"].contains(word);
    let has_labels = |row: &&str| {
        let words: Vec<&str> = row.split_whitespace().collect();
        let is_height =
            words.iter().any(is_height) || row.contains("height") || row.contains(" hig");
        (is_height || row.contains('→')) && !row.contains(['·', '.', '['])
    };
    for row in screen.lines().filter(has_labels) {
        let letters: Vec<char> = row.chars().collect();
        let is_mixed = |pair: &[char]| {
            pair.iter().any(char::is_ascii_digit) && pair.iter().any(char::is_ascii_lowercase)
        };
        let runs_on = ["smax", "kmax", "hig "].iter().any(|touching| row.contains(touching))
            || row.split_whitespace().any(|word| word.matches('→').count() > 1);
        assert!(!runs_on && !letters.windows(2).any(is_mixed), "{row:?} in\n{screen}");
    }
}

#[test]
fn two_labels_never_touch_on_the_board_or_in_the_menu() {
    for setup in dealt_boards().filter(Setup::has_limits) {
        let mut player = Player::at(setup);
        for (width, height) in WINDOWS.into_iter().chain(USUAL_WINDOWS) {
            assert_labels_are_apart(&player.resize(width, height).screen());
            assert_labels_are_apart(&player.types("m").screen());
            player.types("m");
        }
    }
}

#[track_caller]
fn assert_row_under_names_is_blank(player: &Player) {
    let screen = player.screen();
    let is_names = |row: &&str| {
        row.contains("2 Auxiliary")
            || ["Peg 1", "Peg 2", "Peg 3"].iter().all(|name| row.contains(name))
    };
    let mut below = screen.lines().skip_while(|row| !is_names(row)).skip(1);
    // The arcs of the routes hang from the names.
    assert_eq!(below.find(|row| !row.contains('╰')), Some(""), "{screen}");
}

#[test]
fn the_pegs_names_never_touch_the_message() {
    for setup in dealt_boards() {
        let mut player = Player::at(setup);
        // The task, a hint or the question before one, and the solver, running and paused.
        for keys in ["", "h", "ysy", "a"] {
            player.types(keys);
            for (width, height) in USUAL_WINDOWS {
                assert_row_under_names_is_blank(player.resize(width, height));
            }
        }
        let mut player = Player::at(player.game().setup().clone());
        if player.wins(0).screen().contains("Peg 2 ") {
            assert_row_under_names_is_blank(&player);
        }
    }
}

#[test]
fn the_chosen_card_of_a_day_has_a_number_on_every_disk() {
    for setup in days() {
        let mut player = Player::at(setup.clone());
        player.types("m");
        for (width, height) in USUAL_WINDOWS {
            let screen = player.resize(width, height).screen();
            for (disk, _) in setup.start.disks() {
                let on_disk = |before| screen.matches(&format!("{before}{disk}")).count();
                assert!(on_disk('█') + on_disk('•') >= 2, "disk {disk} in\n{screen}");
            }
        }
    }
}

#[test]
fn a_lesson_has_a_blank_row_above_it_and_below_it() {
    for lesson in [Lesson::Rule, Lesson::Recursion, Lesson::Binary] {
        for (width, height) in USUAL_WINDOWS {
            let mut player = Player::watching_from(standard("classic", 4), Start::Paused);
            player.app.explain(lesson);
            let screen = player.resize(width, height).screen();
            let note = (lesson == Lesson::Recursion).then_some("Trust this call");
            for part in [lesson.title(), "Paused"].into_iter().chain(note) {
                let at = player.find(part).unwrap();
                assert_eq!(screen.lines().nth(usize::from(at.y) - 1), Some(""), "{screen}");
            }
        }
    }
}
