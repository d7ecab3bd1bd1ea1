//! Turns crossterm's events into the game's input.

use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};
use std::{io, thread};

use crossterm::event::{
    self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent,
    MouseEventKind,
};
use ratatui::layout::Position;

use super::decoder::{Decoded, Decoder};
use super::platform::{self, EventReader};
use super::question::Answer;
use super::{LoopEvent, cell_size};
use crate::system::ExitReason;
use crate::tui::context::Input;

/// How often a game in the background looks whether it has the keyboard again.
const IN_BACKGROUND: Duration = Duration::from_millis(100);

/// How long the size of a cell is waited for. A later answer is dropped by crossterm.
const CELL_SIZE_TIME: Duration = Duration::from_millis(500);

/// The thread is never joined: on a closed terminal crossterm's read does not return.
pub fn forward_input(events: Sender<LoopEvent>, decoder: Decoder) {
    thread::spawn(move || {
        let mut keyboard =
            Keyboard { reader: EventReader::new(), decoder, events, shows_images: false };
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
    /// Whether the terminal has said yes to images, so that the size of its cells matters.
    shows_images: bool,
}

impl Keyboard {
    fn forward_next(&mut self) -> io::Result<()> {
        if let Some(patience) = self.decoder.patience()
            && !event::poll(patience)?
        {
            loop_events(self.decoder.release()).into_iter().for_each(|event| self.send(event));
            return Ok(());
        }
        let read = self.reader.read()?;
        let events: Vec<LoopEvent> =
            read.iter().flat_map(|event| translate(event, &mut self.decoder)).collect();
        let is_yes = events.iter().any(|event| matches!(event, LoopEvent::Answered(Answer::Yes)));
        let is_resized = read.iter().any(|event| matches!(event, Event::Resize(..)));
        self.shows_images |= is_yes;
        let needs_cell_size =
            self.shows_images && (is_yes || is_resized) && cell_size::is_in_doubt();
        // The question goes first, or it would wait behind the images.
        if needs_cell_size {
            self.send(LoopEvent::AskCellSize);
        }
        events.into_iter().for_each(|event| self.send(event));
        if needs_cell_size {
            // Without the answer the board is still drawn, a pixel out here and there.
            let _ = self.forward_until_cell_size();
        }
        Ok(())
    }

    /// crossterm drops the answer, so for the moment that it takes, the terminal is read directly.
    fn forward_until_cell_size(&mut self) -> io::Result<()> {
        let deadline = Instant::now() + CELL_SIZE_TIME;
        while let Some(byte) = platform::read_byte(deadline)? {
            for event in translate(&Event::Key(key_event_of(byte)), &mut self.decoder) {
                let is_answer = matches!(event, LoopEvent::CellSize(_));
                self.send(event);
                if is_answer {
                    return Ok(());
                }
            }
        }
        Ok(())
    }

    fn send(&self, event: LoopEvent) {
        // Nobody is listening only when the program is ending.
        let _ = self.events.send(event);
    }
}

fn key_event_of(byte: u8) -> KeyEvent {
    match byte {
        b'\x1b' => KeyCode::Esc.into(),
        b'\r' => KeyCode::Enter.into(),
        b'\t' => KeyCode::Tab.into(),
        1..=26 => KeyEvent::new(KeyCode::Char((b'a' - 1 + byte).into()), KeyModifiers::CONTROL),
        _ => KeyCode::Char(byte.into()).into(),
    }
}

fn translate(event: &Event, decoder: &mut Decoder) -> Vec<LoopEvent> {
    let mut decode = |input| loop_events(decoder.decode(input, Instant::now()));
    match *event {
        Event::Key(key) if key.kind != KeyEventKind::Release => {
            // Esc and a key close behind it are the same bytes as Alt with that key.
            let is_behind_esc = key.modifiers - KeyModifiers::SHIFT == KeyModifiers::ALT;
            let keys = is_behind_esc.then_some(Input::Key(KeyCode::Esc.into())).into_iter();
            keys.chain([Input::Key(as_typed(key))]).flat_map(decode).collect()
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
        Decoded::CellSize(cell) => LoopEvent::CellSize(cell),
    };
    decoded.into_iter().map(event).collect()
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
