//! Lists that a careless reading would pass though they are wrong, or fail though they are right.

use super::*;
use crate::testing::route;

fn list(template: &str, size: u8) -> String {
    let setup = standard("classic", size);
    printed(template, &setup, &solution(&setup))
}

fn verdict_at(size: u8, list: &str) -> String {
    verdict(list, &standard("classic", size))
}

#[test]
fn a_number_that_never_changes_may_be_the_disk() {
    for (template, expected) in [
        ("Move 3 from {f} to {t}", "illegal at 1"),
        ("Move 1 from {F} to {T}", "unreadable"),
        ("{n}. Move 3 from {f} to {t}", "illegal at 1"),
        ("Move 3 disk from {f} to {t}", "illegal at 1"),
        ("the 1st disk goes from {f} to {t}", "unreadable"),
        ("Mover 3 de {f} a {t}", "unreadable"),
        ("3,{f},{t}", "unreadable"),
        ("3: {f} -> {t}", "unreadable"),
        ("3 {F} {T}", "unreadable"),
        ("Move from {f} to {t} [3]", "unreadable"),
    ] {
        assert_eq!(verdict_at(3, &list(template, 3)), expected, "{template}");
    }
    for template in ["3,{f},{t}", "3,{F},{T}"] {
        let headed = format!("disk,from,to\n{}", list(template, 3));
        assert_eq!(verdict_at(3, &headed), "illegal at 1", "{template}");
    }
}

#[test]
fn a_count_a_total_and_a_date_are_no_disks() {
    for template in [
        "Move 1 disk from {f} to {t}",
        "Move 1 top disc from {F} to {T}",
        "Bewege 1 Scheibe von {f} nach {t}",
        "{n}/7 {f} -> {t}",
        "Move from {f} to {t} (7)",
        "2026-01-01 09:30:02 {f} -> {t}",
        "[4711] Move {f} -> {t}",
        "run 1, disk {d}: {f} -> {t}",
    ] {
        assert_eq!(verdict_at(3, &list(template, 3)), "solved in 7", "{template}");
    }
}

#[test]
fn pictures_of_the_pegs_hide_neither_a_solution_nor_a_fault() {
    let pictures = [
        "[{A}]\n[{B}]\n[{C}]",
        "({A})\n({B})\n({C})",
        "1: {A}\n2: {B}\n3: {C}",
        "Tower A: [{A}]\nTower B: [{B}]\nTower C: [{C}]",
        "A -> {A}\nB -> {B}\nC -> {C}",
    ];
    for (picture, size) in pictures.iter().flat_map(|picture| [2, 3, 4].map(|size| (picture, size)))
    {
        for wording in ["{F} {T}", "{f} -> {t}", "Move disk {d} from {F} to {T}"] {
            let (template, setup) = (format!("{wording}\n{picture}"), standard("classic", size));
            let mut moves = solution(&setup);
            let solved = format!("solved in {}", moves.len());
            assert_eq!(verdict(&printed(&template, &setup, &moves), &setup), solved, "{template}");
            moves.push(Move { route: route(2, 1), ..moves[0] });
            let found = verdict(&printed(&template, &setup, &moves), &setup);
            assert_eq!(found, format!("illegal at {}", moves.len()), "{template}");
        }
    }
}

#[test]
fn bare_stacks_are_passed_over_unless_the_moves_look_the_same() {
    assert_eq!(verdict_at(3, &list("{f} -> {t}\n{A}\n{B}\n{C}", 3)), "solved in 7");
    for size in 2..=5 {
        for template in ["{F} {T}\n{A}\n{B}\n{C}", "[{F} {T}]\n[{A}]\n[{B}]\n[{C}]"] {
            assert_eq!(verdict_at(size, &list(template, size)), "unreadable", "{template}");
        }
    }
}

