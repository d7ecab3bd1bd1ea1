//! Turns crossterm's events into the game's input.

use std::io;
use std::sync::mpsc::Sender;
use std::thread;
use std::time::{Duration, Instant};

use crossterm::event::{
    self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent,
    MouseEventKind,
};
use ratatui::layout::Position;

use super::decoder::{Decoded, Decoder};
use super::{LoopEvent, platform};
use crate::keys::Key;
use crate::system::ExitReason;
use crate::tui::context::Input;

/// How often a game in the background looks whether it has the keyboard again.
const IN_BACKGROUND: Duration = Duration::from_millis(100);

/// The thread is never joined: on a closed terminal crossterm's read does not return.
pub fn forward_input(events: Sender<LoopEvent>, mut decoder: Decoder) {
    thread::spawn(move || {
        loop {
            match read(&mut decoder) {
                Ok(read) => read.into_iter().try_for_each(|event| events.send(event))?,
                // What is typed meanwhile is the shell's.
                Err(_) if platform::is_in_background() => thread::sleep(IN_BACKGROUND),
                Err(_) => return events.send(LoopEvent::End(ExitReason::HANG_UP)),
            }
        }
    });
}

fn read(decoder: &mut Decoder) -> io::Result<Vec<LoopEvent>> {
    let event = match decoder.patience() {
        Some(patience) if !event::poll(patience)? => None,
        _ => Some(event::read()?),
    };
    let decoded = match event {
        None => decoder.release(),
        Some(Event::Key(key)) if key.kind != KeyEventKind::Release => {
            // Esc and a key close behind it are the same bytes as Alt with that key.
            let is_behind_esc = key.modifiers - KeyModifiers::SHIFT == KeyModifiers::ALT;
            let keys = is_behind_esc.then_some(Input::Key(Key::Esc)).into_iter();
            let keys = keys.chain([key_of(key).map_or(Input::Other, Input::Key)]);
            keys.flat_map(|input| decoder.decode(input, Instant::now())).collect()
        }
        Some(Event::Mouse(mouse)) => mouse_input(mouse)
            .map(|input| decoder.decode(input, Instant::now()))
            .unwrap_or_default(),
        // Elsewhere a signal tells of a resize, and the screen must not be painted twice.
        Some(Event::Resize(..)) if cfg!(windows) => return Ok(vec![LoopEvent::Resized]),
        Some(_) => Vec::new(),
    };
    let event = |decoded| match decoded {
        Decoded::Input(input) => LoopEvent::Input(input),
        Decoded::Answer(answer) => LoopEvent::Answered(answer),
    };
    Ok(decoded.into_iter().map(event).collect())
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
        MouseEventKind::Down(_) => Some(Input::Other),
        MouseEventKind::ScrollUp => Some(Input::WheelUp),
        MouseEventKind::ScrollDown => Some(Input::WheelDown),
        _ => None,
    }
}
