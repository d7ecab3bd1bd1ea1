//! Asking the terminal whether it shows images. That is done once, before any key is read.

use std::time::{Duration, Instant};

use super::output::Output;
use super::{cell_size, kitty, platform};
use crate::settings::Graphics;
use crate::tui::render::CellSize;

/// Every terminal answers this, and answers in order. So it goes last, and its answer ends the wait.
const DEVICE_QUESTION: &[u8] = b"\x1b[c";

const LONGEST_WAIT: Duration = Duration::from_secs(1);

/// Konsole has spoken the protocol since this version, and earlier ones print the question.
const FIRST_KONSOLE: u32 = 220_400;

/// Why a terminal gets cells, though pixels were wanted.
#[derive(Debug, thiserror::Error)]
pub enum NoPixels {
    #[error("This terminal does not show images, so the board is drawn in cells")]
    NoImages,
    #[error("This terminal gives no usable size in pixels, so the board is drawn in cells")]
    NoSize,
}

/// Returns the size of a cell, if the terminal shows images. All that was read is added to `read`,
/// since the player may have typed among the answers.
pub fn ask(output: &Output, read: &mut String) -> Result<CellSize, NoPixels> {
    // Without the window's size in pixels, no answer would be of any use.
    cell_size::current(None).ok_or(NoPixels::NoSize)?;
    output.send([kitty::QUESTION, cell_size::QUESTION, DEVICE_QUESTION].concat());
    read.push_str(&read_answers());
    if !read.contains(kitty::YES) {
        return Err(NoPixels::NoImages);
    }
    cell_size::current(cell_size::answer_in(read)).ok_or(NoPixels::NoSize)
}

/// crossterm would drop the size of a cell, so the terminal is read directly.
fn read_answers() -> String {
    let (deadline, mut bytes) = (Instant::now() + LONGEST_WAIT, Vec::new());
    while let Ok(Some(byte)) = platform::read_byte(deadline) {
        bytes.push(byte);
        // The last answer is like `ESC [?62;4c`.
        if byte == b'c' && bytes.windows(3).any(|three| three == b"\x1b[?") {
            break;
        }
    }
    String::from_utf8_lossy(&bytes).into_owned()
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
