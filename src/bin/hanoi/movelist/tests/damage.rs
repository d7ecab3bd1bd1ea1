//! One field of one move is damaged, in every readable form.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::*;
use crate::testing::seeded;

const FORMS: [&str; 20] = [
    "{F} {T}",
    "{F},{T}",
    "{F}\t{T}",
    "{f} {t}",
    "{f}->{t}",
    "{f} to {t}",
    "{d} {F} {T}",
    "{d},{f},{t}",
    "{n},{F},{T}",
    "{n};{d};{F};{T}",
    "({F}, {T}),",
    "[{d},{F},{T}],",
    "('{f}', '{t}'),",
    r#"{"disk": {d}, "from": "{f}", "to": "{t}"},"#,
    "{n}. Peg {F} → Peg {T}",
    "Step {n}: Move disk {d} from peg {f} to peg {t}.",
    "Déplacer le disque {d} de {f} vers {t}",
    "円盤{d}を{f}から{t}へ",
    "| {n} | {d} | {f} | {t} | {r} |",
    "depth {z}\nMove disk {d} from {F} to {T}",
];

const DAMAGE: [&str; 12] =
    ["", "?", "x", "-1", "-3", "99", "1.5", "None", "null", "NaN", "*", "#REF!"];

proptest! {
    #![proptest_config(seeded(3000))]

    /// The damaged move stands in for a good one, or comes on top of a whole solution.
    #[test]
    fn a_damaged_list_is_never_solved(
        size in 2..=4_u8,
        form in select(&FORMS[..]),
        damage in select(&DAMAGE[..]),
        (line, field) in any::<(Index, Index)>(),
        is_extra: bool,
    ) {
        let setup = standard("classic", size);
        let moves = solution(&setup);
        let fields: Vec<&str> = ["{d}", "{f}", "{t}", "{F}", "{T}"].into_iter().filter(|field| form.contains(field)).collect();
        let at = line.index(moves.len());
        let lines = |form: &str| {
            let list = printed(&format!("{form}\0"), &setup, &moves);
            list.split_terminator("\0\n").map(|line| format!("{line}\n")).collect::<Vec<_>>()
        };
        let (mut list, damaged) = (lines(form), lines(&form.replace(field.get(&fields), damage)));
        prop_assert!(verdict(&list.concat(), &setup).starts_with("solved"), "{}", list.concat());
        // Above the first move, an extra line may be a header.
        if !is_extra || at == 0 {
            list.remove(at);
        }
        list.insert(at, damaged[at].clone());
        let found = verdict(&list.concat(), &setup);
        prop_assert!(!found.starts_with("solved"), "{}", list.concat());
    }
}

#[test]
fn a_broken_move_is_refused_at_its_line() {
    let lists = [
        ("1 2\n1 3\n2 ?\n2 3\n", 3),
        ("[[1,0,1],[2,0,2],[1,-1,2]]", 1),
        ("0,1,2\n1,1,3\n2,,3\n", 3),
        ("1,2\n1,3\n2,,3\n", 3),
        (",from,to\nNaN,1,2\n1,1,3\n2,2,3\n3,3,1\n4,1,3\n", 2),
        ("disk 1: A -> B\ndisk : A -> C\ndisk 1: B -> C\n", 2),
    ];
    for (list, line) in lists {
        let refusal =
            judge(list, &standard("classic", 2)).map(|(judgement, _)| judgement).expect_err(list);
        assert_eq!(refusal.line(), Some(line), "{list}");
    }
}
