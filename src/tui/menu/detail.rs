//! The chosen puzzle: what it is, how it has gone, and its start and goal.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::puzzle::{GameId, Level, Setup};
use crate::solver::Solver;
use crate::store::Records;
use crate::text::{self, rounded};
use crate::tui::appearance::Appearance;
use crate::tui::board::{Geometry, Scene, draw_picture};
use crate::tui::render::Page;
use crate::tui::widgets::{take_bottom, take_top, wrapped, wrapped_height};

/// The rows of a caption, a base and a folded stack of twins.
const SMALLEST_PICTURE: u16 = 6;

pub fn draw(
    page: &mut Page,
    mut area: Rect,
    setup: &Setup,
    records: &Records,
    appearance: &Appearance,
) {
    let about = match setup.id {
        GameId::Level(Level { tip: Some(tip), .. }) => tip.clone(),
        _ => text::task_and_rule(setup),
    };
    let record = setup.record_key().and_then(|key| records.get(key));
    let figures = [
        setup.seed.map(|seed| format!("seed {}", seed.0)),
        Solver::shortest_if_quick(setup).map(|shortest| format!("shortest {}", rounded(shortest))),
        record.and_then(|record| text::record_summary(record, appearance.times)),
    ];
    let figures = figures.into_iter().flatten().collect::<Vec<_>>().join(", ");
    let palette = &appearance.palette;
    let lines = vec![
        Line::styled(text::setup_name(setup), palette.strong),
        Line::raw(about),
        Line::styled(figures, palette.muted),
    ];
    // The words get one height where there is room, so that the pictures stay put from line to line.
    let rows = wrapped_height(&lines, area.width).max(if area.height >= 20 { 7 } else { 4 });
    page.widget(take_top(&mut area, rows), wrapped(lines));
    draw_start_and_goal(page, setup, area, appearance);
}

/// The two positions are drawn where there is room, and otherwise written.
fn draw_start_and_goal(page: &mut Page, setup: &Setup, area: Rect, appearance: &Appearance) {
    let positions = [("Start", &setup.start), ("Goal", &setup.goal)];
    let muted = appearance.palette.muted;
    let (half_height, half_width) = (area.height / 2, (area.width / 2).saturating_sub(1));
    let places = if half_height >= SMALLEST_PICTURE {
        [area.y, area.y + half_height].map(|y| Rect { y, height: half_height, ..area })
    } else {
        [area.x, area.right() - half_width].map(|x| Rect { x, width: half_width, ..area })
    };
    if places[0].height < SMALLEST_PICTURE || places[0].width < 6 * u16::from(setup.rules().pegs) {
        let line = |(caption, position)| {
            Span::styled(format!("{caption:<6}"), muted) + Span::raw(format!("{position}"))
        };
        return page.lines(area, positions.map(line));
    }
    let tallest = setup.start.height().max(setup.goal.height());
    for ((caption, position), mut place) in positions.into_iter().zip(places) {
        page.line(take_top(&mut place, 1), Span::styled(caption, muted));
        take_bottom(&mut place, u16::from(half_height > SMALLEST_PICTURE + 2));
        place.height = place.height.min(2 * tallest.max(4) as u16 + 3);
        let board = Geometry::picture(place, setup, tallest, appearance.resolution());
        draw_picture(page, &board, &Scene::still(setup, position), appearance);
    }
}
