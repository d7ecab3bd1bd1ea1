//! Boards with heights and routes, the riddle of the day and `export`, on the command line.

use crate::PUZZLES;
use crate::home::{Home, output, refusal};

const ONE_WAY: &str = "2 --routes 12,13,23";

#[test]
fn the_flags_of_any_puzzle_set_up_the_same_puzzle() {
    assert_eq!(
        output("solve --level 58 --setup"),
        "--puzzle=four-pegs --start=-/-/3,2,1/4 --goal=4,2,1/-/-/3 --heights=3,1,3,1 --routes=12,23,34,41\n"
    );
    let others = [
        "--level 43",
        "--daily=2027-01-31",
        "--riddle=2027-01-31",
        "--difficulty hard --seed 42",
        ONE_WAY,
    ];
    for puzzle in PUZZLES.into_iter().chain(others) {
        let solve = |args: &str| Home::new().run(&format!("solve {args}"), "\n").out;
        let flags = solve(&format!("{puzzle} --setup"));
        assert!(flags.starts_with("--puzzle=") && flags.lines().count() == 1, "{flags}");
        assert_eq!(solve(&flags), solve(puzzle));
    }
}

#[test]
fn a_board_that_makes_no_puzzle_is_refused_with_its_cause() {
    for (args, cause) in [
        ("3 --heights 2,3,3", "the start 3,2,1/-/- does not fit: peg 1 holds 2"),
        ("3 --heights 3,3,1", "the goal -/-/3,2,1 does not fit: peg 3 holds 1"),
        ("3 --heights 3,3,3,3", "has 3 pegs, but --heights 3,3,3,3 is for 4"),
        ("3 --heights 3,0,3", "\"0\" is not a height"),
        ("3 --routes 12,24", "route 24 names peg 4"),
        ("3 --puzzle four-pegs --routes 12,25", "route 25 names peg 5"),
        ("9 --routes 12,23,31", "at most 8 disks, not 9"),
        ("4 --heights 4,2,4", "can't be reached"),
        ("3 --routes 12,21", "can't be reached"),
        ("3 --puzzle cyclic --heights 3,3,3", "classic and four-pegs"),
        ("--level 1 --routes 13", "cannot be used"),
        ("--riddle --daily", "cannot be used"),
        ("--riddle 2027-01-31", "--riddle=2027-01-31"),
    ] {
        for command in ["--plain", "solve", "watch", "export"] {
            let error = refusal(&format!("{command} {args}"), "");
            assert!(error.contains(cause), "{command} {args}: {error}");
        }
    }
}

#[test]
fn check_names_a_full_peg_and_the_move_into_a_dead_end() {
    let check = |board: &str, list| Home::new().run(&format!("check {board}"), list);
    let full = check("2 --heights 2,1,2 --start 1/2/-", "1 2\n");
    assert!(full.status == 1 && full.out.contains("Peg 2 is full"), "{full:?}");
    let open = check("2 --puzzle four-pegs --routes 12,13,14,34,32 --any-peg", "1 3\n1 2\n");
    assert!(open.out.starts_with("Unfinished") && !open.out.contains("lost"), "{open:?}");
    let lost = check(ONE_WAY, "1 2\n2 3\n1 2\n");
    assert_eq!(lost.status, 1);
    assert_eq!(
        lost.out,
        "Unfinished after 3 moves: a dead end, from which the goal can't be reached.\n\
         The game was lost by move 2, on line 2: disk 1 from Peg 2 to Peg 3. Line 2 reads \"2 3\".\n\
         At the end, Peg 2 has disk 2, and Peg 3 has disk 1.\n"
    );
}

#[test]
fn plain_mode_tells_a_dead_end_and_resumes_in_it() {
    let (home, game) = (Home::new(), format!("--plain {ONE_WAY}"));
    let out = home.run(&game, "1 3\n1 2\nhint\nsolve\n").out;
    assert_eq!((out.matches("Dead end").count(), out.matches("Go back 2 moves").count()), (2, 2));
    let out = home.run("--plain", "undo\nundo\nsolve\n").out;
    for words in ["only 1→2, 1→3 and 2→3", "Resumed your game at move 2", "Dead end", "in 3 moves"]
    {
        assert!(out.contains(words), "{words}: {out}");
    }
    assert!(home.run("--plain 2", "").out.contains("Moves 0"));
}

#[test]
fn plain_mode_reviews_a_win_and_tells_a_riddles_idea() {
    let out = Home::new()
        .run("--plain --level 49", "3 4\n2 1\n1 2\n2 3\n3 4\n3 2\nreview\nreview 2\nreview 1\n")
        .out;
    for words in [
        "Changing sides.\nDisk 1 need not back away from disk 3.",
        "Move 2 cost 2 extra moves. You played disk 1 from Peg 2 to Peg 1. Better: disk 1 from Peg 2 to Peg 3, on its way to Peg 4. The position was -/1/3/2.\n",
        "That is not a wasted move",
        "The better way takes 3 moves from there:\nMove 2: disk 1 from Peg 2 to Peg 3.\n",
    ] {
        assert!(out.contains(words), "{words}: {out}");
    }
}

#[test]
fn export_prints_the_unfinished_game_or_else_the_last_win() {
    let home = Home::new();
    let export = |args: &str| home.run(&format!("export {args} --format pairs"), "");
    let nothing = export("");
    assert!(
        nothing.status == 1 && nothing.out.is_empty() && nothing.err.contains("nothing to export")
    );
    home.plays("--plain 2", "1 3\n3 2\n1 3\n2 3\nplay classic 1\n1 3\n");
    assert_eq!([export("").out, export("2").out], ["1 3\n", "1 3\n3 2\n1 3\n2 3\n"]);
    home.plays("--plain 2", "1 2\n1 3\nundo\n");
    assert_eq!([export("").out, export("2").out, export("1").out], ["1 2\n", "1 2\n", "1 3\n"]);
    assert!(export("").err.contains("unfinished game: Tower of Hanoi, 2 disks (--puzzle=classic"));
    home.plays("--plain 3", "1 2\nplay classic 1\n1 3\n");
    assert_eq!(export("").out, "1 3\n");
    home.plays("--plain 3", "solve\n");
    assert_eq!(export("3").status, 1);
}

#[test]
fn what_export_prints_goes_through_check_unchanged() {
    for puzzle in PUZZLES.into_iter().chain(["--level 58", "--riddle=2027-01-31", ONE_WAY]) {
        let home = Home::new();
        let solution = home.run(&format!("solve {puzzle} --format pairs"), "\n").out;
        let flags = if puzzle.starts_with("--puzzle") {
            home.run(&format!("solve {puzzle} --setup"), "\n").out
        } else {
            puzzle.into()
        };
        let (first, rest) = solution.split_at(8);
        for (moves, verdict) in
            [(first, "Unfinished after 2 moves"), (rest, "the shortest possible")]
        {
            home.plays(&format!("--plain {puzzle}"), moves);
            for format in ["words", "pairs", "json"] {
                let list = home.run(&format!("export {puzzle} --format {format}"), "").out;
                let out = home.run(&format!("check {flags}"), &list).out;
                assert!(out.contains(verdict), "{puzzle} {format}: {list}{out}");
            }
        }
    }
}
