//! Turns crossterm's events into the game's input.

use std::sync::mpsc::Sender;
use std::thread;
use std::time::{Duration, Instant};

use crossterm::event::{
    self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent,
    MouseEventKind,
};
use ratatui::layout::Position;

use super::LoopEvent;
use super::platform;
use crate::keys::Key;
use crate::system::ExitReason;
use crate::tui::context::Input;

/// The rest of an escape sequence that was split comes within this time.
const SPLIT_SEQUENCE: Duration = Duration::from_millis(100);

/// How long Esc is held back, to see whether it begins a sequence.
const AFTER_ESC: Duration = Duration::from_millis(10);

/// The thread is never joined: on a closed terminal crossterm's read does not return.
pub fn forward_input(events: Sender<LoopEvent>) {
    thread::spawn(move || {
        let (mut decoder, mut read_ahead) = (Decoder::default(), None);
        loop {
            match read_ahead.take().unwrap_or_else(event::read) {
                Ok(Event::Resize(..)) => events.send(LoopEvent::Resized)?,
                Ok(event) => {
                    let mut inputs = decoder.decode(&event, Instant::now());
                    if is_key(&event, KeyCode::Esc) && event::poll(AFTER_ESC).unwrap_or(false) {
                        read_ahead = Some(event::read());
                    }
                    // An Esc that only begins a split mouse report would put the dragged disk back.
                    if !matches!(&read_ahead, Some(Ok(next)) if is_key(next, KeyCode::Char('['))) {
                        inputs.try_for_each(|input| events.send(LoopEvent::Input(input)))?;
                    }
                }
                // What is typed meanwhile is the shell's.
                Err(_) if platform::is_in_background() => thread::sleep(SPLIT_SEQUENCE),
                Err(_) => return events.send(LoopEvent::End(ExitReason::HANG_UP)),
            }
        }
    });
}

/// A mouse report that is split after its ESC arrives as Esc and the keys `[<32;1…`, which
/// would be played as moves.
#[derive(Clone, Copy, Default)]
enum Decoder {
    #[default]
    Ready,
    AfterEsc(Instant),
    InSequence(Instant),
}

impl Decoder {
    fn decode(&mut self, event: &Event, now: Instant) -> impl Iterator<Item = Input> + use<> {
        let inputs = match *event {
            Event::Key(key) if key.kind != KeyEventKind::Release => {
                self.keys(key, now).map(|key| key.map(Input::Key))
            }
            Event::Mouse(mouse) => [mouse_input(mouse), None],
            _ => [None, None],
        };
        inputs.into_iter().flatten()
    }

    fn keys(&mut self, event: KeyEvent, now: Instant) -> [Option<Key>; 2] {
        let key = key_of(event);
        let (next, passed) = match (*self, key) {
            (_, Some(Key::Esc)) => (Self::AfterEsc(now), key),
            (Self::AfterEsc(then), Some(Key::Char('['))) if now - then < SPLIT_SEQUENCE => {
                (Self::InSequence(now), None)
            }
            (Self::InSequence(then), Some(Key::Char(symbol))) if now - then < SPLIT_SEQUENCE => (
                if ('@'..='~').contains(&symbol) { Self::Ready } else { Self::InSequence(now) },
                None,
            ),
            _ => (Self::Ready, key),
        };
        *self = next;
        // Esc and a key typed close behind it are the same bytes as Alt with that key.
        let typed_behind_esc = event.modifiers - KeyModifiers::SHIFT == KeyModifiers::ALT;
        [typed_behind_esc.then_some(Key::Esc), passed]
    }
}

fn is_key(event: &Event, code: KeyCode) -> bool {
    matches!(event, Event::Key(key) if key.code == code)
}

fn key_of(event: KeyEvent) -> Option<Key> {
    Some(match event.code {
        // Enter, when it was typed before raw mode began.
        KeyCode::Char('j') if event.modifiers == KeyModifiers::CONTROL => Key::Enter,
        KeyCode::Char('h') if event.modifiers == KeyModifiers::CONTROL => Key::Backspace,
        KeyCode::Char(letter @ ('a'..='z' | 'A'..='Z'))
            if event.modifiers.contains(KeyModifiers::CONTROL) =>
        {
            Key::Ctrl(letter)
        }
        KeyCode::Char(_) if event.modifiers == KeyModifiers::CONTROL => return None,
        KeyCode::Char(symbol) => Key::Char(symbol),
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::BackTab,
        KeyCode::Delete => Key::Delete,
        KeyCode::Insert => Key::Insert,
        KeyCode::F(number) => Key::Function(number),
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Backspace => Key::Backspace,
        _ => return None,
    })
}

fn mouse_input(mouse: MouseEvent) -> Option<Input> {
    // crossterm makes 65,535 of a coordinate that is reported as 0.
    let [x, y] = [mouse.column, mouse.row]
        .map(|coordinate| if coordinate == u16::MAX { 0 } else { coordinate });
    match mouse.kind {
        MouseEventKind::Down(MouseButton::Left) => Some(Input::Press(Position { x, y })),
        MouseEventKind::Drag(MouseButton::Left) => Some(Input::Drag(Position { x, y })),
        MouseEventKind::Up(MouseButton::Left) => Some(Input::Release(Position { x, y })),
        MouseEventKind::ScrollUp => Some(Input::WheelUp),
        MouseEventKind::ScrollDown => Some(Input::WheelDown),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn decoded(text: &str, gap: Duration) -> String {
        let (mut decoder, start) = (Decoder::default(), Instant::now());
        let code = |symbol| if symbol == '\x1b' { KeyCode::Esc } else { KeyCode::Char(symbol) };
        let inputs = (0..).zip(text.chars()).flat_map(|(index, symbol)| {
            decoder.decode(&Event::Key(code(symbol).into()), start + gap * index)
        });
        inputs
            .map(|input| if let Input::Key(key) = input { key.to_string() } else { unreachable!() })
            .collect()
    }

    #[test]
    fn a_split_mouse_report_is_not_played_but_the_same_keys_typed_slowly_are() {
        assert_eq!(decoded("\x1b[<32;13;12M2", Duration::from_millis(1)), "Esc2");
        assert_eq!(decoded("\x1b[13", Duration::from_millis(200)), "Esc[13");
    }
}
