//! Names, dates and notes as PGN, GGF and SGF can hold them.
//!
//! Other programs need a date in one spelling, and no brackets or line breaks in a value. PGN and
//! SGF also hold exactly whatever that changes, as a link's fields, in one tag that others skip.

use crate::comment::harmless;
use crate::date::PartialDate;
use crate::link::push_field;
use crate::{GameRecord, Label, Note};

pub struct Details<'a> {
    record: &'a GameRecord,
    pub dark: Option<String>,
    pub light: Option<String>,
    pub event: Option<String>,
    pub note: Option<String>,
    pub date: Option<PartialDate>,
}

impl<'a> Details<'a> {
    pub fn of(record: &'a GameRecord) -> Self {
        let [dark, light, event, note] = texts(record).map(|(_, text)| text.map(harmless));
        let date = record.date.as_ref().and_then(|date| PartialDate::parse(date.as_str()));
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
