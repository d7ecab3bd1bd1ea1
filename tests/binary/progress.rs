//! Levels, the daily puzzle and stars, through the command line and plain mode.

use serde_json::{Value, json};

use crate::home::{Home, output, refusal};

fn solution(args: &str) -> String {
    output(&format!("solve {args} --format pairs"))
}

fn listed(home: &Home, command: &str) -> Vec<Value> {
    serde_json::from_str(&home.run(&format!("{command} --format json"), "").out).unwrap()
}

#[test]
fn every_level_is_won_in_plain_mode_and_listed_with_its_stars() {
    let home = Home::new();
    let levels = listed(&home, "levels");
    let first = json!({"number": 1, "title": "One disk", "puzzle": "classic", "start": "1/-/-", "goal": "-/-/1", "heights": null, "routes": null, "shortest": 1, "stars": 0});
    assert_eq!(levels[0], first);
    let script: String = (1..=levels.len())
        .map(|number| solution(&format!("--level {number}")) + "next\n")
        .collect();
    assert_eq!(
        home.run("--plain --level 1", &script).out.matches("You get 3 stars").count(),
        levels.len()
    );
    assert!(listed(&home, "levels").iter().all(|level| level["stars"] == 3));
    assert!(home.run("--plain", "menu\n").out.contains("Levels: 204 of 204 stars"));
}

#[test]
fn a_level_or_a_day_that_does_not_exist_is_refused() {
    for level in ["0", "69", "-1", "x"] {
        assert!(refusal(&format!("solve --level {level}"), "").contains("from 1 to 68"));
    }
    assert!(refusal("solve --daily=2027-02-29", "").contains("no such day"));
    assert!(refusal("solve --daily=01/02/2027", "").contains("year-month-day"));
    assert!(refusal("solve --daily 2027-01-31", "").contains("--daily=2027-01-31"));
    assert!(refusal("solve --level 3 --puzzle cyclic", "").contains("cannot be used"));
}

#[test]
fn a_daily_win_leaves_a_line_to_paste_and_a_record() {
    let (home, day) = (Home::new(), "--daily=2020-01-06");
    let (moves, length) = (solution(day), output(&format!("solve {day} --count")));
    let length = length.trim();
    assert_eq!(home.run(&format!("check {day}"), &moves).status, 0);
    let out = home.run(&format!("--plain {day}"), &moves).out;
    assert!(
        out.ends_with(&format!("\nhanoi {day} | {length}/{length} moves | ★★★\n"))
            && !out.contains("in a row"),
        "{out}"
    );
    let record = &listed(&home, "records")[0];
    assert_eq!(
        (&record["daily"], &record["stars"], &record["best_time_ms"]),
        (&json!("2020-01-06"), &json!(3), &Value::Null)
    );
}

#[cfg(unix)]
#[test]
fn the_day_is_the_local_one() {
    let greeting = |zone| {
        let home = Home::new();
        String::from_utf8(home.command("--plain --daily").env("TZ", zone).output().unwrap().stdout)
            .unwrap()
    };
    // These zones are 26 hours apart, so they never have the same date.
    assert_ne!(greeting("AAA-14")[..16], greeting("BBB12")[..16]);
}

#[test]
fn plain_mode_lists_the_wasted_moves_and_goes_back_to_one() {
    let out = Home::new().run("2 --plain", "1 3\n3 2\n1 3\n2 1\n1 3\nretry 4\n").out;
    assert!(
        out.contains("Wasted moves: 1; 4.")
            && out.contains("You get 1 star. Two stars take 3 moves"),
        "{out}"
    );
    assert!(out.ends_with("Moves 3, shortest 3.\n"), "{out}");
}

#[cfg(unix)]
#[test]
fn the_board_opens_where_it_was_left_and_todays_win_is_left_in_the_shell() {
    use crate::window::Window;
    let home = Home::new();
    Window::open(&home, "5").types("13n---zxc").sees("Solved").quits();
    Window::open(&home, "").sees("3 disks").sees("Moves 0").quits();
    let day = "--daily=2027-01-31";
    let keys: String = solution(day).split_whitespace().collect();
    let mut window = Window::open(&home, day);
    // A win needs a second on the clock, or it is too fast to have a time.
    window.types(&keys[..2]).sees("0:01").types(&keys[2..]).sees("Solved").quits();
    assert!(
        window.screen().starts_with(&format!("hanoi {day} | "))
            && window.screen().ends_with(" s | ★★★"),
        "{}",
        window.screen()
    );
}

#[test]
fn records_names_the_wins_that_its_table_has_no_row_for() {
    for (game, told) in [
        ("--level 5", "You have won 1 level. `hanoi levels` lists your stars.\n"),
        ("--daily=2020-01-06", "You have won 1 daily puzzle.\n"),
        ("--puzzle scramble --seed 42", "You have won scrambles of 1 size.\n"),
    ] {
        let home = Home::new();
        home.plays(&format!("--plain {game}"), &solution(game));
        let out = home.run("records", "").out;
        assert!(out.starts_with(told) && out.contains("--format json"), "{out}");
        home.plays("--plain 1", "1 3\n");
        assert_eq!(home.run("records", "").out.lines().count(), 2);
    }
    assert!(Home::new().run("records", "").out.starts_with("No records yet"));
}

#[test]
fn the_records_of_days_name_the_puzzle_that_each_day_deals() {
    let home = Home::new();
    home.plays("--plain --daily=2027-01-31", &solution("--daily=2027-01-31"));
    let record = &listed(&home, "records")[0];
    assert_eq!((&record["puzzle"], &record["disks"]), (&json!("bicolor"), &json!(4)));
}

#[test]
fn records_that_cannot_be_read_are_an_error_that_names_the_cause() {
    for command in ["records", "records --format json", "levels"] {
        for (text, cause) in
            [(Some(r#"{"version": 99}"#), "newer"), (Some("{"), "damaged"), (None, "ordinary file")]
        {
            let home = Home::new();
            match text {
                Some(text) => drop(home.write("records.json", text)),
                None => std::fs::create_dir_all(home.file("records.json")).unwrap(),
            }
            let outcome = home.run(command, "");
            assert_eq!((outcome.status, outcome.out.as_str()), (2, ""), "{outcome:?}");
            assert!(
                outcome.err.contains("records.json") && outcome.err.contains(cause),
                "{outcome:?}"
            );
            assert_eq!(home.run(command, "").err, outcome.err, "a listing changes no file");
        }
    }
}

#[test]
fn a_time_that_no_hand_could_make_is_listed_as_missing() {
    let home = Home::new();
    let best = r#"{"fewest_moves": 7, "best_time_ms": 3, "perfect": true}"#;
    home.write(
        "records.json",
        &format!(r#"{{"version": 1, "records": {{"classic": {{"3": {best}}}}}}}"#),
    );
    let table = home.run("records", "").out;
    assert!(table.ends_with(" 7          -  perfect\n"), "{table}");
    assert_eq!(listed(&home, "records")[0]["best_time_ms"], Value::Null);
}

#[cfg(unix)]
#[test]
fn plain_mode_asks_a_player_at_a_terminal_and_takes_only_yes_for_an_answer() {
    let home = Home::new();
    let mut window =
        crate::window::Window::shell(&home, r#"exec "$HANOI" --plain --riddle=2026-12-28"#);
    window.sees("or help").types("solve\nsolve\nhint\n").sees("After a hint");
    window.types("n\n").sees("Nothing has changed").types("yes\n").sees("Nothing was asked");
    assert!(!window.screen().contains("Move 1"), "{}", window.screen());
    window.types("hint\nyes\n").sees("9 moves to go");
}
