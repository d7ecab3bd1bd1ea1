//! Lays the screen out.

use ratatui::layout::Rect;

use super::regions::{GoalPlace, Regions};
use super::state::Play;
use super::{buttons, header, message, timeline};
use crate::keys::{Action, Pace};
use crate::puzzle::{Move, Peg, Route, Setup};
use crate::tui::board::{self, Geometry, Scene};
use crate::tui::draw::{Align, Page, Piece};
use crate::tui::palette::Role;
use crate::tui::screens::{Context, footer};

impl Play {
    pub fn page(&self, context: &Context) -> Page {
        let mut page = Page::default();
        let Some(regions) = self.regions(context) else { return page };
        let (game, geometry) = (context.game(), &regions.board);
        let mut scene = self.scene(context, geometry);
        if let Some(panel) = &self.panel {
            let position = self.animation.explained_position();
            let said =
                panel.draw(&mut page, game.setup(), position, &context.keymap, &context.appearance);
            // Marks that changed with every frame would only flicker.
            if !self.playback.is_running() || self.playback.speed <= Pace::Fast.into() {
                (scene.marked, scene.arrow) = (said.marked, scene.arrow.or(said.route));
            }
        }
        let result =
            self.card.as_ref().zip(context.engine.win()).filter(|_| scene.aloft.is_empty());
        scene.has_pegs = result.is_none();
        if result.is_none() {
            draw_goal(&mut page, &regions, game.setup());
        }
        board::draw_at_rest(&mut page, geometry, &scene, &context.appearance);
        if !self.is_bare() {
            header::draw(&mut page, self, context, regions.header);
            timeline::draw(&mut page, game, regions.timeline, self.rival(context));
            message::draw(&mut page, self, context, &regions);
            footer::draw(&mut page, regions.footer, buttons::for_situation(self, context));
        }
        board::draw_aloft(&mut page, geometry, &scene);
        if let Some((card, win)) = result {
            card.draw(&mut page, win, &context.appearance);
        }
        page
    }

    fn scene<'a>(&self, context: &'a Context, geometry: &Geometry) -> Scene<'a> {
        let (game, setup, hinted) =
            (context.game(), context.game().setup(), self.hint.map(|hint| hint.next));
        // Home, unless the move is legal.
        let landing = self.hand.held().map(|held| {
            let legal = self.hand.if_dropped(game, geometry).and_then(Result::ok);
            legal.unwrap_or(Move { disk: held.disk, route: Route::new(held.home, held.home) })
        });
        let refuses = |&peg: &Peg| matches!(self.hand.if_dropped_on(game, peg), Some(Err(_)));
        let shows_goal = !(setup.is_free_play() && setup.ends_in_plain_tower() || self.is_bare());
        Scene {
            aloft: self.animation.aloft(geometry),
            ghosts: hinted.into_iter().chain(landing).collect(),
            arrow: hinted.map(|step| step.route),
            cursor: self.hand.cursor().filter(|_| self.card.is_none()),
            refusing: geometry.pegs().filter(refuses).collect(),
            settled: if shows_goal { setup.settled(game.position()) } else { Vec::new() },
            keys: (!self.is_bare())
                .then(|| Peg::ALL.map(|peg| context.keymap.key(Action::Peg(peg)))),
            celebration: self.animation.celebration(),
            ..Scene::still(setup, game.position())
        }
    }
}

fn draw_goal(page: &mut Page, regions: &Regions, setup: &Setup) {
    match &regions.goal {
        Some(GoalPlace::Inset(inset)) => {
            let caption = Rect::new(inset.area.x - 5, inset.base_row - 1, 4, 1);
            page.line(caption, vec![Piece::new(Role::Muted, "Goal")], Align::Left);
            board::draw_picture(page, inset, setup, &setup.goal);
        }
        Some(GoalPlace::Strip(y)) => board::draw_goal_strip(page, &regions.board, setup, *y),
        None => {}
    }
}
