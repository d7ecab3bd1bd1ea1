//! How a surface looks in the one light, which is above the player's left shoulder.

use std::f32::consts::TAU;

use crate::settings::Rgb;

/// A direction of length 1: to the right, upwards, and towards the player.
pub type Normal = [f32; 3];

const TO_LIGHT: Normal = [-0.48, 0.70, 0.53];

/// A surface that faces this way mirrors the light into the player's eye.
const MIRRORS: Normal = [-0.36, 0.56, 0.746];

/// What a thing is made of.
#[derive(Clone, Copy, Hash)]
pub struct Material {
    pub colour: Rgb,
    /// Wood has a grain, which this number varies from piece to piece. None is glossy paint.
    pub grain: Option<u8>,
}

/// The light on a point.
#[derive(Clone, Copy)]
pub struct Light {
    /// The share of its own colour that the point shows.
    pub diffuse: f32,
    /// The share of white that it mirrors.
    pub gloss: f32,
}

impl Material {
    pub fn light(self, normal: Normal) -> Light {
        let facing = |[x, y, z]: Normal| x * normal[0] + y * normal[1] + z * normal[2];
        let [_, up, _] = normal;
        // Little light gets under an edge.
        let diffuse = (0.66 + 0.47 * facing(TO_LIGHT)) * (1.0 + 0.35 * up.min(0.0));
        let mirrored = facing(MIRRORS).max(0.0);
        // The sky shows as a thin line all round an upper edge.
        let sky = (2.0 * up.max(0.0) * (1.0 - up * up).max(0.0).sqrt()).powi(6);
        let gloss = match self.grain {
            Some(_) => 0.13 * mirrored.powi(14) + 0.05 * sky,
            None => 0.5 * mirrored.powi(60) + 0.13 * mirrored.powi(8) + 0.1 * sky,
        };
        Light { diffuse, gloss }
    }

    /// Shade deepens a colour, since mere darkness would turn yellow to mud.
    pub fn lit(self, Light { diffuse, gloss }: Light) -> Rgb {
        let (shade, white) = ((1.0 - diffuse).max(0.0), gloss + 0.6 * (diffuse - 1.0).max(0.0));
        let Rgb([red, green, blue]) = self.colour;
        let strongest = f32::from(red.max(green).max(blue));
        Rgb([red, green, blue].map(f32::from).map(|own| {
            let shaded = own * (1.0 - shade) * (1.0 - shade * (strongest - own) / 255.0);
            (shaded + (255.0 - shaded) * white) as u8
        }))
    }
}

/// The grain of a piece of wood, across which the rings of the tree lie side by side.
pub struct Grain {
    /// The share of the light that each part of some rings keeps.
    rings: Vec<f32>,
    /// The width of a ring, in pixels.
    ring_width: f32,
    phase: f32,
}

impl Grain {
    const RINGS: usize = 32;
    const STEPS_IN_RING: usize = 32;

    pub fn new(piece: u8, ring_width: f32) -> Self {
        let mut random = fastrand::Rng::with_seed(piece.into());
        let mut rings = Vec::new();
        for _ in 0..Self::RINGS {
            let (year, darkest) = (0.97 + 0.07 * random.f32(), 0.08 + 0.17 * random.f32());
            // A ring darkens through its year, and the next begins pale.
            let late = |along: f32| along.powi(3).min(5.0 * (1.0 - along));
            let steps =
                (0..Self::STEPS_IN_RING).map(|step| step as f32 / Self::STEPS_IN_RING as f32);
            rings.extend(steps.map(|along| year + 0.03 - 1.5 * darkest * late(along)));
        }
        Self { rings, ring_width, phase: TAU * random.f32() }
    }

    /// How many rings the grain has wandered aside, at this distance along it.
    pub fn wander(&self, along: f32) -> f32 {
        let wave =
            |rings: f32, shift: f32| (along / (rings * self.ring_width) + shift * self.phase).sin();
        1.3 * wave(7.0, 1.0) + 0.35 * wave(2.3, 2.0) + 0.06 * wave(0.7, 3.0)
    }

    /// The share of the light that is kept at this distance across the grain.
    pub fn shade(&self, across: f32, wander: f32) -> f32 {
        let ring = across / self.ring_width;
        // The rings wander less and less to one side, so that they are not all parallel.
        let place = ring + wander * (1.0 + 0.12 * ring) + 8.0 * Self::RINGS as f32;
        self.rings
            [(place * Self::STEPS_IN_RING as f32) as usize % (Self::RINGS * Self::STEPS_IN_RING)]
    }
}
