use ratatui::layout::Rect;

use super::state::Play;
use crate::keys::Action;
use crate::puzzle::{GameId, MoveCount, Seed, Setup};
use crate::text::{clock, disk_count, grouped, rounded, stopwatch};
use crate::tui::draw::{Align, Page, Piece, Pieces, fitted, joined, size_buttons, width};
use crate::tui::palette::Role;
use crate::tui::screens::Context;

const SEPARATOR: &str = " · ";

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Left,
    Right,
}

/// Each with its turn to give way, the highest first.
type Items = Vec<(u8, (Side, Pieces))>;

pub fn draw(page: &mut Page, play: &Play, context: &Context, area: Rect) {
    let separator = Piece::new(Role::Muted, SEPARATOR);
    let gap = width(std::slice::from_ref(&separator));
    let fit = |items| fitted(items, area.width, gap, |(_, line): &(Side, Pieces)| width(line));
    let items = |number| {
        [names(context.game().setup()), figures(play, context, number, area.width)].concat()
    };
    // The other numbers are rounded before anything is dropped.
    let exact = items(grouped);
    let shown =
        if fit(exact.clone()).len() == exact.len() { fit(exact) } else { fit(items(rounded)) };
    for (side, align) in [(Side::Left, Align::Left), (Side::Right, Align::Right)] {
        let lines =
            shown.iter().filter(|(its_side, _)| *its_side == side).map(|(_, line)| line.clone());
        page.line(area, joined(lines, &separator), align);
    }
}

fn names(setup: &Setup) -> Items {
    let strong = |text: String| Piece::new(Role::Strong, text).on(Action::Menu);
    let plain = |text: &str| vec![Piece::new(Role::Text, text).on(Action::Menu)];
    // Padded, so that the buttons stay under the pointer as the number changes.
    let items = match setup.id {
        GameId::Level(level) => {
            let number = strong(format!("Level {:<3}", level.number));
            vec![(1, [vec![number], size_buttons()].concat()), (6, plain(&level.title))]
        }
        GameId::Daily(day) => {
            vec![(1, vec![strong(format!("Daily {day}"))]), (6, plain(setup.puzzle.title))]
        }
        GameId::Standard(..) | GameId::Scramble(..) | GameId::Custom(..) => {
            let longest = disk_count(setup.puzzle, *setup.puzzle.sizes.end()).len();
            let count = Piece::new(
                Role::Text,
                format!("{:<longest$} ", disk_count(setup.puzzle, setup.size())),
            );
            let seed = setup
                .seed
                .map(|Seed(seed)| (4, vec![Piece::new(Role::Muted, format!("seed {seed}"))]));
            let named = [
                (7, vec![strong(setup.puzzle.title.into())]),
                (1, [vec![count], size_buttons()].concat()),
            ];
            named.into_iter().chain(seed).collect()
        }
    };
    items.into_iter().map(|(turn, line)| (turn, (Side::Left, line))).collect()
}

fn figures(play: &Play, context: &Context, number: fn(MoveCount) -> String, room: u16) -> Items {
    let (game, is_players) = (context.game(), !play.is_presenting(context));
    let moves =
        Some(grouped(game.moves())).filter(|moves| moves.len() + "Moves ".len() <= room.into());
    let time = context.appearance.times.show(game.attempt().clock).filter(|_| is_players);
    let items = [
        game.attempt().marks.help.filter(|_| is_players).map(|_| (2, Role::Muted, "helped".into())),
        Some((
            0,
            Role::Strong,
            format!("Moves {}", moves.unwrap_or_else(|| rounded(game.moves()))),
        )),
        Some((5, Role::Muted, format!("shortest {}", game.shortest().map_or("…".into(), number)))),
        time.map(|time| (3, Role::Muted, clock(time))),
        play.rival(context)
            .map(|rival| (8, Role::Muted, format!("best {}", stopwatch(rival.time)))),
    ];
    items
        .into_iter()
        .flatten()
        .map(|(turn, role, text)| (turn, (Side::Right, vec![Piece::new(role, text)])))
        .collect()
}
