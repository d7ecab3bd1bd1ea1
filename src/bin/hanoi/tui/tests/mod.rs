//! The game driven as a player drives it, with time as an argument and ratatui's test back end for a terminal.

mod boards_with_limits;
mod days;
mod difficulties;
mod find_text;
mod flights;
mod front_ends;
mod goal_tip_and_footer;
mod help;
mod ideas;
mod looping;
mod menu;
mod pixels;
mod player;
mod playing;
mod presenting;
mod progress;
mod random_input;
mod replaying;
mod result;
mod reviewing;
mod screens;
mod spacing;
mod stepping;
mod stray_keys_and_clicks;
mod watching;
mod words;

use std::time::Duration;

use crossterm::event::{KeyCode, KeyEvent};
use hanoi::game::Game;
use hanoi::puzzle::Setup;
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::{self, Rect, Size};

use self::player::Player;
use super::app::AppWidget;
use super::appearance::Renderer;
use super::context::{Input, Request};
use super::render::{ButtonsAndImages, CellSize};
use super::*;
use crate::engine::{Engine, Mode};
use crate::keys::{Keymap, Pace};
use crate::settings::BuiltInTheme;
use crate::store::Store;
use crate::testing::{calendar, christmas, standard};
use crate::text::Charset;

/// The smallest window, a small one, the usual one and a large one.
const WINDOWS: [(u16, u16); 4] = [(40, 12), (50, 14), (80, 24), (160, 45)];

/// The size of a cell, in the tests that draw in pixels.
const CELL: CellSize = CellSize { width: 10, height: 20 };

fn usual_appearance() -> Appearance {
    Appearance::new(
        BuiltInTheme::Default.theme(),
        ColourDepth::Full,
        Charset::Unicode,
        Motion::Full,
    )
}
