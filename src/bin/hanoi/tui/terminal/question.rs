//! The question whether the terminal shows images: when to ask it, and what follows from the answer.

use std::time::{Duration, Instant};

use crate::settings::Graphics;
use crate::system::variable;
use crate::tui::appearance::Renderer;
use crate::tui::render::CellSize;

/// The board is left out for this long, in the hope of an answer. Then it is drawn in cells.
const PATIENCE: Duration = Duration::from_millis(80);

/// An answer from another machine takes longer, and so does everything else there.
const PATIENCE_OVER_SSH: Duration = Duration::from_millis(400);

/// A terminal that has still not answered this much later is taken to be silent.
const SILENCE: Duration = Duration::from_millis(400);

/// Konsole has spoken the protocol since this version, and earlier ones print the question.
const FIRST_KONSOLE: u32 = 220_400;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Answer {
    NotAsked,
    Awaited {
        deadline: Instant,
    },
    /// The board has been drawn in cells, though an answer may well come.
    Overdue {
        deadline: Instant,
    },
    Yes,
    /// The terminal has refused, or has been silent for too long.
    No,
}

impl Answer {
    pub fn awaited() -> Self {
        let is_remote = !variable("SSH_CONNECTION").is_empty();
        Self::Awaited {
            deadline: Instant::now() + if is_remote { PATIENCE_OVER_SSH } else { PATIENCE },
        }
    }

    /// When the state changes if no answer comes.
    pub fn deadline(self) -> Option<Instant> {
        match self {
            Self::Awaited { deadline } | Self::Overdue { deadline } => Some(deadline),
            Self::NotAsked | Self::Yes | Self::No => None,
        }
    }

    pub fn after_deadline(self) -> Self {
        match self {
            Self::Awaited { deadline } => Self::Overdue { deadline: deadline + SILENCE },
            _ => Self::No,
        }
    }

    /// What to tell a player who demanded pixels, when this state gives way to the next.
    pub fn news(self, next: Self, cell: Option<CellSize>) -> Option<&'static str> {
        match (self, next, cell) {
            (Self::No, Self::No, _) => None,
            (_, Self::No, _) => {
                Some("This terminal does not show images, so the board is drawn in cells")
            }
            (_, Self::Yes, None) => {
                Some("This terminal gives no usable size in pixels, so the board is drawn in cells")
            }
            (Self::No, Self::Yes, _) => Some("This terminal shows images after all"),
            _ => None,
        }
    }

    pub fn renderer(self, cell: Option<CellSize>) -> Renderer {
        match (self, cell) {
            (Self::Awaited { .. }, Some(_)) => Renderer::Undecided,
            (Self::Yes, Some(cell)) => Renderer::Pixels(cell),
            _ => Renderer::Cells,
        }
    }
}

/// Whether to put the question. A terminal that does not know it may print it, and one that says
/// yes may still be unable to move an image. So `auto` asks only those in which pixels are known to
/// work. A variable that is not set is given as empty.
pub fn should_ask(graphics: Graphics, variable: impl Fn(&str) -> String) -> bool {
    let [term, program] = ["TERM", "TERM_PROGRAM"].map(|name| variable(name).to_lowercase());
    let is_set = |name| !variable(name).is_empty();
    let is_known = |name: &str| name.contains("kitty") || name.contains("ghostty");
    match graphics {
        Graphics::Cells => false,
        Graphics::Pixels => true,
        // WezTerm freezes at the first move, and some of its users give it kitty's `TERM`.
        Graphics::Auto if is_set("WEZTERM_PANE") => false,
        Graphics::Auto if ["TMUX", "STY", "ZELLIJ"].into_iter().any(is_set) => false,
        Graphics::Auto if !program.is_empty() && !is_known(&program) => false,
        Graphics::Auto if is_known(&term) => true,
        // The other variables may have been inherited by a terminal that was started from such a one.
        Graphics::Auto if !term.starts_with("xterm") && !term.starts_with("konsole") => false,
        Graphics::Auto => {
            let konsole = variable("KONSOLE_VERSION").parse::<u32>();
            is_known(&program)
                || is_set("KITTY_WINDOW_ID")
                || konsole.is_ok_and(|version| version >= FIRST_KONSOLE)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::environment;

    #[test]
    fn auto_asks_only_a_terminal_in_which_pixels_work() {
        for (set, is_asked) in [
            ("TERM=xterm-kitty", true),
            ("TERM=xterm-ghostty", true),
            ("TERM=xterm-256color TERM_PROGRAM=ghostty", true),
            ("TERM=xterm-256color KONSOLE_VERSION=221203", true),
            ("TERM=xterm-256color KITTY_WINDOW_ID=1", true),
            ("TERM=xterm-256color", false),
            ("TERM=wezterm", false),
            ("TERM=xterm-256color TERM_PROGRAM=WezTerm", false),
            ("TERM=xterm-kitty TERM_PROGRAM=WezTerm", false),
            ("TERM=xterm-kitty WEZTERM_PANE=0", false),
            ("TERM=xterm-kitty TERM_PROGRAM=vscode", false),
            ("TERM=xterm-kitty TERM_PROGRAM=iTerm.app", false),
            ("TERM=xterm-256color KONSOLE_VERSION=211203", false),
            ("TERM=xterm-256color KITTY_WINDOW_ID=1 TERM_PROGRAM=Apple_Terminal", false),
            ("TERM=linux KITTY_WINDOW_ID=1", false),
            ("TERM=tmux-256color KONSOLE_VERSION=221203", false),
            ("TERM=xterm-kitty TMUX=/tmp/tmux-1000/default,7,0", false),
            ("TERM=xterm-kitty STY=7.pts-0", false),
            ("TERM=xterm-kitty ZELLIJ=0", false),
        ] {
            let variable = environment(set);
            assert_eq!(should_ask(Graphics::Auto, variable), is_asked, "{set}");
            assert!(
                should_ask(Graphics::Pixels, variable) && !should_ask(Graphics::Cells, variable)
            );
        }
    }
}
