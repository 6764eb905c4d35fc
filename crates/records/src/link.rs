//! A game in a URL fragment: `game=f5d6c3&start=…&dark=Ann&light=Bo&date=2025-03-01`.
//!
//! Links outlive releases, so a key never changes its meaning and unknown keys are skipped. The
//! page links this, so it uses nothing of `read`.

use percent_encoding::{
    AsciiSet, NON_ALPHANUMERIC, PercentEncode, percent_decode_str, utf8_percent_encode,
};
use reversi_engine::Position;

use crate::replay::Replay;
use crate::{Damage, Fault, GameRecord, Label, ReadGame};

/// What a fragment that holds a game starts with.
pub(crate) const PREFIX: &str = "game=";

/// Chat programs drop punctuation from the end of a link, so nearly all of it is escaped.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-');

impl GameRecord {
    /// The record, without its note, as the part of a link after the `#`.
    pub fn to_fragment(&self) -> String {
        let mut fragment = PREFIX.to_owned() + &self.game.transcript();
        if self.game.start() != Position::START {
            fragment.push_str("&start=");
            fragment.extend(self.game.start().to_string().split(' '));
        }
        let Self { dark, light, date, event, .. } = self;
        for (key, label) in [("dark", dark), ("light", light), ("date", date), ("event", event)] {
            if let Some(label) = label {
                push_field(&mut fragment, key, label.as_str());
            }
        }
        if self.dealt > 0 {
            push_field(&mut fragment, "dealt", &self.dealt.to_string());
        }
        fragment
    }

    /// Reads what [`to_fragment`](Self::to_fragment) wrote, or returns `None` if the fragment is
    /// about something other than a game. No correction is sought.
    pub fn from_fragment(fragment: &str) -> Option<ReadGame> {
        // Others take the punctuation of the sentence around a link into it.
        let fragment = fragment.strip_prefix(PREFIX)?.trim_end_matches(ends_sentence);
        let (moves, rest) = fragment.split_once('&').unwrap_or((fragment, ""));
        let mut replay = Replay::default();
        for (key, value) in fields(rest) {
            match key {
                "start" => match value.parse() {
                    Ok(start) => replay.start_from(start),
                    Err(error) => return Some(Fault::Damaged(Damage::Start(error)).into()),
                },
                _ => replay.record.set_field(key, &value),
            }
        }
        let moves = decoded(moves);
        let mut rest = moves.as_str();
        while !rest.is_empty() {
            let (field, after) = rest.split_at_checked(2).unwrap_or((rest, ""));
            replay.play_field(field, None);
            rest = after;
        }
        Some(replay.finish())
    }

    pub(crate) fn set_field(&mut self, key: &str, value: &str) {
        match key {
            "dark" => self.dark = Label::new(value),
            "light" => self.light = Label::new(value),
            "date" => self.date = Label::new(value),
            "event" => self.event = Label::new(value),
            "dealt" => self.dealt = value.parse().unwrap_or(0),
            _ => {}
        }
    }
}

pub(crate) const fn ends_sentence(symbol: char) -> bool {
    matches!(symbol, '.' | ',' | ';' | ':' | '!' | '?' | ')' | ']' | '>' | '"' | '\'' | '*')
}

pub(crate) fn push_field(fields: &mut String, key: &str, value: &str) {
    fields.extend(["&", key, "="]);
    fields.extend(encoded(value));
}

/// `value` as a link has it.
pub fn encoded(value: &str) -> PercentEncode<'_> {
    utf8_percent_encode(value, ESCAPED)
}

/// The keys and values of `a=1&b=2`.
pub(crate) fn fields(text: &str) -> impl Iterator<Item = (&str, String)> {
    let pairs = text.split('&').filter_map(|field| field.split_once('='));
    pairs.map(|(key, value)| (key, decoded(value)))
}

/// What a link means by `value`.
pub fn decoded(value: &str) -> String {
    percent_decode_str(value).decode_utf8_lossy().into_owned()
}
