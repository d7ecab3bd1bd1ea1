//! The one thing most worth saying about the situation.

use ratatui::layout::Rect;

use super::hand::{Grip, Held};
use super::invitation;
use super::playback::Solving;
use super::regions::Regions;
use super::remarks::Remark;
use super::speed::Speed;
use super::state::{Entry, Play};
use crate::engine::Win;
use crate::game::Score;
use crate::keys::{Action, Keymap, Pace};
use crate::puzzle::{GameId, MoveCount, Setup};
use crate::solver::{Distance, Hint};
use crate::text::{self, grouped, rounded};
use crate::tui::draw::{Align, Page, Piece, Pieces, button, width, wrapped};
use crate::tui::palette::Role;
use crate::tui::screens::Context;

/// From this width there is room for a sentence and its trimmings.
const ROOMY: u16 = 70;

const MOST_ROWS: usize = 4;

pub fn draw(page: &mut Page, play: &Play, context: &Context, regions: &Regions) {
    let area = regions.message;
    let notice = play.remarks.notice().map(|warning| one(Role::Bad, warning.to_string()));
    let paragraphs = notice.into_iter().chain(message(play, context, regions));
    let lines: Vec<Pieces> =
        paragraphs.flat_map(|line| wrapped(line, area.width)).take(MOST_ROWS).collect();

    // Too long a message grows over the timeline first, and then upwards, hiding what is there.
    let height = lines.len() as u16;
    let bottom = if height <= area.height { area.bottom() } else { regions.timeline.bottom() };
    let opaque = lines.into_iter().map(|line| [line, vec![Piece::gap(area.width)]].concat());
    page.lines(Rect { y: bottom - height, height, ..area }, opaque, Align::Left);
}

/// Each of its lines starts on a new row.
fn message(play: &Play, context: &Context, regions: &Regions) -> Vec<Pieces> {
    let (game, setup, win, area) =
        (context.game(), context.game().setup(), context.engine.win(), regions.message);
    let list_end = play.remarks.list_end.as_ref().filter(|(place, remark)| {
        *place == game.moves() && (win.is_none() || matches!(remark, Remark::Refused(_)))
    });
    if let Some(Entry::Typing(digits)) = &play.entry {
        vec![prompt(digits, game.length())]
    } else if play.waiting.is_some() {
        vec![one(Role::Text, "The shortest way is being worked out…")]
    } else if let Some(remark) = &play.remarks.answer {
        vec![answer(remark)]
    } else if let Some(Err(refusal)) = play.hand.if_dropped(game, &regions.board) {
        vec![one(Role::Bad, text::refusal(setup, refusal))]
    } else if let Some(hint) = play.hint {
        hinted(setup, hint, area)
    } else if let Some(held) = play.hand.held() {
        vec![in_hand(held, &context.keymap, area.width)]
    } else if let Some((_, remark)) = list_end {
        vec![answer(remark)]
    } else if let Some(win) = win {
        won(play, context, win, area)
    } else if play.playback.is_on() {
        vec![solving(play, context, area.width)]
    } else if let Some(misplaced) = text::misplaced_tower(setup, game.position()) {
        vec![one(Role::Strong, misplaced)]
    } else if game.moves() == 0 && play.panel.is_none() {
        invitation::lines(setup, &context.keymap, area.width)
    } else if let GameId::Level(level) = setup.id {
        // Where it would hide the timeline, it is shown only for the first moves.
        let tip = wrapped(one(Role::Accent, &level.tip), area.width);
        if tip.len() <= area.height.into() || game.moves() <= 2 { tip } else { Vec::new() }
    } else {
        Vec::new()
    }
}

fn prompt(digits: &str, length: MoveCount) -> Pieces {
    vec![
        Piece::new(Role::Text, format!("Go to move (0 to {}): ", rounded(length))),
        Piece::new(Role::Strong, digits.parse().map(grouped).unwrap_or_default()),
        Piece::new(Role::Key, "_"),
    ]
}

fn one(role: Role, text: impl Into<String>) -> Pieces {
    vec![Piece::new(role, text)]
}

fn answer(remark: &Remark) -> Pieces {
    match remark {
        Remark::Said(text) => one(Role::Text, text),
        Remark::Refused(text) => one(Role::Bad, text),
    }
}

