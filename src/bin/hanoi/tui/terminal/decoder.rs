//! Tells what the player typed from escape sequences that crossterm passes on as keys.
//!
//! An up arrow that is split after its ESC arrives as Esc, `[` and `A`, and a terminal's reply as Esc
//! and a row of letters and digits. So what begins as an escape sequence is dropped to its end.

use std::mem;
use std::time::{Duration, Instant};

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use crate::tui::context::Input;

/// How long Esc is held back, to see whether it begins a sequence.
const HOLD_ESC: Duration = Duration::from_millis(10);

/// The next part of a sequence may be a second late. After a longer pause, keys are the player's.
const LONGEST_PAUSE: Duration = Duration::from_millis(1100);

pub struct Decoder {
    state: State,
    holds_esc: bool,
    last_input: Instant,
}

#[derive(Clone, Copy)]
enum State {
    Ready,
    AfterEsc,
    /// After `ESC [` or `ESC O`, as in a key or a mouse report. A letter, `@`, `^` or `~` ends it.
    InCode,
    /// After `ESC _`. A terminal's reply goes on with `G`, so any other key is the player's.
    AfterUnderscore,
    /// After `ESC ]`, `ESC P` or `ESC _G`, as in a reply. BEL or `ESC \` ends it.
    InText,
}

impl Decoder {
    pub fn new() -> Self {
        Self { state: State::Ready, holds_esc: false, last_input: Instant::now() }
    }

    /// How long to wait for more input before [`Self::release`]. None is until the next key.
    pub fn patience(&self) -> Option<Duration> {
        self.holds_esc.then_some(HOLD_ESC)
    }

    /// Passes on an Esc that was held back. If the rest of a sequence comes after all, that is
    /// still dropped.
    pub fn release(&mut self) -> Option<Input> {
        mem::take(&mut self.holds_esc).then_some(Input::Key(KeyCode::Esc.into()))
    }

    pub fn decode(&mut self, input: Input, now: Instant) -> Vec<Input> {
        if now - mem::replace(&mut self.last_input, now) > LONGEST_PAUSE {
            self.state = State::Ready;
        }
        let key = match input {
            Input::Key(key) if is_bell(key) => Some(KeyCode::Char('\x07')),
            Input::Key(key) if !key.modifiers.contains(KeyModifiers::CONTROL) => Some(key.code),
            _ => None,
        };
        let (state, esc) = (mem::replace(&mut self.state, State::Ready), self.release());
        let is_with_alt = esc.is_some()
            || matches!(input, Input::Key(key) if key.modifiers.contains(KeyModifiers::ALT));
        self.state = match (state, key) {
            // This Esc is the first half of `ESC \`.
            (State::InText, Some(KeyCode::Esc)) => State::AfterEsc,
            (_, Some(KeyCode::Esc)) => {
                (self.state, self.holds_esc) = (State::AfterEsc, true);
                return esc.into_iter().collect();
            }
            (State::AfterEsc, Some(KeyCode::Char('[' | 'O'))) => State::InCode,
            (State::AfterEsc, Some(KeyCode::Char('_'))) => State::AfterUnderscore,
            (State::AfterEsc, Some(KeyCode::Char(']' | 'P'))) => State::InText,
            (State::AfterEsc, Some(KeyCode::Char('\\'))) => State::Ready,
            // A letter close behind Esc is Alt with that letter, which no action has.
            (State::AfterEsc, Some(KeyCode::Char('a'..='z' | 'A'..='Z'))) if is_with_alt => {
                return vec![Input::Other];
            }
            (State::InCode, Some(KeyCode::Char('a'..='z' | 'A'..='Z' | '@' | '^' | '~'))) => {
                State::Ready
            }
            (State::InCode, Some(KeyCode::Char(_))) => State::InCode,
            (State::AfterUnderscore, Some(KeyCode::Char('G'))) => State::InText,
            (State::InText, Some(KeyCode::Char('\x07'))) => State::Ready,
            (State::InText, Some(KeyCode::Char(_))) => State::InText,
            _ => return esc.into_iter().chain([input]).collect(),
        };
        Vec::new()
    }
}

/// crossterm takes the byte BEL for Ctrl-G.
fn is_bell(key: KeyEvent) -> bool {
    key == KeyEvent::new(KeyCode::Char('g'), KeyModifiers::CONTROL)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::keys::key_name;
    use crate::tui::terminal::keyboard::key_of;

    const SEQUENCES: [&str; 10] = [
        "\x1b[A",
        "\x1bOA",
        "\x1b[1;3C",
        "\x1b[3~",
        "\x1b[[A",
        "\x1b[<32;13;12M",
        "\x1b]11;rgb:1212/1313/fafa\x1b\\",
        "\x1b]11;rgb:1212/1313/fafa\x07",
        "\x1bP>|XTerm(379)\x1b\\",
        "\x1b_Gi=31;EINVAL:no 123 q\x1b\\",
    ];

    /// The keys that come of some pieces of input, with this many milliseconds between them.
    fn played(pieces: &[&str], pause: u64) -> String {
        let (mut decoder, mut played) = (Decoder::new(), Vec::new());
        let (mut now, pause) = (Instant::now(), Duration::from_millis(pause));
        for piece in pieces {
            for symbol in piece.chars() {
                played.extend(decoder.decode(Input::Key(key_of(symbol)), now));
            }
            if decoder.patience().is_some_and(|patience| patience <= pause) {
                played.extend(decoder.release());
            }
            now += pause;
        }
        let keys = played.into_iter().chain(decoder.release());
        keys.filter_map(
            |input| if let Input::Key(key) = input { Some(key_name(key)) } else { None },
        )
        .collect()
    }

    #[test]
    fn a_sequence_is_dropped_to_its_end_wherever_it_is_split() {
        for sequence in SEQUENCES {
            for at in 0..=sequence.len() {
                let (first, second) = sequence.split_at(at);
                assert_eq!(played(&["1", first, second, "3"], 1), "13", "{first:?}");
                // An Esc that stands alone for this long has been passed on.
                let wanted = if at == 1 { "1Esc3" } else { "13" };
                for pause in [110, 1000] {
                    assert_eq!(played(&["1", first, second, "3"], pause), wanted, "{first:?}");
                }
            }
        }
    }

    #[test]
    fn a_sequence_that_trickles_in_makes_no_move() {
        for sequence in SEQUENCES {
            let bytes: Vec<&str> = sequence.split_inclusive(|_| true).collect();
            assert_eq!(played(&bytes, 900), "Esc", "{sequence:?}");
        }
    }

    #[test]
    fn alt_with_a_letter_is_neither_that_letter_nor_esc() {
        assert_eq!(played(&["\x1bf", "\x1bn", "\x1bA", "\x1bX1"], 0), "1");
    }

    #[test]
    fn the_players_keys_after_esc_are_played() {
        assert_eq!(played(&["\x1b13\x1bé"], 0), "Esc13Escé");
        assert_eq!(played(&["\x1b", "\x1b", "q"], 50), "EscEscq");
        assert_eq!(played(&["\x1b", "_", "13"], 200), "Esc13");
    }

    #[test]
    fn a_sequence_that_breaks_off_takes_neither_later_keys_nor_ctrl_c() {
        assert_eq!(played(&["\x1b]11;", "13q"], 1500), "13q");
        assert_eq!(played(&["\x1b[", "13q"], 1500), "13q");
        assert_eq!(played(&["\x1b]11;\x031"], 0), "Ctrl-C1");
    }
}
