//! The help screen: the rules and the keys. Every line of keys is a button.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Cell, Row, Table};

use super::context::{AppContext, Input, Transition};
use super::render::{Click, Page};
use super::widgets::{ButtonLine, draw_footer, take_top, wrapped, wrapped_height};
use crate::keys::{Action, HelpLine, KEY_TABLE, TerminalAction, key_name};
use crate::text::task_and_rule;

const RULES: &str = include_str!("../../../../assets/help/rules.txt");

const KEYS_WIDTH: u16 = 12;
const COLUMN_WIDTH: u16 = 38;
const COLUMN_GAP: u16 = 2;
const TWO_COLUMNS: u16 = 2 * COLUMN_WIDTH + COLUMN_GAP;

#[derive(Default)]
pub struct HelpScreen {
    /// The rows that are scrolled off the top.
    scroll: u16,
}

/// All of the help, laid out for a window.
struct Contents {
    width: u16,
    introduction: Vec<Line<'static>>,
    /// One table of keys, or two side by side.
    tables: Vec<Vec<HelpRow>>,
}

enum HelpRow {
    Heading(&'static str),
    /// Each key is a button, and the text is a button for `first`.
    Keys {
        keys: ButtonLine,
        text: &'static str,
        first: Action,
    },
}

impl HelpScreen {
    pub fn handle(&mut self, cx: &AppContext, input: Input) -> Transition {
        let Some(Click::Action(action)) = cx.click(input, || self.page(cx)) else {
            return Transition::Stay;
        };
        let (body, _) = cx.body_and_footer();
        // A click on a row performs its action in the game, even if that key would scroll the help.
        let is_line = matches!(input, Input::Press(at) if body.contains(at));
        let hidden = || Contents::new(cx).height().saturating_sub(body.height);
        match action {
            Action::Help => return Transition::Play,
            _ if is_line => return Transition::Act(action),
            Action::Up => self.scroll = self.scroll.min(hidden()).saturating_sub(1),
            Action::Down => self.scroll = (self.scroll + 1).min(hidden()),
            Action::Escape | Action::Enter | Action::Space => return Transition::Play,
            _ => return Transition::global(action).unwrap_or(Transition::Act(action)),
        }
        Transition::Stay
    }

    pub fn page(&self, cx: &AppContext) -> Page {
        let ((body, footer), contents) = (cx.body_and_footer(), Contents::new(cx));
        let (height, hidden) = (contents.height(), contents.height().saturating_sub(body.height));
        let top = body.height.saturating_sub(height) / 3;
        let area = Rect::new(
            body.x + (body.width - contents.width) / 2,
            top,
            contents.width,
            height.min(body.height),
        );
        let mut page = Page::default();
        contents.draw(&mut page, cx, area, self.scroll.min(hidden));
        let mut buttons = vec![(0, cx.button(Action::Escape))];
        buttons
            .extend((hidden > 0).then(|| (1, cx.button_pair([Action::Up, Action::Down], "More"))));
        buttons.push((0, cx.button(Action::QUIT)));
        draw_footer(&mut page, footer, buttons);
        page
    }
}

impl Contents {
    fn new(cx: &AppContext) -> Self {
        let (setup, width) = (cx.game().setup(), cx.body_and_footer().0.width.min(TWO_COLUMNS));
        let introduction = vec![
            Span::styled(format!("How to play: {}", setup.puzzle.title), cx.palette().strong)
                .into(),
            format!("{} {}", task_and_rule(setup), RULES.trim()).into(),
            Line::default(),
        ];
        let is_offered = |(_, bindings): &&HelpLine| {
            cx.can_suspend || bindings[0].action != Action::Terminal(TerminalAction::Suspend)
        };
        let group = |&(title, lines): &(&'static str, &'static [HelpLine])| {
            [HelpRow::Heading(""), HelpRow::Heading(title)]
                .into_iter()
                .chain(lines.iter().filter(is_offered).map(|line| HelpRow::keys(cx, line)))
        };
        let groups_each = KEY_TABLE.len().div_ceil(if width == TWO_COLUMNS { 2 } else { 1 });
        let tables = KEY_TABLE
            .chunks(groups_each)
            .map(|groups| groups.iter().flat_map(group).skip(1).collect())
            .collect();
        Self { width, introduction, tables }
    }

    fn introduction_height(&self) -> u16 {
        wrapped_height(&self.introduction, self.width)
    }

    fn height(&self) -> u16 {
        self.introduction_height() + self.tables.iter().map(Vec::len).max().unwrap_or(0) as u16
    }

    fn draw(self, page: &mut Page, cx: &AppContext, mut area: Rect, scroll: u16) {
        let above = self.introduction_height();
        let introduction = take_top(&mut area, above.saturating_sub(scroll));
        page.widget(introduction, wrapped(self.introduction).scroll((scroll, 0)));
        let columns = Layout::horizontal(self.tables.iter().map(|_| COLUMN_WIDTH))
            .spacing(COLUMN_GAP)
            .split(area);
        for (rows, &column) in self.tables.iter().zip(columns.iter()) {
            draw_table(page, cx, column, rows, scroll.saturating_sub(above).into());
        }
    }
}

impl HelpRow {
    fn keys(cx: &AppContext, &(text, bindings): &HelpLine) -> Self {
        let last_peg = cx.game().setup().rules().last_peg();
        let keys_each = if bindings.len() == 1 { 2 } else { 1 };
        let keys = (bindings.iter().map(|binding| binding.action))
            .filter(|&action| !matches!(action, Action::Peg(peg) if peg > last_peg))
            .flat_map(|action| cx.keymap.keys(action).take(keys_each).map(move |key| (key, action)))
            .map(|(key, action)| {
                ButtonLine::from(Span::styled(format!("{} ", key_name(key)), cx.palette().key))
                    .on(action)
            })
            .fold(ButtonLine::default(), ButtonLine::then);
        Self::Keys { keys, text, first: bindings[0].action }
    }
}

fn draw_table(page: &mut Page, cx: &AppContext, area: Rect, rows: &[HelpRow], scroll: usize) {
    let (mut shown, mut keys_width) = (Vec::new(), KEYS_WIDTH);
    for (row, cells) in rows.iter().skip(scroll).zip(area.rows()) {
        shown.push(match *row {
            HelpRow::Heading(title) => {
                Row::new([Cell::new(Span::styled(title, cx.palette().strong)).column_span(2)])
            }
            HelpRow::Keys { ref keys, text, first } => {
                page.button(cells, first.into());
                keys.add_buttons(page, cells);
                keys_width = keys_width.max(keys.width());
                Row::new([keys.line().clone(), text.into()])
            }
        });
    }
    page.widget(
        area,
        Table::new(shown, [Constraint::Length(keys_width), Constraint::Fill(1)]).column_spacing(0),
    );
}
