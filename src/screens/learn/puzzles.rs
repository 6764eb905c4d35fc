use leptos::prelude::*;
use reversi_analysis::Theme;
use reversi_learn::{Action, Offer, Place};
use reversi_messages::msg;

use super::parts::{Heading, SuggestionCard, offer, row};
use crate::language::t;
use crate::learn::LearnStore;

/// The puzzle of the day, one at the player's level, and the themes.
#[component]
pub(super) fn PuzzlesPage() -> impl IntoView {
    let learn = LearnStore::get();
    let suggestion = learn.derive(|learn, context| learn.suggest_puzzle(context));
    let rating =
        learn.derive(|_, context| Some(context.progress.ratings().last()?.value.to_string()));
    let next = Offer::Button(msg!("offer-rated-puzzle"), Action::NextPuzzle);
    let next = move || (suggestion.read().offer != next).then(|| offer(next.clone(), false));
    let themes = learn.select(|learn| Vec::from_iter(learn.material().themes())).get_untracked();
    let theme = |theme: Theme| row(&Place::Theme(theme.id().to_owned()), theme.message(), None);

    view! {
        <div class="learn">
            <Heading name=msg!("learn-puzzles") />
            <SuggestionCard suggestion />
            {next}
            <p class="hint">
                {move || rating.get().map(|rating| t!("puzzles-rating", rating))}" "{t!("puzzles-hint")}
            </p>
            <h3>{t!("puzzles-themes")}</h3>
            <ul class="card rows">{themes.into_iter().map(theme).collect_view()}</ul>
        </div>
    }
}
