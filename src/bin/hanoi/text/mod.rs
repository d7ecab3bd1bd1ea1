//! What the game says, as sentences that every front end can use.

mod board;
mod charset;
mod day;
mod hint;
mod idea;
#[cfg(test)]
mod idea_tests;
mod lesson;
mod mistake;
mod names;
mod next;
mod numbers;
mod peg_names;
mod riddles;
mod win;

pub use board::{DEAD_END, limits_in_brief, listed, own_rule, way_back};
pub use charset::{Charset, printable};
pub use day::{
    COPIED, share_line, streak, unwon_today, what_counted, what_counts, why_not_perfect,
};
pub use hint::{hint_reason, short_hint_reason};
pub use idea::{ShownIdea, idea, ideas_to_review, tip};
pub use lesson::{Explanation, Lesson, Sentence, Stress, TextRoom};
pub use mistake::{better_move, mistake_cost, played_move};
pub use names::{
    TIP_IN_RIDDLE, disk_count, disks, free_tip, listed_disks, record_name, resumed, setup_name,
    stepped, task, task_and_rule, unasked_tip,
};
pub use next::{MoreToPlay, NextReason, next_puzzle};
pub use numbers::{
    byte_size, clock, counted, fine_clock, grouped, moves_made, rounded, rounded_moves, stopwatch,
    time_span, time_taken, to_go,
};
pub use peg_names::{
    misplaced_tower, moved, numbered_peg, opening_peg_name, peg_label, peg_name, position_in_words,
    refusal, route_name, short_peg_name,
};
pub use riddles::{
    a_riddle, about_riddles, extra_moves, perfect_in_a_row, perfect_share, riddles_name, tally,
};
pub use win::{
    AgainstBest, NO_RECORDS, Times, against, first_mistake, move_rate, next_star,
    nothing_to_review, penalty, recent_mean, record_news, solved, win,
};
