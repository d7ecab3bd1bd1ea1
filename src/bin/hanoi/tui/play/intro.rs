//! The words before the first move: the task, the rule and some advice, as far as they fit.

use hanoi::game::Try;
use hanoi::puzzle::Peg;
use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::keys::Action;
use crate::text;
use crate::tui::context::AppContext;
use crate::tui::widgets::{ButtonLine, wrapped_height};

const RULE: &str = "Never put a larger disk on a smaller.";
const SHORT_RULE: &str = "No larger on a smaller.";

pub fn lines(cx: &AppContext, area: Rect, most_rows: u16) -> Vec<ButtonLine> {
    let setup = cx.game().setup();
    let (task, tip, advice) = (text::task(setup), text::unasked_tip(setup), advice(cx, area.width));
    if setup.size() == 1 && tip.is_some() {
        return first_level(cx, task, area.width);
    }
    let own_rule = text::own_rule(setup);
    let (rule, short_rule) = own_rule.as_deref().map_or((RULE, SHORT_RULE), |own| (own, own));
    let joined = |sentences: &[&str]| ButtonLine::from(Span::raw(sentences.join(" ")));
    let advised = |sentences: &[&str]| vec![joined(sentences), advice.clone()];
    let mut forms = vec![
        advised(&[task, rule]),
        vec![joined(&[task]), joined(&[rule, ""]).then(advice.clone())],
    ];
    // The goal is in the picture, so a board's own rule is the better use of the room.
    if let Some(limits) = text::limits_in_brief(setup) {
        forms.extend([advised(&[rule]), advised(&[task, limits]), advised(&[limits])]);
        forms.push(vec![joined(&[limits])]);
    } else if !setup.is_free_play() {
        forms.extend(own_rule.as_deref().map(|own| advised(&[own])));
        forms.push(advised(&[task]));
    }
    if tip.is_none() {
        forms.extend([vec![joined(&[task, rule])], vec![joined(&[task, short_rule])]]);
    }
    let rows = most_rows.min(area.height + 1);
    let fits = |lines: &Vec<ButtonLine>| {
        wrapped_height(lines.iter().map(ButtonLine::line), area.width) <= rows
    };
    let shortest = if tip.is_some() { advice.clone() } else { joined(&[task]) };
    forms.into_iter().find(fits).unwrap_or(vec![shortest])
}

/// The first level has no use for the rule, and is where a newcomer learns to move.
fn first_level(cx: &AppContext, task: &'static str, room: u16) -> Vec<ButtonLine> {
    let how = |words: &str| Span::styled(words.to_owned(), cx.palette().accent).into();
    if task.len() <= room.into() {
        vec![Span::raw(task).into(), how(&controls(cx))]
    } else {
        vec![how(controls(cx).trim_end_matches('.'))]
    }
}

pub fn tip_offer(cx: &AppContext) -> ButtonLine {
    let cost = Span::styled(", which costs no star", cx.palette().muted);
    cx.button(Action::Tip).then(cost).on(Action::Tip)
}

fn advice(cx: &AppContext, room: u16) -> ButtonLine {
    let (setup, palette) = (cx.game().setup(), cx.palette());
    if let Some(tip) = text::unasked_tip(setup) {
        return Span::styled(tip, palette.accent).into();
    }
    if let Some(day_try) = cx.engine.day_try() {
        let whole = text::what_counts(day_try) + ".";
        let is_cut = day_try == Try::First && whole.len() > room.into();
        let words = if is_cut { "First try: an undo costs a star.".into() } else { whole };
        return Span::styled(words, palette.accent).into();
    }
    match (text::free_tip(setup), setup.written_idea()) {
        (Some(_), _) => tip_offer(cx),
        (None, Some(_)) => Span::styled(text::TIP_IN_RIDDLE, palette.muted).into(),
        (None, None) => Span::styled(controls(cx), palette.muted).into(),
    }
}

fn controls(cx: &AppContext) -> String {
    let keys =
        Peg::row(cx.game().setup().rules().pegs).map(|peg| cx.keymap.key_name(Action::Peg(peg)));
    match keys.collect::<Option<Vec<String>>>() {
        Some(keys) => format!("Drag a disk, or pick pegs with {}.", keys.join(", ")),
        None => "Drag a disk, or click two pegs.".into(),
    }
}
