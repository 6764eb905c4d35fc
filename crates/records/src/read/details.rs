//! What a record says besides its moves, under whatever name a tag, key, column or line has for it.

use time::OffsetDateTime;

use crate::replay::Replay;
use crate::write::{DATE_KEY, EVENT_KEY};
use crate::{Fault, GameRecord, Label, Note, OtherGame, link};

/// XOT deals this many moves.
const XOT_MOVES: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Detail {
    Dark,
    Light,
    Date,
    Year,
    Event,
    Note,
    Variant,
}

impl Detail {
    /// Case, spacing and the words "player" and "name" do not count: `blackPlayerName` is `black`.
    pub fn named(name: &str) -> Option<Self> {
        if name.len() < 3 {
            return None;
        }
        let letters = name.chars().take(40).filter(|symbol| symbol.is_alphanumeric());
        let name: String = letters.flat_map(char::to_lowercase).collect();
        let name = name.strip_prefix("player").unwrap_or(&name);
        let name = name.strip_suffix("name").unwrap_or(name);
        Some(match name.strip_suffix("player").unwrap_or(name) {
            "black" | "dark" | "noir" | "schwarz" | "黒" | "黒番" => Self::Dark,
            "white" | "light" | "blanc" | "weiß" | "白" | "白番" => Self::Light,
            "date" | "created" | "datum" | "日付" | "対局日" => Self::Date,
            "year" | "年" => Self::Year,
            "event" | "tournament" | "tournoi" | "大会" | "大会名" => Self::Event,
            "note" | "notes" | "comment" | "memo" | "メモ" => Self::Note,
            "variant" | "rules" | "ルール" => Self::Variant,
            _ => return None,
        })
    }

    /// What a line such as `Black: Ann` gives. With a second colon it lists moves, or is a chat's.
    pub fn of_line(line: &str) -> Option<(Self, &str)> {
        let (name, value) = line.split_once(':')?;
        let detail = Self::named(name)?;
        let is_plain = matches!(detail, Self::Date | Self::Note) || !value.contains(':');
        is_plain.then(|| (detail, value.trim()))
    }

    /// In the place of a player's name, there may be the count of their discs.
    pub fn is_count(self, value: &str) -> bool {
        matches!(self, Self::Dark | Self::Light) && value.trim().parse::<u8>().is_ok()
    }

    /// A record that this shows to be of anti-Reversi fails.
    pub fn set(self, replay: &mut Replay, value: &str) {
        let record = &mut replay.record;
        match self {
            Self::Dark => record.dark = Label::new(value),
            Self::Light => record.light = Label::new(value),
            Self::Date => record.date = date(value.trim()),
            Self::Year => record.date = record.date.take().or_else(|| Label::new(value)),
            Self::Event => record.event = Label::new(value),
            Self::Note => record.note = Note::new(value),
            Self::Variant if is_anti(value) => {
                replay.refuse(Fault::NotReversi(OtherGame::AntiReversi))
            }
            Self::Variant if value.to_lowercase().contains("xot") => record.dealt = XOT_MOVES,
            Self::Variant => {}
        }
    }
}

pub fn is_anti(variant: &str) -> bool {
    let variant = variant.to_lowercase();
    variant.contains("anti") || variant.contains("アンチ")
}

/// Takes the fields in which this site's files keep what their usual tags cannot hold.
pub fn set_exact(record: &mut GameRecord, fields: &str) {
    for (key, value) in link::fields(fields) {
        match key {
            "note" => record.note = Note::new(&value),
            _ => record.set_field(key, &value),
        }
    }
}

/// Takes what this site's GGF keeps in its place. Any other place is skipped.
pub fn set_from_place(record: &mut GameRecord, mut place: &str) {
    if let Some(rest) = place.strip_prefix(DATE_KEY) {
        let (date, rest) = rest.split_once("; ").unwrap_or((rest, ""));
        (record.date, place) = (Label::new(date), rest);
    }
    if let Some(event) = place.strip_prefix(EVENT_KEY) {
        record.event = Label::new(event);
    }
}

/// The day alone. GGS writes `2025.03.01_10:00:00.UTC`, or in older games the seconds since 1970,
/// and PGN has `??` for what is not known.
fn date(text: &str) -> Option<Label> {
    if let Ok(seconds @ 100_000_000..10_000_000_000) = text.parse() {
        let (year, month, day) =
            OffsetDateTime::from_unix_timestamp(seconds).ok()?.to_calendar_date();
        return Label::new(&format!("{year}.{:02}.{day:02}", u8::from(month)));
    }
    let is_day = |day: &str| day.len() >= 8 && !day.contains(char::is_alphabetic);
    let day =
        text.split_once(['_', 'T', ' ']).filter(|(day, time)| is_day(day) && time.contains(':'));
    Label::new(day.map_or(text, |(day, _)| day).trim_end_matches(['?', '.']))
}
