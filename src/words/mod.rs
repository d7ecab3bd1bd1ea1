//! What the game says, as sentences that every front end can use.

mod ascii;
mod hint;
mod lesson;
mod names;
mod numbers;
mod refusal;
mod win;

pub use ascii::{Charset, printable};
pub use hint::hint_reason;
pub use lesson::{Lesson, Stress};
pub use names::{
    disk_count, disks, moved, peg_name, resumed, route_name, size_name, stepped, task,
};
pub use numbers::{byte_size, clock, counted, grouped, rounded, time_span};
pub use refusal::{misplaced_tower, refusal};
pub use win::{against, record_news, record_summary, slip, win};
