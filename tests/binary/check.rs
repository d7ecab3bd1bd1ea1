use serde_json::Value;

use crate::PUZZLES;
use crate::home::{Home, output, refusal};

#[track_caller]
fn assert_verdict(args: &str, list: &str, status: i32, verdict: &str) {
    let outcome = Home::new().run(&format!("check {args}"), list);
    assert_eq!((outcome.status, outcome.out.as_str()), (status, verdict));
}

#[test]
fn whatever_solve_prints_is_a_shortest_solution() {
    for puzzle in PUZZLES.into_iter().chain(["--start -/2,1/- --goal 2/-/1"]) {
        let puzzle =
            if puzzle.starts_with("--puzzle") { format!("4 {puzzle}") } else { puzzle.into() };
        let length = output(&format!("solve {puzzle} --count"));
        for format in ["words", "pairs", "json"] {
            let list = output(&format!("solve {puzzle} --format {format}"));
            assert_verdict(
                &puzzle,
                &list,
                0,
                &format!("Solved in {} moves, the shortest possible.\n", length.trim()),
            );
        }
    }
}

#[test]
fn a_long_way_round_names_the_first_wasted_move() {
    let verdict = "Solved in 4 moves, against the shortest 3.\nThe first wasted move is move 3, on line 4: disk 1 from Peg B to Peg A. Line 4 reads \"B A\".\n";
    assert_verdict("2", "A B\nA C\n\nB A\nA C\n", 0, verdict);
}

#[test]
fn an_illegal_move_is_placed_and_explained() {
    let verdict = "Move 2, on line 3, is illegal. Disk 2 can't go on disk 1: it is larger.\nThe position before it is 3,2/-/1.\nLine 3 reads \"1 3\".\n";
    assert_verdict("3", "# mine\n1 3\n1 3\nnonsense 1 2\n", 1, verdict);
}

#[test]
fn an_unfinished_list_is_told_what_remains() {
    assert_verdict("3", "1 3\n", 1, "Unfinished after 1 move, at 3,2/-/1: 6 moves to go.\n");
    let outcome = Home::new().run("check 1", "A -> B\n");
    assert!(
        outcome.status == 1
            && outcome
                .out
                .contains("The tower was built on the spare peg, Peg B, but it belongs on Peg C")
    );
    assert_verdict("1 --pegs A,C,B", "A -> B\n", 0, "Solved in 1 move, the shortest possible.\n");
}

#[test]
fn an_unreadable_list_gets_its_line_and_an_example() {
    let error = refusal("check 3", "1 3\nswap 1 and 2\n");
    assert!(
        error.contains("line 2, \"swap 1 and 2\"") && error.contains("line 1, \"1 3\""),
        "{error}"
    );
}

#[test]
fn it_insists_on_knowing_the_start() {
    assert!(refusal("check", "").contains("how many disks"));
    assert!(refusal("check 5 --puzzle scramble", "").contains("--seed"));
    assert!(refusal("check 3 --moves no-such-file", "").contains("can't open no-such-file"));
}

#[test]
fn a_list_is_read_from_a_file() {
    let home = Home::new();
    let file = home.write("list.txt", "\u{feff}1\t3\r\n");
    assert!(home.command("check 1 --moves").arg(file).output().unwrap().status.success());
}

#[test]
fn the_sample_lists_get_their_verdicts() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/lists");
    let rows: Vec<_> = include_str!("../data/lists/index.tsv")
        .lines()
        .skip(1)
        .filter_map(|row| row.split_once('\t'))
        .collect();
    let files = rows.iter().map(|(file, _)| file);
    let checked = Home::new()
        .command("check 3 --format json")
        .args(files)
        .current_dir(folder)
        .output()
        .unwrap();
    let verdicts: Vec<Value> = serde_json::from_slice(&checked.stdout).unwrap();
    assert_eq!((verdicts.len(), checked.status.code()), (31, Some(2)));
    for ((_, allowed), row) in rows.iter().zip(verdicts) {
        let verdict = row["verdict"].as_str().unwrap().replace("shortest", "solved");
        assert!(
            allowed.split(|symbol: char| !symbol.is_alphabetic()).any(|word| word == verdict),
            "{row}"
        );
    }
}

#[test]
fn a_tower_on_the_other_peg_is_legal_and_can_be_accepted() {
    let outcome = Home::new().run("check 2", "A C\nA B\nC B\n");
    let advice = "The list is a legal and shortest way to Peg B: add --any-peg to accept that.\n";
    assert!(outcome.status == 1 && outcome.out.ends_with(advice), "{outcome:?}");
    let accepted = "Solved in 1 move, the shortest possible.\nThe tower ends on Peg B.\n";
    assert_verdict("1 --any-peg --puzzle cyclic", "A B\n", 0, accepted);
    assert_eq!(Home::new().run("check 1 --any-peg", "A B\nB A\n").status, 1);
    assert!(refusal("check 4 --puzzle split --any-peg", "").contains("one tower"));
}

