//! Settles which field of a move is the disk, if any is, and how the disks are numbered.

use super::EVIDENCE;
use super::trial::Trial;
use crate::movelist::reading::Reading;
use crate::movelist::shape::{ColumnKind, LineShape};
use crate::movelist::tokens::Keyword;
use crate::movelist::unreadable::{Cause, Unreadable};

/// The trial's reading, with the field and the numbering that best match the disks that moved.
pub fn choose_disk<'a>(
    shape: &LineShape,
    Trial { reading, rows, is_right, .. }: &Trial<'a>,
    notes: &mut Vec<String>,
) -> Result<Reading<'a>, Unreadable> {
    let (example, kinds) = (&shape.example.phrase, &shape.columns);
    let is_named = |&field: &usize| example.fields[field].keyword == Some(Keyword::Disk);
    let may_be_disk = |&field: &usize| match (example.fields[field].number(), kinds[field]) {
        _ if reading.pegs.contains(&field) => false,
        (Some(number), ColumnKind::Constant) => {
            number == 1 || example.is_english() && (number > 0 || shape.rows > 1)
        }
        (number, kind) => number.is_some() && kind == ColumnKind::Varies,
    };
    let fields = (0..kinds.len()).rev();
    let mut fields: Vec<usize> =
        fields.filter(|field| is_named(field) || may_be_disk(field)).collect();
    if fields.iter().any(is_named) {
        fields.retain(is_named);
    }
    let Some(&usual) = fields.first() else { return Ok(*reading) };
    let wrong = |reading: &Reading| {
        let named = |phrase| Some(reading.disk_in(phrase, reading.disk?)?.ok()?.size);
        rows.iter().filter(|(phrase, moved)| named(phrase) != Some(moved.size)).count()
    };
    let numberings = [(1, false), (0, false), (1, true), (0, true)]
        .into_iter()
        .take(if rows.len() >= EVIDENCE || *is_right { 4 } else { 2 });
    let readings = numberings.flat_map(|(first_disk, from_largest)| {
        fields.iter().map(move |&field| Reading {
            disk: Some(field),
            first_disk,
            from_largest,
            ..*reading
        })
    });
    let best = readings.min_by_key(wrong).unwrap_or(*reading);
    let is_constant = best.disk.is_some_and(|field| kinds[field] == ColumnKind::Constant);
    let is_unusual = best.first_disk == 0 || best.from_largest;
    let slips_allowed = if is_constant { 0 } else { (rows.len() + usize::from(!is_unusual)) / 4 };
    if wrong(&best) <= slips_allowed {
        let end = if best.from_largest { ", at the largest" } else { "" };
        notes.extend(
            is_unusual
                .then(|| format!("The disks were read as counted from {}{end}", best.first_disk)),
        );
        Ok(best)
    } else if is_named(&usual) || example.is_english() && !(is_constant && rows.len() > 2) {
        Ok(Reading { disk: Some(usual), ..*reading })
    } else {
        Err(shape.example.quote.refused(Cause::OpenNumber(reading.pattern())))
    }
}
