use crate::PUZZLES;
use crate::home::{Home, output};
use crate::window::{Window, drag};

/// Each move of a shortest solution, as two peg numbers.
fn solution(puzzle: &str) -> Vec<[u16; 2]> {
    let pairs = output(&format!("solve {puzzle} --format pairs"));
    pairs.lines().map(|line| [0, 2].map(|at| line[at..=at].parse().unwrap())).collect()
}

fn shortest_win(moves: usize) -> String {
    format!("Moves {moves} · the shortest")
}

#[test]
fn every_puzzle_is_won_by_keys_typed_ahead() {
    for puzzle in PUZZLES.into_iter().chain(["10"]) {
        let moves = solution(puzzle);
        let keys: String = moves.iter().map(|[from, to]| format!("{from}{to}")).collect();
        Window::open(&Home::new(), puzzle)
            .types(&keys)
            .sees(&shortest_win(moves.len()).replace("1023", "1,023"));
    }
}

#[test]
fn every_puzzle_is_won_by_dragging() {
    for puzzle in PUZZLES {
        let column = if puzzle.contains("four") { 20 } else { 26 };
        let moves = solution(puzzle);
        let drags: String =
            moves.iter().map(|[from, to]| drag(from * column - 10, to * column - 10)).collect();
        Window::open(&Home::new(), puzzle).types(&drags).sees(&shortest_win(moves.len()));
    }
}

#[test]
fn every_puzzle_is_won_by_the_solver() {
    for puzzle in PUZZLES {
        let win = shortest_win(solution(puzzle).len());
        Window::open(&Home::new(), puzzle)
            .types("f>>>>>")
            .sees("Solved with the solver's help")
            .sees(&win);
    }
}

#[test]
fn watch_shows_the_310_moves_of_six_pairs() {
    Window::open(&Home::new(), "watch 6 --puzzle bicolor --speed 1000")
        .sees("in 310 moves, the shortest possible");
}

#[test]
fn a_piped_list_is_replayed_and_the_viewer_takes_over() {
    let home = Home::new();
    let mut window =
        Window::shell(&home, r#"printf 'A B\nA B\n' | "$HANOI" watch 2 --moves - --speed fast"#);
    window
        .sees("Move 2, on line 2, is illegal")
        .types("1323")
        .sees("Solved with the move list")
        .sees("Moves 3");
}

#[test]
fn the_board_follows_a_resize() {
    Window::open(&Home::new(), "")
        .types("12")
        .sees("Moves 1")
        .resize(30, 9)
        .sees("too small")
        .resize(200, 60)
        .sees("Moves 1");
}

#[test]
fn a_burst_of_drags_loses_no_release() {
    let wandering = "\x1b[<32;30;8M\x1b[<32;0;0M".repeat(500);
    Window::open(&Home::new(), "1")
        .types(&format!("\x1b[<0;14;12M{wandering}\x1b[<0;66;8m"))
        .sees("Solved");
}

#[test]
fn a_split_mouse_report_does_not_end_a_drag() {
    // The terminal library reads a doubled ESC as Esc, just as it does one that ends a read.
    Window::open(&Home::new(), "1")
        .types("\x1b[<0;14;12M\x1b[<32;30;8M\x1b\x1b[<32;40;8M\x1b[<0;66;8m")
        .sees("Solved");
}

#[test]
fn a_paste_or_a_split_mouse_report_is_not_played_but_a_key_behind_esc_is() {
    let home = Home::new();
    let mut window = Window::open(&home, "1");
    window
        .types("\x1b[200~12q\x1b[201~")
        .sees("Pasted text is not played")
        .types("\x1b\x1b[<32;12;2M")
        .types("1\x1b13")
        .sees(&shortest_win(1));
}

#[test]
fn c_sends_the_line_to_share_to_the_clipboard_and_it_is_left_in_the_shell_too() {
    let (home, day) = (Home::new(), "--riddle=2020-01-06");
    let keys: String = solution(day).iter().map(|[from, to]| format!("{from}{to}")).collect();
    let mut window = Window::open(&home, day);
    window.types(&keys).sees("Solved").types("m1\x1b[Bc").sees("Copied");
    window.types("q").sees("hanoi --riddle=2020-01-06 |");
    // The line's first words, in base 64.
    assert!(
        String::from_utf8_lossy(&window.bytes)
            .contains("\x1b]52;c;aGFub2kgLS1yaWRkbGU9MjAyMC0wMS0w")
    );
}
