//! The map of all positions, with the game's way across it.

use std::cell::OnceCell;

use hanoi::game::Game;
use hanoi::puzzle::{DiskSize, GamePosition, Rules, Setup};
use hanoi::solver::{Dot, PositionMap};
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::chart::{CellChart, Layer};
use super::pixel_chart::PixelChart;
use super::trail::{Trail, Visit};
use crate::tui::appearance::{Appearance, Renderer};
use crate::tui::palette::{ColourDepth, ThemePalette};
use crate::tui::render::{ButtonsAndImages, put};
use crate::tui::widgets::{OpaqueLine, joined};

/// The symbols of the two ways, where there are no block characters.
const BEHIND: char = '#';
const AHEAD: char = '+';

pub struct MapView {
    /// The puzzle that this view was made for.
    made_for: (Rules, DiskSize),
    chart: CellChart,
    map: PositionMap,
    ground: OnceCell<Layer>,
    trail: Trail,
    ahead: MapWay,
    behind: MapWay,
    captions: Rect,
}

/// Steps across the map, and the layer that shows them in cells.
#[derive(Default)]
struct MapWay {
    steps: Vec<(Dot, Dot)>,
    layer: OnceCell<Layer>,
}

impl MapView {
    pub fn new(setup: &Setup, room: Rect, appearance: &Appearance) -> Self {
        let caption_rows = room.height.saturating_sub(8).min(3);
        let [inside, captions] = Layout::vertical([Fill(1), Length(caption_rows)]).areas(room);
        // The corners' numbers stand beside the triangle.
        let inside = Rect { x: inside.x + 1, width: inside.width.saturating_sub(2), ..inside };
        let chart = CellChart::within(inside, setup.size(), appearance.charset);
        let map = PositionMap::new(setup.rules(), chart.depth);
        Self {
            made_for: (setup.rules(), setup.size()),
            chart,
            map,
            ground: OnceCell::new(),
            trail: Trail::default(),
            ahead: MapWay::default(),
            behind: MapWay::default(),
            captions,
        }
    }

    pub fn suits(&self, setup: &Setup) -> bool {
        self.made_for == (setup.rules(), setup.size())
    }

    pub fn follow(&mut self, game: &Game, shows_way_ahead: bool) {
        let visits = self.trail.visits(game, &self.map);
        let (behind, ahead) =
            visits.split_at(visits.partition_point(|&(move_index, _)| move_index <= game.moves()));
        let here = [(game.moves(), self.map.dot(game.position()))];
        let ahead = if shows_way_ahead { steps(&[&here, ahead].concat()) } else { Vec::new() };
        self.ahead.set(ahead);
        self.behind.set(steps(&[behind, &here].concat()));
    }

    pub fn draw(
        &self,
        buffer: &mut Buffer,
        state: &mut ButtonsAndImages,
        setup: &Setup,
        here: &GamePosition,
        appearance: &Appearance,
    ) {
        let places = [&setup.start, &setup.goal, here].map(|position| self.map.dot(position));
        match appearance.renderer {
            Renderer::Cells => self.draw_in_cells(buffer, places, &appearance.palette),
            Renderer::Pixels(cell) => {
                let chart = PixelChart::new(self.chart.area, self.map.depth, cell);
                let theme = &appearance.palette.theme;
                chart.draw_ground(state, &self.map.steps, theme);
                chart.draw_ways(state, [&self.behind.steps, &self.ahead.steps], theme);
                chart.draw_marks(state, places, theme);
            }
        }
    }

