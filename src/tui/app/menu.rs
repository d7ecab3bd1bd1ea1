use super::{App, Screen, Shelf};
use crate::puzzle::{Puzzle, Seed, Setup, Size};
use crate::store::Records;
use crate::tui::action::Action;

pub struct Menu {
    /// What each line would open, in the order of the catalogue.
    pub setups: Vec<Setup>,
    pub selected: usize,
    pub records: Records,
}

impl Menu {
    pub(super) fn new(playing: &Setup, shelf: &mut Shelf) -> Self {
        let size = |puzzle: &Puzzle| {
            if puzzle == playing.puzzle { playing.size() } else { puzzle.default_size }
        };
        Self {
            setups: Puzzle::all()
                .iter()
                .map(|puzzle| offered(puzzle, size(puzzle), playing, shelf))
                .collect(),
            selected: line_of(playing.puzzle),
            records: shelf.store.records().clone(),
        }
    }

    pub fn setup(&self) -> &Setup {
        &self.setups[self.selected]
    }
}

fn line_of(puzzle: &Puzzle) -> usize {
    Puzzle::all().iter().position(|other| other == puzzle).unwrap_or(0)
}

fn offered(puzzle: &'static Puzzle, size: Size, playing: &Setup, shelf: &Shelf) -> Setup {
    if playing.is_standard_at(puzzle, size) {
        playing.clone()
    } else {
        shelf.standard_setup(puzzle, size)
    }
}

impl App {
    pub(super) fn act_in_menu(&mut self, mut menu: Menu, action: Action) {
        let (puzzle, size, lines) = (menu.setup().puzzle, menu.setup().size(), menu.setups.len());
        let mut resize = |size| {
            if puzzle.sizes.contains(&size) {
                menu.setups[menu.selected] = offered(puzzle, size, self.game.setup(), &self.shelf);
            }
        };
        match action {
            Action::Escape | Action::Menu => return,
            Action::Help => return self.act_on_board(action),
            Action::Enter | Action::Space => return self.open(menu.setup()),
            Action::Select(clicked) if clicked == puzzle => return self.open(menu.setup()),
            Action::Select(clicked) => menu.selected = line_of(clicked),
            Action::Up => menu.selected = (menu.selected + lines - 1) % lines,
            Action::Down => menu.selected = (menu.selected + 1) % lines,
            Action::Left | Action::FewerDisks => resize(size - 1),
            Action::Right | Action::MoreDisks => resize(size + 1),
            Action::Restart => {
                menu.setups[menu.selected] = Setup::standard(puzzle, size, Seed::random())
            }
            _ => {}
        }
        self.screen = Screen::Menu(menu);
    }

    fn open(&mut self, setup: &Setup) {
        if setup != self.game.setup() {
            let game = self.shelf.take_exactly(setup.clone());
            self.switch_to(game);
        }
    }
}
