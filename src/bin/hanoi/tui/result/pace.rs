//! Where the time of a shortest solution went, against the player's best if there is one.

use std::time::Duration;

use hanoi::game::{Game, Lap};
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use crate::engine::Win;
use crate::text::{rounded, time_taken};
use crate::tui::appearance::Appearance;
use crate::tui::widgets::{Bars, OpaqueLine};

pub struct PaceGraph<'a> {
    appearance: &'a Appearance,
    laps: Vec<Lap>,
    /// The same moves in the best run before this one.
    best: Option<Vec<Lap>>,
}

impl<'a> PaceGraph<'a> {
    /// None unless the player was racing, and made enough moves to compare.
    pub fn of(game: &Game, win: &Win, width: u16, appearance: &'a Appearance) -> Option<Self> {
        if !is_racing(game, win) {
            return None;
        }
        let (score, most) = (&win.score, Bars::most_bars(width));
        let laps = game.attempt().splits.laps(score.moves, score.time, most);
        let best = win.record_change.as_ref().and_then(|change| change.before.best_run());
        let best = best.filter(|_| score.help.is_none());
        let best = best.and_then(|best| Some(best.splits.laps(best.moves?, best.time, most)));
        let has_same_moves = |best: &Vec<Lap>| {
            best.iter().map(|lap| &lap.moves).eq(laps.iter().map(|lap| &lap.moves))
        };
        let best = best.filter(has_same_moves);
        (laps.len() > 2).then_some(Self { appearance, laps, best })
    }

    /// The chart of each lap's own time, with a long caption and a short one.
    fn alone(&self) -> (Bars<'a>, [String; 2]) {
        let palette = &self.appearance.palette;
        let slowest = self.laps.iter().max_by_key(|lap| lap.time).unwrap_or(&self.laps[0]);
        let style = |lap| if lap == slowest { palette.star } else { palette.accent };
        let chart = Bars {
            bars: self.laps.iter().map(|lap| (lap.time.as_secs_f64(), style(lap))).collect(),
            labels: [time_taken(slowest.time), String::new()],
            appearance: self.appearance,
        };
        let short = "where the time went";
        (chart, [format!("{short}: most on {}", moves(slowest)), short.into()])
    }

    fn against(&self, best: &[Lap]) -> (Bars<'a>, [String; 2]) {
        let palette = &self.appearance.palette;
        let pairs = || self.laps.iter().zip(best);
        let bar = |(lap, best): (&Lap, &Lap)| {
            let lost = lap.time.as_secs_f64() - best.time.as_secs_f64();
            (lost, if lost > 0.0 { palette.star } else { palette.good })
        };
        let lost = pairs().map(|(lap, best)| lap.time.saturating_sub(best.time)).max();
        let saved = pairs().map(|(lap, best)| best.time.saturating_sub(lap.time)).max();
        let label = |sign, most: Option<Duration>| {
            let most = most.filter(|&most| most >= Duration::from_millis(10));
            most.map(|most| format!("{sign}{}", time_taken(most))).unwrap_or_default()
        };
        let chart = Bars {
            bars: pairs().map(bar).collect(),
            labels: [label('+', lost), label('−', saved)],
            appearance: self.appearance,
        };
        let captions =
            ["time lost and saved against your best, move by move", "time against your best"];
        (chart, captions.map(String::from))
    }
}

impl Widget for PaceGraph<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (chart, captions) = match &self.best {
            Some(best) => self.against(best),
            None => self.alone(),
        };
        let [whole, short] = captions.map(|text| Line::styled(text, self.appearance.palette.muted));
        let caption = if whole.width() <= area.width.into() { whole } else { short };
        let [bars, last_row] = Layout::vertical([Fill(1), Length(1)]).areas(area);
        chart.render(bars, buffer);
        OpaqueLine::new(caption.centered()).render(last_row, buffer);
    }
}

/// A player races the clock in the daily puzzle, and elsewhere an earlier time. Nobody races a riddle.
fn is_racing(game: &Game, win: &Win) -> bool {
    let before = win.record_change.as_ref().map(|change| &change.before);
    let has_earlier_time =
        before.is_some_and(|record| record.best_time().or(record.recent_times().next()).is_some());
    win.keeps_time() && !game.setup().is_riddle() && (has_earlier_time || win.day_try.is_some())
}

fn moves(Lap { moves, .. }: &Lap) -> String {
    match [*moves.start(), *moves.end()].map(rounded) {
        [first, last] if first == last => format!("move {first}"),
        [first, last] => format!("moves {first}–{last}"),
    }
}
