//! Lays the screen out.

use ratatui::layout::Rect;

use super::hand::Grip;
use super::regions::{GoalPlace, Regions};
use super::state::Play;
use super::{buttons, explain, header, message, timeline};
use crate::game::Stars;
use crate::keys::Action;
use crate::puzzle::{Move, Peg, Route, Setup};
use crate::tui::board::{self, Geometry, Scene};
use crate::tui::draw::{Align, Page, Piece, row};
use crate::tui::palette::Role;
use crate::tui::screens::{Context, footer};

impl Play {
    pub fn page(&self, context: &Context) -> Page {
        let mut page = Page::default();
        let Some(regions) = self.regions(context) else { return page };
        let (game, geometry) = (context.game(), &regions.board);
        let mut scene = self.scene(context, geometry);
        scene.marked = explain::draw(&mut page, self, context, regions.explain);
        draw_goal(&mut page, &regions, game.setup());
        board::draw_at_rest(&mut page, geometry, &scene, &context.appearance);
        if let Some(win) = context.engine.win().filter(|_| scene.aloft.is_empty()) {
            let word = if win.score.stars == Stars::Perfect {
                "★  Solved perfectly  ★"
            } else {
                "★  Solved  ★"
            };
            let above_pegs = row(geometry.area, geometry.area.y.midpoint(geometry.peg_top));
            page.line(above_pegs, vec![Piece::new(Role::Good, word)], Align::Centre);
        }
        header::draw(&mut page, context, regions.header);
        timeline::draw(&mut page, game, regions.timeline);
        message::draw(&mut page, self, context, &regions);
        footer::draw(&mut page, regions.footer, buttons::for_situation(self, context));
        board::draw_aloft(&mut page, geometry, &scene);
        page
    }

    fn scene<'a>(&self, context: &'a Context, geometry: &Geometry) -> Scene<'a> {
        let (game, hinted) = (context.game(), self.hint.map(|hint| hint.next));
        Scene {
            aloft: self.animation.aloft(geometry),
            ghosts: hinted.into_iter().chain(self.pending_move(context, geometry)).collect(),
            arrow: hinted.map(|step| step.route),
            cursor: self.hand.cursor(),
            keys: Peg::ALL.map(|peg| context.keymap.key(Action::Peg(peg))),
            celebration: self.animation.celebration(),
            ..Scene::still(game.setup(), game.position())
        }
    }

    /// Where the disk in hand would go if it were let go now: home, unless the move is legal.
    fn pending_move(&self, context: &Context, geometry: &Geometry) -> Option<Move> {
        let (held, game) = (self.hand.held()?, context.game());
        let over = match held.grip {
            Grip::Above(peg) => Some(peg),
            Grip::Pointer(spot) => geometry.peg_at(spot),
        };
        let legal = over.and_then(|peg| {
            game.setup().rules().check(game.position(), Route::new(held.home, peg)).ok()
        });
        Some(legal.unwrap_or(Move { disk: held.disk, route: Route::new(held.home, held.home) }))
    }
}

fn draw_goal(page: &mut Page, regions: &Regions, setup: &Setup) {
    match &regions.goal {
        Some(GoalPlace::Inset(inset)) => {
            let caption = Rect::new(inset.area.x - 5, inset.base_row - 1, 4, 1);
            page.line(caption, vec![Piece::new(Role::Muted, "Goal")], Align::Left);
            board::draw_picture(page, inset, setup, &setup.goal);
        }
        Some(GoalPlace::Strip(strip)) => {
            board::draw_goal_strip(page, &regions.board, setup, strip.y)
        }
        None => {}
    }
}
