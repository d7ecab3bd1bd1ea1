//! The rows of the menu, with their stars.

use jiff::civil::Date;
use ratatui::layout::Rect;

use super::row::{Kind, Row, size_of};
use crate::game::Stars;
use crate::solver::Solver;
use crate::store::Records;
use crate::text;
use crate::tui::draw::{Align, Page, Piece, Pieces, fitted, joined, stars, width};
use crate::tui::palette::Role;

/// More than any row has.
const CELLS: usize = 100;

const NAME_WIDTH: usize = 18;

/// The row and the cell that a click was on.
pub fn place_of(item: usize) -> (usize, usize) {
    (item / CELLS, item % CELLS)
}

pub struct List<'a> {
    pub rows: &'a [Row],
    pub selected: usize,
    pub records: &'a Records,
    pub today: Date,
}

impl List<'_> {
    /// Scrolled to keep the selected row in view.
    pub fn draw(&self, page: &mut Page, area: Rect) {
        let height = usize::from(area.height);
        let is_airy = height >= 2 * self.rows.len() + 4;
        let (mut lines, mut selected, mut last_heading) = (Vec::new(), 0, None);
        for (index, row) in self.rows.iter().enumerate() {
            let heading = match row.kind {
                Kind::Continue(_) | Kind::Today(_) => None,
                Kind::Chapter(_) => Some("Levels"),
                Kind::Free(_) => Some("Free play"),
            };
            if let Some(text) = heading.filter(|_| heading != last_heading) {
                lines.extend((height >= self.rows.len() + 4).then(Pieces::new));
                lines.push(vec![Piece::new(Role::Muted, text)]);
            }
            last_heading = heading;
            selected = if index == self.selected { lines.len() } else { selected };
            lines.push(self.line(index, area.width));
            lines.extend(is_airy.then(Pieces::new));
        }
        let first = selected.saturating_sub(height / 2).min(lines.len().saturating_sub(height));
        page.lines(area, lines.into_iter().skip(first), Align::Left);
    }

    fn line(&self, index: usize, room: u16) -> Pieces {
        let (row, is_selected) = (&self.rows[index], index == self.selected);
        let (name, name_width) = match &row.kind {
            Kind::Continue(_) => ("Continue", 9),
            Kind::Today(_) => ("Today", 9),
            Kind::Chapter(chapter) => (chapter.title.as_str(), NAME_WIDTH),
            Kind::Free(puzzle) => (puzzle.title, NAME_WIDTH - 3),
        };
        let (mark, role) = if is_selected { ("▸", Role::Key) } else { (" ", Role::Text) };
        let name = Piece::new(role, format!("{mark}{name:name_width$}"));
        let room = room.saturating_sub(name_width as u16 + 1);
        let own = |piece: Piece| {
            if piece.click.is_some() { piece } else { piece.for_item(index * CELLS + row.chosen) }
        };
        let rest = match &row.kind {
            Kind::Continue(setup) => vec![Piece::new(Role::Text, text::setup_name(setup))],
            Kind::Today(setup) => {
                let streak = Some(self.records.streak(self.today)).filter(|&days| days > 0);
                let parts = [
                    Some((2, vec![Piece::new(Role::Text, setup.puzzle.title)])),
                    Solver::shortest_if_quick(setup).map(|moves| {
                        (3, vec![Piece::new(Role::Muted, text::counted(moves, "move"))])
                    }),
                    Some((0, stars(self.stars(row, 0)))),
                    streak.map(|days| (1, vec![Piece::new(Role::Good, text::streak(days))])),
                ];
                joined(
                    fitted(parts.into_iter().flatten().collect(), room, 2, |part| width(part)),
                    &Piece::gap(2),
                )
            }
            Kind::Chapter(_) | Kind::Free(_) => self.cells(index, room),
        };
        [name].into_iter().chain(rest).map(own).collect()
    }

    /// As many as fit around the chosen one, with arrows to the rest.
    fn cells(&self, index: usize, room: u16) -> Pieces {
        let (row, room) = (&self.rows[index], usize::from(room));
        let number = |cell| match row.kind {
            Kind::Free(puzzle) => format!("{:>2} ", size_of(puzzle, cell)),
            Kind::Chapter(chapter) if room >= 7 * 7 => {
                format!("{:>2} ", chapter.levels[cell].number)
            }
            _ => String::new(),
        };
        let each = 4 + number(0).len();
        let count = if each * row.cells() <= room {
            row.cells()
        } else {
            (room.saturating_sub(2) / each).max(1)
        };
        // A page at a time, so that a cell stays under the pointer for the click that opens it.
        let home = (row.opened_at + 1).saturating_sub(count);
        let first = row
            .chosen
            .saturating_sub((row.chosen + CELLS * count - home) % count)
            .min(row.cells() - count);
        let arrow = |symbol, cell: Option<usize>| match cell.filter(|&cell| cell < row.cells()) {
            Some(cell) => Piece::new(Role::Key, symbol).for_item(index * CELLS + cell),
            None => Piece::gap(1),
        };
        let mut line = vec![arrow("‹", first.checked_sub(1))];
        for cell in first..first + count {
            let mut pieces = match (&row.kind, self.stars(row, cell)) {
                // Without room for both, a level shows its number until it has a star.
                (Kind::Chapter(chapter), Stars::None) if each == 4 => {
                    vec![Piece::new(Role::Muted, format!("{:>2} ", chapter.levels[cell].number))]
                }
                _ => [vec![Piece::new(Role::Muted, number(cell))], stars(self.stars(row, cell))]
                    .concat(),
            };
            if (index, cell) == (self.selected, row.chosen) {
                pieces.iter_mut().for_each(|piece| piece.role = Role::Chosen);
            }
            line.extend(
                pieces
                    .into_iter()
                    .chain([Piece::gap(1)])
                    .map(|piece| piece.for_item(index * CELLS + cell)),
            );
        }
        line.push(arrow("›", Some(first + count)));
        line
    }

    fn stars(&self, row: &Row, cell: usize) -> Stars {
        row.record_key(cell).map_or(Stars::None, |key| self.records.stars(key))
    }
}
