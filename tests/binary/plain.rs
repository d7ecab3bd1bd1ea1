use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::thread;
use std::time::Duration;

use crate::home::Home;

#[test]
fn every_answer_is_told_in_words() {
    let outcome = Home::new()
        .run("2 --plain", "1 3\n1 3\nhint\nundo\nboard\n\x1b[2J\nA to B\r\nsolve\nquit\n1 2\n");
    assert_eq!(outcome.status, 0);
    insta::assert_snapshot!(outcome.out.split(" Time").next().unwrap());
}

#[test]
fn it_resumes_and_sets_records_like_the_full_game() {
    let home = Home::new();
    home.plays("2 --plain", "1 2\n");
    let out = home.run("--plain --ascii", "1 3\n2 3\n").out;
    assert!(
        out.is_ascii()
            && out.contains("Resumed your game at move 1")
            && out.contains("Solved in 3 moves"),
        "{out}"
    );
    let records = home.run("records", "").out;
    assert!(
        records.starts_with(
            "Puzzle     Disks  Fewest moves  Best time\nclassic        2             3"
        ),
        "{records}"
    );
}

#[test]
fn the_solver_does_not_read_out_64_disks() {
    let out = Home::new().run("64 --plain", "solve\n").out;
    assert!(
        out.contains("Solved with the solver's help in 18,446,744,073,709,551,615 moves"),
        "{out}"
    );
}

#[test]
fn undoing_a_restart_returns_to_where_the_player_was() {
    let home = Home::new();
    let out = home.run("2 --plain", "1 2\nsolve\nundo\nundo\nrestart\nundo\n").out;
    assert!(out.ends_with("Undid the restart. Moves 0.\n"), "{out}");
    assert!(home.run("--plain", "redo\n").out.ends_with("Moves 1.\n"));
}

#[test]
fn piped_moves_set_no_time() {
    let home = Home::new();
    let mut game = home.command("2 --plain").spawn().unwrap();
    let (mut input, mut lines) =
        (game.stdin.take().unwrap(), BufReader::new(game.stdout.take().unwrap()).lines());
    writeln!(input, "1 2").unwrap();
    assert!(lines.any(|line| line.unwrap().starts_with("Move 1:")));
    // Moves that came faster than a hand could make them would set no time anyway.
    thread::sleep(Duration::from_millis(200));
    writeln!(input, "1 3\n2 3").unwrap();
    drop(input);
    assert!(game.wait().unwrap().success());
    let records = home.run("records", "").out;
    assert!(records.ends_with("classic        2             3          -  perfect\n"), "{records}");
}

#[test]
fn input_that_cannot_be_read_is_named_as_the_cause() {
    let home = Home::new();
    let write_only = File::create(home.write("input", "")).unwrap();
    // Rust reads a descriptor that is not open for reading as empty, so Unix gets a folder.
    let input = if cfg!(unix) { File::open("/").unwrap() } else { write_only };
    let output = home.command("--plain").stdin(input).output().unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("can't read the input: "));
}

#[test]
fn the_menus_pages_and_a_tip_are_told_when_asked_for() {
    let home = Home::new();
    assert!(home.run("--plain", "records\n").out.contains("Win a level"));
    let moves = home.run("solve --daily=2020-01-06 --format pairs", "").out;
    home.plays("--plain --daily=2020-01-06", &format!("{moves}play classic 1\n1 3\n"));
    let asked = "today\ncalendar 2020-01\ncalendar soon\npuzzles\nrecords\ntip\n";
    let out = home.run("--plain --level 22", asked).out;
    for told in [
        "Your best streak is 0 days",
        "2020-01-06: daily 3 stars, riddle no stars.",
        "as in calendar 2027-01",
        "Disks move only to a neighbouring peg. Type play adjacent",
        "2 puzzles won, 2 perfect",
        "Tower of Hanoi, 1 disk: 3 stars; fewest moves 1.",
    ] {
        assert!(out.contains(told), "{told} in\n{out}");
    }
    assert!(out.ends_with("one move too many.\n") && out.matches("too many").count() == 1, "{out}");
}

#[test]
fn explain_gives_the_lessons_in_lines() {
    let out = Home::new().run("3 --plain", "13\nexplain\nexplain map\nexplain why\n").out;
    insta::assert_snapshot!(out.split_once("or help.\n").unwrap().1);
}

#[test]
fn play_with_a_number_changes_the_size_and_twins_are_explained_once() {
    let out = Home::new().run("--plain --puzzle bicolor", "play 2\nplay classic\nplay 1\n13\n").out;
    assert_eq!(out.matches("2r is the red disk 2").count(), 1, "{out}");
    assert!(out.contains("2 pairs") && out.contains("Solved in 1 move"), "{out}");
}
