//! Draws the play screen: the board's scene, and what goes around and over it.

use hanoi::game::Game;
use hanoi::puzzle::{Move, Peg, Route};
use hanoi::solver::Stepping;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{StatefulWidget, Widget};

use super::message::{Message, rows_after_card};
use super::replay::Replay;
use super::timeline::TimelineWidget;
use super::{Overlay, Play, footer};
use crate::keys::Action;
use crate::text;
use crate::tui::appearance::Motion;
use crate::tui::board::{Board, Geometry, InTheAir, Scene};
use crate::tui::context::AppContext;
use crate::tui::game_view::{GameLayout, Header, MessageArea};
use crate::tui::render::ButtonsAndImages;
use crate::tui::result::CardWidget;
use crate::tui::widgets::{ButtonLine, Footer};

impl Play {
    pub fn render(
        &self,
        area: Rect,
        buffer: &mut Buffer,
        state: &mut ButtonsAndImages,
        cx: &AppContext,
    ) {
        if let Overlay::Review(review) = &self.overlay {
            return review.render(area, buffer, state, cx, &self.view);
        }
        let Some(layout) = &self.view.layout else { return };
        let (setup, appearance) = (cx.game().setup(), &cx.appearance);
        if let Some(changeover) = self.driver.changeover() {
            let moment = changeover.moment(&layout.board, cx.game().position(), area);
            let still = Scene::still(setup, &moment.position);
            let scene = Scene { aloft: moment.aloft, shows_numbers: false, ..still };
            let board = Board { geometry: &moment.board, scene: &scene, appearance };
            board.render(area, buffer, state);
            return InTheAir(board).render(area, buffer, state);
        }

        let message = self.driver.shows_controls().then(|| self.message_area(cx, layout));
        let smaller = message.as_ref().and_then(|message| {
            // The result card was fitted to the board that leaves these rows.
            let under_card = self.overlay.card().map_or(0, |_| rows_after_card(cx));
            layout.making_room(message.height(layout.message.width).max(under_card), cx)
        });
        let layout = smaller.as_ref().unwrap_or(layout);
        let mut scene = self.scene(cx, layout);
        let explained = self.view.animation.explained_position();
        match self.view.panel.as_ref().map(|panel| (panel, panel.map())) {
            None => {}
            // In the loop the map has no word or number beside it.
            Some((_, Some(map))) if !self.driver.shows_controls() => {
                map.draw(buffer, state, setup, explained, appearance)
            }
            Some((panel, _)) => {
                let lesson = panel.widget(cx, explained, self.stepping());
                // Even in the loop, an explanation speaks of the disks by their numbers.
                scene.shows_numbers = true;
                if let Some(explanation) = lesson.explanation().filter(|_| self.can_be_followed()) {
                    scene.marked = explanation.marked.clone().into_iter().flatten().collect();
                    scene.arrow = scene
                        .arrow
                        .or(explanation.route.filter(|_| self.driver.replay().is_none()));
                }
                lesson.render(layout.panel.area, buffer, state);
            }
        }
        // The card waits for the last disk to land.
        let result = self.overlay.card().zip(cx.engine.win()).filter(|_| scene.aloft.is_empty());
        if result.is_some() {
            (scene.shows_pegs, scene.goal) = (false, None);
        }

        let board = Board { geometry: &layout.board, scene: &scene, appearance };
        if result.is_none_or(|(card, _)| !card.hides_board()) {
            board.render(layout.stage, buffer, state);
        }
        let figures = result.is_none().then(|| self.figures(cx));
        if let Some(message) = message {
            Header { cx, figures }.render(layout.header, buffer, state);
            self.render_below_board(layout, message, buffer, state, cx);
        }
        InTheAir(board).render(area, buffer, state);
        if self.view.animation.is_carrying_block() && self.driver.shows_controls() {
            // A block that is too tall for the board leaves the window behind the header.
            state.clear(Rect { height: layout.header.height, ..area }, buffer);
            Header { cx, figures }.render(layout.header, buffer, state);
        }
        if let Some((card, win)) = result {
            CardWidget { card, win, cx }.render(card.area(), buffer, state);
        }
    }

    fn render_below_board(
        &self,
        layout: &GameLayout,
        message: MessageArea,
        buffer: &mut Buffer,
        state: &mut ButtonsAndImages,
        cx: &AppContext,
    ) {
        let (game, palette) = (cx.game(), cx.palette());
        if let Some(timeline) = self.timeline(game) {
            TimelineWidget { timeline, moves: game.moves(), palette }
                .render(layout.timeline, buffer);
        }
        let rows = layout.message_rows(message.height(layout.message.width));
        message.render(rows, buffer, state);
        let buttons = footer::buttons(cx, &self.driver, &self.overlay, self.view.lesson());
        Footer(buttons).render(layout.footer, buffer, state);
    }

    fn message_area(&self, cx: &AppContext, layout: &GameLayout) -> MessageArea {
        let notices = self.view.status.notices(cx.palette()).filter(|_| !self.is_asking());
        let mut lines: Vec<ButtonLine> = notices.map(ButtonLine::from).collect();
        if let Some(message) = self.message(cx, &layout.board) {
            lines.extend(message.lines(cx, layout.message));
        }
        MessageArea(lines)
    }

