//! What each action does.

use std::mem;

use clap::ValueEnum;

use super::{App, Menu, Screen, Solving};
use crate::game::{Game, Stepped, Unready};
use crate::puzzle::{MoveCount, Size};
use crate::store::Choices;
use crate::tui::action::Action;
use crate::tui::layout::help_overflow;
use crate::words::{self, Lesson};

impl App {
    pub(super) fn act(&mut self, action: Action) {
        match (mem::replace(&mut self.screen, Screen::Board), action) {
            (screen, Action::Theme) => {
                self.screen = screen;
                self.next_theme();
            }
            (Screen::Menu(menu), _) => self.act_in_menu(menu, action),
            (Screen::Help { scroll }, Action::Up | Action::Down) => {
                let scroll =
                    if action == Action::Up { scroll.saturating_sub(1) } else { scroll + 1 };
                self.screen = Screen::Help { scroll: scroll.min(help_overflow(self)) };
            }
            (
                Screen::Help { .. },
                Action::Help | Action::Escape | Action::Enter | Action::Space,
            )
            | (Screen::MoveNumber(_), Action::Escape) => {}
            (Screen::MoveNumber(digits), Action::Enter) => {
                if let Ok(number) = digits.parse() {
                    self.act_on_board(Action::Seek(number));
                }
            }
            _ => self.act_on_board(action),
        }
    }

    pub(super) fn act_on_board(&mut self, action: Action) {
        self.clear_messages();
        let waited_for = self.waiting.take();
        self.waiting = match (self.try_on_board(action), action) {
            // A second `a` calls off the first.
            (Err(Unready), Action::ToggleSolver)
                if matches!(waited_for, Some(Action::ToggleSolver | Action::Solve(_))) =>
            {
                None
            }
            (Err(Unready), _) => Some(action),
            (Ok(()), Action::Slower | Action::Faster | Action::Explain | Action::Help) => {
                waited_for
            }
            (Ok(()), _) => None,
        };
    }

    fn try_on_board(&mut self, action: Action) -> Result<(), Unready> {
        let (moves, size) = (self.game.moves(), self.game.setup().size());
        match action {
            Action::ToggleSolver => self.toggle_solver()?,
            Action::Space if self.playback.solving != Solving::Off => self.toggle_solver()?,
            Action::Solve(pace) => self.solve_at(pace)?,
            Action::Slower => self.set_speed(self.playback.speed.slower()),
            Action::Faster => self.speed_up(),
            Action::Peg(peg) => {
                self.cursor = self.cursor.map(|_| peg.min(self.game.setup().rules().last_peg()));
                self.touch(peg);
            }
            Action::Between(a, b) => self.move_between(a, b),
            Action::Left | Action::Right => self.choose_neighbour(action),
            Action::Up if self.hand.is_some() => {}
            Action::Down if self.hand.is_none() => self.cursor = Some(self.chosen_peg()),
            Action::Up | Action::Down | Action::Enter | Action::Space => self.touch_chosen(),
            Action::Escape if self.hand.is_some() => self.hand = None,
            Action::Escape => (self.lesson, self.hint) = (None, None),
            Action::Undo => self.undo(),
            Action::Redo => self.redo()?,
            Action::Restart => {
                self.stop_all();
                self.game.restart();
                self.since_move = None;
            }
            Action::MoreDisks => self.resize_tower(size + 1),
            Action::FewerDisks => self.resize_tower(size - 1),
            Action::Back => self.seek(moves.saturating_sub(1))?,
            Action::Forward => self.seek(moves + 1)?,
            Action::First => self.seek(0)?,
            Action::Last => self.seek(self.game.length())?,
            Action::Seek(moves) => self.seek(moves)?,
            Action::AskMoveNumber => {
                self.interrupt();
                self.screen = Screen::MoveNumber(String::new());
            }
            Action::BackToMistake => self.back_to_mistake()?,
            Action::Hint => {
                self.interrupt();
                self.hint = self.game.hint()?;
            }
            Action::Explain => {
                self.lesson = self.lesson.map_or(Some(Lesson::Rule), Lesson::next);
                self.flights.clear();
            }
            Action::Menu => {
                self.hand = None;
                self.screen = Screen::Menu(Menu::new(self.game.setup(), &mut self.shelf));
            }
            Action::Help => self.screen = Screen::Help { scroll: 0 },
            // These are dealt with before they get here.
            Action::Theme | Action::Select(_) | Action::Request(_) => {}
        }
        Ok(())
    }

