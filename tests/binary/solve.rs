use std::fs::File;
use std::io::Read;

use crate::home::{Home, output, refusal};

#[test]
fn the_three_formats_are_exact() {
    let words = "No. of disks: 2\nSequence of Moves\n1. Source → Auxiliary\n2. Source → Destination\n3. Auxiliary → Destination\n";
    assert_eq!(output("solve 2"), words);
    assert_eq!(output("solve 2 --format pairs"), "1 2\n1 3\n2 3\n");
    assert_eq!(output("solve 2 --format json"), "[[1,0,1],[2,0,2],[1,1,2]]\n");
    assert_eq!(output("solve 2 --format json --take 0"), "[]\n");
    assert_eq!(
        output("solve 2 --puzzle split"),
        "No. of disks: 2\nSequence of Moves\n1. Peg 1 → Peg 2\n"
    );
}

#[test]
fn without_a_number_it_asks_on_standard_error() {
    let outcome = Home::new().run("solve --count", "5\r\n");
    assert_eq!(
        (outcome.out.as_str(), outcome.err.as_str()),
        ("31\n", "Number of disks (1 to 64): ")
    );
    assert!(refusal("solve", "").contains("from 1 to 64"));
    assert_eq!(output("solve --puzzle bicolor --count"), "29\n");
}

#[test]
fn a_bad_number_gets_the_range() {
    for number in ["0", "-3", "−3", "65", "abc"] {
        assert!(refusal(&format!("solve {number}"), "").contains("must be from 1 to 64"));
        assert!(refusal(number, "").contains("must be from 1 to 64"));
    }
    let tower = "13,12,11,10,9,8,7,6,5,4,3,2,1";
    assert!(
        refusal(&format!("solve --puzzle four-pegs --goal -/{tower}/-/-"), "")
            .contains("at most 12 disks")
    );
}

#[test]
fn any_part_of_64_disks_is_at_hand() {
    assert_eq!(output("solve 64 --count"), "18446744073709551615\n");
    assert!(output("solve 64 --at 9223372036854775808").ends_with(",2,1/64\n"));
    let slice = output("solve 64 --skip 9223372036854775807 --take 2");
    assert!(slice.ends_with("Moves\n9223372036854775808. Source → Destination\n9223372036854775809. Auxiliary → Destination\n"));
    assert!(
        refusal("solve 3 --at 8", "").contains("has 7 moves")
            && refusal("solve 3 --skip 8", "").contains("has 7 moves")
    );
}

#[test]
fn positions_give_the_size_and_are_checked() {
    assert_eq!(output("solve --start 3/-/2,1 --goal 2,1/-/3 --count"), "5\n");
    assert_eq!(output("solve --start -/-/3,2,1 --format pairs"), "");
    assert_eq!(output("solve --goal -/2,1/- --at 0"), "2,1/-/-\n");
    assert!(refusal("solve 4 --start 2,1/-/-", "").contains("disagree"));
    assert!(refusal("solve --start 3,1/-/-", "").contains("disk 2 is missing"));
    assert!(
        refusal("solve --start 1,2/-/-", "").contains("on peg 1, disk 2 is on the smaller disk 1")
    );
}

#[test]
fn every_puzzle_goes_to_64() {
    assert_eq!(output("solve 64 --puzzle bicolor --count"), "95692484882368298813\n");
    assert_eq!(output("solve 64 --puzzle four-pegs --format pairs").lines().count(), 18_433);
    let last = "3433683820292512484657849089280";
    let end = output(&format!("solve 64 --puzzle adjacent --skip {}79", &last[..29]));
    assert!(end.ends_with(&format!("Moves\n{last}. Auxiliary → Destination\n")), "{end}");
}

#[test]
fn six_pairs_take_310_moves() {
    assert_eq!(output("solve 6 --puzzle bicolor --count"), "310\n");
}

/// Seeds are shared, and saved solver runs are retraced, across releases.
#[test]
fn seeds_and_the_choice_between_equal_solutions_never_change() {
    let outcome = Home::new().run("solve 8 --puzzle scramble --seed 42 --at 0", "");
    assert_eq!(outcome.out, "6,5,3/8,7,4,2/1\n");
    assert!(outcome.err.contains("--seed 42"));
    let solutions = ["3 --puzzle bicolor", "6 --puzzle four-pegs", "--start 2/-/1 --goal 1/-/2"];
    insta::assert_snapshot!(
        solutions.map(|args| output(&format!("solve {args} --format json"))).concat()
    );
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let home = Home::new();
    let mut child = home.command("solve 64").spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn a_huge_file_is_refused_with_its_size() {
    let home = Home::new();
    let file = home.write("moves.txt", "");
    let to_file = |args| home.command(args).stdout(File::create(&file).unwrap()).output().unwrap();
    let refused = to_file("solve 33 --format pairs");
    assert!(
        refused.status.code() == Some(2)
            && String::from_utf8_lossy(&refused.stderr).contains("about 34 GB")
    );
    assert!(to_file("solve 33 --format pairs --take 5").status.success());
    assert_eq!(file.metadata().unwrap().len(), 20);
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    let output =
        Home::new().command("solve 3").stdout(File::create("/dev/full").unwrap()).output().unwrap();
    assert!(
        output.status.code() == Some(1)
            && String::from_utf8_lossy(&output.stderr).contains("No space left")
    );
}
