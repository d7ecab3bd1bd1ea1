//! The page of free play: the puzzles and the riddles, and the chosen one's rule, picture and sizes.

use hanoi::dealer::random_riddle;
use hanoi::game::Stars;
use hanoi::puzzle::{Difficulty, DiskSize, GameId, Puzzle, Seed, Setup};
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Row, StatefulWidget, Table, Widget};

use super::choices::{Choice, Choices};
use super::parts::{Selection, TILE};
use super::picture::StartAndGoal;
use super::{MenuPage, SIDE_BY_SIDE};
use crate::keys::Action;
use crate::store::Records;
use crate::text;
use crate::tui::context::AppContext;
use crate::tui::render::{ButtonsAndImages, Click};
use crate::tui::widgets::{Buttons, ListScrollbar, Scroll, stepped, wrapped, wrapped_height};

const LIST_WIDTH: u16 = 22;

/// With fewer rows than this, the sizes are a line and not tiles.
const ROWS_FOR_TILES: u16 = 16;

pub struct FreePlayPage {
    entries: Vec<Entry>,
    chosen: usize,
    /// At first this is the game on the board, which may have its own start and goal.
    setup: Setup,
    list: Scroll,
    tiles: Scroll,
}

/// A row of the list, with what is chosen for it.
#[derive(Clone, Copy, PartialEq)]
enum Entry {
    Puzzle(&'static Puzzle, DiskSize),
    Riddles(Difficulty),
}

impl Entry {
    /// None for a game of another page.
    fn of(setup: &Setup) -> Option<Self> {
        let puzzle = setup.is_free_play().then(|| Self::Puzzle(setup.puzzle, setup.size()));
        puzzle.or(setup.id.difficulty().map(Self::Riddles))
    }

    fn title(self) -> &'static str {
        match self {
            Self::Puzzle(puzzle, _) => puzzle.title,
            Self::Riddles(_) => "Riddles",
        }
    }

    /// The same row with each of its sizes or difficulties.
    fn all(self) -> Vec<Self> {
        match self {
            Self::Puzzle(puzzle, _) => {
                puzzle.sizes.clone().map(|size| Self::Puzzle(puzzle, size)).collect()
            }
            Self::Riddles(_) => Difficulty::ALL.map(Self::Riddles).into(),
        }
    }

    fn place(self) -> usize {
        self.all().iter().position(|&other| other == self).unwrap_or(0)
    }

    fn click(self) -> Click {
        match self {
            Self::Puzzle(_, size) => Click::Size(size),
            Self::Riddles(difficulty) => Click::Difficulty(difficulty),
        }
    }

    fn stars(self, records: &Records) -> Stars {
        match self {
            Self::Puzzle(puzzle, size) => records.stars(GameId::Standard(puzzle, size)),
            Self::Riddles(difficulty) => {
                records.riddle_record(difficulty).map_or(Stars::None, |record| record.stars)
            }
        }
    }

    fn choice(self, records: &Records) -> Choice {
        let (label, name) = match self {
            Self::Puzzle(puzzle, size) => (size.to_string(), text::disk_count(puzzle, size)),
            Self::Riddles(difficulty) => (difficulty.to_string(), difficulty.to_string()),
        };
        Choice { label, name, won: self.stars(records), click: self.click() }
    }

    fn setup(self, cx: &AppContext) -> Setup {
        match self {
            Self::Puzzle(puzzle, size) => cx.engine.standard_setup(puzzle, size),
            Self::Riddles(difficulty) => cx.engine.riddle_setup(difficulty),
        }
    }

    /// None unless a seed deals it.
    fn dealt_anew(self, last: &Setup) -> Option<Setup> {
        match self {
            Self::Puzzle(puzzle, size) => {
                puzzle.is_seeded().then(|| Setup::standard(puzzle, size, Seed::random()))
            }
            Self::Riddles(difficulty) => Some(random_riddle(difficulty, Some(last))),
        }
    }
}

