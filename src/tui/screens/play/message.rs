//! The one thing most worth saying about the situation.

use ratatui::layout::Rect;

use super::hand::{Grip, Held};
use super::playback::Solving;
use super::regions::Regions;
use super::remarks::Remark;
use super::speed::Speed;
use super::state::{Entry, Play};
use crate::engine::Win;
use crate::keys::{Action, Keymap, Pace};
use crate::puzzle::{MoveCount, Setup};
use crate::tui::draw::{Align, Page, Piece, Pieces, button, joined, width, wrapped};
use crate::tui::palette::Role;
use crate::tui::screens::Context;
use crate::words::{self, grouped, rounded};

/// From this width there is room for a sentence and its trimmings.
const ROOMY: u16 = 70;

const MOST_ROWS: usize = 4;

pub fn draw(page: &mut Page, play: &Play, context: &Context, regions: &Regions) {
    let area = regions.message;
    let notice = play.remarks.notice().map(|trouble| one(Role::Bad, trouble.to_string()));
    let paragraphs = notice.into_iter().chain(message(play, context, area.width));
    let lines: Vec<Pieces> =
        paragraphs.flat_map(|line| wrapped(line, area.width)).take(MOST_ROWS).collect();

    // Too long a message grows over the timeline first, and then upwards, hiding what is there.
    let height = lines.len() as u16;
    let bottom = if height <= area.height { area.bottom() } else { regions.timeline.bottom() };
    let opaque = lines.into_iter().map(|line| [line, vec![Piece::gap(area.width)]].concat());
    page.lines(Rect { y: bottom - height, height, ..area }, opaque, Align::Left);
}

/// Each of its lines starts on a new row.
fn message(play: &Play, context: &Context, room: u16) -> Vec<Pieces> {
    let (game, setup, win) = (context.game(), context.game().setup(), context.engine.win());
    let list_end = play.remarks.list_end.as_ref().filter(|(place, remark)| {
        *place == game.moves() && (win.is_none() || matches!(remark, Remark::Refused(_)))
    });
    if let Some(Entry::Typing(digits)) = &play.entry {
        vec![prompt(digits, game.length())]
    } else if play.waiting.is_some() {
        vec![one(Role::Text, "The shortest way is being worked out…")]
    } else if let Some(message) = &play.remarks.answer {
        vec![answer(message)]
    } else if let Some(hint) = play.hint {
        let to_go = Piece::new(Role::Muted, format!(" · {} to go", rounded(hint.to_go.enough())));
        vec![vec![Piece::new(Role::Text, words::hint_reason(setup, hint)), to_go]]
    } else if let Some(hand) = play.hand.held() {
        vec![in_hand(hand, room)]
    } else if let Some((_, remark)) = list_end {
        vec![answer(remark)]
    } else if let Some(win) = win {
        won(win)
    } else if play.playback.solving() != Solving::Off {
        vec![solving(play, context, room)]
    } else if let Some(misplaced) = words::misplaced_tower(setup, game.position()) {
        vec![one(Role::Strong, misplaced)]
    } else if game.moves() == 0 && play.lesson.is_none() {
        invitation(setup, room)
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

fn answer(message: &Remark) -> Pieces {
    match message {
        Remark::Said(text) => one(Role::Text, text),
        Remark::Refused(text) => one(Role::Bad, text),
    }
}

fn invitation(setup: &Setup, room: u16) -> Vec<Pieces> {
    let keys = if setup.rules().pegs == 3 { "1, 2, 3" } else { "1 to 4" };
    let (task, how) = (
        one(Role::Text, words::task(setup)),
        one(Role::Muted, format!("Drag a disk, or press {keys}.")),
    );
    let together = joined([task.clone(), how.clone()], &Piece::gap(1));
    if room < ROOMY {
        vec![how]
    } else if width(&task) <= room && width(&together) > room {
        vec![task, how]
    } else {
        vec![together]
    }
}

fn in_hand(hand: Held, room: u16) -> Pieces {
    let advice = match hand.grip {
        _ if room < ROOMY => " Esc puts it back.",
        Grip::Pointer(_) => " Let go over a peg to drop it.",
        Grip::Above(_) => " Click a peg or press its number; Esc puts it back.",
    };
    vec![
        Piece::new(Role::Text, format!("Disk {} is in hand.", hand.disk)),
        Piece::new(Role::Muted, advice),
    ]
}

fn won(win: &Win) -> Vec<Pieces> {
    let more: Vec<String> = words::slip(&win.score)
        .into_iter()
        .chain(win.standing.iter().filter_map(|standing| words::record_news(&win.score, standing)))
        .collect();
    let more = (!more.is_empty()).then(|| one(Role::Text, more.join(". ") + "."));
    [one(Role::Good, words::win(&win.score) + ".")].into_iter().chain(more).collect()
}

fn solving(play: &Play, context: &Context, room: u16) -> Pieces {
    let (game, speed) = (context.game(), play.playback.speed);
    let to_go = match game.solver() {
        Ok(solver) if !game.is_in_move_list() => {
            solver.to_go(game.position(), game.moves()).enough()
        }
        _ => game.length() - game.moves(),
    };
    let paused = if play.playback.solving() == Solving::Paused { "Paused · " } else { "" };
    let left = words::time_span(speed.seconds_for(to_go));
    let progress = |paused, left| {
        vec![
            Piece::new(Role::Text, format!("{paused}{} to go", rounded(to_go))),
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
