use jiff::civil::Date;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum DayError {
    #[error("write the date as year-month-day, as in 2027-01-31")]
    Form,
    #[error("there is no such day in the calendar")]
    Missing,
}

/// Reads `2027-01-31` and no other form, since `01/02/2027` has two meanings.
pub fn parse_day(text: &str) -> Result<Date, DayError> {
    let [year, month, day] = text.trim().split('-').collect::<Vec<_>>()[..] else {
        return Err(DayError::Form);
    };
    match (year.len(), year.parse(), month.parse(), day.parse()) {
        (4, Ok(year), Ok(month), Ok(day)) => {
            Date::new(year, month, day).map_err(|_| DayError::Missing)
        }
        _ => Err(DayError::Form),
    }
}
