//! Naming the bug. The programs here are written out as text, apart from the table that names them.

use std::collections::BTreeSet;

use hanoi::puzzle::{Disk, DiskSize};

use super::*;

const WORDS: &str = "Move disk {d} from {f} to {t}";

/// Each letter is a peg by its role: `f` for from, `t` for to and `v` for via.
#[derive(Clone, Copy, Debug)]
struct Program {
    outermost: &'static str,
    first: &'static str,
    second: &'static str,
    /// `1` and `2` are the calls, and `p` prints.
    steps: &'static str,
    /// What the base case prints, and what the other line does: the disk, and two pegs.
    base: Option<(&'static str, &'static str)>,
    between: (&'static str, &'static str),
}

const RIGHT: Program = Program {
    outermost: "ftv",
    first: "fvt",
    second: "vtf",
    steps: "1p2",
    base: Some(("n", "ft")),
    between: ("n", "ft"),
};

impl Program {
    fn moves(self, total: DiskSize) -> Vec<Move> {
        self.call(total, total, &by_role(self.outermost, &[Peg::FIRST, Peg::THIRD, Peg::SECOND]))
    }

    fn call(self, n: DiskSize, total: DiskSize, pegs: &[Peg]) -> Vec<Move> {
        let print = |(disk, roles): (&str, &str)| {
            let size = match disk {
                "n" => n,
                "n+1" => n + 1,
                "n-1" => n - 1,
                "total" => total,
                _ => 1,
            };
            let ends = by_role(roles, pegs);
            vec![Move { disk: Disk::plain(size), route: Route::new(ends[0], ends[1]) }]
        };
        if n == 1 {
            return self.base.map(print).unwrap_or_default();
        }
        let step = |step: char| match step {
            '1' => self.call(n - 1, total, &by_role(self.first, pegs)),
            '2' => self.call(n - 1, total, &by_role(self.second, pegs)),
            _ => print(self.between),
        };
        self.steps.chars().flat_map(step).collect()
    }

    fn output(self, template: &str, size: DiskSize) -> String {
        // The template's other fields need room for disk n + 1.
        printed(template, &standard("classic", size + 1), &self.moves(size))
    }
}

fn by_role(roles: &str, pegs: &[Peg]) -> Vec<Peg> {
    roles.chars().map(|role| pegs["ftv".find(role).unwrap()]).collect()
}

/// The changes that show in the pegs alone, each with a label.
fn peg_changes() -> Vec<(String, Program)> {
    let mut changes = vec![("silent base".into(), Program { base: None, ..RIGHT })];
    for order in ["ftv", "fvt", "tfv", "tvf", "vft", "vtf"] {
        let (pegs, base) = (&order[..2], Some(("n", &order[..2])));
        changes.extend([
            (format!("first {order}"), Program { first: order, ..RIGHT }),
            (format!("second {order}"), Program { second: order, ..RIGHT }),
            (format!("outermost {order}"), Program { outermost: order, ..RIGHT }),
            (format!("both print {pegs}"), Program { base, between: ("n", pegs), ..RIGHT }),
            (format!("base prints {pegs}"), Program { base, ..RIGHT }),
            (format!("between prints {pegs}"), Program { between: ("n", pegs), ..RIGHT }),
        ]);
    }
    for steps in ["p12", "12p", "2p1", "p21", "21p", "p2", "1p", "12"] {
        changes.push((format!("steps {steps}"), Program { steps, ..RIGHT }));
    }
    changes.retain(|(_, program)| program.moves(3) != RIGHT.moves(3));
    changes
}

fn all_changes() -> Vec<(String, Program)> {
    let both = ["1", "total", "n+1"].map(|disk| {
        let program = Program { base: Some((disk, "ft")), between: (disk, "ft"), ..RIGHT };
        (format!("both print disk {disk}"), program)
    });
    let between = ["total", "n+1", "n-1"].map(|disk| {
        (format!("between prints disk {disk}"), Program { between: (disk, "ft"), ..RIGHT })
    });
    [&peg_changes()[..], &both, &between].concat()
}

fn bug_in(list: &str, setup: &Setup, notation: &Notation) -> Option<Bug> {
    match read(list.as_bytes(), setup, notation, Vec::<Move>::new()) {
        Ok((judgement, _)) => judgement.bug,
        Err(unreadable) => unreadable.bug(),
    }
}

fn bug(list: &str, size: DiskSize) -> Option<Bug> {
    bug_in(list, &standard("classic", size), &Notation::default())
}

