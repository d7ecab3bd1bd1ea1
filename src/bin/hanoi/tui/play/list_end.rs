//! What a replay says where its list stops: the fault, and the bug that explains it.

use std::slice;

use ratatui::text::{Line, Span};

use super::replay::Replay;
use crate::keys::Action;
use crate::movelist::IllegalMove;
use crate::text::{self, grouped};
use crate::tui::context::AppContext;
use crate::tui::game_view::MessageArea;
use crate::tui::widgets::wrapped_height;

pub fn lines(cx: &AppContext, replay: &Replay, room: u16, rows: u16) -> Vec<Line<'static>> {
    let fault = match &replay.illegal_move {
        Some(illegal) => illegal_move(cx, replay, illegal, room),
        None => vec![early_end(cx, replay)],
    };
    let Some(bug) = replay.bug else { return fault };
    let [sentence, advice, brief] =
        [bug.sentence(), bug.advice(), format!("Likely bug: {}", bug.in_brief())]
            .map(|words| Line::from(Span::styled(words + ".", cx.palette().accent)));
    // The board shows the illegal move, so its quote is the first to go.
    let why = &fault[fault.len() - 1..];
    let forms = [
        [&fault[..], &[sentence.clone(), advice]].concat(),
        [&fault[..], &[sentence]].concat(),
        [&fault[..], slice::from_ref(&brief)].concat(),
        [why, slice::from_ref(&brief)].concat(),
    ];
    let fitting = forms.into_iter().find(|form| wrapped_height(form, room) <= rows);
    fitting.unwrap_or(vec![brief])
}

fn early_end(cx: &AppContext, replay: &Replay) -> Line<'static> {
    if cx.game().dead_end().is_some() {
        return Span::styled(format!("The list ends here. {}", text::DEAD_END), cx.palette().bad)
            .into();
    }
    let moves = text::counted(replay.length, "move");
    format!("The list ends here, after {moves}.{}", offer(cx, replay)).into()
}

fn illegal_move(
    cx: &AppContext,
    replay: &Replay,
    IllegalMove { quote, refusal, .. }: &IllegalMove,
    room: u16,
) -> Vec<Line<'static>> {
    let palette = cx.palette();
    let heading =
        format!("Move {}, on line {}, is illegal: ", grouped(replay.length + 1), quote.line);
    // In a narrow window the quote has a row of its own.
    let length = usize::from(room) - 3 - if room < MessageArea::ROOMY { 0 } else { heading.len() };
    let why = Span::styled(text::refusal(cx.game().setup(), *refusal) + ".", palette.bad);
    let with_offer = why.clone() + Span::styled(offer(cx, replay), palette.muted);
    vec![
        Span::styled(heading, palette.bad) + Span::styled(quote.excerpt(length), palette.strong),
        if with_offer.width() <= room.into() { with_offer } else { why.into() },
    ]
}

/// What the viewer can do next, to follow the fault on its row.
fn offer(cx: &AppContext, replay: &Replay) -> String {
    // A bug's sentence begins with "This", which must not seem to mean the offer.
    if replay.bug.is_some() {
        return String::new();
    }
    match cx.keymap.key_name(Action::ToggleSolver) {
        Some(key) => format!(" Take over, or press {key} for the solver"),
        None => " Take over".into(),
    }
}
