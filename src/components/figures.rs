//! How values and scores are written.

use leptos::prelude::*;
use reversi_library::Score;
use reversi_messages::{Message, msg};

use crate::language::t;

/// `+2`, `0` or `−2`.
pub fn signed(discs: i32) -> String {
    format!("{}{}", ["−", "", "+"][(discs.signum() + 1) as usize], discs.abs())
}

/// "12 games: 7 won, 1 drawn, 4 lost".
pub fn spoken_score(Score { games, wins, draws, losses }: Score) -> Message {
    msg!("score-spoken", games, wins, draws, losses)
}

/// The share of the points as a figure on a bar, for the eye alone.
#[component]
pub fn ScoreMeter(score: Score) -> impl IntoView {
    let percent = score.percent();
    view! {
        <span class="meter" aria-hidden="true" style:--share=format!("{}%", percent.unwrap_or(0))>
            {percent.map_or("–".to_owned(), |percent| t!("percent", percent))}
        </span>
    }
}
