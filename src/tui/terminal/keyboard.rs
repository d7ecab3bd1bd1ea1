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

use super::LoopEvent;
use super::decoder::{Decoded, Decoder};
use super::platform::{self, EventReader};
use crate::keys::Key;
use crate::system::ExitReason;
use crate::tui::context::Input;

/// How often a game in the background looks whether it has the keyboard again.
const IN_BACKGROUND: Duration = Duration::from_millis(100);

/// The thread is never joined: on a closed terminal crossterm's read does not return.
pub fn forward_input(events: Sender<LoopEvent>, mut decoder: Decoder) {
    thread::spawn(move || {
        let mut reader = EventReader::new();
        loop {
            match read(&mut reader, &mut decoder) {
                Ok(read) => read.into_iter().try_for_each(|event| events.send(event))?,
                // What is typed meanwhile is the shell's.
                Err(_) if platform::is_in_background() => thread::sleep(IN_BACKGROUND),
                Err(_) => return events.send(LoopEvent::End(ExitReason::HANG_UP)),
            }
        }
    });
}

fn read(reader: &mut EventReader, decoder: &mut Decoder) -> io::Result<Vec<LoopEvent>> {
    Ok(match decoder.patience() {
        Some(patience) if !event::poll(patience)? => loop_events(decoder.release()),
        _ => reader.read()?.into_iter().flat_map(|event| translate(&event, decoder)).collect(),
    })
}

fn translate(event: &Event, decoder: &mut Decoder) -> Vec<LoopEvent> {
    let mut decode = |input| loop_events(decoder.decode(input, Instant::now()));
    match *event {
        Event::Key(key) if key.kind != KeyEventKind::Release => {
            // Esc and a key close behind it are the same bytes as Alt with that key.
            let is_behind_esc = key.modifiers - KeyModifiers::SHIFT == KeyModifiers::ALT;
            let keys = is_behind_esc.then_some(Input::Key(Key::Esc)).into_iter();
            keys.chain([key_of(key).map_or(Input::Other, Input::Key)]).flat_map(decode).collect()
        }
        Event::Mouse(mouse) => mouse_input(mouse).map(&mut decode).unwrap_or_default(),
        Event::Paste(_) => vec![LoopEvent::Pasted],
        // Elsewhere a signal tells of a resize, and the screen must not be painted twice.
        Event::Resize(..) if cfg!(windows) => vec![LoopEvent::Resized],
        _ => Vec::new(),
    }
}

fn loop_events(decoded: Vec<Decoded>) -> Vec<LoopEvent> {
    let event = |decoded| match decoded {
        Decoded::Input(input) => LoopEvent::Input(input),
        Decoded::Answer(answer) => LoopEvent::Answered(answer),
    };
    decoded.into_iter().map(event).collect()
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
