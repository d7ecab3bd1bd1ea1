//! What `levels` and `records` have in common.

use std::io::{self, Write};

use clap::{Args, ValueEnum};
use serde::Serialize;

use super::{Failure, Status, tell};
use crate::store::{Records, Store};

#[derive(Args)]
pub struct ListingArgs {
    /// How to write it
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    pub format: Format,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub enum Format {
    #[default]
    Text,
    Json,
}

pub fn records() -> Records {
    let mut store = Store::of_user();
    let records = store.records().clone();
    if let Some(trouble) = store.next_trouble() {
        tell(format_args!("{trouble}."));
    }
    records
}

pub fn write_json(entries: &impl Serialize, out: &mut impl Write) -> Result<Status, Failure> {
    serde_json::to_writer_pretty(&mut *out, entries).map_err(io::Error::from)?;
    writeln!(out)?;
    Ok(Status::DONE)
}
