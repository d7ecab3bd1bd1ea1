//! A lesson in words, with its code or its counter beside them and the call tree below.

use hanoi::puzzle::{GamePosition, Setup};
use hanoi::solver::{RecursiveCall, Stepping};
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use super::call_tree::{self, CallTree};
use super::counter::BinaryCounter;
use crate::text::{Explanation, Lesson, Stress, TextRoom};
use crate::tui::appearance::Appearance;
use crate::tui::palette::ThemePalette;
use crate::tui::widgets::{wrapped, wrapped_height};

/// The columns of the procedure with the gap after it, and those of the large counter.
const CODE_WIDTH: u16 = 31;
const COUNTER_WIDTH: u16 = 64;

/// From this width the binary lesson has its large counter, and these rows for it.
const WIDE: u16 = 110;
const COUNTER_ROWS: u16 = 7;

/// From this height of the stage there is a call tree, and from this one blank rows between the parts.
const TALL: u16 = 24;
const ROOMY: u16 = 36;

/// The rows of a lesson's parts, under its heading.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct ProseRows {
    words: u16,
    tree: u16,
    gap: u16,
}

impl ProseRows {
    /// The most that fits in `spare` rows of the stage.
    pub fn new(lesson: Lesson, setup: &Setup, stage: Rect, spare: u16) -> Self {
        let is_narrow = usize::from(stage.width) < TextRoom::CODE_COLUMNS + 2;
        let words = match lesson {
            _ if is_narrow && stage.height < 22 => 6,
            _ if is_narrow => 8,
            // The stack has a heading above it, and the note below.
            Lesson::Recursion => {
                u16::from(setup.size()).clamp(4, (stage.height / 5).clamp(5, 10)) + 2
            }
            Lesson::Binary if stage.width > WIDE && stage.height >= TALL => COUNTER_ROWS,
            _ => 5,
        };
        let (words, gap) = (words.min(spare), u16::from(stage.height >= ROOMY));
        let has_tree = lesson != Lesson::Rule && !is_narrow && stage.height >= TALL;
        let levels = call_tree::levels(setup.size(), stage.width).min(stage.height / 5);
        let tree = if has_tree && spare >= words + levels + 2 * gap { levels } else { 0 };
        Self { words, tree, gap }
    }

    /// The areas of the counter, the words and the tree. One that is not shown is empty.
    fn areas(self, lesson: Lesson, area: Rect) -> [Rect; 3] {
        let [above, tree] = Layout::vertical([Fill(1), Length(self.tree)]).areas(area);
        let [_, text] = Layout::vertical([Length(self.gap), Max(self.words)]).areas(above);
        let has_counter =
            lesson == Lesson::Binary && text.width >= WIDE && text.height >= COUNTER_ROWS;
        let width = if has_counter { COUNTER_WIDTH } else { 0 };
        let [counter, words] = Layout::horizontal([Length(width), Fill(1)]).areas(text);
        [counter, words, tree]
    }

    pub fn total(self) -> u16 {
        self.words + self.gap + if self.tree > 0 { self.gap + self.tree } else { 0 }
    }
}

/// What a lesson is about at one moment.
pub struct Moment<'a> {
    pub setup: &'a Setup,
    pub position: &'a GamePosition,
    pub stepping: Stepping,
}

/// A lesson's words at one moment, for the area under its heading.
pub struct Prose<'a> {
    pub explanation: Explanation,
    lesson: Lesson,
    rows: ProseRows,
    moment: Moment<'a>,
    appearance: &'a Appearance,
}

impl<'a> Prose<'a> {
    /// The words are chosen to fit the area that they will be rendered in.
    pub fn new(
        lesson: Lesson,
        rows: ProseRows,
        moment: Moment<'a>,
        area: Rect,
        appearance: &'a Appearance,
    ) -> Self {
        let [_, text, _] = rows.areas(lesson, area);
        let room = TextRoom { columns: text.width.into(), rows: text.height.into() };
        let explanation = lesson.explain(moment.setup, moment.position, moment.stepping, room);
        Self { explanation, lesson, rows, moment, appearance }
    }
}

impl Widget for Prose<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { explanation, lesson, rows, moment, appearance } = self;
        let (Moment { setup, stepping, .. }, palette) = (moment, &appearance.palette);
        let [counter, mut text, tree] = rows.areas(lesson, area);
        if let Some(note) = &explanation.note {
            let [above, last_row] = Layout::vertical([Fill(1), Length(1)]).areas(text);
            let width = CODE_WIDTH + (text.width - TextRoom::CODE_COLUMNS as u16).min(12) / 2;
            let [code, beside_code] = Layout::horizontal([Length(width), Fill(1)]).areas(above);
            styled(note, palette).render(last_row, buffer);
            Text::from_iter(explanation.code.iter().map(|line| styled(line, palette)))
                .render(code, buffer);
            text = beside_code;
        }
        // Where rows are short the last lines are kept, since they say what happens next.
        let mut lines: Vec<Line> =
            explanation.lines.iter().map(|line| styled(line, palette)).collect();
        while lines.len() > 1 && wrapped_height(&lines, text.width) > text.height {
            lines.remove(0);
        }
        wrapped(lines).render(text, buffer);

        // Stepping by call, the tree follows the calls down. At speed that would only flicker.
        let follows = lesson == Lesson::Recursion && stepping != Stepping::ByMove;
        let open = if follows {
            innermost_calls(&explanation.calls, tree.height)
        } else {
            &explanation.calls
        };
        if let Some(root) = open.first().copied().or(explanation.returned) {
            CallTree { size: root.size, open, setup, palette }.render(tree, buffer);
        }
        if let Some(call) = explanation.calls.first().copied().or(explanation.returned) {
            BinaryCounter { call, setup, appearance }.render(counter, buffer);
        }
    }
}

/// The open calls that fit in a tree of this many rows, with a row left for the call that is next.
fn innermost_calls(open: &[RecursiveCall], rows: u16) -> &[RecursiveCall] {
    if open.first().is_none_or(|call| u16::from(call.size) <= rows) {
        return open;
    }
    &open[open.len().saturating_sub(rows.saturating_sub(1).into())..]
}

fn styled(line: &[(Stress, String)], palette: &ThemePalette) -> Line<'static> {
    let style = |stress| match stress {
        Stress::Normal => Style::new(),
        Stress::Aside => palette.muted,
        Stress::Due => palette.key,
        Stress::Lit => palette.chosen,
    };
    line.iter().map(|(stress, text)| Span::styled(text.clone(), style(*stress))).collect()
}
