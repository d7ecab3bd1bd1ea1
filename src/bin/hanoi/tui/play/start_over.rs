//! Restarts the game or opens another, for [`perform`](super::perform).

use hanoi::puzzle::{GameId, Level, Seed, Setup};
use hanoi::solver::with_limits;

use super::perform::Performed;
use super::{Driver, Intent, Play};
use crate::engine::{Changed, Command, Engine, Mode};
use crate::keys::Pace;
use crate::text;
use crate::tui::context::AppContext;
use crate::tui::game_view::Start;

impl Play {
    pub(super) fn open_neighbour(&mut self, cx: &mut AppContext, step: i8) -> Performed {
        match neighbour(&cx.engine, step) {
            Ok(setup) => return self.start_over(cx, Command::Open(setup)),
            Err(limit) => self.view.status.say(limit),
        }
        Ok(Changed::Nothing)
    }

    /// Restarts, or opens another game. In `watch`, a solver that was on stays on.
    pub(super) fn start_over(&mut self, cx: &mut AppContext, command: Command) -> Performed {
        let is_paused = !self.driver.is_running() && !cx.game().is_solved();
        let was_solver_on = self.driver.playback().is_some();
        let changed = cx.engine.apply(command)?.changed;
        if changed == Changed::Nothing {
            return Ok(changed);
        }
        let is_watching = cx.engine.mode() == Mode::Watching;
        if is_watching {
            self.driver.stop();
        } else {
            self.driver = Driver::default();
        }
        // A speed that suited one puzzle would finish a smaller one before it was seen.
        let is_loop = matches!(self.driver, Driver::Loop(..));
        if changed == Changed::Game && !is_loop && self.view.speed > Pace::Fast.into() {
            self.view.speed = self.view.pace.into();
        }
        if is_watching && was_solver_on {
            self.perform_or_wait(
                cx,
                Intent::Watch(if is_paused { Start::Paused } else { self.start }),
            );
        }
        Ok(changed)
    }
}

/// The next or the previous level, difficulty or size. A day's riddle leads on to another riddle.
/// The error says why there is none.
fn neighbour(engine: &Engine, step: i8) -> Result<Setup, String> {
    let setup = engine.game().setup();
    let (puzzle, size) = (setup.puzzle, setup.size().saturating_add_signed(step));
    let sizes = setup.limits.sizes(puzzle);
    match setup.id {
        GameId::Level(level) => Level::numbered(level.number.saturating_add_signed(step.into()))
            .map(Setup::of_level)
            .ok_or_else(|| format!("The levels go from 1 to {}", Level::all().count())),
        GameId::Daily(_) => Err("The daily puzzle has one size. The menu has the others".into()),
        GameId::Riddle(_) if step > 0 => {
            Ok(engine.riddle_setup(engine.records().riddle_difficulty()))
        }
        GameId::GradedRiddle(difficulty, _) => {
            let other = if step > 0 { difficulty.harder() } else { difficulty.easier() };
            other
                .map(|other| engine.riddle_setup(other))
                .ok_or("The riddles go from easy to expert".into())
        }
        GameId::Riddle(_) => Err("The riddle has one size. The menu has the others".into()),
        _ if !sizes.contains(&size) => {
            let largest = text::disk_count(puzzle, *sizes.end());
            Err(format!("This puzzle has from {} to {largest}", sizes.start()))
        }
        _ if setup.has_limits() => {
            with_limits(Setup::standard(puzzle, size, Seed(0)), setup.limits)
                .map_err(|_| format!("This board can't carry a tower of {size}"))
        }
        _ => Ok(engine.setup_left_at(puzzle, size)),
    }
}
