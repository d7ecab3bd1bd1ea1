//! Keeping text within what a terminal can safely show.

use std::borrow::Cow;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Charset {
    Unicode,
    /// The few symbols beyond ASCII that every font of the Linux console has.
    Console,
    Ascii,
}

impl Charset {
    /// ASCII under a locale such as `de_DE.ISO-8859-1`. One that names no charset, such as `C`,
    /// usually means that nobody set it, on a terminal that is UTF-8 all the same.
    pub fn of_locale(locale: &str) -> Self {
        let charset = locale.split('@').next().and_then(|locale| locale.split_once('.'));
        match charset {
            Some((_, name)) if !name.replace('-', "").eq_ignore_ascii_case("utf8") => Self::Ascii,
            _ => Self::Unicode,
        }
    }

    /// The symbol, or a stand-in of the same width.
    pub fn fit(self, symbol: char) -> char {
        match self {
            Self::Unicode => symbol,
            Self::Console => console_for(symbol),
            Self::Ascii => ascii_for(symbol),
        }
    }

    pub fn fit_text(self, text: &str) -> Cow<'_, str> {
        match self {
            Self::Unicode => text.into(),
            _ => text.chars().map(|symbol| self.fit(symbol)).collect(),
        }
    }
}

fn console_for(symbol: char) -> char {
    match symbol {
        '█'
        | '░'
        | '▒'
        | '─'
        | '│'
        | '·'
        | '•'
        | '←'
        | '→'
        | '↑'
        | '↓'
        | '▲'
        | '▼'
        | '\u{a0}'..='ÿ' => symbol,
        '▀' | '▄' | '▌' | '▐' | '┌' | '┐' | '└' | '┘' => symbol,
        '⠁'..='⣿' => '░',
        '━' | '▔' | '═' => '─',
        '┃' | '║' => '│',
        '╭' | '┏' | '┍' => '┌',
        '╮' | '┓' | '┑' => '┐',
        '╰' | '┗' => '└',
        '╯' | '┛' => '┘',
        _ => ascii_for(symbol),
    }
}

fn ascii_for(symbol: char) -> char {
    match symbol {
        _ if symbol.is_ascii() => symbol,
        '–' | '−' | '─' | '▔' | '·' => '-',
        '━' | '═' | '↔' => '=',
        '→' | '▸' | '▶' | '►' => '>',
        '←' | '◂' | '◀' | '◄' => '<',
        '↑' | '▲' | '⇧' => '^',
        '↓' | '▼' => 'v',
        '│' | '┃' | '║' => '|',
        '├' | '┤' | '┬' | '┴' | '┼' | '╔' | '╗' | '╚' | '╝' => '+',
        '╭' | '╮' | '╰' | '╯' | '┌' | '┐' | '└' | '┘' | '┍' | '┑' => '+',
        '┏' | '┓' | '┗' | '┛' => '#',
        '…' => '~',
        '░' | '▒' => ':',
        '▁'..='█' => '#',
        '○' => 'o',
        '✓' => '+',
        '✕' => 'x',
        '☆' => '-',
        '●' => 'O',
        '★' | '•' | '◆' => '*',
        _ => '?',
    }
}

/// Escapes control and invisible characters, so that text from outside stays text.
pub fn printable(text: &str) -> String {
    let escaped = |symbol: char| match symbol {
        '\\' | '"' | '\'' => symbol.to_string(),
        _ => symbol.escape_debug().to_string(),
    };
    text.chars().map(escaped).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_locale_that_names_another_charset_means_ascii() {
        for locale in ["", "C", "en_GB.UTF-8", "C.utf8", "de_DE.UTF-8@euro"] {
            assert_eq!(Charset::of_locale(locale), Charset::Unicode, "{locale}");
        }
        assert_eq!(Charset::of_locale("de_DE.ISO-8859-15@euro"), Charset::Ascii);
    }

    #[test]
    fn the_corners_of_a_border_have_stand_ins() {
        for corners in ["┌┐└┘", "╭╮╰╯"] {
            assert_eq!(Charset::Console.fit_text(corners), "┌┐└┘");
            assert_eq!(Charset::Ascii.fit_text(corners), "++++");
        }
    }

    #[test]
    fn ratatuis_usual_scrollbars_and_borders_have_stand_ins() {
        assert_eq!(Charset::Ascii.fit_text("▲║█▼◄═►╔╗╚╝├┤┬┴┼"), "^|#v<=>+++++++++");
    }

    #[test]
    fn control_characters_are_escaped() {
        assert_eq!(printable("A → \x1b[2J\u{9b}\u{202e}'"), r"A → \u{1b}[2J\u{9b}\u{202e}'");
    }
}
