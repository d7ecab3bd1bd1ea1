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
    let verdict = "Solved in 4 moves, against the shortest 3.\nThe first wasted move is move 3, on line 4: disk 1 from Auxiliary to Source.\n";
    assert_verdict("2", "A B\nA C\n\nB A\nA C\n", 0, verdict);
}

#[test]
fn an_illegal_move_is_placed_and_explained() {
    let verdict = "Move 2, on line 3, is illegal. Disk 2 can't go on disk 1: it is larger.\nThe position before it is 3,2/-/1.\n";
    assert_verdict("3", "# mine\n1 3\n1 3\nnonsense 1 2\n", 1, verdict);
}

#[test]
fn an_unfinished_list_is_told_what_remains() {
    assert_verdict("3", "1 3\n", 1, "Unfinished after 1 move, at 3,2/-/1: 6 moves to go.\n");
    let outcome = Home::new().run("check 1", "A -> B\n");
    assert!(
        outcome.status == 1
            && outcome.out.contains("The tower is on Auxiliary, but it belongs on Destination")
    );
    assert_verdict("1 --pegs A,C,B", "A -> B\n", 0, "Solved in 1 move, the shortest possible.\n");
}

#[test]
fn an_unreadable_list_gets_its_line_and_an_example() {
    let error = refusal("check 3", "1 3\nswap 1 and 2\n");
    assert!(error.contains("line 2, \"swap 1 and 2\"") && error.contains("\"A -> C\""), "{error}");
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
