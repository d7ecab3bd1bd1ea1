//! Sends the cells and the images that have changed.
//!
//! ratatui's own terminal is not used: it asks for the cursor's position to clear, panics when
//! dropped on a closed terminal, and sends the sixteen colours in 256-colour codes.

use std::io::{self, Write};
use std::mem;

use crossterm::cursor::{MoveRight, MoveTo};
use crossterm::queue;
use crossterm::terminal::{BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate};
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::{Color, Modifier};

use super::image_cache::ImageCache;
use super::kitty;
use crate::tui::appearance::{Appearance, Colours, Renderer};
use crate::tui::render::{Page, ScreenCache};

/// A window that claims to be larger is drawn at this size, not allocated for.
const LARGEST: Size = Size::new(1000, 500);

#[derive(Clone, Copy, Default, PartialEq)]
struct Pen {
    ink: Color,
    paper: Color,
    modifier: Modifier,
}

#[derive(Default)]
pub struct Painter {
    window: Size,
    /// None when what the terminal shows is not known.
    cache: Option<ScreenCache>,
    /// The images, with the colours that they were painted in. None until the board has any.
    images: Option<(ImageCache, Colours)>,
}

impl Painter {
    /// Makes the next frame a whole one, and returns the size that it will have.
    pub fn reset(&mut self, window: Size) -> Size {
        self.window = Size::new(window.width.min(LARGEST.width), window.height.min(LARGEST.height));
        self.cache = None;
        self.window
    }

    pub fn is_blank(&self) -> bool {
        self.cache.is_none()
    }

    /// Whether the last frame lacked images that were still being painted.
    pub fn is_behind(&self) -> bool {
        self.images.as_ref().is_some_and(|(images, _)| images.is_behind())
    }

    /// The bytes of a frame, which are none if nothing has changed. The pen is plain before and after.
    pub fn paint(&mut self, page: &Page, appearance: &Appearance) -> Vec<u8> {
        // Writing to memory can't fail.
        let mut frame = Vec::new();
        let _ = queue!(frame, BeginSynchronizedUpdate);
        let is_in_pixels = matches!(appearance.renderer, Renderer::Pixels(_));
        if is_in_pixels || self.images.is_some() {
            frame.push(kitty::FRAME_OPENING);
        }
        let nothing = frame.len();
        // Clearing the screen drops images in some terminals and not in others.
        let is_blank = self.is_blank();
        let is_outdated =
            |colours: &Colours| is_blank || !is_in_pixels || *colours != appearance.colours();
        if self.images.take_if(|(_, colours)| is_outdated(colours)).is_some() {
            kitty::remove_all(&mut frame);
        }
        if is_blank {
            let _ = queue!(frame, Clear(ClearType::All));
        }
        let (mut cursor, mut pen) = (None, Pen::default());
        let cache = self.cache.get_or_insert_with(|| ScreenCache::blank(self.window));
        cache.update(page, appearance, |at, cell| {
            let _ = match cursor.replace(Position::new(at.x + 1, at.y)) {
                Some(from) if from == at => Ok(()),
                Some(from) if from.y == at.y && from.x < at.x => {
                    queue!(frame, MoveRight(at.x - from.x))
                }
                _ => queue!(frame, MoveTo(at.x, at.y)),
            };
            // A blank shows no ink, so the pen may keep what it has.
            let is_blank = cell.symbol() == " " && !cell.modifier.contains(Modifier::REVERSED);
            let wanted = Pen {
                ink: if is_blank { pen.ink } else { cell.fg },
                paper: cell.bg,
                modifier: cell.modifier & (Modifier::BOLD | Modifier::REVERSED),
            };
            let _ = change_pen(&mut frame, mem::replace(&mut pen, wanted), wanted);
            frame.extend(cell.symbol().bytes());
        });
        let _ = change_pen(&mut frame, pen, Pen::default());
        if let Renderer::Pixels(cell) = appearance.renderer {
            let (images, _) =
                self.images.get_or_insert_with(|| (ImageCache::default(), appearance.colours()));
            images.update(page, Rect::from((Position::ORIGIN, self.window)), cell, &mut frame);
        }
        if frame.len() == nothing {
            return Vec::new();
        }
        let _ = queue!(frame, EndSynchronizedUpdate);
        frame
    }
}

/// Writes the one escape sequence that turns the old pen into the new, if they differ.
fn change_pen(frame: &mut Vec<u8>, old: Pen, new: Pen) -> io::Result<()> {
    if old == new {
        return Ok(());
    }
    if new == Pen::default() {
        return frame.write_all(b"\x1b[m");
    }
    frame.extend(b"\x1b[");
    for (modifier, on, off) in [(Modifier::BOLD, "1;", "22;"), (Modifier::REVERSED, "7;", "27;")] {
        if (old.modifier ^ new.modifier).contains(modifier) {
            frame.extend(if new.modifier.contains(modifier) { on } else { off }.bytes());
        }
    }
    for (old, new, base) in [(old.ink, new.ink, 30), (old.paper, new.paper, 40)] {
        if old != new {
            write_colour(frame, new, base)?;
        }
    }
    // The last code's semicolon gives way to the letter that ends the sequence.
    frame.pop();
    frame.write_all(b"m")
}

/// `base` is 30 for the text and 40 for its background.
fn write_colour(frame: &mut Vec<u8>, colour: Color, base: u8) -> io::Result<()> {
    use Color::*;
    let normal = [Black, Red, Green, Yellow, Blue, Magenta, Cyan, Gray];
    let bright =
        [DarkGray, LightRed, LightGreen, LightYellow, LightBlue, LightMagenta, LightCyan, White];
    match colour {
        Rgb(red, green, blue) => write!(frame, "{};2;{red};{green};{blue};", base + 8),
        Indexed(index) => write!(frame, "{};5;{index};", base + 8),
        _ => {
            let mut named = normal.into_iter().zip(0..).chain(bright.into_iter().zip(60..));
            let offset = named.find(|&(name, _)| name == colour).map_or(9, |(_, offset)| offset);
            write!(frame, "{};", base + offset)
        }
    }
}
