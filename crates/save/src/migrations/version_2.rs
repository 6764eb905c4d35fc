//! Reading version 2, which kept one match, with its score beside the names.

use crate::matches::{Matches, Score};
use crate::parts::Parts;
use crate::{Mode, Saved, Seats};

/// Adds that match to `saved`, which has all the other parts.
pub(crate) fn migrate(parts: &mut Parts<'_>, saved: &mut Saved) {
    let series = |carryover: &mut Parts<'_>| {
        carryover.has("series").then(|| carryover.within("series", read_series))
    };
    let series = parts.has("habits").then(|| parts.within("habits", series));
    let Some((names, score, swapped)) = series.flatten().flatten() else { return };
    saved.carryover.matches = Matches::carrying(names.clone(), score);
    saved.carryover.seats = Seats { names, swapped };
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
