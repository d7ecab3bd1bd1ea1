use hanoi::puzzle::{DiskSize, Peg};

use super::*;
use crate::testing::{played, standard};

const ROOM: TextRoom = TextRoom { columns: TextRoom::CODE_COLUMNS, rows: 7 };

fn joined(sentence: &Sentence) -> String {
    sentence.iter().map(|(_, text)| text.as_str()).collect::<String>().trim_end().into()
}

fn text(lesson: Lesson, name: &str, size: DiskSize, moves: &str) -> String {
    let game = played(standard(name, size), moves);
    let Explanation { subject, code, lines, note, .. } =
        lesson.explain(game.setup(), game.position(), Stepping::ByMove, ROOM);
    let lines = code.iter().chain(&lines).chain(&note).map(joined);
    [subject].into_iter().chain(lines).collect::<Vec<_>>().join("\n")
}

#[test]
fn the_rule_marks_the_due_pair_and_says_why_the_direction_is_forced() {
    insta::assert_snapshot!(text(Lesson::Rule, "classic", 3, "13 12"), @r"
    disks 1–3, Source → Destination
    With an odd count, take these pairs in turn. Each has one legal move.
      Source–Destination   Source–Auxiliary ▸ Auxiliary–Destination
    Disk 2 can't go on disk 1, so the move is Destination → Auxiliary
    ");
}

#[test]
fn after_a_mistake_the_views_explain_the_sub_tower_under_way() {
    assert!(
        text(Lesson::Rule, "classic", 3, "12").starts_with("disk 1, Auxiliary → Destination\n")
    );
}

#[test]
fn a_deep_call_stack_keeps_its_ends() {
    insta::assert_snapshot!(text(Lesson::Recursion, "classic", 64, ""), @r"
    disks 1–64, Source → Destination
      move(n, from, to, via):
        if n = 0: return
        move(n−1, from, via, to)
    ▸   carry disk n, from → to
        move(n−1, via, to, from)
    the stack
    move(64, Source, Destination, Auxiliary)
      … 59 more calls
    move(4, Source, Destination, Auxiliary)
    move(3, Source, Auxiliary, Destination)
    move(2, Source, Destination, Auxiliary)
    move(1, Source, Auxiliary, Destination)
    Disk 1 goes to Auxiliary. In all, T(1) = 1 move.
    ");
}

#[test]
fn the_note_on_the_lit_line_fits_beside_the_code_at_every_size() {
    for size in 1..=64 {
        let setup = standard("classic", size);
        let mut cleared = setup.start.clone();
        cleared.carry((size - 1).into(), Route::new(Peg::FIRST, Peg::SECOND));
        for (position, entered) in [(&setup.start, 0), (&setup.start, 1), (&cleared, 0)] {
            let stepping = Stepping::ByCall { entered };
            let note = Lesson::Recursion.explain(&setup, position, stepping, ROOM).note.unwrap();
            assert!(joined(&note).chars().count() <= ROOM.columns, "{}", joined(&note));
        }
    }
}

#[test]
fn the_lowest_one_names_the_disk() {
    insta::assert_snapshot!(text(Lesson::Binary, "classic", 3, "13 12 32"), @r"
    disks 1–3, Source → Destination
    Move 4 of the transfer, in binary:
    bit   1  0  0
    disk  3  2  1
    The lowest 1 is bit 3 from the right, so disk 3 moves
    ");
}

#[test]
fn split_has_a_recursion_of_its_own() {
    insta::assert_snapshot!(text(Lesson::Recursion, "split", 6, ""), @r"
    parting disks 1–6
    ▸ clear disks 1–4, then move disk 5 across to Peg 2
      clear disks 1–3, then bring disk 4 back to Peg 1
      disk 3 is then in place: the same task remains for disks 1–3
    S(n) = 2^(n−2) + 2^(n−3) + S(n−3), and S(6) = 27
    ");
}
