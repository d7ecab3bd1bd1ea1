//! The plots of the page of records.

use std::time::Duration;

use hanoi::game::{Record, Tally};
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use crate::text::{self, time_taken};
use crate::tui::appearance::Appearance;
use crate::tui::widgets::{Bars, OpaqueLine};

/// A plot of a record's latest times, oldest first, with the best in gold.
pub struct RecentTimes<'a> {
    pub record: &'a Record,
    pub appearance: &'a Appearance,
}

impl Widget for RecentTimes<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { record, appearance } = self;
        let palette = &appearance.palette;
        let mut times: Vec<Duration> =
            record.recent_times().take(Bars::most_bars(area.width)).collect();
        times.reverse();
        let Some(&slowest) = times.iter().max().filter(|_| times.len() > 1) else {
            return render_note("Two wins without help start a plot.", area, buffer, appearance);
        };
        let sum = times.iter().fold(Duration::ZERO, |sum, &time| sum.saturating_add(time));
        let caption =
            format!("last {} wins · mean {}", times.len(), time_taken(sum / times.len() as u32));
        let [plot, last_row] = Layout::vertical([Fill(1), Length(1)]).areas(area);
        OpaqueLine::new(Line::styled(caption, palette.muted).centered()).render(last_row, buffer);
        let style =
            |time| if Some(time) == record.best_time() { palette.star } else { palette.accent };
        let bars = times.iter().map(|&time| (time.as_secs_f64(), style(time))).collect();
        Bars { bars, labels: [time_taken(slowest), String::new()], appearance }
            .render(plot, buffer);
    }
}

/// How many wins took each number of extra moves.
pub struct ExtraMoves<'a> {
    pub tally: &'a Tally,
    pub appearance: &'a Appearance,
}

impl Widget for ExtraMoves<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { tally, appearance } = self;
        let (counts, palette) = (text::extra_moves(tally), &appearance.palette);
        let Some(most) = counts.iter().map(|&(_, wins)| wins).max().filter(|&most| most > 0) else {
            return render_note("Each was perfect at the first try.", area, buffer, appearance);
        };
        let [plot, labels, last_row] =
            Layout::vertical([Fill(1), Length(1), Length(1)]).areas(area);
        let bars = Bars {
            bars: counts.iter().map(|&(_, wins)| (wins.into(), palette.accent)).collect(),
            labels: [most.to_string(), "0".into()],
            appearance,
        };
        for ((moves, _), column) in counts.into_iter().zip(bars.columns(labels)) {
            OpaqueLine::new(Line::from(moves).centered()).render(column, buffer);
        }
        bars.render(plot, buffer);
        let caption = Line::styled("the other wins, by extra moves", palette.muted);
        OpaqueLine::new(caption.centered()).render(last_row, buffer);
    }
}

/// Says why there is no plot.
fn render_note(note: &str, area: Rect, buffer: &mut Buffer, appearance: &Appearance) {
    let middle = area.inner(Margin::new(0, (area.height - 1) / 2));
    OpaqueLine::new(Line::styled(note, appearance.palette.muted).centered()).render(middle, buffer);
}
