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
    let verdict = "Move 2, on line 3, is illegal. Disk 2 can't go on disk 1: it is larger.\nBefore it, Peg 1 has disks 2 and 3, and Peg 3 has disk 1.\nLine 3 reads \"1 3\".\n";
    assert_verdict("3", "# mine\n1 3\n1 3\nnonsense 1 2\n", 1, verdict);
}

#[test]
fn an_unfinished_list_is_told_what_remains() {
    let verdict = "Unfinished after 1 move: 62 moves to go.\nAt the end, Peg 1 has disks 2–6, and Peg 2 has disk 1.\n";
    assert_verdict("6", "1 2\n", 1, verdict);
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
fn an_unreadable_list_gets_its_line_and_what_to_do_next() {
    let lists = [
        "hello\n",
        "1 3\nswap 1 and 2\n",
        "A -> C\nA ->\n",
        "1 3\n1 7\n",
        "oak to fir\noak to elm\nfir to elm\n",
        "S to T\nS to R\nT to R\n",
        "von 3 nach 1\nvon 2 nach 1\n",
        "Ebene 7: A nach C\nEbene 9: A nach B\nEbene 7: C nach B\n",
        "n = 4\nA B\n",
    ];
    let told = |list| format!("{list}=> {}", refusal("check 3", list));
    insta::assert_snapshot!(lists.map(told).join("\n"));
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
    let rows: Vec<&str> = include_str!("../data/lists/index.tsv").lines().skip(1).collect();
    assert_eq!(rows.len(), 54);
    for row in rows {
        let [file, allowed, args] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let home = Home::new();
        let mut command = home.command("check --format json");
        for (part, is_quoted) in args.split('\'').zip([false, true].into_iter().cycle()) {
            if is_quoted {
                command.arg(part)
            } else {
                command.args(part.split_whitespace())
            };
        }
        let checked = command.arg(file).current_dir(folder).output().unwrap();
        let verdicts: Value = serde_json::from_slice(&checked.stdout).unwrap();
        let verdict = verdicts[0]["verdict"].as_str().unwrap().replace("shortest", "solved");
        assert!(allowed.split(" or ").any(|word| word == verdict), "{verdicts}");
    }
}

#[test]
fn a_tower_on_the_other_peg_is_legal_and_can_be_accepted() {
    let outcome = Home::new().run("check 2", "A C\nA B\nC B\n");
    let way = "The list is a legal and shortest way to Peg B.\n";
    assert!(outcome.status == 1 && outcome.out.contains(way), "{outcome:?}");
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
    assert!(out.lines().next().unwrap().ends_with(": at most 97 moves to go."), "{out}");
}

#[test]
fn feedback_uses_the_students_names() {
    let feedback = |list| Home::new().run("check 3", list).out;
    let lists = [
        "X -> Y\nX -> Z\nY -> Z\n",
        "A B\nA C\nB C\nA B\nC A\nC B\nA B\n",
        "start -> end\nstart -> via\nstart -> via\n",
        "3 -> 1\n2 -> 1\n",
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
fn a_pattern_reads_a_list_that_is_refused_without_it() {
    let home = Home::new();
    let list = home.write("list", "auf 2 von 1\nauf 3 von 1\nauf 3 von 2\n");
    let status = |args: &[&str]| {
        home.command("check 2").args(args).arg(&list).output().unwrap().status.code()
    };
    assert_eq!([status(&[]), status(&["--pattern", "auf {to} von {from}"])], [Some(2), Some(0)]);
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
