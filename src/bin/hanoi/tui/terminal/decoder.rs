//! Tells what the player typed from escape sequences that crossterm passes on as keys.
//!
//! A mouse report that is split after its ESC arrives as Esc and the keys `[<32;1…`. The terminal's
//! answer about images always arrives as Esc, `_Gi=31;OK`, Esc and `\`. Both would be played as moves.

use std::mem;
use std::time::{Duration, Instant};

use crossterm::event::{KeyCode, KeyModifiers};

use super::cell_size;
use super::kitty::{ANSWER_OPENING, YES};
use super::question::Answer;
use crate::tui::context::Input;
use crate::tui::render::CellSize;

/// How long Esc is held back, to see whether it begins a sequence.
const AFTER_ESC: Duration = Duration::from_millis(10);

/// The rest of a mouse report that was split comes within this time.
const SPLIT_REPORT: Duration = Duration::from_millis(100);

/// The rest of an answer comes within this time, unless it is the yes that is awaited. That may
/// take any time, since no key that a player types could continue it.
const SPLIT_ANSWER: Duration = Duration::from_millis(500);

/// For this long after the question, Esc alone may be the start of the answer.
const ANSWER_TIME: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Decoded {
    Input(Input),
    Answer(Answer),
    CellSize(CellSize),
}

pub struct Decoder {
    state: State,
    /// Keys that are the player's, unless the rest of a sequence follows.
    held: Vec<Input>,
    last_key: Instant,
    /// When the question was asked, until it is answered.
    asked: Option<Instant>,
}

#[derive(Default)]
enum State {
    #[default]
    Ready,
    AfterEsc,
    /// What has come since `ESC [`.
    InReport(String),
    /// What has come since the Esc.
    InAnswer(String),
    /// The answer has ended with an Esc, and only its `\` is to come.
    AtEndOfAnswer(Answer),
}

impl Decoder {
    pub fn new(asked: Option<Instant>) -> Self {
        Self { state: State::Ready, held: Vec::new(), last_key: Instant::now(), asked }
    }

    /// How long to wait for more input before [`Self::release`]. None is until the next key.
    pub fn patience(&self) -> Option<Duration> {
        let is_answer_due = self.asked.is_some_and(|asked| self.last_key < asked + ANSWER_TIME);
        match self.state {
            _ if self.held.is_empty() => None,
            State::AfterEsc if !is_answer_due => Some(AFTER_ESC),
            State::InAnswer(_) if self.asked.is_some() => None,
            _ => Some(SPLIT_ANSWER),
        }
    }

    /// Passes on the keys that were held back. If the rest of a sequence comes after all, that is
    /// still not played.
    pub fn release(&mut self) -> Vec<Decoded> {
        self.held.drain(..).map(Decoded::Input).collect()
    }

    pub fn decode(&mut self, input: Input, now: Instant) -> Vec<Decoded> {
        let gap = now.saturating_duration_since(mem::replace(&mut self.last_key, now));
        let key = match input {
            Input::Key(key) if key.modifiers != KeyModifiers::CONTROL => Some(key.code),
            _ => None,
        };
        self.state = match (mem::take(&mut self.state), key) {
            (State::AfterEsc, Some(KeyCode::Char('['))) if gap < SPLIT_REPORT => {
                self.held.clear();
                State::InReport(String::new())
            }
            (State::InReport(mut text), Some(KeyCode::Char(symbol))) if gap < SPLIT_REPORT => {
                text.push(symbol);
                if ('@'..='~').contains(&symbol) {
                    return cell_size::parse_answer(&text)
                        .map(Decoded::CellSize)
                        .into_iter()
                        .collect();
                }
                State::InReport(text)
            }
            (State::AfterEsc, Some(KeyCode::Char(symbol))) if self.continues("", symbol, gap) => {
                self.held.push(input);
                State::InAnswer(symbol.into())
            }
            (State::InAnswer(mut text), Some(KeyCode::Char(symbol)))
                if self.continues(&text, symbol, gap) =>
            {
                text.push(symbol);
                self.held.push(input);
                if text.starts_with(ANSWER_OPENING) {
                    self.held.clear();
                }
                State::InAnswer(text)
            }
            (State::InAnswer(text), Some(KeyCode::Esc)) if text == YES => {
                State::AtEndOfAnswer(Answer::Yes)
            }
            (State::InAnswer(text), Some(KeyCode::Esc)) if text.starts_with(ANSWER_OPENING) => {
                // If the answer broke off, this Esc is the player's.
                self.held.push(input);
                State::AtEndOfAnswer(Answer::No)
            }
            (State::AtEndOfAnswer(answer), Some(KeyCode::Char('\\'))) => {
                (self.asked, self.held) = (None, Vec::new());
                return vec![Decoded::Answer(answer)];
            }
            (_, Some(KeyCode::Esc)) => {
                let typed = self.release();
                (self.state, self.held) = (State::AfterEsc, vec![input]);
                return typed;
            }
            _ => {
                self.held.push(input);
                return self.release();
            }
        };
        Vec::new()
    }

