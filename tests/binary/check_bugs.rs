//! What `check` tells a teacher about a wrong program, and where its advice leads.

use serde_json::Value;

use crate::home::{Home, refusal};

/// The second recursive call has the spare and the goal swapped.
const SWAPPED: &str = "A C\nA B\nB C\nA C\nC A\nC B\nB A\n";
const NAMED: &str = "This is what the usual procedure prints if its second recursive call passes the spare and the goal the wrong way round. That call should carry the smaller tower from the spare peg to the goal.";

#[test]
fn the_bug_follows_the_fault_in_every_format() {
    let check = |format: &str| Home::new().run(&format!("check 3 --format {format}"), SWAPPED);
    let [text, csv, json] = ["text", "csv", "json"].map(check);
    assert_eq!([text.status, csv.status, json.status], [1; 3]);
    assert!(text.out.starts_with("Move 3, on line 3, is illegal."), "{text:?}");
    assert!(text.out.ends_with(&format!("Line 3 reads \"B C\".\n{NAMED}\n")), "{text:?}");
    assert!(csv.out.ends_with(&format!("{NAMED}\"\n")), "{csv:?}");
    let rows: Value = serde_json::from_str(&json.out).unwrap();
    assert!(rows[0]["reason"].as_str().unwrap().ends_with(NAMED), "{json:?}");
}

#[test]
fn a_class_is_told_its_bugs_with_the_commonest_first() {
    let home = Home::new();
    let lists = [("a", "A B\nA C\nB C\n"), ("b", SWAPPED), ("c", "A C\nA C\n"), ("d", SWAPPED)];
    let files = lists.map(|(name, list)| home.write(name, list));
    let table = home.command("check 3").args(files).output().unwrap().stdout;
    let table = String::from_utf8(table).unwrap();
    let summary = [
        "4 files: 1 unfinished, 3 illegal.",
        "In 2 files, the second recursive call passes the spare and the goal the wrong way round.",
        "In 1 file, the base case prints nothing.",
    ];
    assert_eq!(table.lines().skip(4).collect::<Vec<_>>(), summary);
}

#[test]
fn a_first_move_from_an_empty_peg_stays_unreadable_and_gets_the_bug_with_an_if() {
    let told = refusal("check 2", "B A\nC A\nC B\n");
    let bug = "If the tower starts on the first peg, this is what the usual procedure prints if its calls all print the two pegs the wrong way round.";
    assert!(told.contains("add --pegs A,B,C") && told.contains(bug), "{told}");
}

#[test]
fn the_pegs_flag_that_is_advised_gives_a_verdict() {
    for list in ["right to left\n", "from oak to fir\nfrom oak to fir\n", "C A\nB A\n"] {
        let told = refusal("check 3", list);
        let names = told.split("--pegs ").nth(1).unwrap().split([' ', ';']).next().unwrap();
        let outcome = Home::new().run(&format!("check 3 --pegs {names}"), list);
        assert_eq!(outcome.status, 1, "{told}{outcome:?}");
    }
}

#[test]
fn a_go_panic_after_printed_stacks_is_a_crash() {
    let stacks = "Tower status: [3 2]\nTower status: []\nTower status: [1]\n";
    let panic = "panic: runtime error: index out of range [-1]\n\ngoroutine 1 [running]:\n\
        main.(*Tower).pop(...)\n\t/h/main.go:14\nmain.move(0x0, 0x1)\n\t/h/main.go:31 +0x2d4\nexit status 2\n";
    let outcome = Home::new().run("check 3", &format!("{stacks}1 -> 3\n{stacks}{panic}"));
    assert!(outcome.out.starts_with("Unfinished after 1 move"), "{outcome:?}");
    assert!(outcome.out.contains("crashed. Line 8 reads \"panic: runtime error"), "{outcome:?}");
    let told = refusal("check 3", &format!("{stacks}{stacks}{panic}"));
    assert!(told.contains("is a crash report") && !told.contains("--pegs"), "{told}");
}

#[test]
fn a_peg_that_is_called_by_a_word_is_the_left_peg() {
    let out = Home::new().run("check 3", "left right\nmiddle right\n").out;
    assert!(out.contains("illegal. The middle peg is empty"), "{out}");
    assert!(
        out.contains("Before it, the left peg has disks 2 and 3, and the right peg has"),
        "{out}"
    );
}
