//! Draws the review.

use hanoi::game::Mistake;
use hanoi::solver::Stepping;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::StatefulWidget;

use super::{Page, Review};
use crate::keys::Action;
use crate::text::{self, ShownIdea, rounded};
use crate::tui::appearance::Motion;
use crate::tui::board::{Board, InTheAir, Scene};
use crate::tui::context::AppContext;
use crate::tui::game_view::{Figures, GameView, Header, MessageArea};
use crate::tui::render::ButtonsAndImages;
use crate::tui::widgets::{ButtonLine, Buttons, Footer, by_sentence, wrapped_height};

/// A mistake's message may take the row below its area, and one from the board.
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
        self.point_out(&mut scene);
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
                scene.marked.extend(explanation.marked.clone().into_iter().flatten());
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

    /// Marks an idea's disks, and on the position that the page opens on, the move that it is about.
    fn point_out(&self, scene: &mut Scene) {
        let page = self.pages.open();
        let step = match page {
            Page::Idea(idea) => {
                scene.marked = idea.disks.clone();
                idea.step()
            }
            Page::Mistake(mistake) => {
                scene.mistake = (self.shown == 0).then_some(mistake.played.route);
                Some(mistake.better)
            }
        };
        if let Some(step) = step.filter(|_| self.shown == page.opening()) {
            (scene.ghosts, scene.arrow) = (vec![step], Some(step.route));
        }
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

    fn message(&self, cx: &AppContext, area: Rect) -> Vec<Line<'static>> {
        match self.pages.open() {
            Page::Idea(idea) => about_idea(cx, idea, area.width),
            Page::Mistake(mistake) if self.shown == 0 => about_mistake(cx, mistake, area),
            Page::Mistake(_) => {
                let [whole, own] = [self.moves() + self.to_go(), cx.game().moves()].map(rounded);
                vec![format!("This way ends at move {whole}, and yours at {own}").into()]
            }
        }
    }

    fn buttons(&self, cx: &AppContext) -> Buttons {
        let is_wide = cx.window.width >= 60;
        let (play, retry) = match self.pages.open() {
            Page::Idea(idea) if idea.step().is_none() => ("Shortest way", None),
            Page::Idea(_) => ("Play on", None),
            Page::Mistake(_) if is_wide => ("Better way", Some("Take over")),
            Page::Mistake(_) => ("Better", Some("Retry")),
        };
        // Pause is padded, so that the other buttons stay where they are.
        let play =
            format!("{:1$}", if self.playback.is_running() { "Pause" } else { play }, play.len());
        let next = if self.pages.has_later(cx.game()) { "Next" } else { "Done" };
        let has_earlier = self.pages.has_earlier(cx.game());
        let buttons = [
            Some((1, cx.captioned_button(Action::Review, next))),
            Some((1, cx.captioned_button(Action::Enter, play))),
            Some((2, cx.button_pair([Action::Back, Action::Forward], "Step"))),
            retry.map(|retry| (1, cx.captioned_button(Action::BackToMistake, retry))),
            Some((4, cx.button(Action::Escape))),
            has_earlier.then(|| (3, cx.captioned_button(Action::Left, "Earlier"))),
            Some((1, cx.button(Action::HELP))),
            Some((0, cx.button(Action::QUIT))),
        ];
        buttons.into_iter().flatten().collect()
    }
}

/// The words of an idea's page. What the player did is always followed by what a shortest way does,
/// since the board shows that way.
fn about_idea(cx: &AppContext, idea: &ShownIdea, room: u16) -> Vec<Line<'static>> {
    let words = by_sentence(&idea.words, cx.palette().accent, room);
    let Some(instead) = &idea.instead else { return words };
    let run_on = |rest: &str| {
        vec![Span::styled(idea.words.clone(), cx.palette().accent) + Span::raw(format!(" {rest}"))]
    };
    let apart = [words, vec![instead.clone().into()]].concat();
    if wrapped_height(&apart, room) <= 2 {
        apart
    } else if wrapped_height(&run_on(instead), room) <= MessageArea::MOST_ROWS {
        run_on(instead)
    } else {
        run_on("This is a shortest way.")
    }
}

/// The words of a mistake's page, in the longest form that the rows under the board can grow to hold.
fn about_mistake(cx: &AppContext, mistake: &Mistake, area: Rect) -> Vec<Line<'static>> {
    let setup = cx.game().setup();
    let cost = Line::from(Span::styled(text::mistake_cost(mistake) + ". ", cx.palette().strong));
    let played = cost.clone() + Span::raw(text::played_move(setup, mistake) + ".");
    let better = Span::raw(text::better_move(setup, mistake) + ".");
    // An arrow shows the move that was played as well, so those words are the first to go.
    let told = match [played, better.clone().into()] {
        whole if whole.iter().all(|line| line.width() <= area.width.into()) => whole.to_vec(),
        _ => vec![cost.clone() + better],
    };
    let rows = (area.height + EXTRA_ROWS).min(MessageArea::MOST_ROWS);
    if wrapped_height(&told, area.width) <= rows { told } else { vec![cost] }
}
