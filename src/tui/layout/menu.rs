use ratatui::layout::Rect;

use super::regions::cut_top;
use super::text::{Align, Line, Piece, Sheet, size_buttons, wrapped};
use super::{Board, Picture};
use crate::puzzle::Setup;
use crate::tui::action::Action;
use crate::tui::app::Menu;
use crate::tui::palette::Role;
use crate::words::{self, Charset};

const WIDEST: u16 = 100;
const TALLEST: u16 = 28;

/// A caption, a base and a folded stack of twins.
const SMALLEST_PICTURE: u16 = 6;

pub fn lay_out<'a>(
    sheet: &mut Sheet,
    menu: &'a Menu,
    page: Rect,
    charset: Charset,
) -> Vec<Picture<'a>> {
    let (width, height) = (page.width.min(WIDEST), page.height.min(TALLEST));
    let mut rest = Rect::new(
        page.x + (page.width - width) / 2,
        page.y + (page.height - height) / 3,
        width,
        height,
    );
    let gap = u16::from(height >= 20);
    sheet.line(
        cut_top(&mut rest, 1 + gap),
        vec![Piece::new(Role::Strong, "Choose a puzzle")],
        Align::Left,
    );

    let list = cut_top(&mut rest, (menu.setups.len() as u16).min(height - 7));
    let first = (menu.selected + 2).min(menu.setups.len()).saturating_sub(list.height.into());
    sheet.lines(
        list,
        (first..menu.setups.len()).map(|index| entry(menu, index, width)),
        Align::Left,
    );
    cut_top(&mut rest, gap);

    let setup = menu.setup();
    let seed = setup.seed.map(|seed| Piece::new(Role::Muted, format!(" Seed {}.", seed.0)));
    let task = wrapped(
        [Piece::new(Role::Text, setup.puzzle.task)].into_iter().chain(seed).collect(),
        width,
    );
    sheet.lines(cut_top(&mut rest, (task.len() as u16).max(2)), task, Align::Left);
    rest.height -= gap;
    ends(sheet, setup, rest, charset)
}

fn entry(menu: &Menu, index: usize, room: u16) -> Line {
    let setup = &menu.setups[index];
    let (select, is_selected) = (Action::Select(setup.puzzle), index == menu.selected);
    let title = Piece::new(
        if is_selected { Role::Chosen } else { Role::Text },
        format!(" {:<15}", setup.puzzle.title),
    );
    let count =
        Piece::new(Role::Text, format!("{:>9} ", words::disk_count(setup.puzzle, setup.size())));
    let buttons = if is_selected { size_buttons() } else { vec![Piece::gap(6).on(select)] };
    let record = menu.records.get(setup.puzzle, setup.size()).map(|record| match room {
        ..70 => Piece::new(Role::Good, if record.perfect { "  ★" } else { "" }),
        _ => Piece::new(Role::Muted, format!("   Best: {}", words::record_summary(record))),
    });
    [title.on(select), count.on(select)].into_iter().chain(buttons).chain(record).collect()
}

/// The start and the goal: drawn where there is room, and otherwise written.
fn ends<'a>(sheet: &mut Sheet, setup: &'a Setup, area: Rect, charset: Charset) -> Vec<Picture<'a>> {
    let ends = [("Start", &setup.start), ("Goal", &setup.goal)];
    let half = area.width / 2 - 1;
    if area.height < SMALLEST_PICTURE || half < 8 * u16::from(setup.rules().pegs) {
        let line = |(caption, position)| {
            vec![
                Piece::new(Role::Muted, format!("{caption:<6}")),
                Piece::new(Role::Text, format!("{position}")),
            ]
        };
        sheet.lines(area, ends.map(line), Align::Left);
        return Vec::new();
    }
    let tallest = setup.start.height().max(setup.goal.height()) as u16;
    let height = (tallest + 2).min(area.height - 1);
    let top = area.y + (area.height - 1 - height).min(1);
    let picture = |((caption, position), x)| {
        sheet.line(
            Rect::new(x, top + height, half, 1),
            vec![Piece::new(Role::Muted, caption)],
            Align::Centre,
        );
        Picture {
            board: Board::picture(Rect::new(x, top, half, height), setup, position, charset),
            setup,
            position,
        }
    };
    ends.into_iter().zip([area.x, area.right() - half]).map(picture).collect()
}
