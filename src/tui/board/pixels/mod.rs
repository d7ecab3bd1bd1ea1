//! The renderer that paints a scene in pixels. Each thing is an image of its own, so a frame only
//! says which images have moved. This file places them, and the others paint one each.
//!
//! A peg goes through a disk in this way: a copy of the peg lies in front of the disk, with its foot
//! in the disk's hole and all above the peg's tip cropped away.

mod base;
mod disk;
mod lettering;
mod light;
mod peg;
mod shadow;
mod solid;

use self::disk::DiskImage;
use self::lettering::Sign;
use self::light::Material;
use self::peg::PegImage;
use self::shadow::Shadow;
use self::solid::Solid;
use super::geometry::{Perspective, Tier};
use super::scene::{DiskShape, Look};
use super::{Geometry, Point, Scene};
use crate::puzzle::{Colour, Peg};
use crate::store::Rgb;
use crate::tui::palette::{self, Hue, Palette};
use crate::tui::render::{Image, Page, Pixel};

/// The layers, from the back. Each level of a stack has three: see [`Renderer::layer`].
const BASE: u16 = 1;
const LOWEST_LEVEL: u16 = 3;
const PEG_TIPS: u16 = 500;
const SIGNS: u16 = 501;
const IN_THE_AIR: u16 = 502;

/// A disk thinner than this many pixels casts no shadow, since that would cover the next disk.
const THINNEST_WITH_SHADOW: f32 = 7.0;

const GHOST_OPACITY: f32 = 0.48;

/// Draws the base, the pegs, the disks that rest on them, and the ghosts.
pub fn draw_still(
    page: &mut Page,
    board: &Geometry,
    view: Perspective,
    scene: &Scene,
    palette: &Palette,
) {
    let renderer = Renderer { board, view, scene, palette };
    renderer.draw_base(page);
    for peg in board.pegs() {
        renderer.draw_stack(page, peg);
    }
    for ghost in scene.ghost_shapes(board) {
        let (at, layer) = (renderer.pixel(ghost.at), renderer.layer(ghost.at));
        let mut image = renderer.disk(&ghost);
        (image.body.opacity, image.label) = (GHOST_OPACITY, String::new());
        page.image(image, at, layer);
        renderer.draw_peg_through(page, &ghost, layer + 1);
    }
}

pub fn draw_aloft(
    page: &mut Page,
    board: &Geometry,
    view: Perspective,
    scene: &Scene,
    palette: &Palette,
) {
    let renderer = Renderer { board, view, scene, palette };
    for (shape, in_front) in scene.aloft_shapes(board).zip(IN_THE_AIR..) {
        let on_peg = renderer.peg_through(&shape).map(|_| renderer.layer(shape.at));
        renderer.draw_falling_shadow(page, &shape);
        page.image(renderer.disk(&shape), renderer.pixel(shape.at), on_peg.unwrap_or(in_front));
        renderer.draw_peg_through(page, &shape, on_peg.unwrap_or(in_front) + 1);
        renderer.draw_number_above(page, &shape);
    }
}

struct Renderer<'a> {
    board: &'a Geometry,
    view: Perspective,
    scene: &'a Scene<'a>,
    palette: &'a Palette,
}

