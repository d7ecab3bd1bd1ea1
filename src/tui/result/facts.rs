//! The words of the result card. Each fact stands here once, and nowhere else on the screen.

use ratatui::text::{Line, Span};

use crate::engine::Win;
use crate::game::{Help, RecordChange, Score, Stars, Try};
use crate::text::{self, AgainstBest, grouped, rounded, seconds};
use crate::tui::context::Context;
use crate::tui::palette::Palette;
use crate::tui::widgets::joined;

/// The lines under the word `Solved`, with the most telling first. Facts share a line where they fit.
pub fn lines(cx: &Context, win: &Win, room: u16) -> Vec<Line<'static>> {
    let palette = cx.palette();
    let time = cx.times().show(win.score.time).filter(|_| win.score.help < Some(Help::MoveList));
    let day_try = win.day_try.map(|day_try| match (day_try, win.streak) {
        (Try::First, None) => "First try, but too late for the streak".into(),
        (Try::First, _) => "First try".into(),
        (Try::AfterSolver, _) => "No star, since the solver was shown".into(),
        (Try::Practice(stars), _) => {
            format!(
                "Practice: your first try keeps {}",
                text::counted(stars.count() as u128, "star")
            )
        }
    });
    let advice = day_try.or_else(|| next_star(&win.score).map(String::from));
    let groups = [
        moves(win, palette, room),
        time.map(|time| {
            [Some(Span::styled(seconds(time), palette.strong)), against_best(win, palette)].into()
        })
        .unwrap_or_default(),
        vec![
            advice.map(|advice| Span::styled(advice, palette.muted)),
            win.streak.map(|days| Span::styled(text::streak(days), palette.good)),
        ],
    ];
    let lines_of = |group: Vec<Option<Span<'static>>>| {
        let mut lines: Vec<Line> = Vec::new();
        for fact in group.into_iter().flatten() {
            match lines.pop_if(|last| last.width() + 3 + fact.width() <= room.into()) {
                Some(last) => {
                    lines.push(joined([last, fact.into()], &Span::styled(" · ", palette.muted)))
                }
                None => lines.push(fact.into()),
            }
        }
        lines
    };
    groups.into_iter().flat_map(lines_of).collect()
}

fn moves(
    Win { score, record_change, .. }: &Win,
    palette: &Palette,
    room: u16,
) -> Vec<Option<Span<'static>>> {
    let shortest = score.shortest.map(|shortest| match score.moves.saturating_sub(shortest) {
        0 => "the shortest".into(),
        extra if rounded(shortest) == rounded(score.moves) => {
            format!("{} too many", grouped(extra))
        }
        _ => format!("shortest {}", rounded(shortest)),
    });
    let is_fewest = |RecordChange { before, after }: &RecordChange| {
        before.fewest_moves.is_some() && after.fewest_moves != before.fewest_moves
    };
    vec![
        Some(Span::styled(text::moves_made(score.moves, room), palette.strong)),
        shortest.map(Span::raw),
        record_change
            .as_ref()
            .filter(|change| is_fewest(change))
            .map(|_| Span::styled("your fewest yet", palette.good)),
    ]
}

fn against_best(win: &Win, palette: &Palette) -> Option<Span<'static>> {
    Some(match AgainstBest::of(&win.score, win.record_change.as_ref()?)? {
        AgainstBest::Beaten { by } => {
            Span::styled(format!("a new best by {}", seconds(by)), palette.good)
        }
        AgainstBest::Missed { by, .. } if by.is_zero() => Span::raw("level with your best"),
        AgainstBest::Missed { by, .. } => Span::raw(format!("{} off your best", seconds(by))),
    })
}

/// What the next star takes, without the figures that the card has already.
fn next_star(score: &Score) -> Option<&'static str> {
    match score.stars {
        Stars::None => Some("A star takes your own moves"),
        Stars::Solved if score.help.is_none() => Some("Next star: shortest way"),
        Stars::Solved if score.shortest == Some(score.moves) => Some("Next star: without help"),
        Stars::Solved => Some("Next star: shortest, no help"),
        Stars::Shortest => Some("Next star: without undo"),
        Stars::Perfect => None,
    }
}
