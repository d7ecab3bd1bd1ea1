use ratatui::layout::Rect;

use super::text::{Align, Line, Piece, Sheet, width, wrapped};
use crate::puzzle::Rules;
use crate::tui::action::Action;
use crate::tui::app::App;
use crate::tui::bindings::{BINDINGS, Binding};
use crate::tui::palette::Role;
use crate::words;

const RULES: &str = include_str!("../../../assets/help/rules.txt");

const KEYS_WIDTH: u16 = 12;
const COLUMN_WIDTH: u16 = 38;

pub fn lay_out(sheet: &mut Sheet, app: &App, page: Rect, scroll: usize) {
    let lines = lines(app, page);
    let spare = page.height.saturating_sub(lines.len() as u16);
    let width = text_width(page);
    let area = Rect::new(
        page.x + (page.width - width) / 2,
        page.y + spare / 3,
        width,
        page.height - spare / 3,
    );
    sheet.lines(area, lines.into_iter().skip(scroll.min(help_overflow(app))), Align::Left);
}

/// How many lines of the help do not fit in the window.
pub fn help_overflow(app: &App) -> usize {
    app.regions().map_or(0, |regions| {
        lines(app, regions.page).len().saturating_sub(regions.page.height.into())
    })
}

fn text_width(page: Rect) -> u16 {
    page.width.min(2 * COLUMN_WIDTH + 2)
}

fn lines(app: &App, page: Rect) -> Vec<Line> {
    let (setup, room) = (app.game.setup(), text_width(page));
    let mut lines = vec![
        vec![Piece::new(Role::Strong, format!("How to play: {}", setup.puzzle.title))],
        Line::new(),
    ];
    lines.extend(wrapped(
        vec![Piece::new(Role::Text, format!("{} {}", words::task(setup), RULES.trim()))],
        room,
    ));
    lines.push(Line::new());

    let keys: Vec<Line> = BINDINGS.iter().map(|binding| key_line(binding, setup.rules())).collect();
    let columns = usize::from(room / COLUMN_WIDTH);
    let rows = keys.len().div_ceil(columns);
    lines.extend((0..rows).map(|row| {
        keys.iter()
            .skip(row)
            .step_by(rows)
            .flat_map(|line| [line.clone(), vec![Piece::gap(2)]].concat())
            .collect()
    }));
    lines
}

/// Each key is a button, and the words are one for the first key.
fn key_line(binding: &Binding, rules: Rules) -> Line {
    let keys = binding
        .keys
        .iter()
        .filter(|(_, action)| !matches!(action, Action::Peg(peg) if *peg > rules.last_peg()));
    let mut line: Line =
        keys.map(|&(key, action)| Piece::new(Role::Key, format!("{key} ")).on(action)).collect();
    let (indent, rest) =
        (KEYS_WIDTH.saturating_sub(width(&line)).into(), (COLUMN_WIDTH - KEYS_WIDTH).into());
    line.push(
        Piece::new(Role::Text, format!("{:indent$}{:rest$}", "", binding.help))
            .on(binding.keys[0].1),
    );
    line
}
