//! The rows of the menu, with their stars.

use jiff::civil::Date;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::game::Stars;
use crate::puzzle::{Chapter, GameId, Puzzle, Setup, Size};
use crate::solver::Solver;
use crate::store::Records;
use crate::text;
use crate::tui::palette::Palette;
use crate::tui::render::{Click, Page};
use crate::tui::widgets::{ButtonLine, fitting, joined, stars};

const NAME_WIDTH: usize = 18;

/// A line of the menu. A chapter has a cell for each level, and a puzzle one for each size.
pub struct Row {
    pub kind: Kind,
    pub chosen: usize,
    /// The cell that was chosen at first. Those that lead up to it are shown with it.
    pub opened_at: usize,
}

pub enum Kind {
    Continue(Setup),
    /// The daily puzzle or the riddle.
    Today(Setup),
    Chapter(&'static Chapter),
    Free(&'static Puzzle),
}

impl Row {
    pub fn cells(&self) -> usize {
        match self.kind {
            Kind::Continue(_) | Kind::Today(_) => 1,
            Kind::Chapter(chapter) => chapter.levels.len(),
            Kind::Free(puzzle) => puzzle.sizes.len(),
        }
    }

    pub fn record_key(&self, cell: usize) -> Option<GameId> {
        match &self.kind {
            Kind::Continue(setup) | Kind::Today(setup) => setup.record_key(),
            Kind::Chapter(chapter) => Some(chapter.levels[cell].record_key()),
            &Kind::Free(puzzle) => Some(GameId::Standard(puzzle, size_of(puzzle, cell))),
        }
    }

    /// The cell of a set-up that belongs to this row.
    pub fn cell_of(&self, setup: &Setup) -> Option<usize> {
        match (&self.kind, setup.id) {
            (Kind::Chapter(chapter), GameId::Level(level)) => {
                chapter.levels.iter().position(|other| other == level)
            }
            (&Kind::Free(puzzle), _) if setup.puzzle == puzzle && setup.is_free_play() => {
                Some(cell_of_size(puzzle, setup.size()))
            }
            _ => None,
        }
    }
}

pub fn size_of(puzzle: &Puzzle, cell: usize) -> Size {
    puzzle.sizes.start() + cell as Size
}

pub fn cell_of_size(puzzle: &Puzzle, size: Size) -> usize {
    (size - puzzle.sizes.start()).into()
}

pub struct List<'a> {
    pub rows: &'a [Row],
    pub selected: usize,
    pub records: &'a Records,
    pub today: Date,
    pub palette: &'a Palette,
}

impl List<'_> {
    /// Draws the list, scrolled to keep the selected row in view.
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
                lines.extend((height >= self.rows.len() + 4).then(ButtonLine::default));
                lines.push(Span::styled(text, self.palette.muted).into());
            }
            last_heading = heading;
            selected = if index == self.selected { lines.len() } else { selected };
            lines.push(self.line(index, area.width));
            lines.extend(is_airy.then(ButtonLine::default));
        }
        let first = selected.saturating_sub(height / 2).min(lines.len().saturating_sub(height));
        for (line, cells) in lines.into_iter().skip(first).zip(area.rows()) {
            line.draw(page, cells);
        }
    }

    fn line(&self, index: usize, room: u16) -> ButtonLine {
        let row = &self.rows[index];
        let (name, name_width) = match &row.kind {
            Kind::Continue(_) => ("Continue", 9),
            Kind::Today(Setup { id: GameId::Riddle(_), .. }) => ("Riddle", 9),
            Kind::Today(_) => ("Today", 9),
            Kind::Chapter(chapter) => (chapter.title.as_str(), NAME_WIDTH),
            Kind::Free(puzzle) => (puzzle.title, NAME_WIDTH - 3),
        };
        let (mark, style) =
            if index == self.selected { ("▸", self.palette.key) } else { (" ", Style::new()) };
        let name = ButtonLine::from(Span::styled(format!("{mark}{name:name_width$}"), style));
        let room = room.saturating_sub(name_width as u16 + 1);
        let line = match &row.kind {
            Kind::Continue(setup) => name.then(Span::raw(text::setup_name(setup))),
            Kind::Today(setup) => name.then(self.day_puzzle(row, setup, room)),
            Kind::Chapter(_) | Kind::Free(_) => name.then(self.cells(index, room)),
        };
        line.on(Click::MenuCell { row: index, cell: row.chosen })
    }

    fn day_puzzle(&self, row: &Row, setup: &Setup, room: u16) -> Line<'static> {
        let is_daily = matches!(setup.id, GameId::Daily(_));
        let streak = Some(self.records.streak(self.today)).filter(|&days| is_daily && days > 0);
        let shortest = Solver::shortest_if_quick(setup).map(|moves| text::counted(moves, "move"));
        let parts = [
            Some((2, Line::from(setup.puzzle.title))),
            shortest.map(|moves| (3, Span::styled(moves, self.palette.muted).into())),
            Some((0, stars(self.stars(row, 0), self.palette))),
            streak.map(|days| (1, Span::styled(text::streak(days), self.palette.good).into())),
        ];
        let shown =
            fitting(parts.into_iter().flatten().collect(), room, 2, |part| part.width() as u16);
        joined(shown, &Span::raw("  "))
    }

    /// As many cells as fit around the chosen one, with arrows to the rest.
    fn cells(&self, index: usize, room: u16) -> ButtonLine {
        let (row, room, palette) = (&self.rows[index], usize::from(room), self.palette);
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
        // The row moves a page at a time, so that a cell stays under the pointer for the click that opens it.
        let first_page = (row.opened_at + 1).saturating_sub(count);
        let into_page = (row.chosen + count - first_page % count) % count;
        let first = row.chosen.saturating_sub(into_page).min(row.cells() - count);
        let click = |cell| Click::MenuCell { row: index, cell };
        let arrow = |symbol, cell: Option<usize>| match cell.filter(|&cell| cell < row.cells()) {
            Some(cell) => ButtonLine::from(Span::styled(symbol, palette.key)).on(click(cell)),
            None => Span::raw(" ").into(),
        };
        let button = |cell| {
            let mut line = match (&row.kind, self.stars(row, cell)) {
                // Without room for both, a level shows its number until it has a star.
                (Kind::Chapter(chapter), Stars::None) if each == 4 => {
                    Span::styled(format!("{:>2} ", chapter.levels[cell].number), palette.muted)
                        .into()
                }
                (_, won) => Line::from_iter(
                    [Span::styled(number(cell), palette.muted)]
                        .into_iter()
                        .chain(stars(won, palette)),
                ),
            };
            if (index, cell) == (self.selected, row.chosen) {
                line.iter_mut().for_each(|span| span.style = palette.chosen);
            }
            ButtonLine::from(line + Span::raw(" ")).on(click(cell))
        };
        let cells = (first..first + count)
            .map(button)
            .fold(arrow("‹", first.checked_sub(1)), ButtonLine::then);
        cells.then(arrow("›", Some(first + count)))
    }

    fn stars(&self, row: &Row, cell: usize) -> Stars {
        row.record_key(cell).map_or(Stars::None, |key| self.records.stars(key))
    }
}
