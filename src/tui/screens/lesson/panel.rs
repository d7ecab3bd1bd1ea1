use ratatui::layout::{Margin, Rect};

use super::map::MapView;
use super::prose;
use crate::game::Game;
use crate::keys::{Action, Keymap};
use crate::puzzle::{Position, Setup};
use crate::text::{Explanation, Lesson};
use crate::tui::appearance::Appearance;
use crate::tui::draw::{Align, Page, Piece, button, cut_bottom, cut_top, width};
use crate::tui::palette::Role;

/// Three pegs need this many columns.
const NARROWEST_BOARD: u16 = 24;

pub struct Panel {
    lesson: Lesson,
    area: Rect,
    map: Option<MapView>,
}

/// Takes a lesson's room out of the stage, leaving the board at least these rows.
pub fn cut_room(stage: &mut Rect, lesson: Lesson, setup: &Setup, board_rows: u16) -> Rect {
    if lesson == Lesson::Map {
        // A triangle with equal sides is 2.3 times as many columns wide as rows high.
        let width = (stage.height.saturating_sub(3) * 23 / 10 + 2).min(stage.width * 9 / 20);
        let width = width.min(stage.width - NARROWEST_BOARD);
        stage.width -= width;
        return Rect { x: stage.right(), width: width - 1, ..*stage };
    }
    let (spare, wanted) =
        (stage.height.saturating_sub(board_rows), prose::rows_wanted(*stage, setup));
    let area = cut_bottom(stage, wanted.min(spare));
    cut_bottom(stage, u16::from(spare > wanted));
    area.inner(Margin::new(1, 0))
}

impl Panel {
    pub fn new(lesson: Lesson) -> Self {
        Self { lesson, area: Rect::ZERO, map: None }
    }

    pub fn lesson(&self) -> Lesson {
        self.lesson
    }

    /// The next view that applies.
    pub fn after(&self, setup: &Setup) -> Option<Lesson> {
        Lesson::all_for(setup).skip_while(|&lesson| lesson != self.lesson).nth(1)
    }

    /// To be called whenever the game or the room has changed. The map's way ahead is drawn
    /// only while the solver is on.
    pub fn follow(&mut self, game: &Game, area: Rect, is_solving: bool, appearance: &Appearance) {
        self.area = area;
        if self.lesson == Lesson::Map {
            let room = Rect { y: area.y + 1, height: area.height.saturating_sub(1), ..area };
            let kept = self.map.take().filter(|map| map.suits(game.setup(), room));
            let map = self
                .map
                .insert(kept.unwrap_or_else(|| MapView::new(game.setup(), room, appearance)));
            map.follow(game, is_solving);
        }
    }

    /// Returns what it said, for the board to agree with.
    pub fn draw(
        &self,
        page: &mut Page,
        setup: &Setup,
        position: &Position,
        keymap: &Keymap,
        appearance: &Appearance,
    ) -> Explanation {
        let mut area = self.area;
        let heading = cut_top(&mut area, 1);
        let explanation = match &self.map {
            Some(map) => {
                map.draw(page, setup, position);
                Explanation::default()
            }
            None => prose::draw(page, area, self.lesson, setup, position, appearance),
        };
        self.draw_heading(page, heading, &explanation.subject, setup, keymap);
        explanation
    }

    fn draw_heading(
        &self,
        page: &mut Page,
        area: Rect,
        subject: &str,
        setup: &Setup,
        keymap: &Keymap,
    ) {
        let number = Lesson::all_for(setup).take_while(|&lesson| lesson != self.lesson).count() + 1;
        let verb = if self.after(setup).is_some() { "Next" } else { "Close" };
        let caption = match Lesson::all_for(setup).count() {
            count if count > 1 && area.width >= 24 => format!("{verb} {number}/{count}"),
            _ => verb.into(),
        };
        let next = [vec![Piece::gap(1)], button(keymap, Action::Explain, &caption)].concat();
        let mut title = vec![Piece::new(Role::Strong, format!("{} ", self.lesson.title()))];
        title.retain(|piece| width(std::slice::from_ref(piece)) + width(&next) <= area.width);
        let about = vec![Piece::new(Role::Text, format!("for {subject} "))];
        if !subject.is_empty() && width(&title) + width(&about) + width(&next) <= area.width {
            title.extend(about);
        }
        let rule = Piece::new(
            Role::Frame,
            "─".repeat(area.width.saturating_sub(width(&title) + width(&next)).into()),
        );
        page.line(area, [title, vec![rule], next].concat(), Align::Left);
    }
}
