//! What a terminal that speaks kitty's graphics protocol makes of the game's output. It is stricter
//! than a real one: whatever the protocol forbids, or would answer, fails the test.

use std::collections::BTreeMap;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use miniz_oxide::inflate::decompress_to_vec_zlib;

use crate::window::CELL;

#[derive(Default)]
pub struct Images {
    pub questions: usize,
    /// How many images were ever sent.
    pub sent: usize,
    pub stored: BTreeMap<usize, Image>,
    /// By the image's id and the placement's own.
    pub placed: BTreeMap<(usize, usize), Placement>,
    cursor: (usize, usize),
    /// The keys and the data of an image whose last chunk is still to come.
    begun: Option<(Keys, String)>,
}

pub struct Image {
    /// How many images were sent before this one.
    pub serial: usize,
    width: usize,
    height: usize,
    pixels: Vec<u8>,
}

/// The place in the window is in pixels, for cells of the usual size.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    pub left: usize,
    pub top: usize,
    pub width: usize,
    pub height: usize,
    from: (usize, usize),
    layer: usize,
}

struct Keys(BTreeMap<String, String>);

impl Keys {
    fn word(&self, key: &str) -> &str {
        self.0.get(key).map_or("", String::as_str)
    }

    fn number(&self, key: &str) -> usize {
        self.0.get(key).map_or(0, |value| value.parse().unwrap())
    }
}

impl Images {
    /// A frame that has only partly arrived is left out, as a terminal would hold it back.
    pub fn after(output: &[u8]) -> Self {
        let output = String::from_utf8_lossy(output);
        let unfinished =
            output.rfind("\x1b[?2026h").filter(|&at| !output[at..].contains("\x1b[?2026l"));
        for frame in output.split("\x1b[?2026h").skip(1).filter(|frame| frame.starts_with('\x1b')) {
            let frame = frame.split("\x1b[?2026l").next().unwrap();
            assert!(!frame.contains("\x1b_G"), "kitty may lose the sequence that opens a frame");
        }
        let mut images = Self::default();
        let sequences: Vec<&str> =
            output[..unfinished.unwrap_or(output.len())].split('\x1b').collect();
        for (index, sequence) in sequences.iter().enumerate() {
            if let (Some(command), Some(_)) =
                (sequence.strip_prefix("_G"), sequences.get(index + 1))
            {
                images.perform(command);
            } else if let Some(cursor) = cursor_position(sequence) {
                images.cursor = cursor;
            }
        }
        images
    }

    /// Whether an image has been begun and not ended.
    pub fn is_receiving(&self) -> bool {
        self.begun.is_some()
    }

    /// The colour of the foremost image that is opaque at a pixel of the window.
    pub fn colour_at(&self, x: usize, y: usize) -> Option<[u8; 3]> {
        let opaque = self.placed.iter().filter_map(|(&(id, _), place)| {
            let x = x.checked_sub(place.left).filter(|&x| x < place.width)? + place.from.0;
            let y = y.checked_sub(place.top).filter(|&y| y < place.height)? + place.from.1;
            let image = &self.stored[&id];
            let pixel = &image.pixels[4 * (y * image.width + x)..];
            (pixel[3] == 255).then(|| (place.layer, [pixel[0], pixel[1], pixel[2]]))
        });
        opaque.max().map(|(_, colour)| colour)
    }

    fn perform(&mut self, command: &str) {
        let (keys, data) = command.split_once(';').unwrap_or((command, ""));
        let pairs = keys.split(',').map(|pair| pair.split_once('=').unwrap());
        let keys = Keys(pairs.map(|(key, value)| (key.into(), value.into())).collect());
        assert!(keys.word("a") == "q" || keys.word("q") == "2", "{command} would be answered");
        assert!(self.begun.is_none() || keys.word("a").is_empty(), "{command} cuts into an image");
        let (id, number) = (keys.number("i"), keys.number("p"));
        match (keys.word("a"), keys.word("d")) {
            ("q", _) => self.questions += 1,
            ("t" | "", _) => self.receive(keys, data),
            ("p", _) => self.place(&keys),
            ("d", "i") => assert!(self.placed.remove(&(id, number)).is_some(), "{command}"),
            ("d", "I") => {
                self.stored.remove(&id);
                self.placed.retain(|&(image, _), _| image != id);
            }
            _ => panic!("{command} is not known"),
        }
    }

    fn receive(&mut self, keys: Keys, data: &str) {
        assert!(data.len() <= 4096);
        let (is_last, is_broken_off) = (keys.number("m") == 0, data.is_empty());
        self.begun.get_or_insert((keys, String::new())).1 += data;
        let Some((keys, data)) = self.begun.take_if(|_| is_last) else { return };
        if is_broken_off {
            return;
        }
        let pixels = decompress_to_vec_zlib(&STANDARD.decode(data).unwrap()).unwrap();
        let image =
            Image { serial: self.sent, width: keys.number("s"), height: keys.number("v"), pixels };
        assert_eq!(image.pixels.len(), 4 * image.width * image.height);
        assert!(self.stored.insert(keys.number("i"), image).is_none(), "an id was in use");
        self.sent += 1;
    }

    fn place(&mut self, keys: &Keys) {
        let (image, from) = (&self.stored[&keys.number("i")], (keys.number("x"), keys.number("y")));
        let or_rest = |key, rest| Some(keys.number(key)).filter(|&given| given > 0).unwrap_or(rest);
        let place = Placement {
            left: self.cursor.0 * usize::from(CELL.0) + keys.number("X"),
            top: self.cursor.1 * usize::from(CELL.1) + keys.number("Y"),
            width: or_rest("w", image.width - from.0),
            height: or_rest("h", image.height - from.1),
            from,
            layer: keys.number("z"),
        };
        assert!(keys.number("X") < CELL.0.into() && keys.number("Y") < CELL.1.into());
        assert!(from.0 + place.width <= image.width && from.1 + place.height <= image.height);
        assert!(place.layer > 0 && keys.number("p") > 0 && keys.word("C") == "1");
        let is_taken =
            |&(id, number): &(usize, usize)| id != keys.number("i") && number == keys.number("p");
        assert!(!self.placed.keys().any(is_taken), "two images share a placement's id");
        self.placed.insert((keys.number("i"), keys.number("p")), place);
    }
}

/// The column and the row that `ESC [ row ; column H` goes to, counted from 0.
fn cursor_position(sequence: &str) -> Option<(usize, usize)> {
    let (row, column) = sequence.strip_prefix('[')?.split_once('H')?.0.split_once(';')?;
    Some((column.parse::<usize>().ok()? - 1, row.parse::<usize>().ok()? - 1))
}
