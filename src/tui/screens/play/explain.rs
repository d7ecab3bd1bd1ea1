use std::ops::RangeInclusive;

use ratatui::layout::Rect;

use super::state::Play;
use crate::keys::Action;
use crate::puzzle::Size;
use crate::tui::draw::{Align, Page, Piece, Pieces, button, cut_top, width, wrapped};
use crate::tui::palette::Role;
use crate::tui::screens::Context;
use crate::words::{Lesson, Stress};

/// Returns the sizes to mark on the board.
pub fn draw(
    page: &mut Page,
    play: &Play,
    context: &Context,
    mut area: Rect,
) -> Option<RangeInclusive<Size>> {
    let lesson = play.lesson?;
    let heading = cut_top(&mut area, 1);
    let explanation = lesson.explain(
        context.game().setup(),
        play.animation.explained_position(),
        area.width.into(),
        area.height.into(),
    );

    let caption = format!(
        "{} {}/{}",
        if lesson.next().is_some() { "Next" } else { "Close" },
        lesson as usize + 1,
        Lesson::ALL.len()
    );
    let next = [vec![Piece::gap(1)], button(&context.keymap, Action::Explain, &caption)].concat();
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
    page.line(heading, [title, vec![rule], next].concat(), Align::Left);

    let lines: Vec<Pieces> = explanation
        .lines
        .into_iter()
        .flat_map(|line| wrapped(line.into_iter().map(piece).collect(), area.width))
        .collect();
    if lines.len() <= area.height.into() {
        page.lines(area, lines, Align::Left);
    } else {
        page.line(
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
