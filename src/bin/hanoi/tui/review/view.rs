//! Draws the review.

use hanoi::solver::Stepping;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::StatefulWidget;

use super::Review;
use crate::keys::Action;
use crate::text::{self, rounded};
use crate::tui::appearance::Motion;
use crate::tui::board::{Board, InTheAir};
use crate::tui::context::AppContext;
use crate::tui::game_view::{Figures, GameView, Header, MessageArea};
use crate::tui::render::ButtonsAndImages;
use crate::tui::widgets::{ButtonLine, Buttons, Footer, wrapped_height};

/// The message may take the row below its area, and one from the board.
const EXTRA_ROWS: u16 = 2;

impl Review {
    pub fn render(
        &self,
        area: Rect,
        buffer: &mut Buffer,
        state: &mut ButtonsAndImages,
        cx: &AppContext,
        view: &GameView,
    ) {
        let Some(layout) = &view.layout else { return };
        let message = self.message_area(cx, view, layout.message);
        let message_height = message.height(layout.message.width);
        let smaller = layout.making_room(message_height, cx);
        let layout = smaller.as_ref().unwrap_or(layout);
        let mut scene = layout.scene(cx, &self.position);
        scene.aloft = view.animation.aloft(&layout.board);
        scene.is_gliding = self.playback.is_running() && cx.appearance.motion == Motion::Full;
        if self.shown == 0 {
            scene.ghosts = vec![self.mistake.better];
            scene.arrow = Some(self.mistake.better.route);
            scene.mistake = Some(self.mistake.played.route);
        }
        if let Some(panel) = &view.panel {
            let is_running = self.playback.is_running();
            let stepping = if is_running || view.animation.route_in_flight().is_some() {
                Stepping::ByMove
            } else {
                Stepping::ByCall { entered: 0 }
            };
            let lesson = panel.widget(cx, view.animation.explained_position(), stepping);
            if !(is_running && self.speed.is_too_fast_to_follow())
                && let Some(explanation) = lesson.explanation()
            {
                scene.marked = explanation.marked.clone();
                scene.arrow = scene.arrow.or(explanation.route);
            }
            lesson.render(layout.panel.area, buffer, state);
        }

        let board = Board { geometry: &layout.board, scene: &scene, appearance: &cx.appearance };
        board.render(layout.stage, buffer, state);
        let figures = Some(Figures { moves: self.moves(), ..self.figures });
        Header { cx, figures }.render(layout.header, buffer, state);
        message.render(layout.message_rows(message_height), buffer, state);
        Footer(self.buttons(cx)).render(layout.footer, buffer, state);
        InTheAir(board).render(area, buffer, state);
    }

    fn message_area(&self, cx: &AppContext, view: &GameView, area: Rect) -> MessageArea {
        let mut lines: Vec<ButtonLine> =
            view.status.notices(cx.palette()).map(ButtonLine::from).collect();
        match view.status.answer(cx.palette()) {
            Some(answer) => lines.push(answer.into()),
            None => lines.extend(self.message(cx, area).into_iter().map(ButtonLine::from)),
        }
        MessageArea(lines)
    }

    /// The longest form that the rows under the board can grow to hold.
    fn message(&self, cx: &AppContext, area: Rect) -> Vec<Line<'static>> {
        let (mistake, setup, palette) = (&self.mistake, cx.game().setup(), cx.palette());
        if self.shown > 0 {
            let (whole, own) = (self.moves() + self.to_go(), cx.game().moves());
            let text =
                format!("This way ends at move {}, and yours at {}", rounded(whole), rounded(own));
            return vec![text.into()];
        }
        let cost = Line::from(Span::styled(text::mistake_cost(mistake) + ". ", palette.strong));
        let played =
            cost.clone() + Span::raw(format!("You played {}.", text::moved(setup, mistake.played)));
        let better = Span::raw(text::better_move(setup, mistake) + ".");
        let idea = cx.engine.idea().map(|idea| Line::styled(idea.to_owned(), palette.accent));
        // An arrow shows the move that was played as well, so those words are the first to go.
        let told = match [played, better.clone().into()] {
            whole if whole.iter().all(|line| line.width() <= area.width.into()) => whole.to_vec(),
            _ => vec![cost.clone() + better],
        };
        let rows = (area.height + EXTRA_ROWS).min(MessageArea::MOST_ROWS);
        let forms = [idea.into_iter().chain(told.clone()).collect(), told];
        let fits = |form: &Vec<Line<'static>>| wrapped_height(form, area.width) <= rows;
        forms.into_iter().find(fits).unwrap_or(vec![cost])
    }

    fn buttons(&self, cx: &AppContext) -> Buttons {
        let is_wide = cx.window.width >= 60;
        let [better, retry] =
            if is_wide { ["Better way", "Take over"] } else { ["Better", "Retry"] };
        // Pause is padded, so that the other buttons stay where they are.
        let play = format!(
            "{:1$}",
            if self.playback.is_running() { "Pause" } else { better },
            better.len()
        );
        let next = if self.later_mistake(cx.game()).is_some() { "Next" } else { "Done" };
        let mut buttons = vec![
            (1, cx.captioned_button(Action::Review, next)),
            (1, cx.captioned_button(Action::Enter, play)),
            (2, cx.button_pair([Action::Back, Action::Forward], "Step")),
            (1, cx.captioned_button(Action::BackToMistake, retry)),
            (4, cx.button(Action::Escape)),
        ];
        let earlier = self.earlier_mistake(cx.game());
        buttons.extend(earlier.map(|_| (3, cx.captioned_button(Action::Left, "Earlier"))));
        buttons.extend([(1, cx.button(Action::HELP)), (0, cx.button(Action::QUIT))]);
        buttons
    }
}
