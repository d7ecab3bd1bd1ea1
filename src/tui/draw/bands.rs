//! Cutting an area into bands.

use ratatui::layout::Rect;

pub fn cut_top(area: &mut Rect, rows: u16) -> Rect {
    let band = Rect { height: rows.min(area.height), ..*area };
    *area = Rect { y: band.bottom(), height: area.height - band.height, ..*area };
    band
}

pub fn cut_bottom(area: &mut Rect, rows: u16) -> Rect {
    let height = rows.min(area.height);
    area.height -= height;
    Rect { y: area.bottom(), height, ..*area }
}

pub fn row(area: Rect, y: u16) -> Rect {
    Rect { y, height: 1, ..area }
}
