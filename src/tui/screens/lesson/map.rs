//! The map of all positions, with the game's way across it.

use ratatui::layout::Rect;

use super::chart::{Chart, Layer};
use super::trail::{Trail, Visit};
use crate::game::Game;
use crate::puzzle::{Position, Rules, Setup, Size};
use crate::solver::{Dot, Map};
use crate::tui::appearance::Appearance;
use crate::tui::draw::{Align, Page, Piece, cut_bottom, fitted, joined, width};
use crate::tui::palette::Role;

const START: (char, Role) = ('○', Role::Strong);
const GOAL: (char, Role) = ('★', Role::Good);
const HERE: (char, Role) = ('●', Role::Bad);

/// The symbols stand in for braille.
const BEHIND: (char, Role) = ('#', Role::Trail);
const AHEAD: (char, Role) = ('+', Role::Key);

pub struct MapView {
    /// What it was made for.
    subject: (Rules, Size, Rect),
    chart: Chart,
    map: Map,
    ground: Layer,
    trail: Trail,
    /// The steps ahead and those behind, as they were last drawn.
    ways: [(Vec<(Dot, Dot)>, Layer); 2],
    captions: Rect,
}

impl MapView {
    pub fn new(setup: &Setup, room: Rect, appearance: &Appearance) -> Self {
        let mut inside = room;
        let captions = cut_bottom(&mut inside, room.height.saturating_sub(8).min(2));
        // The corners' numbers stand beside the triangle.
        let inside = Rect { x: inside.x + 1, width: inside.width.saturating_sub(2), ..inside };
        let (chart, rules) =
            (Chart::within(inside, setup.size(), appearance.charset), setup.rules());
        let map = Map::new(rules, chart.depth);
        // Without colours, only a fainter ground lets the trail stand out.
        let points = |&(from, to): &(Dot, Dot)| [(from, from), (to, to)];
        let lines = if appearance.palette.is_rich() {
            map.steps.clone()
        } else {
            map.steps.iter().flat_map(points).collect()
        };
        let ground = chart.layer(&lines, '.', Role::Frame);
        let ways = [(); 2].map(|()| (Vec::new(), chart.layer(&[], ' ', Role::Frame)));
        Self {
            subject: (rules, setup.size(), room),
            chart,
            map,
            ground,
            trail: Trail::default(),
            ways,
            captions,
        }
    }

    pub fn suits(&self, setup: &Setup, room: Rect) -> bool {
        self.subject == (setup.rules(), setup.size(), room)
    }

    pub fn follow(&mut self, game: &Game, is_solving: bool) {
        let visits = self.trail.visits(game, &self.map);
        let (behind, ahead) =
            visits.split_at(visits.partition_point(|&(place, _)| place <= game.moves()));
        let here = [(game.moves(), self.map.dot(game.position()))];
        let ahead = if is_solving { steps(&[&here, ahead].concat()) } else { Vec::new() };
        let wanted = [(ahead, AHEAD), (steps(&[behind, &here].concat()), BEHIND)];
        for (way, (steps, (symbol, role))) in self.ways.iter_mut().zip(wanted) {
            if way.0 != steps {
                way.1 = self.chart.layer(&steps, symbol, role);
                way.0 = steps;
            }
        }
    }

    pub fn draw(&self, page: &mut Page, setup: &Setup, position: &Position) {
        [&self.ground, &self.ways[0].1, &self.ways[1].1]
            .into_iter()
            .for_each(|layer| page.add(layer.clone()));
        let area = self.chart.area;
        let apex = self.chart.spot(Dot { along: 0, up: self.map.side() });
        for (x, y, number) in [
            (area.x - 1, area.bottom() - 1, '1'),
            (apex.x + 2, apex.y, '2'),
            (area.right(), area.bottom() - 1, '3'),
        ] {
            page.put(x, y, number, Role::Muted);
        }
        for ((symbol, role), position) in
            [(START, &setup.start), (GOAL, &setup.goal), (HERE, position)]
        {
            let spot = self.chart.spot(self.map.dot(position));
            page.put(spot.x, spot.y, symbol, role);
        }
        let key = |turn, (symbol, role): (char, Role), word| {
            (turn, vec![Piece::new(role, symbol), Piece::new(Role::Muted, format!(" {word}"))])
        };
        let mut keys = vec![
            key(2, START, "start"),
            key(0, HERE, "here"),
            key(1, GOAL, "goal"),
            key(3, self.chart.sample(BEHIND), "so far"),
        ];
        keys.extend(
            (!self.ways[0].0.is_empty()).then(|| key(4, self.chart.sample(AHEAD), "ahead")),
        );
        let keys = joined(fitted(keys, self.captions.width, 2, |key| width(key)), &Piece::gap(2));
        let scale = if self.map.depth == setup.size() {
            "Each step is one move".into()
        } else {
            format!("Steps of the {} largest disks", self.map.depth)
        };
        page.lines(self.captions, [keys, vec![Piece::new(Role::Muted, scale)]], Align::Centre);
    }
}

/// Visits that are further apart were sampled too coarsely to be joined.
fn steps(visits: &[Visit]) -> Vec<(Dot, Dot)> {
    let step = |pair: &[Visit]| {
        (if pair[0].1.is_next_to(pair[1].1) { pair[0].1 } else { pair[1].1 }, pair[1].1)
    };
    visits.windows(2).filter(|pair| pair[0].1 != pair[1].1).map(step).collect()
}
