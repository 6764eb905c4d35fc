//! Reading version 1, which held the last hundred finished games itself and only totals of the rest.
//!
//! The same text always gives the same rounds, so a migration that is done twice doubles nothing.

use reversi_records::parse_day;
use reversi_reducer::Timestamp;
use serde::{Deserialize, Serialize};

use super::origins::Origins;
use crate::parts::Parts;
use crate::wire::{self, WireGame, WireSettings};
use crate::{Results, Round, Saved};

const DAY: Timestamp = 24 * 60 * 60 * 1000;

/// One browser's record, as version 1 left it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Totals {
    pub(crate) record: Results,
    pub(crate) origins: Origins,
    /// Of its last game.
    pub(crate) time: Timestamp,
}

impl Totals {
    pub(crate) fn read(text: &str) -> Option<Self> {
        let mut parts = Parts::split(text);
        let record = parts.within("record", wire::read_results);
        let totals = Self { record, origins: parts.read("origins")?, time: parts.read("time")? };
        (!parts.is_damaged()).then_some(totals)
    }
}

/// An item of the member `recent`, which lists the newest first.
#[derive(Deserialize)]
struct WireFinished {
    date: Option<String>,
    settings: WireSettings,
    game: WireGame,
}

/// The finished rounds, oldest first.
fn read_recent(parts: &mut Parts<'_>) -> Vec<Round> {
    let mut rounds = parts.read_each("recent", |text| {
        let WireFinished { date, settings, game } = serde_json::from_str(text).ok()?;
        let (mut round, whole) = game.replay(settings.into());
        round.details.labels.date = date.unwrap_or_default();
        (whole && round.position().is_over()).then_some(round)
    });
    rounds.reverse();
    rounds
}

/// Adds to `saved`, which has the common parts, the rest of a save of version 1.
pub(crate) fn migrate(parts: &mut Parts<'_>, saved: &mut Saved) {
    let mut time = 0;
    for mut round in read_recent(parts) {
        time = before_day(&round.labels().date).unwrap_or(0).max(time + 1);
        (round.details.time, round.details.in_totals) = (time, true);
        if round.is_copy_of(&saved.round) {
            saved.round = round.clone();
        }
        saved.post(round);
    }
    if saved.round.is_under_way() {
        saved.round.details.time = time + 1;
    }
    let origins = parts.read("origins").unwrap_or(Origins::new(saved.round.seed));
    if saved.results.overall().games > 0 {
        saved.totals.push(Totals { record: saved.results.clone(), origins, time });
    }
}

/// A time by which the day `2025-03-01` has begun nowhere, so that today's games come after it.
fn before_day(date: &str) -> Option<Timestamp> {
    /// As a Julian day.
    const SECOND_OF_JANUARY_1970: i32 = 2_440_589;
    let days = parse_day(date)?.to_julian_day() - SECOND_OF_JANUARY_1970;
    Some(Timestamp::try_from(days).ok()? * DAY)
}
