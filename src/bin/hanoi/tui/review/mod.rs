//! The review of a win: each wasted move, and the better way from there. It only shows positions,
//! and the game stays at its goal.

mod view;

use std::time::Duration;

use hanoi::game::{Game, Mistake};
use hanoi::puzzle::{GamePosition, MoveCount};

use super::appearance::Motion;
use super::context::AppContext;
use super::game_view::{Figures, GameView, MotionStyle, Playback, Speed, Start, Target};
use crate::keys::{Action, Pace};

/// One mistake, and as much of its better way as has been shown.
pub struct Review {
    mistake: Mistake,
    /// How many moves of the better way have been shown.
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
    pub fn new(cx: &AppContext, view: &mut GameView, mistake: Mistake, figures: Figures) -> Self {
        let review = Self {
            position: mistake.before.clone(),
            mistake,
            shown: 0,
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
            Action::Review => match self.later_mistake(cx.game()) {
                None => return Handled::Close,
                later => self.turn_to(cx.game(), later),
            },
            Action::Right => self.turn_to(cx.game(), self.later_mistake(cx.game())),
            Action::Left => self.turn_to(cx.game(), self.earlier_mistake(cx.game())),
            Action::BackToMistake => return Handled::Retry(self.mistake.number),
            Action::Escape => return Handled::Close,

            Action::Enter | Action::Space | Action::ToggleSolver if self.playback.is_running() => {
                self.playback = Playback::Paused;
            }
            Action::Enter | Action::Space | Action::ToggleSolver | Action::Finish => self.play(),
            Action::Solve(pace) => {
                self.speed = pace.into();
                self.play();
            }
            Action::Slower => self.speed = self.speed.slower(),
            Action::Faster => self.speed = self.speed.faster(self.mistake.better_way.length()),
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

    fn turn_to(&mut self, game: &Game, number: Option<MoveCount>) {
        if let Some(mistake) = number.and_then(|number| game.mistake(number)) {
            self.mistake = mistake;
            self.pause_at(0);
        }
    }

    fn earlier_mistake(&self, game: &Game) -> Option<MoveCount> {
        game.last_wasted(0..self.mistake.number - 1)
    }

    fn later_mistake(&self, game: &Game) -> Option<MoveCount> {
        game.first_wasted(self.mistake.number..game.moves())
    }

    /// Plays the better way. At its end it begins again.
    fn play(&mut self) {
        if self.to_go() == 0 {
            self.show(0);
            self.playback = Playback::new(Start::Delayed);
        } else if !self.playback.is_running() {
            self.playback = Playback::new(Start::Now);
        }
    }

    fn pause_at(&mut self, moves: MoveCount) {
        self.playback = Playback::Paused;
        self.show(moves);
    }

    /// Goes to the position after that many moves of the better way.
    fn show(&mut self, moves: MoveCount) {
        self.shown = moves.min(self.mistake.better_way.length());
        self.position = self.mistake.better_way.position_after(self.shown);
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

    /// How many moves lead to the position: the player's, and then those of the better way.
    fn moves(&self) -> MoveCount {
        self.mistake.number - 1 + self.shown
    }

    fn to_go(&self) -> MoveCount {
        self.mistake.better_way.length() - self.shown
    }
}
