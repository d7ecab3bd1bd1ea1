use crate::puzzle::Peg;

/// What a list calls the pegs.
#[derive(Clone, Debug, Default)]
pub enum Naming {
    /// Numbers, letters from A, Source and its fellows, or left, middle and right.
    #[default]
    Usual,
    /// The pegs have these names and no others, from left to right.
    Given(Vec<String>),
}

#[derive(Clone, Copy)]
enum Role {
    First,
    Middle,
    Last,
}

#[derive(Debug, thiserror::Error)]
#[error("--pegs needs {0} different names of one word each, from left to right, as in --pegs {example}", example = if *.0 == 3 { "S,A,D" } else { "S,A,B,D" })]
pub struct NamingError(u8);

impl Naming {
    pub fn given(list: &str, pegs: u8) -> Result<Self, NamingError> {
        let names: Vec<String> = list.split(',').map(|name| name.trim().to_owned()).collect();
        let is_sound = |(index, name): (usize, &String)| {
            !name.is_empty()
                && name.chars().all(char::is_alphanumeric)
                && find(&names, name) == Some(index)
        };
        let usable = names.len() == usize::from(pegs) && names.iter().enumerate().all(is_sound);
        if usable { Ok(Self::Given(names)) } else { Err(NamingError(pegs)) }
    }

    pub(super) fn is_given(&self, word: &str) -> bool {
        matches!(self, Self::Given(names) if find(names, word).is_some())
    }

    pub(super) fn is_role(word: &str) -> bool {
        role(word).is_some()
    }

    pub(super) fn peg(&self, name: &str, pegs: u8) -> Option<Peg> {
        let index = match (self, name.as_bytes()) {
            (Self::Given(names), _) => find(names, name)? as u8,
            (Self::Usual, [letter]) => letter.to_ascii_uppercase().checked_sub(b'A')?,
            (Self::Usual, _) => match role(name)? {
                Role::First => 0,
                Role::Middle => (pegs == 3).then_some(1)?,
                Role::Last => pegs - 1,
            },
        };
        Peg::row(pegs).nth(index.into())
    }
}

fn find(names: &[String], word: &str) -> Option<usize> {
    names.iter().position(|name| name.eq_ignore_ascii_case(word))
}

fn role(word: &str) -> Option<Role> {
    match lowercase(word, &mut [0; 16]) {
        b"source" | b"src" | b"left" | b"origin" => Some(Role::First),
        b"auxiliary" | b"auxilary" | b"auxillary" | b"aux" | b"spare" | b"helper" | b"temp" => {
            Some(Role::Middle)
        }
        b"middle" | b"mid" | b"centre" | b"center" => Some(Role::Middle),
        b"destination" | b"dest" | b"dst" | b"target" | b"right" => Some(Role::Last),
        _ => None,
    }
}

/// Empty for a word that is longer than any keyword.
#[inline]
pub fn lowercase<'a>(word: &str, buffer: &'a mut [u8; 16]) -> &'a [u8] {
    let Some(part) = buffer.get_mut(..word.len()) else { return &[] };
    part.copy_from_slice(word.as_bytes());
    buffer.make_ascii_lowercase();
    &buffer[..word.len()]
}
