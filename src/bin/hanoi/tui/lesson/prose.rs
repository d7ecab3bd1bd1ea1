//! A lesson in words, with its code or its counter beside them and the call tree below.

use hanoi::puzzle::{GamePosition, Setup};
use hanoi::solver::{RecursiveCall, Stepping};
use ratatui::layout::{self, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::call_tree;
use crate::text::{Explanation, Lesson, Stress, TextRoom};
use crate::tui::appearance::Appearance;
use crate::tui::palette::{Hue, ThemePalette};
use crate::tui::render::Page;
use crate::tui::widgets::{
    LargeDigit, Scale, draw_wrapped, take_bottom, take_left, take_top, wrapped_height,
};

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

pub fn draw(
    page: &mut Page,
    mut area: Rect,
    rows: ProseRows,
    lesson: Lesson,
    moment: Moment,
    appearance: &Appearance,
) -> Explanation {
    let (Moment { setup, position, stepping }, palette) = (moment, &appearance.palette);
    let tree = take_bottom(&mut area, rows.tree);
    take_top(&mut area, rows.gap);
    let mut text = take_top(&mut area, rows.words);
    let has_counter = lesson == Lesson::Binary && text.width >= WIDE && text.height >= COUNTER_ROWS;
    let counter = take_left(&mut text, if has_counter { COUNTER_WIDTH } else { 0 });
    let room = TextRoom { columns: text.width.into(), rows: text.height.into() };
    let explanation = lesson.explain(setup, position, stepping, room);
    if let Some(note) = &explanation.note {
        page.line(take_bottom(&mut text, 1), styled(note, palette));
        let width = CODE_WIDTH + (text.width - TextRoom::CODE_COLUMNS as u16).min(12) / 2;
        page.lines(
            take_left(&mut text, width),
            explanation.code.iter().map(|line| styled(line, palette)),
        );
    }
    // Where rows are short the last lines are kept, since they say what happens next.
    let mut lines: Vec<Line> = explanation.lines.iter().map(|line| styled(line, palette)).collect();
    while lines.len() > 1 && wrapped_height(&lines, text.width) > text.height {
        lines.remove(0);
    }
    for line in lines {
        draw_wrapped(page, &mut text, line);
    }
    // Stepping by call, the tree follows the calls down. At speed that would only flicker.
    let follows = lesson == Lesson::Recursion && stepping != Stepping::ByMove;
    let calls =
        if follows { innermost_calls(&explanation.calls, tree.height) } else { &explanation.calls };
    call_tree::draw(page, tree, calls, setup, palette);
    if let Some(&call) = explanation.calls.first() {
        draw_counter(page, counter, call, setup, appearance);
    }
    explanation
}

/// The open calls that fit in a tree of this many rows, with a row left for the call that is next.
fn innermost_calls(open: &[RecursiveCall], rows: u16) -> &[RecursiveCall] {
    if open.first().is_none_or(|call| u16::from(call.size) <= rows) {
        return open;
    }
    &open[open.len().saturating_sub(rows.saturating_sub(1).into())..]
}

/// Draws the lowest bits of the move's number, large, with the moving disk's bit in its colour.
fn draw_counter(
    page: &mut Page,
    area: Rect,
    call: RecursiveCall,
    setup: &Setup,
    appearance: &Appearance,
) {
    let fits = |scale: &Scale| scale.digit().height < area.height;
    let holds_all = |scale: &Scale| scale.digit().width * u16::from(call.size) <= area.width;
    let scales: Vec<Scale> = Scale::all(appearance.charset).filter(fits).collect();
    let Some(&scale) = scales.iter().find(|scale| holds_all(scale)).or(scales.last()) else {
        return;
    };
    let (number, letter) = (call.made + 1, scale.digit());
    let shown = call.size.min((area.width / letter.width) as u8);
    let palette = &appearance.palette;
    for (column, size) in (0..).zip((1..=shown).rev()) {
        let is_moving = number.trailing_zeros() + 1 == u32::from(size);
        let (ink, caption_style) = if is_moving {
            (palette.ink(Hue::of_size(setup, size)), palette.key)
        } else {
            (palette.frame, palette.muted)
        };
        let corner = layout::Position::new(area.x + column * letter.width, area.y);
        let bit = if number >> (size - 1) & 1 == 1 { '1' } else { '0' };
        page.add(LargeDigit::new(bit, corner, scale, ink));
        let below = Rect::new(corner.x, area.y + letter.height, letter.width - 1, 1);
        page.line(below, Line::styled(format!("disk {size}"), caption_style).centered());
    }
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