impl Renderer<'_> {
    fn draw_base(&self, page: &mut Page) {
        let Perspective { base_radius, base_thickness, tilt, .. } = self.view;
        let ends = [Peg::FIRST, self.scene.setup.rules().last_peg()];
        let [first, last] = ends.map(|peg| self.foot(peg));
        let colour = match self.palette.theme.grain {
            true => self.palette.theme.frame.mixed(Rgb::BLACK, 0.2),
            false => self.palette.theme.frame.mixed(Rgb([52, 54, 66]), 0.55),
        };
        let base = Solid {
            radius: base_radius,
            stretch: (last.x - first.x) as f32 / 2.0,
            thickness: base_thickness,
            rounding: 0.3 * base_thickness,
            tilt,
            material: self.material(colour, 0),
            opacity: 1.0,
        };
        let underside = first.y + base_thickness.round() as i32;
        base::draw(page, base, Pixel { x: first.x.midpoint(last.x), y: underside }, BASE);
    }

    fn draw_stack(&self, page: &mut Page, peg: Peg) {
        let mut top = None;
        for shape in self.scene.resting_shapes(self.board, peg) {
            let layer = self.layer(shape.at);
            self.draw_shadow(page, &shape, shape.at, layer - 1);
            page.image(self.disk(&shape), self.pixel(shape.at), layer);
            self.draw_marks(page, &shape);
            top = Some(shape);
        }
        if let Some(top) = &top {
            self.draw_number_above(page, top);
        }
        if !self.scene.shows_pegs {
            return;
        }
        let (hole, layer) = match &top {
            Some(top) => (self.hole(top), self.layer(top.at) + 1),
            None => {
                let (radius, tilt) = (1.6 * self.view.peg_radius, self.view.tilt);
                page.image(Shadow { radius, blur: radius, tilt }, self.foot(peg), LOWEST_LEVEL - 1);
                (self.foot(peg), LOWEST_LEVEL - 1)
            }
        };
        self.draw_peg_from(page, peg, hole, layer);
        // The tip is apart from the rest, since it is in front of every disk that the peg is through.
        let sliding = self
            .scene
            .aloft_shapes(self.board)
            .filter(|shape| self.peg_through(shape) == Some(peg));
        let end = sliding.map(|shape| self.hole(&shape).y + 1).fold(self.below_tip(peg), i32::min);
        page.image(self.peg(peg), self.foot(peg), PEG_TIPS).crop(i32::MIN..end);
    }

    fn draw_peg_through(&self, page: &mut Page, shape: &DiskShape, layer: u16) {
        if let Some(peg) = self.peg_through(shape) {
            self.draw_peg_from(page, peg, self.hole(shape), layer);
        }
    }

    /// Draws a peg from a hole up to its tip.
    fn draw_peg_from(&self, page: &mut Page, peg: Peg, hole: Pixel, layer: u16) {
        page.image(self.peg(peg), hole, layer).crop(self.below_tip(peg)..i32::MAX);
    }

    fn draw_shadow(&self, page: &mut Page, shape: &DiskShape, at: Point, layer: u16) {
        if self.thickness() >= THINNEST_WITH_SHADOW {
            let (blur, Pixel { x, y }) = (0.22 * self.thickness() + 1.0, self.pixel(at));
            let shadow =
                Shadow { radius: self.radius(shape) - 0.3 * blur, blur, tilt: self.view.tilt };
            page.image(shadow, Pixel { x: x + (0.4 * blur) as i32, y }, layer);
        }
    }

    /// The shadow of a disk in the air falls on the highest thing that is wide enough to catch it.
    fn draw_falling_shadow(&self, page: &mut Page, shape: &DiskShape) {
        let (board, x) = (self.board, shape.at.x);
        let [first, last] =
            [Peg::FIRST, self.scene.setup.rules().last_peg()].map(|peg| board.at_level(peg, 0));
        let catches = |under: &DiskShape| 2.0 * (under.at.x - x).abs() + shape.width <= under.width;
        let resting = board.pegs().flat_map(|peg| self.scene.resting_shapes(board, peg));
        let y =
            resting.filter(catches).last().map_or(first.y, |under| under.at.y - board.thickness);
        if (first.x..=last.x).contains(&x) && shape.at.y <= y + 0.01 {
            self.draw_shadow(page, shape, Point { x, y }, self.layer(Point { x, y }) - 1);
        }
    }

    /// Draws the tick of a disk in its final place, and the pointers at one that a lesson is about.
    fn draw_marks(&self, page: &mut Page, shape: &DiskShape) {
        let is_marked = self.scene.is_marked(shape.tier);
        if !(self.board.shows_every_number() && (is_marked || shape.look == Look::Ticked)) {
            return;
        }
        let (disk, at) = (self.disk(shape), self.pixel(shape.at));
        let height = DiskImage::digit_height(self.thickness());
        let mut draw = |text: &str, colour, x: f32, layer| {
            let (sign, y) =
                (Sign { text: text.into(), height: height as u16, colour }, disk.body.side_y(x));
            page.image(
                sign,
                Pixel { x: at.x + x.round() as i32, y: at.y + y.round() as i32 },
                layer,
            );
        };
        let beside_label = (0.37 * disk.label.len() as f32 + 0.6) * height;
        if shape.look == Look::Ticked && beside_label + height / 4.0 < disk.body.radius {
            draw("✓", disk.ink(), beside_label, self.layer(shape.at) + 1);
        }
        if is_marked {
            let beside_disk = disk.body.radius + 0.6 * height;
            let colour = self.palette.theme.text.unwrap_or(self.palette.theme.accent);
            draw("▶", colour, -beside_disk, SIGNS);
            draw("◀", colour, beside_disk, SIGNS);
        }
    }

    /// Numbers a disk that is too thin to hold its number, beside the peg.
    fn draw_number_above(&self, page: &mut Page, shape: &DiskShape) {
        if self.board.shows_every_number() || !shape.is_numbered || self.board.is_picture() {
            return;
        }
        let (height, hole) = (self.view.cell.height * 3 / 5, self.hole(shape));
        let sign = Sign { text: shape.label(), height, colour: self.palette.rgb(shape.hue) };
        let (bounds, radius) = (sign.bounds(), self.radius(shape));
        let above = hole.y - (radius * self.view.tilt) as i32 - bounds.bottom;
        // The number keeps out of the row of the pointers, and in flight out of the header.
        let first_row =
            if shape.look == Look::Aloft { self.board.area.y } else { self.board.peg_top };
        let y = above.max(i32::from(first_row) * i32::from(self.view.cell.height) - bounds.top);
        let beside =
            if y == above { self.view.peg_radius } else { radius + f32::from(height) / 2.0 };
        page.image(sign, Pixel { x: hole.x + beside as i32 + 3 + bounds.right, y }, SIGNS);
    }

    fn disk(&self, shape: &DiskShape) -> DiskImage {
        let (own, thickness, radius) =
            (self.palette.rgb(shape.hue), self.thickness(), self.radius(shape));
        let colour = if shape.look == Look::Faded { palette::faded(own) } else { own };
        let piece = if let Tier::Disk(disk) = shape.tier { disk.size } else { 0 };
        let body = Solid {
            radius,
            stretch: 0.0,
            thickness,
            rounding: (0.3 * thickness).min(0.3 * radius),
            tilt: self.view.tilt,
            material: self.material(colour, piece),
            opacity: 1.0,
        };
        DiskImage {
            body,
            hole_radius: 1.2 * self.view.peg_radius + 0.5,
            label: if self.board.shows_every_number() { shape.label() } else { String::new() },
            has_stripe: matches!(shape.hue, Hue::Fixed(Colour::Green, _)),
        }
    }

    fn peg(&self, peg: Peg) -> PegImage {
        let (theme, Perspective { peg_radius, tilt, .. }) = (&self.palette.theme, self.view);
        let colour = match theme.grain {
            _ if self.scene.refusing.contains(&peg) => theme.bad,
            true => theme.frame.mixed(theme.ramp(0.0), 0.55),
            false => theme.frame.mixed(Rgb::WHITE, 0.4),
        };
        PegImage {
            radius: peg_radius,
            height: self.peg_height(peg),
            tilt,
            material: self.material(colour, 0),
        }
    }

    fn material(&self, colour: Rgb, piece: u8) -> Material {
        Material { colour, grain: self.palette.theme.grain.then_some(piece) }
    }

    /// The peg that stands out of a disk's hole.
    fn peg_through(&self, shape: &DiskShape) -> Option<Peg> {
        let hole = self.hole(shape);
        let is_through = |&peg: &Peg| {
            let (foot, resting) = (self.foot(peg), self.scene.resting_shapes(self.board, peg));
            let above_stack = shape.at.y <= self.board.at_level(peg, resting.count()).y + 0.01;
            hole.x == foot.x && hole.y > foot.y - self.peg_height(peg) as i32 && above_stack
        };
        self.board.pegs().filter(|_| self.scene.shows_pegs).find(is_through)
    }

    /// The layer of a disk on a peg. Its shadow has the one behind, and the peg the one in front.
    fn layer(&self, at: Point) -> u16 {
        let levels = (self.board.at_level(Peg::FIRST, 0).y - at.y) / self.board.thickness;
        (LOWEST_LEVEL + 1 + 3 * ((levels + 0.01) as u16).min(160)).min(PEG_TIPS - 2)
    }

    fn peg_height(&self, peg: Peg) -> f32 {
        let holding = |disks| f32::from(disks) * self.thickness() + self.view.peg_tip;
        let short = self.scene.setup.short_peg_height(peg).map_or(f32::MAX, holding);
        short.min(self.view.peg_height).round()
    }

    /// The first row of pixels under a peg's round tip.
    fn below_tip(&self, peg: Peg) -> i32 {
        self.foot(peg).y - self.peg_height(peg) as i32 + self.view.peg_radius.ceil() as i32
    }

    fn foot(&self, peg: Peg) -> Pixel {
        self.pixel(self.board.at_level(peg, 0))
    }

    fn hole(&self, shape: &DiskShape) -> Pixel {
        self.pixel(Point { y: shape.at.y - self.board.thickness, ..shape.at })
    }

    fn radius(&self, shape: &DiskShape) -> f32 {
        shape.width * f32::from(self.view.cell.width) / 2.0
    }

    fn thickness(&self) -> f32 {
        self.board.thickness * f32::from(self.view.cell.height)
    }

    fn pixel(&self, Point { x, y }: Point) -> Pixel {
        let [width, height] = [self.view.cell.width, self.view.cell.height].map(f32::from);
        Pixel { x: (x * width).round() as i32, y: (y * height).round() as i32 }
    }
}

/// The share of a pixel that a shape covers, if the pixel's middle is this far outside its edge.
fn inside(distance: f32) -> f32 {
    (0.5 - distance).clamp(0.0, 1.0)
}

/// About how far a point is outside an ellipse around the origin. It is negative inside.
fn ellipse_distance(x: f32, y: f32, across: f32, down: f32) -> f32 {
    let out = (x / across).hypot(y / down);
    let steepness = (x / (across * across)).hypot(y / (down * down));
    if steepness > 0.0 { out * (out - 1.0) / steepness } else { -down.min(across) }
}