    fn draw_in_cells(&self, buffer: &mut Buffer, places: [Dot; 3], palette: &ThemePalette) {
        let ground = self.ground.get_or_init(|| {
            // Without colours, only a fainter ground lets the trail stand out.
            let points = |&(from, to): &(Dot, Dot)| [(from, from), (to, to)];
            let lines = if palette.is_rich() {
                self.map.steps.clone()
            } else {
                self.map.steps.iter().flat_map(points).collect()
            };
            self.chart.layer(&lines, '.')
        });
        ground.styled(palette.frame).render(self.chart.area, buffer);
        let ways = [(&self.ahead, AHEAD, palette.key), (&self.behind, BEHIND, palette.star.bold())];
        for (way, symbol, style) in ways {
            let layer = way.layer.get_or_init(|| {
                let own = self.chart.layer(&way.steps, symbol);
                if keeps_symbol(symbol, palette) {
                    own.made_of(symbol)
                } else if self.chart.has_blocks && palette.is_rich() {
                    own.shaped_like(ground)
                } else {
                    own
                }
            });
            layer.styled(style).render(self.chart.area, buffer);
        }
        for ((symbol, style), place) in marks(palette).into_iter().zip(places) {
            let at = self.chart.cell(place);
            put(buffer, at.x, at.y, symbol, style);
        }
    }

    /// Draws the corners' numbers and the legend.
    pub fn draw_labels(&self, buffer: &mut Buffer, setup: &Setup, appearance: &Appearance) {
        let palette = &appearance.palette;
        let (area, apex) =
            (self.chart.area, self.chart.cell(Dot { along: 0, up: self.map.side() }));
        put(buffer, area.x - 1, area.bottom() - 1, '1', palette.muted);
        put(buffer, apex.x + 2, apex.y, '2', palette.muted);
        put(buffer, area.right(), area.bottom() - 1, '3', palette.muted);

        let [start, goal, here] = marks(palette);
        let sample = |symbol| match appearance.renderer {
            Renderer::Cells if keeps_symbol(symbol, palette) => symbol,
            Renderer::Cells => self.chart.sample(symbol),
            Renderer::Pixels(_) => '━',
        };
        let (behind, ahead) = ((sample(BEHIND), palette.star.bold()), (sample(AHEAD), palette.key));
        let entry = |((symbol, style), word): ((char, Style), &str)| {
            Span::styled(symbol.to_string(), style)
                + Span::styled(format!(" {word}"), palette.muted)
        };
        let mut legend = vec![(start, "start"), (here, "here"), (goal, "goal"), (behind, "so far")];
        legend.extend((!self.ahead.steps.is_empty()).then_some((ahead, "ahead")));
        let line = |entries: &[_]| joined(entries.iter().copied().map(entry), &Span::raw("  "));
        let mut captions = vec![line(&legend)];
        if captions[0].width() > self.captions.width.into() {
            let (places, ways) = legend.split_at(3);
            captions = vec![line(places), line(ways)];
        }
        let scale = if self.map.depth == setup.size() {
            "Each step is one move".into()
        } else {
            format!("Steps of the {} largest disks", self.map.depth)
        };
        captions.push(Line::styled(scale, palette.muted));
        for (caption, row) in captions.into_iter().zip(self.captions.rows()) {
            OpaqueLine::new(caption.centered()).render(row, buffer);
        }
    }
}

impl MapWay {
    fn set(&mut self, steps: Vec<(Dot, Dot)>) {
        if steps != self.steps {
            *self = Self { steps, layer: OnceCell::new() };
        }
    }
}

/// Without colour, the way ahead keeps its symbol even among blocks, or it would look like the other.
fn keeps_symbol(symbol: char, palette: &ThemePalette) -> bool {
    symbol == AHEAD && palette.depth == ColourDepth::None
}

/// The marks of the start, the goal and the position.
fn marks(palette: &ThemePalette) -> [(char, Style); 3] {
    [('○', palette.strong), ('★', palette.good), ('●', palette.bad)]
}

/// The steps between visits. Two visits that are not neighbours were sampled too coarsely to be joined.
fn steps(visits: &[Visit]) -> Vec<(Dot, Dot)> {
    let pairs =
        visits.windows(2).map(|pair| (pair[0].1, pair[1].1)).filter(|(from, to)| from != to);
    pairs.map(|(from, to)| (if from.is_next_to(to) { from } else { to }, to)).collect()
}
