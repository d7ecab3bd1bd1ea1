//! A lesson in words, with its code, its call tree or its counter beside them.

use hanoi::puzzle::{GamePosition, Setup};
use hanoi::solver::{RecursiveCall, Stepping};
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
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

/// The columns of the procedure, of the stack and of the large counter, each with the gap after it.
const CODE_WIDTH: u16 = 31;
const STACK_WIDTH: u16 = 43;
const COUNTER_WIDTH: u16 = 64;

/// A narrower call tree would have fewer than four levels.
const NARROWEST_TREE: u16 = 16;

/// From this width the binary lesson has its large counter, and these rows for it.
const WIDE: u16 = 110;
const COUNTER_ROWS: u16 = 7;

/// From this height of the stage there is room for the large counter, and for blank rows between the
/// rule's lines.
const TALL: u16 = 24;

/// From this height of the stage every lesson has a blank row under its heading.
const ROOMY: u16 = 32;

/// The rule's three lines, and the two blank rows between them.
const SPACED_RULE_ROWS: u16 = 5;

/// The rows of a lesson's parts, under its heading.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct ProseRows {
    gap: u16,
    words: u16,
    /// The note under the procedure, with a blank row above it.
    note: u16,
}

impl ProseRows {
    /// The most that fits in `spare` rows of the stage.
    pub fn new(lesson: Lesson, setup: &Setup, stage: Rect, spare: u16) -> Self {
        let is_narrow = usize::from(stage.width) < TextRoom::CODE_COLUMNS + 2;
        let words = match lesson {
            _ if is_narrow && stage.height < 22 => 6,
            _ if is_narrow => 8,
            // The stack has a heading above it.
            Lesson::Recursion => {
                u16::from(setup.size()).clamp(4, (stage.height / 5).clamp(5, 10)) + 1
            }
            Lesson::Binary if stage.width > WIDE && stage.height >= TALL => COUNTER_ROWS,
            Lesson::Binary => 4,
            Lesson::Rule if stage.height >= TALL => SPACED_RULE_ROWS,
            Lesson::Rule | Lesson::Map => 3,
        };
        let (words, gap) = (words.min(spare), u16::from(stage.height >= ROOMY));
        let note =
            if lesson == Lesson::Recursion && !is_narrow { (spare - words).min(2) } else { 0 };
        Self { gap, words, note }
    }

    /// The areas of the counter, the words and the note. One that is not shown is empty.
    fn areas(self, lesson: Lesson, area: Rect) -> [Rect; 3] {
        let [_, text, _, note] = Layout::vertical([
            Length(self.gap),
            Length(self.words),
            Fill(1),
            Length(self.note.min(1)),
        ])
        .areas(area);
        let has_counter =
            lesson == Lesson::Binary && text.width >= WIDE && text.height >= COUNTER_ROWS;
        let width = if has_counter { COUNTER_WIDTH } else { 0 };
        let [counter, words] = Layout::horizontal([Length(width), Fill(1)]).areas(text);
        [counter, words, note]
    }

    pub fn total(self) -> u16 {
        self.gap + self.words + self.note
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
        let (explanation, appearance) = (&self.explanation, self.appearance);
        let (setup, palette) = (self.moment.setup, &appearance.palette);
        let [counter, mut text, note_row] = self.rows.areas(self.lesson, area);
        if let Some(note) = &explanation.note {
            let [code, stack, tree] =
                Layout::horizontal([Length(CODE_WIDTH), Length(STACK_WIDTH), Fill(1)]).areas(text);
            styled(note, palette).render(note_row, buffer);
            Text::from_iter(explanation.code.iter().map(|line| styled(line, palette)))
                .render(code, buffer);
            if tree.width >= NARROWEST_TREE {
                self.render_tree(tree, buffer);
            }
            text = stack;
        }
        // Where rows are short the last lines are kept, since they say what happens next.
        let mut lines: Vec<Line> =
            explanation.lines.iter().map(|line| styled(line, palette)).collect();
        while lines.len() > 1 && wrapped_height(&lines, text.width) > text.height {
            lines.remove(0);
        }
        let is_spaced = self.lesson == Lesson::Rule
            && wrapped_height(&lines, text.width) + lines.len() as u16 - 1 <= text.height;
        if is_spaced {
            lines = lines.into_iter().flat_map(|line| [line, Line::default()]).collect();
        }
        wrapped(lines).render(text, buffer);
        if let Some(call) = explanation.calls.first().copied().or(explanation.returned) {
            BinaryCounter { call, setup, appearance }.render(counter, buffer);
        }
    }
}

impl Prose<'_> {
    /// Renders the call tree, with the bar of each open call beside its row of the stack.
    fn render_tree(&self, area: Rect, buffer: &mut Buffer) {
        let (Moment { setup, stepping, .. }, palette) = (&self.moment, &self.appearance.palette);
        let [heading, area] = Layout::vertical([Length(1), Fill(1)]).areas(area);
        Line::styled("the call tree", palette.muted).render(heading, buffer);
        let calls = &self.explanation.calls;
        let levels = call_tree::levels(setup.size(), area.width).min(area.height);
        // Stepping by call, the tree follows the calls down. At speed that would only flicker.
        let open =
            if *stepping == Stepping::ByMove { calls } else { innermost_calls(calls, levels) };
        let left_out = (calls.len().min(area.height.into()).saturating_sub(open.len())) as u16;
        if let Some(root) = open.first().copied().or(self.explanation.returned) {
            let area = Rect { y: area.y + left_out, ..area }.intersection(area);
            CallTree { size: root.size, open, setup, palette }.render(area, buffer);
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
