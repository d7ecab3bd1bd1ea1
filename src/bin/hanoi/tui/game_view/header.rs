//! The first row: which game this is on the left, and its figures on the right.

use std::time::Duration;

use hanoi::game::Try;
use hanoi::puzzle::{GameId, MoveCount, Seed, Setup};
use jiff::civil::Date;
use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Rect};
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::StatefulWidget;

use crate::keys::Action;
use crate::text::{clock, disk_count, grouped, moves_made, rounded, time_taken};
use crate::tui::context::AppContext;
use crate::tui::palette::ThemePalette;
use crate::tui::render::ButtonsAndImages;
use crate::tui::widgets::{ButtonLine, Priority, fitting};

/// Viewers of the solver are shown neither the clock nor the mark for help.
#[derive(Clone, Copy, PartialEq)]
pub enum Audience {
    Player,
    Viewers,
}

/// What the right side tells.
#[derive(Clone, Copy)]
pub struct Figures {
    pub moves: MoveCount,
    pub audience: Audience,
    pub time_to_beat: Option<Duration>,
}

/// In a narrower window a day's date and a riddle's buttons give way to the figures.
const WIDE: u16 = 56;

type Items = Vec<(Priority, ButtonLine)>;

pub struct Header<'a> {
    pub cx: &'a AppContext,
    /// None while the result card gives them.
    pub figures: Option<Figures>,
}

impl StatefulWidget for Header<'_> {
    type State = ButtonsAndImages;

    fn render(self, area: Rect, buffer: &mut Buffer, state: &mut ButtonsAndImages) {
        let cx = self.cx;
        let separator = Span::styled(" · ", cx.palette().muted);
        let gap = separator.width() as u16;
        let items = |number| -> Vec<_> {
            let on = |side| move |(priority, item)| (priority, (side, item));
            let figures =
                self.figures.map(|own| figures(cx, own, number, area.width)).unwrap_or_default();
            let names = names(cx.game().setup(), cx.palette(), area.width);
            names
                .into_iter()
                .map(on(Alignment::Left))
                .chain(figures.into_iter().map(on(Alignment::Right)))
                .collect()
        };
        let fit = |items| {
            fitting(items, area.width, gap, |(_, item): &(Alignment, ButtonLine)| item.width())
        };
        // The shortest length is rounded before anything is dropped.
        let exact = items(grouped);
        let (count, exact) = (exact.len(), fit(exact));
        let shown = if exact.len() == count { exact } else { fit(items(rounded)) };
        let (left, right) =
            shown.into_iter().partition::<Vec<_>, _>(|(side, _)| *side == Alignment::Left);
        for (items, side) in [(left, Alignment::Left), (right, Alignment::Right)] {
            ButtonLine::join(items.into_iter().map(|(_, item)| item), &separator)
                .aligned(side)
                .render(area, buffer, state);
        }
    }
}

fn names(setup: &Setup, palette: &ThemePalette, room: u16) -> Items {
    let text = |text: String, style| ButtonLine::from(Span::styled(text, style));
    let title = |title: &str| text(title.into(), Style::new()).on(Action::MENU);
    let strong = |name: String| text(name, palette.strong).on(Action::MENU);
    let dated = |name: &str, day: Date| {
        strong(if room < WIDE { name.into() } else { format!("{name} {day}") })
    };
    let sizes = text("[−]".into(), palette.key)
        .on(Action::FewerDisks)
        .then(text("[+]".into(), palette.key).on(Action::MoreDisks));
    // Numbers are padded, so that the buttons stay under the pointer as they change.
    let mut names = match setup.id {
        // The shortest length is worth more to a riddle's player than the buttons are.
        GameId::Level(level) if setup.is_riddle() && room < WIDE => {
            vec![(1, strong(format!("Level {}", level.number))), (6, title(&level.title))]
        }
        GameId::Level(level) => {
            vec![
                (1, strong(format!("Level {:<3}", level.number)).then(sizes)),
                (6, title(&level.title)),
            ]
        }
        GameId::Daily(day) => vec![(1, dated("Daily", day)), (6, title(setup.puzzle.title))],
        GameId::Riddle(day) => vec![(1, dated("Riddle", day))],
        GameId::GradedRiddle(difficulty, _) if room < WIDE => {
            vec![(1, strong("Riddle ".into()).then(title(difficulty.name())))]
        }
        GameId::GradedRiddle(difficulty, _) => {
            vec![(1, strong("Riddle".into())), (3, title(&format!("{difficulty:<7}")).then(sizes))]
        }
        GameId::Standard(..) | GameId::Scramble(..) | GameId::Custom(..) => {
            let longest = disk_count(setup.puzzle, *setup.puzzle.sizes.end()).len();
            let count = format!("{:<longest$} ", disk_count(setup.puzzle, setup.size()));
            vec![(7, strong(setup.puzzle.title.into())), (1, text(count, Style::new()).then(sizes))]
        }
    };
    names.extend(setup.seed.map(|Seed(seed)| (4, text(format!("seed {seed}"), palette.muted))));
    names
}

fn figures(
    cx: &AppContext,
    Figures { moves, audience, time_to_beat }: Figures,
    number: fn(MoveCount) -> String,
    room: u16,
) -> Items {
    let (game, is_players) = (cx.game(), audience == Audience::Player);
    let muted = |text: String| Span::styled(text, cx.palette().muted);
    let day_try = cx.engine.day_try().filter(|_| is_players).map(|day_try| match day_try {
        Try::First => Span::styled("first try", cx.palette().accent),
        Try::AfterSolver => muted("no star".into()),
        Try::Practice(_) | Try::Watched => muted("practice".into()),
    });
    let time = cx.times().show(game.attempt().clock).filter(|_| is_players);
    let shortest = format!("shortest {}", number(game.shortest()));
    let items = [
        game.attempt().marks.help.filter(|_| is_players).map(|_| (2, muted("helped".into()))),
        Some((0, Span::styled(moves_made(moves, room), cx.palette().strong))),
        Some((if game.setup().is_riddle() { 1 } else { 5 }, muted(shortest))),
        time.map(|time| (3, muted(clock(time)))),
        day_try.map(|day_try| (2, day_try)),
        time_to_beat.map(|best| (8, muted(format!("best {}", time_taken(best))))),
    ];
    items.into_iter().flatten().map(|(priority, span)| (priority, span.into())).collect()
}
