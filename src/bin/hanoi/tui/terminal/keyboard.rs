//! Turns crossterm's events into the game's input.

use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};
use std::{io, thread};

use crossterm::event::{
    self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent,
    MouseEventKind,
};
use ratatui::layout::Position;

use super::LoopEvent;
use super::decoder::Decoder;
use super::platform::{self, EventReader};
use crate::system::ExitReason;
use crate::tui::context::Input;

/// How often a game in the background looks whether it has the keyboard again.
const IN_BACKGROUND: Duration = Duration::from_millis(100);

/// `read_already` is what came from the terminal before crossterm began to read it. The thread is
/// never joined: on a closed terminal crossterm's read does not return.
pub fn forward_input(events: Sender<LoopEvent>, read_already: String) {
    thread::spawn(move || {
        let mut keyboard = Keyboard { reader: EventReader::new(), decoder: Decoder::new(), events };
        for symbol in read_already.chars() {
            keyboard.forward(&Event::Key(key_of(symbol)));
        }
        loop {
            match keyboard.forward_next() {
                Ok(()) => {}
                // What is typed meanwhile is the shell's.
                Err(_) if platform::is_in_background() => thread::sleep(IN_BACKGROUND),
                Err(_) => return keyboard.send(LoopEvent::End(ExitReason::HANG_UP)),
            }
        }
    });
}

struct Keyboard {
    reader: EventReader,
    decoder: Decoder,
    events: Sender<LoopEvent>,
}

impl Keyboard {
    fn forward_next(&mut self) -> io::Result<()> {
        if let Some(patience) = self.decoder.patience()
            && !event::poll(patience)?
            && let Some(esc) = self.decoder.release()
        {
            self.send(LoopEvent::Input(esc));
        }
        for event in self.reader.read()? {
            self.forward(&event);
        }
        Ok(())
    }

    fn forward(&mut self, event: &Event) {
        match *event {
            Event::Key(key) if key.kind != KeyEventKind::Release => {
                if is_behind_esc(key) {
                    self.decode(Input::Key(KeyCode::Esc.into()));
                }
                self.decode(Input::Key(as_typed(key)));
            }
            Event::Mouse(mouse) => {
                mouse_input(mouse).into_iter().for_each(|input| self.decode(input))
            }
            Event::Paste(_) => self.send(LoopEvent::Pasted),
            // Elsewhere a signal tells of a resize, and the screen must not be painted twice.
            Event::Resize(..) if cfg!(windows) => self.send(LoopEvent::Resized),
            _ => {}
        }
    }

    fn decode(&mut self, input: Input) {
        for played in self.decoder.decode(input, Instant::now()) {
            self.send(LoopEvent::Input(played));
        }
    }

    fn send(&self, event: LoopEvent) {
        // Nobody is listening only when the program is ending.
        let _ = self.events.send(event);
    }
}

/// The key that crossterm would have made of this character.
pub fn key_of(symbol: char) -> KeyEvent {
    match symbol {
        '\x1b' => KeyCode::Esc.into(),
        '\r' => KeyCode::Enter.into(),
        '\t' => KeyCode::Tab.into(),
        '\x7f' => KeyCode::Backspace.into(),
        '\x01'..='\x1a' => {
            KeyEvent::new(KeyCode::Char((b'a' - 1 + symbol as u8).into()), KeyModifiers::CONTROL)
        }
        _ => KeyCode::Char(symbol).into(),
    }
}

/// Esc and a character close behind it are the same bytes as Alt with that character.
fn is_behind_esc(key: KeyEvent) -> bool {
    let is_character = matches!(key.code, KeyCode::Char(_) | KeyCode::Enter | KeyCode::Tab);
    is_character && key.modifiers - KeyModifiers::SHIFT == KeyModifiers::ALT
}

/// Two keys have a second code, which crossterm takes for Ctrl with a letter.
fn as_typed(key: KeyEvent) -> KeyEvent {
    match (key.code, key.modifiers) {
        // Enter, when it was typed before raw mode began.
        (KeyCode::Char('j'), KeyModifiers::CONTROL) => KeyCode::Enter.into(),
        (KeyCode::Char('h'), KeyModifiers::CONTROL) => KeyCode::Backspace.into(),
        _ => key,
    }
}

fn mouse_input(mouse: MouseEvent) -> Option<Input> {
    // crossterm makes 65,535 of a coordinate that is reported as 0.
    let [x, y] = [mouse.column, mouse.row]
        .map(|coordinate| if coordinate == u16::MAX { 0 } else { coordinate });
    match mouse.kind {
        MouseEventKind::Down(MouseButton::Left) => Some(Input::Press(Position { x, y })),
        MouseEventKind::Drag(MouseButton::Left) => Some(Input::Drag(Position { x, y })),
        MouseEventKind::Up(MouseButton::Left) => Some(Input::Release(Position { x, y })),
        MouseEventKind::Down(_) => Some(Input::Other),
        MouseEventKind::ScrollUp => Some(Input::WheelUp),
        MouseEventKind::ScrollDown => Some(Input::WheelDown),
        _ => None,
    }
}
