//! The one thing most worth saying about the situation.

use ratatui::layout::Rect;

use super::text::{Align, Line, Piece, Sheet, button, joined, width, wrapped};
use crate::puzzle::{MoveCount, Setup};
use crate::store::Pace;
use crate::tui::action::Action;
use crate::tui::app::{App, Grip, Hand, Message, Screen, Solving, Win};
use crate::tui::palette::Role;
use crate::tui::speed::Speed;
use crate::words::{self, grouped, rounded};

/// From this width there is room for a sentence and its trimmings.
const ROOMY: u16 = 70;

const MOST_ROWS: usize = 4;

/// Returns the timeline's row, unless the message needs that too.
pub fn lay_out(sheet: &mut Sheet, app: &App, area: Rect, timeline: Rect) -> Option<Rect> {
    let notice = app.notice.as_ref().map(|notice| one(Role::Bad, notice.trouble.to_string()));
    let paragraphs = notice.into_iter().chain(message(app, area.width));
    let lines: Vec<Line> =
        paragraphs.flat_map(|line| wrapped(line, area.width)).take(MOST_ROWS).collect();

    // Too long a message grows over the timeline first, and then upwards, hiding what is there.
    let height = lines.len() as u16;
    let timeline_shows = height <= area.height;
    let bottom = if timeline_shows { area.bottom() } else { timeline.bottom() };
    let opaque = lines.into_iter().map(|line| [line, vec![Piece::gap(area.width)]].concat());
    sheet.lines(Rect { y: bottom - height, height, ..area }, opaque, Align::Left);
    timeline_shows.then_some(timeline)
}

/// Each of its lines starts on a new row.
fn message(app: &App, room: u16) -> Vec<Line> {
    let (game, setup) = (&app.game, app.game.setup());
    let list_end = app.list_end.as_ref().filter(|end| {
        end.moves == game.moves()
            && (app.win.is_none() || matches!(end.message, Message::Refused(_)))
    });
    if let Screen::MoveNumber(digits) = &app.screen {
        vec![prompt(digits, game.length())]
    } else if app.waiting.is_some() {
        vec![one(Role::Text, "The shortest way is being worked out…")]
    } else if let Some(message) = &app.message {
        vec![answer(message)]
    } else if let Some(hint) = app.hint {
        let to_go = Piece::new(Role::Muted, format!(" · {} to go", rounded(hint.to_go.enough())));
        vec![vec![Piece::new(Role::Text, words::hint_reason(setup, hint)), to_go]]
    } else if let Some(hand) = app.hand {
        vec![in_hand(hand, room)]
    } else if let Some(end) = list_end {
        vec![answer(&end.message)]
    } else if let Some(win) = &app.win {
        won(win)
    } else if app.playback.solving != Solving::Off {
        vec![solving(app, room)]
    } else if let Some(misplaced) = words::misplaced_tower(setup, game.position()) {
        vec![one(Role::Strong, misplaced)]
    } else if game.moves() == 0 && app.lesson.is_none() {
        invitation(setup, room)
    } else {
        Vec::new()
    }
}

fn prompt(digits: &str, length: MoveCount) -> Line {
    vec![
        Piece::new(Role::Text, format!("Go to move (0 to {}): ", rounded(length))),
        Piece::new(Role::Strong, digits.parse().map(grouped).unwrap_or_default()),
        Piece::new(Role::Key, "_"),
    ]
}

fn one(role: Role, text: impl Into<String>) -> Line {
    vec![Piece::new(role, text)]
}

fn answer(message: &Message) -> Line {
    match message {
        Message::Said(text) => one(Role::Text, text),
        Message::Refused(text) => one(Role::Bad, text),
    }
}

fn invitation(setup: &Setup, room: u16) -> Vec<Line> {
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

fn in_hand(hand: Hand, room: u16) -> Line {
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

fn won(win: &Win) -> Vec<Line> {
    let more: Vec<String> =
        words::slip(&win.score).into_iter().chain(win.record_news.clone()).collect();
    let more = (!more.is_empty()).then(|| one(Role::Text, more.join(". ") + "."));
    [one(Role::Good, words::win(&win.score) + ".")].into_iter().chain(more).collect()
}

fn solving(app: &App, room: u16) -> Line {
    let (game, speed) = (&app.game, app.playback.speed);
    let to_go = match game.solver() {
        Ok(solver) if !game.is_in_move_list() => {
            solver.to_go(game.position(), game.moves()).enough()
        }
        _ => game.length() - game.moves(),
    };
    let paused = if app.playback.solving == Solving::Paused { "Paused · " } else { "" };
    let left = words::time_span(speed.seconds_for(to_go));
    let progress = |paused, left| {
        vec![
            Piece::new(Role::Text, format!("{paused}{} to go", rounded(to_go))),
            Piece::new(Role::Muted, format!(" · {left}")),
        ]
    };
    let at_speed = progress(paused, format!("{left} at {speed}"));
    let forms = [
        [pace_buttons(speed), at_speed.clone()].concat(),
        at_speed,
        progress(paused, left.clone()),
    ];
    forms.into_iter().find(|form| width(form) <= room).unwrap_or_else(|| progress("", left))
}

fn pace_buttons(speed: Speed) -> Line {
    let pace_button = |(pace, caption): (Pace, &str)| {
        let mut line = button(Action::Solve(pace), caption);
        if let Some(caption) = line.last_mut().filter(|_| speed == pace.into()) {
            caption.role = Role::Chosen;
        }
        line.into_iter().chain([Piece::gap(2)])
    };
    [(Pace::Slow, "Slow"), (Pace::Fast, "Fast")].into_iter().flat_map(pace_button).collect()
}
