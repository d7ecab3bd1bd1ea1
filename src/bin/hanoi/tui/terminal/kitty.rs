//! The escape sequences of kitty's graphics protocol, which other terminals speak too.
//!
//! All but the question carry `q=2`, which tells the terminal not to answer.

use std::io::Write;
use std::mem;
use std::sync::atomic::{AtomicU32, Ordering};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use miniz_oxide::deflate::compress_to_vec_zlib;

use crate::tui::render::{Bitmap, CellSize, PixelRect};

/// Asks whether the terminal could show an image of one pixel.
pub const QUESTION: &[u8] = b"\x1b_Ga=q,i=31,s=1,v=1,f=24;AAAA\x1b\\";

/// What a terminal that shows images answers.
pub const YES: &str = "\x1b_Gi=31;OK";

/// Goes first in a synchronized update. kitty 0.26 loses an escape sequence in that place if it
/// reads it in two parts, and a disk would then be missing for good. One byte can't be split.
pub const FRAME_OPENING: u8 = b'\r';

/// How each chunk of an image begins, after the first.
pub const NEXT_CHUNK: &[u8] = b"\x1b_Gq=2,m=";

/// Ends an image before its time. The terminal would take the next program's image for the rest.
pub const EMPTY_LAST_CHUNK: &[u8] = b"\x1b_Gq=2,m=0;\x1b\\";

/// The most characters of base64 that one sequence may hold.
const CHUNK: usize = 4096;

/// zlib's fastest level. The others take longer than the bytes that they save.
const COMPRESSION: u8 = 1;

/// The highest id that an image has had. It is a static because the clean-up after a panic needs it.
static HIGHEST_ID: AtomicU32 = AtomicU32::new(0);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct ImageId(pub u32);

/// No two placements share one, even of different images, since iTerm2 goes by this id alone.
#[derive(Clone, Copy, Default)]
pub struct PlacementId(pub u32);

/// Where an image is shown. Both areas are counted from the window's top left corner.
#[derive(Clone, Copy, PartialEq)]
pub struct ImagePlacement {
    pub bounds: PixelRect,
    pub shown: PixelRect,
    pub layer: u16,
}

/// An image in the form in which it is sent: compressed, and in base64.
pub struct Encoded {
    bounds: PixelRect,
    text: String,
}

impl Encoded {
    pub fn of(bitmap: &Bitmap) -> Self {
        let text = STANDARD.encode(compress_to_vec_zlib(bitmap.bytes(), COMPRESSION));
        Self { bounds: bitmap.bounds(), text }
    }
}

/// Gives the terminal an image, to keep until it is removed.
pub fn send(out: &mut Vec<u8>, id: ImageId, image: &Encoded) {
    HIGHEST_ID.fetch_max(id.0, Ordering::Relaxed);
    let (width, height) = (image.bounds.width(), image.bounds.height());
    let mut head = format!("a=t,f=32,o=z,i={},s={width},v={height},", id.0);
    let mut chunks = image.text.as_bytes().chunks(CHUNK).peekable();
    while let Some(chunk) = chunks.next() {
        // Writing to memory can't fail.
        let _ = write!(
            out,
            "\x1b_G{}q=2,m={};",
            mem::take(&mut head),
            u8::from(chunks.peek().is_some())
        );
        out.extend([chunk, b"\x1b\\"].concat());
    }
}

/// Shows an image, or moves the placement that has this id already.
pub fn place(
    out: &mut Vec<u8>,
    id: ImageId,
    PlacementId(number): PlacementId,
    placement: ImagePlacement,
    cell: CellSize,
) {
    let ImagePlacement { bounds, shown, layer } = placement;
    let (width, height) = (i32::from(cell.width), i32::from(cell.height));
    let (row, column) = (shown.top / height + 1, shown.left / width + 1);
    let _ = write!(out, "\x1b[{row};{column}H\x1b_Ga=p,q=2,C=1,i={},p={number},z={layer}", id.0);
    let is_cropped = shown != bounds;
    let optional = [
        ('X', shown.left % width),
        ('Y', shown.top % height),
        ('x', shown.left - bounds.left),
        ('y', shown.top - bounds.top),
        ('w', if shown.width() < bounds.width() { shown.width() } else { 0 }),
        ('h', if is_cropped { shown.height() } else { 0 }),
    ];
    for (key, value) in optional.into_iter().filter(|&(_, value)| value > 0) {
        let _ = write!(out, ",{key}={value}");
    }
    out.extend(b"\x1b\\");
}

/// Ends one placement of an image.
pub fn hide(out: &mut Vec<u8>, id: ImageId, PlacementId(number): PlacementId) {
    let _ = write!(out, "\x1b_Ga=d,q=2,d=i,i={},p={number}\x1b\\", id.0);
}

/// Ends every placement of an image, and frees it.
pub fn remove(out: &mut Vec<u8>, id: ImageId) {
    let _ = write!(out, "\x1b_Ga=d,q=2,d=I,i={}\x1b\\", id.0);
}

/// Removes each image by its id, since the protocol's own "all" leaves those that are not showing.
pub fn remove_all(out: &mut Vec<u8>) {
    for id in 1..=HIGHEST_ID.load(Ordering::Relaxed) {
        remove(out, ImageId(id));
    }
}
