//! The keys in force: those of the table, as the settings have changed them.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::{Action, Binding, Place, bindings, ctrl, key_name};

/// The keys in force, each with its action. Only an action for one [`Place`] may share a key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Keymap(Vec<(KeyEvent, Action)>);

impl Default for Keymap {
    fn default() -> Self {
        let pairs =
            |binding: &'static Binding| binding.keys.iter().map(|&key| (key, binding.action));
        Self(bindings().flat_map(pairs).collect())
    }
}

/// The keys that the settings give, as they are read.
#[derive(Default)]
pub struct Rebinding {
    given: Vec<(KeyEvent, Action)>,
    actions: Vec<Action>,
}

/// What is wrong with a line of the settings.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BindingError {
    #[error("names no action. Other settings go above [keys]; the actions are {}", bindings().map(|binding| binding.name).collect::<Vec<_>>().join(", "))]
    UnknownAction,
    #[error(
        "gives the key {0}, which {1} has already. Keep it for one of the two (case does not tell keys apart)"
    )]
    Clash(String, &'static str),
    #[error("gives Ctrl-C, which always quits. Choose another key")]
    Reserved,
}

const ALWAYS: (KeyEvent, Action) = (ctrl('c'), Action::QUIT);

impl Rebinding {
    /// Gives an action these keys in place of its own.
    pub fn bind(&mut self, action: Action, keys: &[KeyEvent]) -> Result<(), BindingError> {
        self.actions.push(action);
        for &key in keys {
            match self.taken_from(action, key) {
                _ if key == ALWAYS.0 && action != ALWAYS.1 => return Err(BindingError::Reserved),
                Some(other) if other != action => {
                    let name = other.binding().map_or("", |binding| binding.name);
                    return Err(BindingError::Clash(key_name(key), name));
                }
                Some(_) => {}
                None => self.given.push((key, action)),
            }
        }
        Ok(())
    }

    pub fn finish(self) -> Keymap {
        let Keymap(mut kept) = Keymap::default();
        kept.retain(|&(key, action)| {
            let is_taken = self.taken_from(action, key).is_some();
            !is_taken && (!self.actions.contains(&action) || (key, action) == ALWAYS)
        });
        Keymap([self.given, kept].concat())
    }

    /// The action that the settings have given a key to, unless `action` may share it.
    fn taken_from(&self, action: Action, key: KeyEvent) -> Option<Action> {
        let holders = self.given.iter().filter(|&&(given, _)| given == key);
        holders.map(|&(_, holder)| holder).find(|holder| !holder.may_share_key(action))
    }
}

impl Keymap {
    pub fn action(&self, key: KeyEvent) -> Option<Action> {
        self.actions(key).min_by_key(|action| action.place().is_some())
    }

    pub fn action_in(&self, place: Place, key: KeyEvent) -> Option<Action> {
        self.actions(key).find(|action| action.place() == Some(place)).or(self.action(key))
    }

    fn actions(&self, key: KeyEvent) -> impl Iterator<Item = Action> {
        // Neither Shift nor Caps Lock should get in the way.
        let code = match key.code {
            KeyCode::Char(letter) => KeyCode::Char(letter.to_lowercase().next().unwrap_or(letter)),
            other => other,
        };
        let is_letter = matches!(code, KeyCode::Char('a'..='z'));
        let key = match code {
            KeyCode::Char(_) if is_letter || key.modifiers == KeyModifiers::CONTROL => {
                KeyEvent::new(code, key.modifiers & KeyModifiers::CONTROL)
            }
            // Windows reports AltGr as Ctrl and Alt, and some keyboards need it for `<` or `?`.
            _ => code.into(),
        };
        self.0.iter().filter(move |&&(bound, _)| bound == key).map(|&(_, action)| action)
    }

    pub fn keys(&self, action: Action) -> impl Iterator<Item = KeyEvent> {
        self.0.iter().filter(move |&&(_, bound)| bound == action).map(|&(key, _)| key)
    }

    /// The name of the key to show for an action.
    pub fn key_name(&self, action: Action) -> Option<String> {
        self.keys(action).next().map(key_name)
    }

    #[cfg(test)]
    pub fn all_keys(&self) -> Vec<KeyEvent> {
        self.0.iter().map(|&(key, _)| key).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::keys::typed;

    #[test]
    fn of_the_modifiers_only_ctrl_makes_another_key() {
        use KeyModifiers as Held;
        let action = |code, held| Keymap::default().action(KeyEvent::new(code, held));
        assert_eq!(action(KeyCode::Char('U'), Held::SHIFT), Some(Action::Undo));
        assert_eq!(action(KeyCode::BackTab, Held::SHIFT), Some(Action::PreviousPage));
        assert_eq!(action(KeyCode::Left, Held::CONTROL), Some(Action::Left));
        assert_eq!(action(KeyCode::Char('<'), Held::CONTROL | Held::ALT), Some(Action::Slower));
        assert_eq!(action(KeyCode::Char('c'), Held::CONTROL | Held::ALT), Some(Action::QUIT));
        assert_eq!(action(KeyCode::Char('u'), Held::CONTROL), None);
        assert_eq!(action(KeyCode::Char('4'), Held::CONTROL), None);
    }

    #[test]
    fn only_an_action_for_one_place_shares_a_key() {
        let keymap = Keymap::default();
        let hidden = keymap.0.iter().filter(|&&(key, action)| keymap.action(key) != Some(action));
        let hidden: Vec<Action> = hidden.map(|&(_, action)| action).collect();
        assert_eq!(hidden, [Action::Copy, Action::StepOver, Action::StepInto]);
        assert_eq!(keymap.action_in(Place::OffBoard, typed('C')), Some(Action::Copy));
        assert_eq!(keymap.action_in(Place::OffBoard, typed('o')), Some(Action::Finish));
    }
}
