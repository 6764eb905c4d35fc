//! `reasons`: each kind of reason that a review gives, tried as a rule of thumb.

use anyhow::Result;
use reversi_analysis::Trial;

use crate::review::{Games, each_review};

pub fn run(games: &Games) -> Result<()> {
    let mut positions = Vec::new();
    let all_sound = each_review(games, |_, record, values| {
        let chosen = record.game.plies().skip(record.dealt);
        positions.extend(chosen.filter_map(|ply| values.get(ply.before).cloned()));
        Ok(())
    });
    for trial in Trial::of_all_kinds(&positions) {
        let share = (100 * trial.borne_out).checked_div(trial.pairs).unwrap_or(0);
        println!("{}\t{}\t{share}\t{}", trial.id, trial.pairs, trial.worth());
    }
    all_sound
}
