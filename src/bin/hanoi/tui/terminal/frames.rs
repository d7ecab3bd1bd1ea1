//! Turns the app into the bytes of a frame: the cells and the images that have changed.

use crossterm::queue;
use crossterm::terminal::{BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate};
use ratatui::Terminal;
use ratatui::layout::Size;

use super::backend::MemoryBackend;
use super::image_cache::ImageCache;
use super::kitty;
use crate::tui::App;
use crate::tui::app::AppWidget;
use crate::tui::appearance::{Colours, Renderer};
use crate::tui::render::ButtonsAndImages;

/// A window that claims to be larger is drawn at this size, not allocated for.
const LARGEST: Size = Size::new(1000, 500);

#[derive(Default)]
pub struct Frames {
    window: Size,
    /// None when what the terminal shows is not known.
    terminal: Option<Terminal<MemoryBackend>>,
    /// The images, with the colours that they were painted in. None until the board has any.
    images: Option<(ImageCache, Colours)>,
}

impl Frames {
    /// Makes the next frame a whole one, and returns the size that it will have.
    pub fn reset(&mut self, window: Size) -> Size {
        self.window = Size::new(window.width.min(LARGEST.width), window.height.min(LARGEST.height));
        self.terminal = None;
        self.window
    }

    /// Whether the next frame is a whole one.
    pub fn is_reset(&self) -> bool {
        self.terminal.is_none()
    }

    /// Whether the last frame lacked images that were still being painted.
    pub fn is_behind(&self) -> bool {
        self.images.as_ref().is_some_and(|(images, _)| images.is_behind())
    }

    /// The bytes of the next frame, which are none if nothing has changed.
    pub fn draw(&mut self, app: &App) -> Vec<u8> {
        let appearance = app.appearance();
        // Writing to memory can't fail.
        let mut bytes = Vec::new();
        let _ = queue!(bytes, BeginSynchronizedUpdate);
        if matches!(appearance.renderer, Renderer::Pixels(_)) {
            bytes.push(kitty::FRAME_OPENING);
        }
        let nothing = bytes.len();
        // Clearing the screen drops images in some terminals and not in others.
        let is_reset = self.is_reset();
        let is_outdated = |colours: &Colours| is_reset || *colours != appearance.colours();
        if self.images.take_if(|(_, colours)| is_outdated(colours)).is_some() {
            kitty::remove_all(&mut bytes);
        }
        let terminal = self.terminal.get_or_insert_with(|| {
            let _ = queue!(bytes, Clear(ClearType::All));
            let Ok(terminal) = Terminal::new(MemoryBackend::new(self.window, appearance.charset));
            terminal
        });

        let mut state = ButtonsAndImages::default();
        let Ok(_) = terminal
            .draw(|frame| frame.render_stateful_widget(AppWidget(app), frame.area(), &mut state));
        bytes.extend(terminal.backend_mut().take_bytes());
        if let Renderer::Pixels(cell) = appearance.renderer {
            let (images, _) =
                self.images.get_or_insert_with(|| (ImageCache::default(), appearance.colours()));
            images.update(&state, self.window.into(), cell, &mut bytes);
        }
        if bytes.len() == nothing {
            return Vec::new();
        }
        let _ = queue!(bytes, EndSynchronizedUpdate);
        bytes
    }
}
