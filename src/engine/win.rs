use crate::game::{Score, Standing};
use crate::puzzle::Setup;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Win {
    pub score: Score,
    /// What it did to the record, if it was entered for one.
    pub standing: Option<Standing>,
    /// The days in a row, for a daily puzzle that was won on its day.
    pub streak: Option<usize>,
    pub next: Setup,
}
