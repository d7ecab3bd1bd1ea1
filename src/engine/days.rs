//! The two puzzles of each day: the first try, the streak, and the line to share.

use jiff::civil::Date;

use crate::game::{FirstTry, FirstWin, Game, Help, Marks, Score, Stars, Try};
use crate::puzzle::GameId;
use crate::store::{Records, Store};
use crate::system::Calendar;

pub struct Days {
    calendar: Calendar,
    /// The puzzles that this window has shown on their own day, even if no disk was moved.
    shown_on_its_day: Vec<GameId>,
    /// The first wins of the daily puzzle and the riddle that were won last.
    to_share: Vec<(GameId, FirstWin)>,
}

/// What a game's play counts as. None unless it is one of a day's puzzles.
pub fn day_try_of(id: GameId, records: &Records) -> Option<Try> {
    id.day().map(|_| match records.stars(id) {
        Stars::None if records.first_try(id).help == Some(Help::Solver) => Try::AfterSolver,
        Stars::None => Try::First,
        stars => Try::Practice(stars),
    })
}

impl Days {
    pub fn new(calendar: Calendar) -> Self {
        Self { calendar, shown_on_its_day: Vec::new(), to_share: Vec::new() }
    }

    pub fn today(&self) -> Date {
        (self.calendar)().date()
    }

    pub fn to_share(&self) -> &[(GameId, FirstWin)] {
        &self.to_share
    }

    /// Today's puzzles that are not won, if the game last ran on another day or has reopened an
    /// earlier day's puzzle.
    pub fn waiting(&self, store: &mut Store, opened: GameId) -> Vec<GameId> {
        let today = self.today();
        let last_day = store.left_off_day();
        let is_new_day = last_day.into_iter().chain(opened.day()).any(|day| day < today);
        let is_waiting = |&id: &GameId| id != opened && store.records().stars(id) == Stars::None;
        let puzzles = is_new_day.then_some(GameId::of_day(today));
        puzzles.into_iter().flatten().filter(is_waiting).collect()
    }

    /// Until a day's puzzle is won, all its attempts are one: the game takes on the marks that the
    /// first try has in the records, and the records take on the game's.
    pub fn merge_first_try(&mut self, store: &mut Store, game: &mut Game) -> Option<Try> {
        let (id, day) = (game.setup().id, game.setup().id.day()?);
        if !self.shown_on_its_day.contains(&id) && self.today() == day {
            self.shown_on_its_day.push(id);
        }
        let records = store.records();
        if records.stars(id) == Stars::None {
            let known = records.first_try(id);
            game.join_attempts(Marks {
                help: known.help,
                undone: known.undone,
                ..Marks::default()
            });
            let Marks { help, undone, .. } = game.attempt().marks;
            let begun_on_its_day = !game.is_blank() && self.shown_on_its_day.contains(&id);
            let now = FirstTry { help, undone, begun_on_its_day, win: None }.merged(known.clone());
            // Replaying a list is not a try, and a solver that has made no move has shown nothing.
            let has_solver_moved =
                help == Some(Help::Solver) && game.moves() > game.own_move_count();
            let is_try = help < Some(Help::MoveList) || has_solver_moved;
            if is_try && now != known {
                store.add_records(Records::of_first_try(id, now));
            }
        }
        day_try_of(id, store.records())
    }

    /// Enters a win by the player's own moves, before its record is. Returns the days in a row, if
    /// the win counts for its day.
    pub fn record_win(&mut self, store: &mut Store, game: &Game, score: &Score) -> Option<usize> {
        let (id, day) = (game.setup().id, game.setup().id.day()?);
        let mut first_try = store.records().first_try(id);
        if let Some(record) = store.records().get(id) {
            first_try.win = first_try.win.or_else(|| FirstWin::of_record(record, score.shortest?));
        } else {
            first_try.win = FirstWin::of(game, score);
            store.add_records(Records::of_first_try(id, first_try.clone()));
        }
        let is_riddle = |id: GameId| matches!(id, GameId::Riddle(_));
        self.to_share.retain(|&(other, _)| is_riddle(other) != is_riddle(id));
        self.to_share.extend(first_try.win.map(|win| (id, win)));

        let now = (self.calendar)();
        let is_just_after = now.date().yesterday().is_ok_and(|date| date == day) && now.hour() == 0;
        let was_begun = first_try.begun_on_its_day || self.shown_on_its_day.contains(&id);
        (now.date() == day || is_just_after && was_begun).then(|| {
            store.add_records(Records::of_day(day));
            store.records().streak(now.date())
        })
    }
}
