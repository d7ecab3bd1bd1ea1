//! The rules and the keys. Every line is a button.

use ratatui::layout::Rect;

use super::{Context, Next, footer};
use crate::keys::{Action, Pace, Request};
use crate::puzzle::Peg;
use crate::text;
use crate::tui::draw::{Align, Click, Page, Piece, Pieces, button, width, wrapped};
use crate::tui::input::Input;
use crate::tui::palette::Role;

const RULES: &str = include_str!("../../../assets/help/rules.txt");

const KEYS_WIDTH: u16 = 12;
const COLUMN_WIDTH: u16 = 38;

type Entry = (&'static [Action], &'static str);

const PEGS: [Action; 4] = [
    Action::Peg(Peg::FIRST),
    Action::Peg(Peg::SECOND),
    Action::Peg(Peg::THIRD),
    Action::Peg(Peg::FOURTH),
];

const ACROSS: [Action; 3] = [
    Action::Between(Peg::FIRST, Peg::SECOND),
    Action::Between(Peg::FIRST, Peg::THIRD),
    Action::Between(Peg::SECOND, Peg::THIRD),
];

const GROUPS: [(&str, &[Entry]); 4] = [
    (
        "Moving",
        &[
            (&PEGS, "Lift or drop at that peg"),
            (&[Action::Left, Action::Right], "Choose a peg"),
            (&[Action::Up, Action::Down], "Lift, drop"),
            (&[Action::Space, Action::Enter], "Lift or drop"),
            (&[Action::Escape], "Put the disk back"),
            (&ACROSS, "Move across 1–2, 1–3, 2–3"),
        ],
    ),
    (
        "Second thoughts",
        &[
            (&[Action::Undo], "Undo"),
            (&[Action::Redo], "Redo"),
            (&[Action::Restart], "Restart"),
            (&[Action::Hint], "Hint"),
            (&[Action::Explain], "Explain, view by view"),
            (&[Action::BackToMistake], "After a win: retry a slip"),
        ],
    ),
    (
        "Watching",
        &[
            (&[Action::ToggleSolver], "Start or pause the solver"),
            (&[Action::Solve(Pace::Slow)], "Solve slowly"),
            (&[Action::Solve(Pace::Fast)], "Solve fast"),
            (&[Action::Slower, Action::Faster], "Slower, faster"),
            (&[Action::Back, Action::Forward], "One move back, forward"),
            (&[Action::First, Action::Last], "First move, last move"),
            (&[Action::AskMoveNumber], "Go to a move by number"),
        ],
    ),
    (
        "Elsewhere",
        &[
            (&[Action::Menu], "Levels, daily, free play"),
            (&[Action::MoreDisks, Action::FewerDisks], "Size or level up, down"),
            (&[Action::Theme], "Next theme"),
            (&[Action::Help], "Open or close this help"),
            (&[Action::Request(Request::Repaint)], "Repaint"),
            (&[Action::Request(Request::Suspend)], "Suspend"),
            (&[Action::Request(Request::Quit)], "Quit"),
        ],
    ),
];

#[derive(Default)]
pub struct Help {
    scroll: usize,
}

impl Help {
    pub fn handle(&mut self, context: &Context, input: Input) -> Next {
        let Some(Click::Action(action)) = context.click(input, || self.page(context)) else {
            return Next::Stay;
        };
        // A line acts on the board, even one for the keys that scroll or close the help.
        let is_line =
            matches!(input, Input::Press(spot) if context.body_and_footer().0.contains(spot));
        match action {
            Action::Help => return Next::Board,
            _ if is_line => return Next::Do(action),
            Action::Up => self.scroll = self.scroll.min(overflow(context)).saturating_sub(1),
            Action::Down => self.scroll = (self.scroll + 1).min(overflow(context)),
            Action::Escape | Action::Enter | Action::Space => return Next::Board,
            _ => return Next::anywhere(action).unwrap_or(Next::Do(action)),
        }
        Next::Stay
    }

    pub fn page(&self, context: &Context) -> Page {
        let ((body, last_row), keymap) = (context.body_and_footer(), &context.keymap);
        let (lines, width) = (lines(context), text_width(body));
        let hidden = lines.len().saturating_sub(body.height.into());
        let top = body.height.saturating_sub(lines.len() as u16) / 3;
        let area = Rect::new(body.x + (body.width - width) / 2, top, width, body.height - top);
        let mut page = Page::default();
        page.lines(area, lines.into_iter().skip(self.scroll.min(hidden)), Align::Left);
        let mut buttons = vec![(0, button(keymap, Action::Escape, "Back"))];
        buttons.extend(
            (hidden > 0).then(|| (1, footer::pair(keymap, Action::Up, Action::Down, "More"))),
        );
        footer::draw(&mut page, last_row, buttons);
        page
    }
}

/// How many lines do not fit in the window.
fn overflow(context: &Context) -> usize {
    lines(context).len().saturating_sub(context.body_and_footer().0.height.into())
}

fn text_width(body: Rect) -> u16 {
    body.width.min(2 * COLUMN_WIDTH + 2)
}

fn lines(context: &Context) -> Vec<Pieces> {
    let (setup, room) = (context.game().setup(), text_width(context.body_and_footer().0));
    let mut lines =
        vec![vec![Piece::new(Role::Strong, format!("How to play: {}", setup.puzzle.title))]];
    let rules = format!("{} {}", text::task_and_rule(setup), RULES.trim());
    lines.extend(wrapped(vec![Piece::new(Role::Text, rules)], room));
    lines.push(Pieces::new());

    let group = |&(title, entries): &(&str, &[Entry])| {
        let title = vec![Piece::new(Role::Strong, title)];
        [title]
            .into_iter()
            .chain(entries.iter().map(|entry| key_line(context, entry)))
            .collect::<Vec<_>>()
    };
    let column = |groups: &[_]| groups.iter().map(group).collect::<Vec<_>>().join(&Pieces::new());
    if room < 2 * COLUMN_WIDTH + 2 {
        return [lines, column(&GROUPS)].concat();
    }
    let (mut left, right) = (column(&GROUPS[..2]), column(&GROUPS[2..]));
    left.resize(left.len().max(right.len()), Pieces::new());
    let beside = |(left, right): (Pieces, Pieces)| {
        let gap = Piece::gap((COLUMN_WIDTH + 2).saturating_sub(width(&left)));
        [left, vec![gap], right].concat()
    };
    lines.extend(left.into_iter().zip(right).map(beside));
    lines
}

/// Each key is a button, and the words are one for the first action.
fn key_line(context: &Context, &(actions, text): &Entry) -> Pieces {
    let last_peg = context.game().setup().rules().last_peg();
    let keys_each = if actions.len() == 1 { 2 } else { 1 };
    let mut line: Pieces = (actions.iter().copied())
        .filter(|&action| !matches!(action, Action::Peg(peg) if peg > last_peg))
        .flat_map(|action| {
            context.keymap.keys(action).take(keys_each).map(move |key| (key, action))
        })
        .map(|(key, action)| Piece::new(Role::Key, format!("{key} ")).on(action))
        .collect();
    let keys_width = width(&line).max(KEYS_WIDTH);
    let (indent, rest) =
        ((keys_width - width(&line)).into(), COLUMN_WIDTH.saturating_sub(keys_width).into());
    line.push(Piece::new(Role::Text, format!("{:indent$}{text:rest$.rest$}", "")).on(actions[0]));
    line
}