    fn can_be_followed(&self) -> bool {
        !(self.driver.is_running() && self.view.speed.is_too_fast_to_follow())
    }

    fn stepping(&self) -> Stepping {
        if self.driver.is_running() {
            return Stepping::ByMove;
        }
        self.stepper.stepping(self.view.animation.route_in_flight().is_some())
    }

    /// In a replay, the list's move that is in the air, or else its next.
    fn listed_route(&self, game: &Game) -> Option<Route> {
        self.driver.replay().and(self.driver.playback()).filter(|_| self.can_be_followed())?;
        self.view.animation.route_in_flight().or_else(|| Some(game.run_moves_ahead().next()?.route))
    }

    /// None unless a replay's last legal move has landed.
    fn ended_replay(&self, game: &Game) -> Option<&Replay> {
        self.driver.replay_at_end(game).filter(|_| self.view.animation.route_in_flight().is_none())
    }

    fn scene<'a>(&'a self, cx: &'a AppContext, layout: &'a GameLayout) -> Scene<'a> {
        let (game, board, hand) = (cx.game(), &layout.board, self.driver.hand());
        let hinted = if let Overlay::Hint(hint) = &self.overlay { Some(hint.next) } else { None };
        // The disk in hand would go back home, unless its move is legal.
        let landing = hand.held().map(|held| {
            let legal = hand.if_dropped(game, board).and_then(Result::ok);
            legal.unwrap_or(Move { disk: held.disk, route: Route::new(held.home, held.home) })
        });
        let refuses = |&peg: &Peg| matches!(hand.if_dropped_on(game, peg), Some(Err(_)));
        let replay = self
            .ended_replay(game)
            .filter(|_| self.driver.playback().is_some() && hinted.is_none());
        let refused = replay.and_then(|replay| Some(replay.illegal_move.as_ref()?.route));
        let still = if self.driver.shows_controls() {
            layout.scene(cx, game.position())
        } else {
            Scene { shows_numbers: false, ..Scene::still(game.setup(), game.position()) }
        };
        Scene {
            aloft: self.view.animation.aloft(board),
            is_gliding: self.driver.is_running() && cx.appearance.motion == Motion::Full,
            is_dragging: hand.is_dragging(),
            ghosts: hinted.into_iter().chain(landing).collect(),
            arrow: hinted.map(|step| step.route).or_else(|| self.listed_route(game)),
            mistake: refused.filter(|route| route.from != route.to),
            cursor: self.cursor.filter(|_| self.overlay.card().is_none()),
            refusing: board
                .pegs()
                .filter(refuses)
                .chain(replay.and_then(Replay::refusing))
                .collect(),
            celebration: self.view.animation.celebration(),
            ..still
        }
    }

    /// The one thing most worth saying about the situation.
    fn message<'a>(&'a self, cx: &'a AppContext, board: &Geometry) -> Option<Message<'a>> {
        let (game, win, hand) = (cx.game(), cx.engine.win(), self.driver.hand());
        let replay =
            self.ended_replay(game).filter(|replay| win.is_none() || replay.illegal_move.is_some());
        // The recursion view has the keys of the tip and of finishing in a minute.
        let has_key = |action| {
            cx.keymap.keys(action).next().is_none_or(|key| self.action_of(cx, key) == Some(action))
        };
        Some(if let Overlay::GoTo(digits) = &self.overlay {
            Message::Prompt(digits)
        } else if let Some(question) = &self.question {
            Message::Question(question.penalty)
        } else if let Some(refusal) = self.view.status.refusal() {
            Message::Refusal(refusal)
        } else if let Some(status) = self.view.status.answer(cx.palette()) {
            Message::Status(status)
        } else if let Some(Err(refusal)) = hand.if_dropped(game, board) {
            Message::Refusal(refusal)
        } else if let Overlay::Hint(hint) = &self.overlay {
            Message::Hint(hint)
        } else if let Some(held) = hand.held() {
            Message::InHand(held)
        } else if let Some(replay) = replay {
            // The board shrinks for a long message, but an explanation would lose its last row.
            Message::ListEnd(replay, MessageArea::MOST_ROWS - u16::from(self.view.panel.is_some()))
        } else if game.dead_end().is_some() {
            Message::DeadEnd
        } else if let Some(win) = win {
            match self.overlay {
                _ if self.is_presenting(cx) => Message::Shown(&win.score),
                Overlay::Result(_) => Message::WonWithCard(win),
                _ => Message::Won(win),
            }
        } else if let Some(playback) = self.driver.playback() {
            Message::Solving(
                playback,
                self.view.speed,
                Some(Action::Finish).filter(|&offer| has_key(offer)),
            )
        } else if let Some(misplaced) = text::misplaced_tower(game.setup(), game.position()) {
            Message::MisplacedTower(misplaced)
        } else if self.timeline(game).is_some() {
            // The intro and the tips may need the timeline's row.
            return None;
        } else if game.moves() == 0 && self.view.panel.is_none() {
            // A third row would take one from the board, which would then jump at the first key.
            Message::Intro(if self.view.status.has_news() { 1 } else { 2 })
        } else if let Some(tip) = text::unasked_tip(game.setup()) {
            Message::Tip(tip)
        } else if text::free_tip(game.setup()).is_some() && has_key(Action::Tip) {
            Message::TipOffer
        } else {
            return None;
        })
    }
}
