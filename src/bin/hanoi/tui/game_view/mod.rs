//! What the play screen and the review have in common: the layout around the board, the lesson,
//! the status and the solver's speed.

mod animation;
mod header;
mod layout;
mod message_area;
mod playback;
mod speed;
mod status_line;

pub use self::animation::{Animation, Grip, Held, MotionStyle, Target};
pub use self::header::{Audience, Figures, Header};
pub use self::layout::{GameLayout, LayoutKey, has_ticks};
pub use self::message_area::MessageArea;
pub use self::playback::{Playback, Start};
pub use self::speed::Speed;
use self::status_line::StatusLine;
use super::context::AppContext;
use super::lesson::Panel;
use crate::keys::Pace;
use crate::settings::Preferences;
use crate::text::Lesson;

pub struct GameView {
    /// None while the window is too small.
    pub layout: Option<GameLayout>,
    pub animation: Animation,
    /// The lesson that is open.
    pub panel: Option<Panel>,
    pub status: StatusLine,
    /// The solver's speed, which is kept while the player drives.
    pub speed: Speed,
    /// The last choice of slow or fast.
    pub pace: Pace,
}

impl GameView {
    pub fn new(cx: &mut AppContext, pace: Pace) -> Self {
        Self {
            layout: None,
            animation: Animation::at_rest(cx.game().position()),
            panel: None,
            status: StatusLine::new(cx),
            speed: pace.into(),
            pace,
        }
    }

    pub fn lesson(&self) -> Option<Lesson> {
        self.panel.as_ref().map(Panel::lesson)
    }

    /// The choice is remembered for the next time.
    pub fn choose_pace(&mut self, cx: &mut AppContext, pace: Pace) {
        (self.pace, self.speed) = (pace, pace.into());
        cx.engine.remember(Preferences { theme: None, speed: Some(pace) });
    }
}
