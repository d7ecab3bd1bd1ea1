//! The pages of a review: in a riddle its ideas first, and then each mistake.

use hanoi::game::{Game, Mistake};
use hanoi::puzzle::MoveCount;
use hanoi::solver::Plan;

use crate::text::{self, ShownIdea};

pub struct Pages {
    ideas: Vec<ShownIdea>,
    open: Open,
    /// The numbers of the mistakes that were turned past, since a mistake knows only where it ends.
    turned_past: Vec<MoveCount>,
}

enum Open {
    /// The idea of this index.
    Idea(usize),
    Mistake(Mistake),
}

#[derive(Clone, Copy)]
pub enum Page<'a> {
    Idea(&'a ShownIdea),
    Mistake(&'a Mistake),
}

impl Pages {
    /// Opens at the wasted move that the player has chosen, or else at the first page. The first
    /// wasted move is no choice, since the result has it chosen already. None if there is no page.
    pub fn new(game: &Game, wasted: Option<MoveCount>) -> Option<Self> {
        let (ideas, first) = (text::ideas_to_review(game), game.wasted_moves().next());
        let open = match wasted.filter(|_| wasted != first) {
            None if !ideas.is_empty() => Open::Idea(0),
            chosen => Open::Mistake(game.mistake(chosen.or(first)?)?),
        };
        Some(Self { ideas, open, turned_past: Vec::new() })
    }

    pub fn open(&self) -> Page<'_> {
        match &self.open {
            Open::Idea(index) => Page::Idea(&self.ideas[*index]),
            Open::Mistake(mistake) => Page::Mistake(mistake),
        }
    }

    pub fn has_later(&self, game: &Game) -> bool {
        self.later_idea().is_some() || self.later_wasted(game).is_some()
    }

    pub fn has_earlier(&self, game: &Game) -> bool {
        self.earlier_idea().is_some() || self.earlier_wasted(game).is_some()
    }

    pub fn turn_forward(&mut self, game: &Game) {
        if let Some(index) = self.later_idea() {
            self.open = Open::Idea(index);
        } else if let Some(later) = self.later_wasted(game).and_then(|it| game.mistake(it)) {
            if let Open::Mistake(mistake) = &self.open {
                self.turned_past.push(mistake.number);
            }
            self.open = Open::Mistake(later);
        }
    }

    pub fn turn_back(&mut self, game: &Game) {
        let earlier = self.turned_past.pop().or_else(|| self.earlier_wasted(game));
        if let Some(earlier) = earlier.and_then(|number| game.mistake(number)) {
            self.open = Open::Mistake(earlier);
        } else if let Some(index) = self.earlier_idea() {
            self.open = Open::Idea(index);
        }
    }

    fn later_idea(&self) -> Option<usize> {
        match self.open {
            Open::Idea(index) => Some(index + 1).filter(|&later| later < self.ideas.len()),
            Open::Mistake(_) => None,
        }
    }

    fn earlier_idea(&self) -> Option<usize> {
        match self.open {
            Open::Idea(index) => index.checked_sub(1),
            Open::Mistake(_) => self.ideas.len().checked_sub(1),
        }
    }

    fn later_wasted(&self, game: &Game) -> Option<MoveCount> {
        match &self.open {
            Open::Idea(_) => game.wasted_moves().next(),
            Open::Mistake(mistake) => game.first_wasted(mistake.last..game.moves()),
        }
    }

    fn earlier_wasted(&self, game: &Game) -> Option<MoveCount> {
        match &self.open {
            Open::Idea(_) => None,
            Open::Mistake(mistake) => game.last_wasted(0..mistake.number - 1),
        }
    }
}

impl<'a> Page<'a> {
    /// The moves that the page can play.
    pub fn way(self) -> &'a Plan {
        match self {
            Self::Idea(idea) => &idea.way,
            Self::Mistake(mistake) => &mistake.better_way,
        }
    }

    /// How many of the player's moves lead to the start of the way.
    pub fn moves_before_way(self) -> MoveCount {
        match self {
            Self::Idea(_) => 0,
            Self::Mistake(mistake) => mistake.number - 1,
        }
    }

    /// How many moves of the way lead to the position that the page opens on.
    pub fn opening(self) -> MoveCount {
        match self {
            Self::Idea(idea) => idea.index,
            Self::Mistake(_) => 0,
        }
    }
}
