//! The words of the result card. Each fact stands here once, and nowhere else on the screen.

use hanoi::game::{RecordChange, Score, Stars, Try};
use ratatui::text::{Line, Span};

use crate::engine::Win;
use crate::text::{self, AgainstBest, grouped, rounded, time_taken};
use crate::tui::context::AppContext;
use crate::tui::palette::ThemePalette;
use crate::tui::widgets::joined;

/// The lines under the word `Solved`, with the most telling first. Facts share a line where they fit.
pub fn lines(cx: &AppContext, win: &Win, room: u16) -> Vec<Line<'static>> {
    let palette = cx.palette();
    let time =
        cx.times().in_win(&win.score).show(win.score.time).filter(|_| win.score.is_by_hand());
    let time = time.map(|time| {
        if win.keeps_time() {
            vec![Some(Span::styled(time_taken(time), palette.strong)), against_best(win, palette)]
        } else {
            vec![Some(Span::styled(format!("{}, not kept", time_taken(time)), palette.muted))]
        }
    });
    let advice = what_counted(win)
        .or_else(|| stars_kept(win))
        .or_else(|| not_first_try(cx, win).map(String::from))
        .or_else(|| next_star(&win.score).map(String::from));
    let standing = vec![
        advice.map(|advice| Span::styled(advice, palette.muted)),
        win.streak.map(|days| Span::styled(text::streak(days), palette.good)),
        win.perfect_in_a_row.map(|wins| Span::styled(text::perfect_in_a_row(wins), palette.good)),
    ];
    let lost = win.day_try.and(text::why_not_perfect(win.score.stars));
    let lost = vec![lost.map(Span::raw)];
    let groups = [moves(win, palette, room), time.unwrap_or_default(), lost, standing];
    groups
        .into_iter()
        .flat_map(|facts| packed(facts.into_iter().flatten(), room, palette))
        .collect()
}

fn packed(
    facts: impl Iterator<Item = Span<'static>>,
    room: u16,
    palette: &ThemePalette,
) -> Vec<Line<'static>> {
    let (mut lines, dot) = (Vec::<Line>::new(), Span::styled(" · ", palette.muted));
    for fact in facts {
        let last = lines.pop_if(|last| last.width() + dot.width() + fact.width() <= room.into());
        lines.push(joined(last.into_iter().chain([fact.into()]), &dot));
    }
    lines
}

/// None unless the win was of a day's puzzle.
fn what_counted(win: &Win) -> Option<String> {
    Some(match (win.day_try?, win.streak) {
        (Try::First, None) => "First try, but not on its day: no streak".into(),
        (Try::First, _) => "First try".into(),
        (Try::AfterSolver, _) => "No star, since the solver was shown".into(),
        (Try::Watched, _) => "Practice: no star while you watch".into(),
        (Try::Practice(stars), _) => {
            format!(
                "Practice: your first try keeps {}",
                text::counted(stars.count() as u128, "star")
            )
        }
    })
}

fn moves(
    Win { score, record_change, .. }: &Win,
    palette: &ThemePalette,
    room: u16,
) -> Vec<Option<Span<'static>>> {
    let shortest = match score.moves.saturating_sub(score.shortest) {
        0 => "the shortest".into(),
        extra if rounded(score.shortest) == rounded(score.moves) => {
            format!("{} too many", grouped(extra))
        }
        _ => format!("shortest {}", rounded(score.shortest)),
    };
    let is_fewest = |RecordChange { before, after }: &RecordChange| {
        before.fewest_moves.is_some() && after.fewest_moves != before.fewest_moves
    };
    vec![
        Some(Span::styled(text::moves_made(score.moves, room), palette.strong)),
        Some(Span::raw(shortest)),
        record_change
            .as_ref()
            .filter(|change| is_fewest(change))
            .map(|_| Span::styled("your fewest yet", palette.good)),
    ]
}

fn against_best(win: &Win, palette: &ThemePalette) -> Option<Span<'static>> {
    Some(match AgainstBest::of(&win.score, win.record_change.as_ref()?)? {
        AgainstBest::Beaten { by } => {
            Span::styled(format!("a new best by {}", time_taken(by)), palette.good)
        }
        AgainstBest::Missed { by, .. } if by.is_zero() => Span::raw("level with your best"),
        AgainstBest::Missed { by, .. } => Span::raw(format!("{} behind your best", time_taken(by))),
    })
}

/// Why three stars in a riddle by difficulty are not counted as perfect.
fn not_first_try(cx: &AppContext, win: &Win) -> Option<&'static str> {
    cx.game().setup().id.difficulty()?;
    (win.score.stars == Stars::Perfect && win.perfect_in_a_row.is_none())
        .then_some("Not at the first try")
}

/// None unless an earlier win had more stars.
fn stars_kept(win: &Win) -> Option<String> {
    let kept =
        Some(win.record_change.as_ref()?.before.stars).filter(|&kept| kept > win.score.stars)?;
    Some(format!("You keep your {} stars", kept.count()))
}

/// What the next star takes, without the figures that the card has already.
fn next_star(score: &Score) -> Option<&'static str> {
    match score.stars {
        Stars::None => Some("Restart to play for a star"),
        Stars::Solved if score.help.is_none() => Some("Next star: shortest way"),
        Stars::Solved if score.is_shortest() => Some("Next star: without help"),
        Stars::Solved => Some("Next star: shortest, no help"),
        Stars::Shortest => Some("Next star: without undo"),
        Stars::Perfect => None,
    }
}
