//! The lines of figures on the card.

use crate::engine::Win;
use crate::game::{Score, Stars};
use crate::text::{self, Times, grouped, rounded};
use crate::tui::draw::{Piece, Pieces, joined, width};
use crate::tui::palette::Role;

/// The most telling first. Two figures share a line where they fit.
pub fn lines(
    Win { score, record_change, streak, .. }: &Win,
    times: Times,
    room: u16,
) -> Vec<Pieces> {
    let record_change = record_change.as_ref();
    let best = record_change.and_then(|record_change| text::AgainstBest::of(score, record_change));
    let best = best.map(|best| match best {
        text::AgainstBest::Beaten { .. } => Piece::new(Role::Good, best.to_string()),
        text::AgainstBest::Missed { .. } => Piece::new(Role::Muted, best.to_string()),
    });
    let muted = |text| Piece::new(Role::Muted, text);
    let own_time = times.show(score.time).filter(|_| score.stars > Stars::None);
    let pairs = [
        [
            Some(Piece::new(Role::Strong, moves(score))),
            streak.map(|days| Piece::new(Role::Good, text::streak(days))),
        ],
        [own_time.map(|time| Piece::new(Role::Strong, text::stopwatch(time))), own_time.and(best)],
        [
            text::move_rate(score),
            record_change.and_then(|record_change| text::recent_mean(&record_change.after)),
        ]
        .map(|text| own_time.and(text).map(muted)),
    ];
    let lines_of = |pair: [Option<Piece>; 2]| {
        let apart: Vec<Pieces> = pair.into_iter().flatten().map(|piece| vec![piece]).collect();
        let together = joined(apart.clone(), &muted(" · ".into()));
        if apart.len() == 2 && width(&together) <= room { vec![together] } else { apart }
    };
    pairs.into_iter().flat_map(lines_of).collect()
}

fn moves(score: &Score) -> String {
    let made =
        if score.moves == 1 { "1 move".into() } else { format!("{} moves", rounded(score.moves)) };
    match score.shortest {
        Some(shortest) if shortest == score.moves => format!("{made}, the shortest"),
        Some(shortest) if rounded(shortest) == rounded(score.moves) => {
            format!("{made}, {} too many", grouped(score.moves - shortest))
        }
        Some(shortest) => format!("{made}, shortest {}", rounded(shortest)),
        None => made,
    }
}