fn hinted(setup: &Setup, hint: Hint, area: Rect) -> Vec<Pieces> {
    let to_go = text::to_go(hint.to_go, rounded);
    let told = |reason: String| {
        let reason = one(Role::Text, reason);
        let together = [reason.clone(), one(Role::Muted, format!(" · {to_go}"))].concat();
        let is_apart = width(&reason) <= area.width && width(&together) > area.width;
        if is_apart {
            vec![reason, one(Role::Muted, &to_go)]
        } else {
            wrapped(together, area.width)
        }
    };
    let whole = told(text::hint_reason(setup, hint));
    if whole.len() <= area.height.into() {
        whole
    } else {
        told(text::short_hint_reason(setup, hint))
    }
}

fn in_hand(held: Held, keymap: &Keymap, room: u16) -> Pieces {
    let back =
        keymap.key(Action::Escape).map(|key| format!(" {key} puts it back.")).unwrap_or_default();
    let advice = match held.grip {
        _ if room < ROOMY => back,
        Grip::Pointer(_) => " Let go over a peg to drop it.".into(),
        Grip::Above(_) => format!(" Click a peg or press its key.{back}"),
    };
    vec![
        Piece::new(Role::Text, format!("Disk {} is in hand.", held.disk)),
        Piece::new(Role::Muted, advice),
    ]
}

fn won(
    play: &Play,
    context: &Context,
    Win { score, record_change, .. }: &Win,
    area: Rect,
) -> Vec<Pieces> {
    if play.is_presenting(context) {
        return vec![one(Role::Good, text::win(&Score { help: None, ..*score }) + ".")];
    }
    let news = record_change.as_ref().and_then(|record_change| {
        text::record_news(score, record_change, context.appearance.times)
    });
    let more = news.into_iter().chain(text::next_star(score)).map(|text| text + ".");
    let more = more.fold(String::new(), |so_far, sentence| {
        let longer = format!("{so_far} {sentence}").trim_start().to_owned();
        if longer.chars().count() <= area.width.into() { longer } else { so_far }
    });
    let (outcome, more) = (one(Role::Good, text::win(score) + "."), one(Role::Text, more));
    match (area.height, width(&outcome) <= area.width) {
        (2.., true) => vec![outcome, more],
        // The card says it already.
        (1, false) if play.card.is_some() => vec![more],
        _ => vec![outcome],
    }
}

fn solving(play: &Play, context: &Context, room: u16) -> Pieces {
    let (game, speed) = (context.game(), play.playback.speed);
    let ahead = game.length() - game.moves();
    let to_go = match game.solver().map(|solver| solver.to_go(game.position(), game.moves())) {
        _ if game.is_in_move_list() => Distance::Exactly(ahead),
        Ok(Distance::AtMost(bound)) => Distance::AtMost(bound.max(ahead)),
        exact => exact.unwrap_or(Distance::AtMost(ahead)),
    };
    let paused = if play.playback.solving() == Solving::Paused { "Paused · " } else { "" };
    let left = text::time_span(speed.seconds_for(to_go.enough()));
    let progress = |paused, left| {
        vec![
            Piece::new(Role::Text, format!("{paused}{}", text::to_go(to_go, rounded))),
            Piece::new(Role::Muted, format!(" · {left}")),
        ]
    };
    let at_speed = progress(paused, format!("{left} at {speed}"));
    let forms = [
        [pace_buttons(&context.keymap, speed), at_speed.clone()].concat(),
        at_speed,
        progress(paused, left.clone()),
    ];
    forms.into_iter().find(|form| width(form) <= room).unwrap_or_else(|| progress("", left))
}

fn pace_buttons(keymap: &Keymap, speed: Speed) -> Pieces {
    let pace_button = |(pace, caption): (Pace, &str)| {
        let mut line = button(keymap, Action::Solve(pace), caption);
        if let Some(caption) = line.last_mut().filter(|_| speed == pace.into()) {
            caption.role = Role::Chosen;
        }
        line.into_iter().chain([Piece::gap(2)])
    };
    [(Pace::Slow, "Slow"), (Pace::Fast, "Fast")].into_iter().flat_map(pace_button).collect()
}
