//! Positions as text: `4,3/2/1`, `-/-/3,2,1`, `2r,1g/2g,1r/-`.

use std::fmt;
use std::str::FromStr;

use super::{Colour, Disk, GamePosition, MAX_SIZE, Peg};

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotationError {
    #[error("a position has 3 or 4 pegs with / between them, as in 4,3/2/1")]
    Pegs,
    #[error("{text:?} on peg {} is not a disk; write a size from 1 to {MAX_SIZE}, as in 4,3/2/1", peg.number())]
    NotADisk { text: String, peg: Peg },
    #[error("disk {disk} is on peg {} and again on peg {}", first.number(), again.number())]
    Doubled { disk: Disk, first: Peg, again: Peg },
    #[error("on peg {}, disk {disk} is on the smaller disk {under}; list each peg from the bottom up", peg.number())]
    LargerOnSmaller { disk: Disk, under: Disk, peg: Peg },
}

impl Disk {
    /// Reads `3`, `3r` or `3g`.
    pub fn parse(text: &str) -> Option<Self> {
        let (digits, twin) = match (text.strip_suffix(['r', 'R']), text.strip_suffix(['g', 'G'])) {
            (Some(digits), _) => (digits, Some(Colour::Red)),
            (_, Some(digits)) => (digits, Some(Colour::Green)),
            _ => (text, None),
        };
        let size = digits.parse().ok().filter(|size| (1..=MAX_SIZE).contains(size))?;
        Some(Self { size, twin })
    }
}

impl FromStr for GamePosition {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let pegs = match text.split('/').count() {
            count @ (3 | 4) => count as u8,
            _ => return Err(NotationError::Pegs),
        };
        let mut position = Self::stacked(pegs, []);
        for (peg, stack) in Peg::row(pegs).zip(text.split('/').map(str::trim)) {
            if matches!(stack, "" | "-") {
                continue;
            }
            for text in stack.split(',').map(str::trim) {
                let disk = Disk::parse(text)
                    .ok_or_else(|| NotationError::NotADisk { text: text.into(), peg })?;
                if let Some(first) = position.peg_of(disk) {
                    return Err(NotationError::Doubled { disk, first, again: peg });
                }
                if let Some(under) = position.top(peg).filter(|&under| !disk.fits_on(under)) {
                    return Err(NotationError::LargerOnSmaller { disk, under, peg });
                }
                position.stacks[peg.index()].push(disk);
            }
        }
        Ok(position)
    }
}

impl fmt::Display for GamePosition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (peg, stack) in self.stacks.iter().enumerate() {
            f.write_str(if peg == 0 { "" } else { "/" })?;
            f.write_str(if stack.is_empty() { "-" } else { "" })?;
            for (level, disk) in stack.iter().enumerate() {
                write!(f, "{}{disk}", if level == 0 { "" } else { "," })?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::position;

    #[test]
    fn positions_read_back_as_written() {
        for text in ["4,3/2/1", "-/-/3,2,1", "2r,1g/2g,1r/-", "-/2/-/1"] {
            assert_eq!(position(text).to_string(), text);
        }
        assert_eq!(position(" 2R , 1g//").to_string(), "2r,1g/-/-");
    }

    #[test]
    fn a_fault_names_its_peg_and_disk() {
        let fault = |text: &str| text.parse::<GamePosition>().unwrap_err().to_string();
        assert_eq!(fault("2,1/-/1"), "disk 1 is on peg 1 and again on peg 3");
        assert!(fault("-/1,2/-").starts_with("on peg 2, disk 2 is on the smaller disk 1"));
        assert!(fault("2/x\x1b/1").starts_with(r#""x\u{1b}" on peg 2 is not a disk"#));
        assert!(fault("65/-/-").contains("from 1 to 64"));
        assert!(fault("2,1").contains("3 or 4 pegs"));
    }
}
