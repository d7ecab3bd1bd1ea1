//! The real terminal: the loop, the clock, the threads and the clean-up.

mod events;
mod modes;
mod painter;
mod search;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::env;
use std::io::{self, IsTerminal};
use std::iter;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use ratatui::layout::Size;

use super::action::Request;
use super::app::App;
use super::input::Input;
use crate::puzzle::Setup;
use crate::solver::Solver;
use painter::Painter;
use search::Searcher;

const FRAME: Duration = Duration::from_millis(16);

/// How often to look whether the terminal is still there, since it may go without a signal.
const PULSE: Duration = Duration::from_millis(500);

/// The loop wakes far more often, so a longer gap means that it was stopped or asleep.
const LONGEST_GAP: Duration = Duration::from_secs(1);

/// Time enough for a signal to come down the channel.
const SIGNAL_DELAY: Duration = Duration::from_millis(50);

#[derive(Debug, thiserror::Error)]
pub enum TerminalError {
    #[error(
        "the game needs a terminal. `hanoi solve` prints the moves, and `hanoi --plain` plays in lines of text"
    )]
    Absent,
    #[error(
        "this terminal can't draw the board (TERM=dumb). `hanoi --plain` plays in lines of text, and `hanoi solve` prints the moves"
    )]
    Dumb,
    #[error("the terminal failed: {0}")]
    Failed(#[from] io::Error),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Quit,
    Signal(u8),
}

const HANG_UP: Ending = Ending::Signal(1);

/// Everything that wakes the loop comes down one channel.
enum Wake {
    Input(Input),
    Searched(Box<(Setup, Solver)>),
    /// After being stopped from outside.
    #[cfg(unix)]
    Continued,
    End(Ending),
}

pub fn require_terminal() -> Result<(), TerminalError> {
    if !io::stdout().is_terminal() || !system::has_keyboard() {
        Err(TerminalError::Absent)
    } else if env::var_os("TERM").is_some_and(|term| term == "dumb") {
        Err(TerminalError::Dumb)
    } else {
        Ok(())
    }
}

/// However it ends, the game is saved and the terminal is as it was found.
pub fn run(app: &mut App) -> Result<Ending, TerminalError> {
    let (sender, wakes) = mpsc::channel();
    system::forward_signals(sender.clone())?;
    modes::restore_on_panic();
    let ending = modes::enter().and_then(|()| {
        events::forward_input(sender.clone());
        let now = Instant::now();
        Loop {
            app,
            wakes: &wakes,
            painter: Painter::default(),
            searcher: Searcher::new(sender),
            stale: true,
            advanced: now,
            next_frame: now,
        }
        .run()
    });
    modes::restore();
    app.save();
    match ending {
        Err(_) if !io::stdout().is_terminal() => Ok(HANG_UP),
        ending => Ok(ending?),
    }
}

struct Loop<'a> {
    app: &'a mut App,
    wakes: &'a Receiver<Wake>,
    painter: Painter,
    searcher: Searcher,
    /// Whether the app has changed since the last frame.
    stale: bool,
    /// The moment up to which the app has been told of time.
    advanced: Instant,
    next_frame: Instant,
}

impl Loop<'_> {
    fn run(mut self) -> io::Result<Ending> {
        let wakes = self.wakes;
        self.start_afresh()?;
        loop {
            let now = Instant::now();
            if self.stale && now >= self.next_frame {
                self.painter.paint(self.app)?;
                (self.stale, self.next_frame) = (false, now + FRAME);
            }
            self.searcher.pursue(self.app.wanted_search());

            let first = wakes.recv_timeout(self.patience()).ok();
            if first.is_none() && !io::stdout().is_terminal() {
                return Ok(HANG_UP);
            }
            self.advance();
            // A burst of input is taken whole, but not for so long that a frame is missed.
            let until = Instant::now() + FRAME;
            let more = iter::from_fn(|| (Instant::now() < until).then(|| wakes.try_recv().ok())?);
            for wake in first.into_iter().chain(more) {
                if let Some(ending) = self.handle(wake)? {
                    return Ok(ending);
                }
            }
        }
    }

    /// How long there is nothing to do.
    fn patience(&self) -> Duration {
        let change = if self.stale { Some(Duration::ZERO) } else { self.app.next_change() };
        let due = change.map_or(self.advanced + PULSE, |wait| {
            (self.advanced + wait.min(PULSE)).max(self.next_frame)
        });
        due.saturating_duration_since(Instant::now())
    }

    fn advance(&mut self) {
        let now = Instant::now();
        let time = Some(now - self.advanced).filter(|&time| time < LONGEST_GAP).unwrap_or(FRAME);
        self.stale |= self.app.advance(time);
        self.advanced = now;
    }

    fn handle(&mut self, wake: Wake) -> io::Result<Option<Ending>> {
        self.stale = true;
        match wake {
            Wake::End(ending) => return Ok(Some(ending)),
            Wake::Searched(found) => self.take_search(*found),
            #[cfg(unix)]
            Wake::Continued => return self.come_back(),
            Wake::Input(Input::Resize(size)) => self.resize(size),
            Wake::Input(input) => match self.app.handle(input) {
                None => {}
                Some(Request::Quit) => return Ok(Some(Ending::Quit)),
                Some(Request::Repaint) => self.start_afresh()?,
                Some(Request::Suspend) => {
                    modes::restore();
                    self.app.save();
                    system::suspend()?;
                    return self.come_back();
                }
            },
        }
        Ok(None)
    }

    fn take_search(&mut self, (setup, solver): (Setup, Solver)) {
        // Forgotten at once, since input that is already waiting may need it run again.
        self.searcher.pursue(None);
        self.app.search_finished(&setup, solver);
    }

    /// After `bg` the terminal is the shell's, so the game stops again, unless it was continued
    /// only to be ended, as by `kill %1`.
    fn come_back(&mut self) -> io::Result<Option<Ending>> {
        while system::is_in_background() {
            match self.wakes.recv_timeout(SIGNAL_DELAY) {
                Ok(Wake::End(ending)) => return Ok(Some(ending)),
                Ok(Wake::Searched(found)) => self.take_search(*found),
                Ok(_) => {}
                Err(_) if system::is_in_background() => system::suspend()?,
                Err(_) => break,
            }
        }
        modes::enter()?;
        self.advanced = Instant::now();
        self.start_afresh().map(|()| None)
    }

    fn start_afresh(&mut self) -> io::Result<()> {
        self.resize(crossterm::terminal::size()?.into());
        Ok(())
    }

    fn resize(&mut self, size: Size) {
        let size = self.painter.reset(size);
        self.app.handle(Input::Resize(size));
    }
}
