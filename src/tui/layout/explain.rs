use std::ops::RangeInclusive;

use ratatui::layout::Rect;

use super::regions::cut_top;
use super::text::{Align, Line, Piece, Sheet, button, width, wrapped};
use crate::puzzle::Size;
use crate::tui::action::Action;
use crate::tui::app::App;
use crate::tui::palette::Role;
use crate::words::{Lesson, Stress};

/// Returns the sizes to mark on the board.
pub fn lay_out(sheet: &mut Sheet, app: &App, mut area: Rect) -> Option<RangeInclusive<Size>> {
    let lesson = app.lesson?;
    let heading = cut_top(&mut area, 1);
    let explanation = lesson.explain(
        app.game.setup(),
        app.explained_position(),
        area.width.into(),
        area.height.into(),
    );

    let caption = format!(
        "{} {}/{}",
        if lesson.next().is_some() { "Next" } else { "Close" },
        lesson as usize + 1,
        Lesson::ALL.len()
    );
    let next = [vec![Piece::gap(1)], button(Action::Explain, &caption)].concat();
    let mut title = vec![Piece::new(Role::Strong, format!("{} ", lesson.title()))];
    let subject = vec![Piece::new(Role::Text, format!("for {} ", explanation.subject))];
    if !explanation.subject.is_empty()
        && width(&title) + width(&subject) + width(&next) <= heading.width
    {
        title.extend(subject);
    }
    let rule = Piece::new(
        Role::Frame,
        "─".repeat(heading.width.saturating_sub(width(&title) + width(&next)).into()),
    );
    sheet.line(heading, [title, vec![rule], next].concat(), Align::Left);

    let lines: Vec<Line> = explanation
        .lines
        .into_iter()
        .flat_map(|line| wrapped(line.into_iter().map(piece).collect(), area.width))
        .collect();
    if lines.len() <= area.height.into() {
        sheet.lines(area, lines, Align::Left);
    } else {
        sheet.line(
            area,
            vec![Piece::new(Role::Muted, "This view needs a taller window.")],
            Align::Left,
        );
    }
    explanation.in_transit
}

fn piece((stress, text): (Stress, String)) -> Piece {
    let role = match stress {
        Stress::Normal => Role::Text,
        Stress::Aside => Role::Muted,
        Stress::Due => Role::Key,
    };
    Piece::new(role, text)
}
