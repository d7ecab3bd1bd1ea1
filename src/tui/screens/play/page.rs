//! Lays the screen out.

use ratatui::layout::Rect;

use super::regions::{GoalPlace, Regions};
use super::state::Play;
use super::{buttons, explain, header, message, timeline};
use crate::keys::Action;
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
        scene.marked = explain::draw(&mut page, self, context, regions.explain);
        let result =
            self.card.as_ref().zip(context.engine.win()).filter(|_| scene.aloft.is_empty());
        if result.is_none() {
            draw_goal(&mut page, &regions, game.setup());
        }
        board::draw_at_rest(&mut page, geometry, &scene, &context.appearance);
        header::draw(&mut page, self, context, regions.header);
        timeline::draw(&mut page, game, regions.timeline, self.rival(context));
        message::draw(&mut page, self, context, &regions);
        footer::draw(&mut page, regions.footer, buttons::for_situation(self, context));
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
        let shows_goal = !(setup.is_free_play() && setup.ends_in_plain_tower());
        Scene {
            aloft: self.animation.aloft(geometry),
            ghosts: hinted.into_iter().chain(landing).collect(),
            arrow: hinted.map(|step| step.route),
            cursor: self.hand.cursor().filter(|_| self.card.is_none()),
            refusing: geometry.pegs().filter(refuses).collect(),
            settled: if shows_goal { setup.settled(game.position()) } else { Vec::new() },
            keys: Some(Peg::ALL.map(|peg| context.keymap.key(Action::Peg(peg)))),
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
