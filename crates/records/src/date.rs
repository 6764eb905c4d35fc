//! Dates as records and saves spell them.

use std::fmt;

use time::{Date, Month};

/// The day that `text` names, as in `2025-03-01`, `2025.3.1` or `2025年3月1日`, if the calendar
/// has such a day.
pub fn parse_day(text: &str) -> Option<Date> {
    PartialDate::parse(text)?.day()
}

/// As much of a date as a record gives. It is shown as `2025.03.01`.
#[derive(Clone, Copy)]
pub(crate) enum PartialDate {
    Year(i32),
    Month(i32, Month),
    Day(Date),
}

impl PartialDate {
    /// Only with the year first, since `01/02/2025` is not the same day everywhere.
    ///
    /// This is part of the page's first download, so it does without `time`'s format parser.
    pub fn parse(text: &str) -> Option<Self> {
        let mut parts = text.trim_end_matches('日').split(['.', '-', '/', '年', '月']);
        let year = parts.next()?.parse().ok().filter(|year| (1000..=9999).contains(year))?;
        let Some(month) = parts.next() else { return Some(Self::Year(year)) };
        let month = Month::try_from(month.parse::<u8>().ok()?).ok()?;
        let Some(day) = parts.next() else { return Some(Self::Month(year, month)) };
        let date = Date::from_calendar_date(year, month, day.parse().ok()?).ok()?;
        parts.next().is_none().then_some(Self::Day(date))
    }

    pub const fn day(self) -> Option<Date> {
        match self {
            Self::Day(date) => Some(date),
            Self::Year(_) | Self::Month(..) => None,
        }
    }

    pub const fn unknown_parts(self) -> usize {
        match self {
            Self::Year(_) => 2,
            Self::Month(..) => 1,
            Self::Day(_) => 0,
        }
    }
}

impl fmt::Display for PartialDate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Year(year) => write!(f, "{year}"),
            Self::Month(year, month) => write!(f, "{year}.{:02}", u8::from(month)),
            Self::Day(date) => {
                write!(f, "{}.{:02}", Self::Month(date.year(), date.month()), date.day())
            }
        }
    }
}
