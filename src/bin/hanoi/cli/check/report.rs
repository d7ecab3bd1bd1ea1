//! A row for each list: aligned for reading, or as CSV or JSON.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::Path;

use clap::ValueEnum;
use hanoi::puzzle::MoveCount;
use ratatui::text::Span;
use serde::Serialize;

use super::verdict::{Verdict, VerdictKind};
use crate::cli::Status;
use crate::movelist::Bug;
use crate::text::{counted, grouped, printable};

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub enum ReportFormat {
    #[default]
    Text,
    Csv,
    Json,
}

#[derive(Serialize)]
pub struct ReportRow {
    file: String,
    verdict: VerdictKind,
    moves: Option<MoveCount>,
    shortest: MoveCount,
    line: Option<u64>,
    reason: String,
    /// The reason names it already, and the summary counts it.
    #[serde(skip)]
    bug: Option<Bug>,
}

impl ReportRow {
    pub fn new(path: &Path, verdict: Verdict) -> Self {
        let Verdict { kind, moves, shortest, line, sentences, bug } = verdict;
        let (file, reason) = (path.to_string_lossy().into_owned(), sentences.join(". ") + ".");
        Self { file, verdict: kind, moves, shortest, line, reason, bug }
    }

    pub fn status(&self) -> Status {
        self.verdict.status()
    }
}

pub fn write(rows: &[ReportRow], format: ReportFormat, out: &mut impl Write) -> io::Result<()> {
    // Through memory, so that a closed pipe is told as one whatever the format.
    let text = match format {
        ReportFormat::Text => table(rows),
        ReportFormat::Csv => csv(rows)?,
        ReportFormat::Json => json(rows)?,
    };
    out.write_all(text.as_bytes())
}

fn table(rows: &[ReportRow]) -> String {
    let cells = |row: &ReportRow| {
        [
            printable(&row.file),
            <&str>::from(row.verdict).into(),
            row.moves.map(grouped).unwrap_or_default(),
        ]
    };
    let cells: Vec<[String; 3]> = rows.iter().map(cells).collect();
    let width = |text: &str| Span::raw(text).width();
    let [files, verdicts, counts] =
        [0, 1, 2].map(|column| cells.iter().map(|row| width(&row[column])).max().unwrap_or(0));
    let line = |([file, verdict, moves], row): (&[String; 3], &ReportRow)| {
        let gap = files - width(file);
        format!("{file}{:gap$}  {verdict:verdicts$}  {moves:>counts$}  {}\n", "", row.reason)
    };
    let total = |kind| {
        let count = rows.iter().filter(|row| row.verdict == kind).count();
        (count > 0).then(|| format!("{count} {}", <&str>::from(kind)))
    };
    let totals: Vec<String> = VerdictKind::ALL.into_iter().filter_map(total).collect();
    let totals = format!("{}: {}.\n", counted(rows.len() as u128, "file"), totals.join(", "));
    cells.iter().zip(rows).map(line).chain([totals]).chain(bug_counts(rows)).collect()
}

/// A line for each bug that was named, with the commonest first.
fn bug_counts(rows: &[ReportRow]) -> Vec<String> {
    let mut counts: BTreeMap<Bug, u128> = BTreeMap::new();
    for bug in rows.iter().filter_map(|row| row.bug) {
        *counts.entry(bug).or_default() += 1;
    }
    let mut counts: Vec<(Bug, u128)> = counts.into_iter().collect();
    counts.sort_by_key(|&(_, count)| Reverse(count));
    let line =
        |(bug, count): (Bug, u128)| format!("In {}, {}.\n", counted(count, "file"), bug.in_brief());
    counts.into_iter().map(line).collect()
}

fn csv(rows: &[ReportRow]) -> io::Result<String> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    for row in rows {
        writer.serialize(ReportRow {
            file: inert(&printable(&row.file)),
            reason: inert(&row.reason),
            ..*row
        })?;
    }
    Ok(String::from_utf8_lossy(&writer.into_inner().map_err(|error| error.into_error())?)
        .into_owned())
}

/// Keeps a spreadsheet from taking text for a formula, also where it splits cells at semicolons.
fn inert(text: &str) -> String {
    let guarded = |cell: &str| {
        let is_formula =
            cell != "-" && cell.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']);
        if is_formula { format!("'{cell}") } else { cell.to_owned() }
    };
    text.split(';').map(guarded).collect::<Vec<_>>().join(";")
}

/// JSON lets some control characters through, which a terminal would obey.
fn json(rows: &[ReportRow]) -> io::Result<String> {
    let escaped = |symbol: char| match symbol {
        '\u{7f}'..='\u{9f}' => format!("\\u{:04x}", u32::from(symbol)),
        _ => symbol.into(),
    };
    Ok(serde_json::to_string_pretty(rows)?.chars().chain(['\n']).map(escaped).collect())
}
