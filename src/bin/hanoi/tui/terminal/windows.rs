//! Windows has no job control, and in raw mode Ctrl-C arrives as a key.

use std::io::{self, Write};
use std::mem;
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

use crossterm::event::{self, DisableMouseCapture, EnableMouseCapture, Event, KeyCode};
use crossterm::execute;
use windows_sys::Win32::System::Console::GetConsoleWindow;
use windows_sys::Win32::UI::WindowsAndMessaging::{GetClassNameW, IsWindowVisible};

use super::{LoopEvent, TerminalError};

/// Keys that follow each other within this time came together.
const BURST_GAP: Duration = Duration::from_millis(3);

/// A long paste comes in parts, which follow each other within this time.
const PASTE_GAP: Duration = Duration::from_millis(50);

/// Over a slow connection two typed keys may well come together.
const SHORTEST_PASTE: usize = 3;

pub enum StopTarget {
    ThisProcess,
    WholeJob,
}

/// crossterm reads the keys from the console, whatever standard input is. Without ConPTY, Git Bash
/// offers a pipe that passes for a terminal, and its keys never reach a console.
pub fn require_keyboard() -> Result<(), TerminalError> {
    winapi_util::console::mode(io::stdout()).map(drop).map_err(|_| TerminalError::NoConsole)
}

/// The console hands a paste over as keys, so it has to be told from typing by its speed.
pub struct EventReader {
    /// Keys that were typed while the game started come together too.
    is_typed_ahead: bool,
}

impl EventReader {
    pub fn new() -> Self {
        Self { is_typed_ahead: event::poll(Duration::ZERO).unwrap_or(false) }
    }

    /// The next event, and any keys that came with it. A paste becomes one empty [`Event::Paste`].
    pub fn read(&mut self) -> io::Result<Vec<Event>> {
        let may_be_paste = !mem::take(&mut self.is_typed_ahead);
        let mut burst = vec![event::read()?];
        while (!may_be_paste || matches!(burst.last(), Some(Event::Key(_))))
            && event::poll(BURST_GAP)?
        {
            burst.push(event::read()?);
            if may_be_paste && is_paste(&burst) {
                while event::poll(PASTE_GAP)? && matches!(event::read()?, Event::Key(_)) {}
                return Ok(vec![Event::Paste(String::new())]);
            }
        }
        Ok(burst)
    }
}

/// A pasted character is pressed and released at once. A finger stays down for longer than a burst.
fn is_paste(burst: &[Event]) -> bool {
    let is_character = |pair: &&[Event]| match pair {
        [Event::Key(down), Event::Key(up)] => {
            let is_text = matches!(down.code, KeyCode::Char(_) | KeyCode::Enter | KeyCode::Tab);
            is_text && down.is_press() && up.is_release() && down.code == up.code
        }
        _ => false,
    };
    burst.windows(2).filter(is_character).count() >= SHORTEST_PASTE
}

/// A console has no size in pixels, so it is never asked about images.
pub fn read_byte(_: Instant) -> io::Result<Option<u8>> {
    Ok(None)
}

/// Whether the player is looking at the old console's own window. Under Windows Terminal that
/// window has another class, and ConEmu and winpty hide it.
pub fn is_old_windows_console() -> bool {
    let mut class = [0; 32];
    // SAFETY: the buffer has the length that is given, and these calls fail cleanly without a window.
    let (is_visible, length) = unsafe {
        let window = GetConsoleWindow();
        (
            IsWindowVisible(window) != 0,
            GetClassNameW(window, class.as_mut_ptr(), class.len() as i32),
        )
    };
    is_visible && String::from_utf16_lossy(&class[..length as usize]) == "ConsoleWindowClass"
}

pub struct TerminalSignals;

impl TerminalSignals {
    pub fn catch() -> io::Result<Self> {
        Ok(Self)
    }

    pub fn forward(self, _: Sender<LoopEvent>) {}
}

pub fn stop(_: StopTarget) -> io::Result<()> {
    Ok(())
}

pub fn is_in_background() -> bool {
    false
}

pub fn report_mouse(out: &mut impl Write) -> io::Result<()> {
    execute!(out, EnableMouseCapture)
}

pub fn stop_reporting_mouse(out: &mut impl Write) -> io::Result<()> {
    execute!(out, DisableMouseCapture)
}

#[cfg(test)]
mod tests {
    use crossterm::event::{KeyEvent, KeyEventKind, KeyModifiers};

    use super::*;

    /// A small letter is the press of a key, and a capital is its release.
    fn burst(keys: &str) -> Vec<Event> {
        let event = |key: char| {
            let kind = if key.is_lowercase() { KeyEventKind::Press } else { KeyEventKind::Release };
            let code = KeyCode::Char(key.to_ascii_lowercase());
            Event::Key(KeyEvent::new_with_kind(code, KeyModifiers::NONE, kind))
        };
        keys.chars().map(event).collect()
    }

    #[test]
    fn fast_fingers_and_a_held_key_are_no_paste() {
        assert!(is_paste(&burst("zZxXqQ")));
        for typed in ["zxZcXC", "uuuuuuU", "zZxX"] {
            assert!(!is_paste(&burst(typed)), "{typed}");
        }
    }
}
