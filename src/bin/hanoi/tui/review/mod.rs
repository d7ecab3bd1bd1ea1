//! The review of a win: a riddle's idea, and each mistake with the better way from there. It only
//! shows positions, and the game stays at its goal.

mod pages;
mod view;

use std::time::Duration;

use hanoi::puzzle::{GamePosition, MoveCount};

use self::pages::Page;
pub use self::pages::Pages;
use super::appearance::Motion;
use super::context::AppContext;
use super::game_view::{Figures, GameView, MotionStyle, Playback, Speed, Start, Target};
use crate::keys::{Action, Pace};

/// The open page, and as much of its way as has been shown.
pub struct Review {
    pages: Pages,
    /// How many moves of the way have been shown.
    shown: MoveCount,
    position: GamePosition,
    playback: Playback,
    /// A review is for study, so it starts slow whatever the solver's speed is.
    speed: Speed,
    /// The header's figures for the game that was won.
    figures: Figures,
}

/// What the review leaves for the play screen to do.
pub enum Handled {
    Stay,
    /// Goes back to the result.
    Close,
    /// Goes back to just before this move, for the player to take over.
    Retry(MoveCount),
    /// The action is not one of the review's.
    PassOn,
}

impl Review {
    pub fn new(cx: &AppContext, view: &mut GameView, pages: Pages, figures: Figures) -> Self {
        let shown = pages.open().opening();
        let review = Self {
            position: pages.open().way().position_after(shown),
            pages,
            shown,
            playback: Playback::Paused,
            speed: Pace::Slow.into(),
            figures,
        };
        review.animate(cx, view);
        review
    }

    pub fn handle(&mut self, cx: &AppContext, view: &mut GameView, action: Action) -> Handled {
        view.status.clear();
        match action {
            Action::Review | Action::Right if self.pages.has_later(cx.game()) => {
                self.pages.turn_forward(cx.game());
                self.pause_at(self.pages.open().opening());
            }
            Action::Left if self.pages.has_earlier(cx.game()) => {
                self.pages.turn_back(cx.game());
                self.pause_at(self.pages.open().opening());
            }
            Action::Left | Action::Right => {}
            Action::BackToMistake => match self.pages.open() {
                Page::Mistake(mistake) => return Handled::Retry(mistake.number),
                Page::Idea(_) => return Handled::PassOn,
            },
            Action::Review | Action::Escape => return Handled::Close,

            Action::Enter | Action::Space | Action::ToggleSolver if self.playback.is_running() => {
                self.playback = Playback::Paused;
            }
            Action::Enter | Action::Space | Action::ToggleSolver | Action::Finish => self.play(),
            Action::Solve(pace) => {
                self.speed = pace.into();
                self.play();
            }
            Action::Slower => self.speed = self.speed.slower(),
            Action::Faster => self.speed = self.speed.faster(self.pages.open().way().length()),
            Action::Back => self.pause_at(self.shown.saturating_sub(1)),
            Action::Forward | Action::StepOver | Action::StepInto => self.pause_at(self.shown + 1),
            Action::First => self.pause_at(0),
            Action::Last => self.pause_at(MoveCount::MAX),

            // One move too many must not wipe the win away.
            Action::Peg(_) | Action::Between(..) | Action::Up | Action::Down => {}
            _ => return Handled::PassOn,
        }
        self.animate(cx, view);
        Handled::Stay
    }

    pub fn advance(&mut self, cx: &AppContext, view: &mut GameView, time: Duration) {
        let due = self.playback.moves_due(time, self.speed);
        if due > 0 {
            self.show(self.shown.saturating_add(due));
            self.animate(cx, view);
            if self.to_go() == 0 {
                self.playback = Playback::Paused;
            }
        }
    }

    pub fn until_next_move(&self) -> Option<Duration> {
        self.playback.until_next_move(self.speed)
    }

    /// Plays the way. At its end it begins again.
    fn play(&mut self) {
        if self.to_go() == 0 {
            self.show(self.pages.open().opening());
            self.playback = Playback::new(Start::Delayed);
        } else if !self.playback.is_running() {
            self.playback = Playback::new(Start::Now);
        }
    }

    fn pause_at(&mut self, moves: MoveCount) {
        self.playback = Playback::Paused;
        self.show(moves);
    }

    /// Goes to the position after that many moves of the way.
    fn show(&mut self, moves: MoveCount) {
        let way = self.pages.open().way();
        self.shown = moves.min(way.length());
        self.position = way.position_after(self.shown);
    }

    fn animate(&self, cx: &AppContext, view: &mut GameView) {
        let style = match self.speed.glide() {
            _ if cx.appearance.motion == Motion::Reduced => MotionStyle::Jump,
            _ if !self.playback.is_running() => MotionStyle::ByHand,
            glide => glide.map_or(MotionStyle::Jump, MotionStyle::Solver),
        };
        let target = Target { position: self.position.clone(), moves: self.moves(), held: None };
        view.animation.follow(target, view.layout.as_ref().map(|layout| &layout.board), style);
    }

    /// How many moves lead to the position: the player's, and then those of the way.
    fn moves(&self) -> MoveCount {
        self.pages.open().moves_before_way() + self.shown
    }

    fn to_go(&self) -> MoveCount {
        self.pages.open().way().length() - self.shown
    }
}
