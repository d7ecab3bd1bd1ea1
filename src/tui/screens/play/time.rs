//! What happens by itself, and when.

use std::time::Duration;

use super::playback::Show;
use super::remarks::Remark;
use super::state::{Ask, Play};
use crate::engine::Command;
use crate::keys::Action;
use crate::movelist::Replay;
use crate::puzzle::MoveCount;
use crate::text::counted;
use crate::tui::screens::Context;

impl Play {
    pub fn start_show(&mut self, context: &mut Context, show: Show) {
        self.playback.speed = show.speed.unwrap_or(self.playback.speed);
        self.playlist = show.playlist;
        self.suit_speed(context);
        let Some(replay) = show.list else {
            self.ask(context, Ask::Present(show.start));
            return self.settle(context);
        };
        self.remarks.list_end = Some((replay.made, end_of_list(context, &replay)));
        self.remarks.answer =
            (!replay.notes.is_empty()).then(|| Remark::Said(replay.notes.join(". ")));
        self.playback.begin(show.start);
    }

    /// Returns whether there is something new to show that was not due.
    pub fn advance(&mut self, context: &mut Context, time: Duration) -> bool {
        self.animation.advance(time);
        self.card.iter_mut().for_each(|card| card.advance(time));
        if context.fits() {
            let due = self.playback.advance(time);
            self.play_on(context, due);
            self.follow_programme(context, time);
        }
        self.remarks.advance(time, &mut context.engine)
    }

    /// Zero while anything is in motion.
    pub fn next_change(&self, context: &Context) -> Option<Duration> {
        let game = context.game();
        let motion = self.animation.is_moving().then_some(Duration::ZERO);
        let next_move = self.playback.until_next_move().filter(|_| context.fits());
        let into_second = Duration::from_nanos(game.attempt().clock.subsec_nanos().into());
        let next_second = game.is_under_way().then(|| Duration::from_secs(1) - into_second);
        let rival = self
            .rival(context)
            .filter(|rival| game.is_under_way() && game.attempt().clock < rival.time);
        let next_pace = rival.map(|rival| rival.time / u32::from(context.window.width.max(1)));
        let playlist = self.playlist.as_ref().filter(|_| self.is_left_alone(context));
        let next_part = playlist.and_then(|playlist| playlist.next_change(game.is_solved()));
        [motion, next_move, next_second, next_pace, next_part].into_iter().flatten().min()
    }

    /// Whether the solver is running, or has finished.
    fn is_left_alone(&self, context: &Context) -> bool {
        self.playback.is_running() || self.playback.is_on() && context.game().is_solved()
    }

    fn follow_programme(&mut self, context: &mut Context, time: Duration) {
        let (was_bare, is_left_alone, game) =
            (self.is_bare(), self.is_left_alone(context), context.game());
        let Some(playlist) = self.playlist.as_mut().filter(|_| is_left_alone) else { return };
        if let Some(next) = playlist.advance(time, game.is_solved().then(|| game.setup())) {
            self.begin_again(context, Command::Replace(next));
            self.suit_speed(context);
            self.settle(context);
        }
        if self.is_bare() != was_bare {
            self.refit(context);
        }
    }

    fn suit_speed(&mut self, context: &Context) {
        let suited = self
            .playlist
            .as_ref()
            .zip(context.game().shortest())
            .and_then(|(playlist, length)| playlist.speed_for(length));
        self.playback.speed = suited.unwrap_or(self.playback.speed);
    }

    fn play_on(&mut self, context: &mut Context, due: MoveCount) {
        if due == 0 {
            return;
        }
        let place = context.game().moves().saturating_add(due);
        let sought = self.command(context, Command::Seek(place));
        // Pausing comes after, so that the last disk flies at the solver's speed too.
        self.settle(context);
        if sought.is_err() || context.game().moves() == context.game().length() {
            self.playback.pause();
            self.remarks.answer = None;
            self.celebrate_if_solved(context);
        }
    }
}

fn end_of_list(context: &Context, replay: &Replay) -> Remark {
    let solver = context
        .keymap
        .key(Action::ToggleSolver)
        .map(|key| format!(", or press {key} for the solver"));
    let choice = format!("Take over{}", solver.unwrap_or_default());
    match replay.illegal_move {
        Some(illegal_move) => {
            Remark::Refused(format!("{}. {choice}", illegal_move.sentence(context.game().setup())))
        }
        None => Remark::Said(format!(
            "The list ends here, after {}. {choice}",
            counted(replay.made, "move")
        )),
    }
}
