//! The shapes and the colours of the disks, the pegs and the base.

use hanoi::puzzle::{Colour, Peg};

use super::disk::DiskImage;
use super::light::Material;
use super::measures::PixelScene;
use super::peg::PegImage;
use super::solid::Solid;
use crate::settings::Rgb;
use crate::tui::board::geometry::Perspective;
use crate::tui::board::scene::{DiskShape, Look};
use crate::tui::palette::{self, Hue};

impl PixelScene<'_> {
    pub fn disk(&self, shape: &DiskShape) -> DiskImage {
        let (own, thickness, radius) =
            (self.palette.rgb(shape.hue), self.thickness(), self.radius(shape));
        let colour = if shape.look == Look::Faded { palette::faded(own) } else { own };
        let body = Solid {
            radius,
            stretch: 0.0,
            thickness,
            rounding: (0.3 * thickness).min(0.3 * radius),
            tilt: self.perspective.tilt,
            material: self.material(colour, shape.disk.size),
            opacity: 1.0,
        };
        DiskImage {
            body,
            hole_radius: 1.2 * self.perspective.peg_radius + 0.5,
            label: if self.board.shows_every_number() { shape.label() } else { String::new() },
            has_stripe: matches!(shape.hue, Hue::Fixed(Colour::Green, _)),
        }
    }

    pub fn peg(&self, peg: Peg) -> PegImage {
        let (theme, Perspective { peg_radius, tilt, .. }) = (&self.palette.theme, self.perspective);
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

    /// The base under pegs of which the outer two are `span` pixels apart.
    pub fn base(&self, span: f32) -> Solid {
        let Perspective { base_radius, base_thickness, tilt, .. } = self.perspective;
        let colour = match self.palette.theme.grain {
            true => self.palette.theme.frame.mixed(Rgb::BLACK, 0.2),
            false => self.palette.theme.frame.mixed(Rgb([52, 54, 66]), 0.55),
        };
        Solid {
            radius: base_radius,
            stretch: span / 2.0,
            thickness: base_thickness,
            rounding: 0.3 * base_thickness,
            tilt,
            material: self.material(colour, 0),
            opacity: 1.0,
        }
    }

    /// In wood, each `piece` has a grain of its own.
    fn material(&self, colour: Rgb, piece: u8) -> Material {
        Material { colour, grain: self.palette.theme.grain.then_some(piece) }
    }
}