    /// Puts the disk back and pauses the solver.
    fn interrupt(&mut self) {
        self.hand = None;
        self.playback.pause();
    }

    fn stop_all(&mut self) {
        (self.hand, self.hint, self.list_end) = (None, None, None);
        self.playback.solving = Solving::Off;
    }

    fn undo(&mut self) {
        self.interrupt();
        let stepped = self.game.undo();
        self.report_step(stepped, "Undid", "undo");
    }

    fn redo(&mut self) -> Result<(), Unready> {
        self.interrupt();
        let stepped = self.game.redo()?;
        self.report_step(stepped, "Redid", "redo");
        Ok(())
    }

    /// A single move speaks for itself.
    fn report_step(&mut self, stepped: Option<Stepped>, did: &str, verb: &str) {
        match stepped {
            None => self.say(format!("There is nothing to {verb}")),
            Some(Stepped::Move(_)) => {}
            Some(_) if self.game.is_solved() => {}
            Some(stepped) => {
                self.say(format!("{did} {}", words::stepped(self.game.setup(), stepped)))
            }
        }
    }

    fn seek(&mut self, moves: MoveCount) -> Result<(), Unready> {
        self.interrupt();
        let length = self.game.length();
        if moves <= length {
            return self.game.seek(moves);
        }
        if moves > self.game.moves() + 1 || !(self.game.is_solved() || self.list_end.is_some()) {
            let more = if self.playback.solving == Solving::Off {
                ". Start the solver (a) to see further"
            } else {
                ""
            };
            self.say(format!("The timeline ends at move {}{more}", words::grouped(length)));
        }
        Ok(())
    }

    fn back_to_mistake(&mut self) -> Result<(), Unready> {
        match self.win.as_ref().map(|win| win.score.first_wasted) {
            Some(Some(wasted)) => {
                self.seek(wasted - 1)?;
                self.say(format!(
                    "Move {} was wasted from here. Try another, or h for a hint",
                    words::grouped(wasted)
                ));
            }
            Some(None) => {}
            None => self.say("After a win, b goes back to the first wasted move"),
        }
        Ok(())
    }

    fn resize_tower(&mut self, size: Size) {
        let puzzle = self.game.setup().puzzle;
        if puzzle.sizes.contains(&size) {
            let game = self.shelf.take_any(puzzle, size);
            self.switch_to(game);
        } else {
            let largest = words::disk_count(puzzle, *puzzle.sizes.end());
            self.say(format!("This puzzle has from {} to {largest}", puzzle.sizes.start()));
        }
    }

    pub(super) fn switch_to(&mut self, game: Game) {
        self.stop_all();
        self.playback.drop_high_speed();
        (self.win, self.waiting, self.since_move, self.celebration, self.gesture) =
            (None, None, None, None, None);
        self.cursor = self.cursor.map(|peg| peg.min(game.setup().rules().last_peg()));
        // Merely passing by must not mark a game as helped.
        if !game.is_blank() && game.attempt().help.is_none() {
            self.lesson = None;
        }
        self.message = self.shelf.greeting(&game);
        let left = mem::replace(&mut self.game, game);
        self.shelf.put_aside(left);
        self.shelf.mark_saved(&self.game);
    }

    fn next_theme(&mut self) {
        self.look.next_theme();
        let theme = self.look.theme;
        self.shelf.store.remember(Choices { theme: Some(theme), speed: None });
        let unseen = if self.look.palette.is_rich() { "" } else { " (themes need 256 colours)" };
        if let Some(name) = theme.to_possible_value() {
            self.say(format!("Theme: {}{unseen}", name.get_name()));
        }
    }
}
