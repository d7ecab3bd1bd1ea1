//! The pages of a review: in a riddle its ideas first, and then each mistake.

use hanoi::game::{Game, Mistake};
use hanoi::puzzle::MoveCount;
use hanoi::solver::Plan;

use crate::text::{self, ShownIdea};

pub struct Pages {
    ideas: Vec<ShownIdea>,
    /// How many ideas come before the open page.
    ideas_before: usize,
    /// None while an idea is open.
    mistake: Option<Mistake>,
}

#[derive(Clone, Copy)]
pub enum Page<'a> {
    Idea(&'a ShownIdea),
    Mistake(&'a Mistake),
}

impl Pages {
    /// Opens at a wasted move that is not the first, or else at the first page. None if there is no page.
    pub fn new(game: &Game, wasted: Option<MoveCount>) -> Option<Self> {
        let (ideas, first) = (text::ideas_to_review(game), game.wasted_moves().next());
        let chosen = wasted.filter(|_| wasted != first);
        if chosen.is_none() && !ideas.is_empty() {
            return Some(Self { ideas, ideas_before: 0, mistake: None });
        }
        let mistake = game.mistake(chosen.or(first)?)?;
        Some(Self { ideas_before: ideas.len(), ideas, mistake: Some(mistake) })
    }

    pub fn open(&self) -> Page<'_> {
        match &self.mistake {
            Some(mistake) => Page::Mistake(mistake),
            None => Page::Idea(&self.ideas[self.ideas_before]),
        }
    }

    pub fn has_later(&self, game: &Game) -> bool {
        self.ideas_before + 1 < self.ideas.len() || self.later_wasted(game).is_some()
    }

    pub fn has_earlier(&self, game: &Game) -> bool {
        let earlier_wasted = |mistake: &Mistake| game.last_wasted(0..mistake.number - 1);
        self.ideas_before > 0 || self.mistake.as_ref().and_then(earlier_wasted).is_some()
    }

    pub fn turn_forward(&mut self, game: &Game) {
        if self.ideas_before + 1 < self.ideas.len() {
            self.ideas_before += 1;
        } else if let Some(mistake) = self.later_wasted(game).and_then(|it| game.mistake(it)) {
            (self.ideas_before, self.mistake) = (self.ideas.len(), Some(mistake));
        }
    }

    pub fn turn_back(&mut self, game: &Game) {
        let earlier = self.mistake.as_ref().and_then(|open| game.mistake_before(open.number));
        if let Some(mistake) = earlier.and_then(|number| game.mistake(number)) {
            self.mistake = Some(mistake);
        } else if self.ideas_before > 0 {
            (self.ideas_before, self.mistake) = (self.ideas_before - 1, None);
        }
    }

    fn later_wasted(&self, game: &Game) -> Option<MoveCount> {
        let told = self.mistake.as_ref().map_or(0, |mistake| mistake.last);
        game.first_wasted(told..game.moves())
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
