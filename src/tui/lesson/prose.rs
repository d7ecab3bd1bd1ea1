//! A lesson in words. With room to be projected, it also has its procedure and the call tree.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{self, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::call_tree;
use crate::puzzle::{Position, Setup};
use crate::solver::RecursiveCall;
use crate::text::{Explanation, Lesson, Stress};
use crate::tui::appearance::Appearance;
use crate::tui::palette::{Hue, Palette};
use crate::tui::render::Page;
use crate::tui::widgets::{LargeDigit, Scale, draw_wrapped, wrapped_height};

/// From this width the procedure stands beside the words.
const WIDE: u16 = 110;
const CODE_WIDTH: u16 = 64;

/// The rows that the words get beside the procedure.
const TEXT_ROWS: u16 = 7;

/// The rows that a lesson would like, counting its heading.
pub fn rows_wanted(stage: Rect, setup: &Setup) -> u16 {
    match (stage.width, stage.height) {
        (WIDE.., 30..) => {
            (TEXT_ROWS + 4 + call_tree::levels(setup.size(), stage.width)).min(stage.height / 2)
        }
        (..80, ..22) => 7,
        (..80, _) => 9,
        (_, ..27) => 7,
        _ => 10,
    }
}

/// Where the parts of a lesson go. A part that has no room is empty.
#[derive(Clone, Copy)]
pub struct ProseLayout {
    code: Rect,
    text: Rect,
    tree: Rect,
}

impl ProseLayout {
    pub fn new(area: Rect) -> Self {
        let [words, tree] = if area.height >= TEXT_ROWS + 5 {
            let rows = Layout::vertical([Length(1), Length(TEXT_ROWS), Length(1), Fill(1)]);
            let [_, words, _, tree] = area.layout(&rows);
            [words, tree]
        } else {
            [area, Rect::ZERO]
        };
        let code_width = if area.width >= WIDE { CODE_WIDTH } else { 0 };
        let [code, text] = words.layout(&Layout::horizontal([Length(code_width), Fill(1)]));
        Self { code, text, tree }
    }
}

pub fn draw(
    page: &mut Page,
    layout: ProseLayout,
    lesson: Lesson,
    setup: &Setup,
    position: &Position,
    appearance: &Appearance,
) -> Explanation {
    let ProseLayout { code, mut text, tree } = layout;
    let explanation = lesson.explain(setup, position, text.width.into(), text.height.into());

    // Where rows are short the last lines are kept, since they say what happens next.
    let palette = &appearance.palette;
    let mut lines: Vec<Line> = explanation.lines.iter().map(|line| styled(line, palette)).collect();
    while lines.len() > 1 && wrapped_height(&lines, text.width) > text.height {
        lines.remove(0);
    }
    for line in lines {
        draw_wrapped(page, &mut text, line);
    }
    page.lines(code, explanation.code.iter().map(|line| styled(line, palette)));
    if let Some(call) = explanation.call {
        call_tree::draw(page, tree, call, setup, palette);
        if lesson == Lesson::Binary {
            draw_counter(page, code, call, setup, appearance);
        }
    }
    explanation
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

fn styled(line: &[(Stress, String)], palette: &Palette) -> Line<'static> {
    let style = |stress| match stress {
        Stress::Normal => Style::new(),
        Stress::Aside => palette.muted,
        Stress::Due => palette.key,
    };
    line.iter().map(|(stress, text)| Span::styled(text.clone(), style(*stress))).collect()
}
