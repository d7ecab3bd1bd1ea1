//! Moves in plain English and in the game's own formats.

use hanoi::puzzle::{Puzzle, Refusal};
use proptest::prelude::*;

use super::*;
use crate::movelist::unreadable::Cause;
use crate::testing::{custom, route, seeded};

fn routes(text: impl AsRef<[u8]>) -> Vec<Route> {
    let shown = String::from_utf8_lossy(text.as_ref()).into_owned();
    let (judgement, moves) =
        judge(text, &standard("classic", 3)).unwrap_or_else(|error| panic!("{shown:?}: {error}"));
    assert_eq!(judgement.illegal_move, None, "{shown:?}");
    moves.iter().map(|step| step.route).collect()
}

fn complaint(text: impl AsRef<[u8]>) -> String {
    let shown = String::from_utf8_lossy(text.as_ref()).into_owned();
    judge(text, &standard("classic", 3)).expect_err(&shown).to_string()
}

#[test]
fn one_move_may_be_written_in_many_ways() {
    let ways = [
        "1 3",
        "1,3",
        "1\t3",
        "1-3",
        "1;3",
        "0 2",
        "A C",
        "AC",
        "a->c",
        "A -> C",
        "A → C",
        "A => C",
        "A to C",
        "C <- A",
        "1. Source --> Destination",
        "1) src -> dst",
        "(1) A → C",
        "[1] A C",
        "01. A C",
        "- left to right",
        "**Step 1:** A to C",
        "Move disk 1 from A to C",
        "Step 1: Move disk 1 from peg A to peg C.",
        "Move disk 1 from Peg 1 to Peg 3",
        "Move #1: disk #1 from rod 'A' to rod 'C'",
        "Move the top disk from tower 1 to tower 3",
        "Move a disk to C from A",
        "Move 1 from A to C",
        "Move 1 disk from A to C",
        "Disk 1 moved from A to C",
        "Disk 1: A -> C",
        "disk1 peg1 peg3",
        "1 A C",
        "Move the smallest disk from source A to destination C",
        "Hanoi(3)\nA C\n1 move",
        "1,1,A,C",
        "| 1 | A | C |",
        "[[1, 0, 2]]",
        "moves = [[1, 0, 2]]",
        "[(1, 3)]",
        "[('A', 'C')]",
        "[\n  [\n    1,\n    0,\n    2\n  ]\n]",
        r#"{"n": 3, "moves": [[1,0,2]]}"#,
        r#"[{"disk": 1, "source": "A", "target": "C"}]"#,
        "[\n {\n  \"to\": \"C\",\n  \"from\": \"A\"\n }\n]",
        r#"["A->C"]"#,
    ];
    for way in ways {
        assert_eq!(routes(way), [route(1, 3)], "{way:?}");
    }
}

#[test]
fn titles_totals_and_comments_are_passed_over() {
    let lists = [
        "No. of disks: 3\nSequence of Moves\n1. Source → Destination\n2. Source → Auxilary\n",
        "7\n1 3\n1 2\n",
        "Tower of Hanoi (n = 3)\n=====\n\nA C # first, [then] 1 2\n# B C\nA B\n\nTotal moves: 2 (2^3 - 1)\nDone in 0.01 s",
        "A solution for 3 disks:\n```json\n[[1,0,2],\n [2,0,1]]\n```\n",
        "from,to\r\nA,C\r\nA,B\r\n",
        "\u{feff}1 3\r1 2\r",
        "A->C, A->B",
        "Move disk 1 from A to C; then move disk 2 from A to B.",
    ];
    for list in lists {
        assert_eq!(routes(list), [route(1, 3), route(1, 2)], "{list:?}");
    }
}

#[test]
fn utf_16_is_read_as_powershell_writes_it() {
    let bytes: Vec<u8> =
        "\u{feff}A → C\r\nA → B\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(routes(bytes), [route(1, 3), route(1, 2)]);
}

#[test]
fn a_line_that_may_be_a_move_is_never_skipped() {
    let doubtful = [
        "Move disk 2 to B",
        "Move 2 to B",
        "A Destinaton",
        "Undo A to C",
        "A <-> B",
        "-1 2",
        "A B C",
        "A x",
    ];
    for line in doubtful {
        assert!(complaint(format!("A C\n{line}\n")).starts_with("line 2, "), "{line:?}");
    }
    for line in ["3", ",1", "Moves: 1 2", "1 x", "1 -3", "2,,3"] {
        assert!(complaint(format!("1 3\n{line}\n")).starts_with("line 2, "), "{line:?}");
    }
    assert!(complaint("disk 1 from A to C\ndisk 2 from None to None").starts_with("line 2, "));

    assert!(complaint("hello\nworld\n").starts_with("line 1, \"hello\""));
}

