use super::{Image, Pixel, PixelRect};
use crate::store::Rgb;

/// The pixels of an image: red, green, blue and opacity, row by row. Places are counted from the
/// image's anchor.
pub struct Canvas {
    bounds: PixelRect,
    pixels: Vec<[u8; 4]>,
}

impl Canvas {
    pub fn of(image: &dyn Image) -> Self {
        let bounds = image.bounds();
        let mut canvas = Self { bounds, pixels: vec![[0; 4]; bounds.area()] };
        image.paint(&mut canvas);
        canvas
    }

    pub fn bounds(&self) -> PixelRect {
        self.bounds
    }

    pub fn bytes(&self) -> &[u8] {
        self.pixels.as_flattened()
    }

    /// Replaces a pixel. The opacity goes from 0 to 1.
    pub fn set(&mut self, at: Pixel, Rgb([red, green, blue]): Rgb, opacity: f32) {
        if let Some(pixel) = self.pixel(at).filter(|_| opacity > 0.0) {
            *pixel = [red, green, blue, (opacity * 255.0 + 0.5) as u8];
        }
    }

    /// Sets each pixel to what `paint` says for its middle: a colour and its opacity.
    pub fn fill(&mut self, paint: impl Fn(f32, f32) -> (Rgb, f32)) {
        for_each_pixel(self.bounds, |at, x, y| {
            let (colour, opacity) = paint(x, y);
            self.set(at, colour, opacity);
        });
    }

    /// Mixes a colour into what has been painted in an area, by the share that `share` gives for
    /// the middle of each pixel. No pixel's opacity changes.
    pub fn tint(&mut self, area: PixelRect, colour: Rgb, share: impl Fn(f32, f32) -> f32) {
        for_each_pixel(area.intersection(self.bounds), |at, x, y| {
            if let (Some([painted @ .., 1..=255]), share @ 0.001..) = (self.pixel(at), share(x, y))
            {
                *painted = Rgb(*painted).mixed(colour, share).0;
            }
        });
    }

    fn pixel(&mut self, Pixel { x, y }: Pixel) -> Option<&mut [u8; 4]> {
        let PixelRect { left, top, right, bottom } = self.bounds;
        let is_inside = (left..right).contains(&x) && (top..bottom).contains(&y);
        is_inside.then(|| &mut self.pixels[((y - top) * (right - left) + x - left) as usize])
    }
}

fn for_each_pixel(area: PixelRect, mut visit: impl FnMut(Pixel, f32, f32)) {
    for y in area.top..area.bottom {
        for x in area.left..area.right {
            visit(Pixel { x, y }, x as f32 + 0.5, y as f32 + 0.5);
        }
    }
}
