use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};
use std::{mem, thread};

use crossterm::clipboard::CopyToClipboard;
use crossterm::queue;
use ratatui::layout::Size;

use super::frames::Frames;
use super::output::Output;
use super::platform::{self, StopTarget, TerminalSignals};
use super::{LoopEvent, cell_size, keyboard, modes, question};
use crate::settings::Graphics;
use crate::system::{ExitReason, ExitSignals, Stopwatch, variable};
use crate::tui::App;
use crate::tui::appearance::Renderer;
use crate::tui::context::Request;
use crate::tui::render::CellSize;

const FRAME: Duration = Duration::from_millis(16);

/// How often to look whether the terminal is still there, since it may go without a signal.
const POLL_INTERVAL: Duration = Duration::from_millis(500);

/// After a signal, a terminal that takes nothing for this long has stopped reading.
const STALLED: Duration = Duration::from_millis(1500);

/// With this many bytes unwritten, not even a frame that would complete the screen is painted.
const MOST_BACKLOG: usize = 4 << 20;

/// Time enough for any thread to take a signal that is pending.
const BEFORE_NEXT_STOP: Duration = Duration::from_millis(100);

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
    #[cfg(windows)]
    #[error(
        "this window passes no keys to Windows programs. Run `winpty hanoi` in it, or use Windows Terminal. `hanoi --plain` plays in lines of text"
    )]
    NoConsole,
    #[error("the terminal failed: {0}")]
    Failed(#[from] io::Error),
}

pub fn require_terminal() -> Result<(), TerminalError> {
    if !io::stdout().is_terminal() {
        Err(TerminalError::Absent)
    } else if variable("TERM") == "dumb" {
        Err(TerminalError::Dumb)
    } else {
        platform::require_keyboard()
    }
}

/// Runs the game. However that ends, the terminal is left as it was found.
pub fn run(app: &mut App) -> Result<ExitReason, TerminalError> {
    let (sender, events) = mpsc::channel();
    let (exit_signals, terminal_signals) = (ExitSignals::catch()?, TerminalSignals::catch()?);
    modes::restore_on_panic();
    let mut event_loop = EventLoop {
        app,
        events,
        exit_signals,
        output: Output::start(sender.clone()),
        frames: Frames::default(),
        first_cell_size: None,
        stopwatch: Stopwatch::start(),
        is_stale: true,
        next_frame: Instant::now(),
    };
    let exit = event_loop.run(terminal_signals, sender);
    event_loop.leave();
    match exit {
        Err(_) if !io::stdout().is_terminal() => Ok(ExitReason::HANG_UP),
        exit => Ok(exit?),
    }
}

struct EventLoop<'a> {
    app: &'a mut App,
    events: Receiver<LoopEvent>,
    exit_signals: ExitSignals,
    output: Output,
    frames: Frames,
    /// The size that a cell had at the start. None unless the board is in pixels.
    first_cell_size: Option<CellSize>,
    stopwatch: Stopwatch,
    /// Whether the app has changed since the last frame.
    is_stale: bool,
    next_frame: Instant,
}