    /// Whether a key may be the next of an answer that has begun with this text.
    fn continues(&self, text: &str, symbol: char, gap: Duration) -> bool {
        let is_yes = YES.strip_prefix(text).is_some_and(|rest| rest.starts_with(symbol));
        if gap < SPLIT_ANSWER {
            is_yes || text.starts_with(ANSWER_OPENING)
        } else {
            is_yes && self.asked.is_some()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::keys::key_name;

    const ANSWER: &str = "\x1b_Gi=31;OK\x1b\\";

    /// What comes of some pieces of input, with this many milliseconds between them.
    fn decoded(pieces: &[&str], gap: u64) -> String {
        let (mut now, gap) = (Instant::now(), Duration::from_millis(gap));
        let (mut decoder, mut decoded) = (Decoder::new(Some(now)), Vec::new());
        for piece in pieces {
            for symbol in piece.chars() {
                let key = if symbol == '\x1b' { KeyCode::Esc } else { KeyCode::Char(symbol) };
                decoded.extend(decoder.decode(Input::Key(key.into()), now));
            }
            if decoder.patience().is_some_and(|patience| patience <= gap) {
                decoded.extend(decoder.release());
            }
            now += gap;
        }
        let told = decoded.into_iter().chain(decoder.release()).map(|decoded| match decoded {
            Decoded::Input(Input::Key(key)) => key_name(key),
            Decoded::Input(other) => format!("({other:?})"),
            Decoded::Answer(answer) => format!("({answer:?})"),
            Decoded::CellSize(cell) => format!("({}x{})", cell.width, cell.height),
        });
        told.collect()
    }

    #[test]
    fn a_split_mouse_report_is_not_played_but_the_same_keys_typed_slowly_are() {
        assert_eq!(decoded(&["\x1b", "[<32;13", ";12M2"], 1), "2");
        assert_eq!(decoded(&["\x1b", "[", "1", "3"], 200), "Esc[13");
    }

    #[test]
    fn the_answer_is_not_played_wherever_it_is_split() {
        for at in 0..=ANSWER.len() {
            let (first, second) = ANSWER.split_at(at);
            assert_eq!(decoded(&["1", first, second, "3"], 300), "1(Yes)3", "{at}");
        }
    }

    #[test]
    fn an_answer_that_trickles_in_makes_no_move() {
        let bytes: Vec<&str> = ANSWER.split("").collect();
        assert_eq!(decoded(&bytes, 100), "(Yes)");
        // By then the first Esc has been passed on, which moves nothing.
        assert_eq!(decoded(&bytes, 60_000), "Esc(Yes)");
    }

    #[test]
    fn the_size_of_a_cell_is_taken_out_of_the_keys() {
        assert_eq!(decoded(&["1\x1b[6;29", ";14t3"], 1), "1(14x29)3");
    }

    #[test]
    fn a_refusal_is_not_played() {
        assert_eq!(decoded(&["\x1b_Gi=31;EINVAL:no 123 q\x1b\\2"], 0), "(No)2");
    }

    #[test]
    fn keys_that_only_begin_like_an_answer_are_not_lost() {
        assert_eq!(decoded(&["\x1b_1"], 0), "Esc_1");
        assert_eq!(decoded(&["\x1b", "\x1b", "_"], 50), "EscEsc_");
        assert_eq!(decoded(&["\x1b", "_", "G", "1", "3"], 200), "Esc_G13");
        assert_eq!(decoded(&["\x1b_Gi=31", "13q"], 1000), "13q");
        assert_eq!(decoded(&["\x1b_Gi=31", "\x1b", "q"], 1000), "Escq");
    }
}
