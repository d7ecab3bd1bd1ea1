//! A view in words. With room to be projected, it also has its procedure and the call tree.

use ratatui::layout::Rect;

use super::call_tree;
use crate::puzzle::{Position, Setup};
use crate::solver::RecursiveCall;
use crate::text::{Explanation, Lesson, Stress};
use crate::tui::appearance::Appearance;
use crate::tui::draw::{Align, Bitmap, Page, Piece, Pieces, Scale, cut_bottom, cut_top, wrapped};
use crate::tui::input::Spot;
use crate::tui::palette::{Hue, Role};

/// From this width the procedure stands beside the words.
const WIDE: u16 = 110;
const CODE_WIDTH: u16 = 64;

/// Of the words, beside the procedure.
const TEXT_ROWS: u16 = 7;

/// With the heading.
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

pub fn draw(
    page: &mut Page,
    mut area: Rect,
    lesson: Lesson,
    setup: &Setup,
    position: &Position,
    appearance: &Appearance,
) -> Explanation {
    let mut tree = Rect::ZERO;
    if area.height >= TEXT_ROWS + 5 {
        let rows = area.height - TEXT_ROWS - 2;
        cut_top(&mut area, 1);
        tree = cut_bottom(&mut area, rows);
        cut_bottom(&mut area, 1);
    }
    let beside = if area.width >= WIDE { CODE_WIDTH } else { 0 };
    let (code, text) = (
        Rect { width: beside, ..area },
        Rect { x: area.x + beside, width: area.width - beside, ..area },
    );
    let explanation = lesson.explain(setup, position, text.width.into(), text.height.into());

    // Where rows are short the last lines are kept, since they say what happens next.
    let paragraphs = explanation.lines.iter().map(|line| wrapped(pieces(line), text.width));
    let mut lines: Vec<Pieces> = Vec::new();
    for paragraph in paragraphs.rev() {
        if !lines.is_empty() && lines.len() + paragraph.len() > text.height.into() {
            break;
        }
        lines.splice(..0, paragraph);
    }
    page.lines(text, lines, Align::Left);
    page.lines(code, explanation.code.iter().map(|line| pieces(line)), Align::Left);
    if let Some(call) = explanation.call {
        call_tree::draw(page, tree, call, setup);
        if lesson == Lesson::Binary {
            draw_counter(page, code, call, setup, appearance);
        }
    }
    explanation
}

/// The lowest bits of the move's number, large, with that of the moving disk in its colour.
fn draw_counter(
    page: &mut Page,
    area: Rect,
    call: RecursiveCall,
    setup: &Setup,
    appearance: &Appearance,
) {
    let fits = |scale: &Scale| scale.letter().height < area.height;
    let holds_all = |scale: &Scale| scale.letter().width * u16::from(call.size) <= area.width;
    let scales: Vec<Scale> = Scale::all(appearance.charset).filter(fits).collect();
    let Some(&scale) = scales.iter().find(|scale| holds_all(scale)).or(scales.last()) else {
        return;
    };
    let (number, letter) = (call.made + 1, scale.letter());
    let shown = call.size.min((area.width / letter.width) as u8);
    for (place, size) in (0..).zip((1..=shown).rev()) {
        let is_moving = number.trailing_zeros() + 1 == u32::from(size);
        let role = if is_moving { Role::Ink(Hue::of_size(setup, size)) } else { Role::Frame };
        let corner = Spot::new(area.x + place * letter.width, area.y);
        page.add(Bitmap::letter(
            if number >> (size - 1) & 1 == 1 { '1' } else { '0' },
            corner,
            scale,
            role,
        ));
        let caption =
            Piece::new(if is_moving { Role::Key } else { Role::Muted }, format!("disk {size}"));
        page.line(
            Rect::new(corner.x, area.y + letter.height, letter.width - 1, 1),
            vec![caption],
            Align::Centre,
        );
    }
}

fn pieces(line: &[(Stress, String)]) -> Pieces {
    let role = |stress| match stress {
        Stress::Normal => Role::Text,
        Stress::Aside => Role::Muted,
        Stress::Due => Role::Key,
    };
    line.iter().map(|(stress, text)| Piece::new(role(*stress), text)).collect()
}
