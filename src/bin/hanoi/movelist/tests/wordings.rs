//! Lists that are read by their own wording.

use fastrand::Rng;

use super::*;

#[test]
fn programs_print_in_many_ways() {
    let templates = [
        "Sposta il disco {d} da {f} a {t}",
        "Bewege Scheibe {d} von Stab {F} nach Stab {T}.",
        "Zug {n}: Scheibe #{d} von {f}, jetzt auf {t}",
        "Переместить диск {d} со стержня {F} на стержень {T}",
        "把{d}号盘从{f}移到{t}",
        "第{n}次移动：{f}--->{t}",
        "{n}. {f} ΓåÆ {t}",
        "[12:00:0{d}.5] INFO {n}/15 carry {f} over to {t}",
        "Move {n} of 15: disk {d}, {f} -> {t}",
        "Move disk {z} from {f} to {t}",
        "Move disk {l} from {f} to {t}",
        "| {n} | {d} | {f} | {t} | {r} |",
        "{f} -> {t}   A: [{A}] B: [{B}] C: [{C}]",
        "({A}) ({B}) ({C}) after {F} {T}",
        "{f} -> {t}   {A} | {B} | {C}",
        "Move disk {d} from {f} to {t}\nA: {A}\nB: {B}\nC: {C}\n-----",
        "Move from {f} to {t}\nPeg 1: {A}\nPeg 2: {B}\nPeg 3: {C}",
    ];
    for size in [3, 4, 10] {
        let setup = standard("classic", size);
        let right = solution(&setup);
        let mut wrong = right.clone();
        wrong[3] = wrong[3].reversed();
        for template in templates {
            let list = printed(template, &setup, &right);
            assert_eq!(
                verdict(&list, &setup),
                format!("solved in {}", right.len()),
                "{template}: {:?}",
                judge(&list, &setup).err()
            );
            assert_eq!(
                verdict(&printed(template, &setup, &wrong), &setup),
                "illegal at 4",
                "{template}"
            );
        }
    }
}

#[test]
fn another_numbering_of_the_disks_is_named_and_another_order_of_the_fields_refused() {
    let setup = standard("classic", 3);
    let list = |template| printed(template, &setup, &solution(&setup));
    let note = |template| judge(list(template), &setup).unwrap().0.notes.concat();
    assert_eq!(note("disk {z}: {f} -> {t}"), "The disks were read as counted from 0");
    assert_eq!(
        note("disk {l}: {f} -> {t}"),
        "The disks were read as counted from 1, at the largest"
    );
    for template in ["auf {t} von {f}", "{F} {T} {d}", "von {F} die {d} nach {T}"] {
        assert_eq!(verdict(&list(template), &setup), "unreadable", "{template}");
    }
}

#[test]
fn a_mistake_that_is_made_throughout_is_not_explained_away() {
    let setup = standard("classic", 3);
    for template in
        ["Move disk 1 from {f} to {t}", "{T} -> {F}", "{T} {F}", "Move disk {n} from {f} to {t}"]
    {
        assert!(
            verdict(&printed(template, &setup, &solution(&setup)), &setup).starts_with("illegal"),
            "{template}"
        );
    }
}

#[test]
fn text_around_the_moves_is_passed_over_only_if_it_can_hide_none() {
    let setup = standard("classic", 2);
    for (list, expected) in [
        ("Goal: A -> C\nA -> B\nA -> C\nB -> C\n", "solved in 3"),
        ("Number of disks? 1 2\n1 3\n2 3\n", "solved in 3"),
        ("Source,Destination\nA,B\nA,C\nB,C\n", "solved in 3"),
        ("A B\nNow for the big one\nA C\nB C\nAll disks went from A to C!", "solved in 3"),
        ("A B\nand so forth\nB C\n", "unfinished at 2"),
        ("A B\nthe big one goes over to C\nC A\n", "unreadable"),
        ("A -> B\nA -> C\nB -> C\nC ->", "unreadable"),
        ("1 2\n#1 3\n#Move from B to A\n1 3\n2 3\n", "solved in 3"),
        ("from,to,remark\nA,B,fine\nA,C,good\nB,C,done\n", "solved in 3"),
        ("3\n1번 원반을 1에서 2로\n2번 원반을 1에서 3로\n1번 원반을 2에서 3로\n", "solved in 3"),
        ("1 1 2\n2 1 3\n99 2 3\n", "unreadable"),
        ("[[1,1,2],[2,1,3],[99,2,3]]", "unreadable"),
        ("[[1,0,1],[1,0,2],[1,1,2]]", "illegal at 2"),
        ("[[1,1,2],[2,1,3],[3,2,3]]", "solved in 3"),
        ("# only a comment\n", "unreadable"),
        ("0,1\n1,1\n2,2\n3,1\n", "unreadable"),
        ("A B A C\nB C C A\n", "unreadable"),
    ] {
        assert_eq!(verdict(list, &setup), expected, "{list}");
    }
}

