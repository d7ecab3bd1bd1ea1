use ratatui::layout::Rect;

use super::{Context, Next, footer};
use crate::game::Stars;
use crate::keys::Action;
use crate::puzzle::{Contest, Puzzle, Seed, Setup};
use crate::store::Records;
use crate::tui::board::{Geometry, draw_picture};
use crate::tui::draw::{Align, Click, Page, Piece, Pieces, button, cut_top, size_buttons, wrapped};
use crate::tui::input::Input;
use crate::tui::palette::Role;
use crate::words::{self, Charset};

const WIDEST: u16 = 100;
const TALLEST: u16 = 28;

/// A caption, a base and a folded stack of twins.
const SMALLEST_PICTURE: u16 = 6;

pub struct Menu {
    /// What each line would open, in the order of the catalogue.
    setups: Vec<Setup>,
    selected: usize,
    records: Records,
}

impl Menu {
    pub fn new(context: &mut Context) -> Self {
        let records = context.engine.records().clone();
        let playing = context.game().setup();
        let offered = |puzzle: &'static Puzzle| {
            let size = if puzzle == playing.puzzle { playing.size() } else { puzzle.default_size };
            context.engine.standard_setup(puzzle, size)
        };
        let selected =
            Puzzle::all().iter().position(|puzzle| puzzle == playing.puzzle).unwrap_or(0);
        Self { setups: Puzzle::all().iter().map(offered).collect(), selected, records }
    }

    pub fn handle(&mut self, context: &Context, input: Input) -> Next {
        let action = match context.click(input, || self.page(context)) {
            Some(Click::Action(action)) => action,
            Some(Click::Item(line)) if std::mem::replace(&mut self.selected, line) == line => {
                Action::Enter
            }
            _ => return Next::Stay,
        };
        let (puzzle, size, lines) = (self.setup().puzzle, self.setup().size(), self.setups.len());
        let mut resize = |size| {
            if puzzle.sizes.contains(&size) {
                self.setups[self.selected] = context.engine.standard_setup(puzzle, size);
            }
        };
        match action {
            Action::Escape | Action::Menu => return Next::Board,
            Action::Help => return Next::Help,
            Action::Enter | Action::Space => return Next::Open(self.setup().clone()),
            Action::Up => self.selected = (self.selected + lines - 1) % lines,
            Action::Down => self.selected = (self.selected + 1) % lines,
            Action::Left | Action::FewerDisks => resize(size - 1),
            Action::Right | Action::MoreDisks => resize(size + 1),
            Action::Restart => {
                self.setups[self.selected] = Setup::standard(puzzle, size, Seed::random())
            }
            _ => return Next::anywhere(action).unwrap_or(Next::Stay),
        }
        Next::Stay
    }

    pub fn page(&self, context: &Context) -> Page {
        let ((body, last_row), keymap) = (context.body_and_footer(), &context.keymap);
        let mut page = Page::default();
        draw(&mut page, self, body, context.appearance.charset);
        let buttons = [
            Some((3, footer::pair(keymap, Action::Up, Action::Down, "Choose"))),
            Some((5, footer::pair(keymap, Action::Left, Action::Right, "Size"))),
            Some((0, button(keymap, Action::Enter, "Play"))),
            self.setup()
                .puzzle
                .is_seeded()
                .then(|| (4, button(keymap, Action::Restart, "New scramble"))),
            Some((1, button(keymap, Action::Escape, "Back"))),
        ];
        footer::draw(&mut page, last_row, buttons.into_iter().flatten().collect());
        page
    }

    fn setup(&self) -> &Setup {
        &self.setups[self.selected]
    }
}

fn draw(page: &mut Page, menu: &Menu, body: Rect, charset: Charset) {
    let (width, height) = (body.width.min(WIDEST), body.height.min(TALLEST));
    let mut rest = Rect::new(
        body.x + (body.width - width) / 2,
        body.y + (body.height - height) / 3,
        width,
        height,
    );
    let gap = u16::from(height >= 20);
    page.line(
        cut_top(&mut rest, 1 + gap),
        vec![Piece::new(Role::Strong, "Choose a puzzle")],
        Align::Left,
    );

    let list = cut_top(&mut rest, (menu.setups.len() as u16).min(height - 7));
    let first = (menu.selected + 2).min(menu.setups.len()).saturating_sub(list.height.into());
    page.lines(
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
    page.lines(cut_top(&mut rest, (task.len() as u16).max(2)), task, Align::Left);
    rest.height -= gap;
    ends(page, setup, rest, charset)
}

fn entry(menu: &Menu, index: usize, room: u16) -> Pieces {
    let setup = &menu.setups[index];
    let is_selected = index == menu.selected;
    let title = Piece::new(
        if is_selected { Role::Chosen } else { Role::Text },
        format!(" {:<15}", setup.puzzle.title),
    );
    let count =
        Piece::new(Role::Text, format!("{:>9} ", words::disk_count(setup.puzzle, setup.size())));
    let buttons = if is_selected { size_buttons() } else { vec![Piece::gap(6).for_item(index)] };
    let record =
        menu.records.get(Contest::Free(setup.puzzle, setup.size())).map(|record| match room {
            ..70 => Piece::new(Role::Good, if record.stars == Stars::Perfect { "  ★" } else { "" }),
            _ => Piece::new(
                Role::Muted,
                format!("   Best: {}", words::record_summary(record).unwrap_or_default()),
            ),
        });
    [title.for_item(index), count.for_item(index)]
        .into_iter()
        .chain(buttons)
        .chain(record)
        .collect()
}

/// The start and the goal: drawn where there is room, and otherwise written.
fn ends(page: &mut Page, setup: &Setup, area: Rect, charset: Charset) {
    let ends = [("Start", &setup.start), ("Goal", &setup.goal)];
    let half = area.width / 2 - 1;
    if area.height < SMALLEST_PICTURE || half < 8 * u16::from(setup.rules().pegs) {
        let line = |(caption, position)| {
            vec![
                Piece::new(Role::Muted, format!("{caption:<6}")),
                Piece::new(Role::Text, format!("{position}")),
            ]
        };
        page.lines(area, ends.map(line), Align::Left);
        return;
    }
    let tallest = setup.start.height().max(setup.goal.height()) as u16;
    let height = (tallest + 2).min(area.height - 1);
    let top = area.y + (area.height - 1 - height).min(1);
    for ((caption, position), x) in ends.into_iter().zip([area.x, area.right() - half]) {
        page.line(
            Rect::new(x, top + height, half, 1),
            vec![Piece::new(Role::Muted, caption)],
            Align::Centre,
        );
        let board = Geometry::picture(Rect::new(x, top, half, height), setup, position, charset);
        draw_picture(page, &board, setup, position);
    }
}