#[test]
fn moves_between_lines_of_their_own_shape_are_no_pictures() {
    for (around, template) in [("3", "{d} {F} {T}"), ("|", "{F}|{T}")] {
        let list = format!("{around}\n{}{around}\n", list(template, 3));
        assert_eq!(verdict_at(3, &list), "solved in 7", "{list}");
    }
}

#[test]
fn a_disk_is_not_taken_for_the_peg_that_a_move_leaves_out() {
    assert_eq!(verdict_at(3, &list("move {d} to Tower{T}", 3)), "unreadable");
    assert_eq!(verdict_at(3, &list("move {F} to Tower{T}", 3)), "solved in 7");
}

#[test]
fn words_that_give_no_direction_never_fail_a_list_at_its_first_move() {
    assert_eq!(verdict_at(3, &list("Put on {T} the top disk of {F}", 3)), "unreadable");
}

#[test]
fn a_move_whose_fields_were_never_filled_in_is_broken() {
    let list = "Move disk 1 from A to B\nMove disk {n} from {s} to {d}\nMove disk 1 from B to C";
    assert_eq!(verdict_at(2, list), "unreadable");
}

#[test]
fn several_runs_are_refused_with_the_lines_of_the_right_one() {
    for template in ["{f} {t}", "{n} {F} {T}", "Move disk {d} from {f} to {t}"] {
        let runs =
            |sizes: &[u8]| sizes.iter().map(|&size| list(template, size)).collect::<String>();
        for (sizes, lines) in [
            (&[1, 2, 3, 4][..], "from line 5 to line 11"),
            (&[3, 3], "from line 1 to line 7"),
            (&[4, 3], "from line 16 to line 22"),
        ] {
            let refusal = judge(runs(sizes), &standard("classic", 3)).unwrap_err().to_string();
            assert!(refusal.ends_with(lines), "{refusal}");
        }
        assert_eq!(verdict_at(2, &runs(&[1, 2])), "unreadable");
    }
    let cyclic = standard("cyclic", 2);
    assert_eq!(
        verdict(&printed("{f} {t}", &cyclic, &solution(&cyclic)).repeat(2), &cyclic),
        "unreadable"
    );
}

#[test]
fn one_move_too_many_is_no_run_unless_it_stands_apart() {
    let right = list("{f} {t}", 3);
    assert_eq!(verdict_at(3, &format!("A C\n{right}")), "illegal at 2");
    assert_eq!(verdict_at(3, &format!("{right}A C\n")), "illegal at 8");
    assert_eq!(verdict_at(3, &format!("A C\n\n{right}")), "unreadable");
}

#[test]
fn a_solution_for_another_number_of_disks_is_told_so() {
    let other_size = |list: &str| judge(list, &standard("classic", 3)).unwrap().0.other_size;
    assert_eq!([2, 4, 5].map(|size| other_size(&list("{f} {t}", size))), [2, 4, 5].map(Some));
    for beginning in ["A C", "A C\nA B\nC B", "disk 2 A B\ndisk 3 A C\ndisk 2 B C"] {
        assert_eq!(other_size(beginning), None, "{beginning}");
    }
}

#[test]
fn a_broken_line_at_either_end_is_not_passed_over() {
    for template in ["{f} {t}", "{F},{T}", "({f}, {t}),", "{F}-{T}", "Move from {f} to {t}"] {
        let right = list(template, 3);
        let fields = if template.contains("{f}") { ["{f}", "{t}"] } else { ["{F}", "{T}"] };
        for (field, damage) in
            fields.iter().flat_map(|field| ["", "?", "NaN", "#REF!"].map(|it| (field, it)))
        {
            let broken = list(&template.replace(field, damage), 1);
            for list in [format!("{broken}{right}"), format!("{right}{broken}")] {
                assert_eq!(verdict_at(3, &list), "unreadable", "{list}");
            }
        }
    }
    for line in ["3", "=== 3 ===", "3 disks", "Exercise 2"] {
        let list = format!("{line}\n{}{line}\n", list("{F} {T}", 3));
        assert_eq!(verdict_at(3, &list), "solved in 7", "{line}");
    }
}
