//! Reading version 2, which kept one match, with its score beside the names.

use super::Saved;
use super::parts::Parts;
use crate::matches::{Matches, Score};
use crate::{Mode, Seats};

/// Adds that match to `saved`, which has all the other parts.
pub(super) fn migrate(parts: &mut Parts<'_>, saved: &mut Saved) {
    let series =
        |habits: &mut Parts<'_>| habits.has("series").then(|| habits.within("series", read_series));
    let series = parts.has("habits").then(|| parts.within("habits", series));
    let Some((names, score, swapped)) = series.flatten().flatten() else { return };
    saved.habits.matches = Matches::carrying(names.clone(), score);
    saved.habits.seats = Seats { names, swapped };
    if saved.round.settings.mode == Mode::TwoPlayers {
        saved.round.details.swapped = Some(swapped);
    }
}

fn read_series(series: &mut Parts<'_>) -> Option<([String; 2], Score, bool)> {
    let players = series.read_each("players", |text| {
        let mut player = Parts::split(text);
        player.read::<String>("name").zip(player.read::<u32>("wins"))
    });
    let [(first, first_wins), (second, second_wins)] = players.try_into().ok()?;
    Some((
        [first, second],
        [first_wins, second_wins, series.read("draws")?],
        series.read("swapped")?,
    ))
}
