//! The game in progress with its clock, saving, help marks, wins and parked games. A front end
//! changes a game only by giving it a [`Command`] or telling it of time.

mod autosave;
mod command;
mod onward;
mod parked;
mod session;
#[cfg(test)]
mod tests;
mod win;

pub use command::{Command, Outcome, Wanted};
pub use session::{ClockState, Engine, Mode};
pub use win::Win;
