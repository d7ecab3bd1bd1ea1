//! Whatever the game says of a riddle's idea is true.

mod board;
mod claims;

use std::collections::HashSet;

use hanoi::dealer::graded_riddle;
use hanoi::game::Game;
use hanoi::puzzle::{Assumption, Difficulty, Level, Seed, Setup};
use hanoi::solver::Idea;

use self::board::Board;
use self::claims::{assert_marks_agree, named_disks, read};
use super::{idea, ideas_to_review, tip};
use crate::testing::{played, riddles, won_at_random};

#[test]
fn the_idea_and_the_tip_are_true_and_the_same_whichever_shortest_solution_was_played() {
    let (mut random, mut forms) = (fastrand::Rng::with_seed(44), HashSet::new());
    for setup in riddles(84, 70) {
        let [shown, other] =
            [0; 2].map(|slips| idea(&won_at_random(&setup, slips, &mut random)).unwrap());
        assert_eq!(shown.words, other.words, "{}", setup.id);
        assert_marks_agree(&shown);
        let denied = Board::new(&setup).check_idea(&shown);
        assert_eq!(denied, Idea::behind(&setup).map(|idea| idea.assumption), "{}", setup.id);
        let tip = tip(&setup, denied).unwrap_or_default();
        assert!(named_disks(&tip).is_subset(&named_disks(&shown.words)) && !tip.contains("Peg"));
        forms.insert(read(&shown.words).0);
    }
    assert!(forms.len() > 20, "{forms:#?}");
}

#[test]
fn what_a_longer_win_is_said_to_have_kept_it_kept_and_at_that_cost() {
    let (mut random, mut told, mut forms) = (fastrand::Rng::with_seed(44), 0, HashSet::new());
    for setup in riddles(84, 70) {
        let board = Board::new(&setup);
        let rushed = board.rushed().filter(|_| random.u8(..4) > 0);
        let game = rushed.unwrap_or_else(|| won_at_random(&setup, 6, &mut random));
        let mut denied = Vec::new();
        for shown in ideas_to_review(&game) {
            assert_marks_agree(&shown);
            assert_eq!(shown.way.length(), game.shortest());
            if shown.instead.is_some() {
                assert!(denied.is_empty(), "what was missed comes first");
                denied.push(board.check_missed(&shown, &game));
                forms.insert(read(&shown.words).0);
                told += 1;
            } else {
                denied.extend(board.check_idea(&shown));
            }
        }
        assert!(denied.len() < 2 || denied[0] != denied[1], "{}", setup.id);
    }
    assert!(told > 200 && forms.len() == 6, "{told}: {forms:#?}");
}

#[test]
fn a_level_marks_the_disks_of_its_sentence_and_its_assumption_is_wrong() {
    let mut random = fastrand::Rng::with_seed(44);
    for setup in Level::all().map(Setup::of_level).filter(Setup::is_riddle) {
        let (written, board) = (setup.written_idea().unwrap(), Board::new(&setup));
        let shown = idea(&won_at_random(&setup, 0, &mut random)).unwrap();
        assert_eq!(shown.words, written.words);
        // The words of these two levels speak of other disks without naming them.
        let is_named = written.disks.contains(&shown.step().unwrap().disk.size);
        assert!(
            is_named || ["level-47", "level-66"].contains(&&*setup.id.to_string()),
            "{}",
            setup.id
        );
        assert_marks_agree(&shown);
        assert!(Assumption::all(&setup).contains(&written.assumption), "{}", setup.id);
        assert_ne!(board.fewest_keeping(written.assumption), Some(board.shortest), "{}", setup.id);
    }
}

#[test]
fn the_levels_that_count_moves_count_them_rightly() {
    let counts =
        [(43, 2, 1), (43, 3, 1), (46, 2, 1), (46, 3, 1), (51, 1, 1), (65, 5, 3), (66, 6, 0)];
    for (level, disk, moves) in counts {
        let game = Game::new(Setup::of_level(Level::numbered(level).unwrap()));
        let of_disk =
            game.shortest_way().moves_after(0).filter(|step| step.disk.size == disk).count();
        assert_eq!(of_disk, moves, "level {level}");
    }
}

#[test]
fn the_riddles_whose_point_is_known_are_told_so() {
    use Difficulty::{Easy, Hard, Medium};
    let told =
        [(Easy, 5101), (Easy, 5404), (Medium, 6101), (Medium, 6202), (Medium, 6404), (Hard, 7202)]
            .map(|(difficulty, seed)| {
                idea(&Game::new(graded_riddle(difficulty, Seed(seed)))).unwrap().words
            });
    assert_eq!(
        told,
        [
            "Disk 5 goes home after disk 4. The other order takes 11 moves, not 8.",
            "Rushing each disk home, from the largest down, takes 10 moves, not 7.",
            "Disk 4 waits on Peg 2 while others move. Hurrying it takes 17 moves, not 13.",
            "Disk 5 can't just go straight home. It does best to stop on Peg 2.",
            "Disk 6 goes home after disk 4. The other order takes 26 moves, not 11.",
            "Disk 5 can't just go straight home. It does best to stop on Peg 1.",
        ]
    );
}

#[test]
fn a_small_disk_that_steps_out_and_back_at_the_end_is_no_wrong_order() {
    let moves = "23 12 32 13 21 43 23 13 21 24 31 13 12";
    let ideas = ideas_to_review(&played(graded_riddle(Difficulty::Medium, Seed(6404)), moves));
    assert!(ideas.len() == 1 && ideas[0].words.starts_with("Disk 6 goes home"), "{ideas:?}");
}

#[test]
fn a_win_that_the_solver_finished_is_not_told_what_it_kept() {
    let mut game = played(graded_riddle(Difficulty::Medium, Seed(6101)), "24 21 42 21");
    game.lay_out_solution();
    game.seek(game.length());
    let ideas = ideas_to_review(&game);
    assert!(ideas.len() == 1 && ideas[0].words.starts_with("Disk 4 waits"), "{ideas:?}");
}
