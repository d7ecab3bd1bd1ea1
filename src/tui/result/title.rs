//! The word and the stars, as large as there is room for.

use ratatui::layout::{Position, Rect, Size};
use ratatui::text::{Line, Span};

use crate::game::Stars;
use crate::tui::appearance::Appearance;
use crate::tui::palette::{Hue, Palette};
use crate::tui::render::Page;
use crate::tui::widgets::{Bitmap, Scale, joined, stars, take_top};

const WORD: &str = "SOLVED";
const LETTERS: u16 = WORD.len() as u16;
const STARS: u16 = 3;

#[derive(Clone, Copy)]
pub enum Title {
    /// The stars under the word.
    Stacked(Scale),
    SideBySide(Scale),
    /// The word large, and the stars as text.
    Word(Scale),
    Text,
}

impl Title {
    pub fn within(room: Size, won: Stars, appearance: &Appearance) -> Self {
        let scales = || Scale::all(appearance.charset);
        let starred = scales().flat_map(|scale| [Self::Stacked(scale), Self::SideBySide(scale)]);
        let mut titles = starred.filter(|_| won > Stars::None).chain(scales().map(Self::Word));
        titles
            .find(|title| title.size().width <= room.width && title.size().height <= room.height)
            .unwrap_or(Self::Text)
    }

    pub fn size(self) -> Size {
        let (Self::Stacked(scale) | Self::SideBySide(scale) | Self::Word(scale)) = self else {
            return Size::new(0, 1);
        };
        let (letter, star) = (scale.letter(), scale.star());
        match self {
            Self::Stacked(_) => Size::new(LETTERS * letter.width, letter.height + star.height),
            Self::SideBySide(_) => {
                Size::new(LETTERS * letter.width + STARS * star.width, star.height)
            }
            _ => Size::new(LETTERS * letter.width, letter.height + 1),
        }
    }

    pub fn draw(self, page: &mut Page, mut area: Rect, won: Stars, appearance: &Appearance) {
        let centred = |width: u16, y| Position::new(area.x + (area.width - width).div_ceil(2), y);
        let corner = centred(self.size().width, area.y);
        let palette = &appearance.palette;
        let small_stars = if won > Stars::None { stars(won, palette) } else { Line::default() };
        match self {
            Self::Stacked(scale) => {
                draw_word(page, corner, scale, palette);
                let below = centred(STARS * scale.star().width, area.y + scale.letter().height);
                draw_stars(page, below, scale, won, palette);
            }
            Self::SideBySide(scale) => {
                draw_word(
                    page,
                    Position::new(corner.x, area.bottom() - scale.letter().height),
                    scale,
                    palette,
                );
                let beside = Position::new(corner.x + LETTERS * scale.letter().width, area.y);
                draw_stars(page, beside, scale, won, palette);
            }
            Self::Word(scale) => {
                draw_word(page, corner, scale, palette);
                take_top(&mut area, scale.letter().height);
                page.line(area, small_stars.centered());
            }
            Self::Text => {
                let word = Line::from(Span::styled("Solved", palette.good));
                page.line(area, joined([word, small_stars], &Span::raw("  ")).centered());
            }
        }
    }
}

fn draw_word(page: &mut Page, corner: Position, scale: Scale, palette: &Palette) {
    for (index, letter) in (0..).zip(WORD.chars()) {
        let at = Position::new(corner.x + u16::from(index) * scale.letter().width, corner.y);
        page.add(Bitmap::letter(
            letter,
            at,
            scale,
            palette.ink(Hue::Ramp { index, count: LETTERS as u8 }),
        ));
    }
}

fn draw_stars(page: &mut Page, corner: Position, scale: Scale, won: Stars, palette: &Palette) {
    let Size { width, height } = scale.star();
    for index in 0..STARS {
        let at = Position::new(corner.x + index * width, corner.y);
        if usize::from(index) < won.count() {
            page.add(Bitmap::star(at, scale, palette.star));
        } else if palette.is_rich() {
            page.add(Bitmap::star(at, scale, palette.frame));
        } else {
            // Without grey, a missing star would look won.
            page.put(at.x + width / 2, at.y + height / 2, '·', palette.muted);
        }
    }
}
