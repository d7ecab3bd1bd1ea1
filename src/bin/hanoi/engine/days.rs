//! The two puzzles of each day: the first try, the streak, and the line to share.

use std::time::Duration;

use hanoi::game::{FirstTry, FirstWin, Game, Help, Score, Stars, Try};
use hanoi::puzzle::GameId;
use jiff::civil::Date;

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
    pub fn unwon_today(&self, store: &Store, opened: GameId) -> Vec<GameId> {
        let today = self.today();
        let last_day = store.left_off_day();
        let is_new_day = last_day.into_iter().chain(opened.day()).any(|day| day < today);
        let is_unwon = |&id: &GameId| id != opened && store.records().stars(id) == Stars::None;
        let puzzles = is_new_day.then_some(GameId::of_day(today));
        puzzles.into_iter().flatten().filter(is_unwon).collect()
    }

    /// Puts a first try's new marks in the records. The clock alone is no reason to write them, since
    /// they grow with the years, and the game's own file has it too.
    pub fn save_marks(&mut self, store: &mut Store, game: &Game) {
        let id = game.setup().id;
        if !self.shown_on_its_day.contains(&id) && id.day() == Some(self.today()) {
            self.shown_on_its_day.push(id);
        }
        let begun_on_its_day = !game.is_blank() && self.shown_on_its_day.contains(&id);
        let played = FirstTry { begun_on_its_day, ..FirstTry::of(game.attempt()) };
        let (marks, saved) =
            (FirstTry { clock: Duration::ZERO, ..played.clone() }, store.records().first_try(id));
        if marks.merged(saved.clone()) != saved {
            store.add_records(Records::of_first_try(id, played));
        }
    }

    /// What a win by the player's own moves adds to the records, beside its record: the end of the
    /// first try, and the day if the win came in time.
    pub fn enter_win(&mut self, records: &Records, game: &Game, score: &Score) -> Records {
        let (id, now) = (game.setup().id, (self.calendar)());
        let mut won = Records::default();
        let Some(day) = id.day() else { return won };
        let mut first_try = records.first_try(id).merged(FirstTry::of(game.attempt()));
        if let Some(record) = records.get(id) {
            first_try.win = first_try.win.or_else(|| FirstWin::of_record(record, score.shortest));
        } else {
            first_try.win = Some(FirstWin::of(game, score, now));
            won.merge(Records::of_first_try(id, first_try.clone()));
        }
        let is_riddle = |id: GameId| matches!(id, GameId::Riddle(_));
        self.to_share.retain(|&(other, _)| is_riddle(other) != is_riddle(id));
        self.to_share.extend(first_try.win.map(|win| (id, win)));

        let is_just_after = now.date().yesterday().is_ok_and(|date| date == day) && now.hour() == 0;
        let was_begun = first_try.begun_on_its_day || self.shown_on_its_day.contains(&id);
        if now.date() == day || is_just_after && was_begun {
            won.merge(Records::of_day(day));
        }
        won
    }

    /// Shares the wins that stand, in case another window's came before this one's.
    pub fn update_to_share(&mut self, store: &mut Store) {
        for (id, win) in &mut self.to_share {
            if let Some(standing) = store.read_records().first_try(*id).win {
                *win = standing;
            }
        }
    }
}
