//! Turns the screen's state into a page: the board's scene, and what goes around and over it.

use hanoi::game::Game;
use hanoi::puzzle::{Move, Peg, Route};
use hanoi::solver::Stepping;

use super::header::{self, Audience, Figures};
use super::layout::PlayLayout;
use super::message::{self, Message};
use super::{ListEnd, Overlay, Play, footer};
use crate::keys::{Action, Pace};
use crate::text::{self, Lesson};
use crate::tui::board::{self, Changeover, Geometry, Scene};
use crate::tui::context::AppContext;
use crate::tui::render::Page;
use crate::tui::widgets::draw_footer;

impl Play {
    pub fn page(&self, cx: &AppContext) -> Page {
        let mut page = Page::default();
        let Some(layout) = &self.layout else { return page };
        if let Some(changeover) = self.driver.changeover() {
            draw_changeover(&mut page, cx, changeover, &layout.board);
            return page;
        }
        let mut scene = self.scene(cx, &layout.board);
        match &self.panel {
            None => {}
            Some(panel) if !self.driver.shows_controls() && panel.lesson() == Lesson::Map => {
                panel.draw_bare_map(&mut page, cx, self.animation.explained_position());
            }
            Some(panel) => {
                let position = self.animation.explained_position();
                let explanation = panel.draw(&mut page, cx, position, self.stepping());
                // Even in the loop, an explanation speaks of the disks by their numbers.
                scene.shows_numbers = true;
                if self.can_be_followed() {
                    let own = explanation.route.filter(|_| self.list_end.is_none());
                    (scene.marked, scene.arrow) = (explanation.marked, scene.arrow.or(own));
                }
            }
        }
        // The card waits for the last disk to land.
        let result = self.overlay.card().zip(cx.engine.win()).filter(|_| scene.aloft.is_empty());
        scene.shows_pegs = result.is_none();
        scene.goal = (result.is_none() && self.driver.shows_controls()).then_some(&layout.goal);
        if result.is_none_or(|(card, _)| !card.hides_board()) {
            board::draw_still(&mut page, &layout.board, &scene, &cx.appearance);
        }
        if self.driver.shows_controls() {
            header::draw(&mut page, cx, layout.header, result.is_none().then(|| self.figures(cx)));
            self.draw_below_board(&mut page, cx, layout);
        }
        board::draw_moving(&mut page, &layout.board, &scene, &cx.appearance);
        if let Some((card, win)) = result {
            card.draw(&mut page, cx, win);
        }
        page
    }

    /// Marks and arrows that changed with every frame would only flicker.
    fn can_be_followed(&self) -> bool {
        !self.is_running() || self.speed <= Pace::Fast.into()
    }

    fn stepping(&self) -> Stepping {
        if self.is_running() {
            return Stepping::ByMove;
        }
        self.stepper.stepping(self.animation.route_in_flight().is_some())
    }

    /// In a replay, the list's move that is in the air, or else its next.
    fn listed_route(&self, game: &Game) -> Option<Route> {
        self.list_end.as_ref().and(self.driver.playback()).filter(|_| self.can_be_followed())?;
        self.animation.route_in_flight().or_else(|| Some(game.run_moves_ahead().next()?.route))
    }

    /// The end of the list, once its last legal move has landed.
    fn shown_list_end(&self, game: &Game) -> Option<&ListEnd> {
        self.reached_list_end(game).filter(|_| self.animation.route_in_flight().is_none())
    }

