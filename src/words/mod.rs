//! What the game says, as sentences that every front end can use.

mod ascii;
mod hint;
mod lesson;
mod names;
mod numbers;
mod refusal;
mod win;

pub use ascii::{Charset, printable};
pub use hint::{hint_reason, short_hint_reason};
pub use lesson::{Explanation, Lesson, Stress};
pub use names::{
    disk_count, disks, moved, peg_name, resumed, route_name, setup_name, stepped, task,
    task_and_rule,
};
pub use numbers::{
    byte_size, clock, counted, fine_clock, grouped, rounded, stopwatch, time_span, to_go,
};
pub use refusal::{misplaced_tower, refusal};
pub use win::{
    Times, against, against_best, boast, move_rate, next_star, recent_mean, record_news,
    record_summary, slip, streak, win,
};