#[test]
fn unknown_pegs_point_to_the_flag_which_then_names_them() {
    assert!(complaint("K W\nK E\n").contains("--pegs K,E,W"));
    assert!(complaint("1 3\n0 1\n").starts_with("line 2"));
    for (names, list) in
        [("S,A,D", "s d\nS -> A"), ("7,8,9", "7 9\n7 8"), ("from,via,T2", "from T2\nfrom via")]
    {
        let notation = Notation { naming: Naming::given(names, 3).ok(), ..Notation::default() };
        let (_, moves) =
            read(list.as_bytes(), &standard("classic", 3), &notation, Vec::<Move>::new()).unwrap();
        assert_eq!(
            moves.iter().map(|step| step.route).collect::<Vec<_>>(),
            [route(1, 3), route(1, 2)]
        );
    }
    assert!(Naming::given("A,a,B", 3).is_err());
}

#[test]
fn pegs_count_from_zero_only_if_there_is_a_zero() {
    assert_eq!(verdict("1 2\n0 1\n", &custom("classic", "2/1/-", "-/2/1")), "solved in 2");
    assert_eq!(verdict("1 2", &custom("classic", "1/-/-", "-/1/-")), "solved in 1");
    assert_eq!(verdict("1 2", &custom("classic", "-/1/-", "-/-/1")), "unreadable");
}

#[test]
fn a_first_move_from_an_empty_peg_is_illegal_only_where_the_order_is_certain() {
    let setup = standard("classic", 3);
    for list in ["2 3", "2 1", "Move disk 1 from peg 3 to peg 1"] {
        assert_eq!(verdict(list, &setup), "illegal at 1", "{list}");
    }
    for list in ["B -> C", "right to left", "1 3 1", "de 3 vers 1\nde 2 vers 1"] {
        assert_eq!(verdict(list, &setup), "unreadable", "{list}");
    }
    assert_eq!(verdict("a -> a", &setup), "illegal at 1");
    let given = Notation { naming: Naming::given("A,B,C", 3).ok(), ..Notation::default() };
    assert_eq!(verdict_in(&given, "B -> C", &setup), "illegal at 1");
}

#[test]
fn a_typed_move_has_the_boards_own_pegs() {
    let typed = |text| read_one(text, &standard("classic", 3));
    for text in ["13", "1 3", "a c", "source destination", "move 1 3"] {
        assert_eq!(typed(text), Some(Ok((route(1, 3), None))), "{text}");
    }
    assert_eq!(typed("1 4"), Some(Err(Refusal::NoSuchPeg(4))));
    assert_eq!(["a d", "x z", "0 2"].map(typed), [None; 3]);
}

#[test]
fn plain_moves_may_be_mixed() {
    let setup = standard("classic", 3);
    let list = "1 3\nA B\nc->b\nmove from left to right\n2,1\nMove disk 2 from B to C\n[1, 0, 2]";
    assert_eq!(verdict(list, &setup), "solved in 7");
    assert_eq!(verdict("1 3\nA -> C", &setup), "illegal at 2");
}

#[test]
fn a_named_disk_must_be_on_top() {
    for list in ["Move disk 2 from A to C", "[[2,0,2]]", "2 A C", "[[1,0,2],[2,2,1]]"] {
        let illegal_move = judge(list, &standard("classic", 3)).unwrap().0.illegal_move.unwrap();
        assert!(matches!(illegal_move.refusal, Refusal::NotOnTop { .. }), "{list}");
    }
    let twin = |list| judge(list, &standard("bicolor", 1)).unwrap().0.illegal_move.is_none();
    assert!(
        twin("1r A C")
            && twin("red disk 1 from A to C")
            && twin("disk 1 A C")
            && !twin("disk 1g A C")
    );
}

#[test]
fn what_is_not_a_list_is_refused_early_and_quoted_safely() {
    assert!(complaint(b"\x7fELF\0\0").contains("binary file"));
    let endless = |byte| {
        read(
            std::io::repeat(byte),
            &standard("classic", 3),
            &Notation::default(),
            Vec::<Move>::new(),
        )
        .unwrap_err()
    };
    assert!(matches!(endless(b'x'), Unreadable::LongLine(1)));
    assert!(complaint("A \x07 C").contains(r"A \u{7} C"));
    assert!(complaint("No. of disks: 4\n").contains("another number of disks"));
}

#[test]
fn every_format_reads_back_at_any_length() {
    let setup = standard("classic", 14);
    let solution = Solver::new(&setup).solution(&setup.start);
    for format in [MoveFormat::Words, MoveFormat::Pairs, MoveFormat::Json] {
        let mut text = Vec::new();
        MoveWriter::new(&setup, format).write(&solution, 0..solution.length(), &mut text).unwrap();
        assert!(judge(&text, &setup).unwrap().1.into_iter().eq(solution.moves_after(0)));
        if format == MoveFormat::Words {
            let text = String::from_utf8(text).unwrap();
            assert!(
                text.lines()
                    .skip(2)
                    .zip(1..)
                    .all(|(line, number)| line.starts_with(&format!("{number}. ")))
            );
        }
    }
}