    fn figures(&self, cx: &AppContext) -> Figures<'_> {
        let audience = if self.is_presenting(cx) { Audience::Viewers } else { Audience::Player };
        Figures { moves: self.shown_moves(cx.game()), audience, best_run: self.run_to_beat(cx) }
    }

    fn draw_below_board(&self, page: &mut Page, cx: &AppContext, layout: &PlayLayout) {
        if let Some(timeline) = self.timeline(cx.game()) {
            timeline.draw(page, cx.game().moves(), cx.palette());
        }
        message::draw(
            page,
            cx,
            layout.message,
            self.status.notices(cx.palette()).filter(|_| self.question.is_none()),
            self.message(cx, &layout.board),
        );
        draw_footer(
            page,
            layout.footer,
            footer::buttons(cx, &self.driver, &self.overlay, self.lesson()),
        );
    }

    fn scene<'a>(&'a self, cx: &'a AppContext, board: &Geometry) -> Scene<'a> {
        let (game, setup, hand) = (cx.game(), cx.game().setup(), self.driver.hand());
        let position = self.shown_position(game);
        let review = self.overlay.review().filter(|review| review.shown() == 0);
        let mistake = review.map(|review| &review.mistake);
        let hinted = if let Overlay::Hint(hint) = self.overlay { Some(hint.next) } else { None };
        let hinted = hinted.or(mistake.map(|mistake| mistake.better));
        // The disk in hand would go back home, unless its move is legal.
        let landing = hand.held().map(|held| {
            let legal = hand.if_dropped(game, board).and_then(Result::ok);
            legal.unwrap_or(Move { disk: held.disk, route: Route::new(held.home, held.home) })
        });
        let refuses = |&peg: &Peg| matches!(hand.if_dropped_on(game, peg), Some(Err(_)));
        let list_end = self
            .shown_list_end(game)
            .filter(|_| self.driver.playback().is_some() && hinted.is_none());
        let refused = list_end.and_then(|end| Some(end.illegal_move.as_ref()?.route));
        let has_labels = self.driver.shows_controls();
        let has_ticks = has_labels && !(setup.is_free_play() && setup.ends_in_plain_tower());
        Scene {
            aloft: self.animation.aloft(board),
            ghosts: hinted.into_iter().chain(landing).collect(),
            arrow: hinted.map(|step| step.route).or_else(|| self.listed_route(game)),
            mistake: mistake
                .map(|mistake| mistake.played.route)
                .or(refused.filter(|route| route.from != route.to)),
            cursor: self
                .cursor
                .filter(|_| !matches!(self.overlay, Overlay::Result(_) | Overlay::Review(_))),
            refusing: board
                .pegs()
                .filter(refuses)
                .chain(list_end.and_then(ListEnd::refusing))
                .collect(),
            settled: if has_ticks { setup.settled(position) } else { Vec::new() },
            shows_numbers: has_labels,
            keymap: has_labels.then_some(&cx.keymap),
            celebration: self.animation.celebration(),
            ..Scene::still(setup, position)
        }
    }

    /// The one thing most worth saying about the situation.
    fn message<'a>(&'a self, cx: &'a AppContext, board: &Geometry) -> Option<Message<'a>> {
        let (game, win, hand) = (cx.game(), cx.engine.win(), self.driver.hand());
        let list_end =
            self.shown_list_end(game).filter(|end| win.is_none() || end.illegal_move.is_some());
        // The recursion view has the keys of the tip and of finishing in a minute.
        let has_key = |action| {
            cx.keymap.keys(action).next().is_none_or(|key| self.action_of(cx, key) == Some(action))
        };
        Some(if let Overlay::GoTo(digits) = &self.overlay {
            Message::Prompt(digits)
        } else if let Some(question) = &self.question {
            Message::Question(question.price)
        } else if self.pending.is_some() {
            Message::Searching
        } else if let Some(status) = self.status.answer() {
            Message::Status(status)
        } else if let Some(Err(refusal)) = hand.if_dropped(game, board) {
            Message::Refusal(refusal)
        } else if let Overlay::Hint(hint) = self.overlay {
            Message::Hint(hint)
        } else if let Some(review) = self.overlay.review() {
            Message::Review(review)
        } else if let Some(held) = hand.held() {
            Message::InHand(held)
        } else if let Some(end) = list_end {
            Message::ListEnd(end)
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
                self.speed,
                Some(Action::Finish).filter(|&offer| has_key(offer)),
            )
        } else if let Some(misplaced) = text::misplaced_tower(game.setup(), game.position()) {
            Message::MisplacedTower(misplaced)
        } else if self.timeline(game).is_some() {
            // The intro and the tips may need the timeline's row.
            return None;
        } else if game.moves() == 0 && self.panel.is_none() {
            Message::Intro
        } else if let Some(tip) = text::unasked_tip(game.setup()) {
            Message::Tip(tip)
        } else if text::tip(game.setup()).is_ok() && has_key(Action::Tip) {
            Message::TipOffer
        } else {
            return None;
        })
    }
}

fn draw_changeover(page: &mut Page, cx: &AppContext, changeover: Changeover, board: &Geometry) {
    let moment = changeover.moment(board, cx.game().position(), cx.area());
    let still = Scene::still(cx.game().setup(), &moment.position);
    let scene = Scene { aloft: moment.aloft, shows_numbers: false, ..still };
    board::draw_still(page, &moment.board, &scene, &cx.appearance);
    board::draw_moving(page, &moment.board, &scene, &cx.appearance);
}
