//! The chosen puzzle: what it is, how it has gone, and its two ends.

use ratatui::layout::Rect;

use crate::puzzle::{GameId, Setup};
use crate::solver::Solver;
use crate::store::Records;
use crate::text::{self, Charset, rounded};
use crate::tui::appearance::Appearance;
use crate::tui::board::{Geometry, draw_picture};
use crate::tui::draw::{Align, Page, Piece, Pieces, cut_bottom, cut_top, wrapped};
use crate::tui::palette::Role;

/// A caption, a base and a folded stack of twins.
const SMALLEST_PICTURE: u16 = 6;

pub fn draw(
    page: &mut Page,
    mut area: Rect,
    setup: &Setup,
    records: &Records,
    appearance: &Appearance,
) {
    let about = match setup.id {
        GameId::Level(level) => level.tip.clone(),
        _ => text::task_and_rule(setup),
    };
    let record = setup.record_key().and_then(|key| records.get(key));
    let figures = [
        setup.seed.map(|seed| format!("seed {}", seed.0)),
        Solver::shortest_if_quick(setup).map(|shortest| format!("shortest {}", rounded(shortest))),
        record.and_then(|record| text::record_summary(record, appearance.times)),
    ];
    let figures = figures.into_iter().flatten().collect::<Vec<_>>().join(", ");
    let paragraphs =
        [(Role::Strong, text::setup_name(setup)), (Role::Text, about), (Role::Muted, figures)];
    let lines: Vec<Pieces> = paragraphs
        .into_iter()
        .flat_map(|(role, text)| wrapped(vec![Piece::new(role, text)], area.width))
        .collect();
    // Of one height where there is room, so that the pictures stay put from line to line.
    let rows = (lines.len() as u16).max(if area.height >= 20 { 7 } else { 4 });
    page.lines(cut_top(&mut area, rows), lines, Align::Left);
    draw_ends(page, setup, area, appearance.charset);
}

/// Drawn where there is room, and otherwise written.
fn draw_ends(page: &mut Page, setup: &Setup, area: Rect, charset: Charset) {
    let ends = [("Start", &setup.start), ("Goal", &setup.goal)];
    let (half_height, half_width) = (area.height / 2, (area.width / 2).saturating_sub(1));
    let places = if half_height >= SMALLEST_PICTURE {
        [area.y, area.y + half_height].map(|y| Rect { y, height: half_height, ..area })
    } else {
        [area.x, area.right() - half_width].map(|x| Rect { x, width: half_width, ..area })
    };
    if places[0].height < SMALLEST_PICTURE || places[0].width < 6 * u16::from(setup.rules().pegs) {
        let line = |(caption, position)| {
            vec![
                Piece::new(Role::Muted, format!("{caption:<6}")),
                Piece::new(Role::Text, format!("{position}")),
            ]
        };
        return page.lines(area, ends.map(line), Align::Left);
    }
    let tallest = setup.start.height().max(setup.goal.height());
    for ((caption, position), mut place) in ends.into_iter().zip(places) {
        page.line(cut_top(&mut place, 1), vec![Piece::new(Role::Muted, caption)], Align::Left);
        cut_bottom(&mut place, u16::from(half_height > SMALLEST_PICTURE + 2));
        place.height = place.height.min(2 * tallest.max(4) as u16 + 3);
        draw_picture(page, &Geometry::picture(place, setup, tallest, charset), setup, position);
    }
}
