use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};
use std::{env, iter, thread};

use super::output::Output;
use super::painter::Painter;
use super::platform::{self, Whom};
use super::search::Searcher;
use super::wake::Wake;
use super::{keyboard, modes};
use crate::keys::Request;
use crate::system::{Ending, Endings, Stopwatch};
use crate::tui::App;
use crate::tui::input::{Input, Window};

const FRAME: Duration = Duration::from_millis(16);

/// How often to look whether the terminal is still there, since it may go without a signal.
const PULSE: Duration = Duration::from_millis(500);

/// How long a signal waits for a terminal that is not reading.
const LAST_WRITE: Duration = Duration::from_millis(300);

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

pub fn require_terminal() -> Result<(), TerminalError> {
    if !io::stdout().is_terminal() || !platform::has_keyboard() {
        Err(TerminalError::Absent)
    } else if env::var_os("TERM").is_some_and(|term| term == "dumb") {
        Err(TerminalError::Dumb)
    } else {
        Ok(())
    }
}

/// However it ends, the terminal is as it was found.
pub fn run(app: &mut App) -> Result<Ending, TerminalError> {
    let (sender, wakes) = mpsc::channel();
    let on_signal = sender.clone();
    let endings = Endings::forward(move |ending| drop(on_signal.send(Wake::End(ending))))?;
    platform::forward_signals(sender.clone())?;
    modes::restore_on_panic();
    let mut event_loop = EventLoop {
        app,
        endings,
        output: Output::start(sender.clone()),
        painter: Painter::default(),
        searcher: Searcher::new(sender.clone()),
        stopwatch: Stopwatch::start(),
        is_stale: true,
        next_frame: Instant::now(),
    };
    let ending = event_loop.run(sender, &wakes);
    event_loop.leave();
    match ending {
        Err(_) if !io::stdout().is_terminal() => Ok(Ending::HANG_UP),
        ending => Ok(ending?),
    }
}

struct EventLoop<'a> {
    app: &'a mut App,
    endings: Endings,
    output: Output,
    painter: Painter,
    searcher: Searcher,
    stopwatch: Stopwatch,
    /// Whether the app has changed since the last frame.
    is_stale: bool,
    next_frame: Instant,
}

impl EventLoop<'_> {
    fn run(&mut self, sender: Sender<Wake>, wakes: &Receiver<Wake>) -> io::Result<Ending> {
        if let Some(ending) = self.enter()? {
            return Ok(ending);
        }
        self.paint();
        keyboard::forward_input(sender);
        loop {
            self.searcher.pursue(self.app.engine().wanted_search());
            let patience = self.patience();
            let first = wakes.recv_timeout(patience).ok();
            if first.is_none() && !self.is_stale && !io::stdout().is_terminal() {
                return Ok(Ending::HANG_UP);
            }
            self.is_stale |= self.app.advance(self.stopwatch.lap(patience));
            // A burst of input is taken whole, but not for so long that a frame is missed.
            let until = Instant::now() + FRAME;
            let more = iter::from_fn(|| (Instant::now() < until).then(|| wakes.try_recv().ok())?);
            for wake in first.into_iter().chain(more) {
                if let Some(ending) = self.handle(wake)? {
                    return Ok(ending);
                }
            }
            self.paint();
        }
    }

    /// A frame that the terminal is not ready for is skipped.
    fn paint(&mut self) {
        let now = Instant::now();
        if self.is_stale && now >= self.next_frame {
            self.next_frame = now + FRAME;
            if self.output.is_idle() || self.painter.is_blank() {
                self.output
                    .send(self.painter.paint(&self.app.page(), &self.app.context.appearance));
                self.is_stale = false;
            }
        }
    }

    /// How long there is nothing to do.
    fn patience(&self) -> Duration {
        let change = if self.is_stale { Some(Duration::ZERO) } else { self.app.next_change() };
        let advanced = self.stopwatch.last_read();
        let due = change
            .map_or(advanced + PULSE, |wait| (advanced + wait.min(PULSE)).max(self.next_frame));
        due.saturating_duration_since(Instant::now())
    }

    fn handle(&mut self, wake: Wake) -> io::Result<Option<Ending>> {
        self.is_stale = true;
        match wake {
            Wake::End(ending) => return Ok(Some(ending)),
            Wake::WriteFailed(error) => return Err(error),
            Wake::Searched(found) => {
                // Forgotten at once, since input that is already waiting may need it run again.
                self.searcher.pursue(None);
                self.app.search_finished(&found.0, found.1);
            }
            #[cfg(unix)]
            Wake::Stopped => return self.suspend(Whom::ThisProcess),
            #[cfg(unix)]
            Wake::Continued => return self.enter(),
            Wake::Resized => self.start_afresh()?,
            Wake::Input(input) => match self.app.handle(input) {
                None => {}
                Some(Request::Quit) => return Ok(Some(Ending::Quit)),
                Some(Request::Repaint) => self.start_afresh()?,
                Some(Request::Suspend) => return self.suspend(Whom::TheJob),
            },
        }
        Ok(None)
    }

    fn suspend(&mut self, whom: Whom) -> io::Result<Option<Ending>> {
        self.leave();
        // What can't be saved now is tried again later. A stopped game must not hold the lock.
        let _ = self.app.engine().flush();
        platform::stop(whom)?;
        self.enter()
    }

    /// In the background the terminal is the shell's, so the game stops until it is in the
    /// foreground, or is continued only to be ended, as by `kill %1`.
    fn enter(&mut self) -> io::Result<Option<Ending>> {
        while platform::is_in_background() && self.endings.received().is_none() {
            platform::stop(Whom::ThisProcess)?;
            // Where no shell could continue it, the stop is ignored.
            thread::sleep(FRAME);
        }
        if self.endings.received().is_none() {
            self.output.send(modes::enter()?);
            self.stopwatch = Stopwatch::start();
            self.start_afresh()?;
        }
        Ok(self.endings.received())
    }

    /// The game is saved first, since the terminal may keep it waiting.
    fn leave(&mut self) {
        self.app.engine().save();
        modes::restore(|bytes| {
            self.output.send(bytes);
            let started = Instant::now();
            let gives_up = || self.endings.received().is_some() && started.elapsed() > LAST_WRITE;
            while !self.output.is_idle() && !gives_up() {
                thread::sleep(Duration::from_millis(2));
            }
        });
    }

    fn start_afresh(&mut self) -> io::Result<()> {
        let (columns, rows) = crossterm::terminal::size()?;
        let window = Window::new(known(columns, "COLUMNS", 80), known(rows, "LINES", 24));
        self.app.handle(Input::Resize(self.painter.reset(window)));
        Ok(())
    }
}

/// A serial line reports a size of 0.
fn known(reported: u16, variable: &str, usual: u16) -> u16 {
    let set = || env::var(variable).ok()?.parse().ok().filter(|&cells| cells > 0);
    if reported > 0 { reported } else { set().unwrap_or(usual) }
}
