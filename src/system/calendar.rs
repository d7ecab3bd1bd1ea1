use jiff::ZonedDateTime;
use jiff::civil::Date;

/// Tells the date. It is asked only when the date is needed, since finding the time zone reads files.
pub type Calendar = fn() -> Date;

/// In the local time zone.
pub fn today() -> Date {
    ZonedDateTime::now().date()
}