#[test]
fn each_change_has_words_of_its_own() {
    let mut named = BTreeSet::new();
    let told = all_changes().into_iter().map(|(label, program)| {
        let bug = bug(&program.output(WORDS, 3), 3).expect(&label);
        named.insert(bug);
        format!("{label}: {}. {}.", bug.in_brief(), bug.advice())
    });
    let mut told: Vec<String> = told.collect();
    told.sort();
    assert_eq!(named, Bug::all().into_iter().collect());
    assert_eq!(named.len(), told.len());
    insta::assert_snapshot!(told.join("\n"));
}

#[test]
fn a_change_has_the_same_name_at_every_size_and_in_any_wording() {
    for (label, program) in peg_changes() {
        let named = bug(&program.output(WORDS, 3), 3);
        for size in [2, 4, 5, 10] {
            for template in [WORDS, "{F} {T}", "{n}. {f} -> {t}"] {
                assert_eq!(bug(&program.output(template, size), size), named, "{label}, {size}");
            }
        }
    }
}

#[test]
fn a_list_that_differs_in_its_last_move_gets_no_name() {
    let setup = standard("classic", 5);
    for (label, program) in all_changes() {
        let moves = program.moves(4);
        let (last, others) = moves.split_last().unwrap();
        for ending in [vec![], vec![last.reversed()], vec![*last, *last]] {
            let list = printed(WORDS, &setup, &[others, &ending].concat());
            assert_eq!(bug(&list, 4), None, "{label}, ending in {ending:?}");
        }
    }
}

#[test]
fn what_follows_an_illegal_move_can_only_take_the_name_away() {
    let list = Program { second: "tvf", ..RIGHT }.output(WORDS, 3);
    let after = |more: &str| {
        let list = list.clone() + more;
        (verdict(&list, &standard("classic", 3)), bug(&list, 3).is_some())
    };
    assert_eq!(after("Done in 7 moves\n"), ("illegal at 3".into(), true));
    for more in ["Move disk 1 from A to\n", "and one more to C\n", "IndexError: pop\n"] {
        assert_eq!(after(more), ("illegal at 3".into(), false), "{more}");
    }
    let beyond_sample = "fine\n".repeat(600);
    assert_eq!(after(&beyond_sample), ("illegal at 3".into(), true));
    assert_eq!(after(&(beyond_sample + "\0")), ("illegal at 3".into(), false));
}

#[test]
fn a_wrong_list_that_never_ends_gets_its_verdict() {
    struct Endless(&'static [u8]);
    impl Read for Endless {
        fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
            (&self.0[..]).read(buffer)
        }
    }
    for again in ["1 2\n", "Again?\n", "[1, 2], "] {
        let list = b"1 2\n1 2\n".chain(Endless(again.as_bytes()));
        let read = read(list, &standard("classic", 3), &Notation::default(), Vec::<Move>::new());
        let (judgement, _) = read.unwrap();
        assert!(judgement.illegal_move.is_some() && judgement.bug.is_none(), "{again}");
    }
}

#[test]
fn sixteen_disks_are_compared_and_seventeen_are_not() {
    let program = Program { first: "ftv", ..RIGHT };
    let is_named = |size: DiskSize| {
        let line =
            |step: &Move| format!("{} {}\n", step.route.from.number(), step.route.to.number());
        bug(&program.moves(size).iter().map(line).collect::<String>(), size).is_some()
    };
    assert_eq!([16, 17].map(is_named), [true, false]);
}

#[test]
fn only_the_classic_task_has_a_usual_procedure() {
    let list = Program { first: "ftv", ..RIGHT }.output("{F} {T}", 3);
    for setup in [standard("cyclic", 3), standard("four-pegs", 3), standard("split", 3)] {
        assert_eq!(bug_in(&list, &setup, &Notation::default()), None, "{}", setup.puzzle.name);
    }
    assert_eq!(bug("1 2", 1), None);
}

#[test]
fn any_peg_names_the_bug_of_a_program_that_builds_on_the_middle_peg() {
    let any_peg = Notation { tower_peg: TowerPeg::Any, ..Notation::default() };
    let on_any_peg = |list: &str| bug_in(list, &standard("classic", 3), &any_peg);
    let program = Program { second: "vft", ..RIGHT };
    let to_middle = Program { outermost: "fvt", ..program }.output(WORDS, 3);
    assert_eq!(bug(&to_middle, 3), None);
    assert_eq!(on_any_peg(&to_middle), Some(bug(&program.output(WORDS, 3), 3).unwrap()));
    assert_eq!(on_any_peg(&Program { outermost: "fvt", ..RIGHT }.output(WORDS, 3)), None);
}

#[test]
fn a_list_that_may_be_read_backwards_is_not_said_to_print_so() {
    assert_eq!(bug(&RIGHT.output("auf {t} von {f}", 3), 3), None);
    assert!(bug(&RIGHT.output("from {t} to {f}", 3), 3).is_some());
    assert!(bug(&Program { first: "vft", ..RIGHT }.output("von {f} auf {t}", 4), 4).is_some());
}
