//! A game in a URL fragment: `game=f5d6c3&start=…&dark=Ann&light=Bo&date=2025-03-01`.
//!
//! Links outlive releases, so a key never changes its meaning and unknown keys are skipped.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use reversi_engine::{Color, Position};

use crate::replay::Replay;
use crate::{Entry, Fault, GameRecord, Label};

/// What a fragment that holds a game starts with.
pub(crate) const PREFIX: &str = "game=";

/// Chat programs drop punctuation from the end of a link, so nearly all of it is escaped.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-');

impl GameRecord {
    /// The record as the part of a link after the `#`.
    pub fn to_fragment(&self) -> String {
        let mut fragment = PREFIX.to_owned() + &self.game.transcript();
        if self.game.start() != Position::START {
            fragment.push_str("&start=");
            fragment.extend(self.game.start().to_string().split(' '));
        }
        for (key, label) in [("dark", &self.dark), ("light", &self.light), ("date", &self.date)] {
            if let Some(label) = label {
                fragment.extend(["&", key, "="]);
                fragment.extend(utf8_percent_encode(label.as_str(), ESCAPED));
            }
        }
        fragment
    }

    /// Reads what [`to_fragment`](Self::to_fragment) wrote, or returns `None` if the fragment is
    /// about something other than a game.
    pub fn from_fragment(fragment: &str) -> Option<Entry> {
        let mut fields = fragment.strip_prefix(PREFIX)?.split('&');
        let moves = decoded(fields.next()?);
        let mut replay = Replay::default();
        for (key, value) in fields.filter_map(|field| field.split_once('=')) {
            let value = decoded(value);
            match key {
                "start" => match value.parse() {
                    Ok(start) => replay.start_from(start),
                    Err(error) => return Some(Fault::Syntax(error.to_string()).into()),
                },
                "dark" => replay.record.set_player(Color::Dark, &value),
                "light" => replay.record.set_player(Color::Light, &value),
                "date" => replay.record.date = Label::new(&value),
                _ => {}
            }
        }
        let mut rest = moves.as_str();
        while !rest.is_empty() && replay.is_sound() {
            let (field, after) = rest.split_at_checked(2).unwrap_or((rest, ""));
            replay.play_field(field, None);
            rest = after;
        }
        Some(replay.finish())
    }
}

fn decoded(value: &str) -> String {
    percent_decode_str(value).decode_utf8_lossy().into_owned()
}