#[test]
fn many_files_get_a_row_each_and_none_becomes_a_formula() {
    let home = Home::new();
    let lists = [("=ann.txt", "1 3"), ("bo.txt", "1 2\n2 3"), ("cy.txt", "1 2"), ("di.txt", "2 3")];
    let folder = lists.map(|(name, list)| home.write(name, list))[0].with_file_name("");
    let check = |args| {
        let output = home.command(args).current_dir(&folder).output().unwrap();
        (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
    };
    let (status, table) = check("check 1 =ann.txt missing bo.txt cy.txt di.txt");
    let starts = [
        "=ann.txt  shortest    1  Solved",
        "missing   unreadable     can't open",
        "bo.txt    solved      2  Solved",
    ];
    assert!(
        status == 2 && table.lines().zip(starts).all(|(line, start)| line.starts_with(start)),
        "{table}"
    );
    assert!(
        table
            .ends_with("\n5 files: 1 shortest, 1 solved, 1 unfinished, 1 illegal, 1 unreadable.\n")
    );
    let (status, csv) = check("check --level 1 =ann.txt di.txt --format csv");
    let starts = [
        "file,verdict,moves,shortest,line,reason",
        "'=ann.txt,shortest,1,1,,",
        "di.txt,illegal,0,1,1,",
    ];
    assert!(
        status == 1
            && csv.lines().count() == 3
            && csv.lines().zip(starts).all(|(line, start)| line.starts_with(start)),
        "{csv}"
    );
}

#[test]
fn a_wasted_move_is_found_deep_in_a_list_and_never_guessed_from_a_bound() {
    let list = output("solve 64 --puzzle bicolor --format pairs --take 9000");
    let undone = list.lines().last().unwrap().chars().rev().collect::<String>();
    assert!(
        Home::new()
            .run("check 64 --puzzle bicolor", &(list + &undone))
            .out
            .contains("wasted move is move 9,001")
    );
    let out = Home::new().run("check 13 --puzzle four-pegs", "1 2\n2 1\n").out;
    assert!(out.ends_with(": at most 97 moves to go.\n"), "{out}");
}

#[test]
fn feedback_uses_the_students_names_and_names_the_usual_slips() {
    let feedback = |list| Home::new().run("check 3", list).out;
    let lists = [
        "X -> Y\nX -> Z\nY -> Z\n",
        "A B\nA C\nB C\nA B\nC A\nC B\nA B\n",
        "start -> end\nstart -> via\nstart -> via\n",
        "C -> A\nB -> A\n",
        "n = 3\nA C\nn = 2\nA B\nTraceback (most recent call last):\n  move(n)\nRecursionError: too deep\n",
    ];
    insta::assert_snapshot!(lists.map(|list| format!("{list}=> {}", feedback(list))).join("\n"));
}

#[test]
fn any_peg_names_the_first_move_that_is_wasted_for_the_peg_that_is_reached() {
    let out = Home::new().run("check 2 --any-peg", "1 2\n2 3\n1 2\n3 2\n").out;
    assert!(out.contains("ends on Peg 2") && out.contains("wasted move is move 1,"), "{out}");
}

#[test]
fn a_refusal_suggests_a_pattern_which_then_reads_the_list() {
    let list = "take 1 lot, 1 over 2\ntake 1 lot, 1 over 3\ntake 1 lot, 2 over 3\n";
    let home = Home::new();
    let refused = home.run("check 2", list);
    let (_, rest) = refused.err.split_once("--pattern '").expect(&refused.out);
    let pattern = rest.split('\'').next().unwrap();
    let mut command = home.command("check 2 --pattern");
    assert!(command.arg(pattern).arg(home.write("list", list)).output().unwrap().status.success());
    assert!(refusal("check 2 --pattern {from}", "").contains("{from} and {to}"));
}

#[test]
fn a_quoted_line_stays_text() {
    let list = "A C;=cmd|x \u{202e}\u{9b}\nA C;=cmd|x \u{202e}\u{9b}\n";
    for format in ["text", "csv", "json"] {
        let outcome = Home::new().run(&format!("check 3 --format {format}"), list);
        let said = outcome.out + &outcome.err;
        assert!(said.contains("=cmd") && !said.contains(['\u{202e}', '\u{9b}']), "{said}");
        assert_eq!(said.contains(";'=cmd"), format == "csv", "{said}");
    }
}