impl EventLoop<'_> {
    fn run(
        &mut self,
        terminal_signals: TerminalSignals,
        sender: Sender<LoopEvent>,
    ) -> io::Result<ExitReason> {
        if let Some(exit) = self.enter()? {
            return Ok(exit);
        }
        let read_already = self.choose_renderer()?;
        self.paint();
        // A thread takes a while to start, so those that listen wait for the first frame.
        keyboard::forward_input(sender.clone(), read_already);
        terminal_signals.forward(sender.clone());
        self.exit_signals.forward(move |exit| drop(sender.send(LoopEvent::End(exit))));
        loop {
            let timeout = self.timeout();
            let mut next = self.events.recv_timeout(timeout).ok();
            let is_unprompted = next.is_none() && !self.is_stale;
            if is_unprompted && !io::stdout().is_terminal() {
                return Ok(ExitReason::HANG_UP);
            }
            self.is_stale |= self.app.advance(self.stopwatch.lap(timeout));
            // A burst of input is taken whole, but not for so long that a frame is missed.
            let until = Instant::now() + FRAME;
            while let Some(event) = next {
                if let Some(exit) = self.handle(event)? {
                    return Ok(exit);
                }
                next = (Instant::now() < until).then(|| self.events.try_recv().ok()).flatten();
            }
            if self.app.is_over() {
                return Ok(ExitReason::Quit);
            }
            self.paint();
            // A lone frame, as for the clock, must not make the next key wait for its turn.
            if is_unprompted && self.app.next_change().is_none_or(|wait| wait > FRAME) {
                self.next_frame = Instant::now();
            }
        }
    }

    /// Returns what was read from the terminal meanwhile. If the terminal has printed the question,
    /// the first frame wipes it away.
    fn choose_renderer(&mut self) -> io::Result<String> {
        let (graphics, mut read) = (self.app.appearance().graphics, String::new());
        if question::should_ask(graphics, variable) {
            match question::ask(&self.output, &mut read) {
                Ok(cell) => self.first_cell_size = Some(cell),
                Err(reason) if graphics == Graphics::Pixels => self.app.say(reason.to_string()),
                Err(_) => {}
            }
            self.repaint()?;
        }
        Ok(read)
    }

    /// A frame that the terminal is not ready for is skipped.
    fn paint(&mut self) {
        let now = Instant::now();
        if self.is_stale && now >= self.next_frame {
            self.next_frame = now + FRAME;
            let is_incomplete = self.frames.is_reset() || self.frames.is_behind();
            if self.output.is_idle() || is_incomplete && self.output.backlog() < MOST_BACKLOG {
                self.output.send_frame(self.frames.draw(self.app));
                self.is_stale = self.frames.is_behind();
            }
        }
    }

    /// How long there is nothing to do.
    fn timeout(&self) -> Duration {
        let change = if self.is_stale { Some(Duration::ZERO) } else { self.app.next_change() };
        let advanced = self.stopwatch.last_read();
        let due = change.map_or(advanced + POLL_INTERVAL, |wait| {
            (advanced + wait.min(POLL_INTERVAL)).max(self.next_frame)
        });
        due.saturating_duration_since(Instant::now())
    }

    fn handle(&mut self, event: LoopEvent) -> io::Result<Option<ExitReason>> {
        self.is_stale = true;
        match event {
            LoopEvent::End(exit) => return Ok(Some(exit)),
            LoopEvent::WriteFailed(error) => return Err(error),
            #[cfg(unix)]
            LoopEvent::Stopped => return self.suspend(StopTarget::ThisProcess),
            #[cfg(unix)]
            LoopEvent::Continued => return self.enter(),
            LoopEvent::Resized => self.repaint()?,
            LoopEvent::Pasted => self.app.say("Pasted text is not played"),
            LoopEvent::Input(input) => match self.app.handle(input) {
                Some(Request::Quit) => return Ok(Some(ExitReason::Quit)),
                Some(Request::Repaint) => self.repaint()?,
                Some(Request::Suspend) if self.app.cx.can_suspend => {
                    return self.suspend(StopTarget::WholeJob);
                }
                None | Some(Request::Suspend) => {}
                Some(Request::Copy(line)) => {
                    let mut bytes = Vec::new();
                    let line = self.app.appearance().charset.fit_text(&line);
                    queue!(bytes, CopyToClipboard::to_clipboard_from(line.as_bytes()))?;
                    self.output.send(bytes);
                }
            },
        }
        Ok(None)
    }

    fn suspend(&mut self, target: StopTarget) -> io::Result<Option<ExitReason>> {
        self.leave();
        // What can't be saved now is tried again later. A stopped game must not hold the lock.
        let _ = self.app.engine().flush();
        platform::stop(target)?;
        self.enter()
    }

    /// In the background the terminal is the shell's, so the game stops until it is in the
    /// foreground, or is continued only to be ended, as by `kill %1`.
    fn enter(&mut self) -> io::Result<Option<ExitReason>> {
        while platform::is_in_background() {
            // Another thread may be taking the signal that came while the game was stopped. The wait
            // also keeps the loop from spinning where no shell could continue it, and a stop is ignored.
            thread::sleep(BEFORE_NEXT_STOP);
            if self.exit_signals.received().is_some() || !platform::is_in_background() {
                break;
            }
            platform::stop(StopTarget::ThisProcess)?;
        }
        if self.exit_signals.received().is_none() {
            self.output.send(modes::enter()?);
            self.stopwatch = Stopwatch::start();
            self.repaint()?;
        }
        Ok(self.exit_signals.received())
    }

    /// The game is saved first, since the terminal may keep it waiting.
    fn leave(&mut self) {
        self.app.engine().save();
        self.output.drop_frames();
        modes::restore(|bytes| {
            self.output.send(bytes);
            self.wait_for_output();
        });
    }

    /// Only a signal makes the game give up on a terminal, and only on one that has stopped reading.
    fn wait_for_output(&self) {
        let (mut backlog, mut since) = (self.output.backlog(), Instant::now());
        while backlog > 0 && (since.elapsed() < STALLED || self.exit_signals.received().is_none()) {
            thread::sleep(Duration::from_millis(2));
            if mem::replace(&mut backlog, self.output.backlog()) != backlog {
                since = Instant::now();
            }
        }
    }

    fn repaint(&mut self) -> io::Result<()> {
        let (columns, rows) = crossterm::terminal::size()?;
        let window =
            Size::new(size_or_default(columns, "COLUMNS", 80), size_or_default(rows, "LINES", 24));
        // The font may have changed too. A window that no longer tells keeps the cells that it had.
        if let Some(cell) = self.first_cell_size.and_then(|first| cell_size::current(Some(first))) {
            self.app.cx.appearance.renderer = Renderer::Pixels(cell);
        }
        self.app.resize(self.frames.reset(window));
        Ok(())
    }
}

/// A serial line reports a size of 0.
fn size_or_default(reported: u16, name: &str, usual: u16) -> u16 {
    let set = || variable(name).parse().ok().filter(|&cells| cells > 0);
    if reported > 0 { reported } else { set().unwrap_or(usual) }
}
