//! The riddles by difficulty, on the command line and in plain mode.

use serde_json::{Value, json};

use crate::home::{Home, output, refusal};

const RIDDLE: &str = "--difficulty medium --seed 2";

fn solution(riddle: &str) -> String {
    output(&format!("solve {riddle} --format pairs"))
}

#[test]
fn solve_names_the_seed_that_it_dealt_and_check_takes_it() {
    let home = Home::new();
    let dealt = home.run("solve --difficulty Expert", "");
    let flags = dealt.err.strip_prefix("Riddle with ").unwrap().split(',').next().unwrap();
    assert_eq!(output(&format!("solve {flags}")), dealt.out);
    assert!(home.run(&format!("check {flags}"), &dealt.out).out.starts_with("Solved"));
}

#[test]
fn a_wrong_use_of_difficulty_is_refused_with_its_cause() {
    for (args, cause) in [
        ("solve --difficulty tricky", "easy, medium, hard, expert"),
        ("solve --difficulty easy 5", "--seed 42"),
        ("solve --difficulty easy --riddle", "cannot be used"),
        ("solve --difficulty easy --puzzle scramble", "cannot be used"),
        ("--riddle hard", "--difficulty hard"),
        ("riddle", "--riddle"),
        ("solve 3 --seed 1", "--difficulty"),
        ("check --difficulty easy", "a riddle needs the seed"),
    ] {
        assert!(refusal(args, "").contains(cause), "{args}");
    }
}

#[test]
fn plain_mode_resumes_a_riddle_tells_its_idea_and_goes_on() {
    let (home, moves) = (Home::new(), solution(RIDDLE));
    let (first, rest) = moves.split_at(4);
    home.plays("--plain", &format!("riddle medium 2\n{first}"));
    assert_eq!(home.run("export --difficulty medium --format pairs", "").out, first);
    let out = home
        .run("--plain --difficulty medium", &format!("{rest}next\nrecords\nriddle tricky\n"))
        .out;
    for words in [
        "Riddle, medium, seed 2.",
        "Resumed your game at move 1",
        "the shortest possible.\nRushing each disk home, from the largest down, takes 12 moves, not 10.\n",
        "Type next for a medium riddle.\nRiddle, medium, seed",
        "Riddles, medium: 1 solved, 100% perfect at the first try.\n",
        "easy, medium, hard or expert",
    ] {
        assert!(out.contains(words), "{words}: {out}");
    }
    let export = home.run("export --format pairs", "");
    assert!(
        export.out == moves && export.err.contains("--difficulty=medium --seed=2"),
        "{export:?}"
    );
    assert!(home.run("export --difficulty medium --seed 3", "").err.contains("only the last win"));
}

#[test]
fn plain_mode_gives_the_tip_shows_the_idea_and_tells_what_a_longer_win_kept() {
    let riddle = "--difficulty medium --seed 6101";
    let run = |lines: &str| Home::new().run(&format!("--plain {riddle}"), lines).out;
    let shortest = run(&format!("tip\n{}review\n", solution(riddle)));
    let longer =
        run(&"24 21 42 21 32 24 12 24 12 23 42 23 12 24 12 42 21 review ".replace(' ', "\n"));
    let shown = "See move 4 of a shortest way: disk 2 from Peg 1 to Peg 2, from the position 5,3,2/4/-/1.\n";
    for (out, words) in [
        (&shortest, "Disk 4 need not go all the way home at once.\n"),
        (
            &shortest,
            "Solved with a hint's help in 13 moves, the shortest possible.\nDisk 4 waits on Peg 2",
        ),
        (&shortest, "Hurrying it takes 17 moves, not 13.\nSee move 4 of a shortest way"),
        (&longer, "You took disk 4 home without a wait. No way that does so is shorter than 17.\n"),
        (&longer, &format!("while others move.\n{shown}Moves 3 and 4 cost 4 extra moves.")),
    ] {
        assert!(out.contains(words), "{words}: {out}");
    }
}

#[test]
fn the_records_in_json_count_each_difficulty_and_each_days_riddle() {
    let home = Home::new();
    for riddle in [RIDDLE, "--riddle=2026-12-29"] {
        home.plays(&format!("--plain {riddle}"), &solution(riddle));
    }
    let (other, moves) = ("--difficulty medium --seed 3", solution("--difficulty medium --seed 3"));
    let back: String = moves[..3].chars().rev().collect();
    home.plays(&format!("--plain {other}"), &format!("{}{back}\n{moves}", &moves[..4]));
    let rows: Vec<Value> =
        serde_json::from_str(&home.run("records --format json", "").out).unwrap();
    let told: Vec<_> =
        rows.iter().map(|row| json!([row["riddle"], row["difficulty"], row["riddles"]])).collect();
    assert_eq!(
        told,
        [
            json!(["2026-12-29", null, { "solved": 1, "perfect": 1, "extra_moves": [0, 0, 0, 0, 0, 0, 0, 0, 0] }]),
            json!([null, "medium", { "solved": 2, "perfect": 1, "extra_moves": [0, 0, 1, 0, 0, 0, 0, 0, 0] }]),
        ]
    );
    assert!(
        home.run("records", "")
            .out
            .starts_with("You have won 3 riddles.\nRiddles of the day: 1 solved")
    );
}
