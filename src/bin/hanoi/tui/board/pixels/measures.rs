//! Where a scene's things are in pixels, how large they are, and in which layer.

use hanoi::puzzle::Peg;

use crate::tui::board::geometry::Perspective;
use crate::tui::board::scene::DiskShape;
use crate::tui::board::{Geometry, Point, Scene};
use crate::tui::palette::ThemePalette;
use crate::tui::render::Pixel;

/// The layers, from the back. Each level of a stack has three: see [`PixelScene::layer`].
pub const BASE: u16 = 1;
pub const LOWEST_LEVEL: u16 = 3;
pub const PEG_TIPS: u16 = 500;
pub const SIGNS: u16 = 501;
pub const IN_THE_AIR: u16 = 502;

/// What is allowed for the rounding of floats, where a height is compared with a level.
pub const TOLERANCE: f32 = 0.01;

pub struct PixelScene<'a> {
    pub board: &'a Geometry,
    pub perspective: Perspective,
    pub scene: &'a Scene<'a>,
    pub palette: &'a ThemePalette,
}

impl PixelScene<'_> {
    /// The peg that stands out of a disk's hole.
    pub fn peg_through(&self, shape: &DiskShape) -> Option<Peg> {
        let hole = self.hole(shape);
        let is_through = |&peg: &Peg| {
            let (foot, resting) = (self.foot(peg), self.scene.resting_shapes(self.board, peg));
            let above_stack = shape.at.y <= self.board.at_level(peg, resting.count()).y + TOLERANCE;
            hole.x == foot.x && hole.y > foot.y - self.peg_height(peg) as i32 && above_stack
        };
        self.board.pegs().filter(|_| self.scene.shows_pegs).find(is_through)
    }

    /// The layer of a disk on a peg. Its shadow has the one behind, and the peg the one in front.
    pub fn layer(&self, at: Point) -> u16 {
        let levels = (self.board.at_level(Peg::FIRST, 0).y - at.y) / self.board.thickness;
        (f32::from(LOWEST_LEVEL + 1) + 3.0 * (levels + TOLERANCE).floor())
            .min(f32::from(PEG_TIPS - 2)) as u16
    }

    pub fn peg_height(&self, peg: Peg) -> f32 {
        let holding = |disks| f32::from(disks) * self.thickness() + self.perspective.peg_tip;
        let short = self.scene.setup.short_peg_height(peg).map_or(f32::MAX, holding);
        short.min(self.perspective.peg_height).round()
    }

    /// The first row of pixels under a peg's round tip.
    pub fn below_tip(&self, peg: Peg) -> i32 {
        self.foot(peg).y - self.peg_height(peg) as i32 + self.perspective.peg_radius.ceil() as i32
    }

    pub fn foot(&self, peg: Peg) -> Pixel {
        self.pixel(self.board.at_level(peg, 0))
    }

    pub fn hole(&self, shape: &DiskShape) -> Pixel {
        self.pixel(Point { y: shape.at.y - self.board.thickness, ..shape.at })
    }

    pub fn radius(&self, shape: &DiskShape) -> f32 {
        shape.width * f32::from(self.perspective.cell.width) / 2.0
    }

    pub fn thickness(&self) -> f32 {
        self.board.thickness * f32::from(self.perspective.cell.height)
    }

    pub fn pixel(&self, Point { x, y }: Point) -> Pixel {
        let [width, height] =
            [self.perspective.cell.width, self.perspective.cell.height].map(f32::from);
        Pixel { x: (x * width).round() as i32, y: (y * height).round() as i32 }
    }
}
