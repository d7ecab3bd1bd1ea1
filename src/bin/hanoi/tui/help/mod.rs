//! The help screen: the few keys that matter just now, and all of them on a second page. Every line
//! of keys is a button.

mod topics;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Cell, Row, StatefulWidget, Table, Widget};

pub use self::topics::Topic;
use super::context::{AppContext, Transition};
use super::palette::ThemePalette;
use super::render::{ButtonsAndImages, Click};
use super::widgets::{ButtonLine, Footer, body_and_footer, wrapped, wrapped_height};
use crate::keys::{Action, AppAction, HelpLine, KEY_TABLE, key_name};

const KEYS_WIDTH: u16 = 12;
const COLUMN_WIDTH: u16 = 38;
const COLUMN_GAP: u16 = 2;
const TWO_COLUMNS: u16 = 2 * COLUMN_WIDTH + COLUMN_GAP;

/// The width of the first page.
const FEW_KEYS_WIDTH: u16 = 56;

#[derive(Clone, Copy)]
enum Page {
    FewKeys,
    AllKeys,
}

pub struct HelpScreen {
    topic: Topic,
    page: Page,
    /// The rows that are scrolled off the top.
    scroll: u16,
}

/// A page of the help, laid out for a window.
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
    pub fn new(topic: Topic) -> Self {
        Self { topic, page: Page::FewKeys, scroll: 0 }
    }

    pub fn handle(&mut self, cx: &AppContext, click: Click) -> Transition {
        let [body, _] = body_and_footer(cx.area());
        let hidden = self.contents(cx, body).height().saturating_sub(body.height);
        match click {
            Click::Action(Action::Up) => self.scroll = self.scroll.min(hidden).saturating_sub(1),
            Click::Action(Action::Down) => self.scroll = (self.scroll + 1).min(hidden),
            Click::Action(Action::NextPage | Action::PreviousPage) => {
                self.page = match self.page {
                    Page::FewKeys => Page::AllKeys,
                    Page::AllKeys => Page::FewKeys,
                };
                self.scroll = 0;
            }
            Click::Action(Action::Escape | Action::Enter | Action::Space)
            | Click::HelpLine(Action::HELP) => return Transition::Close,
            Click::Action(action) | Click::HelpLine(action) => {
                return Transition::CloseAndAct(action);
            }
            _ => {}
        }
        Transition::Stay
    }

    pub fn render(
        &self,
        area: Rect,
        buffer: &mut Buffer,
        state: &mut ButtonsAndImages,
        cx: &AppContext,
    ) {
        let [body, footer] = body_and_footer(area);
        let contents = self.contents(cx, body);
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
            KeyTable { rows, palette: cx.palette() }.render(column, buffer, state);
        }

        let other_page = match self.page {
            Page::FewKeys if hidden > 0 => "All",
            Page::FewKeys => "All keys",
            Page::AllKeys => "Fewer",
        };
        let mut buttons = vec![
            (0, cx.button(Action::Escape)),
            (0, cx.captioned_button(Action::NextPage, other_page)),
        ];
        buttons
            .extend((hidden > 0).then(|| (1, cx.button_pair([Action::Up, Action::Down], "More"))));
        buttons.push((0, cx.button(Action::QUIT)));
        Footer(buttons).render(footer, buffer, state);
    }

    fn contents(&self, cx: &AppContext, body: Rect) -> Contents {
        match self.page {
            Page::FewKeys => Contents::few_keys(cx, self.topic, body.width.min(FEW_KEYS_WIDTH)),
            Page::AllKeys => Contents::all_keys(cx, body.width.min(TWO_COLUMNS)),
        }
    }
}

impl Contents {
    fn few_keys(cx: &AppContext, topic: Topic, width: u16) -> Self {
        let setup = cx.game().setup();
        let title = Span::styled(topic.title(setup), cx.palette().strong);
        let introduction = vec![title.into(), topic.words(setup).into(), Line::default()];
        let rows = topic
            .keys(setup)
            .into_iter()
            .map(|(text, actions)| HelpRow::keys(cx, text, &actions, 1));
        Self { width, introduction, tables: vec![rows.collect()] }
    }

    fn all_keys(cx: &AppContext, width: u16) -> Self {
        let is_offered = |&action: &Action| match action {
            Action::Peg(peg) => peg <= cx.game().setup().rules().last_peg(),
            Action::App(AppAction::Suspend) => cx.can_suspend,
            _ => true,
        };
        let row = |&(text, bindings): &HelpLine| {
            let actions: Vec<Action> =
                bindings.iter().map(|binding| binding.action).filter(is_offered).collect();
            let keys_each = if actions.len() == 1 { 2 } else { 1 };
            (!actions.is_empty()).then(|| HelpRow::keys(cx, text, &actions, keys_each))
        };
        let group = |&(title, lines): &(&'static str, &'static [HelpLine])| {
            [HelpRow::Heading(""), HelpRow::Heading(title)]
                .into_iter()
                .chain(lines.iter().filter_map(row))
        };
        let groups_each = KEY_TABLE.len().div_ceil(if width == TWO_COLUMNS { 2 } else { 1 });
        let tables = KEY_TABLE
            .chunks(groups_each)
            .map(|groups| groups.iter().flat_map(group).skip(1).collect())
            .collect();
        let title = Span::styled("All the keys", cx.palette().strong)
            + Span::styled(" · a click works too", cx.palette().muted);
        Self { width, introduction: vec![title, Line::default()], tables }
    }

    fn introduction_height(&self) -> u16 {
        wrapped_height(&self.introduction, self.width)
    }

    fn height(&self) -> u16 {
        self.introduction_height() + self.tables.iter().map(Vec::len).max().unwrap_or(0) as u16
    }
}

impl HelpRow {
    /// Shows up to `keys_each` of each action's keys.
    fn keys(cx: &AppContext, text: &'static str, actions: &[Action], keys_each: usize) -> Self {
        let keys = (actions.iter().copied())
            .flat_map(|action| cx.keymap.keys(action).take(keys_each).map(move |key| (key, action)))
            .map(|(key, action)| {
                ButtonLine::from(Span::styled(format!("{} ", key_name(key)), cx.palette().key))
                    .on(Click::HelpLine(action))
            })
            .fold(ButtonLine::default(), ButtonLine::then);
        Self::Keys { keys, text, first: actions[0] }
    }
}

struct KeyTable<'a> {
    rows: &'a [HelpRow],
    palette: &'a ThemePalette,
}

impl StatefulWidget for KeyTable<'_> {
    type State = ButtonsAndImages;

    fn render(self, area: Rect, buffer: &mut Buffer, state: &mut ButtonsAndImages) {
        let (mut shown, mut keys_width) = (Vec::new(), KEYS_WIDTH);
        for (row, cells) in self.rows.iter().zip(area.rows()) {
            shown.push(match *row {
                HelpRow::Heading(title) => {
                    Row::new([Cell::new(Span::styled(title, self.palette.strong)).column_span(2)])
                }
                HelpRow::Keys { ref keys, text, first } => {
                    state.button(cells, Click::HelpLine(first));
                    keys.add_buttons(cells, state);
                    keys_width = keys_width.max(keys.width());
                    Row::new([keys.line().clone(), text.into()])
                }
            });
        }
        let table = Table::new(shown, [Length(keys_width), Fill(1)]).column_spacing(0);
        Widget::render(table, area, buffer);
    }
}
