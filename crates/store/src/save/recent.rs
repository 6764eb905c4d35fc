//! The saved form of the recent games: a list, newest first, whose items are read one by one.

use reversi_records::Label;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::parts::Parts;
use super::wire::{WireGame, WireSettings};
use crate::{Finished, Recent};

#[derive(Serialize, Deserialize)]
pub(super) struct WireFinished {
    date: Option<String>,
    settings: WireSettings,
    game: WireGame,
}

pub(super) fn write(recent: &Recent) -> Vec<WireFinished> {
    let write = |Finished { round, date }: &Finished| WireFinished {
        date: date.as_ref().map(Label::to_string),
        settings: round.settings.into(),
        game: round.into(),
    };
    recent.iter().map(write).collect()
}

pub(super) fn read(parts: &mut Parts<'_>) -> Recent {
    let items: Vec<&RawValue> = parts.read("recent").unwrap_or_default();
    let mut recent = Recent::default();
    for item in items.iter().take(Recent::LIMIT).rev() {
        match read_finished(item) {
            Some(finished) => recent.add(finished),
            None => parts.note_damage(),
        }
    }
    recent
}

fn read_finished(item: &RawValue) -> Option<Finished> {
    let WireFinished { date, settings, game } = serde_json::from_str(item.get()).ok()?;
    let (round, whole) = game.replay(settings.into());
    let date = date.as_deref().and_then(Label::new);
    (whole && round.position().is_over()).then_some(Finished { round, date })
}
