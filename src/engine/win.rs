use crate::game::{RecordChange, Score};
use crate::puzzle::Setup;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Win {
    pub score: Score,
    /// What it did to the record, if it was entered for one.
    pub record_change: Option<RecordChange>,
    /// The days in a row, for a daily puzzle that was won on its day.
    pub streak: Option<usize>,
    pub next: Setup,
}
