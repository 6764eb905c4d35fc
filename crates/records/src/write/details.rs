//! Names, dates and notes as PGN, GGF and SGF can hold them.
//!
//! Other programs need a date in one spelling, and no brackets or line breaks in a value. PGN and
//! SGF also hold exactly whatever that changes, as a link's fields, in one tag that others skip.

use std::fmt;

use crate::comment::harmless;
use crate::link::push_field;
use crate::{GameRecord, Label, Note};

pub struct Details<'a> {
    record: &'a GameRecord,
    pub dark: Option<String>,
    pub light: Option<String>,
    pub event: Option<String>,
    pub note: Option<String>,
    pub date: Option<Date>,
}

impl<'a> Details<'a> {
    pub fn of(record: &'a GameRecord) -> Self {
        let [dark, light, event, note] = texts(record).map(|(_, text)| text.map(harmless));
        let date = record.date.as_ref().and_then(|date| Date::parse(date.as_str()));
        Self { record, dark, light, event, note, date }
    }

    /// The fields that would not read back from the usual tags, if those have this `date`.
    pub fn exact(&self, date: Option<&str>) -> Option<String> {
        let mut fields = String::new();
        for (key, text) in texts(self.record) {
            text.filter(|&text| harmless(text) != text)
                .inspect(|it| push_field(&mut fields, key, it));
        }
        if let Some(label) = &self.record.date
            && date != Some(label.as_str())
        {
            push_field(&mut fields, "date", label.as_str());
        }
        if self.record.dealt > 0 {
            push_field(&mut fields, "dealt", &self.record.dealt.to_string());
        }
        fields.strip_prefix('&').map(String::from)
    }
}

fn texts(record: &GameRecord) -> [(&'static str, Option<&str>); 4] {
    [
        ("dark", record.dark.as_ref().map(Label::as_str)),
        ("light", record.light.as_ref().map(Label::as_str)),
        ("event", record.event.as_ref().map(Label::as_str)),
        ("note", record.note.as_ref().map(Note::as_str)),
    ]
}

/// A year, and perhaps its month and then its day. It is shown as `2025.03.01`.
pub struct Date(Vec<u16>);

impl Date {
    /// Only with the year first, since `01/02/2025` is not the same day everywhere.
    fn parse(text: &str) -> Option<Self> {
        let parts = text.trim_end_matches('日').split(['.', '-', '/', '年', '月']);
        let parts: Vec<u16> = parts.map(|part| part.parse().ok()).collect::<Option<_>>()?;
        matches!(parts[..], [1000..=9999] | [1000..=9999, 1..=12] | [1000..=9999, 1..=12, 1..=31])
            .then_some(Self(parts))
    }

    pub const fn is_whole(&self) -> bool {
        self.unknown_parts() == 0
    }

    pub const fn unknown_parts(&self) -> usize {
        3 - self.0.len()
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.0[0])?;
        self.0[1..].iter().try_for_each(|part| write!(f, ".{part:02}"))
    }
}