#[test]
fn a_slice_is_the_same_lines_as_in_the_whole() {
    let setup = custom("classic", "9,6,2,1/11,10,8,4/7,5,3", "11,8,7,6,1/10,5,2/9,4,3");
    let solution = Solver::new(&setup).solution(&setup.start);
    let lines = |part| {
        let mut text = Vec::new();
        MoveWriter::new(&setup, MoveFormat::Words).write(&solution, part, &mut text).unwrap();
        String::from_utf8(text).unwrap().lines().skip(2).map(String::from).collect::<Vec<_>>()
    };
    let whole = lines(0..solution.length());
    for (start, end) in
        [(0, 0), (3, 4), (998, 1001), (999, 1000), (1000, 1500), (whole.len() - 1, whole.len())]
    {
        assert_eq!(lines(start as u128..end as u128), whole[start..end]);
    }
}

const NOTATIONS: [fn(usize, u8, Route) -> String; 8] = [
    |_, _, route| format!("{} {}", route.from.number(), route.to.number()),
    |_, _, route| format!("{},{}", route.from.number(), route.to.number()),
    |_, _, route| {
        format!(
            "{}->{}",
            char::from(b'a' + route.from.index() as u8),
            char::from(b'a' + route.to.index() as u8)
        )
    },
    |_, _, route| {
        format!(
            "{} to {}",
            char::from(b'A' + route.from.index() as u8),
            char::from(b'A' + route.to.index() as u8)
        )
    },
    |number, _, route| format!("{number}. Peg {} → Peg {}", route.from.number(), route.to.number()),
    |_, disk, route| {
        format!("Move disk {disk} from Peg {} to Peg {}", route.from.number(), route.to.number())
    },
    |number, disk, route| {
        let [from, to] = [route.from, route.to].map(|peg| char::from(b'A' + peg.index() as u8));
        format!("Step {number}: Move disk {disk} from peg {from} to peg {to}.")
    },
    |_, disk, route| format!("[{disk}, {}, {}],", route.from.index() as u8, route.to.index() as u8),
];

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn random_games_get_the_right_verdict_in_every_notation(
        puzzle in 0..Puzzle::all().len(),
        tries in prop::collection::vec((1..=4_u8, 1..=4_u8), 1..60),
        ends_illegally: bool,
        line_break in prop::sample::select(vec!["\n", "\r\n", " # remark\n"]),
    ) {
        let setup = standard(Puzzle::all()[puzzle].name, 3);
        let rules = setup.rules();
        let (mut position, mut written, mut illegal_move) = (setup.start.clone(), Vec::new(), None);
        for (index, route) in tries.iter().map(|&(from, to)| route(from.min(rules.pegs), to.min(rules.pegs))).enumerate() {
            match rules.check(&position, route) {
                Ok(step) => {
                    position.apply(step);
                    written.push((step.disk.size, route));
                }
                // A fault in the very first move casts doubt on the reading.
                Err(refusal) if ends_illegally && index >= tries.len() / 2 && !written.is_empty() => {
                    written.push((position.top(route.from).map_or(1, |disk| disk.size), route));
                    illegal_move = Some((written.len() as u64, refusal));
                    break;
                }
                Err(_) => {}
            }
        }
        for notation in NOTATIONS {
            let list: String = (1..).zip(&written).map(|(number, &(disk, route))| notation(number, disk, route) + line_break).collect();
            let read = judge(&list, &setup);
            // By chance, a game may be two small solutions in a row.
            prop_assume!(!matches!(read, Err(Unreadable::Line(_, Cause::SeveralRuns { .. }))));
            let (judgement, _) = read.unwrap();
            let found = judgement.illegal_move.map(|illegal| (illegal.quote.line, illegal.refusal));
            prop_assert_eq!((&judgement.position, found), (&position, illegal_move), "{}", list);
        }
    }

    #[test]
    fn arbitrary_bytes_never_panic_or_reach_the_terminal(
        bytes in prop_oneof![
            prop::collection::vec(any::<u8>(), 0..200),
            "([\\[\\](){},;:.#'<>=→ \n\r\x1b-]|[0-4]|[A-D]|disk|move|to|from|1r|é|99999999999){0,40}".prop_map(String::into_bytes),
        ],
    ) {
        if let Err(unreadable) = judge(&bytes, &standard("classic", 3)) {
            prop_assert!(!unreadable.to_string().contains(char::is_control));
        }
    }
}
