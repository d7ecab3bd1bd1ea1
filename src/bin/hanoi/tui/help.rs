//! The help screen: the rules and the keys. Every line of keys is a button.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Cell, Row, StatefulWidget, Table, Widget};

use super::context::{AppContext, Transition};
use super::palette::ThemePalette;
use super::render::{Click, Extras};
use super::widgets::{ButtonLine, Footer, body_and_footer, wrapped, wrapped_height};
use crate::keys::{Action, AppAction, HelpLine, KEY_TABLE, key_name};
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
    pub fn handle(&mut self, cx: &AppContext, click: Click) -> Transition {
        let [body, _] = body_and_footer(cx.area());
        let hidden = || Contents::new(cx, body).height().saturating_sub(body.height);
        match click {
            Click::Action(Action::Up) => self.scroll = self.scroll.min(hidden()).saturating_sub(1),
            Click::Action(Action::Down) => self.scroll = (self.scroll + 1).min(hidden()),
            Click::Action(Action::Escape | Action::Enter | Action::Space)
            | Click::HelpLine(Action::HELP) => return Transition::Close,
            Click::Action(action) | Click::HelpLine(action) => {
                return Transition::CloseAndAct(action);
            }
            _ => {}
        }
        Transition::Stay
    }

    pub fn render(&self, area: Rect, buffer: &mut Buffer, extras: &mut Extras, cx: &AppContext) {
        let [body, footer] = body_and_footer(area);
        let contents = Contents::new(cx, body);
        let (width, height) = (contents.width, contents.height());
        let hidden = height.saturating_sub(body.height);
        let (x, y) = (body.x + (body.width - width) / 2, body.height.saturating_sub(height) / 3);

        let (scroll, above) = (self.scroll.min(hidden), contents.introduction_height());
        let [introduction, keys] =
            Layout::vertical([Length(above.saturating_sub(scroll)), Fill(1)]).areas(Rect::new(
                x,
                y,
                width,
                height - hidden,
            ));
        wrapped(contents.introduction).scroll((scroll, 0)).render(introduction, buffer);
        let columns = Layout::horizontal(contents.tables.iter().map(|_| COLUMN_WIDTH))
            .spacing(COLUMN_GAP)
            .split(keys);
        for (rows, &column) in contents.tables.iter().zip(columns.iter()) {
            let rows = rows.get(scroll.saturating_sub(above).into()..).unwrap_or_default();
            KeyTable { rows, palette: cx.palette() }.render(column, buffer, extras);
        }

        let mut buttons = vec![(0, cx.button(Action::Escape))];
        buttons
            .extend((hidden > 0).then(|| (1, cx.button_pair([Action::Up, Action::Down], "More"))));
        buttons.push((0, cx.button(Action::QUIT)));
        Footer(buttons).render(footer, buffer, extras);
    }
}

impl Contents {
    fn new(cx: &AppContext, body: Rect) -> Self {
        let (setup, width) = (cx.game().setup(), body.width.min(TWO_COLUMNS));
        let introduction = vec![
            Span::styled(format!("How to play: {}", setup.puzzle.title), cx.palette().strong)
                .into(),
            format!("{} {}", task_and_rule(setup), RULES.trim()).into(),
            Line::default(),
        ];
        let is_offered = |(_, bindings): &&HelpLine| {
            cx.can_suspend || bindings[0].action != Action::App(AppAction::Suspend)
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
                    .on(Click::HelpLine(action))
            })
            .fold(ButtonLine::default(), ButtonLine::then);
        Self::Keys { keys, text, first: bindings[0].action }
    }
}

struct KeyTable<'a> {
    rows: &'a [HelpRow],
    palette: &'a ThemePalette,
}

impl StatefulWidget for KeyTable<'_> {
    type State = Extras;

    fn render(self, area: Rect, buffer: &mut Buffer, extras: &mut Extras) {
        let (mut shown, mut keys_width) = (Vec::new(), KEYS_WIDTH);
        for (row, cells) in self.rows.iter().zip(area.rows()) {
            shown.push(match *row {
                HelpRow::Heading(title) => {
                    Row::new([Cell::new(Span::styled(title, self.palette.strong)).column_span(2)])
                }
                HelpRow::Keys { ref keys, text, first } => {
                    extras.button(cells, Click::HelpLine(first));
                    keys.add_buttons(cells, extras);
                    keys_width = keys_width.max(keys.width());
                    Row::new([keys.line().clone(), text.into()])
                }
            });
        }
        let table = Table::new(shown, [Length(keys_width), Fill(1)]).column_spacing(0);
        Widget::render(table, area, buffer);
    }
}
