//! Settles what the tokens of one phrase mean beside their neighbours: "from" labels the peg after
//! it, and the 1 of `Step 1` is no disk.

use super::tokens::Token;
use super::words::TokenKind::{
    self, Arrow, BackArrow, Broken, Capital, Colour, Counter, Disk, Filler, From, FromKey, Name,
    Number, SmallLetter, Step, To, ToKey, Tower,
};

pub fn label(tokens: &mut [Token]) {
    for index in 0..tokens.len() {
        let last = index.checked_sub(1).map(|last| &tokens[last]);
        tokens[index].kind = kind_between(last, &tokens[index], tokens.get(index + 1));
    }
    let mut label = None;
    for token in tokens {
        token.label = None;
        match token.kind {
            // `<->` has no direction.
            Arrow if label == Some(BackArrow) => token.kind = Broken,
            From | To | Arrow | BackArrow | Disk => label = Some(token.kind),
            Filler | Colour => {}
            Number | Broken => token.label = label.take(),
            _ if token.is_field() => token.label = label.take().filter(|&label| label != Disk),
            _ => label = label.filter(|&label| label != Disk),
        }
        if token.kind == Number && token.text.ends_with(char::is_alphabetic) {
            token.label = Some(Disk);
        }
    }
}

fn kind_between(last: Option<&Token>, token: &Token, next: Option<&Token>) -> TokenKind {
    let is_marked = next.is_some_and(|next| next.gap.starts_with(['.', ':', ')', ']']));
    let is_key = || {
        next.is_some_and(|next| match next.kind {
            Capital | SmallLetter | Number if next.gap == " " => true,
            _ => next.gap.contains([':', '=']) && next.text != ">",
        })
    };
    match (token.kind, last) {
        (Number, None) if is_marked || token.gap.contains('#') => Counter,
        (Number, Some(last)) if last.kind == Step => Counter,
        (Number, Some(last)) if is_marked && last.text.eq_ignore_ascii_case("move") => Counter,
        (SmallLetter, _) if token.text == "a" && next.is_some_and(|next| next.kind == Disk) => {
            Filler
        }
        (FromKey, _) if is_key() => From,
        (ToKey, _) if is_key() => To,
        (FromKey | ToKey, _) => Name,
        (Tower, _) => {
            let is_peg = |other: &Token| other.is_field() || matches!(other.kind, FromKey | ToKey);
            let has_direction = last.is_some_and(|last| matches!(last.kind, From | To));
            if has_direction || last.into_iter().chain(next).any(is_peg) {
                Filler
            } else {
                token.kind
            }
        }
        (kind, _) => kind,
    }
}