#[test]
fn a_refusal_quotes_the_whole_line() {
    let setup = standard("classic", 2);
    let refusal = judge("A -> B, A -> ?, B -> C", &setup).unwrap_err().to_string();
    assert!(
        refusal.starts_with("line 1, \"A -> B, A -> ?, B -> C\", is written as a move"),
        "{refusal}"
    );
    let three = standard("classic", 3);
    let french = printed("bouger le disque {d} de {f} vers {t}", &three, &solution(&three));
    let refusal = judge(french.replacen("bouger", "bougre", 1), &three).unwrap_err();
    assert_eq!(refusal.line(), Some(1));
}

fn random_template(random: &mut Rng) -> String {
    let letters: Vec<char> =
        ["bfgkqvwxyz", "éöñßçy", "диск", "円盤を移動"][random.usize(..4)].chars().collect();
    let word = |random: &mut Rng| {
        (0..random.usize(3..8)).map(|_| letters[random.usize(..letters.len())]).collect::<String>()
    };
    let mut fields = if random.bool() { vec!["{f}", "{t}"] } else { vec!["{F}", "{T}"] };
    fields.extend(
        [["{d}", "{d}", "{z}", "{l}"][random.usize(..4)], "{n}"]
            .into_iter()
            .filter(|_| random.bool())
            .collect::<Vec<_>>(),
    );
    random.shuffle(&mut fields);
    let parts = fields.into_iter().map(|field| {
        format!("{} {field}{}", word(random), ["", "", " |", " ="][random.usize(..4)])
    });
    parts.collect::<Vec<_>>().join(" ")
}

#[test]
fn random_templates_never_get_a_wrong_verdict() {
    let (mut random, mut refused) = (Rng::with_seed(1883), 0);
    for _ in 0..1500 {
        let setup = standard(["classic", "cyclic", "split"][random.usize(..3)], random.u8(3..=5));
        let (template, mut moves) = (random_template(&mut random), solution(&setup));
        let at = random.usize(..moves.len());
        let mut lines: Option<String> = None;
        let expected = match random.u8(..5) {
            0 if at > 0 => {
                moves.truncate(at);
                format!("unfinished at {at}")
            }
            1 => {
                let before = Solver::new(&setup).solution(&setup.start).position_after(at as u128);
                moves[at] = moves[at].reversed();
                assert!(setup.rules().check(&before, moves[at].route).is_err());
                format!("illegal at {}", at + 1)
            }
            2 if template.contains("{d}") => {
                moves[at].disk.size = moves[at].disk.size % setup.size() + 1;
                format!("illegal at {}", at + 1)
            }
            3 => {
                let broken = printed(
                    &template.replace("{t}", "").replace("{T}", ""),
                    &setup,
                    &moves[at..=at],
                );
                let mut all: Vec<String> = printed(&template, &setup, &moves)
                    .lines()
                    .map(|line| format!("{line}\n"))
                    .collect();
                all[at] = broken;
                lines = Some(all.concat());
                "unreadable".into()
            }
            _ => format!("solved in {}", moves.len()),
        };
        let list = lines.unwrap_or_else(|| printed(&template, &setup, &moves));
        let found = verdict(&list, &setup);
        // With the pegs in the wrong order, a fault may be found at another move than its own.
        let are_both_illegal =
            [&found, &expected].iter().all(|verdict| verdict.starts_with("illegal"));
        assert!(
            found == expected || found == "unreadable" || at < 2 && are_both_illegal,
            "{found}, not {expected}, for {} {}:\n{list}",
            setup.puzzle.name,
            setup.size()
        );
        refused += usize::from(found != expected);
    }
    // Half of the templates name the peg that a disk reaches before the one that it leaves.
    assert!(refused < 900, "{refused} were refused");
}

#[test]
fn a_heading_may_put_to_before_from() {
    let setup = standard("classic", 2);
    for heading in ["to,from", "Destination, Source"] {
        assert_eq!(verdict(&format!("{heading}\nB,A\nC,A\nC,B\n"), &setup), "solved in 3");
        assert_eq!(verdict(&format!("{heading}\nB,A\nC,A\nC,B\nC,B"), &setup), "illegal at 4");
    }
    assert_eq!(
        verdict("hanoi(1, target, source, spare)\ntarget,source", &standard("classic", 1)),
        "unreadable"
    );
    assert_eq!(verdict("disk,to,from\n1,2,1\n2,3,1\n1,3,2\n", &setup), "solved in 3");
    assert_eq!(verdict("from,to\n2,1\n3,1\n3,2\n", &setup), "illegal at 1");
}
