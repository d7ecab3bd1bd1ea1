//! What keys and the mouse come to on this screen.

use super::state::{Ask, Entry, Play};
use super::timeline;
use crate::keys::{Action, Key};
use crate::tui::draw::Click;
use crate::tui::input::{Input, Spot};
use crate::tui::screens::{Context, Next};

/// No move number has more digits.
const MOVE_NUMBER_DIGITS: usize = 32;

impl Play {
    pub fn handle(&mut self, context: &mut Context, input: Input) -> Next {
        if let Some(playlist) = &mut self.playlist {
            let was_bare = !playlist.shows_controls();
            playlist.show_controls();
            let is_request = |key| matches!(context.keymap.action(key), Some(Action::Request(_)));
            // The key that brings the controls back does nothing else, unless it quits.
            if was_bare && !matches!(input, Input::Key(key) if is_request(key)) {
                self.refit(context);
                return Next::Stay;
            }
        }
        let action = match input {
            Input::Key(key) => self.key(context, key),
            Input::Press(spot) => self.press(context, spot),
            Input::Drag(spot) => self.drag(context, spot),
            Input::Release(spot) => self.release(context, spot),
            Input::WheelUp | Input::WheelDown | Input::Resize(_) => None,
        };
        if let Some(action) = action {
            return self.act(context, action);
        }
        self.settle(context);
        Next::Stay
    }

    fn key(&mut self, context: &Context, key: Key) -> Option<Action> {
        let Some(Entry::Typing(digits)) = &mut self.entry else {
            return context.keymap.action(key);
        };
        match key {
            Key::Char(digit @ '0'..='9') => {
                digits.extend((digits.len() < MOVE_NUMBER_DIGITS).then_some(digit));
            }
            Key::Backspace => drop(digits.pop()),
            Key::Char(',' | '.' | '_' | ' ') => {}
            _ => return context.keymap.action(key),
        }
        None
    }

    fn press(&mut self, context: &mut Context, spot: Spot) -> Option<Action> {
        let regions = self.regions(context)?;
        match self.page(context).click_at(spot) {
            Some(Click::Action(action)) => return Some(action),
            Some(item @ Click::Item(_)) => drop(self.offer_to_card(context, item)),
            None if regions.timeline.contains(spot) => {
                self.entry = Some(Entry::Scrubbing);
                self.drag(context, spot);
            }
            None if self.card.is_some() => {}
            None => match regions.board.peg_at(spot) {
                Some(peg) => {
                    self.remarks.clear();
                    (self.entry, self.waiting) = (None, None);
                    let tried = self.hand.press(context.game(), spot, peg);
                    self.play(context, tried);
                }
                None => self.hand.put_back(),
            },
        }
        None
    }

    fn drag(&mut self, context: &mut Context, spot: Spot) -> Option<Action> {
        let regions = self.regions(context)?;
        if let Some(Entry::Scrubbing) = self.entry {
            let place = timeline::place_at(context.game(), regions.timeline, spot);
            self.remarks.clear();
            self.ask(context, Ask::Seek(place));
        } else {
            self.hand.drag(spot, regions.board.peg_at(spot));
        }
        None
    }

    fn release(&mut self, context: &mut Context, spot: Spot) -> Option<Action> {
        self.entry.take_if(|entry| matches!(entry, Entry::Scrubbing));
        let over = self.regions(context).and_then(|regions| regions.board.peg_at(spot));
        let tried = self.hand.release(context.game(), over);
        if tried != Ok(None) {
            self.play(context, tried);
        }
        None
    }
}
