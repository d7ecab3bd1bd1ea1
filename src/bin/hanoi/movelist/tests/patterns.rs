//! `--pattern`.

use super::*;

fn notation(patterns: &[&str]) -> Notation {
    let patterns = patterns.iter().map(|pattern| pattern.parse().unwrap()).collect();
    Notation { patterns, ..Notation::default() }
}

fn verdict_by(pattern: &str, list: &str) -> String {
    verdict_in(&notation(&[pattern]), list, &standard("classic", 2))
}

#[test]
fn a_pattern_reads_what_no_guess_would() {
    let lists = [
        ("{to} {from}", "2 1\n3 1\n3 2\n"),
        ("{from}{to}", "12\n13\n23\n"),
        ("{from}{to}", "12, 13, 23"),
        ("{*}: {from} {to} {*}", "a b: A B 1 2\nc: A C\n1 2 3: B C done.\n"),
        ("[{disk},{from},{to}]", "[[1, 0, 1], [2, 0, 2], [1, 1, 2]]"),
        ("円盤{disk}を{from}から{to}へ", "円盤1を左から中へ\n円盤2を左から右へ\n円盤1を中から右へ"),
        ("{from} to {to}", "Welcome to Hanoi\nleft to mid\nleft to right\nmid to right\n"),
        (
            "Move {disk} from {from} to {to}",
            "Go\nMove 1 from A to B.\nnext\nMove 2 from A to C\nMove 1 from B to C",
        ),
    ];
    for (pattern, list) in lists {
        assert_eq!(verdict_by(pattern, list), "solved in 3", "{pattern}");
    }
}

#[test]
fn fields_that_run_together_are_not_taken_for_a_counter() {
    let notation = notation(&["{disk}{from}{to}"]);
    let list = "113\n212\n132\n313\n121\n223\n113\n";
    assert_eq!(verdict_in(&notation, list, &standard("classic", 3)), "solved in 7");
}

#[test]
fn a_pattern_ends_all_guessing() {
    let pattern = "de {from} vers {to}";
    assert_eq!(verdict_by(pattern, "de 2 vers 1\nde 3 vers 1\nde 3 vers 2\n"), "illegal at 1");
    assert_eq!(verdict_by(pattern, "de A vers B\nde A vers B\n"), "illegal at 2");
    assert_eq!(verdict_by(pattern, "A B\nA C\nB C\n"), "unreadable");
    for broken in ["de A vers", "de ? vers C", "de vers C", "de A vers -1"] {
        let list = format!("de A vers B\n{broken}\nde A vers C\nde B vers C\n");
        assert_eq!(verdict_by(pattern, &list), "unreadable", "{broken}");
    }
}

#[test]
fn a_pattern_has_both_pegs_and_no_unknown_field() {
    for pattern in ["", "{from}", "{from} {to} {to}", "{n} {from} {to}", "{disk}{disk}{from}{to}"] {
        assert!(pattern.parse::<Pattern>().is_err(), "{pattern}");
    }
}

#[test]
fn a_pattern_may_match_after_a_prompt_but_not_at_the_end_of_a_title() {
    for above in ["How many? ", "Disks (few): ", "Move the tower from A to C\n", "Goal: A to C\n"] {
        assert_eq!(
            verdict_by("{from} to {to}", &format!("{above}A to B\nA to C\nB to C")),
            "solved in 3",
            "{above}"
        );
    }
    let list = "Anzahl Scheibe 1 von A nach B\nScheibe 2 von A nach C\nScheibe 1 von C nach B";
    assert_eq!(verdict_by("Scheibe {disk} von {from} nach {to}", list), "illegal at 3");
    let notation = notation(&["{to} <= {from}"]);
    assert_eq!(verdict_in(&notation, "How many? C <= A", &standard("classic", 1)), "solved in 1");
}

#[test]
fn a_move_that_matches_no_pattern_is_never_passed_over() {
    let right = ["onto 2 off 1", "onto 3 off 1", "onto 3 off 2"];
    for extra in
        ["A -> B", "1 2", "[1, 0, 2]", "Move from 1 to 3", "Scheibe 1 von 1 nach 3", "1 -> None"]
    {
        for at in 0..=right.len() {
            let list = [&right[..at], &[extra], &right[at..]].concat().join("\n");
            assert_eq!(verdict_by("onto {to} off {from}", &list), "unreadable", "{list}");
        }
    }
    let list = "top disk to B\nA gives C\ntop disk to C";
    assert_eq!(verdict_by("{from} gives {to}", list), "unreadable");
    // A base case that does not return prints its move in both wordings.
    let list = "lift A, drop B\nA gives B\nA gives C\nlift B, drop C\nB gives C";
    assert_eq!(verdict_by("{from} gives {to}", list), "unreadable");
}

#[test]
fn a_pattern_tells_the_moves_from_calls_and_pictures() {
    let setup = standard("classic", 3);
    let mut wrong = solution(&setup);
    wrong[3] = wrong[3].reversed();
    for other in ["hanoi({d}, {f}, {t}, B)", "{f} has a disk on top", "[{A}]\n[{B}]\n[{C}]"] {
        let verdict = |moves: &[Move]| {
            let list = printed(&format!("{other}\n{{t}} <= {{f}}"), &setup, moves);
            verdict_in(&notation(&["{to} <= {from}"]), &list, &setup)
        };
        assert_eq!(
            [verdict(&solution(&setup)), verdict(&wrong)],
            ["solved in 7", "illegal at 4"],
            "{other}"
        );
    }
}

#[test]
fn each_wording_may_have_a_pattern_of_its_own() {
    let both = notation(&["the smallest: onto {to} off {from}", "slab {disk}: {from} gives {to}"]);
    let verdict = |list: &str| verdict_in(&both, list, &standard("classic", 2));
    let list = "the smallest: onto B off A\nslab 2: A gives C\nthe smallest: onto C off B";
    assert_eq!(verdict(list), "solved in 3");
    assert_eq!(verdict(&list.replace("slab 2", "slab 1")), "illegal at 2");
    assert_eq!(verdict(&format!("{list}\nslab 1: A gives B")), "illegal at 4");
}
