//! The words under the board, in the longest form that the room allows.

use hanoi::game::{Penalty, Score};
use hanoi::puzzle::Refusal;
use hanoi::solver::{Distance, Hint};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::replay::Replay;
use super::{intro, list_end};
use crate::engine::Win;
use crate::keys::Action;
use crate::text::{self, grouped, rounded};
use crate::tui::context::AppContext;
use crate::tui::game_view::{Grip, Held, MessageArea, Playback, Speed};
use crate::tui::widgets::{ButtonLine, body_and_footer, by_sentence, wrapped_height};

/// For a longer wait than this, the key that finishes in a minute is offered.
const LONG_WAIT_SECONDS: u128 = 60 * 60;

pub enum Message<'a> {
    /// The prompt for a move's number, with the digits so far.
    Prompt(&'a str),
    /// Whether to go ahead in spite of this penalty.
    Question(Penalty),
    Status(Span<'static>),
    /// Why a move was not made, or why the disk in hand can't be dropped where it is.
    Refusal(Refusal),
    Hint(&'a Hint),
    InHand(Held),
    DeadEnd,
    /// The end of a solution that was only watched.
    Shown(&'a Score),
    Won(&'a Win),
    WonWithCard(&'a Win),
    /// The fault at which a replay stops, with as much about its bug as fits in this many rows.
    ListEnd(&'a Replay, u16),
    /// The action is the one to offer for a long wait.
    Solving(&'a Playback, Speed, Option<Action>),
    MisplacedTower(String),
    /// The task, the rules and the controls before the first move, in at most this many rows.
    Intro(u16),
    Tip(&'static str),
    TipOffer,
}

impl Message<'_> {
    pub fn lines(self, cx: &AppContext, area: Rect) -> Vec<ButtonLine> {
        let (game, palette) = (cx.game(), cx.palette());
        let one = |text: String, style| vec![Span::styled(text, style).into()];
        let lines: Vec<Line<'static>> = match self {
            Self::Solving(playback, speed, offer) => {
                return solving(cx, playback, speed, offer, area);
            }
            Self::Question(penalty) => return question(cx, penalty),
            Self::Intro(rows) => return intro::lines(cx, area, rows),
            Self::TipOffer => return vec![intro::tip_offer(cx)],
            Self::Prompt(digits) => vec![Line::from(vec![
                Span::raw(format!("Go to move (0 to {}): ", rounded(game.length()))),
                Span::styled(digits.parse().map(grouped).unwrap_or_default(), palette.strong),
                Span::styled("_", palette.key),
            ])],
            Self::Status(answer) => vec![answer.into()],
            Self::ListEnd(replay, rows) => list_end::lines(cx, replay, area.width, rows),
            Self::DeadEnd => {
                let offer =
                    cx.keymap.key_name(Action::Undo).map(|key| format!(". Press {key} to undo"));
                one(format!("{}{}", text::DEAD_END, offer.unwrap_or_default()), palette.bad)
            }
            Self::Refusal(refusal) => one(refused(cx, refusal, area), palette.bad),
            Self::Hint(hint) => hinted(cx, hint, area),
            Self::InHand(held) => vec![in_hand(cx, held, area.width)],
            Self::Shown(score) => {
                let shown =
                    Span::styled(text::win(&Score { help: None, ..*score }) + ".", palette.good);
                [shown.into()].into_iter().chain(idea(cx, area.width)).collect()
            }
            Self::Won(win) => one(text::solved(&win.score).to_owned() + ".", palette.good),
            Self::WonWithCard(win) => return after_card(cx, win, area.width),
            Self::MisplacedTower(text) => one(text, palette.strong),
            Self::Tip(tip) => one(tip.into(), palette.accent),
        };
        lines.into_iter().map(ButtonLine::from).collect()
    }
}

fn question(cx: &AppContext, penalty: Penalty) -> Vec<ButtonLine> {
    let sentence = Span::styled(text::penalty(penalty, cx.game()) + ".", cx.palette().strong);
    let answers = [cx.button(Action::Yes), cx.captioned_button(Action::Escape, "Cancel")];
    vec![sentence.into(), ButtonLine::join(answers, &Span::raw("   "))]
}

/// In the smallest windows the reason is left to the board, which would otherwise have to shrink
/// under the disk in hand.
fn refused(cx: &AppContext, refusal: Refusal, area: Rect) -> String {
    let whole = text::refusal(cx.game().setup(), refusal);
    let fits = wrapped_height([&Line::from(whole.clone())], area.width) <= area.height + 1;
    match whole.split_once(':') {
        Some((what, _why)) if !fits => what.into(),
        _ => whole,
    }
}

fn hinted(cx: &AppContext, hint: &Hint, area: Rect) -> Vec<Line<'static>> {
    let (setup, room) = (cx.game().setup(), usize::from(area.width));
    let to_go = Span::styled(text::to_go(hint.to_go, rounded), cx.palette().muted);
    let with_to_go = |reason: String| {
        let reason = Line::from(reason);
        let together = reason.clone() + Span::styled(" · ", cx.palette().muted) + to_go.clone();
        let is_apart = reason.width() <= room && together.width() > room;
        if is_apart { vec![reason, to_go.clone().into()] } else { vec![together] }
    };
    let whole = with_to_go(text::hint_reason(setup, hint));
    let fits = wrapped_height(&whole, area.width) <= area.height;
    if fits { whole } else { with_to_go(text::short_hint_reason(setup, hint)) }
}

fn in_hand(cx: &AppContext, held: Held, room: u16) -> Line<'static> {
    let back = cx
        .keymap
        .key_name(Action::Escape)
        .map(|key| format!(" {key} puts it back."))
        .unwrap_or_default();
    let advice = match held.grip {
        _ if room < MessageArea::ROOMY => back,
        Grip::Pointer(_) => " Let go over a peg to drop it.".into(),
        Grip::Above(_) => format!(" Click a peg or press its key.{back}"),
    };
    Span::raw(format!("Disk {} is in hand.", held.disk)) + Span::styled(advice, cx.palette().muted)
}

fn idea(cx: &AppContext, room: u16) -> Vec<Line<'static>> {
    cx.engine.idea().map(|idea| by_sentence(idea, cx.palette().accent, room)).unwrap_or_default()
}

/// What the card does not say: a riddle's idea, and what there is to play next.
fn after_card(cx: &AppContext, win: &Win, room: u16) -> Vec<ButtonLine> {
    let more = win.more_to_play.map(|more| {
        let key = cx.keymap.key_name(Action::MENU).filter(|_| room >= MessageArea::ROOMY);
        let offer = key.map(|key| format!(": press {key}")).unwrap_or_default();
        Span::styled(format!("{more}{offer}."), cx.palette().good)
    });
    let next = ButtonLine::from(Span::raw(text::next_puzzle(&win.next, win.next_reason) + "."));
    let mut lines: Vec<ButtonLine> = idea(cx, room).into_iter().map(ButtonLine::from).collect();
    if lines.is_empty() {
        lines.extend(more.map(|more| ButtonLine::from(more).on(Action::MENU)));
    }
    lines.push(next.on(Action::Enter));
    if win.offers_riddle_beside_next(cx.game().setup()) {
        let (riddle, gap) = (cx.captioned_button(Action::MoreDisks, "New riddle"), Span::raw("  "));
        // A button that wraps can't be clicked, so it may need a row of its own.
        let beside =
            lines.pop_if(|next| next.width() + gap.width() as u16 + riddle.width() <= room);
        lines.push(ButtonLine::join(beside.into_iter().chain([riddle]), &gap));
    }
    if wrapped_height(lines.iter().map(ButtonLine::line), room) > MessageArea::MOST_ROWS {
        lines.pop();
    }
    lines
}

/// The rows that the message under the result card takes.
pub fn rows_after_card(cx: &AppContext) -> u16 {
    let [Rect { width: room, .. }, _] = body_and_footer(cx.area());
    let lines = cx.engine.win().map(|win| after_card(cx, win, room)).unwrap_or_default();
    wrapped_height(lines.iter().map(ButtonLine::line), room).clamp(2, MessageArea::MOST_ROWS)
}

fn solving(
    cx: &AppContext,
    playback: &Playback,
    speed: Speed,
    offer: Option<Action>,
    area: Rect,
) -> Vec<ButtonLine> {
    let (game, palette) = (cx.game(), cx.palette());
    let ahead = game.length() - game.moves();
    let to_go = match game.solver().to_go(game.position(), game.moves()) {
        _ if game.is_in_move_list() => Distance::Exactly(ahead),
        Distance::AtMost(bound) => Distance::AtMost(bound.max(ahead)),
        exact => exact,
    };
    let seconds = speed.seconds_for(to_go.enough().unwrap_or(ahead));
    let (to_go, left) = (text::to_go(to_go, rounded), text::time_span(seconds));
    let progress = |first: &str, more: &str| {
        ButtonLine::from(
            Span::raw(first.to_owned()) + Span::styled(format!(" · {more}"), palette.muted),
        )
    };
    // The buttons come first, where the changing figures can't move them.
    let after = |buttons: &[ButtonLine], progress: &ButtonLine| {
        ButtonLine::join(buttons.iter().chain([progress]).cloned(), &Span::raw("  "))
    };
    let fitting =
        |forms: Vec<ButtonLine>| forms.into_iter().find(|form| form.width() <= area.width);
    if let Playback::Paused = playback {
        let (steps, paused) = (
            [Action::Back, Action::Forward].map(|step| cx.button(step)),
            format!("Paused · {to_go}"),
        );
        let (at_speed, short) = (progress(&paused, &speed.to_string()), Span::raw(paused).into());
        return vec![
            fitting(vec![after(&steps, &at_speed), after(&steps, &short)]).unwrap_or(short),
        ];
    }
    let (at_speed, short) =
        (progress(&to_go, &format!("{left} at {speed}")), progress(&to_go, &left));
    let speeds = [Action::Slower, Action::Faster].map(|action| cx.button(action));
    let usual = fitting(vec![after(&speeds, &at_speed), at_speed]).unwrap_or(short.clone());
    match offer.filter(|_| seconds > LONG_WAIT_SECONDS) {
        None => vec![usual],
        Some(offer) if area.height > 1 => vec![cx.button(offer), usual],
        Some(offer) => {
            let (brief, wait) =
                (cx.captioned_button(offer, "In a minute"), Span::styled(left, palette.muted));
            let forms = vec![after(&[cx.button(offer)], &short), after(&[wait.into()], &brief)];
            vec![fitting(forms).unwrap_or(usual)]
        }
    }
}