impl FreePlayPage {
    /// Chooses the game if it is one of this page. The other puzzles get a size that is not won.
    pub fn new(cx: &AppContext, game: &Setup) -> Self {
        let not_won = |puzzle: &'static Puzzle| {
            let mut sizes =
                (puzzle.default_size..=*puzzle.sizes.end()).map(|size| Entry::Puzzle(puzzle, size));
            let open = sizes.find(|entry| entry.stars(cx.records()) == Stars::None);
            open.unwrap_or(Entry::Puzzle(puzzle, puzzle.default_size))
        };
        let riddles = Entry::Riddles(cx.records().riddle_difficulty());
        let mut entries: Vec<Entry> = Puzzle::all().iter().map(not_won).chain([riddles]).collect();
        let (chosen, setup) = match Entry::of(game) {
            Some(played) => {
                let row =
                    entries.iter().position(|entry| entry.all().contains(&played)).unwrap_or(0);
                entries[row] = played;
                (row, game.clone())
            }
            None => (0, entries[0].setup(cx)),
        };
        Self { entries, chosen, setup, list: Scroll::default(), tiles: Scroll::default() }
    }

    fn entry(&self) -> Entry {
        self.entries[self.chosen]
    }

    fn render_list(
        &self,
        area: Rect,
        buffer: &mut Buffer,
        state: &mut ButtonsAndImages,
        cx: &AppContext,
    ) {
        let palette = cx.palette();
        let (list, count) = (Rect { width: LIST_WIDTH, ..area }, self.entries.len());
        let pitch = (area.height / count as u16).clamp(1, 2);
        let shown = self.list.shown(self.chosen, count, area.height.into());
        let (mut rows, mut stars_width) = (Vec::new(), 0);
        for (index, cells) in shown.clone().zip(list.rows().step_by(pitch.into())) {
            let entry = self.entries[index];
            let name = Selection::of(index, self.chosen).name(entry.title(), palette);
            let stars = |each: Entry| each.stars(cx.records()).count();
            let won = match entry.all().into_iter().map(stars).sum::<usize>() {
                0 => Line::default(),
                won => {
                    Span::styled(format!("{won} "), palette.muted) + Span::styled("★", palette.star)
                }
            };
            stars_width = stars_width.max(won.width() as u16);
            rows.push(Row::new([name.into(), won.right_aligned()]).height(pitch));
            state.button(cells, Click::MenuItem(index));
        }
        let table = Table::new(rows, [Fill(1), Length(stars_width)]).column_spacing(0);
        Widget::render(table, list, buffer);
        ListScrollbar { shown, count, click: Click::MenuItem, palette }.render(area, buffer, state);
    }
}

impl MenuPage for FreePlayPage {
    fn setup(&self, _: &AppContext) -> Option<Setup> {
        Some(self.setup.clone())
    }

    fn choose(&mut self, cx: &AppContext, click: Click) {
        let before = self.entry();
        let (all, place) = (before.all(), before.place());
        let other = match click {
            Click::Action(Action::Left | Action::FewerDisks) => all.get(place.saturating_sub(1)),
            Click::Action(Action::Right | Action::MoreDisks) => all.get(place + 1),
            _ => all.iter().find(|entry| entry.click() == click),
        };
        self.entries[self.chosen] = other.copied().unwrap_or(before);
        self.chosen = stepped(self.chosen, self.entries.len(), click);
        if self.entry() != before {
            self.setup = self.entry().setup(cx);
        } else if click == Action::Restart.into()
            && let Some(setup) = before.dealt_anew(&self.setup)
        {
            self.setup = setup;
        }
    }

    fn is_chosen(&self, click: Click) -> bool {
        click == Click::MenuItem(self.chosen) || click == self.entry().click()
    }

    fn render(
        &self,
        area: Rect,
        buffer: &mut Buffer,
        state: &mut ButtonsAndImages,
        cx: &AppContext,
    ) {
        let [list, details] = if area.width >= SIDE_BY_SIDE {
            Layout::horizontal([Length(LIST_WIDTH + 2), Fill(1)]).spacing(1).areas(area)
        } else {
            let all = self.entries.len() as u16 + 1;
            let rows = if area.height >= all + 11 { all } else { 1 };
            Layout::vertical([Length(rows), Fill(1)]).areas(area)
        };
        self.render_list(list, buffer, state, cx);

        let (entry, setup) = (self.entry(), &self.setup);
        let task = Line::from(match entry {
            Entry::Puzzle(..) => text::task_and_rule(setup),
            Entry::Riddles(difficulty) => text::about_riddles(difficulty),
        });
        let task_rows = wrapped_height([&task], details.width);
        let tile_rows = if details.height >= ROWS_FOR_TILES { TILE.height } else { 0 };
        let [words, picture, below] =
            Layout::vertical([Max(task_rows), Fill(1), Length(1 + tile_rows)]).areas(details);
        wrapped(task).render(words, buffer);
        StartAndGoal { setup, appearance: &cx.appearance }.render(picture, buffer, state);
        let choices: Vec<Choice> =
            entry.all().into_iter().map(|each| each.choice(cx.records())).collect();
        Choices { choices: &choices, chosen: entry.place(), setup, scroll: &self.tiles, cx }
            .render(below, buffer, state);
    }

    fn buttons(&self, cx: &AppContext) -> Buttons {
        let (across, new) = match self.entry() {
            Entry::Puzzle(puzzle, _) => ("Size", puzzle.is_seeded().then_some("New scramble")),
            Entry::Riddles(_) => ("Difficulty", Some("New")),
        };
        let mut buttons = vec![
            (1, cx.captioned_button(Action::Enter, "Play")),
            (4, cx.button_pair([Action::Up, Action::Down], "Puzzle")),
            (4, cx.button_pair([Action::Left, Action::Right], across)),
        ];
        let new = new.map(|caption| if cx.window.width >= SIDE_BY_SIDE { caption } else { "New" });
        buttons.extend(new.map(|caption| (1, cx.captioned_button(Action::Restart, caption))));
        buttons
    }
}
